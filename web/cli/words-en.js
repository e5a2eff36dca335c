// The command's own words. Errors and findings come from the catalogue that the page uses.
import { en as shared } from "../text/words-en.js";

/** @import { TrominoError } from "../core/error.js" */
/** @import { Labelling } from "../core/terms.js" */

export const en = {
  ...shared,
  /** @type {(error: TrominoError) => string} */
  error: ({ message }) => message,
  verdicts: { valid: "valid", invalid: "invalid", unreadable: "unreadable" },
  allCases: (/** @type {number} */ count) => `All ${count} cases. The first:`,
  /** @type {(number: number, count: number) => string} */
  oneCase: (number, count) => `Case ${number} of ${count}:`,
  /** @type {(size: string, holes: string[], labels: Labelling | null) => string} */
  board: (size, holes, labels) =>
    `${size}${holes.length ? `, ${holes.length > 1 ? "holes" : "hole"} ${holes.join(" ")}` : ""}${labels ? `, read as ${labels}` : ""}.`,
  notRecursion: "It is not the divide-and-conquer tiling.",
  /** @type {(count: number, over: boolean) => string} */
  moreProblems: (count, over) => `(${over ? "Over " : ""}${count} more.)`,
  readItSo: (/** @type {string} */ flags) => `To read it so, add ${flags}.`,
  /** @type {(done: number, total: number) => string} */
  holesTried: (done, total) => `${done} of ${total} holes`,
  /** @type {(heading: string, note: string) => string} */
  headingWith: (heading, note) => `${heading} (${note}):`,
  written: (/** @type {number} */ percent) => `${percent}% written`,
  /** @type {(format: import("../text/formats.js").Format, input: string) => string} */
  format: ({ firstIndex, origin, anyTiling, order }, input) =>
    `input "${input}" from ${firstIndex}; origin ${origin.replace("-", " ")}; ${anyTiling ? "any tiling is accepted" : `order ${order}`}`,
  searching: "looking for the line at fault; Ctrl+C stops",
  toRepeat: "To run it again:",
  runUnsandboxed:
    "Without it, the code can read, change and send whatever you can. Run it anyway? [y/N] ",
  checkNames: "If these names are garbled, give their encoding, such as --encoding gbk or utf-8.",
  /** @type {(count: number, folder: string, files: string) => string} */
  quizWritten: (count, folder, files) => `Sheets: ${count}. Written to ${folder}: ${files}`,
  /** @type {(seed: string, isKept: boolean) => string} */
  quizSeed: (seed, isKept) =>
    `Seed: ${seed}${isKept ? " (as before in this folder; for a new quiz, choose another folder)" : ""}`,
  problemWritten: (/** @type {string} */ folder) =>
    `Wrote the problem to ${folder}. Its README.txt says how to install it.`,
  noMatch: "no file matches this pattern",
  paste: "Paste the board, then press Ctrl+D (Windows: Ctrl+Z, Enter).",
  assumedSize: (/** @type {number} */ size) =>
    `two numbers are read as "row col" on a board of size ${size}`,
};
