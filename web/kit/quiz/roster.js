// A class list, as it is pasted or as a spreadsheet saves it.
import { TrominoError } from "../../core/error.js";
import { validWhole } from "../../core/validate.js";
import { toText } from "../../text/decode.js";

const MAX_SHEETS = 1000;
const SEPARATORS = ["\t", ";", ",", "，", "；", "|"];
const HEADER_ROWS = 10;
// The heading of a column of names or ids, once its spaces and marks are gone.
const HEADING =
  /^(full|first|last|given|family|sur|user|sis|学生)*(students?|names?|id|number|[学考]号|姓名|名字|学生)+(no)?$|^[姓名]$/i;
const ID = /id|number|no\b|号/i;
const NO_STUDENT = /^(total|[合总]计)[:：]?$|^```/i;
// A zip (.xlsx, .ods), an old .xls, or a PDF.
const NOT_TEXT = /^(PK\p{Cc}|%PDF)|\0/u;

/** @param {string} cell */
const isHeading = (cell) => HEADING.test(cell.replace(/[ _.*'-]/g, ""));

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
      // Ids first, so that moving a column changes no sheet.
      columns.sort((a, b) => Number(ID.test(header[b])) - Number(ID.test(header[a])));
      best = rows.slice(at + 1).map((row) => columns.map((i) => row[i] ?? ""));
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
  if (/^\s*(0|[1-9]\d*)\s*$/.test(text)) return Array(count(Number(text))).fill("");
  const students = readRows(text).flatMap((row) => row.filter(Boolean).join(" ") || []);
  if (!students.length) {
    throw new TrominoError("bad-roster", "the roster has no students", { empty: true });
  }
  count(students.length);
  return students;
}
