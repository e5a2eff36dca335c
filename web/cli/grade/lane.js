// Reading and diagnosing boards can cost as much as running the program, so each core gets a thread.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** @import { TrialOptions } from "../../trial/trial.js" */
/** @import { RunOptions } from "../run/index.js" */
/** @import { Result } from "../../classroom/result.js" */
/** @typedef {Omit<RunOptions, "signal"> & { settings: TrialOptions, assignment: import("../../classroom/assignment.js").Assignment }} Setup */

/** With no limit, V8 lets garbage reach four times the live heap, so that a long run takes more memory than a short one. */
const resourceLimits = { maxOldGenerationSizeMb: 1024 };

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  #setup;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  /** On an abort, it still waits for the program's processes to end. @param {import("../../trial/sources.js").Source[]} sources @param {AbortSignal} signal */
  async trySources(sources, signal) {
    signal.throwIfAborted();
    const worker = (this.#worker ??= this.#start());
    const abort = () => worker.postMessage({});
    signal.addEventListener("abort", abort);
    worker.postMessage({ sources });
    const replies = once(worker, "message");
    const [result] = await replies.finally(() => signal.removeEventListener("abort", abort));
    return /** @type {Result} */ (result);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), {
      workerData: this.#setup,
      resourceLimits,
    });
    // A thread that dies costs one submission, and the next gets a new one.
    return worker.on("error", () => (this.#worker = undefined));
  }

  async close() {
    await this.#worker?.terminate();
  }
}
