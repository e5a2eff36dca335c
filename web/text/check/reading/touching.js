// Programs that give each tile a random character, or run out of letters, let equal labels touch.
import { groupBy } from "../../../core/group-by.js";
import { cellAt, tileOf } from "../../../core/terms.js";
import { checkLabels, HOLE_LABEL } from "../../../core/validity.js";

/** More labels than any colouring by rule needs. */
const MIN_LABELS = 9;
/** With fewer repeats, a counter that slipped is the likelier cause. */
const MIN_REPEATS = 2;
const MAX_PATCH = 12;

/** @param {string[]} texts The tiles' different labels. @param {number} tiles */
export const areDrawnAtRandom = (texts, tiles) =>
  texts.length >= MIN_LABELS &&
  tiles - texts.length >= MIN_REPEATS &&
  texts.every((text) => text.length === 1);

/** @param {number[]} cells @param {number} size @returns {number[][] | undefined} */
function cutIntoTiles([first, ...rest], size) {
  if (first === undefined) return [];
  for (const [i, second] of rest.entries()) {
    for (const third of rest.slice(i + 1)) {
      const tile = [first, second, third];
      if (!tileOf(tile.map((at) => cellAt(at, size)))) continue;
      const others = cutIntoTiles(
        rest.filter((at) => !tile.includes(at)),
        size,
      );
      if (others) return [tile, ...others];
    }
  }
  return undefined;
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
