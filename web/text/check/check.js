import { toPair } from "../coordinates.js";
import { en } from "../words-en.js";
import { ENGLISH } from "./words/en.js";
import { examine, readRequest } from "./examine.js";

/** @import { Call, Cell, Labelling, Quadrant } from "../../core/terms.js" */
/** @import { Format, FormatOptions } from "../formats.js" */
/** @import { Case, Examination } from "./examine.js" */
/** @import { Phrases } from "./words/phrases.js" */
/** @import { CheckNote } from "./notes.js" */
/**
 * `input` is the judge's input, and `hole` the hole alone: either says which board was asked for.
 * `holes` gives those of a board that has none or several.
 * `labels` is inferred if absent. A `format`, or a setting of its output, also brings a judge's verdict.
 * @typedef {FormatOptions & { input?: string | Uint8Array, hole?: Cell, holes?: Cell[], labels?: Labelling }} CheckOptions
 */
/**
 * @typedef {object} CheckedCase
 * @property {"valid" | "invalid"} verdict
 * @property {number} rows
 * @property {number} cols
 * @property {Cell | null} hole Where the printed board has it; the first, if it has several.
 * @property {Cell[]} holes
 * @property {Labelling | null} labels How a grid's labels were read; null for a list of tiles.
 * @property {{ code: string, order?: Quadrant[], first?: number, message: string } | null} numbering
 *   Null unless this is the divide-and-conquer tiling.
 * @property {{ code: string, cells: Cell[], message: string }[]} problems At most 20, each with at
 *   most 64 cells.
 * @property {boolean} moreProblems Whether some are left out.
 * @property {Call & { message: string }} [departure] The first call whose tile the board lacks.
 * @property {{ code: string, message: string, quadrant?: Quadrant, alternatives?: string[], input?: string }} [likelyBug]
 *   `alternatives` are the codes of other bugs that print the same, and `input` tells them apart.
 * @property {{ code: string, message: string }[]} remarks What else is worth knowing about it.
 * @property {{ accepted: boolean, message: string, difference?: { line: number, column: number, expected: string, actual: string } }} [judge]
 *   Of the whole text, as a judge sees it.
 */
/**
 * @typedef {object} CheckResult
 * @property {"valid" | "invalid" | "unreadable"} verdict
 * @property {string} reading How the text was read, or why it could not be.
 * @property {CheckedCase[]} cases
 * @property {{ settings: FormatOptions, message: string }} [otherReading] Another usual way to read
 *   the input, which fits what was printed.
 */

const MAX_READINGS = 3;

/**
 * Gives a function that words a note, with its cells in the format's coordinates.
 * @param {Phrases} phrases
 * @param {Format} format
 * @param {number} [size] The board's height.
 */
export const speaker =
  (phrases, format, size = 1) =>
  (/** @type {import("./notes.js").Note} */ note) =>
    phrases[note.code](note, (cell) => `(${toPair(cell, size, format).join(", ")})`);

/**
 * Reads what a program printed, and says whether it is a tiling, and if not, why.
 * @example
 * check("2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5").verdict; // "valid"
 * @param {string | Uint8Array} printout Up to 64 MiB.
 * @param {CheckOptions} [options]
 * @returns {CheckResult}
 */
export function check(printout, options = {}) {
  const request = readRequest(options);
  return toResult(examine(printout, request), request.format, ENGLISH, en.sentences);
}

/**
 * @param {Examination} examination
 * @param {Format} format
 * @param {Phrases} phrases
 * @param {(items: string[]) => string} sentences Joins them, as that language does.
 * @returns {CheckResult}
 */
export function toResult(
  { verdict, reading, cases, judge, otherReading },
  format,
  phrases,
  sentences,
) {
  const say = speaker(phrases, format);
  const unsaid = cases.length - MAX_READINGS;
  const notes = [
    ...cases.slice(0, MAX_READINGS).map(({ printed }) => printed.reading),
    ...(unsaid > 0 ? [{ code: "read-more", count: unsaid }] : []),
    ...reading,
  ];
  return {
    verdict,
    reading: sentences(notes.map(say)),
    cases: cases.map((each) => toCase(each, judge, format, phrases)),
    ...(otherReading && {
      otherReading: { settings: { ...otherReading.settings }, message: say(otherReading) },
    }),
  };
}

/**
 * @param {Case} each
 * @param {CheckNote | undefined} judge
 * @param {Format} format
 * @param {Phrases} phrases
 * @returns {CheckedCase}
 */
function toCase(each, judge, format, phrases) {
  const { verdict, numbering, problems, more, departure, bug, remarks } = each;
  const { size, hole, shape, kind } = each.printed;
  const rows = shape?.rows ?? size;
  const say = speaker(phrases, format, rows);
  return {
    verdict,
    rows,
    cols: size,
    hole: hole ? { ...hole } : null,
    holes: (shape?.holes ?? (hole ? [hole] : [])).map((cell) => ({ ...cell })),
    labels: kind === "tiles" || kind === "corners" ? null : kind,
    numbering: numbering ? { ...numbering, message: say(numbering) } : null,
    problems: problems.map((note) => ({ code: note.code, cells: note.cells, message: say(note) })),
    moreProblems: more,
    remarks: remarks.map((note) => ({ code: note.code, message: say(note) })),
    ...(departure && {
      departure: { ...departure, message: say({ code: "departure", call: departure }) },
    }),
    ...(bug && {
      likelyBug: {
        code: bug.code,
        ...(bug.quadrant && { quadrant: bug.quadrant }),
        ...(bug.alternatives?.length && {
          alternatives: bug.alternatives.map((/** @type {CheckNote} */ { code }) => code),
        }),
        ...(bug.input && { input: bug.input }),
        message: say(bug),
      },
    }),
    ...(judge && {
      judge: {
        accepted: judge.accepted,
        ...(judge.difference && { difference: { ...judge.difference } }),
        message: say(judge),
      },
    }),
  };
}
