// The calls that a right recursion makes, for the lab report.

/** Enough to show the recurrence, and quick to trace. */
const MAX_MEASURED_SIZE = 32;

/** On each size that it tiles. It resolves to nothing if it breaks off. @param {import("./studio.js").Studio} studio */
export const countCalls = (studio) =>
  studio.withReplays(async (replayOf) => {
    const counts = [];
    for (const size of [...studio.maps.keys()].filter((each) => each <= MAX_MEASURED_SIZE)) {
      const { ofRecursion, outcome, calls } = await replayOf({ size, hole: { row: 0, col: 1 } });
      if (ofRecursion && outcome === "right") counts.push({ size, calls });
    }
    return counts;
  });
