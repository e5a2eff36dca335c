// Fetches the toolchains' files, and keeps them.
import { joined } from "../bytes.js";
import { messageOf, unavailable } from "../failure.js";

/** @import { Files, Held, Language } from "../contract.js" */
/** Part of a file, gzipped to `packed` bytes. Its path has its hash. @typedef {{ path: string, packed: number, size: number }} Piece */
/** @typedef {"compiler" | "machine"} Part */
/** The one named `worker.js` is the worker's script. @typedef {{ name: string, part: Part, languages: Language[], pieces: Piece[] }} Entry */
/** @typedef {{ engine: string, files: Entry[] }} Manifest */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const STALL_MS = 30_000;
const AT_ONCE = 3;

/** @param {Uint8Array} bytes */
const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Rejects if the bytes are damaged. @param {Blob} blob @param {Piece} piece */
async function unpack(blob, { packed, size }) {
  // Some hosts label a .gz file with Content-Encoding, and then the browser has unpacked it.
  // eslint-disable-next-line compat/compat, tscompat/tscompat -- The host frame has tested for it.
  const inflate = () => blob.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(blob.size === packed ? inflate() : blob).arrayBuffer();
  if (bytes.byteLength !== size) throw new Error("it has the wrong length");
  return new Uint8Array(bytes);
}

/**
 * @param {Piece} piece
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [onBytes] Of `packed`, so far.
 * @param {RequestCache} [cache]
 */
async function fetchPiece({ path, packed, size }, signal, onBytes, cache) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  let stall = setTimeout(abort, STALL_MS);
  /** @type {Bytes[]} */
  const chunks = [];
  let length = 0;
  let response;
  try {
    response = await fetch(path, { signal: controller.signal, cache });
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(stall);
      stall = setTimeout(abort, STALL_MS);
      chunks.push(chunk);
      length += chunk.length;
      onBytes?.(
        Math.min(packed, isGzip(chunks[0]) ? length : Math.floor((length * packed) / size)),
      );
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw unavailable("download", controller.signal.aborted ? `${path} stalled` : messageOf(error));
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener("abort", abort);
  }
  if (length === packed || length === size) return new Blob(chunks);
  // A single-page site answers every unknown path with its own page.
  const isPage = response.ok && response.headers.get("content-type")?.includes("html");
  if (isPage || response.status === 404) throw unavailable("missing", `there is no ${path}`);
  throw unavailable(
    "download",
    `${path} ${response.ok ? "is cut short" : `gave status ${response.status}`}`,
  );
}

/** There is none on plain http, or where the browser denies storage. @param {Manifest} manifest */
async function openCache({ files }) {
  try {
    const cache = await caches.open(`tromino ${new URL(".", location.href).pathname}`);
    const paths = files.flatMap(({ pieces }) => pieces.map(({ path }) => path));
    for (const request of await cache.keys()) {
      if (!paths.some((path) => request.url.endsWith(path))) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}

export class Store {
  #files;
  #cache;
  /** What the cache would not take. Engines pass it on, to fetch it only once. @type {Held} */
  held = new Map();
  /** Pieces asked for before. The HTTP cache may hold the answer that failed. */
  #tried = new Set();

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#files = manifest.files;
    this.#cache = openCache(manifest);
  }

  /** @param {Language} language @param {Part} [part] */
  entries = (language, part) =>
    this.#files.filter(
      (file) => file.languages.includes(language) && (!part || file.part === part),
    );

  /** @param {Piece} piece */
  #cached = async ({ path }) => (await this.#cache)?.match(path).catch(() => undefined);

  /** @param {Language[]} languages */
  async #lacking(languages) {
    const entries = new Set(languages.flatMap((language) => this.entries(language)));
    const pieces = [...entries].flatMap(({ pieces }) => pieces);
    const kept = await Promise.all(
      pieces.map((each) => this.held.has(each.path) || this.#cached(each)),
    );
    return pieces.filter((_, i) => !kept[i]);
  }

  /** @param {Language[]} languages */
  bytesToFetch = async (languages) =>
    (await this.#lacking(languages)).reduce((sum, { packed }) => sum + packed, 0);

  /**
   * @param {Piece} piece
   * @param {AbortSignal} [signal]
   * @param {(bytes: number) => void} [onBytes]
   */
  async #fetch(piece, signal, onBytes) {
    const mode = this.#tried.has(piece.path) ? "reload" : "default";
    this.#tried.add(piece.path);
    const blob = await fetchPiece(piece, signal, onBytes, mode);
    const cache = await this.#cache;
    const isKept = await cache?.put(piece.path, new Response(blob)).then(
      () => true,
      () => false,
    );
    if (!isKept) this.held.set(piece.path, blob);
    return blob;
  }

  /**
   * @param {Language} language
   * @param {AbortSignal} signal
   * @param {(done: number, total: number) => void} onProgress
   */
  async download(language, signal, onProgress) {
    const pieces = await this.#lacking([language]);
    const total = pieces.reduce((sum, { packed }) => sum + packed, 0);
    let done = 0;
    if (total > 0) onProgress(done, total);
    const lane = async () => {
      for (let piece; (piece = pieces.shift());) {
        let counted = 0;
        await this.#fetch(piece, signal, (bytes) => {
          done += bytes - counted;
          counted = bytes;
          onProgress(done, total);
        });
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
  }

  /** @param {Piece} piece */
  async #read(piece) {
    const { path } = piece;
    const blob =
      this.held.get(path) ?? (await this.#cached(piece))?.blob() ?? (await this.#fetch(piece));
    try {
      return await unpack(await blob, piece);
    } catch {
      this.#tried.add(path);
      this.held.delete(path);
      await (await this.#cache)?.delete(path);
      throw unavailable("download", `${path} is damaged`);
    }
  }

  /** @param {Entry[]} entries @returns {Promise<Files>} */
  async read(entries) {
    /** @param {Entry} entry */
    const join = async ({ name, pieces }) => [
      name,
      joined(await Promise.all(pieces.map((piece) => this.#read(piece)))),
    ];
    return Object.fromEntries(await Promise.all(entries.map(join)));
  }
}
