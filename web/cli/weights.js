// The value of --weights. It is apart from flags.js, since every command waits for that file's imports.
import { quote } from "../core/error.js";
import { validChoice } from "../core/validate.js";
import { WEIGHTS } from "../trial/checklist.js";
import { commandError } from "./error.js";

/** "calls=30,holes=15" changes those two, and six bare numbers change all. @param {string} [text] */
export function readWeights(text) {
  if (text === undefined) return undefined;
  const ids = Object.keys(WEIGHTS);
  const entries = text.normalize("NFKC").match(/[^\s,;=]+(\s*=\s*[^\s,;]*)?/g) ?? [];
  const isList = entries.length === ids.length && !text.normalize("NFKC").includes("=");
  /** @type {Record<string, number>} */
  const given = {};
  /** @param {keyof typeof import("./errors-en.js").weightFaults} fault @param {string} entry */
  const refusal = (fault, entry) => commandError("bad-weights", { fault, entry: quote(entry) });
  if (entries.length === 0) throw refusal("form", text);
  for (const [i, entry] of entries.entries()) {
    const [name, value, ...rest] = isList ? [ids[i], entry] : entry.split(/\s*=\s*/);
    if (value === undefined || rest.length > 0) throw refusal("form", entry);
    const id = validChoice(name, ids, "--weights");
    if (id in given) throw refusal("repeated", id);
    if (!/^\d{1,6}(\.\d+)?$|^\.\d+$/.test(value)) throw refusal("number", entry);
    given[id] = Number(value);
  }
  if (ids.every((id) => given[id] === 0)) throw refusal("nothing", text);
  return given;
}
