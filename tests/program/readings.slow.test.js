// How a function's arguments and marks are read, and when a reading is not believed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../support/examine.js";
import { C, FIXED_MAIN, JAVA, JAVASCRIPT, judged, PYTHON } from "./small-programs.js";

test("a function may keep the empty cell's mark in a variable of its own", async () => {
  const looks = ["else board", "else if (board[p][q] == empty) board"];
  const sources = {
    "a.c": changed(C, looks, ["int h =", "int empty = 0, h ="]),
    "Main.java": changed(JAVA, looks, ["int h =", "int empty = 0, h ="]),
    "a.js": changed(JAVASCRIPT, looks, ["let h =", "let empty = 0, h ="]),
    "a.py": changed(
      PYTHON,
      ["else:", "elif board[p][q] == empty:"],
      ["    t, h", "    empty = 0\n    t, h"],
    ),
  };
  for (const [name, source] of Object.entries(sources))
    assert.equal((await judged(name, source)).recursion?.verdict, "pass", name);
});

test("a function gets its program's mark for the hole, whatever number that is", async () => {
  const looks = changed(PYTHON, [
    "    tiles += 1",
    "    if n == 2 and tiles == 0 and max(board[a][b], board[x][y]) >= 0:\n        return\n    tiles += 1",
  ]);
  const start = `def start(n, hole):
    board = numpy.full((n, n), -1)
    board[hole] = -2
    cover(board, 0, 0, hole[0], hole[1], n)
`;
  const { verdict, summary } = await judged("a.py", `import numpy\n${looks}${start}`);
  assert.equal(verdict, "pass", summary);
});

test("a function is held to the marks of its program, where the hole's is 0", async () => {
  const main = `int main(void) {
  int n, a, b;
  while (scanf("%d:%d:%d", &n, &a, &b) == 3) {
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) board[i][j] = -1;
    board[a][b] = 0;
    cover(0, 0, a, b, n);
  }
}`;
  const looking = (test) =>
    changed(C, ["if ((a - x) / h == i", `if (board[a][b] ${test} && (a - x) / h == i`]) + main;
  assert.equal((await judged("a.c", looking("!= -1"))).recursion.verdict, "pass");
  assert.equal((await judged("a.c", looking("> 0"))).recursion.verdict, "fail");
});

test("a square may be given by its centre and half its side, though a corner fits on 4 × 4", async () => {
  const source = `#include <stdio.h>
void cover(int p, int q, int a, int b, int h) {
  if (h == 0) return;
  int i = a > p, j = b > q;
  printf("%d %d %d\\n", p + 1 - i, q + 1 - j, 2 * i + j + 1);
  for (int u = 0; u < 2; u++)
    for (int v = 0; v < 2; v++) {
      int keeps = u == i && v == j;
      cover(p + (2 * u - 1) * (h / 2), q + (2 * v - 1) * (h / 2), keeps ? a : p + u, keeps ? b : q + v, h / 2);
    }
}
`;
  assert.equal((await judged("a.c", source)).verdict, "pass");
});

test("half the side is not taken for k, which it equals on 4 × 4", async () => {
  const source = `int board[20][20], tiles;
void cover(int p, int q, int r, int a, int b) {
  if (r == 0) return;
  int t = ++tiles;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++) {
      int keeps = (a > p) == i && (b > q) == j;
      if (!keeps) board[p + i][q + j] = t;
      cover(p + (2 * i - 1) * (r / 2), q + (2 * j - 1) * (r / 2), r / 2, keeps ? a : p + i, keeps ? b : q + j);
    }
}
`;
  assert.equal((await judged("a.c", source)).verdict, "pass");
});

test("nor beside a counter, which pushes that reading off the list", async () => {
  const source = `void pave(int m[][16], int cx, int cy, int rad, int hx, int hy, int &label) {
  if (rad == 0) return;
  int mine = ++label;
  for (int a = -1; a <= 1; a += 2)
    for (int b = -1; b <= 1; b += 2) {
      int x = hx, y = hy;
      if ((hx < cx) != (a < 0) || (hy < cy) != (b < 0)) m[x = cx - (a < 0)][y = cy - (b < 0)] = mine;
      pave(m, cx + a * rad / 2, cy + b * rad / 2, rad / 2, x, y, label);
    }
}
`;
  assert.equal((await judged("a.cpp", source)).verdict, "pass");
  // Its calls for single cells name the wrong ones, which does no harm.
  const { checks } = await judged("a.cpp", changed(source, ["= mine", "= label"]));
  assert.deepEqual(
    checks.slice(1, 4).map(({ passed }) => passed),
    [false, true, true],
  );
});

test("a function may count its depth, and work out its side from that", async () => {
  const source = changed(
    C,
    ["int n) {", "int depth) {\n  int n = side >> depth;"],
    ["int board", "int side = 8, board"],
    ["p, q, h)", "p, q, depth + 1)"],
  );
  const main = changed(FIXED_MAIN, ["a, b, n)", "a, b, 0)"]);
  assert.equal((await judged("a.c", source + main)).verdict, "pass");
});

test("a function is not failed under a reading that cannot give the board that main prints", async () => {
  const byTiles = changed(
    C,
    ["int n) {", "int need) {\n  int n = 1;\n  while (n * n < 3 * need + 1) n *= 2;"],
    ["p, q, h)", "p, q, (need - 1) / 4)"],
  );
  const main = changed(FIXED_MAIN, ["a, b, n)", "a, b, (n * n - 1) / 3)"]);
  assert.equal((await judged("a.c", byTiles + main)).verdict, "unjudged");
});

test("a slip that only moves the hole fails, though main prints a valid board", async () => {
  const moved = changed(C, ["{ p = a; q = b; }", "{ p = n == 8 ? a ^ 1 : a; q = b; }"]);
  const main = changed(FIXED_MAIN, ["a = 2", "a = 3"], ["board[a][b] = -1;", ""]);
  assert.equal((await judged("a.c", moved + main)).verdict, "fail");
});

test("a function is not right for starting from a corner that its program never gives it", async () => {
  const shifted = changed(C, ["q = y + h - 1", "q = y + h"], ["(b - y) / h", "(b - y - 1) / h"]);
  assert.notEqual(
    (await judged("a.c", shifted + changed(FIXED_MAIN, ["(0, 0,", "(1, 1,"], ["printf", "(void)"])))
      .verdict,
    "pass",
  );
});
