// What a program's own prompts say of its input.
import { textOf } from "./syntax.js";

/** From a word for the hole's place, up to any word for the size or the tiles. */
const ABOUT_HOLE =
  /(?:\b(?:rows?|col(?:umn)?s?|hole|position|coordinates?)\b|行.?列|[行列]号|坐标|位置).*?(?=\b(?:k|size|side|tiles?)\b|边长|大小|规模|骨牌|$)/gi;
/** As in "from 1", "1-based" and "(1 to n)". */
const SAYS_FIRST =
  /(?:from|starting at|从)\s*([01])(?!\d)|\b([01])-(?:based|indexed)|[(（[]([01])\s*(?:to\b|[-~～到至])/i;

/** The number of the first row and column, if its prompts agree on one. @param {import("./outline.js").Outline} outline */
export function promptedFirstIndex({ nodes }) {
  const said = nodes
    .filter(({ kind, type }) => kind === "literal" || type === "FormatString")
    .flatMap((node) => textOf(node).match(ABOUT_HOLE) ?? [])
    .flatMap((words) => SAYS_FIRST.exec(words)?.slice(1).find(Boolean) ?? []);
  return new Set(said).size === 1 ? Number(said[0]) : undefined;
}
