// 简体中文, in the words of Chinese textbooks. en.js explains the arguments.
import { dimensions, square } from "./en.js";
import { CATALOGUE } from "../../text/words.js";
import { judgeWords } from "./zh-judge.js";

/** @type {typeof import("./en.js").en} */
export const zh = {
  tag: "zh-Hans",
  square,
  list: (items) => items.join("、"),
  ...CATALOGUE.zh,
  quadrant: { tl: "左上", tr: "右上", bl: "左下", br: "右下" },
  close: "关闭",
  copy: "复制",
  copied: "已复制。",
  copyRefused: "此处无法使用剪贴板。文字已选中，请按 Ctrl+C 或 ⌘C。",
  boardLabel: (size, hole) => `${square(size)} 棋盘，特殊方格在 (${hole})`,
  shapeLabel: (extent, holes) =>
    `${dimensions(extent)} 棋盘，${holes.length ? `特殊方格在 ${holes.join("、")}` : "没有特殊方格"}`,
  board: "棋盘",
  otherBoard: "其他棋盘",
  classicBoard: "2ᵏ 棋盘",
  rows: "行数",
  cols: "列数",
  holes: "特殊方格",
  smaller: "缩小棋盘",
  larger: "扩大棋盘",
  holeRowCol: "特殊方格：行, 列",
  holeXy: "特殊方格：x, y",
  pace: "步骤",
  paces: { proof: "按证明思路", code: "按代码执行", levels: "逐层放置" },
  more: "更多",
  order: "子棋盘顺序",
  colors: "着色",
  colorings: { level: "按层", shape: "按形状", order: "按先后", three: "三色" },
  coords: "坐标",
  coordinates: { zero: "从 0 开始", one: "从 1 开始", xy: "x, y（左下为原点）" },
  theme: "主题",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  randomHole: "随机放置特殊方格",

  toStart: "回到开始",
  toEnd: "跳到最后",
  back: "上一步",
  step: "下一步",
  play: "播放",
  pause: "暂停",
  playing: "正在播放。",
  finishCall: "完成本次调用",
  speed: "速度",
  perSecond: (speed) => `${speed} 步/秒`,
  progress: "进度",
  stepNumber: "步数",
  counter: (pace, length) => [
    "第",
    pace === "proof" ? `块，共 ${length} 块` : `步，共 ${length} 步`,
  ],

  present: "演示",
  fullScreen: "全屏",
  stopPresenting: "退出演示",
  overview: "视图在棋盘上的位置",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "全图",
  follow: "跟随",
  followHelp: "让视野跟随当前调用",
  cellsAcross: (span) => `视野宽 ${span} 格`,
  goToStep: (step) => `跳到第 ${step} 步`,

  callStack: "调用栈",
  noStack: "还没有开始调用。",
  frame: (call, origin, hole) =>
    `${dimensions(call)} 位于 (${origin})${hole ? `，特殊方格 (${hole})` : ""}`,
  inPart: (turn) => `第 ${turn} 部分（共 2 个）`,
  inQuadrant: (tile, turn, turns) => `${tile} 号 · 第 ${turn} 个子棋盘（共 ${turns} 个）`,
  frameStatus: {
    place: (tile) => `放置 ${tile} 号骨牌`,
    call: (tile) => `取得编号 ${tile}`,
    write: (tile) => `写入 ${tile}`,
    return: (tile) => `${tile} 号 · 返回`,
    rush: (tile) => `${tile} 号`,
  },

  tree: "递归树",
  node: (tile, call) => `${tile} 号骨牌：对 ${dimensions(call)} 棋盘的调用`,
  folded: (count) => `⋮ 另有 ${count} 层`,
  asText: "文字棋盘",
  asTextKey: "× 是特殊方格，· 表示尚未覆盖。",

  sides: { run: "它的代码", check: "它的输出" },
  afterRound: "答完这一轮后开放",
  mode: "模式",
  backTo: (mode) => `返回“${mode}”`,
  watchCall: "观看",

  turn: "旋转",
  place: "放置",
  remove: "拿掉",
  hint: "提示",
  cursor: (at, cells, occupied) =>
    cells ? `骨牌覆盖 ${cells}。` : `(${at})：${occupied ? "这里已有骨牌" : "这里放不下骨牌"}。`,
  placeKeys: "键盘（在棋盘上）：方向键移动骨牌，R 旋转，Enter 放置。",
  undo: "撤销",
  holesWent: (count) => `棋盘原来有 ${count} 个特殊方格。`,
  holeMoved: (from) => `特殊方格原来在 (${from})。`,

  baseCase: "1 × 1 棋盘只有特殊方格，无需覆盖。这就是递归的出口。",
  whyThere: (tile, size, standIn, where) =>
    `在这个 ${square(size)} 棋盘中，` +
    (standIn ? `把 ${standIn} 号骨牌覆盖的方格看作特殊方格。它在` : "特殊方格在") +
    `${where}，所以用 *${tile} 号骨牌*` +
    (size > 2
      ? "覆盖其余三个子棋盘的会合处。这样四个子棋盘各有一个特殊方格。"
      : "覆盖其余三个方格。"),
  ...judgeWords,
};
