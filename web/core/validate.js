// Checks of callers' values. Each returns the value in its checked form, or throws.
import { coreError, quote } from "./error.js";
import { extentOf, isPowerOfTwo, levelOf, MAX_K, QUADRANTS } from "./terms.js";

/** @import { Cell, Extent, Quadrant } from "./terms.js" */

/** @param {unknown} value @returns {value is number} */
const isWhole = (value) => Number.isInteger(value);

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @template {object} T
 * @param {T} options
 * @param {readonly string[]} known
 * @param {string} caller
 */
export function validOptions(options, known, caller) {
  if (!isRecord(options)) {
    throw coreError("bad-options", { caller, value: quote(options), known });
  }
  for (const name of Object.keys(options)) {
    if (!known.includes(name)) throw unknownOption(name, known, caller);
  }
  return options;
}

/**
 * @param {string} name
 * @param {readonly string[]} known
 * @param {string} caller
 */
export function unknownOption(name, known, caller) {
  return coreError("unknown-option", { name, value: quote(name), known, caller });
}

/**
 * @template T
 * @param {unknown} given
 * @param {readonly T[]} choices
 * @param {string} name
 * @returns {T}
 */
export function validChoice(given, choices, name) {
  const choice = choices.find((each) => each === given);
  if (choice !== undefined) return choice;
  throw coreError("bad-choice", { name, value: quote(given), choices });
}

/**
 * @param {unknown} given
 * @param {number} min
 * @param {number} max
 * @param {string} name
 */
export function validWhole(given, min, max, name) {
  if (isWhole(given) && given >= min && given <= max) return given + 0;
  throw coreError("out-of-range", { name, value: quote(given), min, max });
}

/** @param {unknown} k */
export function validK(k) {
  if (isWhole(k) && k >= 0 && k <= MAX_K) return k + 0;
  const value = quote(k);
  const meant = isWhole(k) && k > 0 && k <= 2 ** MAX_K && isPowerOfTwo(k) ? levelOf(k) : 0;
  throw coreError("bad-k", { value, max: MAX_K, meant });
}

/** Gives the size's k. @param {unknown} size */
export function validSize(size) {
  const value = quote(size);
  if (!isWhole(size) || size < 1 || size > 2 ** MAX_K) {
    throw coreError("bad-size", { value, max: 2 ** MAX_K });
  }
  const k = levelOf(size);
  if (size === 2 ** k) return k;
  const near = [2 ** k, 2 ** (k + 1)];
  throw coreError("bad-size", { value, near });
}

/** Gives k from either or both. @param {{ k?: unknown, size?: unknown }} options */
export function validKOrSize({ k, size }) {
  if (k === undefined && size === undefined) {
    throw coreError("missing-size");
  }
  if (size === undefined) return validK(k);
  const sizeK = validSize(size);
  if (k === undefined || validK(k) === sizeK) return sizeK;
  throw coreError("size-mismatch", { k, size });
}

/**
 * @param {unknown} cell
 * @param {number | Extent} board
 * @param {string} name
 * @returns {Cell}
 */
export function validCell(cell, board, name) {
  if (!isRecord(cell) || !isWhole(cell.row) || !isWhole(cell.col)) {
    const value = isRecord(cell)
      ? `{ row: ${quote(cell.row)}, col: ${quote(cell.col)} }`
      : quote(cell);
    throw coreError("bad-cell", { name, value });
  }
  const { row, col } = cell;
  const { rows, cols } = extentOf(board);
  if (row >= 0 && row < rows && col >= 0 && col < cols) return { row: row + 0, col: col + 0 };
  throw offBoard(name, [row, col], board, 0);
}

/**
 * @param {string} name
 * @param {number[]} pair The coordinates as the user gave them.
 * @param {number | Extent} board
 * @param {number} first The first index.
 * @param {boolean} [isXy] Whether the pair is x and y.
 */
export function offBoard(name, pair, board, first, isXy) {
  const { rows, cols } = extentOf(board);
  const last = rows - 1 + first;
  return coreError("off-board", {
    name,
    pair,
    ...(rows === cols && { size: rows }),
    rows,
    cols,
    first,
    last,
    ...(isXy && { isXy }),
  });
}

/**
 * @param {unknown} order
 * @returns {Quadrant[]}
 */
export function validOrder(order) {
  if (Array.isArray(order) && order.length === 4 && QUADRANTS.every((q) => order.includes(q))) {
    return [...order];
  }
  throw coreError("bad-order", { value: quote(order) });
}

/**
 * @param {number} k
 * @param {number} max
 * @param {import("./errors-en.js").Limited} what
 */
export function checkLimit(k, max, what) {
  if (k <= max) return;
  throw coreError("too-large", { k, max, what });
}
