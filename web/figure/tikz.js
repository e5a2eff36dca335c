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

export const MAX_TIKZ_K = 6;
/** Points per pixel: the figure is 11.5 cm wide where the line has room. */
const UNIT = 0.6;

/**
 * Draws a board as the page shows it. For sides up to 64 (k = 6).
 * @param {Board | Construction} board
 * @param {import("./figure.js").FigureOptions} [options]
 * @returns {string} A `tikzpicture`, which needs only `\usepackage{tikz}` and shrinks to fit
 *   the line.
 */
export function toTikz(board, options = {}) {
  const figure = readFigure(board, options, "toTikz()");
  checkFigureSize(board, MAX_TIKZ_K, "TikZ");
  return writeTikz(figure);
}

/** @param {import("./figure.js").Figure} figure */
export function writeTikz(figure) {
  const { width, height } = pictureSize(viewOf(figure), USUAL_SIDE);
  const lines = [
    `% ${describeFigure(figure)}. Needs \\usepackage{tikz}.`,
    "\\noindent",
    `\\begin{tikzpicture}[x=${UNIT}pt, y=-${UNIT}pt, inner sep=0pt, font=\\fontsize{10}{10}\\sffamily]`,
    `\\pgfmathsetmacro{\\trominoScale}{min(1, \\linewidth / ${short(width * UNIT)}pt)}`,
    // Scaling the canvas also scales text, lines and corners, but TikZ then cannot measure it.
    `\\useasboundingbox[scale=\\trominoScale] (0,0) rectangle (${width},${height});`,
    "\\begin{scope}[transform canvas={scale=\\trominoScale}]",
  ];
  drawFigure(tikzPen(lines), USUAL_SIDE, figure);
  // A space after a picture that fills the line would start an empty one.
  return `${lines.join("\n")}\n\\end{scope}\n\\end{tikzpicture}%\n`;
}

/** Every text is a number, a letter or a dot, so none needs escaping. @param {string[]} lines @returns {Pen} */
function tikzPen(lines) {
  const defined = new Set();
  /** @param {string} color */
  function nameOf(color) {
    const hex = color.slice(1).toUpperCase();
    if (!defined.has(hex)) lines.push(`\\definecolor{tromino${hex}}{HTML}{${hex}}`);
    defined.add(hex);
    return `tromino${hex}`;
  }
  /** @param {number} pixels */
  const length = (pixels) => `${short(pixels * UNIT)}pt`;
  /** @param {number[]} points */
  const through = (points) =>
    toPairs(points)
      .map((pair) => `(${pair.map(short)})`)
      .join(" -- ");
  /** @param {number[]} points */
  const round = (points) => `${through(points)} -- cycle`;

  /** @param {string[]} paths @param {Style} style */
  function addPath(paths, { fill, stroke, width = 1, dash, radius, alpha = 1 }) {
    if (paths.length === 0) return;
    const options = [
      fill && `fill=${nameOf(fill)}`,
      stroke && `draw=${nameOf(stroke)}, line width=${length(width)}`,
      dash && `dash pattern=on ${length(dash)} off ${length(dash)}`,
      radius && `rounded corners=${length(radius)}`,
      alpha < 1 && `opacity=${alpha}`,
    ];
    // TeX's time grows with the square of a path's length.
    for (let at = 0; at < paths.length; at += 16) {
      lines.push(
        `\\path[${options.filter(Boolean).join(", ")}]\n  ${paths.slice(at, at + 16).join("\n  ")};`,
      );
    }
  }

  return {
    polygons: (polygons, style) => addPath(polygons.map(round), style),
    lines: (segments, style) => addPath(segments.map(through), style),
    circle: (x, y, radius, style) =>
      addPath([`${through([x, y])} circle[radius=${length(radius)}]`], style),
    labels(labels, { fill, size, bold, upright }) {
      const options = `text=${nameOf(fill)}, scale=${short((size * UNIT) / 9)}${upright ? ", rotate=90" : ""}`;
      for (const { text, x, y } of labels) {
        const plain = text.replace("●", "\\textbullet");
        lines.push(
          `\\node[${options}] at ${through([x, y])} {${bold ? `\\textbf{${plain}}` : plain}};`,
        );
      }
    },
    clip([left, top, right, bottom], draw) {
      lines.push(
        `\\begin{scope}\\clip ${through([left, top])} rectangle ${through([right, bottom])};`,
      );
      draw();
      lines.push("\\end{scope}");
    },
  };
}
