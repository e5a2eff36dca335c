// Why a board has no tiling, on the board.
import { contains, regionOf } from "../core/terms.js";
import { cellsInView, edgesOf, rectangle } from "./viewport.js";

// Below this many pixels a cell, the marks of a long strip would run together.
const MIN_SCALE = 4;

/**
 * Outlines the cells that the reason speaks of. Call within onBoard.
 * @param {import("./pen.js").Drawing} drawing
 * @param {import("../core/shapes.js").Obstacle} obstacle
 */
export function drawObstacle(drawing, { cells }) {
  const { pen, theme, scale } = drawing;
  if (scale < MIN_SCALE) return;
  const view = cellsInView(drawing);
  const boxes = cells
    .filter((cell) => contains(view, cell))
    .map((cell) => rectangle(edgesOf(drawing, regionOf(cell)), scale * 0.08));
  pen.polygons(boxes, { fill: theme.danger, alpha: 0.16, radius: 3 });
  pen.polygons(boxes, { stroke: theme.danger, width: 2, radius: 3 });
}
