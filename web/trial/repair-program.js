// Repairs a program by running all of it: outside its recursion, or anywhere if that could not be read.
import { findCandidates } from "../program/find.js";
import { Inputs } from "../program/inputs.js";
import { applyChanges } from "../program/repair/edits.js";
import { MainChanges } from "../program/repair/main.js";
import { likelyRewrites } from "../program/repair/pitfalls.js";
import { MAX_SUSPECTS } from "../program/repair/recursion.js";
import {
  allocationUnits,
  clearingsAt,
  marksOfHole,
  otherRewrites,
} from "../program/repair/rewrites.js";
import { linesOf, MAX_SIZES } from "../program/repair/switches.js";
import { assessRun, boardIn } from "./assess.js";
import { askFor, inputFor } from "./convention.js";
import { rightWayIn } from "./repair-recursion.js";
import { firstThatWorks, fullPlan, repairedBy } from "./repair.js";
import { inLanes, runnerOf } from "./runner.js";
import { scopeOfLabels, scopeOfSearch } from "./search-scope.js";
import { hasSymptom, missesK, neverCounts } from "./suspicions.js";
import { runTrial } from "./trial.js";

/** @import { File } from "../program/outline.js" */
/** @import { Change } from "../program/repair/change.js" */
/** @import { Edit } from "../program/repair/edits.js" */
/** @import { Repaired } from "./repair.js" */
/** @import { Execution, Input, Runner } from "./runner.js" */
/** @import { Examination } from "./submission.js" */

const MAX_OUTPUT = 1 << 16;
/** So many changes are tried before those that look right are confirmed. */
const BATCH = 100;
/** A board of 16 × 16 takes 2⁴ times the steps of one of 4 × 4. */
const HALVINGS = 4;

/** A change can turn a cell that was never set into `NaN`, which would pass for the hole's mark. @param {Runner} runner @returns {Runner} */
const withoutNaN = (runner) => ({
  ...runner,
  async run(input, signal) {
    const execution = await runner.run(input, signal);
    return execution.output.includes("NaN") ? { ...execution, outcome: "crash" } : execution;
  },
});

class ProgramSearch {
  /**
   * @param {Examination} examination
   * @param {Execution} shown The run that went wrong.
   * @param {Input} input Its input.
   * @param {number} [meantSide] The side that it asked for, if the board has another.
   */
  constructor(examination, shown, input, meantSide) {
    const { rules = examination.plan.rules } = examination.ofProgram;
    this.examination = examination;
    this.shown = shown;
    this.board = boardIn(shown, rules);
    this.meantSide = meantSide;
    this.rules = rules;
    this.input = input;
    this.isOver = examination.budget.startSearch();
  }

  /**
   * A slip may have misled the probes, so any right tiling will do until the change is confirmed.
   * @param {Runner} runner
   * @param {string} [switches] The line that sets them. With none, another valid board counts too.
   */
  async #looksRight(runner, switches = "") {
    const { ofProgram, signal } = this.examination;
    const { smallest, found } = ofProgram;
    const { shown, rules } = this;
    /** @param {Input} input */
    const run = (input) =>
      runner.run({ ...input, stdin: switches + input.stdin, maxOutput: MAX_OUTPUT }, signal);
    const execution = await run(this.input);
    const isAsked =
      smallest &&
      found &&
      assessRun(execution, smallest, found.convention, rules).outcome === "right";
    const isNews = this.meantSide
      ? boardIn(execution, rules)?.printed.size === this.meantSide
      : this.board?.verdict !== "valid" || (!switches && execution.output !== shown.output);
    if (!isAsked && !(isNews && !found?.convention.list && this.#isValid(execution))) return false;
    if (!found || found.convention.list) return true;
    const { convention } = found;
    if (!this.#isValid(await run(inputFor(convention, convention.fixedSize ?? 8, [6, 3]))))
      return false;
    // A change that only moves a crash or a hang is weeded out here, where a hang is cut short.
    for (const size of switches && !convention.fixedSize ? [2, 4, 8] : [])
      if ((await run(inputFor(convention, size, [size - 1, size - 1]))).outcome !== "exited")
        return false;
    return true;
  }

  /** @param {Execution} execution */
  #isValid = (execution) => boardIn(execution, this.rules)?.verdict === "valid";

  /** A slip in reading may have spared only some odd input. @param {Runner} runner */
  async #takesPlainInput(runner) {
    const { plan, signal, runner: before } = this.examination;
    const input = inputFor(plan.candidates.layouts[0], 4, [1, 2]);
    const isValid = async (/** @type {Runner} */ each) =>
      this.#isValid(await each.run(input, signal));
    return before && (await isValid(runner)) && !(await isValid(before));
  }

  /** @param {File[]} files */
  isRight = async (files) => {
    const { examination } = this;
    const { ofProgram, ofRecursion, plan, signal } = examination;
    const built = runnerOf(await examination.buildWhole(files));
    if (!built) return false;
    const runner = withoutNaN(built);
    if (!(await this.#looksRight(runner)) && !(await this.#takesPlainInput(runner))) return false;
    const watcher = { signal, diagnoses: false, stopsAtFault: true };
    const { verdict, printed, found, sizes } = await runTrial(
      runner,
      fullPlan(examination),
      watcher,
    );
    // A 2 × 2 board among its row and column numbers cannot be read, though the larger ones can.
    const larger = sizes.flatMap(({ size, runs }) => (size > 2 ? runs : []));
    const areLargerRight =
      verdict !== "fail" && larger.length > 0 && larger.every(({ outcome }) => outcome === "right");
    // A change that only moves the hole about, or shrinks a fixed board, mends nothing.
    const swaps =
      found?.source === "probed" &&
      found.convention.swapped &&
      !ofProgram.found?.convention.swapped;
    if (!plan.readsNothing) return (verdict === "pass" || areLargerRight) && !swaps;
    const size = printed?.checked?.verdict === "valid" ? printed.checked.printed.size : 0;
    return (
      size >= Math.max(4, this.board?.printed.size ?? 0) &&
      (ofRecursion?.verdict === "pass" || rightWayIn(examination, files))
    );
  };

  /** @param {Parameters<typeof firstThatWorks>[0]} rewrites */
  rewritten = (rewrites) => firstThatWorks(rewrites, this.isRight, this.isOver);

  /**
   * Many changes loop for ever. Their runs are kept short, unless even a small board takes many steps.
   * @param {MainChanges} main
   * @param {Runner} runner Of its files.
   */
  async #halvingsFor(main, runner) {
    const { ofProgram, signal } = this.examination;
    const { convention } = ofProgram.found ?? {};
    if (!convention || Number(ofProgram.smallest?.size) > 16) return 0;
    const input = inputFor(convention, 4, [1, 2]);
    const stdin = main.inputFor([], 2 * HALVINGS) + input.stdin;
    return this.#isValid(await runner.run({ ...input, stdin }, signal)) ? HALVINGS : 0;
  }

  /**
   * @param {MainChanges} main
   * @param {Runner} runner Of its files.
   * @param {Change[][]} moves
   * @param {number} most
   */
  async working(main, runner, moves, most) {
    /** @type {Set<Change[]>} */
    const likely = new Set();
    /** @type {Map<string, Edit[]>} */
    const repairs = new Map();
    const halvings = await this.#halvingsFor(main, runner);
    // Rivals are looked for only among changes that are hardly larger.
    for (let next = 0, end = moves.length; next < end && !this.isOver(); next += BATCH) {
      const batch = moves.slice(next, next + BATCH);
      await inLanes(runner, batch, this.isOver, async (changes) => {
        if (await this.#looksRight(runner, main.inputFor(changes, halvings))) likely.add(changes);
      });
      // What was found before the limit is still worth confirming.
      let late = 0;
      for (const changes of batch.filter((each) => likely.has(each))) {
        if (repairs.size === most || repairs.has(linesOf(changes))) continue;
        if (this.isOver() && late++ >= MAX_SUSPECTS) break;
        const { files, edits } = applyChanges(main.outline, changes);
        if (await this.isRight(files)) repairs.set(linesOf(changes), edits);
      }
      if (repairs.size > 0) end = Math.min(end, repairs.size < most ? next + 2 * BATCH : 0);
    }
    return [...repairs.values()];
  }
}

/** @param {Examination} examination @returns {Promise<Repaired | undefined>} */
export async function repairProgram(examination) {
  const { outline, ofProgram, ofRecursion, recursion, plan } = examination;
  const { smallest, printed, found, verdict } = ofProgram;
  const { execution } = smallest ?? printed ?? {};
  const input = smallest && found ? askFor(found.convention, smallest).input : printed?.input;
  const isUncounted = examination.sharesLabels || neverCounts(examination);
  const meantSide = missesK(examination)?.side;
  const isSuspect = hasSymptom(ofProgram) || isUncounted || meantSide !== undefined;
  if (!execution || !input || (plan.readsNothing && !isSuspect)) return undefined;
  const search = new ProgramSearch(examination, execution, input, meantSide);
  const { fault } = execution;
  const clearings = fault?.code === "never-set" ? clearingsAt(outline, fault.line) : [];
  const pitfall = await search.rewritten([...clearings, ...likelyRewrites(outline)]);
  if (pitfall && isUncounted) return { ...pitfall, bug: { code: "wrong-label" } };
  if (pitfall || !isSuspect) return pitfall;

  // A function whose tiles all get one label passes, but its program may need the counter.
  const lacksLabels =
    isUncounted ||
    (verdict === "fail" && ofRecursion?.remarks.some(({ code }) => code === "labels-reused"));
  const isSound = ofRecursion?.verdict === "pass" && !lacksLabels;
  const [candidate] = recursion ? [recursion.inputs.candidate] : findCandidates(outline);
  const unread = !isSound && candidate ? new Inputs(outline, candidate) : undefined;
  const scope =
    unread && isUncounted ? scopeOfLabels(unread) : scopeOfSearch(ofProgram, candidate, isSound);
  const { mayChange, mayChangeTest } = scope;
  const main = new MainChanges(outline, scope, unread);
  const others = [...otherRewrites(outline)].filter(
    ({ node }) => mayChange(node) && mayChangeTest(node),
  );
  const rewritten = await search.rewritten([
    ...(fault?.code === "bad-index"
      ? [...main.largerAllocations, ...allocationUnits(outline)]
      : []),
    ...(isSound && recursion?.inputs.marks ? marksOfHole(outline, candidate) : []),
    // These cost less than the search where nothing is compiled.
    ...(outline.language.isDynamic ? others.splice(0) : []),
  ]);
  if (rewritten) return rewritten;

  const code = isSound ? "fault-in-main" : isUncounted ? "wrong-label" : "wrong-value";
  for (const maxSize of main.singles.length > 0 ? MAX_SIZES : []) {
    const changes = maxSize === Infinity ? main : new MainChanges(outline, scope, unread, maxSize);
    const runner = runnerOf(await examination.buildWhole(changes.files));
    if (!runner) continue;
    for (const [i, moves] of [changes.singles, changes.pairs].entries()) {
      const repairs = await search.working(changes, runner, moves, i === 0 ? MAX_SUSPECTS : 1);
      if (repairs.length > 0) return repairedBy(repairs, { code }, i + 1);
    }
    break;
  }
  return search.rewritten(others);
}
