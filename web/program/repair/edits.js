// Makes changes in a program's text, as its author would.
import { groupBy } from "../../core/group-by.js";
import { indentOf, textOf } from "../syntax.js";
import { isAddition } from "./change.js";
import { COMPARISON, isEmpty, LOGIC } from "./values.js";

/** @import { Outline } from "../outline.js" */
/** @import { Change } from "./change.js" */
/** @typedef {{ from: number, to: number, text: string }} Range */
/** One line's repair. @typedef {{ line: number, file?: string, from: string, to: string }} Edit */

/** The start of a blank line just beside a statement, where one that is missing belongs. @param {Pick<Change, "node" | "how">} change */
export function gapAt({ node, how }) {
  const { source, from, to, parent } = node;
  if (isEmpty(node))
    return node.isBlock && /^\{.*\n\s*\n/.test(textOf(node))
      ? source.indexOf("\n", from) + 1
      : undefined;
  if (!parent?.isBlock || !isAddition({ how })) return undefined;
  const [start, next] = [source.lastIndexOf("\n", from - 1), source.indexOf("\n", to) + 1];
  const at = how === "after" ? next : source.lastIndexOf("\n", start - 1) + 1;
  const isAlone = parent.children.every(
    (each) => each === node || each.to <= start || each.from >= next,
  );
  const isInBlock =
    how === "before" ? parent.from < start : parent.to > next || source[parent.from] !== "{";
  return isAlone && isInBlock && /^[ \t]*\n/.test(source.slice(at, at + 200)) ? at : undefined;
}

/**
 * Puts a statement beside another, or in its place.
 * @param {Pick<Change, "node" | "how">} place
 * @param {string} text
 * @param {boolean | undefined} isPython
 * @returns {Range}
 */
export function placed({ node, how }, text, isPython) {
  const own = textOf(node);
  const gap = gapAt({ node, how });
  if (gap !== undefined)
    return { from: gap, to: node.source.indexOf("\n", gap), text: indentOf(node) + text };
  const isInBlock = node.parent?.isBlock || isPython;
  const parts = {
    before: isEmpty(node) ? [text] : [text, own],
    after: [own, text],
    replace: [text],
    remove: [],
  }[how];
  const joined =
    parts.join(isPython || !/[;}]$/.test(parts[0]) ? `\n${indentOf(node)}` : " ") ||
    (isPython ? "pass" : isInBlock ? "" : ";");
  return {
    ...node,
    text: (parts.length > 1 && !isInBlock) || own.startsWith("{") ? `{ ${joined} }` : joined,
  };
}

/** An expression's new text, in brackets where its neighbours would bind more tightly. @param {Change} change */
function bracketed({ node, text }) {
  const { kind, op = "", args = [] } = node.parent ?? {};
  const needsBrackets =
    node.kind === "binary"
      ? kind === "binary" && args[1] === node && /^[-*/%]/.test(op) && /[-+]/.test(text)
      : /^(binary|unary)$/.test(`${kind}`) &&
        !COMPARISON.test(op) &&
        !LOGIC.test(op) &&
        /\s/.test(text);
  if (needsBrackets) return `(${text})`;
  return kind === "binary" ? text : text.replace(/^\((-\d+)\)$/, "$1");
}

/** @param {Change} change @returns {Range} */
function inExpression(change) {
  const { node, text } = change;
  const { op = "", args: [left, right] = [] } = node.parent ?? {};
  // Nobody would write `x - 0`, or `x + s - s`.
  const [first, term] = (op === "-" && right === node && left.op === "+" && left.args) || [];
  if (term && textOf(term) === text) return { ...node, from: first.to, text: "" };
  const addsNothing = text === "0" && right === node && /^[-+]$/.test(op);
  return addsNothing ? { ...node, from: left.to, text: "" } : { ...node, text: bracketed(change) };
}

/** @param {Outline} outline @param {Change[]} changes */
export function applyChanges(outline, changes) {
  const ranges = changes.map((change) =>
    change.node.statement
      ? placed(change, change.text, outline.language.isPython)
      : inExpression(change),
  );
  return applyRanges(outline, ranges);
}

/** Takes off only the indentation that all the lines share, since Python's is part of a change. @param {string[]} before @param {string[]} after */
function withoutMargin(before, after) {
  const written = [...before, ...after].filter((line) => line.trim());
  const margin = before[0].trim() ? Math.min(...written.map((line) => line.search(/\S/))) : 0;
  const [from, to] = [before, after].map((lines) =>
    lines
      .map((line) => line.slice(margin))
      .join("\n")
      .trimEnd(),
  );
  return { from, to };
}

/**
 * The files with some of their text replaced, and the lines that differ.
 * @param {Outline} outline
 * @param {Range[]} ranges
 */
export function applyRanges(outline, ranges) {
  const { source, lineStarts } = outline;
  const sorted = [...ranges].sort((a, b) => a.from - b.from);
  /** @param {number} from @param {number} to */
  function edited(from, to) {
    let text = "";
    for (const range of sorted.filter((each) => each.from >= from && each.to <= to))
      [text, from] = [text + source.slice(from, range.from) + range.text, range.to];
    return text + source.slice(from, to);
  }
  /** @type {Edit[]} */
  const edits = [...groupBy(sorted, ({ from }) => outline.lineAt(from))].map(([line, inside]) => {
    const from = lineStarts[line - 1];
    const to = source.indexOf("\n", Math.max(...inside.map((range) => range.to)));
    const [before, after] = [source.slice(from, to).split("\n"), edited(from, to).split("\n")];
    // A statement of several lines may change only in its first.
    while (before.length > 1 && after.length > 1 && before.at(-1) === after.at(-1))
      for (const lines of [before, after]) lines.pop();
    return { ...outline.placeOf(line), ...withoutMargin(before, after) };
  });
  let at = 0;
  const files = outline.files.map((file) => {
    const [from, to] = [at, (at += file.text.length + 1) - 1];
    return { ...file, text: edited(from, to) };
  });
  return { files, edits };
}

/** Two repairs as one, all with the lines of the source as it was before the first. @param {Edit[]} first @param {Edit[]} second */
export function inTurn(first, second) {
  const lengthOf = (/** @type {string} */ text) => text.split("\n").length;
  const moved = second.map((edit) => ({
    ...edit,
    line: first.reduce(
      (line, { file, line: at, from, to }) =>
        file === edit.file && at < line ? line - lengthOf(to) + lengthOf(from) : line,
      edit.line,
    ),
  }));
  return [...first, ...moved].sort((a, b) => a.line - b.line);
}
