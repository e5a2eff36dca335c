// A verdict and its repair must not depend on how quick or how busy the computer is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Budget } from "../../web/trial/budget.js";
import { withSecondChance } from "../../web/trial/runner.js";

const INPUT = { stdin: "4 1 2\n", args: [], maxOutput: 100 };

/** How many runs a search gets, if each takes so long. */
async function runsAllowed(timers, milliseconds, outcome = "exited") {
  const run = async () => (timers.tick(milliseconds), { output: "", outcome });
  const budget = new Budget(async () => ({ runner: { concurrency: 1, run } }), false);
  const isOver = budget.startSearch();
  const { runner } = await budget.build([]);
  let runs = 0;
  for (; !isOver(); runs++) await runner.run(INPUT);
  assert.ok(budget.wasCutShort);
  return runs;
}

test("a search tries as much on a slow computer as on a quick one", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  const quick = await runsAllowed(mock.timers, 1);
  assert.ok(quick > 1000);
  assert.equal(await runsAllowed(mock.timers, 15), quick);
});

test("a search ends soon if its runs hang, and after two minutes if they sleep", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["Date"] });
  assert.equal(await runsAllowed(mock.timers, 0, "timeout"), 15);
  assert.equal(await runsAllowed(mock.timers, 1000), 121);
});

/** What some runs give, if the tries end in these ways, and how many tries are left. */
async function believed(count, outcomes) {
  const run = async () => ({ output: "", outcome: outcomes.shift() });
  const runner = withSecondChance({ concurrency: 1, run });
  const given = [];
  while (given.length < count) given.push((await runner.run(INPUT)).outcome);
  return [...given, outcomes.length];
}

test("a timeout that does not happen again is not held against a program", async () => {
  const tries = ["timeout", "exited", "crash", "timeout", "exited"];
  assert.deepEqual(await believed(3, tries), ["exited", "crash", "exited", 0]);
});

test("a program that has hung twice on one input gets no more second chances", async () => {
  const tries = ["timeout", "timeout", "timeout", "exited"];
  assert.deepEqual(await believed(2, tries), ["timeout", "timeout", 1]);
});
