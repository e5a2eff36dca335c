// The files in a zip. Only those that are asked for are read, since a class's may be larger than memory.
import { Reader, Uint8ArrayWriter, ZipReader } from "../../vendor/zip.js";
import { decodeNames } from "./file-names.js";
import { bytesOf, Fault, isJunk } from "./tree.js";

/** @import { Entry, FileEntry } from "@zip.js/zip.js" */
/** @import { Hold, Leaf, Slices } from "./tree.js" */

/** Stored, Deflate, and Deflate64, which Windows uses for large files. */
const METHODS = [0, 8, 9];
/** Names that lead outside are refused here one by one, so that they do not spoil the zip. */
const OPTIONS = /** @type {const} */ ({
  strictness: "tolerant",
  checkCrc32: true,
  useWebWorkers: false,
});

/** @param {Entry} entry */
const statesUtf8 = ({ bitFlag, extraFieldUnicodePath }) =>
  bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid;

/** A failure of the system, as when the zip was moved, says nothing of its content. @param {any} error @param {string} name */
function faultOf(error, name) {
  const isSystems = error.syscall || /^Not(Readable|Found)Error$/.test(error.name);
  return isSystems || error instanceof Fault ? error : new Fault({ code: "corrupt", name });
}

/** The library stops an entry that is larger than it says. @param {FileEntry} entry @param {string} name The zip's. @param {Hold} hold */
async function openEntry(entry, name, hold) {
  if (entry.encrypted) throw new Fault({ code: "encrypted", name });
  if (!METHODS.includes(entry.compressionMethod)) throw new Fault({ code: "zip-method", name });
  hold(entry.uncompressedSize);
  try {
    return new Blob([await entry.getData(new Uint8ArrayWriter())]);
  } catch (error) {
    throw faultOf(error, name);
  }
}

/** @param {Slices} slices @param {Omit<import("./archive.js").About, "hold">} about @returns {Promise<Leaf[]>} */
export async function listZip(slices, { name, maxItems, naming }) {
  const reader = Object.assign(new Reader(slices), { size: slices.size });
  reader.readUint8Array = (start, length) => bytesOf(slices, start, start + length);
  const entries = [];
  try {
    for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      if (!entry.filename.split(/[/\\]/).some(isJunk)) entries.push(entry);
      if (entries.length > maxItems) throw new Fault({ code: "too-many-files", max: maxItems });
    }
  } catch (error) {
    throw faultOf(error, name);
  }
  const unstated = entries.map((each) => (statesUtf8(each) ? Uint8Array.of() : each.rawFilename));
  const names = decodeNames(unstated, naming);
  return entries.map((entry, i) => ({
    // A backslash can be half of a GBK character, so it splits a name only after decoding.
    path: (names[i].name || entry.filename.normalize()).split(/[/\\]/),
    rawName: names[i].rawName,
    isLink: entry.symlink,
    open: entry.directory ? undefined : (hold) => openEntry(entry, name, hold),
  }));
}
