// What is right and wrong with a board, and the likely cause.
import { quote } from "../../../core/error.js";
import { counted, someCells } from "./phrases.js";

/** @import { Note } from "../notes.js" */

const RECURSION = "It is the divide-and-conquer tiling";

/** @type {Record<string, string>} */
export const QUADRANT_NAMES = {
  tl: "top-left",
  tr: "top-right",
  bl: "bottom-left",
  br: "bottom-right",
};

/** The branch that a bug is in, where the printout shows it. @param {Note} note */
function when({ branch }) {
  if (branch === "hole") return " when the hole is in it";
  if (branch === "other") return " when the hole is not in it";
  return branch in QUADRANT_NAMES ? ` when the hole is in the ${QUADRANT_NAMES[branch]} one` : "";
}

/** @param {Note} note */
const named = (note) => `the ${QUADRANT_NAMES[note.quadrant]} quadrant${when(note)}`;

/** @type {Record<string, (note: Note) => string>} */
const BUGS = {
  "missing-call": (note) => `No recursive call seems to be made for ${named(note)}.`,
  "wrong-centre": (note) =>
    `The centre tile seems to cover the wrong cell, or none, for ${named(note)}.`,
  "wrong-hole": (note) => `The wrong hole seems to be passed to the call for ${named(note)}.`,
  "wrong-origin": (note) =>
    `The wrong starting row or column seems to be passed to the call for ${named(note)}.`,
  "wrong-comparison": ({ quadrant }) =>
    `The test for ${quadrant ? `a hole in the ${QUADRANT_NAMES[quadrant]} quadrant` : "the hole's quadrant"} seems to be off by one, as with > for >=, or <= for <.`,
  "search-stops-early": () =>
    "The search for a sub-board's hole seems to stop at n. For a sub-board of side n at (x, y), it must run from x to x + n, and from y to y + n.",
  "counter-read-late": () =>
    "It looks as if the tile counter is read after the recursive calls have changed it. If so, copy it first (t=++tile), and write t to all three cells.",
  "counter-before-base-case": () =>
    "The tile counter seems to advance before the test for size 1, so each single cell uses up a number. If so, return first.",
  "row-col-swapped": () =>
    "It looks as if the hole's two coordinates are swapped, when they are read or when the board is printed.",
  "one-based-read-as-zero-based": () =>
    "The input counts from 1, and seems to be read as if from 0. If so, subtract 1 from both coordinates.",
  "zero-based-read-as-one-based": () =>
    "The input counts from 0, and seems to be read as if from 1. If so, do not subtract 1 from the coordinates.",
  "upside-down": () =>
    "The board seems to be upside down. Check whether rows count from the top or from the bottom.",
  "xy-read-as-row-col": () =>
    "The input's x and y seem to be read as row and column. x runs to the right, and y up from the bottom.",
  "k-for-size": () => "k seems to be used as the board's side. The side is 2^k.",
};

/** A bug, the others that print the same, and how to find out which it is. @param {Note} note */
function sayBug(note) {
  /** @type {Note[]} */
  const others = note.alternatives ?? [];
  return [
    BUGS[note.code](note),
    ...others.map((other) => `Or, as it prints the same: ${BUGS[other.code](other)}`),
    ...(note.input
      ? [
          `To help tell them apart, check the output for the input "${note.input.replace("\n", " ")}".`,
        ]
      : []),
  ].join(" ");
}

/** @type {import("./phrases.js").Phrases} */
export const findings = {
  uncovered: (note, at) =>
    `${counted(note.count, "cell")} ${note.count === 1 ? "is" : "are"} not covered: ${someCells(note, at)}.`,
  "covered-twice": (note, at) =>
    `${counted(note.count, "cell")} ${note.count === 1 ? "is" : "are"} covered twice: ${someCells(note, at)}.`,
  "not-an-l"(note, at) {
    const [label, cells] = [quote(note.label), someCells(note, at)];
    if (note.kind === "tiles") return `The tile with its corner at ${cells} reaches off the board.`;
    if (note.kind === "corners") return `No L fits with its corner at ${cells}.`;
    if (note.kind === "shapes")
      return `The ${label} at ${cells} is in no tile of the shape that ${label} stands for.`;
    const subject = note.kind === "colors" ? `A patch of ${label}` : `Label ${label}`;
    return `${subject} covers ${counted(note.count, "cell")}, ${note.count === 3 ? "which are not an L" : "not 3"}: ${cells}.`;
  },
  "reused-label": (note, at) =>
    `Label ${quote(note.label)} is used for more than one tile. It covers ${note.count} cells: ${someCells(note, at)}.`,
  "hole-covered": ({ cells }, at) =>
    cells.length > 0
      ? `The hole at ${at(cells[0])} is covered.`
      : "The hole is covered: no cell is marked as one.",
  "hole-misplaced": ({ hole, expected }, at) =>
    `The hole is at ${at(hole)}, and should be at ${at(expected)}.`,
  "wrong-size": ({ size, expected }) =>
    `The board's side is ${size}, and the input asks for ${expected}.`,
  "not-power-of-two": ({ size }) => `The board's side is ${size}, which is not a power of two.`,
  "bad-entry": ({ line, entry }) => `Line ${line}, "${entry}", is not a tile on this board.`,
  "more-problems": () => "There are more problems than these.",

  recursion: ({ order, first }) => `${RECURSION}, and visits ${order.join(", ")}, from ${first}.`,
  "recursion-with-gaps": ({ order, first }) =>
    `${RECURSION}, and visits ${order.join(", ")}, from ${first}, skipping some numbers.`,
  "reading-order": ({ first }) => `${RECURSION}, numbered in reading order, from ${first}.`,
  other: () => `${RECURSION}, but not numbered in the order of the calls.`,
  unnumbered: () => `${RECURSION}.`,
  "other-tiling": () => "It is a tiling, but not the divide-and-conquer one.",
  departure: ({ call }, at) =>
    `It first differs from the recursion at tile ${call.tile}: the call on the ${call.rows} × ${call.cols} board at ${at(call)}.`,

  "order-guessed": ({ order }) =>
    `The numbers do not settle the order of the calls, so ${order.join(", ")} is a guess.`,
  "holes-assumed": ({ count }) => `The ${count} unfilled cells are taken to be holes.`,
  "maybe-holes": () => "If the uncovered cells are meant as holes, the rest is tiled rightly.",
  "zero-is-both": () => "The first tile is numbered 0, so it prints like the hole.",
  "hole-among": ({ cells }, at) => `The hole could be any of ${cells.map(at).join(", ")}.`,
  "zero-unwritten": ({ label }) =>
    `The three cells with ${label} form an L, but the other labels suggest that they were never written.`,
  "zero-in-doubt": () =>
    "The 0s could be a tile numbered 0, or cells that were never written. A larger board will show which.",

  ...Object.fromEntries(Object.keys(BUGS).map((code) => [code, sayBug])),
};
