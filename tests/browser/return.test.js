// The dialog alone, on the teacher's page, with a class that needs no marking.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { downloaded, eventually, useBrowser } from "../support/browser.js";
import { root } from "../support/helpers.js";
import { unzipped, work } from "../support/sheets.js";

const open = useBrowser(after);

const contents = `import { showReturn } from "./web/teach/return/index.js";
window.showReturn = (lang, students) => showReturn({
  lang,
  students: students.map((each) => ({ ...each, page: () => each.name })),
  onAbsent: (absent) => (window.absent = absent),
});`;

test("a teacher chooses the column, settles a doubt, and keeps both on reopening", async (t) => {
  const { page, field, choose, press, button } = await open(
    t,
    pathToFileURL(join(root, "dist/teach.html")).href,
  );
  const script = await build({ stdin: { contents, resolveDir: root }, bundle: true, write: false });
  await page.evaluate(script.outputFiles[0].text);
  const students = [work("1001", "<b>Ann", 80), work("1002", "Bo", 40), work("1002", "Bo v2", 60)];
  const show = () => page.evaluate(`showReturn("en", ${JSON.stringify(students)})`);
  const give = (name, text) =>
    field("Grade sheet").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
  const sheet = (a, b) => `ID,Name,Lab 1,Lab 2\n1001,Ann,,${a}\n1002,Bo,,${b}\n1003,<i>Cy,,\n`;

  await show();
  await give("class.csv", sheet(3, ""));
  await page.getByText("Choose the column that the marks go in.").waitFor();
  assert.equal(await button("Download the filled sheet").getAttribute("aria-disabled"), "true");
  const reason = () => button("Download the filled sheet").getAttribute("title");
  assert.equal(await reason(), "Choose the column that the marks go in.");
  assert.deepEqual(await page.evaluate("absent"), [{ id: "1003", name: "<i>Cy" }]);
  await page.getByText("1003 <i>Cy").waitFor();
  await choose("Marks go in", "D: Lab 2");
  assert.equal(await reason(), null);
  await field("Out of").fill("10");
  await page.getByRole("checkbox", { name: /Bo v2/ }).press("Space");
  await page.getByRole("checkbox", { name: /^Replace/ }).check();

  await give("old.xls", "\0\0\0\0");
  await eventually(async () =>
    assert.match(await page.locator("dialog .problem").innerText(), /\.xls/),
  );
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await show();
  const filled = await downloaded(page, () => press("Download the filled sheet"));
  assert.deepEqual([filled.name, `${filled.bytes}`], ["class-filled.csv", sheet(8, 6)]);
  const pages = await downloaded(page, () => press("Download the feedback zip"));
  assert.equal(unzipped(pages.bytes)["1002 Bo v2.html"], "Bo v2");
});
