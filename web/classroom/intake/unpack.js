// Reads one submission, opening its archives, within limits.
import { bytesToHex, sha256 } from "../../vendor/hashes.js";
import { listArchive } from "./archive.js";
import { safeName, splitExtension } from "./file-names.js";
import { bytesOf, Fault, isArchive, isContainer, limitTo } from "./tree.js";

/** @import { FaultNote } from "../words/index.js" */
/** @import { File, Item } from "./tree.js" */
/** @typedef {{ path: string, parents: string[], size: number, bytes: Uint8Array<ArrayBuffer> }} Unpacked */

/** For one submission, with all its archives. */
export const LIMITS = { mebibytes: 128, items: 5000, depth: 3 };

/** These spoil one archive, so the work beside it can still be graded. */
const LOCAL_FAULTS = ["corrupt", "encrypted", "zip-method"];

/**
 * `exactDigest` covers all names and contents. So does `digest` if the names are ASCII. How other names
 * are read is a guess, which must not make the same work look new, so then only their extensions count.
 * @param {[path: string, hash: string][]} contents
 * @param {FaultNote[]} skipped
 */
function digestsOf(contents, skipped) {
  const toJson = (/** @type {unknown[]} */ all) => all.map((each) => JSON.stringify(each)).join("");
  const hash = (/** @type {string} */ text) => bytesToHex(sha256(new TextEncoder().encode(text)));
  const named = toJson([...contents, skipped]);
  const unnamed = toJson([
    contents.map(([path, content]) => content + splitExtension(path)[1]).sort(),
    skipped.map(({ code }) => code).sort(),
  ]);
  return { digest: hash(/\P{ASCII}/u.test(named) ? unnamed : named), exactDigest: hash(named) };
}

/**
 * Each part of a path is a `safeName`, so the files can be written to any folder without leaving it.
 * @param {Item[]} items
 * @param {{ lang?: "en" | "zh", signal?: AbortSignal }} [options]
 * @throws {Fault}
 */
export async function unpack(items, { lang, signal } = {}) {
  /** @type {[string, string][]} */
  const contents = [];
  /** @type {Unpacked[]} */
  const files = [];
  /** @type {FaultNote[]} */
  const skipped = [];
  let [spent, count] = [0, 0];
  const hold = (/** @type {number} */ more) => limitTo(LIMITS.mebibytes)(spent + more);

  /** @param {File} file */
  async function open(file) {
    signal?.throwIfAborted();
    const slices = await file.open(hold);
    hold(slices.size);
    spent += slices.size;
    return slices;
  }

  /** @param {File} file @param {string[]} parts @param {number} depth */
  async function openArchive(file, parts, depth) {
    if (depth > LIMITS.depth) throw new Fault({ code: "too-deep", max: LIMITS.depth });
    const [slices, before] = [await open(file), files.length];
    try {
      const about = { name: file.name, maxItems: LIMITS.items, hold, naming: { lang } };
      await place(await listArchive(slices, about), parts, depth);
    } catch (error) {
      if (!(error instanceof Fault && LOCAL_FAULTS.includes(error.note.code))) throw error;
      skipped.push(error.note);
      files.length = before;
    }
  }

  /**
   * @param {Item[]} items
   * @param {string[]} parents
   * @param {number} depth How many archives they are in.
   */
  async function place(items, parents, depth) {
    const taken = new Set();
    for (const item of items) {
      if (++count > LIMITS.items) throw new Fault({ code: "too-many-files", max: LIMITS.items });
      const { name } = item;
      let own = safeName(name);
      while (taken.has(own.toLowerCase())) own = `${count}_${own}`;
      taken.add(own.toLowerCase());
      const parts = [...parents, own];
      if (item.kind === "folder") await place(await item.list(), parts, depth);
      else if (item.kind === "refused") skipped.push({ code: item.code, name });
      else if (isContainer(item)) await openArchive(item, parts, depth + 1);
      else if (isArchive(item)) skipped.push({ code: "not-zip", name });
      else {
        const [path, bytes] = [parts.join("/"), await bytesOf(await open(item))];
        files.push({ path, parents, size: bytes.length, bytes });
        contents.push([path, bytesToHex(sha256(bytes))]);
      }
    }
  }

  await place(items, [], 0);
  return { files, skipped, ...digestsOf(contents, skipped) };
}
