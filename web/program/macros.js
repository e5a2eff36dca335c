// The parser does not look inside a macro, so one that holds code is written out where it is used.
// Every line keeps its number.
import { Outline } from "./outline.js";

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|(["'])(?:\\.|(?!\1)[^\\\n])*\1?|^[ \t]*#(?:\\\n|.)*|[\p{L}\w]+|<<|>>|[=!<>]=|\+\+|--|\\\n|[^]/gmu;
const DEFINITION = /^\s*#\s*define\s+([\p{L}\w]+)(?:\(([^)]*)\))?(.*)/su;
const OF_A_STATEMENT = /^(?:[;{=]|\+\+|--|for|while|if)$/;
/** Macros that use one another can double a source again and again. */
const MAX_ADDED_TOKENS = 20_000;

/** @param {string} text @returns {string[]} */
const tokensOf = (text) => text.match(TOKEN) ?? [];

/** @param {string[]} tokens */
const onOneLine = (tokens) => tokens.map((token) => (/^\\?\n|^\/[/*]/.test(token) ? " " : token));

/** The macros that are part of a statement, or that name the program's variables and functions. @param {Outline} outline */
export function macrosWithCode({ source, nodes, functions }) {
  if (nodes.every(({ kind }) => kind !== "macro")) return [];
  const variables = nodes.flatMap(({ kind, declares = [] }) => (kind ? [] : declares));
  const own = new Set([...functions, ...variables].map(({ name }) => name));
  // The parser ends a macro at its first comment.
  return tokensOf(source).flatMap((line) => {
    const [, name, list, text] = DEFINITION.exec(line) ?? [];
    if (!name) return [];
    const [params, body] = [list?.split(",").map((each) => each.trim()), onOneLine(tokensOf(text))];
    const isCode = (/** @type {string} */ token) =>
      OF_A_STATEMENT.test(token) || (own.has(token) && !params?.includes(token));
    return body.some(isCode) && own.add(name) ? { name, params, body } : [];
  });
}

/** Takes the arguments off the tokens that are left, if a bracket comes next. @param {string[]} left The next is last. */
function takeArguments(left) {
  if (left.findLast((token) => /[^ \t]/.test(token)) !== "(") return undefined;
  /** @type {string[][]} */
  const args = [];
  for (let depth = 0, token; (token = left.pop()) && !(token === ")" && --depth === 0);) {
    if (token === "(" ? depth++ === 0 : token === "," && depth === 1) args.push([]);
    else args.at(-1)?.push(token);
  }
  return args;
}

/** It gives the same outline if there is nothing to write out. @param {Outline} outline */
export function withMacrosWrittenOut(outline) {
  // What needs more of the preprocessor stays a macro: `#`, `...`, its own name, or a second definition.
  const plain = macrosWithCode(outline).filter(
    ({ name, params, body }) =>
      !body.some((token) => token.trim().startsWith("#") || token === name) &&
      !params?.some((param) => param.endsWith("...")) &&
      outline.variableIn(outline.root, name)?.declared.length === 1,
  );
  if (plain.length === 0) return outline;
  const macros = new Map(plain.map((macro) => [macro.name, macro]));
  const left = tokensOf(outline.source).reverse();
  let [source, added] = ["", 0];
  for (let token; (token = left.pop());) {
    const { params, body } = macros.get(token) ?? {};
    const args = params ? takeArguments(left) : [];
    if (!body || !args) {
      source += token;
      continue;
    }
    const parts = body.map((each) => args[params?.indexOf(each) ?? -1] ?? [each]);
    for (const { length } of parts) added += Math.max(1, length);
    if (added > MAX_ADDED_TOKENS) return outline;
    const lineEnds = args.flat().join("").replace(/[^\n]/g, "");
    left.push(` ${lineEnds}`, ...onOneLine(parts.flat()).reverse(), " ");
  }
  return added === 0 ? outline : new Outline(outline.split(source), outline.language);
}
