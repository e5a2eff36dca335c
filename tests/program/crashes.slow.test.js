// Programs that stop with an error: in their recursion, or in a main that then never prints a board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed } from "../support/examine.js";
import { C, JAVASCRIPT, judged, MAIN, PYTHON } from "./small-programs.js";

const WHOLE = `${PYTHON}n, a, b = map(int, input().split())
grid = [[0] * n for _ in range(n)]
cover(grid, 0, 0, a, b, n)
for row in grid:
    print(*row)
`;
const FIXED = changed(WHOLE, ["map(int, input().split())", "8, 2, 5"]);
const NO_SUCH_METHOD = ["print(*row)", "row.show()"];

test("a main that crashes on every input fails at the line that a small change mends", async () => {
  const script = `${JAVASCRIPT}const [n, a, b] = require("fs").readFileSync(0, "utf8").split(/\\s/).map(Number);
board = Array.from({ length: n }, () => Array(n).fill(0));
cover(0, 0, a, b, n);
console.log(baord.join("\\n"));`;
  for (const [name, source, line] of [
    ["a.py", changed(WHOLE, ["in grid", "in gird"]), 19],
    ["a.py", changed(WHOLE, ["in grid", "in Grid"]), 19],
    ["a.py", changed(WHOLE, ["*row", '" ".join(row)']), 20],
    ["a.js", script, 16],
  ]) {
    const { verdict, recursion, suspects } = await judged(name, source);
    assert.deepEqual([verdict, recursion.verdict, suspects], ["fail", "pass", [line]], source);
  }
});

test("with no such change it does not pass, and its error is shown", async () => {
  const { verdict, recursion, printed } = await judged("a.py", changed(WHOLE, NO_SUCH_METHOD));
  assert.deepEqual([verdict, recursion.verdict], ["unjudged", "pass"]);
  assert.match(printed.error, /line 20[^]*AttributeError/);
});

test("nor does one that takes its input, and then crashes in a right recursion", async () => {
  const { verdict, printed } = await judged(
    "a.py",
    changed(WHOLE, ["grid = [[0] * n for _ in range(n)]", "grid = []"]),
  );
  assert.equal(verdict, "unjudged");
  assert.match(printed.error, /IndexError/);
});

test("a main whose small boards can be read is not said to print none", async () => {
  const packed = changed(MAIN, ['"%d "', '"%d"'], ["board[a][b] = -1;", ""]);
  assert.match((await judged("a.c", C + packed)).summary, /because some of the boards/);
});

test("it fails if it has no input to blame", async () => {
  assert.equal((await judged("a.py", FIXED)).verdict, "pass");
  assert.equal((await judged("a.py", changed(FIXED, NO_SUCH_METHOD))).verdict, "fail");
});

test("a crash that a missing file or a newer Python explains still passes, and is shown", async () => {
  for (const [pair, error] of [
    [["input()", 'open("in.txt").read()'], /FileNotFoundError/],
    [["input()", "raw_input()"], /NameError/],
    [["n, a, b = ", "import time\ntime.clock()\nn, a, b = "], /AttributeError/],
  ]) {
    const { verdict, summary, printed } = await judged("a.py", changed(WHOLE, pair));
    assert.equal(verdict, "pass");
    assert.match(summary, /because it crashed, misused an array or did not stop/);
    assert.match(printed.error, error);
  }
});

test("a main whose board cannot be read is shown what it printed", async () => {
  const { verdict, printed } = await judged(
    "a.c",
    C + changed(MAIN, ['"%d ", board[i][j]', '"?"']),
  );
  assert.equal(verdict, "pass");
  assert.match(printed.output, /^(\?{4}\n){4}$/);
});

test("an error in a Python recursion has Python's own words, and its line", async () => {
  for (const [pair, said] of [
    [["board[p][q]", "board[p, q]"], /line 14: TypeError: list indices .* not tuple/],
    [["n // 2", "n / 2"], /line 14: TypeError: list indices .* not float/],
    [["    global tiles\n", ""], /line 5: UnboundLocalError/],
    [["p, q, h)", "h)"], /line 15: TypeError: cover\(\) missing 2/],
  ])
    assert.match((await judged("a.py", changed(WHOLE, pair))).firstWrong.message, said);
});

test("a board that may be a dict or a class of its own takes a pair for its index", async () => {
  const byPair = changed(PYTHON, ["board[p][q]", "board[p, q]"]);
  for (const rest of [
    "",
    "rows = [[0]]\ncover({}, 0, 0, 1, 1, 4)\n",
    "import collections as c\nrows = [[0]]\ncover(c.Counter(), 0, 0, 1, 1, 4)\n",
    "class Grid:\n    rows = [[0] * 4 for _ in range(4)]\n    def __setitem__(self, at, value):\n        self.rows[at[0]][at[1]] = value\ncover(Grid(), 0, 0, 1, 1, 4)\n",
  ])
    assert.equal((await judged("a.py", byPair + rest)).verdict, "pass", rest);
});
