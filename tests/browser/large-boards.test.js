import assert from "node:assert/strict";
import { after, test } from "node:test";
import { LIGHT, levelColorName } from "../../web/figure/palette.js";
import { eventually, MOVING, PHONE, STOPPED_CLOCK, useBrowser } from "../support/browser.js";
import { bigPathTo, QUADRANTS } from "../support/oracle.js";
import { span } from "../support/practice.js";

const open = useBrowser(after);
const LAST = 1501199875790165;

async function cellAt(board, row, col, across) {
  await board.hover(row, col, across);
  const [, ...numbers] = /\((\d+), (\d+)\): tile (\d+)/.exec(await board.text(".inspector"));
  return { cell: { row: +numbers[0], col: +numbers[1] }, tile: BigInt(numbers[2]) };
}

test("the wheel zooms from 2^26 down to exact, numbered tiles", async (t) => {
  const spec = { k: 26, hole: { row: 2, col: 2 }, order: QUADRANTS };
  const board = await open(t, "#k=26&step=end");
  await board.hover(0.9137, 0.7771, 1);
  for (let i = 0; i < 50; i++) await board.page.mouse.wheel(0, -100);
  await eventually(async () => assert.equal(await span(board), 4));
  await board.page.evaluate(() => {
    window.texts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
      window.texts.add(text);
      fillText.call(this, text, ...at);
    };
  });
  for (const [row, col] of [
    [0.5, 1.9],
    [1.5, 2.1],
    [3.5, 1.9],
  ]) {
    const { cell, tile } = await cellAt(board, row, col, 4);
    assert.ok(
      Math.abs(cell.row / 2 ** 26 - 0.9137) < 0.005 &&
        Math.abs(cell.col / 2 ** 26 - 0.7771) < 0.005,
    );
    assert.equal(tile, bigPathTo(spec, cell).at(-1).tile);
    await board.drawn();
    assert.ok(
      await board.page.evaluate((text) => [...window.texts].join("").includes(text), `${tile}`),
    );
  }
  await board.press("Fit");
  assert.equal(await span(board), 0);
});

test("the camera follows the active call, until it is moved by hand", async (t) => {
  const spec = { k: 26, hole: { row: 2, col: 2 }, order: QUADRANTS };
  const board = await open(t, "#k=26");
  await board.type("Step number", (LAST - 1).toLocaleString("en"));
  assert.equal(await span(board), 16);
  const corner = 2 ** 26 - 16;
  assert.deepEqual((await cellAt(board, 0.5, 0.5, 16)).cell, { row: corner, col: corner });
  const level = Math.log2(
    Number(bigPathTo(spec, { row: corner + 15, col: corner + 12 }).at(-1).side),
  );
  assert.equal(await board.pixel(15.5, 12.4, 16), LIGHT[levelColorName(level)]);
  assert.ok((await board.element.locator(".node").count()) <= 17);
  assert.match(await board.text(".levels"), new RegExp(`22 more levels[^]*${LAST} tiles`));

  await board.press("Zoom out");
  assert.equal(await board.button("Follow").getAttribute("aria-pressed"), "false");
  await board.type("Step number", "2");
  assert.equal(await span(board), 32);
  await board.press("Follow");
  assert.equal(await span(board), 0);
});

test("keys and dragging pan and zoom", async (t) => {
  const board = await open(t, "#k=6");
  await board.canvas.focus();
  for (const key of ["+", "+", "d", "s", "s"]) await board.page.keyboard.press(key);
  assert.deepEqual((await cellAt(board, 0.5, 0.5, 16)).cell, { row: 32, col: 28 });
  await board.page.mouse.down();
  await board.hover(3.5, 5.5, 16);
  await board.page.mouse.up();
  assert.deepEqual((await cellAt(board, 0.5, 0.5, 16)).cell, { row: 29, col: 23 });
  assert.deepEqual(await board.get("hole"), { row: 2, col: 2 });
  await board.page.keyboard.press("0");
  assert.equal(await span(board), 0);
});

test("two fingers pinch", async (t) => {
  const board = await open(t, "#k=10", PHONE);
  const at = (col) => board.place(0.5, col, 1);
  await board.swipe([await at(0.4), await at(0.1)], [await at(0.6), await at(0.9)]);
  assert.ok(Math.abs((await span(board)) - 256) < 8);
  assert.equal(await board.page.evaluate(() => visualViewport.scale), 1);
});

for (const hash of ["#k=3", "#k=26&pace=code"]) {
  test(`${hash} plays to its end in about ten seconds of the page's clock`, async (t) => {
    const board = await open(t, hash, { ...STOPPED_CLOCK, viewport: { width: 400, height: 700 } });
    await board.press("Play");
    await board.page.clock.runFor(9000);
    assert.doesNotMatch(await board.sentence(), /whole board is covered/);
    await board.page.clock.runFor(1500);
    assert.match(await board.sentence(), /whole board is covered/);
    assert.ok(await board.button("Play").isVisible());
  });
}

test("anything may change in mid-play", async (t) => {
  const board = await open(t, "#k=12&autoplay&loop", MOVING);
  await board.press("More");
  await board.unfold("Code");
  for (const act of [
    () => board.choose("Steps", "As the code"),
    () => board.press("Smaller board"),
    () => board.press("Random hole"),
    () => board.press("Zoom in"),
    () => board.choose("Speed", "4×"),
    () => board.choose("Steps", "Level by level"),
    () => board.set({ k: 1, hole: "0,0" }),
    () => board.set({ k: 26, pace: "proof", order: "br,bl,tr,tl", colors: "order" }),
  ]) {
    await act();
    await board.drawn();
    assert.ok(await board.button("Pause").isVisible());
  }
});

test("no frame is drawn while idle or off screen", async (t) => {
  const board = await open(t, "#k=4&speed=1", { ...MOVING, viewport: { width: 390, height: 500 } });
  const framesInAWhile = () =>
    board.page.evaluate(async () => {
      const pass = async () => {
        for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
        return window.frames_drawn;
      };
      return -(await pass()) + (await pass());
    });
  assert.equal(await framesInAWhile(), 0);
  await board.press("Play");
  assert.ok((await framesInAWhile()) > 0);
  await board.page.evaluate(() => scrollTo(0, 5000));
  assert.equal(await framesInAWhile(), 0);
  await board.page.evaluate(() => scrollTo(0, 0));
  assert.ok((await framesInAWhile()) > 0);
});

test("a link to a step of a huge board opens on that step's call", async (t) => {
  assert.equal(await span(await open(t, "#k=26&step=123456789&pace=code")), 16);
});
