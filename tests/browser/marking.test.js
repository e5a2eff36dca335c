// The Mark step, with work that needs no compiler.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, serve, useBrowser } from "../support/browser.js";
import { zip } from "../support/classes.js";

const open = useBrowser(after);
const MARK = `${await serve({})}/teach.html#step=mark`;

const give = (page, entries) =>
  page
    .locator("input[data-key=archive]")
    .setInputFiles({ name: "lab.zip", mimeType: "", buffer: zip(entries) });
const lists = (page, expected) =>
  eventually(async () =>
    assert.deepEqual(await page.locator("button.student").allTextContents(), expected),
  );

for (const id of ["2021001 ", ""])
  test(`a marked student with ${id ? "an" : "no"} id keeps one row when the names are read in another encoding`, async (t) => {
    const { page, choose, field } = await open(t, MARK);
    await give(page, [[`${id}张三.png`, "x", { encoding: "gbk" }]]);
    await field("Mark").fill("50");
    await page.getByText("Do the names look garbled?").click();
    await choose("Their encoding", "Western (Windows-1252)");
    await lists(page, [`${id}ÕÅÈýonly a picture✎ 50`]);
    await choose("Their encoding", "简体中文 (GBK)");
    await lists(page, [`${id}张三only a picture✎ 50`]);
  });

test("Java follows the assignment's languages when it is marked again", async (t) => {
  const { page, press } = await open(t, MARK);
  async function toggleJava() {
    await page.getByRole("link", { name: "1 Set the work" }).click();
    await page.getByRole("checkbox", { name: "Java", exact: true }).click();
    await page.getByRole("link", { name: "3 Mark" }).click();
  }
  const isIn = (group) => page.locator(".groups summary", { hasText: group }).waitFor();
  await toggleJava();
  await give(page, [["1_a.java", "class Main { public static void main(String[] a) {} }"]]);
  await isIn("Needs you");
  for (const group of ["Needs the command", "Needs you"]) {
    await toggleJava();
    await press("Mark 1 again");
    await isIn(group);
  }
});

test("the count of those who need the teacher falls as they are marked", async (t) => {
  const { page, field } = await open(t, MARK);
  await give(page, [
    ["1_a.png", "x"],
    ["2_b.png", "y"],
  ]);
  await field("Mark").fill("50");
  await page.locator(".groups summary", { hasText: /^Needs you1 left$/ }).waitFor();
});

test("each button that cannot be used says why", async (t) => {
  const { page, press } = await open(t, MARK);
  await give(page, [["1_a.png", "x"]]);
  await press("Return to the course site");
  const reasons = await page
    .locator("[aria-disabled]")
    .evaluateAll((all) => all.map(({ title }) => title));
  assert.deepEqual(reasons, [
    "This is the first in the list.",
    "This is the last in the list.",
    "No one has a mark or a comment yet.",
  ]);
  await page.locator("dialog [aria-disabled]").click({ force: true });
  await page.getByRole("dialog").getByText(reasons[2]).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Quiz and SCORM" }).click();
  const print = page.getByRole("button", { name: "Print Sheets" });
  assert.match(await print.getAttribute("title"), /^First give a roster/);
});

test("most of the class's work is replaced once the teacher agrees, even by older work", async (t) => {
  const { page, press, field } = await open(t, MARK);
  const handedIn = (content) => ["1_a", "2_b", "3_c"].map((name) => [`${name}.png`, content]);
  await give(page, handedIn("first"));
  await field("Mark").fill("50");
  for (const [content, note] of [
    ["second", "new work"],
    ["first", "only a picture"],
  ]) {
    await give(page, handedIn(content));
    await press("Replace their work");
    await lists(page, [`1 a${note}✎ 50`, "2 bonly a picture", "3 conly a picture"]);
  }
});

test("a site without compilers says so, and keeps the work to mark again", async (t) => {
  const { page, button } = await open(t, MARK);
  await page.route("**/toolchains/**", (route) => route.fulfill({ status: 404 }));
  await give(page, [
    ["1_a.c", "int main() {}"],
    ["2_b.py", "print(1)"],
  ]);
  await page.getByText("could not be loaded").waitFor();
  await button("Mark 2 again").waitFor();
});
