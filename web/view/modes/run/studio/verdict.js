// The card that says how far a test has got, and what it found.
import { standingOf } from "../../../../classroom/standing.js";
import { button } from "../../../controls/widgets.js";
import { h } from "../../../dom.js";
import { titleOfTask } from "../../../task/index.js";
import { createChecklist } from "./checklist.js";
import { createGuide, createOffer } from "./guide.js";
import { saveLabReport } from "./lab-report.js";
import { createMaps } from "./maps.js";
import { folded, verbatim } from "./quoting.js";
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
  const retry = button(words.tryAgain, () => studio.release());
  return [
    headline(words.cannotRun),
    h("p", {}, words.instead),
    h("p", { class: "note" }, reason),
    folded(own.details, h("code", {}, message)),
    h("div", { class: "row" }, retry),
  ];
}

/** @param {StudioContext} context @param {Report} report @returns {Child[]} */
function describeUnjudged(context, report) {
  const { summary, reason = "", reasonCode = "", log, printed, sizes, recursion } = report;
  const { studio, assignment, own } = context;
  const diagnostics = studio.result?.diagnostics ?? [];
  const errors = diagnostics
    .slice(0, MAX_LISTED_ERRORS)
    .map(({ line, message }) => h("li", {}, lineLink(context, line), " ", h("code", {}, message)));
  // Those reasons end by offering a control that an assignment takes away.
  const reworded =
    own.reasons[reasonCode] && (assignment ? own.notAsTaskSays : own.reasons[reasonCode]);
  const said = summary.replace(reason, () => reworded ?? reason);
  // While the guide has a step to go, what works comes first.
  const hasLead =
    reasonCode === "compile-error" || (isUnderWay(context) && recursion?.verdict === "pass");
  const [lead, rest] = hasLead ? splitLead(said) : [own.notJudged, said];
  const isSyntaxError = reasonCode === "compile-error" && studio.tested?.language === "python";
  return [
    headline(isSyntaxError ? own.syntaxError : lead),
    h("p", {}, rest),
    printed && printed.verdict !== "unreadable" && h("p", {}, own.printed[printed.verdict]),
    // With no board there is no replay, which would show how the run ended.
    sizes.length === 0 && printed?.error ? verbatim(printed.error) : undefined,
    errors.length > 0 && h("ul", { class: "errors" }, ...errors),
    log ? folded(own.wholeMessage, verbatim(log), errors.length === 0) : undefined,
  ];
}

/** @param {StudioContext} context @param {Report} report @returns {Child[]} */
function describeReport(context, report) {
  const { own } = context;
  const { verdict, summary, part, smallest, failed, unreadable, runs, proviso, printed } = report;
  if (verdict === "unjudged") return describeUnjudged(context, report);
  let [lead, rest] = splitLead(summary);
  if (verdict === "fail" && !smallest) [lead, rest] = [own.programFails, summary];
  // The summary counts runs, as suits the command.
  else if (part === "program")
    lead = smallest ? own.wrongFor(failed - unreadable, runs) : own.allRight(runs, proviso);
  const input = smallest?.input.replaceAll("\n", " ↵ ");
  const label = part === "program" ? own.smallestInput : own.smallestCall;
  const more = context.words.sentences([rest, input ? label : ""].filter(Boolean));
  // The replay is the function's, so it shows nothing of a main that gave no board.
  const ofMain = verdict === "pass" && printed && `${printed.output}${printed.error ?? ""}`;
  return [
    headline(lead, h("span", {}, more, Boolean(input) && h("code", {}, input))),
    typeof ofMain === "string" &&
      folded(
        printed?.input ? own.printedFor(printed.input) : own.itPrinted,
        verbatim(ofMain || own.nothing),
        isUnderWay(context),
      ),
  ];
}

/** Whether the guide has steps still to do, and nothing to call wrong. @param {StudioContext} context */
const isUnderWay = ({ draft, studio }) =>
  draft.isGuided && Boolean(studio.guide.next) && studio.reports?.en.verdict !== "fail";

/** @param {StudioContext} context @returns {Child[]} */
function summarize(context) {
  const { studio, draft, assignment, words, own, lang } = context;
  const { progress, reports, toolchain, rules, error = toolchain.error } = studio;
  if (rules.error) return [headline(own.badAssignment), h("p", {}, words.error(rules.error))];
  const failure = error ? describeError(context, error) : [];
  if (reports) {
    const isMarked = assignment && !progress && !isUnderWay(context);
    const mark =
      isMarked &&
      h("p", { class: "standing" }, standingOf(reports[lang], assignment, lang).message);
    return [...describeReport(context, reports[lang]), mark, ...failure];
  }
  if (toolchain.preparing) return [headline(own.preparing, own.preparingHelp)];
  if (progress?.stage === "compiling" && studio.tested?.language === "python")
    return [headline(own.stages.starting)];
  if (progress) return [headline(own.stages[progress.stage])];
  if (error || (draft.isGuided && !(draft.isEmpty && assignment))) return failure;
  if (assignment) return [headline(titleOfTask(assignment, lang)), h("p", {}, own.assignmentIntro)];
  const start = button(own.tryExample, () => draft.showExample("buggy", lang));
  return [
    headline(own.introLead),
    h("p", {}, own.intro),
    draft.isEmpty && h("div", { class: "row" }, start),
  ];
}

/** @param {StudioContext} context */
function createProgress({ studio, words, own }) {
  const count = () => (studio.progress && "total" in studio.progress ? studio.progress : undefined);
  function describe() {
    const { stage, done = 0, total = 0 } = count() ?? {};
    if (stage) return (stage === "downloading" ? own.downloaded : own.holesTried)(done, total);
    return studio.progress?.stage === "searching" && own.stages.searching;
  }
  return h(
    "div",
    { class: "row working", hidden: () => !studio.progress },
    h("progress", {
      "aria-label": words.progress,
      max: () => count()?.total,
      value: () => count()?.done,
    }),
    h("span", { class: "note" }, describe),
  );
}

/** @param {StudioContext} context */
export function createVerdict(context) {
  const { studio, draft, assignment, own } = context;
  const isStale = () => studio.stale && studio.reports !== undefined;
  /** The report, once it is the last word on the code that shows. */
  const final = () => (isStale() || isUnderWay(context) ? undefined : studio.reports?.en);

  /** Green is only for what will lose no marks. */
  function tone() {
    const report = final();
    if (report?.verdict !== "pass") return report?.verdict === "fail" && "bad";
    return (assignment ? standingOf(report, assignment, "en").isFull : !report.proviso) && "good";
  }
  const classes = () =>
    `card sentence verdict${assignment && !studio.tested ? " briefing" : ""}` +
    (draft.isGuided ? " guided" : "");
  const summary = h("div", { class: "summary", role: "status" }, () => summarize(context));
  const cannotChoose = () => !studio.canChoose || isStale();
  const invitation = () =>
    studio.reports?.en.part === "recursion" ? own.chooseHoleOfRecursion : own.chooseHole;
  const hint = h("p", { class: "note", hidden: cannotChoose }, invitation);
  const holes = h("div", { hidden: () => studio.maps.size === 0 }, createMaps(context), hint);
  const guide = createGuide(context);
  const offer = createOffer(context, guide.focus);
  return h(
    "div",
    { class: classes, part: "panel verdict", "data-tone": tone, "data-stale": isStale },
    guide.element,
    ...(assignment ? [summary, offer] : [offer, summary]),
    h("p", { class: "stale", role: "status" }, () => isStale() && own.stale),
    h(
      "div",
      { class: "row evidence", hidden: () => isUnderWay(context) },
      holes,
      createChecklist(context),
    ),
    createRepair(context),
    createProgress(context),
    button(own.labReport.save, () => saveLabReport(context), {
      class: "lab-report",
      hidden: () => final()?.verdict !== "pass",
    }),
    createTaskPanel(context),
  );
}
