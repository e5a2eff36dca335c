import { wholeLines } from "../text/cut.js";

/** @param {Uint8Array[]} chunks */
export function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Keeps what is written to it, up to a limit. */
export class Sink {
  #buffer = new Uint8Array(0);
  #length = 0;
  /** Whether more was written than it kept. */
  isFlooded = false;

  constructor(limit = Infinity) {
    this.limit = limit;
  }

  /** @param {Uint8Array} chunk */
  write(chunk) {
    const end = Math.min(this.limit, this.#length + chunk.length);
    if (end > this.#buffer.length) this.#buffer = joined([this.bytes, new Uint8Array(end)]);
    this.isFlooded ||= end < this.#length + chunk.length;
    this.#buffer.set(this.isFlooded ? chunk.subarray(0, end - this.#length) : chunk, this.#length);
    this.#length = end;
  }

  get bytes() {
    return this.#buffer.subarray(0, this.#length);
  }

  /** After a flood, it leaves out the line that was cut. */
  get text() {
    return new TextDecoder().decode(this.isFlooded ? wholeLines(this.bytes) : this.bytes);
  }
}
