// A text's different words, each with a label and what it could be on a board.
import { Unreadable } from "../notes.js";

/** Stands in the text for a cell that was printed as nothing. */
export const BLANK_CELL = "\ue001";
/** Added to the code of a sign such as "," that is used as a label, so that it is not read as a separator. */
export const QUOTED = 0xe100;
/** What programs print for a cell that was never written. */
export const BLANK_WORD = /^(null|none|nil|undefined|nan|[._\ue001-])$/i;
const NUMERAL = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i;
/** A tile's name, numbers that touch a -1, or an emoji. */
const LABEL_WORD = /^([A-Za-z#]-?\d+|\d*(-1\d*){1,64}|\p{Extended_Pictographic}\ufe0f?)$/u;

/** Labels below this are the numbers themselves. Single characters follow, and then words. */
export const FIRST_CHAR = 2 ** 30;
export const FIRST_WORD = FIRST_CHAR + 0x10000;
/** Enough to name every tile of a 2048 × 2048 board. */
const MAX_WORDS = 1_500_000;
const [PROSE, CELL, NUMERIC] = [0, 1, 2];

/** @param {number} label */
export const isNumber = (label) => label < FIRST_CHAR;

export class Vocabulary {
  /** @type {Map<string, number>} */
  #labels = new Map();
  /** @type {string[]} */
  #words = [];
  /** @type {number[]} */
  #kinds = [];

  /** The label of a word of one or more characters. @param {string} word */
  labelOf(word) {
    if (word.length > 1) return this.#labels.get(word) ?? this.#add(word);
    return word >= "0" && word <= "9" ? Number(word) : FIRST_CHAR + word.charCodeAt(0);
  }

  /** @param {string} word */
  #add(word) {
    if (this.#words.length === MAX_WORDS) throw new Unreadable("too-much-text");
    const numeric = NUMERAL.test(word);
    // numpy prints whole numbers as 3. or 3.000e+00.
    const value = numeric && !/^[+-]?\d{10}/.test(word) ? Number(word) : NaN;
    const whole = Number.isInteger(value) && Math.abs(value) < FIRST_CHAR;
    const label = whole ? value | 0 : FIRST_WORD + this.#words.length;
    this.#labels.set(word, label);
    this.#words.push(word);
    this.#kinds.push(
      numeric ? NUMERIC : BLANK_WORD.test(word) || LABEL_WORD.test(word) ? CELL : PROSE,
    );
    return label;
  }

  /** Every tile has two cells side by side, so a word that follows itself is a label. @param {number} label */
  markRepeated(label) {
    this.#kinds[label - FIRST_WORD] ||= CELL;
  }

  /** Whether a label is a word that no tile would have. @param {number} label */
  isProse(label) {
    return label >= FIRST_WORD && this.#kinds[label - FIRST_WORD] === PROSE;
  }

  /** Whether a label is a number, even a fraction or a huge one. @param {number} label */
  isNumeric(label) {
    return isNumber(label) || (label >= FIRST_WORD && this.#kinds[label - FIRST_WORD] === NUMERIC);
  }

  /** @param {number} label */
  textOf(label) {
    if (isNumber(label)) return String(label);
    if (label >= FIRST_WORD) return this.#words[label - FIRST_WORD];
    const code = label - FIRST_CHAR;
    return String.fromCharCode(code >= QUOTED && code < QUOTED + 128 ? code - QUOTED : code);
  }

  /** As it was printed, in which a blank cell is nothing. @param {number} label */
  shownAs = (label) => this.textOf(label).replace(BLANK_CELL, "");

  /** The labels of a row of one character a cell. @param {string} word */
  labelsOfChars(word) {
    const labels = new Int32Array(word.length);
    let count = 0;
    for (const char of word) labels[count++] = this.labelOf(char);
    return labels.subarray(0, count);
  }
}
