// Checks of callers' values. Each returns the value in its checked form, or throws.
import { quote, TrominoError } from "./error.js";
import { extentOf, levelOf, MAX_K, QUADRANTS } from "./terms.js";

/** @import { Cell, Extent, Quadrant } from "./terms.js" */

export const OTHER_BOARD_ADVICE = "give rows and cols for any other board";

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
    const value = quote(options);
    throw new TrominoError(
      "bad-options",
      `${caller} takes an object with ${known.join(", ")}, not ${value}`,
      { caller, value, known },
    );
  }
  for (const name of Object.keys(options)) {
    if (!known.includes(name)) throw unknownOption(name, known, caller);
  }
  return options;
}

/** @param {string} name @param {readonly string[]} known @param {string} caller */
export function unknownOption(name, known, caller) {
  return new TrominoError(
    "unknown-option",
    `unknown option ${quote(name)}; ${caller} takes ${known.join(", ")}`,
    { name, known, caller },
  );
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
  const value = quote(given);
  throw new TrominoError("bad-choice", `${name} ${value} is not one of ${choices.join(", ")}`, {
    name,
    value,
    choices,
  });
}

/** @param {unknown} given @param {number} min @param {number} max @param {string} name */
export function validWhole(given, min, max, name) {
  if (isWhole(given) && given >= min && given <= max) return given + 0; // + 0 turns -0 into 0
  const value = quote(given);
  const rule =
    max < min ? "there is none on this board" : `use a whole number from ${min} to ${max}`;
  throw new TrominoError("out-of-range", `${name} ${value} is out of range; ${rule}`, {
    name,
    value,
    min,
    max,
  });
}

/** @param {unknown} k */
export function validK(k) {
  if (isWhole(k) && k >= 0 && k <= MAX_K) return k + 0;
  const value = quote(k);
  const meant = isWhole(k) && k > 0 && k <= 2 ** MAX_K && k === 2 ** levelOf(k) ? levelOf(k) : 0;
  throw new TrominoError(
    "bad-k",
    `k ${value} is not a whole number from 0 to ${MAX_K}` +
      (meant ? `; a side of ${value} is k = ${meant}` : " (the board's side is 2^k)"),
    { value, max: MAX_K, meant },
  );
}

/** Gives the size's k. @param {unknown} size */
export function validSize(size) {
  const value = quote(size);
  if (!isWhole(size) || size < 1 || size > 2 ** MAX_K) {
    throw new TrominoError(
      "bad-size",
      `size ${value} is not a power of two from 1 to ${2 ** MAX_K} (2^${MAX_K})`,
      { value, max: 2 ** MAX_K },
    );
  }
  const k = levelOf(size);
  if (size === 2 ** k) return k;
  const near = [2 ** k, 2 ** (k + 1)];
  throw new TrominoError(
    "bad-size",
    `size ${size} is not a power of two; try ${near.join(" or ")}, or ${OTHER_BOARD_ADVICE}`,
    {
      value,
      near,
    },
  );
}

/** Gives k from either or both. @param {{ k?: unknown, size?: unknown }} options */
export function validKOrSize({ k, size }) {
  if (k === undefined && size === undefined) {
    throw new TrominoError("missing-size", "the board needs k or size, such as k: 3 or size: 8");
  }
  if (size === undefined) return validK(k);
  const sizeK = validSize(size);
  if (k === undefined || validK(k) === sizeK) return sizeK;
  throw new TrominoError(
    "size-mismatch",
    `k ${k} and size ${size} disagree: size ${size} is k = ${sizeK}; give only one of them`,
    { k, size },
  );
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
    throw new TrominoError("bad-cell", `${name} ${value} is not { row, col } with whole numbers`, {
      name,
      value,
    });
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
 */
export function offBoard(name, pair, board, first) {
  const { rows, cols } = extentOf(board);
  const last = rows - 1 + first;
  const range =
    rows === cols
      ? `coordinates run from ${first} to ${last}`
      : `rows run from ${first} to ${last}, and columns to ${cols - 1 + first}`;
  return new TrominoError(
    "off-board",
    `${name} (${pair.join(", ")}) is off the ${rows} × ${cols} board; ${range}`,
    { name, pair, ...(rows === cols && { size: rows }), rows, cols, first, last },
  );
}

/** @param {unknown} hole @param {number} size */
export function validHole(hole, size) {
  if (hole != null) return validCell(hole, size, "hole");
  throw new TrominoError(
    "missing-hole",
    "the board needs a hole, such as hole: { row: 0, col: 0 }",
  );
}

/**
 * @param {unknown} order
 * @returns {Quadrant[]}
 */
export function validOrder(order) {
  if (Array.isArray(order) && order.length === 4 && QUADRANTS.every((q) => order.includes(q))) {
    return [...order];
  }
  const value = quote(order);
  throw new TrominoError("bad-order", `order ${value} must list tl, tr, bl and br, each once`, {
    value,
  });
}

/**
 * @param {number} k
 * @param {number} max
 * @param {string} what
 * @param {string} advice
 */
export function checkLimit(k, max, what, advice) {
  if (k <= max) return;
  throw new TrominoError(
    "too-large",
    `k = ${k} is too large for ${what}, which stops at k = ${max} (side ${2 ** max}); ${advice}`,
    { k, max, what },
  );
}
