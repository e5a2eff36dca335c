// How far the marking has come, and what stands in its way.
import { titleOf } from "../../classroom/marks.js";
import { TrominoError } from "../../core/error.js";
import { ENCODINGS } from "../../text/encodings.js";
import { button } from "../../view/controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../view/dom.js";
import { WORDS } from "../../view/i18n/index.js";
import { menu, problemLine, row, stack, statusLine, warning } from "../widgets.js";

/** @import { Row } from "../../classroom/marks.js" */
/** @import { Marking } from "./marking.js" */
/** @import { Words } from "./words.js" */

/** @param {unknown} error @param {Words} words @returns {string} */
function messageOf(error, { errors, lang }) {
  if (!(error instanceof TrominoError)) return `${error}`;
  if (error.code.startsWith("toolchains-"))
    return errors[location.protocol === "file:" ? "from-disk" : "not-loaded"]();
  return Reflect.get(errors, error.code)?.(error.details) ?? WORDS[lang].error(error);
}

/** Says how many marks rest on other rules than today's, if any do. @param {Row[]} rows @param {Words} words */
export function staleOf(rows, words) {
  const stale = rows.filter(
    ({ flags, mark }) =>
      mark !== undefined && flags.includes("otherOptions") && !flags.includes("byTeacher"),
  );
  return stale.length > 0 ? words.otherRules(stale.length) : "";
}

/** @param {string} title @param {boolean} open @param {Node[]} content */
const folded = (title, open, ...content) =>
  h("details", { class: "note", open }, h("summary", {}, title), ...content);

/** @param {Marking} marking @param {Words} words */
export function createStatus(marking, words) {
  const { register } = marking;
  const [title, text, reading] = [h("h2"), h("span", { class: "grow note" }), statusLine()];
  const parts = ["pass", "fail", "unjudged", "waiting"].map((name) => h("i", { class: name }));
  const bar = h("div", { class: "bar", "aria-hidden": "true" }, ...parts);
  const stop = button(words.stopMarking, () => marking.stop());
  const again = button("", () => {
    marking.problem = undefined;
    marking.tryAll(marking.due);
  });
  const [problem, caution] = [problemLine(), warning()];
  const risk = h("p", { class: "warning", role: "alert" });
  const [question, names, removed] = [h("div"), h("div"), h("div")];
  const [refillQuestion, refillNames, refillRemoved] = [question, names, removed].map(refiller);
  const summary = stack(title, bar, row(text, stop, again), risk, caution, names, removed);

  /** A name's encoding is a guess, which only the teacher can check. */
  function encodingField(encoding = "") {
    const choice = menu(words.encoding, [["", words.automatic], ...ENCODINGS], encoding, (name) =>
      marking.retake({ lang: words.lang, encoding: name || undefined }),
    );
    return folded(words.garbled, Boolean(encoding), choice);
  }

  /** @param {NonNullable<Marking["question"]>} asked */
  function askToReplace({ count, agree }) {
    const text = h("p", { class: "grow" }, words.replaces(count));
    const answers = [button(words.replace, agree), button(words.cancel, () => marking.dismiss())];
    return h("div", { class: "warning row", role: "alert" }, text, ...answers);
  }

  function showRemoved() {
    const entries = [...register.book.entries.values()].filter(register.book.isRemoved);
    const putBack = (/** @type {(typeof entries)[0]} */ entry) =>
      button(words.putBack(titleOf(entry)), () => register.setRemoved(entry.page, false));
    refillRemoved(entries.map(({ page }) => page).join(), () => [
      entries.length > 0 &&
        folded(words.removed(entries.length), false, row(...entries.map(putBack))),
    ]);
  }

  return {
    summary,
    /** For while there is no class to sum up. */
    reading,
    alerts: [problem, question],
    /** @param {Row[]} rows @param {number} absent */
    render(rows, absent) {
      const { queue, share, isBusy, last, question: asked } = marking;
      const states = rows.map(({ page, verdict }) => (queue.has(page) ? "waiting" : verdict));
      const count = (/** @type {string} */ state) => states.filter((each) => each === state).length;
      for (const part of parts) part.style.flexGrow = `${count(part.className)}`;
      const counted = words.handedIn(rows.length, absent);
      setText(title, [register.about.name, counted].filter(Boolean).join(" · "));

      const percent = Math.round(100 * (share ?? 0));
      const marked = words.marked(rows.length - count("waiting"), rows.length);
      const trying = share === undefined ? marked : words.downloading(percent);
      setText(reading, marking.reading > 0 ? words.reading(percent) : "");
      setText(text, isBusy ? reading.textContent || trying : words.staysHere);
      setAttributes(summary, { "data-state": isBusy ? "busy" : "done" });
      const left = isBusy ? 0 : marking.due.length;
      setText(again, words.tryAgain(left));
      [stop.hidden, again.hidden] = [!isBusy, left === 0];

      setText(problem, marking.problem ? messageOf(marking.problem, words) : "");
      setText(risk, register.isAtRisk ? words.notStored : "");
      setText(caution, marking.keptLater ? words.keptLater : isBusy ? "" : staleOf(rows, words));
      refillQuestion([asked], () => [asked && askToReplace(asked)]);
      const isGuessed = rows.some(
        ({ page, name }) => last?.added.includes(page) && /\P{ASCII}/u.test(name),
      );
      refillNames([isGuessed, last], () => [isGuessed && encodingField(last?.encoding)]);
      showRemoved();
    },
  };
}
