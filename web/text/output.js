// Writes boards in a judge's format, as a stream of UTF-8 chunks.
import { QUADRANTS } from "../core/terms.js";
import { fillRegion, printRows, tilesFrom } from "../core/tiler.js";
import { bandsOf } from "./bands.js";
import { toPair } from "./coordinates.js";
import { isNumbered } from "./formats.js";

/** @import { Board, Construction } from "../core/board.js" */
/** @import { Format } from "./formats.js" */
/**
 * `bytes` is good only until the next chunk, or any other use of the tiler. `cells` is how much of the board it accounts for.
 * @typedef {{ bytes: Uint8Array, cells: number }} Chunk
 */

const STRIP_COLS = 8;
const TILES_PER_CHUNK = 4096;
const LIST_LAYOUT = { separator: " ", rowEnd: "\n" };

/** @param {string} line @returns {Chunk} */
const lineChunk = (line) => ({ bytes: new TextEncoder().encode(`${line}\n`), cells: 0 });

/**
 * @param {(Board | Construction)[]} boards With sides up to 2^14. A construction needs a grid format.
 * @param {Format} format
 * @returns {Generator<Chunk>}
 */
export function* writeBoards(boards, format) {
  const write = { corners: writeCorners, tiles: writeTiles }[/** @type {string} */ (format.output)];
  for (const [index, board] of boards.entries()) {
    const heading = format.heading.replaceAll("{n}", String(index + 1));
    if (heading) yield lineChunk(escapeText(heading, format));
    yield* write ? write(/** @type {Board} */ (board), format) : writeGrid(board, format);
  }
}

/** Keeps a user's text one value in CSV and JSON. @param {string} text @param {Format} format */
function escapeText(text, { output, separator }) {
  if (/^(0|-?[1-9]\d*)$/.test(text)) return text;
  if (output === "json") return JSON.stringify(text);
  if (output !== "csv") return text;
  // A spreadsheet would run a cell that starts like a formula.
  const inert = /^[=+\-@\t]./.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) || inert.includes(separator)
    ? `"${inert.replaceAll('"', '""')}"`
    : inert;
}

/** @param {Board | Construction} board @param {Format} format @returns {Generator<Chunk>} */
function* writeGrid(board, format) {
  const { rows, cols } = board;
  const json = format.output === "json";
  const { separator, width } = format;
  const symbols = [format.holeMark, ...(isNumbered(format) ? [] : format.symbols)];
  const layout = {
    rowStart: json ? "  [" : "",
    separator,
    rowEnd: json ? "],\n" : `${format.trailing ? separator : ""}\n`,
    symbols: symbols.map((text) => escapeText(text, format).padStart(width)),
    offset: format.firstTile - 1,
    width,
  };
  if (json) yield lineChunk("[");
  let left = rows * cols;
  for (const band of bandsOf(board, format.marks)) {
    left -= band.length;
    // JSON's last row has no comma after it.
    const end = json && left === 0 ? band.length - cols : band.length;
    yield { bytes: printRows(band.subarray(0, end), cols, layout), cells: end };
    if (end === band.length) continue;
    const bytes = printRows(band.subarray(end), cols, { ...layout, rowEnd: "]\n]\n" });
    yield { bytes, cells: cols };
  }
}

/**
 * Each tile's corner, sorted. A corner is the one cell with its tile both beside it and above or
 * below it, so strips of the board, in the order of the first coordinate, give them already sorted.
 * @param {Board} board
 * @param {Format} format
 * @returns {Generator<Chunk>}
 */
function* writeCorners(board, format) {
  const { size } = board;
  const byColumn = format.origin === "bottom-left";
  const lines = Math.min(size, STRIP_COLS);
  const strip = new Uint32Array((lines + 2) * size);
  const pairs = new Uint32Array(2 * lines * size);
  for (let start = 0; start < size; start += lines) {
    const from = Math.max(0, start - 1);
    const span = Math.min(size, start + lines + 1) - from;
    const region = byColumn
      ? { row: 0, col: from, rows: size, cols: span }
      : { row: from, col: 0, rows: span, cols: size };
    fillRegion(board, region, strip);
    /** @param {number} a @param {number} b From 0, in the format's directions. */
    const tileAt = (a, b) => {
      if (a < 0 || b < 0 || a >= size || b >= size) return -1;
      return strip[byColumn ? (size - 1 - b) * span + a - from : (a - from) * size + b];
    };
    let at = 0;
    for (let a = start; a < start + lines; a++) {
      for (let b = 0; b < size; b++) {
        const tile = tileAt(a, b);
        if (tile !== tileAt(a - 1, b) && tile !== tileAt(a + 1, b)) continue;
        if (tile !== tileAt(a, b - 1) && tile !== tileAt(a, b + 1)) continue;
        pairs[at++] = a + format.firstIndex;
        pairs[at++] = b + format.firstIndex;
      }
    }
    yield { bytes: printRows(pairs.subarray(0, at), 2, LIST_LAYOUT), cells: lines * size };
  }
}

/**
 * Each tile's corner and the cell of its box that it leaves out, in tile order.
 * @param {Board} board
 * @param {Format} format
 * @returns {Generator<Chunk>}
 */
function* writeTiles(board, format) {
  const triples = new Uint32Array(3 * Math.min(board.tileCount, TILES_PER_CHUNK));
  for (let first = 1; first <= board.tileCount; first += TILES_PER_CHUNK) {
    const count = Math.min(TILES_PER_CHUNK, board.tileCount - first + 1);
    let at = 0;
    for (const { corner, shape } of tilesFrom(board, first, count)) {
      const [a, b] = toPair(corner, board.size, format);
      triples[at++] = a;
      triples[at++] = b;
      triples[at++] = 4 - QUADRANTS.indexOf(shape);
    }
    yield { bytes: printRows(triples.subarray(0, at), 3, LIST_LAYOUT), cells: 3 * count };
  }
}
