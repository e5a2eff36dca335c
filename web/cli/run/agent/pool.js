// Shares an agent's lanes among runs, and replaces an agent that has ended.
import { connect } from "./connection.js";

/** @import { Job, Launch, Result } from "./connection.js" */

/** @param {Launch} launch */
export function createPool(launch) {
  /** @type {ReturnType<typeof connect> | undefined} */
  let agent;
  /** @type {{ lanes: number, start: (value?: unknown) => void }[]} */
  const waiting = [];
  let [free, isClosed] = [launch.lanes, false];

  function admit() {
    while (waiting.length > 0 && waiting[0].lanes <= free) {
      const [{ lanes, start }] = waiting.splice(0, 1);
      free -= lanes;
      start();
    }
  }

  /**
   * @param {Job} job
   * @param {number} lanes How many to hold.
   * @param {AbortSignal} [signal]
   */
  async function attempt(job, lanes, signal) {
    // With a lane free, the job starts before the caller goes on to other work.
    if (waiting.length === 0 && lanes <= free) free -= lanes;
    else await new Promise((start) => waiting.push({ lanes, start }));
    let abort = () => {};
    try {
      signal?.throwIfAborted();
      if (isClosed) throw new Error("the program has been closed");
      if (!agent || agent.isClosed()) agent = connect(launch);
      abort = agent.close;
      signal?.addEventListener("abort", abort);
      return await agent.run(job).finally(() => signal?.throwIfAborted());
    } finally {
      signal?.removeEventListener("abort", abort);
      free += lanes;
      admit();
    }
  }

  return {
    /** @param {Job} job @param {AbortSignal} [signal] @returns {Promise<Result | undefined>} Nothing if the job killed the agent. */
    async run(job, signal) {
      // Another run may have ended the agent, so this one is blamed only if it does so alone.
      return (await attempt(job, 1, signal)) ?? attempt(job, launch.lanes, signal);
    },
    async close() {
      isClosed = true;
      await agent?.close();
    },
  };
}
