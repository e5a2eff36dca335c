// "Write it step by step": the offer, and then the steps, with the open one's task, picture and hints.
import { LANGUAGE_NAMES } from "../../../../classroom/assignment.js";
import {
  allCells,
  contains,
  QUADRANTS,
  quadrantsOf,
  regionOf,
  sameCell,
} from "../../../../core/terms.js";
import { STEPS } from "../../../../model/modes/run/studio/guide.js";
import { button, icon } from "../../../controls/widgets.js";
import { h, live } from "../../../dom.js";
import { withCode } from "../../../task/index.js";
import { createCallPicture, indicesOf } from "./call-picture.js";
import { verbatim } from "./quoting.js";
import { megabytes } from "./words/en.js";
import { describeWrong } from "./words/index.js";

/** @import { Child } from "../../../dom.js" */
/** @import { Marked } from "./call-picture.js" */
/** @import { StudioContext } from "./index.js" */

/**
 * A button for each language. It states the download, so to press it is to agree.
 * @param {StudioContext} context
 * @param {() => void} focusGuide
 */
export function createOffer({ studio, draft, own, lang }, focusGuide) {
  const { toolchain } = studio;
  const buttons = draft.languages.map((language) => {
    function start() {
      draft.showExample("skeleton", lang, language);
      toolchain.fetch(language);
      // After the render, which takes this button away.
      queueMicrotask(focusGuide);
    }
    const size = h("small", {}, () => {
      const bytes = toolchain.bytesToFetch[language];
      return bytes ? `${megabytes(bytes)} MB` : "";
    });
    const control = button([LANGUAGE_NAMES[language], " ", size], start, { class: "primary" });
    return live(control, () => toolchain.prepare(language, false));
  });
  return h(
    "div",
    { class: "guide-offer", hidden: () => !draft.isEmpty || Boolean(studio.rules.error) },
    h("p", { class: "guide-title" }, own.guide.offer),
    h("p", {}, own.guide.offerHelp),
    h("div", { class: "row" }, ...buttons),
  );
}

/** The first hint: its sentence, and what it marks on the picture. @param {StudioContext} context @returns {Marked & { text: string }} */
function cellHint({ studio, words, own: { guide: say } }) {
  const { step, gap, names } = studio.guide;
  const { size, hole, code, quadrant: name } = gap;
  if (step === "input-output") return { text: say.firstCall, wanted: regionOf(hole) };
  if (step === "base-case" && code !== "small-tile")
    return { text: say.singleCell(names), wanted: regionOf(hole) };

  const got = gap.got && { rows: 1, cols: 1, ...gap.got };
  const last = got && { row: got.row + got.rows - 1, col: got.col + got.cols - 1 };
  const shows = got && last && [got, last].every((cell) => contains(allCells(size), cell));
  const isHole = got?.rows === 1 && step === "holes" && sameCell(got, hole);
  const unshown = gap.isSwapped ? say.gotSwapped : say.gotOutside;
  const instead = isHole ? say.gotHole(names) : shows ? say.gotDashed : unshown;
  /** @param {string} text @param {Marked["wanted"]} [wanted] */
  const hint = (text, wanted) => ({
    text: words.sentences(got ? [text, instead] : [text]),
    wanted,
    got: shows && !isHole ? got : undefined,
  });
  if (code === "label") return hint(say.oneNumber);
  if (code === "same-number") return hint(say.newNumber(names));
  if (!name) return hint(step === "calls" ? say.fourCalls : say.threeCells);

  const { region, centre, hasHole } = quadrantsOf(allCells(size), hole)[QUADRANTS.indexOf(name)];
  const [quadrant, indices] = [words.quadrant[name], indicesOf(centre, size, names)];
  if (step === "base-case") return hint(say.smallTile, regionOf(centre));
  if (step === "calls")
    return hint(
      say.corner(quadrant, indicesOf(region, size, names).join(", "), names.half),
      region,
    );
  if (step === "holes")
    return hasHole
      ? hint(say.hole(quadrant, `${names.row}, ${names.col}`), regionOf(hole))
      : hint(say.hole(quadrant, indices.join(", ")), regionOf(centre));
  const tell = code === "in-holes-quadrant" ? say.leave : say.cover;
  return hint(tell(quadrant, `${names.board}[${indices.join("][")}]`), regionOf(centre));
}

/** @param {StudioContext} context @returns {Child[]} */
function describeHints(context) {
  const { studio, own, editor } = context;
  const { hints, place, names, step } = studio.guide;
  const link = () => button(own.line(place.line), () => editor.goTo(place.line), { class: "link" });
  const [before, after] = own.guide.places[place.is](names).split("#");
  const ownWay = own.guide.inPlaceOf[step] ?? own.guide.oneWay;
  return [
    hints > 0 && h("p", {}, ...withCode(cellHint(context).text)),
    hints > 1 && h("p", {}, ...withCode(before), ...(after ? [link(), ...withCode(after)] : [])),
    hints > 2 && h("p", {}, ...withCode(names.hasOwnForm ? own.guide.textbooksWay : ownWay)),
    hints > 2 && verbatim(studio.guide.change),
  ];
}

/** How the open step fared in the last run. @param {StudioContext} context */
function describeStatus({ studio, words, own: { guide: say }, lang }) {
  const { steps, step, justDone } = studio.guide;
  if (studio.progress && !studio.result) return "";
  if (!studio.result || studio.edited) return say.runToCheck;
  if (studio.result.diagnostics.length > 0) return "";
  if (studio.result.isUnfollowed) return say.unfollowed;
  const { isDone, right = [] } = steps[step] ?? {};
  const { stopped } = studio.result.unfinished ?? {};
  const quadrants = right.length < 4 && words.list(right.map((name) => words.quadrant[name]));
  const unstarted = justDone ? say.movedOn(say.titles[justDone], say.titles[step]) : say.undone;
  const status = isDone ? say.done : quadrants ? say.someRight(quadrants) : unstarted;
  return words.sentences(stopped ? [status, describeWrong(stopped, lang, String)] : [status]);
}

/** @param {StudioContext} context */
export function createGuide(context) {
  const { studio, draft, assignment, own } = context;
  const say = own.guide;
  const tabs = STEPS.map((id, i) => {
    const sign = h("span", { class: "sign", "data-number": i + 1 }, icon("tick"));
    const isDone = () => Boolean(studio.guide.steps[id]?.isDone);
    return button([sign, h("span", {}, say.titles[id])], () => studio.guide.open(id), {
      part: false,
      "aria-label": () => `${say.titles[id]}: ${isDone() ? say.works : say.notYet}`,
      "aria-current": () => id === studio.guide.step && "step",
      "data-done": isDone,
    });
  });
  const focus = () => tabs[STEPS.indexOf(studio.guide.step)].focus({ preventScroll: true });
  const hasHint = () => studio.guide.hints < studio.guide.mostHints;
  // On a phone, Run and the hints' button can be a screen below the step and its picture.
  const reveal = () => queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
  function showHint() {
    studio.guide.showHint();
    reveal();
    // The button goes with the last hint, and would take the focus with it.
    if (!hasHint()) focus();
  }
  function task() {
    const { step, names } = studio.guide;
    return assignment && step === "input-output" ? say.byTask : say.tasks[step](names);
  }
  function nextHint() {
    const { step, hints } = studio.guide;
    return step === "input-output" && hints === 0 ? say.exampleHint : say.nextHint[hints];
  }
  function legend() {
    const { names } = studio.guide;
    return names.hasStandIns || studio.result?.isUnfollowed ? say.legend(names) : "";
  }
  const text = h(
    "div",
    { class: "guide-text" },
    h("p", { class: "guide-title" }, () => say.titles[studio.guide.step]),
    h("p", {}, () => withCode(task())),
    h("p", { class: "note" }, () => withCode(legend())),
    h("p", { class: "status", role: "status" }, () => describeStatus(context)),
    h("div", { class: "hints", "aria-live": "polite" }, () => describeHints(context)),
    button(nextHint, showHint, { hidden: () => !hasHint() }),
  );
  const picture = createCallPicture(context, () =>
    studio.guide.hints > 0 ? cellHint(context) : {},
  );
  // A verdict on the whole program has its own maps and replay, which need the room.
  const isOver = () => !studio.guide.next && studio.guide.step === "input-output";
  const element = h(
    "div",
    { class: "guide", part: "guide", hidden: () => !draft.isGuided || draft.isEmpty },
    h("div", { class: "steps", role: "group", "aria-label": say.steps }, ...tabs),
    h("div", { class: "row guide-step", hidden: isOver }, text, picture),
  );
  let { result: seen } = studio;
  live(element, () => {
    if (studio.result !== seen && studio.guide.justDone) reveal();
    seen = studio.result;
    if (!element.hidden) studio.guide.followNames();
  });
  return { element, focus };
}
