// A call that is not made, that lacks an argument, or whose result is mishandled.
import { distinct, functionOf, nodesIn, ownNodes, passedBy, textOf } from "../../syntax.js";
import { respelt } from "../rewrites.js";

/** @import { Node } from "../../syntax.js" */
/** @import { Kind } from "../rewrites.js" */

/** @param {Node} node */
const givesValue = (node) => node.statement && /^return [^;]/.test(textOf(node));

/** @type {Kind} */
export function missingValue(node, outline) {
  const {
    name,
    statement,
    args = [],
    callees: [callee],
  } = node;
  const inside = functionOf(node);
  if (!inside || !outline.language.isDynamic) return [];
  if (statement && /^return;?$/.test(textOf(node)))
    return [ownNodes(inside).some(givesValue) && "return []"];
  const count = args.length + 1;
  if (callee?.params?.length !== count || textOf(node).includes("...")) return [];
  const siblings = ownNodes(inside).filter(
    (each) => each.name === name && each.args?.length === count,
  );
  return [...args, undefined]
    .flatMap((before, i) =>
      distinct(siblings.flatMap((each) => each.args?.[i] ?? []))
        .filter((given) => args.every((arg) => textOf(arg) !== textOf(given)))
        .map((given) =>
          before
            ? { ...before, text: `${textOf(given)}, ${textOf(before)}` }
            : respelt(node, /\)$/, `, ${textOf(given)})`),
        ),
    )
    .reverse();
}

/** What a call gives back, or yields, and nothing takes. @type {Kind} */
export function lostResult(node, { language }) {
  const { callees, parent, statement } = node;
  const yields = (/** @type {Node | undefined} */ each) =>
    each && ownNodes(each).some(({ type }) => type === "yield");
  if (statement === "jump")
    return [yields(functionOf(node)) && respelt(node, /^return (?=\S)/, "yield ")];
  if (callees.length === 0 || parent?.statement !== "simple" || parent.children[0] !== node)
    return [];
  if (yields(callees[0])) return [`${language.isPython ? "yield from" : "yield*"} ${textOf(node)}`];
  const returned = ownNodes(callees[0])
    .filter((each) => each.statement === "jump")
    .flatMap((each) => nodesIn(each).flatMap(({ variable }) => variable ?? []));
  return passedBy(node).map(
    ({ param, arg }) =>
      arg.kind === "name" &&
      returned.some((each) => each === param.variable) &&
      `${textOf(arg)} = ${textOf(node)}`,
  );
}

/** `board = cover(…)`, where the function gives nothing back. @type {Kind} */
export function takesNothing(node, { language }) {
  const [call] = node.op === "=" && language.isDynamic ? (node.values ?? []) : [];
  const [callee] = call?.callees ?? [];
  const gives = callee?.isConstructor || (callee && ownNodes(callee).some(givesValue));
  return [callee && !gives && textOf(call)];
}

/** `void cover(int size);` in a function, where a call is meant. @type {Kind} */
export function declaredForCalled(node, outline) {
  if (!node.statement || node.isBlock || !functionOf(node)) return [];
  const [, name, params = ""] = /^void\s+(\w+)\s*\((.*)\);$/s.exec(textOf(node)) ?? [];
  const isOwn = outline.functions.some((each) => each.name === name);
  const args = params.split(",").map((param) => /\w+(?=\s*(\[|$))/.exec(param)?.[0]);
  return [isOwn && `${name}(${args.join(", ")});`];
}
