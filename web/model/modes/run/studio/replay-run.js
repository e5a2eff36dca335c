// A replay as a run that the ordinary player can play.
import { groupBy } from "../../../../core/group-by.js";
import { allCells, contains, levelOf, sameCell } from "../../../../core/terms.js";

/** @import { Mark, Run } from "../../../../core/run.js" */
/** @import { Call, Cell } from "../../../../core/terms.js" */
/** @import { Frame } from "../../../../program/replay.js" */
/** @import { Replay } from "../../../../sandbox/contract.js" */
/** What a cell holds. Cells with one `group` are drawn as one tile. @typedef {{ cell: Cell, text: string, number: number, group: number, color: number }} Entry */
/** `covered` has the cells that are written by the end, but for the hole. @typedef {Run & { entries: (step: number) => Entry[], covered: () => Entry[], strays: boolean }} ReplayRun */

/** The calls that are open, outermost first, as indexes. @param {Frame[]} frames @param {number} innermost */
export function openFrames(frames, innermost) {
  const open = [];
  for (let at = innermost; frames[at]; at = frames[at].parent) open.push(at);
  return open.reverse();
}

/** The innermost open call whose square is known. @param {Frame[]} frames @param {number} innermost */
export function framedCall(frames, innermost) {
  let frame = frames[innermost];
  while (frame && !frame.region) frame = frames[frame.parent];
  return /** @type {Frame | undefined} */ (frame);
}

/** What each step writes. A value's fourth write starts another tile. @param {Replay} replay */
function writtenEntries({ steps, frames }) {
  /** @type {Map<number, { group: number, color: number, count: number }>} */
  const latest = new Map();
  return steps.map((step, index) => {
    if (step.kind !== "write") return undefined;
    let tile = latest.get(step.tile);
    if (!tile || tile.count === 3) {
      const side = framedCall(frames, step.frame)?.region?.rows ?? 2;
      const color = Math.min(31, Math.max(1, Math.round(levelOf(side)) || 1));
      latest.set(step.tile, (tile = { group: index, color, count: 0 }));
    }
    tile.count++;
    const { cell, text } = step;
    return { cell, text, number: step.tile, group: tile.group, color: tile.color };
  });
}

/** @param {Replay} replay @returns {Entry[]} */
function printedEntries({ printed = [] }) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  return printed.flatMap((line, row) =>
    line.flatMap((text, col) => {
      if (text === null) return [];
      const number = numbers.get(text) ?? numbers.size + 1;
      numbers.set(text, number);
      return { cell: { row, col }, text, number, group: number, color: 1 };
    }),
  );
}

/** The last entry on each cell. @param {Entry[]} entries */
export const latestOn = (entries) => [
  ...new Map(entries.map((each) => [`${each.cell.row} ${each.cell.col}`, each])).values(),
];

/** @param {Entry[]} entries @returns {Mark[]} */
export const marksOf = (entries) =>
  [...groupBy(entries, ({ group }) => group).values()].map((group) => ({
    number: group[0].number,
    color: group[0].color,
    cells: group.map(({ cell }) => cell).sort((a, b) => a.row - b.row || a.col - b.col),
  }));

/** The steps of each call, with its children's. A child comes after its parent. @param {Replay} replay */
function spansOf({ frames, steps }) {
  const spans = frames.map(() => ({ first: Infinity, last: 0 }));
  /** @param {number} frame @param {{ first: number, last: number }} part */
  function widen(frame, { first, last }) {
    const span = spans[frame];
    if (span) [span.first, span.last] = [Math.min(span.first, first), Math.max(span.last, last)];
  }
  steps.forEach(({ frame }, index) => widen(frame, { first: index + 1, last: index + 1 }));
  for (let at = frames.length - 1; at >= 0; at--) widen(frames[at].parent, spans[at]);
  return spans;
}

/** @param {Replay} replay @returns {ReplayRun} */
export function runOfReplay(replay) {
  const { hole, frames, steps, ofRecursion } = replay;
  const size = (!ofRecursion && replay.printed?.length) || replay.size;
  const board = allCells(size);
  const written = writtenEntries(replay);
  const printed = ofRecursion ? undefined : printedEntries(replay);
  const spans = spansOf(replay);
  /** A call's `tile` is its frame's index. @type {Call[]} */
  const calls = frames.map((frame, tile) => ({
    ...(frame.region ?? board),
    hole: frame.hole ?? hole ?? board,
    tile,
  }));
  const depths = /** @type {number[]} */ ([]);
  for (const { parent } of frames) depths.push((depths[parent] ?? 0) + 1);

  /** Every frame asks, and most for the same step. */
  let last = { step: -1, entries: /** @type {Entry[]} */ ([]) };
  /** @param {number} step */
  function entries(step) {
    if (step !== last.step)
      last = { step, entries: latestOn(written.slice(0, step).flatMap((each) => each ?? [])) };
    return printed ?? last.entries;
  }

  return {
    rows: size,
    cols: size,
    holes: hole && size === replay.size ? [hole] : [],
    length: steps.length,
    lastNumber: (printed ?? written).reduce((most, each) => Math.max(most, each?.number ?? 0), 0),
    strays: written.some((entry) => entry && !contains(board, entry.cell)),
    entries,
    covered: () =>
      entries(steps.length).filter(
        ({ cell }) => contains(board, cell) && !(hole && sameCell(cell, hole)),
      ),
    marks: (_region, step) => marksOf(entries(step).filter(({ cell }) => contains(board, cell))),
    step(index) {
      const step = steps[index - 1];
      const stack = openFrames(frames, step.frame).map((at) => calls[at]);
      return step.kind === "write"
        ? { kind: "write", tile: step.tile, cell: step.cell, stack }
        : { kind: "return", stack };
    },
    calls: calls[0] && {
      root: calls[0],
      depth: depths.reduce((a, b) => Math.max(a, b)),
      childrenOf: ({ tile }) => calls.filter((_, at) => frames[at].parent === tile),
      spanOf: ({ tile }) => spans[tile],
    },
  };
}
