import { counted } from "../../../../text/check/words/phrases.js";
import { dimensions } from "../../../i18n/en.js";

/** @import { Extent } from "../../../../core/terms.js" */
/** @typedef {(a: number) => string} OfNumber */

export const en = {
  callStack: "Call stack",
  /** @type {(call: Extent, origin: string, hole?: string) => string} */
  frame: (call, origin, hole) =>
    `${dimensions(call)} at (${origin})${hole ? `, hole (${hole})` : ""}`,
  /** @type {OfNumber} */
  inPart: (turn) => `part ${turn} of 2`,
  /** @type {(tile: number, turn: number, turns: number) => string} */
  inQuadrant: (tile, turn, turns) => `tile ${tile} · quadrant ${turn} of ${turns}`,
  /** @type {Record<"place" | "call" | "write" | "return" | "rush", OfNumber> & Record<string, OfNumber>} */
  frameStatus: {
    place: (tile) => `placing tile ${tile}`,
    call: (tile) => `takes number ${tile}`,
    write: (tile) => `writing ${tile}`,
    return: (tile) => `tile ${tile} · returning`,
    rush: (tile) => `tile ${tile}`,
  },
  noStackByLevel: "Level by level, all of a level's calls run at once, so there is no stack.",
  firstCallWaits: (/** @type {string} */ board) =>
    `The first step starts a call on the whole ${board} board.`,
  allReturned: "Every call has returned.",
  madeBy: (/** @type {string} */ line) => `Called by ${line}`,
  firstCall: "The first call",

  tree: "Recursion tree",
  /** @type {(tile: number, call: Extent) => string} */
  node: (tile, call) => `Tile ${tile}: the call on a ${dimensions(call)} board`,
  /** @type {OfNumber} */
  folded: (count) => `⋮ ${counted(count, "more level")}`,
  /** @type {OfNumber} */
  cutDepth: (depth) => (depth ? `after ${counted(depth, "cut")}` : "the board"),
  /** @type {(sum: string, tiles: number) => string} */
  area: (sum, tiles) => `${sum} = ${counted(tiles, "tile")}`,
  /** What stands before and after the count. @type {(level: number, count: number) => string[]} */
  tally: (level, count) => [`level ${level}: `, count === 1 ? " tile" : " tiles"],
  /** @type {(k: number, sum: string, total: number) => string} */
  analysis: (k, sum, total) =>
    `T(k) = 4T(k − 1) + 1 and T(0) = 0, so T(${k}) = ${k > 1 ? `${sum} = ` : ""}${total} ${total === 1 ? "tile" : "tiles"}`,

  holeMap: "Map of holes",
  mapKey: (/** @type {boolean} */ counts) =>
    "Before the first step, a mark shows each cell where a single hole works. " +
    (counts ? "A number counts the tilings." : "Zoom in to see them."),
  exponentKey: "1.5e9 is about 1.5 × 10⁹.",
  noHoleWorks: "No single hole works: the cells left would not be a multiple of 3.",

  code: "Code",
  codeLanguage: "Language of the code",
  pseudocode: "Pseudocode",
  wholeProgram: "The whole program",
  copyProgram: "Copy program",
  openProgram: "Open in My program",
  noJava: "The page cannot run Java. Save it as Main.java, and run: tromino test Main.java",
  fromZero: "The code counts rows and columns from 0 at the top left, unlike the board's labels.",
  truth: ["false", "true"],
  truthInCaller: ["false in the caller", "true in the caller"],
  codeDiffers:
    "The proof lays a tile at once. This code writes it cell by cell, between its calls.",

  judge: "Judge's input and output",
  /** @type {(size: number) => string} */
  assumedSize: (size) => `Two numbers are read as the hole on a board of size ${size}.`,
  judgesOrder: (/** @type {string} */ order) =>
    `This judge visits ${order}, so it numbers the tiles otherwise than the board does.`,
  useJudgesOrder: "Use the judge's order",
};
