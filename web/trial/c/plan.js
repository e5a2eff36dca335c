// What to try when C or C++ does not compile as it is. The command and the page both follow it.
import { codeOnly, withoutComments } from "../../program/code-only.js";
import { kindOf } from "../sources.js";
import { clashingNames, forgive } from "./fixes.js";

/** @import { File } from "../../program/outline.js" */
/** @typedef {{ name: string, language: "c" | "cpp" }} Unit A file that is compiled by itself. */
/**
 * @typedef {object} Recipe
 * @property {File[]} sources
 * @property {Unit[]} units The first has `main`.
 * @property {Unit["language"]} language C++ if any unit is.
 * @property {{ log: string, isOlder: boolean }} [lax] Whether to forgive other compilers' habits, after these errors.
 */

const SURELY_CPP =
  /#\s*include\s*<(?:iostream(?:\.h)?|bits\/stdc\+\+\.h|cstdio|vector|iomanip)>|\busing\s+namespace\b/;
const OWN_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const CLANG_WAIVES = {
  c: "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types return-type",
  cpp: "c++11-narrowing register reserved-user-defined-literal return-type",
};
const MAX_RENAMINGS = 3;

/** @param {string} text */
export const isSurelyCpp = (text) => SURELY_CPP.test(text) && SURELY_CPP.test(codeOnly(text));

/** @param {string} path */
export const baseName = (path) => path.replace(/^.*[/\\]/, "");

/** @param {Recipe} recipe @param {boolean} isClang */
export function laxFlags({ language, lax }, isClang) {
  const waivers = isClang
    ? CLANG_WAIVES[language].split(" ").map((name) => `-Wno-${name}`)
    : ["-fpermissive", "-Wno-narrowing"];
  // Old C defines a global in a header that several files include.
  if (language === "c") return ["-std=gnu11", "-fgnu89-inline", "-fcommon", ...waivers];
  // C++14 lacks std::size, std::data and std::byte, and still has what later standards dropped.
  return lax?.isOlder ? ["-std=gnu++14", ...waivers] : waivers;
}

/** Lets a program include its own headers by their bare names. @param {File[]} sources @param {string} root */
export function includeFlags(sources, root) {
  const headers = sources.filter(({ name }) => kindOf(name) === "header");
  const folders = new Set(headers.map(({ name }) => `${root}/${name}`.replace(/\/[^/]*$/, "")));
  return [...folders].flatMap((folder) => ["-iquote", folder, "-idirafter", folder]);
}

/** @param {File} file @param {File[]} sources */
const isIncluded = ({ name }, sources) =>
  sources
    .flatMap(({ text }) => [...withoutComments(text).matchAll(OWN_INCLUDE)])
    .some(([, path]) => baseName(path) === baseName(name));

/** What is still wrong once all has been forgiven, in the student's own names. @param {{ log: string }[]} attempts */
export const errorsOf = ([, lax]) => lax.log.replaceAll("tromino__own_", "");

/**
 * Compiles a program as it is, and then with more and more forgiven, until it builds.
 * @template {{ ok: boolean, log: string }} Attempt
 * @param {File} entry
 * @param {File[]} others The files that may be compiled with it.
 * @param {File[]} sources
 * @param {(recipe: Recipe) => Promise<Attempt>} compile
 * @returns {Promise<Attempt[]>} One for each way that was tried.
 */
export async function compileForgivingly(entry, others, sources, compile) {
  const apart = others.filter(
    (file) => kindOf(file.name) !== "header" && !isIncluded(file, sources),
  );
  /** @type {Unit[]} */
  const units = [entry, ...apart].map(({ name, text }) => ({
    name,
    language: kindOf(name) === "c" && !isSurelyCpp(text) ? "c" : "cpp",
  }));
  const own = units.some(({ language }) => language === "cpp") ? "cpp" : "c";
  const plain = await compile({ sources, units, language: own });
  const names = sources.map(({ name }) => baseName(name));

  /** Tries again while more names are found to clash with the library's. @param {Unit[]} chosen @param {boolean} isOlder */
  async function compileLaxly(chosen, isOlder) {
    const language = isOlder ? "cpp" : own;
    const log = isOlder ? "" : plain.log;
    const renamed = new Set(clashingNames(log));
    for (let round = 1; ; round++) {
      const attempt = await compile({
        sources: sources.map(({ name, text }) => ({
          name,
          text: forgive(text, renamed, names, plain.log),
        })),
        units: chosen.map(({ name }) => ({ name, language })),
        language,
        lax: { log, isOlder },
      });
      const known = renamed.size;
      for (const name of clashingNames(attempt.log)) renamed.add(name);
      if (attempt.ok || renamed.size === known || round === MAX_RENAMINGS) return attempt;
    }
  }

  const attempts = [plain];
  const mayBeOlder = own === "c" || /ambiguous|[Cc]\+\+17/.test(plain.log);
  // A stray draft beside the program must not stop it.
  for (const chosen of apart.length > 0 ? [units, units.slice(0, 1)] : [units])
    for (const isOlder of mayBeOlder ? [false, true] : [false])
      if (!attempts.some(({ ok }) => ok)) attempts.push(await compileLaxly(chosen, isOlder));
  return attempts;
}
