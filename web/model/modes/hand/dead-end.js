// Finds a short reason why a position cannot be finished.
import { countWays } from "../../../core/completions.js";
import { groupBy } from "../../../core/group-by.js";
import { cellAt } from "../../../core/terms.js";
import { FreeCells } from "./free-cells.js";

/** @import { Cell, Extent, Piece } from "../../../core/terms.js" */
/** @import { Placement } from "./free-cells.js" */
/**
 * @typedef {object} Reason
 * @property {{ cell: Cell, tile: Piece }[]} forced In order, each the only tile that fits on its cell.
 * @property {"cell" | "region" | "choice"} kind What is wrong once the forced tiles are laid.
 * `cell`: no tile fits on `cells[0]`. `region`: `cells` is cut off and cannot be covered.
 * `choice`: each tile that fits on `cells[0]`, with those that it forces, strands a cell.
 * @property {Cell[]} cells
 * @property {number} [choices] How many tiles fit on `cells[0]`.
 * @property {Cell[]} [stranded] After each choice, one of these has no tile that fits, or lies
 * in a cut-off region whose size is no multiple of 3.
 */
/**
 * A reason while it is being sought. `effort` is how many cells a student must look at.
 * @typedef {object} Finding
 * @property {Placement[]} chain
 * @property {Reason["kind"]} kind
 * @property {number[]} cells
 * @property {number} effort
 * @property {number} [choices]
 * @property {number[]} [stranded]
 */

// Beyond these limits a reason is no longer short.
const MAX_FORCED = 12;
const MAX_CHOICES = 5;
const MAX_FORCED_BY_CHOICE = 5;
/** For a region whose size is a multiple of 3, which a student can check only by trial. */
const MAX_TRIED_CELLS = 30;

/** @param {number} tiles @param {number} cells */
const effortOf = (tiles, cells) => 3 * tiles + cells;

/** Less effort first, then fewer forced tiles. @param {Finding} a @param {Finding} b */
const byEase = (a, b) => a.effort - b.effort || a.chain.length - b.chain.length;

/**
 * The cells on which no tile fits, and the cut-off regions that `isBad`, at each step of a chain.
 * @param {FreeCells} start
 * @param {Placement[]} chain
 * @param {(region: number[]) => boolean} isBad
 * @returns {Generator<void, Finding[]>}
 */
function* endingsAlong(start, chain, isBad) {
  /** @type {Finding[]} */
  const endings = [];
  const seen = new Set();
  for (let length = 0; length <= chain.length; length++) {
    const laid = chain.slice(0, length);
    const now = start.after(laid);
    /** @type {{ kind: "cell" | "region", cells: number[], claim: (then: FreeCells) => boolean }[]} */
    const faults = [];
    for (const at of now.all()) {
      /** @param {FreeCells} then */
      const claim = (then) => then.tilesOn(at).length === 0;
      if (claim(now)) faults.push({ kind: "cell", cells: [at], claim });
    }
    for (const cells of now.cutOffRegions().filter(isBad)) {
      /** @param {FreeCells} then */
      const claim = (then) => then.regionOf(cells[0]).length === cells.length;
      faults.push({ kind: "region", cells, claim });
    }
    for (const { kind, cells, claim } of faults) {
      const key = `${kind} ${cells[0]} ${cells.length}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const needed = start.neededFor(laid, claim);
      endings.push({ chain: needed, kind, cells, effort: effortOf(needed.length, cells.length) });
      yield;
    }
    yield;
  }
  return endings;
}

/**
 * The easiest reason that needs no choice.
 * @param {FreeCells} start
 * @returns {Generator<void, Finding | undefined>}
 */
function* findDirect(start) {
  /** @param {number[]} region */
  const isSuspect = (region) => region.length % 3 > 0 || region.length <= MAX_TRIED_CELLS;
  const endings = yield* endingsAlong(start, [], isSuspect);
  // Forced tiles can overlap, so the order matters: each gets a turn at going first.
  for (const at of start.all().filter((at) => start.tilesOn(at).length === 1))
    endings.push(...(yield* endingsAlong(start, start.forcedFrom(at, MAX_FORCED), isSuspect)));

  const coverable = new Set();
  for (const ending of endings.sort(byEase)) {
    const { cells } = ending;
    if (cells.length % 3 > 0) return ending;
    if (coverable.has(cells.join())) continue;
    const others = new Uint8Array(start.rows * start.cols).fill(1);
    for (const at of cells) others[at] = 0;
    if ((yield* countWays(start, others)).ways === 0n) return ending;
    coverable.add(cells.join());
  }
  return undefined;
}

/** A few cells, with at least one from each list. @param {number[][]} lists @returns {number[]} */
function pickFromEach(lists) {
  if (lists.length === 0) return [];
  const [[commonest]] = [...groupBy(lists.flat(), (at) => at).values()].sort(
    (a, b) => b.length - a.length,
  );
  return [commonest, ...pickFromEach(lists.filter((list) => !list.includes(commonest)))];
}

/**
 * The reason that every tile on a cell fails after a chain, if they all do.
 * @param {FreeCells} start
 * @param {Placement[]} chain
 * @param {number} at
 * @param {number} maxEffort The search stops once it cannot do better than this.
 * @returns {Generator<void, Finding | undefined>}
 */
function* tryChoices(start, chain, at, maxEffort) {
  const now = start.after(chain);
  const tiles = now.tilesOn(at);
  if (tiles.length < 2 || tiles.length > MAX_CHOICES) return undefined;
  let effort = effortOf(chain.length + tiles.length, 1);
  const strandedByTile = [];
  for (const tile of tiles) {
    if (effort >= maxEffort) return undefined;
    const next = now.after([tile]);
    const forced = next.forcedFrom(at, MAX_FORCED_BY_CHOICE);
    const endings = yield* endingsAlong(next, forced, (region) => region.length % 3 > 0);
    if (endings.length === 0) return undefined;
    const [easiest] = endings.sort(byEase);
    // The tiles that a choice forces are not shown, but the student must still find them.
    effort += easiest.effort;
    const asEasy = endings.filter((ending) => ending.effort <= easiest.effort + 1);
    strandedByTile.push([...new Set(asEasy.flatMap(({ cells }) => cells))]);
  }
  if (effort >= maxEffort) return undefined;
  const stranded = pickFromEach(strandedByTile).sort((a, b) => a - b);
  return { chain, kind: "choice", cells: [at], effort, choices: tiles.length, stranded };
}

/**
 * The easiest choice that takes less effort than `maxEffort`.
 * @param {FreeCells} start
 * @param {number} maxEffort
 * @returns {Generator<void, Finding | undefined>}
 */
function* findChoice(start, maxEffort) {
  /** @type {Finding | undefined} */
  let best;
  if (maxEffort <= effortOf(2, 3)) return undefined;
  for (const at of start.all()) {
    best = (yield* tryChoices(start, [], at, best?.effort ?? maxEffort)) ?? best;
    // Forced tiles go before a choice only to rule out some of the tiles on its cell.
    const forced = start.forcedFrom(at, MAX_FORCED);
    const count = start.after(forced).tilesOn(at).length;
    if (count >= 2 && count < start.tilesOn(at).length) {
      const chain = start.neededFor(forced, (then) => then.tilesOn(at).length === count);
      best = (yield* tryChoices(start, chain, at, best?.effort ?? maxEffort)) ?? best;
    }
    yield;
  }
  return best;
}

/** @param {FreeCells} start @param {Finding} finding @returns {Reason} */
function toReason(start, { chain, kind, cells, choices, stranded }) {
  /** @param {number} at */
  const toCell = (at) => cellAt(at, start.cols);
  const forced = chain.map((tile, index) => ({
    cell: toCell(/** @type {number} */ (start.after(chain.slice(0, index)).cellForcing(tile))),
    tile: tile.piece,
  }));
  const reason = { forced, kind, cells: cells.map(toCell) };
  return stranded ? { ...reason, choices, stranded: stranded.map(toCell) } : reason;
}

/**
 * The reason that is quickest to check among those found, or undefined if none is short.
 * It yields often, so that a page can stay responsive.
 * @param {Extent} extent
 * @param {Uint8Array} taken Row by row, non-zero where covered or a hole. It has no completion.
 * @returns {Generator<void, Reason | undefined>}
 */
export function* explainDeadEnd(extent, taken) {
  const start = new FreeCells(extent, taken.slice());
  yield;
  const [smallest] = start.cutOffRegions().sort((a, b) => a.length - b.length);
  if (smallest?.length < 3)
    return { forced: [], kind: "region", cells: smallest.map((at) => cellAt(at, start.cols)) };
  const direct = yield* findDirect(start);
  const best = (yield* findChoice(start, direct?.effort ?? Infinity)) ?? direct;
  return best && toReason(start, best);
}
