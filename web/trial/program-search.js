// Tries changes to a whole program: quickly on the run that went wrong, and then on every hole.
import { allCells, contains } from "../core/terms.js";
import { promptedFirstIndex, promptsForK } from "../program/prompts.js";
import { applyChanges } from "../program/repair/edits.js";
import { MAX_SUSPECTS } from "../program/repair/recursion.js";
import { linesOf } from "../program/repair/switches.js";
import { assessRun, boardIn } from "./assess.js";
import { holeFor, inputFor, pairFor } from "./convention.js";
import { rightWayIn } from "./mender.js";
import { firstThatWorks, fullPlan } from "./repair.js";
import { inLanes, runnerOf } from "./runner.js";
import { seemsRight } from "./suspicions.js";
import { refusesInput } from "./symptoms.js";
import { runTrial } from "./trial.js";

/** @import { File } from "../program/outline.js" */
/** @import { Change } from "../program/repair/change.js" */
/** @import { Edit } from "../program/repair/edits.js" */
/** @import { MainChanges } from "../program/repair/main.js" */
/** @import { Convention, Coordinates, Layout } from "./convention.js" */
/** @import { Probe } from "./probe-sizes.js" */
/** @import { Execution, Input, Runner } from "./runner.js" */
/** @import { Examination } from "./submission.js" */
/** @import { Trial } from "./trial.js" */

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

export class ProgramSearch {
  /**
   * @param {Examination} examination
   * @param {Execution} shown The run that went wrong.
   * @param {Input} input Its input.
   * @param {Probe} [failure] What that input asks for, if the program's convention is known.
   * @param {number} [meantSide] The side that it asked for, if the board has another.
   */
  constructor(examination, shown, input, failure, meantSide) {
    const { rules = examination.plan.rules } = examination.ofProgram;
    this.examination = examination;
    this.shown = shown;
    this.failure = failure;
    this.board = boardIn(shown, rules);
    this.meantSide = meantSide;
    this.rules = rules;
    this.input = input;
    const { coordinates } = examination.plan.candidates;
    const fitting = failure ? this.#rightUnder(coordinates, shown, failure) : [];
    /** The ways of counting under which that run is wrong. */
    this.countings = coordinates.filter((each) => !fitting.includes(each));
    this.isOver = examination.budget.startSearch();
  }

  /**
   * A slip may have misled the probes, so any right tiling will do until the change is confirmed.
   * @param {Runner} runner
   * @param {string} [switches] The line that sets them. With none, another valid board counts too.
   */
  async #looksRight(runner, switches = "") {
    const { ofProgram, signal } = this.examination;
    const { found } = ofProgram;
    const { shown, rules, failure } = this;
    /** @param {Input} input */
    const run = (input) =>
      runner.run({ ...input, stdin: switches + input.stdin, maxOutput: MAX_OUTPUT }, signal);
    const execution = await run(this.input);
    const isNews = this.meantSide
      ? boardIn(execution, rules)?.printed.size === this.meantSide
      : this.board?.verdict !== "valid" || (!switches && execution.output !== shown.output);
    const isMended = isNews && !found?.convention.list && this.#isValid(execution);
    if (!found) return isMended;
    const { convention } = found;
    const countings = failure ? this.#rightUnder(this.countings, execution, failure) : [];
    if (!isMended && countings.length === 0) return false;
    if (convention.list) return true;
    const side = convention.fixedSize ?? 8;
    const large = { size: side, pair: [side - 2, side / 2 - 1] };
    const next = await run(inputFor(convention, large.size, large.pair));
    if (isMended ? !this.#isValid(next) : this.#rightUnder(countings, next, large).length === 0)
      return false;
    // A change that only moves a crash or a hang is weeded out here, where a hang is cut short.
    for (const size of switches && !convention.fixedSize ? [2, 4, 8] : [])
      if ((await run(inputFor(convention, size, [size - 1, size - 1]))).outcome !== "exited")
        return false;
    return true;
  }

  /**
   * The ways of counting under which a run is right.
   * @param {Coordinates[]} countings
   * @param {Execution} execution
   * @param {Probe} probe
   */
  #rightUnder(countings, execution, { size, pair }) {
    const layout = /** @type {Layout} */ (this.examination.ofProgram.found?.convention);
    return countings.filter((counting) => {
      const [hole, convention] = [holeFor(pair, size, counting), { ...layout, ...counting }];
      return (
        contains(allCells(size), hole) &&
        assessRun(execution, { size, hole }, convention, this.rules).outcome === "right"
      );
    });
  }

  /** @param {Execution} execution */
  #isValid = (execution) => boardIn(execution, this.rules)?.verdict === "valid";

  /**
   * Whether a change gets further with the plainest input. A slip in reading may have spared only some odd
   * one, and a program that read nothing before may now ask for other lines.
   * @param {Runner} runner
   */
  async #takesPlainInput(runner) {
    const { plan, signal, runner: before } = this.examination;
    if (!before) return false;
    const input = inputFor(plan.candidates.layouts[0], 4, [1, 2]);
    const is = await runner.run(input, signal);
    const isValid = this.#isValid(is);
    if (!isValid && !refusesInput(is)) return false;
    const was = await before.run(input, signal);
    return isValid ? is.output !== was.output : was.outcome === "exited" && !was.output;
  }

  /** Most changes leave the input as it was, so its layout is tried first. */
  get #plan() {
    const plan = fullPlan(this.examination);
    const { via, template } = this.examination.ofProgram.found?.convention ?? {};
    const isKnown = (/** @type {Layout} */ each) =>
      Number(each.via === via && each.template === template);
    const layouts = [...plan.candidates.layouts].sort((a, b) => isKnown(b) - isKnown(a));
    return { ...plan, candidates: { ...plan.candidates, layouts } };
  }

  /** Whether a changed program is right only for another input than its author meant. @param {Convention} convention */
  #rereadsInput({ swapped, firstIndex, template }) {
    const { outline, ofProgram } = this.examination;
    return (
      (swapped && !ofProgram.found?.convention.swapped) ||
      promptedFirstIndex(outline) === 1 - firstIndex ||
      (promptsForK(outline) && template.includes("{size}"))
    );
  }

  /** @param {File[]} files */
  isRight = async (files) => {
    const { examination } = this;
    const { ofRecursion, plan, signal } = examination;
    const built = runnerOf(await examination.buildWhole(files));
    if (!built) return false;
    const runner = withoutNaN(built);
    if (!(await this.#looksRight(runner)) && !(await this.#takesPlainInput(runner))) return false;
    const watcher = { signal, diagnoses: false, stopsAtFault: true };
    const trial = await runTrial(runner, this.#plan, watcher);
    const { printed, found } = trial;
    // A change that only moves the hole about, or shrinks a fixed board, mends nothing.
    const isReread = found?.source === "probed" && this.#rereadsInput(found.convention);
    if (!plan.readsNothing) return seemsRight(trial) && !isReread;
    const size = printed?.checked?.verdict === "valid" ? printed.checked.printed.size : 0;
    return (
      size >= Math.max(4, this.board?.printed.size ?? 0) &&
      (ofRecursion?.verdict === "pass" || rightWayIn(examination, files))
    );
  };

  /** @param {Parameters<typeof firstThatWorks>[0]} rewrites */
  rewritten = async (rewrites) =>
    (await firstThatWorks(rewrites, this.isRight, this.isOver))?.repaired;

  /**
   * Many changes loop for ever. Their runs are kept short, unless even a small board takes many steps.
   * @param {MainChanges} main
   * @param {Runner} runner Of its files.
   */
  async #halvingsFor(main, runner) {
    const { ofProgram, signal } = this.examination;
    const { convention } = ofProgram.found ?? {};
    if (!convention || Number(this.failure?.size) > 16) return 0;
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

/** A slip can mislead the probes, so the best failure is one that is wrong however its hole is counted. @param {Trial} trial */
export function tellingFailure({ sizes, found, rules }) {
  const failures = sizes.flatMap(({ size, runs }) =>
    runs.flatMap(({ hole, outcome, execution }) =>
      found && execution && outcome !== "unreadable"
        ? { size, execution, pair: pairFor(hole, size, found.convention) }
        : [],
    ),
  );
  const inner = failures.filter(
    ({ size, pair }) => size > 2 && pair.every((each) => each > 0 && each < size),
  );
  const isNoTiling = (/** @type {{ execution: Execution }} */ { execution }) =>
    rules && boardIn(execution, rules)?.verdict !== "valid";
  return inner.find(isNoTiling) ?? inner.at(0) ?? failures.at(0);
}
