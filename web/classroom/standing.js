// What a student is told of the mark that their program would get.
import { markOf } from "../trial/mark.js";

/** @import { Report } from "../trial/report.js" */
/** @import { Assignment } from "./assignment.js" */

const en = {
  gets: (/** @type {number} */ mark) => `The assignment's checks give it ${mark} of 100.`,
  unjudged: "As it stands, it gets no mark from the assignment's checks.",
  otherMethod:
    "It gets no mark from the assignment's checks: it is not the recursive divide and conquer that is asked for.",
  noRecursion: "It gets no mark from the assignment's checks, since no recursion could be checked.",
  untriedChecks: "It may lose marks, since not every check could be tried.",
  proviso: "It may lose marks if it misreads the hole's row and column.",
  fixedSize: "It may lose marks, since it reads no size.",
};

/** @type {typeof en} */
const zh = {
  gets: (mark) => `按本次作业的评分标准，可得 ${mark} 分（满分 100）。`,
  unjudged: "目前无法按本次作业的标准评分。",
  otherMethod: "程序没有按要求使用递归分治，无法按本次作业的标准评分。",
  noRecursion: "没有找到可以检查的递归函数，无法按本次作业的标准评分。",
  untriedChecks: "有的检查项未能测试，可能被扣分。",
  proviso: "如果特殊方格的坐标读错了，可能被扣分。",
  fixedSize: "程序没有读入棋盘的规模，可能被扣分。",
};

/**
 * `isFull` only if it gets full marks, and gives the teacher no reason to look again.
 * @param {Report} report
 * @param {Assignment} assignment
 * @param {"en" | "zh"} lang
 */
export function standingOf(report, { weights }, lang) {
  const words = { en, zh }[lang];
  const { mark, doubt } = markOf(report, weights);
  if (mark !== undefined && mark < 100) return { isFull: false, message: words.gets(mark) };
  const readsNoSize = report.convention && "fixedSize" in report.convention;
  const worry = doubt ?? (report.proviso ? "proviso" : readsNoSize ? "fixedSize" : undefined);
  return { isFull: !worry, message: worry ? words[worry] : words.gets(100) };
}

/** A report as a student may have it. @param {Report} report @param {Assignment} [assignment] @returns {Report} */
export const forStudent = (report, assignment) =>
  assignment?.hideRepairs ? { ...report, repair: [] } : report;
