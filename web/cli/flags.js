// Every flag of the command, and how its value is read.
import { quote } from "../core/error.js";
import { settingNames } from "../text/formats.js";
import { readHoles, readPair, readWhole, splitWords } from "../text/input.js";
import { commandError } from "./error.js";

/**
 * @typedef {object} Flag
 * @property {string} [value] What the help calls its value. A switch has none, and `--no-` turns it off.
 * @property {string} [short]
 * @property {(text: string, flag: string, earlier: any) => unknown} [read] Without it, the value is the text.
 */

const MAX_TIMEOUT_SECONDS = 600;

/** @param {string} flag @param {keyof typeof import("./errors-en.js").flagFaults} fault */
export const badFlag = (flag, fault) => commandError("bad-flag", { flag, fault });

/** @param {string} text */
function readCell(text) {
  const [row, col] = readPair(text);
  return { row, col };
}

/** @param {string} text @param {string} flag */
function readEncoding(text, flag) {
  try {
    return new TextDecoder(text).encoding;
  } catch {
    throw badFlag(flag, "encoding");
  }
}

/** @param {string} text @returns {number} Milliseconds. */
function readTimeout(text) {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return Math.ceil(seconds * 1000);
  throw commandError("bad-timeout", { value: quote(text), max: MAX_TIMEOUT_SECONDS });
}

/** @param {string} text @param {string} flag */
function readPositive(text, flag) {
  if (/^\d{1,6}(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw badFlag(flag, "positive");
}

/** @param {string} text @param {string} flag */
function readAddress(text, flag) {
  if (/^https?:\/\/\S+$/i.test(text)) return text;
  throw badFlag(flag, "address");
}

/** @param {string} text */
const readColumns = (text) =>
  text
    .split(/[,，]/)
    .map((column) => column.trim().normalize())
    .filter(Boolean);

const SWITCH = {};
const NAME = { value: "NAME" };
const TEXT = { value: "TEXT" };
const WHOLE = { value: "N", read: readWhole };

const SHEET = {
  sheet: { value: "FILE" },
  tab: NAME,
  "id-column": NAME,
  "mark-column": NAME,
  "out-of": { value: "N", read: readPositive },
  replace: SWITCH,
  "sheet-encoding": { value: "NAME", read: readEncoding },
};

/** @satisfies {Record<string, Flag>} */
export const FLAGS = {
  rows: WHOLE,
  cols: WHOLE,
  // Any other flag that is given again replaces its value.
  holes: { value: "R,C;R,C", read: (text, _, earlier = []) => [...earlier, ...readHoles(text)] },
  hole: { value: "ROW,COL", read: readCell },
  size: WHOLE,
  input: TEXT,
  output: { value: "PATH", short: "o" },
  encoding: { value: "NAME", read: readEncoding },
  lang: NAME,
  json: SWITCH,

  format: { value: "NAME", short: "f" },
  "size-as": NAME,
  "first-index": WHOLE,
  origin: NAME,
  cases: NAME,
  order: { value: "LIST", read: splitWords },
  marks: NAME,
  "first-tile": WHOLE,
  symbols: TEXT,
  "hole-mark": TEXT,
  separator: { value: "TEXT", read: (text) => text.replaceAll("\\t", "\t") },
  trailing: SWITCH,
  width: WHOLE,
  heading: TEXT,

  assignment: { value: "FILE" },
  labels: NAME,
  strict: SWITCH,
  template: TEXT,
  "max-size": WHOLE,
  "every-hole": SWITCH,
  timeout: { value: "SECONDS", read: readTimeout },
  sandbox: SWITCH,
  "show-repair": SWITCH,
  weights: { value: "LIST" },

  ...SHEET,

  to: NAME,
  step: { value: "N", read: (text, flag) => (text === "end" ? text : readWhole(text, flag)) },
  pace: NAME,
  colors: NAME,
  coords: NAME,
  theme: NAME,

  content: NAME,
  seed: TEXT,
  columns: { value: "LIST", read: readColumns },
  "header-row": WHOLE,
  page: { value: "URL", read: readAddress },
  for: NAME,
  "max-k": WHOLE,
};

/** @typedef {keyof typeof FLAGS} FlagName */

/** @type {FlagName[]} */
export const SHAPE_FLAGS = ["rows", "cols", "holes"];

export const SHEET_FLAGS = /** @type {FlagName[]} */ (Object.keys(SHEET));

/** "size-as" for "sizeAs". @param {string} name */
const flagOf = (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Those that change a format. */
export const SETTING_FLAGS = /** @type {FlagName[]} */ (settingNames().map(flagOf));

/** Some settings as the flags that give them. @param {Record<string, unknown>} settings */
export const toFlags = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => `--${flagOf(name)} ${value}`)
    .join(" ");

/** Takes out --lang first, so that a fault in the other arguments is told in that language. @param {string[]} args */
export function takeLanguage(args) {
  const at = args.findIndex((arg) => /^(--|--lang(=.*)?)$/.test(arg));
  if (at < 0 || args[at] === "--") return { lang: undefined, rest: args };
  const rest = [...args];
  const [flag, next] = rest.splice(at, args[at].includes("=") ? 1 : 2);
  const lang = flag.split("=")[1] ?? next;
  if (lang === undefined) throw badFlag("--lang", "value");
  return { lang, rest };
}
