// Turns the hooks that ir/tracing.js put into a program into a trace.

/** @import { CallEvent, Trace, TraceEvent } from "../contract.js" */
/** @import { Field } from "./ir/debug-info.js" */
/** @import { Symbols } from "./ir/tracing.js" */
/** @import { Ending } from "./process.js" */
/**
 * @typedef {object} Frame
 * @property {CallEvent} call
 * @property {number} line The last that it reached.
 * @property {number} [returnLine]
 * @property {Map<number, { first: number, last: number }>} [loops] When each line's loop repeated.
 * @property {number[]} [arrays] Its variable-length ones.
 * @property {number[]} [plain] Plain variables whose address it gave away.
 */

const MAX_EVENTS = 200_000;
const MAX_SAME_WRITES = 16;
/** With fewer calls than this, it was a large array that overflowed the stack. */
const DEEP = 64;

/** @param {DataView} memory @param {number} address @param {Field} field */
function readField(memory, address, { offset, bits, signed }) {
  const at = address + offset;
  if (bits === 8) return signed ? memory.getInt8(at) : memory.getUint8(at);
  if (bits === 16) return signed ? memory.getInt16(at, true) : memory.getUint16(at, true);
  if (bits === 32) return signed ? memory.getInt32(at, true) : memory.getUint32(at, true);
  return Number(signed ? memory.getBigInt64(at, true) : memory.getBigUint64(at, true));
}

/** The outermost loop that went round early in the run and still did near its end. @param {Frame[]} frames @param {number} repeats */
function endlessLoop(frames, repeats) {
  for (const { loops = new Map() } of frames) {
    const lines = [...loops]
      .filter(([, { first, last }]) => first <= repeats / 2 && last > repeats * 0.75)
      .map(([line]) => line);
    if (lines.length > 0) return Math.min(...lines);
  }
  return undefined;
}

/** The call that fills most of the stack. @param {Frame[]} frames */
function commonestCall(frames) {
  const counts = new Map();
  for (const { call } of frames) counts.set(call.line, (counts.get(call.line) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

/** @param {Symbols} symbols */
export function createRecorder({ functions, parameters }) {
  /** @type {TraceEvent[]} */
  const events = [];
  let truncated = false;
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Frame} */
  const outside = { call: { kind: "call", line: 0, name: "", defined: 0, args: [] }, line: 0 };
  let frame = outside;
  /** Sizes in bytes, by address. @type {Map<number, number>} */
  const blocks = new Map();
  /** @type {Set<number>} */
  const plain = new Set();
  let repeats = 0;
  let run = { line: 0, value: 0, length: 0 };
  /** The last index that was outside its array. @type {{ frame: Frame, line: number } | undefined} */
  let strayed;

  /** @param {TraceEvent} event */
  function record(event) {
    if (events.length < MAX_EVENTS) events.push(event);
    else truncated = true;
  }
  /** @param {number} line @param {number} index @param {number} length */
  function checkIndex(line, index, length) {
    if (index >= 0 && index < length) return;
    strayed = { frame, line };
    record({ kind: "bounds", line, index, length });
  }
  function dropArrays() {
    for (const address of frame.arrays?.splice(0) ?? []) blocks.delete(address);
  }

  /** @param {() => DataView} memory @returns {Record<string, (...values: number[]) => void>} */
  const hooks = (memory) => ({
    enter(id) {
      const { name, defined } = functions[id];
      frame = { call: { kind: "call", line: frame.line, name, defined, args: [] }, line: defined };
      frames.push(frame);
      record(frame.call);
    },
    argument(id, slot) {
      if (truncated) return;
      const { isReference, fields } = parameters[id];
      const view = memory();
      const address = isReference ? view.getUint32(slot, true) : slot;
      for (const field of fields) {
        // A bad reference is a fault only once the program uses it.
        if (address + field.offset + field.bits / 8 > view.byteLength) return;
        frame.call.args.push([field.name, readField(view, address, field)]);
      }
    },
    reach: (line) => (frame.line = line),
    willLeave: (line) => (frame.returnLine = line),
    leave(line) {
      record({ kind: "return", line: frame.returnLine ?? (line || frame.line) });
      dropArrays();
      for (const address of frame.plain ?? []) plain.delete(address);
      frames.pop();
      frame = frames.at(-1) ?? outside;
    },
    branch(line, verdict) {
      if (verdict >= 0) record({ kind: "branch", line, taken: verdict === 1 });
    },
    repeat(line) {
      repeats++;
      const loop = (frame.loops ??= new Map()).get(line);
      if (loop) loop.last = repeats;
      else frame.loops.set(line, { first: repeats, last: repeats });
    },
    read(line, address, width, value) {
      if (!plain.has(address)) record({ kind: "read", line, address, width, value });
    },
    write(line, address, width, value) {
      if (plain.has(address)) return;
      if (line !== run.line || value !== run.value) run = { line, value, length: 0 };
      if (++run.length <= MAX_SAME_WRITES) record({ kind: "write", line, address, width, value });
    },
    plain(address) {
      if (plain.has(address)) return;
      plain.add(address);
      (frame.plain ??= []).push(address);
    },
    allocate(address, count, size) {
      if (address !== 0) blocks.set(address, (count >>> 0) * (size >>> 0));
    },
    free: (address) => blocks.delete(address),
    array(address, count, size) {
      blocks.set(address, count * size);
      (frame.arrays ??= []).push(address);
    },
    dropArrays,
    index: checkIndex,
    indexBlock(line, address, index, width, count) {
      const bytes = blocks.get(address);
      if (bytes !== undefined && width * count > 0)
        checkIndex(line, index, Math.floor(bytes / (width * count)));
    },
    indexVector(line, vector, index, width) {
      const view = memory();
      // A row outside its own vector has been reported, and has no length to speak of.
      const isStray =
        strayed?.frame === frame && strayed.line === line && events.at(-1)?.kind === "bounds";
      if (isStray || (vector >>> 0) + 8 > view.byteLength) return;
      const length = (view.getUint32(vector + 4, true) - view.getUint32(vector, true)) / width;
      if (Number.isInteger(length) && length >= 0) checkIndex(line, index, length);
    },
  });

  /** @param {Ending} ending @returns {Trace["fault"]} */
  function faultOf({ cause, execution: { error } }) {
    if (cause === "limit") {
      const line = endlessLoop(frames, repeats);
      return line ? { kind: "endless-loop", line } : undefined;
    }
    if (!cause || frames.length === 0) return undefined;
    const { line } = frame;
    if (cause === "stack-overflow") {
      return { kind: cause, line: frames.length > DEEP ? commonestCall(frames) : line };
    }
    if (cause === "bad-address" && strayed?.frame === frame && strayed.line === line) {
      return { kind: "out-of-bounds", line };
    }
    return { kind: cause, line, ...(cause === "exception" && error && { message: error.trim() }) };
  }

  /** @param {Ending} ending @returns {Trace} */
  function finish(ending) {
    const fault = faultOf(ending);
    return { events, truncated, ...(fault && { fault }) };
  }
  return { hooks, finish };
}
