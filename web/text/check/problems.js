// From the faults of single cells to a short list of problems.
import { cellAt, indexOf, isPowerOfTwo, sameCell } from "../../core/terms.js";
import { FAULTS } from "../../core/validity.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { Printed } from "./examine.js" */
/** @import { CheckNote } from "./notes.js" */

/** @typedef {{ size?: number, hole?: Cell, holes?: Cell[] }} Expected */

const MAX_PROBLEMS = 20;
const MAX_CELLS = 64;
/** Later boards list only their first problem, or the result would outgrow the text many times. */
const MAX_DETAILED_CASES = 1000;

/** @type {(some: readonly Cell[], others: readonly Cell[]) => Cell | undefined} */
const firstNotIn = (some, others) =>
  some.find((cell) => !others.some((other) => sameCell(cell, other)));

/** @param {Printed} printed @param {Expected} asked @returns {CheckNote[]} */
function problemsOfBoard({ size, shape, hole: own, labels, textOf }, asked) {
  if (!shape && asked.size && size !== asked.size)
    return [{ code: "wrong-size", cells: [], size, expected: asked.size }];
  if (!shape && !isPowerOfTwo(size)) return [{ code: "not-power-of-two", cells: [], size }];
  const holes = shape?.holes ?? (own ? [own] : []);
  const wanted = (shape ? asked.holes : asked.hole && [asked.hole]) ?? [];
  const [expected, hole] = [firstNotIn(wanted, holes), firstNotIn(holes, wanted)];
  if (!expected && (shape || own)) return [];
  const cells =
    expected && expected.row < (shape?.rows ?? size) && expected.col < size ? [expected] : [];
  if (!hole) return [{ code: "hole-covered", cells }];
  // A number that stands alone may be what is left of a tile, and no mark of a hole.
  const [label] = /^[1-9]\d*$/.exec(`${labels && textOf?.(labels[indexOf(hole, size)])}`) ?? [];
  return [{ code: "hole-misplaced", cells: [hole, ...cells], hole, expected, label }];
}

/**
 * @param {Printed} printed
 * @param {Expected} expected
 * @param {number} index Which of the text's boards it is.
 * @returns {{ problems: CheckNote[], more: boolean }} `more` if some are left out.
 */
export function listProblems(printed, expected, index) {
  const most = index < MAX_DETAILED_CASES ? MAX_PROBLEMS : 1;
  const { size, kind, findings, labels, textOf } = printed;
  const problems = [...problemsOfBoard(printed, expected), ...(printed.outside ?? [])];
  /** @type {Map<number, CheckNote>} */
  const byPiece = new Map();
  for (let at = 0, left = findings.faulty; left > 0; at++) {
    const fault = findings.faults[at];
    if (fault === 0) continue;
    left--;
    const code = /** @type {Exclude<(typeof FAULTS)[number], "">} */ (FAULTS[fault]);
    const ownsPiece = code === "not-an-l" || code === "reused-label";
    const key = ownsPiece ? findings.pieces[at] : -fault;
    let problem = byPiece.get(key);
    if (!problem) {
      // One problem more than is shown is enough to know that some are left out.
      if (problems.length > most) continue;
      problem = { code, cells: [], count: 0, kind, label: labels && textOf?.(labels[at]) };
      problems.push(problem);
      byPiece.set(key, problem);
    }
    if (problem.count++ < MAX_CELLS) problem.cells.push(cellAt(at, size));
  }
  return { problems: problems.slice(0, most), more: problems.length > most };
}
