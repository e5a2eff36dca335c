// What the user has given to be checked. An example lies over it, and never changes it.
import { example } from "./examples.js";

/** @import { Labelling } from "../../../core/terms.js" */
/** @import { FormatOptions } from "../../../text/formats.js" */
/** @typedef {{ source: string | Uint8Array, fileName?: string }} Text */
/** @typedef {{ options: FormatOptions, input: string, labels: Labelling | null }} Choices */
/** @typedef {{ source: string, choices: Partial<Choices> }} Example */

/** Past this, a text box makes the page crawl, and a check takes long enough to be announced. */
export const LONG_TEXT = 200_000;
/** Browsers store about five million characters for a site. */
const MAX_DRAFT_TEXT = 2_000_000;
/** A longer change to an example is taken to be the user's own text. */
const MAX_TINKERING = 6;

/** How many characters an edit put in, if it also left some of the text. @param {string} before @param {string} after */
function lengthOfEdit(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return 2 * (head + tail) > before.length ? after.length - head - tail : Infinity;
}

/** @param {Text} text */
const isLong = ({ source }) => source.length > LONG_TEXT;

export class Work {
  /** The user's own choices. @type {Choices} */
  own = { options: {}, input: "", labels: null };
  /** @type {Text} */
  #text = { source: "" };
  /** The texts that a file or a paste took the place of, latest first. @type {Text[]} */
  #setAside = [];
  /** @type {Example | undefined} */
  #example;
  #examplesShown = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {Text} */
  get text() {
    return this.#example ?? this.#text;
  }

  /** @returns {Choices} */
  get choices() {
    return { ...this.own, ...this.#example?.choices };
  }

  get canRestore() {
    const { input, options } = this.own;
    return Boolean(
      this.#example ? this.#text.source.length || input || options.format : this.#setAside.length,
    );
  }

  /** It is the user's own, even while an example shows. @param {Partial<Choices>} choices */
  choose(choices) {
    Object.assign(this.own, choices);
    for (const name of Object.keys(choices))
      Reflect.deleteProperty(this.#example?.choices ?? {}, name);
    this.#onChange();
  }

  /** @param {string} source What the text box now holds. */
  type(source) {
    const shown = this.#example;
    if (shown && lengthOfEdit(shown.source, source) <= MAX_TINKERING) shown.source = source;
    else if (shown || isLong(this.#text)) return this.replace({ source });
    else this.#text = { source };
    this.#onChange();
  }

  /** Keeps the text that was there, so that it can be brought back. @param {Text} text */
  replace(text) {
    const old = this.#text;
    if (old.source.length > 0) {
      // Long texts would fill the memory, so each gives way to the next long one.
      const stays = (/** @type {Text} */ each) =>
        each.source !== old.source && !(isLong(each) && isLong(old));
      this.#setAside = [old, ...this.#setAside.filter(stays)];
    }
    this.#text = text;
    this.#example = undefined;
    this.#onChange();
  }

  showExample() {
    this.#example = example(this.#examplesShown++);
    this.#onChange();
  }

  /** What was showing goes to the back of the queue, so that every text can be reached. */
  restore() {
    const [latest, ...rest] = this.#setAside;
    if (!this.#example && latest) {
      this.#setAside = this.#text.source.length > 0 ? [...rest, this.#text] : rest;
      this.#text = latest;
    }
    this.#example = undefined;
    this.#onChange();
  }

  save() {
    /** @param {Text | undefined} text */
    const storable = (text) =>
      typeof text?.source === "string" && text.source.length <= MAX_DRAFT_TEXT ? text : undefined;
    return {
      text: storable(this.#text),
      setAside: storable(this.#setAside[0]),
      older: this.#setAside.slice(1).filter(storable),
      example: this.#example,
    };
  }

  /** @param {ReturnType<Work["save"]> & { choices?: Choices }} saved Only a migrated draft has choices. */
  load({ text, setAside, older = [], example, choices }) {
    this.#text = text ?? { source: "" };
    this.#setAside = setAside ? [setAside, ...older] : older;
    this.#example = example;
    if (choices && !this.own.options.format && !this.own.input) this.own = choices;
    this.#onChange();
  }
}
