// The module's one instance, and the memory through which its calls take and give values. Only
// web/core/ sees pointers. The calls trust their arguments: callers validate first.
import { coreError } from "./error.js";
import { instantiate, instantiateInBackground } from "./load.js";

/** @typedef {Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory }} Exports */

/** The module's exports, once it is loaded. */
export const c = /** @type {Exports} */ ({});
let replyView = new Float64Array();
/** @type {Promise<WebAssembly.Exports> | undefined} */
let loading;

/** Compiles the module on first use. @param {WebAssembly.Exports} [exports] If it is compiled already. */
export function load(exports) {
  if (!c.memory) Object.assign(c, exports ?? instantiate());
}

export async function loadInBackground() {
  if (!c.memory) load(await (loading ??= instantiateInBackground()));
}

/** @param {number} pointer @param {number} [length] */
export const bytesAt = (pointer, length) => new Uint8Array(c.memory.buffer, pointer, length);

/** @param {number} pointer @param {number} [length] */
export const wordsAt = (pointer, length) => new Uint32Array(c.memory.buffer, pointer, length);

/** The shared buffer, good until the next call. @param {number} bytes */
export function reserve(bytes) {
  load();
  const pointer = c.reserve(bytes);
  if (pointer === 0) throw outOfMemory(bytes);
  return pointer;
}

/** @param {number} bytes */
export const outOfMemory = (bytes) =>
  coreError("out-of-memory", { mebibytes: Math.ceil(bytes / 2 ** 20) });

/** The numbers that a call has put in its reply, and then stale ones. @param {number} status The call's. */
export function reply(status) {
  if (status !== 0) throw new Error(`Tromino bug: unchecked argument, C status ${status}`);
  // Growing the memory empties every view of it.
  if (replyView.length === 0) replyView = new Float64Array(c.memory.buffer, c.internal_reply());
  return replyView;
}

/**
 * Reads a list in a reply: its length, and then its records.
 * @template T
 * @param {Float64Array} numbers From where the list starts.
 * @param {number} width How many numbers a record has.
 * @param {(record: number[]) => T} read
 */
export const readList = (numbers, width, read) =>
  Array.from({ length: numbers[0] }, (_, i) =>
    read(Array.from(numbers.subarray(1 + i * width, 1 + (i + 1) * width), (number) => number | 0)),
  );
