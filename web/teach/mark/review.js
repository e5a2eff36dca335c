// One student at a time: their code, beside the replay, the checklist and the teacher's mark.
import { titleOf } from "../../classroom/marks.js";
import { button, enable } from "../../view/controls/widgets.js";
import { h, refiller, setChildren } from "../../view/dom.js";
import { row as buttonRow, stack } from "../widgets.js";
import { drawCode } from "./code.js";
import { drawFindings, drawNotes } from "./findings.js";
import { createForm } from "./form.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Weights } from "../../trial/mark.js" */
/** @import { Group } from "./groups.js" */
/** @import { Register } from "./register.js" */
/** @import { Words } from "./words.js" */

/** @param {Register} register @param {Words} words @param {(by: number) => void} move */
export function createReview(register, words, move) {
  const [heading, findings] = [h("h2"), stack()];
  const [notes, replay] = [h("div", { class: "stack notes" }), h("div", { class: "grow" })];
  const code = h("div", { class: "code", tabindex: 0, role: "region", "aria-label": words.code });
  const previous = button(`‹ ${words.previous}`, () => move(-1));
  const next = button(`${words.next} ›`, () => move(1));
  /** @type {Row} */
  let shown;
  function askToRemove() {
    if (confirm(words.askToRemove(titleOf(shown)))) register.setRemoved(shown.page, true);
  }
  const remove = button(words.remove, askToRemove, { class: "link remove" });
  const form = createForm(register, words, move);
  const [refillCode, refillNotes] = [refiller(code), refiller(notes)];

  /** @param {Element | null} line */
  function bringIntoView(line) {
    const [own, room] = [line, code].map((each) => each?.getBoundingClientRect());
    if (own && room && (own.top < room.top || own.bottom > room.bottom - room.height / 4))
      code.scrollTop += own.top - room.top - room.height / 2;
  }

  /** @param {number} number @param {string} [file] */
  function showLine(number, file) {
    const listing = [...code.children].find(
      (each) => !file || each.getAttribute("data-file") === file,
    );
    const line = listing?.querySelector(`[data-line="${Number(number)}"]`) ?? null;
    code.querySelector(".running")?.classList.remove("running");
    line?.classList.add("running");
    bringIntoView(line);
  }

  const controls = buttonRow(previous, next, replay);
  const keys = h("p", { class: "note keys" }, words.keys);
  return {
    cards: [
      h("section", { class: "card work" }, heading, notes, code, controls),
      h("section", { class: "card verdict" }, findings, form.element, remove, keys),
    ],
    focus: form.focus,
    /**
     * @param {Row} row
     * @param {Group} group
     * @param {Row[]} rows The class, in the order of the list.
     * @param {Weights} weights
     */
    render(row, group, rows, weights) {
      const { result } = row;
      refillNotes([row.page, result, `${row.flags} ${row.alike}`], () => drawNotes(row, words));
      const isNew = refillCode([row.page, result, weights], () =>
        result ? drawCode(result, row.finding, words) : [],
      );
      if (isNew) {
        const { recursion } = result?.reports.en ?? {};
        const drawn =
          result && drawFindings(result, weights, words, (line) => showLine(line, recursion?.file));
        const { name = row.source, from } = result?.files?.at(-1) ?? {};
        const where = from ? words.foundIn(name, from) : name;
        heading.replaceChildren(titleOf(row), h("span", { class: "note" }, ` · ${where}`));
        setChildren(findings, drawn?.panel ?? []);
        setChildren(replay, [drawn?.replay]);
        code.scrollTo(0, 0);
        bringIntoView(
          code.querySelector(".suspect") ??
            code.querySelector(`[data-line="${Number(recursion?.line)}"]`),
        );
      }
      enable(previous, row !== rows[0], words.isFirst);
      enable(next, row !== rows.at(-1), words.isLast);
      shown = row;
      // A stray file or a second copy is always among those that need a look.
      remove.hidden = group.key !== "needs-you";
      form.render(row, group);
    },
  };
}
