// What a program's expressions are, and which may stand where. A change of the wrong type, or one that
// uses a variable too early, would stop the one build that holds all the changes.
import { accessOf } from "../find.js";
import { isNumberType } from "../shapes.js";
import { callAround, enclosing, holds, isTarget, nodesIn, numberIn, paramFor } from "../syntax.js";
import { childOf, functionOf, statementAround, statementOf, textOf, ungrouped } from "../syntax.js";

/** @import { Outline, Variable } from "../outline.js" */
/** @import { Node } from "../syntax.js" */

export const ARITHMETIC = /^([-+*%^]|\/\/?|<<|>>|\*\*)$/;
export const COMPARISON = /^([<>]=?|[=!]==?)$/;
export const LOGIC = /^(&&|\|\||and|or)$/;
const GIVES_NUMBER = /^(next|floor|ceil|round|pow)$/;
/** Places that need a constant, or a type. */
const FIXED =
  /^(Case(Statement|Label)|SwitchLabel|ArrayDeclarator|TemplateArgumentList|SizeofExpression|TypeDef|FormatString|ParamList|ParameterList)$|^(Literal|Attribute|Capture)Pattern$/;

/** @param {Node} node */
const placeOfConstant = (node) => enclosing(node, ({ type }) => FIXED.test(type));

/** A statement that does nothing. @param {Node} node */
export const isEmpty = (node) => /^(pass|;|\{\s*\})$/.test(textOf(node));

/** Whether `cin` or `scanf` may set a variable there. @param {Node} use */
export const isRead = ({ parent }) =>
  parent?.op === ">>"
    ? /^(std::)?cin\b/.test(textOf(parent))
    : parent?.kind === "unary" && parent.op === "&";

/** @param {Node | undefined} node @param {RegExp} operators */
export const isBinary = (node, operators) =>
  node?.kind === "binary" && operators.test(`${node.op}`);

/** @param {Node} node */
export const isTest = (node) => [COMPARISON, LOGIC].some((each) => isBinary(ungrouped(node), each));

/** A variable that keeps the answer of a test. @param {Node} node */
export function isFlag({ kind, variable }) {
  const [declared] = (kind === "name" && variable?.declared) || [];
  const value = declared?.value ?? declared?.node.parent?.values?.[0];
  return /^bool/.test(`${declared?.type}`) || Boolean(value && isTest(value));
}

/** Whether it is part of the program's data, and not of a library, as `process.stdin` is. @param {Node} node */
const isOwn = (node) => nodesIn(node).some(({ kind, variable }) => kind === "self" || variable);

/** Whether a variable, or a field of it, is given a value there. @param {Node} use @returns {unknown} */
export const isSet = (use) =>
  isRead(use) ||
  (use.parent?.kind === "member" ? isSet(use.parent) : use.parent?.op === "=" && isTarget(use));

/** Whether every way through a statement passes one of some nodes, or leaves. @param {Node} node @param {Node[]} passed @returns {boolean} */
function alwaysPasses(node, passed) {
  const passes = (/** @type {Node} */ child) => alwaysPasses(child, passed);
  if (node.isLoop || !passed.some((each) => holds(node, each))) return false;
  if (node.type !== "IfStatement") return passed.includes(node) || node.children.some(passes);
  const branches = node.children.filter(({ statement, isBlock }) => statement || isBlock);
  const leaves = (/** @type {Node} */ branch) =>
    (branch.isBlock ? branch.children.at(-1) : branch)?.statement === "jump";
  return Boolean(childOf(node, "else")) && branches.every((each) => passes(each) || leaves(each));
}

/** The `if`s around a node. @param {Node} node @returns {Node[]} */
function choicesAround(node) {
  const choice = enclosing(node, ({ type }) => type === "IfStatement");
  return choice ? [choice, ...choicesAround(choice)] : [];
}

export class Values {
  /** @param {Outline} outline @param {(variable: Variable) => boolean} isUsable Whether the build will have it. */
  constructor(outline, isUsable) {
    this.outline = outline;
    this.language = outline.language;
    this.isUsable = isUsable;
  }

  /** @param {{ type?: string, depth?: number }} declared */
  #isWhole(declared) {
    const wholeTypes = this.language.isStrict ? /^(int|Integer)$/ : /^(?!bool|[fd])/;
    return isNumberType(declared, this.outline) && wholeTypes.test(`${declared.type}`);
  }

  /** @param {Variable | undefined} variable */
  holdsNumber(variable) {
    if (!variable) return false;
    const [declared] = variable.declared;
    if (declared.node.kind === "macro") return numberIn(declared.value) !== undefined;
    if (!this.language.isDynamic)
      return /^(auto|var)$/.test(`${declared.type}`)
        ? this.isNumber(declared.value ?? declared.node)
        : this.#isWhole(declared);
    return (
      !/^(function|tuple)$/.test(`${declared.value?.kind}`) &&
      !declared.value?.keys &&
      !variable.uses.some((use) => use.parent?.object === use || use.parent?.parent?.object === use)
    );
  }

  /** @param {Node} node @returns {boolean} */
  isNumber(node) {
    const { kind, op = "", args = [] } = node;
    if (kind === "number") return /^\d+$/.test(textOf(node));
    if (kind === "group") return node.children.length === 1 && this.isNumber(node.children[0]);
    if (kind === "binary")
      return (
        (ARITHMETIC.test(op) || op === "&") &&
        args.every((arg) => this.isNumber(arg) || isTest(arg)) &&
        args.some((arg) => !isTest(arg))
      );
    if (kind === "unary") return op === "-" && this.isNumber(args[0]);
    if (kind === "name" || kind === "member")
      return (
        node.type !== "TypeIdentifier" &&
        (this.holdsNumber(node.variable) ||
          /^(first|second)$/.test(`${node.name}`) ||
          (kind === "member" && this.language.isDynamic && isOwn(node)))
      );
    const access = kind === "index" && node.parent?.object !== node ? accessOf(node) : undefined;
    if (access && !this.language.isDynamic) {
      const [declared] = access.variable.declared;
      const parts = `${declared.type}`.split(/(?:std::)?vector\s*</);
      const cell = { type: parts.at(-1)?.replace(/[\s>]+$/, "") };
      return (
        Number(declared.depth) + parts.length - 1 === access.indices.length && this.#isWhole(cell)
      );
    }
    if (access || kind === "call")
      return this.language.isDynamic && (kind !== "call" || GIVES_NUMBER.test(`${node.name}`));
    return (
      /^(Conditional|Ternary)Expression$/.test(node.type) &&
      node.children.filter((child) => this.isNumber(child)).length >= 2
    );
  }

  /** Whether a variable has its value by the time that a node is reached. @param {Variable} variable @param {Node} node */
  isSetAt(variable, node) {
    if (this.outline.variableNamed(variable.name, node) !== variable || !this.isUsable(variable))
      return false;
    if (variable.isParam) return true;
    // Python refuses a name that is used above its `global`.
    const statements = this.outline.scopeOf(node).body?.children ?? [];
    if (
      statements.some((each) => each.from > node.from && each.outerNames?.includes(variable.name))
    )
      return false;
    const isLocal = variable.scope === this.outline.scopeOf(node) || variable.scope.isScope;
    if (!isLocal)
      return (
        this.language.isDynamic ||
        variable.scope.kind === "class" ||
        variable.declared[0].node.to < node.from
      );
    /** @param {Node} setter */
    const reaches = (setter) => {
      const around = enclosing(setter, ({ isBlock, isLoop }) => isBlock || isLoop);
      // A branch with no braces, and a case of a switch, have no block of their own.
      const isBranch =
        statementOf(setter)?.parent?.type === "IfStatement" ||
        (setter.kind === "assign" && enclosing(setter, ({ type }) => type === "SwitchStatement"));
      return !isBranch && setter.to <= node.from && (!around || holds(around, node));
    };
    // `for x in range(x)` cannot use its own variable.
    const isInOwnHeader = variable.declared.some(({ node: declarator, value }) => {
      const loop = statementAround(declarator);
      return (
        !value && loop?.isLoop && holds(loop, node) && !holds(loop.children.at(-1) ?? loop, node)
      );
    });
    const setters = [
      ...variable.declared
        .filter(
          (each) => each.value || statementAround(each.node)?.isLoop || this.language.isDynamic,
        )
        .map((each) => each.node),
      ...variable.uses.filter(isSet).flatMap(({ parent }) => parent ?? []),
    ];
    const setsInEachBranch = (/** @type {Node} */ choice) =>
      reaches(choice) && alwaysPasses(choice, setters);
    return (
      !isInOwnHeader &&
      (setters.some(reaches) || setters.flatMap(choicesAround).some(setsInEachBranch))
    );
  }

  /** Whether an expression from elsewhere means something here. @param {Node} borrowed @param {Node} node */
  fits = (borrowed, node) =>
    nodesIn(borrowed).every(({ kind, name, variable }) =>
      kind === "name" && variable
        ? this.isSetAt(variable, node)
        : kind !== "assign" && name !== "next",
    );

  /** The number variables of a function or a class that a change may use. @param {Node} scope */
  numbersOf = (scope) =>
    this.outline.variablesOf(scope).filter((each) => this.holdsNumber(each) && this.isUsable(each));

  /** @param {Node} node */
  isChangeable = (node) => {
    const { parent } = node;
    const isWritten =
      isTarget(node) ||
      (parent?.kind === "unary" && parent.op === "&") ||
      (parent?.op === ">>" && !this.isNumber(parent)) ||
      callAround(node)?.name === "swap" ||
      paramFor(node)?.isReference ||
      (parent?.statement === "jump" && /^[^(]*&/.test(textOf(functionOf(node) ?? node)));
    const fixed = placeOfConstant(node);
    const isFixed = fixed && (fixed.type !== "CaseStatement" || statementAround(node) === fixed);
    const isDefinition = enclosing(node, ({ statement, declares }) =>
      declares?.some(
        (each) =>
          each.node === node ||
          (statement && each.isStatic && each.value?.kind !== "tuple") ||
          (statement && each.isConstant && each.variable?.uses.some(placeOfConstant)),
      ),
    );
    const isPartOfChain = isBinary(parent, COMPARISON) && isBinary(node, COMPARISON);
    // Java wants a statement there, as at the end of a `for`'s header.
    const isStatement =
      (node.kind === "assign" && parent?.type === "ForSpec") ||
      (parent?.statement === "simple" && parent.kind !== "assign");
    const isPinned = node.isPinned || parent?.object === node;
    return !(isWritten || isFixed || isDefinition || isPartOfChain || isStatement || isPinned);
  };
}
