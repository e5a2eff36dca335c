// Tells a tile numbered 0 from cells that still hold the 0, or -1, that the board began with.
import { cellAt, isPowerOfTwo, tileOf } from "../../../core/terms.js";
import { isNumber } from "./vocabulary.js";

/** @typedef {{ labels: Int32Array, size: number }} Square */

/** The index of each cell that has a label. @param {Int32Array} labels @param {number} label */
export function placesOf(labels, label) {
  const places = [];
  for (let at = -1; (at = labels.indexOf(label, at + 1)) >= 0;) places.push(at);
  return places;
}

/**
 * The four cells round a sub-board's centre.
 * @param {number} size
 * @param {number} top
 * @param {number} left
 * @param {number} side
 */
function centreOf(size, top, left, side) {
  const at = (top + side / 2 - 1) * size + left + side / 2 - 1;
  return [at, at + 1, at + size, at + size + 1];
}

/**
 * A cell of the label that at least three of a sub-board's centre cells have, or -1.
 * @param {Int32Array} labels
 * @param {number} size
 * @param {number} top
 * @param {number} left
 * @param {number} side
 */
export function centreTileAt(labels, size, top, left, side) {
  const centre = centreOf(size, top, left, side);
  return centre.find((a) => centre.filter((b) => labels[a] === labels[b]).length >= 3) ?? -1;
}

/**
 * Finds the hole by going down into the quadrant that each centre tile leaves out; -1 if that fails.
 * @param {Int32Array} labels
 * @param {number} size
 * @param {(label: number) => boolean} isUnwritten
 */
export function followCentres(labels, size, isUnwritten) {
  if (!isPowerOfTwo(size)) return -1;
  let [top, left] = [0, 0];
  for (let side = size; side > 1; side /= 2) {
    const centre = centreOf(size, top, left, side).map((at) => labels[at]);
    const tile = labels[centreTileAt(labels, size, top, left, side)];
    // In a sub-board that was never tiled, any unwritten cell will do.
    const place = centre.findIndex(
      tile === undefined || isUnwritten(tile) ? isUnwritten : (label) => label !== tile,
    );
    if (place < 0) return -1;
    top += (side / 2) * (place >> 1);
    left += (side / 2) * (place & 1);
  }
  return isUnwritten(labels[top * size + left]) ? top * size + left : -1;
}

/**
 * Whether the other tiles' numbers show that three cells with `fill` are no tile.
 * @param {Square} grid
 * @param {number} fill
 * @param {number[]} others The other tiles' labels, in reading order.
 * @param {boolean} [anyShape] The recursion did not number it.
 */
export function wasNeverWritten({ labels, size }, fill, others, anyShape) {
  if (others.length === 0 || !others.every((label) => isNumber(label) && label > fill))
    return false;
  const least = others.reduce((a, b) => Math.min(a, b));
  const greatest = others.reduce((a, b) => Math.max(a, b));
  // The others count up by ones, and either leave one number out or do not follow on from `fill`.
  if (greatest - least <= others.length && greatest > fill + others.length) return true;
  if (anyShape) {
    // A first tile lies near the second, and a last one that was left out, near the one before it.
    const [own, second, last] = [fill, least, greatest].map((label) => labels.indexOf(label));
    if (!tileOf(placesOf(labels, fill).map((at) => cellAt(at, size)))) return true;
    return own > 0 && Math.abs(own - second) >= Math.abs(own - last);
  }
  if (size < 4 || !isPowerOfTwo(size)) return false;

  // No number is left out, but the count starts with another tile: in the centre, or the top left.
  /**
   * @param {number} top
   * @param {number} left
   * @param {number} side
   */
  const centre = (top, left, side) => labels[centreTileAt(labels, size, top, left, side)];
  const half = size / 2;
  if (centre(0, 0, size) === least) {
    const next = [0, 1, 2, 3].map((i) => centre(half * (i >> 1), half * (i & 1), half));
    return next.includes(least + 1) || next.includes(fill);
  }
  const inReadingOrder = others.every((label, i) => label === least + i);
  const comesLast = labels.lastIndexOf(fill) > labels.indexOf(greatest);
  return inReadingOrder && comesLast && centre(0, 0, size) !== fill;
}

/**
 * For a board with four 0s: those that can be the hole, if the rest are a first tile numbered 0.
 * @param {Square} grid
 * @param {number[]} distinct Its labels, in reading order.
 */
export function holesBesideTileZero(grid, distinct) {
  const { labels, size } = grid;
  const others = distinct.filter((label) => label !== 0);
  const complete = 3 * distinct.length + 1 === labels.length;
  if (!complete || !others.includes(1) || wasNeverWritten(grid, 0, others)) return [];
  const zeros = placesOf(labels, 0);
  return zeros.filter((hole) => {
    const tile = tileOf(zeros.filter((at) => at !== hole).map((at) => cellAt(at, size)));
    if (!tile) return false;
    // On 4 × 4 one call left out also leaves an L, so the tile must be where a count would begin.
    const { row, col } = tile.corner;
    return (
      size > 4 || Math.max(row, col) < 2 || labels[centreTileAt(labels, size, 0, 0, size)] === 0
    );
  });
}
