// The limit of a search for a repair. Its work is counted and not timed, since a repair can raise a mark,
// and a slow or busy computer must give the same mark as a quick one.

/** @import { Submission } from "./submission.js" */

/** About how many milliseconds each takes on a laptop. A harness has a line of input for each hole. */
const COSTS = {
  typed: { build: 500, run: 4, line: 0.2, timeout: 2000 },
  dynamic: { build: 100, run: 15, line: 0.4, timeout: 2000 },
};
const BYTES_PER_MILLISECOND = 20_000;
const MAX_COST = 30_000;
/** For a program that takes far longer than its work suggests, as one that sleeps does. */
const MAX_MILLISECONDS = 120_000;

export class Budget {
  /** Whether a search ended before it had tried everything. */
  wasCutShort = false;
  #spent = 0;

  /** @param {Submission["build"]} build @param {boolean} isDynamic */
  constructor(build, isDynamic) {
    const costs = isDynamic ? COSTS.dynamic : COSTS.typed;
    /** It builds, and counts the build and its runs. @type {Submission["build"]} */
    this.build = async (files) => {
      this.#spent += costs.build;
      const built = await build(files);
      if ("reason" in built) return built;
      /** @type {import("./runner.js").Runner["run"]} */
      const run = async (input, signal) => {
        const execution = await built.runner.run(input, signal);
        this.#spent += costs.run + costs.line * input.stdin.split("\n").length;
        this.#spent += execution.output.length / BYTES_PER_MILLISECOND;
        if (execution.outcome === "timeout") this.#spent += costs.timeout;
        return execution;
      };
      return { runner: { ...built.runner, run } };
    };
  }

  /** Gives a test of whether a search that starts now should stop. */
  startSearch() {
    const [most, end] = [this.#spent + MAX_COST, Date.now() + MAX_MILLISECONDS];
    return () => {
      const isOver = this.#spent > most || Date.now() > end;
      this.wasCutShort ||= isOver;
      return isOver;
    };
  }
}
