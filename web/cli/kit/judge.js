import { readFileSync } from "node:fs";
import { SOURCE_PATHS } from "../../kit/judge/checker.js";
import { judgeFiles, MAX_K } from "../../kit/judge/index.js";
import { readWhole } from "../../text/input.js";
import { asText, badFlag, FORMAT_FLAGS, readArguments } from "../arguments.js";
import { print } from "../streams.js";
import { writeFolder } from "./write.js";

/** @import { Command } from "../main.js" */

const help = `Makes a problem for an online judge: a statement, tests, a model solution, and a checker
that accepts any right tiling.

Usage
  tromino kit judge --for hustoj|testlib|kattis -o FOLDER [OPTIONS]

Options
  --for NAME            hustoj, testlib (Hydro and Luogu) or kattis (DOMjudge)
  -o, --output FOLDER
  -f, --format NAME     textbook (the default), or another from "tromino formats"
  --max-k N             the largest board is 2^N × 2^N: from ${MAX_K.least} to ${MAX_K.most}, and ${MAX_K.usual} by default
  --cases one|counted|same-size   a count first; with same-size, then one size for all
  --size-as side|k                what the input's first number is
`;

const FLAGS = {
  for: asText,
  output: asText,
  format: asText,
  "max-k": readWhole,
  cases: FORMAT_FLAGS.cases,
  "size-as": FORMAT_FLAGS["size-as"],
};

const readSources = () =>
  Object.fromEntries(
    SOURCE_PATHS.map((path) => [
      path,
      readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8"),
    ]),
  );

/** @type {Command["run"]} */
async function run(args, { lang }) {
  const { options, operands } = readArguments(args, FLAGS, "kit judge");
  const { for: system, output, ...settings } = options;
  if (!system || !output || operands.length > 0) throw badFlag("tromino kit judge", "judge");
  writeFolder(output, judgeFiles({ ...settings, system, lang }, readSources()));
  await print(
    {
      en: `Wrote the problem to ${output}. Its README.txt says how to install it.\n`,
      zh: `题目已写入 ${output}，安装步骤见其中的 README.txt。\n`,
    }[lang],
  );
}

/** @type {Command} */
export const judgeCommand = { help, run };
