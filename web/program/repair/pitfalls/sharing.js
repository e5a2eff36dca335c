// A variable that is shared where it should be copied, or the other way round.
import { enclosing, functionOf, holds, paramFor, statementAround, textOf } from "../../syntax.js";
import { placed } from "../edits.js";
import { respelt } from "../rewrites.js";

/** @import { Node } from "../../syntax.js" */
/** @import { Kind } from "../rewrites.js" */

/** @type {Kind} */
export function passedByValue(node, outline) {
  const copies = node.type === "ForRangeLoop" ? node.declares : node.params;
  return (copies ?? []).map(({ variable, node: param, isReference, depth }) => {
    const isChanged = variable?.uses.some(
      (use) =>
        paramFor(use)?.isReference ||
        enclosing(use, ({ targets }) => targets?.some(({ from }) => from === use.from)),
    );
    const mayRefer = outline.language.hasReferences && isReference === false && !depth;
    return mayRefer && isChanged && { ...param, text: textOf(param).replace(/\w+$/, "&$&") };
  });
}

/** @type {Kind} */
export function sharedRows(node, { language: { isPython, isDynamic } }) {
  const { op, name, object, args: [first, second] = [] } = node;
  const [row, more] = op === "*" && first.type === "ArrayExpression" ? first.children : [];
  const copyOf = (/** @type {Node} */ list) =>
    isPython ? `${textOf(list)}[:]` : `[...${textOf(list)}]`;
  const loop = /^(append|push)$/.test(`${name}`) && enclosing(node, ({ isLoop }) => isLoop);
  const made = isDynamic && first?.variable?.declared[0].node;
  const fresh = row?.op === "*" ? textOf(row) : row?.kind === "name" && copyOf(row);
  return [
    fresh && !more && `[${fresh} for _ in range(${textOf(second)})]`,
    loop && made && !holds(loop, made) && { ...first, text: copyOf(first) },
    name === "fill" &&
      object &&
      first?.kind === "call" &&
      `${textOf(object)}.fill().map(() => ${textOf(first)})`,
  ];
}

/** A variable that each call needs for itself. @type {Kind} */
export function sharedVariable(node, outline) {
  const { op, targets = [], values = [], declares = [], outerNames = [] } = node;
  const [inside, { isPython, isDynamic }] = [functionOf(node), outline.language];
  if (!inside) return [];
  const variable = op === "=" && targets[0]?.kind === "name" && targets[0].variable;
  const isOuter = variable && variable.scope !== inside && !isPython;
  const isChain = isPython && targets.length === 2 && node.children[1].type === "AssignOp";
  return [
    isOuter && outline.isRecursive(inside) && `${isDynamic ? "var" : "int"} ${textOf(node)}`,
    declares.some(({ isStatic, depth }) => isStatic && !depth) && respelt(node, /static\s+/, ""),
    isChain &&
      values[0]?.kind === "tuple" &&
      `${targets.map(textOf).join(", ")} = ${targets.map(() => textOf(values[0])).join(", ")}`,
    ...outerNames.map(
      (name) =>
        outerNames.length > 1 &&
        `${node.children[0].type} ${outerNames.filter((each) => each !== name).join(", ")}`,
    ),
  ];
}

/** A function that makes a variable of its own, where it means the outer one. @type {Kind} */
export function hiddenVariable(node, outline) {
  if (node.kind !== "function" || !node.body) return [];
  const first = node.body.children.find(
    ({ statement, children }) => statement && children[0]?.kind !== "literal",
  );
  return outline.variablesOf(node).map(({ name, isParam, declared: [declared] }) => {
    const outer = !isParam && outline.variableNamed(name, node);
    const statement = statementAround(declared.node);
    if (!outer || !statement || statement.isLoop || !first) return undefined;
    const { value } = declared;
    if (!outline.language.isPython)
      return (
        value &&
        statement.declares?.length === 1 && { ...statement, text: `${name} = ${textOf(value)};` }
      );
    const word = outer.scope === outline.root ? "global" : "nonlocal";
    return first.outerNames
      ? { ...first, text: `${textOf(first)}, ${name}` }
      : placed({ node: first, how: "before" }, `${word} ${name}`, true);
  });
}
