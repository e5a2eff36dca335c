import { QUADRANT_NAMES as QUADRANTS_EN } from "../../text/check/words/en.js";
import { QUADRANT_NAMES as QUADRANTS_ZH } from "../../text/check/words/zh.js";

/** @typedef {(names: string[]) => string} OfNames */
/** @typedef {(order: readonly import("../../core/terms.js").Quadrant[]) => string} OfOrder */

const en = {
  task: "The task",
  /** @type {OfNames} */
  method: (languages) =>
    `Write a program that does it by divide and conquer, with a function that calls itself on the four quadrants. Use ${languages.join(", ").replace(/, (?!.*,)/, " or ")}.`,
  anyInput: "Read the board's size and the hole in any usual way. The samples show one:",
  anyOutput: "Print the board in any usual way, one row a line. The samples show one:",
  template: "The input has this form, on standard input:",
  fixedSize: (/** @type {number} */ size) => `The board is ${size} × ${size}.`,
  lenient: "Any right tiling will do: it need not be the sample's.",
  exact: "The output must be exactly as in the samples, to the last space, with no prompt.",
  trailing: (/** @type {string} */ call) =>
    `Print every cell, even a row's last, as \`${call}\` would.`,
  /** @type {OfOrder} */
  numbering: (order) =>
    `Number the tiles as they are laid: the centre tile first, and then the quadrants in the order ${order.map((name) => QUADRANTS_EN[name]).join(", ")}.`,
  sampleInput: "Input",
  sampleOutput: "Output",
  marking: "Marking",
  /** @type {(size: number, isSampled: boolean) => string} */
  tried: (size, isSampled) =>
    `The program is run on every hole of each board up to ${size} × ${size}${isSampled ? ", and on a sample of the larger boards' holes" : ""}.`,
  check: "Check",
  weight: "Weight",
  rule: (/** @type {number} */ least) =>
    `Only a program that is right on every hole gets 100. One with no syntax error that a single small change would mend gets at least ${least}.`,
  /** @type {OfNames} */
  byCommand: (languages) =>
    `The page cannot run ${languages.join(" or ")}. Check such a program with \`tromino test FILE --assignment assignment.json\`.`,
};

/** @type {typeof en} */
const zh = {
  task: "题目",
  method: (languages) =>
    `请用分治法编程求解：设计一个递归函数，依次覆盖四个子棋盘。编程语言：${languages.join("、")}。`,
  anyInput: "读入棋盘的规模和特殊方格的位置，格式不限。样例采用的格式如下。",
  anyOutput: "逐行输出棋盘，格式不限。样例采用的格式如下。",
  template: "从标准输入读入，格式如下：",
  fixedSize: (size) => `棋盘的规模固定为 ${size} × ${size}。`,
  lenient: "任何正确的覆盖方案均可，不必与样例相同。",
  exact: "输出格式必须与样例完全一致（包括空格），不要输出提示语。",
  trailing: (call) => `每格（包括行末一格）的输出与 \`${call}\` 相同。`,
  numbering: (order) =>
    `骨牌按放置的先后编号：先放中央的骨牌，再依次覆盖${order.map((name) => QUADRANTS_ZH[name]).join("、")}子棋盘。`,
  sampleInput: "输入",
  sampleOutput: "输出",
  marking: "评分标准",
  tried: (size, isSampled) =>
    `在 ${size} × ${size} 以内的棋盘上，对特殊方格的每个位置各测试一次${isSampled ? "；更大的棋盘抽样测试" : ""}。`,
  check: "检查项",
  weight: "权重",
  rule: (least) =>
    `全部正确才能得 100 分；没有语法错误、且只需一处小改动即可改对的程序，至少得 ${least} 分。`,
  byCommand: (languages) =>
    `网页不能运行 ${languages.join(" 和 ")} 程序，请用命令 \`tromino test 源文件 --assignment assignment.json\` 自测。`,
};

export const TASK_WORDS = { en, zh };
