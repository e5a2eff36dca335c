// The view of mode=run, once the studio is loaded.
import { toPair } from "../../../../text/coordinates.js";
import { createZoomBar } from "../../../controls/zoom-bar.js";
import { ARROWS, hasModifier } from "../../../keys.js";
import { button } from "../../../controls/widgets.js";
import { h, refresh, setAttributes } from "../../../dom.js";
import { createTransport } from "../../../playback/transport.js";
import { STUDIO_WORDS } from "./words/index.js";
import { drawReplay, marginOf } from "./draw.js";
import { Editor } from "./editor.js";
import { createSourceCard } from "./source.js";
import { createStory, problemsOf } from "./story.js";
import { addStyles } from "./styles/index.js";
import { createVerdict } from "./verdict.js";

/** @import { Cell, Point } from "../../../../core/terms.js" */
/** @import { RunMode } from "../../../../model/modes/run/index.js" */
/** @import { Context, View } from "../../contract.js" */
/** @import { Studio } from "../../../../model/modes/run/studio/studio.js" */
/** @typedef {Context<RunMode, typeof import("../index.js").WORDS.en>} RunContext */
/**
 * @typedef {RunContext & { studio: Studio, draft: Studio["draft"], assignment: Studio["rules"]["assignment"],
 *   editor: Editor, lang: "en" | "zh", own: typeof STUDIO_WORDS.en,
 *   pairOf: (cell: Cell, size: number) => string }} StudioContext
 */

/** What a frame is asked for, where the columns stretch to fill it. */
const FRAME_HEIGHT = 680;

/** @type {WeakMap<Studio, Editor>} */
const editors = new WeakMap();

/** @param {Studio} studio @param {ShadowRoot} root */
function editorOf(studio, root) {
  let editor = editors.get(studio);
  if (!editor) {
    addStyles(root);
    editor = new Editor(root, (source, isNew) => studio.draft.type(source, isNew));
    studio.draft.onClear = editor.clear.bind(editor);
    editors.set(studio, editor);
  }
  return editor;
}

/** The ordinary transport, with a way to the fault. @param {StudioContext} context */
function createControls(context) {
  const { studio, own } = context;
  const { player } = studio;
  const goTo = (/** @type {number} */ step) => studio.goTo(step);
  const counter = () => own.counter(player.length);
  const transport = createTransport(context, { player, goTo, scrubTo: goTo, counter });
  const wrong = () => studio.shown?.replay.wrong;
  const toWrong = button(own.firstWrong, () => goTo(wrong()?.step ?? 0), {
    hidden: () => !wrong(),
  });
  transport.element.querySelector(".stepping")?.after(toWrong);
  setAttributes(transport.element, {
    hidden: () => !studio.shown?.replay.ofRecursion || player.length === 0,
  });
  const zoom = createZoomBar(context).element;
  return {
    element: h("div", { class: "replay-controls" }, zoom, transport.element),
    key: transport.key,
  };
}

/** @param {RunContext} given @param {Node | false} sides @returns {View} */
export function createView(given, sides) {
  const { mode, words, boardCanvas } = given;
  const studio = /** @type {Studio} */ (mode.studio);
  const root = /** @type {ShadowRoot} */ (boardCanvas.host.shadowRoot);
  const { lang } = words;
  const own = STUDIO_WORDS[lang];
  /** @type {StudioContext["pairOf"]} */
  const pairOf = (cell, size) => toPair(cell, size, mode.convention).join(",\u00a0");
  const { draft, toolchain } = studio;
  const { assignment } = studio.rules;
  const editor = editorOf(studio, root);
  /** @type {StudioContext} */
  const context = { ...given, studio, draft, assignment, lang, own, pairOf, editor };
  const controls = createControls(context);
  const side = [createSourceCard(context, sides), createVerdict(context)];
  const below = [controls.element, createStory(context)];

  /** A cell of the board is an easier target than one of a map. @param {Point} point */
  function tap(point) {
    const size = studio.shown?.replay.size;
    if (!size) return;
    const margin = marginOf(studio);
    const [row, col] = [point.row, point.col].map((at) =>
      Math.floor((at * (size + 2 * margin)) / size - margin),
    );
    studio.choose({ size, hole: { row, col } });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (hasModifier(event) || !studio.shown) return false;
    const arrow = event.shiftKey && ARROWS[event.key];
    const { size, hole } = studio.chosen ?? {};
    if (!arrow || !size || !hole) return controls.key(event.key);
    studio.choose({ size, hole: { row: hole.row + arrow.row, col: hole.col + arrow.col } });
    return true;
  }

  return {
    sideFirst: true,
    side,
    below,
    keyHelp: own.keys,
    slidePanels: () => (studio.shown?.replay.steps.length ? { code: true, stack: true } : {}),
    layout: () => (studio.shown ? "replay" : "no-replay"),
    height() {
      const layout = /** @type {HTMLElement} */ (root.querySelector(".layout"));
      return layout.matches("[data-width~=widest] *") ? FRAME_HEIGHT : layout.offsetHeight;
    },
    render() {
      if (!studio.progress) toolchain.prepare(draft.language, !draft.isEmpty);
      [...side, ...below].forEach(refresh);
      const { size = 0, hole } = studio.shown?.replay ?? {};
      const label = hole ? words.boardLabel(size, pairOf(hole, size)) : words.board;
      setAttributes(boardCanvas.canvas, { "aria-label": label });
    },
    draw(drawing) {
      const replay = studio.shown?.replay;
      const faults = replay ? problemsOf(context, replay).flatMap(({ cells }) => cells) : [];
      drawReplay(drawing, studio, faults);
    },
    tool: { tap },
    key,
  };
}
