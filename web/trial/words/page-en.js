// Why a program cannot run in the page, and what to do.

const ELSEWHERE =
  'run it yourself and paste the board into "Its output", or try every hole with the command "tromino test".';

/** @type {import("../../text/check/words/phrases.js").Phrases} */
export const page = {
  "source-empty": () =>
    'There is no program yet. Paste one, or choose an example. A printed board goes in "Its output".',
  "source-too-long": ({ limit }) =>
    `The page takes at most ${limit} characters of source. Shorten it, or ${ELSEWHERE}`,
  "language-not-in-page": ({ language }) =>
    `The page runs C, C++ and Python, but not ${language === "java" ? "Java" : "JavaScript"}. Instead, ${ELSEWHERE}`,
  "module-not-in-page": ({ module }) =>
    `It imports ${module}, which the page's Python does not have. Do without it, or ${ELSEWHERE}`,
  "opens-window": ({ library }) =>
    `It uses ${library}, which draws in a window, and the page cannot open one. Make it print the board as text. Then take ${library} out and run it here, or ${ELSEWHERE}`,
};
