// The one file that sees pointers. It trusts its arguments: callers validate first.
import { TrominoError } from "./error.js";
import { instantiate, instantiateInBackground } from "./load.js";
import { COLORINGS, extentOf, LABELLINGS, PACES, QUADRANTS } from "./terms.js";

/** @import { Cell, Coloring, Extent, Labelling, Pace, Part, Piece, Quadrant, Region, Shape, Spec, Step } from "./terms.js" */
/** @typedef {{ board: Spec | Shape, pace: Pace, step: number, colors: Coloring }} Scene */
/**
 * A tile as a scene shows it. Bit q of `covered` is the cell in quadrant q of its box.
 * @typedef {object} LaidTile
 * @property {number} number
 * @property {number} level
 * @property {Quadrant} shape
 * @property {Cell} corner
 * @property {number} covered
 * @property {number} color An index into the colouring's palette.
 */

// Small enough to be in the processor's cache when it is copied out. Smaller bands copy slower.
const BAND_BYTES = 1 << 20;
// Node on Linux starts a large array 16 bytes into a cache line. The band starts there too, since a
// copy is faster when its source and target are aligned alike.
const BAND_OFFSET = 16;
const CELLS_PER_SLICE = 4;

// c/wasm_layout.h asserts these and the struct offsets below. Change the two files together.
const TILE_WORDS = 8; // a tromino_laid_tile
const LISTED_TILE_WORDS = 3; // a tromino_listed_tile
const WIDE_BYTES = 16; // a tromino_wide
const COUNT_BYTES = WIDE_BYTES + 85 * LISTED_TILE_WORDS * 4; // a count, then one way's tiles
const PART_WORDS = 6; // a tromino_part
const STACK_HEAD_WORDS = 7; // a tromino_plan_stack, before its parts
const STACK_WORDS = STACK_HEAD_WORDS + 40 * PART_WORDS;
const COUNT_CELLS = 256;
const STEP_FIELDS = 5;
const CALL_FIELDS = 6;
const REPLY_LENGTH = STEP_FIELDS + CALL_FIELDS * 26;
/** @type {Step["kind"][]} */
const STEP_KINDS = ["place", "call", "write", "return", "level"];

/** @type {Record<string, (...args: number[]) => number>} */
let c;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Float64Array | undefined} */
let replyView;
/** @type {Spec | Shape | undefined} */
let selected;
let selectedOrder = 0;
/** Making a plan may take a whole count, so each is kept. @type {WeakMap<Shape, Uint8Array>} */
const plans = new WeakMap();
/** The count that C's one counter holds. @type {object | undefined} */
let counting;

/** @type {Promise<void> | undefined} */
let loading;

/** @param {WebAssembly.Exports} exports */
function adopt(exports) {
  c ??= /** @type {typeof c} */ (exports);
  memory ??= /** @type {WebAssembly.Memory} */ (exports.memory);
}

/** Compiles the module on first use. */
export function load() {
  if (!c) adopt(instantiate());
}

export async function loadInBackground() {
  if (!c) await (loading ??= instantiateInBackground().then(adopt));
}

/** @param {Spec | Shape} board Never changed afterwards, so that its identity can stand for it. */
function select(board) {
  if (board === selected) return;
  load();
  if ("k" in board) {
    selectedOrder = board.order.reduce((digits, q) => digits * 10 + QUADRANTS.indexOf(q) + 1, 0);
    c.internal_select(board.k, board.hole.row, board.hole.col, selectedOrder);
  } else selectPlan(board);
  selected = board;
}

/** Puts the holes at the start of the buffer, and gives the address of some room after them. @param {Shape} shape */
function passHoles({ holes }) {
  const pointer = reserve(8 * holes.length + 4 + COUNT_CELLS);
  new Uint32Array(memory.buffer, pointer).set(holes.flatMap(({ row, col }) => [row, col]));
  return pointer + 8 * holes.length;
}

/** @param {Shape} shape */
function selectPlan(shape) {
  const pointer = c.internal_select_plan();
  const kept = plans.get(shape);
  if (kept) return new Uint8Array(memory.buffer, pointer).set(kept);
  passHoles(shape);
  counting = undefined;
  const [bytes] = reply(c.internal_plan(shape.rows, shape.cols, shape.holes.length));
  plans.set(shape, new Uint8Array(memory.buffer, pointer, bytes).slice());
}

/** As tromino_obstacle. @param {Shape} shape */
export function findObstacle(shape) {
  load();
  const pointer = passHoles(shape);
  if (shape.holes.length > 1) counting = undefined;
  succeed(c.internal_find_obstacle(shape.rows, shape.cols, shape.holes.length, pointer));
  const [reason] = new Uint32Array(memory.buffer, pointer, 1);
  return { reason, marked: [...new Uint8Array(memory.buffer, pointer + 4, COUNT_CELLS)] };
}

/** @param {Shape} shape @param {Uint32Array} words @param {number} count @returns {Part[]} */
const readParts = ({ holes }, words, count) =>
  Array.from({ length: count }, (_, i) => {
    const [row, col, rows, cols, tile, holeCount] = words.subarray(i * PART_WORDS);
    return { row, col, rows, cols, ...(holeCount === 1 && { hole: { ...holes[0] } }), tile };
  });

/** The parts that are open as a construction lays a tile. @param {Shape} shape @param {number} tile */
export function partsAt(shape, tile) {
  select(shape);
  const pointer = reserve(STACK_WORDS * 4);
  succeed(c.internal_plan_step(tile, pointer));
  const words = new Uint32Array(memory.buffer, pointer, STACK_WORDS);
  return readParts(shape, words.subarray(STACK_HEAD_WORDS), words[STACK_HEAD_WORDS - 1]);
}

/** None for a base case. @param {Shape} shape @param {Part} part */
export function halvesOf(shape, { row, col, rows, cols, tile, hole }) {
  select(shape);
  const pointer = reserve(3 * PART_WORDS * 4);
  const words = new Uint32Array(memory.buffer, pointer, 3 * PART_WORDS);
  words.set([
    row,
    col,
    rows,
    cols,
    tile,
    shape.holes.length > 1 ? shape.holes.length : Number(Boolean(hole)),
  ]);
  return readParts(shape, words.subarray(PART_WORDS), c.internal_cut(pointer) ? 2 : 0);
}

/** @param {Scene} scene */
function selectScene({ board, pace, step, colors }) {
  select(board);
  c.internal_select_scene(PACES.indexOf(pace), step, COLORINGS.indexOf(colors));
}

/** @param {number} status */
function succeed(status) {
  if (status !== 0) throw new Error(`Tromino bug: unchecked argument, C status ${status}`);
}

/** @param {number} status */
function reply(status) {
  succeed(status);
  // Growing the memory empties every view of it.
  if (!replyView?.length) {
    replyView = new Float64Array(memory.buffer, c.internal_reply(), REPLY_LENGTH);
  }
  return replyView;
}

/** The shared buffer, good until the next call. @param {number} bytes */
function reserve(bytes) {
  const pointer = c.reserve(bytes);
  if (pointer === 0) throw outOfMemory(bytes);
  return pointer;
}

/** @param {number} bytes */
export function outOfMemory(bytes) {
  const mebibytes = Math.ceil(bytes / 2 ** 20);
  return new TrominoError("out-of-memory", `this device could not spare ${mebibytes} MiB`, {
    mebibytes,
  });
}

/**
 * Writes a region's tile numbers, row by row, at the start of `into`.
 * @param {Spec | Shape} board
 * @param {Region} region
 * @param {Uint32Array | Float64Array} into
 */
export function fill(board, { row, col, rows, cols }, into) {
  select(board);
  // A construction's numbers always fit in 32 bits.
  const wide = into.BYTES_PER_ELEMENT === 8 && "k" in board;
  const bandCells = BAND_BYTES / (wide ? 8 : 4);
  const bandCols = Math.min(cols, bandCells);
  const bandRows = Math.floor(bandCells / bandCols);
  const pointer = reserve(BAND_OFFSET + BAND_BYTES) + BAND_OFFSET;
  const band = new (wide ? Float64Array : Uint32Array)(memory.buffer, pointer, bandCells);
  for (let down = 0; down < rows && cols > 0; down += bandRows) {
    for (let across = 0; across < cols; across += bandCols) {
      const height = Math.min(bandRows, rows - down);
      const width = Math.min(bandCols, cols - across);
      succeed(c.internal_fill_rect(row + down, col + across, height, width, pointer, +wide));
      into.set(band.subarray(0, height * width), down * cols + across);
    }
  }
}

/** @param {Spec} board @param {Cell} cell */
export function tileAt(board, { row, col }) {
  select(board);
  return c.tile_at(board.k, board.hole.row, board.hole.col, row, col, selectedOrder);
}

/** @param {number} pointer @param {number} count @returns {LaidTile[]} */
function readTiles(pointer, count) {
  const words = new Uint32Array(memory.buffer, pointer, count * TILE_WORDS);
  const tiles = [];
  for (let at = 0; at < words.length; at += TILE_WORDS) {
    tiles.push({
      number: words[at] + words[at + 1] * 2 ** 32,
      level: words[at + 2],
      shape: QUADRANTS[words[at + 3]],
      corner: { row: words[at + 4], col: words[at + 5] },
      covered: words[at + 6],
      color: words[at + 7],
    });
  }
  return tiles;
}

/**
 * @param {Spec | Shape} board
 * @param {number} first
 * @param {number} count
 * @returns {Omit<LaidTile, "covered" | "color">[]}
 */
export function tilesFrom(board, first, count) {
  select(board);
  const pointer = reserve(count * TILE_WORDS * 4);
  succeed(c.internal_get_tiles(first, count, pointer));
  return readTiles(pointer, count);
}

/**
 * The tiles begun so far in or at the edge of a region, in tile order.
 * @param {Scene} scene
 * @param {Region} region
 */
export function tilesInView(scene, { row, col, rows, cols }) {
  selectScene(scene);
  const capacity = Math.floor(((rows + 2) * (cols + 2)) / 3);
  const pointer = reserve(capacity * TILE_WORDS * 4);
  return readTiles(
    pointer,
    reply(c.internal_list_tiles(row, col, rows, cols, pointer, capacity))[0],
  );
}

/** @param {Spec} board @param {Pace} pace */
export function stepCount(board, pace) {
  select(board);
  return reply(c.internal_step_count(PACES.indexOf(pace)))[0];
}

/**
 * @param {Spec} board
 * @param {Pace} pace
 * @param {number} index
 * @returns {Step}
 */
export function stepAt(board, pace, index) {
  select(board);
  const fields = reply(c.internal_get_step(PACES.indexOf(pace), index));
  const kind = STEP_KINDS[fields[0]];
  if (kind === "level") return { kind, level: fields[1], stack: [] };
  const stack = [];
  // `| 0` keeps small numbers as small integers, which the engine need not box.
  for (let at = STEP_FIELDS; stack.length < fields[4]; at += CALL_FIELDS) {
    const size = fields[at + 2] | 0;
    stack.push({
      row: fields[at] | 0,
      col: fields[at + 1] | 0,
      rows: size,
      cols: size,
      hole: { row: fields[at + 3] | 0, col: fields[at + 4] | 0 },
      tile: fields[at + 5],
    });
  }
  const { tile } = stack[stack.length - 1];
  if (kind !== "write") return { kind, tile, stack };
  return { kind, tile, cell: { row: fields[2] | 0, col: fields[3] | 0 }, stack };
}

/**
 * The steps of the call that lays a tile, with all the calls below it.
 * @param {Spec} board
 * @param {Pace} pace
 * @param {number} tile
 */
export function callSpan(board, pace, tile) {
  select(board);
  const [first, last] = reply(c.internal_call_span(PACES.indexOf(pace), tile));
  return { first, last };
}

/** 0 on the hole. @param {Spec} board @param {Pace} pace @param {Cell} cell */
export function coveringStep(board, pace, { row, col }) {
  select(board);
  return reply(c.internal_covering_step(PACES.indexOf(pace), row, col))[0];
}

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
  load();
  const pieces = reserve(cells * 9 + words.byteLength);
  const input = pieces + cells * 8;
  const faults = input + words.byteLength;
  new Uint32Array(memory.buffer, input, words.length).set(words);
  return {
    faulty: reply(run(input, faults))[0],
    pieces: new Uint32Array(memory.buffer, pieces, cells).slice(),
    faults: new Uint8Array(memory.buffer, faults, cells).slice(),
  };
}

/** The two labels that belong to no tile. */
export const HOLE_LABEL = 0xffffffff;
export const BLANK_LABEL = 0xfffffffe;

/** @param {number | Extent} board @param {Uint32Array} labels @param {Labelling} labelling */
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
    const count = tiles.length / LISTED_TILE_WORDS;
    return c.internal_check_list(2 ** k, input, faults, count, hole.row, hole.col, +shaped);
  });

/**
 * Counts the ways to cover the cells that are not taken, and finds one. It yields between slices
 * of the work, and starts again if another count has used the counter meanwhile.
 * @param {Extent} extent
 * @param {Uint8Array} taken
 * @returns {Generator<void, { ways: bigint, tiles: Piece[] }>}
 */
export function* countWays({ rows, cols }, taken) {
  load();
  const own = {};
  for (;;) {
    if (counting !== own) {
      const pointer = reserve(COUNT_BYTES);
      new Uint8Array(memory.buffer, pointer).set(taken);
      succeed(c.internal_count_begin(rows, cols));
      counting = own;
    }
    if (reply(c.internal_count_run(CELLS_PER_SLICE))[0] === 0) break;
    yield;
  }
  const pointer = reserve(COUNT_BYTES);
  const [count] = reply(c.internal_count_result());
  const [low, high] = new BigUint64Array(memory.buffer, pointer, 2);
  const words = new Uint32Array(memory.buffer, pointer + WIDE_BYTES, count * LISTED_TILE_WORDS);
  const tiles = Array.from({ length: count }, (_, i) => {
    const [row, col, shape] = words.subarray(i * LISTED_TILE_WORDS);
    return { corner: { row, col }, shape: QUADRANTS[shape] };
  });
  return { ways: (high << 64n) | low, tiles: tiles.reverse() };
}

/**
 * Paints a scene, and lends its RGBA pixels to `use` without a copy.
 * @param {Scene} scene
 * @param {{ row: number, col: number, scale: number, grain: number, width: number, height: number }} viewport
 * @param {number[]} palette As tromino_palette: empty, seam, ground, then the tiles' colours.
 * @param {(pixels: Uint8ClampedArray<ArrayBuffer>) => void} use
 */
export function raster(scene, { row, col, scale, grain, width, height }, palette, use) {
  selectScene(scene);
  new Uint32Array(memory.buffer, c.internal_palette(), palette.length).set(palette);
  const bytes = width * height * 4;
  if (c.internal_raster(row, col, scale, grain, width, height) !== 0) throw outOfMemory(bytes);
  const pointer = reserve(bytes);
  use(new Uint8ClampedArray(memory.buffer, pointer, bytes));
}
