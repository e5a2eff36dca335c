// The dialog that fills in the course site's grade sheet, and packs the feedback pages.
import { FEEDBACK_ZIP, feedbackZip, isReady } from "../../classroom/sheet/feedback-zip.js";
import { moodleId } from "../../classroom/sheet/moodle.js";
import { filledName, MAX_SHEET_MIB, openSheet } from "../../classroom/sheet/open.js";
import { planReturn } from "../../classroom/sheet/plan.js";
import { explain, SHEET_WORDS } from "../../classroom/sheet/words.js";
import { TrominoError } from "../../core/error.js";
import { showDialog } from "../../page/dialog.js";
import { ENCODINGS } from "../../text/encodings.js";
import { button, enable } from "../../view/controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../view/dom.js";
import { WORDS } from "../../view/i18n/index.js";
import {
  filePicker,
  menu,
  problemLine,
  row,
  saveFile,
  stack,
  statusLine,
  warning,
} from "../widgets.js";
import { TEACH_WORDS } from "../words.js";
import { columnMenus, lists, numberFields } from "./plan.js";
import { RETURN_WORDS } from "./words.js";

/** @import { Returned } from "../../classroom/sheet/feedback-zip.js" */
/** @import { Sheet } from "../../classroom/sheet/open.js" */
/** @import { Choice, Plan } from "../../classroom/sheet/plan.js" */
/**
 * @typedef {object} Given
 * @property {"en" | "zh"} lang
 * @property {Returned[]} students
 * @property {(absent: Plan["absent"]) => void} onAbsent Is told who on a matching sheet handed in nothing.
 */
/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer>, sheet: Sheet, choice: Choice }} Chosen */

/** It outlasts the dialog, which the teacher may close to give a missing mark. @type {{ chosen: Chosen, sources: string[] } | undefined} */
let kept;

/** Why it cannot be downloaded yet, or "". @param {Plan} plan @param {"en" | "zh"} lang */
function obstacle({ isMatched, mark, outOf, cuts }, lang) {
  const words = RETURN_WORDS[lang];
  if (!isMatched) return SHEET_WORDS[lang].noMatch;
  if (mark === undefined) return words.whichColumn;
  if (!(outOf > 0)) return words.badNumber;
  return cuts.every((cut, i) => i === 0 || (cut > cuts[i - 1] && cut <= 100)) ? "" : words.badCuts;
}

/**
 * @param {Given} given
 * @param {Chosen} chosen
 * @param {HTMLElement} about Is given the sheet's name and kind.
 * @param {(encoding: string) => void} reopen
 */
function planView({ lang, students, onAbsent }, chosen, about, reopen) {
  const words = RETURN_WORDS[lang];
  const { name, sheet, bytes } = chosen;
  const [status, saved] = [h("p", { role: "status" }), statusLine()];
  const [fields, leftOver] = [h("div", { class: "menus" }), stack()];
  const [refillFields, refillLeftOver] = [refiller(fields), refiller(leftOver)];
  const save = button(words.download, saveSheet, { class: "primary" });
  const toggled = new Set();
  /** @type {Plan} */
  let plan;

  async function saveSheet() {
    saveFile(await plan.write(), filledName(name));
    setText(
      saved,
      WORDS[lang].sentences([
        TEACH_WORDS[lang].saved(filledName(name)),
        words.upload[plan.layout.site],
      ]),
    );
  }
  /** @param {number} table */
  function turnTo(table) {
    chosen.choice = {};
    change({ table });
  }
  function fileMenus() {
    const { tables, encoding = "" } = sheet;
    const isGuess =
      encoding !== "" && plan.layout.site === "other" && bytes.some((byte) => byte > 127);
    const encodings = [...new Map([[encoding, encoding], ...ENCODINGS])];
    const names = [...tables.map((table) => table.name).entries()];
    return [
      tables.length > 1 && menu(words.table, names, plan.table, turnTo),
      isGuess && menu(words.encoding, encodings, encoding, reopen),
    ];
  }
  /** @param {Choice} changes */
  function update(changes) {
    const choice = Object.assign(chosen.choice, changes);
    plan = planReturn(sheet, students, lang, choice);
    const view = { lang, plan, choice, change };
    const problem = obstacle(plan, lang);
    about.replaceChildren(h("b", {}, name), h("br"), SHEET_WORDS[lang].sites[plan.layout.site]);
    setText(status, problem || SHEET_WORDS[lang].filled(plan.filled.size, plan.students));
    setAttributes(status, { class: problem ? "grow warning" : "grow" });
    setText(saved, "");
    refillLeftOver(plan, () => (plan.isMatched ? lists(view, toggled) : []));
    enable(save, !problem, problem);
    if (plan.isMatched) onAbsent(plan.absent);
    return view;
  }
  /** @param {Choice} changes */
  function change(changes) {
    const view = update(changes);
    refillFields(plan, () => [...fileMenus(), ...columnMenus(view), ...numberFields(view, update)]);
  }

  change({});
  return [fields, row(status, save), saved, leftOver];
}

/** @param {string} title @param {Node[]} content */
const section = (title, ...content) =>
  h("section", { class: "stack return" }, h("h3", {}, title), ...content);

/** @param {Given} given */
function sheetSection(given) {
  const { lang, students } = given;
  const words = RETURN_WORDS[lang];
  const accept = ".csv,.xlsx,.xlsm,.xls,.tsv,.txt";
  const picker = filePicker(([file]) => open(file), { accept, "aria-label": words.sheet });
  const choose = button(words.choose, () => picker.click(), { class: "primary", autofocus: true });
  const [about, problem] = [h("p", { class: "grow" }, words.intro), problemLine()];
  const body = stack(
    h("ul", { class: "note" }, ...words.whereFrom.map((line) => h("li", {}, line))),
  );
  const refill = refiller(body);

  /** @param {Chosen} chosen */
  function show(chosen) {
    const { name, bytes, choice } = chosen;
    kept = { chosen, sources: students.map(({ source }) => source) };
    const reopen = (/** @type {string} */ encoding) =>
      open(new File([bytes], name), encoding, choice);
    refill(chosen, () => planView(given, chosen, about, reopen));
    setText(setAttributes(choose, { class: false }), words.chooseAnother);
    setText(problem, "");
  }
  /** A file that cannot be used leaves the one before. @param {File} file @param {string} [encoding] */
  async function open(file, encoding, choice = {}) {
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_SHEET_MIB * 2 ** 20 + 1).arrayBuffer());
      show({ name: file.name, bytes, sheet: await openSheet(bytes, encoding), choice });
    } catch (error) {
      setText(problem, error instanceof TrominoError ? explain(error, lang) : words.unreadable);
    }
  }

  if (kept?.sources.every((source) => students.some((each) => each.source === source)))
    show(kept.chosen);
  return { open, element: section(words.marks, row(about, choose, picker), problem, body) };
}

/** @param {Given} given */
function pagesSection({ lang, students }) {
  const words = RETURN_WORDS[lang];
  const waiting = students.filter((each) => !isReady(each)).length;
  const about = students.some(moodleId) ? words.pagesForMoodle : words.pagesForOthers;
  const saved = statusLine();
  const save = button(words.downloadPages, async () => {
    enable(save, false, words.packing);
    const zip = await feedbackZip(students).finally(() => enable(save, true, words.packing));
    saveFile(zip, FEEDBACK_ZIP);
    setText(saved, TEACH_WORDS[lang].saved(FEEDBACK_ZIP));
  });
  enable(save, waiting < students.length, words.noPages);
  const text = h("p", { class: "note grow" }, about, waiting > 0 && ` ${words.leftOut(waiting)}`);
  return section(words.pages, row(text, save), saved);
}

/** @param {Given & { caution?: string }} given */
export function showReturn(given) {
  const { lang, caution } = given;
  const { element, open } = sheetSection(given);
  const content = [warning(caution), element, pagesSection(given)];
  const dialog = showDialog({ words: WORDS[lang] }, RETURN_WORDS[lang].title, ...content);
  dialog.ondragover = (event) => event.preventDefault();
  dialog.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  };
}
