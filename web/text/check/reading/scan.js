// One pass from text to labels. A label is an integer: the number itself, or a word's code.
import { Unreadable } from "../notes.js";
import { FIRST_WORD, Vocabulary } from "./vocabulary.js";

/** Enough for a list of the tiles of a 4096 × 4096 board. */
const MAX_LINES = 6_000_000;
const MAX_DIGITS = 9;
const [NEWLINE, RETURN, SPACE, MINUS, ZERO, COLON, EQUALS] = [10, 13, 32, 45, 48, 58, 61];
const [OPEN, CLOSE, CLOSE_BRACE] = [91, 93, 125];
/** A table's rule, Markdown's too, or a banner. */
const RULE =
  /(?=[^\n\r]*?(?:---|___|--\||:-|-:|\+-|\|-\||[─━═┼]))[ \t|+=_:\u2500-\u257f-]+$|(?:\*{3,}|#{3,}|~{3,})[ \t]*$/my;

/** All else separates labels. The three signs beyond ASCII are a drawn table's upright lines. */
export const WORD = /[^\0- ,;:=|()[\]{}"'│┃║]+/g;

const separators = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  Number(!String.fromCharCode(code).match(WORD)),
);

/** Whether a character is in no WORD. @param {number} code */
const isSeparator = (code) =>
  code < 128 ? separators[code] === 1 : code === 0x2502 || code === 0x2503 || code === 0x2551;

/** @param {number} code */
const isLetter = (code) =>
  (code >= 65 && code <= 90) || (code >= 97 && code <= 122) || code > 0x2e7f;

/** A list with no list inside. */
const INNER_LIST = /\[[^[\]]*\]/y;
/** The end of a list that another follows, as in "], [". */
const BEFORE_NEXT_LIST = /.[ \t]*,[ \t]*[[{]/y;

/** Where a match that starts at `at` ends; 0 if there is none. @param {RegExp} pattern @param {string} text @param {number} at */
function endOfMatch(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/**
 * A text's words, and its labels by line. Rules and lines with no label are left out, and the rest count from 0.
 * Each inner list of a list of lists is a line, wherever the text breaks it.
 */
export class Scan extends Vocabulary {
  lineCount = 0;
  #labels;
  #starts;
  #offsets;
  #numbers;

  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
    // Sized for the worst case. The system gives memory only to the part that is written.
    const most = (text.length >> 1) + 2;
    this.#labels = new Int32Array(most);
    const lines = Math.min(most, MAX_LINES + 1);
    this.#starts = new Int32Array(lines);
    this.#offsets = new Int32Array(lines);
    this.#numbers = new Int32Array(lines);
    this.#read(text);
  }

  /** @param {string} text */
  #read(text) {
    const labels = this.#labels;
    const returnEndsLines = !text.includes("\n");
    let [count, number, listEnd] = [0, 1, 0];
    let [fresh, lineStart] = [true, 0];
    for (let at = 0; at < text.length;) {
      let code = text.charCodeAt(at);
      if (isSeparator(code)) {
        if (code === SPACE) {
          at++;
          continue;
        }
        const isReturn = code === RETURN && (returnEndsLines || text.charCodeAt(at + 1) > RETURN);
        if (code === NEWLINE || isReturn) {
          number++;
          if (at >= listEnd) ((fresh = true), (lineStart = at + 1));
        } else if (code === OPEN) listEnd = endOfMatch(INNER_LIST, text, at);
        else if ((code === CLOSE || code === CLOSE_BRACE) && endOfMatch(BEFORE_NEXT_LIST, text, at))
          ((fresh = true), (lineStart = -1));
        at++;
        continue;
      }
      if (fresh) {
        const mayBeRule = lineStart >= 0 && !isLetter(code) && (code < ZERO || code > COLON);
        const ruleEnd = mayBeRule && endOfMatch(RULE, text, lineStart);
        if (ruleEnd) {
          at = ruleEnd;
          continue;
        }
        if (this.lineCount === MAX_LINES) throw new Unreadable("too-much-text");
        this.#starts[this.lineCount] = count;
        this.#offsets[this.lineCount] = at;
        this.#numbers[this.lineCount++] = number;
      }
      const start = at;
      const digits = code === MINUS ? ++at : at;
      let value = 0;
      while (at < text.length && (code = text.charCodeAt(at) - ZERO) >= 0 && code <= 9) {
        value = (value * 10 + code) | 0;
        at++;
      }
      const end = at;
      while (at < text.length && !isSeparator(text.charCodeAt(at))) at++;
      if (at === end && end > digits && end - digits <= MAX_DIGITS)
        labels[count] = digits > start ? -value : value;
      else labels[count] = this.#labelOfWord(start, at, fresh ? 0 : labels[count - 1]);
      count++;
      fresh = false;
    }
    this.#starts[this.lineCount] = count;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} previous The label before it on its line.
   */
  #labelOfWord(start, end, previous) {
    const { text } = this;
    if (end + 1 < text.length && isLetter(text.charCodeAt(end - 1))) {
      // A word before = or : is a name, however much it looks like a label, so it keeps the sign.
      const sign = text.charCodeAt(end) === SPACE ? end + 1 : end;
      const code = text.charCodeAt(sign);
      if (code === COLON || code === EQUALS) return this.labelOf(text.slice(start, sign + 1));
    }
    const label = this.labelOf(text.slice(start, end));
    if (label === previous && label >= FIRST_WORD) this.markRepeated(label);
    return label;
  }

  /** The labels of the lines from `first` up to `end`. @param {number} first */
  labelsOf(first, end = first + 1) {
    return this.#labels.subarray(this.#starts[first], this.#starts[end]);
  }

  /** @param {number} line @param {number} place */
  labelAt(line, place) {
    return this.#labels[this.#starts[line] + place];
  }

  /** How many labels a line has; 0 beyond the text. @param {number} line */
  widthOf(line) {
    return line < 0 || line >= this.lineCount ? 0 : this.#starts[line + 1] - this.#starts[line];
  }

  /** How many of a line's labels are words that no tile would have, up to 2. @param {number} line */
  proseIn(line) {
    let count = 0;
    for (let at = this.#starts[line], end = this.#starts[line + 1]; at < end && count < 2; at++)
      if (this.isProse(this.#labels[at])) count++;
    return count;
  }

  /** A line's number in the printout, from 1. @param {number} line */
  numberOf(line) {
    return this.#numbers[line];
  }

  /** The text from a line's first label on. @param {number} line @param {number} length */
  startOf(line, length) {
    return this.text.slice(this.#offsets[line], this.#offsets[line] + length);
  }

  /** Whether an empty line or a rule comes just before. @param {number} line */
  followsGap(line) {
    return this.#numbers[line] > this.#numbers[line - 1] + 1;
  }

  /** How many characters a line's first word has. @param {number} line */
  firstWordLength(line) {
    let length = 0;
    for (let at = this.#offsets[line]; at < this.text.length; at++) {
      const code = this.text.charCodeAt(at);
      if (isSeparator(code)) break;
      // An emoji takes two codes.
      if (code < 0xdc00 || code > 0xdfff) length++;
    }
    return length;
  }

  /** The first word of a line as written, since a row of digits is no number. @param {number} line */
  firstWordOf(line) {
    const start = this.#offsets[line];
    let end = start;
    while (end < this.text.length && !isSeparator(this.text.charCodeAt(end))) end++;
    return this.text.slice(start, end);
  }

  /** The line of the printout that a line starts on, spaces and all. @param {number} line */
  sourceOf(line) {
    const { text } = this;
    const endsLine = (/** @type {number} */ at) =>
      text.charCodeAt(at) === NEWLINE || text.charCodeAt(at) === RETURN;
    let [start, end] = [this.#offsets[line], this.#offsets[line]];
    while (start > 0 && !endsLine(start - 1)) start--;
    while (end < text.length && !endsLine(end)) end++;
    return { start, end, text: text.slice(start, end) };
  }

  /** Whether the text stops in this line, with no line end. @param {number} line */
  stopsIn(line) {
    return line === this.lineCount - 1 && this.sourceOf(line).end === this.text.length;
  }
}
