// The mode that checks a program's output.
import { drawExpected, drawPrinted } from "../../../figure/printed.js";
import { onBoard } from "../../../figure/scene.js";
import { resolveFormat } from "../../../text/formats.js";
import { createOutputBox } from "../../controls/judge-form.js";
import { createZoomBar } from "../../controls/zoom-bar.js";
import { panel } from "../../controls/widgets.js";
import { h, refresh, setAttributes } from "../../dom.js";
import { en } from "./en.js";
import { createReport } from "./report.js";
import { createSourceCard } from "./source.js";
import { zh } from "./zh.js";

/** @import { CheckMode } from "../../../model/modes/check/index.js" */
/** @import { Context, View } from "../contract.js" */
/** @typedef {Context<CheckMode, typeof en>} CheckContext */

export { styles } from "./styles.js";
export const WORDS = { en, zh };

/** @param {CheckContext} context @returns {View} */
export function createView(context) {
  const { session, mode, words, boardCanvas } = context;
  const output = createOutputBox(context);
  const rightBoards = () =>
    mode.shownCase
      ? (mode.examination?.cases ?? []).flatMap(({ right }) => right ?? [])
      : mode.asked;
  const outputCard = panel(session, "expected", words.expectedOutput, [output.element], () =>
    output.show(rightBoards(), resolveFormat(mode.work.choices.options)),
  );
  // A rectangle has no one expected tiling.
  const panes = () => (mode.shownCase?.printed.shape ? 1 : 2);
  const expected = () =>
    mode.shownCase && !mode.shownCase.right ? words.noExpectedBoard : words.expectedBoard;
  const captions = [
    h("span", {}, words.yourBoard),
    h("span", { hidden: () => panes() === 1 }, expected),
  ];
  const overlay = h("div", { class: "captions note" }, ...captions);
  const below = [createZoomBar(context).element, createReport(context)];
  const source = createSourceCard(context);

  return {
    panes,
    sideFirst: true,
    overlay,
    below,
    side: [source, outputCard.element],
    keyHelp: words.zoomKeys,
    layout: () => (mode.shownCase || mode.expected ? undefined : "no-board"),

    render() {
      [source, overlay, ...below].forEach(refresh);
      setAttributes(boardCanvas.canvas, { "aria-label": words.bothBoards });
      outputCard.render(rightBoards().length > 0);
    },

    draw(drawing, pane) {
      const checked = mode.shownCase;
      if (pane === 1 && mode.expected) drawExpected(drawing, mode.scene, checked?.departure);
      else if (!checked) onBoard(drawing, () => {});
      else if (pane === 0) drawPrinted(drawing, checked, mode.picked);
    },
    tool: {},
    key: () => false,
  };
}
