// Which tiles a round asks about. A seed's questions are stored in people's courses: what this
// draws, and in which order, must never change.
import { callOf, childrenOf } from "../../../core/recursion.js";
import { seededDraws } from "../../seed.js";

/** @import { Board } from "../../../core/board.js" */
/** @import { Call } from "../../../core/terms.js" */
/** @typedef {"first" | "down" | "sibling" | "up"} Move How the recursion gets to a call from the one before. */
/** @typedef {{ tile: number, move: Move, call: Call, parent?: Call, view: Call }} Question `view` is the sub-board to show. */

const COUNT = 8;
/** A question must fit a view in which single cells can be chosen. */
const VIEW_LEVEL = 4;
/** @type {Move[]} */
const PLAN = ["down", "sibling", "up"];

/** @param {Board} board @param {number} tile @returns {Question} */
function questionAt(board, tile) {
  const { stack } = board.timeline().step(tile);
  const [call, parent] = [stack[stack.length - 1], stack.at(-2)];
  const later = call.rows === 2 ? "sibling" : "up";
  const move = !parent ? "first" : parent.tile === tile - 1 ? "down" : later;
  return { tile, move, call, parent, view: stack[Math.max(0, board.k - VIEW_LEVEL)] };
}

/** @param {Board} board @param {string} seed */
export function chooseQuestions(board, seed) {
  const draw = seededDraws(seed, "questions");
  /** @param {number} tile @param {number} turn */
  const childOf = (tile, turn) => childrenOf(board, callOf(board, tile))[turn].tile;
  /** @param {number} tile @param {number} depth */
  const wander = (tile, depth) =>
    Array.from({ length: depth }).reduce((/** @type {number} */ at) => childOf(at, draw(4)), tile);
  const level = Math.min(board.k, VIEW_LEVEL);
  // On a large board, half the round is in each of two sub-boards.
  const views = [wander(1, board.k - level), wander(1, board.k - level)];

  // A small board has all its tiles asked, and one that fits the view starts from its first.
  const given = board.k <= 2 ? board.tileCount : Number(board.k <= VIEW_LEVEL);
  const tiles = new Set(Array.from({ length: given }, (_, i) => i + 1));
  while (tiles.size < Math.min(COUNT, board.tileCount)) {
    const move = PLAN[tiles.size % PLAN.length];
    const depth = move === "sibling" ? level - 2 : draw(level - (move === "down" ? 1 : 2));
    const parent = wander(views[tiles.size < COUNT / 2 ? 0 : 1], depth);
    tiles.add(childOf(parent, move === "down" ? 0 : 1 + draw(3)));
  }
  return [...tiles].sort((a, b) => a - b).map((tile) => questionAt(board, tile));
}
