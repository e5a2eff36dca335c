// The ways to read a function's numbers as a board and its hole, the likeliest first. Names only order
// them: which one holds is found by running it.
import { uniqueBy } from "../core/group-by.js";
import { levelOf } from "../core/terms.js";
import { nodesIn, numberIn, variableOf } from "./syntax.js";

/** @import { Cell, Region } from "../core/terms.js" */
/** @import { Job } from "./driver.js" */
/** @import { Inputs, Slot } from "./inputs.js" */
/** @import { Board } from "./tiles.js" */
/**
 * `top` and `left` are the board's first row and column, `bottom` and `right` its last, and `middleRow` and
 * `middleCol` the first past its centre. `span` is one less than the side. `whole` is the side of
 * the whole board, and `level` its k.
 * @typedef {"side" | "k" | "half" | "span" | "row" | "col" | "top" | "left" | "bottom" | "right" | "middleRow" | "middleCol"
 *   | "whole" | "level" | "edge" | "holeRow" | "holeCol" | "zero" | "one" | "written"} Role
 */
/**
 * @typedef {object} Reading
 * @property {Role[]} roles One for each slot.
 * @property {0 | 1} first The number of the first row and column.
 * @property {0 | 1} holeFirst The same, for the hole.
 * @property {0 | 1} boardFirst The same, for the array.
 * @property {0 | 1} past Whether `bottom` and `right` are one past the board.
 * @property {boolean} [isRelative] Whether the hole is counted from each call's own corner.
 * @property {number[]} marks For an empty cell, and for the hole.
 * @property {number} [stride] Of a flat array whose rows are a fixed length.
 * @property {number} cost The lower, the likelier.
 */

const MAX_SLOTS = 9;
/** With more slots than this, the two numbers of a pair are taken to be near each other. */
const MAX_FREELY_ORDERED = 6;
const MAX_SPARE = 3;
/** A job names a mark by its place in this list, which the function's own marks follow. */
export const USUAL_MARKS = [0, -1, 1];
const [ZERO, MINUS_ONE, ONE] = [0, 1, 2];

/** The roles of a row and a column. @type {Record<string, Role[]>} */
const PAIRS = {
  start: ["top", "left"],
  end: ["bottom", "right"],
  middle: ["middleRow", "middleCol"],
  hole: ["row", "col"],
};
/** The ways to give a square. @type {{ pairs: Role[][], size: Role[], past: (0 | 1)[], cost: number }[]} */
const GEOMETRIES = [
  { pairs: [PAIRS.start], size: ["side", "k", "half", "span"], past: [0], cost: 0 },
  { pairs: [PAIRS.start, PAIRS.end], size: [], past: [0, 1], cost: 0 },
  { pairs: [PAIRS.middle], size: ["side", "half", "k"], past: [0, 1], cost: 5 },
  { pairs: [PAIRS.end], size: ["side", "k"], past: [0], cost: 5 },
  { pairs: [], size: ["side", "k"], past: [0], cost: 4 },
  { pairs: [], size: [], past: [0], cost: 6 },
  // The side follows from the depth, and the whole board's.
  { pairs: [PAIRS.start], size: [], past: [0], cost: 3 },
];
/** @type {Pick<Reading, "first" | "holeFirst" | "boardFirst" | "cost">[]} */
const COUNTINGS = [
  { first: 0, holeFirst: 0, boardFirst: 0, cost: 0 },
  { first: 1, holeFirst: 1, boardFirst: 1, cost: 0.25 },
  { first: 1, holeFirst: 1, boardFirst: 0, cost: 1 },
  { first: 0, holeFirst: 1, boardFirst: 0, cost: 3 },
  { first: 1, holeFirst: 0, boardFirst: 1, cost: 3 },
];
/** The last two are only for an outer variable. @type {Role[]} */
const SPARE_ROLES = ["whole", "one", "level", "zero", "edge", "holeRow", "holeCol"];

/** @param {Slot} slot @param {Role} role */
function costOf({ name, written, use }, role) {
  const isSize = /size|side|len|span|dim|wid|^(n|s|l|sz)$/i.test(name);
  const isCorner = written === 0 || written === 1;
  if (role === "side") return Number(!isSize) + 2 * Number(isCorner);
  if (role === "k")
    return (/^(k|n|level|depth|order|exp\w*)$/i.test(name) ? 0.5 : 2) + 2 * Number(isCorner);
  if (role === "half") return 3;
  if (role === "span") return isSize ? 1.5 : 3;
  if (role === "top" || role === "left")
    return Number(isSize) + (isCorner ? 0 : written === undefined ? 0.5 : 2);
  return Number(isSize) + Number(isCorner) + Number(use === "idle");
}

/** What a slot may be if it is no part of a call's task. @param {Slot} slot @returns {{ role: Role, cost: number }[]} */
function spareRoles({ use, written, isParam }) {
  if (use !== "steers" && written !== undefined) return [{ role: "written", cost: 0 }];
  if (use !== "steers")
    return [
      { role: "one", cost: 0 },
      { role: "zero", cost: 4 },
    ];
  const roles = isParam ? SPARE_ROLES.slice(0, -2) : SPARE_ROLES;
  const others = roles.map((role, i) => ({ role, cost: (isParam ? 2 : 0.25) + i / 2 }));
  if (written === undefined) return others;
  // With another constant than its program gives it, a wrong function could be right.
  const sizes = others.filter(({ role }) => role !== "zero" && role !== "one");
  return [{ role: "written", cost: Number(isParam) }, ...(isParam ? sizes : others)];
}

/** The marks to try on the board. @param {Inputs} inputs @returns {number[][]} */
function markPairs({ marks, ownMarks }) {
  if (!marks) return [[ZERO, ZERO]];
  const own = marks.map((node, i) => {
    const usual = USUAL_MARKS.indexOf(numberIn(node) ?? NaN);
    return usual < 0 ? USUAL_MARKS.length + i : usual;
  });
  const pairs = [
    ...own.flatMap((empty) => [...own, MINUS_ONE, ZERO].map((hole) => [empty, hole])),
    [ZERO, MINUS_ONE],
    [ZERO, ONE],
    [MINUS_ONE, ZERO],
    ...[ZERO, MINUS_ONE].flatMap((empty) => own.map((hole) => [empty, hole])),
  ];
  const possible = uniqueBy(pairs, String).filter(([empty, hole]) => empty !== hole);
  // A function that is right with another mark may still miss the one that its program uses.
  const numbers = [...USUAL_MARKS, ...marks.map(numberIn)];
  const used = possible.filter(
    ([empty, hole]) =>
      numbers[hole] === (ownMarks?.hole ?? NaN) &&
      (!ownMarks?.empty || numbers[empty] === ownMarks.empty),
  );
  return used.length > 0 ? used : possible;
}

/** The lengths that a flat array's rows may have, where the source gives one. @param {Inputs} inputs */
function stridesOf({ slice, replaced }) {
  const factors = [...slice.functions]
    .flatMap((each) => nodesIn(each))
    .flatMap(({ op, args = [] }) => (op === "*" ? args : []));
  const values = factors.map((node) => {
    const variable = variableOf(node);
    return variable && replaced.has(variable)
      ? undefined
      : numberIn(variable?.declared[0].value ?? node);
  });
  return [...new Set(values.filter((value) => Number(value) > 16))];
}

/** A reading with only some of its roles. @typedef {Pick<Reading, "roles" | "past" | "cost">} Draft */

/** @type {(draft: Draft, roles: Record<number, Role>, cost: number) => Draft} */
const withRoles = (draft, roles, cost) => ({
  ...draft,
  roles: Object.assign([...draft.roles], roles),
  cost: draft.cost + cost,
});

/** @param {Inputs} inputs @param {number} most @returns {Reading[]} */
export function listReadings(inputs, most) {
  const { slots } = inputs;
  const params = [...slots.keys()].filter((i) => slots[i].isParam);
  const steering = params.filter((i) => slots[i].use === "steers");
  // A slip may leave the hole or a corner unused.
  const free = steering.length < 5 ? params.filter((i) => slots[i].use !== "labels") : steering;
  if (free.length > MAX_SLOTS) return [];
  const reach = free.length > MAX_FREELY_ORDERED ? 2 : Infinity;
  const couples = free.flatMap((i) =>
    free.flatMap((j) => (i !== j && Math.abs(i - j) <= reach ? [[i, j]] : [])),
  );
  const cheapest = (/** @type {Draft[]} */ all) =>
    all.sort((a, b) => a.cost - b.cost).slice(0, most / 4);
  /** @type {(drafts: Draft[], pair: Role[]) => Draft[]} */
  const withPair = (drafts, pair) =>
    cheapest(drafts).flatMap((draft) =>
      couples.flatMap(([i, j]) => {
        // In the first call, a corner's row and column are equal. `twinsOf` tries their other order.
        if (draft.roles[i] || draft.roles[j] || (j < i && pair !== PAIRS.hole)) return [];
        const cost =
          costOf(slots[i], pair[0]) + costOf(slots[j], pair[1]) + Math.abs(j - i - 1) / 2;
        return withRoles(draft, { [i]: pair[0], [j]: pair[1] }, cost);
      }),
    );
  /** @type {(drafts: Draft[], roles: Role[]) => Draft[]} */
  const withSize = (drafts, roles) =>
    cheapest(drafts).flatMap((draft) =>
      free
        .filter((i) => !draft.roles[i])
        .flatMap((i) =>
          roles.map((role) => withRoles(draft, { [i]: role }, costOf(slots[i], role))),
        ),
    );

  const mayLackHole =
    inputs.marks || slots.some(({ isParam, use }) => !isParam && use === "steers");
  let drafts = GEOMETRIES.flatMap(({ pairs, size, past, cost }) => {
    const empty = past.map((each) => ({ roles: [], past: each, cost: cost + each / 2 }));
    const placed = pairs.reduce(withPair, empty);
    const sized = size.length > 0 ? withSize(placed, size) : placed;
    return [...withPair(sized, PAIRS.hole), ...(mayLackHole ? sized : [])];
  }).filter(({ roles }) => steering.filter((i) => !roles[i]).length <= MAX_SPARE);
  for (const [i, slot] of slots.entries())
    drafts = cheapest(drafts).flatMap((draft) =>
      draft.roles[i]
        ? draft
        : spareRoles(slot).map(({ role, cost }) => withRoles(draft, { [i]: role }, cost)),
    );

  const isFlat = inputs.candidate.stores.some(({ access }) => access.indices.length === 1);
  const [pairs, strides] = [markPairs(inputs), [undefined, ...(isFlat ? stridesOf(inputs) : [])]];
  // How the array counts matters only to a function that looks at it, or to the length of a flat one's rows.
  const countings = COUNTINGS.filter(
    ({ first, boardFirst }) => inputs.marks || isFlat || first === boardFirst,
  );
  const settings = countings.flatMap((counting) =>
    pairs.flatMap((marks, i) =>
      strides.map((stride) => ({ ...counting, marks, stride, cost: counting.cost + i / 2 })),
    ),
  );
  return cheapest(drafts)
    .flatMap((draft) =>
      settings.map((each) => ({ ...draft, ...each, cost: draft.cost + each.cost })),
    )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, most);
}

/** @type {(roles: Role[], pair: Role[]) => Role[]} */
const swapped = (roles, [one, other]) =>
  roles.map((role) => (role === one ? other : role === other ? one : role));

/** The same reading with half the side in place of k, if it has a k. @param {Reading} reading */
export const halfForK = ({ roles, cost, ...rest }) =>
  roles.includes("k") ? { ...rest, roles: swapped(roles, ["k", "half"]), cost: cost + 1 } : [];

/** The same first call can mean these too. Only the calls below it tell them apart. @param {Reading} reading @returns {Reading[]} */
export const twinsOf = (reading) =>
  [reading.roles, [PAIRS.start, PAIRS.middle].reduce(swapped, reading.roles)]
    .flatMap((roles) => (roles.includes("bottom") ? [roles, swapped(roles, PAIRS.end)] : [roles]))
    .flatMap((roles) => [false, true].map((isRelative) => ({ ...reading, roles, isRelative })));

/**
 * @param {Reading} reading
 * @param {Slot[]} slots
 * @param {Board} board
 * @param {Job["detail"]} detail
 * @returns {Job}
 */
export function jobFor(reading, slots, { size, hole }, detail) {
  const { roles, first, holeFirst, boardFirst, past, marks, stride } = reading;
  const [k, last, middle] = [levelOf(size), first + size - 1 + past, first + size / 2 - past];
  const [row, col] = [hole.row + holeFirst, hole.col + holeFirst];
  /** @type {Record<Exclude<Role, "written">, number>} */
  // prettier-ignore
  const values = {
    side: size, k, half: size / 2, span: size - 1, row, col,
    top: first, left: first, bottom: last, right: last, middleRow: middle, middleCol: middle,
    whole: size, level: k, edge: size - 1, holeRow: row, holeCol: col, zero: 0, one: 1,
  };
  return {
    size,
    extent: size + boardFirst,
    stride: stride ?? size + boardFirst,
    marks,
    marked: [hole.row + boardFirst, hole.col + boardFirst],
    detail,
    slots: roles.map((role, i) => (role === "written" ? Number(slots[i].written) : values[role])),
  };
}

/** Whether a role is part of what a call is asked to do. @param {Role} role */
export const isOfTask = (role) => role !== "written" && !SPARE_ROLES.includes(role);

/** The side that each kind of size stands for. @type {Partial<Record<Role, (value: number) => number>>} */
const SIDES = {
  side: (side) => side,
  k: (k) => 2 ** k,
  half: (half) => 2 * half || 1,
  span: (span) => span + 1,
};

/** Whether each size that the source gives is that of a board. @param {Reading} reading @param {Slot[]} slots @param {Board} board */
export const hasWrittenSizes = (reading, slots, board) =>
  jobFor(reading, slots, board, 0).slots.every(
    (value, i) => !SIDES[reading.roles[i]] || value === (slots[i].written ?? value),
  );

/** What a call's numbers ask of it. @param {Reading} reading @param {number[]} values @returns {{ region: Region, hole?: Cell } | undefined} */
export function taskOf({ roles, first, holeFirst, past, isRelative }, values) {
  const of = (/** @type {Role} */ role) => values[roles.indexOf(role)];
  const has = (/** @type {Role} */ role) => roles.includes(role);
  const at = roles.findIndex((role) => SIDES[role]);
  const side = SIDES[roles[at]]?.(values[at]);
  const [[row, rows], [col, cols]] = [0, 1].map((axis) => {
    const [start, end, middle] = [PAIRS.start[axis], PAIRS.end[axis], PAIRS.middle[axis]];
    const length = side ?? of(end) - past - of(start) + 1;
    if (has(start)) return [of(start) - first, length];
    return [
      (has(end) ? of(end) - past - length + 1 : of(middle) + past - length / 2) - first,
      length,
    ];
  });
  if (Number.isNaN(row + rows + col + cols)) return undefined;
  const [down, across] = isRelative ? [row, col] : [0, 0];
  const hole = { row: of("row") - holeFirst + down, col: of("col") - holeFirst + across };
  return { region: { row, col, rows, cols }, hole: has("row") ? hole : undefined };
}
