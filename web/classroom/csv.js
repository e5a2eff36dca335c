// marks.csv, written so that a spreadsheet shows each text as it is.
import { WEIGHTS } from "../trial/checklist.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { parse, unparse } from "../vendor/papaparse.js";
import { printable } from "../text/printable.js";
import { flagsInWords } from "./marks.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Entry } from "./gradebook.js" */
/** @import { Row } from "./marks.js" */

export const CSV_FILE = "marks.csv";
const CHECKS = /** @type {(keyof typeof WEIGHTS)[]} */ (Object.keys(WEIGHTS));
/** Excel shows a longer number as 2.02E+11. */
const SAFE_NUMBER = /^[1-9]\d{0,10}$/;
const NUMBER_OR_DATE = /^\d[\d.:/eE-]{0,200}$/;
/** Where the list separator is a semicolon, a cell may start after one. */
export const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** @param {string | number | null | undefined} value */
function toCell(value) {
  if (typeof value !== "string") return `${value ?? ""}`;
  const wouldChange = NUMBER_OR_DATE.test(value) && !SAFE_NUMBER.test(value);
  return wouldChange ? `="${value}"` : printable(value).replace(FORMULA_START, "$1'");
}

/** @param {Row[]} rows @param {"en" | "zh"} lang */
export function toCsv(rows, lang) {
  const { columns, checkColumn, commentColumn, programs } = GRADE_WORDS[lang];
  const cells = rows.map((row) => [
    row.id,
    row.name,
    row.mark,
    TRIAL_WORDS[lang].verdicts[row.verdict],
    flagsInWords(row.flags, lang).join("; "),
    ...(row.verdict === "unjudged" ? ["", ""] : [row.runs, row.failed]),
    row.input,
    row.result?.programs ? `${row.finding} ${programs(row.result.programs)}`.trim() : row.finding,
    row.source,
    row.page,
    ...CHECKS.map((id) => row.shares?.[id]),
    row.comment?.replace(/\s*\n\s*/g, " "),
  ]);
  const header = [...columns, ...CHECKS.map(checkColumn), commentColumn];
  const lines = [header, ...cells].map((line) => line.map(toCell));
  return `\ufeff${unparse(lines, { quotes: (cell) => cell.includes(";") })}\r\n`;
}

/** @param {string} cell */
const fromCell = (cell) =>
  /^="(.*)"$/.exec(cell)?.[1] ?? cell.replace(/(^|;)'(?=[\s"]*[=+\-@＝＋－＠])/g, "$1");

/** @param {string} text @param {Record<string, string>[]} tables Words, by their keys. */
const keyOf = (text, tables) =>
  tables.flatMap((table) => Object.entries(table)).find(([, words]) => words === text)?.[0] ?? text;

/** Reads back what `toCsv` wrote, in either language. @param {string} text @returns {Entry[]} */
export function fromCsv(text) {
  const verdicts = Object.values(TRIAL_WORDS).map((words) => words.verdicts);
  const flagWords = Object.values(GRADE_WORDS).map((words) => words.flags);
  const lines = /** @type {string[][]} */ (
    parse(text, { delimiter: ",", skipEmptyLines: true }).data
  );
  return lines.slice(1).map((cells) => {
    const [id, name, mark, verdict, flags, runs, failed, input, finding, source, page, ...shares] =
      cells.map(fromCell);
    const row = {
      input,
      verdict: /** @type {Row["verdict"]} */ (keyOf(verdict, verdicts)),
      mark: mark ? Number(mark) : undefined,
      flags: flags ? flags.split("; ").map((flag) => keyOf(flag, flagWords)) : [],
      runs: Number(runs),
      failed: Number(failed),
      finding: { en: finding, zh: finding },
      shares: shares.slice(0, CHECKS.length).some(Boolean)
        ? Object.fromEntries(CHECKS.map((id, i) => [id, shares[i] ? Number(shares[i]) : null]))
        : undefined,
    };
    return { id, name, source, page, parts: [], at: 0, row };
  });
}
