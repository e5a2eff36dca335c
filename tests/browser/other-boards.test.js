import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, PHONE, useBrowser } from "../support/browser.js";

const open = useBrowser(after);

/** The middle of the canvas is the middle cell of an odd board. */
const clickMiddle = (board) => board.canvas.click();

test("another board is one click away, and so is the way back", async (t) => {
  const board = await open(t, "#k=3&hole=0,1");
  await board.press("Other board");
  await board.type("Rows", "5");
  await board.type("Columns", "5");
  assert.match(await board.sentence(), /5 × 5 board has no tiling.*9 cells/);
  await assertAccessible(board.page);
  await board.type("Holes", "");
  await clickMiddle(board);
  assert.deepEqual(await board.get("holes"), [{ row: 2, col: 2 }]);
  assert.match(await board.sentence(), /can be tiled, with 8 tiles/);
  await eventually(() => assert.match(board.page.url(), /#rows=5&cols=5&holes=2,2$/));
  await board.unfold("Map of holes");
  await eventually(async () => assert.match(await board.text(".map"), /at \(2, 2\): 32/));
  await board.press("2ᵏ board");
  assert.deepEqual([await board.get("rows"), await board.get("holes")], [8, [{ row: 0, col: 1 }]]);
  assert.equal(await board.text(":focus"), "Other board");
});

test("the keyboard adds and removes holes, in x and y", async (t) => {
  const board = await open(t, "#rows=3&cols=5&coords=xy");
  await board.canvas.focus();
  const keys = async (...list) => {
    for (const key of list) await board.page.keyboard.press(key);
    return (await board.canvas.getAttribute("aria-label")).replaceAll("\u00a0", " ");
  };
  assert.equal(
    await keys("Enter", "Enter", "Enter", "ArrowUp", "Enter", "Enter"),
    "3 × 5 board with its holes at (3, 3), (3, 2)",
  );
  assert.equal(await keys("Enter", "Enter"), "3 × 5 board with its hole at (3, 2)");
});

test("the cuts are told, and a part of the tree goes to its first tile", async (t) => {
  const board = await open(t, "#rows=7&cols=13&holes=3,4&step=1");
  assert.match(await board.sentence(), /^Cut 7 × 13 into 7 × 7 and 7 × 6\./);
  assert.equal(await board.element.locator(".node[aria-current]").count(), 1);
  assert.equal(await board.element.locator(".card.code").isVisible(), false);
  await assertAccessible(board.page);
  await board.element.locator(".node", { hasText: /^7\s×\s6$/ }).click();
  assert.equal(await board.get("step"), 48 / 3 + 1);
});

test("a strip thinner than a pixel is drawn and exported", async (t) => {
  const board = await open(t, "#rows=2&cols=16383&step=5000");
  await board.press("Fit");
  await board.drawn();
  assert.equal(await board.canvas.isVisible(), true);
  await board.press("Export");
  for (const [kind, name] of [
    ["PNG", "tromino-2x16383-step-5000.png"],
    ["GIF", "tromino-2x16383.gif"],
  ]) {
    const [download] = await Promise.all([board.page.waitForEvent("download"), board.press(kind)]);
    assert.equal(download.suggestedFilename(), name);
  }
});

test("a board that cannot be cut says so once, and has no stack or tree", async (t) => {
  const board = await open(t, "#rows=7&holes=2,2&step=1");
  assert.match(await board.sentence(), /^No straight cut.*7 × 7 board is a base case/);
  await board.press("Step");
  assert.equal(await board.sentence(), "Tile 2 goes in, and the board needs 14 more.");
  assert.equal(await board.element.locator(".card:is(.stack, .tree):visible").count(), 0);
});

test("a tap or a click on a tiled board asks before it adds a hole", async (t) => {
  for (const options of [PHONE, {}]) {
    const board = await open(t, "#rows=6&cols=6&step=end", options);
    await board.canvas[options.hasTouch ? "tap" : "click"]();
    assert.match(await board.text(".inspector"), /tile \d+/);
    assert.deepEqual([await board.get("holes"), await board.get("step")], [[], 12]);
    await board.press("Add a hole here");
    assert.match(await board.sentence(), /no tiling/);
  }
});

test("on a phone, the reason for no tiling comes straight under the board", async (t) => {
  const board = await open(t, "#rows=5&holes=0,1", PHONE);
  const { y, height } = await board.canvas.boundingBox();
  assert.ok((await board.element.locator(".sentence").boundingBox()).y < y + height + 24);
});

test("the map leaves several holes off, and says so", async (t) => {
  const board = await open(t, "#rows=7&holes=0,0;0,1;1,0;3,3&panels=map");
  assert.match(await board.sentence(), /one hole, so it leaves out your 4/);
  await clickMiddle(board);
  assert.deepEqual(await board.get("holes"), [{ row: 3, col: 3 }]);
});

test("the map's key explains an exponent only where there is one", async (t) => {
  const board = await open(t, "#rows=5&cols=5&holes=0,0&panels=map");
  await eventually(async () => assert.match(await board.text(".map"), /at \(0, 0\): 8/));
  assert.doesNotMatch(await board.text(".map"), /1\.5e9/);
  await board.set({ rows: 10, cols: 10 });
  await eventually(async () => assert.match(await board.text(".map"), /1\.5e9/));
});

test("an error names a hole as it was typed", async (t) => {
  for (const [coords, typed, message] of [
    ["one", "2,2; 2,2", /\(2, 2\) is given twice/],
    ["xy", "5,1; 5,1", /\(5, 1\) is given twice/],
    ["xy", "1,5", /\(1, 5\) is off .* x runs from 1 to 5, and y to 3/],
  ]) {
    const board = await open(t, `#rows=3&cols=5&coords=${coords}`);
    await board.type("Holes", typed);
    assert.match(await board.text("#holes-problem"), message);
  }
});
