// A link, a reload and the browser's Back give back what was on screen.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { solve } from "tromino";
import {
  downloaded,
  driver,
  eventually,
  hostPage,
  MOVING,
  STOPPED_CLOCK,
  useBrowser,
} from "../support/browser.js";
import { scratchFolder } from "../support/helpers.js";
import {
  assertAddress,
  assertRound,
  assertState,
  assertVisible,
  cellOnDiagonal,
  keys,
  lay,
  pictureOf,
  playQuestions,
  roundOf,
  span,
} from "../support/practice.js";

const open = useBrowser(after);

async function sharedLink(board) {
  await board.press("Share / embed");
  return board.field("Link").inputValue();
}

const WAYS_TO_A_PICTURE = {
  async "12 steps on 256 × 256"(t) {
    const board = await open(t, "#k=8");
    for (let i = 0; i < 12; i++) await board.press("Step");
    return board;
  },
  async "a zoom and a drag by hand"(t) {
    const board = await open(t, "#k=6&step=end");
    await board.hover(40.3, 21.7);
    await board.page.mouse.wheel(0, -100);
    await eventually(async () => assert.ok((await span(board)) > 0));
    await board.page.mouse.down();
    await board.hover(35.1, 30.2);
    await board.page.mouse.up();
    return board;
  },
  async "a pause on 1024 × 1024"(t) {
    const board = await open(t, "#k=10");
    await board.press("Play");
    await eventually(async () => assert.ok((await board.get("step")) > 1000));
    await board.press("Pause");
    return board;
  },
};

for (const [name, prepare] of Object.entries(WAYS_TO_A_PICTURE)) {
  test(`after ${name}, the address gives the same picture`, async (t) => {
    const board = await prepare(t);
    const seen = async (each) => [await each.get("step"), await span(each), await pictureOf(each)];
    const expected = await seen(board);
    const elsewhere = await open(t, "about:blank");
    // The address may lag behind the last action, so each try reads it again.
    await eventually(async () => {
      await elsewhere.page.goto("about:blank");
      await elsewhere.page.goto(board.page.url());
      assert.deepEqual(await seen(elsewhere), expected);
    });
    await board.page.reload();
    await eventually(async () => assert.deepEqual(await seen(board), expected));
  });
}

test("a stored view keeps its meaning, and is read from the hash only", async (t) => {
  for (const following of [false, true]) {
    const board = await open(t, `#k=6&view=1,16,32,8${following ? ",follow" : ""}`);
    assert.equal(await span(board), 8);
    assert.deepEqual(await cellOnDiagonal(board, 0.01), { row: 16, col: 32 });
    assert.equal(await board.button("Follow").getAttribute("aria-pressed"), `${following}`);
    await board.press("Zoom out");
    await assertAddress(board, /[#&]view=1,\d+,\d+,16(&|$)/);
  }
  for (const query of ["?format=print&view=x", "?view=1,16,32,8"]) {
    const board = await open(t, `${query}#k=6`);
    assert.deepEqual([await span(board), await board.text(".notices")], [0, ""]);
    await board.press("Step");
    await assertAddress(board, /step=1/);
    assert.deepEqual([...new URL(board.page.url()).searchParams], [...new URLSearchParams(query)]);
  }
});

test("a link at the code's pace shows the code, with its line lit", async (t) => {
  const board = await open(t, "#k=2&hole=0,1&pace=code&step=7");
  await assertVisible(board.element.locator("pre [aria-current]"));
  assert.equal((await board.text("pre [aria-current]")).trim(), "board[tr + s - 1][tc + s] = t;");

  await board.unfold("Code");
  await assertAddress(board, /[#&]panels=/);
  await board.page.reload();
  await assertVisible(board.element.locator(".frames"));
  await assertVisible(board.element.locator("pre"), false);
});

test("panels stay open or closed as they were left", async (t) => {
  const board = await open(t, "#step=3");
  for (const title of ["Board as text", "Call stack"]) await board.unfold(title);
  await assertAddress(board, /[#&]panels=/);
  await board.drawn();
  await board.page.reload();
  await assertVisible(board.element.locator(".as-text table"));
  await assertVisible(board.element.locator(".frames"), false);
});

test("half speed is still half speed after a reload, on another board", async (t) => {
  const board = await open(t, "#k=10", { ...STOPPED_CLOCK, viewport: { width: 400, height: 700 } });
  await board.choose("Speed", "0.5×");
  await board.page.reload();
  await board.choose("Board", "8\u00a0×\u00a08 (k = 3)");
  await board.press("Play");
  await board.page.clock.runFor(4000);
  // The first of 21 tiles comes at once, and the rest take about 20 seconds.
  assert.equal(await board.get("step"), 5);
  assert.match(board.page.url(), /[#&]speed=0\.5x(&|$)/);
});

async function assertPlays(board) {
  const first = await board.get("step");
  await eventually(async () => assert.notEqual(await board.get("step"), first));
}

test("a board that plays by itself is shared playing", async (t) => {
  const board = await open(t, "#autoplay&loop&controls=none", MOVING);
  const link = await sharedLink(board);
  await assertPlays(await open(t, link, MOVING));
  assert.match(link, /[#&]autoplay=true(&|$)/);
  assert.match(await board.field("Element").inputValue(), / autoplay\b/);
  assert.ok(await board.field("Play by itself").isChecked());
});

test("sharing only an empty board warns, unless it plays by itself", async (t) => {
  const board = await open(t);
  const warning = board.page.locator("dialog").getByText(/empty board/);
  await board.press("Share / embed");
  await assertVisible(warning, false);
  await board.choose("Students see", "Only the board");
  await assertVisible(warning);
  assert.equal(await board.field("Play by itself").isChecked(), false);
  await board.field("Play by itself").check();
  await assertVisible(warning, false);
  await assertPlays(await open(t, await board.field("Link").inputValue(), MOVING));
});

const TWO_CASES = "2 2\n1 1\n3 4";
const FORMS = {
  Check: {
    hash: "#mode=check",
    input: "Input (optional)",
    lists: { Format: "boj-22359", Labels: "colors" },
    parameters: { format: "boj-22359", input: TWO_CASES, labels: "colors" },
  },
  "the judge panel": {
    panel: "Judge's input and output",
    input: "Judge's input",
    lists: { Format: "boj-22359" },
    parameters: { judge: "boj-22359", "judge-input": TWO_CASES },
  },
};

for (const [place, { hash, panel, input, lists, parameters }] of Object.entries(FORMS)) {
  test(`a format and an input in ${place} are shared, downloaded and reloaded`, async (t) => {
    const control = ({ page }, role, name) => page.getByRole(role, { name, exact: true });
    async function assertKept(each) {
      await assertVisible(control(each, "textbox", input));
      assert.equal(await control(each, "textbox", input).inputValue(), TWO_CASES);
      for (const [name, value] of Object.entries(lists))
        assert.equal(await control(each, "combobox", name).inputValue(), value);
    }
    const board = await open(t, hash);
    if (panel) await board.unfold(panel);
    for (const [name, value] of Object.entries(lists))
      await control(board, "combobox", name).selectOption(value);
    await control(board, "textbox", input).fill(TWO_CASES);
    await assertKept(board);

    const link = await sharedLink(board);
    await assertKept(await open(t, link));
    const stored = new URLSearchParams(new URL(link).hash.slice(1));
    for (const [name, value] of Object.entries(parameters)) assert.equal(stored.get(name), value);

    const { name, bytes } = await downloaded(board.page, () => board.press("Download the file"));
    const path = join(scratchFolder(), name);
    writeFileSync(path, bytes);
    await assertKept(await open(t, pathToFileURL(path).href));

    await board.page.reload();
    await assertKept(board);
  });
}

test("a round outlives a reload and is in the address, but is not shared", async (t) => {
  const board = await open(t, "#mode=predict");
  await playQuestions(board, "won lost won won");
  const round = await roundOf(board);
  assert.equal(round.marks, "+-++....");
  await board.page.reload();
  await assertRound(board, round);
  assert.equal(await board.text(".marks [aria-current]"), "5");
  await assertAddress(board, /[#&]round=1\./);

  const link = await sharedLink(board);
  assert.doesNotMatch(link + (await board.field("Element").inputValue()), /round=/);
  assert.equal((await roundOf(await open(t, link))).marks, "........");
});

test("a frame keeps its round when its host reloads, and leaves the host's history alone", async (t) => {
  const frame = '<iframe width="1200" height="720" src="/index.html#mode=predict"></iframe>';
  const { page } = await open(t, await hostPage(frame));
  const board = driver(page, page.frameLocator("iframe"));
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await playQuestions(board, "won lost");
  const round = await roundOf(board);
  for (const mode of ["Watch", "Predict"]) await board.press(mode);
  assert.equal(await entries(), before);
  await page.reload();
  await assertRound(board, round);
});

async function goBack({ page }) {
  await page.goBack();
  assert.notEqual(page.url(), "about:blank", "Back left the site");
}

test("Back returns from a problem's link to the checked text", async (t) => {
  const board = await open(t, "#mode=check");
  const box = board.field("Paste what your program printed");
  const text = solve("8 2 2").replace(/ 21 \n$/, " 99 \n");
  await box.fill(text);
  await board.element.locator(".problems button", { hasText: "99" }).click();
  await assertState(board, { mode: "watch", step: 21 });
  await goBack(board);
  await assertState(board, { mode: "check" });
  assert.equal(await box.inputValue(), text);
  await board.page.goForward();
  await assertState(board, { mode: "watch", step: 21 });
});

test("Back and Forward walk through the modes, and take back no answer or tile", async (t) => {
  const board = await open(t);
  await keys(board, "ArrowRight ArrowRight ArrowRight");
  await board.press("Predict");
  await playQuestions(board, "won");
  await board.press("Tile by hand");
  await lay(board, 4, 4, "br");
  const tiles = await board.get("tiles");

  await goBack(board);
  await assertState(board, { mode: "predict", tiles });
  await playQuestions(board, "lost");
  const round = await roundOf(board);
  assert.equal(round.marks, "+-......");
  await goBack(board);
  await assertState(board, { mode: "watch", step: 3, tiles });
  await board.page.goForward();
  await assertRound(board, round);
  await board.page.goForward();
  await assertState(board, { mode: "hand", tiles });
  await board.press("Predict");
  await assertRound(board, round);
});

test("a reload keeps the last step even if it began before the address caught up", async (t) => {
  const board = await open(t, "#k=4");
  for (let i = 0; i < 3; i++) await keys(board, "ArrowRight");
  await eventually(() => assert.match(board.page.url(), /step=3/));
  await board.page.evaluate(() => history.replaceState(history.state, "", "#k=4&step=1"));
  await board.page.reload();
  await assertState(board, { step: 3 });
});

test("a reload keeps the last step even if the browser drops the entry's state", async (t) => {
  const board = await open(t, "#k=4");
  await keys(board, "ArrowRight");
  await assertAddress(board, /step=1/);
  const earlier = board.page.url();
  await keys(board, "ArrowRight ArrowRight");
  await assertAddress(board, /step=3/);
  await board.page.evaluate((address) => history.replaceState(null, "", address), earlier);
  await board.page.reload();
  await assertState(board, { step: 3 });
});

test("a link that is reloaded before it has started is not taken for the last one", async (t) => {
  const board = await open(t, "#k=4");
  await keys(board, "ArrowRight");
  await assertAddress(board, /step=1/);
  await board.page.evaluate(() => history.replaceState(null, "", "#k=5&step=7"));
  await board.page.reload();
  await assertState(board, { k: 5, step: 7 });
});

for (const count of [2, 40]) {
  test(`a reload at once after ${count} quick steps keeps the last`, async (t) => {
    const board = await open(t, "#k=4");
    for (let i = 0; i < count; i++) await keys(board, "ArrowRight");
    await board.page.reload();
    await assertState(board, { step: count });
  });
}
