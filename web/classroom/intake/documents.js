// The text of each kind of document that code is handed in as. A library loads when it is first needed.
import { sourceText } from "../../trial/sources.js";
import { listZip } from "./zip.js";
import { bytesOf, Fault, limitTo } from "./tree.js";

/**
 * @typedef {object} Document
 * @property {string} text
 * @property {boolean} [isCode] It says itself that all this text is code.
 */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** What is used of htmlparser2's nodes. @typedef {{ name?: string, type: string, data?: string, attribs?: Record<string, string>, children?: Element[] }} Element */

/** In mebibytes of a document's markup, which in a notebook or a web page holds its pictures too. */
const checkSize = limitTo(32);
/** Stands for the prose between two blocks of code. */
const PROSE = "\n¶\n";
/** Starts a line that is indented by its paragraph's format, and is followed by how far. */
export const INDENT = "\ue000";

const BLOCKS = /^(p|div|pre|li|h\d|tr|td|th|blockquote)$/;
/** Deleted text, fields' codes, and the second copy that Word keeps of a text box. */
const UNSEEN = /^(head|script|style|w:(del|moveFrom|instrText|pPr|rPr)|mc:Fallback)$/;
/** @type {Record<string, string>} */
const CHARACTERS = {
  br: "\n",
  "w:br": "\n",
  "w:cr": "\n",
  "w:tab": "\t",
  "w:noBreakHyphen": "-",
  "w:sym": "\ufffd",
};

/** @param {Element | undefined} element @param {string} name */
const childOf = (element, name) => element?.children?.find((child) => child.name === name);

/** Of a web page or a Word document, with a line for each paragraph. @param {Element} element @param {boolean} isVerbatim @returns {string} */
function textOf(element, isVerbatim) {
  const { name = "", type, data = "", children = [] } = element;
  if (type === "text")
    return isVerbatim ? data : data.replace(/^\s*\n\s*$|^\n/, "").replaceAll("\n", " ");
  if (UNSEEN.test(name)) return "";
  const shown =
    name.startsWith("w:") && name !== "w:t" ? children.filter((child) => child.name) : children;
  const text = shown.map((child) => textOf(child, isVerbatim || name === "pre")).join("");
  // A column of line numbers.
  if (/^(td|w:tc)$/.test(name) && /^[\s\d.]*$/.test(text.replace(/\ue000[^\ue000]*\ue000/g, "")))
    return "";
  if (name === "w:p") {
    const indent = Object.values(childOf(childOf(element, "w:pPr"), "w:ind")?.attribs ?? {});
    const mark = indent.some(Number) ? INDENT + indent + INDENT : "";
    return `${text.replace(/^/gm, mark)}\n`;
  }
  return CHARACTERS[name] ?? (BLOCKS.test(name) ? `\v${text}\v` : text);
}

/** @param {string} markup @param {boolean} xmlMode */
async function readMarkup(markup, xmlMode) {
  const { parseDocument } = await import("../../vendor/htmlparser2.js");
  // Where blocks meet, one line ends.
  return { text: textOf(parseDocument(markup, { xmlMode }), xmlMode).replace(/\n?\v+/g, "\n") };
}

/** @returns {never} */
function refuse() {
  throw new Fault({ code: "bad-document" });
}

/** @param {Uint8Array} bytes */
function plainText(bytes) {
  checkSize(bytes.length);
  return sourceText(bytes) ?? refuse();
}

/** @param {Bytes} bytes */
async function readWord(bytes) {
  const leaves = await listZip(new Blob([bytes]), { name: "", maxItems: 5000 });
  const body = leaves.find(({ path }) => /^word\/document\d*\.xml$/.test(path.join("/")));
  const markup = await bytesOf(await (body?.open ?? refuse)(checkSize));
  return readMarkup(new TextDecoder().decode(markup), true);
}

/** @param {Bytes} bytes */
async function readMarkdown(bytes) {
  const [text, { marked }] = [plainText(bytes), await import("../../vendor/marked.js")];
  /** @type {string[]} */
  const blocks = [];
  marked.walkTokens(marked.lexer(text), (token) => {
    // A program that was pasted with no fences has indented parts, which Markdown takes for blocks.
    if (token.type === "code" && token.codeBlockStyle !== "indented") blocks.push(token.text);
  });
  return { text: blocks.some((block) => /[({]/.test(block)) ? blocks.join(PROSE) : text };
}

/** @param {Bytes} bytes */
function readNotebook(bytes) {
  checkSize(bytes.length);
  /** @type {{ cells?: { cell_type: string, source: string | string[] }[] }} */
  const { cells } = Object(JSON.parse(new TextDecoder().decode(bytes)));
  if (!Array.isArray(cells)) refuse();
  const code = cells
    .filter((cell) => cell?.cell_type === "code")
    .map(({ source }) => [source].flat().join(""));
  // Lines such as "%matplotlib inline" and "!pip install" are for Jupyter.
  return { text: code.join("\n\n").replace(/^(%%?|!)[a-z./].*/gm, ""), isCode: true };
}

/** @type {[RegExp, (bytes: Bytes) => Document | Promise<Document>][]} */
const READERS = [
  [/\.docx$/i, readWord],
  [/\.ipynb$/i, readNotebook],
  [/\.(md|markdown)$/i, readMarkdown],
  [/\.txt$/i, (bytes) => ({ text: plainText(bytes) })],
  // What was typed into Moodle, and into Canvas.
  [/(^|\/)(online)?text\.html$/, (bytes) => readMarkup(plainText(bytes), false)],
];

/** @param {string} path */
export const isDocument = (path) => READERS.some(([name]) => name.test(path));

/** @param {string} name @param {Bytes} bytes @returns {Promise<Document | undefined>} Nothing if it is damaged or too long. */
export async function readDocument(name, bytes) {
  try {
    return await READERS.find(([pattern]) => pattern.test(name))?.[1](bytes);
  } catch (error) {
    // A RangeError is from markup that is nested too deep.
    if ([Fault, SyntaxError, RangeError].some((kind) => error instanceof kind)) return undefined;
    throw error;
  }
}
