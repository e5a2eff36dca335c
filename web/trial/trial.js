// Tries a program on every hole.
import { indexOf, levelOf } from "../core/terms.js";
import { validCell, validSize, validWhole } from "../core/validate.js";
import { readRequest } from "../text/check/examine.js";
import { listCandidates, possibleLists } from "./candidates.js";
import { askFor, pairFor } from "./convention.js";
import { diagnoseProgram } from "./diagnosis.js";
import { everyHole, sampleOfHoles, spreadOver } from "./holes.js";
import {
  areAll,
  boardIn,
  formatFor,
  assessRun,
  isPlainlyRight,
  largerRuns,
  mayBeSmallest,
  whyUnreadable,
} from "./assess.js";
import { findPattern } from "./patterns.js";
import { findConvention } from "./probe.js";
import { inLanes } from "./runner.js";
import { TriedProgram } from "./tried-program.js";

/** @import { Cell, Labelling } from "../core/terms.js" */
/** @import { Case } from "../text/check/examine.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Format, FormatOptions } from "../text/formats.js" */
/** @import { Convention } from "./convention.js" */
/** @import { Assessed, Outcome, Rules } from "./assess.js" */
/** @import { Found } from "./probe.js" */
/** @import { Execution, Input, Runner } from "./runner.js" */
/**
 * `size` tries only that size, and `hole` only that hole of it. `everyHole` takes no sample of larger boards.
 * @typedef {FormatOptions & { template?: string, labels?: Labelling, strict?: boolean,
 *   maxSize?: number, size?: number, hole?: Cell, everyHole?: boolean }} TrialOptions
 */
/** @typedef {ReturnType<typeof planTrial>} Plan */
/** @typedef {{ hole: Cell, outcome: Outcome, execution?: Execution }} HoleResult */
/** @typedef {(done: number, total: number, run: { size: number, hole: Cell, outcome: Outcome }) => void} OnProgress */
/** @typedef {{ size: number, planned: number, runs: HoleResult[] }} SizeResult */
/**
 * @typedef {object} Trial
 * @property {"pass" | "fail" | "unjudged"} verdict
 * @property {Note} [reason] Why it is unjudged.
 * @property {Found} [found]
 * @property {Rules} [rules] By which its runs were assessed.
 * @property {Format} [format] Its coordinates are the program's.
 * @property {SizeResult[]} sizes
 * @property {Assessed & { size: number, hole: Cell, input: string }} [smallest] The first failure.
 * @property {{ input?: Input, execution: Execution, checked?: Case, unreadable?: Note }} [printed] What an unjudged program printed.
 * @property {boolean} [readsNothing] Whether its source shows that it takes no input.
 * @property {Note} [pattern] Of the maps.
 * @property {Note} [bug]
 * @property {Note[]} remarks
 * @property {"program" | "recursion"} [part] Whose `sizes` and `smallest` these are.
 * @property {Trial["verdict"]} [programVerdict] Of the whole program alone.
 * @property {Note} [excuse] Why the whole program was not tried.
 * @property {{ verdict: Trial["verdict"], name: string, line: number, file?: string, sizes: SizeResult[] }} [recursion]
 * @property {Note} [wrong] The recursion's first wrong step.
 * @property {import("./checklist.js").Check[]} [checks]
 * @property {(line: number) => { line: number }} [placeOf] A fault's line, in its own file.
 * @property {ReturnType<typeof import("./recursion-trial.js").keptReplay>} [replay] Of the recursion: its first failure, or a right run.
 * @property {import("./submission.js").LanguageName} [language]
 * @property {string} [likeness] Of a failing program's code.
 * @property {number[]} [suspects]
 * @property {import("../program/repair/edits.js").Edit[]} [repair]
 * @property {number} [changes] How many the repair makes.
 */

const MAX_SIZE = 1024;
export const MAX_FULL_SIZE = 16;
const MAX_TIMEOUTS = 4;
/** How many runs may hit each limit, those of the probes included. @type {Partial<Record<Outcome, number>>} */
const STOP_AFTER = { timeout: MAX_TIMEOUTS, "too-much-output": 24 };
const MAX_KEPT_SIZE = 32;
const DIAGNOSED_PER_SIZE = 5;
const DIAGNOSED_SIZES = 3;

/** @param {unknown} value @param {string} name */
const validSide = (value, name) => 2 ** validSize(validWhole(value, 2, MAX_SIZE, name));

/** Checks the options, before anything is built. @param {TrialOptions} options */
export function planTrial(options) {
  const { template, strict, maxSize = MAX_FULL_SIZE, size, hole, everyHole, ...settings } = options;
  const request = { ...readRequest(settings), anyShape: false };
  const onlySize = size === undefined ? undefined : validSide(size, "size");
  const largest = validSide(maxSize, "max-size");
  return {
    rules: { request, strict: Boolean(strict) },
    candidates: listCandidates(settings, request.format, template),
    lists: possibleLists(settings, request.format),
    sizes: onlySize ? [onlySize] : Array.from({ length: levelOf(largest) }, (_, i) => 2 << i),
    hole: hole && validCell(hole, onlySize ?? 2, "hole"),
    everyHole: Boolean(everyHole),
    /** Whether the source shows that there is no input to look for. */
    readsNothing: false,
  };
}

/** The holes to try. @param {Plan} plan @param {number[]} sizes */
export const boardsOf = ({ hole, everyHole: takesAll }, sizes) =>
  sizes.map((size) => {
    if (hole) return { size, holes: [validCell(hole, size, "hole")] };
    return {
      size,
      holes: size > MAX_FULL_SIZE && !takesAll ? sampleOfHoles(size) : everyHole(size),
    };
  });

/** @param {Note} reason @returns {Trial} */
export const unjudged = (reason) => ({ verdict: "unjudged", reason, sizes: [], remarks: [] });

/** With no input to say where the hole is, a cell that was missed may pass for it. @param {Case} checked @returns {Note[]} */
function remarksOnHole({ verdict, printed: { labels, hole, size } }) {
  if (verdict === "valid" || !labels || !hole) return [];
  const alike = labels.filter((label) => label === labels[indexOf(hole, size)]);
  return alike.length > 1 ? [{ code: "hole-guessed", hole }] : [];
}

/**
 * Runs the holes, smallest board first, until they are done or too many have run into a limit.
 * @param {TriedProgram} program
 * @param {Convention} convention
 * @param {Rules} rules
 * @param {{ size: number, holes: Cell[] }[]} boards
 * @param {{ onProgress?: OnProgress, stopsAtFault?: boolean }} watcher
 */
async function runHoles(program, convention, rules, boards, { onProgress, stopsAtFault }) {
  /** @type {{ size: number, hole: Cell, outcome?: Outcome, execution?: Execution }[]} */
  const jobs = boards.flatMap(({ size, holes }) => holes.map((hole) => ({ size, hole })));
  let done = 0;
  const counts = { right: 0, wrong: 0, unreadable: 0, crash: 0, timeout: 0, "too-much-output": 0 };
  /** @type {{ stoppedBy?: Outcome, rejection?: Note }} */
  const seen = {};
  let started = 0;
  // A lane also ends if the runs in hand may use up the timeouts. The last lane goes on alone.
  const isStopped = () =>
    seen.stoppedBy ||
    (counts.timeout > 0 &&
      started > done &&
      program.counts.timeout + started - done >= MAX_TIMEOUTS);
  await inLanes(program.runner, jobs, isStopped, async (job) => {
    const { size, hole } = job;
    started++;
    const execution = await program.run(convention, size, pairFor(hole, size, convention));
    /** @type {Omit<Assessed, "execution">} */
    const { outcome, rejection } = isPlainlyRight(execution, job, convention, rules)
      ? { outcome: "right" }
      : assessRun(execution, job, convention, rules);
    job.outcome = outcome;
    // Large outputs are kept only while they may be the first failure's.
    const isEarly = counts[outcome]++ < program.runner.concurrency;
    if (outcome !== "right" && (isEarly || size <= MAX_KEPT_SIZE)) job.execution = execution;
    seen.rejection ??= rejection;
    const isFault = outcome !== "right" && outcome !== "unreadable";
    const isAtLimit = program.counts[execution.outcome] >= (STOP_AFTER[outcome] ?? Infinity);
    if ((stopsAtFault && isFault) || isAtLimit) seen.stoppedBy ??= outcome;
    done++;
    onProgress?.(done, jobs.length, { size, hole, outcome });
  });
  const sizes = boards.map(({ size, holes }) => ({
    size,
    planned: holes.length,
    runs: /** @type {HoleResult[]} */ (jobs.filter((job) => job.size === size && job.outcome)),
  }));
  return { ...seen, sizes };
}

/** Says which holes were not run. @param {SizeResult[]} sizes @param {Plan} plan @param {Outcome | "steps"} [stoppedBy] @returns {Note[]} */
export function remarksOnHoles(sizes, { hole }, stoppedBy) {
  const left = sizes.reduce((sum, { planned, runs }) => sum + planned - runs.length, 0);
  const sampled = !hole && sizes.find(({ size, planned }) => planned < size ** 2);
  return [
    ...(left > 0 ? [{ code: "stopped-early", outcome: stoppedBy, left }] : []),
    ...(sampled ? [{ code: "sampled", size: sampled.size }] : []),
  ];
}

/**
 * The smallest failure, and what all of them have in common. An output that could not be read may be right.
 * @param {SizeResult[]} sizes
 * @param {Found} found
 * @param {Rules} rules
 * @returns {Pick<Trial, "smallest" | "pattern" | "bug"> & { rivals?: Note[] }}
 */
export function studyFailures(sizes, { convention }, rules, diagnoses = true) {
  const failures = sizes
    .map(({ size, runs }) =>
      runs.flatMap(({ hole, outcome, execution }) =>
        execution && outcome !== "unreadable" ? [{ size, hole, execution }] : [],
      ),
    )
    .filter((each) => each.length > 0);
  if (failures.length === 0) return {};
  /** @param {(typeof failures)[0][0]} failure */
  const study = (failure) => assessRun(failure.execution, failure, convention, rules, diagnoses);
  const [[first]] = failures;
  const { size, hole } = first;
  const input = askFor(convention, first).text;

  const complete = sizes.filter(
    ({ planned, runs }) =>
      planned > 1 && runs.filter(({ outcome }) => outcome !== "unreadable").length === planned,
  );
  const pattern = findPattern(complete);
  // Too many bugs print the same 2 × 2 board for it to say which.
  const telling = failures
    .filter(([each]) => each.size > 2)
    .slice(0, diagnoses ? DIAGNOSED_SIZES : 0);
  const sample = telling.flatMap((each) => spreadOver(each, DIAGNOSED_PER_SIZE)).map(study);
  const smallest = { ...study(first), size, hole, input };
  return { smallest, pattern, ...diagnoseProgram(sample, pattern) };
}

/** Names the bug that would print a trial's wrong boards. Simulating bugs is slow. @param {Trial} trial @returns {Trial} */
export function diagnosed(trial) {
  const { sizes, found, rules, smallest, remarks } = trial;
  if (!smallest || !found || !rules) return trial;
  const { rivals, ...study } = studyFailures(sizes, found, rules);
  return {
    ...trial,
    ...study,
    remarks: rivals ? [{ code: "rival-bugs", bugs: rivals }, ...remarks] : remarks,
  };
}

/**
 * An output that could not be read, which keeps a program from passing.
 * @param {SizeResult[]} sizes
 * @param {Convention} convention
 * @param {Rules} rules
 * @returns {Pick<Trial, "reason" | "printed"> | undefined}
 */
function firstUnread(sizes, convention, rules) {
  const unread = sizes.flatMap(({ size, runs }) =>
    runs.filter(({ outcome }) => outcome === "unreadable").map((run) => ({ ...run, size })),
  );
  // A 2 × 2 board that lacks a row is only two numbers, so a larger one says more.
  const first = unread.find(({ size, execution }) => size > 2 && execution) ?? unread[0];
  if (!first?.execution) return undefined;
  const { text, input } = askFor(convention, first);
  return {
    reason: { code: "some-unreadable", count: unread.length, input: text },
    printed: { ...assessRun(first.execution, first, convention, rules), input },
  };
}

/** So little shows on 2 × 2 that the larger boards say how to take it. @param {SizeResult[]} sizes @param {Convention} convention @param {Rules} rules @returns {SizeResult[]} */
function withSmallestSettled(sizes, convention, rules) {
  const larger = largerRuns(sizes);
  /** @param {HoleResult} run @returns {HoleResult} */
  function settled(run) {
    const { hole, outcome, execution } = run;
    if (outcome === "wrong" && areAll(larger, "unreadable"))
      return { ...run, outcome: "unreadable" };
    const isInDoubt =
      outcome === "unreadable" && !rules.request.hasJudge && areAll(larger, "right");
    const isRight =
      isInDoubt &&
      execution &&
      mayBeSmallest(assessRun(execution, { size: 2, hole }, convention, rules), hole);
    return isRight ? { hole, outcome: "right" } : run;
  }
  return sizes.map((each) => (each.size > 2 ? each : { ...each, runs: each.runs.map(settled) }));
}

/** The verdict on some runs. @param {Pick<Trial, "sizes" | "format" | "remarks"> & { found: Found, rules: Rules }} runs @returns {Trial} */
export function concluded(runs) {
  const { found, rules } = runs;
  const sizes = withSmallestSettled(runs.sizes, found.convention, rules);
  const trial = { ...runs, sizes, ...studyFailures(sizes, found, rules, false) };
  if (trial.smallest) return { ...trial, verdict: "fail" };
  const unread = firstUnread(sizes, found.convention, rules);
  return unread ? { ...trial, ...unread, verdict: "unjudged" } : { ...trial, verdict: "pass" };
}

/**
 * @param {Runner} runner
 * @param {Plan} plan
 * @param {{ signal?: AbortSignal, onProgress?: OnProgress, diagnoses?: boolean, stopsAtFault?: boolean }} [watcher]
 * @returns {Promise<Trial>}
 */
export async function runTrial(runner, plan, watcher = {}) {
  const { signal, diagnoses = true } = watcher;
  const program = new TriedProgram(runner, signal);
  const found = await findConvention({ ...plan, program });
  if ("reason" in found) {
    const { reason, execution } = found;
    const input = program.inputs.get(execution);
    const checked = boardIn(execution, plan.rules, true);
    const printed = { input, execution, checked, unreadable: whyUnreadable(execution, plan.rules) };
    const remarks = printed.checked ? remarksOnHole(printed.checked) : [];
    return { ...unjudged({ code: reason }), printed, remarks, format: plan.rules.request.format };
  }
  const { convention } = found;
  const { fixedSize } = convention;
  const { rules } = plan;
  const boards = boardsOf(plan, fixedSize ? [fixedSize] : plan.sizes);

  const { sizes, stoppedBy, rejection } = await runHoles(
    program,
    convention,
    rules,
    boards,
    watcher,
  );
  const remarks = [
    remarksOnHoles(sizes, plan, stoppedBy),
    fixedSize && { code: "fixed-size", size: fixedSize },
    !rules.strict && rejection && { code: "right-but-rejected", rejection },
  ].flatMap((note) => note || []);
  const trial = concluded({ found, rules, format: formatFor(convention, rules), sizes, remarks });
  return diagnoses ? diagnosed(trial) : trial;
}
