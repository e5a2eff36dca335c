// Reads what a harness prints. An event is \x1e, a letter and a line of words:
//
//   w line call grid row col label    a write          c line slot…    a call, with `detail`
//   a line list text                  an addition      r line          a return, with `detail`
//   e line ending message             the job's end    l line          a print, or any statement with `detail` 2
//
// Any other text is what the function printed.

/** `at` orders all events. @typedef {{ at: number, call: number, line: number }} Event */
/** @typedef {Event & { grid: number, row: number, col: number, label: string }} Write */
/** @typedef {Event & { list: number, numbers: number[] }} Entry */
/** Its `call` is the one that made it. @typedef {Event & { slots: number[], depth: number, end?: Event }} Call */
/**
 * Calls are numbered from 1, and `calls[0]` stands for the driver.
 * @typedef {object} Trace
 * @property {Write[]} writes
 * @property {Entry[]} entries
 * @property {Call[]} calls
 * @property {"returned" | "crash" | "too-deep" | "endless" | "unsupported"} ending
 * @property {Event} last Where it ended.
 * @property {string} [message]
 */

const MARKER = "\x1e";
const [SPACE, ZERO] = [32, 48];
const PRINTED = -1;
const NUMBERS = /-?\d+/g;
const MAX_MESSAGE = 200;
const ENDINGS = /** @type {const} */ (["returned", "too-deep", "endless", "unsupported"]);

export class TraceReader {
  /** Whether the text ran out before the last trace's end. */
  isCutOff = false;
  #text;
  /** Just before the event's next word. */
  #from = 0;
  /** Of the event's line. */
  #end = -1;

  /** @param {string} output */
  constructor(output) {
    const first = output.indexOf(MARKER);
    this.#text = first < 0 ? "" : output.slice(first).replaceAll("\r", "");
  }

  /** A search for a repair reads a million events, so plain digits are read in place. */
  #number() {
    const text = this.#text;
    const start = this.#from + 1;
    let to = start;
    let value = 0;
    let isPlain = true;
    for (let code; (code = text.charCodeAt(to)) > SPACE; to++) {
      isPlain &&= code >= ZERO && code <= ZERO + 9;
      value = 10 * value + code - ZERO;
    }
    this.#from = to;
    return isPlain ? value : Number(text.slice(start, to));
  }

  #numbers() {
    const found = [];
    while (this.#from < this.#end) found.push(this.#number());
    return found;
  }

  #rest() {
    return this.#text.slice(this.#from + 1, this.#end);
  }

  /** Moves to the next event, if there is a whole one. Numbers on the way were printed. @param {Trace} trace */
  #advance({ entries, last }) {
    const start = this.#end + 1;
    const next = (this.#from = this.#text.indexOf(MARKER, start));
    const printed =
      next !== start && this.#text.slice(start, next < 0 ? undefined : next).match(NUMBERS);
    if (printed) entries.push({ ...last, list: PRINTED, numbers: printed.map(Number) });
    last.at++;
    return next >= 0 && (this.#end = this.#text.indexOf("\n", next)) >= 0;
  }

  /** Adds the event to a trace, and gives its letter. @param {Trace} trace */
  #readEvent({ writes, entries, calls, last }) {
    const { at, call } = last;
    const kind = this.#text[this.#from + 1];
    this.#from += 2;
    const line = (last.line = this.#number());
    if (kind === "w") {
      writes.push({
        at,
        line,
        call: this.#number(),
        grid: this.#number(),
        row: this.#number(),
        col: this.#number(),
        label: this.#rest(),
      });
    } else if (kind === "a") {
      const list = this.#number();
      entries.push({
        at,
        call,
        line,
        list,
        numbers: this.#rest().match(NUMBERS)?.map(Number) ?? [],
      });
    } else if (kind === "c") {
      last.call =
        calls.push({ at, call, line, slots: this.#numbers(), depth: calls[call].depth + 1 }) - 1;
    } else if (kind === "r") {
      calls[call].end = { at, call, line };
      last.call = calls[call].call;
    }
    return kind;
  }

  /** The next job's events. @returns {Trace} */
  next() {
    const last = { at: 0, call: 0, line: 0 };
    /** @type {Trace} */
    const trace = {
      writes: [],
      entries: [],
      calls: [{ ...last, slots: [], depth: 0 }],
      ending: "crash",
      last,
    };
    while (this.#advance(trace)) {
      if (this.#readEvent(trace) !== "e") continue;
      const [how, ...words] = this.#rest().split(" ");
      const ending = ENDINGS.find((each) => each === how) ?? "crash";
      return { ...trace, ending, message: words.join(" ").slice(0, MAX_MESSAGE) };
    }
    this.isCutOff = true;
    return trace;
  }
}
