// Why a board has no tiling, on the board.
import { contains, regionOf } from "../core/terms.js";
import { cellsInView, edgesOf, rectangle } from "./viewport.js";

/** @import { Cell, Shape } from "../core/terms.js" */
/** @import { Drawing } from "./pen.js" */

// Below this many pixels a cell, marks on every other cell would run together.
const MIN_PATTERN_SCALE = 6;

/** The cells in view that have an even row and column. @param {Drawing} drawing */
function evenCells(drawing) {
  const { row: top, col: left, rows, cols } = cellsInView(drawing);
  const cells = [];
  for (let row = top + (top % 2); row < top + rows; row += 2)
    for (let col = left + (left % 2); col < left + cols; col += 2) cells.push({ row, col });
  return cells;
}

/**
 * Marks the cells that the reason speaks of. Call within onBoard.
 * @param {Drawing} drawing
 * @param {Shape} _shape
 * @param {{ reason: string, cells: readonly Cell[] }} obstacle
 */
export function drawObstacle(drawing, _shape, { reason, cells }) {
  const { pen, theme, scale } = drawing;
  // A long strip has too many to list.
  const unlisted = reason === "three-by-odd" && cells.length === 0 && scale >= MIN_PATTERN_SCALE;
  const boxes = (unlisted ? evenCells(drawing) : cells)
    .filter((cell) => contains(cellsInView(drawing), cell))
    .map((cell) => rectangle(edgesOf(drawing, regionOf(cell)), scale * 0.08));
  pen.polygons(boxes, { fill: theme.danger, alpha: 0.16, radius: 3 });
  pen.polygons(boxes, { stroke: theme.danger, width: 2, radius: 3 });
}
