// The card that takes the text to check, and what is known about it.
import { LONG_TEXT } from "../../../model/modes/check/work.js";
import { fileButton } from "../../controls/file-button.js";
import { createJudgeForm } from "../../controls/judge-form.js";
import { createProgramSides } from "../../controls/program-sides.js";
import { button, field, select, showing } from "../../controls/widgets.js";
import { h, live } from "../../dom.js";

/** @param {import("./index.js").CheckContext} context */
export function createSourceCard(context) {
  const { mode, words } = context;
  const { work } = mode;

  function describeRefusal() {
    if (!mode.refusedFile) return "";
    const { name, empty, error } = mode.refusedFile;
    if (error) return words.error(error);
    return empty ? words.emptyFile(name) : words.cannotOpen(name);
  }

  const isLong = () => work.text.source.length > LONG_TEXT;
  const megabytes = () => (work.text.source.length / 1e6).toFixed(1);
  /** @type {HTMLTextAreaElement} */
  const area = h("textarea", {
    id: "printout",
    rows: 9,
    wrap: "off",
    spellcheck: "false", // a browser may send text away to check its spelling
    autocapitalize: "off",
    placeholder: () =>
      isLong() ? words.longText(work.text.fileName, megabytes()) : words.pasteHint,
    oninput: () => work.type(area.value),
    onpaste(/** @type {ClipboardEvent} */ event) {
      const source = event.clipboardData?.getData("text") ?? "";
      if (source.length <= LONG_TEXT) return;
      event.preventDefault();
      work.replace({ source });
    },
  });
  // In one column the full verdict is further down, and may be out of sight.
  const glance = h(
    "b",
    {
      "aria-hidden": "true",
      class: () => `glance ${mode.verdict === "valid" ? "success" : "danger"}`,
    },
    () => mode.verdict && `${words.verdicts[mode.verdict]} ↓`,
  );
  const labels = select([["", words.automatic], ...Object.entries(words.labellings)], (value) =>
    work.choose({ labels: value || null }),
  );
  const form = createJudgeForm(context, {
    optional: true,
    setOptions: (options) => work.choose({ options }),
    setInput: (input) => work.choose({ input }),
    extra: field(
      words.labels,
      showing(labels, () => work.choices.labels ?? ""),
    ),
  });

  const element = h(
    "div",
    { class: "card source", part: "panel source" },
    createProgramSides(context),
    h("label", { for: "printout" }, words.pasteHere),
    area,
    h(
      "div",
      { class: "row" },
      ...fileButton(words.openFile, mode.openFile),
      button(words.example, () => work.showExample()),
      button(words.restoreText, () => (work.restore(), area.focus()), {
        hidden: () => !work.canRestore,
      }),
      glance,
    ),
    h("p", { class: "problem", role: "alert" }, describeRefusal),
    ...form.parts,
  );
  return live(element, () => {
    const text = isLong() ? "" : `${work.text.source}`.replace(/\r\n?/g, "\n");
    if (area.value !== text) area.value = text;
    form.render(work.choices, mode.inputError);
  });
}
