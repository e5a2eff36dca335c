// How far an unfinished function has got. Only one call is held against its task, so that what is
// still missing spoils nothing that works.
import { BrokenHarness } from "../program/driver.js";
import { excuseFor } from "../program/excuses.js";
import { findWay } from "../program/find-recursion.js";
import { Harness } from "../program/harness.js";
import { isAllRight, Recursion } from "../program/recursion.js";
import { baseCaseTest, namesOf, readUnfinished } from "../program/unfinished.js";
import { holesOf } from "./recursion-trial.js";
import { callOn, FOR_READING, LARGE, SMALL, wayOf } from "./step-calls.js";
import { gapInTile, stepOf } from "./step-gaps.js";

/** @import { Reading } from "../program/readings.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Names } from "../program/unfinished.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Call } from "./step-calls.js" */
/** @import { Step } from "./step-gaps.js" */
/** @import { Examination } from "./submission.js" */
/**
 * @typedef {object} Steps
 * @property {Record<Item["check"], Step>} steps
 * @property {Names} names
 * @property {Note} [stopped] Why a call did not return.
 */

/**
 * Either a single cell is left alone, or a 2 × 2 square gets its tile and is not split.
 * @param {Call[]} small
 * @param {Call[]} large
 * @param {ReturnType<typeof baseCaseTest>} test
 * @returns {Step}
 */
function baseCase([one, ...twos], large, { side: tested, line }) {
  /** @param {Call} call */
  const stops = ({ trace, recurses }) => trace.ending === "returned" && !recurses;
  const isIdle = (/** @type {Call} */ call) => stops(call) && call.marks.length === 0;
  const recurses = large.some((call) => call.recurses);
  if (twos.length > 0 && twos.every(stops) && (tested === 2 || recurses)) {
    const gap = twos.map((call) => gapInTile(call, twos)).find(Boolean);
    // With `if (s > 1)` round its calls, a function that has no tile yet stops all the same.
    const owesTile = tested === 2 || large.some(({ marks }) => marks.length > 0);
    if (!gap || !owesTile) return { isDone: true };
    return { isDone: false, gap: { ...gap, code: "small-tile" } };
  }
  const isSeen = tested === 1 || recurses || stepOf(large, "centre-tile").isDone;
  const isDone = isSeen && isIdle(one);
  return { isDone, gap: !isDone && line ? { ...LARGE[0], code: "misplaced", line } : undefined };
}

/** @param {Call[]} calls */
const laterSteps = (calls) => ({
  "centre-tile": stepOf(calls, "centre-tile"),
  calls: stepOf(calls, "calls"),
  holes: stepOf(calls, "holes"),
});

/** The likeliest reading holds, unless a whole step more works under another. @param {Recursion} recursion @param {Reading[]} readings */
async function chooseReading(recursion, readings) {
  let best = { reading: readings[0], done: 0 };
  for (const reading of readings) {
    const calls = await callOn(recursion, reading, FOR_READING);
    const done = Object.values(laterSteps(calls)).filter(({ isDone }) => isDone).length;
    if (done > best.done) best = { reading, done };
    if (best.done > 0 || calls.length < FOR_READING.length) break;
  }
  return best.reading;
}

/** @param {Recursion} recursion @param {Reading[]} readings */
async function follow(recursion, readings) {
  const { inputs } = recursion;
  const reading = await chooseReading(recursion, readings);
  const small = await callOn(recursion, reading, SMALL);
  const large = await callOn(recursion, reading, LARGE);
  const steps = {
    "base-case": baseCase(small, large, baseCaseTest(inputs, reading)),
    ...laterSteps(large),
  };
  // A wrong call can stop an inner call before the first call has made it. A 2 × 2 square always makes it.
  const early = stepOf(small.slice(1), "calls").gap;
  if (!steps.calls.isDone && !steps.calls.gap?.line && early?.line) steps.calls.gap = early;
  const { ending, last, message } =
    large.find((call) => call.trace.ending !== "returned")?.trace ?? {};
  const names = namesOf(inputs, reading);
  const stopped = ending && { code: ending, line: last?.line || names.line, message };
  const isFinished = Object.values(steps).every(({ isDone }) => isDone);
  return { reading, isFinished, found: { steps, names, stopped }, large };
}

/**
 * Gives nothing if the program is for the ordinary trial: it does not build, it has no such function,
 * or its function is finished.
 * @param {Examination} examination
 */
export async function trySteps(examination) {
  const { outline, submission, signal } = examination;
  const built = await examination.buildWhole(submission.files);
  if ("reason" in built && !excuseFor(built.reason, outline)) return undefined;
  const read = readUnfinished(outline);
  const runner = read && (await examination.buildHarness(new Harness(read.inputs).source));
  if (!runner) return undefined;
  const recursion = new Recursion(read.inputs, runner, signal);
  try {
    const { reading, isFinished, found, large } = await follow(recursion, read.readings);
    if (isFinished || found.stopped?.code === "unsupported") return undefined;
    // It may be right in a way that the steps do not follow, such as with a list of tiles.
    if (large.some((call) => call.recurses)) await findWay(recursion);
    // Tiles with one number are right only if the program shows them in some other way.
    const isUnnumbered = found.steps["centre-tile"].gap?.code === "same-number";
    const isRight =
      isAllRight(recursion.fit) && (await recursion.isRightOn(holesOf(examination.plan)));
    if (isRight && (!isUnnumbered || (await examination.verdict()).programVerdict === "pass"))
      return undefined;
    recursion.fit = { ...wayOf(reading), right: 0, items: [], score: 0, runs: [] };
    return { found: /** @type {Steps} */ (found), recursion };
  } catch (error) {
    if (error instanceof BrokenHarness) return undefined;
    throw error;
  }
}
