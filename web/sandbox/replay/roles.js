// Works out what the arguments of the student's recursive function mean, from the values that they take.
import { allCells, contains, levelOf } from "../../core/terms.js";
import { enclosing } from "./calls.js";

/** @import { Cell, Region } from "../../core/terms.js" */
/** @import { Call } from "./calls.js" */
/** @import { Recording } from "./recording.js" */
/** What a call was asked to tile. @typedef {{ region: Region, hole?: Cell }} Task */
/** Reads a call's arguments, on a board of some size. @typedef {(call: Call, size: number) => Task} Roles */
/** The outermost call of a run: its arguments, and the board that they must describe. @typedef {{ values: number[], size: number, hole: Cell }} Root */
/** @typedef {(values: number[], top: number, left: number) => number[]} Extent Gives rows and columns. */

const MAX_SCORED_CALLS = 40;
const MIN_SHARE_UNDERSTOOD = 0.3;

/** @param {Call} call */
const valuesOf = ({ event }) => event.args.map(([, value]) => value);

/** @param {number[]} items */
const pairsOf = (items) => items.flatMap((a) => items.flatMap((b) => (a === b ? [] : [[a, b]])));

/** The positions of the arguments that always have some value. @param {Root[]} roots @param {(root: Root) => number} valueIn */
const positionsOf = (roots, valueIn) =>
  [...roots[0].values.keys()].filter((i) =>
    roots.every((root) => root.values[i] === valueIn(root)),
  );

/** The size may be given as a side, as k, or by the far corner. @param {Root[]} roots @param {number} first @returns {Extent[]} */
function extentsIn(roots, first) {
  /** @param {(size: number) => number} write @param {(value: number) => number} read @returns {Extent[]} */
  const sides = (write, read) =>
    positionsOf(roots, ({ size }) => write(size)).map((i) => (values) => [
      read(values[i]),
      read(values[i]),
    ]);
  /** @param {number} past 1 if the corner is just outside. @returns {Extent[]} */
  const corners = (past) =>
    pairsOf(positionsOf(roots, ({ size }) => first + size - 1 + past)).map(
      ([i, j]) =>
        (values, top, left) => [values[i] - top + 1 - past, values[j] - left + 1 - past],
    );
  return [...sides(Number, Number), ...sides(levelOf, (k) => 2 ** k), ...corners(0), ...corners(1)];
}

/** Every reading that fits the outermost calls. @param {Root[]} given @param {number} first @param {boolean} upwards @returns {Roles[]} */
function readingsOf(given, first, upwards) {
  /** @param {number} row @param {number} rows @param {number} size */
  const turn = (row, rows, size) => (upwards ? size - rows - row : row);
  const roots = given.map((root) => ({
    ...root,
    hole: { row: turn(root.hole.row, 1, root.size), col: root.hole.col },
  }));
  // An argument that does not follow the hole may still be meant to: that can be the very bug.
  const all = [...roots[0].values.keys()];
  const varying = all.filter((i) =>
    roots.some(({ values, size }) => size === roots[0].size && values[i] !== roots[0].values[i]),
  );
  const [rows, cols] = /** @type {const} */ (["row", "col"]).map((axis) => [
    ...new Set([
      ...positionsOf(roots, ({ hole }) => hole[axis] + first),
      ...varying,
      ...(varying.length === 1 ? all : []),
    ]),
  ]);
  const holes = rows.flatMap((i) => cols.filter((j) => j !== i).map((j) => [i, j]));
  const ways = [
    ...[false, true].flatMap((relative) => holes.map((at) => ({ at, relative }))),
    undefined,
  ];
  return pairsOf(positionsOf(roots, () => first)).flatMap(([top, left]) =>
    extentsIn(roots, first).flatMap((extent) =>
      ways.map((way) => (call, size) => {
        const values = valuesOf(call);
        const [row, col] = [values[top] - first, values[left] - first];
        const [rows, cols] = extent(values, values[top], values[left]);
        const region = { row: turn(row, rows, size), col, rows, cols };
        if (!way) return { region };
        const [down, across] = way.at.map((i) => values[i] - first);
        const from = way.relative ? { row, col } : { row: 0, col: 0 };
        return { region, hole: { row: turn(from.row + down, 1, size), col: from.col + across } };
      }),
    ),
  );
}

/** Whether a region is one that the recursion comes to. @param {Region} region @param {number} size */
export const isSubBoard = (region, size) =>
  region.rows === region.cols &&
  Number.isInteger(Math.log2(region.rows)) &&
  region.rows >= 1 &&
  region.row % region.rows === 0 &&
  region.col % region.rows === 0 &&
  contains(allCells(size), region);

/** How much sense a reading makes of a run, from 0 to 1. @param {Roles} roles @param {Recording} run @param {string} solver */
function senseOf(roles, { tree, writes, size }, solver) {
  const calls = tree.calls.filter(({ event }) => event.name === solver).slice(0, MAX_SCORED_CALLS);
  const tests = calls.flatMap((call) => {
    const { region, hole } = roles(call, size);
    return [isSubBoard(region, size), hole !== undefined && contains(region, hole)];
  });
  for (const { call, cell } of writes.slice(0, MAX_SCORED_CALLS)) {
    const maker = enclosing(call, solver);
    if (maker) tests.push(contains(roles(maker, size).region, cell));
  }
  return tests.filter(Boolean).length / Math.max(1, tests.length);
}

/** @param {Recording[]} runs @param {string} solver @returns {Roles | undefined} */
export function findRoles(runs, solver) {
  const roots = runs.flatMap(({ tree, size, hole }) => {
    const root = tree.calls.find(({ event }) => event.name === solver);
    return root && hole ? [{ values: valuesOf(root), size, hole }] : [];
  });
  if (roots.length === 0) return undefined;
  const readings = [false, true].flatMap((upwards) =>
    [0, 1].flatMap((first) => readingsOf(roots, first, upwards)),
  );
  const scores = readings.map((roles) =>
    runs.reduce((sum, run) => sum + senseOf(roles, run, solver) / runs.length, 0),
  );
  const best = Math.max(MIN_SHARE_UNDERSTOOD, ...scores);
  return readings[scores.indexOf(best)];
}
