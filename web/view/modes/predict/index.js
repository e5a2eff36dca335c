// The mode in which the learner places the tile that the algorithm lays next.
import { onBoard } from "../../../figure/scene.js";
import { markOf } from "../../../model/modes/predict/round.js";
import { createBoardTable } from "../../controls/board-table.js";
import { createHoleUndo } from "../../controls/hole-tool.js";
import { createPlacing } from "../../controls/placing.js";
import { createSetup } from "../../controls/setup.js";
import { button, createSentence, enable, icon } from "../../controls/widgets.js";
import { createZoomBar } from "../../controls/zoom-bar.js";
import { h, refiller, setText } from "../../dom.js";
import { clickerDirection, hasModifier } from "../../keys.js";
import { drawRound } from "./draw.js";
import { en } from "./en.js";
import { describeRound, listForReview } from "./feedback.js";
import { zh } from "./zh.js";

/** @import { PredictMode } from "../../../model/modes/predict/index.js" */
/** @import { Context, View } from "../contract.js" */
/** @typedef {Context<PredictMode, typeof en>} PredictContext */

export { styles } from "./styles.js";
export const WORDS = { en, zh };

/** @param {PredictContext} context */
function createMarks({ mode, words }) {
  const element = h("ol", { class: "row marks", "aria-label": words.questions });
  const refill = refiller(element);
  function render() {
    const { questions, index } = mode.round;
    const marks = questions.map(markOf);
    refill(`${index} ${marks}`, () =>
      marks.map((mark, i) =>
        h(
          "li",
          { class: mark, "aria-current": i === index && "step" },
          mark ? icon(mark === "won" ? "tick" : "close") : `${i + 1}`,
          mark && h("span", { class: "unseen" }, words.marks[mark]),
        ),
      ),
    );
  }
  return { element, render };
}

/** @param {PredictContext} context @returns {View} */
export function createView(context) {
  const { session, mode, words, boardCanvas, full } = context;
  const keyHelp = words.sentences([words.placeKeys, words.predictKeys]);
  const placing = createPlacing(context, mode.placer);
  const next = button("", () => mode.next(), { class: "primary", part: "button primary" });
  const hint = button(words.hint, () => mode.hint());
  const reveal = button(words.showMe, () => mode.giveUp());
  const sentence = createSentence();
  // Away from the button that showed the score, so that a second press cannot throw it away.
  const again = button(words.again, () => (mode.playAgain(), boardCanvas.focus()), {
    class: "primary practice",
  });
  sentence.element.append(again);
  const reviewList = h("ul");
  const review = h(
    "div",
    { class: "card review", part: "panel review" },
    h("b", {}, words.lookAgain),
    reviewList,
  );
  const refillReview = refiller(reviewList);
  const [marks, zoom, undo] = [
    createMarks(context),
    createZoomBar(context),
    createHoleUndo(context),
  ];
  const [setup, table] = full ? [createSetup(context, { keyHelp }), createBoardTable(context)] : [];

  return {
    below: [
      zoom.element,
      marks.element,
      h("div", { class: "row practice" }, next, hint, reveal, placing.element),
    ],
    side: [
      full && h("p", { class: "intro" }, words.intro),
      setup?.element,
      sentence.element,
      undo.element,
      review,
      table?.element,
    ],
    keyHelp,

    render() {
      const { round } = mode;
      const { state, index, questions, score } = round;
      const { text, tone } = describeRound(context);
      const over = state === "over";
      sentence.show(text, { tone });
      setText(next, index < questions.length - 1 ? words.next : words.finish);
      enable(next, state === "answered", state === "asking" ? words.answerFirst : words.noQuestion);
      enable(hint, round.canHint, state === "asking" ? words.noMoreHints : words.noQuestion);
      enable(reveal, state === "asking", words.noQuestion);
      again.hidden = !over || questions.length === 0;
      review.hidden = !over || score === questions.length || !session.canEnter("watch");
      refillReview(over && round, () => (over ? listForReview(context) : []));
      for (const part of [marks, placing, zoom, undo, setup, table]) part?.render();
    },

    draw(drawing) {
      onBoard(drawing, () => {
        drawRound(drawing, mode);
        placing.draw(drawing);
      });
    },

    tool: { hover: (point) => mode.placer.hover(point), tap: placing.tap },

    key(event) {
      if (hasModifier(event)) return undo.key(event);
      const { state } = mode.round;
      const direction = session.present ? clickerDirection(event, session) : 0;
      if (direction > 0) mode[state === "asking" ? "giveUp" : "next"]();
      else if (direction < 0) mode.hint();
      else if (event.key === "Enter" && state === "answered") mode.next();
      else if (state !== "asking") return false;
      else if (event.key.toLowerCase() === "h") mode.hint();
      else return placing.key(event);
      return true;
    },
  };
}
