// What stands beside the replay: the step's sentence, the open calls, and the other findings.
import { button } from "../../../controls/widgets.js";
import { h, setAttributes } from "../../../dom.js";
import { folded, verbatim } from "./quoting.js";
import { describeWrong } from "./words/index.js";
import { openFrames } from "../../../../model/modes/run/studio/replay-run.js";

/** @import { Child } from "../../../dom.js" */
/** @import { Replay } from "../../../../sandbox/contract.js" */
/** @import { StudioContext } from "./index.js" */

/** Of a deeper stack, only this many calls show at each end. */
const CALLS_AT_EACH_END = 4;
const MAX_PROBLEMS = 3;

/** @param {StudioContext} context @param {Replay} replay @returns {(string | false | undefined)[]} */
function narrate({ studio, words, own, lang, pairOf }, replay) {
  const { player, current, result, shown } = studio;
  const { size, wrong, outcome, order, calls, truncated } = replay;
  const at = (/** @type {import("../../../../core/terms.js").Cell} */ cell) => pairOf(cell, size);
  const ending = studio.reports?.en.verdict !== "unjudged" && own.endings[outcome];
  if (studio.wanted) return [own.following];
  if (!replay.ofRecursion)
    return [replay.printed && own.asPrinted, ending, outcome === "unreadable" && own.howToPrint];
  if (player.rushing) return [words.playing];
  if (wrong && studio.atWrong) return [describeWrong(wrong.note, lang, at)];
  if (player.atEnd)
    return [
      shown && result?.unfinished
        ? own.guide.laid(shown.run.covered().length, size ** 2 - 1)
        : ending,
      calls > 0 && !truncated && own.callCount(calls),
      order && own.order(words.list(order.map((name) => words.quadrant[name]))),
      truncated && own.truncated,
    ];
  if (current?.kind === "write") return [own.writes(current.line, current.text, at(current.cell))];
  return [current ? own.reaches(current.line) : own.atStart];
}

/** The step that is being explained. While they rush by, none is. @param {StudioContext["studio"]} studio */
const stepOf = ({ player, current }) => (player.rushing ? undefined : current);

/** @param {StudioContext} context */
function createStepCard(context) {
  const { studio, words } = context;
  const sentence = () => studio.shown && words.sentences(narrate(context, studio.shown.replay));
  const isRight = () => studio.player.atEnd && studio.shown?.replay.outcome === "right";
  const tone = () => (studio.atWrong ? "bad" : isRight() && "good");
  // In one column the editor is out of sight.
  const line = () => studio.tested?.source.split("\n")[Number(stepOf(studio)?.line) - 1]?.trim();
  return h(
    "div",
    { class: "card sentence step", part: "sentence", hidden: () => !sentence(), "data-tone": tone },
    h("div", { role: "status" }, h("p", {}, sentence)),
    h("div", {}, h("pre", { class: "quoted", hidden: () => !line() }, line)),
  );
}

/** @param {StudioContext} context */
function listCalls({ studio, own }) {
  const { player, shown, reports } = studio;
  const [step, frames] = [stepOf(studio), shown?.replay.frames ?? []];
  const open = openFrames(frames, step?.frame ?? -1);
  const note = (/** @type {string} */ text) => h("li", { class: "note" }, text);
  if (open.length === 0) return [note(player.rushing ? own.pauseForCalls : own.noCalls)];

  /** @param {number} depth */
  function item(depth) {
    const { text: call, args } = frames[open[depth]];
    const inner = frames[open[depth + 1]];
    const line = inner ? inner.line : (step?.line ?? 0);
    const suspect = reports?.en.suspects.includes(line);
    const place = line ? `${suspect ? "? " : ""}${own.line(line)}` : "";
    function goToStart() {
      const span = player.current && player.run.calls?.spanOf(player.current.stack[depth]);
      if (span) studio.goTo(span.first);
    }
    const control = button([h("code", {}, call), h("span", { class: "note" }, place)], goToStart, {
      part: false,
      class: suspect && "suspect",
      title: args.map((pair) => pair.join(" = ")).join(", "),
      "data-key": depth,
      "aria-current": !inner && "step",
    });
    return h("li", {}, control);
  }
  const depths = [...open.keys()];
  const skipped = open.length - 2 * CALLS_AT_EACH_END;
  if (skipped <= 1) return depths.map(item);
  const [outer, inner] = [depths.slice(0, CALLS_AT_EACH_END), depths.slice(-CALLS_AT_EACH_END)];
  return [...outer.map(item), note(own.moreCalls(skipped)), ...inner.map(item)];
}

/** The faults of the printed board, if the report has them for this run. @param {StudioContext} context @param {Replay} replay */
export function problemsOf({ studio, lang }, replay) {
  const { smallest, printed } = studio.reports?.[lang] ?? {};
  if (replay.ofRecursion) return [];
  return (smallest?.input === replay.input ? smallest : printed)?.problems ?? [];
}

/** @param {StudioContext} context @returns {Child[]} */
function findings(context) {
  const { studio, words, own, lang } = context;
  const [report, replay] = [studio.reports?.[lang], studio.shown?.replay];
  if (!report) return [];
  const { pattern, remarks, smallest, printed, verdict } = report;
  // A failing program's bug is told with its repair.
  const bug = verdict === "unjudged" ? printed?.likelyBug : undefined;
  const ran = smallest ?? printed;
  const problems = replay ? problemsOf(context, replay) : (ran?.problems ?? []);
  const output = replay?.output ?? (replay?.ofRecursion ? undefined : ran?.output);
  const said = replay && smallest && smallest.input !== replay.input ? "" : ran?.error;
  const input = replay ? replay.input : ran?.input;
  const title = input ? own.printedFor(input.trim()) : own.itPrinted;
  const isOnlyEvidence = verdict === "fail" && !replay;
  const lead = () => replay?.outcome === "unreadable" && h("b", {}, own.inOutput);
  return [
    // Beside the editor, the reader's "line 2" would be taken for a line of the code.
    ...problems.slice(0, MAX_PROBLEMS).map(({ message }) => h("p", {}, lead(), message)),
    bug && h("p", {}, h("b", {}, words.likelyBug), " ", bug.message),
    pattern && h("p", {}, pattern.message),
    ...remarks.map(({ message }) => h("p", { class: "note" }, message)),
    output !== undefined &&
      folded(title, verbatim(`${output}${said ?? ""}` || own.nothing), isOnlyEvidence),
  ];
}

/** @param {StudioContext} context */
export function createStory(context) {
  const { studio, own } = context;
  const calls = h(
    "div",
    { class: "card calls", part: "panel stack", hidden: () => !studio.shown?.run.length },
    h("p", { class: "title" }, own.yourCalls),
    h("ol", {}, () => listCalls(context)),
  );
  const more = h("div", { class: "card findings", part: "panel findings" }, () =>
    findings(context),
  );
  setAttributes(more, { hidden: () => !more.firstChild });
  return h("div", { class: "story" }, createStepCard(context), calls, more);
}
