// Programs that give each tile a random character, or run out of letters, let equal labels touch.
import { groupBy } from "../../../core/group-by.js";
import { cellAt, tileOf } from "../../../core/terms.js";
import { checkLabels, HOLE_LABEL } from "../../../core/validity.js";
import { isNumber } from "./vocabulary.js";

/** More labels than any colouring by rule needs. */
const MIN_LABELS = 9;
/** With fewer repeats, a counter that slipped is the likelier cause. */
const MIN_REPEATS = 2;
const MAX_PATCH = 12;

/**
 * @param {import("./scan.js").Scan} scan
 * @param {number[]} used The tiles' different labels.
 * @param {number} tiles
 */
export const areDrawnAtRandom = (scan, used, tiles) =>
  used.length >= MIN_LABELS &&
  tiles - used.length >= MIN_REPEATS &&
  !used.every(isNumber) &&
  used.every((label) => scan.textOf(label).length === 1);

/**
 * Whether labels repeat as they do when a program has fewer than it has tiles. A counter that
 * slipped repeats one, leaves some out, or counts levels; and a missing call repeats only 0.
 * @param {number[]} distinct
 * @param {number[]} counts The cells of each, without the hole.
 * @param {boolean} few They are too few for tile numbers.
 */
export function runOut(distinct, counts, few) {
  const tiles = counts.map((count) => Math.round(count / 3));
  const isOwn = (/** @type {number} */ _, /** @type {number} */ i) =>
    distinct[i] !== 0 && tiles[i] > 0;
  const own = tiles.filter(isOwn).sort((a, b) => a - b);
  const repeats = own.reduce((sum, count) => sum + count - 1, 0);
  const zeros = tiles[distinct.indexOf(0)];
  if (repeats === 0 || own.every((count) => count + 1 < zeros)) return false;
  const numbers = distinct.filter(isOwn).filter(isNumber);
  const least = numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const gapless = numbers.every((number) => number < least + numbers.length);
  const perLevel = own.every((count, i) => count === 4 ** i);
  if (perLevel && numbers.length > 0) return false;
  // 4 × 4 has five tiles, so four colours show as just one repeated label.
  return few || (gapless && (repeats >= MIN_REPEATS || own.length <= 4));
}

/** @param {number[]} cells @param {number} size @returns {number[][] | undefined} */
function cutIntoTiles([first, ...rest], size) {
  if (first === undefined) return [];
  for (const [i, second] of rest.entries()) {
    for (const third of rest.slice(i + 1)) {
      const tile = [first, second, third];
      if (!tileOf(tile.map((at) => cellAt(at, size)))) continue;
      const left = rest.filter((at) => !tile.includes(at));
      const others = cutIntoTiles(left, size);
      if (others) return [tile, ...others];
    }
  }
  return undefined;
}

/** Whether groups of these sizes have the cells for whole tiles and one hole. @param {Iterable<number>} sizes */
export function addUp(sizes) {
  let over = 0;
  for (const size of sizes) over += size % 3;
  return over === 1;
}

/**
 * Whether every patch of one label could be whole tiles, with one cell over for the hole. A large
 * patch is only counted, so this can show a fault but cannot prove a tiling.
 * @param {Uint32Array} codes Of the labels.
 * @param {import("../../../core/terms.js").Extent} extent
 */
export function mayBeTiles(codes, extent) {
  const { pieces } = checkLabels(extent, codes, "colors");
  const sizes = new Uint32Array(pieces.length);
  for (const piece of pieces) sizes[piece]++;
  if (!addUp(sizes)) return false;
  /** @type {Map<number, number[]>} */
  const open = new Map();
  return pieces.every((piece, at) => {
    if (sizes[piece] > MAX_PATCH) return true;
    const patch = [...(open.get(piece) ?? []), at];
    if (patch.length < sizes[piece]) return open.set(piece, patch);
    open.delete(piece);
    const choices =
      patch.length % 3 ? patch.map((_, hole) => patch.filter((_, i) => i !== hole)) : [patch];
    return choices.some((cells) => cutIntoTiles(cells, extent.cols));
  });
}

/**
 * Cuts the patches that are not one tile into several, and has C check the result.
 * @param {import("../../../core/validity.js").Findings} findings Of the labels as colours.
 * @param {import("../../../core/terms.js").Extent} extent
 * @param {number[]} holes Their indices.
 * @returns The findings of a sound tiling, or undefined.
 */
export function partPatches({ pieces, faults, faulty }, extent, holes) {
  if (faulty > pieces.length / 2 || (pieces.length - holes.length) % 3) return undefined;
  const numbers = pieces.slice();
  for (const at of holes) numbers[at] = HOLE_LABEL;
  const cells = [];
  for (let at = 0; at < faults.length; at++) if (faults[at]) cells.push(at);
  for (const patch of groupBy(cells, (at) => pieces[at]).values()) {
    const tiles = patch.length <= MAX_PATCH ? cutIntoTiles(patch, extent.cols) : undefined;
    if (!tiles || pieces[patch[0]] >= pieces.length) return undefined;
    for (const tile of tiles) for (const at of tile) numbers[at] = tile[0];
  }
  const parted = checkLabels(extent, numbers, "numbers");
  return parted.faulty === 0 ? parted : undefined;
}
