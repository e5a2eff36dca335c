// The one table of settings. Attributes, properties, links and snippets all come from it, and from
// the modes' own entries.
import { COLORINGS, COORDS, PACES } from "../core/terms.js";
import { validChoice } from "../core/validate.js";
import { splitWords } from "../text/input.js";
import { STATE_SETTINGS } from "./board-state.js";
import { Camera, sameView } from "./camera.js";
import { readChoice, readSpeed, readStep, readSwitch } from "./values.js";
import { decodeView, encodeView } from "./view-format.js";

/** @import { Shape, Spec } from "../core/terms.js" */
/** @import { Session } from "./session.js" */
/** By name. Null means "not given", which restores the default. @typedef {Record<string, unknown>} Changes */
/**
 * @typedef {object} Setting
 * @property {() => unknown} save Its form in a link; undefined at its default.
 * @property {(value: unknown) => void} [set] Throws a TrominoError to refuse. The board's own
 *   settings have none, as they are read together.
 * @property {() => unknown} [get] The property's value, where that is not the link's.
 * @property {"first" | "last"} [when] It is set before the board, or after the modes have taken in
 *   the new board. Otherwise it is set between the two.
 * @property {boolean} [needsBoard] If the board that came with it is refused, it waits for one.
 * @property {(value: unknown, changes: Changes) => Partial<Spec & Shape> | undefined} [boardOf] The board
 *   that a value implies, which is used if no size is given.
 * @property {boolean} [isPlace] The browser's Back restores it, as it does the board. It leaves the
 *   others, such as tiles and the theme.
 * @property {() => boolean} [isShared] Whether it goes into what Share gives; it does if absent.
 */

export const CONTROLS = /** @type {const} */ (["full", "compact", "none"]);
export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
export const BOARD_SETTINGS = [...STATE_SETTINGS, "seed", "attempt"];

/** The value, or undefined if it is the default. @param {unknown} value @param {unknown} usual */
export const unless = (value, usual) => (`${value}` === `${usual}` ? undefined : value);

/**
 * A setting that is on or off, and off by default.
 * @template {string} Name
 * @param {Record<NoInfer<Name>, boolean>} owner
 * @param {Name} name
 * @returns {Setting}
 */
const switchOf = (owner, name) => ({
  set: (value) => (owner[name] = readSwitch(value, name)),
  save: () => unless(owner[name], false),
  get: () => owner[name],
  when: "first",
});

/** @param {Session} session @returns {Record<string, Setting>} */
function boardSettings(session) {
  const pairs = () => session.shape.holes.map(({ row, col }) => [row, col]).join(";") || undefined;
  return {
    k: {
      save: () => (session.other ? undefined : session.board.k),
      get: () => (session.classic ? session.board.k : null),
    },
    size: { save: () => undefined, get: () => (session.classic ? session.board.size : null) },
    hole: {
      // Left to the seed, so that changing only the seed in a link changes the hole too.
      save: () => (session.other || session.holeIsSeeded ? undefined : pairs()),
      get: () => (session.shape.holes.length === 1 ? session.shape.holes[0] : null),
    },
    rows: { save: () => session.other?.rows, get: () => session.shape.rows },
    cols: { save: () => session.other?.cols, get: () => session.shape.cols },
    holes: { save: () => session.other && pairs(), get: () => session.shape.holes },
    order: {
      save: () => unless(session.board.order, session.usualOrder),
      get: () => session.board.order,
    },
    seed: { save: () => session.seed },
    attempt: { save: () => unless(session.attemptNumber, 1), get: () => session.attemptNumber },
    lock: switchOf(session, "lock"),
  };
}

/** @param {Session} session @returns {Record<string, Setting>} */
function playerSettings(session) {
  const { player } = session;
  return {
    pace: {
      set(value) {
        const pace = readChoice(value, PACES, "pace");
        if (pace === "code" && player.pace !== pace) session.openPanels.add("code");
        player.setPace(pace);
      },
      save: () => unless(player.pace, PACES[0]),
      get: () => player.pace,
      isPlace: true,
    },
    step: {
      set(value) {
        player.seek(readStep(value, player.length));
        if (session.camera.following) session.mode.aim(session.camera);
      },
      save: () => unless(player.step, 0),
      get: () => player.step,
      when: "last",
      needsBoard: true,
      isPlace: true,
    },
    speed: {
      set: (value) => player.setSpeed(readSpeed(value)),
      save: () => player.fixedSpeed ?? unless(`${player.factor}x`, "1x"),
      get: () => player.speed,
    },
    autoplay: {
      set(value) {
        const was = session.autoplay;
        session.autoplay = readSwitch(value, "autoplay");
        if (session.autoplay && !was && player.animated && session.showsPlayer) player.play();
        if (was && !session.autoplay) player.pause();
      },
      // Someone who paused half way wants that step back, standing still.
      save: () => unless(session.autoplay && !player.pausedHalfWay, false),
      get: () => session.autoplay,
      when: "last",
    },
    loop: switchOf(player, "loop"),
  };
}

/** @param {Session} session @returns {Setting} */
function viewSetting(session) {
  const { camera } = session;
  return {
    set(value) {
      if (value == null || value === "") return session.resetCamera();
      const { corner, span, following } = decodeView(`${value}`);
      camera.jumpTo(corner, span);
      camera.following = following;
    },
    save() {
      const usual = new Camera(camera.extent);
      session.mode.aim(usual);
      const isUsual = camera.following && sameView(usual.target, camera.target);
      return isUsual ? undefined : encodeView(camera);
    },
    // In other modes the view shows the sharer's own work, which Share may leave out.
    isShared: () => session.showsPlayer,
    when: "last",
    needsBoard: true,
    isPlace: true,
  };
}

/** @param {Session} session @returns {Setting} */
function panelsSetting(session) {
  const known = () => [...new Set(Object.values(session.modes).flatMap(({ panels }) => panels))];
  const usual = () => ["stack", "tree", ...(session.player.pace === "code" ? ["code"] : [])];
  return {
    set(value) {
      const names = value == null ? usual() : splitWords(`${value}`);
      session.openPanels = new Set(names.map((name) => validChoice(name, known(), "panel")));
    },
    save: () => unless(`${known().filter((name) => session.openPanels.has(name))}`, usual()),
    when: "last",
  };
}

/** In the order that they are set, and written in a link. @param {Session} session @returns {Record<string, Setting>} */
export function createSettings(session) {
  /**
   * The first choice is the default.
   * @param {"modeName" | "controls" | "chosenColors" | "coords" | "theme"} field
   * @param {readonly string[]} choices
   * @returns {Setting}
   */
  const choice = (field, choices, name = /** @type {string} */ (field)) => ({
    set: (value) => Object.assign(session, { [field]: readChoice(value, choices, name) }),
    save: () => unless(session[field], choices[0]),
    get: () => session[field],
    when: "first",
  });
  return {
    ...boardSettings(session),
    mode: { ...choice("modeName", Object.keys(session.modes), "mode"), isPlace: true },
    ...Object.assign({}, ...Object.values(session.modes).map(({ settings }) => settings)),
    ...playerSettings(session),
    view: viewSetting(session),
    panels: panelsSetting(session),
    controls: choice("controls", CONTROLS),
    present: switchOf(session, "present"),
    colors: choice("chosenColors", COLORINGS, "colors"),
    coords: choice("coords", COORDS),
    theme: choice("theme", THEMES),
    // The language is the view's: it is inherited through the DOM.
    lang: { save: () => undefined },
  };
}
