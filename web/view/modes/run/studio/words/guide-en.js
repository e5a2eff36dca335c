// Backticks mark code. `n` has the student's own names.

/** @typedef {import("../../../../../model/modes/run/studio/guide-code.js").AllNames} Names */
/** @typedef {(n: Names) => string} OfNames */
/** @typedef {(quadrant: string, cell: string) => string} OfCell */

export const guideEn = {
  offer: "Write it step by step.",
  offerHelp:
    "Five short steps, each with a picture, a check and hints. Choose a language, and what it needs downloads while you read.",
  toggle: "Step by step",
  run: "Run",
  steps: "Steps",
  titles: {
    "base-case": "Base case",
    "centre-tile": "Centre tile",
    calls: "Four calls",
    holes: "Their holes",
    "input-output": "Input and output",
  },
  works: "works",
  notYet: "not yet",
  tasks: /** @satisfies {Record<string, OfNames>} */ ({
    "base-case": (n) =>
      `Each call halves \`${n.side}\`, so make \`${n.name}\` return at once when it is 1: that cell is the hole.`,
    "centre-tile": (n) =>
      `With \`${n.half}\` for half of \`${n.side}\`, write the next tile number in \`${n.board}\` on the centre cells, all but the one in the hole's quadrant.`,
    calls: (n) =>
      `Call \`${n.name}\` on each quadrant, with its top-left cell and the side \`${n.half}\`; pass on \`${n.row}, ${n.col}\` for now.`,
    holes: (n) =>
      `The quadrant that holds \`${n.row}, ${n.col}\` keeps that hole; give each of the others its cell of the centre tile.`,
    "input-output": () =>
      "Read the board's side and the hole's row and column, make the first call, and print the board, one row a line.",
  }),
  byTask: "The input and output must be as the task says, as they already are in the starter file.",
  runToCheck: "Press Run to see what works.",
  done: "This step works.",
  undone: "Not yet.",
  /** @type {(done: string, next: string) => string} */
  movedOn: (done, next) => `${done}: done. Next: ${next}.`,
  unfollowed:
    "Code of this form cannot be checked a step at a time. Finish it, or turn off Step by step and run it for the full verdict.",
  someRight: (/** @type {string} */ quadrants) => `Not yet. Right so far: ${quadrants}.`,
  /** @type {(covered: number, cells: number) => string} */
  laid: (covered, cells) => `So far, your code covers ${covered} of this board's ${cells} cells.`,

  picture: "One call. Click a cell, or use the arrow keys, to move its hole.",
  holeIsIn: (/** @type {string} */ quadrant) => `The hole is in the ${quadrant} quadrant.`,
  /** @type {OfNames} */
  legend: (n) =>
    `Here \`${n.top}, ${n.left}\` is the top-left cell, \`${n.side}\` the side and \`${n.row}, ${n.col}\` the hole, however your function gets them.`,
  nextHint: ["Hint: the cell", "Hint: the line", "Hint: the change"],
  exampleHint: "Hint: an example",
  /** @type {OfNames} */
  singleCell: (n) =>
    `The last call gets only the marked cell, with \`${n.side}\` equal to 1. It must return at once, and a larger square must not.`,
  smallTile: "If you stop at 2 × 2, that call must first lay a tile on its other three cells.",
  /** @type {OfCell} */
  cover: (quadrant, cell) =>
    `With the hole here, the tile covers this cell of the ${quadrant} quadrant: \`${cell}\`.`,
  /** @type {OfCell} */
  leave: (quadrant, cell) =>
    `The hole is in the ${quadrant} quadrant, so \`${cell}\` is no part of this tile, but your code writes on it.`,
  oneNumber:
    "The tile's three cells get different numbers. Keep its number in a local variable, which no other call can change.",
  /** @type {OfNames} */
  newNumber: (n) =>
    `Two tiles get the same number. Each call must add 1 to \`${n.counter}\`, and copy that before it makes its own calls.`,
  threeCells: "A call writes only the three cells of its tile.",
  /** @type {(quadrant: string, cell: string, side: string) => string} */
  corner: (quadrant, cell, side) =>
    `The ${quadrant} quadrant starts at \`${cell}\`, and its side is \`${side}\`.`,
  fourCalls: "Each quadrant needs one call, and your code makes more than four.",
  /** @type {OfCell} */
  hole: (quadrant, cell) => `With the hole here, the ${quadrant} call's hole is \`${cell}\`.`,
  firstCall:
    "The input `8 1 6` asks for a side of 8, with the hole in row 1 and column 6. The output is 8 lines of 8 numbers.",
  gotDashed: "The dashed square shows what your code has instead.",
  gotHole: (/** @type {Names} */ n) => `Your code has \`${n.row}, ${n.col}\` instead.`,
  gotSwapped: "Your code has the row and the column the other way round.",
  gotOutside: "What your code has instead is not inside this square.",
  /** The line's link takes the place of the #. */
  places: {
    wrong: () => "Look at #, and at the values and tests that it depends on.",
    comment: () => "Its place is under the comment on #.",
    function: (/** @type {Names} */ n) => `Look in \`${n.name}\`, which starts on #.`,
    main: (/** @type {Names} */ n) => `Write it before and after the first call of \`${n.name}\`.`,
  },
  textbooksWay: "The textbook's `cover(tr, tc, dr, dc, size)` does it like this:",
  oneWay: "One way to write it:",
  /** @type {Record<string, string>} */
  inPlaceOf: {
    holes: "One way, in place of that quadrant's call:",
    "input-output": "One way, in place of all that follows the function:",
  },
};
