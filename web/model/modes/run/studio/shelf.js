// The code that is kept when the tab closes. A save takes a new key, and frees only the one that its
// text was read from, so two tabs that go on from one text end up with both of their own.
import { randomText } from "../../../seed.js";

/** @import { Code } from "../index.js" */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Items Its keys are those of the items. */

/** A key is this, a random word, a space and the assignment's name. */
const PREFIX = "tromino-code-1 ";
/** Holds a new random word after each clearing. Code bears the word that it was saved under. */
const ERA_KEY = "tromino-cleared";
/** For each language and assignment. */
const MAX_TEXTS = 20;

/** @param {string} key */
const assignmentOf = (key) => key.slice(key.indexOf(" ", PREFIX.length) + 1);

export class Shelf {
  #items;
  #assignment;
  #rules;

  /**
   * An assignment is known by its title and its rules for input and output, which say what program
   * is to be written. So a teacher who corrects a weight or a size takes nobody's code away.
   * @param {Items} items
   * @param {import("./rules.js").Rules} rules
   */
  constructor(items, { assignment, text }) {
    this.#items = items;
    this.#assignment = assignment?.title || text;
    this.#rules = JSON.stringify(assignment?.rules ?? {});
  }

  get #keys() {
    return Object.keys(this.#items).filter((key) => key.startsWith(PREFIX));
  }

  get hasAny() {
    return this.#keys.length > 0;
  }

  get era() {
    return this.#items.getItem(ERA_KEY) ?? undefined;
  }

  /** Whether some code was kept under this title, and has not been cleared since. @param {Code} code */
  isNamesake = ({ key = "", era }) => assignmentOf(key) === this.#assignment && era === this.era;

  /** Whether some code is this assignment's. Code that names no rules suits any. @param {Code} code */
  suits = (code) =>
    !code.key || (this.isNamesake(code) && (code.rules ?? this.#rules) === this.#rules);

  /** The texts of every assignment with this title, the latest first. @returns {(Code & { key: string })[]} */
  list() {
    const texts = this.#keys.flatMap((key) => {
      try {
        const { code, time } = JSON.parse(`${this.#items.getItem(key)}`);
        return typeof code.source === "string" ? { code: { ...code, key }, time } : [];
      } catch {
        return []; // It is damaged, or another tab has just moved it.
      }
    });
    return texts
      .sort((a, b) => b.time - a.time)
      .map(({ code }) => code)
      .filter(this.isNamesake);
  }

  /**
   * Throws if there is no room, and then the text's last version stays.
   * @param {Code} given
   * @param {(code: Code) => unknown} languageOf
   * @returns {Code} With its new key.
   */
  put(given, languageOf) {
    // Another assignment's text is copied, and stays that one's.
    const last = this.suits(given) && given.key;
    const code = { ...given, key: undefined, era: this.era, rules: this.#rules };
    const key = `${PREFIX}${randomText()} ${this.#assignment}`;
    const isRival = (/** @type {Code} */ each) =>
      this.suits(each) && languageOf(each) === languageOf(code);
    const others = last ? [] : this.list().filter(isRival);
    const spent = others.filter((each, i) => each.source === code.source || i >= MAX_TEXTS - 1);
    this.#items.setItem(key, JSON.stringify({ code, time: Date.now() }));
    for (const old of last ? [last] : spent.map((each) => each.key)) this.#items.removeItem(old);
    return { ...code, key };
  }

  /** Of every assignment, and of every tab that still has a copy. */
  clear() {
    for (const key of this.#keys) this.#items.removeItem(key);
    this.#items.setItem(ERA_KEY, randomText());
  }
}
