// Code that outlives its tab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Studio } from "../../web/model/modes/run/studio/studio.js";
import { opened } from "../support/sessions.js";

const C = "#include <stdio.h>\nint main() {}";
const PYTHON = "def cover(size):\n    print(size)";
const lab = (title, more) => JSON.stringify({ version: 1, title, ...more });

/** As in a browser, its items are its own properties. */
const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (text.length > 10_000) throw new DOMException("full", "QuotaExceededError");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

function newTab(storage, settings, draft) {
  const { mode } = opened({ mode: "run", ...settings }, draft);
  mode.storage = storage;
  mode.attach(new Studio(mode, () => new Promise(() => {})));
  return { mode, draft: mode.studio.draft };
}
const textsIn = ({ mode }) => [mode.code, ...mode.setAside].map(({ source }) => source).sort();

test("a new tab has the last text, and typing leaves one copy", () => {
  const storage = newStorage();
  const { draft } = newTab(storage);
  for (const source of ["a", "ab", "abc"]) draft.type(source, false);
  assert.deepEqual([textsIn(newTab(storage)), Object.keys(storage).length], [["abc"], 1]);
});

test("two tabs that go on from one text keep both of theirs", () => {
  const storage = newStorage();
  newTab(storage).draft.type("start", true);
  const tabs = [newTab(storage), newTab(storage)];
  for (const end of ["1", "12"])
    tabs.forEach(({ draft }, i) => draft.type(`start ${i} ${end}`, false));
  assert.deepEqual(textsIn(newTab(storage)), ["start 0 12", "start 1 12"]);
});

test("each language has its own code, and a wrong guess can be corrected", () => {
  const storage = newStorage();
  const first = newTab(storage).draft;
  first.type(C, true);
  first.chooseLanguage("cpp", "en");
  assert.deepEqual([first.code.source, first.language], [C, "cpp"]);
  first.chooseLanguage("python", "en");
  assert.equal(first.isEmpty, true);
  first.type(PYTHON, false);

  const { draft } = newTab(storage);
  for (const [language, source] of Object.entries({ cpp: C, python: PYTHON })) {
    if (draft.language !== language) draft.chooseLanguage(language, "en");
    assert.equal(draft.code.source, source);
  }
});

test("each assignment has its own, even after its rules are corrected", () => {
  const storage = newStorage();
  const { mode, draft } = newTab(storage, { assignment: lab("Lab 1") });
  draft.type("first", true);
  mode.session.apply({ assignment: lab("Lab 2") });
  assert.deepEqual(textsIn({ mode }), [""]);
  draft.type("second", true);
  assert.deepEqual(textsIn(newTab(storage)), [""]);
  assert.deepEqual(textsIn(newTab(storage, { assignment: lab("Lab 1", { maxSize: 8 }) })), [
    "first",
  ]);
});

test("assignments with one title and other rules keep their code apart", () => {
  const storage = newStorage();
  const tabFor = (format) => newTab(storage, { assignment: lab("Lab", { rules: { format } }) });
  tabFor("textbook").draft.type(PYTHON, true);
  const { draft } = tabFor("luogu-p1228");
  draft.chooseLanguage("python", "en");
  assert.deepEqual([draft.isEmpty, tabFor("luogu-p1228").draft.isEmpty], [true, true]);

  // It may be the same one, corrected, so a copy can be had.
  draft.restore();
  draft.type(`${draft.code.source} # new`, false);
  assert.equal(tabFor("luogu-p1228").draft.code.source, `${PYTHON} # new`);
  assert.equal(tabFor("textbook").draft.code.source, PYTHON);
});

test("text that could not be saved outlasts a correction of the rules", () => {
  const assignmentFor = (format) => ({ assignment: lab("Lab", { rules: { format } }) });
  const tab = newTab(newStorage(), assignmentFor("textbook"));
  const long = "long".repeat(5000);
  for (const source of ["short", long]) tab.draft.type(source, false);
  tab.mode.session.apply(assignmentFor("luogu-p1228"));
  tab.mode.studio.sync();
  assert.deepEqual([tab.draft.isEmpty, textsIn(tab).includes(long)], [true, true]);
});

test("code that was kept under a title alone opens under any rules", () => {
  const storage = Object.assign(newStorage(), {
    "tromino-code-1 k3x9ab Lab": '{"code":{"source":"old"},"time":1}',
  });
  const assignment = lab("Lab", { rules: { format: "textbook" } });
  const { draft } = newTab(storage, { assignment });
  draft.type(`${draft.code.source}, edited`, false);
  assert.deepEqual(textsIn(newTab(storage, { assignment })), ["old, edited"]);
});

test("Clear leaves nothing of any assignment, and nothing else goes", () => {
  const storage = Object.assign(newStorage(), { "tromino-assignment": "the teacher's" });
  newTab(storage, { assignment: lab("Lab 1") }).draft.type("first", true);
  const tab = newTab(storage);
  assert.equal(tab.draft.canClear, true);
  for (const source of ["one", "two"]) tab.draft.type(source, true);
  tab.draft.showExample("right", "en");
  tab.draft.clear();
  assert.deepEqual(textsIn(tab), [""]);
  assert.deepEqual(Object.keys(storage), ["tromino-assignment", "tromino-cleared"]);
});

test("Clear empties a tab that is open, and one that is reopened, but no later work", () => {
  const storage = newStorage();
  const other = newTab(storage);
  other.draft.type("mine", true);
  const reopened = (run) => newTab(storage, {}, { modes: { run } });
  const before = other.mode.saveDraft();
  newTab(storage).draft.clear();
  other.mode.sync();
  assert.deepEqual([textsIn(other), textsIn(reopened(before))], [[""], [""]]);

  other.draft.type("later", true);
  other.mode.sync();
  assert.deepEqual(textsIn(reopened(other.mode.saveDraft())), ["later"]);
  assert.deepEqual(textsIn(newTab(storage)), ["later"]);
});

test("a full storage is reported, and keeps the last text that fitted", () => {
  const storage = newStorage();
  const { draft } = newTab(storage);
  draft.type("short", true);
  draft.type("long".repeat(5000), false);
  assert.deepEqual([draft.saveFailed, textsIn(newTab(storage))], [true, ["short"]]);
  draft.type("short again", false);
  assert.deepEqual([draft.saveFailed, textsIn(newTab(storage))], [false, ["short again"]]);
});

test("pasting over and over keeps 20 texts of that language, and the others'", () => {
  const storage = newStorage();
  const { draft } = newTab(storage);
  draft.type(PYTHON, true);
  for (let i = 0; i < 30; i++) draft.type(`${C} // ${i}`, true);
  const texts = textsIn(newTab(storage));
  assert.deepEqual(
    [texts.length, texts.includes(PYTHON), texts.includes(`${C} // 29`)],
    [21, true, true],
  );
});

test("a tab's draft from before code was kept opens, and is kept from then on", () => {
  const storage = newStorage();
  const run = { code: { source: C, fileName: "a.c" }, setAside: [{ source: PYTHON }] };
  assert.equal(newTab(storage, {}, { modes: { run } }).draft.code.source, C);
  assert.deepEqual(textsIn(newTab(storage)), [C, PYTHON]);
});

// People have this in their browsers. If it fails, fix the code, never the test.
test("version 1 of kept code opens, beside an item that is damaged", () => {
  const storage = Object.assign(newStorage(), {
    "tromino-code-1 k3x9ab Lab 1":
      '{"code":{"source":"new","language":"c","isGuided":true},"time":2}',
    "tromino-code-1 0f8zzq Lab 1": '{"code":{"source":"old"},"time":1}',
    "tromino-code-1 77aa1c Lab 1": '{"code":',
  });
  const { mode, draft } = newTab(storage, { assignment: lab("Lab 1") });
  assert.deepEqual(
    [draft.code.source, draft.language, draft.isGuided, mode.setAside[0].source],
    ["new", "c", true, "old"],
  );
});
