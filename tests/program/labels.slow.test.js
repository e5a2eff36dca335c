// What a tile's label may be, and when labels that repeat are a fault.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../support/examine.js";
import { C, FIXED_MAIN, JAVASCRIPT, judged, MAIN, PYTHON, UNCOUNTED } from "./small-programs.js";

test("a tile numbered 0 that looks like a gap is right, since the recursion laid it", async () => {
  // The centre tile is laid after the first quadrant's.
  const centre = `for (int at = 0; at < 4; at++)
    if ((a - x) / h != at / 2 || (b - y) / h != at % 2) board[x + h - 1 + at / 2][y + h - 1 + at % 2] = tiles;`;
  const lateTile = changed(
    C,
    [", t = ++tiles", ""],
    ["else board[p][q] = t;", ""],
    ["p, q, h);", `p, q, h);\nif (i + j == 0) { ${centre} tiles++; }`],
  );
  for (const main of [MAIN, changed(FIXED_MAIN, ["8, a = 2, b = 5", "4, a = 0, b = 0"])]) {
    const { verdict, summary } = await judged("a.c", lateTile + main);
    assert.equal(verdict, "pass", summary);
  }
  // A main that wipes two tiles does not print what was laid.
  const wiping = changed(MAIN, [
    '"%d ", board[i][j]',
    '"%d ", board[i][j] / 2 == 1 ? 0 : board[i][j]',
  ]);
  assert.equal((await judged("a.c", C + wiping)).verdict, "fail");
});

test("a function that counts its tiles, and writes something else, fails", async () => {
  for (const label of ["q", "tiles++"]) {
    const { verdict, checks } = await judged("a.c", changed(C, ["= t;", `= ${label};`]));
    assert.deepEqual([verdict, checks[1].passed], ["fail", false], label);
  }
});

test("a count that one branch leaves out fails, and a count that goes round does not", async () => {
  const counted = "t;\nif (a < x + h) { t = tiles + 1; tiles++; }\nelse t = tiles + 1;";
  const { verdict, likelyBug } = await judged("a.c", changed(C, ["t = ++tiles;", counted]) + MAIN);
  assert.deepEqual([verdict, likelyBug.code], ["fail", "wrong-label"]);
  const round = await judged("a.c", changed(C, ["++tiles", "tiles++ % 9 + 1"]) + MAIN);
  assert.equal(round.verdict, "pass", round.summary);
});

test("a count that stands still fails whether or not main can be tried", async () => {
  const stuck = changed(PYTHON, ["tiles += 1\n    t, h = tiles,", "t, h = tiles + 1,"]);
  for (const [name, source] of [
    ["a.c", changed(C, ["++tiles", "tiles + 1"])],
    ["a.py", `import no_such_module\n${stuck}`],
  ]) {
    const { verdict, summary, suspects, checks } = await judged(name, source);
    assert.deepEqual([verdict, suspects.length > 0], ["fail", true], summary);
    assert.match(summary, /right places, but share labels.*main was not tried/);
    assert.deepEqual(
      checks.map(({ passed }) => passed),
      [true, true, true, true, false, null],
    );
  }
});

test("a count that is kept in a list may stand still too", async () => {
  const listed = changed(PYTHON, ["tiles = 0", "tiles = [0]"], ["= tiles,", "= tiles[0],"]);
  const { verdict, suspects } = await judged("a.py", changed(listed, ["tiles +=", "tiles[0] +"]));
  assert.deepEqual([verdict, suspects], ["fail", [6]]);
});

test("a label that never changes does not pass for being compared with cells", async () => {
  const fixed = changed(C, ["++tiles", "1"], ["else board", "else if (board[p][q] != t) board"]);
  assert.notEqual((await judged("a.c", fixed + FIXED_MAIN)).verdict, "pass");
});

test("colours by depth pass where main cannot be tried", async () => {
  const byDepth = changed(
    UNCOUNTED,
    ["int n)", "int n, int depth)"],
    ["= t;", "= depth;"],
    ["q, h);", "q, h, depth + 1);"],
  );
  const { verdict, remarks } = await judged("a.c", byDepth);
  assert.deepEqual([verdict, remarks[0].code], ["pass", "labels-reused"]);
  const oneMark = changed(byDepth, ["tiles;", "mark = 1;"], ["= depth;", "= mark;"]);
  assert.equal((await judged("a.c", oneMark)).verdict, "pass");
});

test("tiles that are labelled by their size are left to the teacher", async () => {
  const bySize = changed(UNCOUNTED, ["= t;", "= n;"]);
  for (const main of [MAIN, FIXED_MAIN]) {
    const { verdict, reasonCode, recursion } = await judged("a.c", bySize + main);
    assert.deepEqual(
      [verdict, reasonCode, recursion.verdict],
      ["unjudged", "labels-shared", "pass"],
    );
  }
});

test("a count that is kept in a spare cell of the board is no tile", async () => {
  const source = changed(C, ["[16][16]", "[17][16]"], ["++tiles", "++board[16][0]"]);
  assert.notEqual((await judged("a.c", source)).verdict, "fail");
  assert.equal((await judged("a.c", source + MAIN)).verdict, "pass");
});

test("a count that no call hands on does not pass", async () => {
  const byValue = changed(
    PYTHON,
    ["    global tiles\n", ""],
    ["b, n)", "b, n, tiles)"],
    ["    tiles += 1\n    t, h = tiles, n // 2", "    t, h = tiles, n // 2\n    tiles += 1"],
    ["q, h)", "q, h, t)"],
  );
  const main = `for n in (8, 16):
    board = [[0] * n for _ in range(n)]
    cover(board, 0, 0, 1, 2, n, 1)
    print(*board, sep="\\n", end="\\n\\n")
`;
  const { verdict, summary } = await judged("a.py", byValue + main);
  assert.equal(verdict, "unjudged", summary);
  assert.match(summary, /Tiles that touch share a label/);
});

test("a function that crashes after it has laid its tiles is not said to share labels", async () => {
  const { summary, likelyBug } = await judged("a.py", `${PYTHON}    return board[x + n][y]\n`);
  assert.match(summary, /^Its recursion is wrong for/);
  assert.equal(likelyBug.code, "wrong-value");
});

test("a counter behind a pointer that never counts fails", async () => {
  const lay = `void lay(int x, int y, int holed, int *id) {
  for (int at = 0; at < 4; at++) if (at != holed) board[x + at / 2][y + at % 2] = *id;
  *id++;
}`;
  const source = changed(
    C + FIXED_MAIN,
    ["tiles;\nvoid", `tiles = 1;\n${lay}\nvoid`],
    [", t = ++tiles;", "; lay(x + h - 1, y + h - 1, (a - x) / h * 2 + (b - y) / h, &tiles);"],
    ["else board[p][q] = t;", ""],
    ["board[a][b] = -1;", /for \(int i = 0; i < n[^]*;/.exec(MAIN)[0]],
  );
  const { verdict, suspects } = await judged("a.c", source);
  assert.deepEqual([verdict, suspects], ["fail", [5]]);
});

test("a counter in a default argument is shared by the first call too", async () => {
  const source = changed(
    PYTHON,
    [/^ *(global )?tiles( = 0)?\n/gm, ""],
    ["b, n):", "b, n, count=[0]):"],
    [/tiles\b/g, "count[0]"],
  );
  const { verdict, remarks } = await judged("a.py", source);
  assert.deepEqual([verdict, remarks], ["pass", []]);
});

test('JavaScript\'s index "01" is no cell', async () => {
  const source = changed(JAVASCRIPT, [/board\[(\w+)\]\[(\w+)\] =/g, 'board[$1]["0" + $2] =']);
  assert.notEqual((await judged("a.js", source)).verdict, "pass");
});
