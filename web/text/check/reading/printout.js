// Reads output that draws the board: finds the candidates, chooses among them, accounts for the rest.
import { isPowerOfTwo } from "../../../core/terms.js";
import { accountForStrays } from "./account.js";
import { readCellLists } from "./cell-lists.js";
import { chooseBoards, isConvincing } from "./choose.js";
import { markBlankCells, partTouchingCells } from "./columns.js";
import { findCandidates } from "./grids.js";
import { checkGrid } from "./labels.js";
import { MAX_CELLS } from "./layouts.js";
import { isVacant, lengthOf } from "./lines.js";
import { Unreadable } from "../notes.js";
import { findRectangles, withRectangles } from "./rectangles.js";
import { isEmpty, withoutSnapshots } from "./snapshots.js";

/** @import { Request } from "../examine.js" */
/** @import { Scan } from "./scan.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { CheckNote } from "../notes.js" */
/** @import { Reading } from "./index.js" */

/** A lone 0 or -1 is a board only if the input asks for 1 × 1. @param {Scan} scan @param {Request} request @returns {Grid} */
function singleCell(scan, { boards }) {
  const last = scan.lineCount - 1;
  if (last < 0) throw new Unreadable("empty");
  const isMark = scan.widthOf(last) === 1 && isVacant(scan, scan.labelAt(last, 0));
  if (isMark && boards?.[0].size === 1)
    return { first: last, end: last + 1, size: 1, layout: "rows", labels: scan.labelsOf(last) };
  if (isMark && last === 0 && !boards)
    throw new Unreadable("lone-mark", { mark: scan.firstWordOf(0) });
  throw new Unreadable("no-board");
}

/** Whether a candidate is an answer, and no part of a list of tiles' cells. @param {Scan} scan @param {Grid} grid */
function isDrawn(scan, grid) {
  const { first, end, size } = grid;
  const sharesLine = (/** @type {number} */ line) =>
    line > 0 && line < scan.lineCount && scan.numberOf(line) === scan.numberOf(line - 1);
  if (size <= 3 && (sharesLine(first) || sharesLine(end))) return false;
  if (grid.printed) return true;
  return isPowerOfTwo(size) && isConvincing(scan, grid) && !isEmpty(scan, grid);
}

/** @param {Scan} original @param {Request} request @returns {Reading} */
export function readGrids(original, request) {
  const { boards, hole, inputNumbers } = request;
  const rectangles = request.anyShape ? findRectangles(original, request) : [];
  // These two look for 2^k columns, and would cut a rectangle's rows wrongly.
  const parted = rectangles.length === 0 && partTouchingCells(original);
  const marked = rectangles.length === 0 && markBlankCells(parted || original);
  const scan = marked || parted || original;

  const found = withRectangles(findCandidates(scan, inputNumbers), rectangles, scan);
  if (found.grids.reduce((sum, { labels }) => sum + labels.length, 0) > MAX_CELLS)
    throw new Unreadable("too-much-text");
  const drawn = found.grids.some((grid) => isDrawn(scan, grid));
  const listed = !drawn && readCellLists(original, request);
  if (listed) return listed;

  const asked = found.grids.every(({ size }, i) => size === boards?.[i]?.size);
  const exact = asked && found.grids.length === boards?.length;
  const chosen = exact ? found.grids : chooseBoards(scan, found.grids, Boolean(boards));
  accountForStrays(scan, chosen, found.strays);
  const all = chosen.length > 0 ? chosen : [singleCell(scan, request)];
  const grids =
    all.length === boards?.length ? all : withoutSnapshots(scan, all, boards?.length === 1);
  if (boards && boards.length !== grids.length)
    throw new Unreadable("case-count", { count: grids.length, needed: boards.length });

  const used = all.reduce((sum, grid) => sum + lengthOf(grid), 0);
  const earlier = all.length - grids.length;
  /** @type {CheckNote[]} */
  const remarks = parted ? [{ code: "read-columns" }] : [];
  if (earlier > 0) remarks.push({ code: "skipped-snapshots", count: earlier });
  const printed = grids.map(
    (grid, i) =>
      grid.printed ?? checkGrid(scan, grid, request, { asked: boards?.[i].hole ?? hole }),
  );
  return { printed, remarks, scan, answers: all, used };
}
