// A rectangle's construction, as a run.
import { halvesOf, picturesOf } from "./tiler.js";

/** @import { Construction } from "./board.js" */
/** @import { Run } from "./run.js" */
/** @import { Call, Part } from "./terms.js" */

/** Parts of one shape are cut alike, so only a few hundred are looked at. @param {Construction} board @param {Call} root */
function depthOf(board, root) {
  /** @type {Map<string, number>} */
  const known = new Map();
  /** @param {Part} part @returns {number} */
  function below(part) {
    const key = `${part.rows} ${part.cols}`;
    const depth = known.get(key) ?? 1 + Math.max(0, ...halvesOf(board, part).map(below));
    known.set(key, depth);
    return depth;
  }
  return below(root);
}

/** @param {Construction} board @returns {Run} */
export function constructionRun(board) {
  const { rows, cols, holes, tileCount } = board;
  // A run with `cuts` has parts for its calls, and whoever reads it allows for a missing hole.
  const step = /** @type {Run["step"]} */ (board.timeline().step);
  const childrenOf = (/** @type {Call} */ part) => /** @type {Call[]} */ (halvesOf(board, part));
  const root = tileCount > 0 ? step(1).stack[0] : undefined;
  /** @param {Call} part */
  const spanOf = (part) => ({
    first: part.tile,
    last: part.tile - 1 + (holes.length > 1 ? tileCount : Math.floor((part.rows * part.cols) / 3)),
  });
  return {
    rows,
    cols,
    holes,
    length: tileCount,
    lastNumber: tileCount,
    cuts: true,
    step,
    ...picturesOf(board, "proof"),
    calls: root && { root, depth: depthOf(board, root), childrenOf, spanOf },
  };
}
