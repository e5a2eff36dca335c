// What `test` and `grade` say of the lines at fault.
import { TRIAL_WORDS } from "./words/index.js";

/** @import { Report } from "./report.js" */
/** @typedef {{ name: string, text: string }} File */

/**
 * Several places are either all the lines of one repair, or a choice of repairs of one line each.
 * @param {Report} report
 * @returns {{ line: number, file?: string }[]}
 */
export const placesOf = ({ suspects, repair }) =>
  // Only the best repair says which file its lines are in.
  repair.length > 1 || repair[0]?.file ? repair : suspects.map((line) => ({ line }));

/** A repair of the recursion is confirmed on the recursion alone. @param {Report} report @param {"en" | "zh"} lang */
export function suspectsSentence(report, lang) {
  const { repair, recursion, convention } = report;
  const { program, provided, provisos } = TRIAL_WORDS[lang];
  const lines = [...new Set(placesOf(report).map(({ line }) => line))];
  const isOfRecursion = recursion?.verdict === "fail";
  if (lines.length === 0) return "";
  // A slip in `main` may be just what made the column seem to come first.
  const isSwapped = !isOfRecursion && convention?.swapped && convention.origin === "top-left";
  const claim = program.suspects(lines, repair.length === 1, isOfRecursion);
  return program.sentence(provided(claim, isSwapped ? provisos.columnFirst : undefined));
}

/** @param {Report} report @param {File[]} files */
export const suspectLines = (report, files) =>
  placesOf(report).map(({ line, file }) => {
    const { text } = files.find(({ name }) => name === file) ?? files[0];
    return { line, file, text: text.split("\n")[line - 1].trim() };
  });

/** @param {Report} report */
export const firstFailedCheck = ({ checks }) => checks.find(({ passed }) => passed === false);

/** The first wrong step, unless it is among the run's problems. @param {Report} report */
export function firstWrongOf({ firstWrong, smallest, printed }) {
  const { problems = [] } = smallest ?? printed ?? {};
  return problems.some(({ message }) => message === firstWrong?.message)
    ? undefined
    : firstWrong?.message;
}
