import { load } from "../../web/model/saving.js";
import { Session } from "../../web/model/session.js";
import { readDraft } from "../../web/page/draft.js";

/** A session with a link's settings, in which nothing is animated. */
export function opened(settings, draft, modes) {
  const session = new Session(modes);
  session.player.animated = session.camera.animated = false;
  load(session, settings, draft);
  return session;
}

/** The draft that the page reads in a tab where an earlier version stored one. */
export function migrated(version, old) {
  const getItem = (key) => (key === `tromino-draft-${version}` ? JSON.stringify(old) : null);
  Object.defineProperty(globalThis, "sessionStorage", { value: { getItem }, configurable: true });
  return readDraft("").draft;
}
