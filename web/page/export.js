// The Export dialog: the step that shows as a figure, or the whole run as an animation.
import { longerSide } from "../core/terms.js";
import { THEMES, viewOf } from "../figure/figure.js";
import { MAX_SVG_K, writeSvg } from "../figure/svg.js";
import { MAX_TIKZ_K, writeTikz } from "../figure/tikz.js";
import { h, setText } from "../view/dom.js";
import { createCopyBox } from "../view/controls/copy-box.js";
import { download, downloadsMayFail } from "../view/controls/download.js";
import { button, enable, field, labelledSelect } from "../view/controls/widgets.js";
import { showDialog } from "./dialog.js";
import { paintFigure, toGif, toPng } from "./pictures.js";

/** The view, moved to the nearest whole cells. @param {import("../model/camera.js").Camera} camera */
function partInView({ target, extent }) {
  const [rows, cols] = [Math.round(target.rows), Math.round(target.cols)];
  const row = Math.min(Math.round(target.row), extent.rows - rows);
  return { row, col: Math.min(Math.round(target.col), extent.cols - cols), rows, cols };
}

/** @param {import("./dialog.js").PageContext} context */
export function showExport(context) {
  const { session, words, pageWords } = context;
  const { board, shape, classic, player, camera, colors, coords } = session;
  const part = camera.zoomed ? partInView(camera) : undefined;
  const scene = { run: player.run, step: player.step, colors };
  /** @type {import("../figure/figure.js").Figure} */
  let figure = { scene, coords, theme: THEMES.light, view: part };
  const name = classic
    ? `tromino-${board.size}-hole-${session.pairOf(board.hole).replace(/,\s/, "-")}`
    : `tromino-${shape.rows}x${shape.cols}`;
  let job = new AbortController();

  const canvas = h("canvas", { role: "img", "aria-label": pageWords.preview });
  const image = h("img", { alt: pageWords.preview, hidden: true });
  const source = createCopyBox(words, pageWords.source, 4);
  const status = h("p", { class: "note", role: "status" });
  const limit = pageWords.limits(words.square(2 ** MAX_SVG_K), words.square(2 ** MAX_TIKZ_K));
  const limits = h("p", { class: "note" }, limit);
  const bar = h("progress", { class: "grow", "aria-label": words.progress });
  const working = h("div", { class: "row" }, bar, button(pageWords.cancel, cancel));

  function reset() {
    job.abort();
    job = new AbortController();
    image.hidden = source.element.hidden = working.hidden = true;
    canvas.hidden = false;
    setText(status, "");
    URL.revokeObjectURL(image.src);
  }

  /** WebKit shows a canvas that has been hidden as blank, until it is painted again. */
  function showPreview() {
    reset();
    paintFigure(canvas, figure, 1);
  }

  function cancel() {
    reset();
    gif.focus();
  }

  /** The result also shows in the dialog, in case the download is dropped. @param {Blob | string} made @param {string} file */
  function deliver(made, file) {
    if (typeof made === "string") {
      source.show(made);
      source.element.hidden = false;
    } else {
      image.src = URL.createObjectURL(made);
      [image.hidden, canvas.hidden] = [false, true];
    }
    const type = file.endsWith("svg") ? "image/svg+xml" : "text/plain";
    download(typeof made === "string" ? new Blob([made], { type }) : made, file);
    setText(status, downloadsMayFail() ? pageWords.maybeSaved : pageWords.saved(file));
  }

  /**
   * @param {string} label
   * @param {string} extension
   * @param {() => string | Promise<Blob | undefined>} make
   */
  const exporter = (label, extension, make) =>
    button(label, async () => {
      showPreview();
      const { signal } = job;
      const moment = extension === "gif" ? "" : `-step-${player.step}${figure.view ? "-part" : ""}`;
      const made = await make();
      if (made && !signal.aborted) deliver(made, `${name}${moment}.${extension}`);
    });

  const svg = exporter("SVG", "svg", () => writeSvg(figure));
  const png = exporter("PNG", "png", () => toPng(figure));
  const tikz = exporter("TikZ", "tex", () => writeTikz(figure));
  // Most of a run happens outside any one part, so the animation shows the whole board.
  const gif = exporter("GIF", "gif", async () => {
    working.hidden = false;
    const whole = { ...figure, view: undefined };
    const blob = await toGif(whole, job.signal, (fraction) => (bar.value = fraction));
    if (blob && working.matches(":focus-within")) gif.focus();
    if (blob) working.hidden = true;
    return blob;
  });

  /** @param {Partial<typeof figure>} changes */
  function choose(changes) {
    figure = { ...figure, ...changes };
    const span = longerSide(viewOf(figure));
    enable(svg, span <= 2 ** MAX_SVG_K, limit);
    enable(tikz, span <= 2 ** MAX_TIKZ_K, limit);
    limits.hidden = span <= 2 ** MAX_TIKZ_K;
    showPreview();
  }
  const styleNames = { ...words.themes, print: pageWords.print };
  const styles = labelledSelect(["light", "dark", "print"], styleNames, (theme) =>
    choose({ theme: THEMES[theme] }),
  );
  const areas = labelledSelect(["part", "whole"], pageWords.areas, (area) =>
    choose({ view: area === "part" ? part : undefined }),
  );
  /** @param {string} label @param {Node[]} buttons */
  function group(label, ...buttons) {
    const parts = [h("span", {}, label), h("div", { class: "row" }, ...buttons)];
    return h("div", { class: "field", role: "group", "aria-label": label }, ...parts);
  }
  const row = { class: "row fields" };
  const still = group(pageWords.thisStep(player.step), svg, png, tikz);
  const moving = player.length > 0 && group(pageWords.animation(Boolean(part)), gif);
  const choices = [
    h("div", { class: "preview" }, canvas, image),
    h("div", row, field(pageWords.style, styles), part && field(pageWords.area, areas)),
    h("div", row, still, moving),
  ];
  const outcome = [limits, working, status, source.element];

  choose({});
  showDialog(context, pageWords.export, ...choices, ...outcome).addEventListener("close", reset);
}
