// A judge's input sets the board, and the board gives that judge's output.
import { sameCell } from "../../../core/terms.js";
import { resolveFormat } from "../../../text/formats.js";
import { readInput, writeInput } from "../../../text/input.js";
import { decodeFormat, encodeFormat } from "../../judge-format.js";
import { refusalOf } from "../../refusal.js";
import { unless } from "../../settings.js";

/** @import { TrominoError } from "../../../core/error.js" */
/** @import { Cell } from "../../../core/terms.js" */
/** @import { FormatOptions } from "../../../text/formats.js" */
/** @import { Setting } from "../../settings.js" */

const USUAL = "textbook";

export class JudgePanel {
  /** @type {FormatOptions} */
  options = { format: USUAL };
  /** What the user last typed, and the board that was then showing. @type {{ text: string, k: number, hole: Cell } | undefined} */
  lastTyped;
  /** @type {{ key: string, reading: Partial<ReturnType<typeof readInput>> & { error?: TrominoError } } | undefined} */
  #cache;
  #session;

  /** @param {import("../../session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Record<string, Setting>} */
  get settings() {
    return {
      judge: {
        set: (value) => (this.options = { format: USUAL, ...decodeFormat(value) }),
        save: () => unless(encodeFormat(this.options), USUAL),
      },
      "judge-input": {
        set: (value) => this.#setTyped(value == null ? undefined : `${value}`),
        save: () => this.#typed,
        boardOf: (value, { judge }) =>
          readInput(value, resolveFormat(decodeFormat(judge))).boards[0],
      },
    };
  }

  /** For any other board than the one it was typed at, the input is written anew. */
  get #typed() {
    const { lastTyped } = this;
    const { k, hole } = this.#session.board;
    return lastTyped?.k === k && sameCell(lastTyped.hole, hole) ? lastTyped.text : undefined;
  }

  /** @param {string | undefined} text */
  #setTyped(text) {
    const { k, hole } = this.#session.board;
    this.lastTyped = text === undefined ? undefined : { text, k, hole };
  }

  get format() {
    return resolveFormat(this.options);
  }

  get input() {
    return this.#typed ?? writeInput(this.#session.board, this.format);
  }

  /** The boards that the input asks for, or why it is refused. */
  get reading() {
    const key = `${encodeFormat(this.options)}\n${this.input}`;
    if (this.#cache?.key !== key) {
      const reading = {};
      const error = refusalOf(() => Object.assign(reading, readInput(this.input, this.format)));
      this.#cache = { key, reading: error ? { error } : reading };
    }
    return this.#cache.reading;
  }

  /** Whether the judge would number the tiles otherwise than the board does. */
  get ordersDiffer() {
    return `${this.format.order}` !== `${this.#session.board.order}`;
  }

  /** The board that the input asks for, unless it is the one showing. */
  get #otherBoard() {
    const [asked] = this.reading.boards ?? [];
    const { k, hole } = this.#session.board;
    return asked && (asked.k !== k || !sameCell(asked.hole, hole)) ? asked : undefined;
  }

  /** A link's board wins over its input, if the two disagree. */
  sync() {
    if (this.#otherBoard) this.lastTyped = undefined;
  }

  /** Typed input is read again in the new format. The order and the step stay. @param {FormatOptions} options */
  setOptions(options) {
    this.options = options;
    this.#showBoard({});
  }

  /** @param {string} text */
  setInput(text) {
    this.#setTyped(text);
    this.#showBoard({ step: "end" });
  }

  /** @param {import("../../settings.js").Changes} also */
  #showBoard(also) {
    const [board, text] = [this.#otherBoard, this.#typed];
    if (board) this.#session.edit({ k: board.k, hole: board.hole, ...also });
    this.#setTyped(text);
    this.#session.notify();
  }

  useJudgesOrder() {
    this.#session.edit({ order: this.format.order });
  }
}
