// The repairs that no switch can hold, since they change a declaration or the program's structure. Each is
// built by itself, so each is offered only where its pattern stands.
import { LANGUAGES } from "../languages/index.js";
import { isUnsetNew, unsetArraysAt } from "../memory.js";
import { isNumberType } from "../shapes.js";
import { childOf, distinct, enclosing, functionOf, indentOf, ownNodes } from "../syntax.js";
import { statementAround, statementOf, textOf, variableOf } from "../syntax.js";
import { OPERATORS } from "./changes.js";
import { applyRanges, placed } from "./edits.js";
import { isRead } from "./values.js";

/** @import { Candidate } from "../find.js" */
/** @import { Outline } from "../outline.js" */
/** @import { Node } from "../syntax.js" */
/** @import { Range } from "./edits.js" */
/** @typedef {ReturnType<typeof applyRanges> & { code: string, node: Node }} Rewrite `code` names the bug that it mends. */
/** Gives a node's other texts, or other ranges to replace. @typedef {(node: Node, outline: Outline) => (string | Range | Range[] | false | undefined)[]} Kind */

const CONVERTS = /^(int|map|eval|Number|parseInt|split)$/;

/** The node's text with one replacement, if that changes it. @param {Node} node @param {RegExp} pattern @param {string} text */
const respelt = (node, pattern, text) =>
  pattern.test(textOf(node)) && textOf(node).replace(pattern, text);

/** @type {Kind} */
function passedByValue(node, outline) {
  return (node.params ?? []).map(({ variable, node: param, isReference, depth }) => {
    const isChanged = variable?.uses.some((use) =>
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
  const isText =
    kind === "call" &&
    /^(split|input|readline)$/.test(`${name}`) &&
    !enclosing(node, (each) => each.kind === "call" && CONVERTS.test(`${each.name}`));
  const lacksAddress = (/** @type {Node} */ arg) => {
    const [declared] = variableOf(arg)?.declared ?? [];
    return declared && isNumberType(declared, outline);
  };
  const addresses = name?.startsWith("scanf") ? args.filter(lacksAddress) : [];
  const self = outline.language.isPython
    ? "self."
    : outline.language.hasReferences
      ? "this->"
      : "this.";
  const numbers = outline.language.isPython
    ? name === "split"
      ? `list(map(int, ${textOf(node)}))`
      : `int(${textOf(node)})`
    : `${textOf(node)}.map(Number)`;
  return [
    isAlone && /^==/.test(`${op}`) && respelt(node, /===?/, "="),
    isAlone &&
      kind === "binary" &&
      respelt(node, /^(\w+\s*(?:[-+]|\/\/?|>>(?=\s*\d)))\s*(?=\d+$)/, "$1= "),
    isAlone &&
      /^(name|member)$/.test(`${kind}`) &&
      outline.functions.some((each) => each.name === name) &&
      `${textOf(node)}()`,
    kind === "assign" && op === "=" && respelt(node, /^([^=]*)=([-+]) /, "$1$2= "),
    kind === "index" &&
      !outline.language.isPython &&
      respelt(node, /\[([^[\](),]+),\s*([^[\](),]+)\]$/, "[$1][$2]"),
    kind === "unary" && respelt(node, /^\*(\w+)\+\+$/, "++*$1"),
    type === "ForInSpec" && respelt(node, /\bin\b/, "of"),
    // In Java, a number and a character add up to a number.
    op === "+" && outline.language === LANGUAGES.java && respelt(node, /'(\\[tn]|[ ,|])'$/, '"$1"'),
    op === "=" &&
      functionOf(node)?.isConstructor &&
      respelt(node, /^(\w+\b)\s*=\s*\1$/, `${self}$&`),
    op === "^" && respelt(node, /^2\s*\^/, "1 <<"),
    name === "map" && respelt(node, /\(parseInt\)$/, "(Number)"),
    outline.language.isDynamic && isText && numbers,
    addresses.length > 0 && addresses.map((arg) => ({ ...arg, text: `&${textOf(arg)}` })),
  ];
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

/** The statement before another, or the `else`. @param {Node} node */
const previousOf = (node) => node.parent?.children[node.parent.children.indexOf(node) - 1];

/** An `else` too many or too few, a stray `;`, or an assignment the wrong way round. @type {Kind} */
function structure(node, { language: { isPython } }) {
  const { type, op, from, children, targets: [target] = [], values: [value] = [] } = node;
  const before = type === "IfStatement" ? previousOf(node) : undefined;
  const isBackwards = op === "=" && target?.kind === "name" && value?.kind === "index";
  const hasNoBody =
    node.conditions && children.every((each) => !each.statement || textOf(each) === ";");
  return [
    before?.type === type &&
      !childOf(before, "else") && { from, to: from, text: isPython ? "el" : "else " },
    type === "elif" && "if",
    isBackwards && `${textOf(value)} = ${textOf(target)}`,
    before?.type === "else" && { from: before.from, to: from, text: "" },
    hasNoBody && !isPython && type !== "DoStatement" && respelt(node, /(\)\s*);$/, "$1"),
  ];
}

/** A statement that belongs in the block before it, or after the one that it ends. @type {Kind} */
function indentation(node, { language }) {
  if (!language.isPython || !node.statement) return [];
  const [own, before, block] = [indentOf(node), previousOf(node), node.parent];
  const outer = block?.isBlock && block.children.at(-1) === node ? block.parent : undefined;
  const models = [
    before?.statement === "compound" && before.children.at(-1)?.children.at(-1),
    before?.statement &&
      outer?.statement === "compound" &&
      outer.children.at(-1) === block &&
      outer,
  ];
  const indented = (/** @type {Node} */ model) =>
    (own + textOf(node)).replace(new RegExp(`^${own}`, "gm"), indentOf(model));
  return models.map(
    (model) => model && { ...node, from: node.from - own.length, text: indented(model) },
  );
}

/** The parser does not look inside a macro, so its signs are changed one by one. @type {Kind} */
function inMacro({ kind, declares: [{ value } = { value: undefined }] = [] }) {
  if (kind !== "macro" || !value) return [];
  const signs = [...textOf(value).matchAll(/[<>=!]=|<<|>>|&&|\|\||[-+*/<>]|\b\d+\b/g)];
  return [
    signs.length > 1 && { ...value, text: `(${textOf(value)})` },
    ...signs.flatMap(({ 0: sign, index }) =>
      (OPERATORS[sign] ?? [Number(sign) + 1, Number(sign) - 1]).map((other) => ({
        from: value.from + index,
        to: value.from + index + sign.length,
        text: `${other}`,
      })),
    ),
  ];
}

/** The code of a tile's shape, where it is printed as part of a string. @type {Kind} */
function inString(node) {
  const digits = node.kind === "literal" ? [...textOf(node).matchAll(/ [0-4]\b/g)] : [];
  return digits.flatMap(({ index }) =>
    [1, 2, 3, 4].map((other) => {
      const from = node.from + index + 1;
      return node.source[from] !== `${other}` && { from, to: from + 1, text: `${other}` };
    }),
  );
}

/** An allocation that is measured in the wrong unit, or in none. @type {Kind} */
function allocationUnit(node) {
  const { name, args = [] } = node;
  const last = /^[mc]alloc$/.test(`${name}`) && args.at(-1);
  if (!last) return [];
  const text = textOf(last).includes("sizeof")
    ? respelt(last, /(sizeof\s*\(\s*\w+)\s*\)/, "$1 *)")
    : `${last.kind === "name" ? textOf(last) : `(${textOf(last)})`} * sizeof(int${/\*\s*\*/.test(textOf(node.parent ?? node)) ? " *" : ""})`;
  return [text && { ...last, text }];
}

/** Memory that is never set. @type {Kind} */
function unsetBoard(node, outline) {
  const [array] = unsetArraysAt(node, outline);
  const { name, args: [bytes] = [] } = node;
  return [
    name === "malloc" && bytes && `calloc(1, ${textOf(bytes)})`,
    isUnsetNew(node) && `${textOf(node)}()`,
    array && { ...array.node, text: `${textOf(array.node)} = {0}` },
    array && `${textOf(node)} memset(${array.name}, 0, sizeof ${array.name});`,
  ];
}

/**
 * @param {Outline} outline
 * @param {[string, Kind][]} kinds Each with its bug.
 * @param {Node[]} nodes
 * @returns {Generator<Rewrite>}
 */
function* rewrites(outline, kinds, nodes = outline.nodes) {
  for (const [code, kind] of kinds)
    for (const node of nodes)
      for (const other of kind(node, outline))
        if (other) {
          const ranges = typeof other === "string" ? [{ ...node, text: other }] : [other].flat();
          yield { code, node, ...applyRanges(outline, ranges) };
        }
}

/** Patterns that are seldom meant. None can change how a program expects its input. @param {Outline} outline */
export const likelyRewrites = (outline) =>
  rewrites(outline, [
    ["wrong-value", pitfall],
    ["wrong-value", missingValue],
    ["shared-rows", sharedRows],
    ["passed-by-value", passedByValue],
    ["hidden-variable", hiddenVariable],
    ["shared-variable", sharedVariable],
  ]);

/** Patterns that most programs have. @param {Outline} outline */
export const otherRewrites = (outline) =>
  rewrites(outline, [
    ["wrong-structure", structure],
    ["wrong-structure", indentation],
    ["wrong-value", inMacro],
  ]);

/** @param {Outline} outline @param {Candidate} candidate */
export const printedCodes = (outline, { prints }) =>
  rewrites(outline, [["wrong-centre", inString]], prints.flatMap(ownNodes));

/** @param {Outline} outline */
export const allocationUnits = (outline) => rewrites(outline, [["small-array", allocationUnit]]);

/** @param {Outline} outline @param {number} line One that leaves memory unset. */
export const clearingsAt = (outline, line) =>
  rewrites(
    outline,
    [["unset-board", unsetBoard]],
    outline.nodes.filter((node) => node.line === line && functionOf(node)),
  );

/** A copy of the counter, which the calls in between cannot change. @param {Outline} outline @param {Candidate} candidate */
export function copyOfCounter(outline, { target, stores, reached }) {
  const reads = stores
    .flatMap(({ node, value }) => (functionOf(node) === target && value) || [])
    .filter((value) => !reached.includes(variableOf(value)?.scope ?? target));
  const counter = variableOf(reads[0]);
  const update =
    counter && ownNodes(target).find(({ targets }) => targets?.map(variableOf).includes(counter));
  const node = update && statementOf(update);
  if (!node) return [];
  const name = ["t", "label", "current"].find((each) => !outline.variableNamed(each, node));
  const copy = `${name} = ${textOf(reads[0])}`;
  const { isPython, isDynamic } = outline.language;
  const text = isPython ? `\n${indentOf(node)}${copy}` : ` ${isDynamic ? "const" : "int"} ${copy};`;
  const ranges = [
    { ...node, text: textOf(node) + text },
    ...reads.map((read) => ({ ...read, text: `${name}` })),
  ];
  return [{ code: "counter-read-late", node, ...applyRanges(outline, ranges) }];
}

/** A function that looks for its hole needs a mark there, which two numbers that nothing uses may place. @param {Outline} outline @param {Candidate} candidate */
export function marksOfHole(outline, { entries, boards }) {
  const board = boards.at(0)?.[0];
  const { isPython, signs } = outline.language;
  /** @param {import("../outline.js").Variable} variable */
  const isIdle = ({ uses, isParam, declared: [{ depth, node }] }) =>
    !isParam && !depth && uses.every((use) => isRead(use) || use === node);
  /** @type {Kind} */
  function marked(call) {
    const node = statementAround(call);
    const [row, col] = outline.variablesOf(outline.scopeOf(call)).filter(isIdle);
    if (!board || !col || !node) return [];
    return ["", " - 1"].map((less) => {
      const text = `${board.name}[${row.name}${less}][${col.name}${less}] = -1${signs.end}`;
      return placed({ node, how: "before" }, text, isPython);
    });
  }
  return rewrites(outline, [["unmarked-hole", marked]], entries);
}
