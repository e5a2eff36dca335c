import { specOf } from "../core/terms.js";
import { isLoaded, whenLoaded } from "../model/late.js";
import { LATE_SETTINGS } from "../model/modes/index.js";
import { Session } from "../model/session.js";
import { languageOf } from "./i18n/index.js";
import { readProgram, runProgram } from "./modes/run/run-program.js"; // late
import { createShell } from "./shell.js";

/** @import { Changes } from "../model/settings.js" */

const SETTINGS = new Set([...Object.keys(new Session().settings), ...LATE_SETTINGS]);
const ATTRIBUTES = [...SETTINGS, "toolchains"];

/** @param {string} setting */
const propertyOf = (setting) => setting.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The detail of the `change` event. @param {Session} session */
function describeBoard({ board, shape: { rows, cols, holes }, classic, settings }) {
  if (classic) return specOf(board);
  return { k: null, hole: settings.hole.get?.(), order: [...board.order], rows, cols, holes };
}

// A server has no HTMLElement, and importing must not throw there.
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? class {});

/**
 * `<tromino-board>`: the tiling, animated. Each attribute is also a property. Changes made
 * together are applied together, and a property always reads the board as it now is.
 */
export class TrominoBoardElement extends Base {
  /** @type {readonly string[]} */
  static observedAttributes = ATTRIBUTES;

  // element-globals.d.ts has the properties' types. Every element already has `lang`.
  // eslint-disable-next-line no-unused-private-class-members -- Safari 15 has no static blocks
  static #properties = ATTRIBUTES.filter((name) => name !== "lang").map((name) =>
    Object.defineProperty(this.prototype, propertyOf(name), {
      configurable: true,
      /** @this {TrominoBoardElement} */
      get() {
        return this.#get(name);
      },
      /** @this {TrominoBoardElement} @param {unknown} value */
      set(value) {
        this.#set(name, value);
      },
    }),
  );

  /** What was given while the tiler was compiling. @type {Changes} */
  #early = {};
  #session;
  #shell;
  /** @type {Changes | undefined} */
  #pending;
  /** What the last events said. @type {{ board: string, place: string } | undefined} */
  #announced;
  /** The last call of `runProgram`, which the next waits for. @type {Promise<unknown>} */
  #lastRun = Promise.resolve();

  /**
   * Only Tromino's own page passes these.
   * @param {Session} [session]
   * @param {import("./shell.js").PageOptions} [page]
   */
  constructor(session = new Session(), page) {
    super();
    this.#session = session;
    this.#shell = createShell(this, session, page);
    session.emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail }));
    session.listeners.add(() => this.#announce());
  }

  connectedCallback() {
    // A property set before the element was defined hides its accessor.
    for (const name of ATTRIBUTES.filter((each) => Object.hasOwn(this, propertyOf(each)))) {
      this.#set(name, Reflect.get(this, propertyOf(name)));
      Reflect.deleteProperty(this, propertyOf(name));
    }
    this.#shell.connect();
    this.#pending ??= {};
    queueMicrotask(() => this.#flush());
  }

  disconnectedCallback() {
    this.#shell.disconnect();
    // An element that is only being moved goes on running.
    queueMicrotask(() => this.isConnected || this.#session.modes.run.studio?.release());
  }

  /**
   * @param {string} name
   * @param {string | null} _old
   * @param {string | null} value
   */
  attributeChangedCallback(name, _old, value) {
    this.#set(name, value);
    if (name !== "k" && name !== "size") return;
    const other = name === "k" ? "size" : "k";
    if (this.hasAttribute(other)) this.#set(other, this.getAttribute(other));
  }

  /** @param {string} name */
  #get(name) {
    if (name === "toolchains") return this.#session.modes.run.toolchains;
    const { loading, settings } = this.#flush();
    if (loading) return this.#early[name] ?? null;
    const { get, save } = settings[name];
    return get ? get() : (save() ?? null);
  }

  /** @param {string} name @param {unknown} value */
  #set(name, value) {
    if (name === "toolchains") {
      const mode = this.#session.modes.run;
      const address = value ? `${value}` : null;
      if (address === mode.toolchains) return;
      mode.toolchains = address;
      mode.studio?.release();
      return mode.attach(mode.studio);
    }
    if (!this.#pending && this.isConnected) queueMicrotask(() => this.#flush());
    (this.#pending ??= {})[name] = value;
  }

  /** Applies what is pending, and gives the session. */
  #flush() {
    const changes = this.#pending;
    this.#pending = undefined;
    if (changes) this.#session.apply(changes);
    if (this.#session.loading) Object.assign(this.#early, changes);
    return this.#session;
  }

  #announce() {
    if (this.#session.failure || this.#session.loading) return;
    const { player, emit } = this.#session;
    const { step, length, pace } = player;
    const [board, before] = [describeBoard(this.#session), this.#announced];
    this.#announced = { board: JSON.stringify(board), place: `${step} ${length} ${pace}` };
    if (!before) return;
    if (before.board !== this.#announced.board) emit("change", board);
    if (before.place !== this.#announced.place) emit("step", { step, length, pace });
  }

  /** Plays from the current step, or from the start if the board is finished. */
  play() {
    const session = this.#flush();
    session.whenStarted(() => session.player.play());
  }

  pause() {
    const session = this.#flush();
    session.whenStarted(() => session.player.pause());
  }

  /**
   * Shows a program, and runs it on every hole. Calls take turns.
   * @param {{ language: "c" | "cpp" | "python", source: string | Uint8Array }} program
   * @returns {Promise<import("../trial/report.js").Report & { suspects: number[] }>} The report of
   *   `tromino test --json`, and the lines that may be at fault, likeliest first.
   */
  async runProgram(program) {
    if (!isLoaded()) await new Promise((resolve) => whenLoaded(() => resolve(undefined)));
    const code = readProgram(program);
    const start = () => runProgram(this.#flush().modes.run, code, languageOf(this));
    return /** @type {Promise<any>} */ (this.#lastRun = this.#lastRun.then(start, start));
  }
}
