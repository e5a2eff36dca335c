// Writing into dist/toolchains/.
import { createHash } from "node:crypto";
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { root } from "../run.js";

export const sandbox = join(root, "web/sandbox");
export const folder = join(root, "dist/toolchains");

/** Even a piece that does not shrink is under the 25 MB that some static hosts allow. */
const PIECE_BYTES = 16 << 20;

/** @param {(string | Uint8Array)[]} parts */
export const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

/** Renamed into place, so that a browser never reads half a file. @param {string} path @param {string | Uint8Array} contents */
export async function write(path, contents) {
  const [target, draft] = [join(folder, path), join(root, `dist/.${hashOf(path)}-${process.pid}`)];
  await mkdir(dirname(target), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, target);
}

/** @param {string} path */
export const sizeOf = async (path) => (await stat(join(folder, path)).catch(() => undefined))?.size;

/** Writes a file as gzipped pieces, named by their contents. @param {string} name @param {Uint8Array} bytes */
export function pack(name, bytes) {
  const length = Math.ceil(bytes.length / PIECE_BYTES);
  const pieces = Array.from({ length }, async (_, i) => {
    const piece = bytes.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES);
    const path = `files/${name.replace(/\W+/g, "-")}-${i}-${hashOf(piece)}.gz`;
    if (!(await sizeOf(path))) await write(path, await promisify(gzip)(piece, { level: 9 }));
    return { path, packed: Number(await sizeOf(path)), size: piece.length };
  });
  return Promise.all(pieces);
}

/** @returns {Promise<any>} */
export const readManifest = () =>
  readFile(join(folder, "manifest.json"), "utf8")
    .then(JSON.parse)
    .catch(() => ({}));

/** @param {object} manifest */
export const writeManifest = (manifest) => write("manifest.json", JSON.stringify(manifest));
