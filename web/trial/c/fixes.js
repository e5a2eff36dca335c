// Changes to C and C++ that other compilers accept as it is. None moves a line.
import { codeOnly } from "../../program/code-only.js";

/** How gcc and clang say that a name is also the library's. */
const CLASHES = [
  /reference to ['‘](\w+)['’] is ambiguous/g,
  /\b(\w+)(?: ?\[\w*\])*['’] redeclared as different kind/g,
  /redefinition of ['‘](\w+)['’] as different kind/g,
  /conflicting types for ['‘](index|[jy][01n]|getline|link|random|select|read|write|round|remove)['’]/g,
];
const UNKNOWN_NAME = /['‘](\w+)['’] (?:was not declared|undeclared)|undeclared identifier '(\w+)'/g;

/** @param {string} log */
export const clashingNames = (log) =>
  CLASHES.flatMap((pattern) => [...log.matchAll(pattern)])
    .map(([, name]) => name)
    .filter((name) => !name.startsWith("tromino__"));

/** Leaves `std::size` and `list.size()` alone. @param {string} text @param {Set<string>} names */
function rename(text, names) {
  if (names.size === 0) return text;
  const code = codeOnly(text).replace(/^[ \t]*#[ \t]*include.*/gm, (line) =>
    " ".repeat(line.length),
  );
  return text.replace(/\w+/g, (word, at) => {
    if (!names.has(word) || code[at] === " ") return word;
    const before = code.slice(Math.max(0, at - 16), at);
    const after = code.slice(at + word.length, at + word.length + 16);
    const isLibrary =
      /\b(?:std|ios|ios_base)\s*::\s*$/.test(before) ||
      (/(?:\.|->)\s*$/.test(before) && /^\s*\(/.test(after));
    return isLibrary ? word : `tromino__own_${word}`;
  });
}

/** @param {string} text */
function fixMain(text) {
  const code = codeOnly(text);
  const found = /\bvoid(\s+)(?:_t)?main(?=\s*\(([^()]*)\)\s*\{)/.exec(code);
  if (!found) {
    const untyped = /(^|[;}>]\s{0,200})main\s*\([^()]*\)\s*\{/.exec(code);
    if (!untyped) return text;
    const at = untyped.index + untyped[1].length;
    return `${text.slice(0, at)}int ${text.slice(at)}`;
  }
  // It keeps its type, since it may have a bare `return`.
  const renamed = `${text.slice(0, found.index)}void${found[1]}tromino__own_main${text.slice(found.index + found[0].length)}`;
  const args = found[2].includes(",") ? "count, args" : "";
  return `${renamed}\n\nint main(int count, char **args) { tromino__own_main(${args}); return 0; }\n`;
}

/** Visual C++ 6 keeps a loop's counter for the loops after it. @param {string} text @param {string} log */
function redeclareCounters(text, log) {
  const unknown = new Set([...log.matchAll(UNKNOWN_NAME)].map(([, one, other]) => one ?? other));
  if (unknown.size === 0) return text;
  const code = codeOnly(text);
  return text.replace(/\b(for\s*\(\s*)(\w+)(?=\s*=)/g, (whole, start, name, at) => {
    if (!unknown.has(name)) return whole;
    const earlierInFunction = code.slice(code.lastIndexOf("\n}", at) + 1, at);
    const wasCounter = new RegExp(`\\bfor\\s*\\(\\s*int\\s+${name}\\b`).test(earlierInFunction);
    return wasCounter ? `${start}int ${name}` : whole;
  });
}

/** Windows takes backslashes, and any case. @param {string} text @param {string[]} files */
const fixIncludes = (text, files) =>
  text.replace(/^([ \t]*#[ \t]*include[ \t]*["<])([^">\n]+)/gm, (_, start, written) => {
    const path = written.replaceAll("\\", "/");
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const own = files.find(
      (name) => name.toLowerCase() === path.slice(folder.length).toLowerCase(),
    );
    return start + (own ? folder + own : path.toLowerCase());
  });

/**
 * @param {string} text
 * @param {Set<string>} clashing Names to rename.
 * @param {string[]} files The submission's file names.
 * @param {string} log What the compiler said of it as it was.
 */
export const forgive = (text, clashing, files, log) =>
  fixMain(rename(redeclareCounters(fixIncludes(text, files), log), clashing));
