// Rewrites rows whose cells are told apart only by their columns: cells left blank, and numbers
// that touch, or signs that would pass for separators. A row that is not rewritten stays ragged,
// so giving up is always safe.
import { isPowerOfTwo, levelOf } from "../../../core/terms.js";
import { likeNeighbours, showsTiles } from "./evidence.js";
import { isHeading } from "./layouts.js";
import { isVacant } from "./lines.js";
import { Scan, WORD } from "./scan.js";
import { BLANK_CELL, QUOTED, isNumber } from "./vocabulary.js";

/** @typedef {{ start: number, end: number, text: string }} Edit */

/** How many characters are looked at, which bounds the time that any text takes. */
const BUDGET = 2 ** 22;
const COST_OF_A_LINE = 16;
const DELIMITERS = [/[|│┃║]/, /,/, /;/, /\t/, /\]/];

/** @param {string} text @returns {string[]} */
const wordsIn = (text) => text.match(WORD) ?? [];

/** Whether a character is a separator that a program could print as a label. @param {string} char */
const isSign = (char) => char > " " && char <= "~" && !char[0].match(WORD);

/** The word that stands for a cell in the rewritten text. @param {string} cell */
function toWord(cell) {
  const word = cell.trim() || BLANK_CELL;
  return isSign(word) ? String.fromCharCode(QUOTED + word.charCodeAt(0)) : word;
}

/** The column of each word of a short row, by the delimiters of a full row. @param {string} short @param {string} full */
function placeByDelimiters(short, full) {
  for (const delimiter of DELIMITERS) {
    const [own, model] = [short, full].map((row) =>
      row.split(delimiter).map((field) => wordsIn(field).length),
    );
    if (model.some((count) => count > 1)) continue;
    const indent = model.indexOf(1);
    const places = own.flatMap((count, field) => (count === 1 ? [field - indent] : []));
    const even = own.length >= model.lastIndexOf(1) + 1 && own.length <= model.length;
    const closed = own.length === model.length || places.some((place, i) => place !== i);
    if (even && closed && own.every((count, field) => count <= model[field])) return places;
  }
  return undefined;
}

/** The same, where words line up on their left or right. @param {string} short @param {string} full */
function placeByAlignment(short, full) {
  const [own, model] = [short, full].map((row) =>
    [...row.matchAll(WORD)].map(({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
    })),
  );
  for (const side of /** @type {const} */ (["end", "start"])) {
    const columns = new Map(model.map((span, place) => [span[side], place]));
    const places = own.map((span) => columns.get(span[side]) ?? -1);
    const fit = own.every(
      ({ start, end }, i) =>
        places[i] >= 0 &&
        start >= (model[places[i] - 1]?.end ?? 0) &&
        end <= (model[places[i] + 1]?.start ?? end),
    );
    if (fit && short.length >= model[model.length - 1].start) return places;
  }
  return undefined;
}

/** The same, where one space parts the words and a wider gap is the one blank. @param {string} short @param {string} full */
function placeByGap(short, full) {
  const [own, model] = [short, full].map((row) => row.split(WORD).map((gap) => gap.length));
  if (own.length !== model.length - 1 || model.slice(1, -1).some((gap) => gap !== model[1]))
    return undefined;
  const usual = (/** @type {number} */ i) => model[i === own.length - 1 ? i + 1 : i];
  const wide = own.flatMap((gap, i) => (gap > usual(i) ? [i] : []));
  return wide.length === 1 ? own.slice(1).map((_, i) => (i < wide[0] ? i : i + 1)) : undefined;
}

class Rewriter {
  /** @type {Edit[]} */
  edits = [];
  budget = BUDGET;

  /** @param {Scan} scan */
  constructor(scan) {
    this.scan = scan;
  }

  /** @param {number} line */
  sourceOf(line) {
    const source = this.scan.sourceOf(line);
    this.budget -= source.text.length + COST_OF_A_LINE;
    return source;
  }

  /**
   * Whether a row that lacks one cell and shows no gap ends in the hole, its spaces trimmed: each of
   * its cells then has a like neighbour, and no row near it has a hole.
   * @param {number} line
   * @param {number} width
   */
  endsInBlank(line, width) {
    const { scan } = this;
    if (width < 4 || scan.widthOf(line) !== width - 1 || scan.stopsIn(line)) return false;
    const near = new Int32Array(3 * width).fill(scan.labelOf(BLANK_CELL));
    for (const i of [0, 1, 2]) {
      if (i !== 1 && scan.widthOf(line - 1 + i) !== width) continue;
      const row = scan.labelsOf(line - 1 + i);
      if (row.some((label) => isVacant(scan, label))) return false;
      near.set(row, i * width);
    }
    const row = scan.labelsOf(line);
    const inLine = (/** @type {number} */ col) =>
      row[col] === row[col + 1] && row[col] === row[col + 2];
    return row.every((_, col) => !inLine(col) && likeNeighbours(near, width, width + col) > 0);
  }

  /** Of a full row and the one after a short row, the one that is spaced more like it. @param {number} line @param {number} full */
  modelFor(line, full) {
    if (this.scan.widthOf(line + 1) !== this.scan.widthOf(full)) return full;
    const [own, above, below] = [line, full, line + 1].map(
      (each) => this.sourceOf(each).text.length,
    );
    return Math.abs(below - own) < Math.abs(above - own) ? line + 1 : full;
  }

  /** A short row with its blanks written in. @param {number} line @param {number} model A full row. */
  fill(line, model) {
    const { scan } = this;
    const width = scan.widthOf(model);
    const count = scan.widthOf(line);
    if (count === 0 || count >= width || this.budget < 0) return undefined;
    const numbered = scan.labelAt(line, 0) - scan.labelAt(model, 0) === line - model;
    if (scan.proseIn(line) > 0 || (!isPowerOfTwo(width) && !numbered)) return undefined;
    const [source, full] = [this.sourceOf(line), this.sourceOf(model).text];
    const words = wordsIn(source.text);
    if (words.length !== count || wordsIn(full).length !== width) return undefined;
    // If the full row does not use this sign as a separator, it is a label and no blank.
    const isCell = (/** @type {string} */ char) => isSign(char) && !full.includes(char);
    if ([...new Set(source.text)].some(isCell)) return undefined;
    let places =
      placeByDelimiters(source.text, full) ??
      placeByGap(source.text, full) ??
      placeByAlignment(source.text, full);
    const atEnd = places?.every((place, i) => place === i);
    // Spaces at the very end of a text are no sign of a blank: the output may have stopped there.
    const isOpen = source.text.length < full.trimEnd().length && !/[|│┃║\]]\s*$/.test(source.text);
    if (atEnd && isOpen && scan.stopsIn(line)) return undefined;
    if (!places && this.endsInBlank(line, width)) places = words.map((_, i) => i);
    if (!places) return undefined;
    const cells = new Array(width).fill(BLANK_CELL);
    places.forEach((place, i) => (cells[place] = words[i]));
    return { ...source, text: cells.join(" "), line };
  }

  /** Fills the short rows round a full one, if that makes whole boards. Gives the line after them. @param {number} model @param {number} floor */
  fillAround(model, floor) {
    const { scan } = this;
    const width = scan.widthOf(model);
    let [first, end] = [model, model + 1];
    const filled = [];
    for (let edit; first > floor && (edit = this.fill(first - 1, model)); first--)
      filled.push(edit);
    filled.reverse();
    for (let full = model; end < scan.lineCount; end++) {
      if (scan.widthOf(end) === width && scan.proseIn(end) === 0) {
        full = end;
        continue;
      }
      const edit = this.fill(end, this.modelFor(end, full));
      if (!edit) break;
      filled.push(edit);
    }
    if (filled.length === 0) return end;
    const size = 2 ** levelOf(width);
    const isShort = (/** @type {number} */ line) => scan.widthOf(line) < width;
    let rows = end - first;
    for (let line = first; line < end && size > 2; line++)
      if (!isShort(line) && isHeading(scan, line, size)) rows--;
    // A short line at either end is no row if the board is whole without it.
    const spare = size > 2 && rows % size === 0 ? 0 : rows - size;
    const top = Number(spare > 0 && spare <= 2 && isShort(first));
    const bottom = Number(spare - top === 1 && isShort(end - 1));
    const isWhole = size === 2 ? spare === top + bottom : rows >= size;
    for (const edit of isWhole ? filled : [])
      if (edit.line >= first + top && edit.line < end - bottom) this.edits.push(edit);
    return end;
  }

  /** Cuts rows from `first` on into columns of one width, if that shows tiles. Gives how many. @param {number} first */
  cutColumns(first) {
    const { scan } = this;
    if (first + 4 > scan.lineCount) return 0;
    if (!isNumber(scan.labelAt(first + 1, 0)) && scan.proseIn(first + 1) > 1) return 0;
    // One row may end in a blank hole.
    const length = Math.max(...[1, 2].map((i) => this.sourceOf(first + i).text.trimEnd().length));
    for (let size = 4; size <= length + 1 && first + size <= scan.lineCount; size *= 2) {
      const step = Math.ceil(length / size);
      if (step > 8 || size * step - length > step) continue;
      let touches = false;
      for (let line = first; line < first + size; line++) touches ||= scan.widthOf(line) < size;
      this.budget -= size;
      if (touches && (this.cut(first, size, step, true) || this.cut(first, size, step, false)))
        return size;
    }
    return 0;
  }

  /**
   * @param {number} first
   * @param {number} size
   * @param {number} step
   * @param {boolean} right How cells are aligned.
   */
  cut(first, size, step, right) {
    const { scan } = this;
    const length = size * step;
    if (size * length > this.budget) return false;
    const pattern = right ? /^ *(-?\d+|[^\s\d]?)$/ : /^(-?\d+|[^\s\d]?) *$/;
    const edits = [];
    const labels = [];
    let [padded, touches] = [false, false];
    for (let line = first; line < first + size; line++) {
      const source = this.sourceOf(line);
      const trimmed = source.text.trimEnd();
      const prompt =
        line === first && step > 1 && scan.proseIn(line) > 0 ? trimmed.slice(0, -length) : "";
      const own = trimmed.slice(prompt.length);
      if (own.length > length || own.length < length - (2 * step - 1)) return false;
      if (step === 1 && source.text.length < length) return false;
      // A row may have lost the spaces at either end, and its last cell may be blank.
      const row = right && own.length > length - step ? own.padStart(length) : own.padEnd(length);
      const cells = Array.from({ length: size }, (_, i) => row.slice(i * step, (i + 1) * step));
      if (!cells.every((cell) => pattern.test(cell))) return false;
      const words = cells.map(toWord);
      padded ||= step === 1 ? words.join("") !== row : /[ -]/.test(own);
      touches ||= wordsIn(own).length < words.filter((word) => word !== BLANK_CELL).length;
      for (const word of words) labels.push(scan.labelOf(word));
      edits.push({ ...source, text: `${prompt} ${words.join(" ")}` });
    }
    // In rows of one character a cell, only the hole can be a space.
    const blank = scan.labelOf(BLANK_CELL);
    if (step === 1 && labels.indexOf(blank) !== labels.lastIndexOf(blank)) return false;
    if (!padded || !touches || !showsTiles(Int32Array.from(labels), size)) return false;
    this.edits.push(...edits);
    return true;
  }

  /** The text with the edits made; undefined if there are none. */
  result() {
    const { scan, edits } = this;
    const last = edits.at(-1);
    const parts = edits.map(
      ({ start, text }, i) => scan.text.slice(edits[i - 1]?.end, start) + text,
    );
    return last && new Scan(parts.join("") + scan.text.slice(last.end));
  }
}

/** The text with spaces between numbers that touch, as with "%2d"; undefined if none do. @param {Scan} scan */
export function partTouchingCells(scan) {
  const rewriter = new Rewriter(scan);
  for (let line = 0; line < scan.lineCount && rewriter.budget > 0;) {
    const width = scan.widthOf(line);
    let same = 1;
    while (same < width && scan.widthOf(line + same) === width) same++;
    // A square of whole rows is in no need of cutting.
    const square = same === width && width >= 4 && isPowerOfTwo(width);
    rewriter.budget -= square ? 0 : same;
    line += square ? width : rewriter.cutColumns(line) || 1;
  }
  return rewriter.result();
}

/** The text with a mark in each blank cell; undefined if it has none. @param {Scan} scan */
export function markBlankCells(scan) {
  const rewriter = new Rewriter(scan);
  for (let line = 0, floor = 0; line < scan.lineCount && rewriter.budget > 0;) {
    const width = scan.widthOf(line);
    // A row may start with its number.
    const fits = width >= 2 && (isPowerOfTwo(width) || (width > 4 && isPowerOfTwo(width - 1)));
    const made = rewriter.edits.length;
    const isModel = fits && width >= scan.widthOf(line + 1) && scan.proseIn(line) === 0;
    line = isModel ? rewriter.fillAround(line, floor) : line + 1;
    if (rewriter.edits.length > made) floor = line;
  }
  return rewriter.result();
}
