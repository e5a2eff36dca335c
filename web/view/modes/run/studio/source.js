// The card with the code, the Run button, and how the program reads its input.
import { LANGUAGE_NAMES } from "../../../../classroom/assignment.js";
import { encodeFormat } from "../../../../model/judge-format.js";
import { fileButton } from "../../../controls/file-button.js";
import {
  button,
  checkedInput,
  enabledIf,
  field,
  icon,
  select,
  showing,
} from "../../../controls/widgets.js";
import { h, live } from "../../../dom.js";
import { createKeeping } from "./keeping.js";

/** @import { LineMark } from "./editor.js" */
/** @import { StudioContext } from "./index.js" */

const USUAL_TEMPLATE = "{size} {row} {col}";
const MAX_MARKED_ERRORS = 20;

/** @param {StudioContext} context */
function createOptions({ studio, draft, assignment, words, own, lang }) {
  const stated = () => draft.code.options?.template;
  const template = checkedInput(
    words,
    "template",
    (text) =>
      draft.chooseOptions(text.trim() ? { ...draft.code.options, template: text } : undefined),
    { spellcheck: "false", autocapitalize: "off", placeholder: own.automatic },
  );
  live(template.input, () => template.show(stated() ?? ""));

  /** @param {string} value */
  function chooseFirstIndex(value) {
    const found = studio.reports?.en.convention?.template.replaceAll("\n", "\\n");
    const options = { template: stated() ?? found ?? USUAL_TEMPLATE };
    if (value) draft.chooseOptions({ ...options, firstIndex: value === "1" ? 1 : 0 });
    else draft.chooseOptions(stated() ? options : undefined);
  }
  const first = select(
    ["", "0", "1"].map((value) => [value, value || own.automatic]),
    chooseFirstIndex,
  );
  showing(first, () => draft.code.options?.firstIndex ?? "");

  function describe() {
    const { options } = studio.rules;
    const convention = !studio.stale && studio.reports?.[lang].convention;
    const reads = convention ? own.reads(convention) : "";
    if (assignment) return words.sentences([reads, own.heldToAssignment]);
    if (options) return words.sentences([reads, own.heldTo(`${encodeFormat(options)}`)]);
    return reads || (stated() ? own.willBeGiven(`${stated()}`) : own.inputIsFound);
  }
  const isHeld = () => Boolean(studio.rules.options);
  // In the guide, the input comes last.
  const isEarly = () => draft.isGuided && !studio.reports;
  const toggle = button(own.change, () => studio.toggle("showsOptions"), {
    class: "link",
    hidden: isHeld,
    "aria-expanded": () => `${studio.showsOptions}`,
  });
  const input = field(own.template, template.input, { class: "field grow" });
  return [
    h("p", { class: "note", hidden: isEarly }, h("span", {}, describe), " ", toggle),
    h(
      "div",
      { hidden: () => isEarly() || isHeld() || !studio.showsOptions },
      h("div", { class: "row fields" }, input, field(words.settings.firstIndex, first)),
      template.message,
      h("p", { class: "note" }, own.templateHelp),
    ),
  ];
}

/** What the first run would download, with the offer to start now. @param {StudioContext} context */
function createDownload({ studio, draft, words, own }) {
  const { toolchain } = studio;
  function describe() {
    const { fetching, bytesToFetch } = toolchain;
    if (fetching)
      return own.fetching(LANGUAGE_NAMES[fetching.language], fetching.done, fetching.total);
    const bytes = draft.writtenIn === draft.language && bytesToFetch[draft.language];
    return bytes && !studio.progress ? own.willDownload(LANGUAGE_NAMES[draft.language], bytes) : "";
  }
  const bar = h("progress", {
    "aria-label": words.progress,
    hidden: () => !toolchain.fetching,
    max: () => toolchain.fetching?.total,
    value: () => toolchain.fetching?.done,
  });
  const toggle = button(
    () => (toolchain.fetching ? own.cancel : own.fetchNow),
    () => (toolchain.fetching ? toolchain.stopFetching() : toolchain.fetch(draft.language)),
    { class: "link" },
  );
  const hidden = () => !describe();
  return h("p", { class: "note download", hidden }, bar, " ", h("span", {}, describe), " ", toggle);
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

/** The editor, which scrolls to each new mark. @param {StudioContext} context */
function followEditor(context) {
  const { session, studio, draft, assignment, own, editor } = context;
  const hint = assignment ? own.assignmentHint : own.editor.hint;
  let revealed = "";
  const element = h("div", { class: "editor", part: "editor" }, editor.element);
  return live(element, () => {
    const { code, language, isGuided } = draft;
    const marks = marksFor(context);
    editor.show({ source: code.source, language, label: own.editor.label, hint, marks });
    const lineOf = (/** @type {string} */ wanted) =>
      marks.find(({ kind }) => kind === wanted)?.line;
    const start = isGuided && code.example ? studio.guide.place.line : undefined;
    const line = lineOf("hint") ?? lineOf("lit") ?? lineOf("error") ?? lineOf("suspect") ?? start;
    const other = studio.atWrong ? lineOf("suspect") : undefined;
    // A presentation resizes the editor, and nobody is there to scroll it.
    const key = `${line} ${other} ${session.present && element.clientHeight}`;
    if (line && revealed !== key) editor.reveal(line, other);
    revealed = key;
  });
}

/** @param {StudioContext} context */
function createRunButton({ studio, draft, own, lang, editor }) {
  // The studio shows why a run failed.
  editor.onRun = () =>
    void (draft.isEmpty || studio.progress || studio.report(lang).catch(() => {}));
  const play = icon("play");
  const control = button(
    () => (studio.progress ? [own.stop] : [play, draft.isGuided ? own.guide.run : own.run]),
    () => (studio.progress ? studio.stop() : editor.onRun()),
    { class: "primary run", part: "button primary", "aria-keyshortcuts": "Control+Enter" },
  );
  return enabledIf(control, () => !draft.isEmpty || Boolean(studio.progress), own.noCode);
}

/** Code in a language that is not on offer shows as that language. @param {StudioContext} context */
function createLanguageChoice({ draft, own, lang }) {
  const foreign = h("option", { disabled: true, value: "" }, () => LANGUAGE_NAMES[draft.writtenIn]);
  const list = select(
    draft.languages.map((name) => [name, LANGUAGE_NAMES[name]]),
    (name) => draft.chooseLanguage(name, lang),
    { "aria-label": own.language },
  );
  const isOffered = () => draft.writtenIn === draft.language;
  live(list, () => (isOffered() ? foreign.remove() : foreign.parentNode || list.append(foreign)));
  return showing(list, () => (isOffered() ? draft.language : ""));
}

/** @param {StudioContext} context @param {Node | false} sides */
export function createSourceCard(context, sides) {
  const { draft, assignment, own, lang, editor } = context;
  const { skeleton } = own.exampleNames;
  const names = assignment?.hideSolutions ? { skeleton } : own.exampleNames;
  const examples = select(
    [["", own.examples], ...Object.entries(names)],
    (name) => name && draft.showExample(name, lang),
    { "aria-label": own.examples, class: "examples" },
  );
  showing(examples, () => Object.keys(names).find((name) => name === draft.code.example) ?? "");
  const refusal = () =>
    draft.refusedFile && own.refusedFile[draft.refusedFile.why](draft.refusedFile.name);
  const go = h("div", { class: "row go" }, createLanguageChoice(context), createRunButton(context));
  return h(
    "div",
    { class: "card program", part: "panel source" },
    h("div", { class: "row tools" }, sides, go),
    createDownload(context),
    followEditor(context),
    h(
      "div",
      { class: "row files" },
      ...fileButton(own.openFile, (file) => draft.openFile(file)),
      examples,
      button(own.guide.toggle, () => draft.toggleGuide(), {
        hidden: () => draft.isEmpty,
        "aria-pressed": () => `${draft.isGuided}`,
      }),
      button(own.restore, () => (draft.restore(), editor.focus()), {
        hidden: () => !draft.canRestore,
      }),
    ),
    h("p", { class: "problem", role: "alert" }, refusal),
    ...createOptions(context),
    ...createKeeping(context),
  );
}
