// The card that says how far a test has got, and what it found.
import { standingOf } from "../../../../classroom/standing.js";
import { button } from "../../../controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../../dom.js";
import { titleOfTask } from "../../../task/index.js";
import { createChecklist } from "./checklist.js";
import { createGuide, createOffer } from "./guide.js";
import { saveLabReport } from "./lab-report.js";
import { createMaps } from "./maps.js";
import { createRepair, lineLink } from "./repair.js";
import { createTaskPanel } from "./task.js";

/** @import { Report } from "../../../../trial/report.js" */
/** @import { Child } from "../../../dom.js" */
/** @import { StudioContext } from "./index.js" */

const MAX_LISTED_ERRORS = 3;

/** @param {string} lead @param {Child[]} rest */
const headline = (lead, ...rest) => h("p", { class: "headline" }, h("b", {}, lead), " ", ...rest);

/** The first sentence, and the others. @param {string} text */
function splitLead(text) {
  const [, lead = text, rest = ""] = /^(.*?(?:\. |。))(.*)/s.exec(text) ?? [];
  return [lead.trim(), rest];
}

/** @param {StudioContext} context @param {Error & { code?: string }} error @returns {Child[]} */
function describeError({ studio, words, own }, { code, message }) {
  if (code === "run-stopped") return [headline(own.stopped)];
  const fromDisk = location.protocol === "file:" && own.fromDisk;
  /** @type {Record<string, string | undefined>} */
  const reasons = {
    "toolchains-missing": fromDisk || words.whyNot.missing,
    "toolchains-blocked": fromDisk || words.whyNot.blocked,
    "toolchains-unsupported": own.unsupported,
  };
  const reason = reasons[`${code}`];
  if (code === "toolchains-download") return [headline(own.downloadFailed, own.checkConnection)];
  if (!reason) return [headline(own.runFailed), h("p", { class: "note" }, `${message}`)];
  return [
    headline(words.cannotRun),
    h("p", {}, words.instead),
    h("p", { class: "note" }, reason),
    h("details", { class: "custom" }, h("summary", {}, own.details), h("code", {}, message)),
    h(
      "div",
      { class: "row" },
      button(words.tryAgain, () => studio.release()),
    ),
  ];
}

/** @param {StudioContext} context @param {Report} report @returns {Child[]} */
function describeUnjudged(context, { summary, reason = "", reasonCode = "", log, printed, sizes }) {
  const { studio, own } = context;
  const diagnostics = studio.result?.diagnostics ?? [];
  const errors = diagnostics
    .slice(0, MAX_LISTED_ERRORS)
    .map(({ line, message }) => h("li", {}, lineLink(context, line), " ", h("code", {}, message)));
  // Those reasons end by offering a control that an assignment takes away.
  const reworded =
    own.reasons[reasonCode] && (studio.assignment ? own.notAsTaskSays : own.reasons[reasonCode]);
  const said = summary.replace(reason, () => reworded ?? reason);
  const [lead, rest] = reasonCode === "compile-error" ? splitLead(said) : [own.notJudged, said];
  return [
    headline(lead),
    h("p", {}, rest),
    printed && printed.verdict !== "unreadable" && h("p", {}, own.printed[printed.verdict]),
    // With no board there is no replay, which would show how the run ended.
    sizes.length === 0 &&
      Boolean(printed?.error) &&
      h("pre", { class: "scroller", tabindex: 0 }, printed?.error),
    errors.length > 0 && h("ul", { class: "errors" }, ...errors),
    Boolean(log) &&
      h(
        "details",
        { class: "custom", open: errors.length === 0 },
        h("summary", {}, own.compilerSaid),
        h("pre", { class: "scroller", tabindex: 0 }, log),
      ),
  ];
}

/** @param {StudioContext} context @param {Report} report @returns {Child[]} */
function describeReport(context, report) {
  const { own } = context;
  const { verdict, summary, part, smallest, failed, unreadable, runs, proviso } = report;
  if (verdict === "unjudged") return describeUnjudged(context, report);
  let [lead, rest] = splitLead(summary);
  if (verdict === "fail" && !smallest) [lead, rest] = [own.programFails, summary];
  // The summary counts runs, as suits the command.
  else if (part === "program")
    lead = smallest ? own.wrongFor(failed - unreadable, runs) : own.allRight(runs, proviso);
  const input = smallest?.input.replaceAll("\n", " ↵ ");
  const label = part === "program" ? own.smallestInput : own.smallestCall;
  const more = context.words.sentences([rest, input ? label : ""].filter(Boolean));
  return [headline(lead, h("span", {}, more, Boolean(input) && h("code", {}, input)))];
}

/** Green is only for what will lose no marks. @param {Report} report @param {StudioContext["studio"]["assignment"]} assignment */
function toneOf(report, assignment) {
  if (report.verdict !== "pass") return report.verdict === "fail" && "bad";
  return (assignment ? standingOf(report, assignment, "en").isFull : !report.proviso) && "good";
}

/** @param {StudioContext} context */
export function createVerdict(context) {
  const { studio, own, lang } = context;
  const { toolchain, draft, assignment, badAssignment } = studio;
  const task = createTaskPanel(context);
  const summary = h("div", { class: "summary", role: "status" });
  const refill = refiller(summary);
  const bar = h("progress", { "aria-label": context.words.progress });
  const count = h("span", { class: "note" });
  const working = h("div", { class: "row working" }, bar, count);
  const stale = h("p", { class: "stale", role: "status" });
  const maps = createMaps(context);
  const checklist = createChecklist(context);
  const repair = createRepair(context);
  const hint = h("p", { class: "note" }, own.chooseHole);
  const holes = h("div", {}, maps.element, hint);
  const evidence = h("div", { class: "row evidence" }, holes, checklist.element);
  const guide = createGuide(context);
  const offer = createOffer(context, guide.focus);
  const labReport = button(own.labReport.save, () => saveLabReport(context), {
    class: "lab-report",
  });
  const element = h(
    "div",
    { class: "card sentence verdict", part: "panel verdict" },
    guide.element,
    ...(assignment ? [summary, offer.element] : [offer.element, summary]),
    stale,
    evidence,
    repair.element,
    working,
    labReport,
    task.element,
  );

  /** Whether the guide has steps still to do, and nothing to call wrong. */
  const isUnderWay = () =>
    draft.isGuided && Boolean(studio.guide.next) && studio.reports?.en.verdict !== "fail";

  /** @returns {Child[]} */
  function describe() {
    const { progress, reports } = studio;
    const error = studio.error ?? toolchain.error;
    if (badAssignment)
      return [headline(own.badAssignment), h("p", {}, context.words.error(badAssignment))];
    if (reports) {
      const report = describeReport(context, reports[lang]);
      const standing =
        assignment && !progress && !isUnderWay() && standingOf(reports[lang], assignment, lang);
      return [
        ...report,
        standing && h("p", { class: "standing" }, standing.message),
        ...(error ? describeError(context, error) : []),
      ];
    }
    if (toolchain.preparing) return [headline(own.preparing, own.preparingHelp)];
    if (progress) return [headline(own.stages[progress.stage])];
    if (error) return describeError(context, error);
    if (draft.isGuided && !(draft.isEmpty && assignment)) return [];
    const start = button(own.tryExample, () => draft.showExample("buggy", lang));
    return [
      headline(assignment ? titleOfTask(assignment, lang) : own.introLead),
      h("p", {}, assignment ? own.assignmentIntro : own.intro),
      draft.isEmpty && !assignment && h("div", { class: "row" }, start),
    ];
  }

  function renderProgress() {
    const { progress } = studio;
    working.hidden = !progress;
    const counted = progress && "total" in progress ? progress : undefined;
    setAttributes(bar, { max: counted?.total, value: counted?.done });
    const say = counted?.stage === "downloading" ? own.downloaded : own.holesTried;
    const searching = progress?.stage === "searching" ? own.stages.searching : "";
    setText(count, counted ? say(counted.done, counted.total) : searching);
  }

  return {
    element,
    render() {
      const { progress, reports, result, error, edited } = studio;
      const faults = [error, toolchain.error, toolchain.preparing];
      const { isEmpty, isGuided } = draft;
      refill([progress?.stage, result, edited, isEmpty, isGuided, ...faults], describe);
      const isStale = studio.stale && reports !== undefined;
      const tone = reports && !isStale && !isUnderWay() && toneOf(reports.en, assignment);
      setAttributes(element, { "data-tone": tone, "data-stale": isStale });
      element.classList.toggle("briefing", Boolean(assignment) && !studio.tested);
      evidence.hidden = isUnderWay();
      element.classList.toggle("guided", isGuided);
      labReport.hidden = reports?.en.verdict !== "pass" || isStale || isUnderWay();
      setText(stale, isStale ? own.stale : "");
      hint.hidden = !studio.canChoose || isStale;
      for (const part of [guide, offer, maps, checklist, repair, task]) part.render();
      holes.hidden = maps.element.hidden;
      renderProgress();
    },
  };
}
