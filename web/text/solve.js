import { textError } from "./error.js";
import { checkLimit, validOptions } from "../core/validate.js";
import { resolveFormat, settingNames } from "./formats.js";
import { readInput } from "./input.js";
import { writeBoards } from "./output.js";

/** @import { Board } from "../core/board.js" */
/** @import { Format, FormatOptions } from "./formats.js" */

// Beyond this the output passes a string's maximum length.
export const MAX_SOLVE_K = 12;

/**
 * Answers a judge's input with that judge's output. For k up to 12.
 * @example
 * solve("2 2 3", { format: "corners" }); // "1 1\n1 4\n3 2\n4 1\n4 4\n"
 * @param {string | Uint8Array} input As typed, or a file's bytes.
 * @param {FormatOptions} [options] A format (the default is `"textbook"`), and any settings that
 *   differ from it.
 * @returns {string}
 * @throws {TrominoError}
 */
export function solve(input, options = {}) {
  const format = resolveFormat(validOptions(options, ["format", ...settingNames()], "solve()"));
  return outputText(readInput(input, format).boards, format);
}

/** @param {import("../core/terms.js").Extent[]} boards */
export const countCells = (boards) => boards.reduce((sum, { rows, cols }) => sum + rows * cols, 0);

/** @param {Board[]} boards @param {Format} format */
export function outputText(boards, format) {
  for (const { k } of boards) checkLimit(k, MAX_SOLVE_K, "solve()");
  const [cells, max] = [countCells(boards), 4 ** MAX_SOLVE_K];
  if (cells > max) throw textError("too-many-cells", { cells, max });
  return Array.from(writeBoards(boards, format), ({ bytes }) =>
    new TextDecoder().decode(bytes),
  ).join("");
}
