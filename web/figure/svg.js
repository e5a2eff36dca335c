import { longerSide } from "../core/terms.js";
import { FONT } from "./pen.js";
import {
  checkFigureSize,
  describeFigure,
  drawFigure,
  pictureSize,
  readFigure,
  short,
  toPairs,
  USUAL_SIDE,
  viewOf,
} from "./figure.js";

/** @import { Board, Construction } from "../core/board.js" */
/** @import { Pen, Style } from "./pen.js" */

export const MAX_SVG_K = 8;
const MAX_NUMBERED_SIDE = 64;

/**
 * Draws a board as the page shows it. For sides up to 256 (k = 8).
 * @param {Board | Construction} board
 * @param {import("./figure.js").FigureOptions} [options]
 * @returns {string} A whole SVG document.
 */
export function toSvg(board, options = {}) {
  const figure = readFigure(board, options, "toSvg()");
  checkFigureSize(board, MAX_SVG_K, "SVG");
  return writeSvg(figure);
}

/** @param {import("./figure.js").Figure} figure */
export function writeSvg(figure) {
  const view = viewOf(figure);
  const cells = longerSide(view);
  const side = Math.max(USUAL_SIDE, cells * (cells <= MAX_NUMBERED_SIDE ? 28 : 12));
  return svgDocument(view, side, describeFigure(figure), (pen) => drawFigure(pen, side, figure));
}

/** For SVG and HTML, in text and in attributes. @param {string} text */
export const escapeText = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {import("../core/terms.js").Extent} extent
 * @param {number} side
 * @param {string} title
 * @param {(pen: Pen) => void} draw
 */
export function svgDocument(extent, side, title, draw) {
  const { width, height } = pictureSize(extent, side);
  const shown = pictureSize(extent, Math.min(side, 2 * USUAL_SIDE));
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${shown.width}" height="${shown.height}" ` +
      `viewBox="0 0 ${width} ${height}" role="img" font-family='${FONT}' text-anchor="middle">`,
    `<title>${escapeText(title)}</title>`,
  ];
  draw(svgPen(lines));
  return `${lines.join("\n")}\n</svg>\n`;
}

/** @param {Style} style */
function paintOf({ fill = "none", stroke, width, dash, alpha }) {
  const attributes = {
    fill,
    stroke,
    "stroke-width": width,
    "stroke-dasharray": dash && short(dash),
    opacity: alpha,
  };
  return Object.entries(attributes)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${value}"`))
    .join(" ");
}

/** @param {number[]} points */
function pathOf(points, radius = 0) {
  const corners = toPairs(points);
  /** @param {number[]} from @param {number[]} to Edges are level or upright. */
  const toward = (from, to) =>
    from.map((at, axis) => short(at + Math.sign(to[axis] - at) * radius));
  const parts = corners.map((corner, i) => {
    const [before, after] = [corners[(i || corners.length) - 1], corners[(i + 1) % corners.length]];
    const start = toward(corner, before);
    return radius ? `${start}Q${corner.map(short)} ${toward(corner, after)}` : `${start}`;
  });
  return `M${parts.join("L")}Z`;
}

/** @param {string[]} lines @returns {Pen} */
function svgPen(lines) {
  /** Draws shapes as one path. @param {(points: number[], radius?: number) => string} write @returns {Pen["lines"]} */
  const pathsBy = (write) => (shapes, style) => {
    const path = shapes.map((points) => write(points, style.radius)).join("");
    if (path) lines.push(`<path ${paintOf(style)} d="${path}"/>`);
  };
  return {
    polygons: pathsBy(pathOf),
    lines: pathsBy((points) => `M${points.map(short)}`),
    circle: (x, y, radius, style) =>
      lines.push(
        `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" ${paintOf(style)}/>`,
      ),
    labels(labels, { fill, size, bold, upright }) {
      lines.push(`<g fill="${fill}" font-size="${short(size)}" font-weight="${bold ? 700 : 500}">`);
      // Not dominant-baseline, which office programs ignore.
      for (const { text, x, y } of labels) {
        const turn = upright ? ` transform="rotate(-90 ${short(x)} ${short(y)})"` : "";
        lines.push(
          `<text x="${short(x)}" y="${short(y + size * 0.36)}"${turn}>${escapeText(text)}</text>`,
        );
      }
      lines.push("</g>");
    },
    // An inner picture clips without an id, which two figures in one page would share.
    clip([left, top, right, bottom], draw) {
      const [x, y, width, height] = [left, top, right - left, bottom - top].map(short);
      lines.push(
        `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">`,
      );
      draw();
      lines.push("</svg>");
    },
  };
}
