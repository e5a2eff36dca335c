import assert from "node:assert/strict";
import { test } from "node:test";
import { check, cover, solve, toSvg, toTikz } from "tromino";
import { assertRefused, tromino } from "../support/helpers.js";

const run = (line, input) => tromino(line.split(" "), input);

test("solve streams a rectangle whose last band is short", () => {
  const { stdout } = run("solve --rows 301 --cols 250 --holes 3,4 -f json");
  const board = cover({ rows: 301, cols: 250, holes: [{ row: 3, col: 4 }] });
  assert.deepEqual(JSON.parse(stdout).flat(), [...board.cells()]);
});

test("a rectangle's other marks are a tiling too", () => {
  for (const marks of ["shapes", "reading-order"]) {
    const { stdout } = run(`solve --rows 5 --cols 7 --holes 3,4;0,0 --marks ${marks}`);
    const [{ verdict, rows, cols, holes }] = check(stdout).cases;
    assert.deepEqual([verdict, rows, cols, holes.length], ["valid", 5, 7, 2], stdout);
  }
});

test("check names a rectangle's holes", () => {
  const { stdout, status } = run("check", run("solve --rows 5 --cols 7 --holes 3,4;0,0").stdout);
  assert.deepEqual(
    [status, stdout],
    [0, "-: valid: 5 × 7, holes (0, 0) (3, 4), read as numbers.\n"],
  );
});

test("a 2^k square by its sides takes every format", () => {
  const { stdout } = run("solve --rows 4 --cols 4 --holes 0,1 -f luogu-p1228");
  assert.equal(stdout, solve("2 1 2", { format: "luogu-p1228" }));
});

test("no tiling exits 1, and a bad call 2", () => {
  for (const [line, code, message] of [
    ["solve --rows 3 --cols 5", 1, /til/],
    ["solve --rows 6 --cols 6 -f corners", 2, /--format corners fits only a 2\^k/],
    ["solve --rows 6 --cols 6 --marks colors --lang zh", 2, /只适用于/],
    ["solve --rows 6 --cols 6 --first-index 1", 2, /count from 0/],
    ["draw --rows 6", 2, /both --rows and --cols/],
  ]) {
    const { status, stdout, stderr } = run(line);
    assert.deepEqual([status, stdout], [code, ""], line);
    assert.match(stderr, message);
  }
});

test("a rectangle is drawn, with each tile's number", () => {
  const board = cover({ rows: 7, cols: 10, holes: [{ row: 3, col: 4 }] });
  assert.equal(run("draw --rows 7 --cols 10 --holes 3,4").stdout, toSvg(board));
  assert.match(toSvg(board), /7 by 10, hole at row 3, column 4, step 23 of 23.*>23</s);
  assert.match(toTikz(board, { step: 5 }), /step 5 of 23/);
  assertRefused(() => toTikz(cover({ rows: 2, cols: 66 })), "out-of-range", /64/);
});

test("holes that are given in two flags both count", () => {
  const [twice, once] = ["0,0 --holes 3,4", "0,0;3,4"].map(
    (holes) => run(`solve --rows 4 --cols 5 --holes ${holes}`).stdout,
  );
  assert.equal(check(once).verdict, "valid");
  assert.equal(twice, once);
});

test("a refusal names the cell that it speaks of, and counts", () => {
  for (const [board, why] of [
    ["--rows 4 --cols 5 --holes 0,1;1,0", /no tile fits on the cell at \(0, 0\)/],
    ["--rows 2 --cols 8 --holes 0,2", /4 cells, or 5 with \(1, 2\)/],
    ["--rows 8 --cols 2 --holes 5,1", /10 cells, or 11 with \(5, 0\)/],
    ["--rows 5 --cols 8 --holes 2,6", /a tile on \(2, 7\)/],
  ])
    assert.match(run(`solve ${board}`).stderr, why);
});

test("an input that is no 2^k board gets advice that fits the command", () => {
  const { stdout } = run("solve --rows 7 --cols 7 --holes 3,3");
  assertRefused(() => check(stdout, { input: "7 3 3" }), "bad-size", /leave the input out/);
  assertRefused(() => solve("7 3 3"), "bad-size", /rows and cols/);
});
