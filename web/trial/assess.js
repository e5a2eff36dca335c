// What one run amounts to.
import { cover } from "../core/board.js";
import { indexOf } from "../core/terms.js";
import { checkLabels, HOLE_LABEL } from "../core/validity.js";
import { examine } from "../text/check/examine.js";
import { shareJoined } from "../text/check/reading/evidence.js";
import { countsUp } from "../text/check/reading/lines.js";
import { resolveFormat } from "../text/formats.js";
import { askFor } from "./convention.js";

/** @import { Cell } from "../core/terms.js" */
/** @import { Case, Request } from "../text/check/examine.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Convention } from "./convention.js" */
/** @import { Execution } from "./runner.js" */
/** @typedef {{ size: number, hole: Cell }} Asked */
/** @typedef {"right" | "wrong" | "unreadable" | "crash" | "timeout" | "too-much-output"} Outcome */
/**
 * How to judge a program's output.
 * @typedef {object} Rules
 * @property {Request} request What the user asked for, without a board.
 * @property {boolean} strict Whether a tiling that the format's judge rejects is wrong.
 */
/**
 * @typedef {object} Assessed
 * @property {Outcome} outcome
 * @property {Execution} execution
 * @property {Case} [checked] The board that it printed.
 * @property {Note} [unreadable] Why there is none.
 * @property {Note} [rejection] Why the format's judge would reject it.
 */

/** How many numbers a board may have round it, and still be looked for among them. */
const MAX_BESIDE = 16;
/** A smaller board can be taken for something else, such as an echo of the input. */
const PLAIN_SIZES = [8, 16, 32];

/** @param {string} text */
export const numbersIn = (text) => (text.match(/-?\d+/g) ?? []).map(Number);

/** Whether any tiling will do, drawn with any labels. @param {Convention} convention @param {Rules} rules */
const takesAnyBoard = ({ list }, { request }) => !list && !request.hasJudge && !request.labelling;

/** Whether a square only numbers its cells, as a program may show before it asks for the hole. @param {Case} checked */
const numbersCells = ({ printed: { labels } }) => labels !== undefined && countsUp(labels);

/** Whether there are runs, and all had one outcome. @param {{ outcome?: Outcome }[]} runs @param {Outcome} outcome */
export const areAll = (runs, outcome) =>
  runs.length > 0 && runs.every((run) => run.outcome === outcome);

/** The runs on boards above 2 × 2. @param {import("./trial.js").SizeResult[]} sizes */
export const largerRuns = (sizes) => sizes.flatMap(({ size, runs }) => (size > 2 ? runs : []));

/** Whether numbers are a right board, row by row, with 0 or less for the hole alone. @param {number[]} numbers @param {Asked} asked */
function isTiling(numbers, { size, hole }) {
  const at = indexOf(hole, size);
  if (!numbers.every((number, i) => number <= 0 === (i === at) && number < size ** 2)) return false;
  const labels = new Uint32Array(numbers);
  labels[at] = HOLE_LABEL;
  return checkLabels(size, labels, "numbers").faulty === 0;
}

/** Whether a board stands among a few other numbers, however they are laid out. @param {string} output @param {Asked} asked */
function holdsBoard(output, asked, isBoard = isTiling) {
  const numbers = numbersIn(output);
  const beside = numbers.length - asked.size ** 2;
  for (let from = 0; from <= beside && beside <= MAX_BESIDE; from++)
    if (isBoard(numbers.slice(from, from + asked.size ** 2), asked)) return true;
  return false;
}

/** Whether a 2 × 2 output that was not read may be right. Its tile may be numbered 0. @param {Assessed} assessed @param {Cell} hole */
export const mayBeSmallest = ({ unreadable, execution }, hole) =>
  unreadable?.code === "all-zeros" ||
  holdsBoard(
    execution.output,
    { size: 2, hole },
    (four, asked) => !four.some(Boolean) || isTiling(four, asked),
  );

/** The format in which a program's output and coordinates are read. @param {Convention} convention @param {Rules} rules */
export function formatFor({ list, firstIndex, origin }, { request }) {
  const format = list ? resolveFormat({ format: list }) : request.format;
  return { ...format, firstIndex, origin };
}

/**
 * @param {Execution} execution
 * @param {Asked} asked
 * @param {Convention} convention
 * @param {Rules} rules
 * @param {boolean} [diagnoses] Whether to look for the bug, which takes far longer than the check.
 * @returns {Assessed}
 */
export function assessRun(execution, { size, hole }, convention, rules, diagnoses = false) {
  if (execution.outcome !== "exited") return { outcome: execution.outcome, execution };
  const format = formatFor(convention, rules);
  const typed = askFor(convention, { size, hole }).text;
  const request = {
    ...rules.request,
    format,
    boards: [cover({ size, hole, order: format.order })],
    inputNumbers: numbersIn(typed),
    diagnoses,
  };
  let examination = examine(execution.output, request);
  // A 2 × 2 board can have the very numbers of its input, and is then no echo of it.
  if (size === 2 && examination.verdict === "unreadable")
    examination = examine(execution.output, { ...request, inputNumbers: [] });
  const { cases, reading, judge } = examination;
  const [checked] = cases;
  if (!checked) return { outcome: "unreadable", execution, unreadable: reading[0] };
  if (numbersCells(checked))
    return { outcome: "unreadable", execution, unreadable: { code: "numbers-cells" } };
  const valid = checked.verdict === "valid";
  // The tile may be numbered 0, or may never have been laid.
  const { labels } = checked.printed;
  const zeros = size === 2 && labels?.length === 4 && labels.filter((label) => label === 0).length;
  const isBlank = zeros === 4 || (zeros === 3 && valid);
  if (isBlank && !request.hasJudge && !request.zeroIsEmpty)
    return { outcome: "unreadable", execution, unreadable: { code: "all-zeros" } };
  // With the hole's numbers or a count beside it, a board can pass for another.
  if (!valid && takesAnyBoard(convention, rules) && holdsBoard(execution.output, { size, hole }))
    return { outcome: "unreadable", execution, unreadable: { code: "two-readings" } };
  // With a heading or the end of a prompt, 2 × 2 can pass for 3 × 3, or for the cells of one tile.
  if (size === 2 && checked.printed.size === 3)
    return { outcome: "unreadable", execution, unreadable: checked.problems[0] };
  if (size === 2 && !valid && !convention.list && checked.printed.kind === "tiles")
    return { outcome: "unreadable", execution, unreadable: { code: "no-board" } };
  const rejection = valid && judge?.accepted === false ? judge : undefined;
  const outcome = valid && !(rules.strict && rejection) ? "right" : "wrong";
  return { outcome, execution, checked, rejection };
}

/**
 * Whether a run printed a right board in the commonest way: only rows of tile numbers, with 0 for the hole.
 * Seeing that takes a tenth of the time of `assessRun`, which would say the same.
 * @param {Execution} execution
 * @param {Asked} asked
 * @param {Convention} convention
 * @param {Rules} rules
 */
export function isPlainlyRight({ outcome, output }, asked, convention, rules) {
  const { size } = asked;
  if (outcome !== "exited" || !takesAnyBoard(convention, rules)) return false;
  const rows = new RegExp(`^(?:(?:[ \\t]*\\d{1,3}\\b){${size}}[ \\t]*\\n){${size}}$`);
  return PLAIN_SIZES.includes(size) && rows.test(output) && isTiling(numbersIn(output), asked);
}

/** Why an output has no board. @param {Execution} execution @param {Rules} rules */
export function whyUnreadable({ outcome, output }, { request }) {
  const { cases, reading } = examine(output, { ...request, diagnoses: false });
  return outcome === "exited" && output.trim() && cases.length === 0 ? reading[0] : undefined;
}

/**
 * The first board in an output, whatever was asked for. Any square table reads as one, so one with
 * labels that lie together comes before it.
 * @param {Execution} execution
 * @param {Rules} rules
 */
export function boardIn({ outcome, output }, { request }, diagnoses = false) {
  const cases = outcome === "exited" ? examine(output, { ...request, diagnoses }).cases : [];
  const hasPatches = (/** @type {Case} */ { printed: { labels, size } }) =>
    !labels || shareJoined(labels, size) > 0;
  return cases.find(hasPatches) ?? cases.find((each) => !numbersCells(each));
}
