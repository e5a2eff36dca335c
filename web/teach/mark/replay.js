// The writes of a student's function, one by one, on a small board.
import { contains, sameCell } from "../../core/terms.js";
import { button } from "../../view/controls/widgets.js";
import { h, setChildren, setText } from "../../view/dom.js";

/** @import { Result } from "../../classroom/result.js" */
/** @import { Words } from "./words.js" */

const STEP_MS = 450;
const MAX_LABELLED = 8;

/**
 * @param {NonNullable<Result["replay"]>} replay
 * @param {Words} words
 * @param {(line: number) => void} onLine
 */
export function createReplay({ size, hole, steps, wrong }, words, onLine) {
  const board = h("div", { class: "board", role: "img", "aria-label": words.replay });
  board.style.setProperty("--size", `${Number(size)}`);
  const caption = h("p", { class: "note call" });
  let [timer, hasMoved] = [0, false];
  const slider = h("input", {
    type: "range",
    max: steps.length,
    // Later writes would hide the one that the sentence beside it speaks of.
    value: wrong && steps[wrong - 1].cell ? wrong : steps.length,
    "aria-label": words.step,
    oninput: () => (pause(), show(true)),
  });
  const play = button(`▶ ${words.replay}`, () => (timer ? pause() : start()));

  /** @param {boolean} isFollowed */
  function show(isFollowed) {
    const done = steps.slice(0, slider.valueAsNumber);
    const now = isFollowed ? done.at(-1) : undefined;
    const fault = wrong === undefined ? undefined : done[wrong - 1];
    const isOver = done.length === steps.length;
    const cells = Array.from({ length: size ** 2 }, (_, i) => {
      const cell = { row: Math.floor(i / size), col: i % size };
      const { text } = done.findLast((step) => step.cell && sameCell(step.cell, cell)) ?? {};
      const isHole = sameCell(cell, hole) && text === undefined;
      const classes = {
        hole: isHole,
        laid: text !== undefined,
        now: text !== undefined && text === (now ?? steps[0]).text,
        wrong: fault?.cell && sameCell(fault.cell, cell),
        bare: isOver && !isHole && text === undefined,
        outside: now?.region && !contains(now.region, cell),
      };
      const names = Object.entries(classes).flatMap(([name, isOn]) => (isOn ? name : []));
      const label = isHole ? "×" : text?.slice(0, 3);
      return h("span", { class: names.join(" ") }, size <= MAX_LABELLED && label);
    });
    setChildren(board, cells);
    setText(caption, now ? words.inCall(now.line, now.call ?? "") : "");
    hasMoved = isFollowed;
    if (isFollowed) onLine(now?.line ?? 0);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    setText(play, `▶ ${words.replay}`);
  }

  function start() {
    if (!hasMoved || slider.valueAsNumber === steps.length) slider.valueAsNumber = 0;
    setText(play, words.pause);
    show(true);
    timer = window.setInterval(() => {
      if (!board.isConnected) return pause();
      slider.stepUp();
      show(true);
      if (slider.valueAsNumber === wrong || slider.valueAsNumber === steps.length) pause();
    }, STEP_MS);
  }

  show(false);
  return { board, controls: h("div", { class: "row replay" }, play, slider, caption) };
}
