// What the tree says of the recursion's cost.
import { h } from "../../dom.js";

/** @param {number} k */
function sumOfLevels(k) {
  const terms = Array.from({ length: k }, (_, depth) => 4 ** depth);
  return (k > 5 ? [...terms.slice(0, 3), "…", terms[k - 1]] : terms).join(" + ");
}

/** @param {import("./index.js").WatchContext} context @returns {import("../../playback/tree.js").Captions} */
export const treeCaptions = ({ session, words }) => ({
  row(depth) {
    if (!session.classic) return [words.cutDepth(depth)];
    const [before, after] = words.tally(session.board.k - depth, 4 ** depth);
    return [before, ...(depth < 6 ? [`${4 ** depth}`] : ["4", h("sup", {}, `${depth}`)]), after];
  },
  summary() {
    const { shape, player } = session;
    if (!session.classic)
      return words.area(
        `(${shape.rows} × ${shape.cols} − ${shape.holes.length}) ÷ 3`,
        player.length,
      );
    const { k, tileCount } = session.board;
    return words.analysis(k, sumOfLevels(k), tileCount);
  },
});
