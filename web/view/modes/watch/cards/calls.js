// What the stack and the tree both need to know of a call.
import { middleOf } from "../../../../core/terms.js";
import { COLOR_COUNT, tileColorName } from "../../../../figure/palette.js";

/** @import { Run } from "../../../../core/run.js" */
/** @import { Call, Coloring } from "../../../../core/terms.js" */

/** From here on, the ramp of "by order" needs the ink of its last colour. */
const DARK_END = 19;

/**
 * Gives an element the `--fill` and `--on` that a call's tile has on the board.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Run} run
 * @param {Call} call
 * @param {Coloring} colors
 */
export function colorAsTile(element, run, call, colors) {
  if (run.cuts && run.calls?.childrenOf(call).length) {
    // A part that is cut again lays no tile of its own.
    element.classList.add("border");
    return element;
  }
  const { row, col } = middleOf(call);
  const around = run.cuts ? call : { row: row - 1, col: col - 1, rows: 2, cols: 2 };
  const marks = run.marks(around, run.length, colors);
  const index = marks.find(({ number }) => number === call.tile)?.color ?? 0;
  const name = tileColorName(colors, index);
  element.classList.add(name ?? (index < DARK_END ? "tile-2" : "tile-4"));
  // One spot of a very wide gradient, which follows the theme where color-mix() is unknown.
  const ramp = "linear-gradient(90deg,var(--tile-2),var(--tile-3),var(--tile-4))";
  if (!name) element.style.setProperty("--fill", `${ramp} ${(index / COLOR_COUNT) * 100}%/9999%`);
  return element;
}

/** Tells a run's calls apart. Where boards are cut, a call shares its first tile with its parent. @param {Run} run @param {Call} call */
export const callKey = ({ cuts }, { tile, rows, cols }) =>
  cuts ? `${tile}-${rows}-${cols}` : `${tile}`;
