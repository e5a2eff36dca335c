// Which holes of a board are tried.
import { cellAt, indexOf } from "../core/terms.js";

/** A sample has a hole in each block of a grid with this many blocks a side. */
export const BLOCKS = 8;

/** @param {number} size */
export const everyHole = (size) => Array.from({ length: size ** 2 }, (_, i) => cellAt(i, size));

/**
 * The corners, the four centre cells and one hole in each block, in reading order. Up to 64 × 64,
 * it has a hole in every row and column.
 * @param {number} size At least 16.
 */
export function sampleOfHoles(size) {
  const side = size / BLOCKS;
  const finest = Math.max(1, side / BLOCKS);
  const spread = everyHole(BLOCKS).map(({ row, col }, i) => {
    const offset = (/** @type {number} */ turn) =>
      Math.floor(((turn % BLOCKS) * side) / BLOCKS) + (i % finest);
    return { row: row * side + offset(col + 3 * row), col: col * side + offset(row + 2 * col) };
  });
  const special = [
    [0, size - 1],
    [size / 2 - 1, size / 2],
  ].flatMap((ends) => ends.flatMap((row) => ends.map((col) => ({ row, col }))));
  const indexes = new Set([...spread, ...special].map((cell) => indexOf(cell, size)));
  return [...indexes].sort((a, b) => a - b).map((index) => cellAt(index, size));
}

/** Some items from all over a list. @template T @param {T[]} items @param {number} count */
export function spreadOver(items, count) {
  if (items.length <= count) return items;
  const step = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, i) => items[Math.round(i * step)]);
}
