import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { check, solve } from "tromino";
import { formatNames } from "../../web/text/formats.js";
import { assertRefused, needsShared, seeded, shared } from "../support/helpers.js";
import { numbered, print, relabel } from "../support/printouts.js";
import { sweep } from "../support/sweep.js";

test("boards as public programs print them", needsShared, () => {
  const read = (name) => readFileSync(join(shared, "printouts", name));
  for (const { file, verdict, size, hole, options } of JSON.parse(read("expected.json"))) {
    const result = check(read(file), options);
    assert.equal(result.verdict, verdict, `${file}: ${result.reading}`);
    if (size) assert.deepEqual([result.cases[0].rows, result.cases[0].hole], [size, hole], file);
    if (verdict !== "unreadable")
      assert.equal(result.cases.length, file === "two-cases.txt" ? 2 : 1, file);
  }
});

const hole = { row: 1, col: 2 };
const marked = (rows, mark) => rows.map((row) => row.map((n) => n || mark));
const each = (rows, write) => rows.map((row, i) => `${write(row, i)}\n`).join("");
const indices = (rows) => rows.map((_, i) => i);
const letters = (rows) => relabel(rows, "@", ({ gap }) => "abcd"[gap]);
const wrapped = (row) => row.join(" ").replace(/((\d+ ){3})/g, "$1\n  ");

const STYLES = {
  tabs: (rows) => print(rows, "\t"),
  "a table with rules": (rows) =>
    each(rows, (row) => `+${"----+".repeat(row.length)}\n| ${row.join(" | ")} |`),
  "a drawn table": (rows) =>
    each(rows, (row) => `├${"───┼".repeat(row.length)}\n│${row.join("│")}│`),
  "slashes between": (rows) => print(marked(rows, -1), "/"),
  "dashes between": (rows) => print(marked(rows, -1), " - "),
  "double spacing": (rows) => print(rows).replaceAll("\n", "\n\n"),
  "numbers that touch": (rows) => each(rows, (row) => row.map((n) => `${n}`.padStart(2)).join("")),
  "zero padding": (rows) => each(rows, (row) => row.map((n) => `${n}`.padStart(3, "0")).join(" ")),
  "a list of lists": (rows) => JSON.stringify(rows),
  "indented JSON": (rows) => JSON.stringify(rows, null, 2),
  "a C initializer": (rows) => `{${rows.map((row) => `{${row}}`)}};`,
  "quoted strings": (rows) => each(marked(rows, "X"), (row) => `['${row.join("', '")}']`),
  "a cell in each bracket": (rows) => each(rows, (row) => `[${row.join("][")}]`),
  "numpy, wrapped": (rows) => `[${rows.map((row) => `[${wrapped(row)}]`).join("\n ")}]`,
  "numpy's repr, as floats": (rows) =>
    `array([${rows.map((row) => `[${row.join("., ")}.]`).join(",\n")}], dtype=float32)`,
  "numpy's savetxt": (rows) => each(rows, (row) => row.map((n) => n.toExponential(18)).join(" ")),
  "a spreadsheet's exponents": (rows) =>
    each(rows, (row) => row.map((n) => n.toExponential(2).toUpperCase()).join(",")),
  "numpy scalars": (rows) =>
    each(rows, (row) => `[${row.map((n) => `np.int64(${n})`).join(", ")}]`),
  pandas: (rows) =>
    `  ${indices(rows).join(" ")}\n${each(rows, (row, i) => `${i} ${row.join(" ")}`)}`,
  "row titles": (rows) => each(rows, (row, i) => `Row ${i + 1}: ${row.join(" ")}`),
  "a spreadsheet": (rows) =>
    `\ufeffsep=;\r\nMy board;;;\r\n;;;\r\n${indices(rows)
      .map((i) => `col${i}`)
      .join(";")}\r\n${each(rows, (row) => `"${row.join('";"')}";;\r`)}`,
  "terminal colours": (rows) =>
    each(rows, (row) => row.map((n) => `\x1b[1;3${n % 8}m${n}\x1b[0m`).join(" ")),
  "one value a line": (rows) => `Result\n${rows.flat().join("\n")}\nDone\n`,
  "one line": (rows) => rows.flat().join(" "),
  "titles and an echo": (rows) =>
    `Enter the board size\n8 1 2\nHole at 1 2\n${print(rows)}Used 21 tiles in 3 ms\nPress any key now\n`,
  "echoed variables": (rows) =>
    `k=2\nn = 4\nx: 0\n列: 1\nn=4 x=0 y=1 t=5\n${print(rows)}\nn 4\nt 5\nOK\nGO\n`,
  "bare echoes and a trace": (rows) =>
    `2\n4\n0\n1\n${rows.length} ${rows.length}\n0 1\n${"0 0 0 1 4\n".repeat(5)}\n10\n11\n${print(rows)}`,
  banners: (rows) =>
    `${"* ".repeat(rows.length)}\n${"- ".repeat(rows.length)}\n${print(rows)}${"#".repeat(rows.length)}\n`,
  "one line after a prompt": (rows) => `Result: ${rows.flat().join(" ")}`,
  "numbers that touch after a prompt": (rows) =>
    `4 x 4 board\nEnter n: ${STYLES["numbers that touch"](marked(rows, -1))}`,
  "Chinese row titles after a prompt": (rows) =>
    `Enter n: ${each(rows, (row, i) => `第${i + 1}行：${row.join(" ")}`)}`,
  "a dump of each cell": (rows) =>
    each(rows, (row, i) => row.map((n, j) => `board[${i}][${j}] = ${n}`).join("\n")),
  "an echo of two numbers": (rows) => `For example: 8, 2, 2\n1 2\n${print(rows)}`,
  "a prompt on the first row": (rows) => `请输入 k (2^k)：${print(rows)}`,
  "a prompt whose last letter touches it": (rows) => `Enter the hole's x,y${print(rows)}`,
  "a prompt that touches it": (rows) => `请输入位置${print(rows)}`,
  "a footer on the last row": (rows) => `${print(rows).trimEnd()} 请按任意键继续. . .`,
  "an empty board first": (rows) =>
    `Before:\n${print(rows.map((row) => row.map((n) => (n ? 0 : -1))))}After:\n${print(marked(rows, -1))}`,
  "a word for the hole": (rows) => print(marked(rows, "HOLE")),
  "the largest number for the hole": (rows) => print(marked(rows, 2147483647)),
  "tiles from 0": (rows) => print(rows.map((row) => row.map((n) => n - 1))),
  "named tiles": (rows) => print(relabel(rows, "*", ({ number }) => `T${number}`)),
  "packed letters": (rows) => `Board\n${print(letters(rows), "")}`,
  "packed letters after a prompt": (rows) => `Enter k: ${print(letters(rows), "")}`,
  "packed drawing": (rows) =>
    print(
      relabel(rows, "■", ({ gap }) => "┘└┐┌"[gap]),
      "",
    ),
  "packed emoji": (rows) =>
    print(
      relabel(rows, "⬛", ({ gap }) => [..."🟥🟩🟦🟨"][gap]),
      "",
    ),
  "shape names": (rows) => print(relabel(rows, "X", ({ gap }) => ["br", "bl", "tr", "tl"][gap])),
  "full-width forms": (rows) =>
    print(rows, "，").replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
  "old Mac line ends": (rows) => print(rows).replaceAll("\n", "\r"),
  "a PowerShell redirect": (rows) =>
    Buffer.from(`\ufeff${print(rows).replaceAll("\n", "\r\n")}`, "utf16le"),
  "a GBK prompt": (rows) =>
    Buffer.concat([Buffer.from([0xc6, 0xe5, 0xc5, 0xcc, 0xa3, 0xba]), Buffer.from(print(rows))]),
};

for (const [name, write] of Object.entries(STYLES)) {
  test(`reads ${name}`, () => {
    for (const k of [2, 3, 4]) {
      const { verdict, reading, cases } = check(write(numbered({ k, hole })));
      assert.deepEqual(
        [verdict, cases.map((one) => [one.rows, one.hole])],
        ["valid", [[2 ** k, hole]]],
        reading,
      );
    }
  });
}

test("every format's own output is valid, and its judge accepts it", () => {
  for (const format of formatNames()) {
    const byK = /corners|luogu|boj|timus/.test(format);
    for (let k = 0; k <= 5; k++) {
      const input =
        format === "boj-22359"
          ? `1 ${k} 1 1`
          : byK
            ? `${k} 1 ${2 ** k}`
            : `${2 ** k} 0 ${2 ** k - 1}`;
      const { verdict, reading, cases } = check(solve(input, { format }), { format, input });
      assert.deepEqual(
        [verdict, cases[0]?.judge.accepted],
        ["valid", true],
        `${format} ${k}: ${reading}`,
      );
    }
  }
});

test("each of several cases is checked", () => {
  const [small, large] = [1, 3].map((k) => print(numbered({ k, hole: { row: 0, col: 1 } })));
  const verdicts = (text, options) =>
    check(text, options)
      .cases.map(({ verdict }) => verdict[0])
      .join("");
  assert.equal(verdicts(large + large.replace("21", "20") + large), "viv");
  assert.equal(
    verdicts(
      [small, small, large, "1 1\n1 1\n"].map((text, i) => `Case ${i + 1}:\n${text}`).join(""),
    ),
    "vvvi",
  );
  const format = "boj-22359";
  const packed = solve("3 2 1 1 2 2 4 3", { format });
  assert.equal(verdicts(packed, { format, input: "3 2 1 1 2 3 4 3" }), "viv");
  assert.match(
    check(packed, { format, input: "2 2 1 1 2 2" }).reading,
    /2 cases, and the text has 3 boards/,
  );
});

test("what is cut short or ambiguous is unreadable, with the cause", () => {
  const board = print(numbered({ k: 3, hole }));
  const packed = print(letters(numbered({ k: 3, hole })), "");
  for (const [text, reason, options] of [
    [" \n", /empty/],
    ["Segmentation fault (core dumped)", /No board/],
    [board.split("\n").slice(0, 4).join("\n"), /4 rows of 8 .* cut short/],
    [board.slice(0, -9), /Line 8 has 5 values/],
    [board.replace(" 0 ", " "), /Line 2 has 7 values.* hole is left blank/],
    [`1 1\n1 1\n\n${board}`, /lines 1 to 2 may be a 2 × 2 board or an echo/],
    [`9 ${board}`, /Line 1 has 9 values/],
    [`${board}\n${board.slice(0, 60)}`, /cut short/],
    [packed + packed.slice(0, 27), /11 rows of 8/],
    [print(numbered({ k: 4, hole })).split("\n")[0], /1 row of 16/],
    [board.trim().split(/\s+/).slice(0, 50).join("\n"), /50 values, one a line/],
    ["[[1 2 ... 3]\n ...\n [4 5 ... 6]]", /set_printoptions/],
    [solve("3 1 1", { format: "luogu-p1228" }), /list of tiles.* format .* input/],
    [
      "  1 2 3 4\n1 0 2 3 3\n2 2 2 1 3\n3 4 1 1 5\n4 4 4 5 5 with 5 tiles, 15 cells\n",
      /Line 1 has 4 values/,
    ],
    ["1 2\n", /Give its input/, { format: "corners" }],
    ["2 2 3 3\n2 0 1 3\n4 1 1 1\n4 4 1 1\n", /shape codes.* tile numbers/],
  ]) {
    const { verdict, reading, cases } = check(text, options);
    assert.deepEqual([verdict, cases], ["unreadable", []], text);
    assert.match(reading, reason);
  }
});

test("the smallest boards are neither invented nor dropped", () => {
  const board = print(numbered({ k: 2, hole }));
  for (const [text, verdict, input] of [
    ["1\n2\n3\n-1\n", "invalid"],
    ["1\n1\n1\n-1\n", "valid", "2 1 1"],
    ["k = 1\n0\t1\n\n1\t1\n", "valid"],
    ["Row 0: 0 1\nRow 1: 1 1\n", "valid"],
    ["2\n0 0\n0\t1\n\n1\t1\n\n", "valid", "2 0 0"],
    ["2\n0 0\n0\t1\n\n1\t1\n\n", "unreadable"],
    ["Invalid input\n-1\n", "unreadable"],
    ["Enter the size\n0\n", "valid", "1 0 0"],
    ["Case 1:\n0 0\n0 0\nCase 2:\n0 1\n1 1\n", "invalid"],
    ["-1 0\n0 0\n\n1 1\n2 -1\n", "invalid"],
    [`${board}\n1 2\n3 0\n`, "invalid"],
    [`1 2\n3 0\n${board}`, "unreadable"],
    ["1 1\n1 1\n\n0 1\n1 1\n", "unreadable"],
    [`1 2\n1 2\n${board}`, "valid", "4 1 2"],
    [`Case 1:\n${board}Case 2:\n0 1\n1\n`, "unreadable"],
    [`Case 1:\n${board}Case 2:\nSegmentation fault\n`, "unreadable"],
  ]) {
    const result = check(text, { input });
    assert.equal(result.verdict, verdict, text + result.reading);
  }
});

test("no prefix of a wrong or a right printout is valid, but for the whole board", () => {
  for (const name of ["tabs", "a list of lists", "packed letters"]) {
    const text = STYLES[name](numbered({ k: 3, hole })).replace(/[\s\]]+$/, "");
    for (let length = 0; length < text.length; length++) {
      assert.notEqual(check(text.slice(0, length)).verdict, "valid", text.slice(0, length));
    }
  }
});

test("the reading says how the text was read", () => {
  assert.equal(
    check(`Title\n\nk: ${print(marked(numbered({ k: 2, hole }), "X"))}`).reading,
    "On lines 3 to 6 is a board of 4 × 4, without the words that share its first or last line. " +
      'Its labels are tile numbers, and the hole is "X". Skipped 1 line of other text.',
  );
});

test("bad options and text over the limit are refused", () => {
  assertRefused(() => check(" ".repeat(64 * 2 ** 20 + 1)), "text-too-long", /64 MiB/);
  assertRefused(() => check(undefined), "bad-text", /printout/);
  assertRefused(() => check("0", { labels: "colours" }), "bad-choice", /numbers, colors, shapes/);
  assertRefused(() => check("0", { input: "6 1 1" }), "bad-size", /power of two/);
  assertRefused(() => check("0", { input: "8 1 1", hole }), "hole-mismatch", /disagree/);
});

sweep("fuzzing the readers finds no crash", () => {
  const pieces = fc.constantFrom(
    ..."\n \t,[]{}()-.:|0123X@ab…\ud83d\0",
    "\n\n",
    "null",
    "-1",
    "...",
    "1e9",
    "99999999999",
    "Case 1",
    "0 1\n",
    "aa\n",
  );
  const noise = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  const samples = Object.values(STYLES).flatMap((write) =>
    [2, 3].map((k) => `${write(numbered({ k, hole }))}`),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(20), noise), { maxLength: 4 });
  const options = fc.constantFrom(
    ...[
      {},
      { hole },
      { hole: { row: 99, col: 0 } },
      { labels: "shapes" },
      { labels: "colors" },
      { format: "textbook" },
    ],
    ...[{ input: "67108864 0 0", format: "csv" }, { format: "boj-22359" }],
    ...["corners", "luogu-p1228"].map((format) => ({ format, input: "2 1 1" })),
  );
  const survives = (sample, changes, given) => {
    const text = changes.reduce(
      (now, [at, cut, added]) =>
        now.slice(0, at % (now.length + 1)) + added + now.slice((at % (now.length + 1)) + cut),
      sample,
    );
    const result = check(text, given);
    assert.equal(result.verdict === "unreadable", result.cases.length === 0);
    assert.doesNotMatch(JSON.stringify(result), /undefined|NaN/);
  };
  fc.assert(
    fc.property(
      fc.constantFrom("", "1 1\n1 4\n3 2\n4 1\n4 4\n", "2 2 4\n1 1 4\n", ...samples),
      edits,
      options,
      survives,
    ),
    seeded(6000),
  );
});

// A reader that took quadratic time would not finish these.
sweep("long, repetitive text is read to an end", () => {
  for (const unit of [
    "[",
    "[1,",
    "] ",
    " ",
    "\r",
    "-",
    "1/",
    "ab ",
    "1\n",
    "1 1\n",
    "a\nb c\n",
    "x 1 2 3\n",
    "row 1",
    "a:",
    "* ",
    "... ",
    "\x1b[",
  ]) {
    assert.notEqual(check(unit.repeat(400_000)).verdict, "valid", unit);
  }
});
