// Tries a program's recursive function on every hole, and gives the results the form of a whole program's.
import { groupBy } from "../core/group-by.js";
import { allCells, contains, indexOf } from "../core/terms.js";
import { replayOf } from "../program/replay.js";
import { reviewRun, withBaseCaseSettled } from "../program/review.js";
import { tileKey } from "../program/tiles.js";
import { resolveFormat } from "../text/formats.js";
import { boardsOf, planTrial, remarksOnHoles, studyFailures } from "./trial.js";

/** @import { JudgedRun, Fit, Recursion } from "../program/recursion.js" */
/** @import { Board } from "../program/tiles.js" */
/** @import { Outcome } from "./assess.js" */
/** @import { Execution } from "./runner.js" */
/** @import { OnProgress, Plan, SizeResult, Trial } from "./trial.js" */

/** A larger board makes more events than it is worth reading. */
export const MAX_SIZE = 64;
/** An endless run costs a whole budget of steps, or a timeout. */
const MAX_ENDLESS = 24;
const KEPT_PER_SIZE = 16;
const MAX_REPLAYED = 16;
/** @type {Record<JudgedRun["trace"]["ending"], Outcome>} */
const FAILURES = {
  returned: "wrong",
  endless: "timeout",
  "too-deep": "crash",
  crash: "crash",
  unsupported: "unreadable",
};

/** @param {JudgedRun} run @returns {Outcome} */
export const outcomeOf = ({ isRight, trace }) => (isRight ? "right" : FAILURES[trace.ending]);

/** The board that a run left, with its tiles numbered from 1. @param {JudgedRun} run */
function printedBy({ size, marks, byCall }) {
  const isNumbered = !byCall && marks.every(({ label }) => /^[1-9]\d{0,5}$/.test(label));
  const [cells, numbers] = [Array(size ** 2).fill(0), new Map()];
  for (const mark of marks.filter((cell) => contains(allCells(size), cell))) {
    const key = tileKey(mark, byCall);
    if (!numbers.has(key)) numbers.set(key, isNumbered ? mark.label : numbers.size + 1);
    cells[indexOf(mark, size)] = numbers.get(key);
  }
  return cells.map((cell, i) => `${cell}${(i + 1) % size ? " " : "\n"}`).join("");
}

/** @param {JudgedRun} run @returns {Execution} */
function executionOf(run) {
  const outcome = outcomeOf(run);
  const { message } = run.trace;
  return outcome === "crash" || outcome === "timeout"
    ? { output: "", outcome, ...(message && { error: message }) }
    : { output: printedBy(run), outcome: "exited" };
}

/** @param {Plan} plan @returns {Board[]} */
export const holesOf = (plan) =>
  boardsOf(
    plan,
    plan.sizes.filter((size) => size <= MAX_SIZE),
  ).flatMap(({ size, holes }) => holes.map((hole) => ({ size, hole })));

/** One run with every detail, and its replay. @param {Recursion} recursion @param {Board} board */
export async function traceHole(recursion, board) {
  const { value: run } = await recursion.run([board], 2).next();
  if (!run) throw new Error("the function was not run");
  return { run, replay: replayOf(recursion, run) };
}

/** As much of a replay as is kept with the marks. @param {Board} board @param {ReturnType<typeof replayOf>} replay */
export function keptReplay({ size, hole }, replay) {
  if (size > MAX_REPLAYED) return undefined;
  const steps = replay.steps.map((step) => ({
    line: step.line,
    call: replay.frames[step.frame]?.text,
    region: replay.frames[step.frame]?.region,
    ...(step.kind === "write" && { cell: step.cell, text: step.text }),
  }));
  return { size, hole, steps, wrong: "wrong" in replay ? replay.wrong.step : undefined };
}

/** The boards that the function wrote are read like a whole program's printouts. @param {SizeResult[]} sizes */
function studyBoards(sizes) {
  const { rules, candidates } = planTrial({ labels: "numbers" });
  const convention = { ...candidates.layouts[0], ...candidates.coordinates[0] };
  const request = { ...rules.request, zeroIsEmpty: true };
  return studyFailures(sizes, { source: "given", convention }, { ...rules, request }, false);
}

/**
 * @param {Recursion} recursion One that has been read.
 * @param {Plan} plan
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Trial & { items: import("../program/review.js").Item[] }>}
 */
export async function tryRecursion(recursion, plan, onProgress) {
  const fit = /** @type {Fit} */ (recursion.fit);
  const { reading, view, items, runs: probes } = fit;
  const boards = holesOf(plan);
  /** @type {(SizeResult["runs"][0] & Board)[]} */
  const results = [];
  let [endless, kept, repeats] = [0, 0, false];
  for await (const run of recursion.run(boards, 0)) {
    const { size, hole } = run;
    const outcome = outcomeOf(run);
    if (size !== results.at(-1)?.size) kept = 0;
    const isKept = outcome !== "right" && (size <= 8 || kept++ < KEPT_PER_SIZE);
    results.push({ size, hole, outcome, execution: isKept ? executionOf(run) : undefined });
    repeats ||= run.isRight && run.repeats && view.kind !== "list";
    onProgress?.(results.length, boards.length, { size, hole, outcome });
    if (outcome === "timeout" && ++endless === MAX_ENDLESS) break;
  }
  const sizes = [...groupBy(boards, ({ size }) => size)].map(([size, planned]) => ({
    size,
    planned: planned.length,
    runs: results.filter((each) => each.size === size),
  }));
  const remarks = [
    ...(repeats ? [{ code: "labels-reused" }] : []),
    ...remarksOnHoles(sizes, plan, "steps"),
  ];
  const trial = {
    sizes,
    remarks,
    items,
    format: resolveFormat({ firstIndex: view.first ? 1 : 0 }),
  };
  const { smallest, pattern } = studyBoards(sizes);
  if (!smallest) {
    const isRight = results.length > 0 && results.every(({ outcome }) => outcome === "right");
    const replay = keptReplay(probes[0], replayOf(recursion, probes[0]));
    return { ...trial, replay, verdict: isRight ? "pass" : "unjudged" };
  }
  const { run, replay } = await traceHole(recursion, smallest);
  return {
    ...trial,
    replay: keptReplay(smallest, replay),
    wrong: "wrong" in replay ? replay.wrong.note : undefined,
    remarks:
      run.byCall && outcomeOf(run) === "wrong" ? [{ code: "renumbered" }, ...remarks] : remarks,
    verdict: recursion.couldBeBlamed(fit) ? "fail" : "unjudged",
    smallest: { ...smallest, outcome: outcomeOf(run), input: replay.frames[0]?.text ?? "" },
    pattern,
    items: withBaseCaseSettled([...items, ...reviewRun(run, reading)]),
  };
}
