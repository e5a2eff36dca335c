// A position as links and attributes hold it. People store these, so a version must never change.
// Version 1 is for a 2^k square with one hole, and version 2 for any other board.
//
//   1.<k>.<hole's index>.<two base-36 digits for each tile: 4 × its corner's index + its shape>
//   2.<rows>.<cols>.<two base-36 digits for each hole: its index>.<the tiles, as in version 1>
import { countWays, takenBy } from "../../../core/completions.js";
import { coreError, quote } from "../../../core/error.js";
import { runOfMarks } from "../../../core/run.js";
import { isClassic, validShape } from "../../../core/shapes.js";
import { cellAt, cellsOf, indexOf, levelOf, QUADRANTS } from "../../../core/terms.js";
import { isSmall } from "../../shape.js";
import { isNewer, newerVersion } from "../../stored.js";

/** @import { Extent, Piece, Shape } from "../../../core/terms.js" */
/** @typedef {Shape & { tiles: Piece[] }} Position Tiles are in the order laid. */

const VERSION_1 = /^1\.(\d)\.(\d{1,3})\.((?:[0-9a-z]{2}){0,85})$/;
const VERSION_2 = /^2\.([1-9]\d?)\.([1-9]\d?)\.((?:[0-9a-z]{2}){0,256})\.((?:[0-9a-z]{2}){0,85})$/;

/** @param {number[]} numbers */
const toDigits = (numbers) => numbers.map((each) => each.toString(36).padStart(2, "0")).join("");

/** @param {string} digits */
const fromDigits = (digits) => (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 36));

/** @param {Position} position */
export function encodePosition(position) {
  const { rows, cols } = position;
  const holes = position.holes.map((hole) => indexOf(hole, cols));
  const tiles = position.tiles.map(
    ({ shape, corner }) => 4 * indexOf(corner, cols) + QUADRANTS.indexOf(shape),
  );
  const board = isClassic(position) ? [1, levelOf(cols), holes] : [2, rows, cols, toDigits(holes)];
  return [...board, toDigits(tiles)].join(".");
}

/** @param {string} code */
function readFields(code) {
  const [first, second] = [VERSION_1.exec(code), VERSION_2.exec(code)];
  if (first) {
    const size = 2 ** Number(first[1]);
    return { rows: size, cols: size, holes: [Number(first[2])], digits: first[3] };
  }
  if (!second) return undefined;
  const [, rows, cols, holes, digits] = second;
  return { rows: Number(rows), cols: Number(cols), holes: fromDigits(holes), digits };
}

/** @param {string} code @returns {Position} */
export function decodePosition(code) {
  if (isNewer(code, 2)) throw newerVersion("tiles", code);
  const fields = readFields(code);
  if (!fields || !isSmall(fields))
    throw coreError("bad-tiles", { value: quote(code), isText: true });
  const { rows, cols } = fields;
  const { holes } = validShape({ rows, cols, holes: fields.holes.map((at) => cellAt(at, cols)) });
  const tiles = fromDigits(fields.digits).map((number) => ({
    shape: QUADRANTS[number % 4],
    corner: cellAt(number >> 2, cols),
  }));
  const position = { rows, cols, holes, tiles };
  takenIn(position);
  return position;
}

/** Throws if the tiles do not fit together. @param {Position} position */
export const takenIn = (position) =>
  takenBy(
    position,
    position.tiles.map((tile) => cellsOf(tile)),
  );

/** The job that counts its ways to finish, and finds one. @param {Position} position */
export const waysOf = (position) => countWays(position, takenIn(position));

/** Tiles laid by hand have no level, so their colours show their shapes. @param {Position} position */
export const runOfPosition = (position) =>
  runOfMarks(
    position,
    position.holes,
    position.tiles.map((tile, i) => ({
      number: i + 1,
      cells: cellsOf(tile),
      color: QUADRANTS.indexOf(tile.shape),
    })),
  );
