// The mode in which the learner places the tile that the algorithm lays next.
import { recursionRun } from "../../../core/recursion.js";
import { sameBoard, sameCell, specOf } from "../../../core/terms.js";
import { Mode } from "../../mode.js";
import { Placer } from "../../placer.js";
import { nextHole, seededDraws, seededHole } from "../../seed.js";
import { MAX_ATTEMPT } from "../../values.js";
import { visitTile } from "../watch/visit.js";
import { Round } from "./round.js";
import { decodeRounds, encodeRounds } from "./round-format.js";

/** @import { Camera } from "../../camera.js" */
/** @import { Change } from "../../mode.js" */
/** @import { Setting } from "../../settings.js" */

export class PredictMode extends Mode {
  needsClassic = true;
  hidesAnswers = true;
  panels = ["as-text"];
  /** One for each board that the learner has answered on. The last is the current one. @type {Round[]} */
  #rounds = [];
  /** @type {Placer} */
  placer = new Placer(this.session, {
    isActive: () => this.round.state === "asking",
    isFree: (cell) => this.round.board.tileAt(cell) > this.round.laid,
    place: (tile) => this.#answer(() => this.round.answer(tile)),
    misturned: () => {
      const { mistake } = this.round;
      return mistake?.slip === "hole-quadrant" ? mistake.guess : undefined;
    },
  });

  /** There is always one while the mode shows. */
  get round() {
    return this.#rounds[this.#rounds.length - 1];
  }

  /** @returns {Record<string, Setting>} */
  get settings() {
    return {
      round: {
        set: (value) => {
          const { seed, attemptNumber } = this.session;
          this.#rounds = value ? decodeRounds(`${value}`, seed, attemptNumber) : [];
        },
        save: () => (this.#followsFromLink ? undefined : encodeRounds(this.#rounds)),
        isShared: () => false,
      },
    };
  }

  /** Whether the link's board and seed alone rebuild the rounds, so that `round` can be left out. */
  get #followsFromLink() {
    const [first, second] = this.#rounds;
    const { seed, board } = this.session;
    return (
      !first || (!second && !first.touched && seed !== undefined && sameBoard(first.board, board))
    );
  }

  get scene() {
    const { board, laid } = this.round;
    return { run: recursionRun(board), step: laid, colors: this.session.colors };
  }

  get awaitsAnswers() {
    return !this.round?.complete;
  }

  get result() {
    return this.round?.complete ? this.progress : undefined;
  }

  /** The result so far. */
  get progress() {
    if (!this.round) return undefined;
    const { score, questions, seed, board, attempt, answers } = this.round;
    return {
      type: "tromino:result",
      version: 1,
      mode: "predict",
      score,
      maxScore: questions.length,
      seed: seed ?? null,
      board: specOf(board),
      attempt,
      answers,
    };
  }

  /** @param {number} [k] */
  boardOfWork(k) {
    const rounds = this.#rounds.filter(
      ({ board, touched }) => k === undefined || (touched && board.k === k),
    );
    return rounds.length > 0 ? specOf(rounds[rounds.length - 1].board) : undefined;
  }

  /** @param {Change} change */
  sync({ newBoard, byUser, given }) {
    const { seed, attemptNumber, camera } = this.session;
    const before = this.round;
    // Rounds with no seed are worth keeping once one is begun. A round with a seed is the learner's
    // assignment from the start, so what they do in another mode must not replace it.
    const wanted =
      this.showing || seed !== undefined || this.#rounds.some(({ touched }) => touched);
    this.#rounds = this.#rounds.filter(
      (round) => wanted && round.seed === seed && round.attempt === attemptNumber,
    );
    const reassigned = newBoard && !byUser && !given.round && !this.round?.touched;
    if (this.showing || (seed !== undefined && (!this.round || reassigned))) this.#turnToBoard();
    if (this.showing && this.round === before && !("round" in given)) return;
    this.placer.clear();
    if (this.showing) this.aim(camera);
  }

  #turnToBoard() {
    const { board, seed, attemptNumber } = this.session;
    const round =
      this.#rounds.find((each) => sameBoard(each.board, board)) ??
      new Round(board, seed, attemptNumber);
    this.#rounds = [...this.#rounds.filter((each) => each !== round && each.touched), round];
  }

  /** @param {Camera} camera */
  aim(camera) {
    const { index, questions, question } = this.round;
    if (index < questions.length) camera.show(question.view, 1);
    else camera.fit();
  }

  /** @param {() => void} action */
  #answer(action) {
    if (this.round.state !== "asking") return;
    action();
    // From here on, taking back a move of the hole would take the round away.
    this.session.forgetEdits();
    this.session.notify();
    if (this.result) this.session.emit("result", this.result);
  }

  hint() {
    if (this.round.canHint) this.#answer(() => this.round.hint());
  }

  giveUp() {
    this.#answer(() => this.round.giveUp());
  }

  next() {
    if (this.round.state !== "answered") return;
    this.round.next(this.session.player.animated);
    this.placer.clear();
    this.aim(this.session.camera);
    this.session.notify();
  }

  /** Starts the next attempt. A given size and order stay, but a given hole would repeat the answers. */
  playAgain() {
    if (this.round.state !== "over") return;
    const { board, seed } = this.round;
    const attempt = (this.round.attempt % MAX_ATTEMPT) + 1;
    const seeded = seed && !sameCell(seededHole(seed, board.size, attempt), board.hole);
    const draw = seededDraws(`${board.hole.row},${board.hole.col}`, `attempt ${attempt}`);
    const hole = seeded ? null : nextHole(board.hole, board.size, draw);
    // Not an edit, since `lock` must let it through.
    this.session.apply({ attempt, hole }, true);
  }

  /** Opens Watch at a tile of this round's board. @param {number} tile */
  review(tile) {
    visitTile(this.session, this.round.board, tile, "proof");
  }

  /** @param {number} now */
  tick(now) {
    if (this.round.state !== "skipping") return false;
    this.round.tick(now);
    this.session.notify();
    return true;
  }
}
