// What a block of labels looks like: tiles, a board's rows, or the trace of a recursion.
import { isPowerOfTwo, levelOf, tilesIn } from "../../../core/terms.js";
import { IN_TILES, JOINED } from "./thresholds.js";
import { FIRST_CHAR, FIRST_WORD, isNumber } from "./vocabulary.js";

/** The first labels of a block say enough about it. */
const SAMPLE = 2 ** 14;

/** @param {Int32Array} labels @param {number} width */
function sampleOf(labels, width) {
  if (labels.length <= SAMPLE) return labels;
  return labels.subarray(0, width * Math.max(4, Math.floor(SAMPLE / width)));
}

/**
 * How many of the cells beside one have its label.
 * @param {Int32Array} labels
 * @param {number} width
 * @param {number} at
 */
export function likeNeighbours(labels, width, at) {
  const label = labels[at];
  const col = at % width;
  return (
    Number(col > 0 && labels[at - 1] === label) +
    Number(col + 1 < width && labels[at + 1] === label) +
    Number(at >= width && labels[at - width] === label) +
    Number(at + width < labels.length && labels[at + width] === label)
  );
}

/** Whether two numbers name a cell that stands alone on a board, as its hole does. @param {Int32Array} pair @param {import("./layouts.js").Grid} grid */
export const namesHole = ([row, col], { labels, size }) =>
  [0, 1].some(
    (from) =>
      Math.min(row, col) >= from &&
      Math.max(row, col) < size + from &&
      likeNeighbours(labels, size, (row - from) * size + col - from) === 0,
  );

/** The share of cells that lie in a patch which is exactly an L. @param {Int32Array} all @param {number} width */
export function shareInTiles(all, width) {
  const labels = sampleOf(all, width);
  let tiles = 0;
  for (let at = 0; at < labels.length; at++) {
    if (likeNeighbours(labels, width, at) !== 2) continue;
    const across = at % width > 0 && labels[at - 1] === labels[at] ? at - 1 : at + 1;
    const along = at >= width && labels[at - width] === labels[at] ? at - width : at + width;
    const isArm = (/** @type {number} */ arm) =>
      labels[arm] === labels[at] && likeNeighbours(labels, width, arm) === 1;
    if ((across < at || across % width > 0) && isArm(across) && isArm(along)) tiles++;
  }
  return (3 * tiles) / labels.length;
}

/** The share of cells that have a like neighbour, as all of a board's but the hole do. @param {Int32Array} all @param {number} width */
export function shareJoined(all, width) {
  const labels = sampleOf(all, width);
  let joined = 0;
  for (let at = 0; at < labels.length; at++) if (likeNeighbours(labels, width, at) > 0) joined++;
  return joined / labels.length;
}

/** Whether a square has some tiles, or is a board with hardly any yet. @param {Int32Array} labels @param {number} size */
export const showsTiles = (labels, size) =>
  shareInTiles(labels, size) >= IN_TILES.square ||
  (shareJoined(labels, size) >= JOINED.nearlyEmpty &&
    shareJoined(labels.subarray(0, 4096), 4096) >= JOINED.row);

/** The label of all cells but at most one, if there is one. @param {Int32Array} labels */
export function fillOf(labels) {
  const fill = labels[0] === labels[1] ? labels[0] : labels[2];
  let others = 0;
  return labels.every((label) => label === fill || ++others < 2) ? fill : undefined;
}

/** Whether six numbers are the cells of an L. @param {ArrayLike<number>} numbers @param {number} at */
export function isTileAt(numbers, at) {
  const apart = (/** @type {number} */ a, /** @type {number} */ b) =>
    (numbers[at + a] - numbers[at + b]) ** 2 + (numbers[at + a + 1] - numbers[at + b + 1]) ** 2;
  // The squared sides of its triangle are 1, 1 and 2.
  return apart(0, 2) * apart(0, 4) * apart(2, 4) === 2;
}

/** Whether a label is one letter, other than the X of an empty cell. @param {number} label */
const isLetter = (label) =>
  !isNumber(label) &&
  label < FIRST_WORD &&
  /(?!X)\p{L}/u.test(String.fromCharCode(label - FIRST_CHAR));

/** Whether numbers are the sides of nested calls, from the whole board down. @param {number[]} column @param {number} size */
const areSides = (column, size) =>
  (column[0] === size || column[0] === size / 2) &&
  column
    .slice(1)
    .every(
      (side, i) => side >= 1 && side < column[0] && isPowerOfTwo(side) && 2 * side >= column[i],
    );

/**
 * Whether lines of bare values show that they trace the recursion on a board: a column names
 * the calls or gives their sides, or there is one line for each call or tile.
 * @param {Int32Array} all
 * @param {number} width
 * @param {number} size The board's side.
 */
export function isTrace(all, width, size) {
  const count = all.length / width;
  if (count < 2 || width > 16) return false;
  /** @type {number[][]} */
  const columns = [];
  for (let at = 0; at < Math.min(all.length, 64 * width); at++)
    (columns[at % width] ??= []).push(all[at]);
  /** @param {number[]} rows @param {number} i */
  const areQuadrants = (rows, i) =>
    count === 4 &&
    i + 1 < width &&
    new Set([...rows, ...columns[i + 1]]).size === 2 &&
    new Set(rows.map((row, line) => `${row} ${columns[i + 1][line]}`)).size === 4 &&
    Math.max(...rows) - Math.min(...rows) === size / 2;
  if (columns.some(areQuadrants)) return true;
  const boardShaped = width === size || (width === count && isPowerOfTwo(width));
  if (shareInTiles(all, width) >= (boardShaped ? IN_TILES.boardShaped : IN_TILES.otherShaped))
    return false;
  const numeric = columns.filter((column) => column.every(isNumber));
  const isName = (/** @type {number[]} */ column) =>
    isLetter(column[0]) && column.every((label) => label === column[0]);
  if (numeric.length < width)
    return 2 * numeric.length >= width && numeric.length + columns.filter(isName).length === width;

  const tiles = tilesIn(levelOf(size));
  // Only one column, the tile's number, may exceed the board's side.
  const wide = columns.filter((column) => column.some((value) => value < 0 || value > size));
  const varied = columns.some((column) => column.some((value, i) => value !== columns[0][i]));
  if (wide.length > 1 || !varied) return false;
  const perCall = [tiles, 3 * tiles, 4 * tiles, 4 * tiles + 1].includes(count);
  return (
    (perCall && (count !== width || width === 5)) ||
    (count > 2 && columns.some((column) => areSides(column, size)))
  );
}
