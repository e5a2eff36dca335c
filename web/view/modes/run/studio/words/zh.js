import { inChinese } from "../../../../../text/errors-zh.js";
import { megabytes, plainTemplate } from "./en.js";
import { guideZh } from "./guide-zh.js";

const SAY_HOW = "请点击代码下方的“修改”，说明它如何读取输入。";

/** @param {string} template */
const spoken = (template) => inChinese(plainTemplate(template));

/** @type {typeof import("./en.js").en} */
export const zh = {
  editor: { label: "你的程序代码", hint: "在此粘贴 C、C++ 或 Python 代码，或拖入源文件。" },
  guide: guideZh,
  language: "编程语言",
  run: "测试所有位置",
  noCode: "还没有可运行的代码。",
  stop: "停止",
  openFile: "打开文件",
  examples: "示例",
  exampleNames: { right: "正确的程序", buggy: "有错的程序", skeleton: "待补全的程序" },
  restore: "恢复我的代码",
  refusedFile: {
    large: (name) => `${name} 过大，不能作为源文件打开。`,
    empty: (name) => `${name} 是空文件。`,
    binary: (name) => `${name} 不是文本。请打开源文件，例如 main.cpp。`,
    unreadable: (name) => `无法读取 ${name}。`,
  },
  willDownload: (language, bytes) => `首次运行需下载 ${language} 环境：${megabytes(bytes)} MB。`,
  fetchNow: "现在下载",
  fetching: (language, done, total) =>
    `正在下载 ${language} 环境${total ? `：${megabytes(done)} / ${megabytes(total)} MB。` : "…"}`,
  cancel: "取消",

  kept: "代码保存在本浏览器中。",
  notKept: "浏览器存储空间不足，代码未能保存。离开前请先下载。",
  download: "下载",
  clear: "清除",
  askToClear: "要清除本浏览器中保存的全部代码吗？各语言、各次作业的代码都会清除。",
  askToClearHere: "要清除本页中的全部代码吗？",
  removeCode: "全部清除",
  keepCode: "保留",
  labReport: {
    save: "保存为实验报告",
    file: "实验报告.html",
    result: "测试结果",
    code: "源程序",
    calls: "调用次数与递推式",
    side: "边长 n",
    measured: "实测调用次数",
    agrees: (formula) =>
      `实测次数与递推式相符。解得 T(n) = ${formula}，即 Θ(n²)；当 n = 2ᵏ 时为 Θ(4ᵏ)。`,
    differs: "实测次数与递推式不符。该递推式假定每次调用都对四个子棋盘各递归一次。",
    notCounted: "递归函数能正确覆盖各种规模的棋盘时，才统计调用次数。",
  },

  inputIsFound: "输入格式会通过试运行自动判断。",
  willBeGiven: (template) => `将输入“${spoken(template)}”。`,
  reads: ({ source, template, via, firstIndex, origin }) =>
    `${source === "given" ? "按指定格式，程序" : "程序"}` +
    `${via === "arguments" ? "从命令行参数" : ""}读取“${spoken(template)}”，` +
    `${origin === "bottom-left" ? "以左下角为起点，" : ""}从 ${firstIndex} 开始计数。`,
  heldTo: (format) => `按“${format}”格式测试，该格式在“输出”中设置。`,
  change: "修改",
  template: "输入格式",
  templateHelp:
    "例如 {size} {row} {col}，或以左下角为起点的 {k} {x} {y}。其他文字原样输入，\\n 表示换行。",
  automatic: "自动判断",

  introLead: "观察自己的程序如何覆盖棋盘",
  intro:
    "程序会在 16 × 16 以内的棋盘上，对特殊方格的每个位置各运行一次，再逐步回放其中一次的写入，并查找需要修改的那一行。代码只在本机运行，不会上传。",
  tryExample: "试试一个有错的程序",
  assignmentIntro:
    "这里按批改时的同一套规则检查你的程序。自测不等于提交作业；代码只在本机运行，不会上传。",
  assignmentHint: "在此粘贴代码，或拖入源文件。",
  heldToAssignment: "按本次作业的要求测试。",
  notAsTaskSays:
    "程序没有按题目要求读入规模和特殊方格，并输出相应的棋盘。请先用题目中的样例试一试。",
  badAssignment: "无法读取作业设置，因此不能检查程序。请向老师重新索取链接。",
  stages: {
    starting: "正在启动…",
    downloading: "正在下载运行环境…",
    compiling: "正在编译…",
    running: "正在运行…",
    searching: "正在查找需要修改的行…",
  },
  downloaded: (done, total) => `${megabytes(done)} / ${megabytes(total)} MB`,
  holesTried: (done, total) => `${done} / ${total} 个位置`,
  preparing: "正在准备运行环境。",
  preparingHelp: "准备好后，本页会自动继续。",
  details: "详细信息",
  stopped: "已停止。",
  runFailed: "运行意外中断，请再试一次。",
  downloadFailed: "下载失败。",
  checkConnection: "请检查网络，然后重新运行。",
  unsupported: "此浏览器缺少编译器所需的功能。请使用较新的 Chrome、Edge 或 Firefox。",
  fromDisk:
    "从磁盘直接打开的页面无法加载编译器。请连同 toolchains/ 文件夹一起用服务器提供，例如运行 npm start。",

  allRight: (runs, proviso) => `${runs} 个位置全部正确${proviso ? `，${proviso}` : ""}。`,
  wrongFor: (failed, runs) => `${runs} 个位置中有 ${failed} 个出错。`,
  smallestInput: "出错的最小输入是 ",
  smallestCall: "出错的最小调用是 ",
  programFails: "整个程序运行有误。",
  notJudged: "无法评判。",
  reasons: {
    "ignores-hole": `程序读入了边长，却没有读入特殊方格的位置。请同时读入其行号和列号；如果已经读入，${SAY_HOW}`,
    "unknown-input": `程序输出的棋盘与试过的各种输入都不相符。${SAY_HOW}`,
    "never-ends-well": `在试过的某个输入下，程序崩溃或未能终止。这可能是程序有错，也可能是输入格式不同。如果是后者，${SAY_HOW}`,
    "prints-no-board": `在试过的各种输入下，程序都没有输出可识别的棋盘。请每行输出棋盘的一行，方格之间用空格分开。如果已是这样，${SAY_HOW}`,
  },
  printed: { valid: "输出的覆盖方案正确。", invalid: "输出的覆盖方案有误。" },
  syntaxError: "程序有语法错误。",
  wholeMessage: "完整的错误信息",
  stale: "这是修改之前的结果，请重新运行。",

  holesOf: (square) => `${square} 棋盘上特殊方格的位置`,
  tally(failed, runs, holes) {
    if (runs === 0) return "未测试";
    if (runs < holes) return `${runs} 个中错 ${failed} 个`;
    if (failed === 0) return "全对";
    return failed === runs ? "全错" : `错 ${failed} 个`;
  },
  unreadable: (count) => `${count} 个无法读取`,
  outcomes: {
    right: "正确",
    wrong: "错误",
    unreadable: "没有输出棋盘",
    crash: "崩溃",
    timeout: "超时",
    "too-much-output": "输出过多",
    untried: "未测试",
  },
  chooseHoleOfRecursion: "以上只测试递归函数本身。选一个位置即可回放。",
  chooseHole: "在小图或棋盘上选一个位置，即可回放那次运行。",

  line: (line) => `第 ${line} 行`,
  suspect: "疑似有误",
  checklist: "检查项",
  checkPassed: "通过：",
  showRepair: "查看改法",
  hideRepair: "收起改法",
  searchStopped: "已停止查找需要修改的行。",
  noRepair: "未找到只需少量改动的改法。",
  following: "正在跟踪运行过程…",
  firstWrong: "首次出错处",
  counter: (length) => ["第", `步，共 ${length} 步`],
  atStart: "还没有写入任何方格。",
  writes: (line, text, at) => `第 ${line} 行把 ${text} 写入 (${at})。`,
  reaches: (line) => `运行到第 ${line} 行。`,
  endings: {
    right: "覆盖正确。",
    wrong: "覆盖有误。",
    unreadable: "程序没有输出可识别的棋盘。",
    crash: "程序崩溃了。",
    timeout: "程序没有按时结束。",
    "too-much-output": "程序输出过多，已被终止。",
  },
  callCount: (calls) => `共调用 ${calls} 次。`,
  order: (order) => `子棋盘的处理顺序是${order}。`,
  truncated: "这次运行太长，未能完整记录。",
  asPrinted: "这是程序输出的棋盘。",
  howToPrint: "请每行输出棋盘的一行，方格之间用空格隔开。",
  inOutput: "程序的输出：",
  yourCalls: "调用栈",
  noCalls: "当前没有调用。",
  pauseForCalls: "暂停即可查看。",
  moreCalls: (count) => `⋮ 另有 ${count} 层调用`,
  itPrinted: "程序的输出",
  printedFor: (input) => `输入“${input}”时的输出`,
  nothing: "（没有输出）",
  keys: "键盘：左右方向键单步，空格播放，Shift 加方向键移动特殊方格，+ 和 − 缩放。",
};
