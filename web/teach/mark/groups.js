// The class in groups: first what needs the teacher, then each slip, the commonest first.
import { groupBy } from "../../core/group-by.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Words } from "./words.js" */
/** `isSlip` if one mark or comment may fit all of it. @typedef {{ key: string, title: string, rows: Row[], isSlip: boolean }} Group */

/** With one of these, a mark may be the wrong student's or the wrong program's. */
const DOUBTS = ["newWork", "severalPrograms", "sharesId", "sharesName", "retry"];
const ORDER = ["needs-you", "needs-command", "other-method", "slips", "right", "waiting"];
/** One mark or comment cannot fit all of such a group. */
const MIXED = ["needs-you", "needs-command", "waiting", "unrepaired"];

/** @param {Row} row */
const doubtIn = ({ flags }) => DOUBTS.find((flag) => flags.includes(flag));

/** Why a row needs the teacher, in a few words. @param {Row} row @param {Words} words */
export const reasonOf = (row, { reasons }) =>
  reasons[doubtIn(row) ?? `${row.cause}`] ??
  reasons[row.flags.includes("noRecursion") ? "noRecursion" : "unjudged"];

/** @param {Row} row */
function keyOf(row) {
  const { cause, flags, verdict, ownMark } = row;
  if (cause === "waiting" || (cause === "needs-command" && !flags.includes("newWork")))
    return cause;
  if (doubtIn(row)) return "needs-you";
  if (flags.includes("otherMethod")) return "other-method";
  if (ownMark === undefined) return "needs-you";
  return verdict === "pass" ? "right" : (cause ?? "unrepaired");
}

/** @param {Row[]} rows @param {Words} words @returns {Group[]} */
export function groupsOf(rows, words) {
  /** @type {Group[]} */
  const groups = [...groupBy(rows, keyOf)].map(([key, rows]) => ({
    key,
    rows,
    title: words.groups[key] ?? rows[0].kind,
    isSlip: !MIXED.includes(key),
  }));
  const rank = (/** @type {Group} */ { key }) => ORDER.indexOf(ORDER.includes(key) ? key : "slips");
  return groups.sort((a, b) => rank(a) - rank(b) || b.rows.length - a.rows.length);
}
