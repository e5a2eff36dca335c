// The Watch mode: the recursion, step by step.
import { longerSide, middleOf, nearestCell, regionOf, sameCell } from "../../../core/terms.js";
import { coveringStep } from "../../../core/recursion.js";
import { moveHole, toggleHole } from "../../board-edits.js";
import { Mode } from "../../mode.js";
import { unless } from "../../settings.js";
import { isSmall, sameSize } from "../../shape.js";
import { readChoice } from "../../values.js";
import { HoleMap } from "./hole-map.js";
import { JudgePanel } from "./judge.js";

/** @import { Cell, Point, Region } from "../../../core/terms.js" */
/** @import { CodeLanguage } from "../../../text/listings/index.js" */
/** @import { Camera } from "../../camera.js" */
/** @import { Change } from "../../mode.js" */

/** On a larger board a step is too small to see, so a link to one opens on its call. */
const MAX_UNFOLLOWED_SIDE = 256;
/** A strip this many times longer than it is wide is a mere line when it all shows. */
const HAIRLINE = 32;
/** While steps rush by, the camera follows only calls that last this long. */
const FOLLOWED_SECONDS = 4;
/** Named here, so that the first board need not wait for the listings. @type {CodeLanguage[]} */
export const CODE_LANGUAGES = ["pseudocode", "c", "cpp", "java", "python"];
const USUAL_LANGUAGE = "c";
export const WATCH_PANELS = ["stack", "tree", "code", "judge", "as-text", "map"];

export class WatchMode extends Mode {
  panels = WATCH_PANELS;
  map = new HoleMap(this.session.shape);
  judge = new JudgePanel(this.session);
  /** @type {CodeLanguage} */
  codeLanguage = USUAL_LANGUAGE;
  /** Whether to greet a visitor who came with no settings in the link. The first step ends it. */
  welcomes = false;
  /** The frame of the stack that was pointed at, and the player's count of moves then. @type {{ tile: number | undefined, moves: number } | undefined} */
  #look;
  /** The cell that a tap or the keyboard is asking about. @type {Cell | undefined} */
  pinned;
  /** @type {{ cell: Cell, view: Region } | undefined} */
  #hover;
  /** The player's count of moves when the hole was last moved. */
  #holeMovedAt = -1;
  /** The player's count of moves when the camera last went with it. */
  #followedAt = 0;

  /** @returns {Mode["settings"]} */
  get settings() {
    const read = (/** @type {unknown} */ name) => readChoice(name, CODE_LANGUAGES, "code-language");
    return {
      ...this.judge.settings,
      "code-language": {
        set: (value) => (this.codeLanguage = read(value ?? USUAL_LANGUAGE)),
        save: () => unless(this.codeLanguage, USUAL_LANGUAGE),
        get: () => this.codeLanguage,
      },
    };
  }

  /** Whether the recursion's code may be shown. */
  get hasCode() {
    return this.session.classic && !this.session.modes.run.hidesSolutions;
  }

  /** Whether there is a stack and a tree to show. */
  get hasCalls() {
    return this.session.classic || (this.session.player.run.calls?.depth ?? 0) > 1;
  }

  get welcoming() {
    const { player, controls, present, other } = this.session;
    const isAtStart = player.step === 0 && !player.atEnd;
    return this.welcomes && !other && isAtStart && controls === "full" && !present;
  }

  get showsMap() {
    const { other, openPanels, player } = this.session;
    const isWanted = this.showing && Boolean(other) && openPanels.has("map");
    return isWanted && this.map.fitsOneHole && player.step === 0;
  }

  /** The map is for one hole, so a board's several holes are left off it. */
  get mapHidesHoles() {
    return this.showsMap && this.session.shape.holes.length > 1;
  }

  /** What choosing a cell does to the holes. @param {Cell} cell */
  actionAt(cell) {
    const { other, shape, lock } = this.session;
    if (lock) return undefined;
    if (this.mapHidesHoles) return "move";
    if (shape.holes.some((hole) => sameCell(hole, cell))) return other && "remove";
    return other && isSmall(shape) && !this.showsMap ? "add" : "move";
  }

  /** One hole more or less leaves no tiling, so it would take away the tiles that show. @param {Cell} cell */
  wouldClear(cell) {
    const action = this.actionAt(cell);
    return this.session.player.step > 0 && (action === "add" || action === "remove");
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (this.actionAt(cell) === "move") moveHole(this.session, cell);
    else if (this.session.other) toggleHole(this.session, cell);
  }

  /** The tile of the open call that the user is looking at, until the next step. */
  get lookedAt() {
    return this.#look?.moves === this.session.player.moves ? this.#look.tile : undefined;
  }

  /** @param {number | undefined} tile */
  lookAt(tile) {
    if (tile === this.lookedAt) return;
    this.#look = { tile, moves: this.session.player.moves };
    this.session.notify();
  }

  get isFigure() {
    return this.session.controls === "none";
  }

  get focus() {
    const step = this.session.player.current;
    const region = step?.cell ? regionOf(step.cell) : step?.stack.at(-1);
    return region && middleOf(region);
  }

  /** After the hole moves, the new tiling shows faintly until the next step. */
  get previewing() {
    const { player, boardState, other } = this.session;
    const moved = boardState.earlier.length > 0 || Boolean(other);
    return this.#holeMovedAt === player.moves && moved && !player.atEnd;
  }

  /** The cell that the inspector describes. A hover lapses when the view moves under the mouse. */
  get inspected() {
    const hover = this.#hover;
    return this.pinned ?? (hover?.view === this.session.camera.view ? hover.cell : undefined);
  }

  /** @param {Change} change */
  sync(change) {
    const { shape, player } = this.session;
    const resized = !sameSize(shape, this.map);
    if (resized) this.map = new HoleMap(shape);
    if (!this.showing || resized) this.pinned = this.#hover = undefined;
    if (change.newBoard) this.#holeMovedAt = player.moves;
    this.judge.sync();
  }

  /** @param {Camera} camera */
  aim(camera) {
    const { shape, player } = this.session;
    if ((longerSide(shape) > MAX_UNFOLLOWED_SIDE || this.#isHairline) && !this.isFigure)
      this.#show(camera, player.current?.stack.at(-1));
  }

  get #isHairline() {
    const { rows, cols } = this.session.shape;
    return Math.max(rows / cols, cols / rows) > HAIRLINE;
  }

  /**
   * @param {Camera} camera
   * @param {Region | undefined} call
   * @param {number} [most]
   */
  #show(camera, call, most) {
    const { holes } = this.session.shape;
    if (call && !this.session.player.atEnd) camera.show(call, most);
    else if (this.#isHairline) camera.show(call ?? regionOf(holes[0] ?? { row: 0, col: 0 }));
    else camera.fit();
  }

  #follow() {
    const { player, camera } = this.session;
    const call = player.steadyStack(FOLLOWED_SECONDS).at(-1);
    if (camera.following) this.#show(camera, call, player.rushing ? 1 : undefined);
  }

  toggleFollowing() {
    const { camera, notify } = this.session;
    camera.following = !camera.following;
    this.#follow();
    notify();
  }

  /** Stops at a step, and takes the camera there if it follows. @param {number} step */
  goTo(step) {
    const { player } = this.session;
    player.pause();
    player.seek(step, step === player.step + 1);
    this.#follow();
  }

  /** Scrubbing is for the overview; the camera could never keep up. @param {number} step */
  scrubTo(step) {
    const { player, camera } = this.session;
    player.pause();
    player.seek(step);
    if (camera.following) camera.fit();
  }

  /** 0 on the hole. @param {Cell} cell */
  stepOf(cell) {
    const { board, classic, player } = this.session;
    if (classic) return coveringStep(board, player.pace, cell);
    const marks = player.run.marks(regionOf(cell), player.length, "level");
    return marks.find(({ cells }) => cells.some((each) => sameCell(each, cell)))?.number ?? 0;
  }

  /** @param {Point | undefined} point */
  hover(point) {
    const { shape, camera, notify } = this.session;
    const [before, cell] = [this.inspected, point && nearestCell(point, shape)];
    this.#hover = cell && { cell, view: camera.view };
    if (before && cell ? !sameCell(before, cell) : before !== cell) notify();
  }

  /** @param {Cell | undefined} cell */
  pin(cell) {
    this.pinned = cell;
    if (cell) this.session.camera.reveal(regionOf(cell));
    this.session.notify();
  }

  saveDraft() {
    const { previewing, judge, welcomes } = this;
    return { previewing, lastTyped: judge.lastTyped, welcomes };
  }

  /** @param {ReturnType<WatchMode["saveDraft"]>} draft */
  loadDraft({ previewing, lastTyped, welcomes }) {
    this.welcomes = Boolean(welcomes);
    this.#holeMovedAt = previewing ? this.session.player.moves : -1;
    this.judge.lastTyped = lastTyped;
  }

  tick() {
    const { player, notify } = this.session;
    const { map } = this;
    if (this.showsMap) map.count(() => this.map === map && this.showsMap, notify);
    if (player.step > 0) this.welcomes = false;
    if (player.playing && player.moves !== this.#followedAt) this.#follow();
    this.#followedAt = player.moves;
    return false;
  }
}
