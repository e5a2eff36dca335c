import { h } from "../view/dom.js";
import { iconButton } from "../view/controls/widgets.js";

/**
 * What a dialog needs from the page.
 * @typedef {object} PageContext
 * @property {import("../model/session.js").Session} session
 * @property {import("../view/i18n/index.js").Words} words
 * @property {typeof import("./words.js").PAGE_WORDS.en} pageWords
 * @property {Record<string, string>} settings
 */

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {Pick<PageContext, "words"> & Partial<PageContext>} context
 * @param {string} title
 * @param {import("../view/dom.js").Child[]} content
 */
export function showDialog({ words, session }, title, ...content) {
  session?.player.pause();
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", closedby: "any" });
  const heading = h("h2", { id: "dialog-title", class: "grow" }, title);
  const close = iconButton("close", words.close, () => dialog.close());
  dialog.append(
    h("div", { class: "row" }, heading, close),
    h("div", { class: "contents" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
