// How each hole of one size of board fared.
import { cellAt } from "../../../../core/terms.js";
import { MAP_MARKS } from "../../../../trial/report.js";

/** @import { Cell } from "../../../../core/terms.js" */
/** @import { Outcome } from "../../../../trial/assess.js" */

const MAX_SIDE = 16;
const OUTCOMES = /** @type {Outcome[]} */ (Object.keys(MAP_MARKS));

export class HoleMap {
  runs = 0;
  failed = 0;
  unreadable = 0;
  /** By place on the map. On a larger board, a place stands for a block of holes. @type {({ hole: Cell, outcome: Outcome } | undefined)[]} */
  places = [];

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.side = Math.min(size, MAX_SIDE);
  }

  /** @param {Cell} hole */
  placeOf({ row, col }) {
    const block = this.size / this.side;
    return Math.floor(row / block) * this.side + Math.floor(col / block);
  }

  /** @param {number} place @returns {Cell} */
  holeAt(place) {
    const block = this.size / this.side;
    const { row, col } = cellAt(place, this.side);
    return this.places[place]?.hole ?? { row: row * block, col: col * block };
  }

  /** @param {Cell} hole @param {Outcome} outcome */
  add(hole, outcome) {
    this.runs++;
    if (outcome !== "right") this.failed++;
    if (outcome === "unreadable") this.unreadable++;
    const place = this.placeOf(hole);
    if (outcome !== "right" || !this.places[place]) this.places[place] = { hole, outcome };
  }

  /** Takes the report's word over that of the progress. @param {import("../../../../trial/report.js").Report["sizes"][0]} result */
  settle({ map, runs, failed, unreadable }) {
    if (this.size === this.side) {
      this.places = [];
      [...map.join("")].forEach((mark, place) => {
        const outcome = OUTCOMES.find((each) => MAP_MARKS[each] === mark);
        if (outcome) this.add(this.holeAt(place), outcome);
      });
    }
    Object.assign(this, { runs, failed, unreadable });
  }
}
