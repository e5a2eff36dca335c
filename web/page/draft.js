// What a reload keeps, in this tab's own storage. Version 3 has the whole session. Earlier ones are
// migrated: version 2 had only the moves of one board's hole, and version 1 only the checked text.
import { pick, STATE_SETTINGS } from "../model/board-state.js";

/** @import { Draft, Saved } from "../model/saving.js" */
/**
 * @typedef {object} Stored
 * @property {Draft} draft
 * @property {string} [visit] Which opening of a link it was made in.
 * @property {string} [address] The address at the time, which may have been a moment behind.
 * @property {number[]} [recent] Digests of that address and those before it: a reload began at one of them.
 * @property {Saved} [settings]
 * @property {string} [baked] The file's own settings at the time. Stored drafts fix this name.
 * @property {boolean} [hasWork]
 */

const KEY = "tromino-draft-3";
const VERSION_2_KEY = "tromino-draft-2";
const VERSION_1_KEY = "tromino-draft-1";

/** @param {any} old @returns {Stored} */
function fromVersion1({ work, setAside }) {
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

/** @param {any} old @returns {Stored} */
function fromVersion2(old) {
  if (!old.draft.session) return old;
  const { earlierHoles, returnTo, showsMore } = old.draft.session;
  const asked = pick(old.settings ?? {}, STATE_SETTINGS);
  const earlier = earlierHoles.map((/** @type {unknown} */ hole) => ({
    asked: { ...asked, hole, holes: null },
  }));
  const session = { boardState: { asked, earlier }, keptBoards: {}, returnTo, showsMore };
  return { ...old, draft: { ...old.draft, session } };
}

/** Gives undefined where there is no storage, as in a sandboxed frame, or too little. @template T @param {() => T} use */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} frame Keeps apart the frames of one tab. @returns {Stored | undefined} */
export const readDraft = (frame) =>
  tryStorage(() => {
    const [stored, second, first] = [KEY + frame, VERSION_2_KEY + frame, VERSION_1_KEY].map((key) =>
      JSON.parse(sessionStorage.getItem(key) ?? "null"),
    );
    return stored ?? (second ? fromVersion2(second) : first ? fromVersion1(first) : undefined);
  });

/** Whether this tab has a draft of any version, in any of its frames. */
export const hasDraft = () =>
  tryStorage(() => Object.keys(sessionStorage).some((key) => key.startsWith("tromino-draft-"))) ??
  false;

/** @typedef {{ path: string[], value: unknown }} Part */

/** Splits a mode's draft into parts that can be kept alone: each field, and each item of a list. @param {string} mode @param {any} draft @returns {Part[]} */
const textsOf = (mode, draft = {}) =>
  Object.entries(draft).flatMap(([name, value]) => {
    const path = ["draft", "modes", mode, name];
    if (!Array.isArray(value)) return [{ path, value }];
    return value.map((item, i) => ({ path: [...path, `${i}`], value: item }));
  });

/** A copy of `whole` with the part added at its path. @param {any} whole @param {Part} part @returns {unknown} */
function withPart(whole, { path: [name, ...path], value }) {
  if (/^\d/.test(name)) return [...(whole ?? []), value];
  return { ...whole, [name]: path.length > 0 ? withPart(whole?.[name], { path, value }) : value };
}

/**
 * Over the quota, it keeps each part that fits: the student's code first, and then from the smallest up.
 * @param {string} frame
 * @param {Stored} stored
 */
export function writeDraft(frame, stored) {
  // The draft that this one replaces would use up the quota.
  tryStorage(() => sessionStorage.removeItem(VERSION_2_KEY + frame));
  /** Says whether it fitted. @param {unknown} attempt */
  const write = (attempt) =>
    tryStorage(() => {
      sessionStorage.setItem(KEY + frame, JSON.stringify(attempt));
      return true;
    });
  if (write(stored)) return;

  const { draft, settings, address, ...visit } = stored;
  const { run, check, ...modes } = draft.modes;
  const others = [
    { path: ["settings"], value: settings },
    { path: ["address"], value: address },
    { path: ["draft", "session"], value: draft.session },
    ...Object.entries(modes).map(([name, value]) => ({ path: ["draft", "modes", name], value })),
    ...textsOf("check", check),
  ]
    .map((part) => ({ ...part, size: JSON.stringify(part).length }))
    .sort((a, b) => a.size - b.size);
  /** @type {unknown} */
  let kept = { ...visit, draft: { modes: {} } };
  for (const part of [...textsOf("run", run), ...others]) {
    const more = withPart(kept, part);
    if (write(more)) kept = more;
  }
}
