// Accounts for the strays: rows of labels that are in no board. One that may be a piece of a board
// makes the text unreadable, since skipping it could pass a wrong answer.
import { isPowerOfTwo, levelOf, tilesIn } from "../../../core/terms.js";
import { Unreadable } from "../notes.js";
import { isTrace, namesHole, shareInTiles, shareJoined } from "./evidence.js";
import { countCaseTitles, countsUp, isSigns, isVacant, lengthOf, linesOf } from "./lines.js";
import { IN_TILES, JOINED } from "./thresholds.js";
import { isNumber } from "./vocabulary.js";

/** @import { Stray } from "./grids.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */
/** The boards nearest to a stray. `beside` is one of them. @typedef {{ before?: Grid, after?: Grid, beside: Grid }} Near */

/** Whether a word has equal characters side by side, as a row of one character a cell does. @param {Scan} scan @param {Stray} stray */
function isPackedRow(scan, { first, cols }) {
  const row = scan.labelsOfChars(scan.firstWordOf(first).slice(0, 32));
  return cols >= 4 && shareJoined(row, row.length) >= JOINED.row;
}

/**
 * Whether a line is a row in columns so narrow that its numbers touch.
 * @param {Scan} scan
 * @param {number} line
 * @param {number} size The side of the board beside it.
 */
function isTouchingRow(scan, line, size) {
  const row = scan
    .startOf(line, 256)
    .split(/[^\d -]/, 1)[0]
    .trimEnd();
  const cells = Math.ceil(row.length / 2);
  const even = row.padStart(2 * cells);
  if (scan.widthOf(line) >= cells || !/^( \d|[1-9]\d|-1)+$/.test(even)) return false;
  return (
    (cells === size && /^(..)*(..)\2/.test(even)) || /([1-9]\d)\1.*\d{4}| \d-1|-1-1/.test(even)
  );
}

/** Whether a line is "row col" or "size row col" for a board. @param {Int32Array} labels @param {Grid} grid */
function isInputFor(labels, grid) {
  if (labels.length !== 3) return labels.length < 3;
  // A row can start with k too, so the hole must fit, or be counted from 1.
  const hasHole = namesHole(labels.subarray(1), grid) || !labels.includes(0);
  return labels[0] === grid.size || (labels[0] === levelOf(grid.size) && hasHole);
}

/** Whether one line of labels may be a row of a board. @param {Scan} scan @param {Stray} stray @param {Near} near */
function mayBeRow(scan, { first, end, cols }, { before, after, beside: { size } }) {
  const labels = scan.labelsOf(first);
  // The columns' numbers.
  if ((cols > 2 || after?.layout === "indexed") && countsUp(labels)) return false;
  if (before?.end === first && before.size === cols && !scan.followsGap(first)) return true;
  if (after?.first === end && after.size === cols && !scan.followsGap(end)) return true;
  const isJoined = shareJoined(labels, cols) >= JOINED.row;
  // Before the first board is the input, so only a full row with tiles counts.
  if (!before) return cols >= Math.max(4, size) && isPowerOfTwo(cols) && isJoined;
  if (after && isInputFor(labels, after)) return false;
  // It has words where the previous board has numbers, or the reverse.
  const numeric = before.labels.subarray(0, 4).some(isNumber);
  if (labels.some((label) => isNumber(label) !== numeric && !isVacant(scan, label))) return false;
  const stops = scan.stopsIn(first);
  // A hole, typed at a prompt.
  if (cols === 2 && size > 2 && scan.proseIn(first - 1) > 0 && !stops) return false;
  const start = before.labels.subarray(0, cols + 1).filter((label) => scan.shownAs(label));
  const startsAgain = labels.every((label, at) => label === start[at]);
  // One value is a count of tiles, unless the output stops just as it starts the board again.
  if (cols === 1) return startsAgain && stops && (size > 2 || scan.followsGap(first));
  // The first row of another board, whole or cut short.
  if (startsAgain || stops || isJoined || cols === before.size) return true;
  return cols > 2 && cols < before.size && labels.some((label) => isVacant(scan, label));
}

/** The same for two or more lines of one width. @param {Scan} scan @param {Stray} stray @param {Near} near */
function mayBeRows(scan, { first, end, cols }, { before, after, beside }) {
  const [labels, rows] = [scan.labelsOf(first, end), end - first];
  // One or two values a line are usually a trace, unless the board is printed so too.
  if (cols === 1) return beside.layout === "flat" && rows > 3;
  if (cols === 2) return beside.size === 2 || shareInTiles(labels, 2) >= IN_TILES.narrowPiece;
  if (isTrace(labels, cols, beside.size)) return false;
  if (cols === before?.size || cols === after?.size) return true;
  // A wrong board may have a row or column too many or too few.
  if (cols > 3 && Math.abs(rows - cols) <= 1) return true;
  if (shareInTiles(labels, cols) >= IN_TILES.piece) return true;
  const joined = shareJoined(labels, cols);
  if (isPowerOfTwo(cols) && rows < cols && joined >= JOINED.topOfBoard) return true;
  const alongRow = shareJoined(labels.subarray(0, cols), cols);
  return joined >= JOINED.nearlyEmpty && alongRow >= JOINED.nearlyEmptyRow;
}

/**
 * Whether a stray may be a piece of a board, and not debugging output.
 * @param {Scan} scan
 * @param {Stray} stray
 * @param {Grid | undefined} before
 * @param {Grid | undefined} after
 */
function mayBeBoard(scan, stray, before, after) {
  const { first, cols, packed } = stray;
  const [rows, beside] = [lengthOf(stray), after ?? before];
  if (!beside) return packed ? isPackedRow(scan, stray) : rows * cols >= 4 && !isSigns(scan, first);
  if (rows <= beside.size && isTouchingRow(scan, first, beside.size)) return true;
  if (packed) return isPackedRow(scan, stray) && (beside.layout === "packed" || rows > 1);
  return (rows === 1 ? mayBeRow : mayBeRows)(scan, stray, { before, after, beside });
}

/**
 * Says what is wrong with some rows.
 * @param {Scan} scan
 * @param {Stray} stray
 * @param {Stray[]} strays
 */
function explain(scan, stray, strays) {
  const { first, end, cols } = stray;
  const [rows, place] = [lengthOf(stray), linesOf(scan, stray)];
  // One row too many is a loop that ran too far, not the start of another board.
  const last = end === scan.lineCount && rows !== cols + 1 && (cols > 3 || rows < cols);
  if (cols <= 3 && cols > 1 && rows >= 5 && rows === tilesIn(levelOf(3 * rows + 1) >> 1))
    return new Unreadable("tile-list", { ...place, width: cols });
  if (cols === 1 && rows > 1) return new Unreadable("odd-count", { ...place, count: rows });
  const next = strays.find((other) => other.first === end && !scan.followsGap(end));
  const previous = strays.find((other) => other.end === first && !scan.followsGap(first));
  const near = [previous, next].find((other) => other && Math.abs(other.cols - cols) <= 1);
  const odd = near ?? next ?? (previous && previous.cols > 3 ? previous : undefined);
  if (!odd || rows % cols === 0 || stray.packed || odd.cols === cols)
    return new Unreadable("not-square", { ...place, rows, cols, last });
  const line = odd === next ? odd.first : odd.end - 1;
  const count = scan.widthOf(line);
  const stops = line === scan.lineCount - 1 && count < cols;
  return new Unreadable("ragged", { line: scan.numberOf(line), count, cols, last: stops });
}

/**
 * Throws unless every row that is in no board can be told from a board's.
 * @param {Scan} scan
 * @param {Grid[]} grids
 * @param {Stray[]} strays
 */
export function accountForStrays(scan, grids, strays) {
  let next = 0;
  const doubtful = strays.filter((stray) => {
    while (next < grids.length && grids[next].end <= stray.first) next++;
    return mayBeBoard(scan, stray, grids[next - 1], grids[next]);
  });
  if (doubtful.length > 0) {
    const cells = (/** @type {Stray} */ stray) => lengthOf(stray) * stray.cols;
    const largest = doubtful.reduce((best, stray) => (cells(stray) > cells(best) ? stray : best));
    const { first, end, cols } = largest;
    const previous = grids.findLast((grid) => grid.end <= first);
    if (end === first + 1 && previous && cols < previous.size)
      throw new Unreadable("stray-line", {
        line: scan.numberOf(first),
        last: end === scan.lineCount,
      });
    throw explain(scan, largest, strays);
  }
  const titles = countCaseTitles(scan);
  if (grids.length > 0 && titles > grids.length)
    throw new Unreadable("case-titles", { titles, count: grids.length });
}
