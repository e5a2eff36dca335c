// A class list, as it is pasted or as a spreadsheet saves it.
import { TrominoError } from "../../core/error.js";
import { validWhole } from "../../core/validate.js";
import { toText } from "../../text/decode.js";

const MAX_SHEETS = 1000;
const SEPARATORS = ["\t", ";", ",", "，", "；", "|"];
const HEADER_ROWS = 10;
// The heading of a column of names or ids, once its spaces and marks are gone.
const HEADING =
  /^(full|first|last|given|family|sur|user|sis|[学學]生)*(students?|names?|id|number|[学學考][号號]|姓名|名字|[学學]生)+(no|#)?$|^(roll|reg|registration|matric|matriculation)(no|number|#)$|^[姓名]$/i;
const ID = /id|number|no\b|#|[号號]/i;
const NO_STUDENT = /^(total|points possible|[合总]计)[:：]?$|^```/i;
const COUNT = /^\s*(-?(?:0|[1-9]\d*))\s*(?:[份张張人]|sheets?|copies|students?)?\s*$/i;
// A zip (.xlsx, .ods), an old .xls, or a PDF.
const NOT_TEXT = /^(PK\p{Cc}|%PDF)|\0/u;

/** It may be in two languages, or have a remark in brackets. @param {string} cell */
const isHeading = (cell) =>
  cell
    .normalize("NFKC")
    .replace(/\(.*?\)|[ _.*':-]/g, "")
    .split("/")
    .some((part) => HEADING.test(part));

/**
 * The ids and names under a header. Where its headings repeat, lists stand side by side.
 * @param {string[]} header @param {number[]} columns @param {string[][]} rows
 */
function readColumns(header, columns, rows) {
  const repeat = columns.findIndex((i, at) => at > 0 && header[i] === header[columns[0]]);
  const width = repeat > 0 ? repeat : columns.length;
  const lists = columns.flatMap((_, at) => (at % width ? [] : [columns.slice(at, at + width)]));
  // A long list may have its header again on each page.
  const body = rows.filter((row) => columns.some((i) => row[i] !== header[i]));
  return lists.flatMap((list) => {
    // Ids first, so that moving a column changes no sheet.
    list.sort((a, b) => Number(ID.test(header[b])) - Number(ID.test(header[a])));
    return body.map((row) => list.map((i) => row[i] ?? ""));
  });
}

/** The rows that may be a header or a student. @param {string} text @param {string} separator */
function split(text, separator) {
  const field = RegExp(`(?: *=?"((?:[^"]|"")*)" *|([^${separator}\n]*))([${separator}\n]|$)`, "g");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(field)) {
    const cell = quoted?.replaceAll('""', '"') ?? plain;
    rows[rows.length - 1].push(cell.replace(/[\s\p{Cc}]+/gu, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => /[\p{L}\p{N}]/u.test(`${row}`) && !NO_STUDENT.test(row[0]));
}

/** Under a header, only the columns of names and ids are kept. @param {string} text */
function readRows(text) {
  const tables = SEPARATORS.map((separator) => split(text, separator));
  let [best, most] = [tables[0], 0];
  for (const rows of tables) {
    rows.slice(0, HEADER_ROWS).forEach((header, at) => {
      const columns = header.flatMap((cell, i) => (isHeading(cell) ? i : []));
      // A title such as "Students" loses to the wider header below it.
      const score = columns.length * header.length;
      if (score <= most) return;
      most = score;
      best = readColumns(header, columns, rows.slice(at + 1));
    });
  }
  if (most) return best;
  for (const rows of tables) {
    const score = rows.filter((row) => row.length > 1).length;
    if (score > most && score * 2 > rows.length) [best, most] = [rows, score];
  }
  return best;
}

/**
 * @param {string | Uint8Array} source A list, or only a number of sheets.
 * @returns {string[]} Each student's id and name; empty for a sheet with no name.
 */
export function readRoster(source) {
  const text = toText(source, "roster")
    .replace(/[\ufeff\u200b\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^sep=.\n/, "")
    .normalize();
  if (NOT_TEXT.test(text)) {
    const message = "the roster is not text; save it as CSV, or paste its cells";
    throw new TrominoError("bad-roster", message);
  }
  const count = (/** @type {number} */ sheets) => validWhole(sheets, 1, MAX_SHEETS, "sheets");
  const sheets = COUNT.exec(text.normalize("NFKC"))?.[1];
  if (sheets) return Array(count(Number(sheets))).fill("");
  const isOneLine = !text.trim().includes("\n");
  const rows = readRows(isOneLine ? text.replaceAll("、", "\n") : text);
  const students = rows.flatMap((row) => row.filter(Boolean).join(" ") || []);
  if (!students.length) {
    throw new TrominoError("bad-roster", "the roster has no students", { empty: true });
  }
  count(students.length);
  return students;
}
