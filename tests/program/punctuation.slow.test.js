// A sign that is wrong or missing gets its line, and a sentence of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, examined } from "../support/examine.js";
import { inC, WHOLE } from "./textbook.js";

const BRACED = /else \{ (board.*?;) (cover.*;) \}/g;
const THIRD = /else \{ (board\[tr \+ s\]\[tc \+ s - 1\].*?;) (cover.*;) \}/g;
const READS = 'scanf("%d %d %d", &n, &r, &c);';

// prettier-ignore
const SLIPS = [
  ["an else with no braces", "lacks-braces", [10], [THIRD, "else\n    $1\n    $2"]],
  ["the same on one line", "lacks-braces", [10], [THIRD, "else $1 $2"]],
  ["the same in every quadrant", "lacks-braces", [6, 8, 10, 12], [BRACED, "else $1 $2"]],
  ["a ; after a test", "stray-semicolon", [3], ["(size == 1)", "(size == 1);"]],
  ["= in a test", "assigns-in-test", [3], ["size == 1", "size = 1"]],
  ["^ for a power", "caret-for-power", [17], [READS, `${READS} n = 2 ^ n;`]],
  ["no & in two calls of scanf", "lacks-address", [17, 18], [READS, 'scanf("%d", n);\n  scanf("%d %d", r, c);']],
];
for (const [name, code, lines, ...pairs] of SLIPS) {
  test(`${name} is named and repaired`, async () => {
    const { verdict, likelyBug, repair } = await inC(changed(WHOLE, ...pairs));
    assert.deepEqual(
      [verdict, likelyBug?.code, repair.map(({ line }) => line)],
      ["fail", code, lines],
    );
  });
}

test("braces are added in JavaScript too, after the last branch of a chain", async () => {
  const source = `const board = Array.from({ length: 16 }, () => Array(16).fill(0));
let tiles = 0;
function cover(top, left, row, col, side) {
  if (side === 1) return;
  const tile = ++tiles, half = side / 2;
  for (let q = 0; q < 4; q++) {
    const r = top + (q >> 1) * half, c = left + (q & 1) * half;
    const a = top + half - 1 + (q >> 1), b = left + half - 1 + (q & 1);
    if (half === 0) return;
    else if (row >= r && row < r + half && col >= c && col < c + half)
      cover(r, c, row, col, half);
    else
      board[a][b] = tile;
      cover(r, c, a, b, half);
  }
}
`;
  const { likelyBug, suspects } = await examined({ "a.js": source });
  assert.deepEqual([likelyBug.code, suspects], ["lacks-braces", [12]]);
});

test("a comma that stops scanf short of a crash is not taken for its input", async () => {
  const report = await inC(
    changed(
      WHOLE,
      ["r = 2, c = 5", "r = 0, c = 0"],
      [READS, 'scanf("%d", &n); scanf("%d %d", &r, c);'],
    ),
  );
  assert.deepEqual([report.convention, report.likelyBug.code], [null, "lacks-address"]);
  assert.match(report.printed.problems[0].message, /crashed/);
});
