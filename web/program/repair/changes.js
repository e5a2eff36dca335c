// The small changes that might repair a slip. Each is an alternative for one expression or statement.
import { accessOf } from "../find.js";
import {
  callAround,
  distinct,
  functionOf,
  holds,
  isCondition,
  nodesIn,
  numberIn,
} from "../syntax.js";
import { ownNodes, statementAround, textOf, ungrouped, variableOf } from "../syntax.js";
import { changeOf, code, swapping } from "./change.js";
import { twinsAmong } from "./twins.js";
import { ARITHMETIC, COMPARISON, isBinary, isFlag, isTest, LOGIC, Values } from "./values.js";

/** @import { Node } from "../syntax.js" */
/** @import { Change } from "./change.js" */

/** Each operator, and those that are written in its place. @type {Record<string, string[]>} */
export const OPERATORS = {
  "+": ["-", "*"],
  "-": ["+"],
  "*": ["+", "/"],
  "/": ["*", "%", "-"],
  "//": ["*", "%", "-"],
  "%": ["/"],
  "<<": [">>"],
  ">>": ["<<", "&"],
  "&": [">>", "|"],
  "|": ["&"],
  "^": ["&"],
  "**": ["*"],
  "<": ["<=", ">=", ">", "!="],
  "<=": ["<", ">=", ">", "=="],
  ">": [">=", "<", "<=", "!="],
  ">=": [">", "<", "<=", "=="],
  "==": ["!=", "<=", ">="],
  "!=": ["==", "<", ">"],
  "===": ["!==", "<=", ">="],
  "!==": ["===", "<", ">"],
  "&&": ["||"],
  "||": ["&&"],
  and: ["or"],
  or: ["and"],
};
const PAIRED_FIELDS = [
  ["first", "second"],
  ["x", "y"],
  ["r", "c"],
  ["row", "col"],
  ["top", "left"],
];
const BINDS_TIGHTLY = /^([*/%&|]|<<|>>|\/\/)$/;
const COUNTINGS = ["#++", "++#", "#--", "--#", "#"];
const MAX_BORROWED = 12;
const MAX_ADDED = 8;

/** Whether a variable is a term of a sum somewhere, or is hardly used. @param {Node} atom */
function isAdded({ variable }) {
  const uses = variable?.uses ?? [];
  return uses.length < 4 || uses.some(({ parent }) => isBinary(parent, ARITHMETIC));
}

/** Whether it is an argument or an assigned value, or one side of a choice that is. @param {Node} node @returns {unknown} */
function isGiven(node) {
  const { parent } = node;
  if (parent && /Conditional|Ternary/.test(parent.type)) return isGiven(parent);
  return parent?.parent?.callees.length || parent?.values?.includes(node);
}

export class Changes extends Values {
  /** @type {Change[]} */
  all = [];
  /** Pairs of changes that are one slip. @type {Change[][]} */
  twins = [];

  /** @type {(...change: Parameters<typeof changeOf>) => void} */
  add = (...change) => void this.all.push(changeOf(...change));

  /** @param {Node} node */
  #changeOperator(node) {
    const { op = "", args: [left, right] = [] } = node;
    const { isPython, isDynamic, signs } = this.language;
    const isNumber = this.isNumber(node);
    const areNumbers = isPython || (this.isNumber(left) && this.isNumber(right));
    const isMeantToHalve = (isPython && op === "/") || (op === "-" && numberIn(right) === 2);
    for (const other of [...(OPERATORS[op] ?? []), ...(isMeantToHalve ? ["/"] : [])]) {
      const isAlike = COMPARISON.test(op) && /^[=!]/.test(other) === /^[=!]/.test(op);
      const isNear = BINDS_TIGHTLY.test(other) === BINDS_TIGHTLY.test(op) && !LOGIC.test(op);
      const size = isNear ? 1 : 2;
      if (LOGIC.test(op) || isAlike || areNumbers)
        this.add(node, size, code`${left} ${other === "/" ? signs.divide : other} ${right}`);
    }
    // Python's `a <= b < c` is one test, which cannot be changed by halves.
    if (isPython && COMPARISON.test(op) && isBinary(left, COMPARISON))
      for (const other of OPERATORS[`${left.op}`] ?? [])
        this.add(node, 1, code`${left.children[0]} ${other} ${left.children[2]} ${op} ${right}`);
    if (LOGIC.test(op) || (ARITHMETIC.test(op) && isNumber))
      for (const side of [left, right]) this.add(node, 2, code`${side}`);
    if (op === "/" && isDynamic && !isPython)
      this.add(node, 1, code`Math.floor(${left} / ${right})`);
    if (COMPARISON.test(op) && numberIn(right) && left.kind === "index" && this.isNumber(left))
      for (const sign of ["==", "!="]) this.add(node, 2, code`${left} ${sign} 0`);
    if (!isNumber) return;
    // Half the side, where k is taken for the side, or the side for k.
    if (/^(\/\/?|>>)$/.test(op) && left.kind === "name")
      this.add(node, 2, code`1 << (${left} - 1)`);
    if (/^(<<|\*\*)$/.test(op))
      for (const name of nodesIn(right).filter(({ kind }) => kind === "name"))
        this.add(node, 3, code`${name} >> 1`);
    // A power of two, as a beginner writes it.
    const isPower = numberIn(left) === 2 || numberIn(right) === 2 || textOf(left) === textOf(right);
    if (op === "*" && isPower) this.add(node, 2, code`1 << ${numberIn(left) === 2 ? right : left}`);
    if (/^(-|\/\/?|%|<<|\*\*)$/.test(op)) this.add(node, 2, code`${right} ${op} ${left}`);
  }

  /** Brackets that are missing, or one pair too many. @param {Node} node */
  #changeBrackets(node) {
    const { kind, op = "", args = [] } = node;
    const isAlike = (/** @type {Node} */ inner) =>
      ARITHMETIC.test(op)
        ? inner.kind === "binary" && this.isNumber(inner) && this.isNumber(node)
        : // `!` binds more tightly than a comparison, and Java would not build it on a number.
          isBinary(inner, LOGIC) && (op !== "!" || isFlag(inner.children[0]));
    for (const arg of args.filter((each) => each.kind === "group" && isAlike(ungrouped(each))))
      this.add(node, 2, swapping(node, [[arg, ungrouped(arg)]]));
    if (kind !== "binary" || COMPARISON.test(op)) return;
    const [left, right] = args;
    const [[a, b] = [], [c, d] = []] = [left.args, right.args];
    if (LOGIC.test(op) && left.op === this.language.signs.not.trim())
      this.add(node, 2, code`${this.language.signs.not}(${a} ${op} ${right})`);
    if (isAlike(left)) this.add(node, 2, code`${a} ${left.op ?? ""} (${b} ${op} ${right})`);
    if (isAlike(right)) this.add(node, 2, code`(${left} ${op} ${c}) ${right.op ?? ""} ${d}`);
  }

  /** The other fields of a point, which the function may not name at all, and this field of other points. @param {Node} node @param {Node[]} atoms */
  #changeField(node, atoms) {
    const { name = "", variable } = node;
    const names = variable
      ? this.numbersOf(variable.scope).map((each) => each.name)
      : PAIRED_FIELDS.find((pair) => pair.includes(name));
    /** @type {(member: Node, field: string) => void} */
    const addField = ({ object = node, name = "", source, to }, field) =>
      this.add(node, 1, code`${object}${source.slice(object.to, to - name.length)}${field}`);
    for (const other of names ?? []) addField(node, other);
    for (const other of atoms)
      if (other.kind === "member" && names?.includes(`${other.name}`)) addField(other, name);
  }

  /** @param {Node} node @param {Node[]} atoms The variables, fields and cells that may stand there. */
  #changeNumber(node, atoms) {
    const { kind, parent } = node;
    const value = kind === "number" ? numberIn(node) : undefined;
    if (value !== undefined)
      for (const other of new Set([value - 1, value + 1, 0, 1, -value]))
        if (other !== value) this.add(node, 1, other < 0 ? code`(${other})` : code`${other}`);
    // k, where the side is meant.
    if (value && value > 1 && value < 7 && callAround(node)) this.add(node, 2, code`${2 ** value}`);
    if (kind === "unary") this.add(node, 1, code`${node.children[1]}`);
    if (kind === "binary") return;
    for (const other of atoms) this.add(node, value === undefined ? 1 : 2, code`${other}`);
    if (kind === "member") this.#changeField(node, atoms);
    if (value !== undefined || !/^([*/%]|<<|>>)/.test(`${parent?.op}`)) return;
    this.add(node, 3, code`${node} + 1`);
    for (const other of [1, ...atoms.slice(0, MAX_ADDED)])
      this.add(node, 3, code`${node} - ${other}`);
  }

  /** A whole argument, index or side of a test. @param {Node} node @param {Node[]} atoms @param {Node[]} terms The longer expressions that may stand there. */
  #changeWholeNumber(node, atoms, terms) {
    const { kind, op = "", type, args: [left, right] = [] } = node;
    const isLoose = !/^([-+*%]|\/\/?)?$/.test(op) || /Conditional|Ternary/.test(type);
    const own = isLoose ? code`(${node})` : node;
    if (kind !== "number") {
      const scalings = /^[-+]$/.test(op) ? [] : [`${this.language.signs.divide} 2`, "* 2"];
      for (const step of ["+ 1", "- 1", ...scalings]) this.add(node, 2, code`${own} ${step}`);
      this.add(node, 3, code`0`);
      // k, where half the side is meant.
      if (node.variable?.isParam && statementAround(node)?.statement === "declaration")
        this.add(node, 3, code`1 << (${node} - 1)`);
      // What was read may still be text.
      if (this.language.isDynamic && kind !== "binary" && callAround(node))
        this.add(node, 3, code`${this.language.isPython ? "int" : "Number"}(${node})`);
    }
    terms.sort((a, b) => Math.abs(a.from - node.from) - Math.abs(b.from - node.from));
    for (const other of terms.slice(0, MAX_BORROWED)) this.add(node, 3, code`${other}`);
    atoms.sort((a, b) => Number(isAdded(b)) - Number(isAdded(a)));
    for (const other of atoms.slice(0, MAX_ADDED)) {
      // To forget the sub-board's corner is one of the commonest slips.
      const isCorner =
        variableOf(other.object ?? other)?.isParam && node.parent?.parent?.kind !== "call";
      this.add(node, isCorner ? 2 : 3, code`${own} + ${other}`);
      this.add(node, 4, code`${own} - ${other}`);
      if (kind === "binary" && op === "-") this.add(node, 3, code`${left} + ${other} - ${right}`);
    }
  }

  /** @param {Node} node @param {Node[]} tests The others that may stand there. */
  #changeTest(node, tests) {
    const { kind, op = "", children } = node;
    const { not, and } = this.language.signs;
    if (kind === "unary" && op === not.trim()) this.add(node, 2, code`${children[1]}`);
    if (isCondition(node) && kind !== "literal" && kind !== "unary" && !isTest(node))
      this.add(node, 2, code`${not}(${node})`);
    if (isBinary(node, LOGIC)) this.add(node, 2, code`${not}(${node})`);
    if (isCondition(node) && kind === "assign" && op === "=")
      this.add(node, 1, code`${children[0]} == ${children[children.length - 1]}`);
    for (const other of tests.filter((each) => !holds(node, each)).slice(0, MAX_BORROWED)) {
      if (!LOGIC.test(op)) this.add(node, 4, code`${other}`);
      if (isCondition(node)) this.add(node, 4, code`${node} ${and} ${other}`);
    }
  }

  /** The type of a point or a pair, or nothing for a number. @param {Node} node */
  #typeOf(node) {
    const { isDynamic } = this.language;
    const access = node.kind === "index" ? accessOf(node) : undefined;
    const variable = node.variable ?? access?.variable;
    // Without types, a field or an element may hold anything.
    const isNumber = this.isNumber(node) && (node.kind === "name" || !isDynamic);
    if (!variable || !this.isUsable(variable) || isNumber) return undefined;
    if (isDynamic) return "any";
    const { type, depth = 0 } = variable.declared[0];
    const left = depth - (access?.indices.length ?? 0);
    return left < 0 || /^(auto|var|bool)/.test(`${type}`) ? undefined : `${type} ${left}`;
  }

  /** Adds the changes to the expressions inside a node. @param {Node} root @param {(node: Node) => unknown} isClosed */
  inExpressions(root, isClosed) {
    const { not } = this.language.signs;
    const scope = functionOf(root) ?? (root.kind === "function" ? root : this.outline.root);
    const lent = ownNodes(scope).filter((node) => node.kind !== "group" && this.isChangeable(node));
    const numbers = distinct(lent.filter((node) => this.isNumber(node) && node.kind !== "number"));
    const atoms = numbers.filter(({ kind }) => kind && kind !== "binary" && kind !== "unary");
    const terms = numbers.filter((node) => !atoms.includes(node));
    const tests = distinct(lent.filter((node) => isBinary(node, COMPARISON)));
    const flags = distinct(lent.filter(isFlag));
    const points = distinct(ownNodes(scope).filter((node) => this.#typeOf(node)));
    const unused = this.numbersOf(scope).filter(({ uses }) => uses.length === 0);
    const nodes = nodesIn(root, isClosed);
    this.twins.push(...twinsAmong(nodes, scope, this));
    for (const node of nodes) {
      const { kind, op = "", parent, targets: [target] = [] } = node;
      const fitting = (/** @type {Node[]} */ pool) =>
        pool.filter((other) => textOf(other) !== textOf(node) && this.fits(other, node));
      const type = isGiven(node) && this.#typeOf(node);
      for (const other of type ? fitting(points) : [])
        if (this.#typeOf(other) === type) this.add(node, 2, code`${other}`);
      // A pair that is written out, where a variable has the right one.
      if (kind === "tuple" && this.language.isDynamic && callAround(node))
        for (const other of fitting([...atoms, ...points]))
          if (other.kind === "name") this.add(node, 2, code`${other}`);
      if (kind === "group" || !this.isChangeable(node)) continue;
      if (kind === "binary" && (this.isNumber(node) || isTest(node))) this.#changeOperator(node);
      if (kind === "binary" || op === not.trim()) this.#changeBrackets(node);
      if (isFlag(node)) {
        this.add(node, 2, code`${not}${node}`);
        for (const other of fitting(flags)) this.add(node, 1, code`${other}`);
      }
      if (this.isNumber(node)) {
        this.#changeNumber(node, fitting(atoms));
        const isOperand =
          parent?.kind === "unary" || (parent?.kind === "binary" && !isTest(parent));
        if (!isOperand) this.#changeWholeNumber(node, fitting(atoms), fitting(terms));
        for (const { name } of unused.filter((each) => this.isSetAt(each, node))) {
          if (kind !== "binary") this.add(node, 1, code`${name}`);
          this.add(node, 3, code`${node} + ${name}`);
        }
      }
      this.#changeTest(node, isTest(node) ? fitting(tests) : []);
      for (const form of kind === "assign" && /^(\+\+|--)$/.test(op) ? COUNTINGS : [])
        this.add(node, 2, (print) => form.replace("#", print(target)));
    }
  }
}
