// Repairs a recursive function, by calling it alone.
import { uniqueBy } from "../core/group-by.js";
import { findRecursion, readAs } from "../program/find-recursion.js";
import { withMacrosWrittenOut } from "../program/macros.js";
import { Outline } from "../program/outline.js";
import { isAllRight, PROBES } from "../program/recursion.js";
import { isAddition } from "../program/repair/change.js";
import { applyChanges } from "../program/repair/edits.js";
import { likelyRewrites } from "../program/repair/pitfalls.js";
import { searchesOf } from "../program/repair/recursion.js";
import { copyOfCounter, otherRewrites, printedCodes } from "../program/repair/rewrites.js";
import { holds } from "../program/syntax.js";
import { CODES_FROM_ONE, hasUsualCodes, numbersTiles } from "../program/tiles.js";
import { bugMendedBy } from "./checklist.js";
import { holesOf, tryRecursion } from "./recursion-trial.js";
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
/** A confirmed repair, and the way under which it is right. A rewrite has no `changes`. @typedef {{ way: Way, repaired: Repaired, changes?: Change[] }} Mend */

const READINGS_TRIED = 2;
const RIVALS_TRIED = 3;
/** Three cells, with a number before them or not, and a corner with its code from 1 to 4. */
const PLAIN_LISTS = [
  { length: 6, pairs: [0, 2, 4] },
  { length: 7, pairs: [1, 3, 5] },
  { length: 3, pairs: [0], code: 2, missing: CODES_FROM_ONE },
];

/**
 * The way in which the function in some changed files is right on every hole, if there is one.
 * @param {Examination} examination
 * @param {File[]} files
 * @param {Way[]} [ways] The only ones to try.
 */
export async function rightWayIn(examination, files, ways) {
  const { outline, buildHarness, signal, recursion: before } = examination;
  const known = ways && before && { ways, slots: before.inputs.slots };
  const recursion = await findRecursion(
    withMacrosWrittenOut(new Outline(files, outline.language)),
    buildHarness,
    signal,
    known,
  );
  const isRight =
    isAllRight(recursion?.fit) && (await recursion?.isRightOn(holesOf(fullPlan(examination))));
  return isRight ? recursion?.fit : undefined;
}

/** @template {Way} T @param {T} way @returns {T} */
const numbered = (way) => ({ ...way, view: { ...way.view, isNumbered: true } });

/** Looks for a change under which the function is right on every hole, when it is called in one of some ways. */
class Mender {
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

  /** Tries those that change what the function is made of. @param {Iterable<Rewrite>} rewrites @returns {Promise<Mend | undefined>} */
  async #rewritten(rewrites, ways = this.ways) {
    const { otherNames, functions } = this.recursion.inputs.slice;
    const own = [...rewrites]
      .filter(
        ({ node }) =>
          (node.kind === "macro" && node.declares?.some(({ name }) => otherNames.has(name))) ||
          [...functions].some((each) => holds(each, node)),
      )
      .filter(this.#isAsWritten);
    const found = await firstThatWorks(
      own,
      (files) => rightWayIn(this.examination, files, ways),
      this.isOver,
    );
    return found && { way: found.proof, repaired: found.repaired };
  }

  /** The first that holds when it is written out and built, with its rivals. @param {Change[][]} found @param {number} [count] @returns {Promise<Mend | undefined>} */
  async #confirmed(found = [], count) {
    const repairs = found
      .map((changes) => ({ changes, ...applyChanges(this.recursion.inputs.outline, changes) }))
      .filter(this.#isAsWritten);
    for (const [i, { changes, files }] of repairs.entries()) {
      const way = await rightWayIn(this.examination, files, this.ways);
      const edits = repairs.slice(i).map((each) => each.edits);
      if (way)
        return {
          way,
          changes,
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

  async oneChange() {
    const { outline, candidate } = this.recursion.inputs;
    const pitfall = await this.#rewritten(likelyRewrites(outline));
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
    return this.#confirmed(await this.#search?.several(this.goals[0]));
  }
}

/** A wrong list can look best under an odd reading of its numbers, so the plain ones come first. @param {Way} way @returns {Way[]} */
function withPlainLists({ reading, view }) {
  if (view.kind !== "list") return [{ reading, view }];
  const isAlike = (/** @type {{ length: number }} */ { length }) => Number(length === view.length);
  const views = [...PLAIN_LISTS]
    .sort((a, b) => isAlike(b) - isAlike(a))
    .map((plain) => ({ kind: view.kind, list: view.list, first: reading.first, ...plain }));
  return [...views, view].map((each) => ({ reading, view: each }));
}

/**
 * A function can be too wrong for any way of calling it to stand out. If one change makes it right on
 * every hole when it is called in some way, then that is the way.
 * @param {Examination} examination
 * @param {Recursion} recursion
 */
export async function readByRepair(examination, recursion) {
  const fits = [recursion.fit, ...recursion.rivals].flatMap((fit) =>
    fit && recursion.couldBeBlamed(fit) ? fit : [],
  );
  const byCost = [...fits].sort((a, b) => a.reading.cost - b.reading.cost);
  const likeliest = uniqueBy(byCost, ({ reading }) => `${reading.roles}`).slice(0, READINGS_TRIED);
  const options = likeliest.map(withPlainLists);
  const candidates = uniqueBy(
    [...options.map(([first]) => first), ...options.flat(), ...fits.slice(0, RIVALS_TRIED)],
    ({ reading, view }) => JSON.stringify([reading, view]),
  );
  const ways = [];
  for (const way of candidates) if (await examination.explainsOwnBoard(way)) ways.push(way);
  if (ways.length === 0) return false;
  examination.mend = await new Mender(examination, recursion, ways, likeliest[0].items).oneChange();
  if (examination.mend) await readAs(recursion, [examination.mend.way]);
  return Boolean(examination.mend);
}

/** @param {Examination} examination @returns {Promise<Repaired | undefined>} */
export async function repairRecursion(examination) {
  const { recursion, ofRecursion } = examination;
  if (!recursion?.fit || !ofRecursion?.smallest) return undefined;
  const { fit } = recursion;
  const { smallest, items, wrong } = ofRecursion;
  const mender = new Mender(examination, recursion, [fit], items, smallest);
  const { repaired, changes } =
    examination.mend ?? (await mender.oneChange()) ?? (await mender.severalChanges()) ?? {};
  if (!repaired || !changes) return repaired;
  const bug = bugMendedBy(recursion.loops ? [] : items, changes, fit.reading, wrong);
  return { ...repaired, bug };
}

/**
 * A function whose tiles are all in place may mean its labels to repeat. It does not, and so fails,
 * if one change gives each tile its own.
 * @param {Examination} examination
 */
export async function failIfMiscounted(examination) {
  const { recursion, plan } = examination;
  if (!recursion?.fit || !recursion.inputs.isFaithful) return;
  const way = numbered(recursion.fit);
  const mend = await new Mender(examination, recursion, [way], []).oneChange();
  if (!mend) return;
  recursion.fit = way;
  examination.ofRecursion = await tryRecursion(recursion, plan);
  if (examination.ofRecursion.verdict === "fail")
    examination.repaired = { ...mend.repaired, bug: { code: "wrong-label" } };
}
