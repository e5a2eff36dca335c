// An .xlsx whose cells are replaced in its own XML. A library would write the whole workbook anew,
// and lose what it does not know.
import { escapeText } from "../../figure/svg.js";
import { bytesOf, Fault } from "../intake/tree.js";
import { listZip } from "../intake/zip.js";
import { packFiles } from "../pack.js";
import { sheetError } from "./words.js";

/** @import { Edit, Sheet } from "./open.js" */
/** @typedef {{ whole: string, prefix: string, attributes: string, inner: string }} Tag */

const MAX_UNPACKED_MIB = 64;
const MAX_FILES = 5000;
const WORKBOOK = "xl/workbook.xml";
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** None of the elements that are read here can hold another of its name. @param {string} name */
const pattern = (name) =>
  RegExp(`<(\\w+:|)${name}(\\s[^<>]*?)?(?:/>|>([^]*?)(?:</\\1${name}>|$))`, "g");

/** @param {string[]} match @returns {Tag} */
function toTag([whole, prefix, attributes = "", inner = ""]) {
  return { whole, prefix, attributes, inner };
}

/** @param {string} xml @param {string} name */
const tags = (xml, name) => Array.from(xml.matchAll(pattern(name)), toTag);

/** @param {string} xml */
const unescape = (xml) =>
  xml.replace(/&#(x?[\da-f]+);|&(\w+);|_(x[\da-f]{4})_/gi, (_, code, name, excelCode) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code ?? excelCode}`)),
  );

/** @param {Tag | undefined} tag @param {string} name */
const attribute = (tag, name) =>
  unescape(RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag?.attributes ?? "")?.[2] ?? "");

/** Without the pronunciation that Excel keeps beside Japanese. @param {string} xml */
const textOf = (xml) =>
  tags(xml.replace(pattern("rPh"), ""), "t")
    .map(({ inner }) => unescape(inner))
    .join("");

/** @param {number} col From 0. @returns {string} */
export const letterOf = (col) =>
  col < 0 ? "" : letterOf(Math.floor(col / 26) - 1) + String.fromCharCode(65 + (col % 26));

/** From 0. A row or cell that does not state its place follows the one before. @param {Tag} tag @param {number} before */
function placeOf(tag, before) {
  const stated = attribute(tag, "r");
  const letters = [...stated.replace(/\d/g, "")];
  const col = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return (col || Number(stated) || before + 2) - 1;
}

/** @param {string} xml @param {"row" | "c"} name */
function byPlace(xml, name) {
  let place = -1;
  return new Map(tags(xml, name).map((tag) => [(place = placeOf(tag, place)), tag]));
}

/** @param {Tag} cell @param {string[]} strings The shared ones. */
function valueOf(cell, strings) {
  const type = attribute(cell, "t") || "n";
  const value = unescape(tags(cell.inner, "v")[0]?.inner ?? "");
  if (type === "inlineStr") return textOf(cell.inner);
  if (type === "s") return strings[parseInt(value)] ?? "";
  // An id may be stored as 2.021001234E9.
  const text = type === "n" && value ? `${Number(value)}` : value;
  return pattern("f").test(cell.inner) ? `="${text}"` : text;
}

/** @param {string} xml @param {string[]} strings */
function readRows(xml, strings) {
  /** @type {string[][]} */
  const rows = [];
  for (const [row, { inner }] of byPlace(xml, "row"))
    for (const [col, cell] of byPlace(inner, "c"))
      if (cell.inner) (rows[row] ??= [])[col] = valueOf(cell, strings);
  return rows;
}

/** Text is stored as text, so it is never a formula. @param {Edit} edit @param {string} x The prefix of tags. @param {string} style */
function cellXml({ row, col, text, number }, x, style) {
  const start = `<${x}c r="${letterOf(col)}${row + 1}"${style && ` s="${style}"`}`;
  if (number !== undefined) return `${start}><${x}v>${number}</${x}v></${x}c>`;
  if (text === "") return `${start}/>`;
  const escaped = escapeText(text).replace(/_(?=x[\da-f]{4}_)|[\ufffe\uffff]/gi, (char) =>
    char === "_" ? "_x005F_" : "?",
  );
  return `${start} t="inlineStr"><${x}is><${x}t xml:space="preserve">${escaped}</${x}t></${x}is></${x}c>`;
}

/** @param {Tag} row @param {Edit[]} edits */
function editRow({ prefix, attributes, inner }, edits) {
  const old = byPlace(inner, "c");
  const cells = new Map([...old].map(([col, { whole }]) => [col, whole]));
  for (const edit of edits)
    cells.set(edit.col, cellXml(edit, prefix, attribute(old.get(edit.col), "s")));
  const content = [...cells].sort(([a], [b]) => a - b).map(([, xml]) => xml);
  return `<${prefix}row${attributes.replace(/\sspans="[^"]*"/, "")}>${content.join("")}</${prefix}row>`;
}

/** @param {string} xml @param {Edit[]} edits */
function editTable(xml, edits) {
  let place = -1;
  const edited = xml.replace(pattern("row"), (...match) => {
    const row = toTag(match);
    place = placeOf(row, place);
    const own = edits.filter((edit) => edit.row === place);
    return own.length > 0 ? editRow(row, own) : row.whole;
  });
  // Some readers stop at the stated last column.
  const last = letterOf(edits.reduce((most, { col }) => Math.max(most, col), 0));
  return edited.replace(/(dimension ref="\w+:)([A-Z]+)/, (whole, start, stated) =>
    stated.padStart(3) < last.padStart(3) ? start + last : whole,
  );
}

/** Totals that depend on the marks must be worked out again on opening. @param {string} workbook */
function withRecalculation(workbook) {
  if (pattern("calcPr").test(workbook))
    return workbook
      .replace(/\sfullCalcOnLoad="\w+"/, "")
      .replace(/<[\w:]*calcPr/, '$& fullCalcOnLoad="1"');
  const before = /^[^]*<\/(\w+:|)(?:sheets|externalReferences|definedNames)>/;
  return workbook.replace(before, '$&<$1calcPr fullCalcOnLoad="1"/>');
}

/** @param {Blob} blob */
async function unpack(blob) {
  const leaves = await listZip(blob, { name: "", maxItems: MAX_FILES });
  if (!leaves.some(({ path }) => path.join("/") === WORKBOOK)) throw sheetError("sheet-format");
  let size = 0;
  /** @param {number} bytes */
  function hold(bytes) {
    if ((size += bytes) > MAX_UNPACKED_MIB * 2 ** 20)
      throw sheetError("sheet-too-large", { mebibytes: MAX_UNPACKED_MIB, unpacked: true });
  }
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const { path, open } of leaves)
    if (open) files.set(path.join("/"), await bytesOf(await open(hold)));
  return files;
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<Sheet>} */
export async function openXlsx(bytes) {
  const files = await unpack(new Blob([bytes])).catch((error) => {
    throw error instanceof Fault ? sheetError("sheet-damaged") : error;
  });
  const read = (path = "") => new TextDecoder().decode(files.get(path));
  const links = tags(read("xl/_rels/workbook.xml.rels"), "Relationship");
  /** @param {string} name @param {string} ending */
  function linked(name, ending) {
    const link = links.find((each) => `/${attribute(each, name)}`.endsWith(`/${ending}`));
    return attribute(link, "Target").replace(/^(\/xl\/)?/, "xl/");
  }
  const strings = tags(read(linked("Type", "sharedStrings")), "si").map((si) => textOf(si.inner));
  const tables = tags(read(WORKBOOK), "sheet")
    .filter((tag) => !/hidden/i.test(attribute(tag, "state")))
    .map((tag) => {
      const path = linked("Id", attribute(tag, "id"));
      return { name: attribute(tag, "name"), path, rows: readRows(read(path), strings) };
    });
  if (tables.length === 0) throw sheetError("sheet-damaged");
  return {
    tables,
    canHold: () => true,
    write(table, edits) {
      const edited = {
        [tables[table].path]: editTable(read(tables[table].path), edits),
        [WORKBOOK]: withRecalculation(read(WORKBOOK)),
      };
      return packFiles([...files].map(([path, old]) => ({ path, content: edited[path] ?? old })));
    },
  };
}
