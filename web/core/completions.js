import { coreError, quote } from "./error.js";
import { countWays } from "./search.js";
import { isClassic, validShape } from "./shapes.js";
import { indexOf, levelOf, MAX_COUNT_SIDE, tileOf } from "./terms.js";
import { checkLimit, validCell, validOptions, validWhole } from "./validate.js";

export { countWays };

/** @import { Cell, Shape } from "./terms.js" */
/** @typedef {readonly Cell[] | { readonly cells: readonly Cell[] }} TileLike */
/**
 * @typedef {object} CompletionsOptions
 * @property {number} [k] From 0 to 4. Give this or `size`.
 * @property {number} [size]
 * @property {Cell} hole
 * @property {Iterable<TileLike>} [tiles] Those already laid, each its three cells or an object with `cells`.
 */
/** For any board up to 16 × 16. @typedef {import("./board.js").ShapeOptions & { tiles?: Iterable<TileLike> }} ShapeCompletionsOptions */

export const MAX_COUNT_K = 4;

/**
 * Counts the ways to finish a board with L-shaped tiles: all tilings, not only the recursion's.
 * @example
 * completions({ k: 3, hole: { row: 0, col: 0 } }); // 30355n
 * @param {CompletionsOptions | ShapeCompletionsOptions} options
 * @returns {bigint}
 * @throws {TrominoError}
 */
export function completions(options) {
  validOptions(options, ["k", "size", "hole", "tiles", "rows", "cols", "holes"], "completions()");
  const shape = validShape(options);
  if (isClassic(shape)) checkLimit(levelOf(shape.rows), MAX_COUNT_K, "completions()");
  validWhole(shape.rows, 1, MAX_COUNT_SIDE, "rows");
  validWhole(shape.cols, 1, MAX_COUNT_SIDE, "cols");
  const { tiles = [] } = options;
  return finish(countWays(shape, takenBy(shape, tiles))).ways;
}

/** Runs a job that could pause, without pausing. @template T @param {Generator<void, T>} job */
export function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

export const TAKEN_BY_HOLE = 255;

/**
 * For each cell, the number of the tile on it, or TAKEN_BY_HOLE, or 0.
 * @param {Shape} shape
 * @param {Iterable<TileLike>} tiles
 */
export function takenBy(shape, tiles) {
  if (typeof tiles !== "object" || !tiles?.[Symbol.iterator]) {
    throw coreError("bad-tiles", { value: quote(tiles) });
  }
  const { rows, cols, holes } = shape;
  const taken = new Uint8Array(rows * cols);
  for (const hole of holes) taken[indexOf(hole, cols)] = TAKEN_BY_HOLE;
  let number = 0;
  for (const tile of tiles) {
    number++;
    const given = Array.isArray(tile) ? tile : Object(tile).cells;
    const cells = Array.isArray(given)
      ? Array.from(given, (cell) => validCell(cell, shape, "cell"))
      : [];
    if (!tileOf(cells)) {
      throw coreError("bad-tile", { number, value: quote(tile) });
    }
    for (const cell of cells) {
      const holder = taken[indexOf(cell, cols)];
      const other = holder === TAKEN_BY_HOLE ? 0 : holder;
      if (holder) throw coreError("tile-overlap", { number, other, cell });
      taken[indexOf(cell, cols)] = number;
    }
  }
  return taken;
}
