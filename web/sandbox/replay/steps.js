// A recording as the steps and frames that the player is given.
import { textOf, tileKey } from "./first-wrong.js";

/** @import { Frame, Replay, ReplayStep } from "../contract.js" */
/** @import { Call } from "./calls.js" */
/** @import { Wrong } from "./first-wrong.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Task } from "./roles.js" */

/** A right program makes one write a cell. Many more than that are an endless loop's. */
const MAX_WRITES_PER_CELL = 4;

/**
 * @param {Recording} run @param {Wrong | undefined} wrong @param {(call: Call) => Task | undefined} taskOf
 * @returns {Pick<Replay, "frames" | "steps" | "truncated" | "wrong">}
 */
export function listSteps(run, wrong, taskOf) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Map<Call | undefined, number>} */
  const indices = new Map([[undefined, -1]]);
  /** Only the calls that some step is in are kept. @param {Call | undefined} call */
  function frameOf(call) {
    const unlisted = [];
    for (let each = call; each && !indices.has(each); each = each.parent) unlisted.push(each);
    for (const each of unlisted.reverse()) {
      const { name, line, args } = each.event;
      indices.set(each, frames.length);
      frames.push({ name, line, args, parent: indices.get(each.parent) ?? -1, ...taskOf(each) });
    }
    return indices.get(call) ?? -1;
  }

  const writes = run.writes.slice(0, MAX_WRITES_PER_CELL * run.size ** 2);
  /** @type {Map<string, number>} */
  const tiles = new Map();
  /** @type {Map<string, string>} */
  const board = new Map();
  /** @type {ReplayStep[]} */
  const steps = writes.map((write) => {
    const { cell, event, call } = write;
    const [key, place, text] = [tileKey(write, run), `${cell.row} ${cell.col}`, textOf(write, run)];
    const [tile, previous] = [tiles.get(key) ?? tiles.size + 1, board.get(place)];
    tiles.set(key, tile);
    board.set(place, text);
    return { kind: "write", line: event.line, frame: frameOf(call), cell, text, tile, previous };
  });
  const truncated = run.trace.truncated || writes.length < run.writes.length;
  if (!wrong) return { frames, steps, truncated };

  const before = writes.filter(({ at }) => at < wrong.at).length;
  if (writes[before]?.at !== wrong.at)
    steps.splice(before, 0, { kind: "stop", line: wrong.line, frame: frameOf(wrong.call) });
  return {
    frames,
    steps,
    truncated,
    wrong: { step: before + 1, note: wrong.note, cells: wrong.cells },
  };
}
