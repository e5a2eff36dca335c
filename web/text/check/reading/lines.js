// Runs of lines, and what the words on a line can be.
import { BLANK_WORD, isNumber } from "./vocabulary.js";

/** @import { Scan } from "./scan.js" */
/** @typedef {{ first: number, end: number }} Run The lines from `first` up to `end`. */

/** @param {Run} run */
export const lengthOf = ({ first, end }) => end - first;

/** @param {Run} run */
export const eachLine = ({ first, end }) =>
  Array.from({ length: end - first }, (_, i) => first + i);

/** A run's place in the printout, for a note. @param {Scan} scan @param {Run} run */
export const linesOf = (scan, { first, end }) => ({
  from: scan.numberOf(first),
  to: scan.numberOf(end - 1),
});

/**
 * Splits lines wherever `keyOf` changes.
 * @param {Run} run
 * @param {(line: number) => unknown} keyOf Called once for each line, in order.
 * @returns {Generator<Run>}
 */
export function* partsOf({ first, end }, keyOf) {
  let key = first < end && keyOf(first);
  for (let line = first + 1; line <= end; line++) {
    const next = line < end && keyOf(line);
    if (line < end && next === key) continue;
    yield { first, end: line };
    [first, key] = [line, next];
  }
}

/** Whether labels count up from 0 or 1, as the indices of rows or columns do. @param {ArrayLike<number>} labels */
export const countsUp = (labels) =>
  (labels[0] === 0 || labels[0] === 1) &&
  Array.prototype.every.call(labels, (label, i) => label === labels[0] + i);

/** @param {Scan} scan @param {Int32Array} labels */
export const hasProse = (scan, labels) => labels.some((label) => scan.isProse(label));

/** @param {Scan} scan @param {number} label */
export const isBlankWord = (scan, label) => !isNumber(label) && BLANK_WORD.test(scan.textOf(label));

/** @param {Scan} scan @param {number} label */
export const isHoleMark = (scan, label) =>
  isNumber(label) ? label === -1 : /^[X*@#]$/i.test(scan.textOf(label));

/** Whether a label is a usual one for the hole or an empty cell. @param {Scan} scan @param {number} label */
export const isVacant = (scan, label) =>
  label === 0 || isHoleMark(scan, label) || isBlankWord(scan, label);

/** Whether a line is one sign repeated: a banner, or a row of an empty board. @param {Scan} scan @param {number} line */
export function isSigns(scan, line) {
  const sign = scan.labelAt(line, 0);
  if (isNumber(sign) || !/^[*#~+._-]+$/.test(scan.textOf(sign))) return false;
  return scan.labelsOf(line).every((label) => label === sign);
}

/**
 * Whether what shares a line with a row is words, and not more of a row that is too long.
 * @param {Scan} scan
 * @param {Int32Array} extra
 * @param {Int32Array} row
 */
export function isCaption(scan, extra, row) {
  const numeric = row.some(isNumber);
  const isWord = (/** @type {number} */ label) =>
    !scan.isNumeric(label) && !isVacant(scan, label) && (scan.textOf(label).length > 1 || numeric);
  return extra.subarray(-8).some((label) => isWord(label) && !row.includes(label));
}

const CASE_TITLE = /^(?:test ?case|test|case|测试|样例)[^\w\n]{0,4}(\d+)|^第 ?(\d+) ?组/i;

/** The number in a line that starts like "Case 2". @param {Scan} scan @param {number} line */
function caseNumberOf(scan, line) {
  if (scan.widthOf(line) === 0 || isNumber(scan.labelAt(line, 0))) return undefined;
  const match = CASE_TITLE.exec(scan.startOf(line, 32));
  return match ? Number(match[1] ?? match[2]) : undefined;
}

/** @param {Scan} scan @param {number} line */
export const isCaseTitle = (scan, line) => caseNumberOf(scan, line) !== undefined;

/** How many cases have a title. If the numbers jump about, they name branches of the code. @param {Scan} scan */
export function countCaseTitles(scan) {
  let [count, previous] = [0, NaN];
  for (let line = 0; line < scan.lineCount; line++) {
    const number = caseNumberOf(scan, line);
    if (number === undefined) continue;
    if (count++ > 0 && number !== previous + 1) return 0;
    previous = number;
  }
  return count;
}
