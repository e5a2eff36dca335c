import assert from "node:assert/strict";
import { test } from "node:test";
import { check, cover, solve } from "tromino";
import { readHoles } from "../../web/text/input.js";
import { assertRefused } from "../support/helpers.js";
import { isL, toRows } from "../support/oracle.js";
import { numbered, print } from "../support/printouts.js";

/** A tiling by plain backtracking, with 0 for the holes; undefined if there is none. */
function search(rows, cols, holes) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(null));
  for (const { row, col } of holes) grid[row][col] = 0;
  const arms = ["0 1 1 0", "0 1 1 1", "1 0 1 1", "1 0 1 -1"].map((arm) =>
    arm.split(" ").map(Number),
  );
  const lay = (tile) => {
    const row = grid.findIndex((cells) => cells.includes(null));
    if (row < 0) return true;
    const col = grid[row].indexOf(null);
    return arms.some(([a, b, c, d]) => {
      if (grid[row + a]?.[col + b] !== null || grid[row + c]?.[col + d] !== null) return false;
      const put = (value) =>
        (grid[row][col] = grid[row + a][col + b] = grid[row + c][col + d] = value);
      put(tile);
      return lay(tile + 1) || put(null);
    });
  };
  return lay(1) ? grid : undefined;
}

const tiling = (rows, cols, holes = "") => search(rows, cols, readHoles(holes));
const mapCells = (grid, change) => grid.map((row) => row.map(change));
const SHAPES = [
  [2, 3, ""],
  [3, 2, ""],
  [6, 2, ""],
  [2, 5, "0,0"],
  [4, 6, ""],
  [12, 4, ""],
  [8, 4, "0,0;2,3"],
  [5, 5, "2,2"],
  [6, 6, ""],
  [5, 6, ""],
  [7, 7, "3,3"],
  [7, 10, "3,4"],
  [5, 7, "0,0;3,4"],
  [6, 6, "0,0;0,5;3,3"],
];

test("a right tiling of a rectangle is valid, however it is printed", () => {
  for (const [rows, cols, holes] of SHAPES) {
    const grid = tiling(rows, cols, holes);
    const letters = mapCells(grid, (n) => (n ? String.fromCharCode(96 + n) : "#"));
    for (const text of [
      print(grid),
      JSON.stringify(grid),
      print(grid).replace("\n", "\n\n"),
      print(grid, " | ").replaceAll("\n", "\n+---+---+\n"),
      print(letters, ""),
      print(mapCells(grid, (n) => n || "X")),
      print(mapCells(grid, (n) => (rows === 3 ? n + 9 : n - 1))),
      `Rows and columns: ${rows} ${cols}\nResult:\n${print(grid, "\t")}\nDone in 3 ms\n`,
      `Enter the board: ${print(grid)}`,
    ].slice(0, rows === 2 ? -1 : undefined)) {
      const { verdict, cases } = check(text);
      assert.deepEqual(
        [verdict, cases.map((each) => [each.rows, each.cols, each.holes, each.numbering])],
        ["valid", [[rows, cols, readHoles(holes), null]]],
        text,
      );
    }
  }
});

test("every construction to 13 × 13 with no hole, or one in a corner, is valid", () => {
  for (let rows = 2; rows <= 13; rows++)
    for (let cols = 2; cols <= 13; cols++) {
      const rest = (rows * cols) % 3;
      if (rest === 2 || (Math.min(rows, cols) === 3 && (rows * cols) % 2)) continue;
      const holes = rest ? [{ row: 0, col: 0 }] : [];
      const cells = [...cover({ rows, cols, holes }).cells()];
      const grid = Array.from({ length: rows }, (_, i) => cells.slice(i * cols, (i + 1) * cols));
      const { verdict, cases } = check(print(grid));
      assert.deepEqual([verdict, cases[0].rows, cases[0].holes], ["valid", rows, holes]);
    }
});

test("a rectangle with a tile left out or two cells swapped is not valid", () => {
  for (const [rows, cols, holes] of SHAPES.slice(2)) {
    const grid = tiling(rows, cols, holes);
    const flat = grid.flat();
    const cellsOf = (cells, n) =>
      cells.flatMap((m, at) => (m === n ? { row: Math.floor(at / cols), col: at % cols } : []));
    for (let tile = 2; tile <= Math.max(...flat); tile++) {
      const text = print(mapCells(grid, (n) => (n === tile ? 0 : n)));
      assert.notEqual(check(text).verdict, "valid", text);
    }
    for (let at = 1; at < flat.length; at += 2) {
      const cells = flat.with(at, flat[at - 1]).with(at - 1, flat[at]);
      if ([flat[at], flat[at - 1]].every((n) => !n || isL(cellsOf(cells, n)))) continue;
      const text = print(grid.map((_, row) => cells.slice(row * cols, (row + 1) * cols)));
      assert.notEqual(check(text).verdict, "valid", text);
    }
  }
});

test("a wrong rectangle gets its faulty cells, and no word of the recursion", () => {
  for (const cols of [7, 10]) {
    const grid = mapCells(tiling(7, cols, "3,3"), (n) => (n === 2 ? 0 : n || -1));
    const [{ problems, likelyBug, departure, remarks }] = check(print(grid)).cases;
    assert.deepEqual(
      problems.map(({ code, cells }) => [code, cells.map(({ row, col }) => grid[row][col])]),
      [["uncovered", [0, 0, 0]]],
    );
    assert.deepEqual(
      [likelyBug, departure, remarks[0].code],
      [undefined, undefined, "maybe-holes"],
    );
  }
});

test("holes with room for a tile must be given, and given holes must be there", () => {
  const holes = readHoles("0,0 0,1 1,0 1,1");
  for (const side of [4, 7]) {
    const text = print(mapCells(search(side, side, holes), (n) => n || "X"));
    assert.equal(check(text).verdict, "invalid");
    assert.equal(check(text, { holes }).verdict, "valid");
  }
  const codes = (grid, options) => check(print(grid), options).cases[0].problems.map((p) => p.code);
  assert.deepEqual(codes(tiling(7, 7, "3,3"), { hole: holes[0] }), ["hole-misplaced"]);
  assert.deepEqual(codes(tiling(6, 6), { hole: holes[0] }), ["hole-covered"]);
  assert.deepEqual(codes(tiling(6, 6, "0,0;0,5;3,3"), { holes: [] }), ["uncovered"]);
  assertRefused(() => check("0", { holes, input: "4 0 0" }), "classic-only", /input/);
});

test("a format or an input asks for 2^k", () => {
  for (const options of [{ format: "textbook" }, { input: "8 3 3" }, { sizeAs: "k" }]) {
    assert.equal(check(print(tiling(7, 7, "3,3")), options).verdict, "invalid");
    assert.equal(check(print(tiling(7, 10, "3,4")), options).verdict, "unreadable");
  }
});

test("the recursion's work on a side that does not halve keeps its diagnosis", () => {
  const garbage = "0 2 0 3 3 0\n2 2 0 0 3 0\n0 0 0 1 0 0\n4 0 1 1 5 0\n4 4 0 5 5 0\n0 0 0 0 0 0";
  const [{ problems, likelyBug }] = check(garbage).cases;
  assert.deepEqual([problems[0].code, likelyBug.code], ["not-power-of-two", "k-for-size"]);
});

test("pieces of 2^k boards, and several of them, are no rectangle", () => {
  for (const k of [2, 3])
    for (let at = 0; at < 4 ** k; at += 3) {
      const grid = numbered({ k, hole: { row: at >> k, col: at % 2 ** k } });
      for (let cut = 0; cut < 2 ** k; cut++)
        for (const piece of [
          grid.toSpliced(cut, 1),
          grid.map((row) => row.toSpliced(cut, 1)),
          grid.slice(0, Math.max(2, cut)),
        ])
          assert.equal(check(print(piece)).verdict, "unreadable", print(piece));
    }
  const two = solve("2 4 0 0 3 1", { cases: "same-size", marks: "colors" });
  assert.equal(check(two).cases.length, 2);
});

test("rectangles and squares can follow one another", () => {
  const square = toRows(cover({ k: 2, hole: { row: 0, col: 0 } }).cells(), 4);
  const text = [tiling(7, 10, "3,4"), square, tiling(5, 6)].map((grid) => print(grid)).join("\n\n");
  assert.deepEqual(
    check(text).cases.map(({ verdict, rows, cols }) => `${verdict} ${rows} ${cols}`),
    ["valid 7 10", "valid 4 4", "valid 5 6"],
  );
});

test("holes are read as people type them", () => {
  const holes = [
    { row: 3, col: 4 },
    { row: 0, col: 0 },
  ];
  for (const text of ["3,4;0,0", "(3, 4) (0, 0)", "[[3,4],[0,0]]", "3，4；0，0；", "3 4 0 0"])
    assert.deepEqual(readHoles(text), holes);
  for (const text of ["3", "1,2,3;4"]) assertRefused(() => readHoles(text), "bad-holes", /pairs/);
});
