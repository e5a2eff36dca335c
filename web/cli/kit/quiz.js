import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import { TrominoError } from "../../core/error.js";
import { DEFAULT_SEED, quizFiles } from "../../kit/quiz/index.js";
import { readRoster } from "../../kit/quiz/roster.js";
import { asText, badFlag, readArguments } from "../arguments.js";
import { fileError, harmless, print, readAll } from "../streams.js";
import { writeFolder } from "./write.js";

const MAX_MEBIBYTES = 4;
const PAGE_NAME = "tromino.html";
const PAGE_PATH = fileURLToPath(new URL("../../../dist/index.html", import.meta.url));

const help = `Writes sheets.html, a different one-page quiz for each student, and keys.html.

Usage
  tromino kit quiz ROSTER -o FOLDER   ROSTER is a CSV or text file, - for standard input,
                                      or a number of sheets, up to 1000

Options
  -o, --output FOLDER
  --seed TEXT   the same roster and seed give the same sheets; the default is ${DEFAULT_SEED}
  --page URL    the page that the keys link to; without it, ${PAGE_NAME} is written beside them
  --lang en|zh
`;

/** @param {string} text @param {string} flag */
function asAddress(text, flag) {
  if (/^https?:\/\/\S+$/i.test(text)) return text;
  throw badFlag(flag, "address");
}

/** @param {string} path */
const readBytes = (path) =>
  readAll(path === "-" ? process.stdin : createReadStream(path), MAX_MEBIBYTES).catch((error) =>
    Promise.reject(error instanceof TrominoError ? error : fileError(error, { path })),
  );

/** @type {import("../main.js").Command["run"]} */
async function run(args, words) {
  const flags = { output: asText, seed: asText, page: asAddress };
  const { options, operands } = readArguments(args, flags, "kit quiz");
  const { output, seed = DEFAULT_SEED, page } = options;
  if (operands.length !== 1 || !output) throw badFlag("kit quiz", "roster");
  const [roster] = operands;
  const students = readRoster(/^\d+$/.test(roster) ? `${Number(roster)}` : await readBytes(roster));
  const lang = words.lang;
  const files = quizFiles({ students, seed, lang, page: page ?? PAGE_NAME });
  if (!page) files.push({ path: PAGE_NAME, content: await readBytes(PAGE_PATH) });
  writeFolder(output, files);
  const names = files.map(({ path }) => path).join(", ");
  const lines = [
    ...students.flatMap((student, i) => (student ? `#${i + 1} ${student}` : [])),
    lang === "zh"
      ? `共 ${students.length} 份，已写入 ${output}：${names}`
      : `Sheets: ${students.length}. Written to ${output}: ${names}`,
  ];
  await print(`${lines.map(harmless).join("\n")}\n`);
}

/** @type {import("../main.js").Command} */
export const quizCommand = { help, run };
