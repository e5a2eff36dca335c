// Keeps a compiled file from run to run, in a folder that only this user can write to.
import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

const WRITABLE_BY_OTHERS = 0o022;

/** @param {string} path */
function isPrivate(path) {
  const status = lstatSync(path);
  const isOwn = status.uid === process.getuid?.();
  return isOwn && !status.isSymbolicLink() && !(status.mode & WRITABLE_BY_OTHERS);
}

/** Where there is no such folder, as in a read-only home, it throws. @param {string} name */
function placeOf(name) {
  const given = process.env.XDG_CACHE_HOME ?? "";
  const base = isAbsolute(given) ? given : join(homedir(), ".cache");
  const folder = join(base, "tromino");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Whoever can write to the folder above could swap ours for theirs.
  if (![base, folder].every(isPrivate)) throw new Error(`others can write to ${folder}`);
  return join(folder, name);
}

/** @param {string} name It must change whenever the content would. @param {() => Buffer | undefined} make */
export function cached(name, make) {
  try {
    const path = placeOf(name);
    if (isPrivate(path)) return readFileSync(path);
  } catch {
    // It is not there, or cannot be trusted.
  }
  const bytes = make();
  try {
    const path = placeOf(name);
    const draft = `${path}.${crypto.randomUUID()}`;
    if (!bytes) return undefined;
    writeFileSync(draft, bytes, { mode: 0o600, flush: true });
    renameSync(draft, path);
  } catch {
    // The next run makes it again.
  }
  return bytes;
}
