// Calls an unfinished function on squares away from the board's corner, and keeps what the first call did.
import { runJobs } from "../program/driver.js";
import { jobFor, taskOf } from "../program/readings.js";
import { reviewRun } from "../program/review.js";

/** @import { Cell } from "../core/terms.js" */
/** @import { Reading } from "../program/readings.js" */
/** @import { Recursion } from "../program/recursion.js" */
/** @import { Board } from "../program/tiles.js" */
/** @typedef {Awaited<ReturnType<typeof callOn>>[0]} Call */

/** No two of a square's numbers are alike, so that one used for another shows. */
const [EXTENT, CORNER] = [32, { row: 16, col: 24 }];
/** @param {number} size @param {number[]} places @returns {Board[]} */
const squares = (size, places) =>
  places.flatMap((row) => places.map((at) => ({ size, hole: { row, col: size - 1 - at } })));
export const SMALL = [...squares(1, [0]), ...squares(2, [0, 1])];
/** The holes beside the middle lines show a `<` that should be `<=`. */
export const LARGE = [...squares(8, [1, 6, 3, 4]), ...squares(4, [0, 1, 2, 3])];
export const FOR_READING = squares(8, [1, 5]);

/** @param {Cell} cell */
export const fromCorner = (cell) => ({
  ...cell,
  row: cell.row - CORNER.row,
  col: cell.col - CORNER.col,
});

/** @param {Reading} reading @returns {import("../program/recursion.js").Way} */
export const wayOf = (reading) => ({
  reading,
  view: { kind: "grid", grid: 0, first: reading.first },
});

/**
 * Calls the function on squares at `CORNER`. It gives up at the first call that never ends.
 * @param {Recursion} recursion
 * @param {Reading} reading
 * @param {Board[]} boards
 */
export async function callOn(recursion, reading, boards) {
  const { slots } = recursion.inputs;
  /** @param {Board} board */
  const whole = ({ hole }) => ({
    size: EXTENT,
    hole: { row: CORNER.row + hole.row, col: CORNER.col + hole.col },
  });
  const jobs = boards.map((board) => {
    const job = jobFor(reading, slots, whole(board), 1);
    const own = jobFor(reading, slots, board, 1).slots;
    const values = reading.roles.map((role, i) => {
      if (/^(top|bottom|row)$/.test(role)) return own[i] + CORNER.row;
      if (/^(left|right|col)$/.test(role)) return own[i] + CORNER.col;
      return role === "side" || role === "k" ? own[i] : job.slots[i];
    });
    return { ...job, size: board.size, slots: values };
  });
  const calls = [];
  let next = 0;
  for await (const trace of runJobs(recursion.runner, jobs, recursion.signal)) {
    const board = boards[next++];
    const run = recursion.assess(wayOf(reading), whole(board), trace);
    const items = reviewRun(run, reading).filter(({ call }) => call === 1);
    const marks = run.marks.filter(({ call }) => call === 1);
    const tasks = trace.calls.map(({ slots: values }) => taskOf(reading, values));
    calls.push({ board, trace, items, marks, tasks, recurses: trace.calls.length > 2 });
    if (trace.ending === "endless" && trace.calls.length <= 2) break;
  }
  return calls;
}
