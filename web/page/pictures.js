// Figures that are made of pixels: one PNG, or the animation as a GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { drawFigure, pictureSize, USUAL_SIDE, viewOf } from "../figure/figure.js";
import { canvasPen, contextOf } from "../view/canvas/pen.js";
import { h } from "../view/dom.js";

/** @import { Emphasis } from "../figure/scene.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @typedef {{ step: number, phase?: number, delay: number }} Frame A phase means "explain it". */

const MAX_ANIMATED_STEPS = 30;
const MAX_FRAMES = 110;
const GIF_COLORS = 127;
const UNCHANGED = GIF_COLORS;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Figure} figure
 * @param {number} ratio
 * @param {Emphasis} [emphasis]
 */
export function paintFigure(canvas, figure, ratio, emphasis) {
  const pen = canvasPen(canvas, { ...pictureSize(viewOf(figure), USUAL_SIDE), ratio });
  drawFigure(pen, USUAL_SIDE, figure, emphasis);
  return canvas;
}

/** @param {Figure} figure @returns {Promise<Blob>} */
export function toPng(figure) {
  const canvas = paintFigure(h("canvas"), figure, 2);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/** A short timeline explains every step. A long one is sampled. @param {number} length @returns {Frame[]} */
function planFrames(length) {
  const count = Math.min(length, MAX_FRAMES);
  const steps = Array.from({ length: count }, (_, i) => Math.round(((i + 1) / count) * length));
  /** @param {number} step @returns {Frame[]} */
  function framesOf(step) {
    if (length > MAX_FRAMES) return [{ step, delay: 90 }];
    const laid = { step, phase: 1, delay: 450 };
    return length > MAX_ANIMATED_STEPS ? [laid] : [{ step, phase: 0.6, delay: 350 }, laid];
  }
  return [{ step: 0, delay: 800 }, ...steps.flatMap(framesOf), { step: length, delay: 2500 }];
}

/**
 * The whole recursion as a looping GIF; undefined if it is cancelled.
 * @param {Figure} figure
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 */
export async function toGif(figure, signal, onProgress) {
  const { run } = figure.scene;
  const frames = planFrames(run.length);
  const canvas = h("canvas");
  const context = contextOf(canvas, { willReadFrequently: true });
  /** @param {Frame} frame */
  function pixelsOf({ step, phase }) {
    const emphasis = phase ? { step: run.step(step), phase } : {};
    paintFigure(canvas, { ...figure, scene: { ...figure.scene, step } }, 1, emphasis);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  }

  // One palette for all frames, so that no colour shimmers.
  const samples = [0.1, 0.55, 1].map((at) =>
    pixelsOf(frames[Math.floor(at * (frames.length - 1))]),
  );
  const sample = new Uint8ClampedArray(samples.length * samples[0].length);
  samples.forEach((pixels, i) => sample.set(pixels, i * pixels.length));
  const palette = quantize(sample, GIF_COLORS);
  const table = Array.from({ length: GIF_COLORS + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let previous;
  for (const [done, frame] of frames.entries()) {
    onProgress(done / frames.length);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    const indices = applyPalette(pixelsOf(frame), palette);
    const changes = indices.map((index, at) => (index === previous?.[at] ? UNCHANGED : index));
    encoder.writeFrame(changes, canvas.width, canvas.height, {
      palette: previous ? undefined : table,
      delay: frame.delay,
      transparent: Boolean(previous),
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = indices;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
