// Two changes that are one slip, as a row and a column go wrong together.
import { groupBy, uniqueBy } from "../../core/group-by.js";
import { accessOf } from "../find.js";
import {
  distinct,
  holds,
  isTarget,
  numberIn,
  ownNodes,
  statementAround,
  textOf,
} from "../syntax.js";
import { changeOf, code, swapping } from "./change.js";

/** @import { Node } from "../syntax.js" */
/** @import { Change, Code } from "./change.js" */
/** @import { Values } from "./values.js" */

const MAX_BORROWED = 8;
/** How many numbers may stand between two that were swapped. */
const MAX_APART = 3;
/** Each order's opposite, and the same with or without its `=`. @type {Record<string, string[]>} */
const OTHER_ORDERS = { "<": [">=", "<="], ">=": ["<", ">"], ">": ["<=", ">="], "<=": [">", "<"] };

/** @param {Node[]} nodes */
const keyOf = (nodes) => nodes.map(textOf).join().replace(/\s/g, "");

/**
 * Each with the few after it.
 * @template T
 * @param {T[]} items
 * @param {number} reach
 */
const pairsOf = (items, reach) =>
  items.flatMap((one, i) => items.slice(i + 1, i + 1 + reach).map((other) => [one, other]));

/** @type {(pair: Node[], size: number, write: (node: Node, i: number) => Code) => Change[]} */
const twin = (pair, size, write) => pair.map((node, i) => changeOf(node, size, write(node, i)));

/** @param {Node} node @returns {Node} */
const firstTermOf = (node) => (node.kind === "binary" ? firstTermOf(node.children[0]) : node);

/** One more or less: `r` for `r - 1`, and not `r - 1 + 1`. @param {Node} node @param {number} step */
function withStep(node, step) {
  const [sign, opposite] = step > 0 ? "+-" : "-+";
  const [left, right] = node.args ?? [];
  return node.op === opposite && numberIn(right) === 1 ? code`${left}` : code`${node} ${sign} 1`;
}

/** The numbers in a call, a tuple or a cell with two indices. @param {Node} node @param {Values} values */
function partsOf(node, values) {
  const { kind, parent, args = [] } = node;
  const isCell = kind === "index" && parent?.object !== node;
  const parts = isCell ? accessOf(node)?.indices : /^(call|tuple)$/.test(`${kind}`) && args;
  return (parts || []).filter((part) => values.isNumber(part) && values.isChangeable(part));
}

/**
 * @param {Node[]} nodes Those that may change.
 * @param {Node} scope The function that they may borrow from.
 * @param {Values} values
 * @returns {Change[][]}
 */
export function twinsAmong(nodes, scope, values) {
  /**
   * @param {Node[]} pair
   * @param {Node[]} others
   * @param {number} size
   */
  const replaced = (pair, others, size) =>
    pair.every((node, i) => textOf(node) !== textOf(others[i]) && values.fits(others[i], node))
      ? [twin(pair, size, (_, i) => code`${others[i]}`)]
      : [];
  const swapped = (/** @type {Node[]} */ pair) => replaced(pair, [pair[1], pair[0]], 1);
  const lent = ownNodes(scope).flatMap((node) => pairsOf(partsOf(node, values), 1));
  /** Which argument of which function, or which index. @param {Node} node */
  const placeOf = ({ parent, from }) =>
    `${parent?.kind} ${parent?.object?.kind} ${parent?.parent?.name} ${parent?.children.findIndex((each) => each.from === from)}`;
  const byPlace = groupBy(lent.flat(), placeOf);
  /** Any mix of what its siblings have in the same places, and the nearest other pairs. @param {Node[]} pair */
  function borrowed(pair) {
    const [firsts, seconds] = pair.map((node) => distinct(byPlace.get(placeOf(node)) ?? []));
    const mixes = firsts.flatMap((first) => seconds.map((second) => [first, second]));
    const distance = (/** @type {Node[]} */ [other]) => Math.abs(other.from - pair[0].from);
    const nearest = uniqueBy(
      [...lent].sort((a, b) => distance(a) - distance(b)),
      keyOf,
    );
    const lenders = [...mixes.slice(0, 2 * MAX_BORROWED), ...nearest.slice(0, MAX_BORROWED)];
    return lenders.flatMap((others) => replaced(pair, others, 3));
  }
  /** `r, c + h` for `r + h, c`: each keeps its variable, and takes the other's form. @param {Node[]} pair */
  function mirrored(pair) {
    const bases = pair.map(firstTermOf);
    return bases.some((base, i) => base !== pair[i])
      ? [twin(pair, 2, (_, i) => swapping(pair[1 - i], [[bases[1 - i], bases[i]]]))]
      : [];
  }
  /** Counting from 0 or from 1, where a cell is given or written. @param {Node[]} pair */
  function stepped(pair) {
    const numbers = pair.map(numberIn);
    const cell = pair[1].parent;
    const isRead = cell?.kind === "index" && !isTarget(cell);
    return (isRead || numbers[0] !== numbers[1] ? [] : [1, -1]).map((step) =>
      numbers[0] === undefined
        ? twin(pair, 2, (node) => withStep(node, step))
        : twin(pair, 1, () => code`${Number(numbers[0]) + step}`),
    );
  }

  const changeable = nodes.filter(values.isChangeable);
  /** @param {(node: Node) => unknown} test @param {number} reach */
  const inOneStatement = (test, reach) =>
    [...groupBy(changeable.filter(test), statementAround).values()]
      .flatMap((each) => pairsOf(each, reach))
      .filter(([one, other]) => !holds(one, other));
  const parts = nodes.map((node) => partsOf(node, values));
  const variables = values.numbersOf(scope);
  /** A row's variables for a column's, which are declared by turns with them, or after both. @param {Node[]} pair */
  function neighbours(pair) {
    const places = pair.map(({ variable }) => variables.findIndex((each) => each === variable));
    const steps = Math.abs(places[1] - places[0]) === 1 ? [1, -1, 2, -2] : [1, -1];
    return steps.flatMap((step) => {
      const others = places.map((place) => place >= 0 && variables[place + step]);
      return others.every((other, i) => other && values.isSetAt(other, pair[i]))
        ? [twin(pair, 2, (_, i) => code`${variables[places[i] + step].name}`)]
        : [];
    });
  }
  const params = variables.filter(({ isParam }) => isParam);
  /** A row and a column that are counted from the whole board's corner, and not their own board's. @param {Node[]} pair */
  function moved(pair) {
    const [own, other] = pair.map((node) =>
      params.filter(({ uses }) => uses.some((use) => holds(node, use))),
    );
    const isAlike = own.length === other.length && own.every((each) => other.includes(each));
    const areSums = pair.every(({ kind, op = "" }) => kind && /^([-+*]|\/\/?)?$/.test(op));
    return pairsOf(isAlike && areSums ? params : [], 1)
      .filter((corner) => !corner.some((each) => own.includes(each)))
      .map((corner) => twin(pair, 3, (node, i) => code`${node} + ${corner[i].name}`));
  }
  const orders = inOneStatement(({ kind, op = "" }) => kind === "binary" && op in OTHER_ORDERS, 1);
  /** Two cells, each of a row and a column. @param {Node[][]} cells */
  function reordered([one, other]) {
    if (one.length !== 2 || other.length !== 2) return [];
    const changes = one.flatMap((part, i) => swapped([part, other[i]])).flat();
    return changes.length > 0 ? [changes] : [];
  }
  /** @param {Node} node */
  const isVariable = (node) => /^(name|member)$/.test(`${node.kind}`) && values.isNumber(node);
  const tables = nodes.map(({ kind, args = [] }) =>
    kind === "tuple"
      ? args.filter((arg) => arg.kind === "tuple").map((arg) => partsOf(arg, values))
      : [],
  );
  return [
    ...parts.flatMap((each) => pairsOf(each, 2).flatMap(swapped)),
    ...parts.flatMap((each) =>
      pairsOf(each, 1).flatMap((cell, i) => reordered([cell, each.slice(i + 2, i + 4)])),
    ),
    ...tables.flatMap((each) => pairsOf(each, 3).flatMap(reordered)),
    ...inOneStatement(isVariable, 1).flatMap(neighbours),
    ...inOneStatement(isVariable, MAX_APART).flatMap(swapped),
    ...inOneStatement(({ kind }) => kind === "number", 2).flatMap(swapped),
    ...orders
      .map((pair) => pair.map(({ args = [] }) => args[1]))
      .filter((bounds) => bounds.every((bound) => values.isNumber(bound)))
      .flatMap(moved),
    ...orders.flatMap((pair) =>
      [0, 1].map((i) =>
        twin(
          pair,
          1,
          ({ op = "", args: [left, right] = [] }) => code`${left} ${OTHER_ORDERS[op][i]} ${right}`,
        ),
      ),
    ),
    ...parts.flatMap((each) =>
      pairsOf(each, 1).flatMap((pair) =>
        [stepped, mirrored, moved, borrowed].flatMap((kind) => kind(pair)),
      ),
    ),
  ];
}
