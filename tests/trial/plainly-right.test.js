import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "tromino";
import { assessRun, isPlainlyRight } from "../../web/trial/assess.js";
import { planTrial } from "../../web/trial/trial.js";

const { rules, candidates } = planTrial({});
const convention = { ...candidates.layouts[0], ...candidates.coordinates[0] };
const asked = { size: 8, hole: { row: 2, col: 5 } };
const cells = solve("8 2 5").match(/-?\d+/g);
const exited = (labels) => ({
  outcome: "exited",
  output: labels.map((label, i) => `${label}${i % 8 < 7 ? " " : "\n"}`).join(""),
});

test("the quick look at a board agrees with the full one, whichever two cells are swapped", () => {
  let right = 0;
  for (let a = 0; a < cells.length; a++) {
    for (let b = a; b < Math.min(cells.length, a + 10); b++) {
      const run = exited(cells.with(a, cells[b]).with(b, cells[a]));
      const isRight = isPlainlyRight(run, asked, convention, rules);
      assert.equal(isRight, assessRun(run, asked, convention, rules).outcome === "right");
      right += isRight;
    }
  }
  assert.ok(right >= cells.length);
});

test("the quick look leaves a judge's rules and a crash to the full one", () => {
  const run = exited(cells);
  assert.ok(!isPlainlyRight({ ...run, outcome: "crash" }, asked, convention, rules));
  assert.ok(!isPlainlyRight(run, asked, convention, planTrial({ firstTile: 0 }).rules));
});
