// The marks that explain a call: its frame, its split, and the cell that acts as its hole.
import { longerSide, middleOf, quadrantOf } from "../core/terms.js";
import { boardOutline } from "./empty-board.js";
import { centreOf, edgesOf, isNear, rectangle } from "./viewport.js";

/** @import { Cell, Region } from "../core/terms.js" */
/** @import { Drawing } from "./pen.js" */

const MIN_FRAME = 10;
const MIN_RING = 5;

/** How much the board outside the active call fades. */
export const VEIL = 0.36;

/**
 * @param {Drawing} drawing
 * @param {Region} region
 * @param {number} amount
 */
export function drawVeil(drawing, region, amount) {
  const [left, top, right, bottom] = edgesOf(drawing, region);
  // The inner ring runs the other way, which cuts it out.
  const inner = [left, top, left, bottom, right, bottom, right, top];
  drawing.pen.polygons([boardOutline(drawing), inner], {
    fill: drawing.theme.background,
    alpha: amount,
  });
}

/**
 * @param {Drawing} drawing
 * @param {Region} region
 * @param {import("./pen.js").Style} [style]
 */
export function drawFrame(drawing, region, style) {
  const inset = Math.min(0, (Math.min(region.rows, region.cols) * drawing.scale - MIN_FRAME) / 2);
  const outline = rectangle(edgesOf(drawing, region), inset);
  drawing.pen.polygons([outline], { stroke: drawing.theme.text, width: 3, radius: 2, ...style });
}

/**
 * Dashed lines that grow from each region's centre.
 * @param {Drawing} drawing
 * @param {Region[]} regions
 * @param {number} grown From 0 to 1.
 */
export function drawSplits(drawing, regions, grown) {
  const lines = regions.flatMap((whole) => {
    if (grown === 0 || longerSide(whole) * drawing.scale < 24) return [];
    const { row: midRow, col: midCol } = middleOf(whole);
    const [rows, cols] = [whole.rows * grown, whole.cols * grown];
    const across = { row: midRow, col: midCol - cols / 2, rows: 0, cols };
    const down = { row: midRow - rows / 2, col: midCol, rows, cols: 0 };
    return [edgesOf(drawing, across), edgesOf(drawing, down)];
  });
  drawing.pen.lines(lines, { stroke: drawing.theme.text, dash: 5, alpha: 0.6 });
}

/**
 * The line along which each of some open calls was cut in two.
 * @param {Drawing} drawing
 * @param {Region[]} stack
 * @param {number} alpha
 */
export function drawCuts(drawing, stack, alpha) {
  const lines = stack.slice(1).map((part, depth) => {
    const whole = stack[depth];
    const row = part.row > whole.row ? part.row : part.row + part.rows;
    const col = part.col > whole.col ? part.col : part.col + part.cols;
    const cut = part.rows < whole.rows ? { row, rows: 0 } : { col, cols: 0 };
    return edgesOf(drawing, { ...whole, ...cut });
  });
  drawing.pen.lines(lines, { stroke: drawing.theme.text, width: 2, dash: 5, alpha });
}

/**
 * A dashed ring round a cell that is, or acts as, a hole.
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @param {string} stroke
 * @param {number} alpha
 */
export function drawStandIn(drawing, cell, stroke, alpha) {
  const [x, y] = centreOf(drawing, cell);
  const radius = Math.max(MIN_RING, drawing.scale * 0.36);
  if (alpha === 0 || !isNear(drawing, [x, y], radius)) return;
  const dash = radius < 9 ? undefined : (Math.PI * radius) / 14;
  drawing.pen.circle(x, y, radius, { stroke, width: 2, dash, alpha });
}

/**
 * Where to ring the three holes that a call's tile makes. On tiny cells the rings stand off from
 * the centre, so that each stays in its own quadrant.
 * @param {Drawing} drawing
 * @param {Region} call
 * @param {Cell} hole
 * @returns {Cell[]}
 */
export function newHolesOf({ scale }, call, hole) {
  const { row, col } = middleOf(call);
  const reach = Math.max(0.5, (MIN_RING + 1) / scale);
  return [-reach, reach]
    .flatMap((down) => [-reach, reach].map((right) => ({ row: row + down, col: col + right })))
    .filter((point) => quadrantOf(call, point) !== quadrantOf(call, hole))
    .map((point) => ({ row: point.row - 0.5, col: point.col - 0.5 }));
}
