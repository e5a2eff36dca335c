// One frame of a replay.
import { allCells, contains, regionOf, sameCell } from "../../../../core/terms.js";
import { drawFrame, drawStandIn } from "../../../../figure/calls.js";
import { inkOn, mix, tileColors } from "../../../../figure/palette.js";
import { onBoard } from "../../../../figure/scene.js";
import { drawCellTexts, drawHole, drawMarks, fitText, gapOf } from "../../../../figure/tiles.js";
import { cellsInView, centreOf, rectangle } from "../../../../figure/viewport.js";
import { framedCall, latestOn, marksOf } from "../../../../model/modes/run/studio/replay-run.js";

/** @import { Cell } from "../../../../core/terms.js" */
/** @import { Drawing } from "../../../../figure/pen.js" */
/** @import { Entry } from "../../../../model/modes/run/studio/replay-run.js" */
/** @import { Studio } from "../../../../model/modes/run/studio/studio.js" */

const MAX_LABEL = 9;
/** Below this many pixels, a cell has no room for the value that it held. */
const MIN_SCALE_FOR_TWO = 40;

/** How many cells are left free on each side, for writes outside the board. @param {Studio} studio */
export const marginOf = ({ shown, session }) =>
  shown?.run.strays && !session.camera.zoomed ? 1 : 0;

/** @param {Drawing} drawing @param {number} margin @returns {Drawing} */
function shrink(drawing, margin) {
  if (margin === 0) return drawing;
  const scale = drawing.width / (drawing.extent.cols + 2 * margin);
  const [inset, side] = [scale * margin, scale * drawing.extent.cols];
  const [left, top] = [drawing.left + inset, drawing.top + inset];
  return { ...drawing, scale, left, top, width: side, height: side };
}

/**
 * @param {Drawing} drawing
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string} groundOf
 * @param {boolean} [bold]
 */
function drawTexts(drawing, entries, groundOf, bold) {
  const texts = entries.map((entry) => ({
    cell: entry.cell,
    text: entry.text.slice(0, MAX_LABEL),
    on: groundOf(entry),
  }));
  const longest = texts.reduce((most, { text }) => Math.max(most, text.length), 1);
  const fit = fitText(drawing, longest);
  if (fit) drawCellTexts(drawing, texts, { ...fit, bold });
}

/**
 * The old value struck out, beside the new.
 * @param {Drawing} drawing
 * @param {Entry} entry
 * @param {string} previous
 * @param {string} ink
 */
function drawOverwrite(drawing, { cell, text }, previous, ink) {
  const [x, y] = centreOf(drawing, cell);
  const room = (drawing.scale * 0.56) / Math.max(2, text.length, previous.length);
  const size = drawing.leastText ?? Math.min(26, room);
  const [shift, half] = [drawing.scale * 0.2, previous.length * size * 0.3 + 3];
  drawing.pen.labels([{ text: previous, x: x - shift, y }], { fill: ink, size });
  drawing.pen.lines([[x - shift - half, y, x - shift + half, y]], { stroke: ink, width: 2 });
  drawing.pen.labels([{ text, x: x + shift, y }], { fill: ink, size, bold: true });
}

/** Each shows in the ring of cells round the board, at the nearest place. @param {Drawing} drawing @param {Entry[]} strays */
function drawStrays(drawing, strays) {
  const { pen, theme, extent, scale } = drawing;
  const near = (/** @type {number} */ at) => Math.max(-1, Math.min(extent.rows, at));
  const fill = mix(theme.surface, theme.danger, 0.22);
  const moved = strays.map((entry) => ({
    ...entry,
    cell: { row: near(entry.cell.row), col: near(entry.cell.col) },
  }));
  const latest = latestOn(moved);
  const boxes = latest.map(({ cell }) => {
    const [x, y] = centreOf(drawing, cell);
    return rectangle([x, y, x, y], gapOf(drawing) - scale / 2);
  });
  pen.polygons(boxes, { fill, stroke: theme.danger, width: 2, dash: 4 });
  drawTexts(drawing, latest, () => fill, true);
}

/** A hole that has been written on keeps a small copy of itself. @param {Drawing} drawing @param {Cell} hole */
function drawCoveredHole(drawing, hole) {
  const [x, y] = centreOf(drawing, hole);
  const scale = drawing.scale / 3;
  const corner = { ...drawing, scale, left: x - 1.4 * scale, top: y - 1.4 * scale };
  drawHole({ ...corner, view: regionOf(hole) }, hole);
}

/** What a run leaves on the board. @param {Drawing} drawing @param {import("../../../../model/modes/run/studio/replay-run.js").ReplayRun} run */
export function drawEndOfReplay(drawing, run) {
  const colors = tileColors(drawing.theme, "level");
  const entries = run.covered();
  onBoard(drawing, () => {
    drawMarks(drawing, marksOf(entries), colors);
    drawTexts(drawing, entries, ({ color }) => colors[color]);
    for (const hole of run.holes) drawHole(drawing, hole);
  });
}

/**
 * @param {Drawing} whole
 * @param {Studio} studio
 * @param {Cell[]} printedFaults Marked on a board that was printed.
 */
export function drawReplay(whole, studio, printedFaults) {
  const { shown, player, current, atWrong } = studio;
  if (!shown) return onBoard(whole, () => {});
  const { replay, run } = shown;
  const margin = marginOf(studio);
  const drawing = shrink(whole, margin);
  const { theme } = drawing;
  const colors = tileColors(theme, "level");
  const board = allCells(run.rows);
  const view = cellsInView(drawing);
  const entries = run.entries(player.step);
  const [hole] = run.holes;
  const explained = player.rushing || (player.atEnd && !atWrong) ? undefined : current;
  const write = explained?.kind === "write" ? explained : undefined;
  const onHole = (/** @type {Entry} */ { cell }) => Boolean(hole) && sameCell(cell, hole);
  // A program may mark its hole, and only a later, wrong write covers it.
  const pastWrong = player.step >= (replay.wrong?.step ?? Infinity);
  const holeCovered = replay.ofRecursion
    ? pastWrong && entries.some((entry) => onHole(entry) && isTile(entry))
    : printedFaults.some((cell) => hole && sameCell(cell, hole));
  /** @param {Entry} entry */
  function isTile({ number }) {
    const isFault = replay.wrong?.cells.some((cell) => sameCell(cell, hole));
    return isFault || entries.some((other) => other.number === number && !onHole(other));
  }
  const inside = entries.filter(
    (entry) => contains(board, entry.cell) && (holeCovered || !onHole(entry)),
  );
  const fresh = write && inside.find(({ cell }) => sameCell(cell, write.cell));
  const groundOf = (/** @type {Entry} */ { color }) => colors[color];

  onBoard(drawing, () => {
    drawMarks(drawing, marksOf(inside.filter((entry) => entry !== fresh)), colors);
    const settled = inside.filter((entry) => entry !== fresh && contains(view, entry.cell));
    drawTexts(drawing, settled, groundOf);
    if (fresh) {
      const alpha = Math.min(1, 0.3 + 2 * player.phase);
      drawMarks(drawing, marksOf([fresh]), colors, { stroke: theme.text, width: 2, alpha });
      const hasRoom = drawing.scale >= Math.max(MIN_SCALE_FOR_TWO, 3.5 * (drawing.leastText ?? 0));
      if (write.previous !== undefined && hasRoom)
        drawOverwrite(drawing, fresh, write.previous.slice(0, MAX_LABEL), inkOn(groundOf(fresh)));
      else drawTexts(drawing, [fresh], groundOf, true);
    }
    if (hole) (holeCovered ? drawCoveredHole : drawHole)(drawing, hole);

    const call = explained && framedCall(replay.frames, explained.frame);
    if (call?.region) drawFrame(drawing, call.region);
    const standIn = call?.hole;
    if (standIn && !(hole && sameCell(standIn, hole))) {
      const cover = inside.find(({ cell }) => sameCell(cell, standIn));
      drawStandIn(drawing, standIn, cover ? inkOn(groundOf(cover)) : theme.text, 1);
    }
    const wrongCells = atWrong ? (replay.wrong?.cells ?? []) : [];
    for (const cell of replay.ofRecursion ? wrongCells : printedFaults) {
      const inset = { row: cell.row + 0.06, col: cell.col + 0.06, rows: 0.88, cols: 0.88 };
      const width = drawing.scale < 30 ? 2 : 4;
      if (contains(board, cell)) drawFrame(drawing, inset, { stroke: theme.danger, width });
    }
  });
  const strays = entries.filter(({ cell }) => !contains(board, cell));
  if (margin > 0) drawStrays(drawing, strays);
}
