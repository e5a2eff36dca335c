// Each format's checker, under the sanitizers, against `check --strict`.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { check, solve } from "../../web/index.js";
import { formatNames, resolveFormat } from "../../web/text/formats.js";
import { mustRun, scratchFolder, seeded } from "../support/helpers.js";
import { build, makeProblem, runChecker, testsIn } from "../support/judge.js";

const scratch = scratchFolder();
const SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const CELL = /-?\d+|[abc@]/g;

const MUTATIONS = [
  (text, a, b) => withCells(text, (cells) => (cells[a % cells.length] = cells[b % cells.length])),
  (text, a, b) =>
    withCells(text, (cells) => {
      const [i, j] = [a % cells.length, b % cells.length];
      [cells[i], cells[j]] = [cells[j], cells[i]];
    }),
  (text, a, b) =>
    withCells(
      text,
      (cells) => (cells[a % cells.length] = ["", "0", "-1", "01", "x", "9".repeat(30)][b % 6]),
    ),
  (text, a) => text.slice(0, a % text.length),
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `Answer:\n${text}`,
  (text) => text + text,
];

function withCells(text, change) {
  const cells = text.match(CELL);
  change(cells);
  return text.replace(CELL, () => cells.shift());
}

function strictly(output, options) {
  const { verdict, cases } = check(output, options);
  return { valid: verdict === "valid", accepted: verdict === "valid" && cases[0].judge.accepted };
}

for (const options of [
  ...formatNames().map((format) => ({ format })),
  { format: "timus-1401", cases: "counted" },
]) {
  const name = Object.values(options).join("-");
  const { anyTiling, marks } = resolveFormat(options);
  test(name, () => {
    const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, value]);
    const folder = makeProblem(join(scratch, name), "testlib", ...flags);
    const checker = build(join(folder, "checker.c"), "cc", ...SANITIZE);
    build(join(folder, "luogu/checker.cpp"), "c++", "-fsyntax-only");
    const solution = build(join(folder, "solution.c"));
    const accepts = (input, output) => {
      const { status, stderr } = runChecker(checker, input, output);
      assert.match(`${status} ${stderr}`, /^(0 ok|1 wrong answer) .+\n$/);
      return status === 0;
    };

    const tests = testsIn(join(folder, "luogu"));
    for (const { input, answer } of tests) {
      assert.ok(accepts(input, answer), input);
      assert.ok(accepts(input, mustRun(solution, [], { input })), input);
    }
    const { input, answer } = tests[tests.length > 12 ? 12 : 1];
    assert.ok(accepts(input, solve(input, { ...options, order: ["br", "bl", "tr", "tl"] })));

    const mutated = fc.tuple(fc.constantFrom(...MUTATIONS), fc.nat(), fc.nat());
    for (const [mutate, a, b] of fc.sample(mutated, seeded(40))) {
      const output = mutate(answer, a, b);
      const { valid, accepted } = strictly(output, { ...options, input });
      const ours = accepts(input, output);
      // Where the format's judge wants one exact text, the checker also takes the other tilings.
      if (anyTiling) assert.equal(ours, accepted, output);
      else assert.ok(ours ? valid : !accepted, output);
    }
    if (marks === "reading-order")
      assert.ok(!accepts(input, solve(input, { ...options, marks: "numbers" })));

    for (const junk of [
      "",
      "\xef\xbb",
      `${answer}\0`,
      answer.replace("\n", "\0\n"),
      "%n%s".repeat(9),
      ...["9", "\n", "1 ", "["].map((text) => text.repeat(1 << 20)),
      ...fc.sample(fc.uint8Array({ minLength: 1 }), seeded(5)),
    ]) {
      assert.ok(!accepts(input, typeof junk === "string" ? Buffer.from(junk, "latin1") : junk));
    }
  });
}
