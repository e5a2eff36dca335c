// The textbook's program in each language, for any order of the quadrants.
import { QUADRANTS } from "../../core/terms.js";
import { en } from "./en.js";
import { SYNTAX } from "./syntax.js";
import { zh } from "./zh.js";

/** @import { Quadrant } from "../../core/terms.js" */
/** @typedef {keyof typeof SYNTAX} CodeLanguage */
/**
 * What a line of the recursive function does. `number` takes the tile's number, and `half` halves
 * the side. Each quadrant has a `comment`, a `test` and a `call` for when the hole is in it, and
 * then an `else`, a `write` and an `else-call`. `close` is a brace, and `end` is where it returns.
 * @typedef {"head" | "base" | "number" | "half" | "comment" | "test" | "call" | "else" | "write" | "else-call" | "close" | "end"} Role
 */
/** Lines outside the recursive function have no role. @typedef {{ text: string, role?: Role, quadrant?: Quadrant }} Line */

const COMMENTS = { en, zh };

/** One axis of a quadrant: the test for the hole, its first cell, and its cell at the centre. @param {string} axis @param {number} far */
const along = (axis, far) =>
  far
    ? [`d${axis} >= t${axis} + s`, `t${axis} + s`, `t${axis} + s`]
    : [`d${axis} < t${axis} + s`, `t${axis}`, `t${axis} + s - 1`];

/**
 * A whole program, which reads "size row col" and prints the board.
 * @param {CodeLanguage} language
 * @param {readonly Quadrant[]} [order]
 * @param {"en" | "zh"} [lang] Of its comments.
 * @returns {Line[]}
 */
export function listing(language, order = QUADRANTS, lang = "en") {
  const syntax = SYNTAX[language];
  const { comment, stop, indent, margin } = syntax;
  const say = COMMENTS[lang];
  /** @type {Line[]} */
  const lines = [];
  /**
   * @param {string} source
   * @param {number} [depth]
   * @param {Role} [role]
   * @param {Quadrant} [quadrant]
   */
  function add(source, depth = 0, role, quadrant) {
    for (const text of source ? source.split("\n") : [])
      lines.push({ text: text && indent.repeat(depth) + text, role, quadrant });
  }

  add(syntax.before);
  for (const text of say.covers) add(comment + text, margin);
  add(syntax.head, margin, "head");
  for (const role of /** @type {const} */ (["base", "number", "half"]))
    add(syntax[role], margin + 1, role);
  for (const quadrant of order) {
    const place = QUADRANTS.indexOf(quadrant);
    const [[inRows, top, row], [inCols, left, col]] = [
      along("r", place >> 1),
      along("c", place & 1),
    ];
    /** @type {[string, number, Role][]} */
    const branch = [
      [comment + say.quadrants[place], 1, "comment"],
      [syntax.test(inRows, inCols), 1, "test"],
      [`cover(${top}, ${left}, dr, dc, s)${stop}`, 2, "call"],
      [syntax.otherwise, 1, "else"],
      [`board[${row}][${col}] ${syntax.becomes} t${stop}`, 2, "write"],
      [`cover(${top}, ${left}, ${row}, ${col}, s)${stop}`, 2, "else-call"],
      [syntax.close, 1, "close"],
    ];
    for (const [text, depth, role] of branch) add(text, margin + depth, role, quadrant);
  }
  // Without a brace to stand for it, the return is written out.
  add(syntax.close || `${indent}return`, margin, "end");
  add(`\n${comment}${say.reads}`, margin);
  add(syntax.after);
  return lines;
}

/** @param {Line[]} lines */
export const sourceOf = (lines) => lines.map(({ text }) => `${text}\n`).join("");

/** The lines, moved left by the first one's indent. @param {Line[]} lines */
export function unindented(lines) {
  const margin = lines[0].text.search(/\S/);
  return lines.map((line) => ({ ...line, text: line.text.slice(margin) }));
}
