// From source files, or a command, to a runner.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Unbuildable } from "../../trial/unbuildable.js";
import { installAgent } from "./agent/install.js";
import { build, pathTidier } from "./build.js";
import { describeCommand } from "./command.js";
import { toExecution } from "./execution.js";
import { createGuardedPool } from "./guards.js";
import { runInResident } from "./resident.js";
import { createScratch } from "./scratch.js";

/** @import { Note } from "../../text/check/notes.js" */
/** @import { Runner } from "../../trial/runner.js" */
/** Source to build, or a command that is ready to run. @typedef {{ sources: import("../../trial/sources.js").Source[] } | { command: string[] }} Program */
/**
 * @typedef {object} RunOptions
 * @property {boolean} sandbox Only if `probeSandbox` found no problem.
 * @property {number} [timeoutMs] Of one run.
 * @property {number} [concurrency] All cores if absent.
 * @property {string} [encoding] Of the source files, or else of what a command prints.
 * @property {AbortSignal} [signal]
 */

const DEFAULT_TIMEOUT_MS = 2000;

/**
 * @param {Program} program
 * @param {RunOptions} options
 * @returns {Promise<{ runner: Runner, close(): Promise<void> } | { reason: Note }>}
 */
export async function prepareRunner(program, options) {
  const { sandbox, signal, timeoutMs, concurrency = availableParallelism() } = options;
  signal?.throwIfAborted();

  const { folder, remove } = createScratch();
  try {
    const site = { folder, sandbox, agent: installAgent(join(folder, "agent")) };
    const built = await ("command" in program
      ? describeCommand(program.command)
      : build(program.sources, site, signal));
    const { env, resident, cwd } = built;
    const view = { lanes: concurrency, readable: built.needs, cwd };
    // A pool starts nothing until its first run.
    const pool = createGuardedPool(site, { ...view, env });
    const residents = createGuardedPool(site, {
      ...view,
      env: { ...env, ...resident?.env },
      lanes: resident?.lanes ?? concurrency,
      resident: true,
    });
    const tidy = pathTidier(folder);
    const timeMs = timeoutMs ?? built.timeMs ?? DEFAULT_TIMEOUT_MS;
    // What is built here has been given its source, and its streams, in UTF-8.
    const encoding = "command" in program ? options.encoding : "utf-8";
    /** @type {Runner["run"]} */
    async function run({ stdin, args, maxOutput }, runSignal = signal) {
      const job = { command: [...built.command, ...args], stdin, timeMs, maxOutput };
      const shared = resident && { ...job, command: resident.command };
      const result =
        (shared && (await runInResident(residents, shared, args, runSignal))) ??
        (await pool.run(job, runSignal));
      return toExecution(result, maxOutput, tidy, encoding);
    }
    const close = () => Promise.all([pool.close(), residents.close()]).then(remove);
    return { runner: { concurrency, run }, close };
  } catch (error) {
    await remove();
    if (error instanceof Unbuildable) return { reason: error.note };
    throw error;
  }
}
