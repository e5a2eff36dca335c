// The page while its second script is still on the way.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { solve } from "tromino";
import { downloaded, eventually, hostPage, serve, useBrowser } from "../support/browser.js";
import { read } from "../support/helpers.js";

const open = useBrowser(after);
const PAGE = read("dist/index.html");
const CUT = PAGE.indexOf('<script id="tromino-late">') + 1000;

/** Opens the page from a server that holds back its end, at each load. */
async function openSlowly(t, hash = "") {
  let held;
  const server = createServer(({ url }, response) => {
    if (url !== "/") return response.writeHead(404).end();
    held = response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    held.write(PAGE.slice(0, CUT));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const board = await open(t, "about:blank");
  const { page } = board;
  const arrived = () => page.waitForSelector("#tromino-late", { state: "attached" });
  await page.goto(`http://127.0.0.1:${server.address().port}/${hash}`, { waitUntil: "commit" });
  await arrived();
  return {
    ...board,
    reload: () => page.reload({ waitUntil: "commit" }).then(arrived),
    release: () => (held.end(PAGE.slice(CUT)), page.waitForLoadState()),
    truncate: () => (held.end(), page.waitForLoadState()),
    fail: () => held.destroy(),
  };
}

test("Watch draws and steps before the rest has come, and stays as it was", async (t) => {
  const board = await openSlowly(t, "#k=2&hole=1,1");
  await eventually(async () => assert.ok(await board.page.evaluate(() => window.frames_drawn)));
  const before = await board.sentence();
  await board.page.keyboard.press("ArrowRight");
  await eventually(async () => assert.notEqual(await board.sentence(), before));
  await board.release();
  assert.deepEqual([await board.get("k"), await board.get("step")], [2, 1]);
  assert.equal(await board.page.getByText("Loading…").filter({ visible: true }).count(), 0);
});

test("cards that are open early are filled when the rest has come", async (t) => {
  const hash = "#pace=code&step=2&panels=code,judge";
  const usual = await open(t, hash);
  const board = await openSlowly(t, hash);
  await eventually(async () => assert.equal(await board.sentence(), await usual.sentence()));
  await board.release();
  for (const card of ["details.code", "details.judge"])
    assert.equal(await board.text(card), await usual.text(card));
  assert.match(await board.text("details.code"), /tr = 0/);
});

test("a tab that is pressed early waits, and opens as it would have", async (t) => {
  const usual = await open(t, "#mode=learn");
  const board = await openSlowly(t);
  for (const tab of ["Predict", "Tile by hand", "My program", "Watch", "Learn"])
    await board.press(tab);
  await board.element.getByText("Loading…").waitFor();
  assert.equal(await board.canvas.isVisible(), false);
  await board.release();
  await board.drawn();
  assert.equal(await board.text(".layout"), await usual.text(".layout"));
  assert.deepEqual(await board.canvas.boundingBox(), await usual.canvas.boundingBox());
});

test("Present, pressed early, takes its shape once the rest has come", async (t) => {
  const board = await openSlowly(t, "#step=7");
  await board.press("Present");
  await board.release();
  await board.element.locator(".setup").waitFor({ state: "hidden" });
  assert.ok(await board.element.locator(".frames").isVisible());
});

test("a link to another mode shows only that it is loading", async (t) => {
  const board = await openSlowly(t, "#mode=predict&seed=ada");
  assert.equal(await board.page.locator("body").innerText(), "Loading… 正在加载…");
  await board.release();
  assert.deepEqual([await board.get("mode"), await board.get("seed")], ["predict", "ada"]);
});

test("a link to Watch that holds another mode's work waits too, and keeps the work", async (t) => {
  for (const [name, value] of Object.entries({ tiles: "1.2.0.17", panels: "expected" })) {
    const board = await openSlowly(t, `#${name}=${value}`);
    await board.release();
    assert.deepEqual([await board.get(name), await board.text(".notices")], [value, ""]);
  }
});

test("a link that is opened early, in the same tab, is followed when the rest has come", async (t) => {
  const board = await openSlowly(t, "#k=4");
  await board.page.evaluate(() => (location.hash = "mode=hand&tiles=1.2.0.17"));
  await board.release();
  assert.deepEqual([await board.get("tiles"), await board.text(".notices")], ["1.2.0.17", ""]);
});

test("a file that is dropped early is checked, and outlasts reloads that never finish", async (t) => {
  const board = await openSlowly(t);
  const text = `棋盘\n${solve("4 1 1")}`;
  await board.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "out.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await board.element.getByText("Loading…").waitFor();
  await board.release();
  const printout = board.element.locator("#printout");
  await eventually(async () => assert.equal(await printout.inputValue(), text));
  await board.press("Watch");
  await board.reload();
  await board.reload();
  await board.release();
  await board.set({ mode: "check" });
  assert.equal(await printout.inputValue(), text);
});

test("Share, pressed early, opens once and gives the whole page and script", async (t) => {
  const board = await openSlowly(t, "#k=2");
  for (const name of ["Export", "Share / embed", "Share / embed"]) await board.press(name);
  await board.release();
  assert.deepEqual(await board.page.locator("dialog h2").allInnerTexts(), ["Share / embed"]);
  const [file, script] = [
    await downloaded(board.page, () => board.press("Download the file")),
    await downloaded(board.page, () =>
      board.page.getByRole("button", { name: /tromino\.min\.js/ }).click(),
    ),
  ];
  assert.doesNotMatch(`${file.bytes}`, /<html[^>]*data-loading/);
  const site = await serve({ "/index.html": file.bytes, "/saved.js": script.bytes });
  const host = `<script src="${site}/saved.js"></script><tromino-board k="2"></tromino-board>`;
  for (const address of [site, await hostPage(host)]) {
    const copy = await open(t, address);
    await copy.press("Tile by hand");
    await copy.button("Hint").waitFor();
    assert.equal(await copy.get("k"), 2);
  }
});

test("a download that fails half way says so, and does not blame the browser", async (t) => {
  for (const end of ["fail", "truncate"]) {
    const board = await openSlowly(t, "#mode=hand");
    await board[end]();
    await board.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    const text = await board.page.locator("body").innerText();
    assert.match(text, /has not finished loading/);
    assert.doesNotMatch(text, /too old|JavaScript/);
  }
});
