// The mode in which the learner tiles the board, any way they like.
import { MAX_COUNT_K } from "../../../core/completions.js";
import { nearestCell, samePiece } from "../../../core/terms.js";
import { drawObstacle } from "../../../figure/obstacle.js";
import { drawScene, onBoard } from "../../../figure/scene.js";
import { drawPiece } from "../../../figure/tiles.js";
import { moveHole } from "../../../model/board-edits.js";
import { visitPlaying } from "../../../model/modes/watch/visit.js";
import { createBoardTable } from "../../controls/board-table.js";
import {
  describeLostHoles,
  isOnHole,
  nudgeHole,
  showGrabCursor,
} from "../../controls/hole-tool.js";
import { createPlacing, previewStyle } from "../../controls/placing.js";
import { createSetup } from "../../controls/setup.js";
import { button, createSentence, enable } from "../../controls/widgets.js";
import { createZoomBar } from "../../controls/zoom-bar.js";
import { h, refiller, setText } from "../../dom.js";
import { hasModifier, historyDirection } from "../../keys.js";
import { describePosition } from "./describe.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @import { HandMode } from "../../../model/modes/hand/index.js" */
/** @import { Context, View } from "../contract.js" */
/** @import { Offer } from "./describe.js" */
/** @typedef {Context<HandMode, typeof en>} HandContext */

export const WORDS = { en, zh };

/** The count of tiles, and a button for the suggested next action. It follows the board in Tab order. @param {HandContext} context */
function createOfferRow({ session, mode, words, boardCanvas }) {
  /** @type {Record<Offer, () => void>} */
  const actions = {
    tooLarge: () => mode.useSmallerBoard(),
    deadEnd: () => mode.leaveDeadEnd(),
    hinted: () => mode.setHint(false),
    done: () => visitPlaying(session),
  };
  const [count, holder] = [h("span", { class: "note" }), h("span")];
  const refill = refiller(holder);
  return {
    element: h("div", { class: "row offer" }, count, holder),
    /** @param {Offer | undefined} offer */
    show(offer) {
      const { rows, cols, holes, tiles } = mode.position;
      const needed = (rows * cols - holes.length) / 3;
      setText(count, mode.fits && !session.obstacle ? words.tilesLaid(tiles.length, needed) : "");
      refill(offer, () => [
        offer &&
          button(words.offers[offer], () => (boardCanvas.focus(), actions[offer]()), {
            class: offer !== "hinted" && "primary",
          }),
      ]);
    },
  };
}

/** @param {HandContext} context @returns {View} */
export function createView(context) {
  const { session, mode, words, full } = context;
  const keyHelp = words.sentences([words.placeKeys, words.handKeys]);
  const placing = createPlacing(context, mode.placer);
  const buttons = {
    undo: button(words.undo, () => mode.travel(-1)),
    redo: button(words.redo, () => mode.travel(1)),
    hint: button(words.hint, () => mode.setHint(true)),
    finish: button(words.finishForMe, () => mode.finish()),
    clear: button(words.clear, () => mode.clear()),
  };
  const sentence = createSentence();
  const offerRow = createOfferRow(context);
  const zoom = createZoomBar(context);
  const [setup, table] = full
    ? [
        createSetup(context, { keyHelp, recursive: false, maxK: MAX_COUNT_K }),
        createBoardTable(context),
      ]
    : [];

  return {
    below: [
      offerRow.element,
      zoom.element,
      h("div", { class: "row practice" }, ...Object.values(buttons), placing.element),
    ],
    side: [
      full && h("p", { class: "intro" }, words.intro),
      setup?.element,
      sentence.element,
      table?.element,
    ],
    keyHelp,

    render() {
      const { fits, history, analysis } = mode;
      const { parts, tone, offer } = describePosition(context);
      const displaced = fits && history.displaced > 0 && words.say.displaced(history.displaced);
      const lostHoles = mode.beforeResize && describeLostHoles(context, mode.beforeResize);
      sentence.show(words.sentences([displaced, lostHoles, ...parts]), {
        tone,
        spoken: fits && !analysis ? "" : undefined,
      });
      offerRow.show(offer);
      const open = Boolean(analysis?.rest.length);
      enable(buttons.undo, history.canTravel(-1), words.why.undo);
      enable(buttons.redo, history.canTravel(1), words.why.redo);
      for (const control of [buttons.hint, buttons.finish]) enable(control, open, words.why.help);
      enable(buttons.clear, fits && Boolean(mode.code), words.why.clear);
      for (const part of [placing, zoom, setup, table]) part?.render();
    },

    draw(drawing) {
      const { hint, analysis, dragged, placer } = mode;
      const dashed = previewStyle(drawing);
      onBoard(drawing, () => {
        if (analysis?.reason && !dragged) drawObstacle(drawing, analysis.reason);
        drawScene(drawing, mode.scene);
        if (session.obstacle && mode.fits && !dragged) drawObstacle(drawing, session.obstacle);
        if (hint) drawPiece(drawing, hint, dashed);
        // While the sentence speaks of dashed tiles, the preview must not look like one.
        const onHint = hint && placer.preview && samePiece(hint, placer.preview);
        const plain = { fill: drawing.theme["tile-2"], alpha: onHint ? 0 : 0.25 };
        placing.draw(drawing, hint || analysis?.reason?.forced.length ? plain : dashed);
      });
    },

    tool: {
      hover(point) {
        showGrabCursor(context, point);
        mode.placer.hover(point);
      },
      tap: placing.tap,
      grab(point) {
        if (!isOnHole(context, point)) return undefined;
        return {
          move: (to) => mode.dragHole(nearestCell(to, session.shape)),
          cancel: () => mode.dragged && mode.dragHole(undefined),
          end() {
            if (mode.dragged) moveHole(session, mode.dragged);
            mode.dragHole(undefined);
          },
        };
      },
    },

    key(event) {
      const direction = historyDirection(event);
      if (direction) mode.travel(direction);
      else if (event.key === "Escape" && mode.hint) mode.setHint(false);
      else
        return (
          !hasModifier(event) && (nudgeHole(context, event) || (mode.fits && placing.key(event)))
        );
      return true;
    },
  };
}
