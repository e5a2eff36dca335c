// The project's words. The lists are in the order of the C enums.

/**
 * A cell, from 0 at the top left.
 * @typedef {{ readonly row: number, readonly col: number }} Cell
 */
/** A place on the board, in fractions of cells. @typedef {{ row: number, col: number }} Point */
/** A board's height and width, in cells. @typedef {{ readonly rows: number, readonly cols: number }} Extent */
/**
 * A rectangle of cells: its top left cell and its extent.
 * @typedef {{ row: number, col: number, rows: number, cols: number }} Region
 */
/**
 * Top left, top right, bottom left or bottom right.
 * @typedef {"tl" | "tr" | "bl" | "br"} Quadrant
 */
/**
 * `proof`: one step per tile. `code`: five per tile, as the textbook program runs.
 * `levels`: one per level.
 * @typedef {"proof" | "code" | "levels"} Pace
 */
/**
 * What a tile's colour shows. `three` uses three colours so that neighbours differ.
 * @typedef {"level" | "shape" | "order" | "three"} Coloring
 */
/**
 * @typedef {object} Tile
 * @property {number} number From 1, in the order that the recursion lays tiles.
 * @property {number} level log2 of the side of the sub-board that the tile is the centre of; 1 on
 *   a board that is not a 2^k square with one hole.
 * @property {Quadrant} shape Where the corner lies in the tile's 2 × 2 box.
 * @property {Cell} corner The elbow cell.
 * @property {Cell[]} cells All three, in reading order.
 */
/**
 * Where a tile lies, whoever laid it.
 * @typedef {{ shape: Quadrant, corner: Cell }} Piece
 */
/**
 * An open call of the recursion.
 * @typedef {object} Call
 * @property {number} row The top of its sub-board.
 * @property {number} col The left of its sub-board.
 * @property {number} rows
 * @property {number} cols
 * @property {Cell} hole The board's hole, or the covered cell that stands in for one.
 * @property {number} tile The number that the call takes.
 */
/** An open call of a construction. It has `hole` if it holds the board's only one. @typedef {Omit<Call, "hole"> & { hole?: Cell }} Part */
/**
 * @typedef {object} Step
 * @property {"place" | "call" | "write" | "return" | "level"} kind
 * @property {number} [tile] The acting call's tile; absent from a `level` step.
 * @property {Cell} [cell] The cell that a `write` step covers.
 * @property {number} [level] The level that a `level` step lays.
 * @property {Call[]} stack The open calls, outermost first, down to the acting one.
 */
/** How coordinates are shown: from 0, from 1, or as x and y. @typedef {"zero" | "one" | "xy"} Coords */
/** How coordinates are written. @typedef {{ firstIndex: number, origin: "top-left" | "bottom-left" }} Convention */
/**
 * What the labels of a printed board stand for.
 * @typedef {"numbers" | "colors" | "shapes"} Labelling
 */
/** @typedef {{ readonly k: number, readonly hole: Cell, readonly order: readonly Quadrant[] }} Spec */
/** Any board, whether or not it can be tiled. @typedef {Extent & { readonly holes: readonly Cell[] }} Shape */

export const MAX_SIDE = 16384;
export const MAX_COUNT_SIDE = 16;
export const MAX_K = 26;
export const MAX_CELLS_K = 14;

/** @type {readonly Quadrant[]} */
export const QUADRANTS = ["tl", "tr", "bl", "br"];
/** @type {readonly Pace[]} */
export const PACES = ["proof", "code", "levels"];
/** @type {readonly Coloring[]} */
export const COLORINGS = ["level", "shape", "order", "three"];
/** @type {readonly Coords[]} */
export const COORDS = ["zero", "one", "xy"];
/** @type {readonly Labelling[]} */
export const LABELLINGS = ["numbers", "colors", "shapes"];

/** @param {Coords} coords @returns {Convention} */
export const conventionOf = (coords) => ({
  firstIndex: coords === "zero" ? 0 : 1,
  origin: coords === "xy" ? "bottom-left" : "top-left",
});

/** How many tiles cover a sub-board. @param {number} level */
export const tilesIn = (level) => (4 ** level - 1) / 3;

/** The level of a side that is a power of two. @param {number} size */
export const levelOf = (size) => 31 - Math.clz32(size);

/** @param {Cell} a @param {Cell} b */
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @param {Spec} a @param {Spec} b */
export const sameBoard = (a, b) =>
  a.k === b.k && sameCell(a.hole, b.hole) && `${a.order}` === `${b.order}`;

/** A plain copy of a board's description. @param {Spec} board */
export const specOf = ({ k, hole, order }) => ({ k, hole: { ...hole }, order: [...order] });

/** @param {Piece} a @param {Piece} b */
export const samePiece = (a, b) => a.shape === b.shape && sameCell(a.corner, b.corner);

/** @param {number | Extent} board A square's side will do. @returns {Extent} */
export const extentOf = (board) =>
  typeof board === "number" ? { rows: board, cols: board } : board;

/** A whole square board. @param {number} size @returns {Region} */
export const allCells = (size) => ({ row: 0, col: 0, rows: size, cols: size });

/** @param {Extent} extent @returns {Region} */
export const wholeBoard = ({ rows, cols }) => ({ row: 0, col: 0, rows, cols });

/** @param {Extent} extent */
export const longerSide = ({ rows, cols }) => Math.max(rows, cols);

/** @param {Cell} cell @returns {Region} */
export const regionOf = ({ row, col }) => ({ row, col, rows: 1, cols: 1 });

/** @param {Region} region @returns {Point} */
export const middleOf = ({ row, col, rows, cols }) => ({
  row: row + rows / 2,
  col: col + cols / 2,
});

/** The cell of a board that is nearest to a point. @param {Point} point @param {Extent} extent @returns {Cell} */
export const nearestCell = ({ row, col }, { rows, cols }) => ({
  row: Math.max(0, Math.min(Math.floor(row), rows - 1)),
  col: Math.max(0, Math.min(Math.floor(col), cols - 1)),
});

/**
 * It stops at the edge.
 * @param {Cell} cell
 * @param {Cell} direction
 * @param {Extent} extent
 */
export const moved = (cell, direction, extent, distance = 1) =>
  nearestCell(
    { row: cell.row + direction.row * distance, col: cell.col + direction.col * distance },
    extent,
  );

/** @param {Piece} tile @param {Cell} cell */
export const covers = (tile, cell) => cellsOf(tile).some((each) => sameCell(each, cell));

/** @param {Region} region @param {Cell} cell */
export const contains = ({ row, col, rows, cols }, cell) =>
  cell.row >= row && cell.row < row + rows && cell.col >= col && cell.col < col + cols;

/**
 * The quadrant of a square that a cell lies in.
 * @param {Region} square
 * @param {Cell} cell
 */
export function quadrantOf({ row, col, rows }, cell) {
  return QUADRANTS[(cell.row - row < rows / 2 ? 0 : 2) + (cell.col - col < rows / 2 ? 0 : 1)];
}

/**
 * The top left cell of a tile's 2 × 2 box.
 * @param {Piece} tile
 * @returns {Cell}
 */
export function boxOf({ shape, corner }) {
  const place = QUADRANTS.indexOf(shape);
  return { row: corner.row - (place >> 1), col: corner.col - (place & 1) };
}

/** The bits of the three places that a shape covers in its box. @param {Quadrant} shape */
const bitsOf = (shape) => 15 ^ (8 >> QUADRANTS.indexOf(shape));

/**
 * A tile's cells in reading order, or those whose place in the box is a bit of `covered`.
 * @param {Piece & { covered?: number }} tile
 * @returns {Cell[]}
 */
export function cellsOf(tile) {
  const { row, col } = boxOf(tile);
  const covered = tile.covered ?? bitsOf(tile.shape);
  const cells = [];
  for (let place = 0; place < 4; place++) {
    if (covered & (1 << place)) cells.push({ row: row + (place >> 1), col: col + (place & 1) });
  }
  return cells;
}

/**
 * The tile that three cells make; undefined if they are not an L.
 * @param {readonly Cell[]} cells
 * @returns {Piece | undefined}
 */
export function tileOf(cells) {
  for (const corner of cells.length === 3 ? cells : []) {
    const beside = cells.find(
      ({ row, col }) => row === corner.row && Math.abs(col - corner.col) === 1,
    );
    const aboveOrBelow = cells.find(
      ({ row, col }) => col === corner.col && Math.abs(row - corner.row) === 1,
    );
    if (!beside || !aboveOrBelow) continue;
    return {
      shape: QUADRANTS[(aboveOrBelow.row < corner.row ? 2 : 0) + (beside.col < corner.col ? 1 : 0)],
      corner,
    };
  }
  return undefined;
}

/** The cell at an index, row by row. @param {number} index @param {number} size @returns {Cell} */
export const cellAt = (index, size) => ({ row: Math.floor(index / size), col: index % size });

/** @param {Cell} cell @param {number} size */
export const indexOf = ({ row, col }, size) => row * size + col;

/** @param {number} size */
export const isPowerOfTwo = (size) => size === 2 ** levelOf(size);

/** All 24 orders of the quadrants, the default first. */
export const allOrders = () => permutations(QUADRANTS);

/** @template T @param {readonly T[]} items @returns {T[][]} */
export function permutations(items) {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item) =>
    permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

/** Each quadrant of a square, with its cell at the centre and the hole that its call is given. @param {Region} region @param {Cell} hole */
export const quadrantsOf = ({ row, col, rows }, hole) =>
  QUADRANTS.map((name, i) => {
    const [half, down, across] = [rows / 2, i >> 1, i & 1];
    const region = { row: row + down * half, col: col + across * half, rows: half, cols: half };
    const centre = { row: row + half - 1 + down, col: col + half - 1 + across };
    const hasHole = contains(region, hole);
    return { name, region, centre, hasHole, hole: hasHole ? hole : centre };
  });
