// How far an unfinished function has got. Only one call is held against its task, on squares away from
// the board's corner, so that what is still missing spoils nothing that works.
import { QUADRANTS, quadrantOf, sameCell } from "../core/terms.js";
import { BrokenHarness, runJobs } from "../program/driver.js";
import { excuseFor } from "../program/excuses.js";
import { findWay } from "../program/find-recursion.js";
import { Harness } from "../program/harness.js";
import { jobFor, taskOf } from "../program/readings.js";
import { isAllRight, Recursion } from "../program/recursion.js";
import { reviewRun } from "../program/review.js";
import { namesOf, readUnfinished, sideTested } from "../program/unfinished.js";

/** @import { Cell, Quadrant, Region } from "../core/terms.js" */
/** @import { Reading } from "../program/readings.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Board } from "../program/tiles.js" */
/** @import { Names } from "../program/unfinished.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Examination } from "./submission.js" */
/**
 * The first thing that a step still lacks, in one call. Cells count from that call's own corner.
 * @typedef {Board & { code: "missing" | "misplaced" | "in-holes-quadrant" | "label" | "same-number" | "extra" | "small-tile",
 *   quadrant?: Quadrant, line?: number, got?: Cell & Partial<Region> }} Gap `got` is what the line gave instead.
 */
/** `right` has the quadrants that work. @typedef {{ isDone: boolean, right?: Quadrant[], gap?: Gap }} Step */
/**
 * @typedef {object} Steps
 * @property {Record<Item["check"], Step>} steps
 * @property {Names} names
 * @property {Note} [stopped] Why a call did not return.
 */
/** @typedef {Awaited<ReturnType<typeof callOn>>[0]} Call */

/** No two of a square's numbers are alike, so that one used for another shows. */
const [EXTENT, CORNER] = [32, { row: 16, col: 24 }];
/** @param {number} size @param {number[]} places @returns {Board[]} */
const squares = (size, places) =>
  places.flatMap((row) => places.map((at) => ({ size, hole: { row, col: size - 1 - at } })));
const SMALL = [...squares(1, [0]), ...squares(2, [0, 1])];
/** The holes beside the middle lines show a `<` that should be `<=`. */
const LARGE = [...squares(8, [1, 6, 3, 4]), ...squares(4, [0, 1, 2, 3])];
const FOR_READING = squares(8, [1, 5]);

/** @param {Cell} cell */
const fromCorner = (cell) => ({ ...cell, row: cell.row - CORNER.row, col: cell.col - CORNER.col });

/** @param {Reading} reading @returns {import("../program/recursion.js").Way} */
const wayOf = (reading) => ({ reading, view: { kind: "grid", grid: 0, first: reading.first } });

/**
 * Calls the function on squares at `CORNER`. It gives up at the first call that never ends.
 * @param {Recursion} recursion
 * @param {Reading} reading
 * @param {Board[]} boards
 */
async function callOn(recursion, reading, boards) {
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

/** @param {Call} call */
const holesQuadrant = ({ board: { size, hole } }) =>
  quadrantOf({ row: 0, col: 0, rows: size, cols: size }, hole);

/** Whether a call does a quadrant's part of a step. @param {Call} call @param {Item["check"]} check @param {Quadrant} quadrant */
function does(call, check, quadrant) {
  const item = call.items.find((each) => each.check === check && each.part === quadrant);
  return item ? item.miss === 0 : check === "centre-tile" && quadrant === holesQuadrant(call);
}

/** @param {Call} call @returns {Gap | undefined} */
function gapInTile(call) {
  const { board, marks, items } = call;
  const half = board.size / 2;
  const centres = QUADRANTS.map((_, i) => ({ row: half - 1 + (i >> 1), col: half - 1 + (i & 1) }));
  const failed = QUADRANTS.filter((each) => !does(call, "centre-tile", each));
  const isSpoilt = (/** @type {string} */ part) =>
    items.some((item) => item.check === "centre-tile" && item.part === part && item.miss > 0);
  /** @param {Cell} cell */
  const placeOf = (cell) => centres.findIndex((centre) => sameCell(centre, fromCorner(cell)));
  const own = holesQuadrant(call);
  if (failed.includes(own)) {
    const line = marks.find((mark) => QUADRANTS[placeOf(mark)] === own)?.line;
    return { ...board, code: "in-holes-quadrant", quadrant: own, line };
  }
  const [quadrant] = failed;
  const stray = marks.find((mark) => placeOf(mark) < 0);
  if (stray && (quadrant || isSpoilt("extra"))) {
    const { row, col } = fromCorner(stray);
    const code = quadrant ? "misplaced" : "extra";
    return { ...board, code, quadrant, line: stray.line, got: { row, col } };
  }
  if (quadrant) return { ...board, code: "missing", quadrant };
  const odd = marks.find(({ label }) => label !== marks[0].label);
  if (isSpoilt("label")) return { ...board, code: "label", line: odd?.line };
  const { writes } = call.trace;
  const isStill =
    writes.some((write) => write.call > 1) &&
    writes.every(({ label }) => label === writes[0].label);
  return isStill ? { ...board, code: "same-number" } : undefined;
}

/** @param {Call} call @param {"calls" | "holes"} check @returns {Gap | undefined} */
function gapInCalls(call, check) {
  const { board, tasks } = call;
  const items = call.items.filter((item) => item.check === check);
  const wrong = items.find(({ miss, child }) => miss > 0 && child);
  if (wrong) {
    const got = tasks[Number(wrong.child)]?.[check === "calls" ? "region" : "hole"];
    const quadrant = /** @type {Quadrant} */ (wrong.part);
    return { ...board, code: "misplaced", quadrant, line: wrong.line, got: got && fromCorner(got) };
  }
  const quadrant = QUADRANTS.find((each) => !does(call, check, each));
  if (quadrant) return { ...board, code: "missing", quadrant };
  return items.some(({ part }) => part === "extra") ? { ...board, code: "extra" } : undefined;
}

/** @param {Call[]} calls @param {"centre-tile" | "calls" | "holes"} check @returns {Step} */
function stepOf(calls, check) {
  const gaps = calls.flatMap(
    (call) => (check === "centre-tile" ? gapInTile(call) : gapInCalls(call, check)) ?? [],
  );
  const right = QUADRANTS.filter((name) => calls.every((call) => does(call, check, name)));
  // A line that is wrong comes before one that is not yet written.
  const gap = gaps.find(({ line }) => line) ?? gaps[0];
  return { isDone: !gap, right, gap };
}

/**
 * Either a single cell is left alone, or a 2 × 2 square gets its tile and is not split.
 * @param {Call[]} small
 * @param {Call[]} large
 * @param {1 | 2 | undefined} tested
 * @returns {Step}
 */
function baseCase([one, ...twos], large, tested) {
  /** @param {Call} call */
  const stops = ({ trace, recurses }) => trace.ending === "returned" && !recurses;
  const isIdle = (/** @type {Call} */ call) => stops(call) && call.marks.length === 0;
  const recurses = large.some((call) => call.recurses);
  if (twos.length > 0 && twos.every(stops) && (tested === 2 || recurses)) {
    const gap = twos.map(gapInTile).find(Boolean);
    // With `if (s > 1)` round its calls, a function that has no tile yet stops all the same.
    const owesTile = tested === 2 || large.some(({ marks }) => marks.length > 0);
    if (!gap || !owesTile) return { isDone: true };
    return { isDone: false, gap: { ...gap, code: "small-tile" } };
  }
  const isSeen = tested === 1 || recurses || stepOf(large, "centre-tile").isDone;
  return { isDone: isSeen && isIdle(one) };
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
    "base-case": baseCase(small, large, sideTested(inputs, reading)),
    ...laterSteps(large),
  };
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
    const isRight = isAllRight(recursion.fit);
    if (isRight && (!isUnnumbered || (await examination.verdict()).programVerdict === "pass"))
      return undefined;
    recursion.fit = { ...wayOf(reading), right: 0, items: [], score: 0, runs: [] };
    return { found: /** @type {Steps} */ (found), recursion };
  } catch (error) {
    if (error instanceof BrokenHarness) return undefined;
    throw error;
  }
}
