import { coreError, quote } from "./error.js";
import { isClassic, noTiling, obstacleOf, validShape } from "./shapes.js";
import { cellsOf, levelOf, MAX_CELLS_K, PACES, QUADRANTS, regionOf, tilesIn } from "./terms.js";
import * as tiler from "./tiler.js";
import {
  checkLimit,
  validCell,
  validChoice,
  validOptions,
  validOrder,
  validWhole,
} from "./validate.js";
import { outOfMemory } from "./wasm.js";

/** @import { Cell, Pace, Part, Quadrant, Region, Shape, Step, Tile } from "./terms.js" */
/**
 * @typedef {object} CoverOptions
 * @property {number} [k] The side is 2^k, with k from 0 to 26. Give this or `size`.
 * @property {number} [size] The side, a power of two.
 * @property {Cell} hole
 * @property {readonly Quadrant[]} [order] The order in which the recursion visits the quadrants.
 *   It changes the numbers, never the tiles. The default is tl, tr, bl, br.
 */
/**
 * Any board. Sides go from 1 to 16,384, or to 16 with more than one hole. With `rows` and `cols`
 * there is no hole by default.
 * @typedef {{ rows: number, cols: number, holes?: readonly Cell[], hole?: Cell }
 *   | { k?: number, size?: number, holes: readonly Cell[] }} ShapeOptions
 */
/** @typedef {{ kind: "place", tile: number, stack: Part[] }} PartStep */
/**
 * @typedef {object} Timeline
 * @property {number} length How many steps there are.
 * @property {(index: number) => Step} step Step `index`, from 1 to `length`, in O(k).
 */

const MAX_REGION_CELLS = 2 ** 24;
const TILES_PER_BATCH = 256;

/**
 * Tiles a 2^k board. Nothing is computed until it is asked for, so any k is instant.
 * @example
 * cover({ k: 2, hole: { row: 0, col: 1 } }).cells(); // 2 0 3 3  2 2 1 3  4 1 1 5  4 4 5 5
 * @overload
 * @param {CoverOptions} options
 * @returns {Board}
 */
/**
 * Tiles any board, or throws `no-tiling`. A 2^k square with one hole gives a `Board` here too.
 * @overload
 * @param {ShapeOptions & Pick<CoverOptions, "order">} options
 * @returns {Board | Construction}
 */
/** @param {(CoverOptions | ShapeOptions) & Pick<CoverOptions, "order">} options @throws {TrominoError} */
export function cover(options) {
  validOptions(options, ["k", "size", "hole", "order", "rows", "cols", "holes"], "cover()");
  const shape = validShape(options);
  const { order } = options;
  if (isClassic(shape)) return new Board(levelOf(shape.rows), shape.holes[0], order);
  if (order !== undefined) throw coreError("idle-order");
  const obstacle = obstacleOf(shape);
  if (obstacle) throw noTiling(shape, obstacle);
  return new Construction(shape);
}

/** Each kind of tiling adds what C needs to know it by. @param {Tiling} tiling */
const asBoard = (tiling) => /** @type {Board | Construction} */ (tiling);

/** A tiled board of either kind. It never changes, and every result is the caller's own copy. */
class Tiling {
  /**
   * @param {number} rows
   * @param {number} cols
   * @param {number} tileCount
   */
  constructor(rows, cols, tileCount) {
    /** @readonly */
    this.rows = rows;
    /** @readonly */
    this.cols = cols;
    /** @readonly */
    this.tileCount = tileCount;
  }

  /**
   * Every cell's tile number, row by row, with 0 on a hole.
   * @param {Uint32Array} [into] An array of exactly rows × cols to fill and return.
   * @returns {Uint32Array}
   */
  cells(into) {
    const { rows, cols } = this;
    const cells = into === undefined ? allocate(Uint32Array, rows * cols) : into;
    // By tag, not instanceof: an array may come from another frame or a test runner's sandbox.
    const rightType = ArrayBuffer.isView(cells) && cells[Symbol.toStringTag] === "Uint32Array";
    if (!rightType || cells.length !== rows * cols) {
      const value = rightType ? `one of length ${cells.length}` : quote(cells);
      throw coreError("bad-buffer", { length: rows * cols, rows, cols, value });
    }
    tiler.fillRegion(asBoard(this), { row: 0, col: 0, rows, cols }, cells);
    return cells;
  }

  /**
   * The tile numbers of a part of the board, row by row. Up to 2^24 cells.
   * @param {Region} region
   * @returns {Float64Array}
   */
  region(region) {
    const { row, col } = validCell(region, this, "region");
    const rows = validWhole(region.rows, 0, this.rows - row, "rows");
    const cols = validWhole(region.cols, 0, this.cols - col, "cols");
    if (rows * cols > MAX_REGION_CELLS) {
      throw coreError("region-too-large", { rows, cols, max: MAX_REGION_CELLS });
    }
    const cells = allocate(Float64Array, rows * cols);
    tiler.fillRegion(asBoard(this), { row, col, rows, cols }, cells);
    return cells;
  }

  /**
   * One tile, in logarithmic time.
   * @param {number} number From 1 to `tileCount`.
   * @returns {Tile}
   */
  tile(number) {
    validWhole(number, 1, this.tileCount, "tile");
    return toTile(tiler.tilesFrom(asBoard(this), number, 1)[0]);
  }

  /**
   * The tiles in the order that they are laid, computed as they are read.
   * @returns {Generator<Tile, void, undefined>}
   */
  *tiles() {
    for (let first = 1; first <= this.tileCount; first += TILES_PER_BATCH) {
      const count = Math.min(TILES_PER_BATCH, this.tileCount - first + 1);
      yield* tiler.tilesFrom(asBoard(this), first, count).map(toTile);
    }
  }
}

/** Any board but a 2^k square with one hole: it is cut in two, down to a few base cases. */
export class Construction extends Tiling {
  /** @param {Shape} shape One that can be tiled. */
  constructor({ rows, cols, holes }) {
    super(rows, cols, (rows * cols - holes.length) / 3);
    /** In reading order. @readonly @type {readonly Cell[]} */
    this.holes = Object.freeze(holes.map((hole) => Object.freeze({ ...hole })));
    Object.freeze(this);
  }

  /**
   * The number of the tile on a cell, or 0 on a hole, in logarithmic time.
   * @param {Cell} cell
   */
  tileAt(cell) {
    return this.region(regionOf(validCell(cell, this, "cell")))[0];
  }

  /**
   * The construction as steps that can be read in any order. Each lays one tile.
   * @param {Pace} [pace] Only `"proof"`.
   * @returns {{ length: number, step: (index: number) => PartStep }}
   */
  timeline(pace = "proof") {
    validChoice(pace, ["proof"], "pace");
    const length = this.tileCount;
    /** @param {number} index @returns {PartStep} */
    const step = (index) => {
      const tile = validWhole(index, 1, length, "step");
      return { kind: "place", tile, stack: tiler.partsAt(this, tile) };
    };
    return Object.freeze({ length, step });
  }
}

/** A 2^k square with one hole, tiled by the recursion of the proof. */
export class Board extends Tiling {
  /**
   * @param {number} k
   * @param {Cell} hole
   * @param {readonly Quadrant[]} [order]
   */
  constructor(k, hole, order = QUADRANTS) {
    super(2 ** k, 2 ** k, tilesIn(k));
    /** The side is 2^k. @readonly */
    this.k = k;
    /** The side. @readonly */
    this.size = 2 ** k;
    /** @readonly @type {Cell} */
    this.hole = Object.freeze(hole);
    /** The order in which the recursion visits the quadrants. @readonly */
    this.order = Object.freeze(validOrder(order));
    Object.freeze(this);
  }

  /** Its one hole, as any board lists them. @returns {readonly Cell[]} */
  get holes() {
    return [this.hole];
  }

  /**
   * Every cell's tile number, row by row, with 0 on the hole. For k up to 14.
   * @param {Uint32Array} [into] An array of exactly rows × cols to fill and return.
   * @returns {Uint32Array}
   */
  cells(into) {
    checkLimit(this.k, MAX_CELLS_K, "cells()");
    return super.cells(into);
  }

  /**
   * The number of the tile on a cell, or 0 on the hole. O(k).
   * @param {Cell} cell
   */
  tileAt(cell) {
    return tiler.tileAt(this, validCell(cell, this.size, "cell"));
  }

  /**
   * The recursion as steps that can be read in any order.
   * @param {Pace} [pace] The default is `"proof"`.
   * @returns {Timeline}
   */
  timeline(pace = "proof") {
    const length = tiler.stepCount(this, validChoice(pace, PACES, "pace"));
    return Object.freeze({
      length,
      step: (/** @type {number} */ index) =>
        tiler.stepAt(this, pace, validWhole(index, 1, length, "step")),
    });
  }
}

/** @param {Omit<Tile, "cells">} tile @returns {Tile} */
function toTile({ number, level, shape, corner }) {
  return { number, level, shape, corner, cells: cellsOf({ shape, corner }) };
}

/**
 * @template T
 * @param {{ new (length: number): T, BYTES_PER_ELEMENT: number }} Type
 * @param {number} length
 */
function allocate(Type, length) {
  try {
    return new Type(length);
  } catch {
    throw outOfMemory(length * Type.BYTES_PER_ELEMENT);
  }
}
