// What `grade` makes of the checklist and the repair.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listingsOf } from "../../web/classroom/listing.js";
import { GRADE_WORDS } from "../../web/classroom/words/index.js";
import { suspectsSentence } from "../../web/trial/suspects.js";
import { TRIAL_WORDS } from "../../web/trial/words/index.js";
import { folderOf, grade, newFolder, RIGHT } from "../support/classes.js";
import { tromino } from "../support/helpers.js";

const FIXED_BOARD = RIGHT.replace(/if \(scanf.*/, "size = 8, row = 1, col = 2;");
const STOPS_EARLY = FIXED_BOARD.replace("size == 1", "size == 2");
const input = folderOf({ "ann.c": FIXED_BOARD, "bo.c": STOPS_EARLY });
const { output, rows, read } = grade(input);
const [page, overview] = [read("feedback/bo.html"), read("index.html")];

test("marks.csv keeps its columns, and has a share for each check", () => {
  assert.equal(
    Object.keys(rows[0]).join(),
    "id,name,mark,verdict,flags,runs,failed,smallest failing input,finding,submission,feedback," +
      "base-case,centre-tile,calls,holes,every-hole,input-output,comment",
  );
  const brief = rows.map((row) => [row.mark, row.flags, Object.values(row).slice(11).join()]);
  assert.deepEqual(brief, [
    ["100", "some checks not tried", "1,1,1,1,1,,"],
    ["74", "some checks not tried", "0,1,1,1,0,,"], // 70 of 95
  ]);
});

test("a feedback page marks the line, hides the change, and compares the boards", () => {
  const marked = [...page.matchAll(/<mark data-line="(\d+)">\s*(.*)/g)].map(([, ...each]) => each);
  assert.deepEqual(marked.at(-1), ["4", "if (size == 2) return;"]);
  assert.match(page, /data-line="1">#include &#60;stdio/);
  assert.match(page, /<details><summary>Show the change.*size == 1/s);
  assert.match(page, /✗.*Stops at the smallest board.*0 \/ 10/);
  assert.match(page, /Your board.*?<svg.*Expected.*?<svg/s);
  assert.match(overview, /<h3>The recursion does not stop.*>bo<.*Line 4/s);
});

test("new weights run nothing again, and late work takes the folder's", () => {
  const again = grade(input, { output, flags: ["--weights", "holes=0， every-hole = 35"] });
  assert.match(again.stdout, /2 stored results reused/);
  assert.equal(again.rows[1].mark, "65");
  assert.match(again.read("feedback/bo.html"), /0 \/ 35.*raised to 65/s);
  const listed = grade(input, { output, flags: ["--weights", "10,30,30,20,10,5"] });
  assert.equal(listed.rows[1].mark, "80");

  const late = grade(folderOf({ "cy.rar": "" }), { output });
  assert.deepEqual(
    late.rows.slice(0, 2).map(({ mark, flags }) => [mark, flags]),
    [
      ["100", "some checks not tried"],
      ["80", "some checks not tried"],
    ],
  );
  assert.match(late.read("feedback/bo.html"), /80 \/ 100/);
  const lateAndNew = grade(folderOf({ "cy.rar": "" }), {
    output,
    flags: ["--weights", "every-hole=55"],
  });
  assert.match(lateAndNew.read("feedback/bo.html"), /65 \/ 100.*0 \/ 55/s);
});

test("bad weights are refused by their cause", () => {
  for (const [weights, message] of [
    ["", /as in calls=30/],
    ["1,2,3", /all six/],
    ["cals=3", /cals.*calls/],
    ["calls=-1", /"calls=-1" must be a number/],
    ["calls=", /must be a number/],
    ["calls=1,calls=2", /"calls" is given twice/],
    ["0,0,0,0,0,0", /every check with a weight of 0/],
  ]) {
    const { status, stderr } = tromino(["grade", input, "-o", newFolder(), `--weights=${weights}`]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("no note for a student names a flag or the command", () => {
  const note = {
    ...{ template: "{k} {row} {col}", source: "probed", swapped: true, origin: "top-left" },
    ...{ files: [], allowed: [], sizes: [], bugs: [], input: "", count: 1, left: 1, hole: {} },
    rejection: { code: "wrong-half" },
  };
  for (const lang of ["en", "zh"]) {
    const { forStudent, faults } = GRADE_WORDS[lang];
    const notes = { ...TRIAL_WORDS[lang].notes, ...faults, ...forStudent };
    // The rest stop the command before any page is written, or belong to the browser.
    const isOnPage = (code) => !/^sandbox-|-in-page$|^source-too-long$/.test(code);
    for (const code of Object.keys(notes).filter(isOnPage))
      assert.doesNotMatch(notes[code](note, String), /--|tromino/, code);
  }
});

test("the lines of one repair are joined by and, and rival repairs by or", () => {
  const say = (suspects, lines) =>
    suspectsSentence({ suspects, repair: lines.map((line) => ({ line })) }, "en");
  assert.equal(say([3, 9], [3]), "A change to line 3, or to line 9 makes it right.");
  assert.equal(say([3, 9, 12], [3, 9]), "A change to line 3 and line 9 makes it right.");
  const ofRecursion = { suspects: [3], repair: [{ line: 3 }], recursion: { verdict: "fail" } };
  assert.equal(
    suspectsSentence(ofRecursion, "en"),
    "A change to line 3 makes its recursion right.",
  );
});

test("a long listing keeps its suspect, and marks it in its own file only", () => {
  const files = ["a.h", "b.c"].map((name) => ({ name, text: "x\r\n".repeat(5000) }));
  const report = { suspects: [4000], repair: [{ line: 4000, file: "b.c" }] };
  const listings = listingsOf(files, report);
  assert.deepEqual(
    listings.map(({ lines }) => lines.filter(({ isSuspect }) => isSuspect)),
    [[], [{ line: 4000, text: "x", isSuspect: true }]],
  );
  assert.ok(listings.every(({ lines, isCut }) => isCut && lines.length < 600));
});
