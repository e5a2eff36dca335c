import { dimensions } from "../../../i18n/en.js";

/** @type {typeof import("./en.js").en} */
export const zh = {
  callStack: "调用栈",
  frame: (call, origin, hole) =>
    `${dimensions(call)}，左上角 (${origin})${hole ? `，特殊方格 (${hole})` : ""}`,
  inPart: (turn) => `第 ${turn} 个子棋盘（共 2 个）`,
  inQuadrant: (tile, turn, turns) => `${tile} 号 · 第 ${turn} 个子棋盘（共 ${turns} 个）`,
  frameStatus: {
    place: (tile) => `放置 ${tile} 号骨牌`,
    call: (tile) => `取得编号 ${tile}`,
    write: (tile) => `填入 ${tile}`,
    return: (tile) => `${tile} 号 · 返回`,
    rush: (tile) => `${tile} 号`,
  },
  noStackByLevel: "逐层放置时，同一层的调用视为同时进行，因此不显示调用栈。",
  firstCallWaits: (board) => `第一步将对整个 ${board} 棋盘进行调用。`,
  allReturned: "所有调用都已返回。",
  madeBy: (line) => `调用语句：${line}`,
  firstCall: "初始调用",

  tree: "递归树",
  node: (tile, call) => `${tile} 号骨牌：处理 ${dimensions(call)} 棋盘的调用`,
  folded: (count) => `⋮ 另有 ${count} 层`,
  cutDepth: (depth) => (depth ? `分割 ${depth} 次` : "整个棋盘"),
  area: (sum, tiles) => `${sum} = ${tiles} 块`,
  tally: (level) => [`第 ${level} 层：`, " 块"],
  analysis: (k, sum, total) =>
    `T(k) = 4T(k − 1) + 1，T(0) = 0，所以 T(${k}) = ${k > 1 ? `${sum} = ` : ""}${total} 块`,

  holeMap: "特殊方格的可行位置",
  mapKey: (counts) =>
    "若只有一个特殊方格，它的所有可行位置会在放置骨牌前标在图中。" +
    (counts ? "数字为覆盖方案数。" : "放大后可见。"),
  exponentKey: "1.5e9 表示约 1.5 × 10⁹。",
  noHoleWorks: "只有一个特殊方格时，其余方格数不是 3 的倍数，因此没有可行位置。",

  code: "代码",
  codeLanguage: "代码语言",
  pseudocode: "伪代码",
  wholeProgram: "完整程序",
  copyProgram: "复制程序",
  openProgram: "在“我的程序”中打开",
  noJava: "本页不能运行 Java。请保存为 Main.java，再运行：tromino test Main.java",
  fromZero: "代码中的行号、列号自左上角从 0 开始，与图中的坐标不同。",
  truth: ["假", "真"],
  truthInCaller: ["上层调用中为假", "上层调用中为真"],
  codeDiffers: "证明中一次放好整块骨牌，而代码是在各次递归调用之间逐格填写的。",

  judge: "评测的输入与输出",
  assumedSize: (size) => `只输入两个数时，视为特殊方格的坐标，棋盘边长取 ${size}。`,
  judgesOrder: (order) => `该评测按${order}的顺序递归，因此骨牌编号与图中不同。`,
  useJudgesOrder: "改用评测的顺序",
};
