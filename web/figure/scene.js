// One frame of a run: it depends only on the scene, the drawing and the step's phase.
import { contains, levelOf, longerSide, sameCell } from "../core/terms.js";
import {
  drawCuts,
  drawFrame,
  drawSplits,
  drawStandIn,
  drawVeil,
  newHolesOf,
  VEIL,
} from "./calls.js";
import { drawAxes, drawEmptyBoard, drawGrid, strideFor } from "./empty-board.js";
import { drawNumbers } from "./numbers.js";
import { drawObstacle } from "./obstacle.js";
import { inkOn, mix, tileColors } from "./palette.js";
import { drawHole, drawMarks } from "./tiles.js";
import { cellsInView, EDGE_MARGIN } from "./viewport.js";

/** @import { Mark, Scene } from "../core/run.js" */
/** @import { Call, Cell, Region, Step } from "../core/terms.js" */
/** @import { Drawing } from "./pen.js" */
/**
 * @typedef {object} Emphasis
 * @property {Step} [step] The step to explain.
 * @property {number} [phase] How far its animation has run, from 0 to 1.
 * @property {Region} [frame] A sub-board to frame instead, with no explanation.
 * @property {boolean} [preview] Whether the tiles still to come show faintly.
 */

// Below this many pixels a cell, there are too many tiles to draw one by one.
const MIN_OUTLINED_SCALE = 14;
// In a smaller frame, four rings would run together.
const MIN_FRAME_FOR_RINGS = 40;
// On a smaller hole, a ring would hide the cross that marks it.
const MIN_RINGED_HOLE = 24;
const PREVIEW_ALPHA = 0.3;

/**
 * How far one part of the animation is, eased.
 * @param {number} phase
 * @param {number} from
 * @param {number} to
 */
export function eased(phase, from, to) {
  const t = Math.min(1, Math.max(0, (phase - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/**
 * A step's four parts: frame the sub-board, split it, mark its hole, lay the tile.
 * @param {Step | undefined} step
 * @param {number} phase
 */
function progressOf(step, phase) {
  const opens = step?.kind !== "write" && step?.kind !== "return";
  return {
    frame: eased(phase, 0, 0.25),
    split: opens ? eased(phase, 0.2, 0.45) : 1,
    mark: opens ? eased(phase, 0.45, 0.6) : 1,
    lay: eased(phase, opens ? 0.62 : 0.25, 0.9),
  };
}

/** What a figure of a scene explains: nothing, once the board is done. @param {Scene} scene */
export const stepToExplain = ({ run, step }) =>
  step > 0 && step < run.length ? run.step(step) : undefined;

/**
 * Draws the axes, then whatever `draw` puts on the empty board.
 * @param {Drawing} drawing
 * @param {() => void} draw
 */
export function onBoard(drawing, draw) {
  drawAxes(drawing);
  const drawAll = () => {
    drawEmptyBoard(drawing);
    if (!hasTinyCells(drawing)) drawGrid(drawing, 1, { stroke: drawing.theme.border, alpha: 0.6 });
    draw();
  };
  const { left, top, width, height, view, extent } = drawing;
  const isPart = view.rows < extent.rows || view.cols < extent.cols;
  // A frame at the board's edge needs room for its line.
  const bleed = isPart ? 1 : EDGE_MARGIN;
  // On pixels even a whole board is clipped, since another may stand beside it.
  if (!isPart && !drawing.pen.raster) return drawAll();
  drawing.pen.clip(
    [left - bleed, top - bleed, left + width + bleed, top + height + bleed],
    drawAll,
  );
}

/** @param {Drawing} drawing */
const hasTinyCells = ({ pen, scale, view }) =>
  Boolean(pen.raster) && scale < MIN_OUTLINED_SCALE && longerSide(view) > 32;

/**
 * Call within onBoard.
 * @param {Drawing} drawing
 * @param {Scene} scene
 * @param {Emphasis} [emphasis]
 */
export function drawScene(drawing, scene, { step, phase = 1, frame, preview } = {}) {
  const { run } = scene;
  const colors = tileColors(drawing.theme, scene.colors);
  const progress = progressOf(step, phase);
  const call = step?.stack.at(-1);
  const framed = call ? slideFrame(scene, call, progress.frame) : frame;
  const finished = { ...scene, step: run.length };

  /** @type {Mark[]} */
  let settled = [];
  /** @type {Mark[]} */
  let fresh = [];
  if (run.raster && hasTinyCells(drawing)) {
    const shown = progress.lay < 0.5 ? { ...scene, step: scene.step - 1 } : scene;
    drawing.pen.raster?.(drawing, shown, 1);
    if (preview) drawing.pen.raster?.(drawing, finished, PREVIEW_ALPHA);
    if (!run.cuts) drawDivisions(drawing);
  } else {
    const view = cellsInView(drawing);
    if (preview)
      drawMarks(drawing, run.marks(view, run.length, scene.colors), colors, {
        alpha: PREVIEW_ALPHA,
        stroke: drawing.theme.text,
        width: drawing.scale < 24 ? 1 : 1.5,
      });
    ({ settled, fresh } = splitFresh(run.marks(view, scene.step, scene.colors), step));
    drawMarks(drawing, settled, colors);
  }
  // Only a large frame veils the rest: a speck would leave the whole picture dim.
  const lit = call && framed && framed.rows * drawing.scale >= 20 ? framed : undefined;
  if (lit) drawVeil(drawing, lit, VEIL);
  const width = step?.kind === "level" || drawing.scale < 24 ? 1.5 : 2.5;
  drawMarks(drawing, fresh, colors, { stroke: drawing.theme.text, width, alpha: progress.lay });
  if (run.obstacle) drawObstacle(drawing, run.obstacle);
  for (const hole of run.holes) drawHole(drawing, hole);

  if (step && run.cuts) drawCuts(drawing, step.stack, 0.8);
  else if (step)
    drawSplits(drawing, call ? [call] : squaresInView(drawing, step.level ?? 0), progress.split);
  if (framed) drawFrame(drawing, framed);
  if (call?.hole && lit && !run.cuts) {
    const { hole } = call;
    /** @param {Mark | undefined} mark */
    const inkOver = (mark) => (mark ? inkOn(colors[mark.color]) : drawing.theme.text);
    const isHole = (/** @type {Cell} */ cell) => sameCell(cell, hole);
    // The key step: with the tile laid, each of the four quadrants has a hole.
    const leavesFour =
      step?.kind === "place" && call.rows > 2 && call.rows * drawing.scale >= MIN_FRAME_FOR_RINGS;
    if (!run.holes.some(isHole)) {
      const cover = settled.find(({ cells }) => cells.some(isHole));
      drawStandIn(drawing, hole, inkOver(cover), progress.mark);
    } else if (leavesFour && drawing.scale >= MIN_RINGED_HOLE)
      drawStandIn(drawing, hole, inkOn(drawing.theme.hole), progress.lay);
    for (const cell of leavesFour ? newHolesOf(drawing, call, hole) : [])
      drawStandIn(drawing, cell, inkOver(fresh[0]), progress.lay);
  }

  const veiled = colors.map((color) => mix(color, drawing.theme.background, VEIL));
  /** @param {Mark} mark @param {Cell} cell */
  const groundOf = (mark, cell) => (lit && !contains(lit, cell) ? veiled : colors)[mark.color];
  const digits = String(run.lastNumber).length;
  drawNumbers(drawing, settled, { digits, groundOf });
  if (progress.lay > 0.5) drawNumbers(drawing, fresh, { digits, groundOf, bold: true });
}

/**
 * The frame on its way from the previous step's call.
 * @param {Scene} scene
 * @param {Call} call
 * @param {number} amount
 * @returns {Region}
 */
function slideFrame({ run, step }, call, amount) {
  const from = (amount < 1 && step > 1 && run.step(step - 1).stack.at(-1)) || call;
  /** @param {keyof Region} key */
  const between = (key) => from[key] + (call[key] - from[key]) * amount;
  return { row: between("row"), col: between("col"), rows: between("rows"), cols: between("cols") };
}

/**
 * Sets apart what a step adds from what was there before it.
 * @param {Mark[]} marks
 * @param {Step | undefined} step
 */
function splitFresh(marks, step) {
  /** @type {{ settled: Mark[], fresh: Mark[] }} */
  const parts = { settled: [], fresh: [] };
  for (const mark of marks) {
    const acts = step?.kind === "level" ? mark.level === step.level : mark.number === step?.tile;
    const written = step?.cell;
    if (!acts || step?.kind === "return") parts.settled.push(mark);
    else if (!written) parts.fresh.push(mark);
    else {
      parts.settled.push({ ...mark, cells: mark.cells.filter((cell) => !sameCell(cell, written)) });
      parts.fresh.push({ ...mark, cells: [written] });
    }
  }
  return parts;
}

/** The sub-boards of one level, if they are large enough to see. @param {Drawing} drawing @param {number} level */
function squaresInView(drawing, level) {
  const side = 2 ** level;
  const { row, col, rows, cols } = cellsInView(drawing);
  const squares = [];
  if (side * drawing.scale < 24) return [];
  for (let top = row - (row % side); top < row + rows; top += side) {
    for (let left = col - (col % side); left < col + cols; left += side) {
      squares.push({ row: top, col: left, rows: side, cols: side });
    }
  }
  return squares;
}

/** Lines between sub-boards, darker for the larger, which the tiles alone no longer show. @param {Drawing} drawing */
function drawDivisions(drawing) {
  const finest = strideFor(drawing, 28);
  for (let level = levelOf(finest); level <= levelOf(finest) + 3; level++) {
    const fadeIn = Math.min(1, (2 ** level * drawing.scale) / 28 - 1);
    drawGrid(drawing, 2 ** level, { stroke: drawing.theme.text, alpha: 0.1 * fadeIn });
  }
}
