// A map for each size of board, on which a hole can be chosen.
import { allCells, cellAt, indexOf, moved } from "../../../../core/terms.js";
import { MAP_MARKS } from "../../../../trial/report.js";
import { ARROWS, hasModifier } from "../../../keys.js";
import { h, keyed, live, setAttributes } from "../../../dom.js";

/** @import { HoleMap } from "../../../../model/modes/run/studio/hole-map.js" */
/** @import { StudioContext } from "./index.js" */

/** @param {StudioContext} context @param {HoleMap} map */
function createMap({ studio, words, own, pairOf }, map) {
  const { size, side } = map;
  /** @param {number} place */
  const choose = (place) => studio.choose({ size, hole: map.holeAt(place) });
  function chosenPlace() {
    const { chosen } = studio;
    return chosen?.size === size && chosen.hole ? map.placeOf(chosen.hole) : undefined;
  }
  const firstFailure = () => map.places.findIndex((each) => each && each.outcome !== "right");

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const arrow =
      event.key === "Enter" || event.key === " " ? { row: 0, col: 0 } : ARROWS[event.key];
    if (!arrow || hasModifier(event)) return;
    event.preventDefault();
    const place = chosenPlace();
    if (place === undefined) choose(Math.max(0, firstFailure()));
    else choose(indexOf(moved(cellAt(place, side), arrow, allCells(side)), side));
  }

  const cells = Array.from({ length: side ** 2 }, (_, place) =>
    h("div", { role: "gridcell", id: `hole-${size}-${place}`, onclick: () => choose(place) }),
  );
  const rows = Array.from({ length: side }, (_, row) =>
    h("div", { role: "row" }, ...cells.slice(row * side, (row + 1) * side)),
  );
  let shown = "";
  function markCells() {
    const chosen = chosenPlace();
    const key = `${map.runs} ${chosen}`;
    if (key === shown) return;
    shown = key;
    cells.forEach((cell, place) => {
      const outcome = map.places[place]?.outcome;
      const label = `(${pairOf(map.holeAt(place), size)}) ${own.outcomes[outcome ?? "untried"]}`;
      setAttributes(cell, {
        "data-outcome": outcome,
        "data-mark": outcome && (outcome === "wrong" ? "×" : MAP_MARKS[outcome]),
        "aria-selected": `${place === chosen}`,
        "aria-label": label,
        title: label,
      });
    });
  }
  const attributes = {
    class: "map",
    role: "grid",
    tabindex: 0,
    "data-side": side,
    "aria-label": own.holesOf(words.square(size)),
    "aria-activedescendant": () => cells[chosenPlace() ?? -1]?.id,
    "aria-disabled": () => !studio.canChoose && "true",
    onkeydown,
  };
  const tally = () =>
    map.unreadable > 0 && map.unreadable === map.failed
      ? own.unreadable(map.unreadable)
      : own.tally(map.failed - map.unreadable, map.runs, size ** 2);
  const caption = h("p", { class: "note" }, h("b", {}, words.square(size)), h("span", {}, tally));
  return h("div", {}, live(h("div", attributes, ...rows), markCells), caption);
}

/** @param {StudioContext} context */
export function createMaps(context) {
  const { studio } = context;
  const key = () => [studio.maps, studio.maps.size];
  const maps = () =>
    [...studio.maps.values()].sort((a, b) => a.size - b.size).map((map) => createMap(context, map));
  return keyed(h("div", { class: "maps", part: "maps" }), key, maps);
}
