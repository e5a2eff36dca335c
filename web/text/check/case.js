// Compares one printed board with the board that was asked for.
import { callOf } from "../../core/recursion.js";
import { indexOf, isPowerOfTwo, sameCell, tileOf } from "../../core/terms.js";
import { BLANK_LABEL, checkLabels, HOLE_LABEL } from "../../core/validity.js";
import { diagnose, NO_BUG } from "./bugs/index.js";
import { describeNumbering, firstMissingTile, rankOrders, recursionFor } from "./compare.js";
import { listProblems } from "./problems.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Cell } from "../../core/terms.js" */
/** @import { Printed, Request } from "./examine.js" */
/** @import { CheckNote } from "./notes.js" */

/** Simulating programs takes milliseconds, and a text may have thousands of boards. */
const MAX_SIMULATED_CASES = 10;

/** Whether a 2 × 2 board has only 0s, its hole aside: no other number shows what they mean. @param {Printed} printed */
const isAllZeros = ({ size, kind, hole, labels }) =>
  size === 2 &&
  kind === "numbers" &&
  hole &&
  labels?.every((label, at) => label === 0 || at === indexOf(hole, size));

/** The same 2 × 2 board, with its tile taken as never written. @param {Printed} printed @param {Cell} hole @returns {Printed} */
function withoutTile(printed, hole) {
  const codes = new Uint32Array(4).fill(BLANK_LABEL);
  codes[indexOf(hole, 2)] = HOLE_LABEL;
  return { ...printed, findings: checkLabels(2, codes, "numbers") };
}

/**
 * How the 0s were read, where they could be read in two ways.
 * @param {Printed} printed
 * @param {CheckNote[]} problems
 * @param {Cell | undefined} asked
 * @returns {CheckNote[]}
 */
function remarksOnZeros({ zeroHoles = [], hole, size, labels }, problems, asked) {
  const settled = zeroHoles.length === 1 || (asked && hole && sameCell(asked, hole));
  if (zeroHoles.length > 0 && settled) return [{ code: "zero-is-both" }];
  if (zeroHoles.length > 0)
    return [{ code: "zero-is-both" }, { code: "hole-among", cells: zeroHoles }];
  const cells = problems.find(({ code }) => code === "uncovered")?.cells;
  const label = cells && size > 2 && tileOf(cells) ? labels?.[indexOf(cells[0], size)] : undefined;
  return label === 0 || label === -1 ? [{ code: "zero-unwritten", label }] : [];
}

/**
 * @param {Printed} read
 * @param {Board | undefined} board What the input asks for.
 * @param {Request} request
 * @param {number} [index] Which of the text's boards it is.
 */
export function examineCase(read, board, request, index = 0) {
  const { format, hasJudge, zeroIsEmpty, diagnoses } = request;
  const { size, hole, shape } = read;
  const allZeros = !shape && isAllZeros(read);
  const printed = allZeros && hole && zeroIsEmpty ? withoutTile(read, hole) : read;
  const expected = { size: board?.size, hole: board?.hole ?? request.hole, holes: request.holes };
  const { problems, more } = listProblems(printed, expected, index);
  const comparable = !shape && isPowerOfTwo(size) && (expected.size ?? size) === size;
  const { orders, guessed } = rankOrders(printed);

  /** @type {CheckNote | undefined} */
  let numbering;
  if (comparable && hole && printed.findings.faulty === 0) {
    const own = recursionFor(printed, hole, orders[0]);
    const cells = own.cells();
    if (!firstMissingTile(printed, own, cells)) numbering = describeNumbering(printed, own, cells);
  }
  const possible = guessed || size <= 4 ? orders : orders.slice(0, 1);
  const simulated = index < MAX_SIMULATED_CASES ? possible : [];
  const looks = diagnoses && !shape;
  const diagnosis = looks ? diagnose(printed, expected, format, numbering, simulated) : NO_BUG;

  const rightHole = expected.hole ?? hole;
  const fits = comparable && rightHole && Math.max(rightHole.row, rightHole.col) < size;
  const order = hasJudge ? format.order : (diagnosis.order ?? orders[0]);
  const right = fits ? recursionFor(printed, rightHole, order) : board;
  const follows = numbering && problems.length === 0;
  const tile =
    fits && right && !follows ? firstMissingTile(printed, right, right.cells()) : undefined;

  const remarks = shape ? [] : remarksOnZeros(printed, problems, expected.hole);
  if (request.anyShape && !request.holes && !diagnosis.bug) {
    const count = shape?.holes.length ?? 0;
    // A tile that was left out leaves three cells, so fewer may be meant as holes.
    if (count > 2) remarks.push({ code: "holes-assumed", count });
    const onlyGaps = problems.length === 1 && problems[0].code === "uncovered";
    if (onlyGaps && remarks.length === 0) remarks.push({ code: "maybe-holes" });
  }
  if (allZeros && !hasJudge && !zeroIsEmpty) remarks.push({ code: "zero-in-doubt" });
  if (fits && !hasJudge && problems.length > 0 && (guessed || `${order}` !== `${orders[0]}`))
    remarks.push({ code: "order-guessed", order: [...order] });
  return {
    verdict: /** @type {"valid" | "invalid"} */ (problems.length > 0 ? "invalid" : "valid"),
    printed,
    /** The divide-and-conquer tiling of the board that was asked for. */
    right,
    problems,
    more,
    numbering: follows ? numbering : undefined,
    departure: right && tile ? callOf(right, tile) : undefined,
    /** Every bug that would give this printout. */
    suspects: diagnosis.suspects,
    /** The likeliest, with any `alternatives` and an `input` that tells them apart. */
    bug: diagnosis.bug,
    /** What else the student should know about this board. */
    remarks,
  };
}
