// Compiles C and C++ to WebAssembly: to LLVM's text form, which is given its hooks, and on from there.
import { codeOnly, withoutComments } from "../../program/code-only.js";
import {
  baseName,
  compileForgivingly,
  errorsOf,
  includeFlags,
  laxFlags,
} from "../../trial/c/plan.js";
import { unpack } from "./archive.js";
import { backEnd, frontEnd, link, PRECOMPILED, usePrecompiled } from "./commands.js";
import { refusalFor } from "./diagnostics.js";
import { withEntry } from "./ir/entry.js";
import { addGuards } from "./ir/guards.js";
import { addUnwinding } from "./ir/unwinding.js";
import { startLlvm } from "./llvm.js";

/** @import { File } from "../../program/outline.js" */
/** @import { Recipe, Unit } from "../../trial/c/plan.js" */
/** @import { Compiler, Files } from "../contract.js" */
/** @typedef {{ binary: Uint8Array<ArrayBuffer> }} Program */
/** @typedef {{ ok: boolean, log: string, program?: Program }} Attempt */

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"](.+?)[>"]/gm;
/** It may change what a standard header after it means. */
const MACRO = /^[ \t]*#[ \t]*define[ \t]+(?!_CRT_|_USE_MATH|TROMINO__|tromino__|\w+_H(?:PP)?_*$)/m;
/** These share most of their text with <iostream>, so a program that names no stream gets that too. */
const SLOW_HEADER = /^(?:algorithm|vector|string|queue|stack|deque|map|set)$/;
const STREAM = /\b(?:w?c(?:in|out|err|log)|endl|ios|[io]stream)\b/;
const SOURCE = "/work/source";
const FORGIVING = ["-include", "/compatibility/forgiving.h", "-include", "/work/first.h"];
const COMMON = /^(@\S+ = )common /gm;
const LONG_SOURCE = 10_000;
const CALLED_TOO_EARLY = /error: conflicting types for '(\w+)'/g;

/**
 * gcc lets C call a `void` function before declaring it. Clang does not, and in WebAssembly the call
 * must have the right type.
 * @param {string} log
 * @param {File[]} sources
 */
function missingDeclarations(log, sources) {
  const code = codeOnly(sources.map(({ text }) => text).join("\n"));
  const sleep = /undeclared function 'Sleep'/.test(log) ? "void Sleep(unsigned long);\n" : "";
  const starts = [...log.matchAll(CALLED_TOO_EARLY)].flatMap(
    ([, name]) => new RegExp(`(?:static\\s+)?void\\s+${name}\\s*\\(`).exec(code)?.[0] ?? [],
  );
  return sleep + starts.map((start) => `${start});\n`).join("");
}

/** @param {Files} files @returns {Promise<Compiler>} */
export async function createCompiler({ "llvm.wasm": binary, ...files }) {
  const llvm = await startLlvm(binary, unpack(files["sysroot.bin"]));
  const precompiled = PRECOMPILED.filter(({ name }) => files[name]);
  for (const { header, name } of precompiled) {
    llvm.write(name, files[name]);
    llvm.write(`${name}.h`, `#include <${header}>\n`);
  }

  /** The precompiled header for a unit, by what it and its own headers include. @param {string} name @param {File[]} sources */
  function headerFlags(name, sources) {
    const reached = new Set(sources.filter((source) => source.name === name));
    /** @type {string[]} */
    const included = [];
    for (const { text } of reached) {
      for (const [, header] of withoutComments(text).split(MACRO)[0].matchAll(INCLUDE)) {
        const own = sources.find((source) => baseName(source.name) === baseName(header));
        if (own) reached.add(own);
        else included.push(header);
      }
    }
    const namesStream = [...reached].some(({ text }) => STREAM.test(codeOnly(text)));
    if (included.some((header) => SLOW_HEADER.test(header)) && !namesStream)
      included.push("iostream");
    const best = precompiled.findLast(({ header }) => included.includes(header));
    return best ? usePrecompiled(best.name) : [];
  }

  /**
   * All the units become one module, in which a call need not have the exact type of its function.
   * @param {Recipe} recipe
   */
  async function toModule(recipe) {
    const { sources, units, lax } = recipe;
    const [entry, ...others] = units;
    for (const { name, text } of sources) llvm.write(`work/source/${name}`, text);
    const flags = lax ? [...laxFlags(recipe, true), ...FORGIVING] : [];
    const isOldC = lax && recipe.language === "c";
    llvm.write("work/first.h", isOldC ? missingDeclarations(lax.log, sources) : "");
    /** @param {Unit} unit @param {string[]} action */
    const translate = ({ name, language }, action) =>
      llvm.run([
        ...frontEnd(language),
        ...(language === "c" || lax?.isOlder ? [] : headerFlags(name, sources)),
        ...includeFlags(sources, SOURCE),
        ...[...flags, `-fmacro-prefix-map=${SOURCE}/=`, "-disable-llvm-verifier"],
        ...[...action, `${SOURCE}/${name}`],
      ]);
    const linked = [];
    for (const [i, unit] of others.entries()) {
      const front = await translate(unit, ["-emit-llvm-bc"]);
      if (!front.output) return front;
      llvm.write(`work/${i}.bc`, front.output);
      linked.push("-mlink-bitcode-file", `/work/${i}.bc`);
    }
    return translate(entry, [...linked, "-emit-llvm"]);
  }

  /** @param {Recipe} recipe @returns {Promise<Attempt>} */
  async function build(recipe) {
    const failed = (/** @type {string} */ log) => ({
      ok: false,
      log: log.replaceAll(`${SOURCE}/`, ""),
    });
    const front = await toModule(recipe);
    if (!front.output) return failed(front.log);

    // WebAssembly has no common symbols, and by now those of one name are one.
    const ir = withEntry(new TextDecoder().decode(front.output).replace(COMMON, "$1"));
    if (!ir) return failed("linker error: undefined symbol: main");
    const { language, sources } = recipe;
    const text = sources.map((source) => source.text).join("\n");
    const catches = language === "cpp" && /\bcatch\b/.test(codeOnly(text));
    llvm.write("work/main.ll", addGuards(catches ? addUnwinding(ir) : ir));
    const back = await llvm.run(
      backEnd("work/main.ll", text.length > LONG_SOURCE && !/\bgoto\b/.test(text)),
    );
    // The source has been accepted by now, so a failure here is the compiler's.
    if (!back.output) throw new Error(back.log);

    llvm.write("work/main.o", back.output);
    const { output: binary, log } = await llvm.run(link(language, "work/main.o"));
    return binary ? { ok: true, log, program: { binary } } : failed(log);
  }

  /** One at a time, since builds share their files. @type {Compiler["compile"]} */
  async function compile(sources) {
    const entry = sources[sources.length - 1];
    // Otherwise a program could include the last one's source.
    llvm.remove("work");
    const attempts = await compileForgivingly(entry, sources.slice(0, -1), sources, build);
    const { program } = attempts[attempts.length - 1];
    return program ? { program } : refusalFor(errorsOf(attempts), entry);
  }
  return { compile };
}
