// What was found in one student's work: the board, the checklist, and what else to know.
import { checklistOf } from "../../classroom/feedback-program.js";
import { flagsInWords } from "../../classroom/marks.js";
import { GRADE_WORDS } from "../../classroom/words/index.js";
import { markOf } from "../../trial/mark.js";
import { h } from "../../view/dom.js";
import { note } from "../widgets.js";
import { createReplay } from "./replay.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Result } from "../../classroom/result.js" */
/** @import { Weights } from "../../trial/mark.js" */
/** @import { Words } from "./words.js" */

/** The screen already shows these in other ways. */
const SHOWN_FLAGS = ["unjudged", "byTeacher", "untriedChecks", "otherMethod"];

/** As an image, so that a file from elsewhere can put no markup in the page. @param {Result} result @param {Words} words */
function drawPrinted({ pictures }, { lang }) {
  const svg = pictures?.own[document.documentElement.dataset.theme === "dark" ? "dark" : "light"];
  if (!svg) return undefined;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("img", { class: "board", alt: GRADE_WORDS[lang].output, src });
}

/**
 * @param {Result} result
 * @param {Weights} weights
 * @param {Words} words
 * @param {(line: number) => void} onLine
 */
export function drawFindings(result, weights, words, onLine) {
  const own = GRADE_WORDS[words.lang];
  const report = result.reports[words.lang];
  const { smallest, firstWrong, checks, verdict } = report;
  const replay = result.replay && createReplay(result.replay, words, onLine);
  const board = replay?.board ?? drawPrinted(result, words);
  const about = smallest
    ? [
        words.smallest,
        h("b", {}, smallest.input.trim().replace(/(\d)\s+/g, "$1\u00a0")),
        words.stop,
        // A line must not break inside "(2, 3)".
        (firstWrong ?? smallest.problems[0])?.message.replace(/(\(\d+,) /g, "$1\u00a0"),
      ]
    : [verdict === "unjudged" ? own.output : report.summary];
  const { mark, isRaised } = markOf(report, weights);
  const items = checklistOf(report, weights).map(({ kind, sign, message, points }) =>
    h("li", {}, h("b", { class: kind }, sign), h("span", {}, message), h("span", {}, points)),
  );
  const checklist = [h("h3", {}, own.checklist), h("ul", { class: "checks" }, ...items)];
  return {
    replay: replay?.controls,
    panel: [
      Boolean(board ?? smallest) && h("div", { class: "evidence" }, board, h("p", {}, ...about)),
      checks.some(({ passed }) => passed !== null) && h("div", {}, ...checklist),
      isRaised && note(own.raised(Number(mark))),
    ],
  };
}

/** What the teacher should know before reading the code. @param {Row} row @param {Words} words */
export function drawNotes(row, { lang, useCommand, input }) {
  const { result, alike } = row;
  const own = GRADE_WORDS[lang];
  const report = result?.reports[lang];
  const flags = row.flags.filter((flag) => !SHOWN_FLAGS.includes(flag));
  const notes = [
    input[`${row.cause}`]?.() ?? (!report?.repair.length && row.finding),
    row.verdict === "pass" && row.flags.includes("untriedChecks") && report?.summary,
    row.cause === "needs-command" && useCommand,
    result?.programs && own.programs(result.programs),
    ...(result?.skipped ?? []).map((fault) => own.faults[fault.code](fault)),
    flags.length > 0 && `⚑ ${flagsInWords(flags, lang).join(" · ")}`,
    alike.length > 0 && own.alike(alike),
  ];
  const shown = [...new Set(notes)].flatMap((text) => (text ? h("p", {}, text) : []));
  return [
    h("div", { class: "stack warning" }, ...shown),
    report?.log && h("pre", { class: "log" }, report.log),
  ];
}
