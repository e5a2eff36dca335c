// The ways in which a run of lines can be one or more boards. Each gives undefined if it is not.
import { isPowerOfTwo, levelOf } from "../../../core/terms.js";
import { shareInTiles, shareJoined } from "./evidence.js";
import { countsUp, eachLine, hasProse, isCaption, isSigns, lengthOf } from "./lines.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./vocabulary.js";

/** @import { Run } from "./lines.js" */
/** @import { Scan } from "./scan.js" */
/**
 * @typedef {Run & {
 *   size: number,
 *   labels: Int32Array,
 *   layout: "rows" | "indexed" | "packed" | "flat",
 *   prompted?: boolean,
 *   printed?: import("../examine.js").Printed,
 * }} Grid `prompted`: other text shares its first or last line. Only a board of another shape than
 *   2^k with one hole is `printed` already, since only its check can find it. Its `size` is its width.
 */

const MAX_CASES = 100_000;
export const MAX_CELLS = 4 ** 12;

/** @param {number} count */
export function limitCases(count) {
  if (count > MAX_CASES) throw new Unreadable("too-many-cases", { max: MAX_CASES });
}

/** @param {ArrayLike<number>[]} parts */
export function join(parts) {
  const labels = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (labels.set(part, at), at + part.length), 0);
  return labels;
}

/**
 * With no space after it, a prompt and the first number are one word.
 * @param {Scan} scan
 * @param {number} label
 * @param {Int32Array} [others] Some of the board's. `y1` is a tile's name only if they have such names.
 */
export function gluedNumber(scan, label, others) {
  const numberOf = (/** @type {number} */ word) =>
    scan.isNumeric(word) ? undefined : /[^\d-](-?\d{1,9})$/.exec(scan.textOf(word).slice(-12))?.[1];
  return scan.isProse(label) || (others && !others.some(numberOf)) ? numberOf(label) : undefined;
}

/** A word before ":" or "=" is a name for what follows, and no label. @param {Scan} scan @param {number} word */
export const mayNameHole = (scan, word) => !/[:=]$/.test(scan.textOf(word));

/**
 * The labels that end the line before a run, after a prompt.
 * @param {Scan} scan
 * @param {Run} run
 * @param {number} count
 */
export function afterPrompt(scan, { first }, count) {
  if (scan.widthOf(first - 1) < count) return undefined;
  const line = scan.labelsOf(first - 1);
  const [prompt, row] = [line.subarray(0, -count), line.slice(-count)];

  const glued = gluedNumber(scan, row[0], scan.labelsOf(first));
  if (glued && scan.labelsOf(first).some(isNumber)) row[0] = Number(glued);
  // One word may name the hole.
  const words = row.filter((label) => scan.isProse(label));
  const isRow = words.length < 2 && words.every((word) => mayNameHole(scan, word));
  return (glued || isCaption(scan, prompt, row)) && isRow ? row : undefined;
}

/**
 * The labels that start the line after a run, before a footer.
 * @param {Scan} scan
 * @param {Run} run
 * @param {number} count
 */
function beforeFooter(scan, { end }, count) {
  if (scan.widthOf(end) <= count) return undefined;
  const line = scan.labelsOf(end);
  const [row, footer] = [line.subarray(0, count), line.subarray(count, count + 1)];
  return isCaption(scan, footer, row) && !hasProse(scan, row) ? row : undefined;
}

/**
 * Cuts lines of one width into boards, taking a row from a prompt's or a footer's line if one is
 * missing; undefined if they do not come out even.
 * @param {Scan} scan
 * @param {Run} run
 * @param {number} size
 * @param {Grid["layout"]} layout
 * @returns {Grid[] | undefined}
 */
export function cutIntoBoards(scan, run, size, layout) {
  const width = scan.widthOf(run.first);
  const height = (size * size) / width;
  const missing = (height - (lengthOf(run) % height)) % height;
  const head = missing === 1 || missing === 2 ? afterPrompt(scan, run, width) : undefined;
  const tail = missing === (head ? 2 : 1) ? beforeFooter(scan, run, width) : undefined;
  if (missing !== (head ? 1 : 0) + (tail ? 1 : 0)) return undefined;
  const body = scan.labelsOf(run.first, run.end);
  const labels = missing ? join([head ?? [], body, tail ?? []]) : body;
  // Any two numbers after a prompt could pass for a row of two.
  if (missing && size === 2 && new Set(labels.subarray(0, 4)).size !== 2) return undefined;
  return toGrids(labels, run, run.first - (head ? 1 : 0), height, { size, layout });
}

/**
 * Boards that follow one another.
 * @param {Int32Array} all Their labels.
 * @param {Run} run The lines that they have to themselves.
 * @param {number} start The first one's first line.
 * @param {number} height The lines that each takes.
 * @param {Pick<Grid, "size" | "layout">} kind
 * @returns {Grid[]}
 */
function toGrids(all, run, start, height, { size, layout }) {
  const cells = size ** 2;
  limitCases(all.length / cells);
  return Array.from({ length: all.length / cells }, (_, i) => {
    const first = start + i * height;
    const end = first + height;
    const labels = all.subarray(i * cells, (i + 1) * cells);
    return { first, end, size, layout, labels, prompted: first < run.first || end > run.end };
  });
}

/**
 * The board in the last lines and columns of a run.
 * @param {Scan} scan
 * @param {Run} run
 * @param {number} size
 * @returns {Grid}
 */
function cornerOf(scan, { first, end }, size) {
  const rows = eachLine({ first: end - size, end }).map((line) => scan.labelsOf(line));
  const labels = join(rows.map((row) => row.subarray(-size)));
  return { first, end, size, layout: "indexed", labels };
}

/** Whether a line ends in the numbers or names of `size` columns. @param {Scan} scan @param {number} line @param {number} size @param {number} [below] A row under it. */
export function isHeading(scan, line, size, below = line + 1) {
  const labels = scan.labelsOf(line).subarray(-size);
  const named = !labels.some(isNumber) && scan.labelsOf(below).some(isNumber);
  return countsUp(labels) || (named && new Set(labels).size === size);
}

/** A board with its rows or columns numbered. @param {Scan} scan @param {Run} run */
export function withoutIndices(scan, run) {
  const size = 2 ** levelOf(lengthOf(run));
  const [above, left] = [lengthOf(run) - size, scan.widthOf(run.first) - size];
  if (size < 2 || above > 2 || left < 0 || left > 2 || above + left === 0) return undefined;
  // A heading may have a rule of signs under it.
  if (above === 2 && !isSigns(scan, run.first + 1)) return undefined;
  const body = { first: run.first + above, end: run.end };
  if (above > 0 && !isHeading(scan, run.first, size, body.first)) return undefined;
  const numbered =
    left === 0 || countsUp(eachLine(body).map((line) => scan.labelAt(line, left - 1)));
  if (!numbered) return undefined;
  const grid = cornerOf(scan, run, size);
  if (size > 2) return [grid];
  // Two numbers count up by chance too easily, so a 2 × 2 board needs both headings, and its tile.
  const isHeaded =
    above > 0 || (scan.widthOf(run.first - 1) === 2 && isHeading(scan, run.first - 1, 2));
  return isHeaded && left > 0 && shareInTiles(grid.labels, 2) > 0 ? [grid] : undefined;
}

/** Rows that each follow the same few words, as a logger prints them. @param {Scan} scan @param {Run} run */
export function withoutPrefixes(scan, run) {
  const size = lengthOf(run);
  if (size < 4 || !isPowerOfTwo(size) || scan.widthOf(run.first) <= size) return undefined;
  // If the prefix ends in a number, these labels are only the ends of longer rows.
  if (isNumber(scan.labelAt(run.first, scan.widthOf(run.first) - size - 1))) return undefined;
  const grid = cornerOf(scan, run, size);
  return hasProse(scan, grid.labels) || shareInTiles(grid.labels, size) < 0.5 ? undefined : [grid];
}

/** Lines of one word of 2^k characters, each a cell. @param {Scan} scan @param {Run} run @returns {Grid[] | undefined} */
export function unpack(scan, run) {
  const size = scan.firstWordLength(run.first);
  const prompted = lengthOf(run) % size === size - 1 && size > 2 && scan.widthOf(run.first - 1) > 1;
  const start = run.first - Number(prompted);
  const count = (run.end - start) / size;
  if (!Number.isInteger(count)) return undefined;
  limitCases(count);
  if (count * size ** 2 > MAX_CELLS) throw new Unreadable("too-much-text");
  const words = eachLine(run).map((line) => scan.firstWordOf(line));
  if (prompted) words.unshift(scan.textOf(scan.labelAt(start, scan.widthOf(start) - 1)));
  if (words[0].length > 2 * size) return undefined;
  const labels = join(words.map((word) => scan.labelsOfChars(word)));
  if (labels.length !== count * size ** 2) return undefined;
  // A board's cells have like neighbours far more often than the letters of words do.
  const paired = shareJoined(labels.subarray(0, 4096), Math.min(labels.length, 4096));
  if (paired < 0.3 || shareJoined(labels, size) < 0.5) return undefined;
  return toGrids(labels, run, start, size, { size, layout: "packed" });
}

/**
 * A whole board on one line. Folded into a square it shows tiles, which a single row does not.
 * @param {Scan} scan
 * @param {number} line
 * @returns {Grid[] | undefined}
 */
export function unfold(scan, line) {
  const width = scan.widthOf(line);
  if (width < 4) return undefined;
  const size = 2 ** (levelOf(width) >> 1);
  const skip = width - size ** 2;
  if (skip > 0 && isNumber(scan.labelAt(line, skip - 1))) return undefined;
  const all = scan.labelsOf(line);
  const labels = all.subarray(skip);
  const prompted = skip > 0;
  if (hasProse(scan, labels)) return undefined;
  if (prompted && !isCaption(scan, all.subarray(skip - 1, skip), labels)) return undefined;
  const folds = labels.some((label, at) => at >= size && label === labels[at - size]);
  if (!folds || (size === 2 ? shareInTiles(labels, 2) : shareJoined(labels, size)) < 0.5)
    return undefined;
  return [{ first: line, end: line + 1, size, layout: "flat", labels, prompted }];
}
