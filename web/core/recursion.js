// The divide-and-conquer recursion, as a run.
import { levelOf, tilesIn } from "./terms.js";
import { callSpan, picturesOf, stepAt, stepCount } from "./tiler.js";

export { coveringStep } from "./tiler.js";

/** @import { Board } from "./board.js" */
/** @import { Run } from "./run.js" */
/** @import { Call, Pace } from "./terms.js" */

/**
 * Making one is free: nothing runs in C until it is asked something.
 * @param {Board} board
 * @param {Pace} [pace]
 * @returns {Run}
 */
export function recursionRun(board, pace = "proof") {
  const { k, rows, cols, hole } = board;
  /** @type {Run["calls"]} */
  const calls = {
    root: { row: 0, col: 0, rows, cols, hole, tile: 1 },
    depth: k,
    childrenOf: (call) => childrenOf(board, call),
    spanOf: ({ tile }) => callSpan(board, pace, tile),
  };
  return {
    rows,
    cols,
    holes: [hole],
    lastNumber: board.tileCount,
    get length() {
      return stepCount(board, pace);
    },
    step: (index) => stepAt(board, pace, index),
    ...picturesOf(board, pace),
    calls: k > 0 ? calls : undefined,
  };
}

/** The call that lays a tile. @param {Board} board @param {number} tile @returns {Call} */
export function callOf(board, tile) {
  const { stack } = stepAt(board, "proof", tile);
  return stack[stack.length - 1];
}

/** Calls on 1 × 1 boards are left out, as they are no steps. @param {Board} board @param {Call} call */
export function childrenOf(board, { tile, rows }) {
  const each = tilesIn(levelOf(rows) - 1);
  return each === 0 ? [] : [0, 1, 2, 3].map((turn) => callOf(board, tile + 1 + turn * each));
}

/**
 * The first step of the call that lays a tile.
 * @param {Board} board
 * @param {Pace} pace
 * @param {number} tile
 */
export const firstStepOf = (board, pace, tile) => callSpan(board, pace, tile).first;

/**
 * The step at another pace that shows most nearly the same board.
 * @param {Board} board
 * @param {Pace} from
 * @param {number} index
 * @param {Pace} to
 */
export function convertStep(board, from, index, to) {
  if (index === 0 || from === to) return index;
  if (index === stepCount(board, from)) return stepCount(board, to);
  const { stack, kind } = stepAt(board, from, index);
  const call = stack.at(-1);
  // The recursion begins by going straight down, so the nth level's first tile is tile n.
  if (!call) return firstStepOf(board, to, index);
  if (to === "levels") return stack.length;
  if (kind === "return") return callSpan(board, to, call.tile).last;
  // Above level 1, the step after a write starts a child's call. Every tile numbered below that
  // child's has been begun, and at the proof's pace step n shows tiles 1 to n.
  if (kind === "write" && levelOf(call.rows) > 1)
    return Number(stepAt(board, from, index + 1).tile) - 1;
  return firstStepOf(board, to, call.tile);
}
