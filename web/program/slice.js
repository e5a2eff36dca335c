// Keeps the statements that decide the tiles, and what they need. Drawing, sleeping and printing then
// fall away, with the windows and missing modules that they use.
import { changedBy, effectsAmong, writtenAt } from "./effects.js";
import { accessOf, isPrint } from "./find.js";
import { enclosing, functionOf, hasError, holds, isFunction, nodesIn, ownNodes } from "./syntax.js";
import { callAround, passedBy, statementAround, statementOf } from "./syntax.js";

/** @import { Candidate } from "./find.js" */
/** @import { Outline, Variable } from "./outline.js" */
/** @import { Node } from "./syntax.js" */

/** `bord[r][c] = t`, where nothing defines `bord`. @param {Node} target @returns {boolean} */
const isOfNothing = ({ kind, object }) =>
  kind === "index" &&
  object !== undefined &&
  (object.kind === "name" ? !object.variable : isOfNothing(object));

/**
 * A name that nothing defines is a misspelling if it is called as a function of the program's own is, or
 * written to as a board is. It is kept, so that it is an error and not a statement left out. A compiler
 * finds the second kind, and a script may share its page's variables, which leaves only Python.
 * @param {Node[]} reached
 * @param {Outline} outline
 */
function misspellings(reached, { language }) {
  const counts = reached.map(({ params = [] }) => params.length).filter((count) => count > 2);
  /** @param {Node} node */
  function isMisspelt({ kind, object, callees, name = "", args = [], targets = [] }) {
    if (kind !== "call") return language.isPython && targets.some(isOfNothing);
    const isPlain = !object && args.every((arg) => arg.kind !== "literal") && !/print/.test(name);
    return callees.length === 0 && isPlain && counts.includes(args.length);
  }
  return reached.flatMap(ownNodes).filter(isMisspelt);
}

/** Such a parameter is needed only once the function that gets it needs it. @param {Node} node */
const isPassedOn = (node) =>
  node.kind === "name" && node.variable?.isParam && callAround(node)?.callees.length;

export class Slice {
  /** @type {Set<Node>} */
  statements = new Set();
  /** @type {Set<Node>} */
  functions = new Set();
  /** @type {Set<Variable>} */
  variables = new Set();
  /** The names in it that are no variables. @type {Set<string>} */
  otherNames = new Set();
  /** @type {Set<Node>} */
  #read = new Set();
  #changedAt;

  /** @param {Outline} outline @param {Candidate} candidate */
  constructor(outline, candidate) {
    const { target, reached, stores, additions, handovers, prints } = candidate;
    this.outline = outline;
    this.candidate = candidate;
    this.boards = new Set(candidate.boards.flat());
    /** The functions that it may take statements from. */
    this.reached = new Set(reached);
    this.#changedAt = effectsAmong(reached.flatMap(ownNodes));
    const misspelt = outline.language.foreignImport(outline) ? [] : misspellings(reached, outline);
    /** What it starts from. */
    this.seeds = [stores.map(({ node }) => node), additions, handovers, prints, misspelt].flat();
    this.keepFunction(target);
    for (const seed of this.seeds) this.keep(seed);
    this.grow();
  }

  /** All those of the kept functions. */
  get nodes() {
    return [...this.functions].flatMap(ownNodes);
  }

  /** @param {Variable | undefined} variable */
  isBoard = (variable) => variable !== undefined && this.boards.has(variable);

  /** Whether it is a cell or a row of a board. @param {Node} node */
  isOnBoard = (node) => this.isBoard(accessOf(node)?.variable);

  /** How many indices a board's cells have. @param {Variable} board */
  dimensionsOf(board) {
    const { stores, sameAs } = this.candidate;
    const counts = stores.map(({ access: { variable, indices } }) => {
      const isRow = this.outline.language.isDynamic && !this.boards.has(variable);
      return sameAs(board).includes(variable) ? indices.length : isRow ? 2 : 1;
    });
    return Math.max(1, ...counts);
  }

  /** @param {Node} node */
  keepFunction(node) {
    if (this.functions.has(node)) return;
    this.functions.add(node);
    this.reached.add(node);
    for (const { value } of node.params ?? []) if (value) this.read(value);
    if (node.body && !node.body.isBlock) this.read(node.body);
    for (const each of ownNodes(node)) {
      // What a `catch` does is about the sleep or the window that it guards.
      const isInCatch = enclosing(each, ({ type }) => type === "CatchClause");
      const isUnread = each.statement === "simple" && hasError(each);
      const steers = each.statement === "jump" || each.type === "LabeledStatement";
      if ((steers && !isInCatch) || isUnread) this.keep(each);
      if (each.type === "FieldInitializer") this.read(each);
    }
  }

  /** Keeps the statement that a node is in. @param {Node} node */
  keep(node) {
    const statement = statementOf(node);
    const inside = statement && functionOf(statement);
    if (!statement || !inside || !this.reached.has(inside) || this.statements.has(statement))
      return;
    this.#keepFrame(statement);
    if (isFunction(statement)) return;
    if (statement.statement === "compound") {
      const header = nodesIn(statement, (each) => each.statement || each.type === "CatchClause");
      return header.forEach(this.#readOne);
    }
    this.read(statement);
    for (const each of ownNodes(statement)) if (each.statement) this.statements.add(each);
  }

  /** Keeps what a statement stands in, without reading the statement itself. @param {Node} statement */
  #keepFrame(statement) {
    const [inside, outer] = [functionOf(statement), statementAround(statement)];
    if (!inside) return;
    this.statements.add(statement);
    this.keepFunction(inside);
    if (outer && outer !== inside && holds(inside, outer)) this.keep(outer);
  }

  /** Keeps all that an expression needs. @param {Node} node */
  read(node) {
    const libraries = this.candidate.handovers.map(({ object }) => object);
    /** @param {Node} each */
    const isSkipped = (each) => isFunction(each) || isPassedOn(each) || libraries.includes(each);
    nodesIn(node, isSkipped).forEach(this.#readOne);
  }

  /** @param {Node} node */
  #readOne = (node) => {
    if (this.#read.has(node)) return;
    this.#read.add(node);
    const { kind, name, object, variable, callees } = node;
    if (variable) this.variables.add(variable);
    else if (name && (kind === "name" || kind === "call")) this.otherNames.add(name);
    for (const callee of callees) this.keepFunction(callee);
    // A function that is kept in a variable.
    const holder = kind === "call" && !object && this.outline.variableNamed(`${name}`, node);
    if (holder && callees.length === 0) this.variables.add(holder);
  };

  /** Whether a node declares or changes something that is needed. @param {Node} node */
  #matters(node) {
    const { variables, candidate } = this;
    const { declares = [], targets: [target] = [] } = node;
    const isNeeded = (/** @type {Variable} */ each) =>
      !this.boards.has(each) &&
      candidate.sameAs(each).some((same) => variables.has(same) && (same === each || each.isParam));
    const isReader = candidate.keepsReaders && node.variable && isNeeded(node.variable);
    return (
      (isReader && !ownNodes(statementOf(node) ?? node).some(isPrint)) ||
      declares.some(({ variable }) => variable && variables.has(variable)) ||
      (!(target && this.isOnBoard(target)) && this.#changedAt(node).some(isNeeded))
    );
  }

  /** Adds whatever changes a needed variable, until there is no more. */
  grow() {
    /** The functions that must be called even if their answer is not used. */
    const effective = new Set([this.candidate.target, ...this.seeds.map(functionOf)]);
    const sizeOf = () =>
      this.statements.size + this.variables.size + this.functions.size + effective.size;
    for (let before = -1; before !== sizeOf();) {
      before = sizeOf();
      for (const inside of [...this.reached]) {
        for (const node of ownNodes(inside)) {
          for (const { param, arg } of this.#read.has(node) ? passedBy(node) : [])
            if (!param.variable || this.variables.has(param.variable)) this.#readOne(arg);
          if (!this.#matters(node) && !node.callees.some((each) => effective.has(each))) continue;
          this.keep(node);
          const isOuter = this.#changedAt(node).some(
            (each) => each.isParam || !holds(inside, each.scope),
          );
          if (node.kind === "call" || isOuter) effective.add(inside);
        }
        // A function that is defined inside a kept one stays where it is.
        const [host, holder] = [functionOf(inside), statementOf(inside)];
        if (this.functions.has(inside) && host && holder && this.functions.has(host))
          this.#keepFrame(holder);
      }
    }
  }
}

/** What gives a function's answer. @param {Node} callee */
const resultsOf = (callee) =>
  ownNodes(callee).filter(
    (each) => each.statement === "jump" || (each === callee.body && !each.isBlock),
  );

/** The variables that decide where tiles go, and not only what they are called. @param {Slice} slice */
export function steeringVariables({ outline, candidate, statements }) {
  const { stores, additions, handovers, prints, reached, cycle } = candidate;
  /** @type {Set<Variable>} */
  const found = new Set();
  /** @param {Node} node */
  function add(node) {
    for (const { variable } of nodesIn(node)) if (variable) found.add(variable);
  }
  const steers = (/** @type {Variable | undefined} */ variable) => variable && found.has(variable);
  const nodes = reached
    .flatMap(ownNodes)
    .filter((node) => statements.has(statementOf(node) ?? node));
  for (const node of nodes.filter(({ statement, isBlock }) => statement === "compound" && !isBlock))
    node.children.filter((child) => !child.statement && !child.isBlock).forEach(add);
  // A choice may stand for an `if`.
  for (const { type, children } of nodes.filter(({ parent }) => parent?.statement === "simple"))
    if (/Conditional|Ternary/.test(type)) add(children[outline.language.isPython ? 2 : 0]);
  const places = [
    stores.flatMap(({ access }) => access.indices),
    additions,
    handovers,
    prints,
  ].flat();
  (places.length > 0 ? places : nodes).forEach(add);
  for (let before = -1; before !== found.size;) {
    before = found.size;
    for (const node of nodes) {
      // In `int t = ++tile, s = size / 2` and `t, s = tile, size // 2`, only `size` steers.
      const { declares = [], targets = [], values = [] } = node;
      for (const declared of targets.length > 0 || node.isLoop ? [] : declares) {
        // A name in a pattern or a loop's header takes its value from the rest.
        const standsAlone = node.statement && declared.node.parent === node;
        if (steers(declared.variable)) add(declared.value ?? (standsAlone ? declared.node : node));
      }
      const isPaired = targets.length > 1 && targets.length === values.length;
      if (isPaired) targets.forEach((each, i) => changedBy(each).some(steers) && add(values[i]));
      else if (!stores.some((store) => store.node === node) && writtenAt(node).some(steers))
        add(node);
      for (const { param, arg } of passedBy(node))
        if (param.parts || steers(param.variable)) add(arg);
      // A callback is given the items of the list that it is called on.
      const list = node.params && callAround(node)?.object;
      const given = node.params?.flatMap((param) => param.parts ?? param);
      if (list && given?.some(({ variable }) => steers(variable))) add(list);
      const used = node.parent?.statement === "simple" ? [] : node.callees;
      for (const callee of used) if (!cycle.includes(callee)) resultsOf(callee).forEach(add);
    }
  }
  return found;
}
