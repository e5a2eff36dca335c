// A session as plain data, and back: the settings that a link carries, and the draft that only a
// reload keeps.
import { settingsFor, STATE_SETTINGS } from "./board-state.js";

/** @import { Session } from "./session.js" */
/** @import { Setting } from "./settings.js" */
/** @typedef {Record<string, string>} Saved */
/**
 * @typedef {object} Draft
 * @property {Record<string, unknown>} modes
 * @property {Pick<Session, "boardState" | "keptBoards" | "returnTo" | "showsMore">} [session]
 *   Absent from a draft that was made under another link.
 */

/**
 * The settings that bring a session back, without those that are at their default.
 * @param {Session} session
 * @param {(setting: Setting) => boolean} [keep]
 * @returns {Saved}
 */
export function saveSettings(session, keep = () => true) {
  const saved = Object.entries(session.settings).flatMap(([name, setting]) => {
    const value = keep(setting) ? setting.save() : undefined;
    return value === undefined ? [] : [[name, `${value}`]];
  });
  return Object.fromEntries(saved);
}

/** Without the sharer's own attempts. @param {Session} session */
export const sharedSettings = (session) =>
  saveSettings(session, ({ isShared }) => isShared?.() ?? true);

/** @param {Session} session @returns {Draft} */
export function saveDraft({ modes, boardState, keptBoards, returnTo, showsMore }) {
  const drafts = Object.entries(modes).map(([name, mode]) => [name, mode.saveDraft()]);
  return {
    modes: Object.fromEntries(drafts),
    session: { boardState, keptBoards, returnTo, showsMore },
  };
}

/** A setting that was not saved goes back to its default. @param {Saved} saved @param {string[]} names */
const changesTo = (saved, names) =>
  Object.fromEntries(names.map((name) => [name, saved[name] ?? null]));

/**
 * Makes a session what was saved.
 * @param {Session} session
 * @param {Saved} saved
 * @param {Draft} [draft]
 */
export function load(session, saved, draft) {
  session.dismissErrors();
  session.player.pause();
  session.autoplay = false;
  session.apply(changesTo(saved, Object.keys(session.settings)), false, { asked: {}, earlier: [] });
  session.keptBoards = {};
  if (!draft || session.failure) return;

  for (const [name, mode] of Object.entries(session.modes)) {
    if (draft.modes[name] && (draft.session || mode.draftOutlivesLink))
      mode.loadDraft(draft.modes[name]);
  }
  if (draft.session) {
    const { boardState, ...rest } = draft.session;
    session.apply({}, false, boardState);
    Object.assign(session, rest);
  }
  // A draft may bring the board that the view is a part of.
  if (saved.view && session.errors.size === 0) session.apply({ view: saved.view });
}

/**
 * Goes back to where the user was, as the browser's Back does. Work done since is kept.
 * @param {Session} session
 * @param {Saved} saved
 */
export function revisit(session, saved) {
  const others = Object.keys(session.settings).filter((name) => session.settings[name].isPlace);
  const place = changesTo(saved, [...STATE_SETTINGS, ...others]);
  const work = session.modes[saved.mode]?.boardOfWork();
  const board = work && settingsFor(work);
  const resized = ["k", "rows", "cols"].some(
    (name) => board?.[name] != null && `${board[name]}` !== saved[name],
  );
  session.player.pause();
  const mode = saved.mode ?? Object.keys(session.modes)[0];
  const kept = mode === session.modeName ? undefined : session.keptBoards[mode];
  session.edit({ ...place, ...board, ...(resized && { step: null, view: null }) }, kept?.state);
}
