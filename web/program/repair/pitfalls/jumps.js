// A `break` that is missing, and a `return` too many.
import { functionOf } from "../../syntax.js";
import { placed } from "../edits.js";
import { previousOf, respelt } from "../rewrites.js";

/** @import { Node } from "../../syntax.js" */
/** @import { Kind } from "../rewrites.js" */

/** @param {Node | undefined} node @returns {Node | undefined} */
const lastStatementIn = (node) => (node?.isBlock ? lastStatementIn(node.children.at(-1)) : node);

/** A case that runs on into the next. @type {Kind} */
export function fallsThrough(node) {
  const isCase = /^(CaseStatement|(Switch|Case|Default)Label)$/.test(node.type);
  const last = isCase ? lastStatementIn(previousOf(node)) : undefined;
  const runsOn = last?.statement && last.statement !== "jump";
  return [runsOn && placed({ node: last, how: "after" }, "break;", false)];
}

/** `return cover(…)`, which skips the quadrants that are still to come. @type {Kind} */
export function returnsCall(node) {
  const inside = node.statement === "jump" && functionOf(node);
  const isCall = inside && node.children.some(({ callees }) => callees.includes(inside));
  return [isCall && respelt(node, /^return\s+/, "")];
}
