// A trace as a tree of calls, each with what it did.
import { groupBy } from "../../core/group-by.js";

/** @import { CallEvent, Trace, TraceEvent } from "../contract.js" */
/**
 * @typedef {object} Call
 * @property {number} index Among the run's calls.
 * @property {CallEvent} event
 * @property {Call | undefined} parent
 * @property {Action[]} actions Its own, in order. Reads are left out.
 * @property {number} start The index of its first event.
 * @property {Action} [end] Its return, if it came to one.
 */
/** An event, its index in the trace, and the call that made it. @typedef {{ event: TraceEvent, at: number, call: Call, callee?: Call }} Action */
/** @typedef {{ calls: Call[], actions: Action[], open: Call | undefined }} CallTree `open` is the call that was running at the end. */

/** @param {Trace} trace @returns {CallTree} */
export function readCalls({ events }) {
  /** @type {CallTree} */
  const tree = { calls: [], actions: [], open: undefined };
  events.forEach((event, at) => {
    const call = tree.open;
    /** @type {Action | undefined} */
    const action = call && event.kind !== "read" ? { event, at, call } : undefined;
    if (action) tree.actions.push(action);
    if (event.kind === "return") {
      if (call) call.end = action;
      tree.open = call?.parent;
      return;
    }
    if (action) call?.actions.push(action);
    if (event.kind !== "call") return;
    tree.open = { index: tree.calls.length, event, parent: call, actions: [], start: at };
    tree.calls.push(tree.open);
    if (action) action.callee = tree.open;
  });
  return tree;
}

/** The nearest call of a function, from this call outwards. @param {Call | undefined} call @param {string | undefined} name */
export function enclosing(call, name) {
  while (call && call.event.name !== name) call = call.parent;
  return call;
}

/**
 * The function that does the tiling: the one that calls itself most. If none does, it is the one
 * with most arguments of those that are called once, since any other is only a loop's helper.
 * @param {CallTree[]} trees
 */
export function findSolver(trees) {
  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const tree of trees) {
    const byName = groupBy(
      tree.calls.filter(({ event }) => event.args.length >= 3),
      ({ event }) => event.name,
    );
    for (const [name, calls] of byName) {
      const recurring = calls.filter(
        ({ parent }) => parent?.event.name === name || parent?.parent?.event.name === name,
      ).length;
      const score = scores.get(name) ?? calls[0].event.args.length;
      scores.set(name, recurring === 0 && calls.length > 1 ? -Infinity : score + 10 * recurring);
    }
  }
  return [...scores]
    .filter(([, score]) => score > 0)
    .sort((a, b) => b[1] - a[1])
    .at(0)?.[0];
}

/**
 * What a call did itself or through its helpers, down to its calls of the solver.
 * @param {Call} call @param {string | undefined} solver @returns {Action[]}
 */
export function ownActions(call, solver) {
  const own = [];
  // Not recursive: a helper may have overflowed the student's stack, and would overflow ours.
  const todo = [...call.actions].reverse();
  for (let action = todo.pop(); action; action = todo.pop()) {
    own.push(action);
    const inner = action.callee && action.callee.event.name !== solver ? action.callee.actions : [];
    for (let i = inner.length - 1; i >= 0; i--) todo.push(inner[i]);
  }
  return own;
}
