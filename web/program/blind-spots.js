// What a harness cannot follow. A wrong board then proves nothing against the function.
import { isPrint, storesAt } from "./find.js";
import { macrosWithCode } from "./macros.js";
import { plainType } from "./shapes.js";
import {
  enclosing,
  functionOf,
  hasError,
  holds,
  isCounted,
  numberIn,
  ownNodes,
  passedBy,
  textOf,
  variableOf,
} from "./syntax.js";

/** @import { Slice } from "./slice.js" */

/** A container whose cells are copied with it, as they are not behind pointers. */
const OF_VALUES = /^(?:(?:std::)?(?:vector|array|deque)\s*<\s*)+[\w\s,>]+$/;

/** Not every macro can be written out. @param {Slice} slice */
const hidesCodeInMacros = ({ outline, nodes }) =>
  macrosWithCode(outline).some((macro) => nodes.some(({ name }) => name === macro.name));

/** A pointer into the middle of the board starts elsewhere than the driver's board does. @param {Slice} slice */
const movesBoard = ({ outline, nodes, isBoard, isOnBoard }) =>
  !outline.language.isDynamic &&
  nodes.some((node) => {
    const { kind, op, args = [] } = node;
    if (kind === "unary") return op === "&" && isOnBoard(args[0]);
    const isSum = kind === "binary" && op === "+" && args.map(variableOf).some(isBoard);
    return isSum && !enclosing(node, (each) => each.kind === "index");
  });

/** The functions that write on a copy of a board: C++ copies a vector that is passed without `&`. @param {Slice} slice */
const copiersOf = ({ outline, boards, candidate }) =>
  [...boards].flatMap(({ isParam, declared: [declared], scope }) => {
    const { type, depth } = plainType(declared, outline);
    const isWritten =
      candidate.stores.some(({ node }) => holds(scope, node)) || candidate.cycle.includes(scope);
    const isCopy = isParam && declared.isReference === false && depth === 0 && OF_VALUES.test(type);
    return isWritten && isCopy ? scope : [];
  });

/** Those whose writes are surely lost, since they neither hand the copy back nor print. @param {Slice} slice */
export const losersOfWrites = (slice) =>
  copiersOf(slice).filter(
    ({ children }) =>
      children.some((child) => textOf(child) === "void") &&
      !slice.candidate.reached.flatMap(ownNodes).some(isPrint),
  );

/** The driver has only the one board, and no copy. @param {Slice} slice */
const copiesBoard = (slice) => copiersOf(slice).length > losersOfWrites(slice).length;

/** A call may make smaller boards for its own calls, and the driver has only the one. @param {Slice} slice */
const makesBoards = ({ candidate: { cycle, target }, nodes, isBoard, isOnBoard }) =>
  nodes
    .filter(({ callees }) => callees.includes(target))
    .flatMap(passedBy)
    .some(({ param, arg }) => {
      const given = variableOf(arg);
      const isMade = given ? !given.isParam && cycle.includes(given.scope) : !isOnBoard(arg);
      return isBoard(param.variable) && isMade;
    });

/** A spare cell of the array may hold the count, and is then no tile. @param {Slice} slice */
const countsOnBoard = ({ nodes, isBoard }) =>
  nodes
    .flatMap(storesAt)
    .filter(({ access }) => isBoard(access.variable))
    .some(({ node: { op }, value }) => !value || (op === "+=" && numberIn(value)));

/** Some of the tiles may be laid after the function returns, with the counter that it uses. @param {Slice} slice */
const laysTilesElsewhere = ({ outline, candidate, variables, isBoard }) =>
  outline.nodes.flatMap(storesAt).some(({ node, access, value }) => {
    const [inside, label] = [functionOf(node), variableOf(value)];
    if (!isBoard(access.variable) || (inside && candidate.reached.includes(inside))) return false;
    const isCounter = label && variables.has(label) && label.uses.some(isCounted);
    const repeats =
      enclosing(node, ({ isLoop }) => isLoop) || (inside && outline.isRecursive(inside));
    return isCounter && repeats;
  });

/** What it prints may be only a trace, if it also hands numbers to something unknown, such as a callback. @param {Slice} slice */
const handsTilesOn = ({ candidate: { prints, reached } }) =>
  prints.length > 0 &&
  reached.flatMap(ownNodes).some((node) => {
    const { kind, callees, args = [], parent } = node;
    const isCommand = kind === "call" && callees.length === 0 && parent?.statement === "simple";
    return isCommand && args.length > 1 && !prints.includes(parent);
  });

const BLIND_SPOTS = [
  hidesCodeInMacros,
  movesBoard,
  copiesBoard,
  makesBoards,
  countsOnBoard,
  laysTilesElsewhere,
  handsTilesOn,
];

/** @param {Slice} slice */
export const hasBlindSpot = (slice) =>
  [...slice.functions].some(hasError) || BLIND_SPOTS.some((test) => test(slice));
