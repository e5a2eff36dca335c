import { h, keyed } from "../dom.js";
import { iconButton } from "./widgets.js";

/**
 * What is wrong with the settings, or with the browser.
 * @param {import("../../model/session.js").Session} session
 * @param {() => import("../i18n/index.js").Words} words
 * @param {() => void} afterDismissing
 */
export function createNotices(session, words, afterDismissing) {
  const messages = () => [...session.errors.values()].map((error) => words().error(error));
  function dismiss() {
    session.dismissErrors();
    afterDismissing();
  }
  function build() {
    if (session.errors.size === 0) return [];
    const lasts = session.failure || session.errors.has("view");
    const text = h("div", { part: "error" }, ...messages().map((message) => h("p", {}, message)));
    return [text, !lasts && iconButton("close", words().close, dismiss)];
  }
  return keyed(h("div", { class: "notices", role: "alert" }), () => `${messages()}`, build);
}
