// Everything that one element knows, with no DOM. Actions change it; the view only reads it.
import { TrominoError } from "../core/error.js";
import { ready } from "../core/ready.js";
import { contains, sameBoard, sameCell, specOf } from "../core/terms.js";
import { startTiler } from "../core/tiler.js";
import { toPair } from "../text/coordinates.js";
import { Camera } from "./camera.js";
import { MODES } from "./modes/index.js";
import { RecursionPlayer } from "./recursion-player.js";
import { seededHole } from "./seed.js";
import { BOARD_SETTINGS, createSettings } from "./settings.js";
import { readBoard, readSeed } from "./values.js";

/** @import { Board } from "../core/board.js" */
/** @import { Cell, Coloring, Coords, Spec } from "../core/terms.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Changes, CONTROLS, Setting, THEMES } from "./settings.js" */

export class Session {
  board = readBoard({});
  /** @type {string | undefined} */
  seed;
  /** @type {(typeof CONTROLS)[number]} */
  controls = "full";
  /** @type {Coloring} */
  colors = "level";
  /** @type {Coords} */
  coords = "zero";
  /** @type {(typeof THEMES)[number]} */
  theme = "auto";
  autoplay = false;
  /** Whether it is laid out for a projector. */
  present = false;
  openPanels = new Set(["stack", "tree"]);
  /** Whether the set-up shows its rarer settings. */
  showsMore = false;
  /** Where the hole was before each of the user's moves of it, oldest first. @type {Cell[]} */
  earlierHoles = [];
  /** The mode that sent the user to this one for a look. @type {string | undefined} */
  returnTo;
  /** What is wrong with the settings, by the setting's name. @type {Map<string, TrominoError>} */
  errors = new Map();
  /** Why nothing can work here. @type {TrominoError | undefined} */
  failure;
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** Fires one of the element's events. @type {(type: string, detail: unknown) => void} */
  emit = () => {};

  /** The board as last asked for, even if refused: the next change may complete it. @type {Changes} */
  #asked = {};
  /** Settings that came with a refused board. @type {Changes} */
  #waiting = {};
  #notifying = false;
  #started = false;
  /** What waits for a tiler that is compiling in the background. @type {(() => void)[] | undefined} */
  #queue;

  /** @param {Record<string, new (session: Session) => Mode>} [modes] */
  constructor(modes = MODES) {
    this.player = new RecursionPlayer(this.board, this.notify);
    this.camera = new Camera(this.board, this.notify);
    this.modeName = Object.keys(modes)[0];
    /** @type {Record<string, Mode>} */
    this.modes = Object.fromEntries(
      Object.entries(modes).map(([name, Type]) => [name, new Type(this)]),
    );
    /** @type {Record<string, Setting>} */
    this.settings = createSettings(this);
  }

  /** Tells the listeners, once, when the current changes are all made. */
  notify = () => {
    if (this.#notifying) return;
    this.#notifying = true;
    queueMicrotask(() => {
      this.#notifying = false;
      for (const listener of this.listeners) listener();
    });
  };

  /** The one that is showing. */
  get mode() {
    return this.modes[this.modeName];
  }

  /** Whether the player's run is the one on the board. */
  get showsPlayer() {
    return this.mode.scene.run === this.player.run;
  }

  get holeIsSeeded() {
    return this.#isSeeded(this.board);
  }

  /** @param {Pick<Spec, "k" | "hole">} board */
  #isSeeded({ k, hole }) {
    return this.seed !== undefined && sameCell(seededHole(this.seed, 2 ** k), hole);
  }

  /** A cell in the chosen coordinates, as "2, 2" that no line breaks. @param {Cell} cell */
  pairOf(cell, size = this.board.size) {
    return toPair(cell, size, this.mode.convention).join(",\u00a0");
  }

  /** Whether the tiler is still compiling, as it may be for a moment in Chromium before 115. */
  get loading() {
    return this.#queue !== undefined;
  }

  /** Runs an action once the tiler works: usually at once, and never if it cannot. @param {() => void} action */
  whenStarted(action) {
    if (!this.#started && !this.#queue && !this.failure) this.#start();
    if (this.#started) action();
    else this.#queue?.push(action);
  }

  #start() {
    /** @param {TrominoError} error */
    const fail = (error) => {
      this.#queue = undefined;
      this.report("wasm", (this.failure = error));
    };
    try {
      startTiler();
      this.#started = true;
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      if (error.code !== "wasm-not-ready") return fail(error);
      const queue = (this.#queue = /** @type {(() => void)[]} */ ([]));
      ready().then(() => {
        [this.#started, this.#queue] = [true, undefined];
        for (const action of queue) action();
        this.notify();
      }, fail);
    }
  }

  /**
   * Applies settings together. A bad one is reported and leaves its last good value.
   * @param {Changes} given
   * @param {boolean} [byUser]
   */
  apply(given, byUser = false) {
    this.notify();
    this.whenStarted(() => this.#apply(given, byUser));
  }

  /** @param {Changes} given @param {boolean} byUser */
  #apply(given, byUser) {
    const { board, mode } = this;
    const changes = { ...this.#waiting, ...given };
    this.#waiting = {};
    this.#setAll(changes, "first");
    this.#applyBoard(given);
    this.#setAll(changes, undefined);
    if (this.mode !== mode) {
      this.returnTo = undefined;
      this.earlierHoles = [];
      this.player.pause();
    }
    const change = { given, byUser, newBoard: this.board !== board };
    for (const each of Object.values(this.modes)) each.sync(change);
    if (this.mode === mode) this.keepCameraOnBoard();
    else this.resetCamera();
    this.#setAll(changes, "last");
  }

  /** @param {Changes} changes @param {Setting["when"]} turn */
  #setAll(changes, turn) {
    for (const [name, { set, when, needsBoard }] of Object.entries(this.settings)) {
      if (!set || when !== turn || !(name in changes)) continue;
      if (needsBoard && this.errors.has("board")) this.#waiting[name] = changes[name];
      else this.attempt(name, () => set(changes[name]));
    }
  }

  /** @param {Changes} changes */
  #applyBoard(changes) {
    const asked = this.#asked;
    const names = BOARD_SETTINGS.filter((name) => name in changes);
    if ("k" in changes || "size" in changes) asked.k = asked.size = null;
    for (const name of names) asked[name] = changes[name];
    const implied = (asked.k ?? asked.size) == null ? this.#impliedBoard(changes) : undefined;
    if (implied) Object.assign(asked, { k: implied.k, hole: asked.hole ?? implied.hole });
    else if (names.length === 0) return;
    this.attempt("board", () => {
      this.#setBoard(readBoard(asked));
      this.seed = readSeed(asked.seed);
    });
  }

  /** @param {Changes} changes */
  #impliedBoard(changes) {
    for (const [name, { boardOf }] of Object.entries(this.settings)) {
      try {
        if (boardOf && changes[name]) return boardOf(changes[name], changes);
      } catch (error) {
        // The setting reports its own fault when it is set.
        if (!(error instanceof TrominoError)) throw error;
      }
    }
    return undefined;
  }

  /** @param {Board} board */
  #setBoard(board) {
    if (sameBoard(board, this.board)) return;
    if (board.k !== this.board.k || !sameCell(board.hole, this.board.hole)) this.earlierHoles = [];
    this.board = board;
    this.player.setBoard(board);
  }

  /** Reports what an action throws under a name. @param {string} name @param {() => unknown} action */
  attempt(name, action) {
    try {
      action();
      this.errors.delete(name);
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      this.report(name, error);
    }
  }

  /** @param {string} name @param {TrominoError} error */
  report(name, error) {
    this.errors.set(name, error);
    this.emit("error", error);
    this.notify();
  }

  /** Gives up on what was refused, and keeps what is showing. */
  dismissErrors() {
    if (this.failure) return;
    if (this.errors.has("board")) this.#asked = { ...specOf(this.board), seed: this.seed };
    this.#waiting = {};
    // A view that has failed stays blank, so its notice stays too.
    for (const name of this.errors.keys()) if (name !== "view") this.errors.delete(name);
    this.notify();
  }

  /** A change by the user, made to the board that is showing. @param {Changes} changes */
  edit(changes) {
    this.dismissErrors();
    this.apply(changes, true);
  }

  /** The settings that change the board to another. @param {Partial<Spec>} [other] @returns {Changes} */
  changesFor(other) {
    const board = { ...specOf(this.board), ...other };
    if (sameBoard(board, this.board)) return {};
    return { k: board.k, hole: this.#isSeeded(board) ? null : board.hole, order: board.order };
  }

  /** Switches mode. Work that waits there gets its own board back. @param {string} name */
  enter(name) {
    if (name === this.modeName) return;
    this.edit({ mode: name, ...this.changesFor(this.modes[name].boardOfWork()) });
  }

  /** Goes to another mode for a look, from where the way back is offered. @param {Changes} changes */
  visit(changes) {
    const from = this.modeName;
    this.edit(changes);
    this.returnTo = from;
  }

  /** @param {Cell} hole @param {boolean} [sameDrag] Then it is undone with the last move. */
  moveHole(hole, sameDrag = false) {
    if (sameCell(hole, this.board.hole)) return;
    const earlier = sameDrag ? this.earlierHoles : [...this.earlierHoles, this.board.hole];
    this.edit(this.changesFor({ hole }));
    this.earlierHoles = earlier;
  }

  undoHoleMove() {
    const earlier = this.earlierHoles;
    if (earlier.length === 0) return;
    this.edit(this.changesFor({ hole: earlier[earlier.length - 1] }));
    this.earlierHoles = earlier.slice(0, -1);
  }

  /**
   * Goes back to work at that size, if there is some. Otherwise it keeps the hole where it is if
   * it fits, or else in the same part of the board.
   * @param {number} k
   */
  resize(k) {
    const { row, col } = this.board.hole;
    const shift = (row | col) >> k ? this.board.k - k : 0;
    const hole = this.holeIsSeeded ? null : { row: row >> shift, col: col >> shift };
    const step = this.player.step > 0 && this.player.atEnd ? "end" : 0;
    this.edit({ k, hole, step, ...this.changesFor(this.mode.boardOfWork(k)) });
  }

  /** @param {string} name @param {boolean} open */
  setPanel(name, open) {
    this.openPanels[open ? "add" : "delete"](name);
    this.notify();
  }

  toggleMore() {
    this.showsMore = !this.showsMore;
    this.notify();
  }

  resetCamera() {
    this.camera.reset(this.mode.extent);
    this.mode.aim(this.camera);
  }

  /** For when the mode's board may have changed its size. */
  keepCameraOnBoard() {
    const { rows, cols } = this.mode.extent;
    if (rows !== this.camera.extent.rows || cols !== this.camera.extent.cols) this.resetCamera();
  }

  /** Aims at what the mode is showing, unless the user has moved away from it. */
  zoomIn() {
    const { camera, mode } = this;
    const { focus } = mode;
    if (focus && contains(camera.target, focus)) camera.closeIn(focus);
    else camera.zoom(2, undefined, true);
  }

  /** Says whether anything still moves. @param {number} now In milliseconds. */
  tick(now) {
    return [this.player, this.mode, this.camera].map((part) => part.tick(now)).includes(true);
  }
}
