// The map of holes: its card, and its marks on the board.
import { groupBy } from "../../../../core/group-by.js";
import { regionOf } from "../../../../core/terms.js";
import { drawObstacle } from "../../../../figure/obstacle.js";
import { drawCellTexts, drawHole } from "../../../../figure/tiles.js";
import { cellsInView, edgesOf, rectangle } from "../../../../figure/viewport.js";
import { isSmall } from "../../../../model/shape.js";
import { h } from "../../../dom.js";

/** @import { WatchContext } from "../index.js" */

const MIN_SCALE = 10;
const MIN_FONT = 8;

/** Exact while it fits in a cell. @param {bigint} ways */
const brief = (ways) => (ways < 1e5 ? `${ways}` : Number(ways).toExponential(1).replace("+", ""));

/** @param {import("../../../../figure/pen.js").Drawing} drawing @param {WatchContext["mode"]} mode */
export function drawHoleMap(drawing, { map, scene: { run }, mapHidesHoles }) {
  const { pen, theme, scale } = drawing;
  const view = cellsInView(drawing);
  const size = Math.min(scale / 3.6, 18);
  const boxes = [];
  const texts = [];
  const ticks = [];
  for (let row = view.row; scale >= MIN_SCALE && row < view.row + view.rows; row++) {
    for (let col = view.col; col < view.col + view.cols; col++) {
      const cell = { row, col };
      const ways = map.waysAt(cell);
      if (ways === 0n) continue;
      const edges = edgesOf(drawing, regionOf(cell));
      const [x, y, arm] = [edges[2] - scale / 2, edges[3] - scale / 2, scale / 8];
      boxes.push(rectangle(edges, 1));
      if (ways && size >= MIN_FONT) texts.push({ cell, text: brief(ways), on: theme.surface });
      else
        ticks.push(
          [x - 1.5 * arm, y, x - arm / 2, y + arm],
          [x - arm / 2, y + arm, x + 1.5 * arm, y - arm],
        );
    }
  }
  pen.polygons(boxes, { fill: theme.success, alpha: 0.16 });
  if (run.obstacle && !mapHidesHoles) drawObstacle(drawing, run.obstacle, false);
  pen.lines(ticks, { stroke: theme.success, width: 2 });
  // An exponent goes on a line of its own.
  for (const [perLine, group] of groupBy(texts, ({ text }) => (text.includes("e") ? 3 : 5)))
    drawCellTexts(drawing, group, { size, perLine });
  for (const hole of mapHidesHoles ? [] : run.holes) drawHole(drawing, hole);
}

/** @param {import("./index.js").CardContext} context */
export function holeMapContents({ session, mode, words }) {
  function key() {
    const { map } = mode;
    if (!map.fitsOneHole) return words.noHoleWorks;
    const isRounded = map.counts.some((ways) => brief(ways).includes("e"));
    return words.sentences([words.mapKey(isSmall(map)), isRounded && words.exponentKey]);
  }
  function count() {
    const [hole, second] = session.shape.holes;
    const ways = hole && !second && mode.map.waysAt(hole);
    return ways ? words.ways(session.pairOf(hole), ways) : "";
  }
  return [h("p", { class: "note" }, key), h("p", {}, count)];
}
