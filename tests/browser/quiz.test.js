import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser(after);

test("Share makes sheets from a pasted roster, which a bad file leaves alone", async (t) => {
  const { page } = await open(t, "");
  await page.getByRole("button", { name: "Share / embed" }).click();
  await page.getByRole("button", { name: /quiz/i }).click();
  const roster = page.getByLabel(/Paste a roster/);
  const pasted = "ID\tName\n007\t<b>Ada</b>\n008\t张三";
  await roster.fill(pasted);
  const buffer = Buffer.from("PK\x03\x04\x14\0\0\0", "latin1");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "a.xlsx", mimeType: "", buffer });
  await page.getByRole("alert").getByText(/CSV/).waitFor();
  assert.equal(await roster.inputValue(), pasted);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download Sheets" }).click(),
  ]);
  await page.setContent(readFileSync(await download.path(), "utf8"));
  assert.match(await page.locator("body").innerText(), /007.*<b>Ada<\/b>[^]*008.*张三/);
});

test("the quiz keeps its roster and seed when it is closed, so later keys still fit", async (t) => {
  const board = await open(t, "");
  const reopen = async () => {
    await board.press("Share / embed");
    await board.press("Paper quiz…");
  };
  const fields = [board.page.getByLabel(/Paste a roster/), board.field("Seed")];
  await reopen();
  await fields[0].fill("Ann\nBo");
  const seed = await fields[1].inputValue();
  await board.page.keyboard.press("Escape");
  await reopen();
  assert.deepEqual(await Promise.all(fields.map((each) => each.inputValue())), ["Ann\nBo", seed]);
});
