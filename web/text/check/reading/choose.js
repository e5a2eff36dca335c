// Decides which of the squares in a text are answers. The rest are echoed input or debugging output.
import { isPowerOfTwo } from "../../../core/terms.js";
import { Unreadable } from "../notes.js";
import { fillOf, isTrace, namesHole, shareInTiles, shareJoined } from "./evidence.js";
import { isCaseTitle, linesOf } from "./lines.js";
import { isNumber } from "./vocabulary.js";
import { isEmpty } from "./snapshots.js";
import { IN_TILES, JOINED } from "./thresholds.js";

/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */

/** Whether a candidate is a board whatever else the text has. @param {Scan} scan @param {Grid} grid */
export function isConvincing(scan, { first, size, layout, prompted, labels, printed }) {
  if (printed || isCaseTitle(scan, first - 1)) return true;
  if (size === 2) return layout === "rows" && !prompted && shareInTiles(labels, 2) > 0;
  if (layout === "flat") return shareInTiles(labels, size) > IN_TILES.foldedLine;
  return isPowerOfTwo(size) && !isTrace(labels, size, size);
}

/**
 * Whether a square larger than 2 × 2 is a board.
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {Grid} main The largest convincing board.
 */
function isLargeBoard(scan, grid, main) {
  const { first, size, layout, labels } = grid;
  if (layout === "flat") return isConvincing(scan, grid) || main.layout === "flat";
  if (layout !== "rows") return true;
  if (isTrace(labels, size, main.size)) return false;
  const mayBeInput = first < main.first && size !== main.size && !isPowerOfTwo(size);
  if (!mayBeInput) return true;
  // A board's labels lie in patches, even if it is wrong.
  if (shareJoined(labels, size) < JOINED.oddSquare) return false;
  return labels.some((label, at) => label !== labels[at % size]) || fillOf(labels) !== undefined;
}

/**
 * The candidates that are boards. Any square of numbers is some board, so beside a convincing one
 * the others need a second look.
 * @param {Scan} scan
 * @param {Grid[]} grids
 * @param {boolean} inputKnown If so, the cases are counted, and dropping a real one would be noticed.
 */
export function chooseBoards(scan, grids, inputKnown) {
  const convincing = new Set(grids.filter((grid) => isConvincing(scan, grid)));
  const [earliest] = convincing;
  if (!earliest) return grids;
  const main = [...convincing].reduce((best, grid) => (grid.size > best.size ? grid : best));
  return grids.filter((grid, i) => {
    const { first, end, size, layout, prompted, labels } = grid;
    if (isCaseTitle(scan, first - 1) || grid.printed) return true;
    if (size === main.size && convincing.has(grid)) return true;
    if (size > 2) return isLargeBoard(scan, grid, main);
    if (layout !== "rows" || prompted) return main.size === 2;
    const [previous, next] = [grids[i - 1], grids[i + 1]];
    /** A trace of pairs runs straight on from one 2 × 2 square into another. @param {Grid} [other] */
    const isTracePair = (other) =>
      other?.size === 2 &&
      (other.first === end || other.end === first) &&
      !scan.followsGap(Math.max(first, other.first)) &&
      (inputKnown || shareInTiles(other.labels, 2) === 0);
    if (main.size > 2 && [previous, next].some(isTracePair)) return false;
    if (convincing.has(grid) || (next?.size === 2 && isEmpty(scan, grid))) return true;
    if (!labels.every(isNumber)) return false;
    if (next?.size > 2 && namesHole(labels.subarray(2), next)) return false;
    if (first >= earliest.first) return true;
    const startsWithSide = !(next?.size > 2) && labels.subarray(0, 2).includes(2);
    if (startsWithSide || inputKnown) return false;
    throw new Unreadable("echo-or-board", linesOf(scan, grid));
  });
}
