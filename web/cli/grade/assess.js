// Grades one submission, or reuses the stored result if its files and the options are unchanged.
import { failure, isCutShort } from "../../classroom/result.js";
import { MACHINE_FAULTS } from "../../trial/runner.js";
import { digestOf } from "../ledger.js";
import { readWork } from "../../classroom/intake/work.js";

/** @import { Result } from "../../classroom/result.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { Lane, Setup } from "./lane.js" */
/** @import { Item } from "../../classroom/intake/tree.js" */
/**
 * @typedef {object} Context
 * @property {Setup} setup
 * @property {AbortSignal} signal
 * @property {string} conditions Everything besides the submission that can change a result, as JSON.
 * @property {"en" | "zh"} lang
 * @property {Ledger} ledger
 */

/** Raise it when a stored result changes its shape or its meaning. */
const FORMAT_VERSION = 5;
/** These are never stored, so the next run tries again. */
const RETRIED_REASONS = [...MACHINE_FAULTS, "missing-module"];

/**
 * Throws only for what would stop every submission: an interruption, or a fault of the output folder.
 * @param {Item[]} items
 * @param {Lane} lane
 * @param {Context} context
 * @returns {Promise<Result & { exactDigest?: string, isReused?: boolean }>}
 */
export async function assessWork(items, lane, { ledger, conditions, lang, signal }) {
  const work = await readWork(items, { lang, signal });
  const { digest, exactDigest, skipped, programs } = work;
  const about = { digest, exactDigest, skipped, programs };
  if ("result" in work) return { ...work.result, ...about };
  const file = `${digestOf(conditions + exactDigest)}.json`;
  const stored = ledger.recall(file);
  if (stored?.version === FORMAT_VERSION) return { ...stored.result, ...about, isReused: true };
  const result = await lane.trySources(work.sources, signal).catch(failure);
  // Ctrl+C reaches the program too, and must not be recorded as its crash.
  signal.throwIfAborted();
  const isRetried = RETRIED_REASONS.includes(result.reports.en.reasonCode ?? "");
  if (!isRetried && !isCutShort(result)) ledger.store(file, { version: FORMAT_VERSION, result });
  return { ...result, ...about };
}
