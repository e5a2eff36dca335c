// What a program's own prompts say of its input.
import { textOf } from "./syntax.js";

/** @import { Outline } from "./outline.js" */

/** From a word for the hole's place, up to any word for the size or the tiles. */
const ABOUT_HOLE =
  /(?:\b(?:rows?|col(?:umn)?s?|hole|position|coordinates?)\b|行.{0,2}列|[行列]号|坐标|位置).*?(?=\b(?:k|size|side|tiles?)\b|边长|大小|规模|骨牌|$)/gi;
/** As in "from 1", "1-based" and "(1 to n)". */
const SAYS_FIRST =
  /(?:from|starting at|从)\s*([01])(?!\d)|\b([01])-(?:based|indexed)|[(（[]([01])\s*(?:to\b|[-~～到至])/i;
const ASKS_FOR_K = /(?:input|enter|输入)\s*k\b|(?:2\s*\^|\bk\s*=)\s*["']$/i;

/** @param {Outline} outline */
const stringsOf = ({ nodes }) =>
  nodes.filter(({ kind, type }) => kind === "literal" || type === "FormatString").map(textOf);

/** @param {Outline} outline */
export const promptsForK = (outline) => stringsOf(outline).some((text) => ASKS_FOR_K.test(text));

/** The number of the first row and column, if its prompts agree on one. @param {Outline} outline */
export function promptedFirstIndex(outline) {
  const said = stringsOf(outline)
    .flatMap((text) => text.match(ABOUT_HOLE) ?? [])
    .flatMap((words) => SAYS_FIRST.exec(words)?.slice(1).find(Boolean) ?? []);
  return new Set(said).size === 1 ? Number(said[0]) : undefined;
}
