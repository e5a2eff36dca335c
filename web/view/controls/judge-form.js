// The fields that describe a judge: its format, its input, and its output to take away.
import { allOrders } from "../../core/terms.js";
import { checkLimit } from "../../core/validate.js";
import {
  formatNames,
  idleSettings,
  resolveFormat,
  SETTING_CHOICES,
  settingNames,
} from "../../text/formats.js";
import { INPUT_SETTINGS } from "../../text/check/conventions.js";
import { exampleBoard, inputPattern, writeInput } from "../../text/input.js";
import { countCells, MAX_SOLVE_K, outputText } from "../../text/solve.js";
import { h, refiller, setAttributes, setText } from "../dom.js";
import { createCopyBox } from "./copy-box.js";
import { download, downloadsMayFail } from "./download.js";
import {
  button,
  checkedInput,
  complaintFrom,
  field,
  labelledSelect,
  showChoice,
} from "./widgets.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Format, FormatOptions, FormatSettings } from "../../text/formats.js" */
/** @import { Context } from "../modes/contract.js" */
/** @import { TrominoError } from "../../core/error.js" */

const MAX_SHOWN_CELLS = 4 ** 6;

/**
 * One field for each setting that has an effect on the format.
 * @param {Context} context
 * @param {FormatOptions} chosen
 * @param {(options: FormatOptions) => void} setOptions
 */
function settingFields({ words }, chosen, setOptions) {
  const format = resolveFormat(chosen);
  /** @param {keyof FormatSettings} name @param {unknown} value */
  function set(name, value) {
    /** @type {Record<string, unknown>} */
    const options = { ...chosen, [name]: value };
    if (name === "marks") options.symbols = options.firstTile = undefined;
    resolveFormat(options);
    setOptions(options);
  }
  const names = chosen.format
    ? settingNames().filter((name) => !idleSettings(format).includes(name))
    : INPUT_SETTINGS;
  return names.map((name) => {
    const label = words.settings[name];
    /** @type {readonly unknown[] | undefined} */
    const choices = name === "order" ? allOrders() : Reflect.get(SETTING_CHOICES, name);
    if (choices) {
      /** @type {HTMLSelectElement} */
      const list = labelledSelect(choices.map(String), words.settingValues, () =>
        set(name, choices[list.selectedIndex]),
      );
      showChoice(setAttributes(list, { "data-key": name }), `${format[name]}`);
      return field(label, list);
    }
    const read = (/** @type {string} */ text) =>
      name === "width" ? Number(text) : text.replaceAll("\\t", "\t");
    const attributes = { size: 7, "data-key": name };
    const box = checkedInput(words, `setting-${name}`, (text) => set(name, read(text)), attributes);
    box.show(`${format[name]}`.replaceAll("\t", "\\t"));
    return h("div", {}, field(label, box.input), box.message);
  });
}

/**
 * @param {Context} context
 * @param {object} manner
 * @param {boolean} manner.optional Offers "any format".
 * @param {(options: FormatOptions) => void} manner.setOptions Called only with valid ones.
 * @param {(text: string) => void} manner.setInput
 * @param {Node} [manner.extra]
 */
export function createJudgeForm(context, { optional, setOptions, setInput, extra }) {
  const { words } = context;
  const names = optional ? /** @type {const} */ (["", ...formatNames()]) : formatNames();
  const choose = (/** @type {FormatOptions["format"] | ""} */ name) =>
    setOptions(name ? { format: name } : {});
  const format = labelledSelect(names, { "": words.anyFormat }, choose);
  const input = h("textarea", {
    rows: 1,
    class: "short",
    "aria-describedby": "input-note input-problem",
  });
  input.addEventListener("input", () => setInput(input.value));
  const note = h("p", { class: "note", id: "input-note" });
  const problem = h("p", { class: "problem", id: "input-problem", role: "status" });
  const fields = h("div", { class: "row fields" });
  const title = h("summary");
  const custom = h("details", { class: "custom" }, title, fields);
  const refill = refiller(fields);
  const inputField = field(optional ? words.optionalInput : words.judgeInput, input);
  inputField.classList.add("grow");
  const first = h("div", { class: "row fields" }, field(words.format, format), inputField, extra);

  return {
    parts: [first, note, problem, custom],
    /**
     * @param {{ options: FormatOptions, input: string }} choice
     * @param {TrominoError | undefined} error About the input.
     * @param {string} [remark]
     */
    render(choice, error, remark = "") {
      const complaint = error ? words.error(error) : "";
      const resolved = resolveFormat(choice.options);
      showChoice(format, choice.options.format ?? "");
      if (input.value !== choice.input) input.value = choice.input;
      setAttributes(input, {
        "aria-invalid": Boolean(complaint) && "true",
        placeholder: writeInput(exampleBoard(resolved), resolved).replace("\n", " "),
      });
      const pattern = words.inputIs(inputPattern(resolved), resolved.firstIndex);
      setText(note, words.sentences([pattern, remark]));
      setText(problem, complaint);
      setText(title, choice.options.format ? words.otherJudge : words.otherInput);
      refill(JSON.stringify(choice.options), () =>
        settingFields(context, choice.options, setOptions),
      );
    },
  };
}

/** The right output, to copy or to download. @param {Context} context */
export function createOutputBox({ words }) {
  const box = createCopyBox(words, words.expectedOutput, 5);
  const problem = h("p", { class: "problem", role: "status" });
  /** @type {{ boards: Board[], format: Format }} */
  let shown;
  let key = "";

  function fullText() {
    for (const { k } of shown.boards) checkLimit(k, MAX_SOLVE_K, "the page's output");
    return outputText(shown.boards, shown.format);
  }
  function save() {
    const { name, output } = shown.format;
    const file = `${name}.${output === "csv" || output === "json" ? output : "txt"}`;
    const complaint = complaintFrom(words, () => download(new Blob([fullText()]), file));
    setText(problem, complaint);
    if (downloadsMayFail() && !box.area.hidden) box.select(words.maybeDownloaded);
  }
  box.copy.after(button(words.download, save));
  const tooLong = h("p", { class: "note" }, words.tooLongToShow);
  box.area.wrap = "off";
  box.area.after(tooLong);

  return {
    element: h("div", { class: "output" }, box.element, problem),
    /** @param {Board[]} boards @param {Format} format */
    show(boards, format) {
      const next = JSON.stringify([boards, format]);
      if (next === key) return;
      [key, shown] = [next, { boards, format }];
      const fits = countCells(boards) <= MAX_SHOWN_CELLS;
      box.show(fits ? fullText() : "");
      box.area.hidden = box.copy.hidden = !fits;
      tooLong.hidden = fits;
      setText(problem, "");
    },
  };
}
