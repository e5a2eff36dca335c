// Pyodide's CPython, without its bridge to JavaScript. All its state is then in its memory and files,
// so a call can be abandoned at any point, and undone by putting a copy of the memory back.
import { mountFiles, Streams } from "./devices.js";

/** @import { File } from "../../program/outline.js" */
/** @import { Files } from "../contract.js" */
/** The memory in use, less the stack. @typedef {Uint8Array} Snapshot */
/** @typedef {{ kind: "returned" | "timeout" | "too-much-output" | "stack-overflow" } | { kind: "exit", code: number } | { kind: "fault", message: string }} Ending */

export const MAX_MEBIBYTES = 512;
const PAGE = 1 << 16;
const STANDARD_LIBRARY = "/lib/python314.zip";
const ENVIRONMENT = {
  HOME: "/tmp",
  LANG: "C.UTF-8",
  PYTHONUTF8: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0",
};
const ENOSYS = 52;

/** Thrown through the interpreter, where no `except` can catch it. */
class Halt {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/**
 * Much of a snapshot is data that the module brings anyway. Stored as its difference from a new
 * interpreter's memory, that is zeros, which pack well. A second call undoes the first.
 * @param {Snapshot} snapshot It is changed in place.
 * @param {Snapshot} fresh
 */
export function toggleFresh(snapshot, fresh) {
  for (let at = 0; at < fresh.length; at++) snapshot[at] ^= fresh[at];
  return snapshot;
}

/** @param {unknown} error @returns {Ending} */
function endingOf(error) {
  if (error instanceof Halt) return error.ending;
  const message = String(/** @type {Error} */ (error)?.message ?? error);
  const isOverflow = /call stack|too much recursion/i.test(message);
  return isOverflow ? { kind: "stack-overflow" } : { kind: "fault", message };
}

/** Emscripten's loader takes this for a bare worker, so it acts alike in Node and in browsers. @param {Uint8Array} script */
function loaderFrom(script) {
  // Stack switching, which only some engines have, would keep state outside the memory.
  const wasm = Object.fromEntries(
    Object.getOwnPropertyNames(WebAssembly)
      .filter((name) => !/^(?:Suspend|promising)/.test(name))
      .map((name) => [name, Reflect.get(WebAssembly, name)]),
  );
  const scope = { WorkerGlobalScope: true, TextDecoder, WebAssembly: wasm, crypto, performance };
  const body = new TextDecoder().decode(script);
  return new Function("globalThis", "WebAssembly", "process", body)(scope, wasm, undefined);
}

/**
 * It needs a snapshot before it can be called, unless it is told to `start` Python, which takes seconds.
 * @param {Files} files
 * @param {{ start?: boolean, library?: Record<string, Uint8Array> }} [options] `library` has more files to mount.
 */
export async function createInterpreter(files, { start = false, library = {} } = {}) {
  let streams = new Streams();
  let deadline = Infinity;
  /** @type {ReturnType<typeof mountFiles>} */
  let resetFiles = () => {};
  /** @type {any} */
  let wasm;

  function checkLimits() {
    if (streams.output.isFlooded) throw new Halt({ kind: "too-much-output" });
    if (performance.now() + streams.sleptMs > deadline) throw new Halt({ kind: "timeout" });
    return 0;
  }

  /** @param {Record<string, any>} imports */
  function guard(imports) {
    const { emscripten_resize_heap: resize, clock_time_get: readClock } = imports;
    const noValue = Symbol();
    /** @param {number} code */
    const exit = (code) => {
      throw new Halt({ kind: "exit", code: code & 255 });
    };
    Object.assign(imports, {
      // Python asks for signals every few loops and calls. A loop in C, as in `sum`, may never ask.
      _Py_CheckEmscriptenSignals_Helper: checkLimits,
      emscripten_resize_heap: (/** @type {number} */ size) =>
        size >>> 0 <= MAX_MEBIBYTES << 20 && resize(size),
      /** @type {(clock: number, precision: bigint, to: number) => number} */
      clock_time_get(clock, precision, to) {
        const error = readClock(clock, precision, to);
        const slept = BigInt(Math.round(streams.sleptMs * 1e6));
        if (!error) new BigUint64Array(wasm.memory.buffer, to, 1)[0] += slept;
        return error;
      },
      exit,
      proc_exit: exit,
      _abort_js() {
        throw new Halt({ kind: "fault", message: "The program aborted." });
      },
      // There is no shell for "pause" or "cls", no network, and no timer that could outlive a run.
      _emscripten_system: () => 0,
      __syscall_socket: () => -ENOSYS,
      _setitimer_js: () => 0,
      Jsv_GetError_import: () => noValue,
      JsvError_Check: (/** @type {unknown} */ value) => value === noValue,
    });
  }

  const compiled = await WebAssembly.compile(files["python.wasm"]);
  const module = await new Promise((resolve, reject) => {
    const settings = {
      API: { config: {}, runtimeEnv: {} },
      noFSInit: true,
      noInitialRun: !start,
      thisProgram: "/bin/python",
      /** @param {any} module */
      preRun({ FS, ENV }) {
        Object.assign(ENV, ENVIRONMENT);
        const mounted = { ...library, [STANDARD_LIBRARY]: files["stdlib.zip"] };
        resetFiles = mountFiles(FS, mounted, () => streams);
        resetFiles([]);
      },
      /** @type {(imports: any, receive: (...made: unknown[]) => void) => void} */
      instantiateWasm(imports, receive) {
        guard(imports.env);
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => {
            wasm = instance.exports;
            receive(instance, compiled);
          })
          .catch(reject);
      },
    };
    loaderFrom(files["loader.js"])(settings).then(resolve, reject);
  });

  const heap = () => new Uint8Array(wasm.memory.buffer);
  const word = (/** @type {number} */ address) => new Int32Array(wasm.memory.buffer, address, 1);
  const [stackLow, stackHigh] = [wasm.__stack_low.value, wasm.__stack_high.value];
  // How Python calls C depends on the engine, so a snapshot from another must not decide it.
  const trampolineAt =
    wasm._PyRuntime.value + word(wasm._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value)[0];
  const [trampoline] = word(trampolineAt);

  /**
   * @param {string} code
   * @param {Streams} given
   * @param {number} timeout In milliseconds.
   * @returns {Ending}
   */
  function call(code, given, timeout) {
    streams = given;
    deadline = performance.now() + timeout;
    try {
      word(wasm.Py_EMSCRIPTEN_SIGNAL_HANDLING.value)[0] = 1;
      if (wasm.PyRun_SimpleString(module.stringToNewUTF8(code)) === 0) return { kind: "returned" };
      return { kind: "fault", message: new TextDecoder().decode(streams.errors) };
    } catch (error) {
      return endingOf(error);
    }
  }

  return {
    /** @returns {Snapshot} */
    save() {
      const end = wasm.sbrk(0);
      const snapshot = new Uint8Array(stackLow + end - stackHigh);
      snapshot.set(heap().subarray(0, stackLow));
      snapshot.set(heap().subarray(stackHigh, end), stackLow);
      return snapshot;
    },
    /** @param {Snapshot} snapshot @param {File[]} program */
    restore(snapshot, program) {
      const lacking = stackHigh + snapshot.length - stackLow - heap().length;
      if (lacking > 0) module.growMemory(Math.ceil((heap().length + lacking) / PAGE) * PAGE);
      heap().set(snapshot.subarray(0, stackLow));
      heap().set(snapshot.subarray(stackLow), stackHigh);
      word(trampolineAt)[0] = trampoline;
      wasm.__stack_pointer.value = stackHigh;
      resetFiles(program);
    },
    call,
  };
}
