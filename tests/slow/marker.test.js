// The teacher's marker, in a browser: its results are the command's, and submissions stay apart.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../.scripts/run.js";
import { MACHINE_FAULTS } from "../../web/trial/runner.js";
import { launch } from "../support/browser.js";
import { filesIn, writeFolder } from "../support/examine.js";
import { markByCommand, markInPage, openMarker, programOf } from "../support/marker.js";
import { ONE_RUN, serveSite } from "../support/sandbox.js";

const student = (name) => filesIn(join(root, "tests/program/students", name));
const corpus = (name) => filesIn(join(root, "tests/programs/sources", name));

function changed(files, name, from, to) {
  assert.ok(files[name].includes(from), `${name} has ${from}`);
  return { ...files, [name]: files[name].replace(from, to) };
}

const COVER = `def cover(board, top, left, row, col, size, tiles):
    if size == 1:
        return
    tile, half = next(tiles), size // 2
    for i in (0, 1):
        for j in (0, 1):
            r, c = top + i * half, left + j * half
            if r <= row < r + half and c <= col < c + half:
                cover(board, r, c, row, col, half, tiles)
            else:
                board[top + half - 1 + i][left + half - 1 + j] = tile
                cover(board, r, c, top + half - 1 + i, left + half - 1 + j, half, tiles)
`;
const MODULES = {
  "作业/lib/tiling.py": `# coding: gbk\n# 棋盘覆盖\n${COVER}`,
  // It hides a module of the library's.
  "作业/copy.py": "def show(board):\n    for row in board:\n        print(*row)\n",
  "作业/main.py": `import itertools
from copy import show
from lib.tiling import cover
size, row, col = map(int, input().split())
board = [[0] * size for _ in range(size)]
cover(board, 0, 0, row, col, size, itertools.count(1))
show(board)
`,
};
const OLD_C = {
  "inc/Board.h": "int board[64][64];\nint tile;\n",
  "cover.c": `#include "board.h"
void cover(int top, int left, int row, int col, int size) {
  int t, half = size / 2, i, j;
  if (size == 1) return;
  t = ++tile;
  for (i = 0; i < 2; i++)
    for (j = 0; j < 2; j++) {
      int r = top + i * half, c = left + j * half, y = top + half - 1 + i, x = left + half - 1 + j;
      if (row >= r && row < r + half && col >= c && col < c + half) cover(r, c, row, col, half);
      else {
        board[y][x] = t;
        cover(r, c, y, x, half);
      }
    }
}
`,
  "main.c": `#include <stdio.h>
#include "inc\\board.h"
void main() {
  int size, row, col, i, j;
  scanf("%d %d %d", &size, &row, &col);
  cover(0, 0, row, col, size);
  for (i = 0; i < size; i++, puts(""))
    for (j = 0; j < size; j++) printf("%d ", board[i][j]);
}
`,
};
const ROWS = `#include <stdio.h>
#include <stdlib.h>
int **board, tile;
${OLD_C["cover.c"].replace(/.*\n/, "")}int main() {
  int size, row, col, i, j;
  scanf("%d %d %d", &size, &row, &col);
  board = (int **)malloc(size * sizeof(int *));
  for (i = 0; i < size; i++) board[i] = (int *)calloc(size, sizeof(int));
  cover(0, 0, row, col, size);
  for (i = 0; i < size; i++, puts(""))
    for (j = 0; j < size; j++) printf("%d ", board[i][j]);
}
`;

/** The verdict, the files, and the file that a repair must name. */
const PROGRAMS = {
  "C in three files": ["pass", student("c-multi")],
  "old C, with globals in a header and an undeclared call": ["pass", OLD_C],
  "C beside a draft that does not compile": ["pass", { "draft.c": "int f( {", ...corpus("plain") }],
  "C with rows from malloc": ["pass", { "a.c": ROWS }],
  "C with too little room for its rows": [
    "fail",
    changed({ "a.c": ROWS }, "a.c", "sizeof(int *)", "sizeof(int)"),
  ],
  "C with a slip in its second file": [
    "fail",
    changed(student("c-multi"), "cover.c", " >= ", " > "),
    "cover.c",
  ],
  "C that does not compile": ["unjudged", changed(corpus("plain"), "main.c", "/ 2;", "/ 2")],
  "a C++ class in three files": ["pass", corpus("several-files")],
  "C++ with a slip in its class": [
    "fail",
    changed(corpus("several-files"), "Board.cpp", "rows[1], cols[1]);", "rows[1], cols[0]);"),
    "Board.cpp",
  ],
  "Python in modules": ["pass", MODULES],
  "Python with a slip in a module": [
    "fail",
    changed(MODULES, "作业/lib/tiling.py", "r <= row", "r < row"),
    "作业/lib/tiling.py",
  ],
  "Python with a syntax error in a module": [
    "unjudged",
    changed(MODULES, "作业/copy.py", "board:", "board"),
  ],
};

/** Compilers and interpreters word their own messages. */
const comparable = (result) =>
  JSON.parse(JSON.stringify(result, (key, value) => (/^(log|error)$/.test(key) ? "" : value)));

/** It prints no board, so its report quotes its output. */
const python = (probe) => ({ "main.py": `import os\n${probe}` });
const outputOf = ({ reports: { en } }) => (en.smallest ?? en.printed)?.output;

let browser, site, page;
before(async () => {
  [browser, site] = await Promise.all([launch(), serveSite()]);
  page = await openMarker(browser, site.page);
});
after(() => browser.close());

describe("the page's result is the command's", () => {
  for (const [name, [verdict, files, repaired]] of Object.entries(PROGRAMS)) {
    test(name, async () => {
      const options = { maxSize: 8 };
      const expected = await markByCommand(writeFolder(files), options);
      assert.equal(expected.reports.en.verdict, verdict, expected.reports.en.summary);
      if (repaired) assert.equal(expected.reports.en.repair[0].file, repaired);
      const given = Object.fromEntries(expected.files.map(({ name, text }) => [name, text]));
      assert.deepEqual(comparable(await markInPage(page, given, options)), comparable(expected));
    });
  }
});

describe("submissions stay apart", () => {
  test("C cannot include the last program's files", async () => {
    const main = (path) => `#include "${path}"\nint main() { return SECRET; }`;
    const codeOf = async (files) => (await markInPage(page, files, ONE_RUN)).reports.en.reasonCode;
    for (const path of ["secret.h", "/work/source/secret.h"]) {
      const own = { "secret.h": "#define SECRET 0", "main.c": main(path) };
      assert.notEqual(await codeOf(own), "compile-error");
      assert.equal(await codeOf({ "main.c": main(path) }), "compile-error");
    }
  });

  test("Python finds no file or memory of the last program's", async () => {
    const far = "import ctypes\nfar = (ctypes.c_char * 6).from_address(50 << 20)";
    const leave = `os.chmod("/lib", 0o777)
open("/lib/left", "w")
room = bytes(64 << 20)
far.raw = b"secret"`;
    const look = `print(os.path.exists("/lib/left"), os.path.exists("/program/own.py"), flush=True)
print(far.raw)`;
    const first = await markInPage(
      page,
      { "own.py": "", ...python(`${far}\n${leave}\n${look}`) },
      ONE_RUN,
    );
    assert.equal(outputOf(first), "True True\nb'secret'\n");
    const second = outputOf(await markInPage(page, python(`${far}\n${look}`), ONE_RUN));
    assert.match(second, /^False False\n(?!.*secret)/);
  });
});

describe("trouble", () => {
  const RIGHT = corpus("plain");
  const SMALL = { maxSize: 4 };
  const ENDLESS = { "main.c": "int main() { for (;;); }" };

  test("a sandbox that dies costs one submission", async () => {
    await markInPage(page, RIGHT, SMALL);
    await page.clock.install();
    // The first engine only downloads.
    const [, lane] = page.workers().filter((each) => each.url().includes("/engine-"));
    await lane.evaluate(() => void setTimeout(close));
    let result;
    const marking = markInPage(page, RIGHT, SMALL).then((given) => (result = given));
    while (!result) await page.clock.runFor(10_000);
    await marking;
    assert.ok(MACHINE_FAULTS.includes(result.reports.en.reasonCode));
    assert.deepEqual(result.files, programOf(RIGHT).files);
    assert.equal((await markInPage(page, RIGHT, SMALL)).reports.en.verdict, "pass");
  });

  test("an abort rejects, and closing leaves no frame", async () => {
    const abort = (program) => {
      const controller = new AbortController();
      const marking = window.marker.mark(program, {}, { signal: controller.signal });
      setTimeout(() => controller.abort(), 500);
      return marking.catch(({ name }) => name);
    };
    assert.equal(await page.evaluate(abort, programOf(ENDLESS)), "AbortError");
    assert.equal((await markInPage(page, RIGHT, SMALL)).reports.en.verdict, "pass");
    await page.evaluate(() => window.marker.close());
    await page.waitForFunction(() => !document.querySelector("iframe"));
  });

  test("a page opened from a file says so", async () => {
    const local = await openMarker(browser, pathToFileURL(join(root, "LICENSE")).href);
    const mark = (program) => window.marker.mark(program, {}).catch(({ code }) => code);
    assert.equal(await local.evaluate(mark, programOf(RIGHT)), "toolchains-missing");
  });
});

test("lanes share one download, even where nothing is cached", async () => {
  // Plain http on a lab's network has no Cache API.
  const lab = await serveSite((path, body, response) => {
    response.setHeader("cache-control", "no-store");
    if (path.includes("/engine-")) response.end(`self.caches.open = undefined;${body}`);
  });
  const fresh = await openMarker(browser, lab.page);
  const markAndCount = (program) =>
    fresh.evaluate(
      async ([given, options]) => {
        let bytes = 0;
        const onDownload = (done, total) => (bytes = total);
        return { ...(await window.marker.mark(given, options, { onDownload })), bytes };
      },
      [programOf(program), ONE_RUN],
    );
  const results = await Promise.all([1, 2].map((n) => markAndCount(python(`print(${n})`))));
  assert.ok(results[0].bytes > 1e6);
  assert.deepEqual(results.map(outputOf), ["1\n", "2\n"]);
  const fetched = lab.requests.filter((path) => path.includes("/files/"));
  assert.deepEqual(fetched, [...new Set(fetched)]);
  assert.equal((await markAndCount(python("print(3)"))).bytes, 0);
});
