import { h, keyed } from "../dom.js";
import { titleOf } from "../i18n/index.js";
import { VIEWS } from "../modes/index.js";
import { PROGRAM_SIDES } from "./program-sides.js";
import { button, enabledIf } from "./widgets.js";

/** @param {string} name */
const tabOf = (name) => (PROGRAM_SIDES.some((side) => side === name) ? PROGRAM_SIDES[0] : name);

/**
 * @param {import("../../model/session.js").Session} session
 * @param {() => import("../i18n/index.js").Words} currentWords
 */
export function createModeTabs(session, currentWords) {
  /** The mode that each tab last showed. @type {Record<string, string>} */
  const last = {};
  const hidden = () => Boolean(session.failure) || session.loading || session.controls !== "full";
  /** @param {string} name */
  function tab(name) {
    const element = button(titleOf(currentWords(), name), () => session.enter(last[name] ?? name), {
      part: false,
      hidden: () => !session.offers(name),
      "aria-current": () => name === tabOf(session.modeName) && "page",
    });
    return enabledIf(element, () => session.canEnter(name), currentWords().afterRound);
  }
  const label = () => currentWords().mode;
  const nav = h("nav", { class: "modes", part: "modes", hidden, "aria-label": label });
  const names = Object.keys(VIEWS).filter((name) => tabOf(name) === name);
  session.listeners.add(() => (last[tabOf(session.modeName)] = session.modeName));
  const wordsShown = () => !hidden() && currentWords();
  return keyed(nav, wordsShown, (words) => (words ? names.map(tab) : []));
}
