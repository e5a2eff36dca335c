// Builds a submission in its scratch folder, under the same guards as a run.
import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { decode } from "../../text/decode.js";
import { createGuardedPool } from "./guards.js";
import { buildC } from "./languages/c.js";
import { buildJava } from "./languages/java.js";
import { buildJavaScript } from "./languages/javascript.js";
import { Unbuildable } from "../../trial/unbuildable.js";
import { buildPython } from "./languages/python.js";
import { chooseProgram } from "../../trial/choose.js";
import { writeFiles } from "./scratch.js";
import { isToolFailure } from "./tool-failure.js";

/** @import { Built, BuildTools } from "./languages/language.js" */

const BUILDERS = {
  c: buildC,
  cpp: buildC,
  java: buildJava,
  python: buildPython,
  javascript: buildJavaScript,
};
const BUILD_SECONDS = 30;
const BUILD_LIMITS = { timeMs: BUILD_SECONDS * 1000, maxOutput: 2 ** 20 };

/** Makes the paths in a message relative to the submission. @param {string} folder The scratch folder. */
export const pathTidier = (folder) => (/** @type {string} */ text) =>
  text
    .replaceAll(`file://${folder}`, folder)
    .replaceAll(join(folder, "program", "source") + sep, "")
    .replaceAll(join(folder, "program") + sep, "");

/**
 * @param {import("../../trial/sources.js").Source[]} sources
 * @param {Parameters<typeof createGuardedPool>[0]} site
 * @param {AbortSignal} [signal]
 * @returns {Promise<Built>}
 */
export async function build(sources, site, signal) {
  const root = join(site.folder, "program");
  const output = join(root, "output");
  mkdirSync(output, { recursive: true });
  chmodSync(root, 0o755);
  // The compiler may run as another user. The scratch folder above keeps everyone else out.
  chmodSync(output, 0o777);
  /** One for each tool, since a sandbox shows only what its tool needs. @type {Map<string, ReturnType<typeof createGuardedPool>>} */
  const pools = new Map();
  /** @type {BuildTools} */
  const tools = {
    output,
    write: (folder, files) => writeFiles(join(root, folder), files),
    install(folder, name) {
      const text = readFileSync(new URL(`languages/${name}`, import.meta.url));
      return tools.write(folder, [{ name, text }])[0];
    },
    pathOf: (...names) => join(root, ...names),
    async run({ path, needs, env }, args) {
      const view = { lanes: 1, readable: [root, ...needs], writable: [output], env };
      const pool = pools.get(path) ?? createGuardedPool(site, view);
      pools.set(path, pool);
      const job = { command: [path, ...args], stdin: "", ...BUILD_LIMITS };
      const result = await pool.run(job, signal);
      if (!result || result.stop === "not-started")
        throw new Unbuildable("toolchain-failed", { log: `${path} could not be run.` });
      if (result.stop === "time")
        throw new Unbuildable("build-timeout", { seconds: BUILD_SECONDS });
      if (result.stop === "memory" || result.stop === "processes")
        throw new Unbuildable("build-too-large");
      const log = pathTidier(site.folder)(decode(Buffer.concat([result.stderr, result.stdout])));
      const ok = result.stop === "ended" && !result.code && !result.signal;
      if (!ok && result.stop === "ended" && isToolFailure(result, log))
        throw new Unbuildable("toolchain-failed", { log });
      return { ok, log: log.trimEnd() };
    },
  };
  try {
    const program = chooseProgram(sources);
    const built = await BUILDERS[program.language](program, tools);
    return { ...built, needs: [root, ...built.needs] };
  } finally {
    await Promise.all([...pools.values()].map((pool) => pool.close()));
  }
}
