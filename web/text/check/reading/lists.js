// Reads output that lists tiles instead of drawing the board.
import { checkLimit } from "../../../core/validate.js";
import { checkList } from "../../../core/validity.js";
import { fromPair } from "../../coordinates.js";
import { endOfLeadingEcho } from "./echo.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./vocabulary.js";

/** @import { Reading } from "./index.js" */
/** @import { Printed, Request } from "../examine.js" */
/** @import { CheckNote } from "../notes.js" */
/** @import { Scan } from "./scan.js" */

const MAX_K = 12;
const MAX_OUTSIDE = 20;

/**
 * Notes an entry that is no tile on the board, unless there are many already.
 * @param {CheckNote[]} outside
 * @param {Scan} scan
 * @param {number} line
 * @param {number[]} labels
 */
export function noteBadEntry(outside, scan, line, labels) {
  if (outside.length === MAX_OUTSIDE) return;
  const entry = labels.map((label) => scan.textOf(label).slice(0, 20)).join(" ");
  outside.push({ code: "bad-entry", cells: [], line: scan.numberOf(line), entry });
}

/** How many numbers a line starts with. @param {Scan} scan @param {number} line */
function leadingNumbers(scan, line) {
  let count = 0;
  while (count < scan.widthOf(line) && scan.isNumeric(scan.labelAt(line, count))) count++;
  return count;
}

/**
 * The lines that start with a tile. Once they have begun, any other line that starts with a number
 * may be a broken tile, except for a count of them at the end.
 * @param {Scan} scan
 * @param {number} width
 * @param {number} first
 */
function findEntries(scan, width, first) {
  const lines = [];
  for (let line = first; line < scan.lineCount; line++) {
    const numbers = leadingNumbers(scan, line);
    if (numbers === width) lines.push(line);
    else if (numbers > 0 && lines.length > 0) {
      const worded = scan.proseIn(line) > 0;
      if (numbers === 1 && (worded || scan.labelAt(line, 0) === lines.length)) continue;
      const last = line === scan.lineCount - 1 && numbers < width;
      throw new Unreadable("stray-entry", { line: scan.numberOf(line), last });
    }
  }
  return lines;
}

/**
 * The line of each tile, without the input's echo, and with a first tile that follows a prompt.
 * @param {Scan} scan
 * @param {number} width
 * @param {number} needed How many tiles the input asks for.
 * @param {number[]} input
 */
function readEntries(scan, width, needed, input) {
  const afterEcho = endOfLeadingEcho(scan, input);
  // An input on one line can also be a tile, and is one if the list would be short without it.
  const mayBeTile = afterEcho > 0 && scan.widthOf(afterEcho - 1) === input.length;
  const lines = findEntries(scan, width, mayBeTile ? afterEcho - 1 : afterEcho);
  const prompt = (lines[0] ?? scan.lineCount) - 1;
  const lastOf = (/** @type {number} */ line) => scan.labelsOf(line).subarray(-width);
  const isEcho = (/** @type {number} */ line) => `${lastOf(line)}` === `${input.slice(-width)}`;
  const isPrompt = scan.widthOf(prompt) > width && leadingNumbers(scan, prompt) === 0;
  if (lines.length < needed && isPrompt && lastOf(prompt).every(isNumber) && !isEcho(prompt))
    lines.unshift(prompt);
  else if (lines.length > 0 && isEcho(lines[0]) && (lines.length !== needed || width === 2))
    lines.shift();
  return lines;
}

/** @param {Scan} scan @param {Request} request @returns {Reading} */
export function readLists(scan, { format, boards, inputNumbers }) {
  if (!boards) throw new Unreadable("needs-input", { format: format.name });
  for (const { k } of boards) checkLimit(k, MAX_K, "check()");
  const shaped = format.output === "tiles";
  const width = shaped ? 3 : 2;
  const needed = boards.reduce((sum, { tileCount }) => sum + tileCount, 0);
  const lines = readEntries(scan, width, needed, inputNumbers);
  if (lines.length === 0 && needed > 0)
    throw new Unreadable("no-list", { format: format.name, width });
  // With several cases, only the count tells where one ends.
  if (boards.length > 1 && lines.length !== needed)
    throw new Unreadable("tile-count", { count: lines.length, needed });

  let next = 0;
  /** @type {Printed[]} */
  const printed = boards.map((board) => {
    const { size, hole, tileCount } = board;
    const own = boards.length > 1 ? lines.slice(next, (next += tileCount)) : lines;
    const tiles = new Uint32Array(3 * own.length);
    /** @type {CheckNote[]} */
    const outside = [];
    let at = 0;
    for (const line of own) {
      // A tile starts its line, or else ends a prompt's.
      const skip = scan.isNumeric(scan.labelAt(line, 0)) ? 0 : scan.widthOf(line) - width;
      const entry = (shaped ? [0, 1, 2] : [0, 1]).map((place) => scan.labelAt(line, skip + place));
      const { row, col } = fromPair(entry, size, format);
      const shape = shaped ? 4 - entry[2] : 0;
      if (Math.min(row, col, shape) >= 0 && Math.max(row, col) < size && shape < 4) {
        tiles[at++] = row;
        tiles[at++] = col;
        tiles[at++] = shape;
      } else noteBadEntry(outside, scan, line, entry);
    }
    const [from, to] = [0, own.length - 1].map((i) => (i in own ? scan.numberOf(own[i]) : 1));
    const findings = checkList(board, tiles.subarray(0, at), shaped);
    /** @type {CheckNote} */
    const reading = { code: "read-list", from, to, count: own.length, format: format.name };
    return { size, hole, findings, reading, outside, kind: shaped ? "tiles" : "corners" };
  });
  const list = { first: lines[0] ?? scan.lineCount, end: scan.lineCount };
  return { printed, remarks: [], scan, answers: [list], used: lines.length };
}
