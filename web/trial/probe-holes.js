// The second half of finding a convention: under which coordinates does the hole follow the input?
import { allCells, cellAt, contains, indexOf, sameCell } from "../core/terms.js";
import { holeFor } from "./convention.js";
import { boardIn, assessRun, numbersIn } from "./assess.js";
import { inLanes } from "./runner.js";

/** @import { Convention, Layout } from "./convention.js" */
/** @import { Probing } from "./probe.js" */
/** @import { Probe } from "./probe-sizes.js" */
/**
 * @typedef {object} Fit
 * @property {Convention} convention
 * @property {number} score 1 if all boards were right; 0 or less if no hole was where it was asked for.
 * @property {number} right How many boards above 2 × 2 were right.
 */

/** A wrong board with its hole in place is evidence too, but weaker: it may have many empty cells. */
const HOLE_IN_PLACE = 0.4;
/** A wrong board that a known bug would print for that hole. */
const EXPLAINED = 0.55;
export const CLEAR_LEAD = 0.2;
const MAX_TIMEOUTS = 2;
const MAX_SIMULATED = 3;

/**
 * @param {number} size
 * @param {number} from
 * @param {number} count
 * @returns {Probe[]}
 */
const squareOfPairs = (size, from, count) =>
  Array.from({ length: count ** 2 }, (_, i) => {
    const { row, col } = cellAt(i, count);
    return { size, pair: [from + row, from + col] };
  });

/** No two ways of counting put any of these holes in the same cell. @param {number} size @returns {Probe[]} */
const asymmetricProbes = (size) =>
  [
    [1, 2],
    [size - 1, 1],
    [2, size - 1],
  ].map((pair) => ({ size, pair }));

/**
 * @param {import("./assess.js").Assessed} assessed
 * @param {number} size
 * @param {import("../core/terms.js").Cell} hole
 */
function pointsFor({ checked, unreadable, execution }, size, hole) {
  if (checked?.verdict === "valid") return 1;
  // A late counter explains a board wherever its hole is.
  const explained = checked?.suspects.some(({ code }) => code !== "counter-read-late");
  if (explained && checked?.printed.findings.faulty) return EXPLAINED;
  if (unreadable?.code === "not-square") {
    const line = execution.output.split("\n")[unreadable.from - 1 + hole.row];
    return numbersIn(line ?? "")[hole.col] <= 0 ? HOLE_IN_PLACE : 0;
  }
  if (checked?.printed.kind === "tiles") {
    // A list shows no hole, but one that only lacks tiles leaves it free.
    const { reading, findings } = checked.printed;
    return 3 * reading.count + findings.faulty === size ** 2 - 1 ? HOLE_IN_PLACE : 0;
  }
  const { labels, hole: shown, size: side } = checked?.printed ?? {};
  if (!labels || side !== size || !shown) return 0;
  if (sameCell(shown, hole)) return HOLE_IN_PLACE;
  // A 0 elsewhere may be a cell that was missed, but a -1 was put there.
  return labels[indexOf(shown, size)] < 0 ? -HOLE_IN_PLACE : 0;
}

/**
 * Scores each way of counting on the same runs, the best first.
 * @param {Layout} layout
 * @param {Probe[]} probes
 * @param {Probing} probing
 * @param {boolean} [diagnoses] Whether a board that some bug explains counts as evidence.
 * @returns {Promise<Fit[]>}
 */
async function rank(layout, probes, probing, diagnoses = false) {
  const { program, candidates, rules } = probing;
  const timeoutsBefore = program.counts.timeout;
  // A list is right under several, and its own format's is the likeliest.
  const usual = layout.list === "corners" ? "bottom-left" : "top-left";
  const tallies = [...candidates.coordinates]
    .sort((a, b) => Number(b.origin === usual) - Number(a.origin === usual))
    .map((each) => ({ convention: { ...layout, ...each }, points: 0, runs: 0, right: 0 }));
  const isSlow = () => program.counts.timeout - timeoutsBefore >= MAX_TIMEOUTS;
  await inLanes(program.runner, probes, isSlow, async ({ size, pair }) => {
    const execution = await program.run(layout, size, pair);
    for (const tally of tallies) {
      const hole = holeFor(pair, size, tally.convention);
      if (!contains(allCells(size), hole)) continue;
      const assessed = assessRun(execution, { size, hole }, tally.convention, rules, diagnoses);
      // On 2 × 2, a hole is often in place by chance.
      const weight = size > 2 ? 1 : 0.25;
      tally.runs += weight;
      if (size > 2 && assessed.outcome === "right") tally.right++;
      tally.points += weight * pointsFor(assessed, size, hole);
    }
  });
  // Rounded, so that the order in which runs ended breaks no tie.
  return tallies
    .map((each) => ({ ...each, score: Number((each.points / (each.runs || 1)).toFixed(6)) }))
    .sort((a, b) => b.score - a.score);
}

/**
 * A program that turns down just the holes that another counting lacks means that counting, wherever its holes land.
 * @param {Fit} fit
 * @param {number} size
 * @param {Probing} probing
 * @returns {Promise<Fit>}
 */
async function byRefusals(fit, size, { program, candidates }) {
  const { convention } = fit;
  const firstIndex = convention.firstIndex ? 0 : 1;
  if (!candidates.coordinates.some((each) => each.firstIndex === firstIndex)) return fit;
  const [lacked, added, beyond] = firstIndex ? [0, size, size + 1] : [size, 0, -1];
  const run = (/** @type {number[]} */ ...pair) => program.run(convention, size, pair);
  const refusal = await run(lacked, 1);
  /** @param {...number} pair */
  async function refuses(...pair) {
    const { outcome, output } = await run(...pair);
    return outcome === refusal.outcome && output === refusal.output;
  }
  const meansOther =
    (await refuses(1, lacked)) && (await refuses(beyond, 1)) && !(await refuses(added, added));
  return meansOther ? { ...fit, convention: { ...convention, firstIndex } } : fit;
}

/**
 * Runs more holes only while the evidence is thin.
 * @param {Layout} layout
 * @param {number} size One that the program prints.
 * @param {Probing} probing
 * @param {boolean} [maySimulate] Whether the layout is likely enough to simulate bugs under it.
 */
export async function followHoles(layout, size, probing, maySimulate = false) {
  const side = Math.min(size, 4);
  const spread = (/** @type {Probe[]} */ probes) =>
    probes.map(({ pair }) => ({ size, pair: pair.map((n) => (n * size) / side) }));
  const inner = spread(squareOfPairs(size, 1, side - 1));
  // The edges are off the board under some ways of counting, so they come last.
  const all = spread(squareOfPairs(size, 0, side + 1));
  if (size === 4 && !layout.fixedSize) all.push(...squareOfPairs(2, 0, 3));

  /** @param {Fit[]} fits */
  const leader = ([ahead, behind]) =>
    !behind || (ahead.score >= HOLE_IN_PLACE && ahead.score - behind.score >= CLEAR_LEAD)
      ? ahead
      : undefined;
  if (size > 2) {
    const [best, next] = await rank(layout, asymmetricProbes(size), probing);
    if (best.score === 1 && (layout.list || next?.score !== 1))
      return byRefusals(best, size, probing);
    const clear = leader(await rank(layout, inner, probing));
    if (clear) return clear;
  }
  const fits = await rank(layout, all, probing);
  if (size !== 4 || !maySimulate || leader(fits)) return fits[0];
  // Simulating bugs is slow, so it is the last resort.
  const coordinates = fits.slice(0, MAX_SIMULATED).map(({ convention }) => convention);
  const candidates = { ...probing.candidates, coordinates };
  return (await rank(layout, all, { ...probing, candidates }, true))[0];
}

/**
 * Whether a program tiles a board round a hole of its own choice, fixed or random.
 * @param {Layout} layout
 * @param {number} size
 * @param {Probing} probing
 */
export async function choosesOwnHole(layout, size, { program, rules }) {
  /** @param {Promise<import("./runner.js").Execution>[]} runs */
  async function holesOf(runs) {
    const boards = (await Promise.all(runs)).map((each) => boardIn(each, rules));
    if (!boards.every((board) => board?.verdict === "valid")) return undefined;
    return new Set(boards.map((board) => JSON.stringify(board?.printed.hole)));
  }
  const probes = size > 2 ? asymmetricProbes(size) : squareOfPairs(2, 0, 2);
  const holes = await holesOf(probes.map(({ pair }) => program.run(layout, size, pair)));
  if (!holes || holes.size === 1) return Boolean(holes);
  const repeats = Array.from({ length: 4 }, () => program.runAfresh(layout, size, probes[0].pair));
  return ((await holesOf(repeats))?.size ?? 0) > 1;
}

/**
 * Whether a program takes its hole as one number, counted row by row from 0 or 1.
 * @param {Layout} layout
 * @param {number} size
 * @param {Probing} probing
 */
export async function numbersSquares(layout, size, { program, rules }) {
  const number = 2 * size + 2;
  const board = boardIn(await program.run(layout, size, [number, 1]), rules);
  const hole = board?.verdict === "valid" && board.printed.hole;
  return hole && [number, number - 1].includes(indexOf(hole, size));
}
