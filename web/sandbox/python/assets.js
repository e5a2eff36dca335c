// Python's files, at build time. Python is started here once, and browsers get a copy of its memory.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Streams } from "./devices.js";
import { createInterpreter, toggleFresh } from "./interpreter.js";

/** @import { Assets, Files } from "../contract.js" */

const RUNTIME = new URL("runtime/", import.meta.url);
const LICENCES = new URL("licences/", import.meta.url);
const START = `
import sys
sys.path.append("/lib")
import _tromino.runner
sys.path.pop()
_tromino.runner.start()
`;

/** @param {string} name */
const fromPyodide = (name) =>
  new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`)));

/** Emscripten's module, as the body of a function: a classic worker cannot import it. */
function loader() {
  let script = new TextDecoder().decode(fromPyodide("pyodide.asm.mjs"));
  for (const [from, to] of [
    ["import.meta.url", '"about:blank"'],
    ["export default _createPyodideModule", "return _createPyodideModule"],
  ]) {
    if (!script.includes(from)) throw new Error(`Pyodide's loader no longer has "${from}"`);
    script = script.replaceAll(from, to);
  }
  return new TextEncoder().encode(script);
}

/** @param {Files} files */
async function snapshotOf(files) {
  const runtime = readdirSync(RUNTIME)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [`/lib/_tromino/${name}`, readFileSync(new URL(name, RUNTIME))]);
  const python = await createInterpreter(files, {
    start: true,
    library: Object.fromEntries(runtime),
  });
  const ending = python.call(START, new Streams(), Infinity);
  if (ending.kind !== "returned")
    throw new Error(`Python did not start: ${JSON.stringify(ending)}`);
  return toggleFresh(python.save(), (await createInterpreter(files)).save());
}

/** @returns {Promise<Assets>} */
export async function assets() {
  const files = {
    "loader.js": loader(),
    "python.wasm": fromPyodide("pyodide.asm.wasm"),
    "stdlib.zip": fromPyodide("python_stdlib.zip"),
  };
  return {
    files: Object.entries({ ...files, "snapshot.bin": await snapshotOf(files) }).map(
      ([name, bytes]) => ({ name, bytes, part: "machine", languages: ["python"] }),
    ),
    licences: readdirSync(LICENCES).map((name) => ({
      name,
      text: readFileSync(new URL(name, LICENCES), "utf8"),
    })),
  };
}
