// What is said of a wrong program: its checklist, its first wrong step and its repair.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, examined } from "../support/examine.js";
import { FIXED, inC, MAIN, shares, WHOLE } from "./textbook.js";

// prettier-ignore
const SLIPS = [
  ["wrong-hole", 10, [1, 1, 1, 0.75], ["tr + s, tc + s - 1, s)", "tr + s, tc, s)"]],
  ["missing-call", 10, [1, 1, 0.75, 1], ["cover(tr + s, tc, tr + s, tc + s - 1, s);", ""]],
  ["wrong-centre", 12, [1, 0.75, 1, 1], ["board[tr + s][tc + s] = t;", ""]],
  ["wrong-origin", 9, [1, 1, 0.75, 1], ["cover(tr + s, tc, dr, dc, s)", "cover(tr + s, tr, dr, dc, s)"]],
  ["wrong-comparison", 11, [1, 0.75, 1, 0.75], ["dr >= tr + s && dc >= tc + s", "dr > tr + s && dc >= tc + s"]],
  ["counter-read-late", 12, [1, 0.75, 1, 1], ["[tc + s] = t; cover(tr + s", "[tc + s] = tile; cover(tr + s"]],
];
for (const [code, line, expected, pair] of SLIPS) {
  test(`${code} costs only its own check, and has its line`, async () => {
    const report = await inC(changed(FIXED, pair));
    assert.deepEqual(
      [report.verdict, report.part, report.likelyBug?.code, report.changes],
      ["fail", "recursion", code, 1],
    );
    assert.deepEqual([report.suspects, shares(report).slice(0, 4)], [[line], expected]);
    assert.ok(report.firstWrong.line > 0);
  });
}

test("a repair is the line as it should be", async () => {
  const { repair } = await inC(changed(FIXED, SLIPS[0][3]));
  assert.deepEqual(repair, [
    {
      line: 10,
      from: changed(FIXED, SLIPS[0][3]).split("\n")[9].trim(),
      to: FIXED.split("\n")[9].trim(),
    },
  ]);
});

test("a function with no base case fails, and gets one", async () => {
  const { verdict, likelyBug, repair } = await inC(changed(WHOLE, ["if (size == 1) return;", ""]));
  assert.deepEqual([verdict, likelyBug.code], ["fail", "wrong-base-case"]);
  assert.match(repair[0].to, /if \(size == 1\) return;/);
});

test("two and three slips are repaired together", async () => {
  const pairs = [
    SLIPS[0][3],
    SLIPS[4][3],
    ["board[tr + s - 1][tc + s] =", "board[tr + s - 1][tc] ="],
  ];
  assert.deepEqual((await inC(changed(FIXED, ...pairs.slice(0, 2)))).suspects, [10, 11]);
  assert.deepEqual((await inC(changed(FIXED, ...pairs))).suspects, [8, 10, 11]);
});

/** One branch for each quadrant that may hold the hole, which lays the tile and makes all four calls. */
const BRANCHING = WHOLE.replace(/ {2}if \(dr <[^]*?\n}/, (body) => {
  const tests = body.match(/(?<=if )\(.*?\)/g);
  const [own, others] = [/cover\([^;]*dr[^;]*;/g, /(?<={ ).*(?= })/g].map((each) =>
    body.match(each),
  );
  const branches = tests.map((test, i) => `  if ${test} { ${others.with(i, own[i]).join(" ")} }\n`);
  return `${branches.join("")}}`;
});

test("a call that takes no branch is not blamed on the base case", async () => {
  const { checks, likelyBug } = await inC(
    changed(BRANCHING, ["dr < tr + s && dc >=", "dr < tr + s && dc >"]),
  );
  assert.deepEqual(shares({ checks }).slice(0, 4), [1, 0.75, 0.75, 1]);
  assert.equal(likelyBug.code, "wrong-comparison");
});

test("a base case that stops too early costs the calls nothing", async () => {
  const source = changed(BRANCHING, [/cover\(t[^;]*;/g, "if (s != 2) $&"]);
  const { checks } = await inC(source);
  assert.deepEqual(shares({ checks }).slice(0, 3), [0, 1, 1]);
});

test("the smallest failure is 2 × 2, even where only the recursion shows that", async () => {
  // Where no branch is taken, 2 × 2 prints only zeros, which could be a tile numbered 0.
  const source = changed(BRANCHING, ["dr < tr + s && dc >=", "dr < tr + s && dc >"]);
  const { smallest, firstWrong, part } = await inC(source);
  assert.deepEqual([part, smallest.size, smallest.hole], ["recursion", 2, { row: 0, col: 1 }]);
  assert.match(firstWrong.message, /^The first call of cover returns with 3 cells uncovered/);
});

test("a right recursion is not said to make a failing program right on every hole", async () => {
  const { checks } = await inC(changed(WHOLE, ["[32][32]", "[6][6]"]));
  assert.deepEqual(
    checks.slice(4).map(({ message }) => message),
    ["Its recursion is right on every hole", "The rest reads, sets up and prints as asked: no"],
  );
});

test("a term that should not be there is taken out, and not made 0", async () => {
  const { repair } = await inC(
    changed(FIXED, ["board[tr + s][tc + s] =", "board[tr + s - 1][tc + s] ="]),
  );
  assert.match(repair[0].to, /board\[tr \+ s\]\[tc \+ s\] =/);
});

test("a counter that is never copied gets a copy", async () => {
  const { likelyBug, repair } = await inC(
    changed(FIXED, ["int t = ++tile, s", "tile++; int s"], ["= t;", "= tile;"]),
  );
  assert.deepEqual(
    [likelyBug.code, repair[0].to],
    ["counter-read-late", "tile++; int t = tile; int s = size / 2;"],
  );
});

test("a centre tile that only the base case counts gets its own number", async () => {
  const smallest = `if (size == 2) {
    for (int at = 0; at < 4; at++) if (tr + at / 2 != dr || tc + at % 2 != dc) board[tr + at / 2][tc + at % 2] = tile;
    tile++; return; }`;
  const source = changed(
    FIXED,
    ["if (size == 1) return;", smallest],
    ["t = ++tile, ", ""],
    ["= t;", "= tile;"],
    ["], tile;", "], tile = 1;"],
  );
  const { likelyBug, repair } = await inC(source);
  assert.equal(likelyBug.code, "counter-read-late");
  assert.match(repair[0].to, /^int t = tile; tile\+\+; if /);
});

test("a repair that takes the tiles' own numbers away is not offered", async () => {
  const source = changed(
    WHOLE,
    ["int t = ++tile, s", "tile = tile + 1;\n  int t = tile, s"],
    ["[tr + s][tc + s - 1] = t;", "[tr + s][tc + s - 1] = tile;"],
  );
  assert.deepEqual((await inC(source)).suspects, [11]);
});

test("with no repair, no line is blamed", async () => {
  const report = await inC(changed(FIXED, [/cover\(tr \+ s, tc[^;]*;/g, ";"]));
  assert.deepEqual([report.verdict, report.suspects, report.repair], ["fail", [], []]);
  assert.match(report.firstWrong.message, /returns with .* cells uncovered/);
});

test("a base case that lacks its return costs the centre tile nothing", async () => {
  const smallest = `if (size == 2) {
    tile++;
    for (int at = 0; at < 4; at++) if (tr + at / 2 != dr || tc + at % 2 != dc) board[tr + at / 2][tc + at % 2] = tile; }`;
  const report = await inC(changed(FIXED, ["if (size == 1) return;", smallest]));
  assert.deepEqual(shares(report).slice(0, 2), [0, 1]);
});

test("a board that was never tiled is not called right on 2 × 2 for having a hole", async () => {
  const marked = changed(WHOLE, ["  cover(0, 0", "  board[r][c] = -1; cover(0, 0"]);
  const { sizes, pattern } = await inC(changed(marked, ["size == 1", "size == 2"]));
  assert.deepEqual([sizes[0].map, pattern], [["XX", "XX"], undefined]);
  const signed = ['printf("%d ", board', 'printf(board[i][j] < 0 ? "# " : "%d ", board'];
  assert.equal((await inC(changed(marked, ["++tile", "tile++"], signed))).verdict, "pass");
});

test("a wrong step has the label that the program writes, where main passes the counter", async () => {
  const source = changed(
    WHOLE,
    ["int size)", "int size, int *id)"],
    [", s);", ", s, id);"],
    ["++tile", "++*id"],
    ["cover(0, 0, r, c, n)", "int id = 40; cover(0, 0, r, c, n, &id)"],
    ["board[tr + s][tc + s] =", "board[tr][tc] ="],
  );
  assert.match((await inC(source)).firstWrong.message, /writes 41 on/);
});

test("a cell that lands in the hole's quadrant costs only its own", async () => {
  const { checks } = await inC(changed(FIXED, ["[tr + s][tc + s - 1] =", "[tr + s][tc + s] ="]));
  assert.deepEqual(
    [checks[1].share, checks[1].message],
    [0.75, "Lays the centre tile: wrong at the bottom-left"],
  );
});

test("a function that never passes a new hole is not said to give each quadrant one", async () => {
  const report = await inC(changed(FIXED, [/= t; cover[^;]*;/g, "= t;"]));
  assert.deepEqual(shares(report).slice(0, 4), [1, 1, 0, null]);
});

test("a label for each cell is named as the fault", async () => {
  const { firstWrong } = await inC(changed(FIXED, ["t = ++tile, ", ""], ["= t;", "= ++tile;"]));
  assert.match(firstWrong.message, /^Line 8 writes 1 on \(0, 1\), but only 1 cell ever gets/);
});

test("a repair does not leave two terms that cancel", async () => {
  const { repair } = await inC(
    changed(FIXED, ["cover(tr, tc + s, dr, dc, s)", "cover(tr, tc + s, dr, dc + s - 1, s)"]),
  );
  assert.match(repair[0].to, /cover\(tr, tc \+ s, dr, dc, s\)/);
});

test("a function that only splits its square is checked, since main prints just what it lays", async () => {
  const source = `int board[32][32], tile;
void cover(int r, int c, int size) {
  if (size == 2) {
    tile++;
    for (int at = 0; at < 4; at++) if (!board[r + at / 2][c + at % 2]) board[r + at / 2][c + at % 2] = tile;
    return;
  }
  for (int q = 0; q < 4; q++) cover(r + q / 2 * size / 2, c + q % 2 * size / 2, size / 2);
}
${changed(MAIN, ["cover(0, 0, r, c, n)", "board[r][c] = -1; cover(0, 0, n)"])}`;
  // With no hole passed, the holes that it lacks are the centre tile's fault.
  assert.deepEqual(shares(await inC(source, { maxSize: 8 })), [1, 0, 1, null, 0, 1]);
});

test("a board that is passed by value is the recursion's fault", async () => {
  const source = changed(
    FIXED,
    ["int board[32][32], tile;", "#include <vector>\nusing namespace std;\nint tile;"],
    [/cover\((?=t|0)/g, "cover(board, "],
    ["void cover(", "void cover(vector<vector<int>> board, "],
    ["  int n = 8", "  vector<vector<int>> board(8, vector<int>(8));\n  int n = 8"],
  );
  const { recursion, likelyBug, smallest } = await examined({ "a.cpp": source }, { maxSize: 8 });
  assert.deepEqual(
    [recursion.verdict, likelyBug.code, smallest.input],
    ["fail", "passed-by-value", "cover(board, 0, 0, 0, 0, 2)"],
  );
});

test("mixed labels are not blamed on calls that come after them", async () => {
  const source = changed(
    FIXED,
    [/else \{ board[^;]*;/g, "else {"],
    [
      "size / 2;",
      `size / 2;
  for (int q = 0; q < 4; q++)
    if (q != (dr - tr) / s * 2 + (dc - tc) / s) board[tr + s - 1 + q / 2][tc + s - 1 + q % 2] = t + q;`,
    ],
  );
  assert.equal((await inC(source)).likelyBug.code, "wrong-label");
});

test("a wrong base case is blamed on no line beside it", async () => {
  const counted = ["  if (size == 1)", "  static int tile = 0;\n  if (size == 0)"];
  assert.deepEqual((await inC(changed(FIXED, [", tile;", ";"], counted))).suspects, [4]);
});

test("a wrong base case is blamed on no quadrant, though its map fits one", async () => {
  // On 2 × 2, what is left of the first tile looks like a hole at the bottom right.
  const roomy = [/board\[([^\]]*\b[ti][^\]]*)\]\[([^\]]*)\]/g, "board[$1 + 1][$2 + 1]"];
  const source = changed(WHOLE, ["size == 1", "size == 0"], roomy);
  const { sizes, pattern } = await inC(source, { template: "{size} {row} {col}", firstIndex: 0 });
  assert.deepEqual([sizes[0].map, pattern], [["XX", "X."], undefined]);
});
