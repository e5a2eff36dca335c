// One slip of each kind that takes more than another operator, variable or number to repair.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { examined, filesIn } from "../support/examine.js";
import { root } from "../support/helpers.js";

const SOURCES = {
  "main.c": `#include <stdio.h>
typedef struct { int row, col; } Cell;
int board[32][32], tiles;
void cover(Cell at, Cell hole, int n) {
  if (n == 1) return;
  int id = ++tiles;
  n /= 2;
  int low = hole.row >= at.row + n;
  int far = hole.col >= at.col + n;
  for (int q = 0; q < 4; q++) {
    Cell part = {at.row + q / 2 * n, at.col + q % 2 * n};
    Cell own = {at.row + n - 1 + q / 2, at.col + n - 1 + q % 2};
    if (q == 2 * low + far) {
      cover(part, hole, n);
      continue;
    }
    board[own.row][own.col] = id;
    cover(part, own, n);
  }
}
int main(void) {
  int n = 0, r = 0, c = 0;
  scanf("%d %d %d", &n, &r, &c);
  Cell at = {0, 0}, hole = {r, c};
  cover(at, hole, n);
  for (int i = 0; i < n; i++, puts(""))
    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);
}
`,
  "main.py": `def cover(x, y, a, b, n):
    global count
    if n == 1:
        return
    count += 1
    t, h = count, n // 2
    for i in (0, 1):
        for j in (0, 1):
            p, q = x + h - 1 + i, y + h - 1 + j
            if (a - x) // h == i and (b - y) // h == j:
                p, q = a, b
            else:
                board[p][q] = t
            cover(x + i * h, y + j * h, p, q, h)
n, a, b = map(int, input().split())
count, board = 0, [[0] * n for _ in range(n)]
cover(0, 0, a, b, n)
for row in board:
    print(*row)
`,
  "main.js": `var board = Array.from({ length: 8 }, () => Array(8).fill(0)), count = 0;
const isClear = (r, c, n) => board.slice(r, r + n).every((row) => row.slice(c, c + n).every((v) => v === 0));
function cover(r, c, n) {
  if (n === 1) return;
  var h = n / 2;
  count++;
  for (const [i, j] of [[0, 0], [0, 1], [1, 0], [1, 1]])
    if (isClear(r + i * h, c + j * h, h)) board[r + h - 1 + i][c + h - 1 + j] = count;
  cover(r, c, h);
  cover(r, c + h, h);
  cover(r + h, c, h);
  cover(r + h, c + h, h);
}
board[2][5] = -1;
cover(0, 0, 8);
console.log(board.map((row) => row.join(" ")).join("\\n"));
`,
  "Main.java": `public class Main {
  int[][] board;
  int count;
  Main(int n) {
    board = new int[n][n];
  }
  void cover(int x, int y, int a, int b, int n) {
    if (n == 1) return;
    int t = ++count, h = n / 2;
    for (int q = 0; q < 4; q++) {
      int r = x + q / 2 * h, c = y + q % 2 * h;
      if (a >= r && a < r + h && b >= c && b < c + h) {
        cover(r, c, a, b, h);
        continue;
      }
      board[x + h - 1 + q / 2][y + h - 1 + q % 2] = t;
      cover(r, c, x + h - 1 + q / 2, y + h - 1 + q % 2, h);
    }
  }
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt();
    Main main = new Main(n);
    main.cover(0, 0, in.nextInt(), in.nextInt(), n);
    for (int[] row : main.board) System.out.println(java.util.Arrays.toString(row));
  }
}
`,
  "main.cpp": `#include <iostream>
class Board {
 public:
  int cells[32][32] = {}, count = 0;
  void cover(int top, int left, int row, int col, int n);
};
const int DOWN[] = {0, 0, 1, 1}, RIGHT[] = {0, 1, 0, 1};
void Board::cover(int top, int left, int row, int col, int n) {
  if (n == 1) return;
  int t = ++count, h = n / 2;
  int far = col >= left + h;
  for (int q = 0; q < 4; q++) {
    int r, c;
    if (DOWN[q] == (row >= top + h) && RIGHT[q] == far) { r = row; c = col; }
    else { r = top + h - 1 + DOWN[q]; c = left + h - 1 + RIGHT[q]; cells[r][c] = t; }
    cover(top + DOWN[q] * h, left + RIGHT[q] * h, r, c, h);
  }
}
int main() {
  Board board;
  int n = 0, r = 0, c = 0;
  std::cin >> n >> r >> c;
  board.cover(0, 0, r, c, n);
  for (int i = 0; i < n; i++, std::cout << std::endl)
    for (int j = 0; j < n; j++) std::cout << board.cells[i][j] << " ";
}
`,
};

// prettier-ignore
const SLIPS = [
  ["the other field of a point", "main.c", 9, "at.col", "at.row"],
  ["two terms that are swapped", "main.c", 13, "low + far", "far + low"],
  ["a side that is never halved", "main.c", 7, "n /= 2;", ""],
  ["a branch with no call", "main.c", 14, "cover(part, hole, n);", ""],
  ["a static local", "main.c", 6, "int id = ++tiles;", "static int id; id = ++tiles;"],
  ["a halving that is not kept", "main.c", 7, "n /= 2;", "n / 2;"],
  ["scanf with no addresses", "main.c", 23, "&r, &c", "r, c"],
  ["missing brackets", "main.py", 10, "(a - x) // h", "a - x // h"],
  ["a missing global", "main.py", 2, "global count", ""],
  ["== for =", "main.py", 13, "= t", "== t"],
  ["a call that is indented too far", "main.py", 14, "cover", "    cover"],
  ["a missing var", "main.js", 5, "var ", ""],
  ["a call that is its neighbour's copy", "main.js", 11, "r + h, c,", "r, c + h,"],
  ["a missing argument", "main.js", 12, ", h);", ");"],
  ["a counter that never counts", "main.js", 6, "count++", "count = 1"],
  ["a test that misses the program's own mark", "main.js", 2, "v === 0", "v <= 0"],
  ["a length for an end", "main.js", 2, "c, c + n", "c, n"],
  ["a missing continue", "Main.java", 14, "continue;", ""],
  ["a local that hides a field", "Main.java", 5, "board", "int[][] board"],
  ["a table that stands between a class and its method", "main.cpp", 7, "0, 1, 0, 1", "0, 1, 0, 0"],
  ["a row's test for a column's", "main.cpp", 11, "col >= left", "row >= top"],
  ["another variable for one that each branch sets", "main.cpp", 16, "r, c, h", "row, c, h"],
  ["the hole for the corner", "main.cpp", 23, "0, 0, r, c", "r, c, 0, 0"],
];

for (const [name, source] of Object.entries(SOURCES))
  test(`${name} is right as it stands`, async () => {
    const { verdict, recursion } = await examined({ [name]: source }, { maxSize: 8 });
    assert.deepEqual([verdict, recursion.verdict], ["pass", "pass"]);
  });

for (const [slip, name, line, from, to] of SLIPS)
  test(`${slip} has its line`, async () => {
    const lines = SOURCES[name].split("\n");
    assert.ok(lines[line - 1].includes(from));
    lines[line - 1] = lines[line - 1].replace(from, () => to);
    const { verdict, suspects, changes } = await examined(
      { [name]: lines.join("\n") },
      { maxSize: 8 },
    );
    assert.deepEqual([verdict, changes], ["fail", 1]);
    assert.ok(suspects.includes(line) && suspects.length <= 3, `${suspects}`);
  });

test("a shape's code in a string has its line", async () => {
  const source = `def cover(x, y, a, b, n):
    if n == 1:
        return
    h = n // 2
    r, c = x + h - 1, y + h - 1
    if a <= r and b <= c: print("%d %d 1" % (r + 1, c + 1))
    if a <= r and b > c: print("%d %d 2" % (r + 1, c))
    if a > r and b <= c: print("%d %d 2" % (r, c + 1))
    if a > r and b > c: print("%d %d 4" % (r, c))
    for i in (0, 1):
        for j in (0, 1):
            inside = (a > r) == i and (b > c) == j
            cover(x + i * h, y + j * h, a if inside else r + i, b if inside else c + j, h)
cover(1, 1, 3, 3, 8)
`;
  const { repair } = await examined({ "main.py": source }, { maxSize: 8 });
  assert.deepEqual([repair.length, repair[0].line], [1, 8]);
  assert.match(repair[0].to, /"%d %d 3"/);

  const earlier = source.replace('2" % (r, c + 1)', '3" % (r, c + 1)').replace('%d 2"', '%d 3"');
  assert.deepEqual((await examined({ "main.py": earlier }, { maxSize: 8 })).suspects, [7]);
});

test("a write that is missing from Python is pieced together", async () => {
  const [source] = Object.values(filesIn(join(root, "tests/program/students/py-book")));
  const write = "board[tr+s-1][tc+s-1] = t";
  const { repair } = await examined({ "main.py": source.replace(write, "") }, { maxSize: 8 });
  assert.deepEqual(repair, [{ line: 10, from: "", to: `        ${write}` }]);
});

test("a fixed board is not mended by making it smaller", async () => {
  const source = SOURCES["main.py"].replace(/map\(int.*/, "8, 1, 0").replace(/^cover\(.*/m, "");
  const { suspects } = await examined({ "main.py": source });
  assert.deepEqual(suspects, []);
});
