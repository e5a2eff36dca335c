// The samples and the tests. The holes are where the usual mistakes show.
import { cover } from "../../core/board.js";
import { toPair } from "../../text/coordinates.js";
import { outputText } from "../../text/solve.js";
import { hasSizeLine } from "../../text/statement/index.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Cell } from "../../core/terms.js" */
/** @import { Format } from "../../text/formats.js" */
/** @typedef {{ boards: Board[], input: string, answer: string }} Test */

/** A cell and its images under quarter turns, one in each quadrant. @param {Cell} cell @param {number} k */
function turns(cell, k) {
  const cells = [cell];
  for (let i = 0; i < 3; i++) cells.push({ row: cells[i].col, col: 2 ** k - 1 - cells[i].row });
  return cells;
}

/**
 * Beside the centre, a wrong comparison shows. Off the diagonals, swapped coordinates do. Corners
 * and edges show a search or an array that stops short.
 * @param {number} k @param {number} maxK
 */
function holesFor(k, maxK) {
  const inner = 2 ** (k - 1) - 1;
  const corners = turns({ row: 0, col: 0 }, k);
  const [centres, edges] = [inner, 0].map((row) => turns({ row, col: inner }, k));
  if (k === 1) return corners;
  if (k === 2) return [...centres, ...edges];
  if (k === 3) return [...centres, ...corners];
  return k === maxK ? [...edges, corners[0], corners[2]] : [edges[k % 2], edges[2 + (k % 2)]];
}

/** @param {Board[]} boards @param {Format} format @returns {Test} */
function toTest(boards, format) {
  const sizeOf = (/** @type {Board} */ { k, size }) => (format.sizeAs === "k" ? k : size);
  const shared = format.cases === "same-size";
  const lines = boards.flatMap((board) => {
    const [size, hole] = [sizeOf(board), toPair(board.hole, board.size, format)];
    if (shared) return [hole];
    return hasSizeLine(format) ? [[size], hole] : [[size, ...hole]];
  });
  if (format.cases !== "one")
    lines.unshift([boards.length, ...(shared ? [sizeOf(boards[0])] : [])]);
  const input = lines.map((line) => `${line.join(" ")}\n`).join("");
  return { boards, input, answer: outputText(boards, format) };
}

/** @param {Format} format @param {number} maxK */
export function testData(format, maxK) {
  /** @type {(k: number, row: number, col: number) => Board} */
  const board = (k, row, col) => cover({ k, hole: { row, col }, order: format.order });
  const several = format.cases !== "one";
  const bySize = Array.from({ length: maxK }, (_, i) =>
    holesFor(i + 1, maxK).map(({ row, col }) => board(i + 1, row, col)),
  );
  const groups = several ? [...bySize] : bySize.flat().map((each) => [each]);
  // Shrinking boards show what a program forgets to clear between cases.
  if (format.cases === "counted") groups.push(bySize.map((boards) => boards[1]).reverse());
  const samples = [[board(2, 0, 2)], several ? [board(2, 3, 0), board(2, 1, 3)] : [board(3, 5, 2)]];
  return {
    samples: samples.map((boards) => toTest(boards, format)),
    tests: groups.map((boards) => toTest(boards, format)),
  };
}
