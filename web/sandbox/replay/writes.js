// The writes that lay tiles, without those that clear the board or mark its hole.
import { groupBy } from "../../core/group-by.js";
import { allCells, contains, sameCell } from "../../core/terms.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { AccessEvent } from "../contract.js" */
/** @import { Action, CallTree } from "./calls.js" */
/** @import { Placement } from "./find-board.js" */
/** @typedef {Action & { event: AccessEvent }} Store */
/** @typedef {Store & { cell: Cell }} Write */

/** A tile has three cells, so more of one value at once is no tile. */
const MIN_CLEARED = 4;

/** @param {Action[]} actions @returns {Store[]} */
export function withoutClearing(actions) {
  /** @type {Store[][]} */
  const runs = [[]];
  for (const action of actions) {
    const { kind } = action.event;
    if (kind === "call") runs.push([]);
    if (kind !== "write") continue;
    const store = /** @type {Store} */ (action);
    const [first] = runs[runs.length - 1];
    if (first && (first.event.line !== store.event.line || first.event.value !== store.event.value))
      runs.push([]);
    runs[runs.length - 1].push(store);
  }
  const last = new Map(runs.flat().map(({ event }) => [event.address, event.value]));
  /** @param {Store[]} run */
  const clears = (run) =>
    run.length >= MIN_CLEARED &&
    (!(Number(run[0].event.value) > 0) ||
      run.filter(({ event }) => last.get(event.address) !== event.value).length > 1);
  return runs.filter((run) => !clears(run)).flat();
}

/**
 * @param {CallTree} tree @param {Placement} place
 * @param {{ size: number, hole?: Cell }} board
 * @returns {Write[]}
 */
export function tileWrites({ actions }, place, { size, hole }) {
  const placed = withoutClearing(actions).flatMap((store) => {
    const cell = place(store.event.address);
    return cell ? [{ ...store, cell }] : [];
  });
  const isInside = (/** @type {Write} */ { cell }) => contains(allCells(size), cell);
  const onHole = (/** @type {Write} */ { cell }) => hole !== undefined && sameCell(cell, hole);
  const laid = placed.filter((write) => isInside(write) && !onHole(write));
  const lines = new Set(laid.map(({ event }) => event.line));
  const byValue = groupBy(laid, ({ event }) => event.value);
  const functions = new Set(laid.map(({ call }) => call.event.name));
  // Elsewhere, only what looks like part of a tile counts: not the hole's mark, nor the next array in memory.
  /** @param {Write} write */
  const isOfTile = ({ event, call }) =>
    lines.has(event.line) ||
    byValue.get(event.value)?.some((other) => other.call === call) ||
    (call.parent && functions.has(call.event.name) && Number(event.value) > 0);
  return placed.filter((write) => (isInside(write) && !onHole(write)) || isOfTile(write));
}
