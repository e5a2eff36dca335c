// An archive of any kind that is opened, as a tree of items.
import { listWithSevenZip } from "./seven-zip.js";
import { bytesOf, treeOf } from "./tree.js";
import { listZip } from "./zip.js";

/**
 * @typedef {object} About
 * @property {string} name For messages.
 * @property {number} maxItems
 * @property {import("./tree.js").Hold} hold For an archive that must be unpacked all at once.
 * @property {import("./file-names.js").Naming} [naming]
 */

/** People rename an archive to get it past a form, so its first bytes decide. */
const SIGNATURES = { Rar: "Rar!\x1a\x07\x00", Rar5: "Rar!\x1a\x07\x01", "7z": "7z\xbc\xaf" };

/** @param {import("./tree.js").Slices} slices @param {About} about */
export async function listArchive(slices, about) {
  const start = String.fromCharCode(...(await bytesOf(slices, 0, 7)));
  const [type] = Object.entries(SIGNATURES).find(([, bytes]) => start.startsWith(bytes)) ?? [];
  const leaves = await (type ? listWithSevenZip(slices, type, about) : listZip(slices, about));
  return treeOf(leaves, about.maxItems);
}
