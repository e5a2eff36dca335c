// A folder on disk as a tree of items.
import { constants, existsSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { byName, isJunk } from "../../classroom/intake/tree.js";
import { entriesOf, within } from "../folders.js";
import { STATE_FOLDERS } from "../ledger.js";

/** @import { Naming } from "../../classroom/intake/file-names.js" */
/** @import { Item, Slices } from "../../classroom/intake/tree.js" */

/** Node's own `openAsBlob` hides why a file cannot be read. @param {Buffer | string} path @returns {Promise<Slices>} */
export async function openFile(path) {
  const { size } = await stat(path);
  /** @param {number} start @param {number} end */
  async function read(start, end) {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW);
    await file.read(bytes, 0, bytes.length, start).finally(() => file.close());
    return bytes.buffer;
  }
  return { size, slice: (start, end) => ({ arrayBuffer: () => read(start, end) }) };
}

/** An output folder, or a folder that was made only to hold one. @param {Buffer} path @returns {boolean} */
function isOutput(path) {
  if (Object.values(STATE_FOLDERS).some((name) => existsSync(within(path, name)))) return true;
  try {
    const [first, second] = entriesOf(path);
    return first?.isFolder && !second && isOutput(first.path);
  } catch {
    return false; // The fault is reported when the folder is read.
  }
}

/** @param {Buffer} folder @param {Naming} [naming] @returns {Promise<Item[]>} */
export async function listFolder(folder, naming) {
  /** @type {Item[]} */
  const items = [];
  for (const { path, isFile, isFolder, ...named } of entriesOf(folder, naming)) {
    if (isJunk(named.name)) continue;
    if (isFile) items.push({ ...named, kind: "file", open: () => openFile(path) });
    else if (!isFolder) items.push({ ...named, kind: "refused", code: "link" });
    else if (!isOutput(path))
      items.push({ ...named, kind: "folder", list: () => listFolder(path, naming) });
  }
  return items.sort(byName);
}
