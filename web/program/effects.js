// Which variables a piece of code may change.
import { groupBy } from "../core/group-by.js";
import { callAround, passedBy, ungrouped } from "./syntax.js";

/** @import { Variable } from "./outline.js" */
/** @import { Node } from "./syntax.js" */

/** Library functions that change their arguments. */
const CHANGES_ARGUMENTS =
  /^((iter_)?swap|exchange|sort|shuffle|reverse|rotate|fill(_n)?|iota|mem(set|cpy|move)|(array)?copy|assign|advance|addAll|setAll|setitem|heap(ify|push|pop)|insort|tie|next)$/;
const CHANGES_OBJECT =
  /^(pop.*|push|append|add|insert|put|set(default)?|remove|erase|splice|shift|poll|.*[iI]ncrement.*)$/;

/** Whether it is no mere number, which a call or a list would only copy. @param {Variable} variable */
const hasParts = ({ uses }) => uses.some((use) => use.parent?.object === use);

/** The variables that an assignment to this changes: `p` for `p.x`, `p[0]` and `*p`, and the field too. @param {Node} target @returns {Variable[]} */
export function changedBy(target) {
  const { type, kind, op, name = "", args = [], object, children, variable } = ungrouped(target);
  const isPath = kind === "unary" || (kind === "binary" && op === "+");
  if (isPath) return changedBy(args[0]);
  if (/Conditional|Ternary|Cast/.test(type)) return children.flatMap(changedBy);
  const named = [...(variable ? [variable] : []), ...(object ? changedBy(object) : [])];
  // What a function gives may be a part of its arguments, unless it makes a new object.
  const handsOn = kind === "tuple" || (kind === "call" && !/^[A-Z]/.test(name));
  return named.length === 0 && handsOn ? args.flatMap(changedBy).filter(hasParts) : named;
}

/** What a node itself may change. @param {Node} node @returns {Node[]} */
function placesChangedAt(node) {
  const { type, kind, op, name = "", object, parent, children, args = [], targets = [] } = node;
  if (type === "DeleteStatement" || op === "delete") return children;
  if (kind !== "call" || node.callees.length > 0) return targets;
  // A method whose answer is not used is called for what it does to its object.
  const isCommand = object && (parent?.statement === "simple" || CHANGES_OBJECT.test(name));
  return [...(CHANGES_ARGUMENTS.test(name) ? args : []), ...(isCommand ? [object] : [])];
}

/** The variables that a node itself may change. @param {Node} node */
export const writtenAt = (node) => placesChangedAt(node).flatMap(changedBy);

/** Each variable that a node gives a value, with where that comes from. @param {Node} node */
function bindingsAt(node) {
  const { declares = [], targets = [], values = [], children } = node;
  const isHeader = node.isLoop || (node.parent?.isLoop && !node.statement);
  const header = isHeader
    ? children.filter(({ statement, isBlock }) => !statement && !isBlock)
    : [];
  // A callback is given the items of its call's object, or of the other arguments.
  const { object, args = [] } = (node.params && callAround(node)) ?? {};
  return [
    ...(node.params ?? []).map(({ variable }) => ({ variable, from: object ? [object] : args })),
    ...declares.map(({ variable, value }) => ({ variable, from: value ? [value] : header })),
    ...targets.map(({ variable }, i) => ({
      variable,
      from: targets.length === values.length ? [values[i]] : values,
    })),
    ...passedBy(node).map(({ param, arg }) => ({ variable: param.variable, from: [arg] })),
  ];
}

/** To assign to a plain name changes nothing that it stood for, but Python's `+= [x]` does. @param {Node} place */
function isRebound({ kind, variable, parent }) {
  const { op, values: [value] = [] } = parent ?? {};
  const isExtended = op === "+=" && value?.kind === "tuple";
  const isAssigned = kind === "name" && parent?.kind === "assign";
  return isAssigned && !isExtended && !variable?.declared[0].isReference;
}

/**
 * Gives a function like `writtenAt` that also sees through other names: `own[0] = 1` changes
 * `holes` after `own = holes[i]`.
 * @param {Node[]} nodes All that may give a variable its value.
 */
export function effectsAmong(nodes) {
  const bindings = groupBy(nodes.flatMap(bindingsAt), ({ variable }) => variable);
  const ownersOf = (/** @type {Variable} */ variable) =>
    bindings.get(variable)?.flatMap(({ from }) => from.flatMap(changedBy)) ?? [];
  return (/** @type {Node} */ node) => {
    const places = placesChangedAt(node);
    const shared = new Set(places.filter((place) => !isRebound(place)).flatMap(changedBy));
    for (const each of shared) for (const owner of ownersOf(each)) shared.add(owner);
    return [...places.flatMap(changedBy), ...shared];
  };
}
