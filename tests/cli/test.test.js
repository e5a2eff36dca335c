import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, mustRun, scratchFolder, tromino } from "../support/helpers.js";

const folder = scratchFolder();
const RIGHT = `#include <stdio.h>
int board[32][32], tiles;
void cover(int top, int left, int row, int col, int size) {
  int half = size / 2, tile = half ? ++tiles : 0;
  for (int q = 0; half && q < 4; q++) {
    int y = top + q / 2 * half, x = left + q % 2 * half, r = row, c = col;
    if (r < y || r >= y + half || c < x || c >= x + half)
      board[r = top + half - 1 + q / 2][c = left + half - 1 + q % 2] = tile;
    cover(y, x, r, c, half);
  }
}
int main(void) {
  int k, row, col;
  if (scanf("%d %d %d", &k, &row, &col) != 3) return 1;
  int size = 1 << k;
  cover(0, 0, row - 1, col - 1, size);
  for (int i = 0; i < size * size; i++)
    printf("%d%c", board[i / size][i % size], (i + 1) % size ? ' ' : '\\n');
  return 10;
}`;

function source(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const right = source("right.c", RIGHT);
const wrong = source(
  "it's wrong.c",
  RIGHT.replace("cover(y,", "if (q != 2 || (r == row && c == col)) cover(y,"),
);

test("a right program passes on all 340 holes, though it exits with 10", () => {
  const { status, stdout } = tromino(["test", right, "--json"]);
  const { verdict, runs, failed, convention, smallest } = JSON.parse(stdout);
  assert.deepEqual([status, verdict, runs, failed, smallest], [0, "pass", 340, 0, undefined]);
  assert.deepEqual([convention.template, convention.firstIndex], ["{k} {row} {col}", 1]);
});

test("a failure shows its map, its input, its faults and its checklist, and the command repeats it", () => {
  const { status, stdout } = tromino(["test", wrong, "--max-size", "8"]);
  assert.equal(status, 1);
  assert.ok(stdout.includes("  X X X X\n  X X X X\n  . . X X\n  . . X X\n"), stdout);
  assert.ok(stdout.includes("(wrong):\n  2 1 1\n"), stdout);
  assert.ok(stdout.includes("  [0] 1  1  4\n  [0][0] 4  4\n"), stdout);
  assert.match(stdout, /not covered: \(3, 1\), \(4, 1\), \(4, 2\)/);
  assert.match(stdout, /returns with 3 cells uncovered/);
  assert.match(stdout, /\[ok\] Lays the centre tile\n\[XX\] Calls each quadrant: .* bottom-left/);

  const repeat = stdout.trim().split("\n").at(-1).trim();
  const script = `tromino() { "$0" "$TROMINO" "$@"; }; ${repeat} --json; test $? = 1`;
  const env = { ...process.env, TROMINO: command };
  const again = JSON.parse(mustRun("sh", ["-c", script, process.execPath], { env }));
  assert.deepEqual([again.runs, again.smallest.input], [1, "2 1 1"]);
});

const SLIP = RIGHT.replace("q < 4", "q < 3");
const slip = source("slip.c", SLIP);

test("the line follows the verdict, and the change takes --show-repair or --json", () => {
  const run = (...flags) => tromino(["test", slip, "--max-size", "4", ...flags]).stdout;
  const plain = run();
  assert.match(plain, /^fail: [^]*\n {2}Line 5: for .* q < 3; .*\nLikely bug: /);
  assert.doesNotMatch(plain, /q (< 4|<= 3)/);
  assert.match(run("--show-repair"), /- for .* q < 3; .*\n {2}\+ for .* q (< 4|<= 3);/);
  const { suspects, repair, changes } = JSON.parse(run("--json"));
  assert.deepEqual([suspects, repair[0].line, changes], [[5], 5, 1]);
});

test(
  "Ctrl+C during the search keeps the verdict",
  { skip: process.platform === "win32" },
  async () => {
    const child = spawn(process.execPath, [command, "test", slip, "--max-size", "4"]);
    let stdout = "";
    child.stdout.on("data", (text) => (stdout += text)).once("data", () => child.kill("SIGINT"));
    const [status] = await once(child, "close");
    assert.equal(status, 130);
    assert.match(stdout, /^fail: [^]*Reads and prints as asked\n$/);
  },
);

test("a fixed board's failure is shown as a call", () => {
  const fixed = SLIP.replace(/if \(scanf.*/, "k = 3, row = col = 1;");
  const { status, stdout } = tromino(["test", source("fixed.c", fixed), "--max-size", "4"]);
  assert.equal(status, 1);
  assert.match(stdout, /Smallest failing call \(wrong\):\n {2}cover\(0, 0, 0, 0, 2\)/);
});

test("a command is tried as it is, and its own flags are left alone", () => {
  mustRun("cc", [right, "-o", join(folder, "built")]);
  const args = ["test", "--max-size", "4", "--lang", "zh", "--", "./built", "--help", "--lang"];
  const { status, stdout } = tromino(args, "", { cwd: folder });
  assert.equal(status, 0, stdout);
  assert.match(stdout, /^通过：20 次全部正确/);
});

test("a program that does not compile is unjudged, with the compiler's words", () => {
  const { status, stdout } = tromino([
    "test",
    source("broken.c", RIGHT.replace("++tiles", "++tilez")),
  ]);
  assert.equal(status, 2);
  assert.match(stdout, /^unjudged: [^]*tilez/);
});

test("what a program prints cannot give orders to the terminal", () => {
  const noisy = source("noisy.c", '#include <stdio.h>\nint main(void) { puts("\\033[2Jhello"); }');
  const { status, stdout } = tromino(["test", noisy]);
  assert.equal(status, 2);
  assert.ok(stdout.includes("?[2Jhello") && !stdout.includes("\x1b"), stdout);
});

test("bad arguments are refused by their cause", () => {
  for (const [args, message] of [
    [[], /either source files, or a command/],
    [[right, "--", "./built"], /either source files, or a command/],
    [[join(folder, "absent.c")], /absent\.c: no such file/],
    [[right, "--hole", "0,0"], /--hole needs --size/],
    [[right, "--max-size", "6"], /not a power of two/],
    [[right, "--timeout", "soon"], /--timeout "soon" must be a number of seconds/],
    [[right, "--template", "{k}"], /must have \{row\} and \{col\}/],
  ]) {
    const { status, stdout, stderr } = tromino(["test", ...args]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
