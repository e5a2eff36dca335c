// Step 3: the class in groups, and one student's work beside it.
import { h, setAttributes, setText } from "../../view/dom.js";
import { card, note, row, stack } from "../widgets.js";
import { createClassList } from "./class-list.js";
import { createFileControls } from "./files.js";
import { groupsOf } from "./groups.js";
import { filesOfDrop } from "./intake.js";
import { Marking } from "./marking.js";
import { createReview } from "./review.js";
import { createStatus } from "./status.js";
import { MARK_WORDS } from "./words.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Context } from "../steps.js" */

const CHOSEN = "tromino-chosen-student";
/** @type {Record<string, number>} */
const MOVES = { ArrowDown: 1, ArrowUp: -1, j: 1, k: -1, PageDown: 1, PageUp: -1 };

/** It outlasts the step. @type {Marking | undefined} */
let lasting;

/** @param {Context} context */
export function mark({ lang, desk, signal, actions }) {
  const marking = (lasting ??= new Marking(desk));
  const [{ register }, words] = [marking, MARK_WORDS[lang]];
  /** In the order of the list. @type {Row[]} */
  let rows = [];
  /** Until the teacher turns to the work, the first in the list is shown. @type {string | undefined} */
  let chosen = history.state?.[CHOSEN];
  const current = () => rows.find(({ page }) => page === chosen) ?? rows[0];

  /** @param {string | undefined} page */
  function choose(page) {
    if (page === undefined || page === chosen) return;
    chosen = page;
    history.replaceState({ [CHOSEN]: page }, "");
    render();
  }
  /** On a phone, the work is below the list. @param {string} page */
  function turnTo(page) {
    choose(page);
    const [work] = review.cards;
    if (work.offsetTop > list.element.offsetTop) work.scrollIntoView();
  }
  const move = (/** @type {number} */ by) => choose(rows[rows.indexOf(current()) + by]?.page);

  const [files, status] = [createFileControls(marking, desk, words), createStatus(marking, words)];
  const [list, review] = [createClassList(words, turnTo), createReview(register, words, move)];
  const [chooseFile, ...otherOpeners] = files.openers(words.openers);
  const rules = h("span");
  const welcome = card(
    words.welcome,
    h("p", {}, words.takes),
    row(setAttributes(chooseFile, { class: "primary" }), ...otherOpeners),
    status.reading,
    note(rules, " ", h("a", { href: `#step=set&lang=${lang}` }, words.changeRules)),
    note(words.privacy),
  );
  welcome.classList.add("welcome");
  const more = row(...files.openers(words.adders), ...files.ofClass);
  const roll = h("section", { class: "card roll" }, status.summary, list.element, more);
  const desktop = h("div", { class: "class" }, roll, ...review.cards);
  const element = stack(...status.alerts, welcome, desktop, ...files.inputs);
  actions.append(...files.ofHeader);

  function render() {
    const { book, about, isLoaded } = register;
    const { weights, title, maxSize } = desk.assignment;
    const groups = groupsOf(marking.rows(lang), words);
    rows = groups.flatMap((group) => group.rows);
    const absent = (about.absent ?? []).filter(
      ({ id }) => !id || rows.every((each) => each.id !== id),
    );
    const shown = current();
    // Another tab has removed the student, and the next keys must not go to another.
    if (chosen && shown?.page !== chosen)
      /** @type {HTMLElement | null} */ (element.querySelector(".form :focus"))?.blur();
    welcome.hidden = !isLoaded || book.entries.size > 0;
    desktop.hidden = book.entries.size === 0;
    for (const part of [actions, ...review.cards]) part.hidden = !shown;
    setText(rules, words.rules(title, maxSize));
    status.render(rows, absent.length);
    list.render(groups, shown?.page, absent);
    const group = groups.find((each) => each.rows.includes(shown));
    if (group) review.render(shown, group, rows, weights);
  }

  let isAsked = false;
  function renderSoon() {
    if (!isAsked) queueMicrotask(() => ((isAsked = false), signal.aborted || render()));
    isAsked = true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    const target = /** @type {Element} */ (event.target);
    if (ctrlKey || metaKey || altKey || isComposing || !current() || target.closest("dialog"))
      return;
    const isTyping = target.matches("textarea, select, input:not([type=checkbox])");
    const isInList = list.element.contains(target);
    const isOurs =
      key.startsWith("Page") ||
      (key.startsWith("Arrow") ? isInList || target === document.body : !isTyping);
    if (isOurs && MOVES[key]) move(MOVES[key]);
    else if (key === "Enter" && target.matches(".student, body")) review.focus();
    else return;
    event.preventDefault();
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files") || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    element.classList.toggle("dragged", event.type === "dragover");
    if (event.type === "drop")
      filesOfDrop(event.dataTransfer).then((dropped) => marking.take(dropped, { lang }));
  }

  // A result that comes in must not put another student under the teacher's hands.
  for (const part of review.cards) part.addEventListener("focusin", () => choose(current()?.page));
  for (const source of [register, desk]) source.addEventListener("change", renderSoon, { signal });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  addEventListener("keydown", onKey, { signal });
  renderSoon();
  return element;
}
