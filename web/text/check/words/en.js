import { quote } from "../../../core/error.js";
import { counted, someCells, square, withAlternatives } from "./phrases.js";

/** @import { Details, KindNames, LayoutNames, QuadrantNames, Phrases } from "./phrases.js" */

/** @param {Details} note */
const lines = ({ from, to }) => (from === to ? `line ${from}` : `lines ${from} to ${to}`);

/** @type {KindNames} */
const KINDS = { numbers: "tile numbers", colors: "colours", shapes: "shape codes" };
/** @type {LayoutNames} */
const LAYOUTS = {
  rows: "",
  indexed: " with numbered rows or columns",
  packed: ", one character a cell",
  flat: ", its values one after another",
};

const RECURSION = "It is the divide-and-conquer tiling";

/** @type {QuadrantNames} */
export const QUADRANT_NAMES = {
  tl: "top-left",
  tr: "top-right",
  bl: "bottom-left",
  br: "bottom-right",
};

/** The branch that a bug is in, where the printout shows it. @param {Details} note */
function when({ branch }) {
  if (branch === "hole") return " when the hole is in it";
  if (branch === "other") return " when the hole is not in it";
  return branch in QUADRANT_NAMES ? ` when the hole is in the ${QUADRANT_NAMES[branch]} one` : "";
}

/** @param {Details} note */
const named = (note) =>
  note.quadrant ? `the ${QUADRANT_NAMES[note.quadrant]} quadrant${when(note)}` : "a quadrant";

/** @typedef {keyof typeof BUGS} BugCode */

/** @satisfies {Phrases} */
export const BUGS = {
  "missing-call": (note) => `No recursive call seems to be made for ${named(note)}.`,
  "wrong-centre": (note) =>
    `The centre tile seems to cover the wrong cell, or none, for ${named(note)}.`,
  "wrong-hole": (note) => `The wrong hole seems to be passed to the call for ${named(note)}.`,
  "wrong-origin": (note) =>
    `The wrong starting row or column seems to be passed to the call for ${named(note)}.`,
  "wrong-comparison": ({ quadrant }) =>
    `The test for ${quadrant ? `a hole in the ${QUADRANT_NAMES[quadrant]} quadrant` : "the hole's quadrant"} seems to be wrong. Such a test is often off by one, as with > for >=, or <= for <.`,
  "search-stops-early": () =>
    "The search for a sub-board's hole seems to cover the wrong cells. For a sub-board of side n at (x, y), it must run from x to x + n, and from y to y + n, and not stop at n.",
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
  // One printout cannot show the rest, but a program's runs or its repair can.
  "small-array": ({ size }) =>
    `An array seems too small${size ? ` for a board of ${square(size)}` : ""}. Check the size that it is declared with.`,
  "wrong-base-case": () => "The recursion does not stop at the smallest board, or stops before it.",
  "wrong-half": () => "A call is not given half the side.",
  "wrong-label": () => "The tiles do not each get one label of their own.",
  "passed-by-value": () =>
    "A parameter or a loop's variable lacks an &, so only a copy is changed.",
  "shared-rows": () => "The board's rows are all one list, so a write goes to every row.",
  "shared-variable": () => "A variable is shared, where each call or list needs its own.",
  "hidden-variable": () =>
    "A function makes a variable of its own, where it means the one outside it.",
  "wrong-structure": () => "A statement is in the wrong branch or loop.",
  "lacks-braces": () => "A branch or a loop lacks { }, so only its first statement is in it.",
  "stray-semicolon": () => "A ; straight after if (…), else or the head of a loop ends it there.",
  "assigns-in-test": () => "A test has =, which assigns, where == would compare.",
  "lacks-address": () => "scanf needs an & before each variable that it reads.",
  "caret-for-power": () => "^ is exclusive or, and not a power.",
  "chained-test": () => "a <= b < c is not two tests here. Join two with &&.",
  "lacks-break": () => "A case lacks its break, and runs on into the next.",
  "returns-too-soon": () =>
    "A return before a recursive call ends the function, with work still to do.",
  "made-too-early": () =>
    "A value or an array is made before the input that it needs has been read.",
  "declared-for-called": () =>
    "With its types, that line only declares the function, and does not call it.",
  "unmarked-hole": () => "The hole is not marked on the board, where the function looks for it.",
  "unset-board": () => "The board is not cleared before it is used.",
  "fault-in-main": () =>
    "A number, a variable or a bound is wrong where it reads, starts or prints the board.",
  "wrong-value": () => "A number, a variable or an operator is wrong.",
};

/** @param {Details} note */
function rule({ first, last, symbols, holeMark }) {
  if (holeMark === undefined) return "plain whole numbers";
  const labels = symbols
    ? `the labels ${[...symbols].join(", ")}`
    : `whole numbers from ${first} to ${last}`;
  return `${labels}, and ${quote(holeMark)} for the hole`;
}

/** @satisfies {Phrases} */
export const ENGLISH = {
  // How a text was read, or why it could not be.
  "read-grid": (note) =>
    `On ${lines(note)} is a board of ${note.rows} × ${note.size}${LAYOUTS[note.layout]}` +
    `${note.prompted ? ", without the words that share its first or last line" : ""}. ` +
    `Its labels are ${KINDS[note.kind]}${note.holeMark === undefined ? "" : `, and the hole is ${note.holeMark ? quote(note.holeMark) : "left blank"}`}.`,
  "read-list": (note) =>
    `On ${lines(note)} is a list of ${counted(note.count, "tile")} in the ${note.format} format.`,
  "read-cells": (note) =>
    `On ${lines(note)} is a list of ${counted(note.count, "tile")}, three cells each, counted from ${note.firstIndex} on a board of ${note.size} × ${note.size}.`,
  "read-more": ({ count }) => `The text has ${counted(count, "more board")}.`,
  "read-columns": () => "Some numbers touch, so the rows were cut into columns of equal width.",
  "skipped-snapshots": ({ count }) =>
    `Skipped ${counted(count, "earlier state")} of the board, printed before the answer.`,
  "skipped-lines": ({ count }) => `Skipped ${counted(count, "line")} of other text.`,
  "assumed-size": ({ size }) =>
    `The input has two numbers, so they are the hole on a board of size ${size}.`,

  empty: () => "The text is empty.",
  "no-board": () =>
    "No board was found. A board is rows of labels, all of one length. A list of tiles needs three cells a line, or its format and input.",
  elided: () =>
    'Some cells were left out as "...". To print them all, print one row at a time, or call numpy.set_printoptions(threshold=sys.maxsize) first.',
  "not-square": (note) =>
    `On ${lines(note)} there ${note.rows === 1 ? "is" : "are"} ${counted(note.rows, "row")} of ${note.cols} labels, which is not a square${note.anyShape ? ", and could not be read as a right tiling of a rectangle" : ""}. ` +
    (note.last
      ? "The output may be cut short."
      : note.rows < note.cols
        ? "Rows may be missing, labels may run together, or these lines may be no board."
        : "Some line there may not belong to the board.") +
    (note.cols <= 3 ? " A list of tiles needs its format and input." : ""),
  ragged: ({ line, count, cols, last }) =>
    `Line ${line} has ${counted(count, "value")}, and the lines beside it have ${cols}. ` +
    (last
      ? "The output may be cut short."
      : count < cols
        ? "A value may be missing, or some may have run together."
        : "It may have a value too many.") +
    (count === cols - 1
      ? " If the hole is left blank, keep its column or print 0 or X for it."
      : ""),
  "stray-line": ({ line, last }) =>
    `Line ${line} may be the start of another board${last ? " that was cut short" : ""}. If it is not, remove it.`,
  "stray-entry": ({ line, last }) =>
    `Line ${line} is in the list of tiles, and is not a whole tile.${last ? " The output may be cut short." : ""}`,
  "lone-mark": ({ mark }) =>
    `The text is only ${quote(mark)}, which a program may print when it gives up. If it is a 1 × 1 board, give the input.`,
  "too-much-text": () => "The text has more lines, words or cells than can be checked.",
  "odd-count": (note) =>
    `On ${lines(note)} there are ${note.count} values, one a line, which make no board of 2^k × 2^k.`,
  "tile-list": (note) =>
    `On ${lines(note)} there seems to be a list of tiles. Give its format (such as ${note.width === 2 ? "corners" : "luogu-p1228"}) and its input.`,
  "needs-input": ({ format }) =>
    `The ${format} format lists tiles, and does not show the size or the hole. Give its input too.`,
  "no-list": ({ format, width }) =>
    `No line has the ${width} numbers that the ${format} format gives for a tile.`,
  "tile-count": ({ count, needed }) =>
    `The cases need ${counted(needed, "tile")} and the text lists ${count}, so where each case ends is not known.`,
  "case-count": ({ count, needed }) =>
    `The input has ${counted(needed, "case")}, and the text has ${counted(count, "board")}.`,
  "case-titles": ({ titles, count }) =>
    `The text has ${titles} titles of cases, and only ${counted(count, "board")}. A case may have failed, or been cut short.`,
  "echo-or-board": (note) =>
    `The four numbers on ${lines(note)} may be a 2 × 2 board or an echo of the input. Give the input, to tell which.`,
  "too-many-cases": ({ max }) => `The text has more than ${counted(max, "board")}.`,
  "labels-repeat": ({ from }) =>
    `On the board at line ${from}, several tiles have the same label, so the text does not show whether the tiling is right. Print a different number for each tile, or say what the labels are.`,
  "ambiguous-labels": ({ from }) =>
    `The board at line ${from} is right if its labels are shape codes, and reuses one if they are tile numbers. Say which the labels are.`,

  // What is right and wrong with a board, and the likely cause.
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
  "hole-misplaced": ({ hole, expected, label }, at) =>
    label
      ? `The hole should be at ${at(expected)}, but the cell that stands alone is the ${label} at ${at(hole)}.`
      : `The hole is at ${at(hole)}, and should be at ${at(expected)}.`,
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

  ...withAlternatives(
    BUGS,
    " Or, as it prints the same: ",
    (input) => ` To help tell them apart, check the output for the input "${input}".`,
  ),

  // What a judge would say, and how else the input could be read.
  "judge-accepts": ({ name, assumed }) =>
    `The ${name} judge would accept it${assumed ? ", if this is the size and the hole that it asked for" : ""}.`,
  "judge-rejects": ({ name }) => `The ${name} judge would reject it.`,
  "judge-cell": (note) =>
    `The ${note.name} judge would reject it: line ${note.line} has ${quote(note.cell)}, and it takes only ${rule(note)}.`,
  "judge-labels": (note) => `The ${note.name} judge would reject it. It takes only ${rule(note)}.`,
  "judge-stray": ({ name, line, text }) =>
    `The ${name} judge would reject it: it takes any right tiling, but only in its own layout, and line ${line}, ${quote(text)}, is not in that.`,
  "judge-differs": ({ name, difference: { line, column, expected, actual }, spacingOnly }) =>
    `An exact-match ${name} judge would reject it: from column ${column}, line ${line} has ${quote(actual)} instead of ${quote(expected)}.` +
    (spacingOnly ? " Only the spacing differs, which many judges forgive." : ""),

  "other-reading": ({ pattern, firstIndex, fits }) =>
    fits
      ? `The size and the hole are right if the input is "${pattern}", counted from ${firstIndex}. Otherwise the program misreads it.`
      : `The input may be meant as "${pattern}", counted from ${firstIndex}.`,
};
