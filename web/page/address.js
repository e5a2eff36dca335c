// Keeps the address, the browser's history and the tab's draft in step with the session.
import { whenLoaded } from "../model/late.js";
import { revisit, saveDraft } from "../model/saving.js";
import { randomSeed, seededDraws } from "../model/seed.js";
import { readDraft, tryStorage, writeDraft } from "./draft.js";
import { linkTo, readLink } from "./link.js";
import { limitRate } from "./rate-limit.js";

/** @import { Draft, Saved } from "../model/saving.js" */
/** @import { Stored } from "./draft.js" */

/** Enough for a reload that takes half a minute while the board plays. */
const RECENT_ADDRESSES = 100;

/** A link may hold a long input, and many copies would fill the tab's storage. @param {string} address */
const digestOf = (address) => seededDraws(address, "address")(2 ** 32);

/** The host's address and this frame's index in it, so that each frame in a tab has its own draft. */
function placeInHost() {
  const index = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
  return `${document.referrer} ${index}`;
}

const wasReloaded = () =>
  Reflect.get(performance.getEntriesByType("navigation")[0] ?? {}, "type") === "reload";

/**
 * Chooses a visit's id when the browser's history entry holds none. It is the stored visit's if
 * this page load continues that visit, and otherwise a new one.
 * @param {Stored | undefined} stored
 * @param {boolean} framed
 */
function unnamedVisit(stored, framed) {
  const { href } = location;
  // Chromium drops an entry's state if the entry is rewritten while it reloads.
  if (wasReloaded() && stored?.recent?.includes(digestOf(href))) return stored.visit;
  if (!framed) return randomSeed();
  // When its host reloads, a frame starts again at its first address. That looks the same as
  // another page of the site embedding the same link, so resume only if there is work to keep.
  const resumes = stored?.hasWork && stored.visit?.endsWith(` ${href}`);
  return resumes ? stored?.visit : `${randomSeed()} ${href}`;
}

/**
 * A visit lasts from the opening of one link to the next, through reloads. Its entries in the
 * history carry its id, which tells Back within it from the opening of another link.
 * @param {import("../model/session.js").Session} session
 * @param {object} page
 * @param {boolean} page.framed A frame adds nothing to the history, which is its host's.
 * @param {string} page.fileSettings
 * @param {() => Saved} page.save
 * @param {(settings: Saved, draft?: Draft) => void} page.load
 */
export function keepAddress(session, { framed, fileSettings, save, load }) {
  const draftKey = framed ? ` ${placeInHost()}` : "";
  const stored = readDraft(draftKey);
  session.modes.run.storage = tryStorage(() => localStorage ?? undefined);
  // Another tab may have cleared the code, even while this one was put by for Back.
  for (const type of ["storage", "pageshow"])
    addEventListener(type, () => session.modes.run.sync());
  let visit = history.state?.tromino ?? unnamedVisit(stored, framed);
  /** Visits that were left for another link, by id, so that Back can resume them. @type {Map<string, Stored>} */
  const leftVisits = new Map();
  let address = location.href;
  /** @type {number[]} */
  let recent = [];
  /** The settings in the address, as JSON. A typed address is not rewritten until they change. */
  let written = "";
  /** The settings when the session last changed. @type {Saved} */
  let last;

  /** @param {"pushState" | "replaceState"} how @param {Saved} [settings] */
  function write(how, settings) {
    if (settings) written = JSON.stringify(settings);
    try {
      history[how]({ tromino: visit }, "", settings && linkTo(settings));
    } catch {
      // A srcdoc frame has no address to change. The board works all the same.
    }
    recent = [digestOf(address), ...recent].slice(0, RECENT_ADDRESSES);
    address = location.href;
    return true;
  }
  const bringUpToDate = () => JSON.stringify(last) !== written && write("replaceState", last);
  const update = limitRate(bringUpToDate, () => session.player.playing);

  /** @returns {Stored} */
  const snapshot = () => ({
    visit,
    address,
    recent: [digestOf(address), ...recent],
    baked: fileSettings,
    // After a bad link, a reload should read it again and say what is wrong.
    settings: session.errors.size === 0 ? save() : undefined,
    draft: saveDraft(session),
    hasWork: Object.values(session.modes).some((mode) => mode.boardOfWork()),
  });

  /** Goes on with a visit, or else opens the address as a new one. @param {Stored | undefined} stored */
  function open(stored, reloaded = false) {
    const goesOn = stored?.visit === visit && stored?.baked === fileSettings;
    if (stored?.settings && goesOn) {
      load(stored.settings, stored.draft);
      // Another address means that Back or Forward came here. After a reload it only means that
      // the address was lagging, so the stored settings win.
      const moved = !framed && !reloaded && stored.address !== location.href;
      if (moved) revisit(session, readLink(location, fileSettings));
    } else {
      const link = readLink(location, fileSettings);
      const isBare = Object.keys(link).every((name) => name === "lang" || name === "theme");
      session.modes.watch.welcomes = isBare && !framed;
      load(link, stored && { modes: stored.draft.modes });
    }
    last = save();
    written = goesOn && stored?.settings ? "" : JSON.stringify(last);
    write("replaceState");
  }

  open(stored, wasReloaded());

  session.listeners.add(() => {
    if (session.failure) return;
    const settings = save();
    if (!framed && (settings.mode !== last.mode || settings.screen !== last.screen)) {
      write("replaceState", last);
      write("pushState", settings);
    }
    last = settings;
    update();
  });

  function follow() {
    if (history.state?.tromino === visit) {
      revisit(session, readLink(location, fileSettings));
      [last, written, address] = [save(), "", location.href];
    } else {
      leftVisits.set(visit, snapshot());
      visit = history.state?.tromino ?? `${randomSeed()} ${location.href}`;
      open(leftVisits.get(visit));
    }
  }
  // The new address may have settings of a mode that is still on its way.
  addEventListener("popstate", () => whenLoaded(follow));

  const store = () => !session.failure && writeDraft(draftKey, snapshot());
  addEventListener("pagehide", store);
  // A phone may drop a hidden tab without another event.
  document.addEventListener("visibilitychange", () => document.hidden && store());
}
