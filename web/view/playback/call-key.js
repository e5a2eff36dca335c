/**
 * Tells a run's calls apart. Where boards are cut, a call shares its first tile with its parent.
 * @param {import("../../core/run.js").Run} run
 * @param {import("../../core/terms.js").Call} call
 */
export const callKey = ({ cuts }, { tile, rows, cols }) =>
  cuts ? `${tile}-${rows}-${cols}` : `${tile}`;
