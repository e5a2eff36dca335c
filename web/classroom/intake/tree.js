// Folders and archives look alike to the rest of the intake: a tree of items, read only when asked.

/** @import { FaultNote } from "../words/index.js" */
/** What is used of a Blob. @typedef {{ size: number, slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> } }} Slices */
/** Is told how many bytes are about to be unpacked into memory, and throws past a limit. @typedef {(bytes: number) => void} Hold */
/** @typedef {(hold: Hold) => Promise<Slices>} Open */
/** `rawName` is the bytes of a name whose encoding had to be guessed, in hex. @typedef {{ name: string, rawName?: string }} Named */
/** A line in an archive's list. A folder's path ends in "". @typedef {{ path: string[], rawName?: string, isLink?: boolean, open?: Open }} Leaf */
/** @typedef {Named & { kind: "folder", list(): Promise<Item[]> }} Folder */
/** @typedef {Named & { kind: "file", open: Open }} File */
/** An item that is never read, such as a link. @typedef {Named & { kind: "refused", code: FaultNote["code"] }} Refused */
/** @typedef {Folder | File | Refused} Item */

export const OPENED = /\.(zip|rar|7z)$/i;

/** @param {Item} item */
export const isContainer = ({ kind, name }) =>
  kind === "folder" || (kind === "file" && OPENED.test(name));

/** Of any kind, though only some are opened. @param {{ name: string }} item */
export const isArchive = ({ name }) => /\.(zip|rar|7z|tar|gz|tgz|bz2|xz|zst)$/i.test(name);

/** Why some files cannot be used. The code is one of the words' `faults`. */
export class Fault extends Error {
  /** @param {FaultNote} note */
  constructor(note) {
    super(note.code);
    this.note = note;
  }
}

/** @param {number} max In mebibytes. @returns {Hold} */
export const limitTo = (max) => (bytes) => {
  if (bytes > max * 2 ** 20) throw new Fault({ code: "too-large", max });
};

const JUNK =
  /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|~\$.*|\.git|\.svn|\.vs|\.vscode|\.idea|\.?venv|node_modules|__pycache__)$/is;

/** What systems and editors leave behind. @param {string} name */
export const isJunk = (name) => JUNK.test(name);

/** By code point, so that every machine gives one order. @param {Item} a @param {Item} b */
export const byName = (a, b) => Number(a.name > b.name) - Number(a.name < b.name);

/**
 * @param {Leaf[]} leaves
 * @param {number} maxItems
 * @returns {Item[]} The top level.
 */
export function treeOf(leaves, maxItems) {
  /** @typedef {{ items: Item[], folders: Map<string, Branch> }} Branch */
  /** @type {Branch} */
  const root = { items: [], folders: new Map() };
  let count = 0;
  /** @param {Branch} branch @param {Item} item */
  function add(branch, item) {
    if (++count > maxItems) throw new Fault({ code: "too-many-files", max: maxItems });
    branch.items.push(item);
  }

  for (const { path, rawName, isLink, open } of leaves) {
    // An absolute path is read as a relative one, as unzip does.
    const parts = path.filter((part, i) => !/^\.{0,2}$/.test(part) && (i || !/^\w:$/.test(part)));
    if (parts.some(isJunk)) continue;
    const name = path.at(-1) === "" ? undefined : parts.pop();
    let branch = root;
    for (const part of parts) {
      const inner = branch.folders.get(part) ?? { items: [], folders: new Map() };
      const list = async () => inner.items.sort(byName);
      if (!branch.folders.has(part)) add(branch, { kind: "folder", name: part, rawName, list });
      branch.folders.set(part, inner);
      branch = inner;
    }
    if (name === undefined) continue;
    const code = path.includes("..") ? "outside" : isLink && "link";
    if (code) add(branch, { kind: "refused", name, rawName, code });
    else if (open) add(branch, { kind: "file", name, rawName, open });
  }
  return root.items.sort(byName);
}

/** @param {Slices} slices */
export const bytesOf = async (slices, start = 0, end = slices.size) =>
  new Uint8Array(await slices.slice(start, end).arrayBuffer());
