// What the source says of a function that does too little yet to be read by running it.
import { levelOf } from "../core/terms.js";
import { candidateFor, findCandidates } from "./find.js";
import { Inputs } from "./inputs.js";
import { reachedFrom } from "./outline.js";
import { listReadings, twinsOf } from "./readings.js";
import { plainType } from "./shapes.js";
import {
  callAround,
  nodesIn,
  numberIn,
  ownNodes,
  textOf,
  ungrouped,
  variableOf,
} from "./syntax.js";

/** @import { Outline, Variable } from "./outline.js" */
/** @import { Reading } from "./readings.js" */
/** @import { Node } from "./syntax.js" */
/**
 * The student's own names. One that they have not written yet is absent.
 * @typedef {object} Names
 * @property {string} name The function's.
 * @property {number} line Where it starts.
 * @property {string[]} params
 * @property {Partial<Record<(typeof TASK)[number], string>>} task Those that are arguments, or parts of one.
 * @property {string} [half]
 * @property {string} [board]
 * @property {string} [number] The call's own copy of its tile's number.
 * @property {string} [counter]
 */

const TASK = /** @type {const} */ (["top", "left", "row", "col", "side"]);
const LEAST_PARAMETERS = 3;
/** Away from 0, so that a middle row is not taken for half the side. */
const CORNER = 32;
const LISTED = 1600;
const MAX_READINGS = 24;
const COLUMN_NAME = /col|left|right|c\d?$/i;
const CORNER_NAME = /top|left|start|^t[rcxy]$|0$/i;

/** @param {Node | undefined} node */
function halved(node) {
  const { op = "", args = [] } = (node && ungrouped(node)) ?? {};
  const by = numberIn(args[1]);
  return (/^\/\/?$/.test(op) && by === 2) || (op === ">>" && by === 1) ? args[0] : undefined;
}

/** Each variable that some nodes give a value, with that value. @param {Node[]} nodes @param {Outline} outline */
const valuesIn = (nodes, outline) =>
  nodes.flatMap((node) => {
    const { declares = [], targets = [], values = [], op } = node;
    const declared = declares.flatMap(({ name, value }) =>
      value ? { variable: outline.variableNamed(name, node), value } : [],
    );
    const assigned = op === "=" && targets.length === values.length ? targets : [];
    return [
      ...declared,
      ...assigned.map((target, i) => ({ variable: variableOf(target), value: values[i] })),
    ];
  });

/**
 * The function that a student is still writing, which may not call itself yet. It takes a square and
 * a hole, and is no helper of another that does.
 * @param {Outline} outline
 */
function findUnfinished(outline) {
  const all = outline.functions.filter(({ params = [] }) => params.length >= LEAST_PARAMETERS);
  const recursive = findCandidates(outline).find(({ target }) => all.includes(target));
  if (recursive) return recursive;
  const helpers = reachedFrom(all);
  const [target] = all
    .filter((each) => !helpers.includes(each))
    .sort((a, b) => Number(b.params?.length) - Number(a.params?.length));
  return target && candidateFor(target, outline);
}

/**
 * The function, and the plain ways to read its arguments, the likeliest first. An odd way is left
 * out, since it could pass a slip off as meant.
 * @param {Outline} outline
 */
export function readUnfinished(outline) {
  const candidate = findUnfinished(outline);
  if (!candidate) return undefined;
  // The hole may be in a struct that nothing has used yet.
  const structs = candidate.target.params?.filter(({ type }) => outline.classNamed(type));
  const kept = structs?.flatMap(({ variable }) => variable ?? []);
  return readAs(candidate, outline) ?? readAs({ ...candidate, kept }, outline);
}

/** @param {import("./find.js").Candidate} candidate @param {Outline} outline */
function readAs(candidate, outline) {
  const inputs = new Inputs(outline, candidate);
  const { slots } = inputs;
  const sizes = ownNodes(candidate.target).flatMap((node) => {
    const isTest = /^[=<>]=?$/.test(`${node.op}`) && numberIn(node.args?.[1]) !== undefined;
    return (isTest ? node.args?.[0] : halved(node))?.name ?? [];
  });
  /** @param {Reading["roles"][0]} role @param {number} i */
  function doubtOf(role, i) {
    const { name, isParam } = slots[i];
    if (role === "side" || role === "k") return sizes.includes(name) ? -4 : 0;
    if (!/^(top|left|bottom|right|row|col)$/.test(role)) return isParam ? 2 : 0;
    const isCrossed = /^(top|bottom|row)$/.test(role) && COLUMN_NAME.test(name);
    return 2 * Number(isCrossed) - Number(/^(top|left)$/.test(role) && CORNER_NAME.test(name));
  }
  /** Whether the names say that the corner's row is its column. @param {Reading["roles"]} roles */
  function isSwapped(roles) {
    const isColumn = (/** @type {"top" | "left"} */ role) =>
      COLUMN_NAME.test(slots[roles.indexOf(role)].name);
    return isColumn("top") && !isColumn("left");
  }
  const costOf = (/** @type {Reading} */ { roles, cost }) =>
    roles.map(doubtOf).reduce((sum, doubt) => sum + doubt, cost);
  const readings = listReadings(inputs, LISTED)
    .filter(({ roles, first, holeFirst, boardFirst }) => {
      const corner = slots[roles.indexOf("top")];
      const isUsual = corner && !roles.includes("half") && !roles.includes("span");
      return (
        isUsual &&
        first === holeFirst &&
        first === boardFirst &&
        first === Number(corner.written === 1)
      );
    })
    .flatMap(twinsOf)
    .filter(({ isRelative, roles }) => !isRelative && !isSwapped(roles))
    .sort((a, b) => costOf(a) - costOf(b));
  return readings.length > 0 ? { inputs, readings: readings.slice(0, MAX_READINGS) } : undefined;
}

/** @param {Inputs} inputs @param {Reading} reading @returns {Names} */
export function namesOf(inputs, reading) {
  const { outline, candidate, slots } = inputs;
  const { roles } = reading;
  const { target, stores } = candidate;
  const nodes = ownNodes(target);
  const params = (target.params ?? []).map(({ name }) => name);
  /** As the source writes it: `hole.row`, `hole->row`, `hole[0]` or `hole["row"]`. @param {string} name */
  function written(name) {
    const param = target.params?.find((each) => name.startsWith(`${each.name}.`));
    if (!param) return name;
    const isIndexed = nodes.some(
      ({ kind, object }) => kind === "index" && object?.name === param.name,
    );
    const field = plainType(param, outline).depth ? "->$1" : isIndexed ? '["$1"]' : ".$1";
    return name.replace(/\.(\d+)/g, "[$1]").replace(/\.(\w+)/, field);
  }
  const named = TASK.flatMap((role) => {
    const slot = slots[roles.indexOf(role)];
    return slot?.isParam ? [[role, written(slot.name)]] : [];
  });
  // An argument that is not used yet may belong to the square, and the others then mean something else.
  const isOpen = slots.some(
    ({ isParam, use }, i) => isParam && use === "idle" && !TASK.some((role) => role === roles[i]),
  );
  const task = Object.fromEntries(isOpen ? [] : named);
  /** @param {Variable | undefined} variable */
  const isLocal = (variable) => variable?.scope === target && !variable.isParam;
  /** @param {Node} node */
  const isOuter = (node) => variableOf(node)?.scope === outline.root;
  const locals = valuesIn(nodes, outline).filter(({ variable }) => isLocal(variable));
  const globals = outline.variablesOf(outline.root);
  const outer = valuesIn(ownNodes(outline.root), outline);
  const counter =
    nodes.flatMap(({ targets = [] }) => targets).find(isOuter)?.name ??
    nodes.find(({ outerNames }) => outerNames)?.outerNames?.at(-1) ??
    globals.find(({ declared: [{ depth, isConstant }] }) => depth === 0 && !isConstant)?.name ??
    outer.find(
      ({ variable, value }) => Number(numberIn(value)) <= 1 && !variable?.uses.some(callAround),
    )?.variable?.name;
  const board =
    stores[0]?.access.variable ??
    globals.find(({ declared }) => declared[0].depth === 2) ??
    outer.find(({ value }) => /^\[\s*\[/.test(textOf(value)))?.variable;
  /** @param {(value: Node) => unknown} test */
  const localThat = (test) => locals.find(({ value }) => test(value))?.variable?.name;
  const valueOf = evaluator(inputs, reading);
  return {
    name: `${target.name}`,
    line: target.line,
    params,
    task,
    half: localThat((value) => [8, 16].every((side) => valueOf(value, side) === side / 2)),
    board: board?.name,
    number: counter && localThat((value) => nodesIn(value).some(({ name }) => name === counter)),
    counter,
  };
}

/** @type {Record<string, ((a: number, b: number) => number | boolean) | undefined>} */
const OPERATORS = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "/": (a, b) => Math.trunc(a / b),
  "//": (a, b) => Math.floor(a / b),
  ">>": (a, b) => a >> b,
  "<<": (a, b) => a << b,
  "**": (a, b) => a ** b,
  "!": (a) => !a,
  not: (a) => !a,
};

/** Works out the function's expressions for a square of a given side. @param {Inputs} inputs @param {Reading} reading */
function evaluator({ outline, candidate: { target }, slots }, { roles, past }) {
  const locals = valuesIn(ownNodes(target), outline);
  /** NaN if it depends on more than the side. @param {Node} given @param {number} side @returns {number} */
  function valueOf(given, side) {
    const node = ungrouped(given);
    if (node.kind === "name") {
      const role = roles[slots.findIndex(({ name, isParam }) => isParam && name === node.name)];
      const last = CORNER + side - 1 + past;
      const known = {
        side,
        k: levelOf(side),
        top: CORNER,
        left: CORNER,
        bottom: last,
        right: last,
      };
      if (role) return Reflect.get(known, role) ?? NaN;
      const set = locals.find((each) => each.variable === variableOf(node));
      return set && set.value.to <= node.from ? valueOf(set.value, side) : NaN;
    }
    const operator = OPERATORS[`${node.op}`];
    if (!operator) return numberIn(node) ?? NaN;
    const [a, b = 0] = (node.args ?? []).map((arg) => valueOf(arg, side));
    return Number.isNaN(a + b) ? NaN : Number(operator(a, b));
  }
  return valueOf;
}

/**
 * The side at which an `if` of the function stops it: while nothing follows that `if`, a run cannot
 * show this. Its line is given even if the test is wrong.
 * @param {Inputs} inputs
 * @param {Reading} reading
 * @returns {{ side?: 1 | 2, line?: number }}
 */
export function baseCaseTest(inputs, reading) {
  const valueOf = evaluator(inputs, reading);
  /** @type {number | undefined} */
  let line;
  for (const { conditions: [test] = [], isLoop, children } of ownNodes(inputs.candidate.target)) {
    if (!test || isLoop) continue;
    const [branch, otherwise] = children.filter((child) => child.statement || child.isBlock);
    const statements = branch?.isBlock
      ? branch.children.filter((each) => each.statement)
      : [branch];
    const returns = statements.map((each) => each?.statement === "jump");
    if (returns.includes(true)) line ??= test.line;
    const values = [1, 2, 4, 8].map((side) => valueOf(test, side));
    const [one, two, four, eight] = values.map(Boolean);
    if (values.some(Number.isNaN) || four !== eight || (one === four && two === four)) continue;
    // `if (size > 1) {…}` holds the work, and `if (size == 1)` must keep it from what follows.
    if (four ? !returns[0] : returns.includes(true) || otherwise)
      return { side: two === four ? 1 : 2, line: test.line };
  }
  return { line };
}
