// A teacher's whole way, and what must never lose a mark.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { downloaded, eventually, serve, useBrowser } from "../support/browser.js";
import { folderOf, grade, RIGHT, zip } from "../support/classes.js";
import { root } from "../support/helpers.js";
import { csvRows, moodleSheet, unzipped } from "../support/sheets.js";
import { studioOf } from "../support/studio.js";

const open = useBrowser(after);
const site = await serve({});
const MARK = `${site}/teach.html#step=mark`;
/** Ann is right. Bo and Cy share a slip, and the teacher has given Bo 85. */
const SAVED = join(root, "tests/classroom/marks-1.json");
const SLIP = RIGHT.replace("size == 1", "size == 2");

function deskOf(page) {
  const give = (key, name, buffer) =>
    page
      .locator(`input[data-key=${key}]`)
      .setInputFiles(buffer ? { name, buffer, mimeType: "" } : name);
  return {
    give,
    async mark(name, buffer) {
      await give("archive", name, buffer);
      await page.locator("[data-state=busy]").waitFor({ state: "attached" });
      await page.locator("[data-state=done]").waitFor({ timeout: 240_000 });
    },
    choose: (name) => page.locator(".student", { hasText: name }).click(),
    markField: page.getByRole("textbox", { name: "Mark", exact: true }),
    comment: page.getByRole("textbox", { name: "Comment" }),
    lists: (expected) =>
      eventually(async () => {
        const students = await page
          .locator("button.student")
          .evaluateAll((all) =>
            all.map(({ firstChild, lastChild }) =>
              `${firstChild.textContent} ${lastChild.textContent}`.trim(),
            ),
          );
        assert.deepEqual(students.sort(), expected);
      }),
  };
}

test("a teacher sets the work, marks it as the command does, edits, reloads and returns it", async (t) => {
  const { page, field, choose, press } = await open(t, `${site}/teach.html#step=set`);
  const desk = deskOf(page);
  await field("Title").fill("Lab <2>");
  await choose("Largest board", "4 × 4");

  const link = await page.getByRole("link", { name: "Try it as a student" }).getAttribute("href");
  const student = studioOf(await open(t, new URL(link, page.url()).href));
  await student.element.getByText("Lab <2>").waitFor();
  const seen = await student.runProgram({ language: "c", source: SLIP });
  assert.deepEqual([seen.verdict, seen.runs], ["fail", 20]);

  const handedIn = zip([
    ["Ann_1_assignsubmission_file/算法设计与分析实验二/棋盘覆盖问题的分治算法.c", RIGHT],
    ["Bo_2_assignsubmission_file/main.c", SLIP],
    ["Cy_3_assignsubmission_file/report.md", `My program:\n\n\`\`\`c\n${SLIP}\`\`\`\n`],
    ["<i>Di_4_assignsubmission_file/photo.jpg", "x"],
  ]);
  await page.getByRole("link", { name: "3 Mark" }).click();
  await desk.mark("lab2.zip", handedIn);
  await desk.lists(["1 Ann 100", "2 Bo 75", "3 Cy 75", "4 <i>Di"]);
  assert.match(
    await page.locator(".groups").innerText(),
    /^Needs you\s+1\s+4 <i>Di\s+only a picture/i,
  );
  const command = grade(join(folderOf({ "lab2.zip": handedIn }), "lab2.zip"));
  assert.equal(
    `${(await downloaded(page, () => press("marks.csv"))).bytes}`,
    command.read("marks.csv"),
  );

  // By keyboard alone: a mark for Di, and then a comment for Bo's whole group.
  await desk.markField.focus();
  await page.keyboard.type("40\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type("See line <4>.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await page.keyboard.press("PageDown");
  assert.match(
    await page.locator(".work").innerText(),
    /^3 Cy · main\.c, from .*report\.md.*same slip.*2 Bo/s,
  );
  await page.reload();
  await desk.lists(["1 Ann 100", "2 Bo ✎ 75", "3 Cy ✎ 75", "4 <i>Di ✎ 40"]);
  assert.equal(await desk.comment.inputValue(), "See line <4>.");

  await desk.mark(
    "late.zip",
    zip([
      ["Bo_2_assignsubmission_file/main.c", RIGHT],
      ["Ed_5_assignsubmission_file/Main.java", "class Main {}"],
    ]),
  );
  await desk.lists(["1 Ann 100", "2 Bo ✎ 100", "3 Cy ✎ 75", "4 <i>Di ✎ 40", "5 Ed"]);
  assert.match(
    await page.locator(".groups").innerText(),
    /2 Bo\s+new work.*Needs the command.*5 Ed/is,
  );

  await press("Return to the course site");
  const sheet = moodleSheet([
    [1, "Ann"],
    [2, "Bo"],
    [3, "Cy"],
    [4, "<i>Di"],
    [5, "Ed"],
    [6, "Flo"],
  ]);
  await field("Grade sheet").setInputFiles({
    name: "Grades.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(sheet),
  });
  await page.getByRole("dialog").getByText("Flo").waitFor();
  const filled = await downloaded(page, () => press("Download the filled sheet"));
  assert.deepEqual(
    csvRows(filled.bytes)
      .slice(1)
      .map((row) => row[4] && Number(row[4])),
    [20, 20, 15, 8, "", ""],
  );
  const pages = unzipped((await downloaded(page, () => press("Download the feedback zip"))).bytes);
  assert.match(
    Object.entries(pages).find(([path]) => path.startsWith("Cy_3"))[1],
    /See line &#60;4&#62;/,
  );
  await page.keyboard.press("Escape");
  assert.match(await page.locator(".roll").innerText(), /5 of 6 handed in.*Nothing handed in/is);
});

test("two tabs, a group's mark, a bad mark and a bad file lose nothing, and Clear leaves nothing", async (t) => {
  const { page, press } = await open(t, MARK);
  const other = await page.context().newPage();
  await other.goto(MARK);
  const [here, there] = [page, other].map(deskOf);
  await here.give("saved", SAVED);
  await there.lists(["1 ann 100", "2 bo ✎ 85", "3 cy 75"]);

  await there.choose("bo");
  await there.comment.fill("From the other tab.");
  await here.choose("cy");
  await here.markField.fill("");
  await here.markField.pressSequentially("150");
  await page.getByText("A mark is a number from 0 to 100.").waitFor();
  await here.lists(["1 ann 100", "2 bo ✎ 85", "3 cy 75"]);
  await here.markField.fill("７０");
  await page.getByRole("checkbox", { name: /Use for all 2/ }).check();
  await there.lists(["1 ann 100", "2 bo ✎ 85", "3 cy ✎ 70"]);
  await other.close();

  await here.give(
    "archive",
    "lab3.zip",
    zip(["1_ann", "2_bo", "3_cy"].map((name) => [`${name}.c`, name])),
  );
  await page.getByText("new work from 3 students").waitFor();
  await press("Cancel");
  await here.give("archive", "Grades.csv", Buffer.from("id,name"));
  await page.getByText("That is a grade sheet.").waitFor();
  await here.give("archive", "stray.jpg", Buffer.from("x"));
  await here.choose("stray");
  page.on("dialog", (dialog) => dialog.accept());
  await press("Remove from the class");
  await page.getByText("Removed from the class: 1").click();
  await press("Put back stray");
  await here.lists(["1 ann 100", "2 bo ✎ 85", "3 cy ✎ 70", "stray"]);
  await press("Remove from the class");
  await here.give("saved", SAVED);
  await page.getByText("is later than the file's").waitFor();
  await here.give("saved", "marks.json", Buffer.from('{"format":"tromino-marks","vers'));
  await page.getByText("marks.json is damaged").waitFor();
  const saved = await downloaded(page, () => press("Save marks"));
  await press("Clear");
  await press("Remove them");
  await page.reload();
  await page.getByText("Drop the class's work here").waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["tromino-assignment"]);

  const elsewhere = await open(t, MARK);
  const desk = deskOf(elsewhere.page);
  await desk.give("saved", saved.name, saved.bytes);
  await desk.choose("bo");
  await desk.lists(["1 ann 100", "2 bo ✎ 85", "3 cy ✎ 70"]);
  assert.equal(await desk.comment.inputValue(), "From the other tab.");
  await elsewhere.page.getByText("What you wrote earlier").click();
  await elsewhere.press("Nearly.");
  await eventually(async () => assert.equal(await desk.comment.inputValue(), "Nearly."));
});

test("where nothing can be stored, the page says so", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
  const { page } = await open(t, MARK, { before });
  await deskOf(page).give("saved", SAVED);
  await page.getByText("could not store the marks").waitFor();
});

test("the board opens at the wrong write, and plays from the start", async (t) => {
  const { page } = await open(t, MARK);
  await deskOf(page).mark("lab.zip", zip([["1_a.c", RIGHT.replace("size == 1", "size == 0")]]));
  assert.match(await page.locator(".evidence p").innerText(), /Line \d+ writes/);
  const slider = page.locator(".replay input");
  const opening = Number(await slider.inputValue());
  assert.ok(opening < Number(await slider.getAttribute("max")));
  const first = await page
    .locator(".replay button")
    .evaluate((play) => (play.click(), play.nextSibling.value));
  assert.equal(first, "0");
});
