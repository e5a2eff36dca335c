// A teacher's marks and comments outlast late work, new weights and other copies of the class.
import assert from "node:assert/strict";
import { test } from "node:test";
import { USUAL_ASSIGNMENT } from "../../web/classroom/assignment.js";
import { deliver as deliverAll } from "../../web/classroom/delivery.js";
import { feedbackPage } from "../../web/classroom/feedback.js";
import { Gradebook } from "../../web/classroom/gradebook.js";
import { refusal, resultOf } from "../../web/classroom/result.js";
import { readSavedMarks, writeSavedMarks } from "../../web/classroom/saved-marks.js";
import { unjudged } from "../../web/trial/trial.js";
import { read } from "../support/helpers.js";

/** Version 1, as the command wrote it: Ann is right, Bo and Cy share a slip, and Bo has an edit of each kind. */
const STORED = read("tests/classroom/marks-1.json");
const { weights } = USUAL_ASSIGNMENT;

function opened(text = STORED) {
  const book = new Gradebook();
  book.merge(readSavedMarks(text, "marks.json"));
  return book;
}
const entryOf = (book, name) => [...book.entries.values()].find((each) => each.name === name);
const rowsOf = (book, given = weights) => book.rows(given, entryOf(book, "ann").options, "en");
const facts = (book, given) =>
  rowsOf(book, given).map(({ name, mark, comment }) => [name, mark, comment]);
const edit = (book, name, field, value, at) =>
  book.edits.set(`${name} ${at}`, {
    id: `${name} ${at}`,
    page: entryOf(book, name).page,
    field,
    value,
    at,
  });
const deliver = (book, student, result, origin = "late") =>
  deliverAll(book, [{ ...student, result }], origin, entryOf(book, "ann").options);

test("version 1 opens, and is written back as it was", () => {
  const book = opened(`\ufeff${STORED}`);
  assert.deepEqual(facts(book), [
    ["ann", 100, ""],
    ["bo", 85, "Nearly."],
    ["cy", 75, ""],
  ]);
  const { assignment } = readSavedMarks(STORED, "marks.json");
  assert.deepEqual(JSON.parse(writeSavedMarks(book, assignment)), JSON.parse(STORED));
});

test("the same code with the same slip is pointed out to the teacher alone", () => {
  const book = opened();
  const [ann, bo, cy] = rowsOf(book);
  assert.deepEqual([ann.alike, bo.alike, cy.alike], [[], ["3 cy"], ["2 bo"]]);
  assert.doesNotMatch(feedbackPage(bo, USUAL_ASSIGNMENT, "en"), /\bcy\b|same code/);
});

test("a feedback page has the change unless the assignment hides it", () => {
  const book = opened();
  const page = (hideRepairs) => feedbackPage(rowsOf(book)[2], { weights, hideRepairs }, "en");
  assert.deepEqual(
    [false, true].map((hides) => page(hides).includes("<ins>+ if (size")),
    [true, false],
  );
});

test("new weights change every mark but the teacher's", () => {
  assert.deepEqual(
    facts(opened(), { ...weights, "base-case": 0 }).map(([, mark]) => mark),
    [100, 85, 83],
  );
});

test("late work keeps the teacher's edits, and is flagged", () => {
  const book = opened();
  deliver(book, { ...entryOf(book, "bo"), source: "late.c" }, entryOf(book, "ann").result);
  const [, bo] = rowsOf(book);
  assert.deepEqual(
    [bo.mark, bo.ownMark, bo.comment, bo.flags.includes("newWork")],
    [85, 100, "Nearly.", true],
  );
});

test("work that cannot be tried here leaves its earlier result", () => {
  const book = opened();
  const cy = entryOf(book, "cy");
  deliver(book, cy, { ...refusal({ code: "needs-command" }), digest: cy.result.digest });
  assert.equal(rowsOf(book)[2].mark, 75);
});

test("two copies merge to the same marks in either order, and what was replaced is kept", () => {
  const [home, office] = [opened(), opened()];
  edit(home, "ann", "mark", "90", 5);
  edit(office, "ann", "mark", "95", 6);
  edit(home, "cy", "comment", "See me.", 7);
  deliver(
    office,
    { id: "4", name: "di", source: "di.rar", parts: [] },
    refusal({ code: "no-source" }),
  );
  const texts = [home, office].map((book) => writeSavedMarks(book, USUAL_ASSIGNMENT));
  for (const [first, second] of [texts, texts.toReversed()]) {
    const book = opened(first);
    book.merge(readSavedMarks(second, "marks.json"));
    assert.deepEqual(facts(book), [
      ["ann", 95, ""],
      ["bo", 85, "Nearly."],
      ["cy", 75, "See me."],
      ["di", undefined, ""],
    ]);
    assert.deepEqual(
      book.historyOf(entryOf(book, "ann").page, "mark").map(({ value }) => value),
      ["95", "90"],
    );
  }
});

test("an edit follows its student, where two copies gave one page to different people", () => {
  const book = opened();
  const other = JSON.parse(STORED);
  other.entries[1].name = "bob";
  other.edits = [{ ...other.edits[0], id: "other", value: "10" }];
  book.merge(other);
  assert.deepEqual(facts(book).slice(1, 3), [
    ["bo", 85, "Nearly."],
    ["bob", 10, ""],
  ]);
});

test("a file that is not whole is refused by its cause", () => {
  function changed(change) {
    const data = JSON.parse(STORED);
    change(data);
    return JSON.stringify(data);
  }
  for (const [text, code] of [
    ["", "not-marks"],
    ['{"version":1}', "not-marks"],
    [STORED.slice(0, 900), "marks-damaged"],
    [changed((data) => (data.version = 3)), "marks-too-new"],
    [changed((data) => (data.entries[0].page = "feedback/../../x.html")), "marks-damaged"],
    [changed((data) => delete data.entries[1].result.reports.zh), "marks-damaged"],
    [changed((data) => (data.edits[0].value = "101")), "marks-damaged"],
  ])
    assert.throws(() => readSavedMarks(text, "marks.json"), { code });
});

test("work that could not be unpacked gives way to work that is yet to be tried", () => {
  const book = opened();
  const di = { id: "4", name: "di", source: "di.zip", parts: [] };
  deliver(book, di, refusal({ code: "too-large", max: 1 }));
  deliver(book, di, { ...refusal({ code: "waiting" }), digest: "new" });
  assert.equal(entryOf(book, "di").result.digest, "new");
});

test("the class's older work does not undo late work, whether it is graded again or merged", () => {
  const book = opened();
  const cy = entryOf(book, "cy");
  deliver(book, cy, entryOf(book, "ann").result);
  deliver(book, cy, cy.result, cy.origin);
  book.merge({ entries: [{ ...cy, at: Date.now() + 1 }], edits: [] });
  assert.deepEqual(facts(book).slice(2), [["cy", 100, ""]]);
});

test("a merge knows a namesake by their work, and not by their page", () => {
  const [book, { entries }] = [new Gradebook(), JSON.parse(STORED)];
  const li = (i, page, origin) => ({
    ...entries[i],
    id: "",
    name: "Li",
    source: "Li.c",
    page: `feedback/${page}.html`,
    origin,
  });
  book.merge({ entries: [li(0, "Li", "a"), li(1, "Li-2", "b")], edits: [] });
  book.merge({ entries: [{ ...li(1, "Li", "c"), at: Date.now() }], edits: [] });
  assert.deepEqual(
    book
      .rows(weights, "", "en")
      .map(({ mark }) => mark)
      .sort(),
    [100, 75],
  );
});

test("a refusal of the language does not outlast work that is yet to be tried", () => {
  const book = opened();
  const di = { id: "4", name: "di", source: "di.java", parts: [] };
  const barred = { code: "language-not-allowed", language: "Java", allowed: ["C"] };
  deliver(book, di, { ...resultOf(unjudged(barred)), digest: "same" });
  deliver(book, di, { ...refusal({ code: "needs-command" }), digest: "same" });
  const { cause, flags } = rowsOf(book).at(-1);
  assert.deepEqual([cause, flags], ["needs-command", ["unjudged"]]);
});

test("a copy whose names were read in another encoding merges, and a classmate's same code does not", () => {
  const [book, [entry]] = [new Gradebook(), JSON.parse(STORED).entries];
  const named = (name, rawName) => ({ ...entry, id: "", name, source: `${name}.c`, rawName });
  for (const each of [
    named("ÕÅÈý", "d5c5c8fd"),
    named("张三", "d5c5c8fd"),
    named("李四", "c0eecbc4"),
  ])
    book.merge({ entries: [{ ...each, at: book.entries.size }], edits: [] });
  assert.deepEqual(
    [...book.entries.values()].map(({ name }) => name),
    ["张三", "李四"],
  );
});
