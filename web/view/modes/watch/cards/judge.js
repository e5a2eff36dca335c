import { createJudgeForm, createOutputBox } from "../../../controls/judge-form.js";
import { button } from "../../../controls/widgets.js";
import { h, live } from "../../../dom.js";

/** @param {import("./index.js").CardContext} context */
export function judgeContents(context) {
  const { mode, words, boardCanvas } = context;
  const { judge } = mode;
  const form = createJudgeForm(context, {
    optional: false,
    setOptions: (options) => judge.setOptions(options),
    setInput: (text) => judge.setInput(text),
  });
  const output = createOutputBox(context);
  output.element.prepend(h("p", { class: "note" }, words.expectedOutput));
  function useOrder() {
    judge.useJudgesOrder();
    boardCanvas.focus();
  }
  const itsOrder = () => words.list(judge.format.order.map((quadrant) => words.quadrant[quadrant]));
  const order = h(
    "div",
    { class: "row order", hidden: () => !judge.ordersDiffer || !judge.reading.boards },
    h("p", { class: "note wide" }, () => words.judgesOrder(itsOrder())),
    button(words.useJudgesOrder, useOrder),
  );
  live(output.element, () => {
    const { boards, assumedSize, error } = judge.reading;
    form.render(judge, error, assumedSize ? words.assumedSize(assumedSize) : "");
    output.element.hidden = !boards;
    output.show(boards ?? [], judge.format);
  });
  return [...form.parts, order, output.element];
}
