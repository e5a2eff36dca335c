// What the guide ticks off at each stage of a student's work, with the page's toolchains.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changeFor, namesFrom } from "../../web/model/modes/run/studio/guide-code.js";
import { trySteps } from "../../web/trial/steps.js";
import { examinationInPage } from "../support/machines.js";
import { BASE, CALLS, HALF, HOLES, NUMBER, TILE, WRITES } from "../support/stages.js";
import { programWith, renamed } from "../support/stages.js";

const stepsIn = async (source, language) =>
  (await trySteps(examinationInPage(source, language)))?.found;
const ticksOf = ({ steps }) => Object.keys(steps).filter((id) => steps[id].isDone);
const edited = (lines, from, to) => lines.map((line) => line.replace(from, to));

const AT_TWO = "if (size == 2) return;";
/** Each has its body, the steps that work, and what the first of the others lacks. */
const STAGES = {
  untouched: [[], ""],
  "only the base case": [BASE, "base-case", { code: "missing", right: [] }],
  "a base case that never holds": [["if (size == 0) return;"], "", { text: "size == 0" }],
  "a base case the wrong way round": [["if (size > 1) return;"], "", { text: "size > 1" }],
  "a base case of 2 with no tile": [[AT_TWO], "", { code: "small-tile" }],
  "a tile and no base case": [TILE, "centre-tile"],
  "one cell": [[...BASE, ...NUMBER, ...HALF, WRITES[0]], "base-case", { right: ["tl"] }],
  "a cell that forgets the corner": [
    [...BASE, ...edited(TILE, "board[tr + s][tc + s]", "board[s][s]")],
    "base-case",
    { code: "misplaced", quadrant: "br" },
  ],
  "a cell that lands on another of the centre's": [
    [...BASE, ...edited(TILE, "[tr + s - 1][tc + s - 1]", "[tr + s][tc + s - 1]")],
    "base-case",
    {
      code: "misplaced",
      quadrant: "tl",
      got: { row: 4, col: 3 },
      right: ["tr", "bl", "br"],
      text: "dr < tr + s",
    },
  ],
  "only the last cell, and that one astray": [
    [...BASE, ...NUMBER, ...HALF, WRITES[3].replace("[tc + s]", "[tc + s + 1]")],
    "base-case",
    { code: "misplaced", quadrant: "br" },
  ],
  "rows for columns in every cell": [
    [...BASE, ...edited(TILE, /(\[tr.*\])(\[tc.*\])/, "$2$1")],
    "base-case",
    { code: "misplaced", isSwapped: true },
  ],
  "a test that is off by one": [
    [...BASE, ...edited(TILE, "dr < tr + s && dc <", "dr <= tr + s && dc <")],
    "base-case",
    { code: "missing", quadrant: "tl" },
  ],
  "all four centre cells": [
    [...BASE, ...edited(TILE, /if \(!.*\)\) /, "")],
    "base-case",
    { code: "in-holes-quadrant" },
  ],
  "the tile, and no call": [[...BASE, ...TILE], "base-case centre-tile"],
  "a base case of 2": [[...TILE, AT_TWO], "base-case centre-tile"],
  "one call": [[...BASE, ...TILE, CALLS[0]], "base-case centre-tile", { right: ["tl"] }],
  "a call that does not shrink": [
    [...BASE, ...TILE, "cover(tr, tc, dr, dc, size);"],
    "base-case centre-tile",
    { code: "misplaced", quadrant: "tl" },
  ],
  "a later call that does not shrink": [
    [...BASE, ...TILE, ...edited(CALLS, "tr + s, tc, dr, dc, s", "tr + s, tc, dr, dc, size")],
    "base-case centre-tile",
    { code: "misplaced", quadrant: "bl", text: "cover(tr + s, tc, dr, dc, size)" },
  ],
  "calls and no base case": [[...TILE, ...CALLS], "centre-tile"],
  "calls and no tile": [[...BASE, ...HALF, ...HOLES], "base-case calls holes"],
  "four calls with one hole": [[...BASE, ...TILE, ...CALLS], "base-case centre-tile calls"],
  "one wrong hole": [
    [...BASE, ...TILE, ...edited(HOLES, "tr + s, tc + s - 1, s", "tr + s, tc, s")],
    "base-case centre-tile calls",
    { code: "misplaced", quadrant: "bl", right: ["tl", "tr", "br"], got: { row: 4, col: 0 } },
  ],
  "a test for a hole that is wrong for few holes": [
    [...BASE, ...TILE, ...edited(HOLES, "dr >= tr + s && dc >=", "dr >= tr + s && dc >")],
    "base-case centre-tile calls",
    { code: "misplaced", quadrant: "br" },
  ],
  "a number that is copied after the calls": [
    [...BASE, NUMBER[0], ...HALF, ...HOLES, NUMBER[1], ...WRITES],
    "base-case calls holes",
    { code: "same-number" },
  ],
  "a number that never goes up": [
    [...BASE, ...TILE.slice(1), ...HOLES],
    "base-case calls holes",
    { code: "same-number" },
  ],
  "a number that inner calls change": [
    [
      ...BASE,
      ...NUMBER,
      ...HALF,
      ...edited(WRITES, "= t;", "= tile;").flatMap((write, i) => [
        write,
        HOLES[2 * i],
        HOLES[2 * i + 1],
      ]),
    ],
    "base-case calls holes",
    { code: "label" },
  ],
};

for (const language of ["c", "python"]) {
  for (const [stage, [body, ticks, lacks = {}]] of Object.entries(STAGES)) {
    test(`${language}: ${stage}`, async () => {
      const source = programWith(language, body);
      const found = await stepsIn(source, language);
      assert.equal(ticksOf(found).join(" "), ticks);
      const { gap, right } = Object.values(found.steps).find(({ isDone }) => !isDone);
      const { text, ...facts } = lacks;
      for (const [name, value] of Object.entries(facts))
        assert.deepEqual({ ...gap, right }[name], value, name);
      if (text) assert.ok(source.split("\n")[gap.line - 1].includes(text), `line ${gap.line}`);
    });
  }

  test(`${language}: a finished function goes to the ordinary trial, whichever way it is right`, async () => {
    const fromItsCorner = [
      ...edited(TILE, /(d[rc] [<>=]+) t[rc] \+/g, "$1"),
      ...CALLS.flatMap((call, i) => {
        const [down, across] = [i >> 1, i & 1];
        return [
          `if (dr ${down ? ">=" : "<"} s && dc ${across ? ">=" : "<"} s) ${call.replace("dr, dc", "dr % s, dc % s")}`,
          `else ${call.replace("dr, dc", `${down ? "0" : "s - 1"}, ${across ? "0" : "s - 1"}`)}`,
        ];
      }),
    ];
    for (const body of [
      [...BASE, ...TILE, ...HOLES],
      [...TILE, AT_TWO, ...HOLES],
      [...BASE, ...edited(TILE, "t = tile", "t = 1 + tile % 4"), ...HOLES],
      [...BASE, ...fromItsCorner],
    ])
      assert.equal(await stepsIn(programWith(language, body), language), undefined);
  });
}

for (const language of ["cpp", "python"]) {
  test(`${language}: the last hints alone finish a function with other names in another order`, async () => {
    let source = renamed(programWith(language, []));
    const margin = language === "python" ? "    " : "  ";
    const add = (text) =>
      (source = source.replace(
        /^ +\S+ 4\. /m,
        (comment) => `${text.replace(/^/gm, margin)}\n${comment}`,
      ));
    const asked = [];
    for (let found; (found = await stepsIn(source, language)) && asked.length < 20;) {
      const [id, { gap = {} }] = Object.entries(found.steps).find(([, { isDone }]) => !isDone);
      assert.deepEqual(found.names.task, {
        top: "y0",
        left: "x0",
        row: "hy",
        col: "hx",
        side: "m",
      });
      if (id === "holes")
        source = source
          .split("\n")
          .toSpliced(gap.line - 1, 1)
          .join("\n");
      add(changeFor(id, gap, namesFrom(found.names), language));
      asked.push(id);
    }
    assert.deepEqual(asked, [
      "base-case",
      ...["centre-tile", "calls", "holes"].flatMap((id) => Array(4).fill(id)),
    ]);
    assert.equal((await examinationInPage(source, language).verdict()).recursion.verdict, "pass");
  });
}

test("with a branch for each quadrant, a wrong cell is told from a wrong test", async () => {
  const cells = WRITES.map((write) => write.replace(/.* board/, "board"));
  const branches = WRITES.flatMap((write, i) => [
    `${i > 0 ? "else " : ""}if ${/!(\(.*\))\) /.exec(write)[1]} {`,
    ...cells.toSpliced(i, 1),
    "}",
  ]);
  const source = programWith("c", [...BASE, ...NUMBER, ...HALF, ...branches]);
  const gapWith = async (from, to) => {
    const wrong = source.replace(from, to);
    const { code, quadrant, line } = (await stepsIn(wrong, "c")).steps["centre-tile"].gap;
    return [code, quadrant, wrong.split("\n")[line - 1].trim()];
  };
  assert.deepEqual(await gapWith(cells[0], cells[2]), ["misplaced", "tl", cells[2]]);
  assert.deepEqual(await gapWith("dc < tc", "dc <= tc"), ["in-holes-quadrant", "tr", cells[1]]);
});

test("a misspelt board and a missing global are errors at their own lines", async () => {
  const source = programWith("python", [...BASE, ...TILE]);
  for (const [from, to, error, text] of [
    ["board[tr", "bord[tr", /NameError.*bord/, "bord"],
    ["    global tile\n", "", /UnboundLocalError/, "tile += 1"],
  ]) {
    const wrong = source.replaceAll(from, to);
    const { stopped, names } = await stepsIn(wrong, "python");
    assert.match(stopped.message, error);
    assert.ok(wrong.split("\n")[stopped.line - 1].includes(text));
    assert.equal(names.counter, "tile");
  }
});

test("a program that lists its tiles may mark every cell alike", async () => {
  const source = `#include <stdio.h>
int taken[32][32];
void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, holed = 2 * (a >= x + h) + (b >= y + h);
  printf("%d %d %d\\n", x + h - holed / 2, y + h - holed % 2, holed + 1);
  for (int i = 0; i < 4; i++) {
    int p = x + h - 1 + i / 2, q = y + h - 1 + i % 2;
    if (i != holed) taken[p][q] = 1;
    cover(x + i / 2 * h, y + i % 2 * h, i == holed ? a : p, i == holed ? b : q, h);
  }
}
int main(void) {
  int k, a, b;
  scanf("%d %d %d", &k, &a, &b);
  cover(1, 1, a, b, 1 << k);
}`;
  assert.equal(await stepsIn(source, "c"), undefined);
});

test("arguments are named by their use, and not at all where that is in doubt", async () => {
  const taskOf = async (params, condition, first) => {
    const source = `def f(${params}):\n    if ${condition}:\n        return\nf(${first})\n`;
    const found = await stepsIn(source, "python");
    return Object.values(found.names.task).join();
  };
  assert.equal(await taskOf("left, top, hc, hr, m", "m < 2", "0, 0, 6, 1, 8"), "top,left,hr,hc,m");
  const long = "topLeftRow,topLeftCol,holeRow,holeCol,m";
  assert.equal(await taskOf(long, "m < 2", "0, 0, 1, 6, 8"), long);
  assert.equal(await taskOf("k, x, y, a, b", "k == 0", "3, 1, 6, 0, 0"), "a,b,x,y");
  assert.equal(await taskOf("tr, tc, br, bc, dr, dc", "tr == br", "0, 0, 7, 7, 1, 6"), "");
});

test("a function that takes k keeps its names, and is never shown a call that it cannot take", async () => {
  const source = `g = [[0] * 8 for _ in range(8)]
def go(x, y, hx, hy, k):
    if k == 0:
        return
    mid = x + 2 ** (k - 1)
    h = 1 << (k - 1)
    if hx >= mid or hy >= y + h:
        g[mid - 1][y + h - 1] = 1
go(0, 0, 1, 6, 3)
`;
  const names = namesFrom((await stepsIn(source, "python")).names);
  const { top, left, row, col, side, half } = names;
  assert.deepEqual([top, left, row, col, side, half], ["x", "y", "hx", "hy", "size", "h"]);
  assert.equal(changeFor("calls", {}, names, "python"), "s = size // 2\ncover(tr, tc, dr, dc, s)");
});

test("a hole that is a struct has the student's names, even before it is used", async () => {
  const inC = (param, body, given) => `struct P { int r, c; };
int board[8][8];
void cover(int tr, int tc, struct P ${param}, int n) {
  if (n == 1) return;
  ${body}
}
int main() { struct P h = {1, 6}; cover(0, 0, ${given}, 8); }
`;
  const write =
    "if (h->r >= tr + n / 2 || h->c >= tc + n / 2) board[tr + n / 2 - 1][tc + n / 2 - 1] = 1;";
  const python = "def f(tr, tc, h, n):\n    if n == 1:\n        return\nf(0, 0, (1, 6), 8)\n";
  const dictionary = python
    .replace(
      "return\n",
      'return\n    up, left = h["r"] < tr + n // 2, h["c"] < tc + n // 2\n    if not (up and left): board[tr + n // 2 - 1][tc + n // 2 - 1] = 1\n',
    )
    .replace("(1, 6)", '{"r": 1, "c": 6}');
  for (const [language, source, hole] of [
    ["c", inC("h", "", "h"), "h.r h.c"],
    ["c", inC("*h", write, "&h"), "h->r h->c"],
    ["python", python, "h[0] h[1]"],
    ["python", `board = [[0] * 8 for _ in range(8)]\n${dictionary}`, 'h["r"] h["c"]'],
  ]) {
    const found = await stepsIn(source, language);
    const { row, col, hasStandIns, hasOwnForm } = namesFrom(found.names);
    assert.deepEqual([`${row} ${col}`, hasStandIns, hasOwnForm], [hole, false, true]);
    assert.deepEqual(ticksOf(found), ["base-case"]);
  }
});

test("a Python error is named with its line, and spoils no earlier step", async () => {
  const source = programWith("python", [...BASE, ...TILE]).replace("//", "/");
  const found = await stepsIn(source, "python");
  assert.deepEqual(ticksOf(found), ["base-case"]);
  assert.match(source.split("\n")[found.stopped.line - 1], /board\[/);
  assert.match(found.stopped.message, /TypeError/);
});
