// The students' link, to copy or to try.
import { isLocal } from "../page/link.js";
import { createCopyBox } from "../view/controls/copy-box.js";
import { h, setAttributes, setText } from "../view/dom.js";
import { WORDS } from "../view/i18n/index.js";
import { studentsLink } from "./set/link.js";
import { stack, statusLine } from "./widgets.js";
import { TEACH_WORDS } from "./words.js";

/** @param {import("./steps.js").Context} context */
export function linkBox({ lang, desk, watch }) {
  const words = TEACH_WORDS[lang];
  const [box, about] = [createCopyBox(WORDS[lang], words.link, 3), statusLine()];
  const tryIt = h("a", { class: "button", target: "_blank" }, words.tryIt);
  box.copy.after(tryIt);
  watch(() => {
    tryIt.href = studentsLink(desk.assignment, lang, desk.site.href);
    box.show(tryIt.href);
    setAttributes(about, { class: isLocal(desk.site) ? "warning" : "note" });
    setText(about, isLocal(desk.site) ? words.localLink : words.linkNote);
  });
  return stack(box.element, about);
}
