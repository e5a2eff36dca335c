// Counting the ways to finish a small board.
import { QUADRANTS } from "../terms.js";
import { c, load, memory, reply, reserve, succeed } from "./instance.js";
import { COUNT_BYTES, LISTED_TILE_WORDS, WIDE_BYTES } from "./layout.js";

/** @import { Extent, Piece } from "../terms.js" */

const CELLS_PER_SLICE = 4;

/** The count that C's one counter holds. @type {object | undefined} */
let counting;

/** Call before other work uses the counter, so that a count under way starts again. */
export function borrowCounter() {
  counting = undefined;
}

/**
 * Counts the ways to cover the cells that are not taken, and finds one. It yields between slices
 * of the work, and starts again if another count has used the counter meanwhile.
 * @param {Extent} extent
 * @param {Uint8Array} taken
 * @returns {Generator<void, { ways: bigint, tiles: Piece[] }>}
 */
export function* countWays({ rows, cols }, taken) {
  load();
  const own = {};
  for (;;) {
    if (counting !== own) {
      const pointer = reserve(COUNT_BYTES);
      new Uint8Array(memory.buffer, pointer).set(taken);
      succeed(c.internal_count_begin(rows, cols));
      counting = own;
    }
    if (reply(c.internal_count_run(CELLS_PER_SLICE))[0] === 0) break;
    yield;
  }
  const pointer = reserve(COUNT_BYTES);
  const [count] = reply(c.internal_count_result());
  const [low, high] = new BigUint64Array(memory.buffer, pointer, 2);
  const words = new Uint32Array(memory.buffer, pointer + WIDE_BYTES, count * LISTED_TILE_WORDS);
  const tiles = Array.from({ length: count }, (_, i) => {
    const [row, col, shape] = words.subarray(i * LISTED_TILE_WORDS);
    return { corner: { row, col }, shape: QUADRANTS[shape] };
  });
  return { ways: (high << 64n) | low, tiles: tiles.reverse() };
}
