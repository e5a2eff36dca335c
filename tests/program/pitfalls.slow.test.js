// A sign or a jump that is wrong, missing or out of place gets its line, and a sentence of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, examined } from "../support/examine.js";
import { judged, PYTHON } from "./small-programs.js";
import { inC, MAIN, WHOLE } from "./textbook.js";

const BRACED = /else \{ (board.*?;) (cover.*;) \}/g;
const THIRD = /else \{ (board\[tr \+ s\]\[tc \+ s - 1\].*?;) (cover.*;) \}/g;
const READS = 'scanf("%d %d %d", &n, &r, &c);';

// prettier-ignore
const SLIPS = [
  ["an else with no braces", "lacks-braces", [10], [THIRD, "else\n    $1\n    $2"]],
  ["the same on one line", "lacks-braces", [10], [THIRD, "else $1 $2"]],
  ["the same in every quadrant", "lacks-braces", [6, 8, 10, 12], [BRACED, "else $1 $2"]],
  ["a ; after a test", "stray-semicolon", [3], ["(size == 1)", "(size == 1);"]],
  ["a ; after else", "stray-semicolon", [10], [THIRD, "else; { $1 $2 }"]],
  ["a } that comes too soon", "wrong-structure", [10], [THIRD, "else { $1 }\n  $2"]],
  ["a } that comes too late", "wrong-structure", [11], [THIRD, "else { $1 $2"], ["tc + s, s); }\n}", "tc + s, s); } }\n}"]],
  ["a return before each call", "returns-too-soon", [5, 7, 9, 11], [/\) (cover\([^)]*dr, dc)/g, ") return $1"]],
  ["a side from before its k is read", "made-too-early", [17, 18], ["n = 8,", "k = 0,"], [READS, `int n = 1 << k;\n  ${READS.replace("&n", "&k")}`]],
  ["%d for a double", "wrong-value", [17], ["n = 8,", "n,"], [READS, `double k = 0; ${READS.replace("&n", "&k")} n = 1 << (int)k;`]],
  ["a declaration for a call", "declared-for-called", [18], ["cover(0, 0, r, c, n);", "void cover(int z, int o, int r, int c, int n);"], ["n = 8,", "z = 0, o = 0, n = 8,"]],
  ["a block with no else", "wrong-structure", [10], [THIRD, "{ $1 $2 }"]],
  ["a side from a first k", "made-too-early", [17, 18], ["n = 8,", "k = 2,"], [READS, `int n = 1 << k;\n  ${READS.replace("&n", "&k")}`]],
  ["a side from before a loop reads k", "made-too-early", [18], ["n = 8,", "k = 0, n = 1 << k,"], [READS, 'while (scanf("%d %d %d", &k, &r, &c) == 3) {'], ["board[i][j]);", "board[i][j]); }"]],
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

const SWITCHING = `int board[32][32], tile;
void cover(int top, int left, int row, int col, int size) {
  if (size == 1) return;
  int t = ++tile, s = size / 2, r = top + s - 1, c = left + s - 1;
  int up = row <= r, west = col <= c, holed = 2 * !up + !west;
  switch (holed) {
    case 0: board[r][c + 1] = board[r + 1][c] = t; break;
    case 1: board[r + 1][c] = board[r + 1][c + 1] = t; break;
    case 2: board[r][c + 1] = board[r + 1][c + 1] = t; break;
    default: board[r][c + 1] = board[r + 1][c] = t;
  }
  if (up && west) board[r + 1][c + 1] = t;
  if (!(up && west)) board[r][c] = t;
  for (int q = 0; q < 4; q++)
    cover(top + q / 2 * s, left + q % 2 * s, q == holed ? row : r + q / 2, q == holed ? col : c + q % 2, s);
}
${MAIN}`;

test("a break is added to one case, or to all", async () => {
  const one = await inC(changed(SWITCHING, [/ break;(?=\s*case 2)/g, ""]));
  const all = await inC(changed(SWITCHING, [" break;", ""]));
  assert.deepEqual([one.likelyBug.code, one.suspects], ["lacks-break", [8]]);
  assert.deepEqual([all.likelyBug.code, all.suspects], ["lacks-break", [7, 8, 9]]);
});

test("a ! is given the brackets that it lacks", async () => {
  const { repair } = await inC(changed(SWITCHING, ["!(up && west)", "!up && west"]));
  assert.equal(repair[0].to, "if (!(up && west)) board[r][c] = t;");
});

test("a call too many is called that", async () => {
  const { checks } = await inC(changed(WHOLE, [THIRD, "else $1 $2"]));
  assert.equal(checks[2].message, "Calls each quadrant: it makes more than four calls");
});

test("braces are not offered to a row's loop, only to make its output readable", async () => {
  const rows = [', puts(""))', ") {"];
  const cells = ['printf("%d ", board[i][j]);', 'printf("%d", board[i][j]); puts(""); }'];
  const { verdict, repair } = await inC(changed(WHOLE, rows, cells));
  assert.deepEqual([verdict, repair], ["pass", []]);
});

const PYTHONS_MAIN = `n, a, b = map(int, input().split())
board = [[0] * n for _ in range(n)]
cover(board, 0, 0, a, b, n)
for line in board:
    print(*line)
`;
const MAKES = "board = [[0] * n for _ in range(n)]";
// prettier-ignore
const PYTHONS_SLIPS = [
  ["& between two tests", "i and (b", "i & (b", 11],
  ["one row, added again and again", MAKES, "row, board = [0] * n, []\nfor _ in range(n): board.append(row)", 18],
  ["one row, multiplied", MAKES, "row = [0] * n\nboard = [row] * n", 18],
  ["a result that is None", "\ncover(board, 0", "\nboard = cover(board, 0", 18],
];
for (const [name, from, to, line] of PYTHONS_SLIPS) {
  test(`${name} gets its line`, async () => {
    const { verdict, suspects } = await judged("a.py", changed(PYTHON + PYTHONS_MAIN, [from, to]));
    assert.deepEqual([verdict, suspects], ["fail", [line]]);
  });
}
