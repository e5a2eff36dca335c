// The run and mode contracts, proved with a run and a mode that the product does not have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { contains } from "../../web/core/terms.js";
import { LIGHT } from "../../web/figure/palette.js";
import { writeSvg } from "../../web/figure/svg.js";
import { Camera } from "../../web/model/camera.js";
import { Mode } from "../../web/model/mode.js";
import { modeTypes } from "../../web/model/modes/index.js";
import { Player } from "../../web/model/player.js";
import { saveSettings } from "../../web/model/saving.js";
import { opened } from "../support/sessions.js";

// Mark 7 is an L, mark 8 a straight line, and mark 9 a single cell.
const WRITES = [
  [7, 0, 0],
  [7, 1, 0],
  [7, 1, 1],
  [8, 2, 2],
  [8, 2, 3],
  [8, 2, 4],
  [9, 0, 3],
].map(([tile, row, col]) => ({ tile, cell: { row, col } }));
const hole = { row: 0, col: 4 };
const root = { row: 0, col: 0, rows: 3, cols: 5, hole, tile: 7 };
const child = { row: 2, col: 2, rows: 1, cols: 3, hole, tile: 8 };

const run = {
  rows: 3,
  cols: 5,
  holes: [hole],
  length: WRITES.length,
  lastNumber: 9,
  step: (i) => ({
    kind: "write",
    ...WRITES[i - 1],
    stack: i > 3 && i < 7 ? [root, child] : [root],
  }),
  marks: (_region, step) =>
    [7, 8, 9].map((number) => ({
      number,
      color: 1,
      cells: WRITES.slice(0, step).flatMap(({ tile, cell }) => (tile === number ? [cell] : [])),
    })),
  calls: {
    root,
    depth: 2,
    childrenOf: (call) => (call === root ? [child] : []),
    spanOf: (call) => (call === root ? { first: 1, last: 7 } : { first: 4, last: 6 }),
  },
};

const figureAt = (step) =>
  writeSvg({ scene: { run, step, colors: "level" }, coords: "zero", theme: LIGHT });

/** The numbers inside a figure's board, whose cells are 102 px, as rows of text. */
function numbersIn(svg) {
  const rows = [0, 1, 2].map(() => [..."....."]);
  for (const [, x, y, text] of svg.matchAll(/<text x="(.*?)" y="(.*?)">(\d+)/g)) {
    if (x > 28 && y > 28) rows[Math.floor((y - 28) / 102)][Math.floor((x - 28) / 102)] = text;
  }
  return rows.map((row) => row.join("")).join(" ");
}

test("a made-up run on 3 × 5 plays, and each step is drawn", () => {
  const player = new Player(run);
  const pictures = new Set();
  const ends = [];
  player.play();
  for (let now = 0; player.tick(now); now += 100) {
    pictures.add(numbersIn(figureAt(player.step)));
    ends[player.step] = player.endOfCall;
  }
  assert.deepEqual(
    [...pictures],
    [
      "7.... ..... .....",
      "7.... 7.... .....",
      "7.... 77... .....",
      "7.... 77... ..8..",
      "7.... 77... ..88.",
      "7.... 77... ..888",
      "7..9. 77... ..888",
    ],
  );
  assert.deepEqual(ends.slice(1), [7, 7, 7, 6, 6, 7, undefined]);

  const finished = figureAt(7);
  assert.match(finished, /viewBox="0 0 547 343"/);
  const [, outlines] = new RegExp(`fill="${LIGHT["tile-1"]}".* d="(.*?)"`).exec(finished);
  assert.equal(
    outlines.match(/M/g).length,
    5,
    "the L is one shape, and other marks a square a cell",
  );
});

test("the camera keeps a rectangle's view on it, with square cells", () => {
  const camera = Object.assign(new Camera(run), { animated: false });
  camera.zoom(2, { row: 3, col: 5 });
  assert.deepEqual(camera.view, { row: 0, col: 1, rows: 3, cols: 4 });
  camera.pan(9, -9);
  assert.deepEqual(camera.view, { row: 0, col: 0, rows: 3, cols: 4 });

  camera.reset({ rows: 2, cols: 1000 });
  camera.show({ row: 0, col: 510, rows: 2, cols: 3 });
  assert.deepEqual([camera.view.rows, camera.view.cols], [2, 16]);
  assert.ok([510, 512].every((col) => contains(camera.view, { row: 1, col })));
});

test("a mode is added by a line in the table", () => {
  class Replay extends Mode {
    step = 0;
    get settings() {
      return { at: { set: (value) => (this.step = Number(value)), save: () => this.step } };
    }
    get extent() {
      return run;
    }
    get scene() {
      return { run, step: this.step, colors: "level" };
    }
  }
  const session = opened({ mode: "replay", at: "4" }, undefined, () => ({
    ...modeTypes(),
    replay: Replay,
  }));
  assert.deepEqual(session.camera.view, { row: 0, col: 0, rows: 3, cols: 5 });
  assert.deepEqual(saveSettings(session), { k: "3", hole: "2,2", mode: "replay", at: "4" });
  session.enter("watch");
  assert.deepEqual(session.camera.extent, { rows: 8, cols: 8 });
});
