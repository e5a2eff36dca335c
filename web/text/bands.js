// A board's marks, a few rows at a time, so that no output holds the whole board.
import { fillRegion, picturesOf } from "../core/tiler.js";

/** @import { Board, Construction } from "../core/board.js" */
/** @import { Region } from "../core/terms.js" */
/** @import { Format } from "./formats.js" */

const BAND_CELLS = 1 << 16;

/**
 * Yields bands of whole rows in one reused array. The hole is 0. Other cells hold a tile's
 * number, or its colour or shape, from 1.
 * @param {Board | Construction} board
 * @param {Format["marks"]} marks
 */
export function* bandsOf(board, marks) {
  const { rows, cols } = board;
  const height = Math.min(rows, Math.floor(BAND_CELLS / cols));
  const whole = new Uint32Array(height * cols);
  const renumber = readingOrder(cols);
  for (let row = 0; row < rows; row += height) {
    const region = { row, col: 0, rows: Math.min(height, rows - row), cols };
    const band = whole.subarray(0, region.rows * cols);
    if (marks === "colors" || marks === "shapes") paint(board, region, marks, band);
    else fillRegion(board, region, band);
    if (marks === "reading-order") renumber(band);
    yield band;
  }
}

/**
 * @param {Board | Construction} board
 * @param {Region} region
 * @param {"colors" | "shapes"} marks
 * @param {Uint32Array} band
 */
function paint(board, region, marks, band) {
  const colors = marks === "colors" ? "three" : "shape";
  band.fill(0);
  for (const tile of picturesOf(board, "proof").marks(region, board.tileCount, colors)) {
    for (const { row, col } of tile.cells) {
      const down = row - region.row;
      if (down >= 0 && down < region.rows) band[down * region.cols + col] = tile.color + 1;
    }
  }
}

/**
 * Makes a function that renumbers successive bands by first appearance. A tile's later cells lie
 * right of, below, or below and left of an earlier one, so one row of memory is enough.
 * @param {number} size
 */
function readingOrder(size) {
  const above = new Uint32Array(size + 1);
  const aboveRenumbered = new Uint32Array(size + 1);
  let count = 0;
  return (/** @type {Uint32Array} */ band) => {
    for (let i = 0; i < band.length; i++) {
      const col = i % size;
      const tile = band[i];
      // Columns to the left already hold this row.
      if (tile === 0) band[i] = 0;
      else if (col > 0 && above[col - 1] === tile) band[i] = aboveRenumbered[col - 1];
      else if (above[col] === tile) band[i] = aboveRenumbered[col];
      else if (above[col + 1] === tile) band[i] = aboveRenumbered[col + 1];
      else band[i] = ++count;
      above[col] = tile;
      aboveRenumbered[col] = band[i];
    }
  };
}
