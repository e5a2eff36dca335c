// The one way to list a folder. Paths are bytes, since a name on disk may be GBK.
import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { decodeNames } from "../classroom/intake/file-names.js";

/** A link is neither a file nor a folder. @typedef {{ name: string, rawName?: string, path: Buffer, isFile: boolean, isFolder: boolean }} Entry */

/** These systems give every name in UTF-8. Others keep the bytes that they were given. */
const DISK_ENCODING = ["win32", "darwin"].includes(process.platform) ? "utf-8" : undefined;

/** @param {Buffer | string} folder @param {Buffer | string} name */
export const within = (folder, name) =>
  Buffer.concat([folder, sep, name].map((part) => Buffer.from(part)));

/** @param {Buffer | string} folder @param {import("../classroom/intake/file-names.js").Naming} [naming] @returns {Entry[]} */
export function entriesOf(folder, naming) {
  const entries = readdirSync(folder, {
    encoding: /** @type {any} */ ("buffer"),
    withFileTypes: true,
  });
  const names = decodeNames(
    entries.map(({ name }) => Buffer.from(name)),
    DISK_ENCODING ? { encoding: DISK_ENCODING } : naming,
  );
  return entries.map((entry, i) => ({
    ...names[i],
    path: within(folder, entry.name),
    isFile: entry.isFile(),
    isFolder: entry.isDirectory(),
  }));
}

/**
 * All that is in a folder, nearest first. It follows no link, and so never leaves the folder.
 * @param {string} root
 * @param {(name: string) => boolean} isSkipped
 * @returns {Generator<Entry & { parents: string[] }>} With the names of the folders on the way.
 */
export function* walk(root, isSkipped) {
  /** @type {{ path: Buffer | string, parents: string[] }[]} */
  const folders = [{ path: root, parents: [] }];
  for (const { path, parents } of folders) {
    for (const entry of entriesOf(path).filter(({ name }) => !isSkipped(name))) {
      yield { ...entry, parents };
      if (entry.isFolder) folders.push({ path: entry.path, parents: [...parents, entry.name] });
    }
  }
}
