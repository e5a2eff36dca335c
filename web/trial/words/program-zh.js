import { square } from "../../text/check/words/phrases.js";
import { QUADRANT_NAMES } from "../../text/check/words/zh.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { Details, Phrases, Translation } from "../../text/check/words/phrases.js" */

/** @param {Details} note @param {(cell: Cell) => string} at */
const listed = ({ cells, count }, at) =>
  cells.map(at).join("、") + (count > cells.length ? "、…" : "");

/** @type {Phrases[string]} */
const writes = ({ line, text, cell }, at) => `第 ${line} 行把 ${text} 写到了 ${at(cell)}`;

/** @type {Translation<typeof import("./program-en.js").faults>} */
const faults = {
  outside: (note, at) => `${writes(note, at)}，超出了 ${square(note.size)} 棋盘的范围。`,
  "on-hole": (note, at) => `${writes(note, at)}，而那里是特殊方格。`,
  "on-tile": (note, at) =>
    `${writes(note, at)}，而那里已被${note.other ? ` ${note.other} 号` : "另一块"}骨牌覆盖。`,
  "short-tile": (note, at) =>
    `${writes(note, at)}，而这个编号总共只占了 ${note.count} 格。一块骨牌的三格应使用同一个编号。`,
  "fourth-cell": (note, at) => `${writes(note, at)}，而 ${note.text} 号骨牌已经占了三格。`,
  "out-of-shape": (note, at) =>
    `${writes(note, at)}，它与同号的 ${note.others.map(at).join("、")} 拼不成 L 型。`,
  "returns-early": (note, at) =>
    `${note.from ? `第 ${note.from} 行对 ${note.name} 的调用` : `对 ${note.name} 的第一次调用`}返回时，还有 ${note.count} 格没有覆盖：${listed(note, at)}。`,
  "too-deep": ({ line }) => `第 ${line} 行的调用无限递归，始终没有在终止条件处返回。`,
  endless: ({ line }) => `程序一直没有结束，被终止时正执行到第 ${line} 行。`,
  crash: ({ line, message }) => `程序在第 ${line} 行中止${message ? `：${message}` : "。"}`,
  "takes-hole": ({ from, taken, hole }, at) =>
    `第 ${from} 行的调用把 ${at(taken)} 当作特殊方格，正确的应是 ${at(hole)}。`,
  skips: ({ quadrant }) => `这次调用没有递归覆盖${QUADRANT_NAMES[quadrant]}子棋盘。`,
  "bad-index": ({ line, index, length }) =>
    `第 ${line} 行写入时下标越界：数组只有 ${length} 个元素，却用了下标 ${index}。`,
  "never-set": ({ line }) => `第 ${line} 行的数组还没有赋初值就被使用了。`,
};

/** @type {Translation<typeof import("./program-en.js").excuses>} */
const excuses = {
  "reads-nothing": () => "程序不读取输入",
  "ignores-input": () => "输出的棋盘不随输入变化",
  "chooses-hole": () => "特殊方格由程序自行指定",
  "other-input": () => "未能确定程序的输入格式",
  "wrong-boards": () => "输出的棋盘有误，无法据此确定输入格式",
  differs: () => "输出的棋盘与递归函数铺出的不一致，无法确定输入格式",
  "no-board": () => "无法从输出中识别出棋盘",
  "prints-nothing": () => "程序没有任何输出",
  "labels-repeat": () => "输出中编号相同的骨牌无法区分",
  "breaks-down": () => "在某个常见的输入下，程序崩溃、误用数组或未能终止",
  "some-boards": () => "输出的棋盘有一部分无法识别",
  sleeps: () => "程序每执行一步都会暂停",
  "needs-window": () => "程序需要浏览器或图形窗口",
  "has-none": () => "程序里没有主函数",
  "too-large": () => "数组太大，在这里无法编译",
  needs: ({ module }) => `这里缺少程序所需的 ${module}`,
};

/** @type {typeof import("./program-en.js").program} */
export const program = {
  faults,
  excuses,
  recursionRight: ({ runs, sampled }) =>
    runs === 1
      ? "递归函数在所测的位置上正确。"
      : `递归函数在${sampled ? "抽测的" : "全部"} ${runs} 个位置上都正确。`,
  recursionWrong: ({ failed, runs }) => `递归函数在 ${runs} 个位置中有 ${failed} 个出错。`,
  mainNotTried: (why, wasRun) => `${wasRun ? "未能评判" : "没有测试"}主函数，因为${why}。`,
  recursionUnknown: "未能单独测试程序中的递归函数。",
  mainAtFault: "错误在递归函数之外。",
  oneLabel: "骨牌的位置都正确，但编号有重复，从输出的棋盘上无法分辨。",
  rightOnceChanged: "程序目前没有给出正确的覆盖方案，但稍作修改即可。",
  recursionAtFault: "错误在递归函数中。",
  joined: (sentences) => sentences.join(""),
  sentence: (claim) => `${claim}。`,
  checks: {
    "base-case": "在最小的棋盘处终止",
    "centre-tile": "放置中央的骨牌",
    calls: "递归覆盖每个子棋盘",
    holes: "为每个子棋盘指定特殊方格",
    "every-hole": "所有位置都正确",
    "input-output": "按要求输入和输出",
  },
  checksApart: {
    "every-hole": "递归函数在所有位置都正确",
    "input-output": "按要求输入、初始化和输出",
  },
  notJudged: (name) => `${name}：未评判`,
  callsTooOften: (name) => `${name}：调用了不止四次`,
  failedIn: (name, quadrants) =>
    `${name}：${quadrants.length === 0 ? "未做到" : quadrants.length === 4 ? "四个子棋盘都有误" : `${quadrants.map((each) => QUADRANT_NAMES[/** @type {"tl"} */ (each)]).join("、")}有误`}`,
  suspects: (lines, isChoice, isOfRecursion) =>
    `修改${lines.map((line) => `第 ${line} 行`).join(isChoice ? "或" : "和")}，${isOfRecursion ? "递归函数" : "程序"}就正确了`,
  place: (line, file) => `${file ? `${file} ` : ""}第 ${line} 行`,
  noRepair: (check) =>
    `没有找到能让程序正确的小改动。${check ? `请从第一个未通过的检查项入手（${check}）。` : ""}`,
  pastBaseCase: "改正终止条件之后：",
  showRepair: "加上 --show-repair 可以看到具体的改法。",
  smallestCall: "最小的出错调用",
};
