// What a step still lacks, by what some first calls did.
import { allCells, contains, QUADRANTS, quadrantOf, quadrantsOf, sameCell } from "../core/terms.js";
import { numbersTiles } from "../program/tiles.js";
import { fromCorner } from "./step-calls.js";

/** @import { Cell, Quadrant, Region } from "../core/terms.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Board } from "../program/tiles.js" */
/** @import { Call } from "./step-calls.js" */
/**
 * The first thing that a step still lacks, in one call. Cells count from that call's own corner.
 * @typedef {Board & { code: "missing" | "misplaced" | "in-holes-quadrant" | "label" | "same-number" | "extra" | "small-tile",
 *   quadrant?: Quadrant, line?: number, got?: Cell & Partial<Region>, isSwapped?: boolean }} Gap
 *   `got` is what the line gave instead. It `isSwapped` if its row is one of the square's columns, and its column a row.
 */
/** `right` has the quadrants that work. @typedef {{ isDone: boolean, right?: Quadrant[], gap?: Gap }} Step */

/** @param {Cell | undefined} cell @param {Board} board */
const gotFrom = (cell, { size }) =>
  cell && {
    got: fromCorner(cell),
    isSwapped: contains(allCells(size), fromCorner({ row: cell.col, col: cell.row })),
  };

/** @param {Call} call */
const holesQuadrant = ({ board: { size, hole } }) => quadrantOf(allCells(size), hole);

/** Whether a call does a quadrant's part of a step. @param {Call} call @param {Item["check"]} check @param {Quadrant} quadrant */
function does(call, check, quadrant) {
  const item = call.items.find((each) => each.check === check && each.part === quadrant);
  return item ? item.miss === 0 : check === "centre-tile" && quadrant === holesQuadrant(call);
}

/** @param {number} line @param {Call[]} calls */
const writingOn = (line, calls) =>
  calls.filter(({ marks }) => marks.some((mark) => mark.line === line));

/** If a line helps to lay a right tile in some call, the fault is in the test that leads to it. @param {number} line @param {Call[]} calls */
const isEverRight = (line, calls) =>
  writingOn(line, calls).some((call) => QUADRANTS.every((name) => does(call, "centre-tile", name)));

/** The quadrant that a line writes for: it writes nothing while the hole is there. @param {number} line @param {Call[]} calls */
function quadrantOfLine(line, calls) {
  const holed = writingOn(line, calls).map(holesQuadrant);
  const silent = QUADRANTS.filter((name) => !holed.includes(name));
  return silent.length === 1 ? silent[0] : undefined;
}

/** @param {Call} call @param {Call[]} calls All that were made, which show what each line is for. @returns {Gap | undefined} */
export function gapInTile(call, calls) {
  const { board, marks, items } = call;
  const quadrants = quadrantsOf(allCells(board.size), board.hole);
  const own = holesQuadrant(call);
  const missing = QUADRANTS.filter((each) => each !== own && !does(call, "centre-tile", each));
  const isSpoilt = (/** @type {string} */ part) =>
    items.some((item) => item.check === "centre-tile" && item.part === part && item.miss > 0);
  /** @param {Cell} cell */
  const placeOf = (cell) =>
    quadrants.find(({ centre }) => sameCell(centre, fromCorner(cell)))?.name;
  /** @param {Call["marks"][0]} mark @param {Quadrant | undefined} quadrant @returns {Gap} */
  const misplaced = ({ row, col, line }, quadrant) => ({
    ...board,
    code: quadrant ? "misplaced" : "extra",
    quadrant,
    line,
    ...gotFrom({ row, col }, board),
  });
  // A cell that is off by one is often another of the centre's.
  for (const quadrant of missing) {
    const meant = marks.find(({ line }) => quadrantOfLine(line, calls) === quadrant);
    if (meant) return misplaced(meant, quadrant);
  }
  const [quadrant] = missing;
  const inHoles = marks.find((mark) => placeOf(mark) === own);
  const stray = marks.find((mark) => !placeOf(mark));
  const repeated = marks.find((mark) => marks.filter((each) => sameCell(each, mark)).length > 1);
  const spare = stray ?? inHoles ?? repeated;
  if (quadrant && spare && marks.length === 3 && !isEverRight(spare.line, calls))
    return misplaced(spare, quadrant);
  if (inHoles && isSpoilt(own))
    return { ...board, code: "in-holes-quadrant", quadrant: own, line: inHoles.line };
  if (stray && (quadrant || isSpoilt("extra"))) return misplaced(stray, quadrant);
  if (quadrant) return { ...board, code: "missing", quadrant };
  const odd = marks.find(({ label }) => label !== marks[0].label);
  if (isSpoilt("label")) return { ...board, code: "label", line: odd?.line };
  const { writes } = call.trace;
  const isShared = writes.some((write) => write.call > 1 && write.label === marks[0]?.label);
  const isStill = writes.every(({ label }) => label === writes[0].label);
  return isShared && (isStill || numbersTiles(writes))
    ? { ...board, code: "same-number" }
    : undefined;
}

/** @param {Call} call @param {"calls" | "holes"} check @returns {Gap | undefined} */
function gapInCalls(call, check) {
  const { board, tasks } = call;
  const items = call.items.filter((item) => item.check === check);
  const wrong = items.find(({ miss, child }) => miss > 0 && child);
  if (wrong) {
    const got = tasks[Number(wrong.child)]?.[check === "calls" ? "region" : "hole"];
    const quadrant = /** @type {Quadrant} */ (wrong.part);
    return { ...board, code: "misplaced", quadrant, line: wrong.line, ...gotFrom(got, board) };
  }
  const quadrant = QUADRANTS.find((each) => !does(call, check, each));
  if (quadrant) return { ...board, code: "missing", quadrant };
  return items.some(({ part }) => part === "extra") ? { ...board, code: "extra" } : undefined;
}

/** @param {Call[]} calls @param {"centre-tile" | "calls" | "holes"} check @returns {Step} */
export function stepOf(calls, check) {
  const isTile = check === "centre-tile";
  const gaps = calls.map((call) => (isTile ? gapInTile(call, calls) : gapInCalls(call, check)));
  /** Another quadrant's cell may land in the hole's. @param {Quadrant} name @param {number} i */
  const isBlameless = (name, i) =>
    isTile && name === holesQuadrant(calls[i]) && gaps[i]?.code === "misplaced";
  const right = QUADRANTS.filter((name) =>
    calls.every((call, i) => does(call, check, name) || isBlameless(name, i)),
  );
  // A line that is wrong comes before one that is not yet written.
  const gap = gaps.find((each) => each?.line) ?? gaps.find(Boolean);
  return { isDone: !gap, right, gap };
}
