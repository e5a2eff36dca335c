// Slips in programs whose types, tests or style could keep the search from its line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examined } from "../support/examine.js";

/** Each has something that a change could not be built beside, or that hid a slip. */
const AWKWARD = {
  "Main.java": `public class Main {
  static int[][] board;
  static boolean[][] used = new boolean[16][16];
  static int tile = 1;
  static class Cell {
    int row, col;
    Cell(int row, int col) { this.row = row; this.col = col; }
  }
  static void cover(int x, int y, Cell hole, int n) {
    if (n == 1) return;
    int t = tile++, h = n / 2;
    for (int q = 0; q < 4; q++) {
      int r = x + q / 2 * h, c = y + q % 2 * h;
      Cell inner = new Cell(x + h - 1 + q / 2, y + h - 1 + q % 2);
      if (!(hole.row >= r && hole.row < r + h && hole.col >= c && hole.col < c + h))
        board[inner.row][inner.col] = t;
      else inner = hole;
      cover(r, c, inner, h);
    }
  }
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = 1 << in.nextInt();
    long start = System.nanoTime();
    char sign = 'x'; int spare; if (n > 2) spare = n + 1; else spare = n - 1;
    board = new int[n][n];
    cover(0, 0, new Cell(in.nextInt(), in.nextInt()), n);
    for (int i = 0; i < n; i++, System.out.println())
      for (int j = 0; j < n; j++)
        if (board[i][j] == 0 && !used[0][0]) System.out.print(sign + "\\t");
        else System.out.print(board[i][j] + "\\t");
    long time = System.nanoTime() - start;
  }
}
`,
  "main.c": `#include <stdio.h>
#include <stdlib.h>
typedef struct { int r, c; } Cell;
int **board, tiles;
void put(Cell a, Cell b, Cell c) {
  board[a.r][a.c] = board[b.r][b.c] = board[c.r][c.c] = ++tiles;
}
void cover(int x, int y, int n, Cell hole) {
  if (n == 1) return;
  int h = n / 2, r = x + h, c = y + h;
  Cell p = {r - 1, c - 1}, q = {r - 1, c}, s = {r, c - 1}, t = {r, c};
  if (hole.r < r && hole.c < c) { put(q, s, t); p = hole; }
  else if (hole.r < r) { put(p, s, t); q = hole; }
  else if (hole.c < c) { put(p, q, t); s = hole; }
  else { put(p, q, s); t = hole; }
  cover(x, y, h, p); cover(x, c, h, q); cover(r, y, h, s); cover(r, c, h, t);
}
int main(void) {
  int k, n;
  Cell hole;
  scanf("%d %d %d", &k, &hole.r, &hole.c);
  n = 1 << k;
  board = (int **)malloc(n * sizeof(int *));
  for (int i = 0; i < n; i++) board[i] = calloc(n, sizeof(int));
  cover(0, 0, n, hole);
  for (int i = 0; i < n; i++, puts(""))
    for (int j = 0; j < n; j++)
      if (i == hole.r && j == hole.c) printf("# ");
      else printf("%d ", board[i][j]);
}
`,
  "main.cpp": `#include <iostream>
int board[16][16], tiles;
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int t = ++tiles, h = n / 2;
  for (int q = 0; q < 4; q++) {
    int r = x + q / 2 * h, c = y + q % 2 * h, i = x + h - 1 + q / 2, j = y + h - 1 + q % 2;
    if (a >= r && a < r + h && b >= c && b < c + h) cover(r, c, a, b, h);
    else { board[i][j] = t; cover(r, c, i, j, h); }
  }
}
int main() {
  int n, a, b;
  if (!(std::cin >> n)) return 0;
  std::cin >> a;
  std::cin >> b;
  cover(0, 0, a, b, n);
  for (int i = 0; i < n * n; i++) std::cout << board[i / n][i % n] << (i % n < n - 1 ? " " : "\\n");
}
`,
  "main.py": `def cover(x, y, a, b, n, label):
    if n == 1:
        return label
    h, own = n // 2, label
    label += 1
    for i in (0, 1):
        for j in (0, 1):
            r, c = x + h - 1 + i, y + h - 1 + j
            if ((a - x) // h, (b - y) // h) == (i, j):
                r, c = a, b
            else:
                board[r][c] = own
            label = cover(x + i * h, y + j * h, r, c, h, label)
    return label
n, a, b = map(int, input().split())
board = [[0] * n for _ in range(n)]
cover(0, 0, a, b, n, 1)
for row in board:
    print(*row)
`,
  "tiles.py": `def tiles(x, y, hole, n):
    if n == 1:
        return
    h, tile = n // 2, []
    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
        inside = ((hole[0] - x) // h, (hole[1] - y) // h) == (i, j)
        cell = hole if inside else (x + h - 1 + i, y + h - 1 + j)
        if not inside: tile.append(cell)
        yield from tiles(x + i * h, y + j * h, cell, h)
    yield tile
n, a, b = map(int, input().split())
labels = {cell: label for label, tile in enumerate(tiles(0, 0, (a, b), n), 1) for cell in tile}
print("   ", *range(n))
for r in range(n):
    print(r, "|", *(labels.get((r, c), "X") for c in range(n)))
`,
  "main.js": `const board = Array.from({ length: 8 }, () => Array(8).fill(0));
let count = 0;
function cover(row, col, n, hole) {
  if (n < 2) return;
  const h = n / 2, q = (hole.row < row + h ? 0 : 2) + (hole.col < col + h ? 0 : 1), t = ++count, middle = [0, 1, 2, 3].map((i) => ({ row: row + h - 1 + (i >> 1), col: col + h - 1 + (i & 1) }));
  put(middle.filter((_, i) => i !== q), t);
  middle[q] = hole;
  middle.forEach((cell, i) => cover(row + (i >> 1) * h, col + (i & 1) * h, h, cell));
}
function put(cells, label) {
  cells.forEach(({ row, col }) => { board[row][col] = label; });
}
cover(0, 0, 8, { row: 6, col: 3 });
console.log(board.map((row) => row.join(" ")).join("\\n"));
`,
};

for (const [slip, name, line, from, to, bug] of [
  ["a bound beside a long, a char and a flag", "Main.java", 29, "j < n", "j < n - 1"],
  ["a test that lacks its !", "Main.java", 15, "!(", "("],
  ["a number that is added to a character", "Main.java", 31, '"\\t"', "'\\t'"],
  ["a field that is given to itself", "Main.java", 7, "this.col", "col"],
  ["a copy of a counter that never counts", "Main.java", 11, "tile++", "tile", "wrong-label"],
  ["a ^ for a power", "main.c", 22, "1 << k", "2 ^ k"],
  ["rows that are measured in ints", "main.c", 23, "(int *))", "(int))", "small-array"],
  ["an assignment to the wrong variable", "main.c", 13, "q = hole", "p = hole"],
  ["a field of the wrong point", "main.c", 6, "[c.c]", "[b.c]"],
  ["a chain of tests", "main.c", 12, "hole.r < r &&", "x <= hole.r < r &&", "chained-test"],
  ["a minus for a halving", "main.c", 10, "n / 2", "n - 2", "wrong-half"],
  ["an index beside a test of a stream", "main.cpp", 18, "board[i / n]", "board[i / 2]"],
  ["a variable that is read twice", "main.cpp", 16, "cin >> b", "cin >> a"],
  [
    "a hole that is refused",
    "main.c",
    22,
    "k;",
    "k; if (hole.r >= n - 1) return 1;",
    "fault-in-main",
  ],
  ["a count that is given back and dropped", "main.py", 13, "label = ", ""],
  ["a generator that is only called", "tiles.py", 9, "yield from ", ""],
  ["a return for a yield", "tiles.py", 10, "yield", "return"],
  ["a filter that is the wrong way round", "main.js", 6, "i !== q", "i === q"],
  ["a test in the loop that prints", "main.c", 28, "&&", "||", "fault-in-main"],
])
  test(`${slip} has its line`, async () => {
    const lines = AWKWARD[name].split("\n");
    assert.ok(lines[line - 1].includes(from));
    lines[line - 1] = lines[line - 1].replace(from, () => to);
    const report = await examined({ [name]: lines.join("\n") }, { maxSize: 8 });
    assert.deepEqual([report.verdict, report.changes], ["fail", 1]);
    assert.ok(report.suspects.includes(line), `${report.suspects}`);
    assert.doesNotMatch(report.summary, /^0 of 0/);
    if (bug) assert.equal(report.likelyBug.code, bug);
  });
