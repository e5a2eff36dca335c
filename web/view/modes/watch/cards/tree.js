// The tree of calls: whole while it fits, and otherwise only the current path with its siblings.
import { quadrantOf } from "../../../../core/terms.js";
import { button, icon } from "../../../controls/widgets.js";
import { h, keyed, refresh, svg } from "../../../dom.js";
import { dimensions } from "../../../i18n/en.js";
import { ARROWS } from "../../../keys.js";
import { callKey, colorAsTile } from "./calls.js";

/** @import { CallTree } from "../../../../core/run.js" */
/** @import { Call } from "../../../../core/terms.js" */
/** @typedef {{ depth: number, nodes: { call: Call, parent: Call }[] }} Row The root is its own parent. */

const MAX_WHOLE_DEPTH = 3;
const MAX_ROWS = 5;
// In ems, as a presentation has larger type.
const NODE_WIDTH = 1.66;
const PART_WIDTH = 3.7;
const LABEL_WIDTH = 8;
const MAX_NODE_DIGITS = 5;

/**
 * @param {CallTree} calls
 * @param {Call[] | undefined} path The open calls; without them, every call is listed.
 * @param {number} focus The depth that must show.
 * @returns {Row[]}
 */
function rowsOf({ root, depth: deepest, childrenOf }, path, focus) {
  const rows = [{ depth: 0, nodes: [{ call: root, parent: root }] }];
  const last = Math.min(deepest - 1, Math.max(focus + 1, MAX_ROWS - 1));
  for (let depth = 1; depth <= last; depth++) {
    const above = rows[depth - 1].nodes.map(({ call }) => call);
    const parents = path ? [path[depth - 1] ?? above[0]] : above;
    const nodes = parents.flatMap((parent) => childrenOf(parent).map((call) => ({ call, parent })));
    if (nodes.length === 0) break;
    rows.push({ depth, nodes });
  }
  return rows.length > MAX_ROWS ? [rows[0], ...rows.slice(2 - MAX_ROWS)] : rows;
}

/**
 * @param {Row} above
 * @param {Row} row
 * @param {(call: Call) => boolean} isOpen
 */
function edgesBetween(above, row, isOpen) {
  /** @param {Row} within @param {Call} call */
  const across = ({ nodes }, { tile }) =>
    `${((nodes.findIndex(({ call }) => call.tile === tile) + 0.5) / nodes.length) * 100}%`;
  const lines = row.nodes.map(({ call, parent }) => {
    const [x1, x2] = [across(above, parent), across(row, call)];
    return svg("line", { class: isOpen(call) && "lit", x1, x2, y2: "100%" });
  });
  return svg("svg", { class: "edges", "aria-hidden": "true" }, ...lines);
}

/** The tree is one tab stop, and arrows move within it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const direction = !event.shiftKey && ARROWS[event.key];
  if (!direction) return;
  const rows = [.../** @type {Element} */ (event.currentTarget).querySelectorAll(".nodes")];
  const node = /** @type {HTMLElement} */ (event.target);
  const row = rows.findIndex((each) => each.contains(node));
  const [from, to] = [[...rows[row].children], rows[row + direction.row]?.children ?? []];
  const index = Math.floor(((from.indexOf(node) + direction.col) * to.length) / from.length);
  /** @type {HTMLElement | undefined} */ (to[index])?.focus();
  event.preventDefault();
}

/** @param {import("./index.js").CardContext} context */
export function treeContents({ session, mode, words }) {
  const { player } = session;
  // In a presentation, arrows may come from a clicker.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => session.present || moveFocus(event);
  const tree = h("div", { class: "levels", role: "group", "aria-label": words.tree, onkeydown });
  let width = 0;
  new ResizeObserver(([entry]) => {
    width = entry.contentRect.width / parseFloat(getComputedStyle(tree).fontSize);
    // Not at once: refilling would resize what is being observed.
    if (width > 0) setTimeout(() => refresh(tree));
  }).observe(tree);

  /** @param {number} depth */
  function captionOf(depth) {
    if (!session.classic) return [words.cutDepth(depth)];
    const [before, after] = words.tally(session.board.k - depth, 4 ** depth);
    return [before, ...(depth < 6 ? [`${4 ** depth}`] : ["4", h("sup", {}, `${depth}`)]), after];
  }

  /** What the tiling costs. */
  function summary() {
    const { rows, cols, holes } = session.shape;
    if (!session.classic)
      return words.area(`(${rows} × ${cols} − ${holes.length}) ÷ 3`, player.length);
    const { k, tileCount } = session.board;
    const terms = Array.from({ length: k }, (_, depth) => 4 ** depth);
    const shown = k > 5 ? [...terms.slice(0, 3), "…", terms[k - 1]] : terms;
    return words.analysis(k, shown.join(" + "), tileCount);
  }

  /**
   * @param {CallTree} calls
   * @param {Row} row
   * @param {string[]} open
   * @param {number} reached
   */
  function nodesOf({ spanOf }, { depth, nodes }, open, reached) {
    const numbered = String(player.run.lastNumber).length <= MAX_NODE_DIGITS || depth === 0;
    const buttons = nodes.map(({ call, parent }) => {
      const { first } = spanOf(call);
      const key = callKey(player.run, call);
      const state = open.includes(key) ? "lit" : first <= reached ? "begun" : "waiting";
      const label = words.node(call.tile, call);
      const current = key === open.at(-1);
      const mark = numbered ? `${call.tile}` : icon(quadrantOf(parent, call));
      const content = h("span", {}, player.run.cuts ? dimensions(call) : mark);
      const node = button(content, () => mode.goTo(first), {
        class: `node ${state}`,
        part: false,
        title: label,
        "aria-label": label,
        "aria-current": current && "step",
        "data-key": key,
        tabindex: current || (depth === 0 && open.length === 0) ? 0 : -1,
      });
      return colorAsTile(node, player.run, call, session.colors);
    });
    return h("div", { class: "nodes" }, ...buttons);
  }

  /**
   * @param {CallTree} calls
   * @param {Call[]} path
   * @param {number} reached
   */
  function levelsOf(calls, path, reached) {
    const open = path.map((call) => callKey(player.run, call));
    const isOpen = (/** @type {Call} */ call) => open.includes(callKey(player.run, call));
    const nodeWidth = player.run.cuts ? PART_WIDTH : NODE_WIDTH;
    const whole = calls.depth <= MAX_WHOLE_DEPTH ? rowsOf(calls, undefined, 0) : undefined;
    const fits = whole?.every(({ nodes }) => nodes.length * nodeWidth <= width - LABEL_WIDTH);
    const focus = player.atEnd ? 0 : (path.length || player.step) - 1;
    const rows = whole && fits ? whole : rowsOf(calls, path, focus);
    const fold = (/** @type {number} */ count) =>
      count > 0 && h("p", { class: "fold note" }, words.folded(count));
    const last = rows[rows.length - 1];
    const goesOn = last.nodes.some(({ call }) => calls.childrenOf(call).length > 0);
    return [
      ...rows.flatMap((row, i) => [
        i > 0 &&
          (fold(row.depth - rows[i - 1].depth - 1) || edgesBetween(rows[i - 1], row, isOpen)),
        h("span", { class: "note tally" }, ...captionOf(row.depth)),
        nodesOf(calls, row, open, reached),
      ]),
      goesOn && fold(calls.depth - 1 - last.depth),
    ];
  }

  const openCalls = () => (player.atEnd ? [] : player.steadyStack());
  /** While steps rush by, the tree stays at the start of the call that it shows. */
  function stepReached() {
    const last = player.rushing && openCalls().at(-1);
    return last && player.run.calls ? player.run.calls.spanOf(last).first : player.step;
  }
  const keyOf = () => [player.run, stepReached(), openCalls().length, width, session.colors];
  const build = () => [
    ...(player.run.calls ? levelsOf(player.run.calls, openCalls(), stepReached()) : []),
    h("p", { class: "note sum" }, summary()),
  ];
  return [keyed(tree, keyOf, build)];
}
