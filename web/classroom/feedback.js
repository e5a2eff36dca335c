// One student's page. It stands alone, and says nothing of anyone else.
import { square } from "../text/check/words/phrases.js";
import { excerpt } from "../text/cut.js";
import { CATALOGUE } from "../text/words.js";
import { markOf } from "../trial/mark.js";
import { MAP_MARKS } from "../trial/report.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { firstWrongOf } from "../trial/suspects.js";
import { describeChecks, describeCode, describeRepair } from "./feedback-program.js";
import { Markup, markup, paragraph, section, toPage } from "./html.js";
import { listingsOf } from "./listing.js";
import { titleOf } from "./marks.js";
import { isUntried } from "./result.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Outcome } from "../trial/assess.js" */
/** @import { Report } from "../trial/report.js" */
/** @typedef {"en" | "zh"} Lang */
/** @import { Result } from "./result.js" */
/** @import { Assignment } from "./assignment.js" */
/** @import { Row } from "./marks.js" */

const MAX_PROBLEMS = 6;
const QUOTED = { lines: 40, columns: 300 };

/** The start of what a program read or wrote. @param {string} [text] */
const quoted = (text = "") =>
  text.trim() && markup`<pre tabindex="0">${excerpt(text, QUOTED).join("\n")}</pre>\n`;

/** A line must not break inside "(2, 3)". @param {string} text */
const keepCellsWhole = (text) =>
  text
    .split(/(\(\d+, \d+\))/)
    .map((part, i) => (i % 2 ? markup`<span class="cell">${part}</span>` : part));

/** @param {string} mark */
function mapCell(mark) {
  if (mark === MAP_MARKS.right) return markup`<i class="right">·</i>`;
  return mark === " " ? markup`<i></i>` : markup`<b>${mark}</b>`;
}

/** @param {Report} report @param {Lang} lang */
function describeSizes({ sizes, failed, part }, lang) {
  const [{ tally, outcomes }, own] = [TRIAL_WORDS[lang], GRADE_WORDS[lang]];
  const figures = sizes.map((each) => {
    const count = each.runs > 0 ? tally(each) : own.notRun;
    const rows = each.map.map((row) => markup`<div>${[...row].map(mapCell)}</div>`);
    const map = markup`<div class="map" role="img" aria-label="${count}">${rows}</div>`;
    return markup`<figure><figcaption><b>${square(each.size)}</b><br>${count}</figcaption>${failed > 0 && each.runs > 0 && map}</figure>\n`;
  });
  const marks = sizes.flatMap(({ map, runs }) => (runs > 0 ? map : [])).join("");
  const legend = Object.entries(MAP_MARKS)
    .filter(([, mark]) => marks.includes(mark))
    .map(([name, mark]) => `${mark.replace(".", "·")} ${outcomes[/** @type {Outcome} */ (name)]}`);
  const key = own.mapKey([...legend, ...(marks.includes(" ") ? [own.blank] : [])]);
  return section(
    part === "recursion" ? own.holesOfFunction : own.holes,
    markup`<div class="maps">${figures}</div>${failed > 0 && markup`<p class="note">${key}</p>`}`,
  );
}

/** @param {{ light: string, dark: string } | undefined} picture @param {string} caption */
const board = (picture, caption) =>
  picture &&
  markup`<figure><figcaption>${caption}</figcaption><div class="light">${new Markup(picture.light)}</div><div class="dark">${new Markup(picture.dark)}</div></figure>\n`;

/**
 * @param {NonNullable<Report["smallest"] | Report["printed"]>} run
 * @param {Result} result
 * @param {Lang} lang
 */
function describeRun(run, { reports, pictures }, lang) {
  const [{ problems, output, error }, report, own] = [run, reports[lang], GRADE_WORDS[lang]];
  const isOfFunction = report.part === "recursion" && run === report.smallest;
  const items = problems
    .slice(0, MAX_PROBLEMS)
    .map(({ message }) => markup`<li>${keepCellsWhole(message)}</li>`);
  // The function's board is not something that the program printed.
  const printed = !isOfFunction && quoted(output);
  const isFirst = run === (report.smallest ?? report.printed);
  const firstWrong = isFirst && firstWrongOf(report);
  return [
    pictures &&
      isFirst && [
        markup`<div class="boards">${board(pictures.own, own.ownBoard)}${board(pictures.expected, own.expectedBoard)}</div>`,
        problems.length > 0 && markup`<p class="note">${own.pictureKey}</p>`,
      ],
    firstWrong && paragraph(keepCellsWhole(firstWrong)),
    items.length > 0 && markup`<ul>${items}</ul>\n`,
    problems.length > MAX_PROBLEMS && paragraph(own.moreProblems),
    error && !`${firstWrong}`.includes(error) && quoted(error),
    printed &&
      markup`<details${!pictures && " open"}><summary>${own.output}</summary>${printed}</details>`,
  ];
}

/** The reason for no verdict does not explain a mark that the teacher then gave. @param {Row} row */
const findingFor = ({ verdict, mark, finding }) =>
  verdict === "unjudged" && mark !== undefined ? "" : finding;

/** @param {Row} row @param {Assignment} assignment @param {Lang} lang */
export function feedbackPage(row, { weights, hideRepairs }, lang) {
  const { result, mark, comment } = row;
  if (!result)
    return toPage(titleOf(row), lang, markup`${[findingFor(row), comment].map(paragraph)}`);
  const { reports, files, skipped, programs } = result;
  const listings = files && listingsOf(files, reports.en);
  const [report, shared, own] = [reports[lang], TRIAL_WORDS[lang], GRADE_WORDS[lang]];
  const { verdict, convention, smallest, printed, pattern, remarks, log } = report;
  const bug = report.repair.length === 0 && (report.likelyBug ?? printed?.likelyBug);
  // The checklist's points would not add up to a mark that the teacher gave.
  const marked = mark === row.ownMark ? markOf(report, weights) : {};
  const isByHand = verdict === "unjudged" && mark !== undefined;
  const heading = report.part === "recursion" ? shared.program.smallestCall : shared.smallest;
  const aboutPrinted = { valid: shared.printedValid, invalid: shared.printedInvalid };
  const findings = [
    report.summary,
    files?.[0]?.from && own.foundIn(files[0].from),
    programs && own.programs(programs),
    bug && markup`<b>${CATALOGUE[lang].likelyBug}</b> ${bug.message}`,
    pattern?.message,
    convention?.description,
    ...remarks.map(({ message }) => message),
    ...skipped.map((note) => own.faults[note.code](note)),
  ];
  const body = [
    markup`<p class="verdict"><b class="${verdict}">${!isByHand && (verdict === "fail" ? own.notAllRight : shared.verdicts[verdict])}</b>${!isByHand && " · "}${mark === undefined ? own.noMark : `${mark} / 100`}</p>\n`,
    comment && section(own.teachersComment, markup`<p class="comment">${comment}</p>`),
    // Why it was not tried here is for the teacher.
    !(isByHand && isUntried(result)) && section(own.result, findings.map(paragraph)),
    log && section(own.compiler, quoted(log)),
    verdict === "fail" && listings && describeRepair(report, listings, lang, hideRepairs),
    report.checks.some(({ passed }) => passed !== null) &&
      describeChecks(report, marked, weights, lang),
    smallest &&
      section(`${heading} · ${shared.outcomes[smallest.outcome]}`, [
        quoted(smallest.input),
        describeRun(smallest, result, lang),
      ]),
    printed &&
      (printed.output.trim() || printed.error || printed.problems.length > 0) &&
      section(own.oneRun, [
        printed.input && [paragraph(shared.labelled(shared.input, "")), quoted(printed.input)],
        printed.verdict !== "unreadable" && paragraph(aboutPrinted[printed.verdict]),
        describeRun(printed, result, lang),
      ]),
    report.sizes.length > 0 && describeSizes(report, lang),
    listings && describeCode(listings, lang),
  ];
  return toPage(titleOf(row), lang, markup`${body}`);
}

/** The class as it goes back to a course site. @param {Row[]} rows @param {Assignment} assignment @param {Lang} lang */
export const markedStudents = (rows, assignment, lang) =>
  rows.map((row) => ({
    ...row,
    finding: findingFor(row),
    page: () => feedbackPage(row, assignment, lang),
  }));
