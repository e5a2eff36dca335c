import assert from "node:assert/strict";
import { after, test } from "node:test";
import { quizFiles } from "../../web/kit/quiz/index.js";
import { launch } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());
const students = ["007 Ann Lee", "", "欧阳".repeat(200), "W".repeat(400), ..."ABCDEF"];

for (const lang of ["en", "zh"]) {
  for (const format of ["A4", "Letter"]) {
    test(`one page a student, and compact keys (${lang}, ${format})`, async () => {
      const page = await browser.newPage();
      const counts = [];
      for (const { content } of quizFiles({ students, seed: "1", lang, page: "tromino.html" })) {
        await page.setContent(content);
        const pdf = await page.pdf({ format });
        counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
      }
      assert.equal(counts[0], students.length);
      assert.ok(counts[1] <= 2, `${counts[1]} pages of keys`);
    });
  }
}
