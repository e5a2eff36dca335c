// Turns what a run wrote, listed or printed into cells, and holds those to the rules of a tiling.
import { permutations } from "../core/terms.js";

/** @import { Cell } from "../core/terms.js" */
/** @import { Event, Trace } from "./trace.js" */
/** @typedef {Event & Cell & { label: string }} Mark A label on a cell. */
/** @typedef {{ size: number, hole: Cell }} Board */
/**
 * Where a run's tiles are, and how to read them. `first` is the index of the first row and column.
 * - `grid`: writes on an array. With a `stride` it is flat. If it `isDrawn`, what is written is no label.
 *   If it `isNumbered`, no two tiles may have one label.
 * - `list`: records of `length` numbers. `pairs` says where the three cells are, or else one cell is at
 *   `pairs[0]`: the tile's corner, or the `block`'s top left. `missing` then gives the quadrant that each
 *   code leaves out; with no code, the tile is at the centre of its call's board.
 * - `rows`: a whole board that was returned.
 * @typedef {{ first: number, flip?: "row" | "col", isDrawn?: boolean, isNumbered?: boolean } & (
 *   { kind: "grid", grid: number, stride?: number } | { kind: "rows", list: number }
 *   | { kind: "list", list: number, length: number, pairs: number[], code?: number, missing?: number[], block?: boolean })} View
 */

/** The list that an array is, if it is filled in order. */
const STORED = -2;
const MAX_COLOURS = 8;
/** The commonest `missing`: the codes 1 to 4 leave out the quadrants in reading order. */
export const CODES_FROM_ONE = [3, 0, 1, 2];

/** @param {View} view */
export const hasUsualCodes = (view) =>
  view.kind === "list" && `${view.missing}` === `${CODES_FROM_ONE}`;

/** The ways to read a list's records, the commonest first. */
const RECORDS = [
  { length: 6, pairs: [0, 2, 4] },
  { length: 7, pairs: [1, 3, 5] },
  { length: 7, pairs: [0, 2, 4] },
  { length: 9, pairs: [0, 3, 6] },
  { length: 9, pairs: [1, 4, 7] },
  { length: 2, pairs: [0] },
  ...[
    { length: 3, pairs: [0], code: 2 },
    { length: 3, pairs: [1], code: 0 },
    { length: 4, pairs: [1], code: 3 },
    { length: 4, pairs: [0], code: 2 },
  ].flatMap((record) =>
    permutations(CODES_FROM_ONE).flatMap((missing) =>
      [false, true].map((block) => ({ ...record, missing, block })),
    ),
  ),
];

/** A list's numbers, each with the event that gave it. @param {Trace} trace @param {number} list @returns {{ event: Event, value: number }[]} */
function numbersOf({ entries, writes }, list) {
  if (list === STORED) return writes.map((event) => ({ event, value: Number(event.label) }));
  // Each of some 400 views asks for these, and `flatMap` is several times as slow.
  const found = [];
  for (const event of entries)
    if (event.list === list) for (const value of event.numbers) found.push({ event, value });
  return found;
}

/**
 * Every way to read a run.
 * @param {Trace} trace
 * @param {number} size
 * @param {boolean} mayBeList Whether an array may be one.
 * @returns {View[]}
 */
export function viewsOf(trace, size, mayBeList) {
  const grids = [...new Set(trace.writes.map(({ grid }) => grid))];
  const lists = [...new Set(trace.entries.map(({ list }) => list)), ...(mayBeList ? [STORED] : [])];
  /** @param {number} list @param {number} first @returns {View[]} */
  function listViews(list, first) {
    const count = numbersOf(trace, list).length;
    if (count === size ** 2) return [{ kind: "rows", list, first: 0 }];
    const whole = RECORDS.filter(
      ({ length }) => count > 0 && count % length === 0 && count / length <= 2 * size ** 2,
    );
    // A slip can give a tile a cell too many or too few, and a wrong call can list tiles without end.
    const records = count > 0 && whole.length === 0 ? RECORDS.slice(0, 1) : whole;
    return records.map((record) => ({ kind: "list", list, first, ...record }));
  }
  return [0, 1].flatMap((first) => [
    ...grids.map((grid) => /** @type {View} */ ({ kind: "grid", grid, first })),
    ...lists.flatMap((list) => listViews(list, first)),
  ]);
}

/**
 * @param {Extract<View, { kind: "list" }>} view
 * @param {number[]} record
 * @param {number} side Of the board that the tile is at the centre of.
 */
function cellsIn({ pairs, code, missing, block, first }, record, side) {
  const cells = pairs.map((at) => [record[at] - first, record[at + 1] - first]);
  if (cells.length === 3) return cells;
  const [[row, col]] = cells;
  const isPast = (/** @type {number} */ index) => Number(index % side >= side / 2);
  const left =
    missing && code !== undefined ? missing[record[code] & 3] : 3 - 2 * isPast(row) - isPast(col);
  // The corner is opposite the cell that is left out.
  const corner = block ? 0 : 3 - left;
  const covered = [0, 1, 2, 3].filter((place) => place !== left);
  return covered.map((place) => [
    row - (corner >> 1) + (place >> 1),
    col - (corner & 1) + (place & 1),
  ]);
}

/**
 * @param {Trace} trace
 * @param {View} view
 * @param {number} size
 * @returns {Mark[]}
 */
export function marksOf(trace, view, size) {
  /** @type {(event: Event, row: number, col: number, label: string) => Mark} */
  const mark = ({ at, call, line }, row, col, label) => ({
    at,
    call,
    line,
    label,
    row: view.flip === "row" ? size - 1 - row : row,
    col: view.flip === "col" ? size - 1 - col : col,
  });
  if (view.kind === "grid") {
    const { grid, stride, first } = view;
    const writes = trace.writes.filter((write) => write.grid === grid);
    if (!stride && !first && !view.flip) return writes;
    return writes.map((write) =>
      stride
        ? mark(
            write,
            Math.floor(write.row / stride) - first,
            (write.row % stride) - first,
            write.label,
          )
        : mark(write, write.row - first, write.col - first, write.label),
    );
  }
  const numbers = numbersOf(trace, view.list);
  if (view.kind === "rows")
    return numbers.map(({ event, value }, i) =>
      mark(event, Math.floor(i / size), i % size, `${value}`),
    );
  const marks = [];
  for (let at = 0; at + view.length <= numbers.length; at += view.length) {
    const { event } = numbers[at];
    const record = numbers.slice(at, at + view.length).map(({ value }) => value);
    const side = size >> (trace.calls[event.call].depth - 1);
    for (const [row, col] of cellsIn(view, record, side))
      marks.push(mark(event, row, col, `${at / view.length + 1}`));
  }
  return marks;
}

/** What tells a mark's tile from the others. @param {Mark} mark @param {boolean} byCall */
export const tileKey = ({ label, call }, byCall) => (byCall ? `${label} ${call}` : label);

/** Of three cells that differ. @type {(a: Cell, b: Cell, c: Cell) => boolean} */
const isL = (a, b, c) =>
  Math.max(a.row, b.row, c.row) - Math.min(a.row, b.row, c.row) === 1 &&
  Math.max(a.col, b.col, c.col) - Math.min(a.col, b.col, c.col) === 1;

/** How many L tiles some cells make, three of a kind at a time. @param {Mark[]} marks @param {boolean} byCall */
function countTiles(marks, byCall) {
  /** @type {Map<string, Mark[]>} */
  const started = new Map();
  let [tiles, repeats] = [0, false];
  marks.forEach((mark) => {
    const key = tileKey(mark, byCall);
    const cells = started.get(key);
    repeats ||= cells?.length === 3;
    if (!cells || cells.length === 3) started.set(key, [mark]);
    else if (cells.push(mark) === 3 && isL(cells[0], cells[1], mark)) tiles++;
  });
  return { tiles, repeats };
}

/**
 * A tile is three cells in an L with one label. Labels may repeat, since each call's cells can be told apart.
 * @param {Mark[]} marks
 * @param {Board} board
 * @param {boolean} [isNumbered] Then they may not.
 * @returns {{ isRight: boolean, tiles: number, repeats: boolean, byCall: boolean }} `tiles` counts the sound
 *   ones. `byCall` says that labels alone do not tell the tiles apart.
 */
export function checkTiles(marks, { size, hole }, isNumbered) {
  /** The last mark on each cell, and then the last outside the board. @type {Mark[]} */
  const last = Array(size ** 2 + 1);
  const placeOf = (/** @type {Cell} */ { row, col }) =>
    row >= 0 && col >= 0 && row < size && col < size ? row * size + col : size ** 2;
  for (const mark of marks) last[placeOf(mark)] = mark;
  const [onHole, outside] = [last[placeOf(hole)], last[size ** 2]];
  const kept = marks.filter(
    (mark) => mark !== onHole && mark !== outside && last[placeOf(mark)] === mark,
  );
  const wanted = (size ** 2 - 1) / 3;
  const byLabel = countTiles(kept, false);
  const { repeats } = byLabel;
  const tiles =
    byLabel.tiles === wanted ? wanted : Math.max(byLabel.tiles, countTiles(kept, true).tiles);
  // A function may put a mark of its own on the hole, but not a tile's.
  const coversHole =
    onHole && kept.some(({ label, call }) => label === onHole.label && call === onHole.call);
  const isTiled = tiles === wanted && !coversHole && !outside;
  return {
    isRight: isTiled && !(isNumbered && repeats),
    tiles,
    repeats,
    byCall: !isNumbered && (byLabel.tiles < tiles || (repeats && tiles === wanted)),
  };
}

/** A function with more labels than a colouring has means each tile to have its own. @param {{ label: string }[]} marks On 8 × 8. */
export const numbersTiles = (marks) => new Set(marks.map(({ label }) => label)).size > MAX_COLOURS;
