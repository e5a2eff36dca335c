import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { cover } from "tromino";
import { callSpan, coveringStep } from "../../web/core/tiler.js";
import { boardAndCell } from "../support/arbitraries.js";
import { needsShared, seeded, shared } from "../support/helpers.js";
import { bigTileAt, trace } from "../support/oracle.js";

const allSteps = ({ length, step }) => Array.from({ length }, (_, i) => step(i + 1));

test("the code and proof paces follow a traced recursion", () => {
  const matches = ({ spec }) => {
    const steps = trace(spec);
    const board = cover(spec);
    assert.deepEqual(allSteps(board.timeline("code")), steps);
    assert.deepEqual(
      allSteps(board.timeline("proof")),
      steps.filter(({ kind }) => kind === "call").map((step) => ({ ...step, kind: "place" })),
    );
    steps.forEach(({ kind, tile, cell }, i) => {
      if (kind === "write") assert.equal(coveringStep(board, "code", cell), i + 1);
      else assert.equal(callSpan(board, "code", tile)[kind === "call" ? "first" : "last"], i + 1);
    });
  };
  fc.assert(fc.property(boardAndCell(0, 4), matches), seeded(150));
});

test("the levels pace goes from the largest level down", () => {
  assert.deepEqual(
    allSteps(cover({ k: 3, hole: { row: 1, col: 6 } }).timeline("levels")),
    [3, 2, 1].map((level) => ({ kind: "level", level, stack: [] })),
  );
});

test("code steps stay exact to k = 26", () => {
  const matches = ({ spec, cell }) => {
    const board = cover(spec);
    const { length, step } = board.timeline("code");
    assert.equal(BigInt(length), (5n * (4n ** BigInt(spec.k) - 1n)) / 3n);
    assert.deepEqual([step(length).kind, step(length).tile], ["return", 1]);
    const index = coveringStep(board, "code", cell);
    if (index === 0) return assert.deepEqual(cell, spec.hole);
    assert.deepEqual(step(index).cell, cell);
    assert.equal(BigInt(step(index).tile), bigTileAt(spec, cell));
  };
  fc.assert(fc.property(boardAndCell(20, 26), matches), seeded(500));
});

test("the code pace matches the textbook program's log", needsShared, () => {
  for (const [size, row, col] of [
    [4, 0, 1],
    [8, 2, 2],
  ]) {
    const log = allSteps(cover({ size, hole: { row, col } }).timeline("code")).map(
      ({ kind, tile, cell }) => `${kind} ${tile}${cell ? ` ${cell.row} ${cell.col}` : ""}\n`,
    );
    const name = `answers/code-steps-${size}-hole-${row}-${col}.txt`;
    assert.equal(log.join(""), readFileSync(join(shared, name), "utf8"));
  }
});
