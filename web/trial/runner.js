// The contract between a trial and whatever runs the program: the command, or a browser.

/**
 * @typedef {object} Input
 * @property {string} stdin The input ends after it.
 * @property {string[]} args
 * @property {number} maxOutput In bytes. A run that prints more is stopped.
 */
/**
 * @typedef {object} Execution
 * @property {string} output Standard output, decoded. After a flood, its start is enough.
 * @property {"exited" | "crash" | "timeout" | "too-much-output"} outcome `exited` whatever the exit
 *   code, since right programs also return 1 or 10. A signal or an uncaught exception is a `crash`.
 * @property {number} [exitCode]
 * @property {string} [signal] Such as `SIGSEGV`.
 * @property {import("../text/check/notes.js").Note} [fault] A misuse of memory, with its line.
 * @property {string} [error] A little of standard error, with the exception if there is one.
 */
/**
 * @typedef {object} Runner
 * @property {(input: Input, signal?: AbortSignal) => Promise<Execution>} run Rejects only when
 *   aborted, or when the runner itself has failed.
 * @property {number} concurrency How many runs it can do at once.
 */

/**
 * Works through some items in order, as many at once as a runner allows.
 * @template T
 * @param {Runner} runner
 * @param {T[]} items
 * @param {() => unknown} shouldStop
 * @param {(item: T) => Promise<void>} work
 */
export async function inLanes({ concurrency }, items, shouldStop, work) {
  let next = 0;
  async function lane() {
    while (next < items.length && !shouldStop()) await work(items[next++]);
  }
  await Promise.all(Array.from({ length: concurrency }, lane));
}

/** Reasons to be unjudged that may lie with this machine, and not with the work. */
export const MACHINE_FAULTS = [
  "no-toolchain",
  "toolchain-failed",
  "command-not-runnable",
  "build-timeout",
  "build-too-large",
  "failed",
];

/** A build that the machine spoilt. It says nothing of the program. */
export class MachineTrouble extends Error {
  /** @param {import("../text/check/notes.js").Note} reason */
  constructor(reason) {
    super(reason.code);
    this.reason = reason;
  }
}

/** Nothing, if the source is at fault. @param {import("./submission.js").Built} built */
export function runnerOf(built) {
  if ("runner" in built) return built.runner;
  if (MACHINE_FAULTS.includes(built.reason.code)) throw new MachineTrouble(built.reason);
  return undefined;
}

/**
 * For a runner whose limit is by the clock, which goes on while the computer is busy or asleep. A program
 * is believed to hang only once it has done so twice on the same input.
 * @param {Runner} runner
 * @returns {Runner}
 */
export function withSecondChance({ run, concurrency }) {
  let hangs = false;
  return {
    concurrency,
    async run(input, signal) {
      const first = await run(input, signal);
      if (first.outcome !== "timeout" || hangs) return first;
      const second = await run(input, signal);
      hangs ||= second.outcome === "timeout";
      return second;
    },
  };
}
