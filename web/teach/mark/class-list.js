// The list of students. Its elements are kept as results come in, so that no click or focus is lost.
import { titleOf } from "../../classroom/marks.js";
import { button } from "../../view/controls/widgets.js";
import { h, setAttributes, setText } from "../../view/dom.js";
import { reasonOf } from "./groups.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Group } from "./groups.js" */
/** @import { Words } from "./words.js" */

/** These are long, and need no look. */
const FOLDED = ["right", "waiting", "absent"];

/** Moves only the children that are out of place. @param {Element} parent @param {Element[]} children */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  for (const [i, child] of children.entries())
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
}

/** @template T @param {(key: string) => T} make */
function keptBy(make) {
  /** @type {Map<string, T>} */
  const kept = new Map();
  return (/** @type {string} */ key) =>
    kept.get(key) ?? /** @type {T} */ (kept.set(key, make(key)).get(key));
}

/** @param {Words} words @param {(page: string) => void} choose */
export function createClassList(words, choose) {
  const element = h("div", { class: "groups" });
  const groupFor = keptBy((key) => {
    const [title, count, list] = [h("span", { class: "grow" }), h("span"), h("div")];
    const details = h(
      "details",
      { open: !FOLDED.includes(key) },
      h("summary", {}, title, count),
      list,
    );
    return { details, title, count, list };
  });
  const studentFor = keptBy((page) => {
    const [name, note, mark] = [h("span", { class: "grow" }), h("span", { class: "note" }), h("b")];
    const item = button([name, note, mark], () => choose(page), { class: "item student" });
    return { item, name, note, mark };
  });
  let shown = "";

  /** @param {Row} row @param {string} key Its group's. @param {boolean} isChosen */
  function showStudent(row, key, isChosen) {
    const { item, name, note, mark } = studentFor(row.page);
    const isEdited = row.flags.includes("byTeacher") || row.comment;
    const likeness = row.alike?.length ? words.sameCode : "";
    setText(name, titleOf(row));
    setText(note, key === "needs-you" ? reasonOf(row, words) : likeness);
    setText(mark, `${isEdited ? "✎ " : ""}${row.mark ?? ""}`);
    // The arrow keys move within the list, so Tab need not.
    return setAttributes(item, { "aria-current": isChosen && "true", tabindex: isChosen ? 0 : -1 });
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {Element[]} members
   * @param {number} [left] How many of them still want a mark.
   */
  function showGroup(key, text, members, left = members.length) {
    const { details, title, count, list } = groupFor(key);
    setText(title, text);
    setText(count, left < members.length ? words.left(left) : `${left}`);
    arrange(list, members);
    return details;
  }

  return {
    element,
    /**
     * @param {Group[]} groups
     * @param {string | undefined} chosen
     * @param {{ id: string, name: string }[]} absent
     */
    render(groups, chosen, absent) {
      const hadFocus = element.querySelector(".student:focus");
      const sections = groups.map(({ key, title, rows }) => {
        const students = rows.map((row) => showStudent(row, key, row.page === chosen));
        // A student who has been seen to keeps their place, so that the list does not jump.
        const left = rows.filter(
          ({ flags }) => key !== "needs-you" || !flags.includes("byTeacher"),
        );
        return showGroup(key, title, students, left.length);
      });
      const missing = absent.map((student) => h("p", { class: "student note" }, titleOf(student)));
      if (missing.length > 0) sections.push(showGroup("absent", words.groups.absent, missing));
      arrange(element, sections);
      if (!chosen) return;
      const { item } = studentFor(chosen);
      if (chosen !== shown) {
        item.closest("details")?.setAttribute("open", "");
        const [own, room] = [item, element].map((each) => each.getBoundingClientRect());
        // Not `scrollIntoView`, which would take a phone's window away from the field in use.
        element.scrollTop +=
          Math.min(0, own.top - room.top) + Math.max(0, own.bottom - room.bottom);
      }
      shown = chosen;
      if (hadFocus) item.focus({ preventScroll: true });
    },
  };
}
