import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "tromino";
import { planTrial } from "../../web/trial/trial.js";
import { assertRefused } from "../support/helpers.js";
import { compile, PROGRAMS } from "../support/mutants.js";
import { CRASH, numbersIn, plainly, printBoard, tried } from "../support/trials.js";
import { sweep } from "../support/sweep.js";

const SMALL = { maxSize: 8 };
const REFUSAL = { outcome: "crash", output: "", error: "ValueError: invalid literal" };

const SIZES = { size: (n) => n, k: (n) => 2 ** n };
const HOLES = [
  ["{row} {col}", 0, (a, b) => [a, b]],
  ["{row} {col}", 1, (a, b) => [a - 1, b - 1]],
  ["{col} {row}", 0, (a, b) => [b, a]],
  ["{col} {row}", 1, (a, b) => [b - 1, a - 1]],
  ["{y} {x}", 0, (a, b, size) => [size - 1 - a, b]],
  ["{x} {y}", 0, (a, b, size) => [size - 1 - b, a]],
  ["{x} {y}", 1, (a, b, size) => [size - b, a - 1]],
];
/** Each gives [size, a, b] from an input, or how the run ends instead. */
const READERS = {
  "N H": ({ stdin }) => numbersIn(stdin),
  "H N": ({ stdin }) => [2, 0, 1].map((i) => numbersIn(stdin)[i]),
  "1\nN H": ({ stdin }) => numbersIn(stdin).slice(1),
  "N\nH": ({ stdin }) => (/^\d+\n\d+ \d+\n/.test(stdin) ? numbersIn(stdin) : REFUSAL),
  "args N H": ({ args }) => args.map(Number),
};

function programWith(read, sizeOf, holeOf, tile) {
  return (input) => {
    const numbers = read(input);
    if (!Array.isArray(numbers)) return numbers;
    const size = sizeOf(numbers[0]);
    return printBoard(size, ...holeOf(numbers[1] ?? 0, numbers[2] ?? 0, size), tile);
  };
}

const missingCall = compile(PROGRAMS.textbook.replace("f(tr + s, tc, tr + s, tc + s - 1, s);", ""));

for (const [shape, read] of Object.entries(READERS)) {
  sweep(
    `${JSON.stringify(shape)} is found in every way of counting, for a right program and a wrong one`,
    async () => {
      for (const [sizeName, sizeOf] of Object.entries(SIZES)) {
        for (const [pair, firstIndex, holeOf] of HOLES) {
          const template = shape
            .replace("args ", "")
            .replace("N", `{${sizeName}}`)
            .replace("H", pair);
          const via = shape.startsWith("args") ? "arguments" : "stdin";
          for (const [tile, verdict] of [
            [undefined, "pass"],
            [missingCall, "fail"],
          ]) {
            const report = await tried(programWith(read, sizeOf, holeOf, tile), { maxSize: 4 });
            const { convention } = report;
            assert.deepEqual(
              [report.verdict, convention?.via, convention?.template, convention?.firstIndex],
              [verdict, via, template, firstIndex],
            );
          }
        }
      }
    },
  );
}

test("a column that comes first is pointed out, and is a bug once the convention is given", async () => {
  const swapping = programWith(READERS["N H"], SIZES.size, HOLES[2][2]);
  assert.match((await tried(swapping, SMALL)).convention.description, /swaps them/);
  const held = await tried(swapping, { ...SMALL, firstIndex: 0 });
  assert.deepEqual([held.failed, held.likelyBug.code], [84 - 14, "row-col-swapped"]);
});

test("a pass that rests on unusual coordinates says so in its own sentence", async () => {
  const sentences = [];
  for (const i of [0, 2, 4, 5]) {
    const program = programWith(READERS["N H"], SIZES.size, HOLES[i][2]);
    sentences.push((await tried(program, { maxSize: 4 })).summary);
  }
  assert.deepEqual(sentences, [
    "20 of 20 right",
    "20 of 20 right, if the column comes before the row",
    "20 of 20 right, if rows count from the bottom",
    "20 of 20 right, if the column comes before the row, and rows count from the bottom",
  ]);
});

test("a stated format or template is given on standard input, and never as arguments", async () => {
  for (const options of [{ format: "textbook" }, { template: "{size} {row} {col}" }]) {
    const given = [];
    const { verdict, reasonCode } = await tried(({ args }) => {
      given.push(...args);
      return args.length > 0 ? CRASH : "";
    }, options);
    assert.deepEqual([verdict, reasonCode, given], ["unjudged", "prints-no-board", []]);
  }
});

test("a line that is split at a comma and a space is found", async () => {
  function splitting({ stdin }) {
    const parts = stdin.split("\n")[0].split(", ");
    return parts.length === 3 ? printBoard(...parts.map(Number)) : REFUSAL;
  }
  for (const options of [SMALL, { ...SMALL, format: "columns" }]) {
    const { verdict, convention } = await tried(splitting, options);
    assert.deepEqual([verdict, convention.template], ["pass", "{size}, {row}, {col}"]);
  }
});

test("a program that asks for boards until a closing 0 is given one", async () => {
  function untilZero({ stdin }) {
    const [size, row, col, next] = numbersIn(stdin);
    const output = printBoard(size, row, col);
    if (next === 0 || output === CRASH) return output;
    return { outcome: "too-much-output", output: output.repeat(50) };
  }
  const { verdict, convention } = await tried(untilZero, SMALL);
  assert.deepEqual([verdict, convention.template], ["pass", "{size} {row} {col}\n0"]);
});

test("a menu is entered with 1, and left by its own number", async () => {
  const MENU = "1. Tile\n2. Help\n3. Quit\nChoice? ";
  function menu({ stdin }) {
    let output = MENU;
    for (const numbers = numbersIn(stdin); numbers.length > 0; output += MENU) {
      const choice = numbers.shift();
      if (choice === 3) return output;
      if (choice !== 1) continue;
      const board = printBoard(...numbers.splice(0, 3));
      if (board === CRASH) return board;
      output += `\n${board}`;
    }
    return { outcome: "too-much-output", output: output + MENU.repeat(50) };
  }
  const { verdict, convention } = await tried(menu, SMALL);
  assert.deepEqual([verdict, convention.template], ["pass", "1\n{size} {row} {col}\n3"]);
});

test("a menu whose first choice is a demonstration is entered with 2", async () => {
  const { verdict, convention } = await tried(({ stdin }) => {
    const [choice, ...board] = numbersIn(stdin);
    return choice === 2 ? printBoard(...board) : choice === 1 ? printBoard(8, 2, 2) : "";
  }, SMALL);
  assert.deepEqual([verdict, convention.template], ["pass", "2\n{size} {row} {col}"]);
});

test("a comma that scanf insists on is found", async () => {
  function withComma({ stdin }) {
    const [, size, row, col = 0] = /(\d+)\s*(\d*)(?:,(\d+))?/.exec(stdin) ?? [];
    return printBoard(Number(size), Number(row), Number(col));
  }
  const { verdict, convention } = await tried(withComma, SMALL);
  assert.deepEqual([verdict, convention.template], ["pass", "{size}\n{row},{col}"]);
});

for (const format of ["luogu-p1228", "corners", "boj-14601", "boj-22359", "luogu-p1911"]) {
  test(`a right answer to ${format} passes, whether or not the format is named`, async () => {
    function answer({ stdin }) {
      const numbers = numbersIn(stdin);
      return numbers.length < 3 || numbers.at(-3) > 6 ? CRASH : solveOrCrash(numbers.join(" "));
    }
    function solveOrCrash(input) {
      try {
        return solve(input, { format });
      } catch {
        return CRASH;
      }
    }
    for (const options of [SMALL, { ...SMALL, format, strict: true }]) {
      const { verdict, runs } = await tried(answer, options);
      assert.deepEqual([verdict, runs], ["pass", 84]);
    }
  });
}

test("a board of one size is tried at that size, and the report says so", async () => {
  const report = await tried(({ stdin }) => printBoard(8, ...numbersIn(stdin).slice(0, 2)));
  assert.deepEqual(
    [report.verdict, report.runs, report.convention.fixedSize, report.remarks[0].code],
    ["pass", 64, 8, "fixed-size"],
  );
});

test("a program that reads the size and prints 8 × 8 whatever it is fails", async () => {
  const report = await tried(({ stdin }) => printBoard(8, ...numbersIn(stdin).slice(1, 3)), SMALL);
  assert.deepEqual([report.verdict, report.smallest.problems[0].code], ["fail", "wrong-size"]);
});

test("a program that ignores its input is unjudged, and its board is still checked", async () => {
  const right = await tried(() => printBoard(8, 2, 2));
  assert.deepEqual(
    [right.verdict, right.reasonCode, right.printed.verdict],
    ["unjudged", "ignores-input", "valid"],
  );
  const wrong = await tried(() => printBoard(8, 2, 2, missingCall));
  assert.deepEqual([wrong.reasonCode, wrong.printed.verdict], ["ignores-input", "invalid"]);
  assert.equal(wrong.printed.problems[0].code, "uncovered");
  assert.deepEqual([right.remarks, wrong.remarks[0].code], [[], "hole-guessed"]);
});

test("a program that chooses its own hole, fixed or at random, is unjudged", async () => {
  let calls = 0;
  for (const choose of [() => 1, (size) => (calls++ * 7) % size]) {
    const { verdict, reasonCode } = await tried(({ stdin }) => {
      const [size] = numbersIn(stdin);
      return printBoard(size, choose(size), 0);
    });
    assert.deepEqual([verdict, reasonCode], ["unjudged", "ignores-hole"]);
  }
});

test("a program that takes its hole as one number is unjudged", async () => {
  const { verdict, reasonCode } = await tried(({ stdin }) => {
    const [size, square] = numbersIn(stdin);
    return printBoard(size, Math.floor((square - 1) / size), (square - 1) % size);
  });
  assert.deepEqual([verdict, reasonCode], ["unjudged", "unknown-input"]);
});

test("a program whose larger boards cannot be read is not failed for a count that it takes for k", async () => {
  const { verdict } = await tried(({ stdin }) => {
    const [k, row, col] = numbersIn(stdin);
    if (![row, col].every((each) => each >= 1 && each <= 2 ** k)) return CRASH;
    return k === 1 ? printBoard(2, row - 1, col - 1) : "Done.\n";
  });
  assert.equal(verdict, "unjudged");
});

test("an input that no probe finds is unjudged, until a template gives it", async () => {
  function polite({ stdin }) {
    const [k, row, col] = numbersIn(stdin);
    return /^yes\s.*no\s$/s.test(stdin) ? printBoard(2 ** k, row - 1, col - 1) : "Bye.\n";
  }
  const unknown = await tried(polite);
  assert.deepEqual([unknown.verdict, unknown.printed.output], ["unjudged", "Bye.\n"]);
  assert.match(unknown.reason, /--template/);
  const template = "yes {k} {row} {col} no";
  const { verdict, convention } = await tried(polite, { ...SMALL, template });
  assert.deepEqual([verdict, convention.template, convention.firstIndex], ["pass", template, 1]);
  const fullWidth = "yes ｛k｝ ｛row｝ ｛col｝ no";
  assert.equal((await tried(polite, { ...SMALL, template: fullWidth })).verdict, "pass");
  assert.equal((await tried(polite, { ...SMALL, template, firstIndex: 0 })).verdict, "fail");
});

test("a program that refuses every input, or asks again for ever, is not called wrong", async () => {
  const asking = { outcome: "too-much-output", output: "Please try again: ".repeat(500) };
  for (const execution of [REFUSAL, asking])
    assert.equal((await tried(() => execution)).verdict, "unjudged");
});

test("a tiling that the judge would reject passes with a remark, and fails if strict", async () => {
  const options = { maxSize: 4, format: "textbook" };
  const { verdict, remarks } = await tried(plainly(), options);
  assert.deepEqual([verdict, remarks[0].code], ["pass", "right-but-rejected"]);
  assert.equal((await tried(plainly(), { ...options, strict: true })).failed, 20);
});

test("bad options are refused by name", () => {
  for (const template of ["{k} {row}", "{k} {row} {y}", "{n} {row} {col}", ""])
    assertRefused(() => planTrial({ template }), "bad-template", /\{row\} and \{col\}/);
  assertRefused(() => planTrial({ maxSize: 12 }), "bad-size", /8 or 16/);
  assertRefused(() => planTrial({ maxSize: 1 }), "out-of-range", /max-size/);
  assertRefused(() => planTrial({ size: 4, hole: { row: 4, col: 0 } }), "off-board", /4 × 4/);
});
