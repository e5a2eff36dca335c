// Patterns that a language lets pass, though they are seldom meant. None changes how a program expects its input.
import { LANGUAGES } from "../languages/index.js";
import { hasOnlyLists } from "../languages/python/index.js";
import { distinct, enclosing, functionOf, nodesIn, ownNodes } from "../syntax.js";
import { paramFor, passedBy, statementAround, textOf } from "../syntax.js";
import { placed } from "./edits.js";
import { lostInput, madeTooEarly, readTwice, unconverted } from "./input-pitfalls.js";
import { JUMPS } from "./jumps.js";
import { PUNCTUATION } from "./punctuation.js";
import { respelt, rewrites } from "./rewrites.js";
import { isBinary } from "./values.js";

/** @import { Outline } from "../outline.js" */
/** @import { Node } from "../syntax.js" */
/** @import { Kind } from "./rewrites.js" */

const ORDER = /^[<>]=?$/;

/** @type {Kind} */
function passedByValue(node, outline) {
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
function sharedRows(node) {
  const { op, name, object, args: [first, second] = [] } = node;
  const [row, more] = op === "*" && first.type === "ArrayExpression" ? first.children : [];
  return [
    row?.op === "*" && !more && `[${textOf(row)} for _ in range(${textOf(second)})]`,
    name === "fill" &&
      object &&
      first?.kind === "call" &&
      `${textOf(object)}.fill().map(() => ${textOf(first)})`,
  ];
}

/** A variable that each call needs for itself. @type {Kind} */
function sharedVariable(node, outline) {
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
function hiddenVariable(node, outline) {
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

/** What one language lets pass, though it means something else. @type {Kind} */
function pitfall(node, outline) {
  const { kind, type, name, op, parent, args = [] } = node;
  const isAlone = parent?.statement === "simple" && parent.kind !== "assign";
  const self = outline.language.isPython
    ? "self."
    : outline.language.hasReferences
      ? "this->"
      : "this.";
  return [
    isAlone && /^==/.test(`${op}`) && respelt(node, /===?/, "="),
    isAlone &&
      kind === "binary" &&
      respelt(node, /^([\w.[\]]+\s*(?:[-+]|\/\/?|>>(?=\s*\d)))\s*(?=\d+$)/, "$1= "),
    isAlone &&
      /^(name|member)$/.test(`${kind}`) &&
      outline.functions.some((each) => each.name === name) &&
      `${textOf(node)}()`,
    kind === "assign" && op === "=" && respelt(node, /^([^=]*)=([-+]) /, "$1$2= "),
    kind === "unary" && respelt(node, /^\*(\w+)\+\+$/, "++*$1"),
    type === "ForInSpec" && respelt(node, /\bin\b/, "of"),
    // In Java, a number and a character add up to a number.
    op === "+" && outline.language === LANGUAGES.java && respelt(node, /'(\\[tn]|[ ,|])'$/, '"$1"'),
    op === "=" &&
      functionOf(node)?.isConstructor &&
      respelt(node, /^(\w+\b)\s*=\s*\1$/, `${self}$&`),
    name === "join" &&
      outline.language.isPython &&
      args.length === 1 && { ...args[0], text: `map(str, ${textOf(args[0])})` },
    parent?.op === "==" && respelt(node, /^(["'])_?main_?\1$/, "$1__main__$1"),
    kind === "call" && name === "reserve" && respelt(node, /reserve\(/, "resize("),
    name === "map" && respelt(node, /\(parseInt\)$/, "(Number)"),
  ];
}

/** `board[r, c]`, where only `board[r][c]` is a cell. @type {Kind} */
function pairForIndex(node, outline) {
  const text =
    node.kind === "index" && respelt(node, /\[([^[\](),]+),\s*([^[\](),]+)\]$/, "[$1][$2]");
  return [text && (!outline.language.isPython || hasOnlyLists(outline)) && text];
}

/** @type {Kind} */
function missingValue(node, outline) {
  const {
    name,
    statement,
    args = [],
    callees: [callee],
  } = node;
  const inside = functionOf(node);
  if (!inside || !outline.language.isDynamic) return [];
  const givesValue = (/** @type {Node} */ each) =>
    each.statement && /^return [^;]/.test(textOf(each));
  if (statement && /^return;?$/.test(textOf(node)))
    return [ownNodes(inside).some(givesValue) && "return []"];
  const count = args.length + 1;
  if (callee?.params?.length !== count || textOf(node).includes("...")) return [];
  const siblings = ownNodes(inside).filter(
    (each) => each.name === name && each.args?.length === count,
  );
  return [...args, undefined]
    .flatMap((before, i) =>
      distinct(siblings.flatMap((each) => each.args?.[i] ?? []))
        .filter((given) => args.every((arg) => textOf(arg) !== textOf(given)))
        .map((given) =>
          before
            ? { ...before, text: `${textOf(given)}, ${textOf(before)}` }
            : respelt(node, /\)$/, `, ${textOf(given)})`),
        ),
    )
    .reverse();
}

/** `a <= b < c`, which only Python reads as two tests. @type {Kind} */
function chainedTest(node, { language }) {
  const [left] = node.args ?? [];
  if (language.isPython || !isBinary(node, ORDER) || !isBinary(left, ORDER)) return [];
  return [{ ...left, text: `${textOf(left)} && ${textOf(left.children[2])}` }];
}

/** What a call gives back, or yields, and nothing takes. @type {Kind} */
function lostResult(node, { language }) {
  const { callees, parent, statement } = node;
  const yields = (/** @type {Node | undefined} */ each) =>
    each && ownNodes(each).some(({ type }) => type === "yield");
  if (statement === "jump")
    return [yields(functionOf(node)) && respelt(node, /^return (?=\S)/, "yield ")];
  if (callees.length === 0 || parent?.statement !== "simple" || parent.children[0] !== node)
    return [];
  if (yields(callees[0])) return [`${language.isPython ? "yield from" : "yield*"} ${textOf(node)}`];
  const returned = ownNodes(callees[0])
    .filter((each) => each.statement === "jump")
    .flatMap((each) => nodesIn(each).flatMap(({ variable }) => variable ?? []));
  return passedBy(node).map(
    ({ param, arg }) =>
      arg.kind === "name" &&
      returned.some((each) => each === param.variable) &&
      `${textOf(arg)} = ${textOf(node)}`,
  );
}

/** A name in small letters, whole and with each letter left out. Two that share one are a slip of a key apart. @param {string} name */
const spellingsOf = (name) =>
  Array.from({ length: name.length + 1 }, (_, i) =>
    (name.slice(0, i) + name.slice(i + 1)).toLowerCase(),
  );

/** A name that nothing defines, wherever it stands, for one that is spelt nearly so. @type {Kind} */
function misspelt(node, outline) {
  const { kind, name = "", variable } = node;
  if (kind !== "name" || variable || name.length < 3 || !outline.language.isDynamic) return [];
  const own = spellingsOf(name);
  const near = [...new Set([outline.scopeOf(node), outline.root])]
    .flatMap(outline.variablesOf)
    .filter((other) => spellingsOf(other.name).some((each) => own.includes(each)));
  if (near.length === 0) return [];
  const uses = outline.nodes.filter(
    (each) => each.kind === kind && each.name === name && !each.variable,
  );
  return near.map((other) => uses[0] === node && uses.map((use) => ({ ...use, text: other.name })));
}

/** @param {Outline} outline */
export const likelyRewrites = (outline) =>
  rewrites(outline, [
    ...PUNCTUATION,
    ...JUMPS,
    ["wrong-value", pitfall],
    ["wrong-value", unconverted],
    ["made-too-early", madeTooEarly],
    ["wrong-value", misspelt],
    ["wrong-value", pairForIndex],
    ["wrong-value", missingValue],
    ["wrong-value", lostResult],
    ["wrong-value", readTwice],
    ["wrong-value", lostInput],
    ["chained-test", chainedTest],
    ["shared-rows", sharedRows],
    ["passed-by-value", passedByValue],
    ["hidden-variable", hiddenVariable],
    ["shared-variable", sharedVariable],
  ]);
