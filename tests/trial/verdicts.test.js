import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "../../web/text/check/words/en.js";
import { sampleOfHoles } from "../../web/trial/holes.js";
import { TRIAL_WORDS } from "../../web/trial/words/index.js";
import { compile, mutantsOf, PROGRAMS } from "../support/mutants.js";
import { everyCell } from "../support/oracle.js";
import {
  CRASH,
  numbersIn,
  plainly,
  printBoard,
  show,
  tileRightly,
  TIMEOUT,
  tried,
} from "../support/trials.js";
import { sweep } from "../support/sweep.js";

/** All of them take minutes. `MUTANT_STRIDE=1` runs them all. */
const STRIDE = Number(process.env.MUTANT_STRIDE ?? 11);

for (const [name, source] of Object.entries(PROGRAMS)) {
  sweep(
    `mutants of the ${name} program fail where they differ, and no other bug is named`,
    async () => {
      const right = compile(source);
      const mutants = mutantsOf(source).filter((_, i) => i % STRIDE === 0);
      let [failing, named] = [0, 0];
      for (const { run, code, quadrant, line } of mutants) {
        const report = await tried(plainly(run));
        const differs = [2, 4, 8, 16].some((size) =>
          [...everyCell(size)].some((hole) => `${run(size, hole)}` !== `${right(size, hole)}`),
        );
        assert.equal(report.verdict, differs ? "fail" : "pass", line);
        const { template, firstIndex } = report.convention;
        assert.deepEqual([template, firstIndex], ["{size} {row} {col}", 0], line);
        failing += differs;
        if (!report.likelyBug) continue;
        named++;
        assert.deepEqual(
          [report.likelyBug.code, report.likelyBug.quadrant],
          [code, quadrant],
          line,
        );
      }
      assert.ok(named > failing / 2, `${named} of ${failing}`);
    },
  );
}

test("the map, the smallest input and the pattern of a missing call", async () => {
  const tile = compile(PROGRAMS.textbook.replace("f(tr + s, tc, tr + s, tc + s - 1, s);", ""));
  const { sizes, smallest, pattern, runs, failed } = await tried(plainly(tile));
  assert.deepEqual([runs, failed], [340, 12 + 64 + 256]);
  assert.deepEqual(sizes[1].map, ["XXXX", "XXXX", "..XX", "..XX"]);
  assert.deepEqual([smallest.input, smallest.outcome], ["4 0 0", "wrong"]);
  assert.equal(`${smallest.problems[0].cells.map(Object.values)}`, "2,0,3,0,3,1");
  assert.match(pattern.message, /4 × 4, it fails exactly when the hole is not in the bottom-left/);
});

/** The program's array is one run of cells, with `width` to a row. */
const inArray = (width) => (size, hole) => {
  const memory = new Array(2 * size * size).fill(0);
  tileRightly(size, hole).forEach((cells, row) =>
    cells.forEach((label, col) => (memory[row * width + col] = label)),
  );
  return Array.from({ length: size }, (_, row) => memory.slice(row * width, row * width + size));
};

test("a small array is named where rows overlap or it crashes, and not for other large boards that fail", async () => {
  const bugOf = async (tile) => {
    const { pattern, likelyBug } = await tried(plainly(tile));
    assert.equal(pattern.code, "fails-from-size");
    return likelyBug?.code;
  };
  assert.equal(await bugOf(inArray(10)), "small-array");
  assert.equal(await bugOf((size, hole) => size <= 8 && tileRightly(size, hole)), "small-array");
  const stopsEarly = (size, hole) =>
    tileRightly(size, hole).map((row) => row.map((label) => (label > 60 ? 0 : label)));
  assert.equal(await bugOf(stopsEarly), undefined);
});

test("a 2 × 2 board of 0s is right if all larger boards are, and is never the evidence of a fault", async () => {
  const early = compile(PROGRAMS.textbook.replace("size === 1", "size <= 2"));
  assert.equal((await tried(plainly(early))).smallest.input, "4 0 0");
  const fromZero = compile(PROGRAMS["by columns, from 0, centre first"]);
  assert.equal((await tried(plainly(fromZero))).verdict, "pass");
  const likeTheHole = compile(PROGRAMS.textbook.replace("tile = 1", "tile = 0"));
  assert.equal((await tried(plainly(likeTheHole))).verdict, "pass");
  const prompting = (input) => {
    const printed = plainly(likeTheHole)(input);
    return printed === CRASH ? CRASH : `Size and hole: ${printed}`;
  };
  assert.equal((await tried(prompting)).verdict, "pass");
});

/** Each prints a board with numbers beside it, and has the verdict for a right one. */
const BESIDE = {
  "after its hole, on one line": [(board, hole) => JSON.stringify({ hole, board }), "pass"],
  "before its hole, on one line": [(board, hole) => JSON.stringify({ board, hole }), "pass"],
  "with a sign for its hole, among other numbers": [
    (board, hole) =>
      JSON.stringify({
        hole,
        board: board.map((row) => row.map((n) => (n ? `${n - 1}` : "#"))),
        n: 1,
      }),
    "unjudged",
  ],
  "above its hole": [(board, hole) => show([...board, hole]), "unjudged"],
};
for (const [layout, [print, verdict]] of Object.entries(BESIDE)) {
  test(`a right board that is printed ${layout} is never wrong`, async () => {
    const program = ({ stdin }) => {
      const [size, row, col] = numbersIn(stdin);
      return print(tileRightly(size, { row, col }), [row, col]);
    };
    const options = { template: "{size} {row} {col}", firstIndex: 0, maxSize: 8 };
    assert.equal((await tried(program, options)).verdict, verdict);
  });
}

test("an endless loop costs a few timeouts, on every hole or on some", async () => {
  const onTheRight = (input) => {
    const [size, , col] = numbersIn(input.stdin);
    return col >= size / 2 ? TIMEOUT : plainly()(input);
  };
  for (const [program, options, input] of [
    [() => TIMEOUT, { template: "{size} {row} {col}" }, "2 0 0"],
    [(input) => (input.stdin.startsWith("8 7") ? TIMEOUT : plainly()(input)), {}, "8 7 0"],
  ]) {
    const { verdict, smallest, ends, remarks } = await tried(program, options);
    assert.deepEqual([verdict, smallest.outcome, smallest.input], ["fail", "timeout", input]);
    assert.ok(ends.filter((end) => end === "timeout").length <= 7, `${ends}`);
    assert.equal(remarks[0].code, "stopped-early");
  }
  const { verdict, ends } = await tried(onTheRight);
  assert.deepEqual([verdict, ends.length], ["unjudged", 4]);
});

test("three timeouts leave no hole untried", async () => {
  const program = (input) => (/^8 7 [0-2]\b/.test(input.stdin) ? TIMEOUT : plainly()(input));
  const { runs, failed } = await tried(program);
  assert.deepEqual([runs, failed], [340, 3]);
});

test("a program that always crashes, hangs or floods fails only if its whole input was stated", async () => {
  const flood = { outcome: "too-much-output", output: "1 ".repeat(5000) };
  for (const execution of [CRASH, TIMEOUT, flood]) {
    for (const options of [{}, { firstIndex: 1 }]) {
      const { verdict, reasonCode, convention, printed } = await tried(() => execution, options);
      assert.deepEqual(
        [verdict, reasonCode, convention, printed.problems[0].code],
        ["unjudged", "never-ends-well", null, execution.outcome],
      );
    }
    const { verdict, smallest } = await tried(() => execution, { format: "textbook" });
    assert.deepEqual([verdict, smallest.outcome], ["fail", execution.outcome]);
  }
});

test("an output that cannot be read neither fails a program nor passes it", async () => {
  const unreadableAt = (least, tile) => (input) =>
    numbersIn(input.stdin)[0] >= least ? "Too large to show.\n" : plainly(tile)(input);
  const report = await tried(unreadableAt(16));
  assert.deepEqual(
    [report.verdict, report.reasonCode, report.unreadable, report.printed.output],
    ["unjudged", "some-unreadable", 256, "Too large to show.\n"],
  );
  const missing = compile(PROGRAMS.textbook.replace("f(tr + s, tc, tr + s, tc + s - 1, s);", ""));
  const wrong = await tried(unreadableAt(16, missing));
  assert.equal(wrong.summary, "76 of 340 runs failed, and 256 more unreadable");

  const lacksARow = await tried(({ stdin }) => {
    const [size, row, col] = numbersIn(stdin);
    const whole = printBoard(size, row, col);
    return whole === CRASH ? whole : show(tileRightly(size, { row, col }).slice(0, -1));
  });
  assert.deepEqual(
    [lacksARow.verdict, lacksARow.printed.problems[0].code],
    ["unjudged", "not-square"],
  );
});

sweep("labels that start to repeat on larger boards do not fail a program", async () => {
  for (const period of [3, 7, 26, 64]) {
    const repeating = (size, hole) =>
      tileRightly(size, hole).map((row) => row.map((label) => label && (label % period) + 1));
    assert.notEqual((await tried(plainly(repeating))).verdict, "fail", `${period}`);
  }
});

test("only boards above 16 × 16 get a sample, and not if every hole is asked for", async () => {
  const { sizes, remarks } = await tried(plainly(), { maxSize: 32 });
  assert.deepEqual(
    sizes.map(({ sampled }) => sampled),
    [false, false, false, false, true],
  );
  assert.match(remarks[0].message, /32 × 32 on, a sample/);
  assert.equal((await tried(plainly(), { size: 32, everyHole: true })).runs, 1024);
});

test("a sample has a hole in every row, column and block", () => {
  for (const size of [16, 32, 64]) {
    const holes = sampleOfHoles(size);
    const count = (key) => new Set(holes.map(key)).size;
    const block = ({ row, col }) => `${[row, col].map((n) => Math.floor((n * 8) / size))}`;
    assert.deepEqual(
      [count(({ row }) => row), count(({ col }) => col), count(block)],
      [size, size, 64],
    );
    assert.ok(holes.length <= 72 && holes.every(({ row, col }) => Math.max(row, col) < size));
  }
});

test("both languages have every sentence, and a Chinese report has no English ones", async () => {
  const { en, zh } = TRIAL_WORDS;
  assert.deepEqual(Object.keys(zh.notes).sort(), Object.keys(en.notes).sort());
  assert.deepEqual(
    Object.keys(en.notes).filter((code) => code in ENGLISH),
    [],
  );
  const { convention, pattern, likelyBug, smallest } = await tried(
    plainly(inArray(8)),
    {},
    { lang: "zh" },
  );
  for (const text of [
    convention.description,
    pattern.message,
    likelyBug.message,
    smallest.problems[0].message,
  ])
    assert.doesNotMatch(text, /[a-z]{3}/i);
});
