// Where on a rectangle a single hole works, and on a small one in how many ways.
import { countWays, takenBy } from "../../../core/completions.js";
import { obstacleOf } from "../../../core/shapes.js";
import { cellAt } from "../../../core/terms.js";
import { isSmall } from "../../shape.js";
import { runInSlices } from "../../slices.js";

/** @import { Cell, Extent } from "../../../core/terms.js" */

export class HoleMap {
  /** @type {Map<string, bigint>} */
  #ways = new Map();
  /** Settles when the counts are done, or given up. @type {Promise<unknown> | undefined} */
  counting;

  /** @param {Extent} extent */
  constructor({ rows, cols }) {
    this.rows = rows;
    this.cols = cols;
  }

  /** Whether one hole leaves a multiple of 3 cells. If not, the map would be blank. */
  get fitsOneHole() {
    return (this.rows * this.cols) % 3 === 1;
  }

  /** The different counts so far. */
  get counts() {
    return [...this.#ways.values()];
  }

  /** @param {Cell} hole */
  #with(hole) {
    return { rows: this.rows, cols: this.cols, holes: [hole] };
  }

  /** The same for cells that a turn or a mirror swaps. @param {Cell} cell */
  #keyOf({ row, col }) {
    const { rows, cols } = this;
    const pair = [Math.min(row, rows - 1 - row), Math.min(col, cols - 1 - col)];
    return `${rows === cols ? pair.sort() : pair}`;
  }

  /** @param {Cell} cell */
  works(cell) {
    return !obstacleOf(this.#with(cell));
  }

  /** Undefined until it is counted, which it never is on a large board. @param {Cell} cell */
  waysAt(cell) {
    return this.works(cell) ? this.#ways.get(this.#keyOf(cell)) : 0n;
  }

  /** @param {() => void} notify */
  *#countAll(notify) {
    for (let index = 0; index < this.rows * this.cols; index++) {
      const cell = cellAt(index, this.cols);
      if (this.waysAt(cell) !== undefined) continue;
      const { ways } = yield* countWays(this, takenBy(this.#with(cell), []));
      this.#ways.set(this.#keyOf(cell), ways);
      notify();
    }
    return true;
  }

  /** Starts, or goes on where it was given up. @param {() => boolean} isWanted @param {() => void} notify */
  count(isWanted, notify) {
    if (!isSmall(this)) return;
    this.counting ??= runInSlices(this.#countAll(notify), isWanted).then((done) => {
      if (done) return;
      this.counting = undefined;
      notify();
    });
  }
}
