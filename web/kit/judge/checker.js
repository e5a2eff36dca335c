// Joins the project's validity check, the readers in c/ and a problem's settings into one C file.
import { hasSizeLine, MAX_CASES } from "../../text/statement/index.js";

/** @import { Problem } from "./index.js" */

const LIBRARIES = ["ctype", "stdarg", "stdio", "stdlib", "string"];
const HEADERS = ["c/tromino_types.h", "c/tromino_check.h"];
const CHECK = ["c/findings.h", "c/shape.h", "c/check_labels.c", "c/check_list.c"];
const own = (/** @type {string} */ name) => `web/kit/judge/c/${name}.c`;
const READERS = ["input", "verdict", "tokens", "main"].map(own);

/** The files that the programs are made from, by their paths in the package. */
export const SOURCE_PATHS = [...HEADERS, ...CHECK, ...READERS, own("validator")];

/**
 * @param {Problem} problem
 * @param {string} title
 * @param {Record<string, unknown>} constants
 * @param {string[]} paths
 */
function program({ format, maxK, sources }, title, constants, paths) {
  const defines = Object.entries({
    MAX_K: maxK,
    MAX_CASES,
    SIZE_AS_K: format.sizeAs === "k",
    FIRST_INDEX: format.firstIndex,
    X_AND_Y: format.origin === "bottom-left",
    COUNTED: format.cases !== "one",
    SAME_SIZE: format.cases === "same-size",
    SIZE_LINE: hasSizeLine(format),
    ...constants,
  }).map(([name, value]) => `#define ${name} ${JSON.stringify(value)}\n`);
  const code = [
    `/* ${title}\n * Made by "tromino kit judge" for the ${format.name} format. MIT licence. Builds as C99 or C++. */\n`,
    LIBRARIES.map((name) => `#include <${name}.h>\n`).join(""),
    defines.join(""),
    ...[...HEADERS, ...paths].map((path) => sources[path]),
  ].join("\n");
  // What the files include from each other is already above them.
  return code.replaceAll("\r\n", "\n").replace(/^#include ".*\n/gm, "");
}

/** @param {Problem} problem @param {import("./systems.js").System["protocol"]} protocol */
export function checkerSource(problem, protocol) {
  const { format, words } = problem;
  const constants = {
    EXACT_INPUT: false,
    OUTPUT_TILES: format.output === "tiles",
    OUTPUT_CORNERS: format.output === "corners",
    OUTPUT_JSON: format.output === "json",
    COMMAS: format.separator === ",",
    COLORS: format.marks === "colors",
    READING_ORDER: format.marks === "reading-order",
    HOLE_MARK: format.holeMark,
    LAST_TILE: format.lastTile ?? 1,
    ...protocol,
    ...words.checker,
  };
  const title = `Accepts any right tromino tiling. Usage: ${protocol.USAGE}`;
  return program(problem, title, constants, [...CHECK, ...READERS]);
}

/** @param {Problem} problem */
export function validatorSource(problem) {
  const constants = { EXACT_INPUT: true, SAY_BAD_INPUT: problem.words.checker.SAY_BAD_INPUT };
  return program(problem, "Checks a test's input.", constants, ["input", "validator"].map(own));
}
