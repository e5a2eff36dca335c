// Reads output that lists the three cells of each tile. It shows its own size, hole and first index.
import { cover } from "../../../core/board.js";
import { cellAt, indexOf, levelOf, QUADRANTS, tileOf, tilesIn } from "../../../core/terms.js";
import { checkList } from "../../../core/validity.js";
import { fromPair } from "../../coordinates.js";
import { isTileAt } from "./evidence.js";
import { isCaseTitle, lengthOf, linesOf, partsOf } from "./lines.js";
import { noteBadEntry } from "./lists.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./vocabulary.js";

/** @import { Board } from "../../../core/board.js" */
/** @import { Printed, Request } from "../examine.js" */
/** @import { Run } from "./lines.js" */
/** @import { CheckNote } from "../notes.js" */
/** @import { Reading } from "./index.js" */
/** @import { Scan } from "./scan.js" */
/** @typedef {Run & { cells: number[], lines: number[] }} List Six numbers and a line for each tile. */

const MAX_SIZE = 1024;
const MAX_TILES = 400_000;
const MAX_LISTS = 1000;

/**
 * Each line of the printout that has numbers. Lines that one statement printed have the same `form`:
 * the count of their numbers, and the `initial` of a first word.
 * @param {Scan} scan
 */
function* linesWithNumbers(scan) {
  for (const run of partsOf({ first: 0, end: scan.lineCount }, (line) => scan.numberOf(line))) {
    const labels = scan.labelsOf(run.first, run.end).subarray(0, 6 * MAX_TILES + 1);
    const numbers = [];
    for (const label of labels) if (scan.isNumeric(label)) numbers.push(label);
    const initial = scan.isNumeric(labels[0]) ? 0 : scan.textOf(labels[0]).charCodeAt(0);
    const form = Math.min(numbers.length, 99) + 100 * initial;
    if (numbers.length > 0)
      yield { run, numbers, form, initial, bare: numbers.length === labels.length };
  }
}

/** Where a line's tile starts, after or before its number; -1 if it has none. @param {number[]} numbers @param {boolean} bare */
function startOfTile(numbers, bare) {
  const { length } = numbers;
  if (length < 6 || (bare && length > 7 && length % 6 > 0)) return -1;
  if (isTileAt(numbers, length - 6)) return length - 6;
  return length === 7 && isTileAt(numbers, 0) ? 0 : -1;
}

/**
 * Where each of a line's tiles starts. One line may hold a whole list, with a number before each tile.
 * @param {number[]} numbers
 * @param {number} last Where its last tile starts.
 * @param {boolean} bare
 */
function startsOfTiles(numbers, last, bare) {
  for (const step of last < 6 ? [] : [6, 7]) {
    const length = Math.floor(last / step) + 1;
    const starts = Array.from({ length }, (_, i) => (last % step) + i * step);
    const tiles = starts.filter((at) => isTileAt(numbers, at)).length;
    if ((bare && last % 6 === 0) || (tiles > 2 && 2 * tiles > length)) return starts;
  }
  return [last];
}

/** The form of the lines that list tiles, if there is one. @param {Scan} scan */
function findStyle(scan) {
  /** How many lines of each form there are, and how many have a tile last or first. @type {Map<number, Record<"form" | "initial" | "lines" | "last" | "first", number>>} */
  const forms = new Map();
  for (const { numbers, form, initial, bare } of linesWithNumbers(scan)) {
    if (numbers.length < 6) continue;
    const tally = forms.get(form) ?? { form, initial, lines: 0, last: 0, first: 0 };
    forms.set(form, tally);
    tally.lines++;
    if (startOfTile(numbers, bare) === numbers.length - 6) tally.last++;
    if (numbers.length === 7 && isTileAt(numbers, 0)) tally.first++;
  }
  return [...forms.values()]
    .map((each) => ({ ...each, tiles: Math.max(each.last, each.first) }))
    .filter(({ tiles, lines }) => 2 * tiles > lines)
    .sort((a, b) => b.tiles - a.tiles)[0];
}

/** One list for each case, and how many lines they take. @param {Scan} scan @param {ReturnType<typeof findStyle>} style */
function gatherLists(scan, style) {
  /** @type {List[]} */
  const lists = [];
  let [titled, total, used] = [true, 0, 0];
  for (const { run, numbers, form, initial, bare } of linesWithNumbers(scan)) {
    const { length } = numbers;
    titled ||= isCaseTitle(scan, run.first);
    const own = form === style.form;
    const start = own ? (style.first > style.last ? 0 : length - 6) : startOfTile(numbers, bare);
    if (start < 0) {
      const sameWord = initial > 0 && initial === style.initial;
      const last = run.end === scan.lineCount && length < 6;
      // After the list, one number is the count of its tiles.
      const isCount = length === 1 && (sameWord || numbers[0] === lists.at(-1)?.lines.length);
      const isInList = (!titled || length > 3) && (lists.length > 0 || length >= 6);
      if ((bare || sameWord) && !isCount && isInList)
        throw new Unreadable("stray-entry", { line: scan.numberOf(run.first), last });
      continue;
    }
    if (titled) lists.push({ ...run, cells: [], lines: [] });
    titled = false;
    const list = lists[lists.length - 1];
    list.end = run.end;
    used += lengthOf(run);
    for (const at of startsOfTiles(numbers, start, bare)) {
      if (++total > MAX_TILES || lists.length > MAX_LISTS) throw new Unreadable("too-much-text");
      list.cells.push(...numbers.slice(at, at + 6));
      list.lines.push(run.first);
    }
  }
  if (titled)
    throw new Unreadable("case-titles", { titles: lists.length + 1, count: lists.length });
  return { lists, used };
}

/** The side that holds nearly all the cells, so that one wild number does not set it. @param {List} list */
function sizeOf({ cells, lines }) {
  let size = 2;
  const outside = () => cells.filter((value) => value > size && isNumber(value)).length;
  while (size ** 2 < 16 * lines.length && outside() > cells.length / 12) size *= 2;
  return Math.min(size, MAX_SIZE);
}

/**
 * @param {Scan} scan
 * @param {List} list
 * @param {Board | undefined} asked
 * @param {Request} request
 * @returns {Printed}
 */
function toPrinted(scan, list, asked, request) {
  const { cells, lines } = list;
  const shown = sizeOf(list);
  const complete = lines.length === tilesIn(levelOf(shown));
  const size = asked && !complete && asked.size <= 4 * shown && asked.size > 1 ? asked.size : shown;
  const count = (/** @type {number} */ value) => cells.filter((each) => each === value).length;
  const firstIndex = count(size) > count(0) ? 1 : 0;
  const convention = { firstIndex, origin: request.format.origin };
  const covered = new Uint8Array(size ** 2);
  /** @type {number[]} */
  const tiles = [];
  /** @type {CheckNote[]} */
  const outside = [];
  lines.forEach((line, i) => {
    const own = cells.slice(6 * i, 6 * i + 6);
    const three = [0, 2, 4].map((at) => fromPair(own.slice(at, at + 2), size, convention));
    const tile =
      own.every((value) => value >= firstIndex && value < size + firstIndex) && tileOf(three);
    if (tile) {
      tiles.push(tile.corner.row, tile.corner.col, QUADRANTS.indexOf(tile.shape));
      for (const cell of three) covered[indexOf(cell, size)] = 1;
    } else noteBadEntry(outside, scan, line, own);
  });
  const free = covered.indexOf(0);
  const expected = asked?.hole ?? request.hole;
  const sole = free === covered.lastIndexOf(0) && lines.length === tilesIn(levelOf(size));
  const usable = expected && Math.max(expected.row, expected.col) < size;
  const hole = usable && !sole ? expected : cellAt(Math.max(free, 0), size);
  const findings = checkList(cover({ k: levelOf(size), hole }), Uint32Array.from(tiles), true);
  const found = { ...linesOf(scan, list), count: lines.length, size, firstIndex };
  /** @type {CheckNote} */
  const reading = { code: "read-cells", ...found };
  return { size, hole, findings, reading, outside, kind: "tiles" };
}

/** Undefined if the text has no such list. @param {Scan} scan @param {Request} request @returns {Reading | undefined} */
export function readCellLists(scan, request) {
  const { boards } = request;
  const style = scan.lineCount <= 3 * MAX_TILES && findStyle(scan);
  if (!style) return undefined;
  const { lists, used } = gatherLists(scan, style);
  // A row with a count after it can end in an L by chance, and one tile covers only 2 × 2.
  const [{ lines, cells }] = lists;
  if (style.tiles === 1 && lines.length === 1 && Math.max(...cells) > 2 && scan.lineCount > 2)
    return undefined;
  if (boards && boards.length !== lists.length)
    throw new Unreadable("case-count", { count: lists.length, needed: boards.length });
  const printed = lists.map((list, i) => toPrinted(scan, list, boards?.[i], request));
  return { printed, remarks: [], scan, answers: lists, used };
}
