// Talks to a harness. Each line of its input is a job, as numbers:
//
//   side extent stride empty mark row col detail steps events  N (site change)…  N slot…
//
// Its boards have `extent` rows, `stride` apart. They hold mark number `empty`, and `mark` at (row, col).
// `steps` and `events` are budgets. It prints an event as \x1e, a letter and a line of words:
//
//   w line call grid row col label    a write          c line slot…    a call, with `detail`
//   a line list number…               an addition      r line          a return, with `detail`
//   e line ending message             the job's end    l line          a print, or any statement with `detail` 2
//
// Any other text is what the function printed.

/** @import { Execution, Runner } from "../trial/runner.js" */
/**
 * @typedef {object} Job
 * @property {number} size
 * @property {number} extent
 * @property {number} stride
 * @property {number[]} marks For an empty cell, and for the hole.
 * @property {number[]} marked The hole's indices.
 * @property {number[]} slots
 * @property {0 | 1 | 2} detail With 1 it tells of calls. With 2, a crash loses nothing.
 * @property {number[][]} [switches] Those that are on, each a site and a change.
 */
/** `at` orders all events. @typedef {{ at: number, call: number, line: number }} Event */
/** @typedef {Event & { grid: number, row: number, col: number, label: string }} Write */
/** @typedef {Event & { list: number, numbers: number[] }} Entry */
/** Its `call` is the one that made it. @typedef {Event & { slots: number[], depth: number, end?: Event }} Call */
/**
 * Calls are numbered from 1, and `calls[0]` stands for the driver.
 * @typedef {object} Trace
 * @property {Write[]} writes
 * @property {Entry[]} entries
 * @property {Call[]} calls
 * @property {"returned" | "crash" | "too-deep" | "endless" | "unsupported"} ending
 * @property {Event} last Where it ended.
 * @property {string} [message]
 */

const MARKER = "\x1e";
const [SPACE, ZERO] = [32, 48];
const PRINTED = -1;
const MAX_OUTPUT = 24 << 20;
/** One process gets boards with about this many cells in all, to stay well within its time. */
const CELLS_PER_PROCESS = 36_000;
/** The same on every machine, since a search for a repair counts its runs. */
const PROCESSES_AT_ONCE = 2;
const MAX_MESSAGE = 200;
const ENDINGS = /** @type {const} */ (["returned", "too-deep", "endless", "unsupported"]);

/** @param {Job} job */
function lineFor({ size, extent, stride, marks, marked, detail, slots, switches = [] }) {
  // A function may search the whole board in each call.
  const [steps, events] = [5000 + 8 * size ** 4, 200 + 16 * size ** 2];
  const board = [size, extent, stride, ...marks, ...marked];
  const lists = [switches.length, ...switches.flat(), slots.length, ...slots];
  return `${board.join(" ")} ${detail} ${steps} ${events} ${lists.join(" ")}\n`;
}

/** @returns {Trace} */
function newTrace() {
  const last = { at: 0, call: 0, line: 0 };
  const calls = [{ at: 0, call: 0, line: 0, slots: [], depth: 0 }];
  return { writes: [], entries: [], calls, ending: "crash", last };
}

/** Yields the jobs that ended, and returns what there is of the next. @param {string} output */
function* readTraces(output) {
  let [trace, at, call, line] = [newTrace(), 0, 0, 0];
  let [from, end] = [output.indexOf(MARKER), 0];
  // A search for a repair reads a million events, so plain digits are read in place.
  function number() {
    const start = from + 1;
    let value = 0;
    let to = start;
    for (let code; (code = output.charCodeAt(to)) > SPACE; to++)
      value = code >= ZERO && code <= ZERO + 9 ? 10 * value + code - ZERO : NaN;
    from = to;
    return Number.isNaN(value) ? Number(output.slice(start, to)) : value;
  }
  function numbers() {
    const found = [];
    while (from < end) found.push(number());
    return found;
  }
  const rest = () => output.slice(from + 1, end);
  while (from >= 0 && (end = output.indexOf("\n", from)) >= 0) {
    const { writes, entries, calls } = trace;
    const kind = output[from + 1];
    from += 2;
    at++;
    line = number();
    if (kind === "w") {
      writes.push({
        at,
        line,
        call: number(),
        grid: number(),
        row: number(),
        col: number(),
        label: rest(),
      });
    } else if (kind === "a") {
      entries.push({ at, call, line, list: number(), numbers: numbers() });
    } else if (kind === "c") {
      call = calls.push({ at, call, line, slots: numbers(), depth: calls[call].depth + 1 }) - 1;
    } else if (kind === "r") {
      calls[call].end = { at, call, line };
      call = calls[call].call;
    } else if (kind === "e") {
      const [ending, ...message] = rest().split(" ");
      trace.ending = ENDINGS.find((each) => each === ending) ?? "crash";
      trace.message = message.join(" ").slice(0, MAX_MESSAGE);
      trace.last = { at, call, line };
      yield trace;
      [trace, call] = [newTrace(), 0];
    }
    from = output.indexOf(MARKER, end);
    const printed =
      from !== end + 1 && output.slice(end, from < 0 ? undefined : from).match(/-?\d+/g);
    if (printed)
      trace.entries.push({ at, call, line, list: PRINTED, numbers: printed.map(Number) });
  }
  return { ...trace, last: { at: at + 1, call, line } };
}

/** The harness cannot run at all, which says nothing of the student's function. */
export class BrokenHarness extends Error {}

/** The first of some jobs, for each process that starts now. @param {Job[]} jobs */
function nextBatches(jobs) {
  /** @type {Job[][]} */
  const batches = [];
  let cells = Infinity;
  for (const job of jobs) {
    if (cells >= CELLS_PER_PROCESS) {
      if (batches.length === PROCESSES_AT_ONCE) break;
      batches.push([]);
      cells = 0;
    }
    batches[batches.length - 1].push(job);
    cells += job.size ** 2;
  }
  return batches;
}

/** Yields a trace for each job that a process can answer for, and returns their number. @param {Job[]} batch @param {Execution} execution */
function* tracesOf(batch, { output, outcome, error, signal }) {
  const traces = readTraces(output.replaceAll("\r", ""));
  let [read, done] = [traces.next(), 0];
  for (; !read.done && done < batch.length; read = traces.next(), done++) yield read.value;
  const isOver = outcome === "timeout" || outcome === "too-much-output";
  // The time and the output are the whole process's, so only its first job can be blamed for them.
  if (done === batch.length || (isOver && done > 0)) return done;
  // A change that is being tried may use up the memory before anything is printed.
  if (outcome === "crash" && !signal && !output && !batch[0].switches)
    throw new BrokenHarness(error);
  /** @type {Trace["ending"]} */
  const ending = isOver ? "endless" : "crash";
  yield { ...read.value, ending, message: signal ?? error };
  return done + 1;
}

/**
 * Runs jobs in few processes. One that ends its process costs only itself.
 * @param {Runner} runner
 * @param {Job[]} jobs
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Trace>} In the order of the jobs.
 */
export async function* runJobs(runner, jobs, signal) {
  let most = jobs.length;
  for (let next = 0; next < jobs.length;) {
    signal?.throwIfAborted();
    const batches = nextBatches(jobs.slice(next, next + most));
    const runs = batches.map((batch) =>
      runner.run({ stdin: batch.map(lineFor).join(""), args: [], maxOutput: MAX_OUTPUT }, signal),
    );
    const ended = Promise.allSettled(runs);
    try {
      for (const [i, batch] of batches.entries()) {
        const done = yield* tracesOf(batch, await runs[i]);
        next += done;
        // The jobs after an early end are sent again, so fewer are sent where that is common.
        most = done < batch.length ? Math.max(32, 4 * done) : 2 * most;
        if (done < batch.length) break;
      }
    } finally {
      await ended;
    }
  }
}
