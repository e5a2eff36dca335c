// Decides which candidates are answers, and accounts for every other row of labels. What may be a
// board or part of one makes the text unreadable: skipping it could pass a wrong answer.
import { isPowerOfTwo, levelOf, tilesIn } from "../../../core/terms.js";
import { fillOf, isTrace, likeNeighbours, shareInTiles, shareJoined } from "./evidence.js";
import {
  countCaseTitles,
  countsUp,
  isCaseTitle,
  isSigns,
  isVacant,
  lengthOf,
  linesOf,
} from "./lines.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./scan.js";
import { isEmpty } from "./snapshots.js";
import { BLANK_CELL } from "./vocabulary.js";

/** @import { Candidates, Stray } from "./grids.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */

/** Whether a candidate is a board whatever else the text has. @param {Scan} scan @param {Grid} grid */
export function isConvincing(scan, { first, size, layout, prompted, labels, checked }) {
  if (checked || isCaseTitle(scan, first - 1)) return true;
  if (size === 2) return layout === "rows" && !prompted && shareInTiles(labels, 2) > 0;
  if (layout === "flat") return shareInTiles(labels, size) > 0.25;
  return isPowerOfTwo(size) && !isTrace(labels, size, size);
}

/** Whether labels lie in patches as tiles do, even wrong ones. @param {Int32Array} labels @param {number} width */
function looksTiled(labels, width) {
  const repeatsOneLine = labels.every((label, at) => label === labels[at % width]);
  return shareJoined(labels, width) >= 0.7 && (!repeatsOneLine || fillOf(labels) !== undefined);
}

/** Whether two numbers name a cell that stands alone on a board, as its hole does. @param {Int32Array} pair @param {Grid} grid */
const namesHole = ([row, col], { labels, size }) =>
  [0, 1].some(
    (from) =>
      Math.min(row, col) >= from &&
      Math.max(row, col) < size + from &&
      likeNeighbours(labels, size, (row - from) * size + col - from) === 0,
  );

/**
 * Sorts the candidates into boards and strays. Any square of numbers is some board, so beside a
 * convincing one the others need a second look.
 * @param {Scan} scan
 * @param {Candidates} candidates
 * @param {boolean} inputKnown Then a dropped 2 × 2 case shows, as the cases are counted.
 * @returns {Candidates}
 */
export function chooseBoards(scan, { grids, strays }, inputKnown) {
  const convincing = grids.map((grid) => isConvincing(scan, grid));
  const main = grids.reduce(
    (best, grid, i) => (convincing[i] && grid.size > (best?.size ?? 0) ? grid : best),
    /** @type {Grid | undefined} */ (undefined),
  );
  if (!main) return { grids, strays };
  const firstConvincing = grids[convincing.indexOf(true)];
  /** @param {Grid} grid @param {number} i */
  const isBoard = (grid, i) => {
    const { first, size, layout, prompted, labels } = grid;
    if (isCaseTitle(scan, first - 1) || grid === main || grid.checked) return true;
    if (size > 2) {
      if (layout === "flat") return convincing[i] || main.layout === "flat";
      if (layout !== "rows") return true;
      // Before the answer, a square of a size that no case has must look like a board to be one.
      const early = first < main.first && size !== main.size && (inputKnown || !isPowerOfTwo(size));
      return !isTrace(labels, size, main.size) && (!early || looksTiled(labels, size));
    }
    if (layout !== "rows" || prompted) return main.size === 2 && layout === main.layout;
    if (main.size > 2) {
      const inColumn = [grids[i - 1], grids[i + 1]].some(
        (other, after) =>
          other?.size === 2 &&
          (after ? other.first === grid.end : other.end === first) &&
          !scan.followsGap(after ? other.first : first) &&
          (inputKnown ||
            shareInTiles(other.labels, 2) === 0 ||
            isTrace(
              scan.labelsOf(Math.min(first, other.first), Math.max(grid.end, other.end)),
              2,
              main.size,
            )),
      );
      // A long column of pairs is a trace, even if four of its numbers make an L.
      if (inColumn || (inputKnown && !convincing[i] && first < main.first)) return false;
    }
    if (convincing[i] || (grids[i + 1]?.size === 2 && isEmpty(scan, grid))) return true;
    if (!labels.every(isNumber)) return false;
    const next = grids[i + 1];
    const isInput =
      next?.size > 2
        ? labels.subarray(0, 2).includes(next.size) || namesHole(labels.subarray(2), next)
        : first < firstConvincing.first && labels.subarray(0, 2).includes(2);
    if (isInput) return false;
    if (first > firstConvincing.first) return true;
    if (inputKnown) return false;
    throw new Unreadable("echo-or-board", linesOf(scan, grid));
  };
  return { grids: grids.filter(isBoard), strays };
}

/** Whether a word has its characters in pairs, as a packed row does. @param {Scan} scan @param {Stray} stray */
function isPackedRow(scan, { first, cols }) {
  if (cols < 4 || isSigns(scan, first)) return false;
  const row = Int32Array.from([...scan.firstWordOf(first).slice(0, 32)], (char) =>
    scan.labelOf(char),
  );
  return shareJoined(row, row.length) >= 0.5;
}

/** Whether a line is a row in columns so narrow that its numbers touch. @param {Scan} scan @param {Stray} stray @param {number} size A board's. */
function isTouchingRow(scan, { first }, size) {
  const start = scan.offsetOf(first);
  const [row] = /^[\d -]*/.exec(scan.text.slice(start, start + 256)) ?? [""];
  const cells = Math.ceil(row.trimEnd().length / 2);
  const even = row.trimEnd().padStart(2 * cells);
  if (cells < 3 || scan.widthOf(first) >= cells || !/^( \d|[1-9]\d|-1)+$/.test(even)) return false;
  return (
    (cells === size && /^(..)*(..)\2/.test(even)) || /([1-9]\d)\1.*\d{4}| \d-1|-1-1/.test(even)
  );
}

/**
 * Whether one line of labels may be a board's row.
 * @param {Scan} scan
 * @param {Stray} stray
 * @param {Grid | undefined} before
 * @param {Grid | undefined} after
 */
function mayBeRow(scan, { first, cols }, before, after) {
  const labels = scan.labelsOf(first);
  const touches =
    (before?.end === first && before.size === cols) ||
    (after?.first === first + 1 && after.size === cols);
  if (cols > 2 && countsUp(labels)) return false;
  if (touches && !scan.followsGap(before?.end === first ? first : first + 1)) return true;
  const paired = shareJoined(labels, cols) >= 0.5;
  const numeric = before?.labels.subarray(0, 4).some(isNumber);
  if (!before) return paired && cols >= 4 && isPowerOfTwo(cols) && cols >= (after?.size ?? 0);
  // Between boards, the next case's input; after them, the zeros that end the input.
  if (cols <= 3 && (after || labels.every((label) => label === 0))) {
    if (!after || cols < 3 || labels[0] === after.size) return false;
    const isInput =
      labels[0] === levelOf(after.size) &&
      (namesHole(labels.subarray(1), after) || !labels.includes(0));
    return !isInput && (paired || labels.every((label, at) => label === before.labels[at]));
  }
  if (!labels.every((label) => isNumber(label) === numeric || isVacant(scan, label))) return false;
  const written = before.labels
    .subarray(0, cols + 1)
    .filter((label) => scan.textOf(label) !== BLANK_CELL);
  const repeats = labels.every((label, at) => label === written[at]);
  const answersPrompt = before.end < first && scan.proseIn(first - 1) > 0 && !scan.stopsIn(first);
  if (cols === 2 && before.size > 2 && answersPrompt) return false;
  if (cols === 1)
    return repeats && (before.size > 2 || scan.followsGap(first)) && scan.stopsIn(first);
  if (repeats || scan.stopsIn(first) || cols === before.size) return true;
  return (
    paired || (cols > 2 && labels.some((label) => isVacant(scan, label)) && cols < before.size)
  );
}

/**
 * Whether rows that make no board may be a piece of one, and not debugging output.
 * @param {Scan} scan
 * @param {Stray} stray
 * @param {Grid | undefined} before
 * @param {Grid | undefined} after
 */
function mayBeBoard(scan, stray, before, after) {
  const { first, end, cols, packed } = stray;
  const beside = /** @type {Grid} */ (after ?? before);
  if (lengthOf(stray) <= beside.size && isTouchingRow(scan, stray, beside.size)) return true;
  if (packed)
    return isPackedRow(scan, stray) && (beside.layout === "packed" || lengthOf(stray) > 1);

  if (lengthOf(stray) === 1) return !isSigns(scan, first) && mayBeRow(scan, stray, before, after);
  const labels = scan.labelsOf(first, end);
  if (cols === 1) return beside.layout === "flat" && lengthOf(stray) > 3 && !countsUp(labels);
  if (cols === 2) return beside.size === 2 || shareInTiles(labels, 2) >= 0.7;
  if (isTrace(labels, cols, beside.size)) return false;
  if (cols === before?.size || cols === after?.size) return true;
  // A wrong board may have a row or column too many or too few.
  const nearlySquare = cols > 3 && Math.abs(lengthOf(stray) - cols) <= 1;
  if (nearlySquare && before) return true;
  const joined = shareJoined(labels, cols);
  if (cols === 3) return before !== undefined && lengthOf(stray) <= 4 && joined >= 0.8;
  return (
    shareInTiles(labels, cols) >= 0.4 ||
    (joined >= 0.9 && shareJoined(labels.subarray(0, cols), cols) >= 0.8) ||
    (joined >= 0.75 && (nearlySquare || (isPowerOfTwo(cols) && lengthOf(stray) < cols)))
  );
}

/** Says what is wrong with some rows. @param {Scan} scan @param {Stray} stray @param {Stray[]} strays */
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
  const odd =
    rows % cols === 0
      ? undefined
      : (near ?? next ?? (previous && previous.cols > 3 ? previous : undefined));
  if (!odd || stray.packed || odd.cols === cols)
    return new Unreadable("not-square", { ...place, rows, cols, last });
  const line = odd === next ? odd.first : odd.end - 1;
  const count = scan.widthOf(line);
  const stops = line === scan.lineCount - 1 && count < cols;
  return new Unreadable("ragged", { line: scan.numberOf(line), count, cols, last: stops });
}

/**
 * Throws unless every row that is in no board can be told from a board's.
 * @param {Scan} scan
 * @param {Candidates} chosen
 */
export function accountForStrays(scan, { grids, strays }) {
  let next = 0;
  const doubtful = strays.filter((stray) => {
    while (next < grids.length && grids[next].end <= stray.first) next++;
    // A line may have lent its labels to a board that starts or ends on it.
    if (grids[next]?.first < stray.end && lengthOf(stray) === 1) return false;
    if (grids.length > 0) return mayBeBoard(scan, stray, grids[next - 1], grids[next]);
    if (stray.packed) return isPackedRow(scan, stray);
    return lengthOf(stray) * stray.cols >= 4 && !isSigns(scan, stray.first);
  });
  if (doubtful.length > 0) {
    const cells = (/** @type {Stray} */ stray) => lengthOf(stray) * stray.cols;
    const largest = doubtful.reduce((best, stray) => (cells(stray) > cells(best) ? stray : best));
    const [rows, previous] = [
      lengthOf(largest),
      grids.filter(({ end }) => end <= largest.first).at(-1),
    ];
    if (rows === 1 && previous && largest.cols < previous.size)
      throw new Unreadable("stray-line", {
        line: scan.numberOf(largest.first),
        last: largest.end === scan.lineCount,
      });
    throw explain(scan, largest, strays);
  }
  const titles = countCaseTitles(scan);
  if (grids.length > 0 && titles > grids.length)
    throw new Unreadable("case-titles", { titles, count: grids.length });
}
