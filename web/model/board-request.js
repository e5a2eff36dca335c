// A board can be asked for by k, by size, or by rows, columns and holes. These reconcile the ways.
import { isClassic } from "../core/shapes.js";
import { levelOf } from "../core/terms.js";
import { BOARD_SETTINGS } from "./settings.js";
import { NO_SHAPE } from "./shape.js";

/** @import { Shape, Spec } from "../core/terms.js" */
/** @import { Changes } from "./settings.js" */

/** Brings what was asked for up to date. @param {Changes} asked @param {Changes} changes */
export function mergeRequest(asked, changes) {
  if ("k" in changes || "size" in changes) asked.k = asked.size = null;
  // Of two ways to say one thing, the later wins.
  if ((changes.k ?? changes.size) != null) Object.assign(asked, NO_SHAPE);
  if (changes.hole != null && (asked.rows ?? asked.cols) != null) asked.holes = null;
  if (changes.holes != null) asked.hole = null;
  for (const name of BOARD_SETTINGS) if (name in changes) asked[name] = changes[name];
}

/** @param {Shape} shape A 2^k square with one hole. */
export const specFor = ({ rows, holes }) => ({ k: levelOf(rows), hole: holes[0] });

/** The settings that ask for a board, by k where they can. @param {Partial<Spec & Shape>} board @returns {Partial<Spec> & Changes} */
export function settingsFor({ k, hole, order, rows, cols, holes }) {
  if (k !== undefined) return { ...NO_SHAPE, k, hole, ...(order && { order }) };
  const shape = /** @type {Shape} */ ({ rows, cols, holes });
  return isClassic(shape) ? { ...NO_SHAPE, ...specFor(shape) } : shape;
}
