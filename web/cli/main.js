#!/usr/bin/env node
import { TrominoError } from "../core/error.js";
import { validChoice } from "../core/validate.js";
import { isHelp, takeLanguage } from "./arguments.js";
import { harmless, print } from "./streams.js";
import { version } from "./version.js";
import { wordsFor } from "./words.js";

/**
 * @typedef {object} Command
 * @property {string} help
 * @property {boolean} [hasSubcommands] Then it answers --help itself.
 * @property {(args: string[], words: import("./words.js").Words) => Promise<number | void>} run Gives the exit code.
 */

/** Loaded on use, so that `solve` does not wait for the code of `grade`. @type {Record<string, () => Promise<Command>>} */
const COMMANDS = {
  solve: async () => (await import("./solve.js")).solveCommand,
  check: async () => (await import("./check.js")).checkCommand,
  test: async () => (await import("./test.js")).testCommand,
  grade: async () => (await import("./grade/index.js")).gradeCommand,
  kit: async () => (await import("./kit/index.js")).kitCommand,
  draw: async () => (await import("./draw.js")).drawCommand,
  formats: async () => (await import("./formats.js")).formatsCommand,
};

const HELP = `Covers a 2^k × 2^k board that has one hole, or any rectangle, with L-shaped tiles.

Usage
  tromino solve [INPUT…]   print a judge's answer
  tromino check [FILE…]    check what programs printed
  tromino test FILE…       run a program on every hole
  tromino grade FOLDER     test and mark a whole class
  tromino kit PACKAGE      make a SCORM package, paper quizzes or a judge's problem
  tromino draw [INPUT…]    draw the board as SVG or TikZ
  tromino formats          list the judges' formats, each with an example
  tromino COMMAND --help   show a command's options
  tromino --version

Every command takes --lang en|zh, for its feedback and errors. On a terminal, the locale is the default.

Examples
  tromino solve 8 2 2
  tromino solve --rows 7 --cols 10 --holes 3,4
  echo 2 2 3 | tromino solve --format corners
  tromino check class/*.txt --input "8 2 2"
  tromino test main.cpp
  tromino grade submissions/ -o marks
  tromino draw 8 2 2 --step 12 -o board.svg
`;

const host = { isTerminal: Boolean(process.stdout.isTTY), env: process.env };
let words = wordsFor(undefined, host);

/** @param {string[]} args */
async function main([name, ...args]) {
  if (name === undefined) {
    process.stderr.write(HELP);
    return 2;
  }
  if (name === "--version" || name === "-v") {
    await print(`${version()}\n`);
  } else if (isHelp(name) || name === "help") {
    await print(Object.hasOwn(COMMANDS, args[0]) ? (await COMMANDS[args[0]]()).help : HELP);
  } else {
    const command = await COMMANDS[validChoice(name, Object.keys(COMMANDS), "command")]();
    // What follows -- is not ours.
    const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    if (own.some(isHelp) && !command.hasSubcommands) await print(command.help);
    else return command.run(args, words);
  }
}

// print() reports a failed write to its caller. Without a listener it would also end the process.
process.stdout.on("error", () => {});

try {
  const { lang, rest } = takeLanguage(process.argv.slice(2));
  words = wordsFor(lang, host);
  process.exitCode = (await main(rest)) ?? 0;
} catch (error) {
  console.error(error instanceof TrominoError ? `tromino: ${harmless(words.error(error))}` : error);
  // That a board has no tiling is an answer, and no fault in the call.
  process.exitCode = error instanceof TrominoError && error.code === "no-tiling" ? 1 : 2;
}
