import { convertStep, recursionRun } from "../core/recursion.js";
import { Player } from "./player.js";

/** @import { Board } from "../core/board.js" */
/** @import { Pace } from "../core/terms.js" */

/** Plays a board's recursion, and keeps its place when the board or the pace changes. */
export class RecursionPlayer extends Player {
  /** @type {Pace} */
  #pace = "proof";
  /** Undefined while another run stands in for the recursion. @type {Board | undefined} */
  #board;
  /**
   * Where it stood before the pace changed, so that changing back is exact. It holds while
   * `moves` is the same.
   * @type {{ pace: Pace, step: number, moves: number } | undefined}
   */
  #origin;

  /** @param {Board} board @param {() => void} notify */
  constructor(board, notify) {
    super(recursionRun(board), notify);
    this.#board = board;
  }

  get pace() {
    return this.#board ? this.#pace : "proof";
  }

  /** Plays a run that has only the one pace. @param {import("../core/run.js").Run} run */
  setOther(run) {
    this.#board = undefined;
    this.setRun(run);
  }

  /** @param {Board} board */
  setBoard(board) {
    this.#board = board;
    this.#origin = undefined;
    this.setRun(recursionRun(board, this.pace));
  }

  /** @param {Pace} pace */
  setPace(pace) {
    if (!this.#board) this.#pace = pace;
    if (!this.#board || pace === this.pace) return;
    const origin =
      this.#origin?.moves === this.moves ? this.#origin : { pace: this.pace, step: this.step };
    this.#pace = pace;
    this.run = recursionRun(this.#board, pace);
    this.seek(convertStep(this.#board, origin.pace, origin.step, pace));
    this.#origin = { ...origin, moves: this.moves };
  }
}
