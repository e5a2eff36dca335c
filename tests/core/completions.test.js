import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { completions, cover } from "tromino";
import { finish } from "../../web/core/completions.js";
import { cellsOf } from "../../web/core/terms.js";
import { countWays } from "../../web/core/search.js";
import { boardAndCell } from "../support/arbitraries.js";
import { assertRefused, seeded } from "../support/helpers.js";
import { bruteForceWays, everyCell, isL } from "../support/oracle.js";
import { sweep } from "../support/sweep.js";

const hole = { row: 0, col: 0 };
const lAt = (row, col, gap) =>
  [0, 1, 2, 3].filter((i) => i !== gap).map((i) => ({ row: row + (i >> 1), col: col + (i & 1) }));

sweep("the sums over all holes are those of OEIS A233807", () => {
  assert.equal(completions({ size: 8, hole }), 30355n);
  const sumFor = (size) =>
    [...everyCell(size)].reduce((sum, cell) => sum + completions({ size, hole: cell }), 0n);
  assert.deepEqual([1, 2, 4, 8].map(sumFor), [1n, 4n, 16n, 943096n]);
  // By the square's symmetry, an eighth of the holes stand for all.
  const eighth = [...everyCell(8)].filter(({ row, col }) => row <= col);
  assert.equal(
    eighth.reduce(
      (sum, cell) => sum + completions({ k: 4, hole: cell }) * (cell.row === cell.col ? 4n : 8n),
      0n,
    ),
    83_153_202_122_213_272_708_832_688n,
  );
});

test("partial boards match brute force, and the completion that is found fits", () => {
  const seen = new Set();
  const attempts = fc.array(fc.tuple(fc.nat(14), fc.nat(14), fc.nat(3)), {
    minLength: 2,
    maxLength: 8,
  });
  const matches = ({ spec }, tries) => {
    const { k } = spec;
    const size = 2 ** k;
    const taken = new Uint8Array(size * size);
    const claim = (cells) =>
      cells.every(({ row, col }) => !taken[row * size + col]) &&
      cells.every(({ row, col }) => (taken[row * size + col] = 1));
    claim([spec.hole]);
    // Brute force needs most of a 16 × 16 board out of the way.
    const start = k === 4 ? [...cover(spec).tiles()].slice(0, 66).map(({ cells }) => cells) : [];
    const tiles = [
      ...start,
      ...tries.map(([row, col, gap]) => lAt(row % (size - 1), col % (size - 1), gap)),
    ].filter(claim);
    const ways = completions({ k, hole: spec.hole, tiles });
    assert.equal(ways, bruteForceWays(size, taken));
    seen.add(ways > 1n ? "many" : ways);

    const found = finish(countWays({ rows: size, cols: size }, taken)).tiles.map((tile) =>
      cellsOf(tile),
    );
    assert.ok(found.every((cells) => isL(cells) && claim(cells)));
    assert.equal(taken.every(Boolean), ways > 0n);
  };
  fc.assert(fc.property(boardAndCell(1, 4), attempts, matches), seeded(200));
  assert.equal(seen.size, 3);
});

test("a paused count survives another one", () => {
  const paused = countWays(
    { rows: 8, cols: 8 },
    Uint8Array.from({ length: 64 }, (_, at) => at === 0),
  );
  for (let i = 0; i < 5; i++) paused.next();
  assert.equal(completions({ k: 2, hole }), 1n);
  assert.equal(finish(paused).ways, 30355n);
});

test("bad tiles are refused", () => {
  const straight = [1, 2, 3].map((col) => ({ row: 1, col }));
  for (const [tiles, code, message] of [
    [
      [lAt(1, 1, 0), { cells: lAt(2, 2, 3) }],
      "tile-overlap",
      /tile 2 .* overlaps tile 1 at \(2, 2\)/,
    ],
    [[lAt(0, 0, 3)], "tile-overlap", /covers the hole/],
    [[lAt(3, 0, 0)], "off-board", /\(4, 0\) is off/],
    [[straight], "bad-tile", /tile 1 .* not three cells in an L/],
    [[[straight[0], straight[1], straight[1]]], "bad-tile", /in an L/],
    [[null], "bad-tile", /null/],
    ["abc", "bad-tiles", /not a list/],
  ]) {
    assertRefused(() => completions({ k: 2, hole, tiles }), code, message);
  }
  assertRefused(() => completions({ k: 5, hole }), "too-large", /k = 4/);
});
