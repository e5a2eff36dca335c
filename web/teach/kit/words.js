const en = {
  quiz: {
    heading: "Paper quiz",
    about:
      "A different page for each student, with five questions on an 8\xa0×\xa08 board, and the keys.",
    roster: "Paste a roster, or type a number of sheets",
    needsRoster: "First give a roster, or a number of sheets.",
    sheets: "Sheets",
    print: "Print",
    download: "Download",
    encoding: "Encoding, if names are garbled",
    guessed: "guessed",
    headerRow: "Row of headings",
    column: "Printed column",
    none: "None",
    whichColumns: "Choose the columns that hold the ids and names. Only those are printed.",
    keepKeys: "Save the keys now, or note the seed. A key fits only the sheet with the same code.",
    localLinks: "The keys' links will work only on this computer.",
  },
  scorm: {
    heading: "Scores in the gradebook",
    about:
      "Upload this SCORM 1.2 package to your course. Each student gets their own questions, and their best score is kept.",
    content: "Students see",
    contents: { both: "The lesson and a round", lesson: "The lesson", round: "A Predict round" },
    roundSize: "The round's board",
    forgeable: "The score is computed in the browser and can be forged, so use it for practice.",
    download: "Download the package",
    missing: (/** @type {string} */ name) =>
      `${name} could not be loaded. Check the connection, and that it is in this page's folder.`,
  },
  judge: {
    heading: "A problem for an online judge",
    about: "A statement, tests, and a checker that accepts any right tiling.",
    system: "Judge",
    systems: { hustoj: "HUSTOJ", testlib: "Hydro or Luogu", kattis: "DOMjudge or Kattis" },
    format: "Input and output",
    download: (/** @type {string} */ name) => `Download ${name}`,
    rest: "Statement and solution",
  },
};

/** @type {typeof en} */
const zh = {
  quiz: {
    heading: "纸质测验",
    about: "每人一页，题目各不相同。每页有 8 × 8 棋盘上的五道题，另附答案。",
    roster: "粘贴名单，或输入份数",
    needsRoster: "请先提供名单，或输入份数。",
    sheets: "试卷",
    print: "打印",
    download: "下载",
    encoding: "编码（姓名乱码时请改选）",
    guessed: "自动识别",
    headerRow: "标题行",
    column: "打印的列",
    none: "无",
    whichColumns: "请选择学号和姓名所在的列。试卷上只打印这些列。",
    keepKeys: "请现在保存答案，或记下种子。每份答案只适用于卷码相同的试卷。",
    localLinks: "答案中的链接只能在这台电脑上打开。",
  },
  scorm: {
    heading: "SCORM 课件（可记录成绩）",
    about: "请把这个 SCORM 1.2 课件包上传到课程平台。每位学生各有自己的题目，保留最高分。",
    content: "课件内容",
    contents: { both: "教程和一轮预测", lesson: "教程", round: "一轮预测" },
    roundSize: "预测练习的棋盘",
    forgeable: "分数在浏览器中计算，可以伪造，请只用于练习。",
    download: "下载课件包",
    missing: (name) => `无法加载 ${name}。请检查网络，并确认它与本页在同一文件夹中。`,
  },
  judge: {
    heading: "在线评测（OJ）题目",
    about: "含题面、测试数据和 Special Judge，任何正确的覆盖方案都能通过。",
    system: "评测系统",
    systems: { hustoj: "HUSTOJ", testlib: "Hydro 或洛谷", kattis: "DOMjudge 或 Kattis" },
    format: "输入输出格式",
    download: (name) => `下载 ${name}`,
    rest: "题面和标程",
  },
};

export const KIT_WORDS = { en, zh };
