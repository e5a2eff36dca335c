// My program from end to end, with the real toolchains.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, hostPage, PHONE, SCRIPT, serve, useBrowser } from "../support/browser.js";
import { studioOf } from "../support/studio.js";

const open = useBrowser(after);
const site = await serve({});
const openStudio = async (t, address = `${site}/#mode=run`) => studioOf(await open(t, address));

const RIGHT = `#include <stdio.h>
int board[64][64], tile = 1;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = tile++, s = size / 2;
  if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
  else {
    board[tr + s - 1][tc + s - 1] = t;
    cover(tr, tc, tr + s - 1, tc + s - 1, s);
  }
  if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
  else {
    board[tr + s - 1][tc + s] = t;
    cover(tr, tc + s, tr + s - 1, tc + s, s);
  }
  if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
  else {
    board[tr + s][tc + s - 1] = t;
    cover(tr + s, tc, tr + s, tc + s - 1, s);
  }
  if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
  else {
    board[tr + s][tc + s] = t;
    cover(tr + s, tc + s, tr + s, tc + s, s);
  }
}
int main(void) {
  int n, r, c;
  scanf("%d %d %d", &n, &r, &c);
  cover(0, 0, r, c, n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) printf("%4d", board[i][j]);
    printf("\\n");
  }
}
`;
/** Line 19 passes on the wrong hole. */
const WRONG = RIGHT.replace("tr + s, tc + s - 1, s)", "tr + s, tc, s)");
const ENDLESS = "while True:\n    pass\n";

test("a program that reads the column first is told so, and fails once a format is set", async (t) => {
  const source = RIGHT.replace("&r, &c", "&c, &r");
  const free = await openStudio(t);
  await free.runProgram({ language: "c", source });
  await free.shows(".verdict", /Right for all 340 holes, if the column comes before the row\./);
  assert.equal(await free.element.locator(".verdict").getAttribute("data-tone"), null);

  const held = await openStudio(t, `${site}/#mode=run&format=textbook`);
  const { verdict, convention } = await held.runProgram({ language: "c", source });
  assert.deepEqual([verdict, convention.source], ["fail", "given"]);
  await held.shows(".program", /held to the format “textbook”/);
});

test("on a phone, the editor goes from the end of the code to an error", async (t) => {
  const board = studioOf(await open(t, `${site}/#mode=run`, PHONE));
  await board.paste(RIGHT.replace("tile++", "tiles++"));
  await board.run();
  const topOf = async (css) => (await board.element.locator(css).boundingBox()).y;
  await eventually(async () => assert.ok((await topOf(".line-error")) >= (await topOf(".editor"))));
});

test("C: an error, then a bug, and then a right program", async (t) => {
  const board = await openStudio(t);
  await board.paste(RIGHT.replace("tile++", "tiles++"));
  await board.run();
  await board.shows(".verdict", /does not compile[^]*line 5/);
  assert.match(await board.text(".line-error"), /tiles\+\+/);
  assert.match(await board.text(".line-message"), /undeclared/);

  await board.paste(WRONG);
  await board.button("Run on every hole").dblclick();
  await board.button("First wrong write").waitFor({ timeout: 120_000 });
  await board.shows(".verdict", /Wrong for \d+ of 340 holes\. .* 4 0 0/);
  const fault = /Line 13 writes 4 on \(2, 1\), which tile 1 already covers/;
  await board.shows(".step", fault);
  assert.match(await board.text(".line-lit"), /board\[tr \+ s - 1\]\[tc \+ s\]/);
  await board.button("Run on every hole").waitFor({ timeout: 120_000 });
  assert.match(await board.text(".calls"), /line 19[^]*line 13/);
  await board.press("Go to the start");
  await board.press("Step");
  await board.shows(".step", /Line 13 writes 2 on \(0, 1\)/);
  await board.press("First wrong write");
  await board.shows(".step", fault);

  await board.element.getByRole("gridcell", { name: /^\(3,.0\) right/ }).click();
  await board.shows(".step", /This board is right/);
  await board.page.keyboard.press("ArrowRight");
  await board.shows(".findings", /printed for “4 3 1”/);

  await board.editor.press("Enter");
  await board.shows(".stale", /before your change/);
  assert.equal(await board.element.locator(".line-lit, .line-suspect").count(), 0);

  await board.paste(RIGHT);
  await board.run();
  await board.shows(".verdict", /Right for all 340 holes/);
  await board.shows(".step", /calls.*top-left, top-right, bottom-left, bottom-right/);
});

test("the checklist names the step, and the repair its line, and then its change", async (t) => {
  const board = await openStudio(t);
  await board.runProgram({ language: "c", source: WRONG });
  await board.shows(".headline", /The fault is in its recursion/);
  const failed = await board.element.locator('.checklist [data-passed="false"]').allInnerTexts();
  assert.equal(failed.length, 2);
  assert.match(failed[0], /its hole: wrong at the bottom-left/);
  await board.shows(".repair", /A change to line 19 makes its recursion right\. Likely bug/);
  assert.match(await board.text(".line-suspect"), /cover\(tr \+ s, tc, tr \+ s, tc, s\)/);
  assert.equal(await board.element.locator(".edit").count(), 0);
  await board.press("Show the change");
  await board.shows(".edit ins", /s - 1|1 \+ s|s \+ tc/);

  const fixed = RIGHT.replace(/scanf.*/, "n = 8, r = 2, c = 5;");
  const { part, recursion } = await board.runProgram({ language: "c", source: fixed });
  assert.deepEqual([part, recursion.name], ["recursion", "cover"]);
  await board.shows(".headline", /recursion is right for all 340 holes.*main was not tried/);
  assert.equal(await board.text(".repair"), "");
  await board.element
    .getByRole("gridcell", { name: /^\(1,.1\) right/ })
    .first()
    .click();
  await board.shows(".step", /This board is right. It made 5 calls/);
});

test("every language's examples are what they say", async (t) => {
  const board = await openStudio(t);
  for (const language of ["C", "C++", "Python"]) {
    await board.choose("Language", language);
    await board.choose("Examples", "A right program");
    await board.run();
    await board.shows(".verdict", /Right for all 340 holes/);
    await board.choose("Examples", "One with a bug");
    await board.run();
    await board.shows(".verdict", /Wrong for/);
    await board.shows(".step", /Line \d+/);
    await board.shows(".repair", /A change to line \d+/);
  }
});

test("Stop ends an endless loop, and a run goes on behind another mode or language", async (t) => {
  const board = await openStudio(t);
  await board.paste(ENDLESS);
  await board.press("Run on every hole");
  await board.shows(".verdict", /Compiling|Running/);
  await board.press("Stop");
  await board.shows(".verdict", /Stopped/);

  await board.choose("Examples", "A right program");
  await board.press("Run on every hole");
  await board.press("Watch");
  await board.press("中文");
  await board.page.goBack();
  await board.element.getByText("340 个位置全部正确").waitFor({ timeout: 120_000 });
});

test("runProgram reports, fires result, takes turns, and ends with its element", async (t) => {
  const board = await openStudio(t, await hostPage(`${SCRIPT}<tromino-board mode="predict">`));
  const { reports, events } = await board.element.evaluate(
    async (node, sources) => {
      const events = [];
      node.addEventListener("result", ({ detail }) => events.push(detail));
      const runs = sources.map((source) => node.runProgram({ language: "c", source }));
      return { reports: await Promise.all(runs), events };
    },
    [RIGHT, WRONG],
  );
  assert.deepEqual(
    reports.map(({ verdict, runs, suspects }) => [verdict, runs, suspects[0]]),
    [
      ["pass", 340, undefined],
      ["fail", 340, 19],
    ],
  );
  assert.deepEqual(
    events.map(({ mode, score, report }) => [mode, score, report]),
    reports.map((report) => ["run", 340 - report.failed, report]),
  );
  await board.shows(".verdict", /Wrong for/);

  const ended = board.runProgram({ language: "python", source: ENDLESS });
  await board.button("Stop").waitFor();
  await board.element.evaluate((node) => node.remove());
  assert.deepEqual(await ended, { name: "TrominoError", code: "run-stopped" });
  await eventually(async () => assert.equal(await board.page.locator("iframe").count(), 0));
});

test("a stray NUL changes no verdict", async (t) => {
  const board = await openStudio(t);
  const source = `${RIGHT.replace("tile = 1;", "tile = 1; // a\0b")}\0`;
  assert.equal((await board.runProgram({ language: "c", source })).verdict, "pass");
});
