// The assignment's fields. Each part shows the desk's assignment, and changes it at once.
import { LANGUAGE_NAMES, MAX_LINE, SIZES, USUAL_ASSIGNMENT } from "../../classroom/assignment.js";
import { INPUT_SETTINGS } from "../../text/check/conventions.js";
import { formatNames, resolveFormat, SETTING_CHOICES } from "../../text/formats.js";
import { TRIAL_WORDS } from "../../trial/words/index.js";
import { checkedInput, field } from "../../view/controls/widgets.js";
import { h, setAttributes, setText } from "../../view/dom.js";
import { WORDS } from "../../view/i18n/index.js";
import { fieldRow, menu, note, problemLine, stack, tick } from "../widgets.js";
import { SET_WORDS } from "./words.js";

/** @import { Assignment } from "../../classroom/assignment.js" */
/** @import { CheckId } from "../../trial/checklist.js" */
/** @import { Context } from "../steps.js" */
/**
 * `change` throws a TrominoError to refuse.
 * @typedef {Context & { own: typeof SET_WORDS.en, words: typeof WORDS.en, change: (changes: object) => void }} Form
 */

/** The choices of rules that name no format. @type {Record<string, Assignment["rules"]>} */
const NO_FORMAT = { any: {}, input: { firstIndex: 0 } };

/** @param {string} legend @param {Node[]} content */
const group = (legend, ...content) => h("fieldset", {}, h("legend", {}, legend), ...content);

/** @param {Form} form */
function titleAndSize({ own, words, watch, change }) {
  const title = h("input", { maxlength: MAX_LINE, autocomplete: "off" });
  title.oninput = () => change({ title: title.value.replace(/\p{Cc}/gu, " ") });
  const sizes = SIZES.map((side) => /** @type {const} */ ([side, words.square(side)]));
  const size = menu(own.maxSize, sizes, SIZES[0], (maxSize) => change({ maxSize }));
  watch((assignment) => {
    // The assignment's title is trimmed, and the space just typed must stay.
    if (title.value.trim() !== assignment.title) title.value = assignment.title;
    size.show(assignment.maxSize);
  });
  return fieldRow(setAttributes(field(own.title, title), { class: "field grow" }), size);
}

/** @param {Form} form */
function rules({ own, words, desk, watch, change }) {
  /** @param {object} changes */
  const changeRules = (changes) => change({ rules: { ...desk.assignment.rules, ...changes } });
  /** @type {[string, string][]} */
  const kinds = [...Object.keys(NO_FORMAT), ...formatNames()].map((name) => [
    name,
    own.formats[name] ?? name,
  ]);
  const kind = menu(own.rules, kinds, "any", (format) =>
    change({ rules: NO_FORMAT[format] ?? { format } }),
  );
  const settings = INPUT_SETTINGS.map((name) => {
    /** @type {[unknown, string][]} */
    const choices = SETTING_CHOICES[name].map((value) => [
      value,
      Reflect.get(words.settingValues, value) ?? `${value}`,
    ]);
    return menu(words.settings[name], choices, "", (value) => changeRules({ [name]: value }));
  });
  /** @param {string} text */
  function changeTemplate(text) {
    const { firstIndex } = resolveFormat(desk.assignment.rules);
    changeRules({ template: text.trim() || undefined, firstIndex });
  }
  const asCode = {
    placeholder: "{row},{col}\\n{size}",
    spellcheck: "false",
    autocapitalize: "off",
  };
  const template = checkedInput(words, "template", changeTemplate, asCode);
  const strict = tick(own.strict, (isOn) => changeRules({ strict: isOn }));
  const anyNote = note(own.anyNote);
  const templateField = field(own.template, template.input);
  const details = stack(fieldRow(...settings), templateField, template.message, strict);
  watch(({ rules }) => {
    const isAny = Object.keys(rules).length === 0;
    kind.show(rules.format ?? (isAny ? "any" : "input"));
    [anyNote.hidden, details.hidden] = [!isAny, isAny];
    for (const [i, name] of INPUT_SETTINGS.entries()) {
      settings[i].show(resolveFormat(rules)[name]);
      // A template says the rest itself.
      settings[i].hidden = rules.template !== undefined && name !== "firstIndex";
    }
    template.show(rules.template?.replaceAll("\n", "\\n") ?? "");
    strict.hidden = !rules.format;
    strict.input.checked = Boolean(rules.strict);
  });
  return stack(kind, anyNote, details);
}

/** @param {Form} form */
function languages({ own, desk, watch, change }) {
  const [problem, commandOnly] = [problemLine(), note(own.commandOnly)];
  const ticks = USUAL_ASSIGNMENT.languages.map((name) => {
    const box = tick(LANGUAGE_NAMES[name], (isOn) => {
      const others = desk.assignment.languages.filter((each) => each !== name);
      if (isOn || others.length > 0)
        return change({ languages: isOn ? [...others, name] : others });
      box.input.checked = true;
      setText(problem, own.needsLanguage);
    });
    watch(({ languages }) => (box.input.checked = languages.includes(name)));
    return box;
  });
  watch(({ languages }) => {
    commandOnly.hidden = !languages.some((name) => name.startsWith("java"));
    setText(problem, "");
  });
  return group(own.languages, h("div", { class: "row ticks" }, ...ticks), commandOnly, problem);
}

/** @param {Form} form */
function hiding({ own, watch, change }) {
  const ticks = /** @type {const} */ (["hideSolutions", "hideRepairs"]).map((name) => {
    const box = tick(own[name], (isOn) => change({ [name]: isOn }));
    watch((assignment) => (box.input.checked = assignment[name]));
    return box;
  });
  return group(own.whileWorking, ...ticks, note(own.hidingNote));
}

/** @param {Form} form */
function weights({ own, words, lang, desk, watch, change }) {
  const ids = /** @type {CheckId[]} */ (Object.keys(USUAL_ASSIGNMENT.weights));
  const rows = ids.map((id) => {
    /** @param {string} text */
    function commit(text) {
      const weight = text.trim() ? Number(text.normalize("NFKC")) : NaN;
      change({ weights: { ...desk.assignment.weights, [id]: weight } });
    }
    const ownWords = { ...words, error: () => own.badWeight };
    const box = checkedInput(ownWords, `weight-${id}`, commit, { inputmode: "decimal" });
    watch(({ weights }) => box.show(`${weights[id]}`));
    const label = h("label", {}, TRIAL_WORDS[lang].program.checks[id], box.input);
    return h("div", {}, label, box.message);
  });
  return group(own.weights, h("div", { class: "weights" }, ...rows), note(own.weightsNote));
}

/** @param {Context} context */
export function createFields(context) {
  const { lang, desk } = context;
  /** @param {object} changes */
  const change = (changes) => desk.setAssignment({ ...desk.assignment, ...changes });
  const form = { ...context, own: SET_WORDS[lang], words: WORDS[lang], change };
  return [titleAndSize, rules, languages, hiding, weights].map((create) => create(form));
}
