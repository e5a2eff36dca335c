// The rule that turns a report into a mark.
import { OF_A_CALL, WEIGHTS } from "./checklist.js";

/** @import { Report } from "./report.js" */
/** Only their proportions matter. @typedef {typeof WEIGHTS} Weights */
/** Why a teacher should look. @typedef {"unjudged" | "otherMethod" | "noRecursion" | "untriedChecks"} Doubt */

/** The least that a program gets if one change repairs it. */
export const ONE_SLIP_MARK = 65;

/** @param {Pick<Report, "recursion">} report */
export const isRecursionJudged = ({ recursion }) =>
  recursion?.verdict === "pass" || recursion?.verdict === "fail";

/** A check that was not tried adds to neither. @param {Report["checks"]} checks @param {Weights} weights */
export function pointsOf(checks, weights) {
  let [earned, possible] = [0, 0];
  for (const { id, share } of checks) {
    if (share === null) continue;
    earned += weights[id] * share;
    possible += weights[id];
  }
  return { earned, possible };
}

/**
 * The weighted share of the checks that could be tried. With no `mark`, it is left to the teacher.
 * @param {Pick<Report, "verdict" | "recursion" | "checks" | "changes" | "remarks">} report
 * @param {Weights} [weights]
 * @returns {{ mark?: number, isRaised?: boolean, doubt?: Doubt }} `isRaised` if the checks gave less than `ONE_SLIP_MARK`.
 */
export function markOf(report, weights = WEIGHTS) {
  const { verdict, checks, changes, remarks } = report;
  if (verdict === "unjudged") return { doubt: "unjudged" };
  if (remarks.some(({ code }) => code === "other-method")) return { doubt: "otherMethod" };
  if (verdict === "fail" && !isRecursionJudged(report)) return { doubt: "noRecursion" };

  const doubt = checks.some(({ share }) => share === null) ? "untriedChecks" : undefined;
  if (verdict === "pass") return { mark: 100, doubt };
  const { earned, possible } = pointsOf(checks, weights);
  // With nothing known past its base case, a function that is nearly right would get next to nothing.
  const isUnknown = checks.slice(1, OF_A_CALL.length).every(({ share }) => share === null);
  if (possible === 0 || (isUnknown && changes !== 1)) return { doubt };
  const share = Math.min(99, Math.round((100 * earned) / possible));
  const isRaised = changes === 1 && share < ONE_SLIP_MARK;
  return { mark: isRaised ? ONE_SLIP_MARK : share, isRaised, doubt };
}
