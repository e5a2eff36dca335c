// The run contract: anything that can be played. The player, the camera, the call stack, the tree
// and the figures know a run by this alone.

/** @import { Call, Cell, Coloring, Extent, Region, Step } from "./terms.js" */
/**
 * The cells that carry one number. They need not be a sound L.
 * @typedef {object} Mark
 * @property {number} number
 * @property {Cell[]} cells In reading order.
 * @property {number} color An index into the colouring's palette.
 * @property {number} [level] For a run that has `level` steps.
 */
/**
 * Which part of the board to paint, and how large.
 * @typedef {object} RasterView
 * @property {number} row The point at the top left, in cells.
 * @property {number} col
 * @property {number} scale Pixels per cell.
 * @property {number} grain The smallest square drawn, in pixels.
 * @property {number} width
 * @property {number} height
 */
/**
 * Paints a step, and lends the RGBA pixels to `use`. The palette is as tromino_palette.
 * @callback Raster
 * @param {{ step: number, colors: Coloring }} moment
 * @param {RasterView} view
 * @param {number[]} palette
 * @param {(pixels: Uint8ClampedArray<ArrayBuffer>) => void} use
 * @returns {void}
 */
/**
 * @typedef {object} Run
 * @property {number} rows
 * @property {number} cols
 * @property {readonly Cell[]} holes
 * @property {number} length How many steps there are. Step 0 is the empty board.
 * @property {number} lastNumber The greatest number on any mark.
 * @property {(index: number) => Step} step From 1 to `length`.
 * @property {(region: Region, step: number, colors: Coloring) => Mark[]} marks Those made so far
 *   that touch a region. It may list some near it too.
 * @property {CallTree} [calls] For a run whose steps have open calls.
 * @property {boolean} [cuts] Whether each call cuts its rectangle in two, and only the leaves lay tiles.
 * @property {import("./shapes.js").Obstacle} [obstacle] Why there is nothing to play.
 * @property {Raster} [raster] A fast picture, for when cells are too small to draw one by one.
 */
/**
 * @typedef {object} CallTree
 * @property {Call} root
 * @property {number} depth The most calls that are ever open at once.
 * @property {(call: Call) => Call[]} childrenOf In the order that they are made.
 * @property {(call: Call) => { first: number, last: number }} spanOf Its steps, with its children's.
 */
/** A run as it stands after a step. @typedef {{ run: Run, step: number, colors: Coloring }} Scene */

/**
 * A run that lays one of some marks at each step.
 * @param {Extent} extent
 * @param {readonly Cell[]} holes
 * @param {Mark[]} marks
 * @returns {Run}
 */
export const runOfMarks = ({ rows, cols }, holes, marks) => ({
  rows,
  cols,
  holes,
  length: marks.length,
  lastNumber: Math.max(0, ...marks.map(({ number }) => number)),
  step: (index) => ({ kind: "place", tile: marks[index - 1].number, stack: [] }),
  marks: (_region, step) => marks.slice(0, step),
});
