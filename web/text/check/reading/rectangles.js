// Finds boards of any shape. Rows that may instead be a piece of a 2^k board, several such boards,
// or the recursion's work on a side that does not halve, are left to the rest of the reader.
import { isPowerOfTwo, levelOf, MAX_SIDE } from "../../../core/terms.js";
import { shareInTiles } from "./evidence.js";
import { MAX_BLOCKS } from "./grids.js";
import { checkGrid } from "./labels.js";
import { afterPrompt, join, limitCases, MAX_CELLS } from "./layouts.js";
import { countsUp, eachLine, lengthOf, partsOf } from "./lines.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./vocabulary.js";

/** @import { Request } from "../examine.js" */
/** @import { Candidates } from "./grids.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { Run } from "./lines.js" */
/** @import { Scan } from "./scan.js" */

/** With a smaller share of its cells in sound tiles, a block is not taken for a wrong tiling. */
const MIN_SOUND = 0.6;

/** A line's width as a row: negative for a word that may be a packed row, and 0 for no row. @param {Scan} scan @param {number} line */
function widthAsRow(scan, line) {
  const width = scan.widthOf(line);
  if (width > 1) return scan.proseIn(line) > 0 ? 0 : width;
  const length = scan.firstWordLength(line);
  return length > (isNumber(scan.labelAt(line, 0)) ? 4 : 1) ? -length : 0;
}

/**
 * @param {Scan} scan
 * @param {Run} block
 * @param {Int32Array} [head] A first row, from a prompt's line.
 * @returns {Grid}
 */
function toGrid(scan, block, head) {
  const { first, end } = block;
  const packed = scan.widthOf(first) === 1;
  const cols = Math.abs(widthAsRow(scan, first));
  let labels = packed
    ? join(eachLine(block).map((line) => scan.labelsOfChars(scan.firstWordOf(line))))
    : scan.labelsOf(first, end);
  if (head) labels = join([head, labels]);
  /** Whether an edge numbers the rows or columns: no tiling has so many different labels along one. @type {(from: number, to: number, step: number) => boolean} */
  const counts = (from, to, step) => {
    const edge = [];
    for (let at = from; at < to; at += step) edge.push(labels[at]);
    return edge.length > 3 && countsUp(edge);
  };
  const top = Number(counts(0, cols, 1) || counts(1, cols, 1));
  const left = Number(counts(top * cols, labels.length, cols));
  if (top + left > 0) labels = labels.filter((_, at) => at >= top * cols && at % cols >= left);
  const layout = packed ? "packed" : top + left > 0 ? "indexed" : "rows";
  return {
    first: head ? first - 1 : first,
    end,
    size: cols - left,
    layout,
    labels,
    prompted: Boolean(head),
  };
}

/**
 * Whether a line may be a broken row of the same board as the row beside it.
 * @param {Scan} scan
 * @param {number} line
 * @param {number} row
 */
function continues(scan, line, row) {
  const labels = new Set(scan.labelsOf(row));
  const width = scan.widthOf(row);
  return (
    2 * scan.widthOf(line) > width + 2 &&
    scan.labelsOf(line).filter((label) => labels.has(label)).length > width / 4
  );
}

/**
 * The grid with its check, if it is a board of another shape than 2^k with one hole.
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {Request} request
 * @returns {Grid | undefined}
 */
function asRectangle(scan, grid, request) {
  const { holes } = request;
  const { first, end, size: cols, labels } = grid;
  const rows = labels.length / cols;
  const classic = rows === cols && isPowerOfTwo(cols);
  const told = holes && holes.length !== 1;
  // On 2^k, a bug in the recursion can leave 0s between sound tiles.
  if (classic && !told && (holes || labels.every(isNumber))) return undefined;
  // This may be a 2 × 2 board, and the hole as it was typed.
  if (rows === 3 && cols === 2 && labels.includes(0)) return undefined;
  if (rows % 1 || Math.max(rows, cols) > MAX_SIDE || labels.length > MAX_CELLS) return undefined;
  if (shareInTiles(labels, cols) < (told ? 0.01 : 0.3)) return undefined;

  const printed = checkGrid(scan, grid, request, { anyShape: true });
  const { faults, faulty, pieces } = printed.findings;
  const holeCount = printed.shape?.holes.length ?? 0;
  const sound = labels.length - faulty - holeCount;
  let fits;
  if (told) fits = true;
  else if (classic) fits = faulty === 0 && holeCount > 1;
  // Boards that follow one another share no tile.
  else if (isPowerOfTwo(cols) && rows % cols === 0)
    fits =
      sound >= labels.length / 2 &&
      pieces.some(
        (piece, at) => at % cols ** 2 < cols && piece === pieces[at - cols] && !faults[at],
      );
  else if (faulty === 0) fits = true;
  // The recursion lays no more tiles than on the 2^k board that fits inside.
  else if (rows === cols) fits = sound >= 4 ** levelOf(cols);
  else
    fits =
      cols > 3 && !isPowerOfTwo(rows) && !isPowerOfTwo(cols) && sound >= MIN_SOUND * labels.length;
  const whole =
    faulty === 0 || !(continues(scan, first - 1, first) || continues(scan, end, end - 1));
  return fits && whole ? { ...grid, printed } : undefined;
}

/** @param {Grid | undefined} grid */
const isRight = (grid) => grid?.printed?.findings.faulty === 0;

/**
 * @param {Scan} scan
 * @param {Run} block
 * @param {Request} request
 */
function readBlock(scan, block, request) {
  // One more row or column may number the others. Copying a larger block would cost more than the text.
  const rows = lengthOf(block);
  if (rows < 2 || Math.max(rows, Math.abs(widthAsRow(scan, block.first))) > MAX_SIDE + 1)
    return undefined;
  const plain = toGrid(scan, block);
  const head = plain.layout === "rows" && afterPrompt(scan, block, plain.size);
  const prompted = head ? asRectangle(scan, toGrid(scan, block, head), request) : undefined;
  return isRight(prompted) ? prompted : (asRectangle(scan, plain, request) ?? prompted);
}

/** @param {Scan} scan @param {Request} request */
export function findRectangles(scan, request) {
  /** @type {Grid[]} */
  const grids = [];
  let blocks = 0;
  for (const run of partsOf({ first: 0, end: scan.lineCount }, (line) => widthAsRow(scan, line))) {
    if (lengthOf(run) < 2 || !widthAsRow(scan, run.first)) continue;
    let found = [];
    let gaps = 0;
    for (const block of partsOf(run, (line) => (gaps += Number(scan.followsGap(line))))) {
      if (lengthOf(block) > 1 && ++blocks > MAX_BLOCKS) throw new Unreadable("too-much-text");
      found.push(readBlock(scan, block, request));
    }
    // Empty lines may lie within one board, as a table's rules do.
    if (found.length > 1 && !found.every(isRight)) {
      const whole = readBlock(scan, run, request);
      if (isRight(whole) || 2 * found.length > lengthOf(run) + 1) found = [whole];
    }
    for (const grid of found) if (grid) limitCases(grids.push(grid));
  }
  return grids;
}

/**
 * Puts rectangles in the place of whatever else their lines were taken for.
 * @param {Candidates} candidates
 * @param {Grid[]} rectangles
 * @param {Scan} scan
 * @returns {Candidates}
 */
export function withRectangles({ grids, strays }, rectangles, scan) {
  const taken = new Uint8Array(scan.lineCount);
  for (const { first, end } of rectangles) taken.fill(1, first, end);
  const linesIn = (/** @type {Run} */ { first, end }) => taken.subarray(first, end);
  const clear = [...rectangles];
  for (const grid of grids) {
    if (!linesIn(grid).includes(1)) clear.push(grid);
    // What reaches beyond a rectangle must still be accounted for.
    else strays.push({ first: grid.first, end: grid.end, cols: grid.size });
  }
  /** @type {(a: Run, b: Run) => number} */
  const inOrder = (a, b) => a.first - b.first;
  const loose = strays.filter((run) => linesIn(run).includes(0));
  return { grids: clear.sort(inOrder), strays: loose.sort(inOrder) };
}
