// The actions on the student's code. The element's mode holds it, so that a reload keeps it, and the
// shelf has a copy for when the tab is closed.
import { toText } from "../../../../text/decode.js";
import { isBinary, MAX_SOURCE, tidySource } from "../../../../text/source.js";
import { readTemplate } from "../../../../trial/convention.js";
import { guessLanguage } from "../../../../text/guess-language.js";
import { exampleFor } from "./examples.js";
import { Shelf } from "./shelf.js";

/** @import { Assignment } from "../../../../classroom/assignment.js" */
/** @import { Code, RunMode } from "../index.js" */
/** @import { Language } from "../../../../sandbox/contract.js" */

/** @type {readonly Language[]} */
const LANGUAGES = ["c", "cpp", "python"];
/** No encoding takes more bytes for a character. */
const BYTES_PER_CHARACTER = 4;

/** @param {Code} code */
const isOwn = ({ source, example }) => !example && /\S/.test(source);
/** A guess reads the whole text, and every render asks. @type {WeakMap<Code, ReturnType<typeof guessLanguage>>} */
const guesses = new WeakMap();
/** @param {Code} code */
function guessFor(code) {
  if (!guesses.has(code)) guesses.set(code, guessLanguage(code.source, code.fileName));
  return guesses.get(code);
}
/** @param {Code} code */
const languageOf = (code) => code.language ?? guessFor(code);

export class Draft {
  /** Whether the last save found the browser's storage full. */
  saveFailed = false;
  /** Called when all the code has gone. */
  onClear = () => {};
  /** @type {Shelf | undefined} */
  #shelf;
  /** The shelf's, when this tab last looked. @type {string | undefined} */
  #era;
  /** Why the last file was not taken. @type {{ name: string, why: "large" | "empty" | "binary" | "unreadable" } | undefined} */
  refusedFile;
  /** @type {Assignment | undefined} */
  #assignment;
  /** Those on offer. If the assignment allows none that the page can run, a run says so. */
  languages = LANGUAGES;
  #mode;
  #onReplace;

  /** @param {RunMode} mode @param {() => void} [onReplace] Called when another text takes the place of the one that shows. */
  constructor(mode, onReplace = () => {}) {
    this.#mode = mode;
    this.#onReplace = onReplace;
  }

  get #usualLanguage() {
    return this.languages.includes("cpp") ? "cpp" : this.languages[0];
  }

  get code() {
    return this.#mode.code;
  }

  get isEmpty() {
    return !/\S/.test(this.code.source);
  }

  get isGuided() {
    return Boolean(this.code.isGuided);
  }

  get outlivesTab() {
    return this.#shelf !== undefined;
  }

  /** Whether any code is left to remove, even another assignment's. */
  get canClear() {
    return !this.isEmpty || this.canRestore || Boolean(this.#shelf?.hasAny);
  }

  get canRestore() {
    return this.#mode.setAside.length > 0;
  }

  /** As chosen or guessed. It may be one that the page cannot run. */
  get writtenIn() {
    const { code, languages } = this;
    const guess = languageOf(code);
    // With no choice or file's name to say otherwise, plain C is C++ too.
    const mayBeCpp = guess === "c" && !code.language && !code.fileName;
    if (mayBeCpp && !languages.includes("c") && languages.includes("cpp")) return "cpp";
    return guess ?? this.#usualLanguage;
  }

  /** For the editor, the examples and the download. @returns {Language} */
  get language() {
    return this.languages.find((each) => each === this.writtenIn) ?? this.#usualLanguage;
  }

  /** @param {Code} code */
  #kept(code) {
    if (!this.#shelf || !isOwn(code)) return code;
    try {
      this.saveFailed = false;
      return this.#shelf.put(code, languageOf);
    } catch {
      this.saveFailed = true;
      return code;
    }
  }

  /** @param {Partial<Code>} changes */
  #change(changes) {
    this.#mode.code = this.#kept({ ...this.code, ...changes });
    this.refusedFile = undefined;
    this.#mode.session.notify();
  }

  /** @param {Code} code */
  #open(code) {
    this.#mode.setAside = this.#mode.setAside.filter((each) => each !== code);
    this.#mode.open(code);
    this.#change({});
    this.#onReplace();
  }

  /** Sets aside what the shelf has and this tab has not. */
  #gather() {
    const mode = this.#mode;
    const sources = new Set([mode.code, ...mode.setAside].map(({ source }) => source));
    const kept = this.#shelf?.list() ?? [];
    mode.setAside = [...mode.setAside, ...kept.filter(({ source }) => !sources.has(source))];
  }

  /**
   * Goes on with an assignment's code. Another's stays on the shelf. That of one with the same title
   * can be brought back, since this may be its correction.
   * @param {import("./rules.js").Rules} rules
   */
  resume(rules) {
    const mode = this.#mode;
    this.#assignment = rules.assignment;
    const allowed = LANGUAGES.filter((name) => rules.assignment?.languages.includes(name));
    this.languages = allowed.length > 0 ? allowed : LANGUAGES;
    if (!mode.storage) return;
    const { suits, isNamesake } = (this.#shelf = new Shelf(mode.storage, rules));
    this.#era = this.#shelf.era;
    const keep = (/** @type {Code} */ code) => (code.key ? code : this.#kept(code));
    // The shelf may lack a namesake's latest text, if a save failed.
    const left = suits(mode.code) || !isOwn(mode.code) ? [] : [mode.code];
    mode.setAside = [...left, ...mode.setAside]
      .filter((code) => !code.key || isNamesake(code))
      .map(keep);
    mode.code = suits(mode.code) ? keep(mode.code) : { source: "" };
    this.#gather();
    const latest = mode.setAside.find(suits);
    if (!latest || !this.isEmpty) return;
    mode.code = { ...latest, isGuided: this.isGuided || latest.isGuided };
    mode.setAside = mode.setAside.filter((each) => each !== latest);
  }

  /** Leaves none of the student's code, here or on the shelf. */
  clear() {
    this.#shelf?.clear();
    this.#empty();
  }

  /** Another tab's Clear empties this one too. */
  sync() {
    if (this.#shelf?.era !== this.#era) this.#empty();
  }

  #empty() {
    this.#era = this.#shelf?.era;
    this.#mode.setAside = [];
    this.#mode.code = { source: "" };
    this.saveFailed = false;
    this.onClear();
    this.#onReplace();
    this.#change({});
  }

  /** @param {string} source @param {boolean} isNew Whether none of the old text is left. */
  type(source, isNew) {
    const fresh = {
      language: undefined,
      fileName: undefined,
      options: undefined,
      key: undefined,
      doneSteps: undefined,
    };
    this.#change({ source, example: undefined, ...(isNew && fresh) });
  }

  /** @param {string[]} doneSteps */
  keepSteps(doneSteps) {
    if (this.isGuided) this.#change({ doneSteps });
  }

  /** Each language has its own code. An example follows the language. @param {Language} language @param {"en" | "zh"} lang */
  chooseLanguage(language, lang) {
    const { example, language: chosen } = this.code;
    this.#gather();
    const earlier = this.#mode.setAside.find(
      (each) => languageOf(each) === language && (this.#shelf?.suits(each) ?? true),
    );
    const guess = guessFor(this.code);
    const mayBeIt = !guess || guess === language || (/^c/.test(guess) && /^c/.test(language));
    if (example && example !== "skeleton") this.showExample(example, lang, language);
    // To choose for code whose language was only guessed is to correct the guess.
    else if (isOwn(this.code) && mayBeIt && !(chosen && (earlier || this.isGuided)))
      this.#change({ language });
    else if (earlier) this.#open(earlier);
    else if (this.isGuided) this.showExample("skeleton", lang, language);
    else this.#open({ source: "", language });
  }

  toggleGuide() {
    this.#change({ isGuided: !this.isGuided });
    this.#onReplace();
  }

  /** Throws a TrominoError for a bad template. @param {Code["options"]} options */
  chooseOptions(options) {
    if (options?.template) readTemplate(options.template);
    this.#change({ options });
  }

  /** @param {NonNullable<Code["example"]>} example @param {"en" | "zh"} lang */
  showExample(example, lang, language = this.language) {
    const source = exampleFor(language, example, lang, this.#assignment);
    this.#open({ source, language, example, isGuided: example === "skeleton" });
  }

  /** What was showing goes to the back of the queue, so that every text can be reached. */
  restore() {
    const mode = this.#mode;
    const [latest, ...rest] = mode.setAside;
    if (!latest) return;
    mode.setAside = this.isEmpty || this.code.example ? rest : [...rest, this.code];
    mode.code = latest;
    this.#change({});
    this.#onReplace();
  }

  /** A file that cannot be used leaves the code as it was. @param {File} file */
  async openFile(file) {
    /** @param {NonNullable<Draft["refusedFile"]>["why"]} why */
    const refuse = (why) => {
      this.refusedFile = { name: file.name, why };
      this.#mode.session.notify();
    };
    if (file.size > BYTES_PER_CHARACTER * MAX_SOURCE) return refuse("large");
    let source;
    try {
      source = toText(new Uint8Array(await file.arrayBuffer()), "file");
    } catch {
      return refuse("unreadable");
    }
    if (isBinary(source)) refuse("binary");
    else if (!source.trim()) refuse("empty");
    else this.#open({ source: tidySource(source), fileName: file.name });
  }
}
