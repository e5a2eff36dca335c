// The files in a rar or a 7z. These are often packed as one stream, so all are unpacked when the first is read.
import { bytesOf, Fault, isJunk, limitTo } from "./tree.js";

/** @import { About } from "./archive.js" */
/** @import { Leaf, Slices } from "./tree.js" */

/** In mebibytes, of the archive, and of all that is in it. Junk counts too, since it takes time to pass over. */
const checkSize = limitTo(1024);

/**
 * Each run has a 7-Zip of its own, which sees no file but the archive.
 * @param {Slices} slices
 * @param {string[]} args
 * @param {string} name The archive's.
 * @param {(chunk: Uint8Array<ArrayBuffer>) => void} take Is given the output, and may throw a Fault.
 * @param {string[]} [leftOut] Paths in the archive.
 */
async function run(slices, args, name, take, leftOut = []) {
  /** The library's types lack its streams and its exit code. @type {any} */
  const { SevenZip, wasm } = await import("../../vendor/seven-zip.js");
  let wantsPassword = false;
  function stdin() {
    wantsPassword = true;
    return null;
  }
  const { FS, callMain } = await SevenZip({ wasmBinary: wasm, stdin, printErr() {} });
  FS.writeFile("/archive", await bytesOf(slices), { canOwn: true });
  FS.writeFile("/left-out", leftOut.join("\n"));
  // Its own `stdout` is called for each byte.
  FS.getStream(1).stream_ops = {
    /** @param {unknown} _ @param {Int8Array} heap @param {number} start @param {number} length */
    write(_, heap, start, length) {
      take(new Uint8Array(heap.slice(start, start + length).buffer));
      return length;
    },
  };
  try {
    if (callMain([...args, "-bsp0", "-spd", "-x@/left-out", "/archive"]) === 0) return;
  } catch (error) {
    if (error instanceof Fault) throw error;
  }
  throw new Fault({ code: wantsPassword ? "encrypted" : "corrupt", name });
}

/** @param {Slices} slices @param {string} type @param {About} about */
async function listEntries(slices, type, { name }) {
  const decoder = new TextDecoder();
  let listing = "";
  await run(slices, ["l", "-slt", "-ba", `-t${type}`], name, (chunk) => {
    listing += decoder.decode(chunk, { stream: true });
  });
  return listing
    .split(/^(?=Path = )/m)
    .filter((record) => record.startsWith("Path = "))
    .map((record) => {
      const field = Object.fromEntries(record.split("\n").map((line) => line.split(/ = (.*)/s, 2)));
      const path = field.Path.normalize().split(/[/\\]/);
      const isFolder = field.Folder === "+" || /^[A-Z]*D/.test(field.Attributes ?? "");
      return {
        path: isFolder ? [...path, ""] : path,
        listedPath: field.Path,
        size: Number(field.Size) || 0,
        isLink:
          /(^| )l[-r][-w]/.test(field.Attributes) ||
          ["Symbolic", "Hard", "Copy"].some((kind) => field[`${kind} Link`]),
        isWanted: !path.some(isJunk),
        isEncrypted: field.Encrypted === "+",
        /** @type {Blob[]} */
        parts: [],
      };
    });
}

/** @param {Slices} slices @param {string} type As 7-Zip calls it. @param {About} about @returns {Promise<Leaf[]>} */
export async function listWithSevenZip(slices, type, about) {
  const { name } = about;
  checkSize(slices.size);
  const entries = await listEntries(slices, type, about);
  if (entries.some(({ isEncrypted }) => isEncrypted)) throw new Fault({ code: "encrypted", name });
  const sizeOf = (/** @type {typeof entries} */ some) =>
    some.reduce((sum, { size }) => sum + size, 0);
  checkSize(sizeOf(entries));
  about.hold(sizeOf(entries.filter(({ isWanted }) => isWanted)));

  /** The files come end to end, in the order of the list. */
  async function unpackAll() {
    const due = entries.filter(({ size, isLink }) => size > 0 && !isLink).reverse();
    // 7-Zip fails on a rar's link, which has a size but no data.
    const links = entries.filter(({ isLink }) => isLink).map(({ listedPath }) => listedPath);
    let filled = 0;
    /** @param {Uint8Array<ArrayBuffer>} chunk */
    function take(chunk) {
      while (chunk.length > 0) {
        const entry = due.at(-1);
        if (!entry) throw new Fault({ code: "corrupt", name });
        const part = chunk.subarray(0, entry.size - filled);
        if (entry.isWanted) entry.parts.push(new Blob([part]));
        chunk = chunk.subarray(part.length);
        filled = (filled + part.length) % entry.size;
        if (filled === 0) due.pop();
      }
    }
    await run(slices, ["x", "-so", `-t${type}`], name, take, links);
    if (due.length > 0) throw new Fault({ code: "corrupt", name });
  }
  /** @type {Promise<void> | undefined} */
  let unpacking;
  return entries.map(({ path, isLink, parts }) => ({
    path,
    isLink,
    open: () => (unpacking ??= unpackAll()).then(() => new Blob(parts)),
  }));
}
