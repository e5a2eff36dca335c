// Finds the input among the output, where a console showed it as it was typed.
import { isNumber } from "./vocabulary.js";

/** @import { Run } from "./lines.js" */
/** @import { Scan } from "./scan.js" */

/**
 * How many of the input's numbers, from `at` on, end a line.
 * @param {Scan} scan
 * @param {number} line
 * @param {number[]} numbers
 * @param {number} at
 */
function countEchoed(scan, line, numbers, at) {
  const width = scan.widthOf(line);
  let start = width;
  while (start > 0 && isNumber(scan.labelAt(line, start - 1))) start--;
  for (let place = start; place < width; place++)
    if (scan.labelAt(line, place) !== numbers[at + place - start]) return 0;
  return width - start;
}

/** If the first lines of bare numbers repeat the input, the line after them; else 0. @param {Scan} scan @param {number[]} numbers */
export function endOfLeadingEcho(scan, numbers) {
  let [line, at] = [0, 0];
  for (; line < scan.lineCount && at < numbers.length; line++) {
    if (scan.widthOf(line) > 1 && scan.proseIn(line) > 0) continue;
    if (countEchoed(scan, line, numbers, at) !== scan.widthOf(line)) return 0;
    at += scan.widthOf(line);
  }
  return at === numbers.length ? line : 0;
}

/**
 * The lines that hold only input, by their numbers in the printout. All of the input must be there,
 * in order and before the last answer, though some of it may follow prompts.
 * @param {Scan} scan
 * @param {number[]} numbers
 * @param {Run[]} answers
 */
export function findEchoLines(scan, numbers, answers) {
  /** @type {number[]} */
  let lines = [];
  let [line, at] = [0, 0];
  for (const { first, end } of answers) {
    for (; line < first && at < numbers.length; line++) {
      let count = countEchoed(scan, line, numbers, at);
      // The input may have been typed again.
      if (count === 0 && at > 0 && (count = countEchoed(scan, line, numbers, 0)) > 0)
        [lines, at] = [[], 0];
      at += count;
      if (count === scan.widthOf(line)) lines.push(line);
    }
    line = end;
  }
  const isPlain = (/** @type {number} */ each) => !/[[\]{}|=:]/.test(scan.sourceOf(each).text);
  if (at < numbers.length || !lines.every(isPlain)) return [];
  return lines.map((each) => scan.numberOf(each));
}
