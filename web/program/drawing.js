// Tells a function that draws its tiles from one that labels them, and may do so wrongly.
import { groupBy } from "../core/group-by.js";
import { isCounted, nodesIn, ownNodes, ungrouped } from "./syntax.js";

/** @import { Node } from "./syntax.js" */

/**
 * Signs that are written out are no labels. Nor are such numbers, or what tells a tile's three cells apart
 * in every call, unless the function keeps a counter that it may have meant to write.
 * @param {import("./inputs.js").Inputs} inputs
 * @param {import("./trace.js").Trace} trace
 */
export function drawsTiles({ candidate, steering }, { writes }) {
  const values = candidate.stores.map(({ value, node }) => ungrouped(value ?? node));
  if (values.every(({ kind }) => kind === "literal")) return true;
  const isLabel = (/** @type {Node} */ { variable }) => variable && !steering.has(variable);
  const hasCounter = candidate.reached
    .flatMap(ownNodes)
    .some((node) => isLabel(node) && isCounted(node));
  if (hasCounter) return false;
  if (values.every(({ kind }) => kind === "number")) return true;
  const tiles = [...groupBy(writes, ({ call }) => call).values()];
  return (
    !values.some((value) => nodesIn(value).some(isLabel)) &&
    tiles.length > 0 &&
    tiles.every((cells) => cells.some(({ label }) => label !== cells[0].label))
  );
}
