// The card that takes the text to check, and what is known about it.
import { LABELLINGS } from "../../../core/terms.js";
import { LONG_TEXT } from "../../../model/modes/check/work.js";
import { h, setText } from "../../dom.js";
import { createJudgeForm } from "../../controls/judge-form.js";
import { createProgramSides } from "../../controls/program-sides.js";
import { button, field, select, showChoice } from "../../controls/widgets.js";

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

  /** @type {HTMLTextAreaElement} */
  const area = h("textarea", {
    id: "printout",
    rows: 9,
    wrap: "off",
    spellcheck: "false", // a browser may send text away to check its spelling
    autocapitalize: "off",
    oninput: () => work.type(area.value),
    onpaste(/** @type {ClipboardEvent} */ event) {
      const source = event.clipboardData?.getData("text") ?? "";
      if (source.length <= LONG_TEXT) return;
      event.preventDefault();
      work.replace({ source });
    },
  });
  async function onchange() {
    if (picker.files?.[0]) await mode.openFile(picker.files[0]);
    picker.value = "";
  }
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange });
  const restore = button(words.restoreText, () => (work.restore(), area.focus()));
  // In one column the full verdict is further down, and may be out of sight.
  const glance = h("b", { "aria-hidden": "true" });
  const refusal = h("p", { class: "problem", role: "alert" });
  const labels = select(
    [
      ["", words.automatic],
      ...LABELLINGS.map((name) => /** @type {[string, string]} */ ([name, words.labellings[name]])),
    ],
    (value) => work.choose({ labels: value || null }),
  );
  const form = createJudgeForm(context, {
    optional: true,
    setOptions: (options) => work.choose({ options }),
    setInput: (input) => work.choose({ input }),
    extra: field(words.labels, labels),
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
      button(words.openFile, () => picker.click()),
      button(words.example, () => work.showExample()),
      restore,
      picker,
      glance,
    ),
    refusal,
    ...form.parts,
  );

  return {
    element,
    render() {
      const { source, fileName } = work.text;
      const long = source.length > LONG_TEXT;
      const text = long ? "" : `${source}`.replace(/\r\n?/g, "\n");
      if (area.value !== text) area.value = text;
      area.placeholder = long
        ? words.longText(fileName, (source.length / 1e6).toFixed(1))
        : words.pasteHint;
      const verdict = mode.stale || mode.otherReading ? undefined : mode.examination?.verdict;
      setText(glance, verdict ? `${words.verdicts[verdict]} ↓` : "");
      glance.className = `glance ${verdict === "valid" ? "success" : "danger"}`;
      setText(refusal, describeRefusal());
      restore.hidden = !work.canRestore;
      showChoice(labels, work.choices.labels ?? "");
      form.render(work.choices, mode.inputError);
    },
  };
}
