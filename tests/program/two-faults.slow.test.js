// A program with two faults, of which one can hide the other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { markOf } from "../../web/trial/mark.js";
import { changed, examined, writeFolder } from "../support/examine.js";
import { tromino } from "../support/helpers.js";
import { judged, MAIN, PYTHON, SEARCHING } from "./small-programs.js";
import { FIXED, inC, shares, WHOLE } from "./textbook.js";

const NO_BASE_CASE = ["if (size == 1) return;", ""];
const WRONG_ORIGIN = ["cover(tr + s, tc, dr, dc, s)", "cover(tr + s, tr, dr, dc, s)"];

test("main is called right only if it prints what a wrong recursion lays", async () => {
  const slipped = changed(WHOLE, ["tr + s, tc + s - 1, s)", "tr + s, tc, s)"]);
  const alone = await inC(slipped);
  assert.deepEqual([alone.part, shares(alone)[5]], ["program", 1]);
  // A board that is only turned is no fault, but its cells are not the function's.
  const turned = await inC(changed(slipped, ['", board[i][j]', '", board[j][i]']));
  assert.deepEqual(
    [turned.part, shares(turned)[5], turned.convention.swapped],
    ["recursion", 1, true],
  );
  const cut = changed(slipped, ['", board[i][j]', '", i == 7 ? 0 : board[i][j]']);
  const both = await inC(cut);
  assert.deepEqual([both.part, shares(both)[5], both.convention], ["recursion", null, null]);
  assert.match(both.summary, /does not print what its recursion lays/);
  const held = await inC(cut, { template: "{size} {row} {col}", firstIndex: 0 });
  assert.deepEqual([shares(held)[5], held.convention.source], [null, "given"]);
});

test("a missing base case does not hide what the calls do right, or wrong", async () => {
  assert.deepEqual(shares(await inC(changed(FIXED, NO_BASE_CASE))).slice(0, 4), [0, 1, 1, 1]);
  const both = await inC(
    changed(FIXED, NO_BASE_CASE, ["[tr + s - 1][tc + s - 1] =", "[tr + s][tc + s] ="]),
  );
  assert.deepEqual(shares(both).slice(0, 4), [0, 0.75, 1, 1]);
});

test("with no repair to show its calls, such a function's mark is the teacher's", async () => {
  const report = await inC(changed(FIXED, NO_BASE_CASE, [/cover\(tr \+ s, tc[^;]*;/g, ";"]));
  assert.deepEqual([report.verdict, markOf(report)], ["fail", { doubt: "untriedChecks" }]);
});

test("a slip is found behind one that stops the function at once", async () => {
  const assigned = await inC(changed(WHOLE, ["size == 1", "size = 1"], WRONG_ORIGIN));
  assert.deepEqual(
    [assigned.suspects, shares(assigned).slice(0, 4)],
    [
      [3, 9],
      [0, 1, 0.75, 1],
    ],
  );
  // The first repair adds a line, which must not move the second.
  const local = changed(PYTHON, ["    global tiles\n", ""], ["y + j * h,", "y + i * h,"]);
  const { verdict, repair } = await judged("a.py", local);
  assert.deepEqual([verdict, repair.map(({ line }) => line)], ["fail", [3, 14]]);
});

test("an endless recursion is blamed on the call that repeats, not on the last one", async () => {
  const runaway = [
    "cover(tr + s, tc + s, tr + s, tc + s, s)",
    "cover(tr + s, tc + s, tr + s, tc + s, size)",
  ];
  const { firstWrong } = await inC(changed(FIXED, runaway));
  assert.deepEqual([firstWrong.code, firstWrong.line], ["too-deep", 12]);
});

test("a board that is numbered anew says so, and no label is said to cover itself", async () => {
  const { remarks, firstWrong } = await inC(
    changed(
      FIXED,
      ["++tile", "1"],
      ["cover(tr + s, tc, dr, dc, s)", "cover(tr, tc + s, dr, dc, s)"],
    ),
  );
  assert.ok(remarks.some(({ code }) => code === "renumbered"));
  assert.match(firstWrong.message, /which another tile already covers/);
});

test("one error is found behind another", async () => {
  const { verdict, suspects } = await judged(
    "a.py",
    changed(PYTHON, ["    global tiles\n", ""], ["n // 2", "n / 2"]),
  );
  assert.deepEqual([verdict, suspects], ["fail", [3, 6]]);
});

test("the command shows the checks that a mended base case settles", () => {
  const folder = writeFolder({ "a.c": changed(FIXED, NO_BASE_CASE) });
  const { stdout } = tromino(["test", folder, "--max-size", "8"]);
  assert.match(
    stdout,
    /Calls each quadrant: not judged[^]*base case mended:\n[^]*\[ok\] Calls each quadrant\n/,
  );
});

test("a slip on the diagonal does not hide that the board is printed by columns", async () => {
  const source = changed(
    WHOLE,
    ["tr + s, tc + s, tr + s, tc + s, s", "tr + s, tc + s, dr, dc, s"],
    ['", board[i][j]', '", board[j][i]'],
  );
  assert.equal((await inC(source)).part, "recursion");
});

test("a search for the hole does not pass under a mark that main never sets", async () => {
  const main = changed(
    MAIN,
    ["[a][b] = -1", "[a][b] = 0"],
    ["cover(0, 0, a, b, n)", "cover(1, 1, n)"],
    ["j < n;", "j < n - 1;"],
  );
  assert.equal(
    (await judged("a.c", `#include <stdio.h>\n${SEARCHING}${main}`)).verdict,
    "unjudged",
  );
});

test("a slip in main does not excuse a counter that is passed by value", async () => {
  const source = changed(
    WHOLE,
    ["int size) {", "int size, int tile) {"],
    [", s);", ", s, tile);"],
    ["cover(0, 0, r, c, n)", "cover(0, 0, r, c, n / 2, 0)"],
  );
  const { recursion, likelyBug } = await examined({ "a.cpp": source });
  assert.deepEqual([recursion.verdict, likelyBug.code], ["fail", "wrong-label"]);
});

test("a board with nothing on it does not show that main prints rightly", async () => {
  const idle = await inC(changed(WHOLE, ["size == 1", "size >= 1"], ['"%d "', '"%d"']));
  assert.deepEqual([idle.verdict, shares(idle)[5]], ["fail", null]);
});
