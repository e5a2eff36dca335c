import { ENGLISH, QUADRANT_NAMES } from "../../text/check/words/en.js";
import { counted, square } from "../../text/check/words/phrases.js";
import { program } from "./program-en.js";

/** @import { Details, Phrases } from "../../text/check/words/phrases.js" */

/** @type {Record<string, string>} */
const TOOLCHAINS = {
  c: "a C compiler (gcc or clang)",
  cpp: "a C++ compiler (g++ or clang++)",
  java: "a JDK (java and javac)",
  python: "Python 3",
};

/** @type {Record<string, string>} */
const STOPPED = { timeout: "timed out", steps: "took far more steps than a tiling needs" };

/** Ubuntu ships this profile, but does not load it. */
export const APPARMOR_CURE = [
  "sudo apt install apparmor-profiles",
  "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/",
  "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict",
].join(" && ");

const ELSEWHERE =
  'run it yourself and paste the board into "Output", or try every hole with the command "tromino test".';

/** @type {Phrases} */
const check = ENGLISH;

const SAY_HOW =
  'say how it reads its input, as with the command\'s --template "{k} {row} {col}" or --format.';

export const SWAPPED = "The column comes first. If the row should, the program swaps them";
export const UPSIDE_DOWN =
  "Rows count from the bottom. If they should count from the top, the board is upside down";

/** @param {Details} note */
function convention({ source, via, template, firstIndex, origin, swapped, list, defiesPrompt }) {
  const shown = template.replace(/[{}]/g, "").replaceAll("\n", "\\n");
  const input =
    `"${shown}" ${via === "stdin" ? "on standard input" : "as arguments"}, counted from ${firstIndex}` +
    (origin === "bottom-left" ? " at the bottom left" : "");
  return [
    source === "given" && `The input is ${input}.`,
    source === "probed" && `It reads ${input}.`,
    defiesPrompt && `Its prompt says from ${1 - firstIndex}.`,
    swapped &&
      `${origin === "top-left" ? SWAPPED : UPSIDE_DOWN}: add the command's --first-index ${firstIndex}${template.includes("{k}") ? " --size-as k" : ""} to hold it to that.`,
    list && `It lists tiles, as in the ${list} format.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Why no input was found. @param {string} advice For a program that expects another. */
export const inputNotes = (advice) => ({
  "ignores-hole": () =>
    `It reads the size, but chooses its own hole. Make it read the hole's row and column too. If it does, ${advice}`,
  "unknown-input": () => `Its boards did not follow any input that was tried: ${advice}`,
  "prints-no-board": () =>
    `No input that was tried made it print a board that could be read. Make it print one row a line, with spaces between cells. If it does, ${advice}`,
  "never-ends-well": () =>
    `It crashed or did not stop on an input that was tried. That is a bug, or else it expects some other input: if so, ${advice}`,
});

/** @satisfies {Phrases} */
export const notes = {
  // Why a program could not be built or started, and what to do.
  "compile-error": ({ sign }) =>
    sign
      ? `It does not compile. Line ${sign.line}${sign.file ? ` of ${sign.file}` : ""} has a full-width "${sign.sign}" from a Chinese keyboard. Type a plain "${sign.plain}" there.`
      : "It does not compile. Fix the first error, and try again.",
  "no-toolchain": ({ language }) =>
    `It needs ${TOOLCHAINS[language]}, which was not found on PATH. Install that, and try again.`,
  "missing-module": ({ language, module }) =>
    language === "python"
      ? `It imports ${module}, which is neither installed nor among the files given. Install it, give its file too, or remove the import.`
      : `It imports the package ${module}, and only Node's own modules are available. Remove the import, or run it with "tromino test -- node FILE".`,
  "no-source": () =>
    "There is no C, C++, Python, Java or JavaScript source. Give the source files, or put a program that is ready to run after --.",
  "other-language": ({ language, file }) =>
    `${file} is ${language}, and only C, C++, Python, Java and JavaScript are built here. Build it yourself, and run it with "tromino test -- COMMAND".`,
  "language-not-allowed": ({ language, allowed }) =>
    `It is written in ${language}, and this assignment takes only ${allowed.join(", ").replace(/, (?!.*,)/, " or ")}.`,
  "no-main": () => "No class has a main method. Add one, or give the file that has it too.",
  "several-programs": ({ count, files }) =>
    `There are ${count} programs: ${files.join(", ")}${count > files.length ? ", …" : ""}. Give only one, or name only one file main.`,
  "source-too-large": ({ mebibytes, files }) =>
    `There is too much to build: the limit is ${files} source files and ${mebibytes} MiB. Give only the program's own files.`,
  "build-timeout": ({ seconds }) =>
    `The compiler took over ${seconds} seconds. The machine may be slow or busy, so try again. A huge initialised array can also cause this.`,
  "build-too-large": () =>
    "The compiler ran short of memory or processes. The machine may be short of them, so try again. A huge initialised array can also cause this.",
  "toolchain-failed": () =>
    "The tools that build and start the program failed, which does not show a mistake in it. Check that disk space and memory are free, and try again.",
  "command-not-found": ({ command }) =>
    `The command ${command} was not found. Check its name; a program in this folder needs ./ before it.`,
  "command-not-runnable": ({ command }) =>
    `${command} cannot be started. Check that it is an executable program for this machine.`,
  "sandbox-needs-linux": () =>
    "The sandbox needs Linux. For code that you do not trust, use a Linux machine or a virtual one.",
  "sandbox-missing": () =>
    "The sandbox needs bubblewrap, which was not found on PATH. Install the package bubblewrap.",
  "sandbox-refused": ({ detail }) =>
    `bubblewrap cannot make a sandbox here (${detail}). It needs user namespaces, which containers and some systems forbid. On Ubuntu 24.04, AppArmor forbids them until bubblewrap has a profile: run "${APPARMOR_CURE}".`,

  // Why a program cannot run in the page, and what to do.
  "source-empty": () =>
    'There is no program yet. Paste one, or choose an example. A printed board goes in "Output".',
  "source-too-long": ({ limit }) =>
    `The page takes at most ${limit} characters of source. Shorten it, or ${ELSEWHERE}`,
  "language-not-in-page": ({ language }) =>
    `The page runs C, C++ and Python, but not ${language === "java" ? "Java" : "JavaScript"}. Instead, ${ELSEWHERE}`,
  "module-not-in-page": ({ module }) =>
    `It imports ${module}, which the page's Python does not have. Do without it, or ${ELSEWHERE}`,

  convention,
  crash: ({ signal }) => `The program crashed${signal ? ` (${signal})` : ""}.`,
  timeout: () => "The program did not end within the time limit.",
  "too-much-output": () => "The program printed far more than a board, and was stopped.",

  "ignores-input": () =>
    'It prints a board of its own, whatever the input, so other holes cannot be tried. Make it read the size and the hole, such as "8 2 5", from standard input: with scanf, cin or input(), for example.',
  sleeps: () => "It waits between its steps, and so runs out of time. Take the waiting out.",
  "needs-window": () =>
    "It needs a browser or a window, and there is none here. Make it print its board, one row a line.",
  "labels-shared": () =>
    "Tiles that touch share a label, so its board does not show them. If that is not meant, give each tile a number of its own.",
  "no-algorithm": () =>
    "It only prints a fixed answer, and has no algorithm: nothing in it works out a tiling.",
  ...inputNotes(SAY_HOW),
  "some-unreadable": ({ count, input }) =>
    `None of its boards was found wrong, but for ${counted(count, "hole")} no board could be read, first for the input "${input.replaceAll("\n", "\\n")}". Make it print one row a line, with spaces between cells and a number of its own for each tile.`,

  "fails-from-size": ({ size }) =>
    `Smaller boards are right, and every hole tried fails from ${square(size)} on.`,
  "fails-by-quadrant": ({ sizes, inside, quadrant }) =>
    `At ${sizes.map(square).join(", ")}, it fails exactly when the hole is ${inside ? "" : "not "}in the ${QUADRANT_NAMES[quadrant]} quadrant. Look at how that quadrant differs from the others.`,
  "rival-bugs": ({ bugs }, at) =>
    `The failures fit more than one bug. ${bugs.map((/** @type {Details} */ bug) => check[bug.code](bug, at)).join(" Or: ")}`,

  "stopped-early": ({ outcome, left }) =>
    `After several runs ${STOPPED[outcome] ?? "printed too much"}, the other ${counted(left, "hole")} ${left === 1 ? "was" : "were"} not tried.`,
  sampled: ({ size }) =>
    `From ${square(size)} on, a sample of the holes was tried, spread over the board.`,
  "labels-reused": () => "Some tiles share a label. Each is still three cells in an L.",
  "other-method": () =>
    "No function calls itself on the quadrants, so it is not the usual divide and conquer.",
  "all-zeros": () => "The 0s on a 2 × 2 board may be a tile numbered 0, or no tile.",
  "numbers-cells": () => "Its cells are only numbered in order, so they show no tile.",
  renumbered: () =>
    "The labels that it writes do not tell its tiles apart, so the board that is shown has other numbers.",
  "two-readings": () =>
    "Its numbers hold a right board, but with those beside it they can be read as a wrong one.",
  "search-stopped": () =>
    "The search for a repair was cut short, so there may still be a small one.",
  "hole-guessed": ({ hole }, at) => `Several cells look like the hole, so ${at(hole)} is a guess.`,
  "fixed-size": ({ size }) => `It reads no size, so only its own ${square(size)} was tried.`,
  "right-but-rejected": ({ rejection }, at) =>
    `${check[rejection.code](rejection, at)} With the command's --strict, that counts as wrong.`,
};

export const en = {
  notes: /** @type {Phrases} */ (notes),
  program,
  verdicts: { pass: "pass", fail: "fail", unjudged: "unjudged" },
  outcomes: {
    right: "right",
    wrong: "wrong",
    unreadable: "unreadable",
    crash: "crash",
    timeout: "timeout",
    "too-much-output": "too much output",
  },
  /** @param {{ runs: number, failed: number, unreadable: number }} counts */
  tally({ runs, failed, unreadable }) {
    if (failed === 0) return `${runs} of ${runs} right`;
    if (failed === unreadable) return `${unreadable} of ${counted(runs, "run")} unreadable`;
    const unread = unreadable > 0 ? `, and ${unreadable} more unreadable` : "";
    return `${failed - unreadable} of ${counted(runs, "run")} failed${unread}`;
  },
  provisos: {
    countedFrom: (/** @type {number} */ first) =>
      `if the hole is counted from ${first}, though the prompt says from ${1 - first}`,
    columnFirst: "if the column comes before the row",
    fromBottom: "if rows count from the bottom",
    both: "if the column comes before the row, and rows count from the bottom",
  },
  /** @type {(claim: string, proviso?: string) => string} */
  provided: (claim, proviso) => (proviso ? `${claim}, ${proviso}` : claim),
  /** @type {(label: string, text: string) => string} */
  labelled: (label, text) => `${label}: ${text}`,
  smallest: "Smallest failing input",
  input: "Input",
  printedValid: "The board that it prints is a right tiling.",
  printedInvalid: "The board that it prints is wrong.",
  printedNothing: "It printed nothing.",
  itPrinted: "It printed:",
};
