const ELSEWHERE = "自己运行程序，把棋盘粘贴到“它的输出”中，或用命令“tromino test”测试每个位置。";

/** @type {import("../../text/check/words/phrases.js").Phrases} */
export const page = {
  "source-empty": () => "还没有程序。请粘贴代码，或选择一个示例。输出的棋盘请粘贴到“它的输出”中。",
  "source-too-long": ({ limit }) =>
    `页面最多接受 ${limit} 个字符的源代码。请缩短代码；也可以${ELSEWHERE}`,
  "language-not-in-page": ({ language }) =>
    `页面可以运行 C、C++ 和 Python，但不能运行 ${language === "java" ? "Java" : "JavaScript"}。请${ELSEWHERE}`,
  "module-not-in-page": ({ module }) =>
    `程序导入了 ${module}，但页面中的 Python 没有这个模块。请改成不用它的写法；也可以${ELSEWHERE}`,
  "opens-window": ({ library }) =>
    `程序使用了在窗口中绘图的 ${library}，而页面无法打开窗口。请让它以文本输出棋盘，再去掉 ${library} 在这里运行；也可以${ELSEWHERE}`,
};
