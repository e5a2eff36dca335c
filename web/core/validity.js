// Whether someone else's labels or tiles are a tiling. C decides.
import { extentOf, LABELLINGS } from "./terms.js";
import { bytesAt, c, reply, reserve, wordsAt } from "./wasm.js";

/** @import { Extent, Labelling, Spec } from "./terms.js" */
/**
 * What a check found at each cell, as tromino_findings.
 * @typedef {{ pieces: Uint32Array, faults: Uint8Array, faulty: number }} Findings
 */

/**
 * @param {number} cells
 * @param {Uint32Array} words
 * @param {(input: number, faults: number) => number} run
 * @returns {Findings}
 */
function runCheck(cells, words, run) {
  const pieces = reserve(cells * 9 + words.byteLength);
  const input = pieces + cells * 8;
  const faults = input + words.byteLength;
  wordsAt(input, words.length).set(words);
  return {
    faulty: reply(run(input, faults))[0],
    pieces: wordsAt(pieces, cells).slice(),
    faults: bytesAt(faults, cells).slice(),
  };
}

/** The name of each value in `Findings.faults`, in the order of tromino_fault. */
export const FAULTS = /** @type {const} */ ([
  "",
  "uncovered",
  "not-an-l",
  "reused-label",
  "covered-twice",
  "hole-covered",
]);

/** The two labels that belong to no tile. */
export const HOLE_LABEL = 0xffffffff;
export const BLANK_LABEL = 0xfffffffe;

/**
 * @param {number | Extent} board
 * @param {Uint32Array} labels
 * @param {Labelling} labelling
 */
export function checkLabels(board, labels, labelling) {
  const { rows, cols } = extentOf(board);
  return runCheck(rows * cols, labels, (input, faults) =>
    c.internal_check_labels(rows, cols, input, faults, LABELLINGS.indexOf(labelling)),
  );
}

/**
 * @param {Spec} board
 * @param {Uint32Array} tiles For each, its corner's row and column, and its shape.
 * @param {boolean} shaped Whether the shapes are known.
 */
export const checkList = ({ k, hole }, tiles, shaped) =>
  runCheck(4 ** k, tiles, (input, faults) => {
    const count = tiles.length / 3;
    return c.internal_check_list(2 ** k, input, faults, count, hole.row, hole.col, +shaped);
  });
