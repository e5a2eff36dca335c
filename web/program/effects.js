// Which variables a piece of code may change.
import { passedBy, ungrouped } from "./syntax.js";

/** @import { Outline, Variable } from "./outline.js" */
/** @import { Node } from "./syntax.js" */

/** Library functions that change their arguments. */
const CHANGES_ARGUMENTS =
  /^((iter_)?swap|exchange|sort|shuffle|reverse|rotate|fill(_n)?|iota|mem(set|cpy|move)|(array)?copy|assign|setAll|setitem|heap(ify|push|pop)|insort|tie|next)$/;
const CHANGES_OBJECT =
  /^(pop.*|push|append|add|insert|put|set(default)?|remove|erase|splice|shift|poll|.*[iI]ncrement.*)$/;
/** These hand on the items of their arguments. */
const ITERATES = /^(enumerate|zip|reversed|sorted)$/;
const ASSIGNS = /[^=!<>]=[^=]|\+\+|--/;

/** The variables that an assignment to this changes: `p` for `p.x`, `p[0]` and `*p`, and the field too. @param {Node} target @returns {Variable[]} */
export function changedBy(target) {
  const { kind, op, name = "", args = [], object, variable } = ungrouped(target);
  const isOffset = kind === "binary" && op === "+";
  const within = kind === "unary" || isOffset ? args.slice(0, 1) : ITERATES.test(name) ? args : [];
  return [...(variable ? [variable] : []), ...(object ? [object] : within).flatMap(changedBy)];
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
  return [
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
 * Gives a function like `writtenAt` that also sees through macros and other names: `own[0] = 1` changes
 * `holes` after `own = holes[i]`.
 * @param {Node[]} nodes All that may give a variable its value.
 * @param {Outline} outline
 */
export function effectsAmong(nodes, { aliases }) {
  /** @type {Map<Variable | undefined, Variable[]>} */
  const owners = new Map();
  for (const { variable, from } of nodes.flatMap(bindingsAt))
    owners.set(variable, [...(owners.get(variable) ?? []), ...from.flatMap(changedBy)]);
  return (/** @type {Node} */ node) => {
    const macro = node.kind === "call" ? aliases.get(`${node.name}`)?.type : undefined;
    const places = (ASSIGNS.test(`${macro}`) && node.args) || placesChangedAt(node);
    const shared = new Set(places.filter((place) => !isRebound(place)).flatMap(changedBy));
    for (const each of shared) for (const owner of owners.get(each) ?? []) shared.add(owner);
    return [...places.flatMap(changedBy), ...shared];
  };
}
