// One run of the function as steps that can be played, with the first that cannot be part of a tiling.
import { groupBy } from "../core/group-by.js";
import { allCells, cellAt, contains, indexOf, sameCell } from "../core/terms.js";
import { taskOf } from "./readings.js";
import { isMissed, reviewRun } from "./review.js";
import { tileKey } from "./tiles.js";

/** @import { Cell, Quadrant, Region } from "../core/terms.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Event } from "./trace.js" */
/** @import { Recursion } from "./recursion.js" */
/** @import { Item, Run } from "./review.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Mark } from "./tiles.js" */
/**
 * One call of the student's function.
 * @typedef {object} Frame
 * @property {string} name
 * @property {string} text The call, as a student would write it.
 * @property {number} line Where it was called, or 0.
 * @property {number} parent An index into `frames`, or -1.
 * @property {[name: string, value: number][]} args
 * @property {Region} [region] The square that its arguments name.
 * @property {Cell} [hole] The cell that they name as its hole.
 */
/**
 * A `write` may be outside the board. A `stop` writes nothing: it is the return or the crash that went
 * wrong. `tile` numbers the tiles from 1, as they first appear.
 * @typedef {{ line: number, frame: number } & (
 *   { kind: "write", cell: Cell, text: string, tile: number, previous?: string } | { kind: "stop" })} Step
 */
/** @typedef {{ event: Event, note: Note, cells: Cell[] }} Wrong */

const NAMED_CELLS = 3;
/** A right function makes one write a cell. Many more than that are an endless loop's. */
const MAX_WRITES_PER_CELL = 4;

/** @param {Run} run @param {(mark: Mark) => string} tileOf @returns {Wrong | undefined} */
function firstBadWrite({ size, hole, marks }, tileOf) {
  /** @type {Map<number, Mark>} */
  const board = new Map();
  /** @type {Map<string, Cell[]>} */
  const tiles = new Map();
  for (const mark of marks) {
    const cell = { row: mark.row, col: mark.col };
    /** @param {string} code @param {object} [more] */
    const wrong = (code, more) => ({
      event: mark,
      note: { code, cell, text: mark.label, ...more },
      cells: [cell],
    });
    if (!contains(allCells(size), cell)) return wrong("outside", { size });
    if (sameCell(cell, hole)) {
      // A function may put a mark of its own on the hole.
      const isAlone = marks.filter(({ label }) => label === mark.label).length === 1;
      if (isAlone && Number(mark.label) <= 0) continue;
      return wrong("on-hole");
    }
    const before = board.get(indexOf(cell, size));
    if (before && tileOf(before) === tileOf(mark)) continue;
    if (before) return wrong("on-tile", { other: before.label !== mark.label && before.label });
    const others = tiles.get(tileOf(mark)) ?? [];
    if (others.length === 3) return wrong("fourth-cell");
    if (others.some(({ row, col }) => Math.abs(row - cell.row) > 1 || Math.abs(col - cell.col) > 1))
      return wrong("out-of-shape", { others });
    tiles.set(tileOf(mark), [...others, cell]);
    board.set(indexOf(cell, size), mark);
  }
  return undefined;
}

/** The first write whose label never gets three cells. @param {Run} run @returns {Wrong | undefined} */
function firstShortTile({ marks, hole }) {
  const laid = marks.filter((mark) => !sameCell(mark, hole));
  const tile = [...groupBy(laid, ({ label }) => label).values()].find(({ length }) => length < 3);
  if (!tile) return undefined;
  const [{ row, col, label: text }] = tile;
  const note = { code: "short-tile", cell: { row, col }, text, count: tile.length };
  return { event: tile[0], cells: [note.cell], note };
}

/** The line that most of the open calls came from. The last call may be from a sound one. @param {Frame[]} frames @param {number} call */
function runawayLine(frames, call) {
  const lines = [];
  for (let at = call - 1; at >= 0; at = frames[at].parent) lines.push(frames[at].line);
  return [...groupBy(lines, Number).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** The first call to return with some of its board never written. @param {Run} run @param {Frame[]} frames @returns {Wrong | undefined} */
function firstEarlyReturn({ size, hole, marks, trace }, frames) {
  const covered = new Set([hole, ...marks].map(({ row, col }) => `${row} ${col}`));
  const all = Array.from({ length: size ** 2 }, (_, i) => cellAt(i, size));
  const empty = all.filter(({ row, col }) => !covered.has(`${row} ${col}`));
  const ends = trace.ending === "returned" ? trace.calls.flatMap(({ end }) => end ?? []) : [];
  for (const event of ends.sort((a, b) => a.at - b.at)) {
    const { region, hole: own = hole, line: from, name, parent } = frames[event.call - 1];
    const isPart = region && region.rows > 1 && region.rows < size;
    const cells = empty.filter(
      (cell) => parent < 0 || (isPart && contains(region, cell) && !sameCell(cell, own)),
    );
    const named = { count: cells.length, cells: cells.slice(0, NAMED_CELLS) };
    if (cells.length > 0)
      return { event, cells, note: { code: "returns-early", from, name, ...named } };
  }
  return undefined;
}

/**
 * What an open call did wrong that led to a wrong step.
 * @param {Item[]} items
 * @param {Frame[]} frames
 * @param {number} call
 * @returns {Note | undefined}
 */
function causeOf(items, frames, call) {
  const open = new Set();
  for (let at = call; at > 0; at = frames[at - 1].parent + 1) open.add(at);
  for (const { check, child, part, hole, call: owner } of items.filter(isMissed)) {
    const taken = child === undefined ? undefined : frames[child - 1];
    if (check === "holes" && open.has(child) && taken?.hole)
      return { code: "takes-hole", from: taken.line, taken: taken.hole, hole };
    if (check === "calls" && !taken && owner === call && part !== "extra")
      return { code: "skips", quadrant: part };
  }
  return undefined;
}

/** The order of the quadrants, if all calls keep to one. @param {Item[]} items */
function commonOrder(items) {
  const made = items.filter(({ check, child }) => check === "calls" && child);
  made.sort((a, b) => Number(a.child) - Number(b.child));
  const [first, ...others] = [...groupBy(made, ({ call }) => call).values()].map((each) =>
    each.map(({ part }) => /** @type {Quadrant} */ (part)),
  );
  const isCommon = first?.length === 4 && others.every((order) => `${order}` === `${first}`);
  return isCommon ? first : undefined;
}

/** An argument's numbers, or its name if it is a board or a counter. @param {Shape} shape @param {number[]} values @param {string} name @returns {string} */
function argumentText(shape, values, name) {
  if (shape.kind === "number") return `${values[shape.slot]}`;
  const parts = shape.kind === "group" ? shape.parts : [];
  if (parts.length < 2 && parts[0]?.shape.kind !== "group") return name;
  return `(${parts.map((part) => argumentText(part.shape, values, `${part.key}`)).join(", ")})`;
}

/** @param {Recursion} recursion @param {Run & { isRight: boolean, byCall: boolean }} run One with every detail. */
export function replayOf({ inputs, fit, loops }, run) {
  const [{ outline, slots, params }, { target }] = [inputs, inputs.candidate];
  const { reading } = /** @type {import("./recursion.js").Fit} */ (fit);
  const { trace, size } = run;
  const lineOf = (/** @type {number} */ line) => (line > 0 ? outline.placeOf(line).line : 0);
  /** @type {Frame[]} */
  const frames = trace.calls.slice(1).map(({ line, call, slots: values }) => ({
    name: `${target.name}`,
    text: `${target.name}(${params.map((shape, i) => argumentText(shape, values, `${target.params?.[i].name}`)).join(", ")})`,
    line: lineOf(line),
    parent: call - 1,
    args: values.map((value, i) => [slots[i].name, value]),
    ...taskOf(reading, values),
  }));
  const items = loops ? [] : reviewRun(run, reading);
  const tileOf = (/** @type {Mark} */ mark) => tileKey(mark, run.byCall);
  const marks = run.marks.slice(0, MAX_WRITES_PER_CELL * size ** 2);
  /** @type {Map<string, number>} */
  const tiles = new Map();
  /** @type {Map<string, string>} */
  const board = new Map();
  /** @type {Step[]} */
  const steps = marks.map((mark) => {
    const { row, col, label: text } = mark;
    const tile = tiles.get(tileOf(mark)) ?? tiles.size + 1;
    const previous = board.get(`${row} ${col}`);
    tiles.set(tileOf(mark), tile);
    board.set(`${row} ${col}`, text);
    const place = { line: lineOf(mark.line), frame: mark.call - 1 };
    return { kind: "write", ...place, cell: { row, col }, text, tile, previous };
  });
  const shown = { frames, steps, calls: frames.length, truncated: marks.length < run.marks.length };
  if (run.isRight) return { ...shown, order: commonOrder(items) };

  const { ending, last, message } = trace;
  const stops =
    ending === "returned" ? [] : [{ event: last, note: { code: ending, message }, cells: [] }];
  const slips = [firstBadWrite({ ...run, marks }, tileOf), firstEarlyReturn(run, frames)];
  // A function that never ends scribbles on the board first, but the student needs to hear that it is endless.
  const causes =
    ending === "returned" || ending === "crash" ? slips.flatMap((each) => each ?? []) : [];
  const [first] = [...causes, ...stops].sort((a, b) => a.event.at - b.event.at);
  const wrong = first ?? firstShortTile({ ...run, marks });
  if (!wrong) return shown;
  const { at, call } = wrong.event;
  const line = (ending === "too-deep" && runawayLine(frames, call)) || lineOf(wrong.event.line);
  const exact = marks.indexOf(/** @type {Mark} */ (wrong.event));
  const before = exact >= 0 ? exact : marks.filter((mark) => mark.at < at).length;
  if (exact < 0) steps.splice(before, 0, { kind: "stop", line, frame: call - 1 });
  /** @type {Note} */
  const note = { ...wrong.note, line, cause: causeOf(items, frames, call) };
  return { ...shown, wrong: { step: before + 1, note, cells: wrong.cells } };
}
