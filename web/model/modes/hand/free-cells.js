// The free cells of a position: which tiles fit on them, and which are forced.
// A cell here is its index, row by row.
import { cellAt, cellsOf, contains, indexOf, QUADRANTS, wholeBoard } from "../../../core/terms.js";

/** @import { Extent, Piece } from "../../../core/terms.js" */
/** @typedef {{ piece: Piece, cells: number[] }} Placement */

/** For each cell of an empty board, the placements that cover it. @param {Extent} extent */
function placementsByCell(extent) {
  const { rows, cols } = extent;
  /** @type {Placement[][]} */
  const table = Array.from({ length: rows * cols }, () => []);
  for (let at = 0; at < rows * cols; at++) {
    for (const shape of QUADRANTS) {
      const piece = { shape, corner: cellAt(at, cols) };
      const cells = cellsOf(piece);
      if (!cells.every((cell) => contains(wholeBoard(extent), cell))) continue;
      const placement = { piece, cells: cells.map((cell) => indexOf(cell, cols)) };
      for (const cell of placement.cells) table[cell].push(placement);
    }
  }
  return table;
}

/** Immutable: `after` gives a new position. */
export class FreeCells {
  #taken;
  #placements;

  /** @param {Extent} extent @param {Uint8Array} taken @param {Placement[][]} [placements] */
  constructor(extent, taken, placements = placementsByCell(extent)) {
    this.rows = extent.rows;
    this.cols = extent.cols;
    this.#taken = taken;
    this.#placements = placements;
  }

  /** @param {Placement[]} tiles */
  after(tiles) {
    const taken = this.#taken.slice();
    for (const { cells } of tiles) for (const at of cells) taken[at] = 1;
    return new FreeCells(this, taken, this.#placements);
  }

  all() {
    const free = [];
    for (let at = 0; at < this.#taken.length; at++) if (!this.#taken[at]) free.push(at);
    return free;
  }

  /** @param {number} at */
  tilesOn(at) {
    const taken = this.#taken;
    return this.#placements[at].filter(
      ({ cells }) => !taken[cells[0]] && !taken[cells[1]] && !taken[cells[2]],
    );
  }

  /** A cell on which only this tile fits, given that it does fit. @param {Placement} tile */
  cellForcing(tile) {
    return tile.cells.find((at) => this.tilesOn(at).length === 1);
  }

  /** The free cells that a free cell is joined to, in reading order. @param {number} start */
  regionOf(start) {
    const { cols } = this;
    const seen = this.#taken.slice();
    /** @type {number[]} */
    const region = [];
    /** @param {number} at */
    const visit = (at) => {
      if (seen[at]) return;
      seen[at] = 1;
      region.push(at);
    };
    visit(start);
    for (const at of region) {
      if (at >= cols) visit(at - cols);
      if (at + cols < seen.length) visit(at + cols);
      if (at % cols > 0) visit(at - 1);
      if (at % cols < cols - 1) visit(at + 1);
    }
    return region.sort((a, b) => a - b);
  }

  /** The regions, or none if the free cells are all joined. */
  cutOffRegions() {
    const regions = [];
    const seen = this.#taken.slice();
    for (let at = seen.indexOf(0); at >= 0; at = seen.indexOf(0, at)) {
      const region = this.regionOf(at);
      for (const cell of region) seen[cell] = 1;
      regions.push(region);
    }
    return regions.length > 1 ? regions : [];
  }

  /**
   * Forced tiles one after another, the nearest to a cell first.
   * @param {number} origin
   * @param {number} limit
   */
  forcedFrom(origin, limit) {
    const { row, col } = cellAt(origin, this.cols);
    /** @param {number} at */
    const distance = (at) =>
      (Math.floor(at / this.cols) - row) ** 2 + ((at % this.cols) - col) ** 2;
    const nearestFirst = this.all().sort((a, b) => distance(a) - distance(b));
    /** @type {Placement[]} */
    const chain = [];
    while (chain.length < limit) {
      const now = this.after(chain);
      const cell = nearestFirst.find((at) => !now.#taken[at] && now.tilesOn(at).length === 1);
      if (cell === undefined) break;
      chain.push(now.tilesOn(cell)[0]);
    }
    return chain;
  }

  /**
   * Drops from a chain of forced tiles those that neither a later one nor the claim needs.
   * One pass is enough, since dropping a tile never makes another easier to force.
   * @param {Placement[]} chain
   * @param {(position: FreeCells) => boolean} claim True after the whole chain.
   */
  neededFor(chain, claim) {
    /** @type {Placement[]} */
    const kept = [];
    for (let index = chain.length - 1; index >= 0; index--) {
      let now = this.after(chain.slice(0, index));
      const stillForced = kept.every((tile) => {
        const forced = now.cellForcing(tile) !== undefined;
        now = now.after([tile]);
        return forced;
      });
      if (!stillForced || !claim(now)) kept.unshift(chain[index]);
    }
    return kept;
  }
}
