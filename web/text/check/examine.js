// The whole check, with its results as notes. check() words them in English; the page also draws.
import { coreError, TrominoError } from "../../core/error.js";
import { textError } from "../error.js";
import { LABELLINGS, MAX_K, sameCell } from "../../core/terms.js";
import { validCell, validChoice, validOptions } from "../../core/validate.js";
import { checkTextLength, isBytes, toText } from "../decode.js";
import { classicOnly, isNumbered, resolveFormat, settingNames } from "../formats.js";
import { readInput, splitWords, withExpectedInput } from "../input.js";
import { examineCase } from "./case.js";
import { INPUT_SETTINGS, otherReading, statesConvention } from "./conventions.js";
import { judgeVerdict } from "./judge-verdict.js";
import { Unreadable } from "./notes.js";
import { readPrintout } from "./reading/index.js";

/** @import { Cell, Labelling } from "../../core/terms.js" */
/** @import { Format } from "../formats.js" */
/** @import { CheckOptions } from "./check.js" */
/** @import { CheckNote } from "./notes.js" */
/**
 * One board as it was printed.
 * @typedef {object} Printed
 * @property {number} size Its side, or the width of a `shape`.
 * @property {import("../../core/terms.js").Shape} [shape] Unless it is read as a square with one hole.
 * @property {Cell | undefined} hole
 * @property {Labelling | "tiles" | "corners"} kind
 * @property {import("../../core/validity.js").Findings} findings
 * @property {CheckNote} reading
 * @property {Int32Array} [labels] Of a grid.
 * @property {(label: number) => string} [textOf]
 * @property {Cell[]} [zeroHoles] Where the hole could be, if it and the first tile both print 0.
 * @property {CheckNote[]} [outside] A list's entries that are not on the board.
 */
/** @typedef {ReturnType<typeof examineCase>} Case */
/** @typedef {ReturnType<typeof readRequest>} Request */
/** @typedef {{ verdict: "valid" | "invalid" | "unreadable", reading: CheckNote[], cases: Case[], judge?: CheckNote, otherReading?: CheckNote }} Examination */

export const MAX_TEXT_MIB = 64;

/** Where another reading of the input fits, it explains the output, so these bugs are not reported. */
const MISREADINGS = ["zero-based-read-as-one-based", "k-for-size"];

/** @param {CheckOptions} options @param {boolean} anyShape */
function readGivenHoles({ hole, holes, input }, anyShape) {
  if (hole === undefined && holes === undefined) return undefined;
  const cells = [hole === undefined ? [] : [hole], holes ?? []]
    .flat()
    .map((cell) => validCell(cell, 2 ** MAX_K, "hole"));
  const distinct = [...new Map(cells.map((cell) => [`${cell.row} ${cell.col}`, cell])).values()];
  if (distinct.length !== 1 && !anyShape)
    throw classicOnly(input === undefined ? "format" : "input");
  return distinct;
}

/** The usual advice on a size, to give rows and cols, is no help here. @param {unknown} input @param {Format} format */
function readCheckedInput(input, format) {
  try {
    return readInput(input, format);
  } catch (error) {
    if (!(error instanceof TrominoError) || !error.details.near) throw error;
    throw withExpectedInput(coreError("bad-size", { ...error.details, checking: true }), format);
  }
}

/** Checks the options alone. @param {CheckOptions} options */
export function readRequest(options) {
  const settings = settingNames();
  validOptions(options, ["format", "input", "hole", "holes", "labels", ...settings], "check()");
  const format = resolveFormat(options);
  const notInput = settings.filter((name) => !INPUT_SETTINGS.some((each) => each === name));
  const hasJudge = ["format", ...notInput].some((name) => Reflect.get(options, name) !== undefined);
  const { input, labels } = options;
  const anyShape = input === undefined && !hasJudge && format.sizeAs === "side";
  const holes = readGivenHoles(options, anyShape);
  const hole = holes?.length === 1 ? holes[0] : undefined;
  const read = input === undefined ? undefined : readCheckedInput(input, format);
  if (hole && read?.boards.some((board) => !sameCell(board.hole, hole)))
    throw textError("hole-mismatch");
  const marks =
    hasJudge && !isNumbered(format) ? /** @type {Labelling} */ (format.marks) : undefined;
  const labelling = labels === undefined ? marks : validChoice(labels, LABELLINGS, "labels");
  return {
    format,
    /** Whether the options describe an online judge, whose own rules then apply too. */
    hasJudge,
    /** The input, if nothing says how it is written. */
    openInput: statesConvention(options) ? undefined : input,
    boards: read?.boards,
    /** The input's numbers, as a console would echo them. */
    inputNumbers: read ? splitWords(toText(input, "input")).map(Number) : [],
    assumedSize: read?.assumedSize,
    hole,
    holes,
    /** Whether nothing asks for 2^k, so that any rectangle will do. */
    anyShape,
    labelling,
    /** Whether a 2 × 2 board of 0s has no tile, rather than one numbered 0. */
    zeroIsEmpty: hasJudge && format.firstTile > 0,
    /** Whether to look for the bug, which takes far longer than the check. */
    diagnoses: true,
  };
}

/**
 * @param {unknown} printout
 * @param {Request} request
 * @returns {Examination}
 */
export function examine(printout, request) {
  if (typeof printout === "string" || isBytes(printout))
    checkTextLength(printout.length, MAX_TEXT_MIB);
  const text = toText(printout, "printout");
  const { format, boards, assumedSize, openInput, anyShape } = request;
  try {
    const { printed, remarks, echoLines } = readPrintout(text, request);
    const cases = printed.map((each, i) => examineCase(each, boards?.[i], request, i));
    const misfits = cases[0].problems.some(({ code }) => /^(wrong-size|hole-)/.test(code));
    const other = openInput && misfits ? otherReading(openInput, cases[0].printed) : undefined;
    if (other && MISREADINGS.includes(cases[0].bug?.code ?? "")) cases[0].bug = undefined;
    return {
      verdict: cases.every(({ verdict }) => verdict === "valid") ? "valid" : "invalid",
      reading: assumedSize ? [...remarks, { code: "assumed-size", size: assumedSize }] : remarks,
      cases,
      judge: request.hasJudge
        ? { ...judgeVerdict(text, echoLines, cases, format), assumed: !boards }
        : undefined,
      otherReading: other,
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { verdict: "unreadable", reading: [{ ...error.note, anyShape }], cases: [] };
  }
}
