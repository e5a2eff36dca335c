// The lines that a run's first wrong step points at by itself.
import { groupBy } from "../../core/group-by.js";
import { sameCell } from "../../core/terms.js";
import { guardOf, HALVES, placesOf, withFeeders } from "./votes.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { Note } from "../../text/check/notes.js" */
/** @import { Wrong } from "./first-wrong.js" */
/** @import { Recording } from "./recording.js" */
/** @import { SourceLines } from "./source-lines.js" */
/** @import { Vote } from "./votes.js" */

/** For a run in which nothing went wrong before the printing. @param {Recording} run @param {SourceLines} source @returns {Vote[]} */
export function votesOfPrinting({ trace }, source) {
  const read = trace.events.filter(({ kind }) => kind === "read").at(-1)?.line;
  const line = read ?? source.printing().at(0);
  return [
    [line, 0.7],
    ...source.feeding(line).map((feeder) => /** @type {Vote} */ ([feeder, 0.35])),
  ];
}

/** @param {Note} note */
export const isBadIndex = ({ code }) =>
  ["bad-index", "out-of-bounds", "bad-address"].includes(code);

/** For a run whose writes all land well: a label is wrong, or else the printing. @param {Recording} run @param {SourceLines} source @returns {Vote[]} */
function votesOfLabels(run, source) {
  const tiles = [...groupBy(run.writes, ({ event }) => event.value).values()];
  const odd = tiles.find(
    (writes) => writes.length === 1 && tiles.some(({ length }) => length === 2),
  );
  if (odd) return withFeeders(odd[0].event.line, 1, odd[0].call, source);
  const [first] = run.writes;
  if (first && (first.event.value === 0 || (tiles.length === 1 && run.size > 2))) {
    const label = source.labelling(first.event.line, first.call.event.defined);
    return [[first.event.line, 0.5], ...label.map((line) => /** @type {Vote} */ ([line, 1]))];
  }
  return votesOfPrinting(run, source);
}

/** The line that writes a missed cell in other runs, and its test. @param {Cell} cell @param {Recording} run @param {Recording[]} runs @returns {Vote[]} */
function votesOfMissedCell(cell, { size }, runs) {
  const [write] = runs
    .filter((other) => other.size === size)
    .flatMap(({ writes }) => writes.filter((each) => sameCell(each.cell, cell)));
  return write
    ? [
        [guardOf(write.call.actions, write.at), 1.2],
        [write.event.line, 0.8],
      ]
    : [];
}

/** @param {Wrong} wrong @param {Recording} run @param {Recording[]} runs All that were traced. @param {SourceLines} source @returns {Vote[]} */
export function votesOfStep({ line, call, at, note, cells }, run, runs, source) {
  if (note.code === "shared-rows")
    return [[source.find(/\]\s*\*.*\]\s*\*/, 1, source.lines.length), 3]];
  if (note.code === "writes-are-right") return votesOfLabels(run, source);
  if (!call) return [[line, 1]];
  if (note.code === "elsewhere") {
    const first = run.tree.calls.find(({ event }) => event.name === call.event.name);
    return [
      [call.event.defined, 2],
      [first?.event.line, 1.8],
      [line, 1],
    ];
  }
  if (note.code === "endless-loop") return withFeeders(line, 3, call, source);
  if (note.code === "stack-overflow")
    return [
      [source.find(/\w/, call.event.defined + 1, line), 1],
      [source.find(HALVES, call.event.defined + 1, line), 0.6],
      [line, 0.8],
    ];
  const lastWrite = run.writes.filter((write) => write.at < at).at(-1);
  const own =
    note.code === "never-written" && lastWrite ? lastWrite : { event: { line }, at, call };
  // An index that fits the board blames the array; any other blames the index.
  const isTooSmall = isBadIndex(note) && !(note.index < 0 || note.index > run.size);
  const declared = isTooSmall ? source.declaring(line) : [];
  const places = placesOf(
    own.event.line,
    own.call,
    ({ event, parent }) => !parent?.parent || event.name === parent.event.name,
  );
  return [
    ...places.slice(0, 2).flatMap((place) => {
      const feeders = source.placing(place.line, place.call.event.defined);
      return [place.line, ...feeders].map(
        (each) =>
          /** @type {Vote} */ ([each, (each === place.line ? 1 : 0.7) * source.roomToSlip(each)]),
      );
    }),
    [guardOf(own.call.actions, own.at), note.code === "on-hole" ? 1 : 0.5],
    [own.call.event.line, 0.4],
    [line, note.code === "exception" ? 1.5 : 0],
    ...(note.code === "never-written" ? votesOfMissedCell(cells[0], run, runs) : []),
    ...declared.map((each) => /** @type {Vote} */ ([each, 1.5])),
  ];
}
