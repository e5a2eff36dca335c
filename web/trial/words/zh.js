import { square } from "../../text/check/words/phrases.js";
import { CHINESE, QUADRANT_NAMES } from "../../text/check/words/zh.js";
import { inChinese } from "../../text/errors-zh.js";
import { APPARMOR_CURE } from "./en.js";
import { program } from "./program-zh.js";

/** @import { Details, Phrases, Translation } from "../../text/check/words/phrases.js" */

/** @type {Record<string, string>} */
const TOOLCHAINS = {
  c: "C 编译器（gcc 或 clang）",
  cpp: "C++ 编译器（g++ 或 clang++）",
  java: "JDK（java 和 javac）",
  python: "Python 3 解释器",
};

const ELSEWHERE = "自己运行程序，把棋盘粘贴到“输出”中，或用命令“tromino test”测试每个位置。";

/** @type {Phrases} */
const check = CHINESE;

const SAY_HOW = '请用命令行的 --template "{k} {row} {col}" 或 --format 说明它的输入格式。';

export const SWAPPED = "程序先读列号。如果本应先读行号，那就是把行列弄反了";
export const UPSIDE_DOWN = "程序的行号从下往上数。如果本应从上往下数，那就是棋盘上下颠倒了";

/** @param {string} advice */
export const inputNotes = (advice) => ({
  "ignores-hole": () =>
    `程序读入了棋盘大小，却自行指定了特殊方格。请让它也读入行号和列号；如果已经读入，${advice}`,
  "unknown-input": () => `程序输出的棋盘与试过的各种输入都对不上。${advice}`,
  "prints-no-board": () =>
    `试过的各种输入都没有让程序输出可以识别的棋盘。请每行输出棋盘的一行，方格之间用空格分开；如果已经如此，${advice}`,
  "never-ends-well": () =>
    `在试过的某个输入下，程序崩溃或无法结束。这可能是程序有错，也可能是它需要别的输入；如果是后者，${advice}`,
});

/** @param {Details} note */
function convention({ source, via, template, firstIndex, origin, swapped, list, defiesPrompt }) {
  const shown = template
    .replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ name) => inChinese(name))
    .replaceAll("\n", "\\n");
  const input =
    `从${via === "stdin" ? "标准输入" : "命令行参数"}读取“${shown}”，` +
    `${origin === "bottom-left" ? "以左下角为原点，" : ""}从 ${firstIndex} 开始计数`;
  return [
    source === "given" && `按指定的格式，程序${input}。`,
    source === "probed" && `程序${input}。`,
    defiesPrompt && `而程序的提示说从 ${1 - firstIndex} 开始。`,
    swapped &&
      `${origin === "top-left" ? SWAPPED : UPSIDE_DOWN}，可以在命令行加上 --first-index ${firstIndex}${template.includes("{k}") ? " --size-as k" : ""} 按通常的约定来测试。`,
    list && `程序按 ${list} 格式逐块列出骨牌。`,
  ]
    .filter(Boolean)
    .join("");
}

/** @type {Translation<typeof import("./en.js").notes>} */
const notes = {
  "compile-error": ({ sign }) =>
    sign
      ? `编译失败。${sign.file ? `${sign.file} ` : ""}第 ${sign.line} 行有一个全角的“${sign.sign}”，请改成半角的“${sign.plain}”。`
      : "程序无法通过编译。请先改正第一处错误，再试一次。",
  "no-toolchain": ({ language }) =>
    `程序需要 ${TOOLCHAINS[language]}，但在 PATH 中没有找到。请安装后再试。`,
  "missing-module": ({ language, module }) =>
    language === "python"
      ? `程序导入了 ${module}，但它既未安装，也不在所给的文件中。请安装它、一并给出它的文件，或删去这条导入语句。`
      : `程序导入了 ${module} 包，但这里只能使用 Node 自带的模块。请删去这条导入语句，或改用“tromino test -- node 文件”。`,
  "no-source": () =>
    "没有找到 C、C++、Python、Java 或 JavaScript 源代码。请给出源文件，或把可直接运行的程序写在 -- 之后。",
  "other-language": ({ language, file }) =>
    `${file} 是 ${language} 程序，而这里只能编译运行 C、C++、Python、Java 和 JavaScript。请自行编译，再用“tromino test -- 命令”运行。`,
  "language-not-allowed": ({ language, allowed }) =>
    `程序是用 ${language} 编写的，而本次作业只接受 ${allowed.join("、")}。`,
  "no-main": () => "没有哪个类含有 main 方法。请添加一个，或一并给出含有它的文件。",
  "several-programs": ({ count, files }) =>
    `共有 ${count} 个程序：${files.join("、")}${count > files.length ? " 等" : ""}。请只给出一个，或只把其中一个文件命名为 main。`,
  "source-too-large": ({ mebibytes, files }) =>
    `文件太多或太大：上限是 ${files} 个源文件、共 ${mebibytes} MiB。请只给出程序自己的文件。`,
  "build-timeout": ({ seconds }) =>
    `编译超过了 ${seconds} 秒。可能是机器较慢或正忙，请再试一次。带初值的超大数组也会导致这种情况。`,
  "build-too-large": () =>
    "编译器可用的内存或进程数不足。可能是机器资源紧张，请再试一次。带初值的超大数组也会导致这种情况。",
  "toolchain-failed": () =>
    "编译或启动程序的工具出了故障，这并不说明程序有错。请确认磁盘空间和内存充足，再试一次。",
  "command-not-found": ({ command }) =>
    `找不到命令 ${command}。请检查名称；当前文件夹中的程序前面要加 ./。`,
  "command-not-runnable": ({ command }) => `无法启动 ${command}。请确认它是能在本机执行的程序。`,
  "sandbox-needs-linux": () =>
    "沙箱只能在 Linux 上使用。运行不可信的代码时，请使用 Linux 机器或虚拟机。",
  "sandbox-missing": () => "沙箱需要 bubblewrap，但在 PATH 中没有找到。请安装 bubblewrap 软件包。",
  "sandbox-refused": ({ detail }) =>
    `bubblewrap 无法在这里建立沙箱（${detail}）。它需要用户命名空间，而容器和某些系统禁止使用。在 Ubuntu 24.04 上，需要先为 bubblewrap 加载 AppArmor 配置：请运行“${APPARMOR_CURE}”。`,

  "source-empty": () => "还没有程序。请粘贴代码，或选择一个示例。输出的棋盘请粘贴到“输出”中。",
  "source-too-long": ({ limit }) =>
    `页面最多接受 ${limit} 个字符的源代码。请缩短代码；也可以${ELSEWHERE}`,
  "language-not-in-page": ({ language }) =>
    `页面可以运行 C、C++ 和 Python，但不能运行 ${language === "java" ? "Java" : "JavaScript"}。请${ELSEWHERE}`,
  "module-not-in-page": ({ module }) =>
    `程序导入了 ${module}，但页面中的 Python 没有这个模块。请改成不用它的写法；也可以${ELSEWHERE}`,

  convention,
  crash: ({ signal }) => `程序崩溃了${signal ? `（${signal}）` : ""}。`,
  timeout: () => "程序没有在时限内结束。",
  "too-much-output": () => "程序的输出远远超过一个棋盘，已被终止。",

  "ignores-input": () =>
    "无论输入什么，程序都输出自行指定的棋盘，因此无法测试其他位置。请让它读入棋盘大小和特殊方格，例如用 scanf、cin 或 input() 从标准输入读入“8 2 5”。",
  sleeps: () => "程序每执行一步都会暂停，因而超时。请删去延时语句。",
  "needs-window": () => "程序需要浏览器或图形窗口，这里没有。请让它输出棋盘，每行输出棋盘的一行。",
  "labels-shared": () =>
    "相邻的骨牌编号相同，从输出的棋盘上无法区分。如果不是有意如此，请给每块骨牌一个不同的编号。",
  "no-algorithm": () => "程序只是输出一个固定的答案，没有算法：其中没有任何求解覆盖方案的代码。",
  ...inputNotes(SAY_HOW),
  "some-unreadable": ({ count, input }) =>
    `没有发现错误的棋盘，但有 ${count} 个位置的输出无法识别为棋盘，其中第一个的输入是“${input.replaceAll("\n", "\\n")}”。请每行输出棋盘的一行，方格之间用空格分开，每块骨牌用各自的编号。`,

  "fails-from-size": ({ size }) => `较小的棋盘都正确，从 ${square(size)} 起，试过的位置全部出错。`,
  "fails-by-quadrant": ({ sizes, inside, quadrant }) =>
    `在 ${sizes.map(square).join("、")} 的棋盘上，当且仅当特殊方格${inside ? "" : "不"}在${QUADRANT_NAMES[quadrant]}子棋盘时出错。请比较它与其他子棋盘的处理有何不同。`,
  "rival-bugs": ({ bugs }, at) =>
    `不止一种错误会产生这些结果。${bugs.map((/** @type {Details} */ bug) => check[bug.code](bug, at)).join("或者：")}`,

  "stopped-early": ({ outcome, left }) =>
    `多次${outcome === "timeout" ? "超时" : outcome === "steps" ? "执行的步数远超所需" : "输出超限"}之后，其余 ${left} 个位置没有再测试。`,
  sampled: ({ size }) => `从 ${square(size)} 起，只抽测了分布在棋盘各处的部分位置。`,
  "labels-reused": () => "有些骨牌的编号相同，但每块仍是由三个方格组成的 L 型骨牌。",
  "other-method": () => "没有函数对各个子棋盘递归调用自身，因此这不是通常的分治写法。",
  "all-zeros": () => "2 × 2 棋盘上的 0 可能是一块 0 号骨牌，也可能是没有放骨牌。",
  "numbers-cells": () => "各个方格只是按顺序编了号，看不出骨牌。",
  renumbered: () => "程序写入的编号无法区分各块骨牌，因此显示的棋盘已重新编号。",
  "two-readings": () => "输出的数中含有一个正确的棋盘，但连同旁边的数，也可以读成错误的棋盘。",
  "search-stopped": () => "改法未搜索完，可能仍有某处小改动能使程序正确。",
  "hole-guessed": ({ hole }, at) => `有好几个方格都像特殊方格，${at(hole)} 只是猜测。`,
  "fixed-size": ({ size }) => `程序不读入棋盘大小，因此只测试了它固定使用的 ${square(size)} 棋盘。`,
  "right-but-rejected": ({ rejection }, at) =>
    `${check[rejection.code](rejection, at)}在命令行加上 --strict 后，这种情况算作错误。`,
};

/** @type {typeof import("./en.js").en} */
export const zh = {
  notes,
  program,
  verdicts: { pass: "通过", fail: "未通过", unjudged: "无法评判" },
  outcomes: {
    right: "正确",
    wrong: "答案错误",
    unreadable: "无法读取",
    crash: "运行崩溃",
    timeout: "超时",
    "too-much-output": "输出超限",
  },
  tally({ runs, failed, unreadable }) {
    if (failed === 0) return `${runs} 次全部正确`;
    if (failed === unreadable) return `${runs} 次运行中有 ${unreadable} 次无法读取`;
    const unread = unreadable > 0 ? `，另有 ${unreadable} 次无法读取` : "";
    return `${runs} 次运行中有 ${failed - unreadable} 次出错${unread}`;
  },
  provisos: {
    countedFrom: (first) => `前提是行列号从 ${first} 开始，而程序的提示说从 ${1 - first} 开始`,
    columnFirst: "前提是列号在行号之前",
    fromBottom: "前提是行号从下往上数",
    both: "前提是列号在行号之前，且行号从下往上数",
  },
  provided: (claim, proviso) => (proviso ? `${claim}，${proviso}` : claim),
  labelled: (label, text) => `${label}：${text}`,
  smallest: "最小的出错输入",
  input: "输入",
  printedValid: "程序输出的棋盘覆盖正确。",
  printedInvalid: "程序输出的棋盘有误。",
  printedNothing: "程序没有任何输出。",
  itPrinted: "程序的输出：",
};
