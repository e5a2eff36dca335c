// Programs print the board before and while they tile it. Only its last state is the answer.
import { fillOf, likeNeighbours } from "./evidence.js";
import { isCaseTitle, isVacant } from "./lines.js";
import { isNumber } from "./vocabulary.js";

/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */

/** Whether a board has nothing on it but perhaps its hole. @param {Scan} scan @param {Grid} grid */
export function isEmpty(scan, { labels, size }) {
  const fill = fillOf(labels);
  return fill !== undefined && (isVacant(scan, fill) || (size > 2 && !isNumber(fill)));
}

/**
 * Whether the next board comes from writing in a board's empty cells.
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {Grid} next
 */
function leadsTo(scan, grid, next) {
  const { labels, size } = grid;
  if (isEmpty(scan, grid)) {
    const fill = fillOf(labels);
    const hole = labels.findIndex((label) => label !== fill);
    if (hole < 0) return true;
    // The hole's mark may change, but not its place.
    return next.labels[hole] === labels[hole] || likeNeighbours(next.labels, size, hole) === 0;
  }
  const fill = labels[labels.findIndex((label, at) => label !== next.labels[at])];
  const isEmptyMark =
    isVacant(scan, fill) || (!isNumber(fill) && !/[\p{L}\d]/u.test(scan.textOf(fill)));
  return isEmptyMark && labels.every((label, at) => label === fill || label === next.labels[at]);
}

/**
 * The boards that are not an earlier state of the one after them.
 * @param {Scan} scan
 * @param {Grid[]} grids
 * @param {boolean} single The input has one case, so a board that is printed twice is one board.
 */
export function withoutSnapshots(scan, grids, single) {
  /** Whether each board is the same as the next, or leads to it. */
  const links = grids.map((grid, i) => {
    const next = grids[i + 1];
    const isAlike = next?.size === grid.size && next.labels.length === grid.labels.length;
    if (!isAlike || isCaseTitle(scan, next.first - 1)) return "none";
    if (grid.labels.every((label, at) => label === next.labels[at])) return "same";
    return leadsTo(scan, grid, next) ? "earlier" : "none";
  });
  // A board that comes twice is two cases, unless it is part of a series of steps.
  for (let i = 1; i < links.length; i++)
    if (links[i] === "same" && links[i - 1] === "earlier") links[i] = "earlier";
  for (let i = links.length - 2; i >= 0; i--)
    if (links[i] === "same" && (single || links[i + 1] === "earlier")) links[i] = "earlier";
  return grids.filter((_, i) => links[i] !== "earlier");
}
