// Signs of a slip in a whole program that no trial could fail. Each is a fault only if a small change mends it.
import { isPowerOfTwo } from "../core/terms.js";
import { changedBy } from "../program/effects.js";
import { isPrint } from "../program/find.js";
import { callAround, enclosing, isCounted, nodesIn, numberIn } from "../program/syntax.js";
import { statementOf } from "../program/syntax.js";
import { areAll, assessRun, largerRuns, numbersIn, whyUnreadable } from "./assess.js";
import { inputFor } from "./convention.js";
import { breaksDown, needsWindow } from "./symptoms.js";

/** @import { Node } from "../program/syntax.js" */
/** @import { Examination } from "./submission.js" */
/** @import { HoleResult, Trial } from "./trial.js" */

/** The first input that is tried asks for at least 4 × 4. */
const MIN_BOARD_NUMBERS = 15;

/** Any two lines of numbers can pass for a wrong 2 × 2 board. @param {import("../text/check/examine.js").Case} [checked] */
export const isWrongBoard = (checked) => checked?.verdict === "invalid" && checked.printed.size > 2;

/** Whether the last row or column only counts the others. A loop that runs too far adds 0s. @param {string} output */
function isNumbered(output) {
  const lines = output.split("\n").map(numbersIn);
  const rows = lines.filter((numbers) => numbers.length >= 4);
  const edges = [rows.at(-1) ?? [], rows.map((row) => row[row.length - 1])];
  return edges.some((edge) => edge.length >= 4 && edge.every((each, i) => each === edge[0] + i));
}

/**
 * Whether a slip in a loop could give rows of this shape: a row or a column more or less, or a single one.
 * Any other may be a right board among other things, which a change would only make readable.
 * @param {import("../text/check/notes.js").Note} note
 */
const isNearlyBoard = ({ rows, cols }) =>
  Math.abs(rows - cols) <= 1 || (Math.min(rows, cols) === 1 && isPowerOfTwo(rows * cols));

/** Whether every board above 2 × 2 is right. @param {Pick<Trial, "sizes">} trial */
const areLargerRight = ({ sizes }) => areAll(largerRuns(sizes), "right");

/** A 2 × 2 board among other numbers may be unreadable, though the larger ones are right. @param {Trial} trial */
export const seemsRight = (trial) =>
  trial.verdict === "pass" || (trial.verdict === "unjudged" && areLargerRight(trial));

/** Whether it prints no board at all for some holes, though it is right on others of that size. @param {Trial} trial */
export function refusesHoles({ sizes, rules }) {
  const isRefusal = (/** @type {HoleResult} */ { outcome, execution }) =>
    outcome === "unreadable" &&
    execution &&
    rules &&
    (!execution.output.trim() || whyUnreadable(execution, rules)?.code === "no-board");
  return sizes.some(
    ({ size, runs }) =>
      size > 2 && runs.some(({ outcome }) => outcome === "right") && runs.some(isRefusal),
  );
}

/** Whether the loops that print a board gave one cell, as they do when its side comes out as 1. @param {Pick<Examination, "ofProgram" | "writtenOut">} examination */
export function printsOneCell({ ofProgram: { reason, printed }, writtenOut }) {
  const output = `${printed?.execution.output}`;
  const printsCells = (/** @type {Node} */ node) =>
    isPrint(node) &&
    enclosing(node, ({ isLoop }) => isLoop) &&
    nodesIn(statementOf(node) ?? node).some(({ kind }) => kind === "index");
  return (
    reason?.code === "prints-no-board" &&
    /(^|\n|\t| {2})-?\d+\s*$/.test(output) &&
    numbersIn(output).length < MIN_BOARD_NUMBERS &&
    writtenOut.nodes.some(printsCells)
  );
}

/** A crash, a hole that is refused, or a board that is wrong or lacks a row. @param {Trial} trial */
export function hasSymptom(trial) {
  const { verdict, printed } = trial;
  if (!printed) return verdict === "fail";
  const { execution, unreadable, checked } = printed;
  const isCrash = execution.outcome === "crash" && breaksDown(execution) && !needsWindow(execution);
  const isMisshapen =
    unreadable?.code === "not-square" &&
    isNearlyBoard(unreadable) &&
    !isNumbered(execution.output) &&
    !areLargerRight(trial);
  const printsNoValue = !checked && /undefined|NaN/.test(execution.output);
  return isCrash || isMisshapen || printsNoValue || isWrongBoard(checked) || refusesHoles(trial);
}

/** Whether two tiles in a row have one label. @param {import("../program/recursion.js").JudgedRun} run */
function repeatsAtOnce({ marks }) {
  const labels = [...new Map(marks.map(({ call, label }) => [call, label])).values()];
  return labels.some((label, i) => label === labels[i + 1]);
}

/** A 1 that is added in an argument may only count the depth. @param {Node} use */
function goesOn(use) {
  const { parent: sum } = use;
  return isCounted(use) || (sum?.op === "+" && numberIn(sum.args?.[1]) === 1 && !callAround(sum));
}

/**
 * Whether it seems meant to number its tiles, and does not: its label is a variable, and it keeps a
 * count or prints just a board. A drawing of each step needs no numbers, and random colours may repeat.
 * @param {Examination} examination
 */
export function labelStandsStill({ ofProgram: { printed }, recursion }) {
  if (!recursion?.fit?.runs.some(repeatsAtOnce)) return false;
  const { slice, steering, candidate } = recursion.inputs;
  /** `count`, and also `count[0]` and `*count`. @param {Node | undefined} node */
  function variableIn(node) {
    const [variable] = node ? changedBy(node) : [];
    const varies = variable && !variable.declared[0].isConstant && /[a-z]/.test(variable.name);
    return varies && slice.variables.has(variable) && !slice.isBoard(variable) ? variable : [];
  }
  const labels = candidate.stores.flatMap(({ value }) => variableIn(value));
  const counts = slice.nodes.filter(goesOn).flatMap(variableIn);
  const printsOneBoard =
    printed?.unreadable?.code === "labels-repeat" &&
    Number(printed.execution.output.match(/\d+/g)?.length) < 2 * printed.unreadable.size ** 2;
  return (
    labels.length > 0 &&
    ![...slice.otherNames].some((name) => /rand/i.test(name)) &&
    (printsOneBoard || counts.some((each) => !steering.has(each)))
  );
}

/** The first run held against the k that it was given, if its board has half or twice that side. @param {Examination} examination */
export function missesK({ ofProgram: { reason, printed }, plan }) {
  if (reason?.code !== "unknown-input" || printed?.checked?.verdict !== "valid") return undefined;
  const { layouts, coordinates } = plan.candidates;
  const { size } = printed.checked.printed;
  for (const layout of layouts.filter(({ template }) => template.includes("{k}")))
    for (const side of [2 * size, size / 2]) {
      const { stdin, args } = inputFor(layout, side, [1, 2]);
      if (stdin !== printed.input?.stdin || `${args}` !== `${printed.input.args}`) continue;
      const [asked, convention] = [
        { size: side, hole: { row: 1, col: 2 } },
        { ...layout, ...coordinates[0] },
      ];
      return { ...printed, ...assessRun(printed.execution, asked, convention, plan.rules), side };
    }
  return undefined;
}
