// Tells a grid's holes from cells that were left uncovered.
import { contains, indexOf, wholeBoard } from "../../../core/terms.js";
import { likeNeighbours } from "./evidence.js";
import { isBlankWord, isHoleMark, isVacant } from "./lines.js";
import { followCentres, placesOf } from "./unwritten.js";

/** @import { Cell } from "../../../core/terms.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */

/**
 * The index of a square's hole, or -1. It is a label that occurs once, a usual mark before any other.
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {number[]} singles The labels that occur once.
 * @param {number} expected The index of the cell that should be the hole, or -1.
 */
export function findHole(scan, { labels, size }, singles, expected) {
  const marked = singles.find((label) => isHoleMark(scan, label));
  if (marked !== undefined || singles.includes(0)) return labels.indexOf(marked ?? 0);

  // Cells that were never written look like the hole. It is the expected one, or one on its own.
  /** @param {number} label */
  const isUnwritten = (label) => label === 0 || label === -1 || isBlankWord(scan, label);
  if (expected >= 0 && (isUnwritten(labels[expected]) || singles.includes(labels[expected])))
    return expected;
  if (singles.length === 1) return labels.indexOf(singles[0]);
  const first = labels.findIndex(isUnwritten);
  const led = first < 0 ? -1 : followCentres(labels, size, isUnwritten);
  if (first < 0 || led >= 0) return led;
  const lone = labels.findIndex(
    (label, at) => isUnwritten(label) && likeNeighbours(labels, size, at) === 0,
  );
  return lone >= 0 ? lone : first;
}

/** Whether three of some cells make an L. @param {number[]} cells @param {number} cols */
function holdTile(cells, cols) {
  const all = new Set(cells);
  return cells.some(
    (at) =>
      (all.has(at - cols) || all.has(at + cols)) &&
      ((at % cols > 0 && all.has(at - 1)) || ((at + 1) % cols > 0 && all.has(at + 1))),
  );
}

/**
 * A rectangle's holes: those expected if they are vacant, or else the cells of one usual mark.
 * Marks that have room for a tile may be a tile left out, so they are never assumed to be holes.
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {number[]} distinct Its labels.
 * @param {number[]} singles Those that occur once.
 * @param {readonly Cell[]} [expected]
 */
export function findHoles(scan, { labels, size: cols }, distinct, singles, expected) {
  const board = wholeBoard({ rows: labels.length / cols, cols });
  const given = expected?.map((cell) => (contains(board, cell) ? indexOf(cell, cols) : -1));
  if (given?.every((at) => at >= 0 && isVacant(scan, labels[at]))) return given;
  const vacant = distinct.filter((label) => isVacant(scan, label));
  for (const mark of [...vacant.filter((label) => isHoleMark(scan, label)), ...vacant]) {
    const cells = placesOf(labels, mark);
    if (!holdTile(cells, cols)) return cells;
  }
  // A lone number within the range of the tiles' numbers is a broken tile, and no hole.
  const isHole = singles.length === 1 && labels.length % 3 === 1 && singles[0] > distinct.length;
  return isHole ? [labels.indexOf(singles[0])] : [];
}
