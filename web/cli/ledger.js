// Writes into a folder that may hold other people's files. A ledger of what a command wrote there tells
// its files from theirs. Each command has its own, and nothing is ever deleted.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { commandError } from "./error.js";
import { fileError } from "./streams.js";

/** Where each command keeps its ledger, within the output folder. */
export const STATE_FOLDERS = { grade: ".tromino-grade", kit: ".tromino-kit" };

/** @param {string | Uint8Array} data */
export const digestOf = (data) => createHash("sha256").update(data).digest("hex");

/** @template T @param {string} path @param {() => T} action */
function writing(path, action) {
  try {
    return action();
  } catch (error) {
    throw fileError(error, { writing: true, path });
  }
}

/** @param {string} path @returns {string | undefined} Nothing if it is absent. */
const readText = (path) =>
  writing(path, () => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined));

/** @param {string} state A state folder. @returns {string[]} Each is a digest, a space and a name. */
const readLines = (state) => readText(join(state, "written"))?.split("\n") ?? [];

export class Ledger {
  #folder;
  #state;
  /** @type {Set<string>} */
  #lines;

  /** @param {string} folder @param {keyof typeof STATE_FOLDERS} command */
  constructor(folder, command) {
    this.#folder = folder;
    this.#state = join(folder, STATE_FOLDERS[command]);
    writing(folder, () => fs.mkdirSync(this.#state, { recursive: true }));
    this.#lines = new Set(readLines(this.#state));
  }

  /** Counts as ours those of these files that another command's ledger lists. @param {keyof typeof STATE_FOLDERS} command @param {string[]} names */
  adopt(command, names) {
    for (const line of readLines(join(this.#folder, STATE_FOLDERS[command])))
      if (names.includes(line.slice(line.indexOf(" ") + 1))) this.#lines.add(line);
  }

  /** False for a file that we did not write, or that was edited since. @param {string} name */
  isFree(name) {
    const path = join(this.#folder, name);
    return writing(path, () => {
      const stats = fs.lstatSync(path, { throwIfNoEntry: false });
      if (!stats) return true;
      return stats.isFile() && this.#lines.has(`${digestOf(fs.readFileSync(path))} ${name}`);
    });
  }

  /** @param {string} name */
  checkFree(name) {
    if (!this.isFree(name)) throw commandError("output-taken", { path: join(this.#folder, name) });
  }

  /** @param {string} name */
  read(name) {
    return readText(join(this.#folder, name));
  }

  /** @param {string} name @param {string | Uint8Array} content */
  write(name, content) {
    this.checkFree(name);
    this.replace(name, content);
  }

  /** For a file whose content has been taken into the new one. @param {string} name @param {string | Uint8Array} content */
  replace(name, content) {
    const [line, ledger] = [`${digestOf(content)} ${name}`, join(this.#state, "written")];
    // First, so that a kill cannot leave a file of ours that the ledger lacks.
    if (!this.#lines.has(line)) writing(ledger, () => fs.appendFileSync(ledger, `\n${line}`));
    this.#lines.add(line);
    this.#replace(join(this.#folder, name), content);
  }

  /** What `store` was given, parsed, unless it is absent or damaged. @param {string} name */
  recall(name) {
    const text = readText(join(this.#state, name));
    try {
      return text && JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  /** Keeps the command's own data beside the ledger. @param {string} name @param {string} json */
  store(name, json) {
    this.#replace(join(this.#state, name), json);
  }

  /** Whole or not at all. @param {string} path @param {string | Uint8Array} content */
  #replace(path, content) {
    const draft = join(this.#state, `${randomUUID()}.tmp`);
    writing(path, () => {
      try {
        fs.mkdirSync(dirname(path), { recursive: true });
        fs.writeFileSync(draft, content);
        fs.renameSync(draft, path);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  }
}
