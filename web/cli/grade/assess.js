// Tries every submission, several at once. A stored result is reused if its files and the options are unchanged.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { readWork } from "../../classroom/intake/work.js";
import { failure, isCutShort, withTrial } from "../../classroom/result.js";
import { MACHINE_FAULTS } from "../../trial/runner.js";
import { digestOf } from "../ledger.js";
import { version } from "../version.js";
import { Lane } from "./lane.js";

/** @import { Handed } from "../../classroom/delivery.js" */
/** @import { Submission } from "../../classroom/intake/submissions.js" */
/** @import { Ledger } from "../ledger.js" */
/** @typedef {{ setup: import("./lane.js").Setup, ledger: Ledger, lang: "en" | "zh", signal: AbortSignal }} Context */

/** Raise it when a stored result changes its shape or its meaning. */
const FORMAT_VERSION = 8;
/** These are never stored, so the next run tries again. */
const RETRIED_REASONS = [...MACHINE_FAULTS, "missing-module"];

/** Everything besides the submission that can change a result, as JSON. @param {Context["setup"]} setup */
function conditionsOf({ settings, assignment, timeoutMs: timeout, sandbox }) {
  const all = {
    ...settings,
    languages: assignment.languages,
    timeout,
    sandbox,
    version: version(),
  };
  return JSON.stringify(all, Object.keys(all).sort());
}

/**
 * Throws only for what would stop every submission: an interruption, or a fault of the output folder.
 * @param {Submission} submission
 * @param {Lane} lane
 * @param {Context} context
 * @returns {Promise<[Handed, isReused: boolean]>}
 */
export async function assess({ items, ...student }, lane, { setup, ledger, lang, signal }) {
  const { sources, exactDigest, ...work } = await readWork(items, { lang, signal });
  if (!sources) return [{ ...student, exactDigest, result: work }, false];
  const file = `${digestOf(conditionsOf(setup) + exactDigest)}.json`;
  const stored = ledger.recall(file);
  const isReused = stored?.version === FORMAT_VERSION;
  const result = isReused ? stored.result : await lane.trySources(sources, signal).catch(failure);
  // Ctrl+C reaches the program too, and must not be recorded as its crash.
  signal.throwIfAborted();
  if (!isReused && !RETRIED_REASONS.includes(result.reports.en.reasonCode) && !isCutShort(result))
    ledger.store(file, JSON.stringify({ version: FORMAT_VERSION, result }));
  return [{ ...student, exactDigest, result: withTrial(work, result) }, isReused];
}

/**
 * @param {Submission[]} submissions
 * @param {Context} context
 * @param {(done: number) => void} onProgress
 */
export async function assessAll(submissions, context, onProgress) {
  const stopper = new AbortController();
  const signal = AbortSignal.any([context.signal, stopper.signal]);
  setMaxListeners(0, signal); // Each lane listens.
  const [queue, cores] = [submissions.entries(), availableParallelism()];
  // A class smaller than the machine shares out the spare cores.
  const concurrency = Math.max(1, Math.floor(cores / submissions.length));
  /** @type {Handed[]} */
  const handed = [];
  let [done, reused] = [0, 0];
  async function work() {
    const lane = new Lane({ ...context.setup, concurrency });
    try {
      for (const [i, submission] of queue) {
        signal.throwIfAborted();
        const [each, isReused] = await assess(submission, lane, { ...context, signal });
        handed[i] = each;
        if (isReused) reused++;
        onProgress(++done);
      }
    } catch (error) {
      stopper.abort(error);
    }
    await lane.close();
  }
  // Every lane is waited for, so that none leaves a process or a scratch folder behind.
  await Promise.all(Array.from({ length: cores }, work));
  signal.throwIfAborted();
  return { handed, reused };
}
