// The lesson. It has boards of its own, so the session's board and other modes' work stay as they are.
import { finish } from "../../../core/completions.js";
import { allCells, conventionOf, covers, quadrantOf, sameCell } from "../../../core/terms.js";
import { Mode } from "../../mode.js";
import { Placer } from "../../placer.js";
import { Player } from "../../player.js";
import { unless } from "../../settings.js";
import { readChoice } from "../../values.js";
import { analyse } from "../hand/analysis.js";
import { waysOf } from "../hand/position.js";
import { positionOf, SCREENS } from "./screens.js";
import { mirrorTiles, spoils, unspoilt } from "./spoilers.js";

/** @import { Cell, Piece } from "../../../core/terms.js" */
/** @import { Setting } from "../../settings.js" */
/** @import { State } from "./screens.js" */

const IDS = SCREENS.map(({ id }) => id);
/** The camera's board on every screen. It is too small to zoom, and the view fits its own to it. */
const STAGE = allCells(4);
const STEPS_A_SECOND = 3;
const SLIDE_MS = 700;

export class LearnMode extends Mode {
  hidesAnswers = true;
  fitsBeside = false;
  index = 0;
  /** The ids of the screens that have been shown. @type {Set<string>} */
  seen = new Set();
  /** The learner's own tiles, on the board unmirrored. They wait while other screens show. @type {Piece[]} */
  #laid = [];
  state = this.#startOf();
  player = new Player(this.screen.run(this.state), this.session.notify);
  /** `state.cut`, as far as the pieces have slid. Below 0 they are still waiting to. */
  slid = 0;
  /** Whether the last move of the hole was refused, for the sake of a locked round. */
  holeRefused = false;
  /** @type {number | undefined} */
  #lastTick;
  /** @type {bigint | undefined} */
  #ways;
  #placerHost = {
    shape: this.player.run,
    camera: this.session.camera,
    notify: this.session.notify,
  };
  /** @type {Placer} */
  placer = new Placer(this.#placerHost, {
    isActive: () => this.screen.tool === "tiles" && !this.player.playing,
    isFree: (cell) => !sameCell(cell, this.state.hole) && !this.#tileOn(cell),
    place: (tile) => this.#lay([...this.state.tiles, tile]),
    removerAt: (cell) => {
      const tile = this.#tileOn(cell);
      return tile && (() => this.#lay(this.state.tiles.filter((other) => other !== tile)));
    },
  });

  get screen() {
    return SCREENS[this.index];
  }

  /** @returns {Record<string, Setting>} */
  get settings() {
    return {
      screen: {
        set: (value) => {
          const index = IDS.indexOf(readChoice(value, IDS, "screen"));
          if (index !== this.index) this.#open(index);
        },
        save: () => unless(this.screen.id, IDS[0]),
        get: () => this.screen.id,
        isPlace: true,
        isShared: () => this.showing,
      },
    };
  }

  get scene() {
    const { run, step } = this.player;
    return { run, step, colors: this.screen.colors ?? "level" };
  }

  get extent() {
    return STAGE;
  }

  get convention() {
    return conventionOf("zero");
  }

  /** Whether the learner, or a demonstration, has done what the screen asks. */
  get done() {
    return this.screen.goal({ ...this.state, step: this.player.step });
  }

  /** A finished puzzle leaves nothing to demonstrate. */
  get hasBeat() {
    return this.screen.tool === "tiles" ? !this.screen.goal(this.state) : this.#nextBeat >= 0;
  }

  /** The first to come that would show something: the learner may have put the hole there already. */
  get #nextBeat() {
    const { state } = this;
    const now = JSON.stringify(state);
    return this.screen.beats.findIndex(
      (changes, i) =>
        i >= state.beat &&
        JSON.stringify(unspoilt({ ...state, ...changes }, this.#lockedBoard)) !== now,
    );
  }

  /** How many tilings keep the tiles laid by hand. For boards up to 8 × 8. */
  get ways() {
    return (this.#ways ??= finish(waysOf(positionOf(this.state))).ways);
  }

  sync() {
    if (!this.showing) return;
    this.seen.add(this.screen.id);
    const round = this.#lockedBoard;
    if (round && spoils(this.state, round)) this.#open(this.index, this.state.beat);
  }

  /** The board that this screen must not tile. */
  get #lockedBoard() {
    return this.session.locked && !this.screen.tilesNothing ? this.session.board : undefined;
  }

  /** @returns {State} */
  #startOf() {
    const tiles = this.screen.tool === "tiles" ? this.#laid : [];
    const start = { k: 0, step: tiles.length, cut: 0, tiles, beat: 0, ...this.screen.start };
    const state = unspoilt({ ...start, visited: [], firstHole: start.hole }, this.#lockedBoard);
    const visited = [quadrantOf(allCells(2 ** state.k), state.hole)];
    return { ...state, visited, firstHole: state.hole };
  }

  /** @param {Partial<State>} changes @param {boolean} [animate] */
  #change(changes, animate = false) {
    const { player, state: before } = this;
    const state = (this.state = unspoilt({ ...before, ...changes }, this.#lockedBoard));
    this.holeRefused = false;
    const quadrant = quadrantOf(allCells(2 ** state.k), state.hole);
    state.visited = [...new Set([...state.visited, quadrant])];
    this.#ways = this.#lastTick = undefined;
    player.pause();
    player.run = this.#placerHost.shape = this.screen.run(state);
    player.animated = this.session.player.animated;
    if (!player.animated) this.slid = state.cut;
    const plays = animate && player.animated && state.k === before.k && state.step > before.step;
    player.seek(plays ? before.step : state.step);
    player.fixedSpeed = STEPS_A_SECOND;
    if (plays) player.play();
  }

  /** Shows a screen as it stands after some of its beats. @param {number} index */
  #open(index, beats = 0) {
    // The board is seen whole for a moment before it first slides apart.
    if (index !== this.index) this.slid = -1;
    this.index = index;
    this.placer.clear();
    this.state = this.#startOf();
    this.#change({});
    for (const beat of this.screen.beats.slice(0, beats).keys())
      if (this.hasBeat) this.playBeat(false, beat);
    if (beats > 0) this.slid = this.state.cut;
  }

  /** @param {number} index */
  goTo(index) {
    this.session.edit({ screen: IDS[index] });
  }

  restart() {
    if (this.screen.tool === "tiles") this.#laid = [];
    this.#open(this.index);
  }

  playBeat(animate = true, beat = this.#nextBeat) {
    const { tool, beats } = this.screen;
    if (tool !== "tiles") return this.#change({ ...beats[beat], beat: beat + 1 }, animate);
    // As many of the learner's tiles stay as can.
    this.#lay(this.state.tiles.slice(0, finish(analyse(positionOf(this.state))).sound));
    const tiles = [...this.state.tiles, ...finish(analyse(positionOf(this.state))).rest];
    this.placer.clear();
    this.#change({ ...beats[0], tiles, beat: 1 }, animate);
  }

  /**
   * A clicker's press: a beat, or else a screen, unless this one is embedded alone. Says whether
   * there was anywhere to go.
   * @param {number} direction 1 or -1.
   */
  advance(direction) {
    const { beat } = this.state;
    const index = this.index + direction;
    if (direction > 0 && this.hasBeat) this.playBeat();
    else if (direction < 0 && beat > 0) this.#open(this.index, beat - 1);
    else if (this.session.controls !== "full" || !SCREENS[index]) return false;
    else {
      this.#open(index, direction < 0 ? Infinity : 0);
      this.goTo(index);
    }
    return true;
  }

  /** @param {Cell} hole */
  moveHole(hole) {
    if (this.screen.tool !== "hole" || sameCell(hole, this.state.hole)) return;
    const round = this.#lockedBoard;
    if (!round || !spoils({ ...this.state, hole }, round)) return this.#change({ hole });
    this.holeRefused = true;
    this.session.notify();
  }

  /** @param {Cell} cell */
  #tileOn(cell) {
    return this.state.tiles.find((tile) => covers(tile, cell));
  }

  /** @param {Piece[]} tiles */
  #lay(tiles) {
    const { hole, k } = this.state;
    this.#laid = sameCell(hole, this.screen.start.hole) ? tiles : mirrorTiles(tiles, 2 ** k);
    this.#change({ tiles, step: tiles.length, beat: 0 });
  }

  /** @param {number} now */
  tick(now) {
    const { player, state } = this;
    const moving = player.tick(now);
    if (player.step >= state.step) player.pause();
    const left = state.cut - this.slid;
    const reach = ((now - (this.#lastTick ?? now)) / SLIDE_MS) * Math.max(1, -left);
    const arrives = Math.abs(left) <= reach || !this.session.player.animated;
    this.slid = arrives ? state.cut : this.slid + Math.sign(left) * reach;
    this.#lastTick = now;
    return moving || !arrives;
  }

  saveDraft() {
    return { id: this.screen.id, state: this.state, laid: this.#laid, seen: [...this.seen] };
  }

  /** @param {ReturnType<LearnMode["saveDraft"]>} draft */
  loadDraft({ id, state, laid = [], seen }) {
    this.#laid = laid;
    this.seen = new Set([...seen, ...this.seen]);
    if (id === this.screen.id) this.#change(state);
  }
}
