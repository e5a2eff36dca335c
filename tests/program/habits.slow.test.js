// Habits that public programs have, each in a small program of our own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { changed, writeFolder } from "../support/examine.js";
import { command } from "../support/helpers.js";
import {
  C,
  FIXED_MAIN,
  FUNCTION,
  JAVA,
  JAVASCRIPT,
  judged,
  MAIN,
  PYTHON,
  SEARCHING,
  THREADING,
  UNCOUNTED,
} from "./small-programs.js";

const SLIP = ["y + j * h,", "y + i * h,"];

const NAMED = [
  ["cover", "tromino"],
  ["tiles", "tromino_count"],
];
const WITH_TEXT = `#include <string>\nstd::string board[16][16];\nint tiles;\n${FUNCTION}`;
// prettier-ignore
const RIGHT_RECURSIONS = {
  "C with the hooks' words for names": ["a.c", changed(C, ["cover", "tromino_start"], NAMED[1], ["board", "tromino_cells"])],
  "Python with a function named tromino": ["a.py", changed(PYTHON, ...NAMED)],
  "JavaScript with a function named tromino": ["a.js", changed(JAVASCRIPT, ...NAMED)],
  "Java with a class named Driver": ["Driver.java", changed(JAVA, ["Main", "Driver"], ...NAMED)],
  "a counter that is declared with empty braces": ["a.cpp", changed(C, [" board[16][16], tiles;", " board[16][16]{};\nint tiles{};"])],
  "labels that are copied into a board of text": ["a.c", changed(C, ["int board[16][16],", "#include <string.h>\nchar board[16][16][3];\nint"], ["board[p][q] = t", 'strcpy(board[p][q], "LL")'])],
  "labels that are C++ strings": ["a.cpp", changed(WITH_TEXT, ["= t;", "= std::to_string(t);"])],
  "a size that is one less than the side": ["a.c", changed(C, ["n == 1", "n == 0"], ["h = n / 2", "h = n / 2 + 1"], ["p, q, h)", "p, q, n / 2)"])],
  "a number that marks only a tile's corner": ["a.c", changed(UNCOUNTED, ["else board[p][q] = t;", "else if ((a - x) / h != i && (b - y) / h != j) board[p][q] = 7;\nelse board[p][q] = 0;"])],
  "a function that writes each cell's place beside the centre": ["a.c", changed(UNCOUNTED, ["= t;", "= 2 * i + j;"])],
  "C++ that makes every int long": ["a.cpp", changed(C, ["int board", "#define int long long\nint board"])],
  "C++ with a header of old, and a call that it does not declare": ["a.cpp", changed(C, ["stdio.h", "iostream.h"], [/$/g, "void clear() { memset(board, 0, sizeof board); cout << endl; }"])],
  "C++ whose points can be printed": ["a.cpp", changed(C, ["stdio.h>", "iostream>\nstruct Point { int r, c; friend std::ostream &operator<<(std::ostream &out, Point at) { return out << at.r; } };"], ["else board[p][q] = t;", "else { Point at = {p, q}; board[at.r][at.c] = t; }"])],
  "Java that hands its board back": ["Main.java", changed(JAVA, ["void cover", "int[][] cover"], ["return;", "return board;"], ["  cover(", "  board = cover("], ["}\n}\n}", "}\nreturn board;\n}\n}"])],
  "Python with no space before a test": ["a.py", changed(PYTHON, ["if n == 1:", "if(abs(n) == 1):"])],
  "C with names in Chinese, and a comment before an =": ["a.c", changed(C, ["cover", "覆盖"], ["board", "棋盘"], ["] = t", "] /* here */ = t"])],
  "C that chooses with ? and :": ["a.c", changed(C, [/if \(\(a - x\)[^]*= t;/g, "(a - x) / h == i && (b - y) / h == j ? (p = a, q = b) : (board[p][q] = t);"])],
  "Python with a decorator, and its count in a dictionary": ["a.py", changed(PYTHON, ["    global tiles\n", ""], ["tiles = 0", "def timed(f): return f\nstate = {'n': 0}\n@timed"], ["tiles", "state['n']"])],
  "JavaScript with no semicolons": ["a.js", changed(JAVASCRIPT, [/;$/gm, ""])],
  "C++ that spells its signs": ["a.cpp", changed(C, ["== i && (b - y) / h == j", "== i and not (b < y + j * h or b >= y + h + j * h)"])],
  "C that has such a word for a name": ["a.c", changed(C, [/\bp\b/g, "or"])],
  "C whose main has parameters, and starts the count": ["a.c", `${C}int main(int argc, char **argv) { tiles = 0; cover(0, 0, 1, 1, 4); }`],
  "C with a number for its drawing that a library gives": ["a.c", changed(C, ["stdio.h", "stdlib.h"], ["  int h =", "  int zoom = 0;\n  zoom = abs(20);\n  int across = 640 / zoom;\n  int h ="])],
  "Java with a number for its drawing that a library gives": ["Main.java", changed(JAVA, ["  int h =", "  int zoom;\n  zoom = Math.abs(20);\n  int across = 640 / zoom;\n  int h ="])],
  "Python with a number for its drawing that a library gives": ["a.py", changed(PYTHON, ["    t, h", "    zoom = 0\n    zoom = abs(20)\n    across = 640 // zoom\n    t, h"])],
  "C++ that loops over a list in braces": ["a.cpp", changed(C, ["stdio.h", "iostream"], ["int i = 0; i < 2; i++", "int i : {0, 1}"])],
  "C that declares its loops' variables beside its count": ["a.c", changed(C, ["int n)", "int n, int *id)"], ["q, h)", "q, h, id)"], ["int h = n / 2, t = ++tiles", "int i, j, h = n / 2, t = (*id)++"], ["for (int ", "for ("], [/$/g, "void start(int n, int a, int b) { int id = 1; cover(0, 0, a, b, n, &id); }"])],
  "C++ whose function is a variable of main's": ["a.cpp", changed(C, ["stdio.h>", "functional>\nusing namespace std;"], [/int board[^]*?\(int x/g, "int main() {\nint board[16][16] = {}, tiles = 0;\nfunction<void(int, int, int, int, int)> cover = [&](int x"], [/}\n$/g, "};\ncover(0, 0, 1, 2, 4);\n}"])],
  "C that writes through a macro": ["a.c", changed(C, ["board[p][q] = t", "PUT(p, q)"], ["int board", "#define PUT(r, c) board[r][c] = t\nint board"])],
  "C whose loops are macros": ["a.c", changed(C, [/for \(int (\w) = 0.*/g, (loop, name) => `rep(${name}, 2)${name === "j" ? " {" : ""}`], ["int board", "#define rep(i, n) for (int i = 0; i < n; i++)\nint board"])],
  "C that counts from 1 on a flat array that counts from 0": ["a.c", changed(C, ["board[p][q]", "board[(p - 1) * side + q - 1]"], ["board[16][16]", "board[256], side"], [/$/g, 'void ask(void) { scanf("%d", &side); }'])],
  "C++ that passes its rows' pointers by value": ["a.cpp", changed(C, ["int board[16][16], ", "#include <vector>\nint "], ["void cover(", "void cover(std::vector<int *> board, "], ["  cover(", "  cover(board, "])],
  "C that leaves by goto": ["a.c", changed(C, ["return;", "goto done;"], [/}\n$/g, 'done:\n  puts("");\n}\n'])],
  "C whose side is constant": ["a.c", changed(C, ["int n)", "const int n)"])],
  "a function that counts from 1 on a board that counts from 0": ["a.c", SEARCHING],
  "Java that compares cells with a constant, beside a side that main sets": ["Main.java", changed(JAVA, ["static int tiles;", "static int tiles, side;\nstatic final int GAP = -7;\nstatic void ask(java.util.Scanner in) { side = in.nextInt(); }"], ["else board", "else if (p < side && board[p][q] != GAP) board"])],
};
for (const [habit, [name, source]] of Object.entries(RIGHT_RECURSIONS)) {
  test(`the recursion is judged in ${habit}`, async () => {
    const right = await judged(name, source);
    assert.deepEqual([right.verdict, right.recursion?.verdict], ["pass", "pass"], right.summary);
    const line = source.split("\n").findIndex((each) => each.includes(SLIP[0])) + 1;
    const wrong = await judged(name, changed(source, SLIP));
    assert.deepEqual([wrong.verdict, wrong.suspects], ["fail", [line]], wrong.summary);
  });
}

test("a board may be passed in, and be used under its outer name too", async () => {
  const isFree = "def is_free(p, q):\n    return grid[p][q] == 0\n";
  const main = "grid = [[0] * 4 for _ in range(4)]\ngrid[1][1] = -1\ncover(grid, 0, 0, 1, 1, 4)\n";
  const looks = changed(
    PYTHON,
    ["else:", "elif is_free(p, q):"],
    ["board[p][q] = t", "board[p][q] = t\n                assert not is_free(p, q)"],
  );
  assert.equal((await judged("a.py", isFree + looks + main)).recursion.verdict, "pass");
});

test("a slip in or beside a macro gets a checklist, and a repair in the student's own words", async () => {
  const source = changed(
    C + MAIN,
    ["cover(x + i * h, y + j * h, p, q, h);", "GO(p, q);"],
    ["int board", "#define GO(r, c) cover(x + i * h, y + j * h, r, c, h)\nint board"],
  );
  const right = await judged("a.c", source);
  assert.deepEqual([right.recursion.verdict, right.remarks], ["pass", []]);
  for (const [from, to] of [
    ["GO(p, q)", "GO(p, p)"],
    ["y + j * h", "y - j * h"],
  ]) {
    const { recursion, repair } = await judged("a.c", changed(source, [from, to]));
    assert.equal(recursion.verdict, "fail", to);
    assert.equal(
      repair[0].to,
      source
        .split("\n")
        .find((line) => line.includes(from))
        .trim(),
    );
  }
});

test("a function that gets no further than its first tile fails", async () => {
  const stuck = changed(C, [
    "cover(x + i * h, y + j * h, p, q, h);",
    "if (p == a && q == b) cover(x, y, a, b, h);",
  ]);
  assert.equal((await judged("a.c", stuck)).verdict, "fail");
});

test("a function is not blamed for tiles that are laid on other boards, or after it", async () => {
  const onCopies = `#include <vector>
typedef std::vector<std::vector<int>> Grid;
int tiles;
void cover(Grid &grid, int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles;
  for (int i = 0; i < 4; i++) {
    bool isHoled = (a - x) / h == i / 2 && (b - y) / h == i % 2;
    int p = h - 1 + i / 2, q = h - 1 + i % 2;
    if (!isHoled) grid[p][q] = t;
    Grid part(h, std::vector<int>(h));
    cover(part, x + i / 2 * h, y + i % 2 * h, isHoled ? a : x + p, isHoled ? b : y + q, h);
    for (int at = 0; at < h * h; at++)
      if (part[at / h][at % h] > 0) grid[i / 2 * h + at / h][i % 2 * h + at % h] = part[at / h][at % h];
  }
}
`;
  const onLists = `def cover(grid, a, b, n):
    h = n // 2
    for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)) if h else ():
        p, q = a - i * h, b - j * h
        if (a // h, b // h) != (i, j):
            grid[h - 1 + i][h - 1 + j] = n
            p, q = (1 - i) * (h - 1), (1 - j) * (h - 1)
        parts.append(cover([[0] * h for _ in range(h)], p, q, h))
    return grid
parts = []
`;
  assert.equal((await judged("a.py", onLists)).verdict, "unjudged");
  const finishing = changed(FIXED_MAIN, [
    "  for (int i = 0; i < n; i++, puts",
    `  for (int at = 0; at < n * n; at++) {
    int i = at / 4 / (n / 2) * 2 + at / 2 % 2, j = at / 4 % (n / 2) * 2 + at % 2;
    if (at % 4 == 0) tiles++;
    if (!board[i][j]) board[i][j] = tiles;
  }
  for (int i = 0; i < n; i++, puts`,
  ]);
  assert.equal((await judged("a.cpp", onCopies)).verdict, "unjudged");
  const { verdict, printed } = await judged("a.c", changed(C, ["n == 1", "n == 2"]) + finishing);
  assert.deepEqual([verdict, printed.verdict], ["unjudged", "valid"]);
});

test("a function that cannot be followed is not called no algorithm", async () => {
  const byMacro = changed(
    C,
    ["int board", "#define PUT(...) board[p][q] = t\nint board"],
    ["else board[p][q] = t", "else PUT(p, q)"],
  );
  assert.equal((await judged("a.c", byMacro + FIXED_MAIN)).reasonCode, "ignores-input");
});

test("a function that hands its cells to a callback is not judged by its trace", async () => {
  const source = changed(
    JAVA,
    [
      "static int tiles;",
      "static int tiles;\ninterface Out { void put(int t, int p, int q); }\nstatic Out out;",
    ],
    ["board[p][q] = t;", "out.put(t, p, q);"],
    [
      "  for (int i",
      '  System.out.println("Step " + t + ": " + n + "x" + n + " at (" + x + ", " + y + "), quadrant " + ((a - x) / h * 2 + (b - y) / h + 1));\n  for (int i',
    ],
  );
  assert.equal((await judged("Main.java", source)).verdict, "unjudged");
});

test("a page's script is said to need a browser", async () => {
  const { summary } = await judged("a.js", `${JAVASCRIPT}document.querySelector("table");`);
  assert.match(summary, /right for all.* because it needs a browser or a window/);
});

test("a search that finds nothing holds few of its runs at once", () => {
  // Each quadrant's hole lacks its offset, which shows only on the boards with the longest runs.
  const quadrants = [0, 1, 2, 3].map((at) => {
    const [i, j] = [at >> 1, at & 1];
    const [top, left] = [i ? "x + h" : "x", j ? "y + h" : "y"];
    const [p, q] = [i ? "x + h" : "x + h - 1", j ? "y + h" : "y + h - 1"];
    const hole = `${i ? p : "h - 1"}, ${j ? q : "h - 1"}`;
    return `if (a ${i ? ">=" : "<"} x + h && b ${j ? ">=" : "<"} y + h) cover(${top}, ${left}, a, b, h);
else { board[${p}][${q}] = t; cover(${top}, ${left}, ${hole}, h); }`;
  });
  const onlyLarge = changed(C, [/for \(int i[^]*(?=}\n$)/g, quadrants.join("\n")]);
  const args = ["test", writeFolder({ "a.c": onlyLarge }), "--json", "--no-sandbox"];
  const { stdout, stderr } = spawnSync(process.execPath, [
    "--max-old-space-size=96",
    command,
    ...args,
  ]);
  assert.match(`${stdout}`, /"verdict": ?"fail"/, `${stderr}`);
});

const LOOPING = changed(
  C,
  ["if (n == 1) return;", "while (n > 1) {"],
  ["{ p = a; q = b; }\n      else board", "continue;\n      board"],
  ["    }\n}", "    }\n  if (a >= x + h) x += h;\n  if (b >= y + h) y += h;\n  n = h;\n  }\n}"],
);

test("a function that loops on the hole's quadrant is not held to four calls", async () => {
  assert.equal((await judged("main.c", LOOPING + MAIN)).verdict, "pass");
  const report = await judged("main.c", changed(LOOPING, ["y += h", "y = h"]) + MAIN, {
    maxSize: 16,
  });
  assert.equal(report.recursion.verdict, "fail");
  assert.deepEqual(report.suspects, [14]);
  assert.equal(report.likelyBug.code, "wrong-value");
  assert.doesNotMatch(report.firstWrong.message, /makes no call/);
  assert.deepEqual(
    report.checks.map(({ passed }) => passed),
    [null, null, null, null, false, true],
  );
  assert.equal(report.checks[2].message, "Calls each quadrant: not judged");
});

test("a word in a comment or a string is no sign of input", async () => {
  const source = `"""One cell is already covered."""\n# Open it in any editor.\n${THREADING}`;
  assert.match((await judged("main.py", source)).summary, /because it reads no input/);
});

test("a .pyw file is Python", async () => {
  assert.equal((await judged("cover.pyw", PYTHON)).verdict, "pass");
});

test("a program may have the name of a harness", async () => {
  const source = `import no_such_module\n${PYTHON}`;
  assert.match((await judged("harness.py", source)).summary, /it needs no_such_module/);
});
