// The numbers that a program itself puts on the hole and the empty cells, before it calls its recursion.
import { writtenAt } from "./effects.js";
import { storesAt } from "./find.js";
import { enclosing, functionOf, holds, isCounted, nodesIn, numberIn } from "./syntax.js";
import { passedBy, statementOf, variableOf } from "./syntax.js";

/** @import { Variable } from "./outline.js" */
/** @import { Node } from "./syntax.js" */

/** Whether a loop round a node gives a variable its next value at this use. @param {Node} use @param {Node} node */
function stepsIn(use, node) {
  const loop = enclosing(use, ({ isLoop }) => isLoop);
  const isInHeader = loop?.type === "ForStatement" && statementOf(use) === loop;
  return loop && holds(loop, node) && (isInHeader || isCounted(use));
}

/** @param {import("./find.js").Store} store */
const isSweep = ({ node, access }) =>
  access.indices.every((index) => variableOf(index)?.uses.some((use) => stepsIn(use, node)));

/**
 * As in `board = [[-1] * n for _ in range(n)]` and `memset(board, -1, size)`.
 * @param {Node} node
 * @param {(variable?: Variable) => unknown} isBoard
 */
function fillsWithMinusOne(node, isBoard) {
  const declared = node.declares?.map(({ variable }) => variable) ?? [];
  if (![...writtenAt(node), ...declared].some(isBoard) || storesAt(node).length > 0) return false;
  const numbers = nodesIn(node, ({ kind }) => kind === "index").map(numberIn);
  return numbers.includes(-1) && !numbers.includes(0);
}

/** Undefined unless the source leaves no doubt. @param {import("./slice.js").Slice} slice */
export function findOwnMarks(slice) {
  const { outline, candidate } = slice;
  const passed = candidate.entries
    .flatMap(passedBy)
    .filter(({ param }) => slice.isBoard(param.variable));
  /** @param {Variable} [variable] */
  const isBoard = (variable) =>
    slice.isBoard(variable) || passed.some(({ arg }) => variable && variableOf(arg) === variable);
  const outside = outline.nodes.filter(
    (node) => !candidate.reached.includes(functionOf(node) ?? node),
  );
  const stores = outside.flatMap(storesAt).filter(({ access: { variable, indices }, value }) => {
    // Python may have both indices in one pair.
    const isByPair = outline.language.isPython && numberIn(value) !== undefined;
    return isBoard(variable) && (indices.length === slice.dimensionsOf(variable) || isByPair);
  });
  const [sweeps, others] = [stores.filter(isSweep), stores.filter((each) => !isSweep(each))];
  const fills = new Set(sweeps.map(({ value }) => numberIn(value)));
  if (outside.some((node) => fillsWithMinusOne(node, isBoard))) fills.add(-1);
  if (others.length !== 1 || fills.size > 1 || fills.has(undefined)) return undefined;
  const [[empty], [{ value }]] = [fills, others];
  const hole = numberIn(value);
  // A 0 marks the hole only on a board that is known to hold something else.
  return hole === (empty ?? 0) ? { isLikeEmpty: true } : { empty, hole, value };
}
