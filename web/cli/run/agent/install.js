// Puts an agent in a scratch folder: the one in C if it compiles here, or else the portable one.
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shortHash } from "../../../core/hash.js";
import { writeFiles } from "../scratch.js";
import { ask, findProgram } from "../toolchains.js";
import { cached } from "./cache.js";

const own = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

const FLAGS = ["-std=gnu11", "-D_GNU_SOURCE", "-pipe", "-w"];

/** @param {string} output Where the compiler may write it. */
function compileAgent(output) {
  const compiler = process.platform !== "win32" && findProgram("cc", "gcc", "clang");
  if (!compiler) return undefined;
  const texts = ["agent.c", "tree.h"].map((name) => readFileSync(own(name)));
  const hash = shortHash(`${[process.arch, compiler, statSync(compiler).mtimeMs, FLAGS, texts]}`);
  return cached(`agent-${hash}`, () => {
    const said = ask(compiler, [...FLAGS, own("agent.c"), "-o", output]);
    return said === undefined ? undefined : readFileSync(output);
  });
}

/** All runners share one build. @type {[Buffer | undefined] | undefined} */
let compiled;

/** @param {string} folder A new one. @returns {string[]} The command that starts the agent. */
export function installAgent(folder) {
  mkdirSync(folder);
  const [binary] = (compiled ??= [compileAgent(join(folder, "agent"))]);
  if (binary) return writeFiles(folder, [{ name: "agent", text: binary }], 0o755);
  const [script] = writeFiles(folder, [
    ...["portable.js", "protocol.js"].map((name) => ({ name, text: readFileSync(own(name)) })),
    { name: "package.json", text: '{"type":"module"}' },
  ]);
  return [process.execPath, script];
}
