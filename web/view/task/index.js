// An assignment's task, as My program, the teacher's preview and the handout all show it.
import { LANGUAGE_NAMES } from "../../classroom/assignment.js";
import { FIXED_SIZE, layoutOf } from "../../classroom/layout.js";
import { cover } from "../../core/board.js";
import { ready } from "../../core/ready.js";
import { levelOf } from "../../core/terms.js";
import { drawPicture, readFigure } from "../../figure/figure.js";
import { drawScene, onBoard } from "../../figure/scene.js";
import { svgDocument } from "../../figure/svg.js";
import { toPair } from "../../text/coordinates.js";
import { outputText } from "../../text/solve.js";
import { describeCases, describeCoordinates, describeOutput } from "../../text/statement/index.js";
import { namesOf, STATEMENT } from "../../text/statement/index.js";
import { inputText } from "../../trial/convention.js";
import { ONE_SLIP_MARK } from "../../trial/mark.js";
import { MAX_FULL_SIZE } from "../../trial/trial.js";
import { TRIAL_WORDS } from "../../trial/words/index.js";
import { CATALOGUE } from "../../text/words.js";
import { h } from "../dom.js";
import { TASK_WORDS } from "./words.js";

/** @import { Assignment } from "../../classroom/assignment.js" */
/** @import { CheckId } from "../../trial/checklist.js" */
/** @typedef {Assignment & ReturnType<typeof layoutOf> & { lang: "en" | "zh", say: typeof STATEMENT.en, own: typeof TASK_WORDS.en }} Task */

/** Off the diagonals, so that they show which number comes first. */
const SAMPLES = [
  { size: 4, hole: { row: 0, col: 2 } },
  { size: 8, hole: { row: 5, col: 2 } },
];
const FIGURE_SIDE = 220;
const SMALLEST_SAMPLE = { size: 2, hole: { row: 0, col: 1 } };

/** @param {Assignment} assignment @param {"en" | "zh"} lang */
export const titleOfTask = ({ title }, lang) => title || STATEMENT[lang].title;

/** One of our own sentences, in which backticks mark code, and ^k is an exponent. @param {string} text */
export const withCode = (text) =>
  text.split(/(`.*?`|\^k)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part === "^k" ? h("sup", {}, "k") : h("code", {}, part.slice(1, -1));
  });

/** @param {(string | false)[]} sentences @param {Task} task */
const paragraph = (sentences, { lang }) =>
  h("p", {}, ...withCode(CATALOGUE[lang].sentences(sentences)));

/** @param {Task} task */
const readsSize = ({ template }) => /\{(size|k)\}/.test(template);

/** @param {Task} task */
function describeInput(task) {
  const { rules, format, template, maxSize, say, own } = task;
  const { pair } = namesOf(format);
  const limits = [
    readsSize(task) ? say.size(levelOf(maxSize)) : own.fixedSize(FIXED_SIZE),
    describeCoordinates(format, say),
  ];
  if (rules.template === undefined) {
    const isAny = Object.keys(rules).length === 0;
    const form = describeCases(format, say);
    return [isAny && paragraph([own.anyInput], task), paragraph([form, ...limits], task)];
  }
  /** @type {Record<string, string>} */
  const names = { "{size}": "n", "{k}": "k", "{a}": pair[0], "{b}": pair[2] };
  const form = template.replace(/\{\w+\}/g, (field) => names[field]);
  return [paragraph([own.template], task), h("pre", {}, form), paragraph(limits, task)];
}

/** @param {Task} task */
function describeAnswer(task) {
  const { rules, format, say, own } = task;
  const isExact = Boolean(rules.strict) && !format.anyTiling;
  const isInOrder = isExact && format.marks === "numbers" && format.output !== "corners";
  // A sample does not show the space at the end of a line.
  const cell = JSON.stringify(`%${format.width || ""}d${format.separator}`);
  const accepted = isExact ? own.exact : rules.strict ? say.accepted : own.lenient;
  return [
    !rules.format && paragraph([own.anyOutput], task),
    paragraph(
      [...describeOutput(format, say, isExact), isInOrder && own.numbering(format.order)],
      task,
    ),
    paragraph([accepted, isExact && format.trailing && own.trailing(`printf(${cell}, t)`)], task),
  ];
}

/** @param {Task} task */
function describeMarking(task) {
  const { weights, maxSize, languages, lang, own } = task;
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const rows = Object.entries(weights).map(([id, weight]) =>
    h(
      "tr",
      {},
      h("td", {}, TRIAL_WORDS[lang].program.checks[/** @type {CheckId} */ (id)]),
      h("td", {}, `${Math.round((1000 * weight) / total) / 10}%`),
    ),
  );
  const tried = own.tried(Math.min(maxSize, MAX_FULL_SIZE), maxSize > MAX_FULL_SIZE);
  const byCommand = languages.filter((name) => name === "java" || name === "javascript");
  return [
    paragraph([tried, own.rule(ONE_SLIP_MARK)], task),
    h("table", {}, h("tr", {}, h("th", {}, own.check), h("th", {}, own.weight)), ...rows),
    byCommand.length > 0 &&
      paragraph([own.byCommand(byCommand.map((name) => LANGUAGE_NAMES[name]))], task),
  ];
}

/** @param {Task} task */
function samplesOf(task) {
  const { format, maxSize } = task;
  const fitting = SAMPLES.filter(({ size }) =>
    readsSize(task) ? size <= maxSize : size === FIXED_SIZE,
  );
  return (fitting.length > 0 ? fitting : [SMALLEST_SAMPLE]).map(({ size, hole }) => {
    const board = cover({ size, hole, order: format.order });
    const input = inputText(
      { via: "stdin", template: task.template },
      size,
      toPair(hole, size, format),
    );
    return { board, input, output: outputText([board], format) };
  });
}

/** Its axes count as the input does. @param {import("../../core/board.js").Board} board @param {Task} task */
function figureOf(board, { format, say }) {
  const { scene, theme } = readFigure(board, {}, "the task");
  const look = { extent: board, convention: format, theme };
  return svgDocument(board, FIGURE_SIDE, say.caption, (pen) =>
    drawPicture(pen, FIGURE_SIDE, look, (drawing) =>
      onBoard(drawing, () => drawScene(drawing, scene, {})),
    ),
  );
}

/**
 * All but its title. It waits for the tiler, which some browsers compile in the background.
 * @param {Assignment} assignment
 * @param {"en" | "zh"} lang
 */
export async function createTask(assignment, lang) {
  await ready();
  const [say, own] = [STATEMENT[lang], TASK_WORDS[lang]];
  const task = { ...assignment, ...layoutOf(assignment), lang, say, own };
  const samples = samplesOf(task);
  const src = `data:image/svg+xml,${encodeURIComponent(figureOf(samples[0].board, task))}`;
  const figure = h("figure", {}, h("img", { alt: "", src }), h("figcaption", {}, say.caption));
  const method = own.method(assignment.languages.map((name) => LANGUAGE_NAMES[name]));
  const story = [say.story, method].map((text) => paragraph([text], task));
  /** @param {string} heading @param {import("../dom.js").Child[]} content */
  const section = (heading, content) => h("section", {}, h("h2", {}, heading), ...content);
  /** @param {string} label @param {string} text */
  const quoted = (label, text) =>
    h("div", {}, h("small", {}, label), h("pre", { tabindex: 0 }, text));
  return h(
    "div",
    { class: "task" },
    h("section", { class: "problem-text" }, h("div", {}, ...story), figure),
    section(say.input, describeInput(task)),
    section(say.output, describeAnswer(task)),
    ...samples.map(({ input, output }, i) => {
      const texts = [quoted(own.sampleInput, input), quoted(own.sampleOutput, output)];
      return section(`${say.sample} ${i + 1}`, [h("div", { class: "sample" }, ...texts)]);
    }),
    section(own.marking, describeMarking(task)),
  );
}
