import { h } from "../dom.js";
import { button } from "./widgets.js";

/** A button that opens a file, and its hidden input. @param {string} label @param {(file: File) => unknown} open */
export function fileButton(label, open) {
  async function onchange() {
    if (picker.files?.[0]) await open(picker.files[0]);
    // Or the same file could not be opened twice.
    picker.value = "";
  }
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange });
  return [button(label, () => picker.click()), picker];
}
