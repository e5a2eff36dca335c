// What a reload keeps, in this tab's own storage. Version 2 has the whole session. Version 1 had
// only what was pasted for checking, and is still read.

/** @import { Draft, Saved } from "../model/saving.js" */
/**
 * @typedef {object} Stored
 * @property {Draft} draft
 * @property {string} [visit] Which opening of a link it was made in.
 * @property {string} [address] The address at the time, which may have been a moment behind.
 * @property {number[]} [recent] Digests of that address and those before it: a reload began at one of them.
 * @property {Saved} [settings]
 * @property {string} [baked] The file's own settings at the time.
 * @property {boolean} [hasWork]
 */

const KEY = "tromino-draft-2";
const VERSION_1_KEY = "tromino-draft-1";

/** @param {any} old @returns {Stored} */
export function fromVersion1({ work, setAside }) {
  const own = work?.isExample ? setAside : work;
  /** @param {any} each */
  const textOf = (each) => each && { source: each.source, fileName: each.fileName };
  /** @param {any} each */
  const choicesOf = (each) => each && { ...each.judge, labels: each.labels ?? null };
  const check = work?.isExample
    ? { example: { source: work.source, choices: choicesOf(work) } }
    : { setAside: textOf(setAside) };
  return { draft: { modes: { check: { ...check, text: textOf(own), choices: choicesOf(own) } } } };
}

/** @param {string} frame Keeps apart the frames of one tab. @returns {Stored | undefined} */
export function readDraft(frame) {
  try {
    const [stored, old] = [KEY + frame, VERSION_1_KEY].map((key) => sessionStorage.getItem(key));
    if (stored) return JSON.parse(stored);
    return old ? fromVersion1(JSON.parse(old)) : undefined;
  } catch {
    return undefined; // A sandboxed frame has no storage.
  }
}

/** @param {string} frame @param {Stored} stored */
export function writeDraft(frame, stored) {
  for (const attempt of [stored, { ...stored, draft: { modes: {} } }]) {
    try {
      return sessionStorage.setItem(KEY + frame, JSON.stringify(attempt));
    } catch {
      // There is no storage, or the modes' work is over its quota.
    }
  }
}
