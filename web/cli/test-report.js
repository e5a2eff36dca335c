// A trial's report, for a terminal.
import { excerpt } from "../text/cut.js";
import { cellAt, indexOf } from "../core/terms.js";
import { square } from "../text/check/words/phrases.js";
import { MAP_MARKS } from "../trial/report.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { printable } from "../text/printable.js";
import {
  firstFailedCheck,
  firstWrongOf,
  suspectLines,
  suspectsSentence,
} from "../trial/suspects.js";

/** @import { Case } from "../text/check/examine.js" */
/** @import { Outcome } from "../trial/assess.js" */
/** @import { Report } from "../trial/report.js" */
/** @import { Trial } from "../trial/trial.js" */
/** @import { File } from "../trial/suspects.js" */
/** @import { Words } from "./words.js" */

const MAX_PROBLEMS = 4;
const MAX_DRAWN_SIZE = 32;
const MAX_LABEL = 11;
const QUOTED = { lines: 20, columns: 160 };

/** @param {string} line */
const indent = (line) => `  ${line}`.trimEnd();

/** The start of what a program or a compiler said. @param {string} [text] */
const quoted = (text = "") => excerpt(text.replaceAll("\t", "  "), QUOTED).map(indent);

/** The board as it was printed, with brackets round each cell at fault. @param {Case} checked */
function drawBoard({ printed, problems }) {
  const { size, labels, textOf, findings, hole } = printed;
  const named = new Set(
    problems.flatMap(({ cells }) => cells.map((/** @type {any} */ cell) => indexOf(cell, size))),
  );
  // A list of tiles has no labels, so its tiles are numbered here.
  const numbers = new Map();
  const texts = Array.from({ length: size ** 2 }, (_, at) => {
    if (labels && textOf) return textOf(labels[at]).slice(0, MAX_LABEL);
    if (findings.faults[at]) return "?";
    if (hole && at === indexOf(hole, size)) return "0";
    if (!numbers.has(findings.pieces[at])) numbers.set(findings.pieces[at], numbers.size + 1);
    return `${numbers.get(findings.pieces[at])}`;
  });
  const width = Math.max(...texts.map(({ length }) => length));
  const rows = Array.from({ length: size }, () => "");
  texts.forEach((text, at) => {
    const [open, close] = findings.faults[at] || named.has(at) ? "[]" : "  ";
    rows[cellAt(at, size).row] += `${open}${text.padStart(width)}${close}`;
  });
  return rows.map(indent);
}

/**
 * @param {NonNullable<Report["smallest"] | Report["printed"]>} run
 * @param {Case | undefined} checked
 * @param {Words} words
 * @param {boolean} [isOfFunction] Its board is not something that the program printed.
 */
function describeRun({ problems, output, error }, checked, words, isOfFunction) {
  const { itPrinted, printedNothing } = TRIAL_WORDS[words.lang];
  const drawn = checked && checked.printed.size <= MAX_DRAWN_SIZE;
  const printed = checked ? [] : quoted(output);
  const others = problems.length - MAX_PROBLEMS;
  return [
    ...(drawn ? drawBoard(checked) : []),
    ...problems.slice(0, MAX_PROBLEMS).map(({ message }) => message),
    ...(others > 0 ? [words.moreProblems(others, Boolean(checked?.more))] : []),
    ...(checked ? [] : quoted(error)),
    printed.length > 0 && !isOfFunction ? itPrinted : "",
    !checked && !output.trim() && problems.length === 0 ? printedNothing : "",
    ...printed,
  ];
}

/** @param {Report} report @param {Words} words */
function describeSizes({ sizes }, { lang }) {
  const { tally, outcomes } = TRIAL_WORDS[lang];
  const tried = sizes.filter(({ runs }) => runs > 0);
  const width = Math.max(...tried.map(({ size }) => square(size).length));
  const isMapped = (/** @type {Report["sizes"][0]} */ { failed, planned }) =>
    failed > 0 && planned > 1;
  const lines = tried.flatMap((each) => [
    `${square(each.size).padEnd(width)}  ${tally(each)}`,
    ...(isMapped(each) ? each.map.map((row) => indent([...row].join(" "))) : []),
  ]);
  const marks = tried
    .filter(isMapped)
    .flatMap(({ map }) => map)
    .join("");
  const legend = Object.entries(MAP_MARKS)
    .filter(([, mark]) => marks.includes(mark))
    .map(([outcome, mark]) => `${mark} ${outcomes[/** @type {Outcome} */ (outcome)]}`);
  return legend.length > 0 ? [...lines, `(${legend.join("   ")})`] : lines;
}

/** @param {((string | undefined)[] | undefined)[]} paragraphs @returns {string[]} Those that have any text. */
const toTexts = (paragraphs) =>
  paragraphs
    .map((lines = []) => lines.flatMap((line) => (line ? `${printable(line)}\n` : [])).join(""))
    .filter(Boolean);

/** @param {Report["checks"][0]} check */
const describeCheck = ({ passed, message }) =>
  `[${passed ? "ok" : passed === null ? "  " : "XX"}] ${message}`;

/**
 * All that is known before the search for a repair.
 * @param {Trial} trial
 * @param {Report} report
 * @param {Words} words
 */
export function describeVerdict(trial, report, words) {
  const { verdict, convention, smallest, printed, pattern, remarks, part } = report;
  const own = TRIAL_WORDS[words.lang];
  const aboutPrinted = { valid: own.printedValid, invalid: own.printedInvalid, unreadable: "" };
  const heading = part === "recursion" ? own.program.smallestCall : own.smallest;
  return toTexts([
    [
      own.labelled(own.verdicts[verdict], report.summary),
      convention?.description,
      ...quoted(report.log),
    ],
    describeSizes(report, words),
    smallest && [
      words.headingWith(heading, own.outcomes[smallest.outcome]),
      ...smallest.input.split("\n").map(indent),
    ],
    smallest && describeRun(smallest, trial.smallest?.checked, words, part === "recursion"),
    printed && [
      printed.input && own.labelled(own.input, printed.input.replaceAll("\n", "\\n")),
      aboutPrinted[printed.verdict],
      ...describeRun(printed, trial.printed?.checked, words),
    ],
    [firstWrongOf(report), pattern?.message, ...remarks.map(({ message }) => message)],
    verdict === "fail" && trial.checks ? report.checks.map(describeCheck) : [],
  ]).join("\n");
}

/**
 * @param {Report} report
 * @param {File[]} files
 * @param {Words} words
 */
function describeSuspects(report, files, { lang }) {
  const { program, labelled } = TRIAL_WORDS[lang];
  if (report.repair.length === 0) return [program.noRepair(firstFailedCheck(report)?.message)];
  return [
    suspectsSentence(report, lang),
    ...suspectLines(report, files).flatMap(({ line, file, text }) =>
      quoted(labelled(program.place(line, file), text)),
    ),
  ];
}

/** @param {Report} report @param {Words} words */
const describeRepair = ({ repair }, { lang }) =>
  repair.flatMap(({ line, file, from, to }) => [
    TRIAL_WORDS[lang].program.place(line, file),
    ...Object.entries({ "-": from, "+": to }).flatMap(([sign, text]) =>
      text.split("\n").map((each) => indent(`${sign} ${each.replaceAll("\t", "  ")}`)),
    ),
  ]);

/**
 * What follows `describeVerdict`.
 * @param {Report} report
 * @param {{ files?: File[], showRepair?: boolean, hideRepairs?: boolean, standing?: string, repeat?: string, shown?: Report["checks"] }} extras
 *   `files` are the source, if there is one. `shown` is the checklist from before the search.
 * @param {Words} words
 */
export function describeCause(
  report,
  { files, showRepair, hideRepairs, standing, repeat, shown },
  words,
) {
  const settled = report.checks.filter(({ message }, i) => shown && message !== shown[i].message);
  const bug = report.likelyBug ?? report.printed?.likelyBug;
  const canShowRepair = report.repair.length > 0 && !hideRepairs;
  return toTexts([
    [
      ...(files && report.verdict === "fail" ? describeSuspects(report, files, words) : []),
      bug && words.sentences([words.likelyBug, bug.message]),
      canShowRepair && !showRepair ? TRIAL_WORDS[words.lang].program.showRepair : "",
    ],
    showRepair ? describeRepair(report, words) : [],
    settled.length > 0
      ? [TRIAL_WORDS[words.lang].program.pastBaseCase, ...settled.map(describeCheck)]
      : [],
    [standing],
    repeat ? [words.toRepeat, indent(repeat)] : [],
  ])
    .map((text) => `\n${text}`)
    .join("");
}
