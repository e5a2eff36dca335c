// Finds the students in a teacher's files and reads their work, in a worker, so that the page never freezes.
import { markError } from "./words.js";

/** @import { Naming } from "../../classroom/intake/file-names.js" */
/** @typedef {{ path: string, file: Blob }[]} Files */

/**
 * @param {Files} files One archive, one folder's files, or loose files and folders.
 * @param {Naming} naming
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ name: string, handed: import("../../classroom/delivery.js").Handed[] }>}
 */
export function readClass(files, naming, signal, onProgress) {
  signal.throwIfAborted();
  // Browsers let a page that was opened from disk start no worker.
  if (location.protocol === "file:") throw markError("from-disk");
  const worker = new Worker("teach/intake-worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(markError("not-loaded"));
    worker.onmessage = ({ data: { share, note, found } }) => {
      if (share) onProgress(share);
      else if (note) reject(markError("bad-archive", note));
      else if (found.handed.length === 0) reject(markError("no-submissions"));
      else resolve(found);
    };
    worker.postMessage({ files, naming });
  }).finally(() => worker.terminate());
}

/** @param {FileSystemEntry} entry @returns {Promise<Files>} */
async function filesIn(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((...settle) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...settle),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // Each call gives only some of the entries.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...settle) => reader.readEntries(...settle));
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(filesIn))));
  }
}

/** Call it in the drop's own handler, since the browser empties the transfer afterwards. @param {DataTransfer} transfer @returns {Promise<Files>} */
export async function filesOfDrop(transfer) {
  const dropped = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(dropped)).flat();
}
