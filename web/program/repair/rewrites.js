// The repairs that no switch can hold, since they change a declaration or the program's structure. Each is
// built by itself, so each is offered only where its pattern stands.
import { isUnsetNew, unsetArraysAt } from "../memory.js";
import { childOf, functionOf, holds, indentOf, nodesIn, numberIn, ownNodes } from "../syntax.js";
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

/** Enough for 16 × 16, however its rows are counted. */
const ROOMY_SIDE = 20;

/** The node's text with one replacement, if that changes it. @param {Node} node @param {RegExp} pattern @param {string} text */
export const respelt = (node, pattern, text) =>
  pattern.test(textOf(node)) && textOf(node).replace(pattern, text);

/** The statement before another, or the `else`. @param {Node} node */
export const previousOf = (node) => node.parent?.children[node.parent.children.indexOf(node) - 1];

/** An `else` too many or too few, or an assignment the wrong way round. @type {Kind} */
function structure(node, { language: { isPython } }) {
  const { type, op, from, targets: [target] = [], values: [value] = [] } = node;
  const before = type === "IfStatement" || node.isBlock ? previousOf(node) : undefined;
  const isBackwards = op === "=" && target?.kind === "name" && value?.kind === "index";
  return [
    before?.type === "IfStatement" &&
      !childOf(before, "else") && { from, to: from, text: isPython ? "el" : "else " },
    type === "elif" && "if",
    isBackwards && `${textOf(value)} = ${textOf(target)}`,
    before?.type === "else" && !node.isBlock && { from: before.from, to: from, text: "" },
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

/** A branch whose `}` comes a statement too late or too soon. @type {Kind} */
function closingBrace(node, { language }) {
  const block = node.children.at(-1);
  if (language.isPython || node.type !== "IfStatement" || !block?.isBlock) return [];
  const [last, next] = [
    block.children.at(-1),
    node.parent?.children.find(({ from }) => from >= node.to),
  ];
  const end = `\n${indentOf(node)}`;
  return [
    last &&
      block.children.length > 1 && {
        from: last.from,
        to: block.to,
        text: `}${end}${textOf(last)}`,
      },
    next?.statement === "simple" && {
      from: block.to - 1,
      to: next.to,
      text: `${textOf(next)}${end}}`,
    },
  ];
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
  const count = last.kind === "name" ? textOf(last) : `(${textOf(last)})`;
  const isOfRows = /\*\s*\*/.test(textOf(node.parent ?? node));
  const text = textOf(last).includes("sizeof")
    ? respelt(last, /(sizeof\s*\(\s*\w+)\s*\)/, "$1 *)")
    : `${count} * sizeof(${isOfRows ? "int *" : "int"})`;
  return [text && { ...last, text }];
}

/** A board's side that is written out, and is too small for the larger boards. @type {Kind} */
function smallSide(node) {
  const isDefinition =
    node.kind === "macro" || (node.declares && node.statement !== "compound" && !node.params);
  const sides = (isDefinition ? nodesIn(node) : []).filter(
    (each) =>
      each.children.length === 0 &&
      Number(numberIn(each)) > 3 &&
      Number(numberIn(each)) < ROOMY_SIDE,
  );
  return [sides.length > 0 && sides.map((side) => ({ ...side, text: `${ROOMY_SIDE}` }))];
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
export function* rewrites(outline, kinds, nodes = outline.nodes) {
  for (const [code, kind] of kinds)
    for (const node of nodes)
      for (const other of kind(node, outline))
        if (other) {
          const ranges = typeof other === "string" ? [{ ...node, text: other }] : [other].flat();
          yield { code, node, ...applyRanges(outline, ranges) };
        }
}

/** Patterns that most programs have. @param {Outline} outline */
export const otherRewrites = (outline) =>
  rewrites(outline, [
    ["wrong-structure", structure],
    ["wrong-structure", indentation],
    ["wrong-structure", closingBrace],
    ["wrong-value", inMacro],
  ]);

/** @param {Outline} outline @param {Candidate} candidate */
export const printedCodes = (outline, { prints }) =>
  rewrites(outline, [["wrong-centre", inString]], prints.flatMap(ownNodes));

/** @param {Outline} outline */
export const largerArrays = (outline) =>
  rewrites(outline, [
    ["small-array", allocationUnit],
    ["small-array", smallSide],
  ]);

/** @param {Outline} outline @param {number} line One that leaves memory unset. */
export const clearingsAt = (outline, line) =>
  rewrites(
    outline,
    [["unset-board", unsetBoard]],
    outline.nodes.filter((node) => node.line === line && functionOf(node)),
  );

/**
 * A copy of the counter, which the calls in between cannot change. If only the base case counts its
 * tile, the centre tile needs a count of its own too.
 * @param {Outline} outline
 * @param {Candidate} candidate
 */
export function copyOfCounter(outline, { target, stores, reached }) {
  const reads = stores
    .flatMap(({ node, value }) => (functionOf(node) === target && value) || [])
    .filter((value) => !reached.includes(variableOf(value)?.scope ?? target));
  const counter = variableOf(reads[0]);
  const update =
    counter && ownNodes(target).find(({ targets }) => targets?.map(variableOf).includes(counter));
  const count = update && statementOf(update);
  if (!count) return [];
  const name = ["t", "label", "current"].find((each) => !outline.variableNamed(each, count));
  const { isPython, isDynamic } = outline.language;
  const assignment = `${name} = ${textOf(reads[0])}`;
  const copy = isPython ? assignment : `${isDynamic ? "const" : "int"} ${assignment};`;
  const uncounted = reads.filter((read) => !holds(count.parent ?? count, read));
  /** @param {Node} node @param {string[]} statements In its place. @param {Node[]} copied */
  function rewrite(node, statements, copied) {
    const text = statements.join(isPython ? `\n${indentOf(node)}` : " ");
    const ranges = [
      { from: node.from, to: node === count ? node.to : node.from, text },
      ...copied.map((read) => ({ ...read, text: `${name}` })),
    ];
    return { code: "counter-read-late", node, ...applyRanges(outline, ranges) };
  }
  const first = target.body?.children.find((each) => uncounted[0] && holds(each, uncounted[0]));
  if (!first) return [rewrite(count, [textOf(count), copy], reads)];
  return [
    rewrite(first, [copy, textOf(count), ""], uncounted),
    rewrite(first, [textOf(count), copy, ""], uncounted),
  ];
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
    const scopes = new Set([outline.scopeOf(call), outline.root]);
    const idle = [...scopes].flatMap(outline.variablesOf).filter(isIdle).slice(0, 2);
    if (!board || idle.length < 2 || !node) return [];
    return [idle, [...idle].reverse()].flatMap(([row, col]) =>
      ["", " - 1"].map((less) => {
        const text = `${board.name}[${row.name}${less}][${col.name}${less}] = -1${signs.end}`;
        return placed({ node, how: "before" }, text, isPython);
      }),
    );
  }
  return rewrites(outline, [["unmarked-hole", marked]], entries);
}
