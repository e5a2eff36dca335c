// Builds C and C++: first as they are, and then with the habits of other compilers forgiven.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compatibilityFiles } from "../../../trial/c/headers.js";
import { compileForgivingly, errorsOf, includeFlags, laxFlags } from "../../../trial/c/plan.js";
import { Unbuildable } from "../../../trial/unbuildable.js";
import { ask, findPrograms, installationOf, once } from "../toolchains.js";

const USES_CONSOLE = /\b(?:system|_?getche?|_?kbhit|Sleep)\b/;
// Unoptimised, because an optimiser turns a missing `return` into a crash.
const FLAGS = ["-O0", "-w", "-pipe", "-fsigned-char", "-fdiagnostics-color=never"];
const AS = { c: ["-x", "c"], cpp: ["-x", "c++"] };

/** @param {string[]} names */
function findCompiler(...names) {
  for (const path of findPrograms(...names)) {
    const version = ask(path, ["-v"]);
    if (version === undefined) continue;
    const isClang = /clang version/.test(version);
    // Even unoptimised, these would trap where a function ends with no `return`.
    const traps = Number(/gcc\D+(\d+)\.\d+\.\d+ .*\s*$/.exec(version)?.[1]) >= 13;
    const cppFlags = isClang ? ["-fno-strict-return"] : traps ? ["-fno-unreachable-traps"] : [];
    return { path, needs: installationOf(path), isClang, cppFlags };
  }
  return undefined;
}
const COMPILERS = {
  c: once(() => findCompiler("cc", "gcc", "clang")),
  cpp: once(() => findCompiler("c++", "g++", "clang++")),
};

/** @type {import("./language.js").Builder} */
export async function buildC({ entry, sources, rivals }, tools) {
  tools.write("include", compatibilityFiles(readFileSync));
  const binary = join(tools.output, process.platform === "win32" ? "main.exe" : "main");
  const usesConsole = sources.some(({ text }) => USES_CONSOLE.test(text));
  const others = sources.filter(
    (each) => each !== entry && each.isChosen && !rivals.includes(each),
  );
  /** @type {string[]} */
  const needs = [];
  const attempts = await compileForgivingly(entry, others, sources, async (recipe) => {
    const { units, language, lax } = recipe;
    const compiler = COMPILERS[language]();
    if (!compiler && !lax) throw new Unbuildable("no-toolchain", { language });
    if (!compiler) return { ok: false, log: "" };
    needs.push(...compiler.needs);
    tools.write("source", recipe.sources);
    const forgiving = ["-include", tools.pathOf("include", "forgiving.h")];
    return tools.run(compiler, [
      ...FLAGS,
      ...(language === "cpp" ? compiler.cppFlags : []),
      ...(lax ? [...laxFlags(recipe, compiler.isClang), ...forgiving] : []),
      ...includeFlags(sources, tools.pathOf("source")),
      ...["-idirafter", tools.pathOf("include")],
      ...units.flatMap((unit) => [...AS[unit.language], tools.pathOf("source", unit.name)]),
      ...(usesConsole ? [...AS[language], tools.pathOf("include", "console.c")] : []),
      ...["-o", binary, "-lm", "-pthread"],
    ]);
  });
  if (attempts.some(({ ok }) => ok)) return { command: [binary], needs };
  throw new Unbuildable("compile-error", { log: errorsOf(attempts) });
}
