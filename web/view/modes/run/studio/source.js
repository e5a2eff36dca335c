// The card with the code, the Run button, and how the program reads its input.
import { LANGUAGE_NAMES } from "../../../../classroom/assignment.js";
import { encodeFormat } from "../../../../model/judge-format.js";
import { button, checkedInput, enable, field, icon } from "../../../controls/widgets.js";
import { select, showChoice } from "../../../controls/widgets.js";
import { h, refiller, setAttributes, setText } from "../../../dom.js";
import { createKeeping } from "./keeping.js";

/** @import { LineMark } from "./editor.js" */
/** @import { StudioContext } from "./index.js" */

const USUAL_TEMPLATE = "{size} {row} {col}";
const MAX_MARKED_ERRORS = 20;

/** @param {StudioContext} context */
function createOptions({ studio, words, own, lang }) {
  const { draft } = studio;
  const found = () => studio.reports?.en.convention?.template.replaceAll("\n", "\\n");
  const template = checkedInput(
    words,
    "template",
    (text) =>
      draft.chooseOptions(text.trim() ? { ...draft.code.options, template: text } : undefined),
    { spellcheck: "false", autocapitalize: "off" },
  );
  const first = select(
    [
      ["", own.automatic],
      ["0", "0"],
      ["1", "1"],
    ],
    (value) => {
      const stated = draft.code.options?.template;
      const firstIndex = value === "1" ? 1 : 0;
      if (value) draft.chooseOptions({ template: stated ?? found() ?? USUAL_TEMPLATE, firstIndex });
      else draft.chooseOptions(stated ? { template: stated } : undefined);
    },
  );
  const summary = h("span");
  const toggle = button(own.change, () => studio.toggleOptions(), { class: "link" });
  const templateField = field(own.template, template.input);
  templateField.classList.add("grow");
  const form = h(
    "div",
    {},
    h("div", { class: "row fields" }, templateField, field(words.settings.firstIndex, first)),
    template.message,
    h("p", { class: "note" }, own.templateHelp),
  );

  function describe() {
    const { options } = draft.code;
    const convention = studio.stale ? undefined : studio.reports?.[lang].convention;
    if (convention) return own.reads(convention);
    if (studio.assignment || studio.format) return "";
    return options?.template ? own.willBeGiven(options.template) : own.inputIsFound;
  }

  const line = h("p", { class: "note" }, summary, " ", toggle);
  return {
    parts: [line, form],
    render() {
      // In the guide, the input comes last.
      line.hidden = draft.isGuided && !studio.reports;
      const { options } = draft.code;
      const { format, assignment } = studio;
      const rule = assignment
        ? own.heldToAssignment
        : format && own.heldTo(`${encodeFormat(format)}`);
      setText(summary, words.sentences([describe(), rule]));
      toggle.hidden = Boolean(rule);
      setAttributes(toggle, { "aria-expanded": `${studio.showsOptions}` });
      form.hidden = line.hidden || !studio.showsOptions || Boolean(rule);
      template.show(options?.template ?? "");
      template.input.placeholder = own.automatic;
      showChoice(first, `${options?.firstIndex ?? ""}`);
    },
  };
}

/** What the first run would download, with the offer to start now. @param {StudioContext} context */
function createDownload({ studio, words, own }) {
  const { draft, toolchain } = studio;
  const [text, bar] = [h("span"), h("progress", { "aria-label": words.progress })];
  const toggle = button(
    "",
    () => (toolchain.fetching ? toolchain.stopFetching() : toolchain.fetch(draft.language)),
    { class: "link" },
  );
  const element = h("p", { class: "note download" }, bar, " ", text, " ", toggle);
  return {
    element,
    render() {
      const { fetching, bytesToFetch } = toolchain;
      const bytes = draft.writtenIn === draft.language && bytesToFetch[draft.language];
      element.hidden = !fetching && (!bytes || Boolean(studio.progress));
      setAttributes(bar, { hidden: !fetching, max: fetching?.total, value: fetching?.done });
      const offer = own.willDownload(LANGUAGE_NAMES[draft.language], bytes || 0);
      setText(text, fetching ? own.fetching(fetching.done, fetching.total) : offer);
      setText(toggle, fetching ? own.cancel : own.fetchNow);
    },
  };
}

/** Marks are of the text that was run, so an edit takes them off. @param {StudioContext} context @returns {LineMark[]} */
function marksFor({ studio, own }) {
  const { result, current, player, edited, guide, draft } = studio;
  /** @type {LineMark[]} */
  const hinted =
    draft.isGuided && guide.hints > 1 ? [{ line: guide.place.line, kind: "hint" }] : [];
  if (edited || !result || hinted.length > 0) return hinted;
  /** @type {LineMark[]} */
  const marks = result.diagnostics
    .slice(0, MAX_MARKED_ERRORS)
    .map(({ line, message }) => ({ line, kind: "error", text: message }));
  const { suspects = [], firstWrong } = result.reports?.en ?? {};
  for (const line of suspects) marks.push({ line, kind: "suspect", text: own.suspect });
  // A misuse of memory outside the recursion has a line, and no steps.
  const line = studio.shown?.replay.ofRecursion ? current?.line : firstWrong?.line;
  const isResting = result.unfinished && player.atEnd;
  if (line && !player.rushing && !isResting) marks.push({ line, kind: "lit" });
  return marks;
}

/** @param {StudioContext} context @param {Node | false} sides */
export function createSourceCard(context, sides) {
  const { studio, own, lang, editor } = context;
  const { draft } = studio;

  // The studio shows why a run failed.
  const run = () => draft.isEmpty || studio.progress || studio.report(lang).catch(() => {});
  editor.onRun = run;
  const runButton = button([], () => {}, {
    class: "primary run",
    part: "button primary",
    "aria-keyshortcuts": "Control+Enter",
    onclick(/** @type {MouseEvent} */ event) {
      // The second click of a double click would stop what the first began.
      if (event.detail > 1) return;
      if (studio.progress) studio.stop();
      else run();
    },
  });
  const refillRun = refiller(runButton);
  const language = select(
    draft.languages.map((name) => [name, LANGUAGE_NAMES[name]]),
    (name) => draft.chooseLanguage(name, lang),
    { "aria-label": own.language },
  );
  const foreign = h("option", { value: "", disabled: true });
  const { skeleton } = own.exampleNames;
  const exampleNames = studio.assignment?.hideSolutions ? { skeleton } : own.exampleNames;
  const examples = select(
    [["", own.examples], ...Object.entries(exampleNames)],
    (name) => {
      if (name) draft.showExample(name, lang);
    },
    { "aria-label": own.examples, class: "examples" },
  );
  async function onchange() {
    if (picker.files?.[0]) await draft.openFile(picker.files[0]);
    picker.value = "";
  }
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange });
  const restore = button(own.restore, () => (draft.restore(), editor.focus()));
  const refusal = h("p", { class: "problem", role: "alert" });
  const guided = button(own.guide.toggle, () => draft.toggleGuide());
  const download = createDownload(context);
  const keeping = createKeeping(context);
  const options = createOptions(context);

  const element = h(
    "div",
    { class: "card program", part: "panel source" },
    h("div", { class: "row tools" }, sides, h("div", { class: "row go" }, language, runButton)),
    download.element,
    editor.element,
    h(
      "div",
      { class: "row files" },
      button(own.openFile, () => picker.click()),
      examples,
      guided,
      restore,
      picker,
    ),
    refusal,
    ...options.parts,
    ...keeping.parts,
  );

  let revealed = "";
  /** @param {LineMark[]} marks */
  function followMarks(marks) {
    const lineOf = (/** @type {string} */ wanted) =>
      marks.find(({ kind }) => kind === wanted)?.line;
    const start = draft.isGuided && draft.code.example ? studio.guide.place.line : undefined;
    const line = lineOf("hint") ?? lineOf("lit") ?? lineOf("error") ?? lineOf("suspect") ?? start;
    const other = studio.atWrong ? lineOf("suspect") : undefined;
    // A presentation resizes the editor, and nobody is there to scroll it.
    const key = `${line} ${other} ${context.session.present && editor.element.clientHeight}`;
    if (line && revealed !== key) editor.reveal(line, other);
    revealed = key;
  }

  return {
    element,
    render() {
      const { code, refusedFile } = draft;
      const busy = Boolean(studio.progress);
      const marks = marksFor(context);
      const { label } = own.editor;
      const hint = studio.assignment ? own.assignmentHint : own.editor.hint;
      editor.show({ source: code.source, language: draft.language, label, hint, marks });
      followMarks(marks);
      const runLabel = draft.isGuided ? own.guide.run : own.run;
      refillRun([busy, runLabel], () => (busy ? [own.stop] : [icon("play"), runLabel]));
      enable(runButton, busy || !draft.isEmpty, own.noCode);
      const runnable = draft.writtenIn === draft.language;
      setText(foreign, LANGUAGE_NAMES[draft.writtenIn]);
      if (runnable) foreign.remove();
      else if (!foreign.parentNode) language.append(foreign);
      showChoice(language, runnable ? draft.language : "");
      showChoice(examples, code.example && code.example in exampleNames ? code.example : "");
      restore.hidden = !draft.canRestore;
      setText(refusal, refusedFile ? own.refusedFile[refusedFile.why](refusedFile.name) : "");
      guided.hidden = draft.isEmpty;
      setAttributes(guided, { "aria-pressed": `${draft.isGuided}` });
      for (const part of [download, options, keeping]) part.render();
    },
  };
}
