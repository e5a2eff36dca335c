// It is the object that the student's code knows as `tromino__`.
export const DRIVER = String.raw`{
  out: "",
  flush() {
    process.stdout.write(this.out);
    this.out = "";
  },
  event(...parts) {
    this.out += "\x1e" + parts.join(" ") + "\n";
  },
  stop(why) {
    this.stopped = why;
    throw new Error(why);
  },
  at(line) {
    this.line = line;
    if (--this.steps < 0) this.stop("endless");
    return true;
  },
  prints(line) {
    this.event("l", (this.line = line));
    this.count();
    this.flush();
  },
  count() {
    if (--this.events < 0) this.stop("endless");
  },
  enter(...values) {
    if (this.stack.length > this.deepest) this.stop("too-deep");
    this.stack.push([++this.calls, this.line]);
    if (this.detail) this.event("c", this.line, ...values);
  },
  leave() {
    if (this.detail) this.event("r", this.line);
    this.line = this.stack.pop()[1];
  },
  board(grid, dimensions) {
    const { extent, stride, hole: [row, col] } = this;
    const watched = (length, marked, before, after) => {
      const set = (cells, at, label) => {
        const text = typeof label === "number" ? label : String(typeof label === "object" ? JSON.stringify(label) : label).replace(/\s/g, "_");
        // To an array, "01" is no index.
        const index = at[0] === "0" && at.length > 1 ? "NaN" : at;
        this.out += "\x1ew " + this.line + " " + this.stack.at(-1)[0] + before + index + after + text + "\n";
        this.count();
        cells[at] = label;
        return true;
      };
      return new Proxy(Array(length).fill(this.empty).fill(this.mark, marked, marked + 1), { set });
    };
    const rows = () => Array.from({ length: extent }, (_, i) => watched(extent, i === row ? col : extent, " " + grid + " " + i + " ", " "));
    // To word its own error for a missing row, V8 parses the function again, with all the changes in it.
    const get = (all, key) => (/^(-?\d|NaN|undefined)/.test(String(key)) ? this.stop("crash") : all[key]);
    return (this.boards[grid] ??= dimensions < 2
      ? watched(extent * stride, row * stride + col, " " + grid + " ", " 0 ")
      : this.isChanged ? Object.setPrototypeOf(rows(), new Proxy(Array.prototype, { get })) : rows());
  },
  numbers(value) {
    if (/number|string/.test(typeof value)) return [String(value).replaceAll("\n", " ")];
    if (typeof value !== "object" || !value) return [];
    return (value[Symbol.iterator] ? [...value] : Object.values(value)).flatMap((part) => this.numbers(part));
  },
  add(list, value) {
    this.event("a", this.line, list, ...this.numbers(value));
    this.count();
    return value;
  },
  run(start, marks) {
    // Otherwise the output waits in memory, and is lost if a later job hangs.
    process.stdout._handle?.setBlocking?.(true);
    module.exports = (input) => this.work(input, start, marks);
    if (require.main === module) module.exports(require("fs").readFileSync(0, "utf8"));
  },
  async work(input, start, marks) {
    for (const job of input.trim().split("\n")) {
      const [deepest, extent, stride, empty, mark, row, col, detail, steps, events, changes, ...rest] = job.split(" ").map(Number);
      this.on.fill(0);
      for (let i = 0; i < changes; i++) this.on[rest[2 * i]] = rest[2 * i + 1];
      Object.assign(this, { deepest, extent, stride, detail, steps, events, hole: [row, col], slots: rest.slice(2 * changes + 1) });
      Object.assign(this, { boards: [], stack: [[0, 0]], calls: 0, line: 0, stopped: undefined, isChanged: changes > 0 });
      try {
        [this.empty, this.mark] = [marks()[empty], marks()[mark]];
        const result = await start();
        if (!this.boards.length || result?.next) this.add(0, result);
        this.event("e", 0, "returned");
      } catch (error) {
        this.event("e", this.line, this.stopped ?? "crash", String(error).split("\n")[0]);
      }
      this.flush();
    }
  },
}`;

/** A whole program that reads its switches first. A change that loops for ever ends it. @param {string} text @param {number} last */
export const withSwitches = (
  text,
  last,
) => `const tromino__switch = ((on = {}, steps = 0, line = "", sign = Buffer.alloc(1)) => {
  while (process.getBuiltinModule("fs").readSync(0, sign) && sign[0] !== 10) line += sign;
  line.split(" ").forEach((number, i, all) => i % 2 && (on[all[i - 1]] = Number(number)));
  return (site) => (++steps > 4e6 >> on[${last}] ? process.exit(1) : (on[site] ?? 0));
})();
${text.replace(/^#!.*/, "")}`;
