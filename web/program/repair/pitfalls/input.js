// The pitfalls in what a program does with the numbers that it reads.
import {
  enclosing,
  functionOf,
  holds,
  nodesIn,
  statementAround,
  statementOf,
  textOf,
} from "../../syntax.js";
import { placed } from "../edits.js";
import { isRead, isSet } from "../values.js";

/** @import { Variable } from "../../outline.js" */
/** @import { Node } from "../../syntax.js" */
/** @import { Kind } from "../rewrites.js" */

const TAKES_INPUT = /\b(cin|scanf(_s)?|input|readline|nextInt)\s*[(>]/;
const CONVERTS = /^(int|map|eval|Number|parseInt|split)$/;

/** Whether a call gives text from the input, which nothing turns into a number. @param {Node} node */
const givesText = (node) =>
  node.kind === "call" &&
  /^(split|input|readline)$/.test(`${node.name}`) &&
  !enclosing(node, (each) => each.kind === "call" && CONVERTS.test(`${each.name}`));

/** Input that stays text. The row and the column are often both left so. @type {Kind} */
export function unconverted(node, { language, nodes }) {
  if (!language.isDynamic || !givesText(node)) return [];
  /** @param {Node} call */
  function converted(call) {
    const python =
      call.name === "split" ? `list(map(int, ${textOf(call)}))` : `int(${textOf(call)})`;
    return { ...call, text: language.isPython ? python : `${textOf(call)}.map(Number)` };
  }
  const next = nodes.find(
    (each) => each.from > node.to && each.name === node.name && givesText(each),
  );
  return [converted(node), next && [node, next].map(converted)];
}

/** A side or an array that is worked out before its input has been read. @type {Kind} */
export function madeTooEarly(node, outline) {
  const { callees, line } = node;
  const call = statementAround(node);
  if (!call || callees.includes(functionOf(node) ?? node) || !callees.some(outline.isRecursive))
    return [];
  const { isPython, signs } = outline.language;
  /** Its statement is moved, or else it is made again. @param {{ name: string, value?: Node }} assigned */
  const madeLater = ({ name, value }) => {
    if (!value) return [];
    const isArray = /\[|Array/.test(textOf(value));
    const input = nodesIn(value)
      .flatMap(({ variable }) => variable?.uses ?? [])
      .filter((use) => isSet(use) && use.from > value.to && use.line < line)
      .flatMap((use) => statementOf(use) ?? [])
      .findLast((each) => isArray || TAKES_INPUT.test(textOf(each)));
    if (!input) return [];
    const own = input.parent?.children.find((each) => each === statementOf(value));
    const moved = own && placed({ node: input, how: "after" }, textOf(own), isPython);
    return [
      own && moved && [{ ...own, text: "" }, moved],
      placed({ node: call, how: "before" }, `${name} = ${textOf(value)}${signs.end}`, isPython),
    ];
  };
  return outline.nodes
    .flatMap(({ declares = [], op, targets = [], values = [] }) =>
      op === "=" && targets[0]?.kind === "name"
        ? { name: textOf(targets[0]), node: targets[0], value: values[0] }
        : declares,
    )
    .flatMap(madeLater);
}

/** A variable that is read twice, while the one after it is never set. @type {Kind} */
export function readTwice(node, outline) {
  const { variable } = node;
  if (!variable || variable.uses.filter(isRead)[1] !== node) return [];
  return outline
    .variablesOf(variable.scope)
    .filter(({ isParam, declared: [{ value, depth }] }) => !isParam && !value && !depth)
    .map(({ name, uses }) => !uses.some(isSet) && name);
}

/** @param {Variable} variable */
const takesInput = ({ declared, uses }) =>
  [declared[0].node, ...uses.filter(isRead)].some((node) =>
    TAKES_INPUT.test(textOf(statementOf(node) ?? node)),
  );

/** Whether a variable's first value is never used, or is overwritten. @param {Variable} variable */
function isLost({ declared, uses }) {
  const next = uses.find((use) => !isRead(use) && declared[0].node !== use);
  const keepsOwn = uses.some((use) => next?.parent?.values?.some((value) => holds(value, use)));
  return !next || (Boolean(isSet(next)) && !keepsOwn);
}

/** One number of the input that stands for the next, which is then lost. @type {Kind} */
export function lostInput(node, outline) {
  const { variable } = node;
  if (!variable || variable.isParam || isSet(node) || variable.declared[0].node === node) return [];
  const inputs = takesInput(variable) ? outline.variablesOf(variable.scope).filter(takesInput) : [];
  const neighbours = [1, -1].map((step) => inputs[inputs.indexOf(variable) + step]);
  return neighbours.map((other) => other && !other.isParam && isLost(other) && other.name);
}
