// A printout alone cannot tell a tile numbered 0 from a gap, or two tiles with one label from a wrong
// one. What the recursion wrote can.
import { indexOf } from "../core/terms.js";
import { assessRun } from "./assess.js";
import { MAX_SIZE } from "./recursion-trial.js";
import { isWrongBoard } from "./suspicions.js";
import { concluded } from "./trial.js";

/** @import { JudgedRun, Recursion } from "../program/recursion.js" */
/** @import { Case } from "../text/check/examine.js" */
/** @import { Trial } from "./trial.js" */

/** The board that a program chose for itself, if it tiled that rightly. @param {Trial} trial */
export function ownBoardOf({ found, printed }) {
  const { size = 0, hole } = printed?.checked?.printed ?? {};
  const isRight = !found && printed?.checked?.verdict === "valid";
  return isRight && hole && size > 2 && size <= MAX_SIZE ? { size, hole } : undefined;
}

/** The boards that a program's trial found wrong, with the holes that they were meant for. @param {Trial} trial */
function wrongBoardsOf({ sizes, found, rules, printed }) {
  const { size, hole } = printed?.checked?.printed ?? {};
  if (!found || !rules)
    return size && hole && isWrongBoard(printed?.checked)
      ? [{ size, hole, read: () => printed?.checked }]
      : [];
  return sizes.flatMap(({ size, runs }) =>
    runs
      .filter(({ outcome }) => outcome === "wrong")
      .map(({ hole, execution }) => ({
        size,
        hole,
        read: () =>
          execution && assessRun(execution, { size, hole }, found.convention, rules).checked,
      })),
  );
}

/** Whether two cells share a label in the printout just where they do in the run. @param {Case | undefined} checked @param {JudgedRun} run */
function showsRun(checked, { size, hole, marks }) {
  const { labels } = checked?.printed ?? {};
  if (labels?.length !== size ** 2) return false;
  const laid = new Map(marks.map((mark) => [indexOf(mark, size), mark.label]));
  const holeAt = indexOf(hole, size);
  laid.delete(holeAt);
  const shownAs = new Map([...laid].map(([at, label]) => [label, labels[at]]));
  const shown = new Set(shownAs.values());
  return (
    shown.size === shownAs.size &&
    (labels[holeAt] === 0 || !shown.has(labels[holeAt])) &&
    [...laid].every(([at, label]) => shownAs.get(label) === labels[at])
  );
}

/**
 * Whether every board that seemed wrong is just what a right recursion laid.
 * @param {Trial} trial The whole program's.
 * @param {Recursion} recursion
 * @returns {Promise<"own-labels" | "shared-labels" | undefined>} If so, whether each tile has its own label.
 */
export async function printsAsLaid(trial, recursion) {
  const boards = wrongBoardsOf(trial);
  if (boards.length === 0 || boards.some(({ size }) => size > MAX_SIZE)) return undefined;
  let [next, repeats] = [0, false];
  for await (const run of recursion.run(boards, 0)) {
    if (!run.isRight || !showsRun(boards[next++].read(), run)) return undefined;
    repeats ||= run.repeats;
  }
  return repeats ? "shared-labels" : "own-labels";
}

/** The same trial, with the boards that seemed wrong counted as right. @param {Trial} trial @returns {Trial} */
export function withBoardsRight(trial) {
  const { found, rules, format, remarks, printed } = trial;
  if (!found || !rules) return { ...trial, printed: printed && { execution: printed.execution } };
  const sizes = trial.sizes.map((each) => ({
    ...each,
    runs: each.runs.map((run) =>
      run.outcome === "wrong" ? { hole: run.hole, outcome: /** @type {const} */ ("right") } : run,
    ),
  }));
  return concluded({ found, rules, format, remarks, sizes });
}
