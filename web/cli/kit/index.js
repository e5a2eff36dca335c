import { validChoice } from "../../core/validate.js";
import { isHelp } from "../arguments.js";
import { print } from "../streams.js";

/** @import { Command } from "../main.js" */

/** @type {Record<string, () => Promise<Command>>} */
const PACKAGES = {
  scorm: async () => (await import("./scorm.js")).scormCommand,
  quiz: async () => (await import("./quiz.js")).quizCommand,
  judge: async () => (await import("./judge.js")).judgeCommand,
};

const help = `Makes a package for a class, in English or, with --lang zh, in Chinese.

Usage
  tromino kit scorm -o FILE.zip            the lesson and a scored round, for a course site
  tromino kit quiz ROSTER -o FOLDER        a different paper quiz for each student, with keys
  tromino kit judge --for NAME -o FOLDER   a problem for an online judge
  tromino kit PACKAGE --help               show a package's options
`;

/** @type {Command["run"]} */
async function run([name, ...args], words) {
  if (name === undefined) {
    process.stderr.write(help);
    return 2;
  }
  const command = isHelp(name)
    ? kitCommand
    : await PACKAGES[validChoice(name, Object.keys(PACKAGES), "kit")]();
  if (![name, ...args].some(isHelp)) return command.run(args, words);
  await print(command.help);
}

/** @type {Command} */
export const kitCommand = { help, run, hasSubcommands: true };
