// What is said of a program's recursion: its verdict, its checks and its first wrong step.
import { QUADRANT_NAMES } from "../../text/check/words/en.js";
import { counted, square } from "../../text/check/words/phrases.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { Details, Phrases } from "../../text/check/words/phrases.js" */
/** @typedef {{ runs: number, failed: number, sampled: boolean }} Counts */

/** @param {Details} note @param {(cell: Cell) => string} at */
const listed = ({ cells, count }, at) =>
  cells.map(at).join(", ") + (count > cells.length ? ", …" : "");

/** @type {Phrases[string]} */
const writes = ({ line, text, cell }, at) => `Line ${line} writes ${text} on ${at(cell)}`;

/** What went wrong first in a run, and what led to it. @satisfies {Phrases} */
export const faults = {
  outside: (note, at) => `${writes(note, at)}, which is outside the ${square(note.size)} board.`,
  "on-hole": (note, at) => `${writes(note, at)}, which is the hole.`,
  "on-tile": (note, at) =>
    `${writes(note, at)}, which ${note.other ? `tile ${note.other}` : "another tile"} already covers.`,
  "short-tile": (note, at) =>
    `${writes(note, at)}, but only ${counted(note.count, "cell")} ever get${note.count === 1 ? "s" : ""} that label. A tile's three cells share one.`,
  "fourth-cell": (note, at) =>
    `${writes(note, at)}, but tile ${note.text} already has three cells.`,
  "out-of-shape": (note, at) =>
    `${writes(note, at)}, which cannot make an L with the ${note.text} on ${note.others.map(at).join(" and ")}.`,
  "returns-early": (note, at) =>
    `The ${note.from ? `call of ${note.name} from line ${note.from}` : `first call of ${note.name}`} returns with ${counted(note.count, "cell")} uncovered: ${listed(note, at)}.`,
  "too-deep": ({ line }) =>
    `The calls from line ${line} go on and on, and never stop at a base case.`,
  endless: ({ line }) => `It was still running, at line ${line}, when it was stopped.`,
  crash: ({ line, message }) => `It stops at line ${line}${message ? `: ${message}` : "."}`,
  "takes-hole": ({ from, taken, hole }, at) =>
    ` The call from line ${from} takes ${at(taken)} for its hole, where it should take ${at(hole)}.`,
  skips: ({ quadrant }) => ` It makes no call for its ${QUADRANT_NAMES[quadrant]} quadrant.`,
  "bad-index": ({ line, index, length }) =>
    `Line ${line} writes at index ${index} of an array of ${counted(length, "element")}.`,
  "never-set": ({ line }) => `The array from line ${line} is used before it is given its values.`,
};

/** Each ends "Its main was not tried, because…". @satisfies {Phrases} */
export const excuses = {
  "reads-nothing": () => "it reads no input",
  "ignores-input": () => "its board does not follow the input",
  "chooses-hole": () => "it chooses its own hole",
  "other-input": () => "its input format could not be worked out",
  "wrong-boards": () => "its wrong boards do not show how it reads its input",
  differs: () => "it does not print what its recursion lays, and so its input is not known",
  "no-board": () => "no board could be read from what it prints",
  "prints-nothing": () => "it printed nothing",
  "labels-repeat": () => "tiles with one label cannot be told apart in what it prints",
  "breaks-down": () => "it crashed, misused an array or did not stop on a usual input",
  "some-boards": () => "some of the boards that it prints could not be read",
  sleeps: () => "it waits between its steps",
  "needs-window": () => "it needs a browser or a window",
  "has-none": () => "there is none",
  "too-large": () => "its arrays are too large to build here",
  needs: ({ module }) => `it needs ${module}, which is not here`,
};

/** @param {Counts} counts */
const holes = ({ runs, sampled }) =>
  runs === 1 ? "the one hole tried" : `all ${runs} holes${sampled ? " tried" : ""}`;

export const program = {
  faults: /** @type {Phrases} */ (faults),
  excuses: /** @type {Phrases} */ (excuses),
  /** @param {Counts} counts */
  recursionRight: (counts) => `Its recursion is right for ${holes(counts)}.`,
  /** @param {Counts} counts */
  recursionWrong: ({ failed, runs }) =>
    `Its recursion is wrong for ${failed} of ${counted(runs, "hole")}.`,
  /** @type {(why: string, wasRun: boolean) => string} */
  mainNotTried: (why, wasRun) => `Its main was not ${wasRun ? "judged" : "tried"}, because ${why}.`,
  recursionUnknown: "No way was found to try a recursive function of it on its own.",
  mainAtFault: "The fault is outside it.",
  oneLabel: "Its tiles are in the right places, but share labels, so its board does not show them.",
  rightOnceChanged: "It gives no right tiling as it stands, but it does after a small change.",
  recursionAtFault: "The fault is in its recursion.",
  /** @type {(sentences: string[]) => string} */
  joined: (sentences) => sentences.join(" "),
  /** @param {string} claim */
  sentence: (claim) => `${claim}.`,
  checks: {
    "base-case": "Stops at the smallest board",
    "centre-tile": "Lays the centre tile",
    calls: "Calls each quadrant",
    holes: "Gives each quadrant its hole",
    "every-hole": "Right on every hole",
    "input-output": "Reads and prints as asked",
  },
  /** For a right recursion in a program that fails. @type {Record<string, string>} */
  checksApart: {
    "every-hole": "Its recursion is right on every hole",
    "input-output": "The rest reads, sets up and prints as asked",
  },
  /** @type {(name: string) => string} */
  notJudged: (name) => `${name}: not judged`,
  /** @type {(name: string) => string} */
  callsTooOften: (name) => `${name}: it makes more than four calls`,
  /** @type {(name: string, quadrants: string[]) => string} */
  failedIn: (name, quadrants) =>
    `${name}: ${quadrants.length === 0 ? "no" : quadrants.length === 4 ? "wrong in every quadrant" : `wrong at the ${quadrants.map((each) => QUADRANT_NAMES[/** @type {"tl"} */ (each)]).join(", ")}`}`,
  /** @type {(lines: number[], isChoice: boolean, isOfRecursion: boolean) => string} */
  suspects: (lines, isChoice, isOfRecursion) =>
    `A change to line ${lines.join(isChoice ? ", or to line " : " and line ")} makes ${isOfRecursion ? "its recursion" : "it"} right`,
  /** @type {(line: number, file?: string) => string} */
  place: (line, file) => (file ? `${file}, line ${line}` : `Line ${line}`),
  /** @param {string} [check] The first that failed. */
  noRepair: (check) =>
    `No small change was found that makes it right.${check ? ` Start with the first check that failed (${check}).` : ""}`,
  pastBaseCase: "With its base case mended:",
  showRepair: "Add --show-repair to see the change.",
  smallestCall: "Smallest failing call",
};
