import { quote } from "../../../core/error.js";
import { someCells } from "./phrases.js";

/** @import { Note } from "../notes.js" */

/** @type {Record<string, string>} */
export const QUADRANT_NAMES = { tl: "左上", tr: "右上", bl: "左下", br: "右下" };
const RECURSION = "这正是分治法的覆盖方案";

/** @param {string[]} order */
const visits = (order) =>
  `按${order.map((quadrant) => QUADRANT_NAMES[quadrant]).join("、")}的顺序递归`;

/** The branch that a bug is in, where the printout shows it. @param {Note} note */
function when({ branch, quadrant }) {
  if (branch === "other") return `特殊方格不在${QUADRANT_NAMES[quadrant]}子棋盘中时，`;
  const holder = QUADRANT_NAMES[branch === "hole" ? quadrant : branch];
  return holder ? `特殊方格在${holder}子棋盘中时，` : "";
}

/** @param {Note} note */
const named = ({ quadrant }) => `${QUADRANT_NAMES[quadrant]}子棋盘`;

/** @type {Record<string, (note: Note) => string>} */
const BUGS = {
  "missing-call": (note) => `${when(note)}似乎漏掉了对${named(note)}的递归调用。`,
  "wrong-centre": (note) =>
    `${when(note)}中央的 L 型骨牌在${named(note)}中的那一格似乎写错了位置，或没有写。`,
  "wrong-hole": (note) => `${when(note)}递归覆盖${named(note)}所传的特殊方格坐标似乎有误。`,
  "wrong-origin": (note) => `${when(note)}递归覆盖${named(note)}所传的起始行号或列号似乎有误。`,
  "wrong-comparison": (note) =>
    `判断特殊方格${note.quadrant ? `是否在${named(note)}` : "在哪个子棋盘"}中的条件似乎差了 1，如把 >= 写成 >，或把 < 写成 <=。`,
  "search-stops-early": () =>
    "在子棋盘中查找特殊方格的循环似乎只到 n 为止。对左上角为 (x, y)、边长为 n 的子棋盘，应从 x 查到 x + n，从 y 查到 y + n。",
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
};

/** A bug, the others that print the same, and how to find out which it is. @param {Note} note */
function sayBug(note) {
  /** @type {Note[]} */
  const others = note.alternatives ?? [];
  return [
    BUGS[note.code](note),
    ...others.map((other) => `另一种输出相同的可能：${BUGS[other.code](other)}`),
    note.input ? `可改用输入“${note.input.replace("\n", " ")}”再检查一次，以帮助区分。` : "",
  ].join("");
}

/** @type {import("./phrases.js").Phrases} */
export const findings = {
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
  "hole-misplaced": ({ hole, expected }, at) => `特殊方格在 ${at(hole)}，但应在 ${at(expected)}。`,
  "wrong-size": ({ size, expected }) => `棋盘边长是 ${size}，而输入要求 ${expected}。`,
  "not-power-of-two": ({ size }) => `棋盘边长是 ${size}，不是 2 的幂。`,
  "bad-entry": ({ line, entry }) => `第 ${line} 行“${entry}”不是这个棋盘上的骨牌。`,
  "more-problems": () => "还有更多问题未列出。",

  recursion: ({ order, first }) => `${RECURSION}，${visits(order)}，从 ${first} 开始编号。`,
  "recursion-with-gaps": ({ order, first }) =>
    `${RECURSION}，${visits(order)}，从 ${first} 开始编号，但跳过了一些编号。`,
  "reading-order": ({ first }) => `${RECURSION}，按逐行出现的顺序从 ${first} 开始编号。`,
  other: () => `${RECURSION}，但编号与调用的先后不一致。`,
  unnumbered: () => `${RECURSION}。`,
  "other-tiling": () => "这是一种合法的覆盖，但不是分治法得到的那一种。",
  departure: ({ call }, at) =>
    `最早偏离递归的是 ${call.tile} 号骨牌，即对 ${at(call)} 处 ${call.rows} × ${call.cols} 棋盘的调用。`,

  "order-guessed": ({ order }) => `仅凭编号无法确定调用顺序，“${visits(order)}”只是推测。`,
  "holes-assumed": ({ count }) => `${count} 个空着的方格按特殊方格处理。`,
  "maybe-holes": () => "如果未覆盖的方格本就是特殊方格，则其余部分的覆盖是正确的。",
  "zero-is-both": () => "第一块骨牌的编号是 0，所以与特殊方格的输出相同。",
  "hole-among": ({ cells }, at) => `特殊方格可能是 ${cells.map(at).join("、")} 中的任何一个。`,
  "zero-unwritten": ({ label }) =>
    `标为 ${label} 的三个方格恰好构成 L 型，但从其他标记看，它们很可能从未被写入。`,
  "zero-in-doubt": () =>
    "这些 0 可能是 0 号骨牌，也可能是从未写入的方格。换一个更大的棋盘即可分辨。",

  ...Object.fromEntries(Object.keys(BUGS).map((code) => [code, sayBug])),
};
