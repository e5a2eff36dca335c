// A printout alone cannot tell a tile numbered 0 from a gap, two tiles with one label from a wrong
// one, or one fault from two. What the recursion wrote can.
import { allCells, cellAt, contains, indexOf } from "../core/terms.js";
import { agreementsOf } from "../program/review.js";
import { assessRun } from "./assess.js";
import { MAX_SIZE } from "./recursion-trial.js";
import { isWrongBoard } from "./suspicions.js";
import { concluded } from "./trial.js";

/** @import { Cell } from "../core/terms.js" */
/** @import { JudgedRun, Recursion } from "../program/recursion.js" */
/** @import { Case } from "../text/check/examine.js" */
/** @import { Trial } from "./trial.js" */
/** @typedef {(cell: Cell, size: number) => Cell} Turn */

/** Where a printed cell is in the array: as usual, with its rows from the bottom, by columns, or by x and y. @type {Turn[]} */
const TURNS = [
  (cell) => cell,
  ({ row, col }, size) => ({ row: size - 1 - row, col }),
  ({ row, col }) => ({ row: col, col: row }),
  ({ row, col }, size) => ({ row: col, col: size - 1 - row }),
];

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
function showsRun(checked, { size, hole, marks, isRight }, turn = TURNS[0]) {
  if (checked?.printed.labels?.length !== size ** 2) return false;
  /** @type {number[]} */
  const labels = [];
  checked.printed.labels.forEach(
    (label, at) => (labels[indexOf(turn(cellAt(at, size), size), size)] = label),
  );
  const laid = new Map(marks.map((mark) => [indexOf(mark, size), mark.label]));
  const holeAt = indexOf(hole, size);
  const cells = [...labels.keys()].filter((at) => at !== holeAt);
  const shownAs = new Map(cells.map((at) => [laid.get(at), labels[at]]));
  // A gap may look like a tile that is numbered 0.
  const ofTiles = [...shownAs].flatMap(([label, shown]) => (label === undefined ? [] : shown));
  return (
    new Set(ofTiles).size === ofTiles.length &&
    (!isRight || labels[holeAt] === 0 || !ofTiles.includes(labels[holeAt])) &&
    cells.every((at) => shownAs.get(laid.get(at)) === labels[at])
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

/**
 * Whether the runs up to 8 × 8 print what the recursion lays.
 * @param {Trial} trial
 * @param {Recursion} recursion
 * @param {Turn} turn
 * @returns {Promise<boolean | undefined>} Nothing if no run shows it either way.
 */
async function printsTurned({ sizes, found, rules }, recursion, turn) {
  if (!found || !rules) return undefined;
  const printed = sizes.flatMap(({ size, runs }) =>
    size > 8 ? [] : runs.map((run) => ({ ...run, size })),
  );
  const boards = printed.map(({ size, hole }) => ({ size, hole: turn(hole, size) }));
  let [next, isShown] = [0, false];
  for await (const run of recursion.run(boards, 0)) {
    const [{ size, hole, outcome, execution }, { ending }] = [printed[next++], run.trace];
    if (ending === "too-deep" && (outcome === "right" || outcome === "wrong")) return false;
    // Nobody can say how a wrong list reads, or what comes of a write outside the board.
    const isPlain =
      ending === "returned" &&
      recursion.fit?.view.kind === "grid" &&
      run.marks.every((mark) => contains(allCells(size), mark));
    const isTelling = run.isRight
      ? outcome !== "unreadable" || (size > 2 && !run.repeats)
      : outcome === "wrong" && isPlain;
    if (!isTelling) continue;
    const checked =
      execution && assessRun(execution, { size, hole }, found.convention, rules).checked;
    if (outcome !== "right" && !showsRun(checked, run, turn)) return false;
    // A board with nothing on it does not show how tiles are printed.
    isShown ||= run.marks.length > 0;
  }
  return isShown || undefined;
}

/**
 * How `main` prints what a wrong recursion lays. If it does not, it may have a fault of its own.
 * @param {Trial} trial The whole program's.
 * @param {Recursion} recursion
 * @returns {Promise<"as-laid" | "turned" | "differs" | undefined>}
 */
export async function printingOf(trial, recursion) {
  const asLaid = await printsTurned(trial, recursion, TURNS[0]);
  // A slip on the diagonal looks the same on a board that is printed by columns.
  if (asLaid === false || trial.found?.convention.swapped)
    for (const turn of TURNS.slice(1))
      if (await printsTurned(trial, recursion, turn)) return "turned";
  return asLaid === false ? "differs" : asLaid && "as-laid";
}

/** A function that halves its square but lays too little to be read is still read, if `main` prints just that. @param {Trial} trial @param {Recursion} recursion */
export async function isReadByPrinting(trial, recursion) {
  const { fit } = recursion;
  const halves = fit && recursion.couldBeBlamed(fit) && agreementsOf(fit.items)[1] === 1;
  return halves && trial.verdict === "fail" && (await printingOf(trial, recursion)) === "as-laid";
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
