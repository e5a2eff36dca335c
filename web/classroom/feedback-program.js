// The parts of a student's page that look into the program: the lines at fault, the checklist and the code.
import { ONE_SLIP_MARK, pointsOf } from "../trial/mark.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { firstFailedCheck, suspectsSentence } from "../trial/suspects.js";
import { markup, paragraph, section } from "./html.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Weights } from "../trial/mark.js" */
/** @import { Report } from "../trial/report.js" */
/** @import { Listing } from "./listing.js" */
/** @typedef {"en" | "zh"} Lang */

/** @param {Listing["lines"]} lines */
function code(lines) {
  const rows = lines.map(({ line, text, isSuspect }) =>
    isSuspect
      ? markup`<mark data-line="${line}">${text}\n</mark>`
      : markup`<span data-line="${line}">${text}\n</span>`,
  );
  return markup`<pre class="code" tabindex="0"><code>${rows}</code></pre>\n`;
}

/**
 * The change itself takes a click, so that the student can look for it first.
 * @param {Report} report
 * @param {Listing[]} listings
 * @param {Lang} lang
 * @param {boolean} hidesChange
 */
export function describeRepair(report, listings, lang, hidesChange) {
  const [{ program }, own] = [TRIAL_WORDS[lang], GRADE_WORDS[lang]];
  if (report.repair.length === 0)
    return section(own.where, paragraph(program.noRepair(firstFailedCheck(report)?.message)));
  const lines = listings.map(({ name, lines }) => {
    const suspects = lines.filter(({ isSuspect }) => isSuspect);
    const trimmed = suspects.map((each) => ({ ...each, text: each.text.trim() }));
    return suspects.length > 0 && [listings.length > 1 && markup`<h3>${name}</h3>`, code(trimmed)];
  });
  const edits = report.repair.map(
    ({ line, file, from, to }) =>
      markup`<h3>${program.place(line, file)}</h3><pre tabindex="0"><del>${from.replace(/^/gm, "- ")}</del>\n<ins>${to.replace(/^/gm, "+ ")}</ins></pre>\n`,
  );
  return section(own.where, [
    markup`<p><b>${suspectsSentence(report, lang)}</b> ${report.likelyBug?.message}</p>\n`,
    lines,
    !hidesChange && markup`<details><summary>${own.showChange}</summary>${edits}</details>`,
  ]);
}

/** Such as "12.5 / 25". @param {Report["checks"]} checks @param {Weights} weights */
function pointsText(checks, weights) {
  const { earned, possible } = pointsOf(checks, weights);
  return [earned, possible].map((each) => Number(each.toFixed(2))).join(" / ");
}

/** The checklist's lines, for this page and the teacher's. @param {Report} report @param {Weights} weights */
export const checklistOf = ({ checks }, weights) =>
  checks.map((check) => {
    const { passed, message } = check;
    const [kind, sign] = passed ? ["pass", "✓"] : passed === null ? ["note", "–"] : ["fail", "✗"];
    return { kind, sign, message, points: passed === null ? "" : pointsText([check], weights) };
  });

/**
 * @param {Report} report
 * @param {{ mark?: number, isRaised?: boolean }} marked
 * @param {Weights} weights
 * @param {Lang} lang
 */
export function describeChecks(report, { mark, isRaised }, weights, lang) {
  const [own, isScored] = [GRADE_WORDS[lang], mark !== undefined];
  const items = checklistOf(report, weights).map(
    ({ kind, sign, message, points }) =>
      markup`<li><b class="${kind}">${sign}</b><span>${message}</span><span>${isScored && points}</span></li>\n`,
  );
  const total = markup`<li><b></b><b>${own.total}</b><b>${pointsText(report.checks, weights)}</b></li>`;
  return section(own.checklist, [
    markup`<ul class="checks">${items}${isScored && total}</ul>\n`,
    isRaised && paragraph(own.raised(ONE_SLIP_MARK)),
    isScored && markup`<p class="note">${own.rule(ONE_SLIP_MARK)}</p>`,
  ]);
}

/** @param {Listing[]} listings @param {Lang} lang */
export function describeCode(listings, lang, heading = GRADE_WORDS[lang].code) {
  const own = GRADE_WORDS[lang];
  return section(
    heading,
    listings.map(({ name, lines, isCut }) => [
      markup`<h3>${name}</h3>`,
      code(lines),
      isCut && markup`<p class="note">${own.codeCut}</p>`,
    ]),
  );
}
