// The statements that a recursion may lack or have too many of. A missing one is pieced together from its
// siblings.
import { groupBy } from "../../core/group-by.js";
import { writtenAt } from "../effects.js";
import { distinct, enclosing, functionOf, holds, ownNodes, statementAround } from "../syntax.js";
import { nodesIn, statementOf, textOf, variableOf } from "../syntax.js";
import { code, swapping } from "./change.js";
import { isEmpty, isSet } from "./values.js";

/** @import { Inputs } from "../inputs.js" */
/** @import { Node } from "../syntax.js" */
/** @import { Code } from "./change.js" */
/** @import { Changes } from "./changes.js" */
/** Where a statement may be missing. @typedef {{ node: Node, how: "before" | "after" }} Place */
/** A call with its arguments, or a write with its indices. @typedef {{ statement: Node, parts: Node[] }} Model */

export const ANY_NEED = new Set(["missing-call", "centre-tile", "base-case"]);
const MAX_PIECED = 160;
const MAX_TARGETS = 8;
/** A function that halves its own side does so within this many statements. */
const HALVED_WITHIN = 4;

/** `int t, s;` @param {Node} node */
const isBare = ({ statement, declares = [] }) =>
  statement === "declaration" && declares.every(({ value }) => !value);

/** Every way to choose one from each list. @template T @param {T[][]} lists @returns {T[][]} */
const combinations = (lists) =>
  lists.reduce(
    (all, list) =>
      all.flatMap((chosen) => list.map((item) => [...chosen, item])).slice(0, MAX_PIECED),
    /** @type {T[][]} */ ([[]]),
  );

/** @param {Node} node @returns {Place} */
const before = (node) => ({ node, how: "before" });

/** The function that a place is in. @param {Place} place */
const hostOf = ({ node }) => /** @type {Node} */ (functionOf(node));

class Statements {
  /** @param {Inputs} inputs @param {Changes} changes */
  constructor({ outline, slice, candidate }, changes) {
    this.slice = slice;
    this.candidate = candidate;
    this.changes = changes;
    this.language = outline.language;
    this.end = outline.language.signs.end;
    const owner = outline.ownerOf(candidate.target);
    this.nodes = [...slice.functions]
      .filter((each) => !each.isConstructor && outline.ownerOf(each) === owner)
      .flatMap(ownNodes);
    /** Nothing, unless the node is in a simple statement that is kept. @param {Node} node @param {Node[]} parts */
    function modelOf(node, parts = []) {
      const statement = statementOf(node);
      const isWhole = statement?.statement === "simple" && slice.statements.has(statement);
      return isWhole ? { node, statement, parts } : [];
    }
    this.calls = this.nodes
      .filter(({ callees }) => callees.some((callee) => !callee.isConstructor))
      .flatMap((call) => modelOf(call, call.args));
    this.writes = candidate.stores.flatMap(({ node, access }) => modelOf(node, access.indices));
    this.updates = this.nodes
      .filter(({ kind, op }) => kind === "assign" && op !== "=")
      .filter(({ targets = [] }) => !targets.some(slice.isOnBoard))
      .flatMap((node) => modelOf(node, node.targets))
      .filter(({ node, statement }) => statement.to - node.to < 2);
    // A statement is missing from the end of a branch, or from just beside one of its kind.
    this.ends = this.nodes.flatMap((node) => this.#placesBeside(node));
    this.places = [
      ...this.ends,
      ...[...this.calls, ...this.writes].map((each) => before(each.statement)),
    ];
  }

  /** @param {Node} node @returns {Place[]} */
  #placesBeside(node) {
    const { statements } = this.slice;
    const { statement, parent } = node;
    if (statement && isEmpty(node) && statements.has(statementAround(node) ?? node))
      return [before(node)];
    if (!statements.has(node) || statement === "declaration" || node.isPinned || node.isBlock)
      return [];
    if (statement === "simple") return [{ node, how: "after" }];
    const isLast = statement === "compound" && parent?.isBlock && parent.children.at(-1) === node;
    return isLast ? [before(node), { node, how: "after" }] : [before(node)];
  }

  /** @type {(place: Place, texts: Code[], size?: number) => void} */
  #insert = ({ node, how }, texts, size = 5) =>
    texts.forEach((write) => this.changes.add(node, size, write, how));

  /**
   * Inserts statements like these, with their parts mixed.
   * @param {Place} place
   * @param {Model[]} siblings
   * @param {Node[][]} more Other expressions that each part may be.
   */
  #pieceTogether(place, siblings, more = []) {
    const fits = (/** @type {Node} */ node) => this.changes.fits(node, place.node);
    const model = siblings.find(({ statement }) => functionOf(statement) === hostOf(place));
    if (!model) return;
    const isOutOfReach = ownNodes(model.statement).some((node) => {
      const isLocal = node.variable?.scope === hostOf(place) && !node.variable.isParam;
      const isKept = node.kind === "name" && !model.parts.some((part) => holds(part, node));
      return isKept && !fits(node) && (isLocal || this.changes.isNumber(node));
    });
    const pools = model.parts.map((_, i) =>
      distinct(
        [...siblings.flatMap(({ parts }) => parts[i] ?? []), ...(more[i] ?? [])].filter(fits),
      ),
    );
    for (const parts of isOutOfReach ? [] : combinations(pools))
      this.#insert(place, [
        swapping(
          model.statement,
          model.parts.map((part, i) => [part, parts[i]]),
        ),
      ]);
  }

  /** @param {Set<string>} needs */
  addCalls(needs) {
    const { target, cycle } = this.candidate;
    /** @param {Node} part */
    const isFree = (part) => this.changes.isNumber(part) && this.changes.isChangeable(part);
    const kinds = groupBy(this.calls, ({ node, parts }) => `${node.name} ${parts.length}`);
    for (const siblings of kinds.values()) {
      const isRecursive = siblings[0].node.callees.some((callee) => cycle.includes(callee));
      if (!needs.has(isRecursive ? "missing-call" : "centre-tile")) continue;
      for (const place of isRecursive ? this.ends : this.places) {
        // The likeliest hole is the cell that was just written, or the one that the function was given.
        const written = this.writes.find(({ statement }) => statement === place.node)?.parts ?? [];
        const more = siblings[0].parts.map((part, i) => [
          ...(siblings.length < 4 && isFree(part) ? written : []),
          ...((isRecursive && target.params?.[i]?.variable?.uses.slice(0, 1)) || []),
        ]);
        this.#pieceTogether(place, siblings, more);
      }
    }
  }

  addWrites() {
    for (const place of this.places) this.#pieceTogether(place, this.writes);
  }

  /** Only a function that names a counter is sure to reach it, and in Python only one that may change it. @param {Node} counter @param {Place} place */
  #mayCount(counter, place) {
    const [variable, inside] = [variableOf(counter), hostOf(place)];
    const isOuter = this.language.isPython && counter.kind === "name" && variable?.scope !== inside;
    return (
      this.changes.fits(counter, place.node) &&
      variable?.uses.some((use) => holds(inside, use)) &&
      (!isOuter || ownNodes(inside).some(({ outerNames }) => outerNames?.includes(variable.name)))
    );
  }

  addCounts() {
    const { boards, functions } = this.slice;
    const updated = this.updates.filter(({ node }) =>
      writtenAt(node).some((each) => !boards.has(each) && !functions.has(each.scope)),
    );
    const mayVary = (/** @type {Node} */ node) =>
      /^(name|member|index)$/.test(`${node.kind}`) &&
      !node.variable?.declared[0].isConstant &&
      !this.slice.isOnBoard(node) &&
      this.changes.isNumber(node);
    const labels = this.candidate.stores.flatMap(({ value }) => value ?? []).filter(mayVary);
    // A label may be a copy of the counter, as in `t = count`.
    const copied = labels
      .flatMap(({ variable }) => variable ?? [])
      .flatMap(({ declared, uses }) => [
        ...declared.flatMap(({ value }) => value ?? []),
        ...uses.filter(isSet).flatMap(({ parent }) => parent?.values ?? []),
      ])
      .flatMap((value) => nodesIn(value).filter(mayVary).filter(this.changes.isChangeable));
    if (!this.language.isPython)
      for (const node of copied) this.changes.add(node, 1, code`${node}++`);
    const counters = distinct([...updated.flatMap(({ parts }) => parts), ...labels, ...copied]);
    for (const place of this.places)
      for (const counter of counters)
        if (this.#mayCount(counter, place))
          this.#insert(place, [code`${counter} += 1${this.end}`], 2);
  }

  /** @param {Node} node */
  #returnsNothing = (node) =>
    this.language.isDynamic || /\bvoid\b/.test(textOf(node).split("(")[0]);

  addJumps() {
    for (const place of this.ends.filter(({ node, how }) => how === "after" || isEmpty(node))) {
      /** @param {(node: Node) => unknown} test */
      const isWithin = (test) =>
        functionOf(enclosing(place.node, test) ?? hostOf(place)) === hostOf(place);
      const jumps = [
        this.#returnsNothing(hostOf(place)) && "return",
        isWithin(({ isLoop }) => isLoop) && "continue",
        isWithin(({ isLoop, type }) => isLoop || type === "SwitchStatement") && "break",
      ];
      for (const jump of jumps) if (jump) this.#insert(place, [code`${jump}${this.end}`], 4);
    }
  }

  /** A base case, or the halving of the side. @param {boolean} needsBaseCase */
  addFirstSteps(needsBaseCase) {
    const { target } = this.candidate;
    const { isPython, signs } = this.language;
    const [first, ...next] = (target.body?.children ?? []).filter(
      (node) =>
        node.statement && !node.isPinned && this.slice.statements.has(node) && !isBare(node),
    );
    for (const { name, variable, isConstant } of target.params ?? []) {
      if (!variable?.uses.some((use) => this.changes.isNumber(use))) continue;
      for (const least of needsBaseCase && first && this.#returnsNothing(target) ? [0, 1] : []) {
        const test = `${name} == ${least}`;
        this.#insert(before(first), [
          isPython ? code`if ${test}: return` : code`if (${test}) return;`,
        ]);
      }
      const steps = [`${signs.divide}= 2`, "-= 1"].map((step) => code`${name} ${step}${this.end}`);
      for (const node of isConstant ? [] : next.slice(0, HALVED_WITHIN - 1))
        this.#insert(before(node), steps);
    }
  }

  /** An assignment to the wrong one of several variables that are alike. */
  changeTargets() {
    const { outline, fits, add } = this.changes;
    const typeOf = (/** @type {Node} */ { variable }) =>
      `${variable?.declared[0].type} ${variable?.declared[0].depth}`;
    for (const node of this.nodes) {
      const [statement, [target, more] = []] = [statementOf(node), node.targets];
      const isPlain = node.values?.length && target.kind === "name" && !more;
      if (!isPlain || statement?.statement !== "simple" || !this.slice.statements.has(statement))
        continue;
      if (this.language.isStrict && !target.variable?.declared[0].value) continue;
      const others = outline
        .variablesOf(outline.scopeOf(node))
        .filter(({ declared: [{ isConstant }] }) => !isConstant)
        .flatMap(({ uses }) => uses.slice(0, 1))
        .filter((other) => typeOf(other) === typeOf(target) && fits(other, node))
        .sort((a, b) => Math.abs(a.from - node.from) - Math.abs(b.from - node.from));
      for (const other of others.slice(0, MAX_TARGETS))
        add(statement, 3, swapping(statement, [[target, other]]));
    }
  }

  /** In `a, b = …`, the pair that another such statement assigns to. */
  changePairs() {
    const pairs = this.nodes.filter(
      (node) =>
        node.statement === "simple" &&
        node.targets?.length === 2 &&
        this.slice.statements.has(node),
    );
    for (const node of pairs)
      for (const { targets: others = [] } of pairs) {
        const [first, second] = node.targets ?? [];
        if (others.every((other) => this.changes.fits(other, node)))
          this.changes.add(
            node,
            3,
            swapping(node, [
              [first, others[0]],
              [second, others[1]],
            ]),
          );
      }
  }

  /** Removes or replaces the statements that are there. */
  changeOwn() {
    const { calls, writes, updates, end } = this;
    const { add } = this.changes;
    const jumps = this.nodes.filter(
      (node) => node.statement === "jump" && /^(break|continue|return);?$/.test(textOf(node)),
    );
    for (const node of [
      ...[...calls, ...writes, ...updates].map((each) => each.statement),
      ...jumps,
    ])
      add(node, 4, code``, "remove");
    for (const { statement: node } of this.language.isDynamic ? calls : []) {
      const { op, targets = [], values = [] } = node.kind === "assign" ? node : node.children[0];
      if (op === "=" && targets.length === 1)
        add(node, 3, code`${targets[0]} += ${values[0]}${end}`);
    }
    for (const node of jumps.filter((each) => enclosing(each, ({ isLoop }) => isLoop)))
      for (const jump of ["break", "continue"]) add(node, 1, code`${jump}${end}`);
    for (const { statement, parts } of updates)
      for (const step of ["+= 1", "-= 1"]) add(statement, 3, code`${parts[0]} ${step}${end}`);
  }
}

/**
 * @param {Inputs} inputs
 * @param {Changes} changes
 * @param {Set<string>} needs What the failing checks say may be missing.
 */
export function changeStatements(inputs, changes, needs) {
  const statements = new Statements(inputs, changes);
  statements.addCalls(needs);
  if (needs.has("centre-tile")) statements.addWrites();
  statements.addCounts();
  statements.addJumps();
  statements.addFirstSteps(needs.has("base-case"));
  statements.changeOwn();
  statements.changeTargets();
  statements.changePairs();
}
