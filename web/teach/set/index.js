// Step 1: the assignment's fields, beside what students are given.
import { checkTextLength, decode } from "../../text/decode.js";
import { button } from "../../view/controls/widgets.js";
import { h } from "../../view/dom.js";
import { WORDS } from "../../view/i18n/index.js";
import { linkBox } from "../link-box.js";
import { card, filePicker, problemLine, row, stack, warning } from "../widgets.js";
import { TEACH_WORDS } from "../words.js";
import { createHandout, saveAssignment, saveHandout, saveStarters } from "./files.js";
import { createFields } from "./form.js";
import { SET_WORDS } from "./words.js";

/** @param {import("../steps.js").Context} context */
export function set(context) {
  const { lang, desk, watch, actions } = context;
  const [own, words] = [SET_WORDS[lang], WORDS[lang]];
  const [opened, notKept] = [h("div", { class: "row", role: "status" }), warning(own.notKept)];
  const handout = h("article", { class: "card handout", "aria-label": own.preview });
  const picker = filePicker(open, { accept: ".json" });
  const opener = button(TEACH_WORDS[lang].open, () => picker.click());

  /** The assignment that a file replaces can be brought back. @param {File[]} files */
  async function open([file]) {
    const before = desk.assignment;
    try {
      checkTextLength(file.size, 1);
      desk.setAssignment(decode(new Uint8Array(await file.arrayBuffer())));
      const undo = button(own.undo, () => (desk.setAssignment(before), opener.focus()));
      opened.replaceChildren(h("span", { class: "grow" }, own.opened(file.name)), undo);
    } catch (/** @type {any} */ error) {
      const why = error.name === "TrominoError" ? words.error(error) : error.message;
      opened.replaceChildren(problemLine(words.sentences([own.notOpened(file.name), why])));
    }
  }

  watch(() => {
    opened.replaceChildren();
    notKept.hidden = desk.isKept;
    createHandout(context).then(
      (parts) => handout.replaceChildren(...parts),
      (error) => handout.replaceChildren(problemLine(words.error(error))),
    );
  });
  const save = button(own.save, () => saveAssignment(context), { class: "primary" });
  actions.append(picker, opener, save);
  const files = row(
    button(own.print, () => print()),
    button(own.saveHandout, () => saveHandout(context)),
    button(own.starters, () => saveStarters(context)),
  );
  return h(
    "div",
    { class: "cards" },
    card(own.assignment, opened, notKept, ...createFields(context)),
    stack(card(own.give, linkBox(context), files), handout),
  );
}
