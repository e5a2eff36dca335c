// How far an unfinished function has got. Only one call is held against its task, on squares away from
// the board's corner, so that what is still missing spoils nothing that works.
import { allCells, contains, QUADRANTS, quadrantOf, sameCell } from "../core/terms.js";
import { BrokenHarness, runJobs } from "../program/driver.js";
import { excuseFor } from "../program/excuses.js";
import { findWay } from "../program/find-recursion.js";
import { Harness } from "../program/harness.js";
import { jobFor, taskOf } from "../program/readings.js";
import { isAllRight, Recursion } from "../program/recursion.js";
import { reviewRun } from "../program/review.js";
import { baseCaseTest, namesOf, readUnfinished } from "../program/unfinished.js";
import { holesOf } from "./recursion-trial.js";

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
 *   quadrant?: Quadrant, line?: number, got?: Cell & Partial<Region>, isSwapped?: boolean }} Gap
 *   `got` is what the line gave instead. It `isSwapped` if its row is one of the square's columns, and its column a row.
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

/** @param {Cell | undefined} cell @param {Board} board */
const gotFrom = (cell, { size }) =>
  cell && {
    got: fromCorner(cell),
    isSwapped: contains(allCells(size), fromCorner({ row: cell.col, col: cell.row })),
  };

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
const holesQuadrant = ({ board: { size, hole } }) => quadrantOf(allCells(size), hole);

/** Whether a call does a quadrant's part of a step. @param {Call} call @param {Item["check"]} check @param {Quadrant} quadrant */
function does(call, check, quadrant) {
  const item = call.items.find((each) => each.check === check && each.part === quadrant);
  return item ? item.miss === 0 : check === "centre-tile" && quadrant === holesQuadrant(call);
}

/** @param {number} line @param {Call[]} calls */
const writingOn = (line, calls) =>
  calls.filter(({ marks }) => marks.some((mark) => mark.line === line));

/** If a line helps to lay a right tile in some call, the fault is in the test that leads to it. @param {number} line @param {Call[]} calls */
const isEverRight = (line, calls) =>
  writingOn(line, calls).some((call) => QUADRANTS.every((name) => does(call, "centre-tile", name)));

/** The quadrant that a line writes for: it writes nothing while the hole is there. @param {number} line @param {Call[]} calls */
function quadrantOfLine(line, calls) {
  const holed = writingOn(line, calls).map(holesQuadrant);
  const silent = QUADRANTS.filter((name) => !holed.includes(name));
  return silent.length === 1 ? silent[0] : undefined;
}

/** @param {Call} call @param {Call[]} calls All that were made, which show what each line is for. @returns {Gap | undefined} */
function gapInTile(call, calls) {
  const { board, marks, items } = call;
  const half = board.size / 2;
  const centres = QUADRANTS.map((_, i) => ({ row: half - 1 + (i >> 1), col: half - 1 + (i & 1) }));
  const own = holesQuadrant(call);
  const missing = QUADRANTS.filter((each) => each !== own && !does(call, "centre-tile", each));
  const isSpoilt = (/** @type {string} */ part) =>
    items.some((item) => item.check === "centre-tile" && item.part === part && item.miss > 0);
  /** @param {Cell} cell @returns {Quadrant | undefined} */
  const placeOf = (cell) =>
    QUADRANTS[centres.findIndex((centre) => sameCell(centre, fromCorner(cell)))];
  /** @param {Call["marks"][0]} mark @param {Quadrant | undefined} quadrant @returns {Gap} */
  const misplaced = ({ row, col, line }, quadrant) => ({
    ...board,
    code: quadrant ? "misplaced" : "extra",
    quadrant,
    line,
    ...gotFrom({ row, col }, board),
  });
  // A cell that is off by one is often another of the centre's.
  for (const quadrant of missing) {
    const meant = marks.find(({ line }) => quadrantOfLine(line, calls) === quadrant);
    if (meant) return misplaced(meant, quadrant);
  }
  const [quadrant] = missing;
  const inHoles = marks.find((mark) => placeOf(mark) === own);
  const stray = marks.find((mark) => !placeOf(mark));
  const repeated = marks.find((mark) => marks.filter((each) => sameCell(each, mark)).length > 1);
  const spare = stray ?? inHoles ?? repeated;
  if (quadrant && spare && marks.length === 3 && !isEverRight(spare.line, calls))
    return misplaced(spare, quadrant);
  if (inHoles && isSpoilt(own))
    return { ...board, code: "in-holes-quadrant", quadrant: own, line: inHoles.line };
  if (stray && (quadrant || isSpoilt("extra"))) return misplaced(stray, quadrant);
  if (quadrant) return { ...board, code: "missing", quadrant };
  const odd = marks.find(({ label }) => label !== marks[0].label);
  if (isSpoilt("label")) return { ...board, code: "label", line: odd?.line };
  const isShared = call.trace.writes.some(
    (write) => write.call > 1 && write.label === marks[0]?.label,
  );
  return isShared ? { ...board, code: "same-number" } : undefined;
}

/** @param {Call} call @param {"calls" | "holes"} check @returns {Gap | undefined} */
function gapInCalls(call, check) {
  const { board, tasks } = call;
  const items = call.items.filter((item) => item.check === check);
  const wrong = items.find(({ miss, child }) => miss > 0 && child);
  if (wrong) {
    const got = tasks[Number(wrong.child)]?.[check === "calls" ? "region" : "hole"];
    const quadrant = /** @type {Quadrant} */ (wrong.part);
    return { ...board, code: "misplaced", quadrant, line: wrong.line, ...gotFrom(got, board) };
  }
  const quadrant = QUADRANTS.find((each) => !does(call, check, each));
  if (quadrant) return { ...board, code: "missing", quadrant };
  return items.some(({ part }) => part === "extra") ? { ...board, code: "extra" } : undefined;
}

/** @param {Call[]} calls @param {"centre-tile" | "calls" | "holes"} check @returns {Step} */
function stepOf(calls, check) {
  const isTile = check === "centre-tile";
  const gaps = calls.map((call) => (isTile ? gapInTile(call, calls) : gapInCalls(call, check)));
  /** Another quadrant's cell may land in the hole's. @param {Quadrant} name @param {number} i */
  const isBlameless = (name, i) =>
    isTile && name === holesQuadrant(calls[i]) && gaps[i]?.code === "misplaced";
  const right = QUADRANTS.filter((name) =>
    calls.every((call, i) => does(call, check, name) || isBlameless(name, i)),
  );
  // A line that is wrong comes before one that is not yet written.
  const gap = gaps.find((each) => each?.line) ?? gaps.find(Boolean);
  return { isDone: !gap, right, gap };
}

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
