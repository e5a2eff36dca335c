// Runs what compiler.js built. Each run ends as it would have under an operating system.
import { MAX_MEBIBYTES, STACK_BYTES } from "./commands.js";
import { createSystem } from "./system.js";

/** @import { Execution, Input } from "../../trial/runner.js" */
/** @typedef {Omit<Execution, "output">} Ending */

const MODULES = ["wasi_snapshot_preview1", "host"];
const KEPT_OF_ERRORS = 1000;
/** runtime.c takes the addresses below this for null, and a frame may reach into them. */
const STACK_FLOOR = 1 << 17;
/** Up to this size, wiping a memory for the next run is quicker than making one. */
const MAX_WIPED_BYTES = STACK_BYTES + (8 << 20);
/** The library's functions do not record how much stack they use. */
const LIBRARY_STACK_BYTES = 1 << 18;
const TOO_LARGE = `Stopped for using over ${MAX_MEBIBYTES} MiB of memory.`;

/** Thrown through the program, to end it. A harness, which has no longjmp here, gives no ending and goes on. */
class Stop {
  /** @param {Ending} [ending] */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {Ending} [ending] */
function stop(ending) {
  throw new Stop(ending);
}

/** @param {string} signal @returns {Ending} */
const crash = (signal) => ({ outcome: "crash", signal });

/** Engines word their traps differently. @param {unknown} error @param {number} stackPointer */
function explain(error, stackPointer) {
  if (error instanceof Stop && !error.ending) return undefined;
  if (stackPointer < STACK_FLOOR || stackPointer > STACK_BYTES) return crash("SIGSEGV");
  if (error instanceof Stop) return error.ending;
  if (/by zero|integer overflow|unrepresentable/i.test(`${error}`)) return crash("SIGFPE");
  // The rest are bad addresses, in the program or in a system call, and overflows of the engine's stack.
  return crash(/unreachable/i.test(`${error}`) ? "SIGILL" : "SIGSEGV");
}

/** @param {WebAssembly.Module} module */
async function createProcess(module) {
  /** Those of the run in hand. @type {Record<string, Function>} */
  let calls;
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  const imports = Object.fromEntries(
    names.map((name) => [name, (/** @type {unknown[]} */ ...args) => calls[name](...args)]),
  );
  const modules = Object.fromEntries(MODULES.map((name) => [name, imports]));
  /** @type {any} */
  const { exports } = await WebAssembly.instantiate(module, modules);
  const { memory, __stack_pointer: stackPointer } = exports;
  const size = memory.buffer.byteLength;
  const globals = size <= MAX_WIPED_BYTES && new Uint8Array(memory.buffer).slice(STACK_BYTES);

  /** Makes it as new, if it can. A memory that has grown cannot shrink. */
  function wipe() {
    if (!globals || memory.buffer.byteLength > size) return false;
    const [lowest] = new Uint32Array(memory.buffer, exports.tromino_lowest.value, 1);
    const from = Math.max(0, Math.min(lowest, STACK_BYTES) - LIBRARY_STACK_BYTES);
    new Uint8Array(memory.buffer).fill(0, from, STACK_BYTES).set(globals, STACK_BYTES);
    return true;
  }

  /** @param {Input} input @param {number} timeout In milliseconds. @returns {Execution} */
  function run(input, timeout) {
    let deadline = performance.now() + timeout;
    /** @param {number} milliseconds */
    function pass(milliseconds) {
      if (performance.now() > (deadline -= milliseconds)) stop({ outcome: "timeout" });
    }
    const onFlood = () => stop({ outcome: "too-much-output" });
    const { wasi, stdout, stderr } = createSystem(input, { memory, onFlood, pass });
    calls = Object.assign(wasi.wasiImport, {
      checkTime: () => pass(0),
      badAddress: () => stop(crash("SIGSEGV")),
      outOfMemory: () => stop({ outcome: "crash", error: TOO_LARGE }),
      unwind: () => stop(),
      abort: () => stop(crash("SIGABRT")),
    });
    /** @type {Ending | undefined} */
    let ending;
    for (let _start = exports._start; !ending; _start = exports.resume) {
      stackPointer.value = STACK_BYTES;
      try {
        const code = wasi.start({ exports: { memory, _start } });
        ending = { outcome: "exited", exitCode: code & 0xff };
      } catch (error) {
        ending = explain(error, stackPointer.value >>> 0);
      }
    }
    const error = stderr.text.slice(-KEPT_OF_ERRORS);
    return { output: stdout.text, ...(error && { error }), ...ending };
  }
  return { run, wipe };
}

/** It needs none of the toolchain's files. @returns {Promise<import("../contract.js").Machine>} */
export async function createMachine() {
  /** @type {WebAssembly.Module} */
  let module;
  /** @type {Awaited<ReturnType<typeof createProcess>> | undefined} */
  let process;
  return {
    /** @param {import("./compiler.js").Program} program */
    async load({ binary }) {
      process = undefined;
      module = await WebAssembly.compile(binary);
      const unknown = WebAssembly.Module.imports(module).find((it) => !MODULES.includes(it.module));
      const log = `linker error: undefined symbol: ${unknown?.name}`;
      return unknown && { reason: { code: "compile-error", log }, diagnostics: [] };
    },
    async run(input, timeout) {
      if (!process?.wipe()) process = await createProcess(module);
      return process.run(input, timeout);
    },
  };
}
