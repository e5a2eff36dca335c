// The line that says where the code is kept, with the ways to take it away and to remove it.
import { SYNTAX } from "../../../../classroom/starter/syntax.js";
import { download } from "../../../controls/download.js";
import { button } from "../../../controls/widgets.js";
import { h } from "../../../dom.js";

/** @import { StudioContext } from "./index.js" */

/** @param {StudioContext["studio"]["draft"]} draft */
export const fileNameOf = ({ code, writtenIn }) => code.fileName ?? SYNTAX[writtenIn].file;

/** @param {StudioContext} context */
export function createKeeping({ studio, draft, own, editor }) {
  const where = () => (draft.saveFailed ? own.notKept : draft.outlivesTab && own.kept);
  const file = () => new Blob([draft.code.source], { type: "application/octet-stream" });
  const clear = button(own.clear, () => studio.toggle("asksToClear"), {
    class: "link",
    "aria-expanded": () => `${studio.asksToClear}`,
  });
  return [
    h(
      "p",
      { class: "note keeping", hidden: () => !draft.canClear },
      h("span", { role: "status", class: () => draft.saveFailed && "problem" }, where),
      " ",
      button(own.download, () => download(file(), fileNameOf(draft)), {
        class: "link",
        hidden: () => draft.isEmpty,
      }),
      " ",
      clear,
    ),
    h(
      "div",
      { class: "row question", hidden: () => !studio.asksToClear },
      h("p", { class: "grow" }, draft.outlivesTab ? own.askToClear : own.askToClearHere),
      button(own.removeCode, () => (draft.clear(), editor.focus())),
      button(own.keepCode, () => (studio.toggle("asksToClear"), clear.focus())),
    ),
  ];
}
