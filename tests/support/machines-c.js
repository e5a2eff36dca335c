// C and C++ as the page compiles and runs them, without its workers.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../.scripts/run.js";
import { tidySource } from "../../web/text/source.js";
import { compatibilityFiles } from "../../web/trial/c/headers.js";
import { pack, unpack } from "../../web/sandbox/c/archive.js";
import { assets } from "../../web/sandbox/c/assets.js";
import { createCompiler } from "../../web/sandbox/c/compiler.js";
import { createMachine } from "../../web/sandbox/c/machine.js";

const INPUTS = ["assets.js", "commands.js", "runtime.c", "exceptions.cpp", "../package-lock.json"];
const TIMEOUT = 2000;

/** The toolchain's files. They take many seconds to make, so they are kept on disk. */
export async function filesOfC() {
  const hash = createHash("sha256");
  for (const name of INPUTS) hash.update(readFileSync(join(root, "web/sandbox/c", name)));
  for (const { text } of compatibilityFiles(readFileSync)) hash.update(text);
  const folder = join(root, "node_modules/.cache");
  const path = join(folder, `tromino-c-${hash.digest("hex").slice(0, 16)}`);
  if (!existsSync(path)) {
    const { files } = await assets();
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      `${path}.${process.pid}`,
      pack(new Map(files.map(({ name, bytes }) => [name, bytes]))),
    );
    renameSync(`${path}.${process.pid}`, path);
  }
  return Object.fromEntries(unpack(readFileSync(path)));
}

let compiler;
/** Builds take turns. */
let turn = Promise.resolve();

const toInput = (input) => ({
  stdin: "",
  args: [],
  maxOutput: 1 << 20,
  ...(typeof input === "string" ? { stdin: input } : input),
});

/** Gives `{ run }`, or the refusal. It takes an input or just its text, and then a timeout. */
export async function loadC(source, language) {
  compiler ??= filesOfC().then(createCompiler);
  const files = [{ name: `main.${language}`, text: tidySource(source) }];
  const compile = async () => (await compiler).compile(files);
  const built = await (turn = turn.then(compile, compile));
  if (built.reason) return built;
  const machine = await createMachine();
  const run = (input, timeout = TIMEOUT) => machine.run(toInput(input), timeout);
  return (await machine.load(structuredClone(built.program))) ?? { run };
}
