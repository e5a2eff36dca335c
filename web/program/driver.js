// Talks to a harness. Each line of its input is a job, as numbers:
//
//   depth extent stride empty mark row col detail steps events  N (site change)…  N slot…
//
// Its boards have `extent` rows, `stride` apart. They hold mark number `empty`, and `mark` at (row, col).
// `depth`, `steps` and `events` are budgets. It answers with the events of trace.js.
import { levelOf, tilesIn } from "../core/terms.js";
import { TraceReader } from "./trace.js";

/** @import { Trace } from "./trace.js" */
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

export const MAX_DEPTH = 300;
const MAX_OUTPUT = 24 << 20;
/** One process gets boards with about this many cells in all, to stay well within its time. */
const CELLS_PER_PROCESS = 36_000;
/** The same on every machine, since a search for a repair counts its runs. */
const PROCESSES_AT_ONCE = 2;

/** @param {Job} job */
function lineFor({ size, extent, stride, marks, marked, detail, slots, switches = [] }) {
  // A function may search the whole board in each call.
  const [steps, events] = [5000 + 8 * size ** 4, 200 + 16 * size ** 2];
  // A function with all its changes in it has so large a frame that a browser's stack holds few.
  const depth = Math.min(
    MAX_DEPTH,
    switches.length > 0 ? 4 + tilesIn(levelOf(size)) : 32 + size ** 2,
  );
  const board = [depth, extent, stride, ...marks, ...marked];
  const lists = [switches.length, ...switches.flat(), slots.length, ...slots];
  return `${board.join(" ")} ${detail} ${steps} ${events} ${lists.join(" ")}\n`;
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
  const reader = new TraceReader(output);
  let [trace, done] = [reader.next(), 0];
  for (; !reader.isCutOff && done < batch.length; trace = reader.next(), done++) yield trace;
  const isOver = outcome === "timeout" || outcome === "too-much-output";
  // The time and the output are the whole process's, so only its first job can be blamed for them.
  if (done === batch.length || (isOver && done > 0)) return done;
  // A change that is being tried may use up the memory before anything is printed.
  if (outcome === "crash" && !signal && !output && !batch[0].switches)
    throw new BrokenHarness(error);
  /** @type {Trace["ending"]} */
  const ending = isOver ? "endless" : "crash";
  yield { ...trace, ending, message: signal ?? error };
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

/** A harness that is not compiled shows its syntax errors only when it runs. @param {Runner} runner @param {AbortSignal} [signal] */
export async function canStart(runner, signal) {
  const { outcome } = await runner.run({ stdin: "", args: [], maxOutput: MAX_OUTPUT }, signal);
  return outcome !== "crash";
}
