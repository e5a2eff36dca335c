// A sign that is wrong, missing or spare, in a program that still builds.
import { isNumberType } from "../shapes.js";
import { indentOf, isCondition, textOf, variableOf } from "../syntax.js";
import { respelt, throughout } from "./rewrites.js";

/** @import { Node } from "../syntax.js" */
/** @import { Kind } from "./rewrites.js" */

/** @type {Kind} */
const caretForPower = (node) => [node.op === "^" && respelt(node, /^2\s*\^\s*/, "1 << ")];

/** @type {Kind} */
const assignsInTest = (node) => [node.op === "=" && isCondition(node) && respelt(node, /=/, "==")];

/** @type {Kind} */
function lacksAddress({ name, args = [] }, outline) {
  const numbers = (name?.startsWith("scanf") ? args : []).filter((arg) => {
    const [declared] = variableOf(arg)?.declared ?? [];
    return declared && isNumberType(declared, outline);
  });
  return [numbers.length > 0 && numbers.map((arg) => ({ ...arg, text: `&${textOf(arg)}` }))];
}

/** `cin >> a, b` and `printf("%d", &a)`. @type {Kind} */
function wrongSign(node) {
  const { name, statement, args = [] } = node;
  const isReading = statement === "simple" && /^(std::)?cin\s*>>[^(]*$/.test(textOf(node));
  const addresses = name === "printf" ? args.filter((arg) => arg.op === "&") : [];
  return [
    isReading && respelt(node, /\s*,/g, " >>"),
    addresses.length > 0 && addresses.map((arg) => ({ ...arg, text: textOf(arg).slice(1) })),
  ];
}

/** `for (…);` or `else;`, which leaves its body outside. @type {Kind} */
function strayEnd(node, { language }) {
  const { type, conditions, children, to } = node;
  const hasNoBody = children.every((each) => !each.statement || textOf(each) === ";");
  const isEmpty = (hasNoBody ? /\)\s*;$/ : /\belse\s*;$/).test(textOf(node));
  const isStray = conditions && isEmpty && !language.isPython && type !== "DoStatement";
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
function lacksBraces(node, { language }) {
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

/** @type {[string, Kind][]} */
export const PUNCTUATION = [
  ["caret-for-power", caretForPower],
  ["assigns-in-test", assignsInTest],
  ["lacks-address", lacksAddress],
  ["lacks-address", throughout(lacksAddress)],
  ["wrong-value", wrongSign],
  ["stray-semicolon", strayEnd],
  ["lacks-braces", lacksBraces],
  ["lacks-braces", throughout(lacksBraces)],
];
