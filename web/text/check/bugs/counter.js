// Mistakes with the tile counter, which leave every tile in its place.
import { boxOf, indexOf, isPowerOfTwo, quadrantOf, tilesIn } from "../../../core/terms.js";
import { ORDERS, recursionFor } from "../compare.js";
import { centreTileAt } from "../reading/unwritten.js";

/** @import { Board } from "../../../core/board.js" */
/** @import { Cell, Tile } from "../../../core/terms.js" */
/** @import { Printed } from "../examine.js" */
/** @import { CheckNote } from "../notes.js" */

/**
 * Whether every cell has the number that a rule gives it, up to where the counting starts.
 * @param {Int32Array} labels
 * @param {Board} board
 * @param {(tile: Tile, cell: Cell) => number} rule Called for the tiles in order.
 */
function numberedBy(labels, board, rule) {
  let offset;
  for (const tile of board.tiles()) {
    for (const cell of tile.cells) {
      const difference = labels[indexOf(cell, board.size)] - rule(tile, cell);
      if ((offset ??= difference) !== difference) return false;
    }
  }
  return true;
}

/**
 * The program writes the shared counter, not its own copy, so each cell has the count at the time:
 * before its quadrant's call, after it, or after all four.
 * @param {Pick<Printed, "labels" | "hole" | "size">} printed
 */
export function readsCounterLate(printed) {
  const { labels, hole, size } = printed;
  if (!labels || !hole || size < 4 || !isPowerOfTwo(size)) return false;
  // A late count gives the centre tile three numbers, or the last one. Most boards end here.
  const [centre, holeAt] = [labels[centreTileAt(labels, size, 0, 0, size)], indexOf(hole, size)];
  if (labels.some((label, at) => label > centre && at !== holeAt)) return false;
  /** @type {((turn: number) => number)[]} */
  const callsDone = [(turn) => turn, (turn) => turn + 1, () => 4];
  return ORDERS.some((order) => {
    const board = recursionFor(printed, hole, order);
    return callsDone.some((done) =>
      numberedBy(labels, board, (tile, cell) => {
        const turn = order.indexOf(quadrantOf({ ...boxOf(tile), rows: 2, cols: 2 }, cell));
        return tile.number + done(turn) * tilesIn(tile.level - 1);
      }),
    );
  });
}

/** Each 1 × 1 call uses up a number: four after every tile of level 1. @param {Printed} printed @param {CheckNote} numbering */
export function countsBaseCases(printed, numbering) {
  const { labels, hole } = printed;
  if (numbering.code !== "recursion-with-gaps" || !labels || !hole) return false;
  let [smallCells, current, skipped] = [0, 0, 0];
  return numberedBy(labels, recursionFor(printed, hole, numbering.order), ({ number, level }) => {
    if (number !== current) [current, skipped] = [number, (4 * smallCells) / 3];
    if (level === 1) smallCells++;
    return number + skipped;
  });
}
