// The ways into and out of `present`. Full screen is an extra, which a browser may lack or refuse.
/* eslint-disable tscompat/tscompat, no-restricted-properties */
import { button, icon, iconButton } from "./controls/widgets.js";
import { h, refiller, refresh } from "./dom.js";

/** @import { Session } from "../model/session.js" */
/** @import { Words } from "./i18n/index.js" */
/** @typedef {Partial<Record<(typeof PANELS)[number], boolean>>} SlidePanels */

const PANELS = /** @type {const} */ (["code", "stack", "tree"]);

/** @param {HTMLElement} host */
const isFullScreen = (host) =>
  /** @type {Document} */ (host.getRootNode()).fullscreenElement === host;

/** @param {HTMLElement} host */
const goFullScreen = (host) => host.requestFullscreen?.().catch(() => {});

/**
 * @param {Session} session
 * @param {HTMLElement} host
 * @param {Words} words
 */
export const presentButton = (session, host, words) =>
  button(
    [icon("fit"), h("span", {}, words.present)],
    () => (session.edit({ present: true }), goFullScreen(host)),
    { class: "present", title: words.present },
  );

/**
 * The buttons in a presentation's corner.
 * @param {Session} session
 * @param {import("./canvas/board-canvas.js").BoardCanvas} boardCanvas
 */
export function createPresentBar(session, boardCanvas) {
  const { host } = boardCanvas;
  const [switches, exits] = [h("div", { class: "row" }), h("div", { class: "row" })];
  const [refillSwitches, refillExits] = [switches, exits].map(refiller);
  const element = h("div", { class: "row present-bar" }, switches, exits);
  const leave = () => session.edit({ present: false });
  const enlarge = () => (boardCanvas.focus(), goFullScreen(host));
  /** @param {string} name */
  const isOpen = (name) => session.openPanels.has(name);
  /** @type {boolean | undefined} */
  let wasPresent;
  host.addEventListener("fullscreenchange", () => {
    if (session.present && !isFullScreen(host)) leave();
    session.notify();
  });
  return {
    element,
    /** @param {Words} words */
    render(words) {
      const { present } = session;
      const full = isFullScreen(host);
      if (wasPresent && !present && full) host.ownerDocument.exitFullscreen();
      // The button that was pressed is about to go, and would take the focus with it.
      if (wasPresent === !present && (full || host.matches(":focus-within"))) boardCanvas.focus();
      wasPresent = present;
      element.hidden = !present;
      if (!present) return;
      refillExits([full, words], () => [
        !full &&
          host.ownerDocument.fullscreenEnabled &&
          iconButton("fit", words.fullScreen, enlarge),
        iconButton("close", words.stopPresenting, leave),
      ]);
    },

    /**
     * Shows a switch for each of a view's panels, and gives the names of those that are on.
     * @param {SlidePanels} panels
     * @param {Words} words
     */
    offer(panels, words) {
      const offered = PANELS.filter((name) => session.present && panels[name]);
      refillSwitches([`${offered}`, words], () =>
        offered.map((name) =>
          button(words.slidePanels[name], () => session.setPanel(name, !isOpen(name)), {
            "aria-pressed": () => `${isOpen(name)}`,
          }),
        ),
      );
      refresh(switches);
      return offered.filter(isOpen).join(" ") || undefined;
    },
  };
}
