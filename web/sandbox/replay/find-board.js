// Finds the board in a program's memory, by matching what it stored to what it printed.
import { groupBy } from "../../core/group-by.js";
import { cellAt, tileOf } from "../../core/terms.js";

/** @import { Cell } from "../../core/terms.js" */
/** @import { AccessEvent, Trace } from "../contract.js" */
/** The cell at an address, which may be off the board. @typedef {(address: number) => Cell | undefined} Placement */
/**
 * One way that the board may lie in memory. It is a function of the run, so that a run that crashed
 * before it printed can borrow another's.
 * @typedef {(trace: Trace, size: number) => Placement | undefined} Layout
 */
/** @typedef {{ first: number, down: number, across: number }} Strides The address of (0, 0), and the steps from it. */

const MIN_SHARE_MATCHED = 0.75;
const MAX_ANCHORS = 6;

/** Whether a stored value would be printed as some text. @param {number | string | null} value @param {string | null} text */
export const printsAs = (value, text) =>
  text !== null &&
  (`${value}`.trim() === text ||
    (text !== "" && Number(text) === value) ||
    (text.length === 1 && text.charCodeAt(0) === value));

/** @param {Trace} trace @param {"read" | "write"} kind */
const accesses = ({ events }, kind) =>
  /** @type {AccessEvent[]} */ (events.filter((event) => event.kind === kind));

/** @param {AccessEvent} event @returns {[number, number | string]} */
const entryOf = ({ address, value }) => [address, value];

/** An array whose rows are evenly spaced. @param {Strides} strides @returns {Layout} */
const evenLayout =
  ({ first, down, across }) =>
  (_trace, size) => {
    const byRows = Math.abs(down) >= Math.abs(across);
    const [major, minor] = byRows ? [down, across] : [across, down];
    const middle = ((size - 1) / 2) * minor;
    return (address) => {
      const outer = Math.round((address - first - middle) / major) || 0;
      const inner = (address - first - outer * major) / minor || 0;
      const isNear = [outer, inner].every((index) => index >= -size && index < 2 * size);
      if (!Number.isInteger(inner) || !isNear) return undefined;
      return byRows ? { row: outer, col: inner } : { row: inner, col: outer };
    };
  };

/** The strides that put three cells of an L at three addresses. @param {Cell[]} cells @param {number[]} addresses @returns {Strides} */
function stridesThrough(cells, addresses) {
  /** @param {"row" | "col"} along @param {"row" | "col"} same */
  const step = (along, same) => {
    const pairs = [0, 1, 2].map((i) => [i, (i + 1) % 3]);
    const [a, b] = pairs.find(([i, j]) => cells[i][same] === cells[j][same]) ?? [];
    return (addresses[a] - addresses[b]) / (cells[a][along] - cells[b][along]);
  };
  const [down, across] = [step("row", "col"), step("col", "row")];
  return { first: addresses[0] - cells[0].row * down - cells[0].col * across, down, across };
}

/** From the loop that prints it, which reads the cells in order. @param {Trace} trace @param {number} size @returns {Layout[]} */
function layoutsOfReads(trace, size) {
  const byLine = groupBy(accesses(trace, "read"), ({ line }) => line).values();
  return [...byLine].flatMap((reads) => {
    const read = reads.map(({ address }) => address).filter((at, i, all) => at !== all[i - 1]);
    const addresses = read.slice(-(size ** 2));
    if (addresses.length < size ** 2) return [];
    const [first] = addresses;
    const strides = { first, down: addresses[size] - first, across: addresses[1] - first };
    const cells = new Map(addresses.map((address, i) => [address, cellAt(i, size)]));
    /** Rows that were allocated one by one may lie anywhere. @type {Layout} */
    const scattered = (_, asked) => (asked === size ? (address) => cells.get(address) : undefined);
    return [evenLayout(strides), scattered];
  });
}

/** From a printed L whose value was stored in just three places. @param {Map<number, number | string>} memory @param {(string | null)[][]} printed @returns {Layout[]} */
function layoutsOfTiles(memory, printed) {
  const cells = printed.flatMap((texts, row) => texts.map((text, col) => ({ row, col, text })));
  const tiles = [...groupBy(cells, ({ text }) => text).values()].filter(
    (same) => same.length === 3 && tileOf(same),
  );
  return tiles.slice(0, MAX_ANCHORS).flatMap((tile) => {
    const stored = [...memory].filter(([, value]) => printsAs(value, tile[0].text));
    if (stored.length !== 3) return [];
    const orders = ["012", "021", "102", "120", "201", "210"];
    return orders
      .map((order) => [...order].map((i) => stored[Number(i)][0]))
      .map((addresses) => evenLayout(stridesThrough(tile, addresses)));
  });
}

/** Python's lists: counted from 0 or 1, and perhaps printed by columns or from the bottom. @returns {Layout[]} */
function layoutsOfLists(/** @type {Trace} */ { grids = [] }) {
  const turns = [0, 1, 2, 3].map((n) => ({ transposed: n % 2 === 1, flipped: n > 1 }));
  return grids.flatMap((_, which) =>
    [0, 1].flatMap((first) =>
      turns.map(({ transposed, flipped }) => (trace, size) => {
        const lists = trace.grids?.[which];
        if (!lists) return undefined;
        /** @type {Map<number, Cell>} */
        const cells = new Map();
        lists.forEach(({ address, values }, list) =>
          values.slice(0, lists.length > 1 ? 2 * size : size ** 2).forEach((_, item) => {
            const { row, col } = lists.length > 1 ? { row: list, col: item } : cellAt(item, size);
            const [down, across] = (transposed ? [col, row] : [row, col]).map((n) => n - first);
            if (!cells.has(address + item))
              cells.set(address + item, { row: flipped ? size - 1 - down : down, col: across });
          }),
        );
        return (address) => cells.get(address);
      }),
    ),
  );
}

/**
 * @param {Trace} trace
 * @param {(string | null)[][]} printed
 * @returns {Layout | undefined} The plainest of those that match best, if any matches well.
 */
export function findLayout(trace, printed) {
  const size = printed.length;
  const memory = new Map(accesses(trace, "write").map(entryOf));
  // What was only read counts too: all of a wrong program's writes may miss what it prints.
  const known = new Map([...accesses(trace, "read").map(entryOf), ...memory]);
  /** @param {Layout} layout */
  function matches(layout) {
    const place = layout(trace, size);
    let [same, all] = [0, 0];
    for (const [address, value] of known) {
      const cell = place?.(address);
      const text = cell && printed[cell.row]?.[cell.col];
      if (text === undefined) continue;
      all++;
      if (printsAs(value, text)) same++;
    }
    return same >= Math.max(1, MIN_SHARE_MATCHED * all) ? same : 0;
  }
  const candidates = trace.grids
    ? layoutsOfLists(trace)
    : [...layoutsOfReads(trace, size), ...layoutsOfTiles(memory, printed)];
  const scores = candidates.map(matches);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : undefined;
}

/** With nothing printed to go by, only a list of exactly that many rows can be taken for the board. @param {Trace} trace @param {number} size */
export function plainLayout(trace, size) {
  const { grids = [] } = trace;
  const isBoard = grids.length === 1 && grids[0].length === size;
  return isBoard ? layoutsOfLists(trace)[0] : undefined;
}

/** Whether two rows of a Python board are one list, as `[[0] * n] * n` makes them. @param {Trace} trace */
export const hasSharedRows = ({ grids = [] }) =>
  grids.some((lists) => new Set(lists.map(({ address }) => address)).size < lists.length);
