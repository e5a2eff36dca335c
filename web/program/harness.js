// The source of a program that runs only the recursion: the kept statements with hooks in them, inside
// a language's driver.
import { uniqueBy } from "../core/group-by.js";
import { losersOfWrites } from "./blind-spots.js";
import { accessOf, listOf, storesAt } from "./find.js";
import { USUAL_MARKS } from "./readings.js";
import { isNumberType } from "./shapes.js";
import { callAround, enclosing, functionOf, hasError, isCondition, isFunction } from "./syntax.js";
import { holds, isTarget, ownNodes, paramFor, printChildren, textOf } from "./syntax.js";
import { variableOf } from "./syntax.js";

/** @import { Access } from "./find.js" */
/** @import { Inputs, Setting } from "./inputs.js" */
/** @import { Variable } from "./outline.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Declared, Node } from "./syntax.js" */
/** @import { Switches } from "./repair/switches.js" */

/**
 * Whether a line's number is needed there, for a write, a call, an error or an endless loop. Without
 * types, any line may have an error.
 * @param {Node} node
 * @param {import("./languages/index.js").Language} language
 */
const needsLine = (node, { isDynamic }) =>
  isDynamic ||
  enclosing(node, ({ isLoop }) => isLoop) ||
  ownNodes(node).some(
    ({ kind, op = "", name }) =>
      kind === "index" || kind === "call" || name === "cout" || /^[/%]/.test(op),
  );

/** The expressions for the numbers in a value. @param {Shape} shape @param {string} text @returns {string[]} */
function numbersIn(shape, text) {
  if (shape.kind !== "group") return shape.kind === "number" ? [text] : [];
  return shape.parts.flatMap((part) => numbersIn(part.shape, part.name ?? text + accessTo(part)));
}

/** @param {import("./shapes.js").Part} part */
export const accessTo = ({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`);

/** Whether a variable belongs to a class, or with none to no class. @param {Variable} variable @param {Node} [owner] */
const belongsTo = ({ scope }, owner) => (owner ? scope === owner : scope.kind !== "class");

export class Harness {
  /** The driver's boards: an array of the program's, or one field of its cells. @type {string[]} */
  grids;

  /** While a change is printed: the nodes that it swaps. @type {Map<Node, Node> | undefined} */
  #swaps;
  /** The functions whose writes go to a copy that is thrown away. @type {Node[]} */
  #losers;

  /** @param {Inputs} inputs @param {Switches} [switches] Changes to build in. */
  constructor(inputs, switches) {
    const { outline, slice, candidate } = inputs;
    const { params = [] } = candidate.target;
    this.inputs = inputs;
    this.outline = outline;
    this.slice = slice;
    this.candidate = candidate;
    this.language = outline.language;
    this.switches = switches;
    this.#losers = losersOfWrites(slice);
    this.sites = switches?.sites.length ?? 0;
    this.grids = candidate.boards.map((_, i) => `${i} `);
    /** In the order of the source. */
    this.classes = outline.classes.filter((owner) => inputs.classes.has(owner));
    /** The functions that stand alone: neither methods, nor inside another that is kept. */
    this.freeFunctions = outline.functions.filter(
      (each) =>
        slice.functions.has(each) &&
        !outline.isMethod(each) &&
        !slice.functions.has(functionOf(each) ?? outline.root),
    );
    /** The expressions for the slots among the recursion's parameters. */
    this.argumentSlots = inputs.params.flatMap((shape, i) => numbersIn(shape, params[i].name));
    this.source = this.language.assemble(this);
  }

  /** @param {Node} owner */
  methodsOf = (owner) =>
    this.outline.functionsOf(owner).filter(this.inputs.isKept).filter(this.outline.isMethod);

  /** @param {Node} [owner] */
  settingsOf = (owner) => this.inputs.settings.filter(({ variable }) => belongsTo(variable, owner));

  /** The outer variables to declare, in the order of the source. @param {Node} [owner] */
  variablesOf(owner) {
    const all = [...this.inputs.outer]
      .filter((each) => !this.slice.boards.has(each) && belongsTo(each, owner))
      .sort((a, b) => a.declared[0].node.from - b.declared[0].node.from);
    return uniqueBy(all, ({ name }) => name);
  }

  /** `name = value`, with no end. @param {Setting} setting */
  assignment = ({ variable: { name }, value, shape, start }) => {
    const { isDynamic, make } = this.language;
    if (value)
      return `${name} = ${isDynamic || value.kind === "number" ? this.print(value) : textOf(value)}`;
    return `${name} = ${shape ? make(shape) : start}`;
  };

  /** What the driver may put in an empty cell or the hole. @param {(node: Node) => string} print */
  marks = (print = textOf) => [...USUAL_MARKS, ...(this.inputs.marks ?? []).map(print)].join(", ");

  /** Whether a typed language's parameter is replaced, since the driver has its board or nothing uses it. @param {Declared} param */
  isDropped(param) {
    const { variable } = param;
    if (this.language.isDynamic || !variable || this.slice.candidate.kept?.includes(variable))
      return false;
    const isValueMaker =
      variable.scope.isConstructor || variable.scope.name?.startsWith("operator");
    const isUsed =
      this.slice.variables.has(variable) || isValueMaker || isNumberType(param, this.outline);
    return this.slice.boards.has(variable) || !isUsed;
  }

  /** @param {Access} access */
  #cell({ variable, indices, field = "" }) {
    const key = `${this.candidate.boards.findIndex((group) => group.includes(variable))} ${field}`;
    if (!this.grids.includes(key)) this.grids.push(key);
    const [row, col] = indices.map(this.print);
    const place = `${this.grids.indexOf(key)}, ${row}, ${col ?? 0}, ${Number(col === undefined)}`;
    return { place, variable, field };
  }

  /** In a typed language the driver stands in for the board, which then needs no size. @param {Node} node */
  #printOnBoard(node) {
    const { slice, outline } = this;
    const { driver, cellValue } = this.language;
    if (!cellValue) return undefined;
    const { kind, object, name = "", op = "=" } = node;
    const store = storesAt(node).find(({ access }) => slice.isBoard(access.variable));
    if (store) {
      const cell = this.#cell(store.access);
      const [sign, given] = store.value ? [op.slice(0, -1), this.print(store.value)] : [op[0], "1"];
      const value = sign ? `${cellValue(cell, outline)} ${sign} (${given})` : given;
      const isLost = this.#losers.some(
        (each) => each === this.candidate.target || holds(each, node),
      );
      if (isLost) return `(${value})`;
      return `${driver}${name === "strcpy" ? "put_text" : "put"}(${cell.place}, ${value})`;
    }
    const isOfBoard = (/** @type {Node} */ each) =>
      slice.isBoard(variableOf(each)) || slice.isOnBoard(each);
    if (kind && object && /^(length|size)$/.test(name) && isOfBoard(object))
      return `${driver}extent`;
    // A function may hand its board back, to be kept under the same name.
    if (node.parent?.statement === "jump" && slice.isBoard(variableOf(node)))
      return this.language.make({ kind: "none" });
    const [[target] = [], [given] = []] = [node.targets, node.values];
    if (slice.isBoard(variableOf(target)) && given?.callees.length) return this.print(given);
    // The base of `*(b + i)` counts as 0 in the sum that is its index.
    const sum = enclosing(node, (each) => each.kind === "index" && each.object === node);
    if (sum && sum.children[0] !== node && isOfBoard(node)) return "0";
    const access = kind !== "group" && slice.isOnBoard(node) && accessOf(node);
    const isCell = access && access.indices.length === slice.dimensionsOf(access.variable);
    return isCell ? cellValue(this.#cell(access), outline) : undefined;
  }

  /** @param {Node} node */
  #printExpression(node) {
    const { language, candidate } = this;
    const slot = node.variable && this.inputs.replaced.get(node.variable);
    const isLabel = /^Case|^SwitchLabel/.test(`${node.parent?.type}`);
    if (slot && !node.isPinned && !isLabel && !isTarget(node)) return language.make(slot);
    if (candidate.handovers.includes(node))
      return language.addAll((node.args ?? []).map(this.print));
    const param = paramFor(node);
    if (param && this.isDropped(param)) return language.make({ kind: "none" });
    // An argument's hook goes round its switch, so that it sees a changed value too.
    const printChild = (/** @type {Node} */ child) =>
      this.#withAddition(callAround(child), child, this.print(child));
    const text =
      this.#printOnBoard(node) ?? language.rewrite?.(node, this) ?? printChildren(node, printChild);
    return this.#withAddition(node, node, text);
  }

  /**
   * Shows the driver what a call adds to a list, if it does.
   * @param {Node | undefined} call
   * @param {Node} node The call, or its argument.
   * @param {string} text The node's.
   */
  #withAddition(call, node, text) {
    const { additions, sameAs } = this.candidate;
    const list = call && additions.includes(call) && listOf(call);
    // A literal only parts the numbers, and Java would give the code of a ' '.
    if (!list || !call.object || node.kind === "literal") return text;
    // A list's number must outlast a repair, which moves what follows it. 0 is for what is returned.
    const number =
      1 + additions.findIndex((each) => sameAs(list).some((same) => same === listOf(each)));
    return this.language.add(node === call, number, text, textOf(call.object));
  }

  /** @param {Node} node */
  #printStatement(node) {
    const { language, slice } = this;
    const { statement, declares, isPinned } = node;
    const isBoards =
      !language.isDynamic && declares?.every(({ variable }) => slice.isBoard(variable));
    const isDropped = !slice.statements.has(node) && !isPinned && !node.isBlock;
    if (isDropped || (isBoards && statement === "declaration")) return language.nothing;
    if (isFunction(node)) return language.printFunction(node, this);
    const text = this.#printExpression(node);
    const isTable = declares?.some(({ isStatic, value }) => isStatic && value?.kind === "tuple");
    if (isTable && this.sites > 0) return text.replace(/\b(static|constexpr)\b/g, "");
    const isMarked =
      statement !== "compound" &&
      !isPinned &&
      needsLine(node, language) &&
      !hasError(node) &&
      !/^(super|this)\s*\(/.test(textOf(node));
    const hook = this.candidate.prints.includes(node) ? "prints" : "at";
    return isMarked ? language.mark(node, text, hook) : text;
  }

  /** @type {import("./repair/change.js").Print} */
  #printChange = (node, swaps = new Map()) => {
    const outer = this.#swaps;
    this.#swaps = swaps;
    const text = node.statement ? this.#printExpression(node) : this.print(node);
    this.#swaps = outer;
    return text;
  };

  /** @param {Node} node @returns {string} */
  print = (node) => {
    const { language, switches } = this;
    const other = this.#swaps?.get(node);
    if (other) return this.#printChange(other);
    if (isFunction(node) && !node.statement) return language.printFunction(node, this);
    const usual = node.statement ? this.#printStatement(node) : this.#printExpression(node);
    if (this.#swaps) return usual;
    const text = switches?.print(node, usual, this.#printChange, language.switchAt) ?? usual;
    const isTest = !node.statement && isCondition(node) && needsLine(node, language);
    return isTest ? language.markTest(node.line, text) : text;
  };

  /** A table's first value must be a constant, so its changes are assigned afterwards. @param {string} name @param {Node} value @returns {string[]} */
  tableChanges = (name, value) =>
    value.kind === "tuple"
      ? value.children.flatMap((entry, i) => this.tableChanges(`${name}[${i}]`, entry))
      : [`${name} = ${this.print(value)};`];

  /** Whether a variable is a table of numbers whose entries have changes. @param {Variable} variable */
  isChangedTable({ declared: [declared] }) {
    const { value, depth = 0 } = declared;
    return (
      this.sites > 0 &&
      value?.kind === "tuple" &&
      depth > 0 &&
      isNumberType({ ...declared, depth: 0 }, this.outline) &&
      value.children.every(({ kind }) => (kind === "tuple") === depth > 1)
    );
  }
}
