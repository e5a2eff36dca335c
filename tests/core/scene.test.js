import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { cover } from "tromino";
import { cellsOf, contains } from "../../web/core/terms.js";
import { raster, tilesInView } from "../../web/core/tiler.js";
import { boardAndCell } from "../support/arbitraries.js";
import { seeded } from "../support/helpers.js";
import { trace } from "../support/oracle.js";

/** The writes that have happened after `step` steps. */
function writesBy(spec, pace, step) {
  const done = {
    code: (_, index) => index < step,
    proof: ({ tile }) => tile <= step,
    levels: ({ stack }) => stack.length <= step,
  }[pace];
  return trace(spec)
    .filter(done)
    .filter(({ kind }) => kind === "write");
}

const moments = [boardAndCell(1, 5), fc.constantFrom("proof", "code", "levels"), fc.nat(5000)];
const sceneOf = (spec, pace, n) => {
  const board = cover(spec);
  return { board, pace, step: n % (board.timeline(pace).length + 1), colors: "level" };
};

test("the tiles in view are those written so far", () => {
  const matches = ({ spec, cell }, pace, n) => {
    const scene = sceneOf(spec, pace, n);
    const region = {
      ...cell,
      rows: 2 ** spec.k - cell.row,
      cols: Math.min(5, 2 ** spec.k - cell.col),
    };
    const describe = (writes) =>
      writes
        .filter(({ cell }) => contains(region, cell))
        .map(({ tile, cell }) => `${tile} ${cell.row},${cell.col}`)
        .sort();
    const listed = tilesInView(scene, region).flatMap((tile) =>
      cellsOf(tile).map((cell) => ({ tile: tile.number, cell })),
    );
    assert.deepEqual(describe(listed), describe(writesBy(spec, pace, scene.step)));
  };
  fc.assert(fc.property(...moments, matches), seeded(300));
});

/** The red channel, with 0 for empty, 200 for the ground and 10 × level for tiles. */
function paint(scene, viewport) {
  const palette = [0, 255, 200, ...Array.from({ length: 32 }, (_, i) => Math.min(10 * i, 255))];
  let reds;
  raster(scene, { row: 0, col: 0, grain: 3, ...viewport }, palette, (pixels) => {
    reds = pixels.filter((_, i) => i % 4 === 0);
  });
  return reds;
}

test("the raster colours each written cell by its level", () => {
  const matches = ({ spec }, pace, n) => {
    const scene = sceneOf(spec, pace, n);
    const { size } = scene.board;
    const expected = new Array(size * size).fill(0);
    for (const { cell, stack } of writesBy(spec, pace, scene.step)) {
      expected[cell.row * size + cell.col] = 10 * Math.log2(stack.at(-1).rows);
    }
    const reds = paint(scene, { scale: 5, width: 5 * size, height: 5 * size });
    const centre = (_, at) =>
      reds[(Math.floor(at / size) * 5 + 2) * 5 * size + (at % size) * 5 + 2];
    assert.deepEqual(expected.map(centre), expected);
  };
  fc.assert(fc.property(...moments, matches), seeded(100));
});

test("zoomed out at k = 26, the raster shows progress, and no moiré", () => {
  const board = cover({ k: 26, hole: { row: 0, col: 0 } });
  const scene = { board, pace: "proof", step: 1 + (board.tileCount - 1) / 2, colors: "level" };
  for (const width of [448, 560, 656]) {
    const reds = paint(scene, { scale: width / board.size, width, height: width });
    const mean = (top, left, side) => {
      let sum = 0;
      for (let y = top; y < top + side; y++) {
        for (let x = left; x < left + side; x++) sum += reds[y * width + x];
      }
      return sum / side ** 2;
    };
    // Sub-boards of one size are alike, so each must average the same, however it meets the pixels.
    const side = width / 16;
    const means = Array.from({ length: 16 }, (_, i) => mean(side, i * side, side));
    assert.ok(Math.min(...means) > 190 && Math.max(...means) - Math.min(...means) < 1, `${means}`);
    assert.equal(mean(width / 2 + side, 0, 4 * side), 0);
  }
});
