// A sign that is wrong, missing or spare, in a program that still builds.
import { hasOnlyLists } from "../../languages/python/index.js";
import { isNumberType } from "../../shapes.js";
import { indentOf, isCondition, textOf, variableOf } from "../../syntax.js";
import { respelt } from "../rewrites.js";
import { COMPARISON, isBinary } from "../values.js";

/** @import { Node } from "../../syntax.js" */
/** @import { Kind } from "../rewrites.js" */

const ORDER = /^[<>]=?$/;
/** @type {Record<string, string>} */
const FORMATS = { int: "%d", float: "%f", double: "%lf", "long long": "%lld" };

/** @type {Kind} */
export const caretForPower = (node) => [node.op === "^" && respelt(node, /^2\s*\^\s*/, "1 << ")];

/** @type {Kind} */
export const assignsInTest = (node) => [
  node.op === "=" && isCondition(node) && respelt(node, /=/, "=="),
];

/** @type {Kind} */
export function lacksAddress({ name, args = [] }, outline) {
  const numbers = (name?.startsWith("scanf") ? args : []).filter((arg) => {
    const [declared] = variableOf(arg)?.declared ?? [];
    return declared && isNumberType(declared, outline);
  });
  return [numbers.length > 0 && numbers.map((arg) => ({ ...arg, text: `&${textOf(arg)}` }))];
}

/** `scanf("%d", &k)`, where `k` is no `int`. @type {Kind} */
export function wrongFormat({ name, args = [] }) {
  const [format, ...places] = args;
  if (!name?.startsWith("scanf") || !format) return [];
  const types = places.map((place) => variableOf(place.args?.[0])?.declared[0].type);
  const text = textOf(format).replace(/%l*[a-z]/g, (own) => FORMATS[`${types.shift()}`] ?? own);
  return [text !== textOf(format) && { ...format, text }];
}

/** Python's `a < b & c < d`, where `&` binds more tightly than the tests. @type {Kind} */
export function bitsForLogic({ op, parent, args = [] }, { language }) {
  const isInTest = language.isPython && (op === "&" || op === "|") && isBinary(parent, COMPARISON);
  return [isInTest && { from: args[0].to, to: args[1].from, text: op === "&" ? " and " : " or " }];
}

/** `cin >> a, b` and `printf("%d", &a)`. @type {Kind} */
export function wrongSign(node) {
  const { name, statement, args = [] } = node;
  const isReading = statement === "simple" && /^(std::)?cin\s*>>[^(]*$/.test(textOf(node));
  const addresses = name === "printf" ? args.filter((arg) => arg.op === "&") : [];
  return [
    isReading && respelt(node, /\s*,/g, " >>"),
    addresses.length > 0 && addresses.map((arg) => ({ ...arg, text: textOf(arg).slice(1) })),
  ];
}

/** `for (…);` or `else;`, which leaves its body outside. @type {Kind} */
export function strayEnd(node, { language }) {
  const { type, conditions, children, to } = node;
  if (!conditions || language.isPython || type === "DoStatement") return [];
  const hasNoBody = children.every((each) => !each.statement || textOf(each) === ";");
  const isStray = (hasNoBody ? /\)\s*;$/ : /\belse\s*;$/).test(textOf(node));
  return [isStray && { from: to - 1, to, text: "" }];
}

/** The statements that follow a branch or a loop, and are laid out as if they were in it. @param {Node} owner */
function strandedAfter(owner) {
  let outer = owner;
  while (outer.parent && !outer.parent.isBlock && outer.parent.to === owner.to)
    outer = outer.parent;
  const later = outer.parent?.children.filter(({ from }) => from >= owner.to) ?? [];
  // A row's end is often printed on the line of the loop before it, and is meant to be outside.
  const end = later.findIndex((each) =>
    each.source.slice(owner.to, each.from).includes("\n")
      ? indentOf(each).length <= indentOf(owner).length
      : owner.isLoop,
  );
  return end < 0 ? later : later.slice(0, end);
}

/** A body of several statements, of which only the first is in its branch or loop. @type {Kind} */
export function lacksBraces(node, { language }) {
  const [sign, body] = node.children.slice(-2);
  const isBare = node.conditions && !language.isPython && body?.statement && !body.isBlock;
  // After `else if`, the braces belong to the inner `if`.
  const last = isBare && !(sign.type === "else" && body.conditions) && strandedAfter(node).at(-1);
  if (!last) return [];
  const head = node.source.slice(0, body.from).trimEnd().length;
  const text = node.source.slice(head, last.to);
  const end = text.includes("\n") ? `\n${indentOf(node)}}` : " }";
  return [{ from: head, to: last.to, text: ` {${text}${end}` }];
}

/** `board[r, c]`, where only `board[r][c]` is a cell. @type {Kind} */
export function pairForIndex(node, outline) {
  const text =
    node.kind === "index" && respelt(node, /\[([^[\](),]+),\s*([^[\](),]+)\]$/, "[$1][$2]");
  return [text && (!outline.language.isPython || hasOnlyLists(outline)) && text];
}

/** `a <= b < c`, which only Python reads as two tests. @type {Kind} */
export function chainedTest(node, { language }) {
  const [left] = node.args ?? [];
  if (language.isPython || !isBinary(node, ORDER) || !isBinary(left, ORDER)) return [];
  return [{ ...left, text: `${textOf(left)} && ${textOf(left.children[2])}` }];
}
