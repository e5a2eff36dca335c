import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, useBrowser } from "../support/browser.js";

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
  assert.match(await board.sentence(), /^7 × 13 is 7 × 7 and 7 × 6\./);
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
