// The two parts of a verdict, the checklist and the repair, on one program in many states.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, examined } from "../support/examine.js";

const FUNCTION = `int board[32][32], tile;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tile, s = size / 2;
  if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
  else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
  if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
  else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
  if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
  else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
  if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
  else { board[tr + s][tc + s] = t; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
`;
const MAIN = `#include <stdio.h>
int main(void) {
  int n = 8, r = 2, c = 5;
  scanf("%d %d %d", &n, &r, &c);
  cover(0, 0, r, c, n);
  for (int i = 0; i < n; i++, puts(""))
    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);
}
`;
const WHOLE = FUNCTION + MAIN;
const FIXED = WHOLE.replace(/scanf.*/, "");

const inC = (source, options) => examined({ "main.c": source }, options);
const shares = ({ checks }) => checks.map(({ share }) => share);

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
  assert.deepEqual(
    checks.slice(0, 4).map(({ share }) => share),
    [1, 0.75, 0.75, 1],
  );
  assert.equal(likelyBug.code, "wrong-comparison");
});

test("a base case that stops too early costs the calls nothing", async () => {
  const source = changed(BRANCHING, [/cover\(t[^;]*;/g, "if (s != 2) $&"]);
  const { checks } = await inC(source);
  assert.deepEqual(
    checks.slice(0, 3).map(({ share }) => share),
    [0, 1, 1],
  );
});

test("the first wrong step is of the smallest failure that is shown", async () => {
  // Where no branch is taken, 2 × 2 prints only zeros, which is no failure of the whole program's.
  const source = changed(BRANCHING, ["dr < tr + s && dc >=", "dr < tr + s && dc >"]);
  const { smallest, firstWrong, part } = await inC(source);
  assert.deepEqual([part, smallest.size], ["program", 4]);
  assert.match(firstWrong.message, /^The call of cover from line/);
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
  assert.match(report.firstWrong.message, /returns with .* cells left/);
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
