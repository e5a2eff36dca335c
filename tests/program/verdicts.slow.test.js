// The two parts of a verdict, on one program in many states.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, examined } from "../support/examine.js";
import { FIXED, FUNCTION, inC, shares, WHOLE } from "./textbook.js";

test("a fixed board passes by its recursion, with maps, and says what was not tried", async () => {
  const report = await inC(FIXED);
  assert.equal(
    report.summary,
    "Its recursion is right for all 340 holes. Its main was not tried, because it reads no input.",
  );
  assert.deepEqual(report.recursion, {
    verdict: "pass",
    name: "cover",
    line: 2,
    runs: 340,
    failed: 0,
  });
  assert.deepEqual(
    [report.verdict, report.sizes.length, shares(report)],
    ["pass", 4, [1, 1, 1, 1, 1, null]],
  );
});

test("with a stated format, the whole program must work too", async () => {
  const { verdict, recursion } = await inC(FIXED, { format: "textbook" });
  assert.deepEqual([verdict, recursion.verdict], ["unjudged", "pass"]);
});

test("an array of 8 × 8 does not hold the function to that size", async () => {
  assert.equal((await inC(changed(FIXED, ["[32][32]", "[8][8]"]))).recursion.runs, 340);
});

test("a syntax error or a misspelt name is unjudged, even beside a missing header", async () => {
  for (const source of [
    changed(WHOLE, ["c = 5;", "c = 5"]),
    changed(WHOLE, ["c = 5;", "c = 5"], ["stdio.h", "graphics.h"]),
    changed(WHOLE, ["printf", "pirntf"]),
    changed(FUNCTION, ["cover(tr, tc, dr, dc, s)", "covre(tr, tc, dr, dc, s)"]),
  ])
    assert.equal((await inC(source)).verdict, "unjudged", source);
});

test("a full-width sign gets a plain sentence", async () => {
  const { reason } = await inC(changed(WHOLE, ["return;", "return；"]));
  assert.match(reason, /Line 3 has a full-width "；".* plain ";"/);
});

test("a fixed answer has no algorithm, and its board is not called right", async () => {
  const report = await examined({ "a.py": 'print("0 2 3 3\\n2 2 1 3\\n4 1 1 5\\n4 4 5 5")' });
  assert.deepEqual(
    [report.verdict, report.reasonCode, report.printed.verdict],
    ["unjudged", "no-algorithm", "unreadable"],
  );
});

test("a main that sleeps is not failed for its time, and one that hangs does not pass", async () => {
  const slow = changed(
    WHOLE,
    ["int main", "int usleep(); int main"],
    ["  cover(0, 0", "  usleep(n > 2 ? 9e6 : 0); cover(0, 0"],
  );
  const { verdict, summary } = await inC(slow, { maxSize: 4 });
  assert.equal(verdict, "pass", summary);
  assert.equal(
    (await inC(changed(WHOLE, ["  cover(0, 0", "  while (n); cover(0, 0"]))).verdict,
    "unjudged",
  );
});

test("labels that repeat are a remark", async () => {
  const { verdict, remarks } = await inC(changed(FUNCTION, ["++tile", "++tile % 3 + 1"]));
  assert.deepEqual([verdict, remarks[0].code], ["pass", "labels-reused"]);
});

test("a counter that never counts fails, but a constant that only draws the tiles does not", async () => {
  const { verdict, summary, likelyBug, suspects } = await inC(
    changed(FIXED, ["++tile", "tile + 1"]),
  );
  assert.deepEqual([verdict, likelyBug.code], ["fail", "wrong-label"]);
  assert.ok(suspects.includes(4), `${suspects}`);
  assert.match(summary, /right places, but share labels/);
  assert.equal((await inC(changed(FIXED, ["= t;", "= 1;"]))).verdict, "pass");
});

test("a side that is half of 2^k is a slip in main", async () => {
  const doubling = "int k = n; n = 1;\n  for (int i = 1; i < k; i++) n *= 2;\n  cover(0, 0";
  const { verdict, suspects, printed } = await inC(changed(WHOLE, ["cover(0, 0", doubling]));
  assert.equal(verdict, "fail");
  assert.ok(suspects.includes(19), `${suspects}`);
  assert.match(printed.problems[0].message, /side is 8, and the input asks for 16/);
});

test("a slip in main fails a right function, and has its line", async () => {
  for (const source of [WHOLE, FIXED]) {
    const report = await inC(changed(source, ["cover(0, 0, r", "cover(1, 1, r"]));
    assert.deepEqual(
      [report.verdict, report.recursion.verdict, report.suspects],
      ["fail", "pass", [18]],
    );
    assert.match(report.summary, /The fault is outside it/);
  }
});

test("a board that is never set, or is a cell short, is a fault with a line", async () => {
  const local = changed(
    WHOLE,
    ["int board[32][32], tile;", "int (*board)[32], tile;"],
    ["  cover(0, 0", "  int cells[32][32]; board = cells; cover(0, 0"],
  );
  const unset = await inC(local);
  assert.deepEqual(
    [unset.verdict, unset.suspects, unset.likelyBug.code],
    ["fail", [18], "unset-board"],
  );
  const rows = "for (int i = 0; i < n; i++) board[i] = calloc(n - 1, sizeof(int));";
  const short = await inC(
    changed(
      WHOLE,
      ["board[32][32]", "*board[32]"],
      ["  cover(0, 0", `  ${rows}\n  cover(0, 0`],
      ["int main", "void *calloc(); int main"],
    ),
  );
  assert.deepEqual(
    [short.verdict, short.suspects, short.firstWrong.code],
    ["fail", [18], "bad-index"],
  );
});

test("memory that is given back and comes again at another size is no fault", async () => {
  for (const release of ["delete[] new int[1]", "free(malloc(4))"]) {
    const reuse = `${release}; int *four = new int[4](); four[3] = 1;`;
    const source = changed(WHOLE, ["  cover(0, 0", `  ${reuse} cover(0, 0`]);
    const files = { "main.cpp": `#include <stdlib.h>\n${source}` };
    assert.equal((await examined(files, { maxSize: 4 })).verdict, "pass", release);
  }
});

test("a right tiling by backtracking passes, and is not divide and conquer", async () => {
  const source = `n, x, y = map(int, input().split())
g = [[0] * n for _ in range(n)]
g[x][y] = -1
SHAPES = [((0, 1), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, 0), (1, -1))]
def fill(at, label):
    if at == n * n:
        return True
    r, c = divmod(at, n)
    if g[r][c]:
        return fill(at + 1, label)
    for shape in SHAPES:
        cells = [(r, c)] + [(r + a, c + b) for a, b in shape]
        if all(a < n and 0 <= b < n and g[a][b] == 0 for a, b in cells):
            for a, b in cells:
                g[a][b] = label
            if fill(at + 1, label + 1):
                return True
            for a, b in cells:
                g[a][b] = 0
    return False
fill(0, 1)
for row in g:
    print(*row)
`;
  const { verdict, remarks } = await examined({ "a.py": source }, { maxSize: 4 });
  assert.deepEqual([verdict, remarks.map(({ code }) => code)], ["pass", ["other-method"]]);
});

test("numpy's slices and masks work with no numpy", async () => {
  const source = `import numpy as np
count = 0
def lay(b):
    global count
    n = b.shape[0]
    if n == 1:
        return
    (r, c), = np.argwhere(b != 0)
    count += 1
    h = n // 2
    for i in (0, 1):
        for j in (0, 1):
            if (r // h, c // h) != (i, j):
                b[h - 1 + i, h - 1 + j] = count
    for part in (b[:h, :h], b[:h, h:], b[h:, :h], b[h:, h:]):
        lay(part)
`;
  assert.equal((await examined({ "a.py": source })).recursion.verdict, "pass");
  const lacking = await examined({ "a.py": source.replace("np.argwhere(b != 0)", "np.rot90(b)") });
  assert.equal(lacking.verdict, "unjudged");
});

test("numbers beside a right board, or in place of one, do not fail it", async () => {
  const footer = '  for (int j = 0; j < n; j++) printf("%d ", j);\n}\n';
  const saved = FIXED.replace(/ {2}for \(int i[^]*/, '  printf("8 8\\n3 4\\nsaved\\n");\n}\n');
  const margin = WHOLE.replace('i++, puts("")', 'printf("%d\\n", i++)');
  for (const source of [WHOLE.replace(/}\n$/, footer), margin, saved])
    assert.notEqual((await inC(source, { maxSize: 8 })).verdict, "fail", source);
});

test("a board is not taken for unset because of where it lies in memory", async () => {
  const placed = changed(
    `#include <sys/mman.h>\n${WHOLE}`,
    ["board[32][32]", "*board[32]"],
    [
      "  cover(0, 0,",
      `  int *cells = mmap((void *)0x10007a7a0000, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  for (int i = 0; i < 32; i++) board[i] = cells + 32 * i;
  cover(0, 0,`,
    ],
  );
  const { verdict, checks } = await inC(placed, { maxSize: 4 });
  assert.deepEqual([verdict, checks.at(-1).passed], ["pass", true]);
});
