// A model of the programs that students write, which can run with one mistake in it.
import { EVERYWHERE, siteOf, uniform } from "./mutations.js";

/** @import { Cell } from "../../../core/terms.js" */
/** @import { Guard } from "./guard.js" */
/** @import { Mutation } from "./mutations.js" */
/**
 * @typedef {object} Style
 * @property {"between" | "first" | "last"} writes When the centre is written, relative to the calls.
 *   With `last`, the tile also takes its number last.
 * @property {"single" | "but-hole" | "empty"} base Whether the recursion ends at single cells, or
 *   at 2 × 2, where it fills all but the hole, or whatever is empty.
 * @property {boolean} searches The hole is looked for in the board, not passed down.
 * @property {number[]} order The quadrants' indices.
 * @property {number} first The first tile's number.
 */

export const UNWRITTEN = -(2 ** 30);
export const NO_MUTATION = /* @__PURE__ */ uniform({ code: "", sites: 0 });
/** @type {Style} */
export const TEXTBOOK = {
  writes: "between",
  base: "single",
  searches: false,
  order: [0, 1, 2, 3],
  first: 1,
};

export class Model {
  /** The sites that the last run reached. */
  reached = 0;
  /** The work done by all runs. */
  steps = 0;
  #run = 0;
  #next = 0;
  #found = 0;
  #mutation = NO_MUTATION;
  #style = TEXTBOOK;

  /** @param {number} size @param {Guard} [guard] */
  constructor(size, guard) {
    this.size = size;
    this.guard = guard;
    this.tiles = new Int32Array(size * size);
    // The run that last wrote each cell, so that a short run need not clear the board.
    this.runs = new Int32Array(size * size);
  }

  /**
   * False if the guard stopped it.
   * @param {Style} style
   * @param {Mutation} mutation
   * @param {Cell} hole
   */
  run(style, mutation, { row, col }) {
    this.#style = style;
    this.#mutation = mutation;
    this.#next = style.first;
    this.#found = row * this.size + col;
    this.reached = EVERYWHERE;
    this.runs[this.#found] = ++this.#run;
    this.tiles[this.#found] = UNWRITTEN;
    return this.#cover(0, 0, row, col, this.size);
  }

  /** The tile that the last run left in a cell, or UNWRITTEN. @param {number} at */
  tileAt(at) {
    return this.runs[at] === this.#run ? this.tiles[at] : UNWRITTEN;
  }

  /** Whether a cell is the hole or covered. @param {number} row @param {number} col */
  #isTaken(row, col) {
    return col >= 0 && col < this.size && this.runs[row * this.size + col] === this.#run;
  }

  /**
   * A write off the board is lost, as it is in an array larger than the board.
   * @param {number} tile
   * @param {number} row
   * @param {number} col
   */
  #write(tile, row, col) {
    const { size } = this;
    if (row < 0 || col < 0 || row >= size || col >= size) return true;
    const at = row * size + col;
    if (this.guard && !this.guard.mayWrite(tile, at, this.tileAt(at))) return false;
    this.tiles[at] = tile;
    this.runs[at] = this.#run;
    return true;
  }

  /**
   * The last taken cell of a sub-board, or -1.
   * @param {number} top
   * @param {number} left
   * @param {number} side
   */
  #search(top, left, side) {
    if (side === this.size) return this.#found;
    const { code, axes = 0, fromZero, otherwise } = this.#mutation;
    const short = code === "search-stops-early" ? axes : 0;
    const firstRow = short & 1 && fromZero ? 0 : top;
    const firstCol = short & 2 && fromZero ? 0 : left;
    for (let row = (short & 1 ? side : top + side) - 1; row >= firstRow; row--) {
      this.steps += side >> 2;
      for (let col = (short & 2 ? side : left + side) - 1; col >= firstCol; col--)
        if (this.#isTaken(row, col)) return (this.#found = row * this.size + col);
    }
    if (!short || otherwise === "first-cell") return 0;
    return otherwise === "last-found" ? this.#found : -1;
  }

  /** The quadrants that are thought to have the hole, as bits. @param {number} down @param {number} right How far it is past the middle. */
  #holders(down, right) {
    const holder = (down >= 0 ? 2 : 0) + (right >= 0 ? 1 : 0);
    const { code, place, axes = 0, otherwise } = this.#mutation;
    if (code !== "wrong-comparison") return 1 << holder;
    const mistaken = (down >= (axes & 1) ? 2 : 0) + (right >= axes >> 1 ? 1 : 0);
    if (place === undefined) return 1 << mistaken;
    const bits = (holder === place ? 0 : 1 << holder) | (mistaken === place ? 1 << place : 0);
    if (otherwise === "each-tests") return bits;
    // In a chain of else-ifs, the first test that holds wins.
    return bits & -bits || (otherwise === "last-branch" ? 8 : 0);
  }

  /**
   * @param {number} top
   * @param {number} left
   * @param {number} row
   * @param {number} col The hole.
   */
  #fill(top, left, row, col) {
    const tile = this.#next++;
    if (this.guard && !this.guard.mayCentre(tile, top + 1, left + 1)) return false;
    for (let place = 0; place < 4; place++) {
      const r = top + (place >> 1);
      const c = left + (place & 1);
      const skips = this.#style.base === "empty" ? this.#isTaken(r, c) : r === row && c === col;
      if (!skips && !this.#write(tile, r, c)) return false;
    }
    return true;
  }

  /**
   * @param {number} top
   * @param {number} left
   * @param {number} row
   * @param {number} col The hole.
   * @param {number} side
   * @returns {boolean}
   */
  #cover(top, left, row, col, side) {
    const { writes, base, searches, order } = this.#style;
    this.steps++;
    if (side === 2 && base !== "single") return this.#fill(top, left, row, col);
    const half = side >> 1;
    const found = searches ? this.#search(top, left, side) : 0;
    if (searches) {
      row = Math.floor(found / this.size);
      col = found % this.size;
    }
    const { code, sites, slips, passed, otherwise } = this.#mutation;
    const holders = found < 0 ? 0 : this.#holders(row - top - half, col - left - half);
    const laysTile = holders > 0 || otherwise === "each-tests";
    if (!laysTile && !searches) return true;

    let tile = 0;
    const callingPass = writes === "first" ? 1 : 0;
    const writingPass = writes === "last" ? 1 : 0;
    for (let pass = 0; pass <= callingPass + writingPass; pass++) {
      const writing = pass === writingPass && laysTile;
      if (writing) {
        tile = this.#next++;
        if (this.guard && !this.guard.mayCentre(tile, top + half, left + half)) return false;
      }
      for (let turn = 0; turn < 4; turn++) {
        const place = order[turn];
        const site = siteOf(place, 31 - Math.clz32(holders || 1));
        const mistake = sites & site ? code : "";
        const holds = (holders >> place) & 1;
        this.reached |= site;

        let r = holds ? row : top + half - 1 + (place >> 1);
        let c = holds ? col : left + half - 1 + (place & 1);
        let y = top + half * (place >> 1);
        let x = left + half * (place & 1);
        let writeRow = r;
        let writeCol = c;
        if (mistake && slips) {
          const moves = mistake === "wrong-origin";
          const a = moves ? y : r;
          const b = moves ? x : c;
          const wrongRow = slips[0](a, b, top, left, half, row);
          const wrongCol = slips[1](b, a, left, top, half, col);
          if (moves) ((y = wrongRow), (x = wrongCol));
          if (mistake === "wrong-centre") {
            const strays = writing && (wrongRow !== r || wrongCol !== c);
            if (strays && this.guard?.shows(tile, r, c)) return false;
            ((writeRow = wrongRow), (writeCol = wrongCol));
          }
          if (mistake === "wrong-hole" || passed) ((r = wrongRow), (c = wrongCol));
        }
        if (writing && !holds && !this.#write(tile, writeRow, writeCol)) return false;
        const calls = pass === callingPass && mistake !== "missing-call";
        if (calls && half > 1 && !this.#cover(y, x, r, c, half)) return false;
      }
    }
    return true;
  }
}
