import { KINDS } from "../text/check/words/zh.js";
import { zh as GRADE_WORDS } from "../classroom/words/zh.js";
import { inChinese } from "../text/errors-zh.js";
import { chineseErrors, zh as shared } from "../text/words-zh.js";
import { errors } from "./errors-zh.js";

/** @type {typeof import("./words-en.js").en} */
export const zh = {
  ...shared,
  error: chineseErrors({ ...errors, ...GRADE_WORDS.badMarks }),
  verdicts: { valid: "正确", invalid: "不正确", unreadable: "无法读取" },
  allCases: (count) => `共 ${count} 组，全部正确。第 1 组：`,
  oneCase: (number, count) => `第 ${number} 组（共 ${count} 组）：`,
  board: (size, holes, labels) =>
    `${size}${holes.length ? `，特殊方格 ${holes.join(" ")}` : ""}${labels ? `，标记是${KINDS[labels]}` : ""}。`,
  notRecursion: "这不是分治法得到的覆盖方案。",
  moreProblems: (count, over) => `（另有${over ? "超过" : ""} ${count} 处问题。）`,
  readItSo: (flags) => `如需按这种方式读取，请加上 ${flags}。`,
  holesTried: (done, total) => `已测试 ${done} / ${total} 个位置`,
  headingWith: (heading, note) => `${heading}（${note}）：`,
  written: (percent) => `已输出 ${percent}%`,
  format: ({ firstIndex, origin, anyTiling, order }, input) =>
    `输入“${inChinese(input)}”，从 ${firstIndex} 开始计数；原点在${origin === "top-left" ? "左上" : "左下"}角；${anyTiling ? "任何正确的覆盖方案均可" : `递归顺序为 ${order}`}`,
  searching: "正在查找出错的行，按 Ctrl+C 可中止",
  toRepeat: "单独重测这一组：",
  runUnsandboxed: "没有沙箱时，代码能以你的权限读取、修改和发送任何内容。仍要运行吗？[y/N] ",
  checkNames: "如果这些姓名是乱码，请指定编码，如 --encoding gbk 或 utf-8。",
  quizWritten: (count, folder, files) => `共 ${count} 份，已写入 ${folder}：${files}`,
  quizSeed: (seed, isKept) =>
    `种子：${seed}${isKept ? "（沿用该文件夹原有的种子；要出新的测验，请换一个文件夹）" : ""}`,
  problemWritten: (folder) => `题目已写入 ${folder}，安装步骤见其中的 README.txt。`,
  noMatch: "没有与此通配符匹配的文件",
  paste: "请粘贴棋盘，然后按 Ctrl+D（Windows 上按 Ctrl+Z 再回车）。",
  assumedSize: (size) => `只有两个数，按边长 ${size} 棋盘上的“行号 列号”处理`,
};
