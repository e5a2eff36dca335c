// The teacher's mark and comment. Each key is stored as it is typed.
import { isMark } from "../../classroom/saved-marks.js";
import { button, field } from "../../view/controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../view/dom.js";
import { fieldRow, tick } from "../widgets.js";
import { newId } from "./register.js";

/** @import { Edit } from "../../classroom/gradebook.js" */
/** @import { Row } from "../../classroom/marks.js" */
/** @import { Group } from "./groups.js" */
/** @import { Register } from "./register.js" */
/** @import { Words } from "./words.js" */

const FIELDS = /** @type {const} */ (["mark", "comment"]);
const MAX_COMMENT = 5000;

/** @param {Register} register @param {Words} words @param {(by: number) => void} move */
export function createForm(register, words, move) {
  /** @type {{ row: Row, group: Group } | undefined} */
  let shown;
  /** All that is typed between entering a field and leaving it is one edit, with this id. */
  let visit = newId();
  /** The edits that "Use for all" has made, which unticking takes back. @type {string[]} */
  let shared = [];

  const onfocus = () => (visit = newId());
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const isDone =
      event.key === "Enter" &&
      !event.isComposing &&
      (event.target === mark || event.ctrlKey || event.metaKey);
    if (!isDone) return;
    event.preventDefault();
    if (!problem.textContent) move(event.shiftKey ? -1 : 1);
  }
  /** @type {HTMLInputElement} */
  const mark = h("input", {
    class: "mark",
    inputmode: "decimal",
    autocomplete: "off",
    enterkeyhint: "next",
    "aria-describedby": "mark-problem",
    onfocus,
    onkeydown,
    oninput: onMark,
    onblur: () => (complain(""), register.notify()),
  });
  /** @type {HTMLTextAreaElement} */
  const comment = h("textarea", {
    rows: 3,
    maxlength: MAX_COMMENT,
    placeholder: words.commentHint,
    onfocus,
    onkeydown,
    oninput: () => write("comment", comment.value),
  });
  const problem = h("p", { class: "problem", id: "mark-problem", role: "alert" });
  const restore = button("", () => writeAnew("mark", ""), { class: "link" });
  const [forAllText, earlier] = [h("span"), h("div")];
  const forAll = tick(forAllText, share);
  const refillEarlier = refiller(earlier);

  /** @param {string} text */
  function complain(text) {
    setText(problem, text);
    setAttributes(mark, { "aria-invalid": Boolean(text) && "true" });
  }

  /** @param {Edit["field"]} field @param {string} value */
  function write(field, value) {
    if (shown) register.edit({ id: `${visit} ${field}`, page: shown.row.page, field, value });
    share();
  }

  /** @param {Edit["field"]} field @param {string} value */
  function writeAnew(field, value) {
    visit = newId();
    write(field, value);
  }

  function onMark() {
    const text = mark.value.normalize("NFKC").trim().replace(/[,。]/, ".").replace(/\.$/, "");
    complain(text === "" || isMark(text) ? "" : words.badMark);
    if (!problem.textContent) return write("mark", text && `${Number(text)}`);
    // The 15 on the way to 150 was never meant.
    register.record({ removedEdit: `${visit} mark` });
    share();
  }

  /** What the teacher gave one student alone is not replaced by the group's. @param {string} page @param {Edit["field"]} field */
  function hasOwn(page, field) {
    const [latest] = register.book.historyOf(page, field);
    return latest?.value && !latest.isForGroup;
  }

  function share() {
    for (const id of shared) register.record({ removedEdit: id });
    shared = [];
    if (!forAll.input.checked || !shown) return;
    for (const field of FIELDS) {
      const [{ value = "" } = {}] = register.book.historyOf(shown.row.page, field);
      for (const { page } of value ? shown.group.rows : []) {
        if (page !== shown.row.page && hasOwn(page, field)) continue;
        const id = newId();
        register.edit({ id, page, field, value, isForGroup: true });
        shared.push(id);
      }
    }
  }

  /** Nothing that was replaced is out of reach. @param {Row} row */
  function showEarlier({ page }) {
    const edits = FIELDS.flatMap((field) => {
      const [latest, ...others] = register.book.historyOf(page, field).map(({ value }) => value);
      return [...new Set(others)].flatMap((value) =>
        value && value !== latest ? { field, value } : [],
      );
    });
    const offer = (/** @type {(typeof edits)[0]} */ { field, value }) =>
      button(value, () => writeAnew(field, value), { class: "link", title: words.useAgain });
    refillEarlier(JSON.stringify([page, edits]), () => [
      edits.length > 0 &&
        h("details", { class: "earlier" }, h("summary", {}, words.earlier), ...edits.map(offer)),
    ]);
  }

  const fields = [
    fieldRow(field(words.mark, mark), restore),
    problem,
    field(words.comment, comment),
  ];
  return {
    element: h("div", { class: "stack form" }, ...fields, forAll, earlier),
    focus: () => (mark.focus(), mark.select()),
    /** @param {Row} row @param {Group} group */
    render(row, group) {
      const isOther = row.page !== shown?.row.page;
      if (isOther || group.key !== shown?.group.key) {
        [visit, shared, forAll.input.checked] = [newId(), [], false];
        complain("");
      }
      shown = { row, group };
      const isFree = (/** @type {Element} */ control) =>
        isOther || document.activeElement !== control || !document.hasFocus();
      if (isFree(mark)) mark.value = `${row.mark ?? ""}`;
      if (isFree(comment)) comment.value = row.comment;
      if (isOther && document.activeElement === mark) mark.select();
      mark.placeholder = `${row.ownMark ?? ""}`;
      restore.hidden = !row.flags.includes("byTeacher");
      setText(restore, words.restore(row.ownMark));
      forAll.hidden = !group.isSlip || group.rows.length < 2;
      const keeping = group.rows.filter(
        ({ page }) => page !== row.page && FIELDS.some((field) => hasOwn(page, field)),
      );
      const exception = keeping.length > 0 ? words.keepOwn(keeping.length) : "";
      setText(forAllText, words.useForAll(group.rows.length, group.key) + exception);
      showEarlier(row);
    },
  };
}
