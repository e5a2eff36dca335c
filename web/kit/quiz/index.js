// The sheets and their keys, as pages to print on A4 or Letter.
import { drawFigure, readFigure } from "../../figure/figure.js";
import { escapeText, svgDocument } from "../../figure/svg.js";
import { answersTo, codeOf, dealQuestions, K } from "./questions.js";
import { QUIZ_WORDS } from "./words.js";

/** @import { Questions } from "./questions.js" */
/** @typedef {typeof QUIZ_WORDS.en} Words */

// More would push the questions off the page.
const MAX_NAME = 100;

const STYLE =
  "@page{margin:14mm}body{max-width:180mm;margin:auto;font:11pt/1.4 system-ui,sans-serif;overflow-wrap:anywhere}" +
  "h1{font-size:14pt;margin:0}section{break-inside:avoid;padding-top:2mm}svg{display:block;height:auto}a{color:#000}";
const SHEET_STYLE =
  "section+section{break-before:page}h1 span{float:right}svg{width:90mm;margin:auto}" +
  "p{margin:2mm 0}li{margin-bottom:2mm}li:nth-child(3){margin-bottom:8mm}li:nth-child(4){margin-bottom:26mm}li:last-child{padding-bottom:8mm}";
const KEY_STYLE =
  "body{orphans:1;widows:1}section{display:inline-grid;grid-template-columns:42mm 1fr;gap:0 1mm;width:49%;vertical-align:top;font-size:8pt}" +
  "section>b{grid-column:1/3;border-top:1px solid}svg{width:100%}ol{margin:1mm 0;padding-left:5mm}";

/** @param {import("../../core/terms.js").Cell} cell */
const cellText = ({ row, col }) => `(${row},\xa0${col})`;

/** @param {string[]} items HTML. */
const list = (items) => `<ol><li>${items.join("<li>")}</ol>`;

/** @param {string} student */
function nameOf(student) {
  const letters = [...student];
  return escapeText(letters.slice(0, MAX_NAME).join("")) + (letters[MAX_NAME] ? "…" : "");
}

/**
 * @param {Questions} questions
 * @param {0 | "end"} step
 * @param {number} side
 * @param {Words} words
 */
function picture({ board }, step, side, words) {
  const figure = readFigure(board, { step, theme: "print" }, "quiz");
  // The usual faint grid would not survive a photocopier.
  if (!step) figure.theme = { ...figure.theme, border: "#000000" };
  return svgDocument(board, side, words.title, (pen) => drawFigure(pen, side, figure));
}

/** `name` is HTML. @typedef {{ questions: Questions, name: string, label: string }} Paper */

/** @param {Paper} paper @param {Words} words */
function sheet({ questions, name, label }, words) {
  const { hole, order } = questions.board;
  const turns = order.map((quadrant) => words.quadrants[quadrant]).join(" → ");
  return (
    `<h1>${words.title}<span>${label}</span></h1>` +
    `<p><b>${name || `${words.name} ${"_".repeat(40)}`}</b>` +
    `<p>${words.rules(cellText(hole), `<b>${turns}</b>`)}</p>` +
    picture(questions, 0, 340, words) +
    list(words.questions({ ...questions, cell: cellText(questions.cell) }))
  );
}

/** @param {Paper} paper @param {Words} words @param {string} page */
function key({ questions, name, label }, words, page) {
  const { hole, order } = questions.board;
  const { cells, tile, stack, calls } = answersTo(questions);
  const link = `${page.split("#")[0]}#k=${K}&hole=${hole.row},${hole.col}&order=${order}&autoplay=true&lang=${words.tag}`;
  const open = stack.map((call) => `<br>${cellText(call)}, ${call.rows}, ${cellText(call.hole)}`);
  return (
    `<b>${label} ${name && `· ${name}`}</b>${picture(questions, "end", 200, words)}<div>` +
    list([
      words.first,
      `${questions.drawn}: ${cells.map(cellText).join(" ")}`,
      `${cellText(questions.cell)}: ${tile}`,
      words.call + open.join(""),
      `${calls}`,
    ]) +
    `<a href="${escapeText(link)}">${words.play}</a></div>`
  );
}

/**
 * @param {object} settings
 * @param {string[]} settings.students From `studentsOf`.
 * @param {string} settings.seed
 * @param {"en" | "zh"} settings.lang
 * @param {string} settings.page The address that the keys link to.
 * @returns {import("../files.js").KitFile[]} The sheets, then the keys.
 */
export function quizFiles({ students, seed, lang, page }) {
  const words = QUIZ_WORDS[lang];
  const papers = dealQuestions(students, seed).map((questions, i) => ({
    questions,
    name: nameOf(students[i]),
    label: `#${i + 1} · ${words.code} ${codeOf(questions)}`,
  }));
  /** @type {(title: string, style: string, top: string, write: typeof key) => string} */
  const html = (title, style, top, write) =>
    `<!doctype html><html lang="${words.tag}"><meta charset="utf-8"><title>${title}</title><style>${STYLE}${style}</style>${top}\n` +
    papers.map((paper) => `<section>${write(paper, words, page)}</section>\n`).join("");
  const top = `<h1>${words.title} · ${words.keys}</h1><p>${words.seed}: ${escapeText(seed)}</p><p>${words.sameCode}</p>`;
  return [
    { path: "sheets.html", content: html(words.title, SHEET_STYLE, "", sheet) },
    { path: "keys.html", content: html(words.keys, KEY_STYLE, top, key) },
  ];
}

/** The seed that a file of keys shows. @param {string} keys */
export const seedOfKeys = (keys) =>
  /<\/h1><p>[^:<]*: ([^<]*)<\/p>/
    .exec(keys)?.[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Students can make quizzes too, so a seed that they could guess would give them their keys. */
export const drawSeed = () =>
  crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).slice(-8);
