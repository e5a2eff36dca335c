// Tells C which board its next calls are about.
import { QUADRANTS } from "../terms.js";
import { c, load } from "./instance.js";
import { selectPlan } from "./plans.js";

/** @import { Shape, Spec } from "../terms.js" */

/** @type {Spec | Shape | undefined} */
let selected;
/** The order of the last 2^k board, as C takes it. */
export let selectedOrder = 0;

/** @param {Spec | Shape} board Never changed afterwards, so that its identity can stand for it. */
export function select(board) {
  if (board === selected) return;
  load();
  if ("k" in board) {
    selectedOrder = board.order.reduce((digits, q) => digits * 10 + QUADRANTS.indexOf(q) + 1, 0);
    c.internal_select(board.k, board.hole.row, board.hole.col, selectedOrder);
  } else selectPlan(board);
  selected = board;
}
