// The tiles' numbers: in every cell while they are short and there is room, and otherwise once.
import { drawCellTexts, fitText } from "./tiles.js";
import { centreOf } from "./viewport.js";

/** @import { Mark } from "../core/run.js" */
/** @import { Cell } from "../core/terms.js" */

const MIN_FULLY_NUMBERED_SCALE = 26;
const MAX_CELL_DIGITS = 4;
const MIN_LONG_FONT = 10;
/** As a share of the font's size. */
const DIGIT_WIDTH = 0.6;

/**
 * @param {import("./pen.js").Drawing} drawing
 * @param {Mark[]} marks
 * @param {{ digits: number, groundOf: (mark: Mark, cell: Cell) => string, bold?: boolean }} manner
 *   `digits` is the length of the run's longest number.
 */
export function drawNumbers(drawing, marks, { digits, groundOf, bold }) {
  const { scale } = drawing;
  const isLong = digits > MAX_CELL_DIGITS;
  // A long number lies on one line, across the two cells that are side by side.
  const size = Math.min((scale * 2.5) / digits, Math.max(11, scale * 0.28), 34);
  const fit = isLong
    ? size >= MIN_LONG_FONT && { size, perLine: digits }
    : fitText(drawing, digits);
  if (!fit) return;
  /** @param {Cell[]} cells */
  function placesIn(cells) {
    if (!isLong) return scale < MIN_FULLY_NUMBERED_SCALE ? cells.slice(0, 1) : cells;
    const left = cells.find(
      ({ row, col }, i) => cells[i + 1]?.row === row && cells[i + 1].col === col + 1,
    );
    return left ? [{ row: left.row, col: left.col + 0.5 }] : [];
  }
  /** Cut by the view's edge, 491 would read as 91. @param {Cell} cell @param {Mark} mark */
  const showsWhole = (cell, { number }) => {
    const [x] = centreOf(drawing, cell);
    const reach = (Math.min(`${number}`.length, fit.perLine) * fit.size * DIGIT_WIDTH) / 2;
    return x - reach >= drawing.left && x + reach <= drawing.left + drawing.width;
  };
  const texts = marks.flatMap((mark) =>
    placesIn(mark.cells)
      .filter((cell) => showsWhole(cell, mark))
      .map((cell) => ({
        cell,
        text: `${mark.number}`,
        on: groundOf(mark, cell),
      })),
  );
  drawCellTexts(drawing, texts, { ...fit, bold });
}
