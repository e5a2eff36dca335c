// Finds the recursive functions that may be the tiling, and where each puts its tiles.
import { uniqueBy } from "../core/group-by.js";
import { reachedFrom } from "./outline.js";
import {
  functionOf,
  numberIn,
  ownNodes,
  passedBy,
  statementAround,
  ungrouped,
  variableOf,
} from "./syntax.js";

/** @import { Outline, Variable } from "./outline.js" */
/** @import { Node } from "./syntax.js" */
/** A cell of an array. @typedef {{ variable: Variable, base: Node, indices: Node[], field?: string }} Access */
/** @typedef {{ node: Node, access: Access, value?: Node }} Store */
/**
 * @typedef {object} Candidate
 * @property {Node} target The function that is called.
 * @property {Node[]} reached It, and all that it may call.
 * @property {Node[]} cycle Those that may call it again.
 * @property {Node[]} entries The calls of it from outside those.
 * @property {(variable: Variable) => Variable[]} sameAs The variables that are passed to one another.
 * @property {Variable[][]} boards Each under all its names.
 * @property {Store[]} stores On the boards.
 * @property {Node[]} additions With no board: the calls that add to a list.
 * @property {Node[]} handovers With no board: the calls that give a tile's three cells to a library.
 * @property {Node[]} prints With no list either: the statements that print.
 * @property {Variable[]} [kept] Parameters that are given values even if nothing uses them.
 * @property {boolean} [keepsReaders] Whether a statement is kept for using a needed variable, and not only for changing it.
 */

const ADDS = /^(append|extend|push|push_back|emplace_back|add|offer)$/;
const NUMBERS_IN_A_TILE = 6;
const PRINTS = /^(print(f|ln)?|puts|log|write|cout)$/;

/** @param {Node} node */
export const isPrint = ({ kind, name }) =>
  (kind === "call" || name === "cout") && PRINTS.test(`${name}`);

/** `hole[0] = 3` is no tile, nor is `state["count"] += 1`. @param {Access} access */
const isFixed = ({ indices }) =>
  indices.every((index) => numberIn(index) !== undefined || index.kind === "literal");

/** @param {Node} node @returns {Access | undefined} */
export function accessOf(node) {
  /** @type {Node[]} */
  const indices = [];
  let base = ungrouped(node);
  const field = base.kind === "member" && base.object?.kind === "index" ? base.name : undefined;
  if (field && base.object) base = base.object;
  for (;;) {
    const isGetter =
      base.kind === "call" && /^(at|get)$/.test(`${base.name}`) && base.args?.length === 1;
    const isDereference = base.kind === "unary" && base.op === "*";
    const next = isDereference ? base.args?.[0] : base.object;
    if (!next || !(base.kind === "index" || isGetter || isDereference)) break;
    const args = isDereference ? [] : (base.args ?? []);
    const [first] = args;
    const isPair = args.length === 1 && (first.kind === "tuple" || first.name === "make_pair");
    indices.unshift(...(isPair ? (first.args ?? []) : args));
    base = ungrouped(next);
  }
  const { variable } = base;
  return variable && indices.length > 0 ? { variable, base, indices, field } : undefined;
}

/** @param {Node} node @returns {Store[]} */
export function storesAt(node) {
  const { kind, name, object, args = [], targets = [], values = [] } = node;
  const row = kind === "call" && name === "set" && args.length === 2 && object && accessOf(object);
  if (row)
    return [{ node, access: { ...row, indices: [...row.indices, args[0]] }, value: args[1] }];
  const isCopy = kind === "call" && name === "strcpy" && args.length === 2;
  return (isCopy ? [args[0]] : targets).flatMap((target) => {
    const access = accessOf(target);
    return access ? { node, access, value: isCopy ? args[1] : values[0] } : [];
  });
}

/** Groups the names of one value: a parameter with what is passed for it, and both sides of `a = b`. @param {Node[]} nodes @param {ReturnType<typeof passedBy>} passed From outside those. */
function groupNames(nodes, passed) {
  /** @type {Map<Variable, Variable[]>} */
  const groups = new Map();
  const sameAs = (/** @type {Variable} */ variable) => groups.get(variable) ?? [variable];
  /** @param {Variable | undefined} one @param {Node | undefined} given */
  function join(one, given) {
    const other = variableOf(given?.kind === "unary" && given.op !== "-" ? given.args?.[0] : given);
    if (!one || !other) return;
    const group = [...new Set([...sameAs(one), ...sameAs(other)])];
    for (const each of group) groups.set(each, group);
  }
  for (const node of nodes) {
    for (const { variable, value } of node.declares ?? []) join(variable, value);
    if (node.op === "=" && node.targets?.length === 1 && node.values?.length === 1)
      join(variableOf(node.targets[0]), node.values[0]);
  }
  for (const { param, arg } of [...nodes.flatMap(passedBy), ...passed]) join(param.variable, arg);
  return sameAs;
}

/** The rows that are taken out of arrays, as in `row = board[i]`. @param {Node} node */
const rowsTakenAt = ({ declares = [], targets = [], values = [] }) =>
  [...declares.map(({ value }) => value), ...(targets.length === 1 ? values : [])].flatMap(
    (value) => (value && accessOf(value)) ?? [],
  );

/** The list that a call adds to, even at the end of `text.append(x).append(y)`. @param {Node | undefined} call @returns {Variable | undefined} */
export const listOf = (call) =>
  call?.kind === "call" && ADDS.test(`${call.name}`)
    ? (variableOf(call.object) ?? listOf(call.object))
    : undefined;

/** Where a function with no board puts its tiles. @param {Node[]} nodes @param {(variable?: Variable) => unknown} lasts */
function listsIn(nodes, lasts) {
  const calls = nodes.filter(({ kind, callees }) => kind === "call" && callees.length === 0);
  const additions = calls.filter((call) => lasts(listOf(call)));
  const handovers = calls.filter(
    (call) =>
      !call.isNew &&
      call.parent?.statement === "simple" &&
      !additions.includes(call) &&
      !isPrint(call) &&
      Number(call.args?.length) >= NUMBERS_IN_A_TILE &&
      call.args?.every(({ kind }) => kind !== "literal"),
  );
  const prints = nodes.filter(isPrint).flatMap((node) => statementAround(node) ?? []);
  return { additions, handovers, prints: additions.length + handovers.length > 0 ? [] : prints };
}

/** Where a function puts its tiles. @param {Pick<Candidate, "target" | "reached" | "entries">} calls @param {Outline} outline */
function outputOf({ target, reached, entries }, outline) {
  const nodes = reached.flatMap(ownNodes);
  // An outer array may be passed in, and also be used under its own name.
  const indexed = new Set(nodes.map((node) => accessOf(node)?.variable));
  const passed = entries.flatMap(passedBy).filter(({ arg }) => indexed.has(variableOf(arg)));
  const sameAs = groupNames(nodes, passed);
  /** Whether it outlasts one call. @param {Variable} [variable] */
  const lasts = (variable) =>
    variable &&
    sameAs(variable).some(
      ({ scope, isParam }) => (isParam && scope === target) || !nodes.includes(scope),
    );
  const all = nodes.flatMap(storesAt).filter(({ access }) => !isFixed(access));
  const stores = all.filter(({ access }) => lasts(access.variable) && access.indices.length <= 2);
  // A board may be written only through a row that has a name of its own.
  const isByRows = stores.length === 0 && all.length > 0 && outline.language.isDynamic;
  const written = isByRows ? nodes.flatMap(rowsTakenAt) : stores.map(({ access }) => access);
  const names = written
    .map(({ variable }) => variable)
    .filter(lasts)
    .map(sameAs);
  const boards = uniqueBy(names, ([first]) => first);
  return {
    sameAs,
    boards,
    stores: isByRows && boards.length > 0 ? all : stores,
    ...listsIn(boards.length > 0 ? [] : nodes, lasts),
  };
}

/** Any function, as if it were the tiling. @param {Node} target @param {Outline} outline @returns {Candidate} */
export function candidateFor(target, outline) {
  const reached = [...new Set([...reachedFrom([target]), target])];
  const cycle = reached.filter((each) => each === target || reachedFrom([each]).includes(target));
  const entries = outline.nodes.filter(
    (node) => node.callees.includes(target) && !cycle.includes(functionOf(node) ?? node),
  );
  return { target, reached, cycle, entries, ...outputOf({ target, reached, entries }, outline) };
}

/** The likeliest come first: one that writes a board, that the program calls, and that calls the others. @param {Outline} outline */
export function findCandidates(outline) {
  const { root, functions } = outline;
  const used = reachedFrom([root, ...functions.filter(({ name }) => name === "main")]);
  /** @param {Candidate} candidate */
  function rankOf({ boards, target, entries, reached }) {
    const merits = [boards.length > 0, used.includes(target), entries.length > 0];
    return merits.reduce((sum, merit) => 2 * sum + Number(merit), 0) * 1000 + reached.length;
  }
  return functions
    .filter(
      (each) => each.name !== "main" && each.params?.length && reachedFrom([each]).includes(each),
    )
    .map((target) => candidateFor(target, outline))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
