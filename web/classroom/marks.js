// The few facts about each submission that the marks and the overview show.
import { NOTES } from "../text/check/words/index.js";
import { isRecursionJudged, markOf } from "../trial/mark.js";
import { MACHINE_FAULTS } from "../trial/runner.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { firstFailedCheck, suspectsSentence } from "../trial/suspects.js";
import { inBoth, isCutShort } from "./result.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { CheckId } from "../trial/checklist.js" */
/** @import { Weights } from "../trial/mark.js" */
/** @import { Report } from "../trial/report.js" */
/** @import { Result, Student } from "./result.js" */
/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {string} source
 * @property {string} page
 * @property {Report["verdict"]} verdict
 * @property {number} [mark]
 * @property {string} [cause] The code of why it is unjudged, or of the slip that its repair mends.
 * @property {string[]} flags Keys of the words' `flags`.
 * @property {number} runs
 * @property {number} failed
 * @property {Record<"en" | "zh", string>} finding
 * @property {Record<"en" | "zh", string>} [kind] Of its repair, or else its first failed check.
 * @property {Report["repair"]} [repair]
 * @property {Partial<Record<CheckId, number | null>>} [shares] A row that was marked by counting holes has none.
 * @property {string} input The smallest that fails.
 * @property {string[]} [programs] As in a `Result`.
 * @property {number} [ownMark] Without the teacher's.
 * @property {string} [comment] The teacher's.
 * @property {string[]} [alike] The pages of others who have the same code, with the same slip.
 */
/** A row in one language. @typedef {Omit<Row, "finding" | "kind"> & { finding: string, kind: string }} Summary */

/** @param {{ id: string, name: string }} student */
export const titleOf = ({ id, name }) => `${id} ${name}`.trim();

/** @param {Report} report @param {"en" | "zh"} lang */
function findingOf(report, lang) {
  const { reason, likelyBug, firstWrong, pattern, remarks, smallest } = report;
  if (report.repair.length > 0)
    return TRIAL_WORDS[lang].program.joined([
      `${likelyBug?.message}`,
      suspectsSentence(report, lang),
    ]);
  const remark = remarks.find(({ code }) => code === "rival-bugs" || code === "other-method");
  const outcome = smallest && TRIAL_WORDS[lang].outcomes[smallest.outcome];
  const named = reason ?? (likelyBug ?? remark ?? firstWrong ?? pattern)?.message;
  return named ?? (outcome ? GRADE_WORDS[lang].noBug(outcome) : "");
}

/** One sentence for all failing work that needs the same kind of repair, in whichever quadrant. @param {Report} report @param {"en" | "zh"} lang */
function kindOf(report, lang) {
  const { repair, likelyBug } = report;
  if (likelyBug && repair.length > 0)
    return NOTES[lang][likelyBug.code]({ code: likelyBug.code }, String);
  const [own, { program }] = [GRADE_WORDS[lang], TRIAL_WORDS[lang]];
  const check = firstFailedCheck(report);
  return check && isRecursionJudged(report)
    ? own.unrepaired(program.checks[check.id])
    : own.noRecursion;
}

/**
 * @param {Student} submission
 * @param {Result} result
 * @param {Weights} weights
 * @returns {Omit<Row, "page">}
 */
export function toRow({ id, name, source, late }, result, weights) {
  const { reports, reasons, skipped, programs } = result;
  const report = reports.en;
  const { verdict, convention, runs, failed, smallest, checks, repair } = report;
  const { mark, doubt } = markOf(report, weights);
  const raised = {
    ...(doubt && { [doubt]: true }),
    swapped: convention?.swapped && convention.origin === "top-left",
    upsideDown: convention?.swapped && convention.origin === "bottom-left",
    fixedSize: convention && "fixedSize" in convention && !isRecursionJudged(report),
    skipped: skipped.length > 0,
    severalPrograms: Boolean(programs) || report.reasonCode === "several-programs",
    retry: MACHINE_FAULTS.includes(report.reasonCode ?? ""),
    searchStopped: isCutShort(result),
    late,
  };
  const flags = Object.entries(raised).flatMap(([flag, isRaised]) => (isRaised ? flag : []));
  return {
    ...{ id, name, source, verdict, mark, flags, runs, failed, repair, programs },
    cause: report.reasonCode ?? (repair.length > 0 ? report.likelyBug?.code : undefined),
    finding: inBoth((lang) => reasons?.[lang] ?? findingOf(reports[lang], lang)),
    kind: verdict === "fail" ? inBoth((lang) => kindOf(reports[lang], lang)) : undefined,
    shares: Object.fromEntries(checks.map(({ id, share }) => [id, share])),
    input: smallest?.input.trim().replaceAll("\n", " ") ?? "",
  };
}

/** @param {Row} row @param {"en" | "zh"} lang @returns {Summary} */
export function inLanguage(row, lang) {
  /** @type {Record<string, string>} */
  const words = GRADE_WORDS[lang].flags;
  // A flag that was read from older marks may have no key.
  const flags = row.flags.map((flag) => words[flag] ?? flag);
  return { ...row, flags, finding: row.finding[lang], kind: (row.kind ?? row.finding)[lang] };
}
