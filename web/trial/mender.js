// The search for a change that makes a recursive function right, by calling it alone.
import { findRecursion } from "../program/find-recursion.js";
import { withMacrosWrittenOut } from "../program/macros.js";
import { Outline } from "../program/outline.js";
import { isAllRight, PROBES } from "../program/recursion.js";
import { isAddition } from "../program/repair/change.js";
import { applyChanges, inTurn } from "../program/repair/edits.js";
import { likelyRewrites } from "../program/repair/pitfalls/index.js";
import { searchesOf } from "../program/repair/recursion.js";
import { copyOfCounter, otherRewrites, printedCodes } from "../program/repair/rewrites.js";
import { holds, statementOf } from "../program/syntax.js";
import { hasUsualCodes, numbersTiles } from "../program/tiles.js";
import { holesOf } from "./recursion-trial.js";
import { firstThatWorks, fullPlan, repairedBy } from "./repair.js";

/** @import { File } from "../program/outline.js" */
/** @import { Recursion, Way } from "../program/recursion.js" */
/** @import { Change } from "../program/repair/change.js" */
/** @import { Rewrite } from "../program/repair/rewrites.js" */
/** @import { RepairSearch } from "../program/repair/recursion.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Board } from "../program/tiles.js" */
/** @import { Repaired } from "./repair.js" */
/** @import { Examination } from "./submission.js" */
/**
 * A confirmed repair, and the way under which it is right. A rewrite has no `changes`. `parts` are the
 * sources with only one part of it made.
 * @typedef {{ way: Way, repaired: Repaired, changes?: Change[], parts: File[][] }} Mend
 */

/**
 * The function in some changed files.
 * @param {Examination} examination
 * @param {File[]} files
 * @param {Way[]} [ways] The only ones to try.
 */
export function recursionIn({ outline, buildHarness, signal, recursion: before }, files, ways) {
  const known = ways && before && { ways, slots: before.inputs.slots };
  const changed = withMacrosWrittenOut(new Outline(files, outline.language));
  return findRecursion(changed, buildHarness, signal, known);
}

/** @param {Recursion | undefined} recursion */
function writesNumbers(recursion) {
  const { marks = [] } = recursion?.fit?.runs[0] ?? {};
  return marks.length > 0 && marks.every(({ label }) => Number.isFinite(Number(label)));
}

/**
 * The way in which that function is right on every hole, if there is one.
 * @param {Examination} examination
 * @param {File[]} files
 * @param {Way[]} [ways]
 */
export async function rightWayIn(examination, files, ways) {
  const recursion = await recursionIn(examination, files, ways);
  const isRight =
    isAllRight(recursion?.fit) &&
    // Any value would tell the tiles apart, but `main` prints numbers.
    (writesNumbers(recursion) || !writesNumbers(examination.recursion)) &&
    (await recursion?.isRightOn(holesOf(fullPlan(examination))));
  return isRight ? recursion?.fit : undefined;
}

/** Whether a changed function does much better, or gets past an error to another. @param {Recursion} changed @param {Recursion} before */
function getsFurther({ fit, isRead }, before) {
  const [error, earlier] = [fit, before.fit].map((each) => each?.runs[0].trace.message);
  return isRead
    ? Number(fit?.score) >= Number(before.fit?.score) + 1
    : error && earlier && error !== earlier;
}

/** A new statement can undo a wrong one in its block, but the line beside it is not at fault. @param {Change[]} rival @param {Change[]} best */
const onlyUndoes = ([rival], [best]) =>
  isAddition(rival) && !isAddition(best) && rival.node.parent === statementOf(best.node)?.parent;

/** @template {Way} T @param {T} way @returns {T} */
export const numbered = (way) => ({ ...way, view: { ...way.view, isNumbered: true } });

/** Looks for a change under which the function is right on every hole, when it is called in one of some ways. */
export class Mender {
  /** Of the likeliest changes. @type {RepairSearch | undefined} */
  #search;

  /**
   * @param {Examination} examination
   * @param {Recursion} recursion
   * @param {Way[]} ways
   * @param {Item[]} items What its calls got wrong.
   * @param {Board} failing
   */
  constructor(examination, recursion, ways, items, failing = PROBES[0]) {
    const boards = holesOf(fullPlan(examination));
    this.examination = examination;
    this.recursion = recursion;
    // To give tiles one label would then hide a slip in the counter, and not mend it.
    this.ways = numbersTiles(recursion.fit?.runs.at(-1)?.marks ?? []) ? ways.map(numbered) : ways;
    this.items = items;
    this.goals = this.ways.map((way) => ({ way, failing, boards }));
    this.isOver = examination.budget.startSearch();
  }

  /** A line with a macro written out in it is not the student's to change. @param {Pick<Rewrite, "edits">} repair */
  #isAsWritten = ({ edits }) =>
    edits.every(({ from }) =>
      from.split("\n").every((line) => this.examination.outline.source.includes(line)),
    );

  /** Those that change what the function is made of. @param {Iterable<Rewrite>} rewrites */
  #own(rewrites) {
    const { otherNames, functions } = this.recursion.inputs.slice;
    const isOwn = (/** @type {Rewrite} */ { node }) =>
      (node.kind === "macro" && node.declares?.some(({ name }) => otherNames.has(name))) ||
      [...functions].some((each) => holds(each, node));
    return [...rewrites].filter(isOwn).filter(this.#isAsWritten);
  }

  /** @param {Iterable<Rewrite>} rewrites @returns {Promise<Mend | undefined>} */
  async #rewritten(rewrites, ways = this.ways) {
    const found = await firstThatWorks(
      this.#own(rewrites),
      (files) => rightWayIn(this.examination, files, ways),
      this.isOver,
    );
    return found && { way: found.proof, repaired: found.repaired, parts: [found.files] };
  }

  /** A pitfall can stop a function at once, so that its author never saw a second slip. @returns {Promise<Mend | undefined>} */
  async #behindPitfall() {
    const { examination, recursion, ways } = this;
    for (const { files, edits, code } of this.#own(likelyRewrites(recursion.inputs.outline))) {
      const next = this.isOver() ? undefined : await recursionIn(examination, files, ways);
      if (!next?.fit || !getsFurther(next, recursion)) continue;
      const mender = new Mender(examination, next, next.isRead ? [next.fit] : ways, next.fit.items);
      const mend = await mender.oneChange(false);
      if (!mend) continue;
      return {
        way: mend.way,
        parts: [files],
        repaired: repairedBy([inTurn(edits, mend.repaired.repair)], { code }, 2),
      };
    }
    return undefined;
  }

  /** The first that holds when it is written out and built, with its rivals. @param {Change[][]} found @param {number} [count] @returns {Promise<Mend | undefined>} */
  async #confirmed(found = [], count) {
    const repairs = found
      .map((changes) => ({ changes, ...applyChanges(this.recursion.inputs.outline, changes) }))
      .filter(this.#isAsWritten);
    for (const [i, { changes, files }] of repairs.entries()) {
      const way = await rightWayIn(this.examination, files, this.ways);
      const rivals = repairs.slice(i).filter((each) => !onlyUndoes(each.changes, changes));
      const edits = rivals.map((each) => each.edits);
      if (way)
        return {
          way,
          changes,
          parts: changes.map((each) => applyChanges(this.recursion.inputs.outline, [each]).files),
          repaired: repairedBy(edits, { code: "wrong-value" }, count ?? changes.length),
        };
    }
    return undefined;
  }

  /** The changes behind switches that work alone. */
  async #singles() {
    const { recursion, items, examination, isOver } = this;
    for await (const search of searchesOf(recursion, items, examination.buildHarness, isOver)) {
      this.#search ??= search;
      for (const goal of this.goals) {
        const found = await search.working(goal);
        if (found.length > 0) return found;
      }
    }
    return [];
  }

  async oneChange(mayHideAnother = !this.recursion.isRead) {
    const { outline, candidate } = this.recursion.inputs;
    const pitfall =
      (await this.#rewritten(likelyRewrites(outline))) ??
      (mayHideAnother ? await this.#behindPitfall() : undefined);
    if (pitfall) return pitfall;
    const singles = await this.#singles();
    // A statement that seems to be missing may only be in the wrong place.
    const isAdded = singles[0]?.some(isAddition) && outline.language.isPython;
    // With two codes alike, either may be the wrong one. Their usual meanings decide.
    const usual = this.ways.filter(({ view }) => hasUsualCodes(view));
    return (
      (isAdded ? await this.#rewritten(otherRewrites(outline)) : undefined) ??
      (await this.#confirmed(singles, 1)) ??
      (await this.#rewritten(copyOfCounter(outline, candidate))) ??
      (await this.#rewritten(usual.length > 0 ? printedCodes(outline, candidate) : [], usual)) ??
      (isAdded ? undefined : this.#rewritten(otherRewrites(outline)))
    );
  }

  /** After `oneChange`. */
  async severalChanges() {
    return (
      (await this.#behindPitfall()) ?? this.#confirmed(await this.#search?.several(this.goals[0]))
    );
  }
}
