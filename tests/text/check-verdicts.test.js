import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { check, solve } from "tromino";
import { examine, readRequest } from "../../web/text/check/examine.js";
import { boardAndCell } from "../support/arbitraries.js";
import { seeded } from "../support/helpers.js";
import { everyCell, ORDERS } from "../support/oracle.js";
import {
  hasTilingWithCorners,
  isValid,
  numbered,
  OTHER_TILING,
  patchesAddUp,
  print,
  relabel,
  studentTiler,
} from "../support/printouts.js";
import { sweep } from "../support/sweep.js";

const only = (text, options) => check(text, options).cases[0];
const namedBugs = (text, options) =>
  examine(text, readRequest(options)).cases[0].suspects.map(({ code }) => code);
const firstFree =
  (symbols) =>
  ({ beside }) =>
    [...symbols].find((symbol) => !beside.includes(symbol));

const STYLES = {
  numbers: [(rows) => rows, "numbers"],
  "numbers from 0": [(rows) => relabel(rows, -1, ({ number }) => number - 1), "numbers"],
  "scrambled numbers": [
    (rows) => relabel(rows, 1000, ({ number }) => (number * 37) % 997),
    "numbers",
  ],
  "colour letters": [(rows) => relabel(rows, "@", firstFree("abcdefg")), "colors"],
  "colour digits": [(rows) => relabel(rows, "X", firstFree("0123456")), "colors"],
  "shape letters": [(rows) => relabel(rows, "*", ({ gap }) => "qwer"[gap]), "shapes"],
  "shape digits": [(rows) => relabel(rows, 0, ({ gap }) => 4 - gap), "shapes"],
};

const mutation = fc.tuple(fc.constantFrom("copy", "swap", "merge"), fc.nat(), fc.nat());

function mutate(rows, [kind, first, second]) {
  const cells = rows.flat();
  const [a, b] = [first % cells.length, second % cells.length];
  const [from, to] = [cells[a], cells[b]];
  cells[a] = to;
  if (kind === "swap") cells[b] = from;
  const result = kind === "merge" ? cells.map((label) => (label === from ? to : label)) : cells;
  return rows.map((_, i) => result.slice(i * rows.length, (i + 1) * rows.length));
}

for (const [name, [style, labels]] of Object.entries(STYLES)) {
  sweep(`mutated boards of ${name} get the oracle's verdict, under the reported reading`, () => {
    const seen = new Set();
    const agrees = ({ spec }, other, mutations) => {
      const rows = mutations.reduce(mutate, style(other ? OTHER_TILING : numbered(spec)));
      // The oracle would take three unwritten cells of -1 for a tile.
      if (rows.flat().filter((label) => label === -1).length === 3) return;
      for (const options of [{}, { labels }]) {
        const { verdict, cases, reading } = check(print(rows), options);
        if (/same label/.test(reading))
          assert.ok(!options.labels && patchesAddUp(rows), print(rows));
        else if (verdict === "unreadable")
          assert.ok(rows.length === 4 && !options.labels && /Say which/.test(reading), reading);
        else
          assert.equal(
            verdict,
            isValid(rows, cases[0].labels) ? "valid" : "invalid",
            print(rows) + reading,
          );
        if (mutations.length === 0 && rows.length > 4) assert.equal(verdict, "valid");
        seen.add(verdict);
      }
    };
    fc.assert(
      fc.property(boardAndCell(1, 4), fc.boolean(), fc.array(mutation, { maxLength: 2 }), agrees),
      seeded(500),
    );
    assert.ok(seen.has("valid") && seen.has("invalid"));
  });
}

sweep("a reused number never passes as a colouring", () => {
  for (const [k, holes] of [
    [2, [...everyCell(4)]],
    [3, [{ row: 5, col: 2 }]],
  ]) {
    for (const hole of holes) {
      const rows = numbered({ k, hole });
      const count = (4 ** k - 1) / 3;
      for (let pair = 0; pair < count * count; pair++) {
        const [lost, reused] = [1 + (pair % count), 1 + Math.floor(pair / count)];
        if (lost === reused) continue;
        const text = print(rows.map((row) => row.map((n) => (n === lost ? reused : n))));
        assert.notEqual(check(text).verdict, "valid", text);
        assert.equal(only(text, { format: "textbook" }).problems[0].code, "reused-label");
      }
    }
  }
});

test("lists of corners are valid exactly when some tiling has them", () => {
  const cornersOf = (rows) =>
    [...everyCell(rows.length)].filter(({ row, col }) => {
      const same = (r, c) => rows[r]?.[c] === rows[row][col];
      return (
        (same(row - 1, col) || same(row + 1, col)) && (same(row, col - 1) || same(row, col + 1))
      );
    });
  const moves = fc.array(
    fc.tuple(fc.nat(20), fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 })),
    { maxLength: 3 },
  );
  const hole = { row: 0, col: 0 };
  const agrees = (other, changes) => {
    const corners = cornersOf(other ? OTHER_TILING : numbered({ k: 3, hole }));
    for (const [i, down, right] of changes)
      corners[i] = { row: corners[i].row + down, col: corners[i].col + right };
    const result = only(print(corners.map(({ row, col }) => [col + 1, 8 - row])), {
      format: "corners",
      input: "3 1 8",
    });
    assert.equal(result.verdict === "valid", hasTilingWithCorners(8, hole, corners));
    if (changes.length === 0) assert.equal(result.numbering === null, other);
  };
  fc.assert(fc.property(fc.boolean(), moves, agrees), seeded(2000));
});

test("a valid board is told its numbering", () => {
  for (const hole of everyCell(4)) {
    for (const order of ORDERS) {
      for (const k of [2, 3]) {
        const { message, ...numbering } = only(print(numbered({ k, hole, order }))).numbering;
        assert.deepEqual(numbering, { code: "recursion", order, first: 1 });
        assert.ok(message.includes(`visits ${order.join(", ")}, from 1`));
      }
    }
  }
  assert.equal(only(solve("3 2 2", { format: "luogu-p1911" })).numbering.code, "reading-order");
  assert.equal(only(solve("8 2 2", { firstTile: 0, holeMark: "X" })).numbering.first, 0);
  const other = only(print(OTHER_TILING));
  assert.deepEqual([other.verdict, other.numbering, other.departure.tile], ["valid", null, 1]);
});

test("an invalid board is told its problems, and where it leaves the recursion", () => {
  const describe = ({ problems }) =>
    problems.map(({ code, cells }) => `${code} ${cells.map(({ row, col }) => `${row}${col}`)}`);
  const rows = numbered({ k: 3, hole: { row: 2, col: 2 } });
  [rows[6][2], rows[7][7]] = [16, 0];
  const result = only(print(rows), { input: "8 2 2" });
  assert.deepEqual(describe(result), [
    "not-an-l 51,61",
    "not-an-l 62,63,72,73",
    "not-an-l 67,76",
    "uncovered 77",
  ]);
  const { tile, row, col, rows: size } = result.departure;
  assert.deepEqual([tile, row, col, size, result.likelyBug], [12, 4, 0, 4, undefined]);

  assert.deepEqual(describe(only("1 1\n1 1", { input: "2 0 1" })), [
    "hole-covered 01",
    "not-an-l 00,01,10,11",
  ]);
  assert.deepEqual(describe(only("0 1\n1 1", { input: "2 0 1" })), ["hole-misplaced 00,01"]);
  const list = { format: "luogu-p1228", input: "1 1 1" };
  assert.deepEqual(describe(only("2 2 1\n1 2 3\n3 3 1", list)), [
    "bad-entry ",
    "hole-covered 00",
    "covered-twice 01,11",
  ]);
  assert.deepEqual(describe(only("2 2 4", list)), ["uncovered 01,10", "not-an-l 11"]);
});

test("the list of problems is capped", () => {
  const rows = numbered({ k: 7, hole: { row: 0, col: 0 } }).map((row, i) =>
    i < 64 ? row.map(() => 0) : row.toSorted(),
  );
  const { problems, moreProblems } = only(print(rows));
  assert.deepEqual([problems.length, problems[0].cells.length, moreProblems], [20, 64, true]);
});

test("a judge's verdict shows the first difference", () => {
  const judged = (text, format, input) => only(text, { format, input }).judge;
  const right = solve("4 0 1");
  assert.equal(judged(right.replaceAll("\n", "\r\n").slice(0, -2), "textbook").accepted, true);
  const trimmed = judged(right.replaceAll(" \n", "\n"), "textbook");
  assert.deepEqual(
    [trimmed.accepted, trimmed.difference],
    [false, { line: 1, column: 16, expected: " ", actual: "" }],
  );
  assert.match(trimmed.message, /Only the spacing/);
  assert.deepEqual(judged(`${right}Done\n`, "textbook").difference, {
    line: 5,
    column: 1,
    expected: "",
    actual: "Done",
  });
  assert.doesNotMatch(judged(right, "columns").message, /Only the spacing/);
  assert.equal(judged(print(OTHER_TILING), "timus-1401", "3 1 1").accepted, true);
  assert.equal(judged(print(OTHER_TILING), "boj-14601", "3 1 8").accepted, false);
  assert.equal(judged(`Answer:\n${print(OTHER_TILING)}`, "timus-1401", "3 1 1").accepted, false);
});

const transpose = (rows) => rows.map((_, col) => rows.map((row) => row[col]));

/** Each gives a program's output for a size and a hole, or nothing where it would crash. */
const BUGS = [
  ["counter-read-late", (size, hole) => studentTiler(size, hole, { lateCounter: true })],
  [
    "counter-read-late",
    (size, hole) => studentTiler(size, hole, { lateCounter: "last", order: ORDERS[14] }),
  ],
  ["counter-before-base-case", (size, hole) => studentTiler(size, hole, { earlyCounter: true })],
  ["row-col-swapped", (size, { row, col }) => studentTiler(size, { row: col, col: row })],
  ["row-col-swapped", (size, hole) => transpose(studentTiler(size, hole))],
  ["upside-down", (size, hole) => studentTiler(size, hole).reverse()],
  [
    "one-based-read-as-zero-based",
    (size, { row, col }) =>
      Math.max(row, col) + 1 < size && studentTiler(size, { row: row + 1, col: col + 1 }),
  ],
  [
    "k-for-size",
    (size, hole) =>
      Math.max(hole.row, hole.col) < Math.log2(size) && studentTiler(Math.log2(size), hole),
  ],
];

BUGS.forEach(([bug, program], index) => {
  sweep(`${bug} is named from a tiler that has it (${index}), most often first`, () => {
    let [shown, named] = [0, 0];
    for (const size of [4, 8, 16, 32]) {
      for (const hole of everyCell(Math.min(size, size > 8 ? 5 : 8))) {
        const rows = program(size, hole);
        if (!rows) continue;
        // On 4 × 4, four labels may also be shape codes.
        const labels = size === 4 ? "numbers" : undefined;
        const options = { input: `${size} ${hole.row} ${hole.col}`, labels };
        const { verdict, likelyBug } = only(print(rows), options);
        if (likelyBug) assert.ok(namedBugs(print(rows), options).includes(bug), print(rows));
        shown += verdict === "invalid" || likelyBug ? 1 : 0;
        named += likelyBug?.code === bug ? 1 : 0;
      }
    }
    assert.ok(shown > 20 && named > 0.8 * shown, `${named} of ${shown}`);
  });
});

sweep("no bug is named for a right board, or for a slip of one cell", () => {
  const silent = ({ spec, cell }) => {
    const rows = numbered(spec);
    assert.equal(only(print(rows), { hole: spec.hole }).likelyBug, undefined);
    rows[cell.row][cell.col] += 1;
    assert.equal(only(print(rows), { hole: spec.hole }).likelyBug, undefined);
  };
  fc.assert(fc.property(boardAndCell(2, 4), silent), seeded(300));
});

test("characters drawn at random may touch, but a patch that is no tiles still fails", () => {
  const rows = numbered({ k: 3, hole: { row: 2, col: 2 } });
  const random = relabel(rows, "*", ({ number }) => "QaZZ7kM3pQwEr5t7yUaoP"[number - 1]);
  assert.deepEqual([random[0][1], random[0][2], only(print(random)).verdict], ["Z", "Z", "valid"]);
  random[7][7] = "Z";
  assert.equal(only(print(random)).verdict, "invalid");
  const slipped = relabel(rows, "*", ({ number }) => "abccefghijklmnopqrstu"[number - 1]);
  assert.equal(only(print(slipped)).verdict, "invalid");
});

test("what is left of a tile is not called the hole", () => {
  const { cases } = check("2 2 3 3\n2 1 1 3\n5 4 1 6\n5 5 6 6", { hole: { row: 2, col: 0 } });
  assert.equal(
    cases[0].problems[0].message,
    "The hole should be at (2, 0), but the cell that stands alone is the 4 at (2, 1).",
  );
});
