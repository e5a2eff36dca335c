import { NOTES } from "../../text/check/words/index.js";
import { inputNotes, SWAPPED, UPSIDE_DOWN, zh as trial } from "../../trial/words/zh.js";

/** @param {import("../../text/check/words/phrases.js").Details} note */
const lacksModule = ({ module }) =>
  `程序导入了 ${module}，但评分用的计算机上没有这个模块。如果这是你自己的文件，请一并提交。`;
const notHere = () => "程序未能在评分用的计算机上编译或启动，但这不代表程序有错。";

/** @type {typeof import("./en.js").en} */
export const zh = {
  forStudent: {
    "no-toolchain": notHere,
    "toolchain-failed": notHere,
    "missing-module": lacksModule,
    "module-not-in-page": lacksModule,
    "other-language": ({ language, file }) =>
      `${file} 是 ${language} 程序，而这里只能测试 C、C++、Python、Java 和 JavaScript。`,
    ...inputNotes("请告诉老师它需要什么样的输入。"),
    convention: (note, at) =>
      trial.notes.convention({ ...note, swapped: false }, at) +
      (note.swapped ? `${note.origin === "top-left" ? SWAPPED : UPSIDE_DOWN}。` : ""),
    "right-but-rejected": ({ rejection }, at) =>
      `${NOTES.zh[rejection.code](rejection, at)}严格要求该格式的 OJ 不会接受这样的输出。`,
  },
  foundIn: (name) => `代码取自“${name}”。`,
  faults: {
    "no-source": ({ files = [] }) =>
      `其中没有 C、C++、Python、Java 或 JavaScript 源代码${files.length > 0 ? `，只有 ${files.join("、")}` : ""}。请提交源文件。`,
    "only-pictures": ({ files }) =>
      `其中只有图片或 PDF（${files.join("、")}），无法运行。请提交源文件。`,
    "unclear-code": ({ name }) => `“${name}”中有代码，但无法从中确定一个完整的程序。请提交源文件。`,
    "bad-document": ({ name }) => `“${name}”已损坏、过长或设有密码，没有读取。请提交源文件。`,
    "not-zip": ({ name }) =>
      `“${name}”不是 zip、rar 或 7z 格式的压缩包，没有解压。请改用 zip 打包。`,
    encrypted: ({ name }) => `“${name}”设有密码。请去掉密码后重新打包。`,
    corrupt: ({ name }) => `“${name}”已损坏，或不是 zip、rar、7z 文件。请重新打包。`,
    "zip-method": ({ name }) => `“${name}”使用了少见的压缩算法。请打包成普通的（Deflate）zip。`,
    link: ({ name }) => `“${name}”是链接或特殊文件，没有读取。请提交文件本身。`,
    outside: ({ name }) => `“${name}”在压缩包中的路径含有“..”，没有解压。`,
    "too-large": ({ max }) => `解压后超过 ${max} MiB。请只提交源代码。`,
    "too-many-files": ({ max }) => `文件和文件夹超过 ${max} 个。请只提交源代码。`,
    "too-deep": ({ max }) => `压缩包嵌套超过 ${max} 层。请只打包一次。`,
    waiting: () => "尚未测试。",
    "needs-command": () => "网页无法运行 Java 和 JavaScript 程序。",
    failed: ({ reason }) => `无法读取或测试（${reason}）。这不一定是作业本身的问题。`,
  },
  flags: {
    unjudged: "需人工评分",
    otherMethod: "不是分治法",
    noRecursion: "没有可检查的递归",
    untriedChecks: "部分检查项未测试",
    swapped: "先读列后读行",
    upsideDown: "行号从下往上数",
    defiesPrompt: "行列号的起点与提示不符",
    fixedSize: "只测了一种大小",
    skipped: "部分文件未读取",
    sharesId: "学号重复",
    sharesName: "姓名重复",
    severalPrograms: "含多个程序",
    searchStopped: "改法未搜索完",
    retry: "本机未能测试，请重新运行",
    gone: "已不在提交的作业中",
    otherOptions: "评分时的选项不同",
    byTeacher: "教师已改分",
    newWork: "批改之后又交了新作业",
    olderRule: "按正确位置的比例评分",
    late: "迟交",
  },
  programs: ([tried, ...others]) =>
    `测试的是 ${tried}。一同提交但未测试的程序：${others.join("、")}。`,
  badMarks: {
    "not-marks": ({ name }) => `${name} 不是 Tromino 保存的成绩文件`,
    "marks-damaged": ({ name }) => `${name} 已损坏，无法读出成绩`,
    "marks-too-new": ({ name }) => `${name} 由较新版本的 Tromino 保存，请升级后再打开`,
  },
  alike: (names) =>
    `以下学生的代码与此相同，错误也相同：${names.slice(0, 5).join("、")}${names[5] ? "等" : ""}。也可能只是参考了同一本教材或讲义。`,
  commentColumn: "评语",
  teachersComment: "老师的评语",
  columns: [
    "学号",
    "姓名",
    "分数",
    "结果",
    "待复核",
    "运行次数",
    "出错次数",
    "最小的出错输入",
    "说明",
    "提交的文件",
    "反馈页",
  ],
  checkColumn: (id) => trial.program.checks[id],
  unrepaired: (check) => `小幅修改未能改正。第一个未通过的检查项：${check}。`,
  noRecursion: "小幅修改未能改正，也没有找到可检查的递归函数。",
  noBug: (outcome) => `未能确定具体原因。首个错误：${outcome}。`,
  rule: (least) =>
    `分数按各检查项的权重折算，未能测试的项不计。全部通过才得 100 分；只需修改一处即可改正的程序至少得 ${least} 分。`,
  raised: (mark) => `找到的错误只需修改一处即可改正，因此分数提高到 ${mark} 分。`,
  notAllRight: "未通过全部测试",
  noMark: "分数由老师评定",
  where: "问题在哪里",
  showChange: "查看改法",
  checklist: "检查项",
  total: "合计",
  code: "你的代码",
  codeCut: "文件较长，部分行未列出。",
  ownBoard: "你的棋盘",
  expectedBoard: "正确的棋盘",
  result: "结果",
  compiler: "编译信息",
  oneRun: "运行示例",
  output: "程序的输出",
  pictureKey: "有问题的方格带折角或边框。",
  moreProblems: "此外还有其他问题。",
  holes: "测试过的位置",
  holesOfFunction: "单独测试递归函数的结果",
  notRun: "未测试",
  blank: "空白为未测试",
  mapKey: (marks) => `每个小格代表特殊方格的一个位置：${marks.join("，")}。`,
  overview: "棋盘覆盖：全班概览",
  totals: ({ all, pass, fail, unjudged, flagged }) =>
    `共 ${all} 份作业：${pass} 份通过，${fail} 份未通过，${unjudged} 份无法评判。${flagged} 份待复核。`,
  progress: (done, total) => `已评 ${done} / ${total} 份`,
  reused: (count) => `沿用了 ${count} 份已有的结果。`,
  kept: (count) => `保留了此前评过的 ${count} 份作业。`,
  untried: (count) => `${count} 份作业未能在本机测试。请检查编译器、磁盘空间和内存，然后重新运行。`,
  interrupted: "已中止。再次运行同一条命令即可继续。",
};
