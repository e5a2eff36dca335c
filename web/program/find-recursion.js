// Finds the function that tiles, and how to call it, by running it under each reading of its arguments.
import { groupBy } from "../core/group-by.js";
import { drawsTiles } from "./drawing.js";
import { BrokenHarness } from "./driver.js";
import { findCandidates } from "./find.js";
import { Harness } from "./harness.js";
import { Inputs } from "./inputs.js";
import { halfForK, jobFor, listReadings, twinsOf } from "./readings.js";
import { isAllRight, PROBES, Recursion } from "./recursion.js";
import { agreementsOf, firstTileOf, reviewRun } from "./review.js";
import { viewsOf } from "./tiles.js";

/** @import { Runner } from "../trial/runner.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Fit, JudgedRun, Way } from "./recursion.js" */
/** @import { View } from "./tiles.js" */
/** @import { Trace } from "./trace.js" */
/** Builds a source, and gives its runner, or nothing if it does not build. @typedef {(source: string) => Promise<Runner | undefined>} Build */
/** Readings that make the same first call, and how that call looks best. @typedef {{ readings: Reading[], view: View, score: number }} Start */

/** How many readings are tried, at first and then if none is right. Most functions need only the first. */
const BATCHES = [16, 400, 2400];
const MAX_PROBED = 12;
const MAX_CANDIDATES = 3;
const ODD_COST = 4;
/** The score of a start whose board is right. */
const RIGHT = 100;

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
  /** @type {Fit[]} */
  const fits = [];
  for (const reading of readings.flatMap(twinsOf)) {
    const reviews = runs.map((run) => reviewRun(run, reading));
    const items = reviews.flat();
    // Each probe counts alike, since a wrong reading of a large board leaves few calls to review.
    const agreement = reviews.flatMap(agreementsOf).reduce((a, b) => a + b) / runs.length;
    const score = right + 2 * firstTileOf(items) + agreement - reading.cost / 10;
    fits.push({ reading, view, right, items, runs, score });
    // The readings that follow cost no less.
    if (agreement === 3) break;
  }
  return bestOf(fits);
}

/** Finds the view under which a first run looks most like a tiling. @param {Recursion} recursion @param {Reading[]} readings @param {Trace} trace @returns {Start | undefined} */
function startOf(recursion, readings, trace) {
  const [[reading], [board]] = [readings, PROBES];
  const views = viewsOf(trace, board.size, recursion.mayBeList);
  // A slip may end the run before its first write.
  if (views.length === 0 && recursion.inputs.candidate.boards.length > 0)
    views.push({ kind: "grid", grid: 0, first: reading.boardFirst });
  for (const view of views.filter(({ kind }) => kind === "grid")) {
    view.isDrawn = drawsTiles(recursion.inputs, trace);
    views.push({ ...view, flip: "row" }, { ...view, flip: "col" });
  }
  const starts = views.map((view) => {
    const { isRight, tiles, marks } = recursion.assess({ reading, view }, board, trace);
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

/** @param {Pick<Start, "readings" | "view">} start @returns {Way} */
const wayOf = ({ readings: [reading], view }) => ({ reading, view });

/** @param {Recursion} recursion @param {Pick<Start, "readings" | "view">[]} starts */
const probe = (recursion, starts) =>
  recursion.runEach(starts.map(wayOf), PROBES, 1, (runs, i) =>
    fitOf(starts[i].readings, starts[i].view, runs),
  );

/** On 4 × 4, k is half the side, and the reading that says so may be too far down the list. @param {Start} start */
function withHalf(start) {
  const halves = start.readings.flatMap(halfForK);
  return halves.length > 0 ? [start, { ...start, readings: halves }] : start;
}

/**
 * The starts that are worth all the probes. On 4 × 4 so many numbers are equal, such as k and half the
 * side, that the true reading may be far down the list.
 * @param {Recursion} recursion
 * @param {Start[]} starts
 */
async function shortlist(recursion, starts) {
  if (starts.length <= MAX_PROBED) return starts;
  const holds = await recursion.runEach(starts.map(wayOf), [PROBES[4]], 0, ([run]) => run.isRight);
  const sure = starts.filter((_, i) => holds[i]).slice(0, MAX_PROBED);
  return [...new Set([...starts.slice(0, MAX_PROBED), ...sure])];
}

/** Tries only these ways. @param {Recursion} recursion @param {Way[]} ways */
export async function readAs(recursion, ways) {
  const fits = await probe(
    recursion,
    ways.map(({ reading, view }) => ({ readings: [reading], view })),
  );
  [recursion.fit] = fits.sort((a, b) => b.right - a.right);
}

/** The likeliest reading's fit, if every call does its task under it. No other can then fit better. @param {Recursion} recursion */
async function fitOfLikeliest(recursion) {
  const readings = listReadings(recursion.inputs, BATCHES[0]).slice(0, 1);
  /** @type {JudgedRun[]} */
  const runs = [];
  /** @type {View | undefined} */
  let view;
  for await (const trace of recursion.trace(
    readings.map((reading) => ({ reading })),
    PROBES,
    1,
  )) {
    view ??= startOf(recursion, readings, trace)?.view;
    const run =
      view && recursion.assess({ reading: readings[0], view }, PROBES[runs.length], trace);
    if (!run?.isRight) return undefined;
    runs.push(run);
  }
  const fit = view && fitOf(readings, view, runs);
  return fit && agreementsOf(fit.items).every((share) => share === 1) ? fit : undefined;
}

/** Tries the ways to call it, until one is right on all the probes. @param {Recursion} recursion */
export async function findWay(recursion) {
  recursion.fit = await fitOfLikeliest(recursion);
  if (recursion.fit) return;
  const { slots, isFaithful } = recursion.inputs;
  const firstCallsOf = (/** @type {Reading} */ reading) =>
    JSON.stringify([PROBES[0], PROBES[4]].map((board) => jobFor(reading, slots, board, 1)));
  const tried = new Set();
  /** @type {Fit[]} */
  const fits = [];
  /** @type {Start[]} */
  const near = [];
  for (const count of BATCHES) {
    const batch = [...groupBy(listReadings(recursion.inputs, count), firstCallsOf)].flatMap(
      ([key, readings]) => (!tried.has(key) && tried.add(key) ? [readings.slice(0, 4)] : []),
    );
    const ways = batch.map(([reading]) => ({ reading }));
    /** @type {Start[]} */
    const right = [];
    let next = 0;
    for await (const trace of recursion.trace(ways, [PROBES[0]], 1)) {
      const start = startOf(recursion, batch[next++], trace);
      if (start) (start.score === RIGHT ? right : near).push(start);
    }
    fits.push(...(await probe(recursion, await shortlist(recursion, right.flatMap(withHalf)))));
    // A wrong function is not believed to be wrong until many more ways have failed too.
    const hasTriedMany = count > BATCHES[0];
    if (hasTriedMany && !fits.some(isAllRight)) {
      const likeliest = near.splice(0, 4);
      const nearest = near.splice(0).sort((a, b) => b.score - a.score);
      const starts = [...likeliest, ...nearest.slice(0, MAX_PROBED)].flatMap(withHalf);
      fits.push(...(await probe(recursion, starts)));
    }
    [recursion.fit, ...recursion.rivals] = fits.sort(
      (a, b) => b.right - a.right || b.score - a.score,
    );
    // An odd reading may fit by chance, and the true one be odder still.
    const isSettled = recursion.isRead && recursion.fit.reading.cost < ODD_COST;
    if (isAllRight(recursion.fit) || (hasTriedMany && (isSettled || !isFaithful))) return;
  }
}

/**
 * Builds a harness, and finds how to call its function.
 * @param {Harness} harness
 * @param {Build} build
 * @param {AbortSignal} [signal]
 * @param {Way[]} [ways] The only ones to try.
 */
async function readHarness({ inputs, source }, build, signal, ways) {
  const runner = await build(source);
  if (!runner) return undefined;
  const recursion = new Recursion(inputs, runner, signal);
  await (ways ? readAs(recursion, ways) : findWay(recursion)).catch((error) => {
    if (!(error instanceof BrokenHarness)) throw error;
  });
  return recursion;
}

/** A fuller harness may only break on a window that it lacks, so it cannot make a function wrong by itself. @param {Recursion} fuller @param {Recursion} usual */
const isBetter = (fuller, usual) =>
  isAllRight(fuller.fit) ||
  (fuller.isRead && usual.isRead && Number(fuller.fit?.score) > Number(usual.fit?.score));

/**
 * The function that tiles, or failing that the likeliest that could be built.
 * @param {Outline} outline
 * @param {Build} build
 * @param {AbortSignal} [signal]
 * @param {{ ways: Way[], slots: Inputs["slots"] }} [known] How it was called before a small change.
 */
export async function findRecursion(outline, build, signal, known) {
  const namesOf = (/** @type {Inputs["slots"]} */ slots) => slots.map(({ name }) => name).join();
  const waysFor = (/** @type {Harness} */ { inputs }) =>
    known && namesOf(known.slots) === namesOf(inputs.slots) ? known.ways : undefined;
  const read = (/** @type {Harness} */ harness) =>
    readHarness(harness, build, signal, waysFor(harness));
  /** @type {Recursion | undefined} */
  let best;
  for (const candidate of findCandidates(outline).slice(0, MAX_CANDIDATES)) {
    const harness = new Harness(new Inputs(outline, candidate));
    const recursion = await read(harness);
    if (!recursion) continue;
    if (isAllRight(recursion.fit)) return recursion;
    // A statement that was left out may change a value in a way that the source does not show.
    const fuller = new Harness(new Inputs(outline, { ...candidate, keepsReaders: true }));
    const other = fuller.source === harness.source ? undefined : await read(fuller);
    if (other && isBetter(other, recursion)) return other;
    if (waysFor(harness) || recursion.isRead) return recursion;
    if (recursion.fit) best ??= recursion;
  }
  return best;
}
