// The cards that fold away, and when each is on offer. The first board does not wait for them.
import { createBoardTable } from "../../../controls/board-table.js";
import { panel } from "../../../controls/widgets.js";
import { refresh } from "../../../dom.js";
import { codeContents } from "./code.js";
import { en } from "./en.js";
import { holeMapContents } from "./hole-map.js";
import { judgeContents } from "./judge.js";
import { stackContents } from "./stack.js";
import { treeContents } from "./tree.js";
import { zh } from "./zh.js";

/** @import { WatchContext } from "../index.js" */
/** @typedef {WatchContext & { words: typeof en }} CardContext */

const WORDS = { en, zh };

/** @param {WatchContext} watch */
export function createCards(watch) {
  const context = { ...watch, words: { ...watch.words, ...WORDS[watch.words.lang] } };
  const { session, mode, words } = context;
  const { player } = session;

  /** It is filled when it is first open. @param {string} name @param {string} title @param {(context: CardContext) => Node[]} contents */
  function card(name, title, contents) {
    const { element, render } = panel(session, name, title, [], () => {
      if (element.children.length === 1) element.append(...contents(context));
      refresh(element);
    });
    return { element, render };
  }
  const map = card("map", words.holeMap, holeMapContents);
  const stack = card("stack", words.callStack, stackContents);
  const tree = card("tree", words.tree, treeContents);
  const code = card("code", words.code, codeContents);
  const judge = card("judge", words.judge, judgeContents);
  const table = createBoardTable(context);
  // The map needs the empty board.
  map.element.firstChild?.addEventListener("click", () => {
    if (!map.element.open && mode.map.fitsOneHole) mode.goTo(0);
  });

  /** While the pace is "code", the code goes above the stack and the tree. */
  function placeCode() {
    const leads = player.pace === "code";
    if (code.element.classList.contains("leads") === leads) return;
    code.element.classList.toggle("leads");
    // Moving the other two keeps the focus, which may be in the code.
    code.element[leads ? "after" : "before"](stack.element, tree.element);
  }

  return {
    elements: [map, stack, tree, code, judge, table].map(({ element }) => element),
    render() {
      placeCode();
      map.render(Boolean(session.other));
      // It comes with the first call. A slide keeps its place, so that nothing moves on the screen.
      stack.render(mode.hasCalls && (player.step > 0 || player.playing || session.present));
      tree.render(mode.hasCalls && !mode.welcoming);
      code.render(mode.hasCode);
      // Its input sets the board.
      judge.render(session.classic && !session.lock);
      table.render();
    },
  };
}
