// Which lines of the listing a step runs, and which lines made its open calls.
import { quadrantOf } from "../../../../core/terms.js";

/** @import { Call, Cell, Step } from "../../../../core/terms.js" */
/** @import { Line } from "../../../../text/listings/index.js" */

/** The `if` of a call that deals with a cell, and whether the hole makes it true. @param {Call} call @param {Cell} cell */
export function branchTo(call, cell) {
  const quadrant = quadrantOf(call, cell);
  return { quadrant, holds: quadrant === quadrantOf(call, call.hole) };
}

/** The line that made the last of some open calls; none made the first. @param {Line[]} lines @param {Call[]} stack */
export function callingLine(lines, stack) {
  if (stack.length < 2) return undefined;
  const [parent, call] = stack.slice(-2);
  const { quadrant, holds } = branchTo(parent, call);
  return lines.find(
    (line) => line.quadrant === quadrant && line.role === (holds ? "call" : "else-call"),
  );
}

/**
 * Whether a step of a call runs a line.
 * @param {Line} line
 * @param {Step} step
 * @param {Call} call
 */
export function runs({ role, quadrant }, { kind, cell }, call) {
  if (kind === "return") return role === "end";
  if (role === "number") return kind !== "write";
  if (role !== "write") return false;
  return cell
    ? quadrant === quadrantOf(call, cell)
    : kind === "place" && quadrant !== quadrantOf(call, call.hole);
}
