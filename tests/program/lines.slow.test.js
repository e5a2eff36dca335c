// Slips that public programs have, each in a small program of our own, and the lines that are named for them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../support/examine.js";
import {
  C,
  FIXED_MAIN,
  JAVA,
  judged,
  MAIN,
  PYTHON,
  SEARCHING,
  THREADING,
  UNCOUNTED,
} from "./small-programs.js";

const FROM_ONE = changed(MAIN, ["  board[a][b]", "  a--;\n  b--;\n  board[a][b]"]);
const UNPACKING = changed(
  PYTHON,
  ["            p, q = x + h", "            r, c = 0, 0\n            p, q = x + h"],
  ["board[p][q]", "r, c = p, q\n                board[r][c]"],
);
const SET_IN_ELSE = changed(PYTHON, [
  "    tiles += 1\n    t, h",
  "    else:\n        tiles += 1\n        t, h",
]);
const RANGING = `#include <vector>
struct Part { int x, y, a, b; };
int board[16][16], tiles;
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles, p = x + h, q = y + h;
  std::vector<Part> parts = {{x, y, p - 1, q - 1}, {x, q, p - 1, q}, {p, y, p, q - 1}, {p, q, p, q}};
  for (auto &part : parts)
    if (a >= part.x && a < part.x + h && b >= part.y && b < part.y + h) { part.a = a; part.b = b; }
    else board[part.a][part.b] = t;
  for (const auto &part : parts) cover(part.x, part.y, part.a, part.b, h);
}
`;
const NUMBERING = changed(C, [
  "(a - x) / h == i && (b - y) / h == j",
  "(a < x + h ? 0 : 2) + (b < y + h ? 0 : 1) == 2 * i + j",
]);
const COUNTING_LATER = changed(C, [", t = ++tiles;", ", t;\n  t = ++tiles;"]);
const BY_QUADRANT = `int board[16][16], tiles;
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles, p = x + h, q = y + h;
  if (a < p && b < q) cover(x, y, a, b, h);
  else board[p - 1][q - 1] = t, cover(x, y, p - 1, q - 1, h);
  if (a < p && b >= q) cover(x, q, a, b, h);
  else board[p - 1][q] = t, cover(x, q, p - 1, q, h);
  if (a >= p && b < q) cover(p, y, a, b, h);
  else board[p][q - 1] = t, cover(p, y, p, q - 1, h);
  if (a >= p && b >= q) cover(p, q, a, b, h);
  else board[p][q] = t, cover(p, q, p, q, h);
}
`;
const BY_BOUNDS = `#include <stdio.h>
int board[16][16], tiles;
void cover(int r1, int r2, int c1, int c2, int a, int b) {
  if (r1 == r2) return;
  int t = ++tiles, p = (r1 + r2) / 2;
  int q = (c1 + c2) / 2;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++) {
      int isHoled = (a > p) == i && (b > q) == j;
      if (!isHoled) board[p + i][q + j] = t;
      cover(i ? p + 1 : r1, i ? r2 : p, j ? q + 1 : c1, j ? c2 : q, isHoled ? a : p + i, isHoled ? b : q + j);
    }
}
`;
const LISTING = `#include <stdio.h>
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, p = x + h;
  int q = y + h, holed = 2 * (a >= p) + (b >= q);
  if (holed == 0) printf("%d %d %d\\n", p, q, 1);
  if (holed == 1) printf("%d %d %d\\n", p, q - 1, 2);
  if (holed == 2) printf("%d %d %d\\n", p - 1, q, 3);
  if (holed == 3) printf("%d %d %d\\n", p - 1, q - 1, 4);
  cover(x, y, holed == 0 ? a : p - 1, holed == 0 ? b : q - 1, h);
  cover(x, q, holed == 1 ? a : p - 1, holed == 1 ? b : q, h);
  cover(p, y, holed == 2 ? a : p, holed == 2 ? b : q - 1, h);
  cover(p, q, holed == 3 ? a : p, holed == 3 ? b : q, h);
}
`;
const IN_STRINGS = LISTING.replace(/%d(\\n.*), (\d)\)/g, "$2$1)");
const APPENDING = `def cover(x, y, a, b, n):
    if n == 1: return
    h = n // 2
    p, q = x + h - 1, y + h - 1
    i, j = int(a > p), int(b > q)
    tiles.append((p + 1 - i, q + 1 - j, 2 * i + j + 1))
    for u in (0, 1):
        for v in (0, 1):
            r, c = (a, b) if (u, v) == (i, j) else (p + u, q + v)
            cover(x + u * h, y + v * h, r, c, h)
tiles = []
cover(1, 1, 2, 3, 8)
`;
const IN_F_STRINGS = changed(APPENDING, [
  "(p + 1 - i, q + 1 - j, 2 * i + j + 1)",
  'f"{p + 1 - i} {q + 1 - j} {2 * i + j + 1}"',
]);
const IN_BUILDER = changed(
  LISTING,
  [
    "#include <stdio.h>\n",
    "public class Main { static StringBuilder out = new StringBuilder();\nstatic ",
  ],
  [
    /printf\(.*", (.*), (.*), (\d)\)/g,
    "out.append($1).append(' ').append($2).append(' ').append($3).append('\\n')",
  ],
  ["2 * (a >= p) + (b >= q)", "(a >= p ? 2 : 0) + (b >= q ? 1 : 0)"],
  [/$/g, "}"],
);
/** More changes than one build of a Java method can hold. */
const LONG_JAVA = changed(JAVA, [
  "      if ((a - x)",
  `${"      p += x * 2 + h - 1 - (x * 2 + h - 1); q += y * 2 + h - 1 - (y * 2 + h - 1);\n".repeat(5)}      if ((a - x)`,
]);
const MARKING_CORNERS = changed(UNCOUNTED, [
  "else board[p][q] = t;",
  "else if ((a - x) / h == i || (b - y) / h == j) board[p][q] = 0;\nelse if (i) board[p][q] = 7;\nelse board[p][q] = 8;",
]);
const BY_K = changed(MAIN, [
  /int n = 8[^]*&b\);/g,
  'int k, n = 1, a, b; scanf("%d %d %d", &k, &a, &b);\n  if (k == 0) return 0;\n  for (int i = 0; i < k; i++) n *= 2;',
]);
const IN_VECTOR = `${changed(C, [/#include.*\n.*/g, "#include <bits/stdc++.h>\ntypedef std::vector<std::vector<int>> Grid;\nint tiles;"], ["cover(int", "cover(Grid &board, int"], ["cover(x", "cover(board, x"])}
void start(Grid &grid, int a, int b) { cover(grid, 0, 0, a, b, grid.size()); }
int main() {
  int n, a, b;
  std::cin >> n >> a >> b;
  Grid grid;
  grid.resize(n);
  for (int i = 0; i < n; i++) grid.at(i).assign(n, 0);
  start(grid, a, b);
  for (auto &row : grid) { for (int cell : row) std::cout << cell << " "; std::cout << "\\n"; }
}`;
const PYTHON_MAIN = `if __name__ == "__main__":
    n = int(input())
    a, b = map(int, input().split())
    grid = [[0] * n for _ in range(n)]
    cover(grid, 0, 0, a, b, n)
    for row in grid:
        text = " ".join(map(str, row))
        print(text)
`;
const JAVA_MAIN = `public static void main(String[] args) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  int n = in.nextInt();
  cover(0, 0, in.nextInt(), in.nextInt(), n);
  for (int i = 0; i < n; i++) System.out.println(java.util.Arrays.toString(java.util.Arrays.copyOf(board[i], n)));
}}`;

/** Each has a right source, a slip in it, the slip's line, and the file's name unless it is C. */
// prettier-ignore
const SLIPS = {
  "a counter that starts at the empty cell's mark": [SEARCHING, ["tiles = 1", "tiles = 0"], 1],
  "a cell that lacks its board's corner on both axes": [changed(C, ["board[p][q]", "board[h - 1 + i + x][h - 1 + j + y]"]), [" + x][h - 1 + j + y]", "][h - 1 + j]"], 10],
  "a test that lacks its board's corner on both axes": [changed(C, ["(a - x) / h == i && (b - y) / h == j", "(a >= x + h) == i && (b >= y + h) == j"]), ["x + h) == i && (b >= y + h", "h) == i && (b >= h"], 9],
  "a step from 1 to 0 that takes the other number": [C + changed(FROM_ONE, ["board[a][b] = -1;", ""], ["b--", "b = b - 1"]), ["b = b - 1", "b = a - 1"], 18],
  "a column that is read, and never passed": [C + changed(MAIN, ["board[a][b] = -1;", ""]), ["0, a, b", "0, a, a"], 18],
  "k in place of half the side": [changed(C, ["n == 1", "n == 0"], ["n / 2", "1 << (n - 1)"], ["q, h)", "q, n - 1)"]) + changed(MAIN, ["a, b, n);", "a, b, __builtin_ctz(n));"]), ["1 << (n - 1)", "n"], 5],
  "k in place of the side": [C + changed(FIXED_MAIN, ["a, b, n);", "a, b, 8);"]), ["b, 8)", "b, 3)"], 18],
  "a step from 1 to 0 for only one of the hole's numbers": [C + FROM_ONE, ["  b--;", ""], 18],
  "a hole that is marked at its mirror image, and counted from 1": [changed(C, ["else board", "else if (!board[p][q]) board"]) + FROM_ONE, ["board[a][b]", "board[b][a]"], 19],
  "a middle column that is worked out from the rows' bounds": [BY_BOUNDS + changed(MAIN, ["0, 0, a, b, n", "0, n - 1, 0, n - 1, a, b"]), ["(c1 + c2)", "(r1 + r2)"], 6],
  "a pair that is assigned to the wrong two variables": [UNPACKING, ["p, q = a, b", "r, c = a, b"], 13, "a.py"],
  "a wrong variable, where the right one is set in an else": [SET_IN_ELSE, ["q, h)", "q, i)"], 16, "a.py"],
  "a loop's variable that is only a copy": [RANGING, ["(auto &part", "(auto part"], 8, "a.cpp"],
  "two numbers that are swapped": [NUMBERING + MAIN, ["2) + (b < y + h ? 0 : 1", "1) + (b < y + h ? 0 : 2"], 9],
  "a label that is assigned after its declaration": [COUNTING_LATER + FIXED_MAIN, ["++tiles", "tiles + 1"], 6],
  "a count that is written as t = t + 1": [THREADING, ["t = t + 1", "t = t + 0"], 5, "a.py"],
  "an = too many on both axes": [BY_QUADRANT, ["a < p && b < q", "a <= p && b <= q"], 5],
  "a shape that has another's code": [LISTING, ["q - 1, 2)", "q - 1, 3)"], 7],
  "the other of two shapes with one code": [LISTING, ["q, 3)", "q, 2)"], 8],
  "a shape's code inside a string": [IN_STRINGS, ["%d 2", "%d 3"], 7],
  "the other of two such codes": [IN_STRINGS, ["%d 3", "%d 2"], 8],
  "a slip above a list of strings": [IN_F_STRINGS, ["y + h - 1", "y + h"], 4, "a.py"],
  "a whole number that is appended to a StringBuilder": [IN_BUILDER, ["append(q - 1).append(' ').append(2)", "append(q).append(' ').append(2)"], 7, "Main.java"],
  "a slip above the list that it spoils": [APPENDING, ["y + h - 1", "y + h"], 4, "a.py"],
  "k for half the side, in a list": [changed(LISTING, ["n == 1", "n == 0"], ["n / 2", "1 << (n - 1)"], [", h);", ", n - 1);"]) + "void start(int k, int a, int b) { cover(1, 1, a, b, k); }", ["(n - 1),", "n,"], 4],
  "a list's column that starts from the row": [LISTING, ["q = y + h", "q = x + h"], 5],
  "a corner's number that is only compared": [MARKING_CORNERS, ["] = 7", "] == 7"], 11],
  "a slip at the end of a long Java method": [LONG_JAVA, ["h == j", "h + 1 == j"], 15, "Main.java"],
  "a loop with a ; for its body": [C + BY_K, ["i++) n", "i++); n"], 17],
  "an = for a ==": [C + BY_K, ["k == 0", "k = 0"], 16],
  "an & in printf": [C + MAIN, [", board[i][j]", ", &board[i][j]"], 20],
  "a comma after cin": [changed(C + MAIN, ["stdio.h", "iostream"], [/scanf.*/g, "std::cin >> n >> a >> b;"]), ["a >> b", "a, b"], 16, "a.cpp"],
  "a copy of the board that is passed on": [IN_VECTOR, ["start(Grid &grid", "start(Grid grid"], 16, "a.cpp"],
  "rows that are only reserved": [IN_VECTOR, ["grid.resize(n);", "grid.reserve(n);"], 21, "a.cpp"],
  "a main that is never called": [PYTHON + PYTHON_MAIN, ["__main__", "main"], 16, "a.py"],
  "a print that has left its loop": [PYTHON + PYTHON_MAIN, ["        print(", "    print("], 23, "a.py"],
  "a hole that is still text, on a line of its own": [PYTHON + PYTHON_MAIN, ["map(int, input().split())", "input().split()"], 18, "a.py"],
  "an array too small for the larger boards": [C + MAIN, ["[16][16]", "[6][6]"], 2],
  "a constant too small for the larger boards": [changed(C, ["int board[16][16]", "#define N 16\nint board[N][N]"]) + MAIN, ["N 16", "N 5"], 2],
  "a Java array too small for the larger boards": [JAVA.replace(/}\n$/, JAVA_MAIN), ["[16][16]", "[6][6]"], 2, "Main.java"],
};
for (const [slip, [source, pair, line, name = "a.c"]] of Object.entries(SLIPS)) {
  test(`${slip} has its line`, async () => {
    assert.equal((await judged(name, source)).verdict, "pass");
    const { verdict, suspects, summary } = await judged(name, changed(source, pair));
    assert.ok(verdict === "fail" && suspects.includes(line), `${summary} ${suspects}`);
  });
}

test("a program that takes only holes from 1 to n is held to that counting", async () => {
  const right =
    C +
    changed(FROM_ONE, [
      "  a--;\n  b--;",
      '  if (a < 1 || a > n || b < 1 || b > n) return puts("No"), 0;\n  a--, b--;',
    ]);
  assert.equal((await judged("a.c", right)).verdict, "pass");
  const { verdict, convention, pattern } = await judged("a.c", changed(right, ["a--, b--;", ""]));
  assert.deepEqual([verdict, convention.firstIndex, pattern], ["fail", 1, undefined]);
});

test("a slip that was copied to a second quadrant has both its lines", async () => {
  const source = changed(BY_QUADRANT, ["a >= p && b", "a >= p && a"]);
  assert.deepEqual((await judged("a.c", source)).suspects, [9, 11]);
});

test("a point that a slip leaves unused is there for the repair", async () => {
  const source = `#include <utility>
int board[16][16], tiles;
void cover(int x, int y, std::pair<int, int> hole, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles, q = 2 * (hole.first >= x + h) + (hole.second >= y + h);
  std::pair<int, int> a = {x + h - 1, y + h - 1};
  std::pair<int, int> b = {x + h - 1, y + h};
  std::pair<int, int> c = {x + h, y + h - 1};
  std::pair<int, int> d = {x + h, y + h};
  for (int i = 0; i < 4; i++) if (i != q) board[x + h - 1 + i / 2][y + h - 1 + i % 2] = t;
  if (q == 0) a = hole;
  if (q == 1) b = hole;
  if (q == 2) c.first = hole.first, c.second = hole.second;
  if (q == 3) d = hole;
  cover(x, y, a, h);
  cover(x, y + h, b, h);
  cover(x + h, y, b, h);
  cover(x + h, y + h, d, h);
}`;
  assert.deepEqual((await judged("a.cpp", source)).suspects, [17]);
});

test("two quadrants' numbers that are swapped are not taken for swapped coordinates", async () => {
  const source = `int board[16][16], tiles;
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles;
  int holed = (a < x + h ? 0 : 1) + (b < y + h ? 0 : 2);
  for (int i = 0; i < 4; i++) {
    int p = x + h - 1 + i / 2, q = y + h - 1 + i % 2;
    if (i != holed) board[p][q] = t;
    cover(x + i / 2 * h, y + i % 2 * h, i == holed ? a : p, i == holed ? b : q, h);
  }
}`;
  assert.ok((await judged("a.c", source)).suspects.includes(5));
});

test("a || for an && is not said to be off by one", async () => {
  const { likelyBug } = await judged("main.c", changed(C, ["== i &&", "== i ||"]) + MAIN);
  assert.match(likelyBug.message, /^The test for the hole's quadrant seems to be wrong\./);
});
