// The changes to the rest of a program, behind switches that the first line of its input sets.
import { enclosing, holds, isCondition, isCounted, isFunction, nodesIn } from "../syntax.js";
import { printChildren, statementAround, statementOf, textOf } from "../syntax.js";
import { areApart, asWritten, swapping } from "./change.js";
import { Changes } from "./changes.js";
import { applyChanges, applyRanges } from "./edits.js";
import { changeStatements } from "./statements.js";
import { Switches } from "./switches.js";

/** @import { Outline } from "../outline.js" */
/** @import { Node } from "../syntax.js" */
/** @import { Change } from "./change.js" */
/**
 * @typedef {object} Scope
 * @property {(node: Node) => boolean} mayChange
 * @property {(node: Node) => boolean} mayChangeTest For the test of an `if`.
 * @property {Set<string>} needs The statements that the recursion may lack.
 */

const MAX_CHANGES = 1800;
const MAX_PAIRS = 900;

/** @param {Node} node */
const allocates = ({ name, type }) =>
  name === "malloc" || name === "calloc" || type === "NewExpression";

/** Rows and columns go wrong together, and so do a loop's start and its end. @param {Change[]} changes */
function pairsAmong(changes) {
  const steps = changes.filter(({ node, size, text }) =>
    node.kind === "number" || node.kind === "binary"
      ? size === 1 || text.length < textOf(node).length
      : /[-+] 1$/.test(text),
  );
  /** @param {Change} one @param {Change} other */
  function belongTogether(one, other) {
    const [a, b] = [statementAround(one.node), statementAround(other.node)];
    const isNear = a === b || (a?.isLoop && b?.isLoop && (holds(a, b) || holds(b, a)));
    return isNear && areApart(one, other);
  }
  const distance = (/** @type {Change[]} */ [one, other]) =>
    Math.abs(one.node.from - other.node.from) + 20 * (one.size + other.size);
  return steps
    .flatMap((one, i) =>
      steps.slice(i + 1).flatMap((other) => (belongTogether(one, other) ? [[one, other]] : [])),
    )
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MAX_PAIRS);
}

/** A loop that counts from the wrong number is one slip, though its start and its end both change. @param {Change[]} pair */
function shiftsLoop([one, other]) {
  const loop = statementAround(one.node);
  const isSmall = one.size + other.size === 2 && one.node.kind !== other.node.kind;
  const isAllInTest = loop?.conditions?.some(
    (test) => holds(test, one.node) && holds(test, other.node),
  );
  return isSmall && loop?.isLoop && loop === statementAround(other.node) && !isAllInTest;
}

/** After `row--`, the same step may be missing for another number that was read. @param {Node} counted @param {Changes} changes */
function addSteps(counted, changes) {
  const [step, scope] = [statementOf(counted), counted.variable?.scope];
  if (step?.statement !== "simple" || !scope || enclosing(step, ({ isLoop }) => isLoop)) return;
  for (const { uses } of changes.numbersOf(scope).filter(({ declared }) => !declared[0].isConstant))
    for (const other of uses.slice(0, 1).filter((use) => changes.fits(use, step)))
      changes.add(step, 2, swapping(step, [[counted, other]]), "after");
}

export class MainChanges {
  /**
   * @param {Outline} outline
   * @param {Scope} scope
   * @param {import("../inputs.js").Inputs} [unread] A recursion that may lack a statement.
   * @param {number} [maxSize] Of a change.
   */
  constructor(outline, { mayChange, mayChangeTest, needs }, unread, maxSize) {
    const { root, functions, language } = outline;
    const fileOf = (/** @type {Node} */ { line }) => outline.placeOf(line).file;
    this.outline = outline;
    this.main = functions.find(({ name }) => name === "main") ?? root.children.at(-1) ?? root;
    /** The switches are in it. A program of one file has no name for it. */
    this.file = fileOf(this.main);
    const home = outline.files.find(({ name }) => name === this.file);
    const sharing = outline.files.filter(
      (file) => home && language.switches.isSharedWith?.(file, home),
    );
    const seesSwitches = (/** @type {Node} */ node) =>
      fileOf(node) === this.file || sharing.some(({ name }) => name === fileOf(node));
    const isClosed = (/** @type {Node} */ node) =>
      isFunction(node) ||
      node.kind === "class" ||
      !seesSwitches(node) ||
      !mayChange(node) ||
      (isCondition(node) && !statementAround(node)?.isLoop && !mayChangeTest(node));
    const changes = new Changes(outline, () => true);
    const bodies = functions
      .filter(mayChange)
      .filter(seesSwitches)
      .flatMap(({ body }) => body ?? []);
    for (const body of language.isDynamic ? [...bodies, root] : bodies) {
      changes.inExpressions(body, isClosed);
      for (const node of nodesIn(body, isClosed).filter(isCounted))
        if (node.kind === "name" && node.variable?.scope === outline.scopeOf(node))
          addSteps(node, changes);
    }
    if (unread && seesSwitches(unread.candidate.target)) changeStatements(unread, changes, needs);
    this.switches = new Switches(changes, { most: MAX_CHANGES, maxSize });
    this.pairs = pairsAmong(this.switches.changes);
    this.singles = [...this.pairs.filter(shiftsLoop), ...this.switches.moves];
  }

  /** The sources that ask for one element more somewhere. */
  get largerAllocations() {
    return this.switches.changes
      .filter(({ node, text }) => enclosing(node, allocates) && text.endsWith("+ 1"))
      .map((change) => ({ code: "small-array", ...applyChanges(this.outline, [change]) }));
  }

  /**
   * The line that turns some changes on. One more switch, the last, shortens the run.
   * @param {Change[]} changes
   * @param {number} halvings Of the steps that a run may take before it counts as endless.
   */
  inputFor(changes, halvings) {
    const { switchOf, sites } = this.switches;
    return `${[...changes.flatMap(switchOf), sites.length, halvings].join(" ")}\n`;
  }

  get files() {
    const { outline, switches, main } = this;
    const { switchAt, start, withSwitches } = outline.language.switches;
    /** @param {Node} node @returns {string} */
    function print(node) {
      const text = switches.print(node, printChildren(node, print), asWritten, switchAt);
      return node === main.body && start ? `{ ${start} ${text} }` : text;
    }
    const ranges = outline.root.children.map((node) => ({ ...node, text: print(node) }));
    return applyRanges(outline, ranges).files.map((file) =>
      file.name === (this.file ?? file.name)
        ? { ...file, text: withSwitches(file.text, switches.sites.length) }
        : file,
    );
  }
}
