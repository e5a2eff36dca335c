import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import {
  languageRefusal,
  readAssignment,
  writeAssignment,
} from "../../web/classroom/assignment.js";
import { standingOf } from "../../web/classroom/standing.js";
import { check } from "../../web/index.js";
import { sharedSettings } from "../../web/model/saving.js";
import { readLink } from "../../web/page/link.js";
import { studentsLink } from "../../web/teach/set/link.js";
import { formatNames } from "../../web/text/formats.js";
import { CATALOGUE } from "../../web/text/words.js";
import { assertRefused } from "../support/helpers.js";
import { opened } from "../support/sessions.js";
import { filledStarter } from "../support/starters.js";

// People have stored these. If this fails, fix the code, never the test.
test("version 1 of an assignment, with its defaults", () => {
  assert.deepEqual(readAssignment('\ufeff{"version":1}\r\n'), {
    version: 1,
    title: "",
    rules: {},
    languages: ["c", "cpp", "python", "java", "javascript"],
    maxSize: 16,
    weights: {
      "base-case": 10,
      "centre-tile": 25,
      calls: 25,
      holes: 20,
      "every-hole": 15,
      "input-output": 5,
    },
    hideSolutions: false,
    hideRepairs: false,
  });
  const stored =
    '{"version":1,"title":"实验 2","rules":{"format":"corners","firstIndex":0,"strict":true},"languages":["c","python"],"maxSize":32,"weights":{"base-case":0,"centre-tile":1,"calls":2.5,"holes":3,"every-hole":4,"input-output":5},"hideSolutions":true,"hideRepairs":true}';
  assert.deepEqual(readAssignment(stored), JSON.parse(stored));
  assert.equal(writeAssignment(readAssignment(stored)), stored);
});

test("a bad assignment is refused with its cause, in both languages", () => {
  const none = Object.fromEntries(
    Object.keys(readAssignment({ version: 1 }).weights).map((id) => [id, 0]),
  );
  for (const [given, code, message] of [
    [{ version: 2, extra: 1 }, "newer-version", /version 2/],
    [{ version: undefined }, "bad-assignment", /not an assignment/],
    [{ hideRepair: true }, "unknown-option", /hideRepair/],
    [{ hideRepairs: "no" }, "bad-choice", /hideRepairs/],
    [{ title: "x".repeat(101) }, "bad-setting", /title/],
    [{ maxSize: 12 }, "bad-assignment", /maxSize cannot be 12/],
    [{ languages: [] }, "bad-assignment", /languages/],
    [{ languages: ["rust"] }, "bad-choice", /rust/],
    [{ weights: { calls: -1 } }, "bad-assignment", /weights.calls/],
    [{ weights: none }, "bad-assignment", /weights/],
    [{ rules: { strict: true } }, "bad-assignment", /strict/],
    [{ rules: { format: "nope" } }, "bad-choice", /nope/],
    [{ rules: { template: "{size}" } }, "bad-template", /row/],
  ]) {
    const read = () => readAssignment({ version: 1, ...given });
    assertRefused(read, code, message);
    assert.throws(read, (error) => /\p{Script=Han}/u.test(CATALOGUE.zh.error(error)));
  }
  for (const text of ["", '{"version":1,"title":"cut sh', '{"version":1,}'])
    assertRefused(() => readAssignment(text), "bad-assignment", /cut short, or is not JSON: \w/);
  for (const text of ["null", `{"version":1}${" ".repeat(1e6)}`])
    assertRefused(() => readAssignment(text), "bad-assignment", /not an assignment/);
});

test("the students' link keeps the assignment through the modes and Share", () => {
  const title = 'a&b=c #1;2,3%25 + "hideSolutions":true 棋';
  const assignment = readAssignment({ version: 1, title, languages: ["c"] });
  const link = new URL(studentsLink(assignment, "zh", "https://example.edu/a/teach.html#step=set"));
  assert.equal(link.pathname, "/a/index.html");
  const session = opened(readLink(link, ""));
  assert.equal(session.modeName, "run");
  assert.equal(session.modes.run.hidesSolutions, false);
  session.enter("watch");
  assert.deepEqual(readAssignment(sharedSettings(session).assignment), assignment);
  assert.equal(languageRefusal(assignment, "c"), undefined);
  assert.equal(languageRefusal(assignment, "cpp").code, "language-not-allowed");
});

test("only a pass that leaves no doubt stands in full", () => {
  const assignment = readAssignment({ version: 1, weights: { calls: 1, holes: 3 } });
  const checks = (...shares) => ["calls", "holes"].map((id, i) => ({ id, share: shares[i] }));
  const pass = { verdict: "pass", checks: checks(1, 1), remarks: [], convention: {} };
  const standing = (changes) => standingOf({ ...pass, ...changes }, assignment, "en");
  assert.equal(standing({}).isFull, true);
  for (const [changes, message] of [
    [{ checks: checks(1, null) }, /not every check/],
    [{ remarks: [{ code: "other-method" }] }, /divide and conquer/],
    [{ proviso: "if the column comes before the row" }, /misreads the hole's row and column/],
    [{ convention: { fixedSize: 8 } }, /no size/],
    [{ verdict: "unjudged" }, /no mark/],
    [{ verdict: "fail", recursion: { verdict: "fail" }, checks: checks(1, 0) }, /25 of 100/],
  ]) {
    assert.equal(standing(changes).isFull, false);
    assert.match(standing(changes).message, message);
  }
});

test("each format's judge accepts a filled starter file, however the input is written", () => {
  for (const format of formatNames())
    for (const [settings, input] of [
      [{ sizeAs: "side", firstIndex: 0, origin: "bottom-left", cases: "one" }, "8 5 2"],
      [{ sizeAs: "k", firstIndex: 1, origin: "top-left", cases: "counted" }, "2\n4 3 16\n2 4 1"],
      [{ sizeAs: "k", firstIndex: 1, origin: "bottom-left", cases: "same-size" }, "2 3\n1 2\n7 4"],
    ]) {
      const rules = { format, ...settings };
      let output = "";
      runInNewContext(filledStarter(readAssignment({ version: 1, rules }), "javascript").text, {
        require: () => ({ readFileSync: () => input }),
        process: { stdout: { write: (text) => (output += text) } },
      });
      const [{ judge }] = check(output, { ...rules, input }).cases;
      assert.equal(judge?.accepted, true, `${JSON.stringify(rules)}\n${output}`);
    }
});

test("C from a document passes for C++, and C from a file does not", () => {
  const onlyCpp = readAssignment({ version: 1, languages: ["cpp"] });
  const refusals = ["report.docx", undefined].map(
    (from) => languageRefusal(onlyCpp, "c", [{ name: "main.c", from }])?.code,
  );
  assert.deepEqual(refusals, [undefined, "language-not-allowed"]);
});
