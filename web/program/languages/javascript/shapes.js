// What the nodes of Lezer's JavaScript grammar are.
import { childOf, nodesIn, textOf } from "../../syntax.js";
import { assignment, C_LIKE, callOf, each, forLoop, member, named, update } from "../common.js";

/** @import { Declared, Node, Shapes } from "../../syntax.js" */

const BINDING = /^VariableDefinition$|Pattern$|PropertyDefinition$/;

/** @param {Node} node A declaration or a list of parameters. @returns {Declared[]} */
function bindingsOf({ children }) {
  return children.flatMap((node, i) => {
    if (!BINDING.test(node.type)) return [];
    const value = children[i + 1]?.type === "Equals" ? children[i + 2] : undefined;
    if (!node.type.endsWith("Pattern")) {
      if (value?.kind === "function") value.name = textOf(node);
      return { name: textOf(node), node, value, isStatic: children[0].type === "static" };
    }
    const names = nodesIn(node).filter(({ type }) => type === "VariableDefinition");
    const parts = names.map((name) => ({ name: textOf(name), node: name }));
    return { name: "", node, value, parts };
  });
}

/** @param {Node} node */
const declaredBy = (node) => bindingsOf(node).flatMap((declared) => declared.parts ?? declared);

/** @type {Shapes[string]} */
function anyFunction(node) {
  const name = node.children.find(({ type }) => /Definition$/.test(type));
  const list = childOf(node, "ParamList");
  return {
    kind: "function",
    name: name && textOf(name),
    isConstructor: name && textOf(name) === "constructor",
    params: list ? bindingsOf(list) : [],
    body: node.children.at(-1),
    statement: node.type === "FunctionDeclaration" ? "declaration" : undefined,
  };
}

/** @param {Node} node */
const keysOf = ({ children }) =>
  children.map((property) => textOf(property.children[0] ?? property));

/** @type {Shapes} */
export const shapes = {
  ...C_LIKE,
  VariableName: named,
  ...each("String BooleanLiteral null", () => ({ kind: "literal" })),
  ArrayExpression: ({ children }) => ({ kind: "tuple", args: children }),
  ...each("ObjectExpression ObjectPattern", (node) => ({ keys: keysOf(node) })),
  // In `{ row, col }`, each key is a variable too.
  Property({ children }) {
    if (children.length === 1) Object.assign(children[0], named(children[0]), { isPinned: true });
    return undefined;
  },
  MemberExpression(node) {
    const [object, last] = [node.children[0], node.children[node.children.length - 1]];
    return last.type.endsWith("PropertyName")
      ? member(node)
      : { kind: "index", object, args: [last] };
  },
  CallExpression: ({ children: [callee, list] }) => callOf(callee, list?.children),
  NewExpression: ({ children: [, type, list] }) => ({
    kind: "call",
    isNew: true,
    name: type?.name,
    args: list?.children ?? [],
  }),
  AssignmentExpression(node) {
    const [target] = node.children;
    if (target.type !== "ArrayPattern" && target.kind !== "tuple") return assignment(node);
    for (const name of target.children.filter(({ type }) => type === "VariableDefinition"))
      Object.assign(name, named(name));
    return { ...assignment(node), targets: target.children };
  },
  ...each("UnaryExpression PostfixExpression", update),

  ExpressionStatement: ({ children }) => ({
    statement: children[0]?.type === "YieldExpression" ? "jump" : "simple",
  }),
  SwitchBody: () => ({ isBlock: true }),
  ForStatement: ({ children }) =>
    forLoop(children.find(({ type }) => type.endsWith("Spec"))?.children),
  ...each("ForOfSpec ForInSpec PropertyDeclaration", (node) => ({ declares: declaredBy(node) })),
  VariableDeclaration: (node) => ({ statement: "declaration", declares: declaredBy(node) }),

  ...each("FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration", anyFunction),
  ClassDeclaration: (node) => ({
    kind: "class",
    name: textOf(childOf(node, "VariableDefinition") ?? node),
    body: childOf(node, "ClassBody"),
  }),
  ImportDeclaration: () => ({ kind: "import" }),
};
