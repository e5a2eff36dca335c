// What the languages share. Most of it is for those that look like C, which Python alone does not.
import { textOf } from "../syntax.js";

/** @import { Node, Shapes } from "../syntax.js" */
/** @import { Language } from "./index.js" */

/** The same shape for several of a parser's nodes. @param {string} types @param {Shapes[string]} shape */
export const each = (types, shape) =>
  Object.fromEntries(types.split(" ").map((type) => [type, shape]));

/** @type {Shapes[string]} */
export const named = (node) => ({ kind: "name", name: textOf(node) });

/** The text of a name that is no use of a variable. @param {Node} node */
export function plainName(node) {
  node.kind = undefined;
  return textOf(node);
}

/** @type {Shapes[string]} */
export const member = ({ children }) => ({
  kind: "member",
  object: children[0],
  name: plainName(children[children.length - 1]),
});

/** In `f(a)(b)`, the second call has no name. @param {Node} callee @param {Node[]} args @returns {Partial<Node>} */
export function callOf(callee, args = []) {
  if (callee.kind === "name" || callee.kind === "member") callee.kind = undefined;
  return { kind: "call", name: callee.kind ? undefined : callee.name, object: callee.object, args };
}

/** For mending a grammar's mistakes. @param {Node} node @param {Node[]} children */
export function adopt(node, children) {
  for (const child of children) child.parent = node;
  return Object.assign(node, { children });
}

/** Between two operands. Python's `//` has no line's end after it there. */
const COMMENT = /\/\*[^]*?\*\/|(\/\/ *\S|#).*\n|\\\n/g;

/** @satisfies {Shapes} */
export const COMMON = {
  ParenthesizedExpression: () => ({ kind: "group" }),
  ...each("Number IntegerLiteral", () => ({ kind: "number" })),
  BinaryExpression({ children, source }) {
    const [left, right] = [children[0], children[children.length - 1]];
    const op = source.slice(left.to, right.from).replace(COMMENT, "").trim();
    return { kind: "binary", op, args: [left, right] };
  },
  UnaryExpression: ({ children }) => ({
    kind: "unary",
    op: textOf(children[0]),
    args: children.slice(-1),
  }),
  ExpressionStatement: () => ({ statement: "simple" }),
  ...each("ReturnStatement BreakStatement ContinueStatement ThrowStatement", () => ({
    statement: "jump",
  })),
  ...each("SwitchStatement TryStatement LabeledStatement", () => ({ statement: "compound" })),
};

/** `a = b` or `a += b`. @type {Shapes[string]} */
export function assignment(node) {
  const { op, args } = COMMON.BinaryExpression(node);
  return { kind: "assign", op, targets: [args[0]], values: [args[1]] };
}

/** `a++` or `--a`. @type {Shapes[string]} */
export function update(node) {
  const sign = node.children.find((child) => /^(\+\+|--)$/.test(textOf(child)));
  const targets = node.children.filter((child) => child !== sign);
  return sign
    ? { kind: "assign", op: textOf(sign), targets, values: [] }
    : COMMON.UnaryExpression(node);
}

/** @param {Node[]} header Its three parts. @returns {Partial<Node>} */
export function forLoop(header = []) {
  for (const part of header) part.statement = undefined;
  const tests = header.filter(({ kind, op = "" }) => kind === "binary" && /^[<>!=&|]/.test(op));
  return { statement: "compound", isLoop: true, conditions: tests.slice(0, 1) };
}

/** @type {Shapes} */
export const C_LIKE = {
  ...COMMON,
  this: () => ({ kind: "self" }),
  AssignmentExpression: assignment,
  UpdateExpression: update,
  ...each("CompoundStatement Block", () => ({ statement: "compound", isBlock: true })),
  ...each("IfStatement WhileStatement DoStatement", ({ type, children }) => ({
    statement: "compound",
    isLoop: type !== "IfStatement",
    conditions: children.find(({ kind }) => kind === "group")?.children,
  })),
};

/**
 * The text of the hooks, and of what a repair may add.
 * @param {string} driver
 * @returns {Pick<Language, "driver" | "signs" | "nothing" | "mark" | "markTest" | "add" | "addAll" | "switchAt">}
 */
export const textLikeC = (driver) => ({
  driver,
  signs: { end: ";", not: "!", and: "&&", divide: "/" },
  nothing: "{}",
  mark: ({ line, statement }, text, hook) =>
    statement === "declaration"
      ? `${driver}${hook}(${line}); ${text};`
      : `{ ${driver}${hook}(${line}); ${text} }`,
  markTest: (line, test) => `${driver}at(${line}) && (${test})`,
  add: (isCall, list, text) => (isCall ? text : `${driver}add(${list}, ${text})`),
  addAll: (numbers) => `${driver}add(0, [${numbers}])`,
  switchAt: (site) => `${driver}on[${site}]`,
});
