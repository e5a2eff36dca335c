import { counted } from "../../../../../text/check/words/phrases.js";
import { guideEn } from "./guide-en.js";

/** @typedef {(a: number) => string} OfNumber */
/** @typedef {(a: number, b: number) => string} OfTwo */
/** @typedef {(text: string) => string} OfText */

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(bytes < 1e6 ? 1 : 0);

/** A template as it is spoken of: "size row col". @type {OfText} */
export const plainTemplate = (template) => template.replace(/[{}]/g, "").replace(/\n|\\n/g, " ↵ ");

const SAY_HOW = "press Change, under the code, and say how it reads its input.";

export const en = {
  editor: {
    label: "Your program's code",
    hint: "Paste your C, C++ or Python here, or drop its file.",
  },
  guide: guideEn,
  language: "Language",
  run: "Run on every hole",
  noCode: "There is no code to run yet.",
  stop: "Stop",
  openFile: "Open a file",
  examples: "Examples",
  exampleNames: { right: "A right program", buggy: "One with a bug", skeleton: "One to fill in" },
  restore: "Bring back my code",
  refusedFile: /** @satisfies {Record<string, OfText>} */ ({
    large: (name) => `${name} is too large to be a program's source.`,
    empty: (name) => `${name} is empty.`,
    binary: (name) => `${name} is not text. Open the source file, such as main.cpp.`,
    unreadable: (name) => `${name} could not be read.`,
  }),
  /** @type {(language: string, bytes: number) => string} */
  willDownload: (language, bytes) =>
    `The first run downloads ${megabytes(bytes)} MB for ${language}.`,
  fetchNow: "Get it now",
  /** @type {(language: string, done: number, total: number) => string} */
  fetching: (language, done, total) =>
    `Getting ${language}${total ? `: ${megabytes(done)} of ${megabytes(total)} MB.` : "…"}`,
  cancel: "Cancel",

  kept: "Your code is kept in this browser.",
  notKept: "This browser has no room to keep your code. Download it before you leave.",
  download: "Download",
  clear: "Clear",
  askToClear: "Remove all your code from this browser, for every language and assignment?",
  askToClearHere: "Remove all your code from this page?",
  removeCode: "Remove it",
  keepCode: "Keep it",
  labReport: {
    save: "Save for a lab report",
    file: "lab-report.html",
    result: "Result",
    code: "Code",
    calls: "Calls, measured and predicted",
    side: "Side n",
    measured: "Calls measured",
    /** @type {OfText} */
    agrees: (formula) =>
      `The counts follow the recurrence, whose solution is T(n) = ${formula}. That is Θ(n²), or Θ(4ᵏ) for n = 2ᵏ.`,
    differs: "The counts do not follow this recurrence, which has four calls on half the side.",
    notCounted: "Calls are counted only for a recursive function that tiles each board.",
  },

  inputIsFound: "How it reads its input is found by trying.",
  /** @type {OfText} */
  willBeGiven: (template) => `It will be given “${plainTemplate(template)}”.`,
  /** @type {(convention: NonNullable<import("../../../../../trial/report.js").Report["convention"]>) => string} */
  reads: ({ source, template, via, firstIndex, origin }) =>
    `${source === "given" ? "It is given" : "It reads"} “${plainTemplate(template)}”` +
    `${via === "arguments" ? " as arguments" : ""}, from ${firstIndex}` +
    `${origin === "bottom-left" ? " at the bottom left" : ""}.`,
  /** @type {OfText} */
  heldTo: (format) => `It is held to the format “${format}”, which is set under “Output”.`,
  change: "Change",
  template: "Its input",
  templateHelp:
    "Such as {size} {row} {col}, or {k} {x} {y} from the bottom left. Other text is typed as it is, and \\n starts a line.",
  automatic: "Automatic",

  introLead: "Watch your own program tile the board.",
  intro:
    "It is run on every hole of the boards up to 16\u00a0×\u00a016. Then one run is replayed, write by write, and the line to change is looked for. Your code never leaves your browser.",
  tryExample: "Try a program with a bug",
  assignmentIntro:
    "Your program is checked here by the same rules as it will be marked. Nothing is handed in, and your code never leaves your browser.",
  assignmentHint: "Paste your program here, or drop its file.",
  heldToAssignment: "It is held to the assignment's rules.",
  notAsTaskSays:
    "It did not read the size and the hole, and print their board, as the task says. Try it on the task's samples.",
  badAssignment:
    "The assignment cannot be read, so nothing can be checked. Ask your teacher for its link again.",
  stages: {
    starting: "Starting…",
    downloading: "Downloading…",
    compiling: "Compiling…",
    running: "Running…",
    searching: "Looking for the line to change…",
  },
  /** @type {OfTwo} */
  downloaded: (done, total) => `${megabytes(done)} of ${megabytes(total)} MB`,
  /** @type {OfTwo} */
  holesTried: (done, total) => `${done} of ${total} holes`,
  preparing: "The tools that run programs are being prepared.",
  preparingHelp: "This page goes on by itself when they are ready.",
  details: "Details",
  stopped: "Stopped.",
  runFailed: "The run broke off. Try it again.",
  downloadFailed: "The download failed.",
  checkConnection: "Check the connection, and run again.",
  unsupported:
    "This browser lacks something that the compilers need. Use a recent Chrome, Edge or Firefox.",
  fromDisk:
    "A page that is opened from disk cannot load the compilers. Serve it with its toolchains/ folder, as npm start does.",

  /** @type {(runs: number, proviso?: string) => string} */
  allRight: (runs, proviso) =>
    `Right for ${runs === 1 ? "the one hole tried" : `all ${runs} holes`}${proviso ? `, ${proviso}` : ""}.`,
  /** @type {OfTwo} */
  wrongFor: (failed, runs) => `Wrong for ${failed} of ${counted(runs, "hole")}.`,
  smallestInput: "The smallest input that fails is ",
  smallestCall: "The smallest call that fails is ",
  programFails: "The whole program goes wrong.",
  notJudged: "It could not be judged.",
  /** In place of the command's sentences, which name its flags. @type {Record<string, string | undefined>} */
  reasons: {
    "ignores-hole": `It reads the size, but chooses its own hole. Make it read the hole's row and column too. If it does, ${SAY_HOW}`,
    "unknown-input": `Its boards did not follow any input that was tried: ${SAY_HOW}`,
    "never-ends-well": `It crashed or did not stop on an input that was tried. That is a bug, or else it expects some other input: if so, ${SAY_HOW}`,
    "prints-no-board": `No input that was tried made it print a board that could be read. Make it print one row a line, with spaces between cells. If it does, ${SAY_HOW}`,
  },
  printed: {
    valid: "The board that it prints is a right tiling.",
    invalid: "The board that it prints is wrong.",
  },
  syntaxError: "It has a syntax error.",
  wholeMessage: "The whole message",
  stale: "These results are from before your change. Run again.",

  /** @type {OfText} */
  holesOf: (square) => `Holes of the ${square} board`,
  /** @type {(failed: number, runs: number, holes: number) => string} */
  tally(failed, runs, holes) {
    if (runs === 0) return "not tried";
    if (runs < holes) return `${failed} of ${runs} wrong`;
    return failed === 0 ? "all right" : `${failed === runs ? "all" : failed} wrong`;
  },
  /** @type {OfNumber} */
  unreadable: (count) => `${count} unreadable`,
  outcomes: {
    right: "right",
    wrong: "wrong",
    unreadable: "no board printed",
    crash: "crashed",
    timeout: "did not end",
    "too-much-output": "too much output",
    untried: "not tried",
  },
  chooseHoleOfRecursion: "These maps test the function alone. Choose a hole to replay it.",
  chooseHole: "Choose a hole, on a map or on the board, to replay it.",

  /** @type {OfNumber} */
  line: (line) => `line ${line}`,
  suspect: "look here",
  checklist: "Checklist",
  checkPassed: "Passed:",
  showRepair: "Show the change",
  hideRepair: "Hide the change",
  searchStopped: "The search for the line was stopped.",
  noRepair: "No small change was found that makes it right.",
  following: "Following its writes…",
  firstWrong: "First wrong write",
  counter: (/** @type {number} */ length) => ["step", `of ${length}`],
  atStart: "Nothing is written yet.",
  /** @type {(line: number, text: string, at: string) => string} */
  writes: (line, text, at) => `Line ${line} writes ${text} on (${at}).`,
  /** @type {OfNumber} */
  reaches: (line) => `It reaches line ${line}.`,
  endings: {
    right: "This board is right.",
    wrong: "This board is wrong.",
    unreadable: "It printed no board that could be read.",
    crash: "It crashed.",
    timeout: "It did not end in time.",
    "too-much-output": "It printed far too much, and was stopped.",
  },
  /** @type {OfNumber} */
  callCount: (calls) => `It made ${counted(calls, "call")}.`,
  /** @type {OfText} */
  order: (order) => `Its order is ${order}.`,
  truncated: "The run was too long to record in full.",
  asPrinted: "This is the board that it printed.",
  howToPrint: "Print each row on a line of its own, with spaces between its cells.",
  inOutput: "In its output: ",
  yourCalls: "Your calls",
  noCalls: "No call is open.",
  pauseForCalls: "Pause to see them.",
  /** @type {OfNumber} */
  moreCalls: (count) => `⋮ ${count} more calls`,
  itPrinted: "What it printed",
  /** @type {OfText} */
  printedFor: (input) => `What it printed for “${input}”`,
  nothing: "(nothing)",
  keys: "Keys: left and right arrows step, Space plays, Shift with an arrow moves the hole, + and − zoom.",
};
