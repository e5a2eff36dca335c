// How far a program is from right: the checks, and which of the known bugs a repair mends.
import { QUADRANTS } from "../core/terms.js";
import { storesAt } from "../program/find.js";
import { isMissed } from "../program/review.js";
import { enclosing, holds, nodesIn, statementAround } from "../program/syntax.js";

/** @import { Change } from "../program/repair/change.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @typedef {keyof typeof WEIGHTS} CheckId */
/** `passed` and `share` are null if it could not be tried. @typedef {{ id: CheckId, passed: boolean | null, share: number | null, quadrants?: string[] }} Check */

export const WEIGHTS = {
  "base-case": 10,
  "centre-tile": 25,
  calls: 25,
  holes: 20,
  "every-hole": 15,
  "input-output": 5,
};
export const OF_A_CALL = /** @type {const} */ (["base-case", "centre-tile", "calls", "holes"]);

/** @param {CheckId} id @param {boolean | null} passed @returns {Check} */
export const plainCheck = (id, passed) => ({
  id,
  passed,
  share: passed === null ? null : Number(passed),
});

/** Each quadrant is a quarter of a check, and counts only if every call gets it right. @param {Item[]} items @param {Item["check"]} id @returns {Check} */
function checkOf(items, id) {
  const own = items.filter(({ check, isExcused, miss }) => check === id && !(isExcused && miss));
  const failed = new Set(own.filter(isMissed).map(({ part }) => part));
  const share = id === "base-case" ? 0 : Math.max(0, 1 - failed.size / 4);
  const quadrants = QUADRANTS.filter((name) => failed.has(name));
  if (failed.size > 0) return { id, passed: false, share, quadrants };
  // A run that never ends reaches only some of the quadrants.
  const isSeen = (/** @type {string} */ name) => own.some(({ part }) => part === name);
  // To hand on its own hole does not show that it can give a quadrant a new one.
  const isTried = own.some(({ hasHole }) => !hasHole);
  return plainCheck(id, (isTried && (id === "base-case" || QUADRANTS.every(isSeen))) || null);
}

/** @param {Item[] | boolean | undefined} items True if the function is right, and nothing if it could not be tried. */
export const checksOfCalls = (items) =>
  OF_A_CALL.map((id) =>
    Array.isArray(items) ? checkOf(items, id) : plainCheck(id, items || null),
  );

/**
 * The bug that a repair of the recursion mends, by what the calls got wrong and where the change is.
 * @param {Item[]} items
 * @param {Change[]} changes
 * @param {import("../program/readings.js").Reading} reading
 * @param {Note} [wrong] Its first wrong step.
 * @returns {Note}
 */
export function bugMendedBy(items, changes, { roles }, wrong) {
  const failed = items.filter(isMissed);
  const misplaced = failed.filter(({ part }) => part !== "label");
  /** @param {string} code @param {(item: Item) => unknown} test */
  function named(code, test) {
    const [part, other] = new Set(misplaced.filter(test).map((item) => item.part));
    return part && { code, quadrant: QUADRANTS.find((name) => name === part && !other) };
  }
  const [test] = changes.flatMap(({ node }) => {
    const statement = statementAround(node);
    return statement?.conditions?.some((each) => holds(each, node)) ? statement : [];
  });
  const compares = (/** @type {{ op?: string }} */ { op }) => /^[<>]=?$/.test(`${op}`);
  const isComparison =
    test || changes.some(({ node }) => compares(node) || enclosing(node, compares));
  if (failed.some(({ check }) => check === "base-case")) return { code: "wrong-base-case" };
  const isSearch =
    test?.isLoop &&
    nodesIn(test).every((node) => node.callees.length + storesAt(node).length === 0);
  if (isSearch && !roles.includes("row")) return { code: "search-stops-early" };
  const sharesLabel = items.length > 0 && /^(fourth-cell|out-of-shape)$/.test(`${wrong?.code}`);
  if (failed.length === 0) return { code: sharesLabel ? "wrong-label" : "wrong-value" };
  if (misplaced.length === 0)
    return {
      code: failed.some(({ spansCall }) => spansCall) ? "counter-read-late" : "wrong-label",
    };
  if (isComparison && !test?.isLoop) return { code: "wrong-comparison" };
  // A function that is given two corners has no side to halve.
  if (failed.some(({ isResized }) => isResized) && !roles.includes("bottom"))
    return { code: "wrong-half" };
  const isOfTile = (/** @type {Item} */ { check }) => check === "centre-tile";
  return (
    named(
      "missing-call",
      ({ check, child, part }) => check === "calls" && !child && part !== "extra",
    ) ||
    (isOfTile(failed[0]) && named("wrong-centre", isOfTile)) ||
    named("wrong-origin", ({ check }) => check === "calls") ||
    named("wrong-hole", ({ check }) => check === "holes") || { code: "wrong-value" }
  );
}
