// Puts every change into one source, each behind a switch.
import { groupBy, uniqueBy } from "../../core/group-by.js";
import { indentOf, isCondition, textOf } from "../syntax.js";
import { isAddition } from "./change.js";
import { gapAt } from "./edits.js";

/** @import { Node } from "../syntax.js" */
/** @import { Change, Print } from "./change.js" */
/** @import { Changes } from "./changes.js" */

/** One change of the wrong type spoils a build, so a second has only the smallest changes, which are the safest. */
export const MAX_SIZES = [Infinity, 1];

/** @param {Node} node */
const startsLine = ({ source, from }) =>
  source.slice(source.lastIndexOf("\n", from - 1) + 1, from).trim() === "";

/** The smallest first. Those of statements rank high, since nothing else can stand in for one. @param {Change} change */
const rankOf = (change) =>
  change.node.statement
    ? Math.min(2.5, change.size) - 0.75 * Number(gapAt(change) !== undefined)
    : change.size;

/** @param {Change} change */
const keyOf = ({ node, how, text }) => `${node.from} ${node.to} ${how} ${text.replace(/\s/g, "")}`;

/** Rival repairs differ in this. A missing statement is one repair, wherever it may go. @param {Change[]} changes */
export const linesOf = (changes) =>
  changes.some(isAddition) ? "added" : `${[...new Set(changes.map(({ node }) => node.line))]}`;

export class Switches {
  /**
   * @param {Changes} changes
   * @param {{ from?: number, most: number, maxSize?: number, lines?: Set<number | undefined> }} kept Which to keep,
   *   counted from the smallest. Those on `lines`, where things went wrong, count as smaller.
   */
  constructor({ all, twins, language }, { from = 0, most, maxSize = Infinity, lines }) {
    this.language = language;
    const rank = (/** @type {Change} */ each) =>
      rankOf(each) / (lines?.has(each.node.line) ? 2 : 1);
    const possible = [...all, ...twins.flat()]
      .filter(({ node }) => !node.statement || !language.isPython || startsLine(node))
      .filter(({ node, how, text }) => how !== "replace" || text !== textOf(node))
      .sort((a, b) => rank(a) - rank(b));
    this.changes = uniqueBy(possible, keyOf)
      .slice(from, from + most)
      .filter(({ size }) => size <= maxSize);
    this.sites = [...groupBy(this.changes, ({ node }) => node).values()];
    this.siteOf = new Map(this.sites.map(([{ node }], site) => [node, site]));

    const kept = new Map(this.changes.map((change) => [keyOf(change), change]));
    const singles = this.changes.map((change) => ({ move: [change], rank: rankOf(change) }));
    const pairs = twins.flatMap((twin) => {
      const move = twin.flatMap((change) => kept.get(keyOf(change)) ?? []);
      return move.length === twin.length ? { move, rank: twin[0].size + 0.5 } : [];
    });
    /** What may mend one slip: each change alone, and each pair of twins. */
    this.moves = [...singles, ...pairs].sort((a, b) => a.rank - b.rank).map(({ move }) => move);
  }

  /** The site and the number that turn a change on. @param {Change} change */
  switchOf = (change) => {
    const site = Number(this.siteOf.get(change.node));
    return [site, this.sites[site].indexOf(change) + 1];
  };

  /**
   * A node's text, with any changes to it behind their switch.
   * @param {Node} node
   * @param {string} usual
   * @param {Print} print
   * @param {(site: number) => string} switchAt
   */
  print(node, usual, print, switchAt) {
    const site = this.siteOf.get(node);
    if (site === undefined) return usual;
    const on = switchAt(site);
    const texts = this.sites[site].map(({ write }) => write(print));
    if (node.statement) return this.#printStatement(this.sites[site], usual, texts, on);
    // The sides of a choice need one type, and a test may be a stream or a pointer.
    const side = (/** @type {string} */ text) =>
      isCondition(node) && !this.language.isDynamic ? `!!(${text})` : `(${text})`;
    /** @type {(test: string, yes: string, no: string) => string} */
    const choose = (test, yes, no) =>
      this.language.isPython ? `(${yes} if ${test} else ${no})` : `(${test} ? ${yes} : ${no})`;
    /** A search by halves, since Python limits how deeply brackets nest. @param {number} from @param {number} to @returns {string} */
    function among(from, to) {
      const middle = (from + to) >> 1;
      if (to - from === 1) return side(texts[from]);
      return choose(`${on} <= ${middle}`, among(from, middle), among(middle, to));
    }
    return choose(`${on} == 0`, side(usual), among(0, texts.length));
  }

  /**
   * @param {Change[]} changes
   * @param {string} usual
   * @param {string[]} texts
   * @param {string} on
   */
  #printStatement(changes, usual, texts, on) {
    const [{ node }] = changes;
    const { isPython, isDynamic, signs } = this.language;
    // JavaScript may end a statement with its line.
    const gap = isDynamic ? `\n${indentOf(node)}` : " ";
    /** @param {string} test @param {string} text */
    const guarded = (test, text) =>
      isPython ? `if ${test}:${gap} ${text}` : `if (${test}) { ${text} }`;
    const added = (/** @type {string[]} */ ...hows) =>
      changes.flatMap(({ how }, i) =>
        hows.includes(how) ? guarded(`${on} == ${i + 1}`, texts[i]) : [],
      );
    const unless = changes.flatMap((change, i) => (isAddition(change) ? [] : `${on} != ${i + 1}`));
    const own = unless.length > 0 ? guarded(unless.join(` ${signs.and} `), usual) : usual;
    const all = [...added("before", "replace"), own, ...added("after")].join(gap);
    return isPython || node.statement === "declaration" ? all : `{ ${all} }`;
  }
}
