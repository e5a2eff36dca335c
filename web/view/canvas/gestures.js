// Turns mouse, pen and touch into pointing, tapping, dragging, panning and zooming.
import { contains } from "../../core/terms.js";

/** @import { Point } from "../../core/terms.js" */
/** @import { BoardCanvas } from "./board-canvas.js" */
/**
 * What a mode does with the pointer.
 * @typedef {object} PointerTool
 * @property {(point: Point | undefined) => void} [hover]
 * @property {(point: Point, event: PointerEvent) => void} [tap]
 * @property {(point: Point) => void} [doubleClick] Its second click, which is not a tap.
 * @property {(point: Point, touch: boolean) => Drag | undefined} [grab] Claims a press.
 */
/** @typedef {{ move(point: Point): void, end?(): void, cancel?(): void }} Drag */
/** @typedef {{ clientX: number, clientY: number }} Position */

const TAP_SLOP = 6;

/** @param {Position} a @param {Position} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {Position[]} pointers @returns {Position} */
const middle = ([a, b = a]) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

/**
 * @param {BoardCanvas} boardCanvas
 * @param {() => PointerTool | undefined} toolOf Undefined while the board is only a figure.
 * @param {boolean} ownsWindow The wheel and one finger have nothing else to scroll.
 */
export function listenForGestures(boardCanvas, toolOf, ownsWindow) {
  const { canvas, session } = boardCanvas;
  const { camera } = session;
  /** @type {Map<number, Position>} */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  /** Where the press began, while it may still be a tap. @type {Position | undefined} */
  let pressed;
  /** Which click of a series the press is. Only mouse events say. */
  let clicks = 1;

  /** @param {Position} position */
  function pointInView(position) {
    const point = boardCanvas.pointAt(position);
    return contains(camera.view, point) ? point : undefined;
  }

  // In someone else's page one finger always scrolls that page.
  const fingerPans = () => ownsWindow && camera.zoomed;

  canvas.addEventListener("pointerdown", (event) => {
    if (!toolOf() || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    drag?.cancel?.();
    const alone = pointers.size === 1;
    const point = pointInView(event);
    pressed = alone ? event : undefined;
    clicks = 1;
    drag = alone && point ? toolOf()?.grab?.(point, event.pointerType === "touch") : undefined;
  });

  canvas.addEventListener("mousedown", (event) => (clicks = event.detail));

  canvas.addEventListener("pointermove", (event) => {
    const touch = event.pointerType === "touch";
    if (!pointers.has(event.pointerId))
      return touch ? undefined : toolOf()?.hover?.(pointInView(event));
    if (pressed && distance(pressed, event) < TAP_SLOP) return;
    pressed = undefined;
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, event).values()];
    if (drag) return drag.move(boardCanvas.pointAt(event));
    if (touch && after.length === 1 && !fingerPans()) return;
    const [from, to] = [boardCanvas.pointAt(middle(before)), boardCanvas.pointAt(middle(after))];
    camera.pan(from.row - to.row, from.col - to.col);
    const spread =
      after.length > 1 ? distance(after[0], after[1]) / distance(before[0], before[1]) : 1;
    if (spread !== 1 && spread > 0 && spread < Infinity) camera.zoom(spread, from);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    const lifted = event.type === "pointerup";
    const point = lifted && pressed ? pointInView(event) : undefined;
    if (lifted && !pressed) drag?.end?.();
    else drag?.cancel?.();
    drag = pressed = undefined;
    if (point && clicks === 2) toolOf()?.doubleClick?.(point);
    else if (point && clicks < 2) toolOf()?.tap?.(point, event);
  }

  /** touch-action cannot depend on what was touched, so scrolling is refused here instead. @param {TouchEvent} event */
  function keepTouch(event) {
    const ours = pointers.size > 1 || (pointers.size === 1 && (drag || fingerPans()));
    if (ours && event.cancelable) event.preventDefault();
  }

  /** @param {WheelEvent} event */
  function zoomByWheel(event) {
    const asked = event.ctrlKey || event.metaKey || (ownsWindow && camera.worthZooming);
    if (!toolOf() || !asked || !camera.zoomable) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A touchpad's pinch arrives as small steps with Ctrl held.
    const doublings = Math.max(-0.5, Math.min(0.5, -pixels / (event.ctrlKey ? 70 : 200)));
    camera.zoom(2 ** doublings, boardCanvas.pointAt(event));
  }

  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => toolOf()?.hover?.(undefined));
  canvas.addEventListener("touchmove", keepTouch, { passive: false });
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
