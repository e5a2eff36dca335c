// In sentences, *stars* mark bold. Positions arrive already written, as "2, 2".
import { counted } from "../../text/check/words/phrases.js";
import { CATALOGUE } from "../../text/words.js";

/** @import { Extent } from "../../core/terms.js" */

/** @param {number} size */
export const square = (size) =>
  (size < 10_000 || Math.log2(size) % 1
    ? `${size} × ${size}`
    : `2${raised(size)} × 2${raised(size)}`
  ).replaceAll(" ", "\u00a0");

/** @param {Extent} extent */
export const dimensions = ({ rows, cols }) =>
  rows === cols ? square(rows) : `${rows}\u00a0×\u00a0${cols}`;

/** A power of two's exponent, in superscript. @param {number} size */
const raised = (size) =>
  `${Math.round(Math.log2(size))}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);

/** @typedef {(a: number) => string} OfNumber */

export const en = {
  square,
  list: (/** @type {string[]} */ items) => items.join(", "),
  ...CATALOGUE.en,
  quadrant: { tl: "top-left", tr: "top-right", bl: "bottom-left", br: "bottom-right" },
  close: "Close",
  loading: "Loading…",
  copy: "Copy",
  copied: "Copied.",
  copyRefused: "The clipboard is blocked here. The text is selected: press Ctrl+C or ⌘C.",
  /** @type {(size: number, hole: string) => string} */
  boardLabel: (size, hole) => `${square(size)} board with its hole at (${hole})`,
  /** @type {(extent: Extent, holes: string[]) => string} */
  shapeLabel: (extent, holes) =>
    `${dimensions(extent)} board with ` +
    (holes.length ? `its hole${holes[1] ? "s" : ""} at ${holes.join(", ")}` : "no hole"),
  board: "Board",
  otherBoard: "Other board",
  classicBoard: "2ᵏ board",
  rows: "Rows",
  cols: "Columns",
  holes: "Holes",
  smaller: "Smaller board",
  larger: "Larger board",
  smallest: "This is the smallest board.",
  largest: "This is the largest board that this mode takes.",
  holeRowCol: "Hole: row, column",
  holeXy: "Hole: x, y",
  pace: "Steps",
  paces: { proof: "As the proof", code: "As the code", levels: "Level by level" },
  more: "More",
  order: "Quadrant order",
  colors: "Colours",
  colorings: { level: "By level", shape: "By shape", order: "By order", three: "Three colours" },
  coords: "Coordinates",
  coordinates: { zero: "From 0", one: "From 1", xy: "x, y from bottom left" },
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  randomHole: "Random hole",

  toStart: "Go to the start",
  toEnd: "Jump to the end",
  back: "Back",
  step: "Step",
  play: "Play",
  pause: "Pause",
  playing: "Playing.",
  finishCall: "Finish this call",
  atStart: "This is the start.",
  atEnd: "There are no more steps.",
  noOpenCall: "No call is running.",
  speed: "Speed",
  /** @type {OfNumber} */
  perSecond: (speed) => `${speed}/s`,
  progress: "Progress",
  stepNumber: "Step number",
  /** What stands before and after the number. @type {(pace: string, length: number) => string[]} */
  counter: (pace, length) => [pace === "proof" ? "tile" : "step", `of ${length}`],

  present: "Present",
  fullScreen: "Full screen",
  stopPresenting: "Stop presenting",
  slidePanels: { code: "Code", stack: "Stack", tree: "Tree" },
  overview: "Where the view is on the board",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  closest: "This is as close as it goes.",
  allInView: "The whole board is in view.",
  fit: "Fit",
  follow: "Follow",
  followHelp: "Keep the active call in view",
  /** @type {OfNumber} */
  cellsAcross: (span) => `${counted(span, "cell")} across`,
  /** @type {OfNumber} */
  goToStep: (step) => `Go to step ${step}`,

  asText: "Board as text",
  asTextKey: "× is the hole, and · is not covered yet.",

  afterRound: "Opens when the round is over",
  mode: "Mode",
  /** Not in the modes' own tables, since the tabs show before those have loaded. */
  modeTitles: {
    learn: "Learn",
    watch: "Watch",
    predict: "Predict",
    hand: "Tile by hand",
    check: "My program",
    run: "My program",
  },
  sides: { run: "Code", check: "Output" },
  backTo: (/** @type {string} */ mode) => `Back to ${mode}`,
  watchCall: "Watch",

  turn: "Turn",
  place: "Place",
  remove: "Remove",
  nothingToPlace: "There is no tile to place now.",
  chooseCell: "First tap a cell where a tile fits, or move there with the arrow keys.",
  hint: "Hint",
  /** `cells` are the preview's. @type {(at: string, cells: string | undefined, occupied: boolean) => string} */
  cursor: (at, cells, occupied) =>
    cells
      ? `A tile on ${cells}.`
      : `(${at}): ${occupied ? "a tile is here" : "no tile fits here"}.`,
  placeKeys: "Keys, on the board: arrows move the tile, R turns it, Enter places it.",
  undo: "Undo",
  holesWent: (/** @type {number} */ count) => `The board had ${count} holes.`,
  holeMoved: (/** @type {string} */ from) => `The hole moved from (${from}).`,

  baseCase:
    "A 1 × 1 board is all hole, so there is nothing to cover. This is where the recursion stops.",
  /** `standIn` is the tile that covers the hole, or 0. @type {(tile: number, size: number, standIn: number, where: string) => string} */
  whyThere: (tile, size, standIn, where) =>
    `In this ${square(size)} board ` +
    (standIn ? `the cell that tile ${standIn} covers acts as the hole. It lies` : "the hole lies") +
    ` ${where}, so *tile ${tile}* ` +
    (size > 2
      ? "takes one cell from each of the other three quadrants. Now all four have a hole."
      : "covers the other three cells."),

  // The words of the form that describes a judge.
  format: "Format",
  anyFormat: "Any",
  judgeInput: "Judge's input",
  optionalInput: "Input (optional)",
  /** @type {(pattern: string, first: number) => string} */
  inputIs: (pattern, first) => `The input is “${pattern}”, counted from ${first}.`,
  otherInput: "My input is different",
  otherJudge: "My judge is different",
  settings: {
    sizeAs: "First number",
    firstIndex: "Counts from",
    origin: "Origin",
    cases: "Cases",
    order: "Quadrant order",
    marks: "Cells hold",
    firstTile: "First tile",
    symbols: "Symbols",
    holeMark: "Hole mark",
    separator: "Separator",
    trailing: "Also at a row's end",
    width: "Width",
    heading: "Heading, with {n}",
  },
  /** Values with no entry show as they are. */
  settingValues: {
    side: "The side",
    "top-left": "Top left: row, column",
    "bottom-left": "Bottom left: x, y",
    one: "One",
    counted: "A count first",
    "same-size": "A count, then one size",
    numbers: "Tile numbers",
    "reading-order": "Numbers in reading order",
    colors: "Three colours",
    shapes: "Shape codes",
    true: "Yes",
    false: "No",
  },
  expectedOutput: "Expected output",
  download: "Download",
  maybeDownloaded:
    "If no file arrived, this frame blocks downloads. The text is selected for copying.",
  tooLongToShow: "It is too long to show here.",
};
