// What Watch says around its sentence: the task, a welcome, the way back, and the key to the shapes.
import { allCells, cellsOf, QUADRANTS } from "../../../core/terms.js";
import { outlinesOf } from "../../../figure/tiles.js";
import { isSmall } from "../../../model/shape.js";
import { button, icon } from "../../controls/widgets.js";
import { h, keyed, svg } from "../../dom.js";
import { titleOf } from "../../i18n/index.js";

/** @import { WatchContext } from "./index.js" */

/** A small picture of one of the four shapes. @param {number} place Of its corner, as in QUADRANTS. */
function tilePicture(place) {
  const viewport = { left: 0, top: 0, width: 24, height: 24, scale: 12, view: allCells(2) };
  const tile = { shape: QUADRANTS[place], corner: { row: place >> 1, col: place & 1 } };
  const picture = { class: `shape tile-${place + 1}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg(
    "svg",
    picture,
    svg("polygon", { points: `${outlinesOf(viewport, cellsOf(tile))[0]}` }),
  );
}

/** The task, and how to change the holes. @param {WatchContext} context */
export const createIntro = ({ session, mode, words }) =>
  h("p", { class: "intro", hidden: () => session.lock || mode.mapHidesHoles }, () => {
    if (!session.other) return words.intro;
    const adds = isSmall(session.shape) && !mode.showsMap;
    return adds && session.player.step > 0 ? words.inspectIntro : words.otherIntro(adds);
  });

/** Gives a newcomer's first sentence a picture of a tile, and the way to the lesson. @param {WatchContext} context @param {HTMLElement} sentence */
export function addWelcome({ session, mode, words }, sentence) {
  const hidden = () => !mode.welcoming;
  const toLesson = () => session.enter("learn");
  sentence.prepend(h("span", { class: "welcome", hidden }, tilePicture(2)));
  sentence.append(button(words.toLesson, toLesson, { class: "to-lesson", hidden }));
  return sentence;
}

/** @param {WatchContext} context */
export function createBackButton({ session, words }) {
  const target = () => session.returnTo ?? "";
  const back = button([], () => session.enter(target()), {
    class: "return",
    hidden: () => !target(),
  });
  return keyed(back, target, (name) =>
    name ? [icon("back"), words.backTo(titleOf(words, name))] : [],
  );
}

/** The four shapes, while colours stand for them. @param {WatchContext} context */
export function createLegend({ session, words }) {
  const hidden = () => session.colors !== "shape";
  const items = () =>
    QUADRANTS.map((shape, i) =>
      h("li", { class: "row" }, tilePicture(i), words.cornerAt(words.quadrant[shape])),
    );
  const list = h("ul", {
    class: "card row legend",
    part: "panel legend",
    "aria-label": words.shapes,
    hidden,
  });
  return keyed(list, hidden, (isHidden) => (isHidden ? [] : items()));
}
