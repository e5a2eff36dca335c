import { counted } from "../../../text/check/words/phrases.js";
import { square } from "../../i18n/en.js";

/** @typedef {(a: number) => string} OfNumber */

export const en = {
  intro: "Tile a 2ᵏ × 2ᵏ board that has one hole. Drag the hole anywhere.",
  welcome:
    "A *tile* is three cells in an L. Tiles must cover every cell but the hole, as shown faintly. Press *Step* to see how.",
  toLesson: "New to this? Take the lesson",
  watchKeys:
    "Keys: ← and → step, Space plays, F finishes the call, Home and End jump. Shift with an arrow moves the hole. " +
    "Enter on the board picks a cell to look at. + and − zoom, W A S D pan, 0 fits.",
  shapes: "The four shapes",
  cornerAt: (/** @type {string} */ where) => `corner ${where}`,

  inspectHole: (/** @type {string} */ at) => `(${at}) is *the hole*. Drag it anywhere.`,
  /** @type {(at: string, tile: number, level: number, size: number, origin: string) => string} */
  inspectTile: (at, tile, level, size, origin) =>
    `(${at}): *tile ${tile}*, level ${level}, from the call on ${square(size)} at (${origin})`,
  /** @type {OfNumber} */
  inspectHint: (step) => `Click to move the hole here. Shift+click to go to step ${step}.`,
  holeActions: { move: "Move the hole here", add: "Add a hole here", remove: "Remove this hole" },
  inspectIntro: "Click a cell to see its tile, or to add or remove a hole.",
  otherIntro: (/** @type {boolean} */ adds) =>
    `Click a cell to ${adds ? "add a" : "put the one"} hole there, or a hole to remove it.`,
  /** @type {(at: string, tile: number, isHole: boolean) => string} */
  inspectOther: (at, tile, isHole) =>
    `(${at})${isHole ? ": *a hole*" : tile ? `: *tile ${tile}*` : ""}`,
  /** @type {OfNumber} */
  holesOffMap: (count) =>
    `The map is for a board with *one hole*, so it leaves out your ${count}. Choose a cell to put a single hole there, or close the map to see yours.`,
  /** @type {(at: string, ways: bigint) => string} */
  ways: (at, ways) => `Tilings with one hole, at (${at}): ${ways.toLocaleString("en")}`,

  say: {
    /** @type {(board: string, tiles: number) => string} */
    possible: (board, tiles) =>
      `This ${board} board *can be tiled*, with ${counted(tiles, "tile")}. Press *Step* to see how.`,
    /** @type {(whole: string, first: string, second: string) => string} */
    cut: (whole, first, second) => `Cut ${whole} into ${first} and ${second}.`,
    moreCuts: "More cuts follow.",
    /** @type {(size: string, origin: string, holed: boolean) => string} */
    part: (size, origin, holed) =>
      `the ${size} part ${holed ? "round the hole" : `at (${origin})`}`,
    whole: "the board",
    /** @type {(tile: number, part: string, tiles: number) => string} */
    firstOfPart: (tile, part, tiles) =>
      tiles > 1
        ? `*Tile ${tile}* starts ${part}, a base case of ${tiles} tiles.`
        : `*Tile ${tile}* alone fills ${part}.`,
    /** @type {(tile: number, part: string, left: number) => string} */
    nextOfPart: (tile, part, left) =>
      left
        ? `*Tile ${tile}* goes in, and ${part} needs ${left} more.`
        : `*Tile ${tile}* finishes ${part}.`,
    uncut: (/** @type {string} */ board) =>
      `No straight cut leaves two parts that can be tiled, so this ${board} board is a base case. Its tiling comes from a search, and starts with *tile 1*.`,
    /** @type {OfNumber} */
    searched: (tile) =>
      `*Tile ${tile}* comes from a search: with several holes, the board is not cut up.`,
    /** @type {OfNumber} */
    filled: (tiles) => `The whole board is covered, with *${counted(tiles, "tile")}*.`,
    start: (/** @type {string} */ hole) =>
      `Every cell but the hole at (${hole}) needs covering. Press *Step* to see where the first tile goes, and why.`,
    /** @type {OfNumber} */
    covered: (tiles) =>
      `The whole board is covered, with *${counted(tiles, "tile")}*. ` +
      (tiles > 1
        ? "Every split left a hole in each quadrant, so it works *for any hole*."
        : "Turned, it fits any hole."),
    /** @type {(part: string, origin: string) => string} */
    rushing: (part, origin) =>
      `Covering the ${part} board at (${origin}). Pause to see any step explained.`,
    /** @type {(tile: number, size: number, origin: string, where: string) => string} */
    call: (tile, size, origin, where) =>
      `A call starts on the ${square(size)} board at (${origin}), whose hole lies ${where}. It takes *number ${tile}*, but writes nothing yet.`,
    /** @type {(tile: number, cell: string, where: string, size: number) => string} */
    write: (tile, cell, where, size) =>
      size > 2
        ? `The ${where} quadrant has no hole, so the call writes *${tile}* at (${cell}), by the centre. That cell is the next call's hole.`
        : `The ${where} cell is not the hole, so the call writes *${tile}* at (${cell}).`,
    /** @type {(tile: number, size: number) => string} */
    return: (tile, size) =>
      `This ${square(size)} board is covered, so the call for *tile ${tile}* returns.`,
    /** @type {(count: number, size: number) => string} */
    level: (count, size) =>
      (count === 1
        ? `The ${square(size)} board gets *one tile* at its centre`
        : `Each of the ${count.toLocaleString("en")} boards of ${square(size)} gets *one tile* at its centre`) +
      (size > 2
        ? `. That leaves ${counted(4 * count, "board")} of ${square(size / 2)}, each with a hole.`
        : ", which fills it."),
  },
};
