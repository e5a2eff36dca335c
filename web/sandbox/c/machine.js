// Runs and traces what compiler.js built. It needs none of the toolchain's files.
import { runProcess } from "./process.js";
import { createRecorder } from "./recorder.js";

/** @import { Files, Machine } from "../contract.js" */
/** @import { Input } from "../../trial/runner.js" */
/** @import { Program } from "./compiler.js" */

const MODULES = ["wasi_snapshot_preview1", "host", "trace"];

/** @param {Files} [_files] @returns {Promise<Machine>} */
export async function createMachine(_files) {
  /** @type {{ module: WebAssembly.Module, symbols: Program["symbols"] } | undefined} */
  let loaded;

  /** @param {Input} input @param {number} timeout */
  async function start(input, timeout) {
    if (!loaded) throw new Error("No program is loaded.");
    const recorder = createRecorder(loaded.symbols ?? { functions: [], parameters: [] });
    return { ending: await runProcess(loaded.module, input, timeout, recorder.hooks), recorder };
  }

  return {
    /** @param {Program} program */
    async load({ binary, symbols }) {
      loaded = undefined;
      const module = await WebAssembly.compile(binary);
      const unknown = WebAssembly.Module.imports(module).find(
        (entry) => !MODULES.includes(entry.module),
      );
      if (unknown) {
        const log = `linker error: undefined symbol: ${unknown.name}`;
        return { reason: { code: "compile-error", log }, diagnostics: [] };
      }
      loaded = { module, symbols };
      return undefined;
    },
    run: async (input, timeout) => (await start(input, timeout)).ending.execution,
    async trace(input, timeout) {
      if (loaded && !loaded.symbols) throw new Error("The program was not built to be traced.");
      const { ending, recorder } = await start(input, timeout);
      return { ...ending.execution, trace: recorder.finish(ending) };
    },
  };
}
