// The canvas: its size, its pixel ratio, and a frame loop that stops when nothing moves.
import { placeViewport } from "../../figure/viewport.js";
import { h } from "../dom.js";
import { canvasPen } from "./pen.js";
import { createThemeProbe } from "./theme.js";

/** @import { Drawing } from "../../figure/pen.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Point } from "../../core/terms.js" */

// iOS draws nothing on a canvas of more than 4096 × 4096 pixels.
const MAX_SIDE = 4096;

export class BoardCanvas {
  canvas = h("canvas", { part: "board", width: 0, height: 0 });
  probe = createThemeProbe(() => this.invalidate());
  /** How many boards stand side by side, sharing one camera. */
  panes = 1;
  /** @type {(drawing: Drawing, pane: number) => void} */
  draw = () => {};

  /** @type {Parameters<typeof placeViewport>[0]} */
  #picture = { width: 0, height: 0, ratio: 1 };
  /** @type {Set<Element>} */
  #onScreen = new Set();
  #request = 0;

  /** @param {Session} session @param {HTMLElement} host */
  constructor(session, host) {
    this.session = session;
    this.host = host;
  }

  /** Starts watching the page, until the signal aborts. @param {AbortSignal} signal */
  connect(signal) {
    const sizes = new ResizeObserver(([entry]) => this.#resize(entry));
    try {
      sizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      sizes.observe(this.canvas); // Safari
    }
    const sights = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        this.#onScreen[isIntersecting ? "add" : "delete"](target);
      this.probe.forget(); // a hidden probe reports nothing
    });
    // Time runs while any of the element shows, as the panels play too.
    sights.observe(this.host);
    sights.observe(this.canvas);

    const watchRatio = () => {
      const changed = () => {
        sizes.unobserve(this.canvas);
        sizes.observe(this.canvas);
        watchRatio();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true, signal });
    };
    watchRatio();
    addEventListener("beforeprint", () => this.paint(), { signal });

    signal.addEventListener("abort", () => {
      sizes.disconnect();
      sights.disconnect();
      this.#onScreen.clear();
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.canvas.width = this.canvas.height = 0; // Safari frees a canvas late otherwise
    });
  }

  /** @param {ResizeObserverEntry} entry */
  #resize(entry) {
    const { width, height } = entry.contentRect;
    // eslint-disable-next-line tscompat/tscompat -- Safari lacks it, and gets the rounded size
    const exact = entry.devicePixelContentBoxSize?.[0];
    // Under device emulation the exact size ignores the emulated ratio.
    const trusted = exact && Math.abs(exact.inlineSize - width * devicePixelRatio) <= 1;
    const wanted = trusted
      ? [exact.inlineSize, exact.blockSize]
      : [width, height].map((n) => Math.round(n * devicePixelRatio));
    // A slide may be scaled up by a transform, which no size reports.
    const bounds = this.canvas.getBoundingClientRect();
    const enlarged = bounds.width / width;
    const boost = Math.min(enlarged > 1.05 ? enlarged : 1, MAX_SIDE / Math.max(...wanted, 1));
    const ratio = devicePixelRatio * boost;
    const [across, down] = wanted.map((pixels) => Math.floor(pixels * boost) / ratio);
    this.#picture = { ...this.#picture, width: across, height: down, ratio };
    // At once: the browser is about to show the old picture stretched. The first picture does not
    // wait a frame to be told that it is on screen.
    const inWindow = bounds.bottom > 0 && bounds.top < innerHeight;
    if (inWindow || this.#onScreen.has(this.canvas)) this.paint();
  }

  get inSight() {
    return this.#onScreen.has(this.host);
  }

  focus() {
    this.canvas.focus({ preventScroll: true });
  }

  /** Asks for one more frame. */
  invalidate() {
    if (this.#request || this.#onScreen.size === 0) return;
    this.#request = requestAnimationFrame((now) => {
      const moving = this.session.tick(now);
      if (this.#onScreen.has(this.canvas)) this.paint();
      // Changes made by this tick are already drawn; their notice arrives in a microtask.
      queueMicrotask(() => {
        this.#request = 0;
        if (moving) this.invalidate();
      });
    });
  }

  /** Where the board is, in one of the panes. */
  viewportOf(pane = 0) {
    const { camera, mode } = this.session;
    const width = Math.floor(this.#picture.width / this.panes);
    const picture = this.panes > 1 ? { ...this.#picture, width } : this.#picture;
    const viewport = placeViewport(picture, camera.extent, camera.view, mode.convention);
    return { ...viewport, left: viewport.left + pane * width };
  }

  paint() {
    if (this.#picture.width < 1 || this.#picture.height < 1) return;
    const { camera, mode, present } = this.session;
    const axisFont = parseFloat(getComputedStyle(this.canvas).fontSize) || undefined;
    Object.assign(this.#picture, { axisFont, leastText: present ? axisFont : undefined });
    const pen = canvasPen(this.canvas, this.#picture);
    const theme = this.probe.read();
    const look = { pen, theme, extent: camera.extent, convention: mode.convention };
    for (let pane = 0; pane < this.panes; pane++)
      this.draw({ ...this.viewportOf(pane), ...look }, pane);
  }

  /**
   * Where a pointer is. Measured from the bounding rectangle, which follows CSS transforms.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const bounds = this.canvas.getBoundingClientRect();

    const x = ((clientX - bounds.left) / bounds.width) * this.#picture.width;
    const y = ((clientY - bounds.top) / bounds.height) * this.#picture.height;
    const pane = this.panes > 1 && x > this.#picture.width / 2 ? 1 : 0;
    const { left, top, scale, view } = this.viewportOf(pane);
    return { row: view.row + (y - top) / scale, col: view.col + (x - left) / scale };
  }
}
