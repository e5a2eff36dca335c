// Decides what a grid's labels mean, and has C check it under that meaning.
import { cellAt, indexOf } from "../../../core/terms.js";
import { BLANK_LABEL, checkLabels, HOLE_LABEL } from "../../../core/validity.js";
import { readsCounterLate } from "../bugs/counter.js";
import { findHole, findHoles } from "./holes.js";
import { isBlankWord, isVacant, linesOf } from "./lines.js";
import { Unreadable } from "../notes.js";
import { isNumber } from "./vocabulary.js";
import { addUp, areDrawnAtRandom, mayBeTiles, partPatches, runOut } from "./touching.js";
import { holesBesideTileZero, wasNeverWritten } from "./unwritten.js";

/** @import { Cell, Labelling } from "../../../core/terms.js" */
/** @import { Printed, Request } from "../examine.js" */
/** @import { Grid } from "./layouts.js" */
/** @import { Scan } from "./scan.js" */

const MAX_NUMBERED_COLORS = 8;

/** Gives each different label an index from 0, and counts its cells. @param {Int32Array} labels */
function tally(labels) {
  const indices = new Uint32Array(labels.length);
  /** @type {[number[], number[]]} */
  const [distinct, counts] = [[], []];
  // Tile numbers are small, so an array serves for nearly all, and is far faster than a map.
  const small = new Array(labels.length >> 1);
  const others = new Map();
  for (let at = 0; at < labels.length; at++) {
    const label = labels[at];
    const fits = label >= 0 && label < small.length;
    let index = fits ? small[label] : others.get(label);
    if (index === undefined) {
      index = distinct.push(label) - 1;
      counts.push(0);
      if (fits) small[label] = index;
      else others.set(label, index);
    }
    indices[at] = index;
    counts[index]++;
  }
  return { indices, distinct, counts };
}

/**
 * The meanings that a board's labels could have, the likeliest first.
 * @param {number[]} used The tiles' different labels.
 * @param {number} tiles How many tiles their cells would make.
 * @returns {Labelling[]}
 */
function meaningsOf(used, tiles) {
  const few = used.every(isNumber)
    ? used.length <= Math.min(MAX_NUMBERED_COLORS, tiles / 2) ||
      (used.length <= 3 && used.every((n) => n >= 0 && n <= 3))
    : used.length <= Math.max(4, tiles / 2);
  if (!few || used.length >= tiles) return ["numbers"];
  return used.length <= 4 ? ["colors", "shapes"] : ["colors"];
}

/**
 * @param {Scan} scan
 * @param {Grid} grid
 * @param {Request} request
 * @param {{ asked?: Cell, anyShape?: boolean }} board The hole that was asked for on a square, or
 *   that it is a rectangle with any number of holes.
 * @returns {Printed}
 */
export function checkGrid(scan, grid, request, { asked, anyShape }) {
  const { labels, size, layout, prompted } = grid;
  const { labelling, format } = request;
  const { from, to } = linesOf(scan, grid);
  const rows = labels.length / size;
  const extent = { rows, cols: size };
  const { indices, distinct, counts } = tally(labels);
  // If the labels' cells do not add up, neither can their patches', which cost a second check.
  const mayRunOut = !anyShape && addUp(counts);

  const expected = asked && Math.max(asked.row, asked.col) < size ? indexOf(asked, size) : -1;
  const singles = distinct.filter((_, i) => counts[i] === 1);
  const mayBeNumbers = !anyShape && (labelling ?? "numbers") === "numbers";
  const hasFourZeros = mayBeNumbers && singles.length === 0 && counts[distinct.indexOf(0)] === 4;
  const zeroHoles = hasFourZeros ? holesBesideTileZero(grid, distinct) : [];
  let holes;
  if (anyShape) holes = findHoles(scan, grid, distinct, singles, request.holes);
  else if (zeroHoles.length > 0 && !zeroHoles.includes(expected)) holes = [zeroHoles[0]];
  else holes = [findHole(scan, grid, singles, expected)].filter((at) => at >= 0);
  const [hole = -1] = holes;
  for (const at of holes) counts[indices[at]]--;
  const zeroIsBoth =
    zeroHoles.length > 0 ||
    (format.firstTile === 0 && format.holeMark === "0" && hole === expected);

  /** Whether a sign such as "." labels a tile, as when a program uses one character code after another. @param {string} sign */
  function isCounted(sign) {
    const before = String.fromCharCode(sign.charCodeAt(0) - 1);
    return (
      sign.length === 1 &&
      distinct.some((label, i) => counts[i] === 3 && scan.textOf(label) === before)
    );
  }
  /** Whether 0 or -1 is what the board held before any tile was laid. @param {number} i @param {boolean} numbered */
  function isFill(i, numbered) {
    const label = distinct[i];
    if (numbered && counts[i] !== 3 && label === 0) return true;
    const others = distinct.filter((_, j) => j !== i && counts[j] > 0);
    if (label === -1 && !others.some((other) => other <= 0)) return true;
    if (label === 0 && others.length > 0 && !labelling && !others.some(isNumber)) return true;
    if (!numbered) return label === 0 && !labelling && counts[i] > Math.max(3, labels.length / 2);
    return counts[i] === 3 ? wasNeverWritten(grid, label, others, anyShape) : !others.includes(-2);
  }
  // Among numbers, an X is no tile.
  const marksAreBlank =
    anyShape && distinct.length > 1 && distinct.filter((label) => !isNumber(label)).length === 1;
  /** @param {boolean} numbered */
  const blanksIf = (numbered) =>
    distinct.map((label, i) => {
      if (label === labels[hole]) return !(label === 0 && zeroIsBoth);
      if (label === 0 || label === -1) return isFill(i, numbered);
      if (marksAreBlank) return isVacant(scan, label);
      return isBlankWord(scan, label) && !isCounted(scan.textOf(label));
    });
  const blanks = blanksIf(false);
  const used = distinct.filter((_, i) => !blanks[i] && counts[i] > 0);
  const tiles = counts.reduce((sum, count, i) => sum + (blanks[i] ? 0 : count), 0) / 3;

  /** @param {Labelling} kind */
  const attempt = (kind) => {
    const codes = (kind === "numbers" ? blanksIf(true) : blanks).map((isBlank, i) =>
      isBlank ? BLANK_LABEL : i,
    );
    if (kind === "shapes") {
      // C takes labels 0 to 3 for the shapes, so those go to the commonest.
      const ranked = codes.filter((i) => i !== BLANK_LABEL).sort((a, b) => counts[b] - counts[a]);
      ranked.forEach((index, rank) => (codes[index] = rank));
    }
    const coded = new Uint32Array(indices.length);
    for (let at = 0; at < coded.length; at++) coded[at] = codes[indices[at]];
    for (const at of holes) coded[at] = HOLE_LABEL;
    return { kind, findings: checkLabels(extent, coded, kind) };
  };

  const told = labelling ?? (request.hasJudge && used.every(isNumber) ? "numbers" : undefined);
  const meanings = told ? [told] : meaningsOf(used, tiles);
  let best = attempt(meanings[0]);
  if (meanings.length > 1 && best.findings.faulty > 0) {
    // With two labels, almost any patch can be cut into tiles of some shape. So no cell may be over.
    const enough = used.length > 2 ? best.findings.faulty : Number(Number.isInteger(tiles));
    const other = enough > 0 && attempt(meanings[1]);
    if (other && other.findings.faulty < enough) best = other;
  }
  const cells = holes.map((at) => cellAt(at, size));
  const mayRepeat = !told && best.findings.faulty > 0;
  const isLate = () => !anyShape && readsCounterLate({ labels, size, hole: cells[0] });
  if (mayRepeat && areDrawnAtRandom(scan, used, tiles) && !isLate()) {
    best = attempt("colors");
    best.findings = partPatches(best.findings, extent, holes) ?? best.findings;
  }
  const { kind, findings } = best;
  // Five tiles with one number used twice can be, cell for cell, four shape codes.
  const doubtful = !told && !anyShape && size === 4 && used.length === 4 && hole >= 0;
  if (doubtful && kind === "numbers" && attempt("shapes").findings.faulty === 0)
    throw new Unreadable("ambiguous-labels", { from });
  if (mayRepeat && mayRunOut && findings.faulty > 0) {
    const written = distinct
      .filter((_, i) => blanks[i] && counts[i] > 0)
      .every((label) => (label === 0 ? used.some(isNumber) : !isVacant(scan, label)));
    const repeat = written && runOut(distinct, counts, meanings[0] !== "numbers");
    if (repeat && mayBeTiles(indices, extent) && !isLate())
      throw new Unreadable("labels-repeat", { from, size });
  }

  const holeMark = cells[0] && scan.shownAs(labels[hole]);
  // Written out in full: in Node 20, to spread one object into another costs more than the check.
  return {
    size,
    shape: anyShape ? { rows, cols: size, holes: cells } : undefined,
    hole: cells[0],
    zeroHoles: zeroHoles.map((at) => cellAt(at, size)),
    kind,
    findings,
    labels,
    textOf: scan.shownAs,
    reading: { code: "read-grid", from, to, rows, size, layout, prompted, kind, holeMark },
  };
}
