// From what clang or the linker said to errors at the student's lines.
import { codeOnly } from "../../program/code-only.js";

/** @import { File } from "../../program/outline.js" */
/** @import { Diagnostic, Refusal } from "../contract.js" */

const MAX_LOG = 8000;
const PLACED = /^(\S+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)/;
const INCLUDED = /^In file included from (.+?):(\d+):/;
const UNDEFINED = /undefined symbol: (?:.*::)?(~?\w+).*/g;

/** Clang counts bytes. @param {string} line @param {number} column */
const inCharacters = (line, column) =>
  new TextDecoder().decode(new TextEncoder().encode(line).subarray(0, column - 1)).length + 1;

/** An error inside a header goes to the student's line that led there. @param {string} log @param {File} entry */
function compilerErrors(log, { name, text }) {
  const lines = text.split("\n");
  /** @type {Diagnostic[]} */
  const found = [];
  let includedAt = 0;
  /** @type {Diagnostic | undefined} */
  let inHeader;
  for (const row of log.split("\n")) {
    const [, includer, includersLine] = INCLUDED.exec(row) ?? [];
    if (includer === name) includedAt = Number(includersLine);
    const [, file, at, byte, kind, message] = PLACED.exec(row) ?? [];
    if (!file) continue;
    const line = Math.min(Number(at), lines.length);
    const isOwn = file === name;
    const place = isOwn && { line, column: inCharacters(lines[line - 1] ?? "", Number(byte)) };
    if (kind === "error") {
      const error = { ...(place || { line: includedAt }), message };
      found.push(error);
      inHeader = isOwn ? undefined : error;
    } else if (inHeader && place) {
      Object.assign(inHeader, place);
      inHeader = undefined;
    }
  }
  return found.filter(({ line }) => line > 0);
}

/** The linker knows no lines, so these go where the name first appears. @param {string} log @param {string} source */
function linkerErrors(log, source) {
  const lines = codeOnly(source).split("\n");
  const errors = new Map([...log.matchAll(UNDEFINED)].map(([message, name]) => [name, message]));
  return [...errors].flatMap(([name, message]) => {
    const line = lines.findIndex((text) => text.match(/~?\w+/g)?.includes(name)) + 1;
    return line > 0 ? [{ line, message }] : [];
  });
}

/** @param {string} said @param {File} entry The file whose lines are marked. @returns {Refusal} */
export function refusalFor(said, entry) {
  const log = said
    .replace(/^wasm-ld: (\w+): (?:\S+\.o\)?: )?/gm, "linker $1: ")
    .replace(/\/usr\/include\/(?:c\+\+\/v1\/|wasm32-wasip1\/)?|\/compatibility\//g, "")
    .trimEnd();
  return {
    reason: { code: "compile-error", log: log.slice(0, MAX_LOG) },
    diagnostics: [...compilerErrors(log, entry), ...linkerErrors(log, entry.text)],
  };
}
