// Every judge's convention is one row of settings.
import { quote } from "../core/error.js";
import { textError } from "./error.js";
import { QUADRANTS } from "../core/terms.js";
import { validChoice, validOrder, validWhole } from "../core/validate.js";

/** @import { Quadrant } from "../core/terms.js" */
/**
 * @typedef {object} FormatSettings
 * @property {"side" | "k"} sizeAs What the input's first number is.
 * @property {0 | 1} firstIndex Where coordinates start.
 * @property {"top-left" | "bottom-left"} origin `top-left` reads `row col`; `bottom-left`, `x y`.
 * @property {"one" | "counted" | "same-size"} cases `counted`: a count, then that many inputs.
 *   `same-size`: a count and a size, then that many holes.
 * @property {readonly Quadrant[]} order
 * @property {"numbers" | "reading-order" | "colors" | "shapes"} marks What a grid's cells hold.
 * @property {0 | 1} firstTile The first tile's number.
 * @property {string} symbols One character for each of three colours, or for each of the shapes
 *   tl, tr, bl and br.
 * @property {string} holeMark What the hole is printed as.
 * @property {string} separator What stands between cells.
 * @property {boolean} trailing Whether the separator also follows a row's last cell.
 * @property {number} width Cells are right-aligned to this width.
 * @property {string} heading A line before each case, in which `{n}` is its number.
 */
/**
 * @typedef {FormatSettings & {
 *   name: string,
 *   output: "grid" | "csv" | "json" | "corners" | "tiles",
 *   defaultSize?: number,
 *   anyTiling?: boolean,
 *   lastTile?: number,
 *   trimsLines?: boolean,
 * }} Format `anyTiling`: the judge takes any right tiling, numbered up to `lastTile` or else with no
 *   gaps. `trimsLines`: it ignores spaces at the end of a line, and empty lines at the end.
 */
/** @typedef {keyof typeof TABLE} FormatName */
/** @typedef {{ format?: FormatName } & Partial<FormatSettings>} FormatOptions */

/** Every setting, with its default. @type {FormatSettings} */
const BASE = {
  sizeAs: "side",
  firstIndex: 0,
  origin: "top-left",
  cases: "one",
  order: QUADRANTS,
  marks: "numbers",
  firstTile: 1,
  symbols: "",
  holeMark: "0",
  separator: " ",
  trailing: false,
  width: 0,
  heading: "",
};

/** @satisfies {Record<string, Partial<Format>>} */
const TABLE = {
  textbook: { defaultSize: 8, width: 3, trailing: true },
  "textbook-java": { defaultSize: 8, separator: "  ", trailing: true },
  columns: { order: ["tl", "bl", "tr", "br"], trailing: true },
  corners: { sizeAs: "k", firstIndex: 1, origin: "bottom-left", output: "corners" },
  "luogu-p1228": { sizeAs: "k", firstIndex: 1, output: "tiles", anyTiling: true },
  "luogu-p1911": { sizeAs: "k", firstIndex: 1, marks: "reading-order", trimsLines: true },
  "boj-14601": {
    sizeAs: "k",
    firstIndex: 1,
    origin: "bottom-left",
    holeMark: "-1",
    anyTiling: true,
    lastTile: 19_000,
  },
  "boj-22359": {
    sizeAs: "k",
    firstIndex: 1,
    cases: "same-size",
    marks: "colors",
    holeMark: "@",
    separator: "",
    anyTiling: true,
  },
  "timus-1401": { sizeAs: "k", firstIndex: 1, anyTiling: true },
  geeksforgeeks: {
    order: ["tr", "tl", "bl", "br"],
    holeMark: "-1",
    separator: "\t",
    trailing: true,
  },
  json: { defaultSize: 8, output: "json", separator: "," },
  csv: { defaultSize: 8, output: "csv", separator: "," },
};

export const formatNames = () => /** @type {FormatName[]} */ (Object.keys(TABLE));

/** The settings that have a few values to choose from. */
export const SETTING_CHOICES = {
  sizeAs: ["side", "k"],
  firstIndex: [0, 1],
  origin: ["top-left", "bottom-left"],
  cases: ["one", "counted", "same-size"],
  marks: ["numbers", "reading-order", "colors", "shapes"],
  firstTile: [0, 1],
  trailing: [true, false],
};

/** @param {unknown} value @param {keyof FormatSettings} name */
function validSetting(value, name) {
  if (name in SETTING_CHOICES) return validChoice(value, Reflect.get(SETTING_CHOICES, name), name);
  if (name === "order") return validOrder(value);
  if (name === "width") return validWhole(value, 0, 16, name);
  const max = name === "heading" ? 40 : 8;
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text === "string" && text.length <= max && !/[\r\n]/.test(text)) return text;
  throw textError("bad-setting", { name, value: quote(value), max });
}

export const settingNames = () => /** @type {(keyof FormatSettings)[]} */ (Object.keys(BASE));

/** @param {Format} format */
export const isList = ({ output }) => output === "corners" || output === "tiles";

/** @param {Format} format */
export const isNumbered = ({ marks }) => marks === "numbers" || marks === "reading-order";

/** The settings that would change nothing in a format's output. @param {Format} format */
export function idleSettings(format) {
  const spacing = ["separator", "trailing", "width"];
  if (isList(format)) return [...spacing, "marks", "firstTile", "symbols", "holeMark"];
  const idle = [isNumbered(format) ? "symbols" : "firstTile"];
  return format.output === "json" ? [...idle, ...spacing, "heading"] : idle;
}

/**
 * A named format with the caller's settings laid over it.
 * @param {FormatOptions} options Other keys are left to the caller.
 * @returns {Format}
 */
export function resolveFormat(options) {
  const name = validChoice(options.format ?? "textbook", formatNames(), "format");
  /** @type {Format} */
  const format = { ...BASE, output: "grid", ...TABLE[name], name };
  const given = settingNames().filter((setting) => options[setting] !== undefined);
  for (const each of given) Reflect.set(format, each, validSetting(options[each], each));
  const idle = given.find((setting) => idleSettings(format).includes(setting));
  if (idle) throw textError("idle-setting", { name: idle, format: name });
  if (format.sizeAs === "k" || format.cases !== "one") format.defaultSize = undefined;
  if (!isNumbered(format)) format.symbols = validSymbols(format);
  return format;
}

/** @param {Format} format */
function validSymbols({ marks, symbols }) {
  const count = marks === "colors" ? 3 : 4;
  if (!symbols) return "abcd".slice(0, count);
  if ([...symbols].length === count && new Set(symbols).size === count) return symbols;
  throw textError("bad-symbols", { value: quote(symbols), count });
}

/** @param {string} name The format or option that was given with another board. */
export const classicOnly = (name) => textError("classic-only", { name });
