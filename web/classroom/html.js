// What the pages share: escaping by default, the frame and the style sheet.
import { DARK, LIGHT, mix } from "../figure/palette.js";
import { FONT } from "../figure/pen.js";
import { escapeText } from "../figure/svg.js";
import { CATALOGUE } from "../text/words.js";
import { printable } from "../text/printable.js";

/** Text that is already HTML. */
export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {unknown} value @returns {string} */
function toHtml(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(toHtml).join("");
  if (value == null || value === false) return "";
  return escapeText(`${value}`.replace(/[^\t\n\r]+/g, printable));
}

/** Escapes every value but `Markup`. Not named `html`, which Prettier would reflow. @param {TemplateStringsArray} parts @param {unknown[]} values */
export const markup = (parts, ...values) =>
  new Markup(parts.reduce((text, part, i) => text + toHtml(values[i - 1]) + part));

/** @param {unknown} text */
export const paragraph = (text) => (text ? markup`<p>${text}</p>\n` : "");

/** @param {string} heading @param {unknown} body */
export const section = (heading, body) => markup`<section><h2>${heading}</h2>\n${body}</section>\n`;

/** @param {typeof LIGHT} theme */
function colors(theme) {
  const { background, surface, text, muted, border, danger, success } = theme;
  const [right, wrong] = [mix(surface, theme["tile-1"], 0.55), mix(surface, danger, 0.22)];
  return Object.entries({ background, surface, text, muted, border, danger, success, right, wrong })
    .map(([name, color]) => `--${name}: ${color};`)
    .join(" ");
}

const STYLE = `
:root { color-scheme: light dark; ${colors(LIGHT)} }
.dark { display: none; }
@media screen and (prefers-color-scheme: dark) {
  :root { ${colors(DARK)} }
  .dark { display: block; }
  .light { display: none; }
}
body { margin: 0; background: var(--background); color: var(--text); font: 16px/1.5 ${FONT}; }
main { max-width: 46rem; margin: auto; padding: 2rem 1rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 0 0 0.5rem; font-size: 1.1rem; }
h3 { margin: 1.25rem 0 0.4rem; font-size: 0.95rem; font-weight: 600; }
h2 + h3 { margin-top: 0; }
p, ul { margin: 0.5rem 0; }
ul { padding-left: 1.25rem; }
a { color: inherit; text-underline-offset: 0.2em; }
section { margin-top: 1rem; padding: 1rem 1.25rem; border: 1px solid var(--border); border-radius: 12px; background: var(--surface); }
pre { margin: 0.5rem 0; padding: 0.6rem 0.8rem; border-radius: 8px; background: var(--background); font: 0.85rem/1.45 ui-monospace, Consolas, monospace; overflow-x: auto; }
svg { display: block; max-width: 100%; height: auto; }
figure { margin: 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 1.5rem 0.25rem 0; border-bottom: 1px solid var(--border); text-align: left; }
small, figcaption, .note { color: var(--muted); font-size: 0.875rem; font-weight: 400; }
.verdict { font-size: 1.15rem; }
.verdict::first-letter, h2::first-letter { text-transform: uppercase; }
.comment { white-space: pre-wrap; }
.cell { white-space: nowrap; }
.pass { color: var(--success); }
.fail { color: var(--danger); }
summary { cursor: pointer; }
code { font: inherit; }
del, ins { text-decoration: none; white-space: pre-wrap; }
del { color: var(--danger); }
ins { color: var(--success); }
.code { padding: 0.6rem 0; tab-size: 4; }
.code code { display: block; width: max-content; min-width: 100%; }
.code code > * { display: block; padding: 0 0.8rem 0 3.6em; }
.code code > ::before { content: attr(data-line); float: left; width: 2.8em; margin-left: -3.6em; color: var(--muted); text-align: right; }
.code mark { background: var(--wrong); color: inherit; box-shadow: inset 3px 0 var(--danger); print-color-adjust: exact; }
.code mark::before { color: inherit; font-weight: 700; }
.checks { padding: 0; list-style: none; }
.checks li { display: grid; grid-template-columns: 1.25rem 1fr auto; gap: 0.5rem; padding: 0.3rem 0; border-top: 1px solid var(--border); font-variant-numeric: tabular-nums; }
.boards { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, max-content); gap: 1rem; }
.maps { display: flex; flex-wrap: wrap; gap: 1rem 1.75rem; margin: 0.75rem 0; }
.maps b { color: var(--text); }
.map { margin-top: 0.4rem; font: 700 11px/15px ui-monospace, Consolas, monospace; }
.map div { display: flex; gap: 1px; margin-bottom: 1px; }
.map i, .map b { width: 15px; height: 15px; border-radius: 2px; background: var(--background); font: inherit; text-align: center; }
.map .right { background: var(--right); }
.map b { background: var(--wrong); color: var(--danger); }
.people { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr)); gap: 0 2rem; margin: 0; padding: 0; list-style: none; }
.people li { display: grid; grid-template-columns: 1fr auto; align-content: start; gap: 0 0.75rem; padding: 0.35rem 0; border-top: 1px solid var(--border); }
.people small { grid-column: 1 / -1; }
@media print { pre { white-space: pre-wrap; } .code code { width: auto; } section:has(svg, table) { break-inside: avoid; } }
`;

/**
 * @param {string} title
 * @param {"en" | "zh"} lang
 * @param {Markup} body
 */
export const toPage = (title, lang, body) =>
  markup`<!doctype html>
<html lang="${CATALOGUE[lang].tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${title}</h1>
${body}
</main>
</html>
`.text;
