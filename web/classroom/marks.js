// The few facts about each submission that the marks and the overview show.
import { NOTES } from "../text/check/words/index.js";
import { isRecursionJudged, markOf } from "../trial/mark.js";
import { MACHINE_FAULTS } from "../trial/runner.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { firstFailedCheck, suspectsSentence } from "../trial/suspects.js";
import { isCutShort } from "./result.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { CheckId } from "../trial/checklist.js" */
/** @import { Weights } from "../trial/mark.js" */
/** @import { Report } from "../trial/report.js" */
/** @import { Result } from "./result.js" */
/**
 * What a result comes to, in one language.
 * @typedef {object} Facts
 * @property {Report["verdict"]} verdict
 * @property {number} [mark]
 * @property {string} [cause] The code of why it is unjudged, or of the slip that its repair mends.
 * @property {string[]} flags Keys of the words' `flags`.
 * @property {number} runs
 * @property {number} failed
 * @property {string} finding
 * @property {string} kind Of its repair, or else its first failed check, or else its finding.
 * @property {Partial<Record<CheckId, number | null>>} [shares] A row that was marked by counting holes has none.
 * @property {string} input The smallest that fails.
 */
/**
 * `ownMark` is without the teacher's. `alike` names the others who have the same code, with the same slip.
 * @typedef {import("./gradebook.js").Entry & Facts & { ownMark?: number, comment: string, alike: string[] }} Row
 */
/** @typedef {Omit<Facts, "finding" | "kind"> & { finding: Record<"en" | "zh", string> }} OlderRow */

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

/** @param {Result} result @param {Weights} weights @param {"en" | "zh"} lang @returns {Facts} */
export function toRow(result, weights, lang) {
  const report = result.reports[lang];
  const { verdict, convention, runs, failed, smallest, checks, repair } = report;
  const { mark, doubt } = markOf(report, weights);
  const raised = {
    ...(doubt && { [doubt]: true }),
    swapped: convention?.swapped && convention.origin === "top-left",
    upsideDown: convention?.swapped && convention.origin === "bottom-left",
    defiesPrompt: verdict === "pass" && convention?.defiesPrompt,
    fixedSize: convention && "fixedSize" in convention && !isRecursionJudged(report),
    skipped: result.skipped.length > 0,
    severalPrograms: result.programs || report.reasonCode === "several-programs",
    retry: MACHINE_FAULTS.includes(report.reasonCode ?? ""),
    searchStopped: isCutShort(result),
  };
  const flags = Object.entries(raised).flatMap(([flag, isRaised]) => (isRaised ? flag : []));
  const finding = result.reasons?.[lang] ?? findingOf(report, lang);
  return {
    ...{ verdict, mark, flags, runs, failed, finding },
    cause: report.reasonCode ?? (repair.length > 0 ? report.likelyBug?.code : undefined),
    kind: verdict === "fail" ? kindOf(report, lang) : finding,
    shares: Object.fromEntries(checks.map(({ id, share }) => [id, share])),
    input: smallest?.input.trim().replaceAll("\n", " ") ?? "",
  };
}

/** @param {OlderRow} row @param {"en" | "zh"} lang @returns {Facts} */
export const olderRow = (row, lang) => ({
  ...row,
  finding: row.finding[lang],
  kind: row.finding[lang],
});

/** A flag that was read from older marks may have no key. @param {string[]} flags @param {"en" | "zh"} lang @returns {string[]} */
export const flagsInWords = (flags, lang) =>
  flags.map((flag) => Reflect.get(GRADE_WORDS[lang].flags, flag) ?? flag);
