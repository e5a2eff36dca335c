// Finds how to call a program's recursive function, and calls it on every hole.
import { groupBy } from "../core/group-by.js";
import { levelOf } from "../core/terms.js";
import { BrokenHarness, runJobs } from "./driver.js";
import { drawsTiles } from "./drawing.js";
import { findCandidates } from "./find.js";
import { Harness } from "./harness.js";
import { Inputs } from "./inputs.js";
import { isOfTask, jobFor, listReadings, twinsOf } from "./readings.js";
import { agreement, reviewRun } from "./review.js";
import { numberIn } from "./syntax.js";
import { checkTiles, CODES_FROM_ONE, marksOf, viewsOf } from "./tiles.js";

/** @import { Runner } from "../trial/runner.js" */
/** @import { Job, Trace } from "./driver.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Item } from "./review.js" */
/** @import { Board, View } from "./tiles.js" */
/** Builds a source, and gives its runner, or nothing if it does not build. @typedef {(source: string) => Promise<Runner | undefined>} Build */
/** How to call the function, and read what it does. @typedef {{ reading: Reading, view: View, switches?: Job["switches"] }} Way */
/** @typedef {ReturnType<Recursion["assess"]>} JudgedRun */
/** Readings that make the same first call, and how that call looks best. @typedef {{ readings: Reading[], view: View, score: number }} Start */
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
/** How many readings are tried, at first and then if none is right. Most functions need only the first. */
const BATCHES = [16, 400, 2400];
const MAX_PROBED = 12;
const MAX_CANDIDATES = 3;
/** So many ways are run between looks at the search's limit. */
const WAYS_PER_LOOK = 64;
/** The score of a start whose board is right. */
const RIGHT = 100;

/** How far the calls lay their tiles, call their quadrants and pass on holes. @param {Item[]} items */
const agreementsOf = (items) =>
  /** @type {const} */ (["centre-tile", "calls", "holes"]).map((check) => agreement(items, check));

/** Only the first call's task is sure, so its tile says the most. @param {Item[]} items */
const firstTileOf = (items) =>
  agreement(
    items.filter(({ call }) => call === 1),
    "centre-tile",
  );

/** The first of those with the highest score. @template {{ score: number }} T @param {T[]} all */
const bestOf = (all) => all.sort((a, b) => b.score - a.score)[0];

/**
 * The twin of some readings that best explains the calls in the probes.
 * @param {Reading[]} readings
 * @param {View} view
 * @param {JudgedRun[]} runs
 * @returns {Fit}
 */
function fitOf(readings, view, runs) {
  const right = runs.filter(({ isRight }) => isRight).length;
  const fits = readings.flatMap(twinsOf).map((reading) => {
    const items = runs.flatMap((run) => reviewRun(run, reading));
    const [tile, calls, holes] = agreementsOf(items);
    const score = right + 2 * firstTileOf(items) + tile + calls + holes - reading.cost / 10;
    return { reading, view, right, items, runs, score };
  });
  return bestOf(fits);
}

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
    const { isRight, tiles, repeats, byCall } = checkTiles(marks, { size, hole });
    const hasReturned = trace.ending === "returned";
    return { size, hole, trace, marks, tiles, repeats, byCall, isRight: isRight && hasReturned };
  }

  /**
   * Calls it in each way on each board.
   * @param {{ reading: Reading, view?: View, switches?: Job["switches"] }[]} ways
   * @param {Board[]} boards
   * @param {Job["detail"]} wanted
   */
  #trace(ways, boards, wanted) {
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
    for await (const trace of this.#trace([way], boards, detail))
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
    for await (const trace of this.#trace(ways, boards, detail)) {
      runs.push(this.assess(ways[done.length], boards[runs.length], trace));
      if (runs.length < boards.length) continue;
      if (done.push(sumUp(runs, done.length)) % WAYS_PER_LOOK === 0 && isOver?.()) break;
      runs = [];
    }
    return done;
  }

  /** @param {Board[]} boards @param {Way} [way] @param {(run: JudgedRun) => boolean} isRight */
  async isRightOn(boards, way, isRight = (run) => run.isRight) {
    for await (const run of this.run(boards, 0, way)) if (!isRight(run)) return false;
    return true;
  }

  /** Finds the view under which a first run looks most like a tiling. @param {Reading[]} readings @param {Trace} trace @returns {Start | undefined} */
  #startOf(readings, trace) {
    const [[reading], [board]] = [readings, PROBES];
    const views = viewsOf(trace, board.size, this.mayBeList);
    // A slip may end the run before its first write.
    if (views.length === 0 && this.inputs.candidate.boards.length > 0)
      views.push({ kind: "grid", grid: 0, first: reading.boardFirst });
    for (const view of views.filter(({ kind }) => kind === "grid")) {
      view.isDrawn = drawsTiles(this.inputs, trace);
      views.push({ ...view, flip: "row" }, { ...view, flip: "col" });
    }
    const starts = views.map((view) => {
      const { isRight, tiles, marks } = this.assess({ reading, view }, board, trace);
      const centre = marks.filter(
        ({ call, row, col }) => call === 1 && row > 0 && row < 3 && col > 0 && col < 3,
      );
      const cells = new Set(centre.map(({ row, col }) => 4 * row + col));
      // A flipped board is believed only if it is right.
      const merit = view.flip
        ? 0
        : tiles + cells.size + Number(view.first === reading.boardFirst) / 2;
      return { readings, view, score: isRight ? RIGHT : merit };
    });
    return bestOf(starts);
  }

  /** @param {Pick<Start, "readings" | "view">[]} starts */
  #probe(starts) {
    const ways = starts.map(({ readings: [reading], view }) => ({ reading, view }));
    return this.runEach(ways, PROBES, 1, (runs, i) =>
      fitOf(starts[i].readings, starts[i].view, runs),
    );
  }

  /** Tries only these ways. @param {Way[]} ways */
  async readAs(ways) {
    const fits = await this.#probe(
      ways.map(({ reading, view }) => ({ readings: [reading], view })),
    );
    [this.fit] = fits.sort((a, b) => b.right - a.right);
  }

  /** The likeliest reading's fit, if every call does its task under it. No other can then fit better. */
  async #fitOfLikeliest() {
    const readings = listReadings(this.inputs, BATCHES[0]).slice(0, 1);
    /** @type {JudgedRun[]} */
    const runs = [];
    /** @type {View | undefined} */
    let view;
    for await (const trace of this.#trace(
      readings.map((reading) => ({ reading })),
      PROBES,
      1,
    )) {
      view ??= this.#startOf(readings, trace)?.view;
      const run = view && this.assess({ reading: readings[0], view }, PROBES[runs.length], trace);
      if (!run?.isRight) return undefined;
      runs.push(run);
    }
    const fit = view && fitOf(readings, view, runs);
    return fit && agreementsOf(fit.items).every((share) => share === 1) ? fit : undefined;
  }

  /** Tries the ways to call it, until one is right on all the probes. */
  async read() {
    this.fit = await this.#fitOfLikeliest();
    if (this.fit) return;
    const { slots, isFaithful } = this.inputs;
    const firstCallsOf = (/** @type {Reading} */ reading) =>
      JSON.stringify([PROBES[0], PROBES[4]].map((board) => jobFor(reading, slots, board, 1)));
    const tried = new Set();
    /** @type {Fit[]} */
    const fits = [];
    /** @type {Start[]} */
    const near = [];
    for (const count of BATCHES) {
      const batch = [...groupBy(listReadings(this.inputs, count), firstCallsOf)].flatMap(
        ([key, readings]) => (!tried.has(key) && tried.add(key) ? [readings.slice(0, 4)] : []),
      );
      const ways = batch.map(([reading]) => ({ reading }));
      /** @type {Start[]} */
      const right = [];
      let next = 0;
      for await (const trace of this.#trace(ways, [PROBES[0]], 1)) {
        const start = this.#startOf(batch[next++], trace);
        if (start) (start.score === RIGHT ? right : near).push(start);
      }
      fits.push(...(await this.#probe(right.slice(0, MAX_PROBED))));
      // A wrong function is not believed to be wrong until many more ways have failed too.
      const hasTriedMany = count > BATCHES[0];
      if (hasTriedMany && !fits.some(isAllRight)) {
        const likeliest = near.splice(0, 4);
        const nearest = near.splice(0).sort((a, b) => b.score - a.score);
        fits.push(...(await this.#probe([...likeliest, ...nearest.slice(0, MAX_PROBED)])));
      }
      [this.fit, ...this.rivals] = fits.sort((a, b) => b.right - a.right || b.score - a.score);
      if (isAllRight(this.fit) || (hasTriedMany && (this.isRead || !isFaithful))) return;
    }
  }

  /** Whether a wrong board under this way is the function's fault, and not the reading's. @param {Pick<Fit, "reading" | "runs">} fit */
  couldBeBlamed({ reading: { roles }, runs }) {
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
    return isFaithful && runs.every(isFollowed);
  }

  /** Whether the way to call it is beyond doubt. */
  get isRead() {
    const { fit } = this;
    if (!fit || isAllRight(fit)) return Boolean(fit);
    const { view, items, right } = fit;
    const [tile, calls, holes] = agreementsOf(items);
    // Among the many ways to read a list, an odd one may half fit by chance.
    const isPlain =
      view.kind === "grid" || (view.kind === "list" && `${view.missing}` === `${CODES_FROM_ONE}`);
    const isMostlyRight = tile >= (isPlain ? 0.6 : 0.8) && calls + holes >= 1.2;
    // No other reading puts the first tile beside the hole's quadrant for all the probes.
    const startsRight = view.kind === "grid" && firstTileOf(items) === 1;
    return this.couldBeBlamed(fit) && (right >= 2 || isMostlyRight || startsRight);
  }

  /** A slip can make a function fit an odd way best, such as one with row and column swapped. */
  get hasLikelierRival() {
    const { fit, rivals } = this;
    return (
      fit?.right === 0 &&
      rivals.some(
        ({ reading, score }) => reading.cost <= fit.reading.cost - 1 && score > fit.score - 1,
      )
    );
  }

  /** Halving reaches a cell in k calls. A search for a tiling goes as deep as there are tiles. */
  get searches() {
    return this.fit?.runs.some(
      ({ isRight, size, trace }) =>
        isRight && trace.calls.some(({ depth }) => depth > 2 * levelOf(size) + 2),
    );
  }
}

/**
 * The function that tiles, or failing that the likeliest that could be built.
 * @param {Outline} outline
 * @param {Build} build
 * @param {AbortSignal} [signal]
 * @param {{ ways: Way[], slots: Inputs["slots"] }} [known] How it was called before a small change.
 */
export async function findRecursion(outline, build, signal, known) {
  const namesOf = (/** @type {Inputs["slots"]} */ slots) => slots.map(({ name }) => name).join();
  /** @type {Recursion | undefined} */
  let best;
  for (const candidate of findCandidates(outline).slice(0, MAX_CANDIDATES)) {
    const inputs = new Inputs(outline, candidate);
    const runner = await build(new Harness(inputs).source);
    if (!runner) continue;
    const recursion = new Recursion(inputs, runner, signal);
    const isKnown = known && namesOf(known.slots) === namesOf(inputs.slots);
    await (isKnown ? recursion.readAs(known.ways) : recursion.read()).catch((error) => {
      if (!(error instanceof BrokenHarness)) throw error;
    });
    if (isKnown || recursion.isRead) return recursion;
    if (recursion.fit) best ??= recursion;
  }
  return best;
}
