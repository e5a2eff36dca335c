// What the nodes of Lezer's Python grammar are.
import { childOf, textOf } from "../../syntax.js";
import { adopt, callOf, COMMON, each, plainName } from "../common.js";

/** @import { Declared, Node, Shapes } from "../../syntax.js" */

/** The targets inside brackets too. @param {Node} target @returns {Node[]} */
const unpacked = (target) =>
  target.kind === "tuple" || target.kind === "group" ? target.children.flatMap(unpacked) : [target];

/** To assign to a name is to declare it. @param {Node[]} targets @returns {Declared[]} */
const declaredIn = (targets) =>
  targets
    .flatMap(unpacked)
    .flatMap((node) => (node.name && node.kind === "name" ? { name: node.name, node } : []));

/** The names between each `for` and its `in`. @param {Node} node */
function loopVariables({ children }) {
  let isInside = false;
  return declaredIn(
    children.filter(({ type }) => (isInside = type === "for" || (isInside && type !== "in"))),
  );
}

/** @param {Node} node @returns {Declared[]} */
function paramsOf(node) {
  const { children = [] } = childOf(node, "ParamList") ?? {};
  return children.flatMap((child, i) => {
    if (child.kind !== "name" || children[i - 1]?.type === "AssignOp") return [];
    const rest = children.slice(i + 1).filter(({ type }) => type !== "TypeDef");
    const value = rest[0]?.type === "AssignOp" ? rest[1] : undefined;
    return { name: plainName(child), node: child, value };
  });
}

/** @param {Node} node */
function nameOf(node) {
  const name = childOf(node, "VariableName");
  return name && plainName(name);
}

/** From the loosest. */
const LOGIC = ["or", "and", "not"];

/** The grammar gives `not` all that follows it, and reads `not a and b` as `not (a and b)`. @type {Shapes[string]} */
function operation(node) {
  const shape = COMMON[/** @type {"UnaryExpression"} */ (node.type)](node);
  const last = node.children[node.children.length - 1];
  const [own, inside] = [shape?.op, last.kind === "binary" && last.op].map((op) =>
    LOGIC.indexOf(`${op}`),
  );
  if (inside < 0 || inside >= own) return shape;
  const [first, ...rest] = last.children;
  const inner = adopt({ ...node, to: first.to }, [...node.children.slice(0, -1), first]);
  adopt(node, [inner, ...rest]).type = last.type;
  Object.assign(inner, operation(inner));
  return COMMON.BinaryExpression(node);
}

/** @type {Shapes} */
export const shapes = {
  ...COMMON,
  ...each("UnaryExpression BinaryExpression", operation),
  VariableName: (node) => ({
    kind: /^(self|cls)$/.test(textOf(node)) ? "self" : "name",
    name: textOf(node),
  }),
  ...each("String Boolean None", () => ({ kind: "literal" })),
  ...each("TupleExpression ArrayExpression", ({ children }) => ({ kind: "tuple", args: children })),
  ...each(
    "ComprehensionExpression ArrayComprehensionExpression SetComprehensionExpression DictionaryComprehensionExpression",
    (node) => ({ isScope: true, declares: loopVariables(node) }),
  ),
  MemberExpression({ children: [object, last] }) {
    if (last?.type === "PropertyName") return { kind: "member", object, name: textOf(last) };
    return { kind: "index", object, args: last?.children ?? [] };
  },
  ArgList(node) {
    const { children } = node;
    children.filter((_, i) => children[i + 1]?.type === "AssignOp").forEach(plainName);
    return childOf(node, "for") && { isScope: true, declares: loopVariables(node) };
  },
  CallExpression({ children: [callee, list] }) {
    const all = list?.children ?? [];
    // What follows a `*` is no longer one argument for each parameter.
    const given = all.slice(0, all.findIndex(({ type }) => /^\*+$/.test(type)) >>> 0);
    const args = given.filter(
      ({ type }, i) => type !== "AssignOp" && given[i + 1]?.type !== "AssignOp",
    );
    return callOf(callee, args);
  },
  ...each("AssignStatement UpdateStatement", ({ children }) => {
    const isSign = (/** @type {Node} */ { type }) => type === "AssignOp" || type === "UpdateOp";
    const last = children.findLastIndex(isSign);
    const left = last < 0 ? children : children.slice(0, last);
    const targets = left.filter((child) => !isSign(child) && child.type !== "TypeDef");
    return {
      statement: "simple",
      kind: "assign",
      op: last < 0 ? "=" : textOf(children[last]),
      targets: targets.flatMap(unpacked),
      values: last < 0 ? [] : children.slice(last + 1),
      declares: declaredIn(targets),
    };
  }),
  NamedExpression: ({ children }) => ({ declares: declaredIn(children.slice(0, 1)) }),
  ScopeStatement({ children }) {
    return { statement: "simple", isPinned: true, outerNames: children.slice(1).map(plainName) };
  },
  ...each("PassStatement AssertStatement DeleteStatement", () => ({ statement: "simple" })),
  ...each("RaiseStatement YieldStatement", () => ({ statement: "jump" })),
  Body: () => ({ isBlock: true }),
  ...each("IfStatement WhileStatement", ({ type, children }) => ({
    statement: "compound",
    isLoop: type === "WhileStatement",
    conditions: children.filter((_, i) => /^(if|elif|while)$/.test(children[i - 1]?.type)),
  })),
  ForStatement: (node) => ({ statement: "compound", isLoop: true, declares: loopVariables(node) }),
  ...each("WithStatement MatchStatement", () => ({ statement: "compound" })),

  FunctionDefinition(node) {
    const name = nameOf(node);
    return {
      statement: "declaration",
      kind: "function",
      name,
      isConstructor: name === "__init__",
      params: paramsOf(node),
      body: childOf(node, "Body"),
    };
  },
  LambdaExpression: (node) => ({ kind: "function", params: paramsOf(node) }),
  ClassDefinition: (node) => ({ kind: "class", name: nameOf(node), body: childOf(node, "Body") }),
  ImportStatement({ children }) {
    children.forEach(plainName);
    return { statement: "simple", isPinned: true, kind: "import", name: children[1]?.name };
  },
};
