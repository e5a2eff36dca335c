// Names a bug only where a program with that bug would print what was printed. It simulates the
// usual styles of program with one mistake each. With no format, the order of the calls comes from
// the numbers that were written, and is as near to tl, tr, bl, br as they allow.
import { groupBy } from "../../../core/group-by.js";
import {
  cellAt,
  indexOf,
  isPowerOfTwo,
  levelOf,
  MAX_CELLS_K,
  QUADRANTS,
  sameCell,
} from "../../../core/terms.js";
import { FAULTS } from "../../../core/validity.js";
import { writeInput } from "../../input.js";
import { placesOf } from "../reading/unwritten.js";
import { countsBaseCases, readsCounterLate } from "./counter.js";
import { NO_MUTATION, TEXTBOOK } from "./model.js";
import { listMoves } from "./moved-hole.js";
import { reproduce } from "./reproduce.js";
import { tellingInput } from "./tell-apart.js";

/** @import { Cell, Quadrant } from "../../../core/terms.js" */
/** @import { Format } from "../../formats.js" */
/** @import { Candidate } from "./tell-apart.js" */
/** @import { Printed } from "../examine.js" */
/** @import { CheckNote } from "../notes.js" */
/** @import { BugCode } from "../words/en.js" */
/**
 * @typedef {object} Diagnosis
 * @property {CheckNote[]} suspects Every bug that gives this printout, the likeliest first.
 * @property {CheckNote} [bug] The likeliest, if the evidence is enough to name it.
 * @property {readonly Quadrant[]} [order] Of the programs that give this printout.
 */

const MAX_NAMED = 4;
const BEST_ORDERS = 3;
const MAX_HOLES = 4;
/** Always tried, since a bug can disguise the order: by rows, by columns, clockwise, and GeeksforGeeks'. */
const USUAL_ORDERS = ["tl,tr,bl,br", "tl,bl,tr,br", "tl,tr,br,bl", "tr,tl,bl,br"];
/** Among bugs that print the same, the simplest comes first. @type {BugCode[]} */
const LIKELIEST = [
  "search-stops-early",
  "missing-call",
  "wrong-comparison",
  "wrong-centre",
  "wrong-hole",
  "wrong-origin",
];

/** @type {Diagnosis} */
export const NO_BUG = { suspects: [] };

/** @param {BugCode | false | undefined} code @returns {Diagnosis} */
const only = (code) => (code ? { suspects: [{ code }], bug: { code } } : NO_BUG);

/**
 * Gathers programs by their bug and its quadrant.
 * @param {(Candidate & { code: BugCode })[]} candidates The likeliest first.
 * @param {Format} format
 * @param {boolean} [slight] The evidence is too thin to name any.
 * @returns {Diagnosis}
 */
function conclude(candidates, format, slight) {
  const byBug = groupBy(candidates, ({ code, mutation }) => `${code} ${mutation.place}`);
  const groups = [...byBug.values()];
  const suspects = groups.map((group) => {
    const { place, branch } = group[0].mutation;
    return {
      code: group[0].code,
      ...(place !== undefined && { quadrant: QUADRANTS[place] }),
      ...(branch && group.every(({ mutation }) => mutation.branch === branch) && { branch }),
    };
  });
  if (slight || suspects.length === 0 || suspects.length > MAX_NAMED) return { suspects };
  const [likeliest, ...alternatives] = suspects;
  if (alternatives.length === 0) return { suspects, bug: likeliest };
  const board = tellingInput(groups);
  const input = board && writeInput(board, format);
  return { suspects, bug: { ...likeliest, alternatives, ...(input && { input }) } };
}

/** @param {(readonly Quadrant[])[]} ranked @param {Format} format */
function ordersToTry(ranked, format) {
  const names = [...ranked.slice(0, BEST_ORDERS), format.order, ...USUAL_ORDERS].map(String);
  return [...new Set(names)].map((name) => /** @type {Quadrant[]} */ (name.split(",")));
}

/** With no input, the hole that was read, and others if it looks like any unwritten cell. @param {Printed} printed @param {Int32Array} labels */
function possibleHoles({ hole, size }, labels) {
  if (!hole) return [];
  const own = indexOf(hole, size);
  const alike = placesOf(labels, labels[own]).filter((at) => at !== own);
  return [hole, ...(alike.length < MAX_HOLES ? alike : []).map((at) => cellAt(at, size))];
}

/**
 * @param {Printed} printed
 * @param {{ size?: number, hole?: Cell }} expected
 * @param {Format} format
 * @param {CheckNote | undefined} numbering Of the printed board, if it has the recursion's tiles.
 * @param {(readonly Quadrant[])[]} orders Those that fit its numbers best come first. With none,
 *   no program is simulated.
 * @returns {Diagnosis}
 */
export function diagnose(printed, expected, format, numbering, orders) {
  const { size, hole, findings, labels, zeroHoles } = printed;
  if (expected.size && expected.size !== size)
    return only(size === levelOf(expected.size) && "k-for-size");
  // Halving an odd side loses cells.
  const hasGaps = size <= MAX_CELLS_K && findings.faults.includes(FAULTS.indexOf("uncovered"));
  if (!isPowerOfTwo(size)) return only(hasGaps && "k-for-size");

  const asked = expected.hole;
  const sound = findings.faulty === 0 && hole;
  if (sound && (!asked || sameCell(hole, asked)))
    return only(numbering && countsBaseCases(printed, numbering) && "counter-before-base-case");

  const late = !sound && readsCounterLate(printed);
  // Beyond 4 × 4, no other mistake gives the pattern of a late counter.
  if (late && size > 4) return only("counter-read-late");

  const onBoard = !asked || Math.max(asked.row, asked.col) < size;
  const settled = sound || (printed.kind === "numbers" && orders.length === 1);
  let found;
  if (labels && onBoard && orders.length > 0) {
    const tried = settled ? orders.slice(0, 1) : ordersToTry(orders, format);
    found = reproduce(labels, size, asked ? [asked] : possibleHoles(printed, labels), tried);
  }
  const mutated = (found?.programs ?? [])
    .map((each) => ({ ...each, code: /** @type {BugCode} */ (each.mutation.code) }))
    .sort((a, b) => LIKELIEST.indexOf(a.code) - LIKELIEST.indexOf(b.code));
  const style = found?.programs[0].style ?? TEXTBOOK;
  /** @type {(Candidate & { code: BugCode })[]} */
  let others = [];
  if (sound && asked) {
    const unmarked = Boolean(numbering) && labels?.[indexOf(hole, size)] === 0;
    const holes = zeroHoles?.length ? zeroHoles : [hole];
    others = listMoves(format, numbering?.order, unmarked)
      .filter(([, move]) => holes.some((each) => sameCell(move(asked, size), each)))
      .map(([code, move]) => ({ code, move, style, mutation: NO_MUTATION }));
  } else if (late) {
    // The model has no such program. A right one stands in for it, as it has the same tiles.
    others = [{ code: "counter-read-late", style, mutation: NO_MUTATION }];
  }
  const slight = others.length === 0 && found?.slight;
  const { suspects, bug } = conclude([...others, ...mutated], format, slight);
  return { suspects, bug, order: found?.order };
}
