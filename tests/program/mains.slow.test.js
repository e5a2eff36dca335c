// The ways in which a `main` reads its input and prints its board, round a small recursion of our own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toRow } from "../../web/classroom/marks.js";
import { suspectsSentence } from "../../web/trial/suspects.js";
import { changed } from "../support/examine.js";
import { C, JAVA, JAVASCRIPT, judged, MAIN, PYTHON, SEARCHING } from "./small-programs.js";
import { inC, WHOLE } from "./textbook.js";

test("main's input is not called unusual when wrong boards hide it", async () => {
  const coversHole = changed(C, ["else board[p][q]", "board[p][q]"]);
  const { summary } = await judged("a.c", coversHole + changed(MAIN, ["board[a][b] = -1;", ""]));
  assert.match(summary, /because its wrong boards do not show how it reads its input/);
});

test("nor when the recursion crashes on every board above 2 × 2", async () => {
  const main = `n, a, b = map(int, input("n r c? ").split())
board = [[0] * n for _ in range(n)]
cover(board, 0, 0, a, b, n)
print(f"gap {a},{b}:", board)`;
  const { summary } = await judged("a.py", changed(PYTHON, ["x + i * h,", "x + i * n,"]) + main);
  assert.match(summary, /because its input format could not be worked out/);
});

test("a main is not said to read what it does not, or to read nothing when it does", async () => {
  const sizeOnly = changed(
    MAIN,
    ['"%d %d %d", &n, &a, &b', '"%d", &n'],
    ["board[a][b] = -1;", ""],
    ["a = 2, b = 5", "a = 3, b = 4"],
    [/([ij]) < n/g, "$1 < 4"],
  );
  const { verdict, convention } = await judged("a.c", C + sizeOnly);
  assert.deepEqual([verdict, convention], ["unjudged", null]);

  const main = `public static void main(String[] words) {
  int n = Integer.parseInt(words[0]);
  cover(0, 0, Integer.parseInt(words[1]), Integer.parseInt(words[2]), n);
  for (int i = 0; i < n; i++) System.out.println(java.util.Arrays.toString(java.util.Arrays.copyOf(board[i], n)));
}`;
  const report = await judged("Main.java", JAVA.replace(/}\n$/, `${main}}`));
  assert.equal(report.convention?.via, "arguments", report.summary);
});

test("a program with a fixed board fails if it runs outside an array", async () => {
  const shown = changed(PYTHON, [
    /$/g,
    "    print(board[n][0])\ncover([[0] * 4 for _ in range(4)], 0, 0, 1, 2, 4)\n",
  ]);
  const { verdict, recursion } = await judged("a.py", shown);
  assert.deepEqual([verdict, recursion.verdict], ["fail", "pass"]);
});

test("a board may be printed as a table with its rows and columns numbered, even at 2 × 2", async () => {
  const main = `const [n, a, b] = require("fs").readFileSync(0, "utf8").split(/\\s/).map(Number);
board = Array.from({ length: n }, () => Array(n).fill(0));
cover(0, 0, a, b, n);
console.table(board);`;
  assert.equal((await judged("a.js", JAVASCRIPT + main)).summary, "84 of 84 right");
  const withBlankCorner = changed(
    MAIN,
    [
      "  cover",
      '  for (int j = 0; j < n; j++) printf("%s%d", j ? " " : "  ", j);\n  puts("");\n  cover',
    ],
    [
      '    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);',
      '    for (int j = -1; j < n; j++) printf("%d ", j < 0 ? i : board[i][j]);',
    ],
  );
  assert.equal((await judged("a.c", C + withBlankCorner)).summary, "84 of 84 right");
});

test("a pass says so if the hole is not counted as its prompt asks", async () => {
  const asking = (words) =>
    judged("a.c", C + changed(MAIN, ["  scanf", `  puts("${words}");\n  scanf`]));
  const en = await asking("Side, then row and column (1 to n):");
  assert.equal(en.proviso, "if the hole is counted from 0, though the prompt says from 1");
  assert.equal(en.convention.defiesPrompt, true);
  assert.deepEqual(toRow({ reports: { en }, skipped: [] }, undefined, "en").flags, [
    "defiesPrompt",
  ]);
  assert.equal((await asking("Side, then row and column (0 to n - 1):")).proviso, undefined);
});

// prettier-ignore
const DRESSED = {
  "the empty board beside it": changed(MAIN, [/for \(int j.*/g, '{ for (int j = 0; j < n; j++) printf("%*s", 2, "."); printf(" =>"); for (int j = 0; j < n; j++) printf("%4d", board[i][j]); }']),
  "a table of its tiles after it": changed(MAIN, ["  board[a][b] = -1;", 'puts("k=");'], [/}\n$/g, `puts("tile\\tcells");
    for (int t = 1; t <= tiles; t++, puts("")) {
      printf("%d", t);
      for (int at = 0; at < n * n; at++) if (board[at / n][at % n] == t) printf("\\t(%d,%d)", at / n + 1, at % n + 1);
    }}`]),
  "a square table before it": changed(MAIN, ["  scanf", '  for (int i = 1; i <= 4; i++) printf("%d %d %d %d\\n", i, 1 << i, 1 << 2 * i, (1 << 2 * i) / 3);\n  puts("k?");\n  scanf'], ["  board[a][b]", "  n = 1 << n;\n  board[a][b]"]),
  "a square of its cells' numbers, from which the hole is chosen": changed(MAIN, [/scanf.*/g, `if (scanf("%d", &n) != 1 || n < 2 || n > 16) return 1;
    for (int i = 1; i <= n * n; i++) printf("%5d%s", i, i % n ? "" : "\\n");
    puts("Which square?");
    if (scanf("%d", &a) != 1 || a < 1 || a > n * n) return 1;
    b = (a - 1) % n, a = (a - 1) / n;`]),
  "numbered rows under a prompt that ends in numbers": changed(MAIN, ["  scanf", '  puts("Input: side row column, e.g. 4 1 2");\n  scanf'], [/for \(int j.*/g, '{ printf("[%2d]", i + 1); for (int j = 0; j < n; j++) printf(" %02d", board[i][j]); }']),
};
for (const [dress, main] of Object.entries(DRESSED))
  test(`a right board is not failed for ${dress}`, async () => {
    const { verdict, summary } = await judged("a.c", C + main);
    assert.equal(verdict, "pass", summary);
  });

const READS = "n, a, b = map(int, input().split())\nboard = [[0] * n for _ in range(n)]\n";
const CALLS = "cover(board, 0, 0, a, b, n)\n";

test("a main that gives no board is told why", async () => {
  const silent = await judged("a.py", PYTHON + READS + CALLS);
  assert.match(silent.summary, /because it printed nothing/);
  const uncounted = changed(PYTHON, ["tiles = 0", "tiles = 1"], ["tiles += 1", "tiles += 0"]);
  const alike = await judged("a.py", `${uncounted}${READS}${CALLS}for row in board: print(*row)`);
  assert.match(alike.summary, /because tiles with one label cannot be told apart/);
});

test("a hole that is read into globals, column first, and never marked gets its mark", async () => {
  const main = `#include <stdio.h>
int side, across, down;
int main(void) {
  scanf("%d %d %d", &side, &across, &down);
  cover(1, 1, side);
  for (int i = side - 1; i >= 0; i--, puts(""))
    for (int j = 0; j < side; j++) printf("%d ", board[i][j]);
}`;
  const { verdict, repair } = await judged("a.c", SEARCHING + main);
  assert.equal(verdict, "fail");
  assert.match(repair[0].to, /^board\[down\]\[across\] = -1;/);
});

test("a repair does not read the input against the program's own prompt", async () => {
  const asking = (prompt, ...pairs) =>
    C + changed(MAIN, ["scanf(", `printf("${prompt}\\n"); scanf(`], ...pairs);
  const halved = asking("Row and column, from 1:", ["board[a][b] = -1;", "a -= 1; b -= 0;"]);
  assert.equal((await judged("a.c", halved)).repair[0].to, "a -= 1; b -= 1;");
  const added = asking(
    "Enter k, row and column:",
    ["&n,", "&k,"],
    ["int n = 8", "int k, n = 1"],
    ["board[a][b] = -1;", "for (int i = 0; i < k; i++) n = n + 1;"],
  );
  assert.match((await judged("a.c", added)).repair[0].to, /n = n (\* 2|\+ n|<< 1);/);
});

test("a run of main that is shown has its input, unless the program reads none", async () => {
  const hidden = changed(MAIN, ['"%d ", board[i][j]', '"?"']);
  assert.equal((await judged("a.c", C + hidden)).printed.input, "4 1 2");
  const fixed = changed(MAIN, [/scanf.*/g, ""], ["j < n; j++) printf", "j < n - 1; j++) printf"]);
  assert.deepEqual(Object.keys((await judged("a.c", C + fixed)).printed).includes("input"), false);
});

const ASKING = `n = int(input())
a = int(input())
b = int(input())
board = [[0] * n for _ in range(n)]
cover(board, 0, 0, a, b, n)
for row in board:
    print(*row)
`;

test("a row and a column that both stay text are one repair", async () => {
  const { verdict, suspects } = await judged(
    "a.py",
    PYTHON + changed(ASKING, [/([ab]) = .*/g, "$1 = input()"]),
  );
  assert.deepEqual([verdict, suspects], ["fail", [17, 18]]);
});

test("a board that is made before its side is read is moved", async () => {
  const [made] = /board = .*\n/.exec(ASKING);
  const { verdict, repair } = await judged(
    "a.py",
    `${PYTHON}n = 0\n${made}${changed(ASKING, [made, ""])}`,
  );
  assert.deepEqual([verdict, repair[0].from, repair[0].to], ["fail", made.trim(), ""]);
  assert.match(repair[1].to, /input.*\nboard = /);
});

test("a right board for some odd input is not shown as a failing main's", async () => {
  const unaddressed = changed(
    MAIN,
    [/scanf.*/g, 'scanf("%d", &n); scanf("%d %d", a, b);'],
    ["a = 2, b = 5", "a = 1, b = 1"],
  );
  const { verdict, printed } = await judged("a.c", C + unaddressed);
  assert.deepEqual([verdict, printed.problems[0].code], ["fail", "crash"]);
  const doubled = 'int k; scanf("%d %d %d", &k, &a, &b); n = 1; while (k--); n *= 2; a--, b--;';
  const small = await judged("a.c", C + changed(MAIN, [/scanf.*/g, doubled]));
  assert.deepEqual([small.verdict, small.printed], ["fail", undefined]);
});

test("a repair does not make a label of a list, which main could not print", async () => {
  const byDepth = changed(
    PYTHON,
    [/^ *(global )?tiles.*\n/gm, ""],
    ["b, n):", "b, n, t=1):"],
    ["    t, h = tiles, n // 2", "    h = n // 2\n    corner = [x, y, n]\n    x, y, n = corner"],
    ["q, h)", "q, h, t + 1)"],
  );
  const { repair } = await judged("a.py", byDepth + ASKING);
  assert.deepEqual(
    repair.filter(({ to }) => /= corner$/.test(to)),
    [],
  );
});

test("a repair of main says so if it is right only with the column first", async () => {
  const main = changed(
    MAIN,
    ["&a, &b", "&b, &a"],
    ["cover(0, 0, a, b, n)", "cover(0, 0, a, b, n > 4 ? 4 : n)"],
  );
  const report = await judged("a.c", C + main);
  assert.match(
    suspectsSentence(report, "en"),
    /makes it right, if the column comes before the row\.$/,
  );
});

test("a prompt that the program does not keep to is named, whatever the verdict", async () => {
  const prompting = changed(MAIN, [
    "scanf(",
    'puts("Row and column, from one (1-based):"); scanf(',
  ]);
  const { convention } = await judged("a.c", changed(C, ["y + j * h,", "y + i * h,"]) + prompting);
  assert.match(convention.description, /counted from 0\. Its prompt says from 1\./);
});

test("shared rows fail, though they hide the hole's row and some inputs crash", async () => {
  const main = `k, a, b = int(input()), int(input()), int(input())
board = [[0] * 2**k] * 2**k
board[a][b] = -1
cover(board, 0, 0, a, b, 2**k)
for row in board:
    print(row)
`;
  const { verdict, likelyBug } = await judged("a.py", PYTHON + main);
  assert.deepEqual([verdict, likelyBug?.code], ["fail", "shared-rows"]);
});

test("a main whose loops print one cell does not pass, but one that prints a count does", async () => {
  const printing = /for \(int i[^]*/g;
  const oneCell = 'for (int i = 0; i < 1; i++) printf("%4d\\n", board[i][i + 3]); }';
  assert.notEqual((await inC(changed(WHOLE, [printing, oneCell]))).verdict, "pass");
  assert.equal((await inC(changed(WHOLE, [printing, 'printf("%d\\n", tile); }']))).verdict, "pass");
});

test("a main that loses one of the hole's numbers is not said to take the column first", async () => {
  const { verdict, convention } = await inC(
    changed(WHOLE, ["  cover(0, 0", "  r = c, c = 0; cover(0, 0"]),
  );
  assert.deepEqual([verdict, convention.swapped], ["fail", false]);
});
