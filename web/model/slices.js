// Long counts, in slices short enough to leave room for a frame.

const SLICE_MS = 5;

/** All boards share one counter in C, so their jobs take turns. @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Resolves to the job's result, or to undefined once it is no longer wanted.
 * @template T
 * @param {Generator<void, T>} job
 * @param {() => boolean} isWanted
 * @returns {Promise<T | undefined>}
 */
export function runInSlices(job, isWanted) {
  const result = queue.then(async () => {
    for (let end = 0; isWanted();) {
      if (performance.now() >= end) {
        await new Promise((resolve) => setTimeout(resolve));
        end = performance.now() + SLICE_MS;
      }
      const { done, value } = job.next();
      if (done) return value;
    }
    return undefined;
  });
  queue = result.catch(() => {});
  return result;
}
