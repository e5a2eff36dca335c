// Compares a printed board with the recursion's tiling.
import { cover } from "../../core/board.js";
import { allOrders, indexOf, isPowerOfTwo, levelOf, QUADRANTS } from "../../core/terms.js";
import { FAULTS } from "../../core/validity.js";
import { centreTileAt } from "./reading/unwritten.js";
import { isNumber } from "./reading/vocabulary.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Cell, Quadrant } from "../../core/terms.js" */
/** @import { Printed } from "./examine.js" */
/** @import { CheckNote } from "./notes.js" */

const UNCOVERED = /* @__PURE__ */ FAULTS.indexOf("uncovered");
/** How many levels of a faulty board are read to guess the quadrants' order. */
const VOTING_LEVELS = 4;
export const ORDERS = /* @__PURE__ */ allOrders();

/**
 * The orders of the quadrants, those that best fit the numbers written coming first, and the
 * default first among equals. `guessed` if the numbers do not single one out.
 * @param {Printed} printed
 * @returns {{ orders: (readonly Quadrant[])[], guessed: boolean }}
 */
export function rankOrders({ size, labels, kind, findings, hole, shape }) {
  if (shape || kind !== "numbers" || !labels || size < 4 || !isPowerOfTwo(size))
    return { orders: [QUADRANTS], guessed: false };
  /** At 4a + b, how often quadrant a has a lower number than quadrant b. */
  const earlier = new Array(16).fill(0);
  /**
   * @param {number} top
   * @param {number} left
   * @param {number} side
   * @param {number} levels
   */
  const vote = (top, left, side, levels) => {
    const half = side / 2;
    const numbers = QUADRANTS.map((_, place) => {
      const [row, col] = [top + half * (place >> 1), left + half * (place & 1)];
      if (levels > 1 && half > 2) vote(row, col, half, levels - 1);
      const at = centreTileAt(labels, size, row, col, half);
      const likeHole = findings.faulty > 0 && hole && labels[at] === labels[indexOf(hole, size)];
      return at < 0 || likeHole || findings.faults[at] === UNCOVERED ? NaN : labels[at];
    });
    for (let i = 0; i < 16; i++) if (numbers[i >> 2] < numbers[i & 3]) earlier[i]++;
    return numbers;
  };
  const numbers = vote(0, 0, size, findings.faulty > 0 ? VOTING_LEVELS : 1);
  if (findings.faulty === 0 && !numbers.includes(NaN)) {
    const places = [0, 1, 2, 3].sort((a, b) => numbers[a] - numbers[b]);
    return { orders: [places.map((place) => QUADRANTS[place])], guessed: false };
  }
  /** How many of those pairs contradict an order. @param {readonly Quadrant[]} order */
  const against = (order) => {
    const turns = QUADRANTS.map((quadrant) => order.indexOf(quadrant));
    return earlier.reduce((sum, n, i) => sum + (turns[i >> 2] > turns[i & 3] ? n : 0), 0);
  };
  const ranked = ORDERS.map((order) => ({ order, faults: against(order) }));
  const orders = ranked.sort((a, b) => a.faults - b.faults).map(({ order }) => order);
  const [best, second] = orders.slice(0, 2).map(against);
  // Where the numbers contradict each other, a mistake has moved them.
  const isUsual = best > 0 && against(QUADRANTS) <= 2 * best;
  return { orders: isUsual ? [QUADRANTS, ...orders] : orders, guessed: best > 0 || second === 0 };
}

/**
 * @param {{ size: number }} printed
 * @param {Cell} hole
 * @param {readonly Quadrant[] | undefined} order
 */
export const recursionFor = (printed, hole, order) =>
  cover({ k: levelOf(printed.size), hole, order });

/**
 * The first tile of the recursion that the printed board does not have; undefined if it has all.
 * @param {Printed} printed
 * @param {Board} board
 * @param {Uint32Array} cells The board's.
 */
export function firstMissingTile({ kind, findings: { pieces, faults } }, board, cells) {
  if (kind === "corners") {
    for (const { number, corner } of board.tiles()) {
      const at = indexOf(corner, board.size);
      if (pieces[at] !== at) return number;
    }
    return undefined;
  }
  const pieceOf = new Uint32Array(board.tileCount + 1);
  const seen = new Uint8Array(board.tileCount + 1);
  let first = Infinity;
  for (let at = 0; at < cells.length; at++) {
    const tile = cells[at];
    if (!seen[tile]) ((seen[tile] = 1), (pieceOf[tile] = pieces[at]));
    if (tile > 0 && tile < first && (faults[at] > 0 || pieces[at] !== pieceOf[tile])) first = tile;
  }
  return first < Infinity ? first : undefined;
}

/**
 * How a board that has the recursion's tiles numbers them.
 * @param {Printed} printed
 * @param {Board} board In the order that the numbers suggest.
 * @param {Uint32Array} cells The board's.
 * @returns {CheckNote}
 */
export function describeNumbering({ labels, kind }, board, cells) {
  if (kind !== "numbers" || !labels || board.k === 0) return { code: "unnumbered" };
  const labelOf = new Int32Array(board.tileCount + 1);
  // In reading order, each label is one that has come already, or the next.
  const start = labels[cells[0] ? 0 : 1];
  let [latest, inReadingOrder] = [start, true];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === 0) continue;
    const label = (labelOf[cells[at]] = labels[at]);
    if (!isNumber(label)) return { code: "unnumbered" };
    if (label === latest + 1) latest++;
    inReadingOrder &&= label >= start && label <= latest;
  }
  const numbers = labelOf.subarray(1);
  const first = numbers.reduce((least, number) => Math.min(least, number));
  if (numbers.every((number, i) => i === 0 || number > numbers[i - 1])) {
    const gaps = numbers[numbers.length - 1] - first >= numbers.length;
    return { code: gaps ? "recursion-with-gaps" : "recursion", order: [...board.order], first };
  }
  return inReadingOrder ? { code: "reading-order", first } : { code: "other" };
}
