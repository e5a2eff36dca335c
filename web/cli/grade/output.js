// The output folder. A ledger of what was written there tells our files from other people's.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { TrominoError } from "../../core/error.js";
import { fileError } from "../streams.js";
import { STATE_FOLDER } from "./tree.js";

/** @import { Result } from "./judge.js" */

/** Raise it when a stored result changes its shape or its meaning. */
const FORMAT_VERSION = 1;
const STATE_FILE = /^([\da-f]{64}\.json|[\da-f-]{36}\.tmp)$/;
const LEDGER_LINE = /^[\da-f]{64} ((?:feedback\/)?[^/\\]+)$/;

/** @param {string | Uint8Array} data */
export const digestOf = (data) => createHash("sha256").update(data).digest("hex");

/** @template T @param {string} path @param {() => T} action */
function writing(path, action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof TrominoError) throw error;
    throw fileError(/** @type {Error} */ (error), { writing: true, path });
  }
}

export class Output {
  #folder;
  #state;
  #ledger;
  /** The ledger's lines, each a digest and a name. @type {Set<string>} */
  #earlier;
  /** @type {Set<string>} */
  #written = new Set();
  /** @type {Set<string>} */
  #usedResults = new Set();

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#state = join(folder, STATE_FOLDER);
    this.#ledger = join(this.#state, "written");
    const text = writing(folder, () => {
      fs.mkdirSync(this.#state, { recursive: true });
      return fs.readFileSync(this.#ledger, { encoding: "utf8", flag: "a+" });
    });
    this.#earlier = new Set(text.split("\n"));
  }

  /** @param {string} name @returns {"absent" | "ours" | "theirs"} A file that was edited is theirs. */
  #ownerOf(name) {
    const path = join(this.#folder, name);
    return writing(path, () => {
      const stats = fs.lstatSync(path, { throwIfNoEntry: false });
      if (!stats) return "absent";
      const line = stats.isFile() && `${digestOf(fs.readFileSync(path))} ${name}`;
      return line && this.#earlier.has(line) ? "ours" : "theirs";
    });
  }

  /** @param {string} name */
  checkFree(name) {
    if (this.#ownerOf(name) !== "theirs") return;
    const path = join(this.#folder, name);
    const message = `${path} was made or edited by someone else; move it, or choose another folder with -o`;
    throw new TrominoError("output-taken", message, { path });
  }

  /** Whole or not at all. @param {string} path @param {string | Uint8Array} text */
  #replace(path, text) {
    const draft = join(this.#state, `${randomUUID()}.tmp`);
    writing(path, () => {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(draft, text);
      fs.renameSync(draft, path);
    });
  }

  /** @param {string} name @param {string | Uint8Array} text */
  write(name, text) {
    this.checkFree(name);
    const line = `${digestOf(text)} ${name}`;
    // First, so that a kill cannot leave a file of ours that the ledger lacks.
    writing(this.#ledger, () => fs.appendFileSync(this.#ledger, `\n${line}`));
    this.#written.add(line);
    this.#replace(join(this.#folder, name), text);
  }

  /** @param {string} key @returns {Result | undefined} */
  recall(key) {
    this.#usedResults.add(`${key}.json`);
    try {
      const stored = JSON.parse(fs.readFileSync(join(this.#state, `${key}.json`), "utf8"));
      return stored.version === FORMAT_VERSION ? stored.result : undefined;
    } catch {
      return undefined; // Absent or damaged, so the program is run.
    }
  }

  /** @param {string} key @param {Result} result */
  remember(key, result) {
    const text = JSON.stringify({ version: FORMAT_VERSION, result });
    this.#replace(join(this.#state, `${key}.json`), text);
  }

  /** After a whole run, removes our pages and results for work that is no longer there. */
  tidy() {
    const namesIn = (/** @type {Set<string>} */ lines) =>
      new Set([...lines].flatMap((line) => LEDGER_LINE.exec(line)?.[1] ?? []));
    const current = namesIn(this.#written);
    writing(this.#folder, () => {
      for (const name of namesIn(this.#earlier)) {
        if (!current.has(name) && this.#ownerOf(name) === "ours")
          fs.rmSync(join(this.#folder, name));
      }
      for (const name of fs.readdirSync(this.#state)) {
        if (STATE_FILE.test(name) && !this.#usedResults.has(name))
          fs.rmSync(join(this.#state, name));
      }
    });
    this.#replace(this.#ledger, [...this.#written].join("\n"));
  }
}
