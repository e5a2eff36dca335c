// Runs in Chromium: the element's shell, with an 800 × 800 canvas.
import { Session } from "../../web/model/session.js";
import { createShell } from "../../web/view/shell.js";
import { median } from "./measure.js";

const host = document.body.appendChild(document.createElement("div"));
host.style.cssText = "width: 824px; --tromino-board-size: 800px";
const session = new Session();
const shell = createShell(host, session);
const { boardCanvas } = shell;
shell.connect();
const nextFrame = () => new Promise(requestAnimationFrame);

/** `k` may be a rectangle's rows and columns instead. */
const sideOf = (k) => k.cols ?? 2 ** k;

async function show(k, span = sideOf(k)) {
  const side = sideOf(k);
  session.apply({
    ...(k.cols ? k : { k }),
    hole: "5,9",
    step: "end",
    loop: true,
    controls: "compact",
  });
  session.player.pause();
  session.camera.reset(session.shape);
  session.camera.zoom(side / span, { row: side * 0.37, col: side * 0.59 });
  for (let i = 0; i < 3; i++) await nextFrame();
}

/** Reading a pixel back makes the browser finish drawing. */
function frameCost(prepare = () => {}, samples = 7) {
  const times = Array.from({ length: samples }, () => {
    const start = performance.now();
    prepare();
    boardCanvas.paint();
    boardCanvas.canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - start;
  });
  return median(times);
}

window.bench = {
  canvasSize: () => `${boardCanvas.canvas.width} × ${boardCanvas.canvas.height}`,

  async worstZoom(k) {
    const views = [];
    // Once tiles are far smaller than a pixel, the cost hardly depends on the zoom.
    for (let span = 4; span <= sideOf(k); span *= span < 4000 ? 2 ** 0.25 : 2 ** 1.25) {
      await show(k, span);
      views.push({ k, span, cost: frameCost(undefined, 3) });
    }
    // A slow moment of the machine can make any zoom seem the worst, so the likeliest run again.
    const likeliest = views.sort((a, b) => b.cost - a.cost).slice(0, 8);
    const costs = (await window.bench.costs(likeliest, 3)).map((rounds) => Math.min(...rounds));
    return likeliest[costs.indexOf(Math.max(...costs))].span;
  },

  /** The views take turns, so that a slow moment of the machine falls on all of them. */
  async costs(views, rounds = 9) {
    const samples = views.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [i, { k, span }] of views.entries()) {
        await show(k, span);
        samples[i].push(frameCost());
      }
    }
    return samples;
  },

  /** Both end on the same picture, so only the distance differs. */
  async seeking() {
    await show(26);
    const { player } = session;
    const from = (step) => () => {
      player.seek(step);
      player.seek(player.length);
    };
    const times = { step: [], seek: [] };
    for (let round = 0; round < 17; round++) {
      times.step.push(frameCost(from(player.length - 1), 3));
      times.seek.push(frameCost(from(0), 3));
    }
    return times;
  },

  /** The longest wait for a frame while the 16 × 16 map is counted, in usual waits. */
  async holeMap() {
    await show(5); // so that the last map's counts are dropped
    session.apply({ rows: 16, cols: 16, holes: "0,0", step: 0, panels: "map" });
    for (let i = 0; i < 3; i++) await nextFrame();
    let done = false;
    session.mode.map.counting.then(() => (done = true));
    const gaps = [];
    for (let last = await nextFrame(); !done; last += gaps.at(-1))
      gaps.push((await nextFrame()) - last);
    return Math.max(...gaps) / median(gaps);
  },

  /** Frames a second, while playing or else while panning. */
  async run(k, span, seconds) {
    await show(k, span);
    if (!span) session.player.play();
    const start = await nextFrame();
    let frames = 0;
    for (; (await nextFrame()) - start < seconds * 1000; frames++) {
      if (span) session.camera.pan(Math.sin(frames / 9) / 4, 0);
    }
    session.player.pause();
    return frames / seconds;
  },
};
