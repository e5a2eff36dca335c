// How a repair is shown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../web/program/languages/index.js";
import { Outline } from "../../web/program/outline.js";
import { applyRanges } from "../../web/program/repair/edits.js";

test("a change to Python keeps the indentation that is part of it", () => {
  const text = "def f():\n    if a:\n        b\n\n    c\n";
  const outline = new Outline([{ name: "a.py", text }], LANGUAGES.python);
  const editFor = (from, length, put) =>
    applyRanges(outline, [{ from, to: from + length, text: put }]).edits[0];
  const [b, blank, c] = [text.indexOf("b"), text.indexOf("\n\n") + 1, text.indexOf("c")];
  assert.deepEqual(editFor(b, 1, "b\n        return"), { line: 3, from: "b", to: "b\nreturn" });
  assert.deepEqual(editFor(blank, 0, "    d"), { line: 4, from: "", to: "    d" });
  assert.deepEqual(editFor(c, 0, "    "), { line: 5, from: "c", to: "    c" });
});
