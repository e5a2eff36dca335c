// Calls a program's recursive function, and says how far the way to call it can be trusted.
import { cellAt, levelOf } from "../core/terms.js";
import { runJobs } from "./driver.js";
import { hasWrittenSizes, isOfTask, jobFor, taskOf, USUAL_MARKS } from "./readings.js";
import { agreementsOf, firstTileOf } from "./review.js";
import { numberIn } from "./syntax.js";
import { checkTiles, hasUsualCodes, marksOf } from "./tiles.js";

/** @import { Runner } from "../trial/runner.js" */
/** @import { Job } from "./driver.js" */
/** @import { Inputs } from "./inputs.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Item } from "./review.js" */
/** @import { Board, View } from "./tiles.js" */
/** @import { Trace } from "./trace.js" */
/** How to call the function, and read what it does. @typedef {{ reading: Reading, view: View, switches?: Job["switches"] }} Way */
/** @typedef {ReturnType<Recursion["assess"]>} JudgedRun */
/** How well a way fits the probes. @typedef {Way & { right: number, items: Item[], score: number, runs: JudgedRun[] }} Fit */

/** Off both diagonals, so that a swap shows, and in every quadrant. @type {Board[]} */
export const PROBES = [
  [4, 0, 1],
  [4, 3, 1],
  [4, 1, 2],
  [4, 2, 3],
  [8, 5, 2],
  [8, 1, 7],
].map(([size, row, col]) => ({ size, hole: { row, col } }));
/** So many ways are run between looks at the search's limit. */
const WAYS_PER_LOOK = 64;

/** @param {Fit | undefined} fit */
export const isAllRight = (fit) => fit?.right === PROBES.length;

/** A recursive function, ready to be called. */
export class Recursion {
  /** How to call it, once that is known. @type {Fit | undefined} */
  fit;
  /** The other ways that came near. @type {Fit[]} */
  rivals = [];

  /**
   * @param {Inputs} inputs
   * @param {Runner} runner
   * @param {AbortSignal} [signal]
   */
  constructor(inputs, runner, signal) {
    this.inputs = inputs;
    this.runner = runner;
    this.signal = signal;
    const { stores } = inputs.candidate;
    this.isFlat = stores.every(
      ({ access }) => access.indices.length === 1 && inputs.slice.boards.has(access.variable),
    );
    /** An array such as `tiles[count][0]` or `tiles[count++]` may be a list. */
    this.mayBeList =
      stores.length > 0 &&
      stores.every(
        ({ access: { indices } }) => indices.length === 1 || numberIn(indices[1]) !== undefined,
      );
  }

  /**
   * @param {Way} way
   * @param {Board} board
   * @param {Trace} trace
   */
  assess({ reading, view }, { size, hole }, trace) {
    const isGrid = view.kind === "grid";
    const stride = reading.stride ?? size + reading.boardFirst;
    let marks = marksOf(trace, isGrid && this.isFlat ? { ...view, stride } : view, size);
    if (view.isDrawn) marks = marks.map((mark) => ({ ...mark, label: "·" }));
    const { isRight, tiles, repeats, byCall } = checkTiles(marks, { size, hole }, view.isNumbered);
    const hasReturned = trace.ending === "returned";
    return { size, hole, trace, marks, tiles, repeats, byCall, isRight: isRight && hasReturned };
  }

  /**
   * Calls it in each way on each board.
   * @param {{ reading: Reading, view?: View, switches?: Job["switches"] }[]} ways
   * @param {Board[]} boards
   * @param {Job["detail"]} wanted
   */
  trace(ways, boards, wanted) {
    const jobs = ways.flatMap(({ reading, view, switches }) => {
      // Only a write says which call made it.
      const detail = view?.kind === "grid" ? wanted : wanted || 1;
      return boards.map((board) =>
        Object.assign(jobFor(reading, this.inputs.slots, board, detail), { switches }),
      );
    });
    return runJobs(this.runner, jobs, this.signal);
  }

  /**
   * @param {Board[]} boards
   * @param {Job["detail"]} detail
   * @param {Way | undefined} way
   */
  async *run(boards, detail, way = this.fit) {
    if (!way) return;
    let next = 0;
    for await (const trace of this.trace([way], boards, detail))
      yield this.assess(way, boards[next++], trace);
  }

  /**
   * Sums up the runs of each way on some boards, until the search is over. A search's runs are too many to keep.
   * @template T
   * @param {Way[]} ways
   * @param {Board[]} boards
   * @param {Job["detail"]} detail
   * @param {(runs: JudgedRun[], index: number) => T} sumUp
   * @param {() => boolean} [isOver]
   */
  async runEach(ways, boards, detail, sumUp, isOver) {
    /** @type {T[]} */
    const done = [];
    let runs = [];
    for await (const trace of this.trace(ways, boards, detail)) {
      runs.push(this.assess(ways[done.length], boards[runs.length], trace));
      if (runs.length < boards.length) continue;
      if (done.push(sumUp(runs, done.length)) % WAYS_PER_LOOK === 0 && isOver?.()) break;
      runs = [];
    }
    return done;
  }

  /** @param {Board[]} boards @param {Way} [way] */
  async isRightOn(boards, way) {
    for await (const run of this.run(boards, 0, way)) if (!run.isRight) return false;
    return true;
  }

  /**
   * Whether its program can have tiled a board by calling it in this way. A slip can move the hole.
   * @param {Board} board
   * @param {Way} way
   */
  async couldGive({ size, hole }, way) {
    if (!hasWrittenSizes(way.reading, this.inputs.slots, { size, hole })) return false;
    const others = Array.from({ length: size > 16 ? 0 : size ** 2 }, (_, at) => cellAt(at, size));
    for (const asked of [[hole], others]) {
      const boards = asked.map((each) => ({ size, hole: each }));
      for await (const { marks } of this.run(boards, 0, way))
        if (checkTiles(marks, { size, hole }).isRight) return true;
    }
    return false;
  }

  /** Whether a wrong board under this way is the function's fault, and not the reading's. @param {Fit} fit */
  couldBeBlamed({ reading: { roles }, view, runs }) {
    const { slots, isFaithful } = this.inputs;
    /** A number that is no part of the task may stay as it is, or be the side beside two corners. @param {number} i @param {Trace["calls"]} calls */
    const isExplained = (i, [, first, ...others]) =>
      others.every((call) => call.slots[i] === first.slots[i]) ||
      (roles[i] === "whole" &&
        others.every((call) => call.slots[i] === first.slots[i] >> (call.depth - 1)));
    const spare = [...slots.keys()].filter(
      (i) => slots[i].use === "steers" && slots[i].isParam && !isOfTask(roles[i]),
    );
    const isFollowed = (/** @type {JudgedRun} */ { trace }) =>
      trace.ending !== "unsupported" && spare.every((i) => isExplained(i, trace.calls));
    // Labels are questioned only once the tiles are known to be in place.
    return isFaithful && (view.isNumbered || runs.every(isFollowed));
  }

  /** Whether the way to call it is beyond doubt. */
  get isRead() {
    const { fit } = this;
    if (!fit || isAllRight(fit)) return Boolean(fit);
    const { view, items, right } = fit;
    const [tile, calls, holes] = agreementsOf(items);
    // Among the many ways to read a list, an odd one may half fit by chance.
    const isPlain = view.kind === "grid" || hasUsualCodes(view);
    const isMostlyRight = tile >= (isPlain ? 0.6 : 0.8) && calls + holes >= 1.2;
    // No other reading puts the first tile beside the hole's quadrant for all the probes.
    const startsRight = view.kind === "grid" && firstTileOf(items) === 1;
    // A hole that stays where it is fits two probes once the board may be flipped.
    const isOftenRight = right >= 2 && !view.flip;
    return this.couldBeBlamed(fit) && (isOftenRight || isMostlyRight || startsRight);
  }

  /** A slip can make a function fit an odd way best: with row and column swapped, or with other codes for its shapes. */
  get hasLikelierRival() {
    const { fit, rivals } = this;
    if (!fit || isAllRight(fit)) return false;
    return (
      ("missing" in fit.view && !hasUsualCodes(fit.view)) ||
      rivals.some(
        ({ reading, score, right }) =>
          reading.cost <= fit.reading.cost - 1 && (score > fit.score - 1 || right >= 2),
      )
    );
  }

  /**
   * Whether a call goes on with one quadrant itself, in a loop. It then makes more than four calls, of
   * several sides, and cannot be held against the task of one call.
   */
  get loops() {
    const { reading, runs = [] } = this.fit ?? {};
    return runs.some(({ trace }) => {
      const made = trace.calls.filter(({ call }) => call === 1);
      const sides = new Set(
        made.map(({ slots }) => reading && taskOf(reading, slots)?.region.rows),
      );
      return made.length > 4 && sides.size > 1 && trace.ending === "returned";
    });
  }

  /** Whether it finds its hole by a mark on a board of 0s, though its program marks the hole with 0. */
  get lacksMark() {
    const { roles = [], marks = [] } = this.fit?.reading ?? {};
    const isGivenHole = roles.includes("row") || roles.includes("holeRow");
    return this.inputs.ownMarks?.isLikeEmpty && !isGivenHole && USUAL_MARKS[marks[0]] === 0;
  }

  /** Halving reaches a cell in k calls. A search for a tiling goes as deep as there are tiles. */
  get searches() {
    return this.fit?.runs.some(
      ({ isRight, size, trace }) =>
        isRight && trace.calls.some(({ depth }) => depth > 2 * levelOf(size) + 2),
    );
  }
}
