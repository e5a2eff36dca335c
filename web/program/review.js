// Holds each call against its own task, so that one fault does not spread to the calls round it.
import { groupBy, uniqueBy } from "../core/group-by.js";
import { contains, isPowerOfTwo, quadrantOf, quadrantsOf, sameCell } from "../core/terms.js";
import { taskOf } from "./readings.js";

/** @import { Cell, Quadrant, Region } from "../core/terms.js" */
/** @import { Trace } from "./trace.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Board, Mark } from "./tiles.js" */
/** One run of the function. @typedef {Board & { trace: Trace, marks: Mark[] }} Run */
/**
 * One thing that a call should do, and whether it did.
 * @typedef {object} Item
 * @property {"base-case" | "centre-tile" | "calls" | "holes"} check
 * @property {Quadrant | "label" | "extra" | "stops" | "goes-on"} part
 * @property {number} miss 0 if it did. Otherwise it grows with how far off it was, up to 1.
 * @property {number} call
 * @property {number} side Of the call's square.
 * @property {Quadrant} [holed] The hole's quadrant, if the call did nothing at all.
 * @property {number} [child]
 * @property {number} [line] Of the call or the write.
 * @property {boolean} [isResized] Whether the child was given the wrong side.
 * @property {boolean} [isExcused] Whether its miss does no harm, or only follows from another.
 * @property {boolean} [spansCall] Whether a call came between the writes of its tile.
 * @property {boolean} [hasHole] Whether the quadrant has the call's own hole.
 * @property {Cell} [hole] That the child should have been given.
 */

/** @param {Region} region @param {number} size */
const isSubBoard = ({ row, col, rows, cols }, size) =>
  rows === cols &&
  rows >= 1 &&
  isPowerOfTwo(rows) &&
  [row, col].every((start) => start >= 0 && start + rows <= size && start % rows === 0);

/**
 * The share of some numbers that differ.
 * @template {Cell} T
 * @param {T} one
 * @param {T} other
 * @param {(keyof T)[]} keys
 */
const missOf = (one, other, keys) =>
  keys.filter((key) => one[key] !== other[key]).length / keys.length;

/** @typedef {ReturnType<typeof quadrantsOf>} Quadrants */
/** @typedef {Omit<Item, "call" | "side">} Finding */
/** A call that another made. @typedef {{ child: number, line: number, region?: Region, hole?: Cell, findHole: () => Cell | undefined }} Child */

/**
 * @param {Mark[]} marks Those of one call.
 * @param {Quadrants} quadrants
 * @param {boolean} hasEnded If not, it might still have written more.
 */
function reviewTile(marks, quadrants, hasEnded) {
  const check = "centre-tile";
  const stray = marks.filter((mark) => !quadrants.some(({ centre }) => sameCell(centre, mark)));
  // If a cell is missing, one in the hole's quadrant is that cell in the wrong place.
  const lacksCell =
    marks.length <= 3 &&
    quadrants.some(
      ({ centre, hasHole }) => !hasHole && !marks.some((mark) => sameCell(mark, centre)),
    );
  /** @type {Finding[]} */
  const found = quadrants.flatMap(({ name, centre, hasHole }) => {
    const written = marks.find((mark) => sameCell(mark, centre));
    const isWritten = Boolean(written);
    const isNear =
      !isWritten && stray.some(({ row, col }) => row === centre.row || col === centre.col);
    const miss = isWritten !== hasHole ? 0 : isNear ? 0.5 : 1;
    const [line, isExcused] = [(written ?? stray[0])?.line, hasHole && lacksCell];
    return isWritten || hasEnded ? { check, part: name, miss, line, isExcused } : [];
  });
  if (stray.length > found.filter(isMissed).length) found.push({ check, part: "extra", miss: 1 });
  // A base case that fails to return lays its tile again, which is no fault of that tile.
  const laid = uniqueBy(marks, ({ row, col }) => `${row} ${col}`);
  const isMixed = laid.some(({ label }) => label !== laid[0].label);
  if (marks.length > 1) found.push({ check, part: "label", miss: Number(isMixed) });
  return found;
}

/** @param {Child} child @param {Region} wanted */
const offBy = ({ region }, wanted) =>
  region ? missOf(region, wanted, ["row", "col", "rows", "cols"]) : 1;

/**
 * Matches each quadrant with a call: one that has its very square, or else the nearest that is left.
 * @param {Child[]} children
 * @param {Quadrants} quadrants
 * @param {boolean} hasEnded
 */
function reviewCalls(children, quadrants, hasEnded) {
  const unmatched = new Set(children);
  const take = (/** @type {Child | undefined} */ child) =>
    child && unmatched.delete(child) && child;
  const matched = quadrants.map(({ region, hole }) => {
    const exact = [...unmatched].filter((child) => offBy(child, region) === 0);
    return take(exact.find((child) => sameCell(child.hole ?? hole, hole)) ?? exact.at(0));
  });
  /** @type {Finding[]} */
  const found = [];
  for (const [i, { name: part, region, hole, hasHole }] of quadrants.entries()) {
    const made =
      matched[i] || take([...unmatched].sort((a, b) => offBy(a, region) - offBy(b, region)).at(0));
    // A single cell needs no call, and does nothing with its hole.
    const isCell = region.rows === 1;
    if (!made && hasEnded && !isCell) found.push({ check: "calls", part, miss: 1 });
    if (!made) continue;
    const { child, line } = made;
    const isResized = made.region?.rows !== region.rows;
    const isExcused = isCell && !isResized;
    found.push({
      check: "calls",
      part,
      miss: offBy(made, region),
      child,
      line,
      isResized,
      isExcused,
    });
    if (!matched[i] || isCell) continue;
    const miss = made.hole ? missOf(made.hole, hole, ["row", "col"]) : Number(!made.findHole());
    found.push({ check: "holes", part, miss, child, line, hole, hasHole });
  }
  if (unmatched.size > 0) found.push({ check: "calls", part: "extra", miss: 1 });
  return found;
}

/** @param {Run} run @param {Reading} reading @returns {Item[]} */
export function reviewRun({ trace, marks, size, hole: firstHole }, reading) {
  const calls = trace.calls.slice(1).map(({ slots, at, line, end, call: parent }, i) => {
    const { region, hole } = taskOf(reading, slots) ?? {};
    /** A function that is given no hole finds the one cell that is covered. */
    function findHole() {
      const earlier = [firstHole, ...marks.filter((mark) => mark.at < at)];
      const covered = earlier.filter((cell) => region && contains(region, cell));
      return covered.every((cell) => sameCell(cell, covered[0])) ? covered[0] : undefined;
    }
    return { child: i + 1, parent, at, line, hasEnded: Boolean(end), region, hole, findHole };
  });
  const [childrenOf, marksOf] = [
    groupBy(calls, ({ parent }) => parent),
    groupBy(marks, ({ call }) => call),
  ];
  /** The calls that had a sound task, and set about it. 0 is the driver. */
  const sound = new Set([0]);
  return calls.flatMap(({ child: call, parent, hasEnded, region, hole: given, findHole }) => {
    const hole = region && isSubBoard(region, size) && sound.has(parent) && (given ?? findHole());
    if (!hole || !contains(region, hole)) return [];
    const [children, written] = [childrenOf.get(call) ?? [], marksOf.get(call) ?? []];
    // A function may put a mark of its own on the hole.
    const isOwnMark = (/** @type {Mark} */ mark) =>
      sameCell(mark, hole) && written.filter(({ label }) => label === mark.label).length === 1;
    const own = written.length === 3 ? written : written.filter((mark) => !isOwnMark(mark));
    const isIdle = own.length + children.length === 0;
    const check = "base-case";
    const side = region.rows;
    if (side === 1) return { call, side, check, part: "stops", miss: Number(!isIdle || !hasEnded) };
    if (isIdle && !hasEnded) return [];
    if (isIdle)
      return { call, side, check, part: "goes-on", miss: 1, holed: quadrantOf(region, hole) };
    sound.add(call);
    const quadrants = quadrantsOf(region, hole);
    const ofTile = reviewTile(own, quadrants, hasEnded);
    // Where no hole is passed, the centre tile is what gives each quadrant one.
    const isExcused = !given && ofTile.some(isMissed);
    const ofCalls = reviewCalls(children, quadrants, hasEnded);
    for (const item of ofCalls) if (item.check === "holes") item.isExcused = isExcused;
    const spansCall = children.some(({ at }) => own[0]?.at < at && at < own[own.length - 1].at);
    for (const item of ofTile) item.spansCall = spansCall;
    const found = [...ofTile, ...ofCalls];
    return [
      { call, side, check, part: "goes-on", miss: 0 },
      ...found.map((each) => Object.assign(each, { call, side })),
    ];
  });
}

/**
 * Gives each fault of several runs to the check that it belongs to. A base case goes by the side alone.
 * So it is at fault if no call of some side makes calls, and is not if only some calls of a side are idle.
 * @param {Item[]} items
 * @returns {Item[]}
 */
export function withBaseCaseSettled(items) {
  const sidesWith = (/** @type {(item: Item) => unknown} */ test) =>
    new Set(items.filter(test).map(({ side }) => side));
  const working = sidesWith(({ part, miss }) => part === "goes-on" && miss === 0);
  const calling = sidesWith(({ child }) => child);
  return items.flatMap((item) => {
    const { check, side, holed } = item;
    if (holed && working.has(side))
      return [
        { ...item, check: "centre-tile", part: holed },
        { ...item, check: "calls", part: holed },
      ];
    const stopsEarly = check === "calls" && !calling.has(side) && calling.has(2 * side);
    return stopsEarly ? { ...item, check: "base-case", part: "goes-on" } : item;
  });
}

/** @param {{ miss: number }} item */
export const isMissed = ({ miss }) => miss > 0;

/** The share of a check's items that were done, or 0 if there are none. @param {Item[]} items @param {Item["check"]} check */
function agreement(items, check) {
  const own = items.filter((item) => item.check === check && item.part !== "label");
  return own.filter(({ miss }) => miss === 0).length / (own.length || 1);
}

/** How far the calls lay their tiles, call their quadrants and pass on holes. @param {Item[]} items */
export const agreementsOf = (items) =>
  /** @type {const} */ (["centre-tile", "calls", "holes"]).map((check) => agreement(items, check));

/** Only the first call's task is sure, so its tile says the most. @param {Item[]} items */
export const firstTileOf = (items) =>
  agreement(
    items.filter(({ call }) => call === 1),
    "centre-tile",
  );
