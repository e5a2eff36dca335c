// The files that a run sees: its standard streams, a folder to write in, and lines to the machine.
import { joined, Sink } from "../bytes.js";

/** @import { File } from "../../program/outline.js" */
/** @typedef {any} FS Emscripten's file system, which comes without types. */

const FIRST_MAJOR = 200;
/** The program's own files are here. */
export const PROGRAM = "/program";
const WRITABLE = ["/work", "/tmp"];
const MAX_FILE_BYTES = 64 << 20;
const MAX_FILES = 10_000;
const [ESPIPE, ENOSPC] = [70, 51];
const KEPT_OF_ERRORS = 8192;

/** What one call of the interpreter reads and writes. */
export class Streams {
  /** Only its end is kept. @type {Uint8Array} */
  errors = new Uint8Array();
  reply = new Sink();
  /** A sleep moves the clock on, and does not wait. */
  sleptMs = 0;

  /** @param {string} stdin @param {number} maxOutput */
  constructor(stdin = "", maxOutput = Infinity) {
    this.unread = new TextEncoder().encode(stdin);
    this.output = new Sink(maxOutput);
  }
}

/** @type {Record<string, (streams: Streams, bytes: Uint8Array) => void>} */
const WRITERS = {
  stdin() {},
  stdout: ({ output }, bytes) => output.write(bytes),
  stderr(streams, bytes) {
    const recent = joined([streams.errors, bytes.subarray(-KEPT_OF_ERRORS)]);
    streams.errors = recent.subarray(-KEPT_OF_ERRORS);
  },
  reply: ({ reply }, bytes) => reply.write(bytes),
  sleep(streams, bytes) {
    streams.sleptMs += 1000 * Number(new TextDecoder().decode(bytes));
  },
};

/** @param {FS} fs @param {() => Streams} current */
function addDevices(fs, current) {
  for (const [minor, [name, write]] of Object.entries(WRITERS).entries()) {
    const device = fs.makedev(FIRST_MAJOR, minor);
    fs.registerDevice(device, {
      /** @type {(stream: unknown, heap: Int8Array, at: number, length: number) => number} */
      read(_, heap, at, length) {
        if (name !== "stdin") return 0;
        const bytes = current().unread.subarray(0, length);
        current().unread = current().unread.subarray(length);
        heap.set(bytes, at);
        return bytes.length;
      },
      /** @type {(stream: unknown, heap: Int8Array, at: number, length: number) => number} */
      write(_, heap, at, length) {
        write(current(), new Uint8Array(heap.buffer, heap.byteOffset + at, length));
        return length;
      },
      llseek() {
        throw new fs.ErrnoError(ESPIPE);
      },
    });
    fs.mkdev(`/dev/${name}`, device);
  }
}

/** Files are held outside the wasm memory, so they need a limit of their own. @param {FS} fs */
function limitFiles(fs) {
  let [bytes, files] = [0, 0];
  const { write, doTruncate, mknod } = fs;
  /** @param {any} node @param {number} size */
  function growTo(node, size) {
    const growth = fs.isFile(node.mode) ? Math.max(0, size - node.usedBytes) : 0;
    if (bytes + growth > MAX_FILE_BYTES) throw new fs.ErrnoError(ENOSPC);
    bytes += growth;
  }
  /** @type {(...args: any[]) => number} */
  fs.write = (stream, heap, at, length, position, ...rest) => {
    growTo(stream.node, (position ?? stream.position) + length);
    return write(stream, heap, at, length, position, ...rest);
  };
  /** @type {(...args: any[]) => void} */
  fs.doTruncate = (stream, node, size) => {
    growTo(node, size);
    doTruncate(stream, node, size);
  };
  /** @param {unknown[]} args */
  fs.mknod = (...args) => {
    if (++files > MAX_FILES) throw new fs.ErrnoError(ENOSPC);
    return mknod(...args);
  };
  return () => (bytes = files = 0);
}

/** @param {FS} fs @param {string} folder */
function empty(fs, folder) {
  for (const name of fs.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (fs.isDir(fs.lstat(path).mode)) {
      empty(fs, path);
      fs.rmdir(path);
    } else fs.unlink(path);
  }
}

/**
 * @param {FS} fs
 * @param {Record<string, Uint8Array>} library Read-only files, by their paths.
 * @param {() => Streams} current
 * @returns {(program: File[]) => void} Undoes what a run has done to the files, and lays out the program's.
 */
export function mountFiles(fs, library, current) {
  addDevices(fs, current);
  for (const folder of [...WRITABLE, PROGRAM]) fs.mkdirTree(folder);
  const readOnly = new Set(["/", "/dev", "/dev/shm", "/dev/shm/tmp", "/home", "/home/web_user"]);
  for (const [path, bytes] of Object.entries(library)) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    fs.mkdirTree(folder);
    fs.writeFile(path, bytes);
    readOnly.add(folder).add(path);
  }
  for (const path of readOnly) fs.chmod(path, 0o555);
  const resetLimits = limitFiles(fs);
  return (program) => {
    const { ignorePermissions } = fs;
    fs.ignorePermissions = true;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(WRITABLE[0]);
    for (const folder of [...WRITABLE, PROGRAM]) empty(fs, folder);
    resetLimits();
    for (const { name, text } of program) {
      fs.mkdirTree(`${PROGRAM}/${name.replace(/[^/]*$/, "")}`);
      fs.writeFile(`${PROGRAM}/${name}`, text);
    }
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    fs.ignorePermissions = ignorePermissions;
  };
}
