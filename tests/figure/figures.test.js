import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cover, toSvg, toTikz } from "tromino";
import { recursionRun } from "../../web/core/recursion.js";
import { drawNumbers } from "../../web/figure/numbers.js";
import { assertRefused, scratchFolder, tromino } from "../support/helpers.js";
import { recurse, trace } from "../support/oracle.js";

const spec = { k: 3, hole: { row: 6, col: 1 } };
const board = cover(spec);

/** The numbers that a figure writes inside its 512-pixel board, as a grid. */
function numbersIn(labels) {
  const cells = new Uint32Array(64);
  for (const [, x, y, text] of labels) {
    if (x > 28 && y > 28) cells[Math.floor((y - 28) / 64) * 8 + Math.floor((x - 28) / 64)] = text;
  }
  return cells;
}

test("both kinds of figure number the cells that are covered at the step", () => {
  for (const step of [0, 9, "end"]) {
    const expected = recurse(spec).map((tile) => (step === "end" || tile <= step ? tile : 0));
    assert.deepEqual(
      numbersIn(toSvg(board, { step }).matchAll(/<text x="(.*?)" y="(.*?)">(\d+)/g)),
      expected,
    );
    assert.deepEqual(
      numbersIn(toTikz(board, { step }).matchAll(/at \((.*?),(.*?)\) \{\D*(\d+)/g)),
      expected,
    );
  }
});

test("TikZ defines each colour before it uses it", () => {
  const defined = new Set();
  for (const [, definition, name] of toTikz(board, { step: 9 }).matchAll(
    /(\\definecolor\{)?(tromino[\dA-F]\w+)/g,
  )) {
    if (definition) defined.add(name);
    assert.ok(defined.has(name), name);
  }
});

test("the print style is all grey", () => {
  for (const colors of ["level", "shape", "order", "three"]) {
    for (const color of toSvg(board, { theme: "print", colors, step: 15 }).match(/#\w{6}/g)) {
      assert.match(color, /^#(..)\1\1$/);
    }
  }
});

test("figures reach their limits, and refuse what is past them", () => {
  const sized = (k) => cover({ k, hole: { row: 0, col: 0 } });
  for (const figure of [toSvg(sized(0)), toSvg(sized(8)), toTikz(sized(6))])
    assert.doesNotMatch(figure, /NaN|undefined/);
  assertRefused(() => toSvg(sized(9)), "too-large", /k = 8/);
  assertRefused(() => toTikz(sized(7)), "too-large", /k = 6/);
  assertRefused(() => toSvg(spec), "bad-board", /from cover\(\)/);
  assertRefused(() => toSvg(board, { step: 22 }), "out-of-range", /0 to 21/);
  assertRefused(() => toSvg(board, { theme: "<script>" }), "bad-choice", /light, dark, print/);
  assertRefused(() => toTikz(board, { color: "shape" }), "unknown-option", /colors/);
});

test("tromino draw writes either kind", () => {
  const path = join(scratchFolder(), "board.tex");
  assert.equal(tromino(["draw", "-f", "corners"], "3 2 2").stdout, toSvg(board));
  assert.equal(
    tromino(["draw", "8", "6", "1", "--step", "4", "--theme", "print", "-o", path]).status,
    0,
  );
  assert.equal(readFileSync(path, "utf8"), toTikz(board, { step: 4, theme: "print" }));
  for (const [output, message] of [
    ["board.png", /".png" is not one of .svg/],
    [join(path, "a.svg"), /cannot write .*not a directory/],
  ]) {
    const { status, stderr } = tromino(["draw", "8", "6", "1", "-o", output]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("the step that splits a board rings one hole in each quadrant", () => {
  const ringed = (circles) =>
    [...circles].map(([, x, y]) => `${[y, x].map((at) => Math.floor((at - 28) / 64))}`).sort();
  for (const { kind, tile, stack } of trace(spec)) {
    const { rows, hole } = stack.at(-1);
    if (kind !== "call" || rows === 2) continue;
    const covered = [...recurse(spec)].flatMap((n, i) => (n === tile ? `${i >> 3},${i & 7}` : []));
    const expected = [...covered, `${hole.row},${hole.col}`].sort();
    const [svg, tikz] = [toSvg, toTikz].map((draw) => draw(board, { step: tile }));
    assert.deepEqual(ringed(svg.matchAll(/<circle cx="(.*?)" cy="(.*?)"/g)), expected);
    assert.deepEqual(ringed(tikz.matchAll(/\(([\d.]+),([\d.]+)\) circle/g)), expected);
  }
});

test("a long number is written once a tile, on one line", () => {
  const run = recursionRun(cover({ k: 10, hole: { row: 0, col: 0 } }));
  const view = { row: 1020, col: 1020, rows: 4, cols: 4 };
  const marks = run.marks(view, run.length, "level");
  const texts = [];
  const pen = { labels: (labels) => texts.push(...labels.map(({ text }) => text)) };
  const drawing = { pen, view, left: 0, top: 0, width: 160, scale: 40 };
  drawNumbers(drawing, marks, { digits: 6, groundOf: () => "#ffffff" });
  assert.deepEqual(texts, ["349521", "349522", "349523", "349524", "349525"]);
});

test("a number that the view's edge would cut is left out", () => {
  const marks = [491, 492].map((number, col) => ({ number, cells: [{ row: 0, col }] }));
  const texts = [];
  const pen = { labels: (labels) => texts.push(...labels.map(({ text }) => text)) };
  const view = { row: 0, col: 0.4, rows: 2, cols: 2 };
  const drawing = { pen, view, left: 0, top: 0, width: 80, scale: 40 };
  drawNumbers(drawing, marks, { digits: 3, groundOf: () => "#ffffff" });
  assert.deepEqual(texts, ["492"]);
});
