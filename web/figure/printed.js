// A printed board with its faults marked, and the board that was expected.
import { groupBy } from "../core/group-by.js";
import { cellAt, indexOf, regionOf, sameCell, tileOf, wholeBoard } from "../core/terms.js";
import { drawFrame } from "./calls.js";
import { boardOutline } from "./empty-board.js";
import { mix, tileColors } from "./palette.js";
import { drawScene, onBoard } from "./scene.js";
import { drawCellTexts, drawHole, drawMarks, fitText, gapOf } from "./tiles.js";
import { cellsInView, edgesOf, rectangle } from "./viewport.js";

/** @import { Cell, Extent, Piece, Region } from "../core/terms.js" */
/** @import { Drawing } from "./pen.js" */
/** @import { Case } from "../text/check/examine.js" */

const MIN_DETAILED_SCALE = 4;
const MAX_LABEL = 9;

/** @param {Case["printed"]} printed */
const holesOf = ({ shape, hole }) => shape?.holes ?? (hole ? [hole] : []);

/** The cells in view and those beside them, so that a tile which reaches in is whole. @param {Region} view @param {Extent} extent */
function cellsNearView(view, extent) {
  const [row, col] = [Math.max(0, view.row - 1), Math.max(0, view.col - 1)];
  const near = cellsInView({
    view: { row, col, rows: view.rows + 2, cols: view.cols + 2 },
    extent,
  });
  return Array.from({ length: near.rows * near.cols }, (_, i) => {
    const { row, col } = cellAt(i, near.cols);
    return { row: near.row + row, col: near.col + col };
  });
}

/** @param {Drawing} drawing @param {Case} checked */
function drawCells(drawing, { printed, right }) {
  const { size, findings, labels, textOf, shape } = printed;
  const { pen, theme } = drawing;
  const colors = tileColors(theme, "level");
  /** A tile that the expected board has too gets its colour there. @param {Piece} tile */
  function colorOf(tile) {
    const number = right?.size === size ? right.tileAt(tile.corner) : 0;
    const theirs = number > 0 ? right?.tile(number) : undefined;
    return theirs?.shape === tile.shape && sameCell(theirs.corner, tile.corner) ? theirs.level : 1;
  }
  const wrong = mix(theme.surface, theme.danger, 0.22);
  const holes = new Set(holesOf(printed).map((cell) => indexOf(cell, size)));
  const cells = cellsNearView(drawing.view, { rows: shape?.rows ?? size, cols: size });
  const isFaulty = (/** @type {Cell} */ cell) => findings.faults[indexOf(cell, size)] > 0;
  const pieceOf = (/** @type {Cell} */ cell) => findings.pieces[indexOf(cell, size)];
  const labelled = cells.filter((cell) => !holes.has(indexOf(cell, size)));
  /** The sound tiles, by their piece. @type {Map<number, { cells: Cell[], color: number }>} */
  const tiles = new Map();
  for (const [piece, cells] of groupBy(labelled, pieceOf)) {
    const tile = !cells.some(isFaulty) && tileOf(cells);
    if (tile) tiles.set(piece, { cells, color: colorOf(tile) });
  }
  drawMarks(drawing, [...tiles.values()], colors);
  const boxes = cells
    .filter(isFaulty)
    .map((cell) => rectangle(edgesOf(drawing, regionOf(cell)), gapOf(drawing)));
  pen.polygons(boxes, { fill: wrong, stroke: theme.danger });
  // A folded corner, so that colour is not the only sign.
  const fold = Math.max(3, drawing.scale * 0.25);
  const corners = boxes.map(([, , x, y]) => [x, y, x, y + fold, x - fold, y]);
  pen.polygons(corners, { fill: theme.danger });

  if (!labels || !textOf || drawing.scale < 12) return;
  const marks = labelled.map((cell) => ({
    cell,
    text: textOf(labels[indexOf(cell, size)]).slice(0, MAX_LABEL),
    on: isFaulty(cell) ? wrong : colors[tiles.get(pieceOf(cell))?.color ?? 1],
  }));
  const longest = marks.reduce((most, { text }) => Math.max(most, text.length), 1);
  const fit = fitText(drawing, longest);
  if (fit) drawCellTexts(drawing, marks, fit);
}

/**
 * @param {Drawing} drawing
 * @param {Case} checked
 * @param {Cell[]} picked The cells of the problem that is pointed at.
 */
export function drawPrinted(drawing, checked, picked) {
  const { printed, problems } = checked;
  const { danger } = drawing.theme;
  onBoard(drawing, () => {
    if (drawing.scale >= MIN_DETAILED_SCALE) drawCells(drawing, checked);
    else {
      drawing.pen.polygons([boardOutline(drawing)], { fill: drawing.theme["tile-1"] });
      for (const cell of problems.flatMap(({ cells }) => cells))
        drawFrame(drawing, regionOf(cell), { stroke: danger, width: 2 });
    }
    for (const hole of holesOf(printed)) drawHole(drawing, hole);
    for (const { code, cells } of problems) {
      if (code.startsWith("hole-"))
        for (const cell of cells) drawFrame(drawing, regionOf(cell), { stroke: danger });
    }
    for (const cell of picked) drawFrame(drawing, regionOf(cell));
  });
}

/**
 * @param {Drawing} drawing
 * @param {import("../core/run.js").Scene} scene
 * @param {import("../core/terms.js").Region} [frame]
 */
export function drawExpected(drawing, scene, frame) {
  const extent = scene.run;
  // A board of another size than the printed one cannot share its view.
  const own =
    extent.rows === drawing.extent.rows
      ? drawing
      : { ...drawing, extent, view: wholeBoard(extent), scale: drawing.width / extent.cols };
  onBoard(own, () => drawScene(own, scene, { frame }));
}
