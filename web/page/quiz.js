import { quizFiles } from "../kit/quiz/index.js";
import { readRoster } from "../kit/quiz/roster.js";
import { QUIZ_WORDS } from "../kit/quiz/words.js";
import { randomText } from "../model/seed.js";
import { toText } from "../text/decode.js";
import { download } from "../view/controls/download.js";
import { button, complaintFrom, enable, field } from "../view/controls/widgets.js";
import { h, setText } from "../view/dom.js";
import { showDialog } from "./dialog.js";
import { isLocal, linkTo } from "./link.js";

/**
 * What the dialog last held, so that keys made later still match the sheets. Students have this
 * dialog too, so a seed that they could guess would give them their keys.
 */
const kept = { roster: "", seed: randomText() };

/** @param {import("./dialog.js").PageContext} context */
export function showQuizDialog(context) {
  const lang = context.words.tag === "en" ? "en" : "zh";
  const words = { ...QUIZ_WORDS[lang], ...context.pageWords.quizDialog };
  /** @type {string[]} */
  let students = [];
  /** @type {HTMLTextAreaElement} */
  const roster = h("textarea", { rows: 5, oninput: () => read(roster.value) });
  /** @type {HTMLInputElement} */
  const seed = h("input", {
    type: "text",
    value: kept.seed,
    size: 8,
    oninput: () => (kept.seed = seed.value),
  });
  const picker = h("input", { type: "file", hidden: true, onchange: open });
  const problem = h("p", { class: "problem", role: "alert" });
  const count = h("p", { role: "status" });
  const names = h("p", {
    class: "note",
    tabindex: 0,
    style: "max-height:7em;overflow:auto;white-space:pre-line",
  });
  const printer = h("iframe", { class: "unseen", inert: true, title: words.print });

  /** @param {string} source */
  function read(source) {
    students = [];
    kept.roster = source;
    const complaint = complaintFrom(context.words, () => {
      if (source !== "") students = readRoster(source);
    });
    setText(problem, complaint);
    setText(count, students.length ? `${words.sheets} × ${students.length}` : "");
    setText(names, students.flatMap((name, i) => (name ? `#${i + 1} ${name}` : [])).join("\n"));
    names.hidden = !students[0];
    for (const each of buttons.flat()) enable(each, students.length > 0);
  }
  async function open() {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A file that cannot be read leaves what was pasted.
    const complaint = complaintFrom(context.words, () => {
      readRoster(bytes);
      read((roster.value = toText(bytes, "roster")));
    });
    setText(problem, complaint);
    picker.value = "";
  }
  const titles = [words.sheets, words.keys];
  const buttons = titles.map((title, i) => {
    const make = () => quizFiles({ students, seed: seed.value, lang, page: linkTo({}) })[i];
    function print() {
      printer.onload = () => printer.contentWindow?.print();
      printer.srcdoc = `${make().content}`;
    }
    function save() {
      const { path, content } = make();
      download(new Blob([`${content}`], { type: "text/html" }), path);
    }
    return [
      button(words.print, print, { "aria-label": `${words.print} ${title}` }),
      button(words.download, save, { "aria-label": `${words.download} ${title}` }),
    ];
  });

  read((roster.value = kept.roster));
  showDialog(
    context,
    words.title,
    field(words.roster, roster),
    h(
      "div",
      { class: "row fields", style: "align-items:end" },
      button(words.open, () => picker.click()),
      field(words.seed, seed),
      picker,
    ),
    problem,
    count,
    names,
    ...titles.map((title, i) =>
      h("div", { class: "row" }, h("h3", { class: "grow" }, title), ...buttons[i]),
    ),
    h("p", { class: "note" }, words.sameBatch),
    isLocal() && h("p", { class: "note" }, words.localLinks),
    printer,
  );
}
