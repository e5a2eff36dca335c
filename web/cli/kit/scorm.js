import { readFile, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { validChoice } from "../../core/validate.js";
import { CONTENTS, scormFiles, SIZES, USUAL_SIZE } from "../../kit/scorm/package.js";
import { zip } from "../../kit/scorm/zip.js";
import { readWhole } from "../../text/input.js";
import { asText, badFlag, readArguments } from "../arguments.js";
import { fileError } from "../streams.js";

const help = `Makes a SCORM 1.2 package, which reports each student's best score to a course site.

Usage
  tromino kit scorm -o FILE.zip [OPTIONS]

Options
  -o, --output FILE.zip
  --content ${CONTENTS.join("|")}   the lesson, a scored Predict round, or both (the default)
  --size ${SIZES.join("|")}         the side of the round's board; the default is ${USUAL_SIZE}
  --lang en|zh                  the language that it opens in
`;

const FLAGS = { output: asText, content: asText, size: readWhole };
const PAGE = new URL("../../../dist/index.html", import.meta.url);

/** @type {import("../main.js").Command["run"]} */
async function run(args, { lang }) {
  const { options, operands } = readArguments(args, FLAGS, "kit scorm");
  const { output, content = CONTENTS[0], size = USUAL_SIZE } = options;
  if (operands.length > 0 || !output) throw badFlag("kit scorm", "zip");
  validChoice(extname(output).toLowerCase(), [".zip"], "the file's ending");
  validChoice(content, CONTENTS, "--content");
  validChoice(`${size}`, SIZES.map(String), "--size");
  const page = await readFile(PAGE, "utf8").catch((error) =>
    Promise.reject(fileError(error, { path: "dist/index.html" })),
  );
  await writeFile(output, zip(scormFiles(page, { content, size, lang }))).catch((error) =>
    Promise.reject(fileError(error, { writing: true, path: output })),
  );
}

/** @type {import("../main.js").Command} */
export const scormCommand = { help, run };
