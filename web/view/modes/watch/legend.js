import { allCells, cellsOf, QUADRANTS } from "../../../core/terms.js";
import { outlinesOf } from "../../../figure/tiles.js";
import { h, svg } from "../../dom.js";

/** A small picture of one of the four shapes. @param {number} place Of its corner, as in QUADRANTS. */
export function tilePicture(place) {
  const viewport = { left: 0, top: 0, width: 24, height: 24, scale: 12, view: allCells(2) };
  const tile = { shape: QUADRANTS[place], corner: { row: place >> 1, col: place & 1 } };
  return svg(
    "svg",
    { class: `shape tile-${place + 1}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("polygon", { points: `${outlinesOf(viewport, cellsOf(tile))[0]}` }),
  );
}

/** The four shapes, while colours stand for them. @param {import("./index.js").WatchContext} context */
export function createLegend({ session, words }) {
  const items = QUADRANTS.map((shape, place) =>
    h("li", {}, tilePicture(place), words.cornerAt(words.quadrant[shape])),
  );
  const element = h(
    "ul",
    { class: "card legend", part: "panel legend", "aria-label": words.shapes },
    ...items,
  );
  return { element, render: () => (element.hidden = session.colors !== "shape") };
}
