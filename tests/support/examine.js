// Takes source files to their report, in this process.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tryProgram } from "../../web/cli/try-program.js";
import { toReport } from "../../web/trial/report.js";
import { planTrial } from "../../web/trial/trial.js";
import { scratchFolder } from "./helpers.js";

const scratch = scratchFolder();
let count = 0;

/** `files` has each name's text. */
export function writeFolder(files) {
  const folder = join(scratch, `${count++}`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export async function examined(files, options = {}, lang = "en") {
  const trial = await tryProgram({ paths: [writeFolder(files)] }, planTrial(options), {
    sandbox: false,
  });
  return toReport(trial, lang);
}

/** A source with each `[from, to]` made everywhere. One that matches nothing fails the test. */
export function changed(source, ...pairs) {
  for (const [from, to] of pairs) {
    assert.notEqual(source.replaceAll(from, to), source, `${from}`);
    source = source.replaceAll(from, to);
  }
  return source;
}

/** A folder's files, without the `.txt` that keeps linters off them, and with a slip made in one. */
export function filesIn(folder, slip) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return Object.fromEntries(
    entries.map(({ parentPath, name }) => {
      const path = join(parentPath, name)
        .slice(folder.length + 1)
        .replace(/\.txt$/, "");
      const lines = readFileSync(join(parentPath, name), "utf8").split("\n");
      if (slip?.file.endsWith(`/${path}`))
        lines[slip.line - 1] = lines[slip.line - 1].replace(slip.from, () => slip.to);
      return [path, lines.join("\n")];
    }),
  );
}
