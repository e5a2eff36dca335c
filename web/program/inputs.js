// All that the recursion takes from outside: its arguments, and the variables that `main` would set.
import { hasBlindSpot } from "./blind-spots.js";
import { writtenAt } from "./effects.js";
import { keepIdleLocals } from "./idle-locals.js";
import { findOwnMarks } from "./own-marks.js";
import { USUAL_MARKS } from "./readings.js";
import { isNumberType, shapeOf, shapeOfPattern, typeWordsOf } from "./shapes.js";
import { Slice, steeringVariables } from "./slice.js";
import { enclosing, functionOf, holds, nodesIn, numberIn, ownNodes } from "./syntax.js";
import { distinct, statementAround, textOf, ungrouped, variableOf } from "./syntax.js";

/** @import { Candidate } from "./find.js" */
/** @import { Outline, Variable } from "./outline.js" */
/** @import { Context, Shape } from "./shapes.js" */
/** @import { Node } from "./syntax.js" */
/**
 * A number that each run sets.
 * @typedef {object} Slot
 * @property {string} name
 * @property {"steers" | "labels" | "idle"} use Whether it decides where tiles go, or only their labels.
 * @property {boolean} isParam
 * @property {number} [written] The number that the source gives it: in the first call, or as its value.
 */
/** How an outer variable gets its value before a run. @typedef {{ variable: Variable, value?: Node, shape?: Shape, start?: number }} Setting */

const READS_INPUT = /input|scan|argv|^args$|read|prompt|document|^cin$|stdin|^open$|require/i;
const MAX_MARKS = 3;

/** @param {number | undefined} value */
const isBoardSide = (value) => value !== undefined && value > 1 && (value & (value - 1)) === 0;

/** The value that a variable gets at one of its uses, in a list. It is `undefined` if it cannot be told. @param {Node} use */
function valueSetAt(use) {
  const { kind, op, args = [] } = use.parent ?? {};
  const assignment = enclosing(use, ({ targets }) => targets?.some((each) => holds(each, use)));
  const { targets = [], values = [] } = assignment ?? {};
  if (assignment?.op === "=" && targets.includes(use)) {
    if (values.length === targets.length) return [values[targets.indexOf(use)]];
    return [values.length === 1 && values[0].kind === "number" ? values[0] : undefined];
  }
  const isIndex = targets.some((each) => each.kind === "index" && !holds(each.object ?? each, use));
  const isRead = (kind === "unary" && op === "&") || (op === ">>" && args[1] === use);
  return isRead || (assignment && !isIndex && kind !== "member") ? [undefined] : [];
}

export class Inputs {
  /** The parameters' come first. @type {Slot[]} */
  slots = [];
  /** In an order in which each needs only those before it. @type {Setting[]} */
  settings = [];
  /** Outer numbers whose every use is a slot. @type {Map<Variable, Shape>} */
  replaced = new Map();
  /** Every outer variable that is needed. @type {Set<Variable>} */
  outer = new Set();
  /** The classes that are needed. @type {Set<Node>} */
  classes = new Set();
  /** False if something that `main` does may be missing, so that a wrong board proves nothing. */
  isFaithful = true;

  /** @param {Outline} outline @param {Candidate} candidate */
  constructor(outline, candidate) {
    const { target, boards, entries } = candidate;
    const slice = (this.slice = new Slice(outline, candidate));
    this.outline = outline;
    this.candidate = candidate;
    this.steering = steeringVariables(slice);
    /** Classes with one object, which the driver makes. Those of other classes are values, like points. */
    this.shared = new Set([
      ...[target, ...slice.seeds].flatMap((node) => outline.ownerOf(node) ?? []),
      ...boards.flat().flatMap(({ scope }) => (scope.kind === "class" ? scope : [])),
    ]);
    const { params = [] } = target;
    // Calls that leave out `count=[0]` all share that list, so the first must leave it out too.
    const isOwnCounter =
      /^\[\d+\]$/.test(textOf(params.at(-1)?.value ?? target)) &&
      entries.every(({ args = [] }) => args.length < params.length);
    this.params = params.slice(0, isOwnCounter ? -1 : undefined).map((param, i) => {
      const variables = (param.parts ?? [param]).flatMap(({ variable }) => variable ?? []);
      const given = entries[0]?.args?.[i] ?? param.value;
      const isCount = given && !variables.some((each) => this.steering.has(each));
      const context = this.#context(
        variables,
        true,
        numberIn(isCount ? this.#firstValueOf(given) : given),
      );
      return param.parts ? shapeOfPattern(param, context) : shapeOf(variables[0], context);
    });
    for (let before = -1; before !== slice.variables.size + this.classes.size; slice.grow()) {
      before = slice.variables.size + this.classes.size;
      this.#addClasses();
      for (const variable of slice.variables) this.#addOuter(variable);
    }
    keepIdleLocals(slice, this.steering);
    this.ownMarks = findOwnMarks(slice);
    this.marks = this.#findMarks(this.ownMarks?.value);
    if (hasBlindSpot(slice)) this.isFaithful = false;
  }

  /** A counter that `main` passes starts where `main` starts it, so that tiles get the same numbers. @param {Node} given */
  #firstValueOf(given) {
    const variable = variableOf(given.op === "&" ? given.args?.[0] : given);
    return variable ? this.#valuesOf(variable).findLast(Boolean) : given;
  }

  /**
   * @param {Variable[]} variables
   * @param {boolean} isParam
   * @param {number} [written]
   * @returns {Context}
   */
  #context(variables, isParam, written) {
    const { slice, slots } = this;
    const steers = variables.some((each) => this.steering.has(each));
    const isNeeded = variables.some((each) => slice.variables.has(each));
    const use = steers ? "steers" : isNeeded ? "labels" : "idle";
    return {
      name: variables[0]?.name,
      slice,
      isShared: (owner) => this.shared.has(owner) && Boolean(this.classes.add(owner)),
      newSlot(name, type) {
        return { kind: "number", slot: slots.push({ name, use, isParam, written }) - 1, type };
      },
    };
  }

  #addClasses() {
    const { outline, slice } = this;
    const variables = [...slice.variables];
    const names = [...slice.otherNames, ...variables.flatMap(typeWordsOf)];
    const owners = [
      ...names.map((name) => outline.classNamed(name)),
      ...[...slice.functions].filter(outline.isMethod).map((each) => outline.ownerOf(each)),
      ...variables.map(({ scope }) => scope),
    ];
    for (const owner of owners) if (owner?.kind === "class") this.classes.add(owner);
    for (const owner of this.classes) if (this.#onlyLends(owner)) this.shared.add(owner);
    for (const owner of [...this.classes].filter((each) => !this.shared.has(each))) {
      for (const field of outline.variablesOf(owner)) {
        slice.variables.add(field);
        for (const { value } of field.declared) if (value) slice.read(value);
      }
      for (const method of outline.functionsOf(owner))
        if (
          method.isConstructor ||
          /^(operator(?!\s*(<<|>>))|__|equals$|hashCode$)/.test(`${method.name}`)
        )
          slice.keepFunction(method);
    }
  }

  /** The class of `main` is no value if only its constants or static methods are needed. @param {Node} owner */
  #onlyLends = (owner) =>
    !owner.isPinned &&
    !this.outline.fieldsOf(owner).some((field) => this.slice.variables.has(field)) &&
    this.outline.functionsOf(owner).some(({ name }) => name === "main");

  /** Whether a function runs in the harness. The driver has its own constructor for a shared class. @param {Node | undefined} node */
  isKept = (node) =>
    node !== undefined &&
    this.slice.functions.has(node) &&
    !(node.isConstructor && this.shared.has(this.outline.ownerOf(node) ?? node));

  /** The values that a variable is given outside the recursion. One that cannot be told is `undefined`. @param {Variable} variable */
  #valuesOf = ({ declared, uses, isParam }) => [
    ...(isParam ? [undefined] : declared.flatMap(({ value }) => value ?? [])),
    ...uses.filter((use) => !this.isKept(functionOf(use))).flatMap(valueSetAt),
  ];

  /**
   * Whether a value is the same whatever the program is given.
   * @param {Node | undefined} value
   * @param {Variable[]} path The variables whose values led here.
   * @returns {boolean}
   */
  isClosed(value, ...path) {
    if (!value) return false;
    return nodesIn(value).every(({ kind, name, variable, callees }) => {
      const made = kind === "call" && this.outline.classNamed(name);
      if (callees.some((each) => !each.isConstructor) || (made && this.shared.has(made)))
        return false;
      if (!variable) return !name || !READS_INPUT.test(name);
      if (holds(value, variable.scope)) return true;
      const values = path.includes(variable) ? [] : this.#valuesOf(variable);
      return values.length > 0 && values.every((each) => this.isClosed(each, ...path, variable));
    });
  }

  /** @param {Node} value */
  #need(value) {
    const before = new Set(this.slice.variables);
    this.slice.read(value);
    for (const { variable } of nodesIn(value))
      if (variable && !holds(value, variable.scope))
        this.#addOuter(variable, !before.has(variable));
  }

  /** Whether the recursion changes an outer variable. @param {Variable} variable */
  #isChanged(variable) {
    const { outline, slice, candidate } = this;
    return [...slice.statements].flatMap(ownNodes).some((node) => {
      const mayShare = outline.language.isDynamic && node.kind === "call";
      const names = writtenAt(node).filter((each) => candidate.sameAs(each).includes(variable));
      return names.some((each) => each === variable || each.declared[0].isReference || mayShare);
    });
  }

  /** @param {Variable} variable @param {boolean} [isForAnother] Whether only another's value needs it. */
  #addOuter(variable, isForAnother = false) {
    const { outline, slice } = this;
    const { isDynamic } = outline.language;
    const { scope, name } = variable;
    const [declared] = variable.declared;
    const isLocal = slice.functions.has(scope) || this.isKept(functionOf(scope)) || scope.isScope;
    const isPart = scope.kind === "class" && !this.shared.has(scope);
    const isMacro = declared.node.kind === "macro";
    const isCode = isMacro
      ? !/^[\w\s()<]+$/.test(`${declared.type}`)
      : declared.value?.kind === "function";
    if (this.outer.has(variable) || isLocal || isPart || isCode) return;
    this.outer.add(variable);
    const values = this.#valuesOf(variable);
    const closed = values.filter((value) => this.isClosed(value, variable));
    const [value, isOpen] = [closed.at(-1), closed.length < values.length];
    const written = numberIn(value);
    const context = this.#context([variable], false, isOpen ? undefined : written);
    const set = (/** @type {Partial<Setting>} */ how) =>
      void this.settings.push({ variable, ...how });
    if (slice.boards.has(variable)) return set({ shape: shapeOf(variable, context) });
    if (!isDynamic) {
      for (const size of nodesIn(declared.node).filter((node) => node.kind === "name" && !isMacro))
        if (!declared.value || !holds(declared.value, size)) this.#need(size);
      if (declared.value && this.isClosed(declared.value, variable)) this.#need(declared.value);
    }
    const [isChanged, steers] = [this.#isChanged(variable), this.steering.has(variable)];
    const isNumber = isDynamic
      ? !value || this.#isArithmetic(value)
      : isMacro
        ? written !== undefined
        : isNumberType(declared, outline);
    if (isNumber && steers && value && !isOpen && !isChanged && !isForAnother) {
      // A size that is written into the source must not hold the function to one board.
      const isConstant = declared.isConstant || name === name.toUpperCase();
      if (written === undefined || isBoardSide(written) || !isConstant)
        this.replaced.set(variable, context.newSlot(name, "int"));
    }
    if (value && (!isOpen || isChanged)) {
      this.#need(value);
      return set({ value });
    }
    const isZero = values.length === 0 && !isDynamic;
    if (isNumber && isChanged && (!steers || isZero)) return set({ start: isOpen ? 1 : 0 });
    if (isZero) return;
    const shape = shapeOf(variable, context);
    set({ shape });
    if (shape.kind === "none" || (shape.kind === "group" && shape.style === "array"))
      this.isFaithful = false;
  }

  /** @param {Node} value @returns {boolean} */
  #isArithmetic = (value) =>
    nodesIn(value).every(({ kind, variable, children }) => {
      if (!kind) return children.length === 0;
      const [given] = kind === "name" && variable ? this.#valuesOf(variable) : [];
      return given ? this.#isArithmetic(given) : /^(number|binary|unary|group)$/.test(kind);
    });

  /** A fixed value as the driver can write it, with no function's own variable. @param {Node} value @returns {Node | undefined} */
  #seenFromOutside(value) {
    const isLocal = (/** @type {Node} */ { variable }) =>
      variable && !this.outer.has(variable) && functionOf(variable.declared[0].node);
    if (!nodesIn(value).some(isLocal)) return value;
    const [given] = value.variable ? this.#valuesOf(value.variable) : [];
    return given && this.#seenFromOutside(given);
  }

  /** What an empty cell and the hole may hold, or nothing if the function never looks at the board. @param {Node} [own] */
  #findMarks(own) {
    const { nodes, statements, isBoard, isOnBoard } = this.slice;
    const looks = nodes.some((node) => {
      const isKept =
        statements.has(statementAround(node) ?? node) || !functionOf(node)?.body?.isBlock;
      const isWritten = this.candidate.stores.some(({ access }) => access.base === node);
      return isBoard(node.variable) && isKept && !isWritten && !node.parent?.parent?.callees.length;
    });
    if (!looks) return undefined;
    const compared = nodes
      .filter(({ kind, op = "" }) => kind === "binary" && /^([=!]=+|is.*)$/.test(op))
      .flatMap(({ args = [] }) => (args.some(isOnBoard) ? args.map(ungrouped) : []))
      .filter((arg) => !isOnBoard(arg) && this.isClosed(arg))
      .flatMap((arg) => this.#seenFromOutside(arg) ?? []);
    const isUnusual = own && !USUAL_MARKS.includes(numberIn(own) ?? 0);
    return distinct([...(isUnusual ? [own] : []), ...compared]).slice(0, MAX_MARKS);
  }
}
