// The ways in and out: work and saved marks are opened, and marks are saved, returned or cleared.
import { CSV_FILE, toCsv } from "../../classroom/csv.js";
import { markedStudents } from "../../classroom/feedback.js";
import { SAVED_FILE, writeSavedMarks } from "../../classroom/saved-marks.js";
import { showDialog } from "../../page/dialog.js";
import { button } from "../../view/controls/widgets.js";
import { h } from "../../view/dom.js";
import { WORDS } from "../../view/i18n/index.js";
import { showReturn } from "../return/index.js";
import { filePicker, row, saveFile } from "../widgets.js";
import { staleOf } from "./status.js";

/** @import { Desk } from "../desk.js" */
/** @import { Marking } from "./marking.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {Marking} marking
 * @param {Desk} desk
 * @param {Words} words
 */
export function createFileControls(marking, desk, words) {
  const [{ register }, { lang }] = [marking, words];

  /** @param {File[]} files */
  function take(files) {
    const withPaths = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    marking.take(withPaths, { lang });
  }
  const inputs = [
    filePicker(take, { "data-key": "archive", multiple: true }),
    filePicker(take, { "data-key": "folder", webkitdirectory: true }),
    filePicker(take, { "data-key": "saved", accept: ".json" }),
  ];
  /** @param {string[]} labels */
  const openers = (labels) => labels.map((label, i) => button(label, () => inputs[i].click()));

  function save() {
    saveFile(writeSavedMarks(register.book, desk.assignment), SAVED_FILE);
    register.isAtRisk = false;
    register.notify();
  }

  const saveCsv = () => saveFile(toCsv(marking.rows(lang), lang), CSV_FILE);

  function askToClear() {
    const clear = () => (register.record({ cleared: true }), dialog.close());
    const saveFirst = button(words.saveFirst, save, { class: "primary" });
    const content = [h("p", {}, words.clearWarning), row(saveFirst, button(words.clearNow, clear))];
    const dialog = showDialog({ words: WORDS[lang] }, words.clear, ...content);
  }

  const giveBack = () =>
    showReturn({
      lang,
      caution: marking.isBusy ? words.stillMarking : staleOf(marking.rows(lang), words),
      students: markedStudents(marking.rows(lang), desk.assignment, lang),
      onAbsent: (absent) => register.record({ about: { ...register.about, absent } }),
    });

  return {
    inputs,
    openers,
    ofClass: [button(words.save, save), button(words.clear, askToClear)],
    ofHeader: [button(CSV_FILE, saveCsv), button(words.giveBack, giveBack, { class: "primary" })],
  };
}
