// Repairs a recursive function, by calling it alone.
import { findRecursion, readAs } from "../program/find-recursion.js";
import { Outline } from "../program/outline.js";
import { isAllRight, PROBES } from "../program/recursion.js";
import { isAddition } from "../program/repair/change.js";
import { applyChanges } from "../program/repair/edits.js";
import { likelyRewrites } from "../program/repair/pitfalls.js";
import { startSearch } from "../program/repair/recursion.js";
import { copyOfCounter, otherRewrites, printedCodes } from "../program/repair/rewrites.js";
import { holds } from "../program/syntax.js";
import { CODES_FROM_ONE } from "../program/tiles.js";
import { bugMendedBy } from "./checklist.js";
import { holesOf, tryRecursion } from "./recursion-trial.js";
import { firstThatWorks, fullPlan, repairedBy } from "./repair.js";

/** @import { File } from "../program/outline.js" */
/** @import { Recursion, Way } from "../program/recursion.js" */
/** @import { Change } from "../program/repair/change.js" */
/** @import { Rewrite } from "../program/repair/rewrites.js" */
/** @import { Repaired } from "./repair.js" */
/** @import { Examination } from "./submission.js" */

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
    new Outline(files, outline.language),
    buildHarness,
    signal,
    known,
  );
  const isRight =
    isAllRight(recursion?.fit) && (await recursion?.isRightOn(holesOf(fullPlan(examination))));
  return isRight ? recursion?.fit : undefined;
}

/**
 * The first repair that holds when it is written out and built, with its edits and those of its rivals.
 * @param {Outline} outline
 * @param {Change[][]} found
 * @param {(files: File[]) => Promise<unknown>} isRight
 */
async function firstConfirmed(outline, found, isRight) {
  const repairs = found.map((changes) => applyChanges(outline, changes));
  for (const [i, changes] of found.entries())
    if (await isRight(repairs[i].files))
      return { changes, edits: repairs.slice(i).map(({ edits }) => edits) };
  return undefined;
}

/** Those that change what the function is made of. @param {Iterable<Rewrite>} rewrites @param {Recursion} recursion */
const within = (rewrites, { inputs: { slice } }) =>
  [...rewrites].filter(
    ({ node }) =>
      (node.kind === "macro" && node.declares?.some(({ name }) => slice.otherNames.has(name))) ||
      [...slice.functions].some((each) => holds(each, node)),
  );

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
  if (fits.length === 0) return false;
  const likeliest = fits.reduce((best, fit) => (fit.reading.cost < best.reading.cost ? fit : best));
  // A wrong list can look best under an odd reading of its numbers, so the plain ones are tried too.
  const { view, reading } = likeliest;
  const listings = PLAIN_LISTS.flatMap((plain) => {
    if (view.kind !== "list") return [];
    const own = { kind: view.kind, list: view.list, first: reading.first, ...plain };
    return { ...likeliest, view: own, isAlike: plain.length === view.length };
  }).sort((a, b) => Number(b.isAlike) - Number(a.isAlike));
  const ways = [...new Set([...listings, likeliest, ...fits.slice(0, RIVALS_TRIED)])];
  const { outline, buildHarness, budget } = examination;
  const isOver = budget.startSearch();
  /** @param {Iterable<Rewrite>} rewrites */
  const mendedBy = (rewrites) =>
    firstThatWorks(
      within(rewrites, recursion),
      async (files) => {
        const right = await rightWayIn(examination, files, ways);
        if (right) await readAs(recursion, [right]);
        return right;
      },
      isOver,
    );
  if (await mendedBy(likelyRewrites(outline))) return true;
  const search = await startSearch(recursion, likeliest.items, buildHarness, isOver);
  const boards = holesOf(fullPlan(examination));
  for (const way of ways) {
    const found = (await search?.working({ way, failing: PROBES[0], boards })) ?? [];
    if (found.length === 0) continue;
    await readAs(recursion, [way]);
    examination.searched = { search, found };
    return true;
  }
  return Boolean(await mendedBy(printedCodes(outline, recursion.inputs.candidate)));
}

/** @param {Examination} examination @returns {Promise<Repaired | undefined>} */
export async function repairRecursion(examination) {
  const { outline, recursion, ofRecursion, searched, buildHarness } = examination;
  if (!recursion?.fit || !ofRecursion?.smallest) return undefined;
  const { fit } = recursion;
  const { candidate } = recursion.inputs;
  const { smallest, items } = ofRecursion;
  const goal = { way: fit, failing: smallest, boards: holesOf(fullPlan(examination)) };
  const isOver = examination.budget.startSearch();
  const isRight = (/** @type {File[]} */ files) => rightWayIn(examination, files, [fit]);
  const rewritten = (/** @type {Iterable<Rewrite>} */ rewrites) =>
    firstThatWorks(within(rewrites, recursion), isRight, isOver);
  const pitfall = !searched && (await rewritten(likelyRewrites(outline)));
  if (pitfall) return pitfall;

  /** @param {Change[][]} found @param {number} [count] */
  async function confirmed(found = [], count) {
    const { changes, edits = [] } = (await firstConfirmed(outline, found, isRight)) ?? {};
    const findings = recursion?.loops ? [] : items;
    return (
      changes &&
      repairedBy(edits, bugMendedBy(findings, changes, fit.reading), count ?? changes.length)
    );
  }
  const search = searched?.search ?? (await startSearch(recursion, items, buildHarness, isOver));
  const singles = searched?.found ?? (await search?.working(goal));
  // A statement that seems to be missing may only be in the wrong place.
  const isAdded = singles?.[0]?.some(isAddition) && outline.language.isPython;
  return (
    (isAdded ? await rewritten(otherRewrites(outline)) : undefined) ??
    (await confirmed(singles, 1)) ??
    (await rewritten(copyOfCounter(outline, candidate))) ??
    (await rewritten(printedCodes(outline, candidate))) ??
    (isAdded ? undefined : await rewritten(otherRewrites(outline))) ??
    (await confirmed(await search?.several(goal)))
  );
}

/**
 * A function whose tiles are all in place may mean its labels to repeat. It does not, and so fails,
 * if one change gives each tile its own.
 * @param {Examination} examination
 */
export async function failIfMiscounted(examination) {
  const { outline, recursion, plan, buildHarness, budget } = examination;
  if (!recursion?.fit || !recursion.inputs.isFaithful) return;
  const way = { ...recursion.fit, view: { ...recursion.fit.view, isNumbered: true } };
  const isOver = budget.startSearch();
  const isRight = (/** @type {File[]} */ files) => rightWayIn(examination, files, [way]);
  async function searched(/** @type {Recursion} */ original) {
    const search = await startSearch(original, [], buildHarness, isOver);
    const found = await search?.working({ way, failing: PROBES[0], boards: PROBES });
    const confirmed = await firstConfirmed(outline, found ?? [], isRight);
    return confirmed && repairedBy(confirmed.edits, { code: "wrong-label" });
  }
  const repaired =
    (await firstThatWorks(within(likelyRewrites(outline), recursion), isRight, isOver)) ??
    (await searched(recursion));
  if (!repaired) return;
  recursion.fit = way;
  examination.ofRecursion = await tryRecursion(recursion, plan);
  if (examination.ofRecursion.verdict === "fail")
    examination.repaired = { ...repaired, bug: { code: "wrong-label" } };
}
