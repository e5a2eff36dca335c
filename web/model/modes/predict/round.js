// One round of predictions. The time is passed in.
import { boxOf, cellsOf, contains, sameCell } from "../../../core/terms.js";
import { attemptSeed, randomText } from "../../seed.js";
import { chooseQuestions } from "./questions.js";

/** @import { Board } from "../../../core/board.js" */
/** @import { Call, Piece } from "../../../core/terms.js" */
/** @typedef {(typeof SLIPS)[number]} Slip */

/** Saved rounds number them in this order. */
export const SLIPS = /** @type {const} */ (["wrong-sub-board", "off-centre", "hole-quadrant"]);

const SKIP_MS = 1100;
const SKIP_MS_PER_TILE = 160;

/**
 * What is wrong with a guess at a call's tile, if anything.
 * @param {Board} board
 * @param {Call} call
 * @param {Piece} guess
 * @returns {Slip | undefined}
 */
function slipIn(board, call, guess) {
  const right = board.tile(call.tile);
  if (sameCell(boxOf(guess), boxOf(right)))
    return guess.shape === right.shape ? undefined : "hole-quadrant";
  return cellsOf(guess).filter((cell) => contains(call, cell)).length < 2
    ? "wrong-sub-board"
    : "off-centre";
}

/** Only a first try with no hint scores. @param {Round["question"]} question */
export function markOf({ hints, slip, outcome }) {
  if (hints > 0 || slip || outcome === "shown") return "lost";
  return outcome && "won";
}

export class Round {
  index = -1;
  /** How many tiles are on the board. */
  laid = 0;
  /** The last wrong guess at this question. @type {{ guess: Piece, slip: Slip } | undefined} */
  mistake;
  /** @type {{ from: number, began?: number }} */
  #skip = { from: 0 };

  /**
   * @param {Board} board
   * @param {string | undefined} seed
   * @param {string} [draw] What draws the questions.
   */
  constructor(board, seed, attempt = 1, draw = seed ? attemptSeed(seed, attempt) : randomText()) {
    this.attempt = attempt;
    this.board = board;
    this.seed = seed;
    this.draw = draw;
    this.questions = chooseQuestions(board, draw).map((question) => ({
      ...question,
      hints: 0,
      /** The first that was made. */
      slip: /** @type {Slip | undefined} */ (undefined),
      outcome: /** @type {"right" | "shown" | undefined} */ (undefined),
    }));
    this.next(false);
  }

  get question() {
    return this.questions[Math.min(this.index, this.questions.length - 1)];
  }

  /** It is `skipping` while the tiles up to the next question, or to the end, are played. */
  get state() {
    if (this.laid < this.#target) return "skipping";
    if (this.index >= this.questions.length) return "over";
    return this.question.outcome ? "answered" : "asking";
  }

  /** Whether the learner has done anything that counts. */
  get touched() {
    return this.questions.some(markOf);
  }

  get complete() {
    return this.questions.at(-1)?.outcome !== undefined;
  }

  get score() {
    return this.questions.filter((question) => markOf(question) === "won").length;
  }

  /** The questions that are settled, each with how its first try went. */
  get answers() {
    return this.questions.flatMap(({ tile, slip, outcome, hints }) =>
      outcome
        ? [{ tile, answer: slip ?? outcome, right: !slip && outcome === "right", hints }]
        : [],
    );
  }

  get canHint() {
    return this.state === "asking" && this.question.hints < 2;
  }

  /** @param {Piece} guess */
  answer(guess) {
    const { question } = this;
    const slip = slipIn(this.board, question.call, guess);
    if (!slip) return this.#lay("right");
    question.slip ??= slip;
    this.mistake = { guess, slip };
  }

  hint() {
    this.question.hints++;
    this.mistake = undefined;
  }

  giveUp() {
    this.#lay("shown");
  }

  /** @param {"right" | "shown"} outcome */
  #lay(outcome) {
    this.question.outcome = outcome;
    this.laid = this.question.tile;
    this.mistake = undefined;
  }

  /** Plays the tiles up to the next question, or to the end. @param {boolean} animate */
  next(animate) {
    this.index++;
    this.#skip = { from: this.laid };
    if (!animate) this.laid = this.#target;
  }

  get #target() {
    return this.index < this.questions.length ? this.question.tile - 1 : this.board.tileCount;
  }

  /** Call while skipping. @param {number} now In milliseconds. */
  tick(now) {
    const { from } = this.#skip;
    const distance = this.#target - from;
    const share =
      (now - (this.#skip.began ??= now)) / Math.min(SKIP_MS, distance * SKIP_MS_PER_TILE);
    this.laid = from + Math.floor(distance * Math.min(1, share));
  }
}
