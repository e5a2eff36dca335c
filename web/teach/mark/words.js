import { GRADE_WORDS } from "../../classroom/words/index.js";
import { errorsFrom } from "../../core/error.js";
import { counted } from "../../text/check/words/phrases.js";
import { inputNotes as inputEn } from "../../trial/words/en.js";
import { inputNotes as inputZh } from "../../trial/words/zh.js";

/** @typedef {typeof en} Words */

const en = {
  lang: /** @type {"en" | "zh"} */ ("en"),
  welcome: "Drop the class's work here",
  takes:
    "The zip from your course site, or a folder with a file or folder for each student. Code is also found in Word reports, notebooks, text, rar and 7z.",
  openers: ["Choose a zip…", "Choose a folder…", "Open saved marks…"],
  adders: ["Add work…", "Add a folder…", "Open marks…"],
  /** @type {(title: string, size: number) => string} */
  rules: (title, size) =>
    `It is marked by ${title ? `"${title}"` : "the rules of step 1"}, on boards up to ${size} × ${size}.`,
  changeRules: "Change the rules",
  privacy:
    "Nothing leaves this computer. C, C++ and Python are marked here, by compilers that are fetched once (up to 50 MB).",
  staysHere: "Nothing leaves this computer.",
  /** @type {(count: number, absent: number) => string} */
  handedIn: (count, absent) =>
    absent > 0 ? `${count} of ${count + absent} handed in` : `${count} handed in`,
  reading: (/** @type {number} */ percent) => `Reading the work: ${percent}%`,
  downloading: (/** @type {number} */ percent) => `Fetching a compiler: ${percent}%`,
  /** @type {(done: number, total: number) => string} */
  marked: (done, total) => `${done} of ${total} marked…`,
  stopMarking: "Stop",
  tryAgain: (/** @type {number} */ count) => `Mark ${count} again`,
  /** @satisfies {import("../../core/error.js").Messages} */
  errors: {
    ...GRADE_WORDS.en.badMarks,
    "marks-too-large": ({ name }) => `${name} is too large to be saved marks`,
    "bad-archive": (note) => Reflect.get(GRADE_WORDS.en.faults, note.code)(note),
    "no-submissions": () =>
      "There are no submissions in it. Choose the course site's archive, or the folder of the students' work.",
    "is-sheet": () =>
      'That is a grade sheet. Once the work is marked, give it under "Return to the course site".',
    "from-disk": () =>
      "A page that was opened from disk cannot mark. Open it from a web site: see Publish.",
    "not-loaded": () =>
      "The site's teach/ or toolchains/ folder could not be loaded. Check the connection, and that both are beside this page.",
  },
  notStored: "This browser could not store the marks. Save them as a file before you leave.",
  replaces: (/** @type {number} */ count) =>
    `That has new work from ${count} students who are already here. If it is another exercise, save these marks and clear them first.`,
  replace: "Replace their work",
  cancel: "Cancel",
  keptLater:
    "Where a mark or comment here is later than the file's, it stays. The file's is under \"What you wrote earlier\".",
  otherRules: (/** @type {number} */ count) =>
    `${counted(count, "mark")} came from other rules than those now in step 1.`,
  stillMarking: "The marking has not finished.",
  remove: "Remove from the class",
  askToRemove: (/** @type {string} */ name) => `Leave ${name} out of the marks?`,
  removed: (/** @type {number} */ count) => `Removed from the class: ${count}`,
  putBack: (/** @type {string} */ name) => `Put back ${name}`,
  garbled: "Do the names look garbled?",
  encoding: "Their encoding",
  automatic: "Automatic",
  save: "Save marks",
  clear: "Clear",
  clearWarning:
    "This removes the class's work, and your marks and comments, from this computer. Only a saved file can bring them back.",
  saveFirst: "Save marks as a file",
  clearNow: "Remove them",
  giveBack: "Return to the course site",
  /** @type {Record<string, string>} */
  groups: {
    "needs-you": "Needs you",
    "needs-command": "Needs the command (Java, JavaScript)",
    "other-method": "Not divide and conquer",
    "wrong-base-case": "A wrong base case",
    "wrong-centre": "The centre tile is misplaced",
    "wrong-hole": "A wrong hole is passed down",
    "wrong-origin": "A call starts at the wrong corner",
    "wrong-half": "The side is not halved",
    "wrong-comparison": "The test for the hole is wrong",
    "missing-call": "A call is missing",
    "search-stops-early": "The search for the hole is wrong",
    "counter-read-late": "The tile's number is read late",
    "wrong-label": "Tiles lack their own numbers",
    "small-array": "An array is too small",
    "unmarked-hole": "The hole is not marked",
    "unset-board": "The board is not cleared",
    "shared-rows": "The rows are all one list",
    "passed-by-value": "A copy is changed",
    "shared-variable": "A variable is shared",
    "hidden-variable": "A variable hides another",
    "wrong-structure": "A statement is misplaced",
    "fault-in-main": "A slip outside the recursion",
    "wrong-value": "A wrong number or operator",
    unrepaired: "More than a small slip",
    right: "Right",
    waiting: "Not marked yet",
    absent: "Nothing handed in",
  },
  /** By a flag, or by why it is unjudged. @type {Record<string, string>} */
  reasons: {
    newWork: "new work",
    severalPrograms: "several programs",
    sharesId: "same id",
    sharesName: "same name",
    retry: "not tried",
    noRecursion: "no recursion",
    unjudged: "no verdict",
    "only-pictures": "only a picture",
    "no-source": "no code",
    "compile-error": "does not build",
    "no-algorithm": "a fixed answer",
    "other-language": "another language",
    encrypted: "a password",
    corrupt: "damaged",
  },
  useCommand:
    "Run tromino grade on the class, and open its marks.json here. Or give the mark yourself.",
  /** In place of the command's flags. @type {Record<string, (() => string) | undefined>} */
  input: inputEn("set its input in step 1, and mark again."),
  sameCode: "same code",
  /** @type {(name: string, document: string) => string} */
  foundIn: (name, document) => `${name}, from ${document}`,
  code: "The student's code",
  deleteLine: "(without this line)",
  previous: "Previous",
  next: "Next",
  isFirst: "This is the first in the list.",
  isLast: "This is the last in the list.",
  replay: "Replay",
  pause: "Pause",
  step: "Step",
  /** @type {(line: number, call: string) => string} */
  inCall: (line, call) => `Line ${line}, in\n${call}`,
  smallest: "The smallest that fails is ",
  stop: ". ",
  mark: "Mark",
  badMark: "A mark is a number from 0 to 100.",
  restore: (/** @type {number | undefined} */ mark) =>
    mark === undefined ? "Remove my mark" : `Back to ${mark}`,
  comment: "Comment",
  commentHint: "For this student",
  /** @type {(count: number, group: string) => string} */
  useForAll: (count, group) =>
    `Use for all ${count} ${group === "right" || group === "other-method" ? "in this group" : "with this slip"}`,
  keepOwn: (/** @type {number} */ count) =>
    ` (what you gave ${counted(count, "student")} alone stays)`,
  earlier: "What you wrote earlier",
  useAgain: "Use this again",
  keys: "Enter in the mark goes to the next student, and so do Page Down and Ctrl+Enter.",
};

/** @type {Words} */
const zh = {
  lang: "zh",
  welcome: "把全班的作业拖到这里",
  takes:
    "可以是从课程平台下载的压缩包，也可以是一个文件夹，每位学生一个文件或子文件夹。Word 实验报告、Notebook、文本文件、rar 和 7z 中的代码也能识别。",
  openers: ["选择压缩包…", "选择文件夹…", "打开已保存的成绩…"],
  adders: ["添加作业…", "添加文件夹…", "打开成绩…"],
  rules: (title, size) =>
    `按${title ? `“${title}”` : "第 1 步"}的要求批改，棋盘最大测到 ${size} × ${size}。`,
  changeRules: "修改要求",
  privacy: "作业不会上传。C、C++ 和 Python 程序都在本机批改，编译器只需下载一次（不超过 50 MB）。",
  staysHere: "作业只在本机处理，不会上传。",
  handedIn: (count, absent) =>
    absent > 0 ? `已交 ${count} / ${count + absent} 份` : `已交 ${count} 份`,
  reading: (percent) => `正在读取作业：${percent}%`,
  downloading: (percent) => `正在下载编译器：${percent}%`,
  marked: (done, total) => `已批改 ${done} / ${total} 份…`,
  stopMarking: "停止",
  tryAgain: (count) => `重新批改 ${count} 份`,
  errors: {
    ...GRADE_WORDS.zh.badMarks,
    "marks-too-large": ({ name }) => `${name} 过大，不是 Tromino 保存的成绩文件`,
    "bad-archive": (note) => Reflect.get(GRADE_WORDS.zh.faults, note.code)(note),
    "no-submissions": () => "其中没有作业。请选择课程平台导出的压缩包，或存放学生作业的文件夹。",
    "is-sheet": () => "这是成绩表。请在批改完成后，通过“回传课程平台”打开。",
    "from-disk": () => "直接双击打开的页面无法批改。请从网站打开本页，方法见“发布”。",
    "not-loaded": () =>
      "未能加载 teach/ 或 toolchains/ 文件夹。请检查网络，并确认它们与本页在同一目录。",
  },
  notStored: "浏览器无法保存成绩。离开本页之前，请先把成绩存为文件。",
  replaces: (count) =>
    `其中有 ${count} 位学生此前已交过不同的作业。如果这是另一次作业，请先保存成绩并清空。`,
  replace: "替换原来的作业",
  cancel: "取消",
  keptLater: "本机较新的分数和评语已保留，文件中的可在“此前写过的内容”中找到。",
  otherRules: (count) => `有 ${count} 个分数不是按第 1 步当前的要求评出的。`,
  stillMarking: "批改尚未完成。",
  remove: "移出名单",
  askToRemove: (name) => `将 ${name} 移出名单，不计成绩？`,
  removed: (count) => `已移出名单：${count} 份`,
  putBack: (name) => `恢复 ${name}`,
  garbled: "姓名是乱码？",
  encoding: "文件名的编码",
  automatic: "自动识别",
  save: "保存成绩",
  clear: "清空",
  clearWarning: "这将从本机删除全班的作业，以及您给的分数和评语。此后只能从已保存的文件恢复。",
  saveFirst: "把成绩存为文件",
  clearNow: "删除",
  giveBack: "回传课程平台",
  groups: {
    "needs-you": "需要您复核",
    "needs-command": "需用命令行批改（Java、JavaScript）",
    "other-method": "未用分治法",
    "wrong-base-case": "递归出口有误",
    "wrong-centre": "中心骨牌放错位置",
    "wrong-hole": "特殊方格传错",
    "wrong-origin": "子棋盘的起点传错",
    "wrong-half": "边长没有减半",
    "wrong-comparison": "特殊方格的判断条件有误",
    "missing-call": "漏了一次递归调用",
    "search-stops-early": "查找特殊方格的范围有误",
    "counter-read-late": "骨牌编号未及时保存",
    "wrong-label": "骨牌编号有误",
    "small-array": "数组太小",
    "unmarked-hole": "没有标出特殊方格",
    "unset-board": "棋盘未初始化",
    "shared-rows": "各行引用了同一个列表",
    "passed-by-value": "修改的只是副本",
    "shared-variable": "各层递归共用变量",
    "hidden-variable": "局部变量遮蔽了外层变量",
    "wrong-structure": "语句放错位置",
    "fault-in-main": "递归之外有错",
    "wrong-value": "数值或运算符写错",
    unrepaired: "需较大改动",
    right: "全部通过",
    waiting: "尚未批改",
    absent: "未交作业",
  },
  reasons: {
    newWork: "交了新作业",
    severalPrograms: "多个程序",
    sharesId: "学号重复",
    sharesName: "姓名重复",
    retry: "未能测试",
    noRecursion: "没有递归",
    unjudged: "无法评判",
    "only-pictures": "只有图片",
    "no-source": "没有代码",
    "compile-error": "编译出错",
    "no-algorithm": "直接输出答案",
    "other-language": "其他语言",
    encrypted: "有密码",
    corrupt: "文件损坏",
  },
  useCommand: "请用 tromino grade 命令批改，再在这里打开它生成的 marks.json；也可以直接给分。",
  input: inputZh("请在第 1 步指定输入格式，再重新批改。"),
  sameCode: "代码相同",
  foundIn: (name, document) => `${name}，取自 ${document}`,
  code: "学生的代码",
  deleteLine: "（删去这一行）",
  previous: "上一份",
  next: "下一份",
  isFirst: "已是第一份。",
  isLast: "已是最后一份。",
  replay: "回放",
  pause: "暂停",
  step: "步骤",
  inCall: (line, call) => `第 ${line} 行\n${call}`,
  smallest: "最小的出错用例是 ",
  stop: "。",
  mark: "分数",
  badMark: "分数应是 0 到 100 之间的数。",
  restore: (mark) => (mark === undefined ? "撤销我给的分数" : `恢复为 ${mark} 分`),
  comment: "评语",
  commentHint: "写给这位学生",
  useForAll: (count) => `用于本组全部 ${count} 人`,
  keepOwn: (count) => `（单独批改过的 ${count} 人保持不变）`,
  earlier: "此前写过的内容",
  useAgain: "恢复为此内容",
  keys: "在分数框按 Enter 转到下一份；Page Down 和 Ctrl+Enter 也可以。",
};

export const MARK_WORDS = { en, zh };

export const markError = errorsFrom(en.errors);
