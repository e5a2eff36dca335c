import { Board, cover } from "../core/board.js";
import { TrominoError } from "../core/error.js";
import { isClassic, validShape } from "../core/shapes.js";
import { MAX_CELLS_K } from "../core/terms.js";
import { checkLimit } from "../core/validate.js";
import { INPUT_SETTINGS } from "../text/check/conventions.js";
import { decode } from "../text/decode.js";
import { classicOnly, isList, resolveFormat } from "../text/formats.js";
import { inputPattern, readInput } from "../text/input.js";
import { writeBoards } from "../text/output.js";
import { countCells } from "../text/solve.js";
import { badFlag, SHAPE_FLAGS, toFlags } from "./flags.js";
import { createProgress, print, readBytes } from "./streams.js";

/** @import { Format } from "../text/formats.js" */
/** @import { Words } from "./words.js" */

const MAX_INPUT_MIB = 4;

/** @param {string[]} operands @param {Format} format @param {string} [encoding] */
async function readGivenInput(operands, format, encoding) {
  if (operands.length > 0) return readInput(operands.join(" "), format);
  if (!process.stdin.isTTY)
    return readInput(decode(await readBytes("-", MAX_INPUT_MIB), encoding), format);

  // Typed lines are read until they make a whole input, so that nobody has to know about Ctrl+D.
  process.stderr.write(`${inputPattern(format)}: `);
  const { createInterface } = await import("node:readline");
  const terminal = createInterface({ input: process.stdin });
  let text = "";
  try {
    for await (const line of terminal) {
      text += `${line}\n`;
      try {
        return readInput(text, format);
      } catch (error) {
        if (!(error instanceof TrominoError && error.code === "missing-number")) throw error;
      }
    }
  } finally {
    terminal.close();
  }
  return readInput(text, format);
}

/** The board that --rows, --cols and --holes name. @param {Record<string, any>} options @param {Format} format */
function coverShape(options, format) {
  const { rows, cols, holes = [] } = options;
  // These say how an INPUT is written, and there is none.
  const idle = INPUT_SETTINGS.find((name) => options[name] !== undefined);
  if (idle) throw badFlag(toFlags({ [idle]: options[idle] }), "input");
  if (isClassic(validShape({ rows, cols, holes })))
    return cover({ rows, cols, holes, order: format.order });
  if (format.sizeAs === "k" || isList(format)) throw classicOnly(`--format ${format.name}`);
  if (format.marks === "colors") throw classicOnly("--marks colors");
  if (options.order) throw classicOnly("--order");
  return cover({ rows, cols, holes });
}

/**
 * The boards that the arguments name, or else standard input.
 * @param {{ options: Record<string, any>, operands: string[] }} args
 * @param {Format} format
 * @param {Words} words
 */
export async function readBoards({ options, operands }, format, words) {
  const flag = SHAPE_FLAGS.find((name) => name in options);
  if (flag) {
    if (!("rows" in options && "cols" in options) || operands.length > 0)
      throw badFlag(`--${flag}`, "sides");
    return [coverShape(options, format)];
  }
  const { boards, assumedSize } = await readGivenInput(operands, format, options.encoding);
  if (assumedSize) console.error(`tromino: ${words.assumedSize(assumedSize)}`);
  return boards;
}

/** @type {import("./commands.js").Action} */
export async function run(given, words) {
  const format = resolveFormat(given.options);
  const boards = await readBoards(given, format, words);
  for (const { k } of boards.filter((board) => board instanceof Board)) {
    checkLimit(k, MAX_CELLS_K, "tromino solve");
  }

  const progress = createProgress();
  process.on("exit", progress.clear);
  const total = countCells(boards);
  let done = 0;
  for (const { bytes, cells } of writeBoards(boards, format)) {
    if (!(await print(bytes))) break;
    done += cells;
    if (!process.stdout.isTTY) progress.say(words.written(Math.floor((100 * done) / total)));
  }
}
