// Searches for the smallest change that makes the function right on every hole. All the changes are
// built once, behind switches. One failing hole weeds out most, and the checklist leads on to pairs.
import { groupBy, uniqueBy } from "../../core/group-by.js";
import { canStart } from "../driver.js";
import { Harness } from "../harness.js";
import { PROBES, Recursion } from "../recursion.js";
import { isMissed, reviewRun } from "../review.js";
import { functionOf, isCounted, isFunction, statementAround } from "../syntax.js";
import { areApart } from "./change.js";
import { Changes } from "./changes.js";
import { ANY_NEED, changeStatements } from "./statements.js";
import { linesOf, MAX_SIZES, Switches } from "./switches.js";

/** @import { Build } from "../find-recursion.js" */
/** @import { Inputs } from "../inputs.js" */
/** @import { Variable } from "../outline.js" */
/** @import { JudgedRun, Way } from "../recursion.js" */
/** @import { Item } from "../review.js" */
/** @import { Node } from "../syntax.js" */
/** @import { Board } from "../tiles.js" */
/** @import { Change } from "./change.js" */
/** How to call the function, a board on which it fails, and all those on which it must be right. @typedef {{ way: Way, failing: Board, boards: Board[] }} Goal */

const MAX_CHANGES = 3000;
const MAX_BUILDS = 2;
const MAX_TOGETHER = 3;
/** How many partial repairs are followed further. */
const BEAM = 3;
const HELPFUL_PER_LINE = 12;
const MAX_RERANKED = 60;
export const MAX_SUSPECTS = 3;

/** What a failing check says may be missing. @param {Item} item */
const needOf = ({ check, child }) => (check === "calls" && !child ? "missing-call" : check);

/** @param {JudgedRun} run */
function skipsNumbers({ marks }) {
  const labels = new Set(marks.map(({ label }) => Number(label)));
  return Math.max(...labels) - Math.min(...labels) >= labels.size;
}

/** Whether it is the number that a counter starts from. @param {Inputs["settings"][0]} setting */
const isCountFrom = ({ variable, value }) =>
  value?.kind === "number" && variable.uses.some(isCounted);

/** All the changes to what a harness keeps. @param {Inputs} inputs @param {Set<string>} needs */
function changesIn(inputs, needs) {
  const { outline, slice, shared, settings } = inputs;
  const { isDynamic } = outline.language;
  // A counter's first value may stand in `main`, whose parameters the harness lacks.
  const isKeptParam = (/** @type {Variable} */ { isParam, declared }) =>
    isParam && inputs.isKept(functionOf(declared[0].node));
  const changes = new Changes(
    outline,
    (variable) =>
      ((slice.variables.has(variable) || isKeptParam(variable)) && !slice.boards.has(variable)) ||
      variable.declared.some(({ node }) => slice.statements.has(statementAround(node) ?? node)),
  );
  const isDropped = (/** @type {Node} */ node) =>
    (node.statement && !slice.statements.has(node) && !node.isBlock) ||
    isFunction(node) ||
    node.kind === "import";
  for (const each of slice.functions) {
    // Such a class goes into the harness as it was written.
    const isCopied =
      isDynamic && outline.isMethod(each) && !shared.has(outline.ownerOf(each) ?? each);
    if (each.body && !isCopied) changes.inExpressions(each.body, isDropped);
  }
  for (const setting of settings)
    if (setting.value && (setting.value.kind === "tuple" || isDynamic || isCountFrom(setting)))
      changes.inExpressions(setting.value, isDropped);
  changeStatements(inputs, changes, needs);
  return changes;
}

/** Some lines, and those that declare the variables in them. @param {Set<number | undefined>} lines @param {Inputs} inputs */
function withDeclarations(lines, { slice }) {
  const used = slice.nodes.filter(({ line }) => lines.has(line));
  const declared = used.flatMap(({ variable }) => variable?.declared ?? []);
  return new Set([...lines, ...declared.map(({ node }) => node.line)]);
}

/**
 * Builds a function with its changes, the likeliest first, as many at a time as one build can hold.
 * @param {Recursion} recursion
 * @param {Item[]} items
 * @param {Build} build
 * @param {() => boolean} isOver
 */
export async function* searchesOf({ inputs, isRead, fit, signal }, items, build, isOver) {
  const missed = items.filter(isMissed);
  const changes = changesIn(inputs, isRead ? new Set(missed.map(needOf)) : ANY_NEED);
  const { maxChanges = MAX_CHANGES, isDynamic } = inputs.outline.language;
  const lines = withDeclarations(new Set(missed.map(({ line }) => line)), inputs);
  for (let from = 0; from < MAX_BUILDS * maxChanges && !isOver(); from += maxChanges)
    for (const maxSize of MAX_SIZES) {
      const switches = new Switches(changes, { from, most: maxChanges, lines, maxSize });
      if (switches.changes.length === 0) return;
      const runner = await build(new Harness(inputs, switches).source);
      if (!runner || (isDynamic && !(await canStart(runner, signal)))) continue;
      yield new RepairSearch(
        new Recursion(inputs, runner, signal),
        switches,
        fit?.runs ?? [],
        isOver,
      );
      break;
    }
}

export class RepairSearch {
  /**
   * @param {Recursion} switched The function with its changes.
   * @param {Switches} switches
   * @param {JudgedRun[]} probes Of the function as it is.
   * @param {() => boolean} isOver
   */
  constructor(switched, switches, probes, isOver) {
    this.switched = switched;
    this.switches = switches;
    this.isOver = isOver;
    this.wrongProbe = probes.find(({ isRight }) => !isRight);
  }

  /** @param {Way} way @param {Change[]} changes */
  #changed = ({ reading, view }, changes) => ({
    reading,
    view,
    switches: changes.map(this.switches.switchOf),
  });

  /**
   * Runs each of some repairs on some boards, and adds up a score for each run.
   * @param {Way} way
   * @param {Change[][]} repairs
   * @param {Board[]} boards
   * @param {0 | 1} detail
   * @param {(run: JudgedRun) => number} scoreOf
   */
  #score(way, repairs, boards, detail, scoreOf, isOver = this.isOver) {
    const ways = repairs.map((changes) => this.#changed(way, changes));
    /** @type {(runs: JudgedRun[], i: number) => { changes: Change[], score: number }} */
    const sumUp = (runs, i) => ({
      changes: repairs[i],
      score: runs.reduce((sum, run) => sum + scoreOf(run), 0),
    });
    return this.switched.runEach(ways, boards, detail, sumUp, isOver);
  }

  /** Of some repairs, those that work, one for each set of lines. @param {Goal} goal @param {Change[][]} repairs */
  async working({ way, failing, boards }, repairs = this.switches.moves) {
    // Most changes make no difference to a 2 × 2 board, so a larger one that fails comes first.
    for (const some of [[this.wrongProbe ?? failing], [failing], PROBES]) {
      const tried = await this.#score(way, repairs, some, 0, (run) => Number(run.isRight));
      repairs = tried.filter(({ score }) => score === some.length).map(({ changes }) => changes);
    }
    // A change can give a right board by luck, as with any hole in the right quarter. It is no repair
    // beside one that gives each call its task. Nor is a count in a place where it skips numbers.
    /** @param {JudgedRun} run */
    const missesOf = (run) =>
      reviewRun(run, way.reading).filter(isMissed).length + Number(skipsNumbers(run));
    const reviewed = await this.#score(way, repairs, PROBES.slice(4), 1, missesOf, () => false);
    const fewest = Math.min(...reviewed.map(({ score }) => score));
    /** @type {Map<string, Change[]>} */
    const byLines = new Map();
    for (const { changes } of reviewed.filter(({ score }) => score === fewest)) {
      if (byLines.size === MAX_SUSPECTS || (this.isOver() && byLines.size > 0)) break;
      if (byLines.has(linesOf(changes))) continue;
      if (await this.switched.isRightOn(boards, this.#changed(way, changes)))
        byLines.set(linesOf(changes), changes);
    }
    return [...byLines.values()];
  }

  /** Follows the changes that bring the calls nearest to their tasks. @param {Goal} goal */
  async several(goal) {
    const { way, failing } = goal;
    const { moves } = this.switches;
    const probes = [failing.size > 2 ? failing : PROBES[0], PROBES[1], PROBES[3]];
    /** A change that tiles some part twice makes more sound calls than a right function does, so each counts less. @param {JudgedRun} run */
    const meritOf = (run) =>
      reviewRun(run, way.reading).reduce((sum, { miss }) => sum + 1 - 2 * miss, 0) *
        Math.min(1, (4 * run.size ** 2) / 3 / run.trace.calls.length) ** 2 +
      (run.isRight ? 100 : 0);
    /** Those that do better than no change, the best first. @param {Change[][]} repairs @param {Board[]} boards */
    const better = async (repairs, boards) => {
      const [unchanged, ...others] = await this.#score(way, [[], ...repairs], boards, 1, meritOf);
      return others
        .filter(({ score }) => score > unchanged.score)
        .sort((a, b) => b.score - a.score)
        .map(({ changes }) => changes);
    };
    const byLine = groupBy(await better(moves, probes), ([{ node }]) => node.line);
    const helpful = [...byLine.values()].flatMap((each) => each.slice(0, HELPFUL_PER_LINE));
    let nearer = helpful;
    for (let count = 2; count <= MAX_TOGETHER && !this.isOver(); count++) {
      // Many changes are alike on the small boards, where a lucky one does as well as the true one.
      const best = await better(nearer.slice(0, MAX_RERANKED), [failing, ...PROBES]);
      // The best repair of each set of lines, so that the beam is not two spellings of one idea.
      const beam = uniqueBy(best, linesOf).slice(0, BEAM);
      // One slip can hide another, which then seemed to be of no help alone.
      const tried = [
        ...extended(best.slice(0, HELPFUL_PER_LINE), helpful),
        ...extended(beam, moves),
      ];
      const [found] = await this.working(goal, tried);
      if (found) return [found];
      nearer = await better(extended(beam, helpful), probes);
    }
    return [];
  }
}

/** Each repair with each move that can be made beside it. @param {Change[][]} repairs @param {Change[][]} moves */
const extended = (repairs, moves) =>
  repairs.flatMap((changes) =>
    moves
      .filter((move) => move.every((one) => changes.every((other) => areApart(one, other))))
      .map((move) => [...changes, ...move]),
  );
