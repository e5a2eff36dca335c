// One call, with its rows and columns labelled as the student's code would write them.
import { allCells, contains, moved, quadrantOf, quadrantsOf } from "../../../../core/terms.js";
import { cellAt, regionOf } from "../../../../core/terms.js";
import { toPairs } from "../../../../figure/figure.js";
import { outlinesOf } from "../../../../figure/tiles.js";
import { centreOf } from "../../../../figure/viewport.js";
import { ARROWS, hasModifier } from "../../../keys.js";
import { h, refresh, setAttributes, svg } from "../../../dom.js";

/** @import { Cell, Region } from "../../../../core/terms.js" */
/** @import { Guide } from "../../../../model/modes/run/studio/guide.js" */
/** @import { AllNames } from "../../../../model/modes/run/studio/guide-code.js" */
/** What a hint marks: where a thing should be, and where the code puts it. @typedef {{ wanted?: Region, got?: Region }} Marked */

const SIDE = 176;
/** Of the labels, whose font is 11 units high. */
const [LETTER, LINE] = [6.7, 15];

/** How a call writes a row or a column. @param {string} start @param {number} at @param {number} size @param {AllNames} names */
function indexIn(start, at, size, { half, side }) {
  if (at === 0) return start;
  if (at === size / 2) return `${start} + ${half}`;
  if (at === size / 2 - 1) return `${start} + ${half} - 1`;
  if (at === size - 1) return `${start} + ${side} - 1`;
  return `${start} + ${at}`;
}

/** @param {Cell} cell @param {number} size @param {AllNames} names */
export const indicesOf = ({ row, col }, size, names) => [
  indexIn(names.top, row, size, names),
  indexIn(names.left, col, size, names),
];

/** The rows and columns that a step has to name. @param {Guide} guide */
function labelsOf({ step, names, call: { size } }) {
  const middle = step === "calls" || size === 2 ? [size / 2] : [size / 2 - 1, size / 2];
  const isWhole = step === "base-case" || step === "input-output";
  return [0, ...(isWhole ? [size - 1] : middle)].map((at) => {
    // The first call's corner is the board's.
    const first = [at === 0 ? "0" : `${names.side} - 1`];
    const [row, col = row] =
      step === "input-output" ? first : indicesOf({ row: at, col: at }, size, names);
    return { at, row, col };
  });
}

/** @param {Guide} guide @param {Marked} marked */
function drawCall(guide, { wanted, got }) {
  const { step, names, call } = guide;
  const { size, hole } = call;
  const scale = SIDE / size;
  const viewport = { view: allCells(size), left: 0, top: 0, width: SIDE, height: SIDE, scale };
  /** @param {string} kind @param {Region} region */
  const box = (kind, { row, col, rows, cols }) =>
    svg("path", {
      class: kind,
      d: `M${col * scale} ${row * scale}h${cols * scale}v${rows * scale}h${-cols * scale}z`,
    });
  /** @param {string} kind @param {Cell} cell @param {number} radius */
  function circle(kind, cell, radius) {
    const [cx, cy] = centreOf(viewport, cell);
    return svg("circle", { class: kind, cx, cy, r: radius * scale });
  }
  /** @param {string} text @param {number} x @param {number} y @param {string} anchor */
  const label = (text, x, y, anchor) => svg("text", { x, y: y + 4, "text-anchor": anchor }, text);
  const tick = (/** @type {string} */ d) => svg("path", { class: "tick", d });

  const quadrants = quadrantsOf(allCells(size), hole);
  const tile = quadrants.filter(({ hasHole }) => !hasHole).map((each) => each.centre);
  const halves = [];
  for (let side = size / 2; side >= 1; side /= 2) {
    const [row, col] = [hole.row - (hole.row % side), hole.col - (hole.col % side)];
    halves.push(box("frame", { row, col, rows: side, cols: side }));
  }
  const split = quadrants.map(({ region }) =>
    box(step === "centre-tile" ? "split" : "frame", region),
  );
  const laid = outlinesOf(viewport, tile).map((points) =>
    svg("polygon", { class: "tile", points: toPairs(points).join(" ") }),
  );
  const parts = {
    "base-case": halves,
    "centre-tile": [...laid, ...split],
    calls: [...split, ...quadrants.map(({ region }) => circle("corner", region, 0.2))],
    holes: [...laid, ...split, ...tile.map((cell) => circle("ring", cell, 0.3))],
    "input-output": [],
  }[step];

  const labelled = labelsOf(guide);
  const axes = labelled.flatMap(({ at, row, col }) => {
    const middle = (at + 0.5) * scale;
    // The label of the column before the middle has a line of its own, above the other two.
    const isRaised = at > 0 && at === size / 2 - 1;
    const [x, anchor] = at === size / 2 && size > 2 ? [middle - 6, "start"] : [middle + 8, "end"];
    return [
      label(row, -7, middle, "end"),
      isRaised ? label(col, middle, -12 - LINE, "middle") : label(col, x, -12, anchor),
      tick(`M-4 ${middle}H0M${middle} 0V${isRaised ? -5 - LINE : -4}`),
    ];
  });
  const [x, y] = centreOf(viewport, hole);
  const arm = scale / 6;
  const left = 10 + LETTER * Math.max(names.left.length, ...labelled.map(({ row }) => row.length));
  const right = 10 + LETTER * names.row.length;
  const top = 6 + 2 * LINE;
  const cells = Array.from({ length: size ** 2 }, (_, i) =>
    setAttributes(box("cell", regionOf(cellAt(i, size))), { "data-cell": i }),
  );
  return svg(
    "svg",
    {
      viewBox: [-left, -top, left + SIDE + right, top + SIDE + 22].join(" "),
      "aria-hidden": "true",
      "font-size": 11,
      preserveAspectRatio: "xMaxYMin",
    },
    ...cells,
    box("hole", regionOf(hole)),
    svg("path", {
      class: "cross",
      d: `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
    }),
    ...parts,
    ...axes,
    label(names.row, SIDE + 7, y, "start"),
    label(names.col, x, SIDE + 12, "middle"),
    tick(`M${SIDE} ${y}h4M${x} ${SIDE}v4`),
    got && box("got", got),
    wanted && box("wanted", wanted),
  );
}

/** @param {import("./index.js").StudioContext} context @param {() => Marked} marked */
export function createCallPicture({ studio, words, own }, marked) {
  const caption = h("code", { "aria-live": "polite" }, describe);
  /** The cell under the pointer, or that the hole was last moved to. @type {Cell | undefined} */
  let pointed;

  function describe() {
    const { names, call, step } = studio.guide;
    if (step === "input-output") return "";
    const divide = studio.draft.language === "python" ? "//" : "/";
    if (!pointed || !contains(allCells(call.size), pointed))
      return step === "base-case" ? "" : `${names.half} = ${names.side} ${divide} 2`;
    const [row, col] = indicesOf(pointed, call.size, names);
    return `${names.board}[${row}][${col}]`;
  }
  /** @param {Event} event */
  function point({ target }) {
    const { size } = studio.guide.call;
    const index = Number(/** @type {SVGElement} */ (target).dataset.cell);
    pointed = index >= 0 ? cellAt(index, size) : undefined;
    refresh(caption);
  }
  function label() {
    const { size, hole } = studio.guide.call;
    const quadrant = words.quadrant[quadrantOf(allCells(size), hole)];
    return words.sentences([own.guide.picture, own.guide.holeIsIn(quadrant)]);
  }
  const attributes = {
    role: "application",
    tabindex: 0,
    "aria-label": label,
    title: own.guide.picture,
    onpointerover: point,
    onpointerleave: point,
    onclick(/** @type {MouseEvent} */ event) {
      point(event);
      if (pointed) studio.guide.moveHole(pointed);
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const { size, hole } = studio.guide.call;
      const arrow = ARROWS[event.key];
      if (!arrow || hasModifier(event)) return;
      event.preventDefault();
      pointed = moved(hole, arrow, allCells(size));
      studio.guide.moveHole(pointed);
    },
  };
  const drawing = h("div", attributes, () => drawCall(studio.guide, marked()));
  const hidden = () => studio.reports !== undefined && studio.reports.en.verdict !== "pass";
  return h("div", { class: "call-picture", hidden }, drawing, caption);
}
