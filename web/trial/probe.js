// Finds a program's input convention by running it. First comes the layout under which the
// board's size follows the input, and then the coordinates under which the hole does.
import { isPowerOfTwo } from "../core/terms.js";
import { boardIn, whyUnreadable } from "./assess.js";
import { choosesOwnHole, CLEAR_LEAD, followHoles, numbersSquares } from "./probe-holes.js";
import { followSizes, probeSize, PROBES } from "./probe-sizes.js";
import { breaksDown, refusesInput } from "./symptoms.js";

/** @import { Candidates } from "./candidates.js" */
/** @import { Convention, Layout } from "./convention.js" */
/** @import { Rules } from "./assess.js" */
/** @import { Fit } from "./probe-holes.js" */
/** @import { Execution } from "./runner.js" */
/** @import { TriedProgram } from "./tried-program.js" */
/**
 * @typedef {object} Probing
 * @property {TriedProgram} program
 * @property {Candidates} candidates
 * @property {readonly NonNullable<Layout["list"]>[]} lists
 * @property {Rules} rules
 * @property {boolean} readsNothing
 * @property {() => boolean} isSpent Whether there have been too many timeouts, or too much time, to go on.
 */
/**
 * `given`: the user stated it. `probed`: the hole followed the input. `prompted` is the first index that its prompts name.
 * @typedef {{ convention: Convention, source: "given" | "probed", prompted?: number }} Found
 */
/** @typedef {{ reason: "ignores-input" | "ignores-hole" | "unknown-input" | "prints-no-board" | "never-ends-well", execution: Execution }} NotFound */

/** Above what any program scores that reads only one of the hole's numbers. */
const CONVINCING = 0.4;
/** What a program scores whose boards are all wrong, with most of their holes in place. */
const PLAUSIBLE = 0.3;
const MAX_FIXED_SIZE = 64;
/** The recursion is tried whatever `main` does, so a slow one is not asked for long. */
const MAX_PROBING_MS = 30_000;
const MAX_TIMEOUTS = 8;
const MAX_TIMEOUTS_IN_A_ROW = 4;

/** Two right boards show a convention, however often the program crashed on others. @param {Fit} fit */
const isKnown = ({ score, right }) => score >= PLAUSIBLE || right >= 2;

/**
 * Arguments come last for a program that evidently reads standard input: given none there, it may
 * take rubbish for a size, and time out.
 * @param {Probing} probing
 */
async function* inLikelyOrder({ candidates, program }) {
  /** @type {Layout[]} */
  const deferred = [];
  for (const layout of candidates.layouts) {
    const runs = layout.via === "arguments" ? await program.history() : [];
    if (runs.some((run) => run.output !== runs[0].output || refusesInput(run)))
      deferred.push(layout);
    else yield layout;
  }
  yield* deferred;
}

/**
 * The best of the layouts under which the size follows the input.
 * @param {Probing} probing
 */
async function tryLayouts(probing) {
  /** @type {Fit & { size: number, followsSize: boolean, onlyBroke: boolean } | undefined} */
  let best;
  /** @type {Layout | undefined} */
  let broken;
  const seen = new Set();
  for await (const candidate of inLikelyOrder(probing)) {
    if (probing.isSpent()) break;
    const { layout, sizes, broke, onlyBroke } = await followSizes(candidate, probing);
    if (broke) broken ??= layout;
    if (sizes.length === 0) continue;
    // To a program that reads number by number, many layouts are the same.
    const size = sizes.includes(4) ? 4 : sizes[0];
    const { pair } = PROBES.find((probe) => probe.size === size) ?? PROBES[0];
    const sample = `${sizes} ${(await probing.program.run(layout, size, pair)).output}`;
    if (seen.has(sample)) continue;
    seen.add(sample);
    const followsSize = sizes.length > 1;
    const fit = await followHoles(layout, size, probing, followsSize && !best?.followsSize);
    // The commoner layout came first, and gives way only to a clearly better one.
    const isBetter =
      followsSize === best?.followsSize
        ? fit.score - best.score >= CLEAR_LEAD
        : followsSize || !best;
    if (isBetter) best = { ...fit, size, followsSize, onlyBroke };
    if (followsSize && fit.score >= CONVINCING) break;
  }
  return { best, broken };
}

/**
 * For a program that prints one size whatever it is asked: it may read only the hole, or read the
 * size and then not use it.
 * @param {Probing} probing
 */
async function tryOneSize(probing) {
  const { holeOnly, layouts } = probing.candidates;
  /** @type {Fit | undefined} */
  let best;
  for (const candidate of [...holeOnly, ...layouts.slice(0, 6)]) {
    if (probing.isSpent() || Number(best?.score) + CLEAR_LEAD > 1) break;
    const { layout, size } = await probeSize(candidate, PROBES[0], probing, true);
    if (!size || size < 4 || size > MAX_FIXED_SIZE || !isPowerOfTwo(size)) continue;
    const fixedSize = holeOnly.includes(candidate) ? size : undefined;
    const fit = await followHoles({ ...layout, fixedSize }, size, probing);
    const least = best ? best.score + CLEAR_LEAD : PLAUSIBLE;
    if (fit.score >= least && (await readsHole(fit.convention, size, probing))) best = fit;
  }
  return best;
}

/**
 * A board with many empty cells seems to have its hole wherever it was asked for.
 * @param {Layout} layout
 * @param {number} size
 * @param {Probing} probing
 */
async function readsHole(layout, size, { program }) {
  const outputFor = async (/** @type {number[]} */ ...pair) =>
    (await program.run(layout, size, pair)).output;
  const first = await outputFor(1, 1);
  for (const other of size > 2 ? [size - 1] : [0, 2]) {
    const moved = await Promise.all([outputFor(other, 1), outputFor(1, other)]);
    if (!moved.includes(first)) return true;
  }
  return false;
}

/** Why no convention fits, and the run that shows it best. @param {Probing} probing @returns {Promise<NotFound>} */
async function explain({ program, rules }) {
  const history = await program.history();
  // A board for some odd reading of a probe says less than a misuse of memory on the plainest.
  if (history[0].fault) return { reason: "never-ends-well", execution: history[0] };
  const sizes = history.map((execution) => boardIn(execution, rules)?.printed.size);
  const first = sizes.findIndex(Boolean);
  if (first < 0) {
    // The first inputs may have been refused, which says less than a run on one that was taken.
    const execution = history.find((run) => !refusesInput(run)) ?? history[0];
    return { reason: breaksDown(execution) ? "never-ends-well" : "prints-no-board", execution };
  }
  const reason = sizes.every((size) => size === sizes[0]) ? "ignores-input" : "unknown-input";
  // Most slips leave a 2 × 2 board right, so a larger one says more, even if it cannot be read.
  const larger = history.find(
    (execution, i) => Number(sizes[i] ?? whyUnreadable(execution, rules)?.size) > 2,
  );
  return { reason, execution: larger ?? history[first] };
}

/** @param {Omit<Probing, "isSpent">} setting @returns {Promise<Found | NotFound>} */
export async function findConvention(setting) {
  const { program, candidates } = setting;
  const { counts } = program;
  const isSpent = () =>
    program.milliseconds > MAX_PROBING_MS ||
    counts.timeout >= (counts.exited + counts.crash > 0 ? MAX_TIMEOUTS : MAX_TIMEOUTS_IN_A_ROW);
  const probing = { ...setting, isSpent };
  const isGiven = candidates.stated !== "nothing";
  /** The best of some poor fits is no ground for a verdict. @param {Fit} fit @returns {Promise<Found | NotFound>} */
  const found = async (fit) =>
    isGiven || isKnown(fit)
      ? { convention: fit.convention, source: isGiven ? "given" : "probed" }
      : explain(probing);

  if (setting.readsNothing && !isGiven) {
    await program.run(candidates.layouts[0], PROBES[0].size, PROBES[0].pair);
    return explain(probing);
  }
  const { best, broken } = await tryLayouts(probing);
  if (best?.followsSize) {
    const { convention, size, score } = best;
    if (score >= CONVINCING) return found(best);
    const dropsNumber = !isGiven && !(await readsHole(convention, size, probing));
    // A comma can stop `scanf` just short of the number at which it would crash.
    if (dropsNumber && broken && convention.template.includes(","))
      return { reason: "never-ends-well", execution: await program.run(broken, 4, [1, 2]) };
    if (!isGiven && (await numbersSquares(convention, size, probing))) return explain(probing);
    // One number cannot show that the column comes first.
    const swapped = convention.swapped && !dropsNumber;
    if (!(await choosesOwnHole(convention, size, probing)))
      return found({ ...best, convention: { ...convention, swapped } });
    const execution = await program.run(convention, size, [1, 2]);
    return { reason: "ignores-hole", execution };
  }
  const oneSize = await tryOneSize(probing);
  if (oneSize) return found(oneSize);
  const notFound = await explain(probing);
  if (notFound.reason === "ignores-input") return notFound;
  // A program that crashes on all but the smallest board has a bug, and no unknown input.
  if (best && (best.onlyBroke || best.score >= PLAUSIBLE)) {
    const { convention, size, onlyBroke } = best;
    const isStated = isGiven && (onlyBroke || size === 2);
    if (isStated || (await readsHole(convention, size, probing))) return found(best);
    if (size === 2) return notFound;
    return { ...notFound, execution: await program.run(convention, size, [1, 2]) };
  }
  if (!broken || candidates.stated !== "input") return notFound;
  return { convention: { ...broken, ...candidates.coordinates[0] }, source: "given" };
}
