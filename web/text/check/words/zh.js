import { quote } from "../../../core/error.js";
import { inChinese } from "../../errors-zh.js";
import { someCells, square, withAlternatives } from "./phrases.js";

/** @import { Details, KindNames, LayoutNames, QuadrantNames, Translation } from "./phrases.js" */

/** @param {Details} note */
const lines = ({ from, to }) => (from === to ? `第 ${from} 行` : `第 ${from} 至 ${to} 行`);

/** @type {KindNames} */
export const KINDS = { numbers: "骨牌编号", colors: "颜色", shapes: "形状代码" };
/** @type {LayoutNames} */
const LAYOUTS = {
  rows: "",
  indexed: "（带行号或列号）",
  packed: "（每个字符一格）",
  flat: "（各值依次排列）",
};

/** @type {QuadrantNames} */
export const QUADRANT_NAMES = { tl: "左上", tr: "右上", bl: "左下", br: "右下" };
const RECURSION = "这正是分治法的覆盖方案";

/** @param {string[]} order */
const visits = (order) =>
  `按${order.map((quadrant) => QUADRANT_NAMES[quadrant]).join("、")}的顺序递归`;

/** The branch that a bug is in, where the printout shows it. @param {Details} note */
function when({ branch, quadrant }) {
  if (branch === "other") return `特殊方格不在${QUADRANT_NAMES[quadrant]}子棋盘中时，`;
  const holder = QUADRANT_NAMES[branch === "hole" ? quadrant : branch];
  return holder ? `特殊方格在${holder}子棋盘中时，` : "";
}

/** @param {Details} note */
const named = ({ quadrant }) => `${quadrant ? QUADRANT_NAMES[quadrant] : "某个"}子棋盘`;

/** @type {typeof import("./en.js").BUGS} */
const BUGS = {
  "missing-call": (note) => `${when(note)}似乎漏掉了对${named(note)}的递归调用。`,
  "wrong-centre": (note) =>
    `${when(note)}中央的 L 型骨牌在${named(note)}中的那一格似乎写错了位置，或没有写。`,
  "wrong-hole": (note) => `${when(note)}对${named(note)}的递归调用所传的特殊方格坐标似乎有误。`,
  "wrong-origin": (note) => `${when(note)}对${named(note)}的递归调用所传的起始行号或列号似乎有误。`,
  "wrong-comparison": (note) =>
    `判断特殊方格${note.quadrant ? `是否在${named(note)}` : "在哪个子棋盘"}中的条件似乎有误。这类条件常常差 1，如把 >= 写成 >，或把 < 写成 <=。`,
  "search-stops-early": () =>
    "在子棋盘中查找特殊方格的循环，范围似乎有误。对左上角为 (x, y)、边长为 n 的子棋盘，应从 x 查到 x + n，从 y 查到 y + n，而不是只查到 n。",
  "counter-read-late": () =>
    "骨牌计数器似乎在被递归调用改变之后才被读取。若是如此，应先保存编号，如 t=++tile，再把 t 写入三个方格。",
  "counter-before-base-case": () =>
    "计数器似乎在判断边长是否为 1 之前就增加了，所以每个单格都用掉一个编号。若是如此，应先判断并返回。",
  "row-col-swapped": () => "读入或输出时，特殊方格的两个坐标似乎弄反了。",
  "one-based-read-as-zero-based": () =>
    "输入从 1 开始计数，却似乎按从 0 开始处理了。若是如此，两个坐标都应减 1。",
  "zero-based-read-as-one-based": () =>
    "输入从 0 开始计数，却似乎按从 1 开始处理了。若是如此，坐标不应减 1。",
  "upside-down": () => "棋盘似乎上下颠倒了。请检查行号是从上往下还是从下往上数。",
  "xy-read-as-row-col": () => "输入的 x、y 似乎被当成了行、列。x 向右增加，y 从下往上增加。",
  "k-for-size": () => "似乎把 k 当成了棋盘的边长。边长应为 2^k。",
  "small-array": ({ size }) =>
    `数组似乎太小${size ? `，放不下 ${square(size)} 的棋盘` : ""}。请检查数组声明的大小。`,
  "wrong-base-case": () => "递归没有在最小的棋盘处终止，或终止得太早。",
  "wrong-half": () => "递归调用所传的边长不是原来的一半。",
  "wrong-label": () => "骨牌与编号没有一一对应。",
  "passed-by-value": () => "参数或循环变量漏写了 &，改动的只是副本。",
  "shared-rows": () => "棋盘的各行是同一个列表，写一格就改动了每一行。",
  "shared-variable": () => "某个变量本应由每次调用或每个列表各存一份，却被共用了。",
  "hidden-variable": () => "函数里新建了一个同名变量，而本意是使用外层的那个。",
  "wrong-structure": () => "有一条语句放错了分支或循环。",
  "lacks-braces": () => "分支或循环漏写了 { }，只有第一条语句属于它。",
  "stray-semicolon": () => "if (…)、else 或循环头的后面多了一个分号，语句到此就结束了。",
  "assigns-in-test": () => "条件中把比较用的 == 写成了赋值用的 =。",
  "lacks-address": () => "用 scanf 读入变量时，变量名前要加 &。",
  "caret-for-power": () => "^ 是按位异或，不是乘方。",
  "chained-test": () => "这里的 a <= b < c 并不是两次比较，应写成两个条件并用 && 连接。",
  "lacks-break": () => "某个 case 漏写了 break，会接着执行下一个 case。",
  "returns-too-soon": () => "递归调用前多写了 return，函数还没做完就返回了。",
  "made-too-early": () => "还没读入所需的数据，就先算出了某个值或建好了数组。",
  "declared-for-called": () => "这一行带着类型名，只是声明了函数，并没有调用它。",
  "unmarked-hole": () => "函数要在棋盘上查找特殊方格，但事先没有把它标出来。",
  "unset-board": () => "棋盘在使用之前没有清零。",
  "fault-in-main": () => "读入数据、首次调用或输出棋盘时，有一个数、变量或边界写错了。",
  "wrong-value": () => "有一个数、变量或运算符写错了。",
};

/** @param {Details} note */
function rule({ first, last, symbols, holeMark }) {
  if (holeMark === undefined) return "普通的整数";
  const labels = symbols ? `标记 ${[...symbols].join("、")}` : ` ${first} 到 ${last} 的整数`;
  return `${labels}，特殊方格须为 ${quote(holeMark)}`;
}

/** @type {Translation<typeof import("./en.js").ENGLISH>} */
export const CHINESE = {
  "read-grid": (note) =>
    `已把${lines(note)}读作 ${note.rows} × ${note.size} 棋盘${LAYOUTS[note.layout]}${note.prompted ? "，略去了与首行或末行同行的文字" : ""}。` +
    `标记是${KINDS[note.kind]}${note.holeMark === undefined ? "" : `，特殊方格${note.holeMark ? `是 ${quote(note.holeMark)}` : "留空"}`}。`,
  "read-list": (note) => `已把${lines(note)}读作 ${note.format} 格式的 ${note.count} 块骨牌。`,
  "read-cells": (note) =>
    `已把${lines(note)}读作 ${note.size} × ${note.size} 棋盘上的 ${note.count} 块骨牌，每块列出三个方格，行号和列号从 ${note.firstIndex} 开始。`,
  "read-more": ({ count }) => `另外读到 ${count} 个棋盘。`,
  "read-columns": () => "有些数字连在一起，所以按等宽的列切分。",
  "skipped-snapshots": ({ count }) => `略过了最终结果之前输出的 ${count} 个初始或中间棋盘。`,
  "skipped-lines": ({ count }) => `略过了 ${count} 行其他文字。`,
  "assumed-size": ({ size }) => `输入只有两个数，按边长 ${size} 棋盘上的特殊方格处理。`,

  empty: () => "文本是空的。",
  "no-board": () =>
    "没有找到棋盘。棋盘每行的标记数应相同。如果输出的是骨牌列表，请每行列出三个方格，或给出格式和输入。",
  elided: () =>
    "有些方格被省略成了“...”。请逐行输出，或先调用 numpy.set_printoptions(threshold=sys.maxsize) 再输出。",
  "not-square": (note) =>
    `${lines(note)}共 ${note.rows} 行，每行 ${note.cols} 个标记，不是正方形${note.anyShape ? "，也未能读作矩形棋盘的正确覆盖" : ""}。` +
    (note.last
      ? "输出可能不完整。"
      : note.rows < note.cols
        ? "可能缺少若干行，或标记连在了一起，也可能这些行并非棋盘。"
        : "其中可能有不属于棋盘的行。") +
    (note.cols <= 3 ? "如果是骨牌列表，请给出格式和输入。" : ""),
  ragged: ({ line, count, cols, last }) =>
    `第 ${line} 行有 ${count} 个值，而相邻的行有 ${cols} 个。` +
    (last
      ? "输出可能不完整。"
      : count < cols
        ? "可能漏了值，或数字连在了一起。"
        : "可能多输出了值。") +
    (count === cols - 1 ? "如果特殊方格处是空白，请保持各列对齐，或改为输出 0 或 X。" : ""),
  "stray-line": ({ line, last }) =>
    `第 ${line} 行可能是另一个${last ? "未输出完的" : ""}棋盘的开头。如果不是，请删去该行。`,
  "stray-entry": ({ line, last }) =>
    `第 ${line} 行位于骨牌列表中，却不是一块完整的骨牌。${last ? "输出可能不完整。" : ""}`,
  "lone-mark": ({ mark }) =>
    `文本只有 ${quote(mark)}，可能是程序出错时的输出。如果它是 1 × 1 棋盘，请给出输入。`,
  "too-much-text": () => "文本的行数、词数或方格数过多，无法检查。",
  "odd-count": (note) => `${lines(note)}每行一个值，共 ${note.count} 个，排不成 2^k × 2^k 棋盘。`,
  "tile-list": (note) =>
    `${lines(note)}像是骨牌列表。请给出它的格式（例如 ${note.width === 2 ? "corners" : "luogu-p1228"}）和输入。`,
  "needs-input": ({ format }) => `${format} 格式只列出骨牌，看不出边长和特殊方格。请同时给出输入。`,
  "no-list": ({ format, width }) =>
    `${format} 格式中每块骨牌占一行 ${width} 个数，但没有这样的行。`,
  "tile-count": ({ count, needed }) =>
    `各组共需 ${needed} 块骨牌，文本列出了 ${count} 块，无法确定各组的分界。`,
  "case-count": ({ count, needed }) => `输入有 ${needed} 组，而文本中有 ${count} 个棋盘。`,
  "case-titles": ({ titles, count }) =>
    `文本中有 ${titles} 个分组标题，却只有 ${count} 个棋盘。可能有一组出错或不完整。`,
  "echo-or-board": (note) =>
    `${lines(note)}的四个数可能是 2 × 2 棋盘，也可能是回显的输入。请给出输入，以便区分。`,
  "too-many-cases": ({ max }) => `文本中的棋盘超过了 ${max} 个。`,
  "labels-repeat": ({ from }) =>
    `第 ${from} 行起的棋盘中，多块骨牌的标记相同，看不出覆盖是否正确。请给每块骨牌输出不同的编号，或指明标记的含义。`,
  "ambiguous-labels": ({ from }) =>
    `第 ${from} 行起的棋盘：若标记是形状代码则正确，若是骨牌编号则有重复。请指明标记的含义。`,

  uncovered: (note, at) => `有 ${note.count} 个方格未被覆盖：${someCells(note, at)}。`,
  "covered-twice": (note, at) => `有 ${note.count} 个方格被重复覆盖：${someCells(note, at)}。`,
  "not-an-l"(note, at) {
    const [label, cells] = [quote(note.label), someCells(note, at)];
    if (note.kind === "tiles") return `拐角在 ${cells} 的骨牌超出了棋盘。`;
    if (note.kind === "corners") return `以 ${cells} 为拐角放不下 L 型骨牌。`;
    if (note.kind === "shapes") return `${cells} 处的 ${label} 拼不成 ${label} 所代表的形状。`;
    const subject = note.kind === "colors" ? `一片相连的 ${label}` : `标记 ${label}`;
    return `${subject} 占了 ${note.count} 格，${note.count === 3 ? "但不是 L 型" : "而不是 3 格"}：${cells}。`;
  },
  "reused-label": (note, at) =>
    `标记 ${quote(note.label)} 用于不止一块骨牌，共占 ${note.count} 格：${someCells(note, at)}。`,
  "hole-covered": ({ cells }, at) =>
    cells.length > 0
      ? `${at(cells[0])} 处的特殊方格被覆盖了。`
      : "特殊方格被覆盖了：没有哪一格标为特殊方格。",
  "hole-misplaced": ({ hole, expected, label }, at) =>
    label
      ? `特殊方格应在 ${at(expected)}，但单独的一格却是 ${at(hole)} 处的 ${label}。`
      : `特殊方格在 ${at(hole)}，但应在 ${at(expected)}。`,
  "wrong-size": ({ size, expected }) => `棋盘边长是 ${size}，而输入要求 ${expected}。`,
  "not-power-of-two": ({ size }) => `棋盘边长是 ${size}，不是 2 的幂。`,
  "bad-entry": ({ line, entry }) => `第 ${line} 行“${entry}”不是这个棋盘上的骨牌。`,
  "more-problems": () => "还有更多问题未列出。",

  recursion: ({ order, first }) => `${RECURSION}，${visits(order)}，从 ${first} 开始编号。`,
  "recursion-with-gaps": ({ order, first }) =>
    `${RECURSION}，${visits(order)}，从 ${first} 开始编号，但跳过了一些编号。`,
  "reading-order": ({ first }) => `${RECURSION}，按逐行扫描时出现的先后从 ${first} 开始编号。`,
  other: () => `${RECURSION}，但编号与调用的先后不一致。`,
  unnumbered: () => `${RECURSION}。`,
  "other-tiling": () => "这是一种正确的覆盖方案，但不是分治法得到的那一种。",
  departure: ({ call }, at) =>
    `最先与分治法不一致的是 ${call.tile} 号骨牌，它应在覆盖左上角为 ${at(call)} 的 ${call.rows} × ${call.cols} 棋盘时放下。`,

  "order-guessed": ({ order }) => `仅凭编号无法确定调用顺序，“${visits(order)}”只是推测。`,
  "holes-assumed": ({ count }) => `${count} 个空着的方格按特殊方格处理。`,
  "maybe-holes": () => "如果未覆盖的方格都是特殊方格，则其余部分的覆盖是正确的。",
  "zero-is-both": () => "第一块骨牌的编号是 0，因此与特殊方格的标记相同。",
  "hole-among": ({ cells }, at) => `特殊方格可能是 ${cells.map(at).join("、")} 中的任何一个。`,
  "zero-unwritten": ({ label }) =>
    `标为 ${label} 的三个方格恰好构成 L 型，但从其他标记看，它们很可能从未被写入。`,
  "zero-in-doubt": () =>
    "这些 0 可能是 0 号骨牌，也可能是从未写入的方格。换一个更大的棋盘即可分辨。",

  ...withAlternatives(
    BUGS,
    "下面的错误也会产生同样的输出：",
    (input) => `可改用输入“${input}”再检查一次，以便区分。`,
  ),

  "judge-accepts": ({ name, assumed }) =>
    `${assumed ? "如果题目要求的正是这个边长和特殊方格，" : ""}能通过 ${name} 的评测。`,
  "judge-rejects": ({ name }) => `不能通过 ${name} 的评测。`,
  "judge-cell": (note) =>
    `不能通过 ${note.name} 的评测：第 ${note.line} 行有 ${quote(note.cell)}，而它只接受${rule(note)}。`,
  "judge-labels": (note) => `不能通过 ${note.name} 的评测。它只接受${rule(note)}。`,
  "judge-stray": ({ name, line, text }) =>
    `不能通过 ${name} 的评测：它接受任何正确的覆盖方案，但须按规定的格式输出，而第 ${line} 行 ${quote(text)} 不符合。`,
  "judge-differs": ({ name, difference: { line, column, expected, actual }, spacingOnly }) =>
    `不能通过 ${name} 的逐字比对：第 ${line} 行从第 ${column} 个字符起是 ${quote(actual)}，应为 ${quote(expected)}。` +
    (spacingOnly ? "只有空白不同，许多评测会忽略这一点。" : ""),

  "other-reading": ({ pattern, firstIndex, fits }) =>
    fits
      ? `如果输入是“${inChinese(pattern)}”且从 ${firstIndex} 开始计数，那么边长和特殊方格都是对的；否则就是程序读错了输入。`
      : `输入的本意可能是“${inChinese(pattern)}”，从 ${firstIndex} 开始计数。`,
};
