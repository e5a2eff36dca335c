// The lesson's text, task and navigation, around its board.
import { moved, nearestCell, sameCell } from "../../../core/terms.js";
import { SCREENS } from "../../../model/modes/learn/screens.js";
import { createPlacing } from "../../controls/placing.js";
import { button, enable, icon } from "../../controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../dom.js";
import { titleOf } from "../../i18n/index.js";
import { ARROWS, clickerDirection, hasModifier } from "../../keys.js";
import { drawLesson, toBoard } from "./draw.js";
import { en } from "./en.js";
import { FIGURES } from "./figures.js";
import { addHandout } from "./handout.js";
import { explanation, paragraph, wordsFor } from "./text.js";
import { zh } from "./zh.js";

/** @import { Point } from "../../../core/terms.js" */
/** @import { LearnMode } from "../../../model/modes/learn/index.js" */
/** @import { Context, View } from "../contract.js" */
/** @typedef {Context<LearnMode, typeof en>} LearnContext */

export { styles } from "./styles.js";
export const WORDS = { en, zh };

// For the height that a frame is asked for.
const LARGEST_BOARD = 560;
const GAPS = 24;

/** @param {LearnContext} context @param {Element} text */
function createPager({ mode, words }, text) {
  /** @param {number} by */
  const turn = (by) => () => {
    mode.goTo(mode.index + by);
    // On a phone the buttons may be a screen below the text. This comes after the render.
    queueMicrotask(() => text.scrollIntoView({ block: "nearest" }));
  };
  const back = button([icon("back"), words.previousScreen], turn(-1));
  const next = button([words.nextScreen, icon("forward")], turn(1), { class: "primary" });
  const dots = SCREENS.map(({ id }, i) => {
    const { topic } = words.screens[id];
    return button("", () => mode.goTo(i), { "aria-label": topic, title: topic, part: false });
  });
  return {
    element: h("div", { class: "pager" }, back, h("div", { class: "dots" }, ...dots), next),
    render() {
      enable(back, mode.index > 0, words.firstScreen);
      enable(next, mode.index < SCREENS.length - 1, words.lastScreen);
      dots.forEach((dot, i) =>
        setAttributes(dot, {
          "aria-current": i === mode.index && "step",
          "data-seen": mode.seen.has(SCREENS[i].id),
        }),
      );
    },
  };
}

/** @param {LearnContext} context @returns {View} */
export function createView(context) {
  const { session, mode, words, boardCanvas, full } = context;
  const { canvas } = boardCanvas;
  const placing = createPlacing(context, mode.placer);
  const [text, figure] = [h("div", { "aria-live": "polite" }), h("div", { class: "inset" })];
  const pager = createPager(context, text);
  const printer = button(words.print, () => (addHandout(session, words.lang), print()), {
    class: "link print",
    title: words.printHelp,
  });
  const status = h("div", { role: "status" });
  const [refillText, refillFigure, refillStatus] = [text, figure, status].map(refiller);
  const act = button("", () => (mode.hasBeat ? mode.playBeat() : mode.restart()));
  const { run } = session.modes;
  const lastScreen = SCREENS[SCREENS.length - 1].id;
  /** The ways on to other modes, each from one screen. */
  const ways = [
    { from: "program", to: "run", label: words.writeIt, go: () => run.openGuide() },
    ...["predict", "run"].map((to) => ({
      from: lastScreen,
      to,
      label: titleOf(words, to),
      go: () => session.enter(to),
    })),
  ];
  const onward = ways.map(({ label, go }) => button([label, icon("forward")], go));
  const task = h(
    "div",
    { class: "card exercise", part: "sentence" },
    status,
    h("div", { class: "row" }, h("div", { class: "row actions" }, act, placing.element), ...onward),
  );
  const lesson = h("div", { class: "lesson" }, text, figure, full && printer);
  /** A finger needs two taps where a mouse needs one click. */
  let byTouch = matchMedia("(pointer: coarse)").matches;

  /** The task or its answer, and then what follows the board. @param {boolean} deadEnd */
  function statusLines(deadEnd) {
    const { task, done, live } = wordsFor(mode, words);
    const { lay, takeBack } = words.laying[byTouch ? "touch" : "mouse"];
    if (deadEnd) return [words.sentences([words.deadEnd, takeBack])];
    if (mode.screen.tool === "tiles" && !mode.done) return [words.sentences([task, lay])];
    return [mode.done ? done : task, mode.holeRefused ? words.holeRefused : (live?.(mode) ?? "")];
  }

  /** @param {Point} point */
  const cellAt = (point) => nearestCell(toBoard(mode, point), mode.player.run);
  /** @param {Point} point */
  const moveHole = (point) => mode.moveHole(cellAt(point));
  /** @param {Point | undefined} point */
  const onHole = (point) =>
    point && mode.screen.tool === "hole" && sameCell(cellAt(point), mode.state.hole);

  return {
    sideFirst: true,
    side: [lesson],
    below: [task, full && pager.element],
    keyHelp: words.sentences([words.lessonKeys, words.placeKeys]),
    layout: () => mode.screen.id,
    height() {
      const column = lesson.offsetHeight + task.offsetHeight + GAPS;
      const board = Math.min(canvas.clientWidth, LARGEST_BOARD);
      const beside = lesson.matches("[data-width~=wide] *");
      return (beside ? Math.max(board, column) : board + column) + pager.element.offsetHeight;
    },

    render() {
      const { screen, player, done, hasBeat } = mode;
      const own = wordsFor(mode, words);
      refillText(own.title, () => explanation(mode, words, full));
      refillFigure([screen, player.step], () => [FIGURES[screen.id]?.(context)]);
      const deadEnd = screen.tool === "tiles" && mode.ways === 0n;
      const lines = statusLines(deadEnd);
      refillStatus(`${lines}`, () => lines.filter(Boolean).map(paragraph));
      setAttributes(task, { "data-tone": deadEnd ? "bad" : done && "good" });
      setText(act, hasBeat ? (own.action ?? words.showMe) : words.startAgain);
      for (const [i, link] of onward.entries()) {
        link.classList.toggle("primary", done);
        link.hidden = !session.canEnter(ways[i].to) || !full || screen.id !== ways[i].from;
      }
      placing.element.hidden = screen.tool !== "tiles" || (done && !mode.placer.removes);
      placing.render();
      pager.render();
      const { rows, holes } = player.run;
      setAttributes(canvas, { "aria-label": words.boardLabel(rows, session.pairOf(holes[0])) });
    },

    draw: (drawing) => drawLesson(drawing, mode, placing.draw),

    tool: {
      hover(point) {
        setAttributes(canvas, { "data-cursor": onHole(point) && "grab" });
        mode.placer.hover(point && toBoard(mode, point));
      },
      tap(point, event) {
        byTouch = event.pointerType === "touch";
        moveHole(point);
        placing.tap(toBoard(mode, point), event);
      },
      doubleClick: moveHole,
      grab: (point) => (onHole(point) ? { move: moveHole } : undefined),
    },

    key(event) {
      if (hasModifier(event)) return false;
      const clicked = clickerDirection(event, session);
      if (clicked) return mode.advance(clicked);
      const { tool } = mode.screen;
      const arrow = ARROWS[event.key];
      const onBoard = event.shiftKey || (event.target === canvas && !session.present);
      // A tile that is only under the mouse can be turned, but leaves the arrows to the lesson.
      const { cursor } = mode.placer;
      const places = onBoard || cursor?.held || (cursor && !arrow && event.key !== " ");
      if (tool === "tiles" && places && placing.key(event)) return true;
      if (tool !== "hole" || !arrow || !onBoard)
        return arrow?.col ? mode.advance(arrow.col) : false;
      mode.moveHole(moved(mode.state.hole, arrow, mode.player.run));
      return true;
    },
  };
}
