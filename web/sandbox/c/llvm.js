// Runs clang and its linker, which are one WASI program, on files in memory.
import * as shim from "@bjorn3/browser_wasi_shim";
import { Sink } from "../bytes.js";

/** @import { Tree } from "./archive.js" */

const { ConsoleStdout, Directory, File } = shim;

const MAX_LOG = 1 << 16;

/** @param {Uint8Array<ArrayBuffer>} binary @param {Tree} tree */
export async function startLlvm(binary, tree) {
  const module = await WebAssembly.compile(binary);
  const root = new shim.PreopenDirectory("/", new Map());

  /** @param {string} path @param {Uint8Array | string} content */
  function write(path, content) {
    const names = path.split("/");
    let folder = root.dir;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory(new Map()));
      folder = /** @type {shim.Directory} */ (folder.contents.get(name));
    }
    // The constructor would copy the bytes.
    const file = new File([]);
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    folder.contents.set(names[names.length - 1], file);
  }
  for (const [path, bytes] of tree) write(path, bytes);

  /**
   * @param {string[]} command Without `-o`.
   * @returns {Promise<{ log: string, output?: Uint8Array<ArrayBuffer> }>} There is no output if it
   *   found errors. If the compiler itself crashes, this rejects.
   */
  async function run(command) {
    const [output, log] = [new Sink(), new Sink(MAX_LOG)];
    const streams = [0, 1, 2].map(() => new ConsoleStdout(() => {}));
    // A file of the shim's is copied whole at every write, so the result goes to standard output.
    const args = ["llvm", ...command, "-o", "-"];
    const wasi = new shim.WASI(args, [], [...streams, root], { debug: false });
    let words = new Uint32Array();
    /** The view is empty whenever the memory has grown. */
    const memory = () =>
      words.length ? words : (words = new Uint32Array(wasi.inst.exports.memory.buffer));
    /** @type {Record<string, (...values: number[]) => number>} */
    const own = {
      // The shim counts characters, and then writes bytes, of which a Chinese name has more.
      args_sizes_get(count, size) {
        memory()[count >>> 2] = args.length;
        memory()[size >>> 2] = new TextEncoder().encode(args.join(" ")).length + 1;
        return 0;
      },
      // Clang writes a few bytes at a time, which through the shim takes a tenth of a build.
      fd_write(descriptor, parts, count, written) {
        const sink = descriptor === 1 ? output : log;
        memory()[written >>> 2] = 0;
        for (let at = parts >>> 2; count-- > 0; at += 2) {
          sink.write(new Uint8Array(words.buffer, words[at], words[at + 1]));
          words[written >>> 2] += words[at + 1];
        }
        return 0;
      },
    };
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, ...own } };
    const instance = /** @type {any} */ (await WebAssembly.instantiate(module, imports));
    const code = wasi.start(instance);
    return {
      log: new TextDecoder().decode(log.bytes),
      output: code ? undefined : output.bytes.slice(),
    };
  }
  return { write, run, remove: (/** @type {string} */ name) => root.dir.contents.delete(name) };
}
