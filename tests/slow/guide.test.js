// "Write it step by step" from end to end, with the real toolchains.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { downloaded, driver, eventually, PHONE, serve, useBrowser } from "../support/browser.js";
import { BASE, CALLS, HALF, HOLES, NUMBER, TILE, WRITES } from "../support/stages.js";
import { programWith, renamed } from "../support/stages.js";
import { studioOf } from "../support/studio.js";

const open = useBrowser(after);
const site = await serve({});

function guideOf(given) {
  const board = studioOf(given);
  const count = (css) => board.element.locator(css).count();
  return {
    ...board,
    count,
    start: (name) =>
      board.element
        .locator(".guide-offer button")
        .filter({ hasText: new RegExp(`^${name.replaceAll("+", "\\+")} \\d+ MB`) })
        .click(),
    /** Runs, and gives how many steps are ticked. */
    async ticks(source) {
      if (source) await board.paste(source);
      await board.press("Run");
      await board.button("Run").waitFor({ timeout: 120_000 });
      return count(".steps [data-done]");
    },
  };
}

const STATUSES = [
  /^Not yet\.$/,
  /^Base case: done\. Next: Centre tile\.$/,
  /^Centre tile: done\. Next: Four calls\.$/,
  /^Four calls: done\. Next: Their holes\.$/,
];

for (const [language, name] of Object.entries({ c: "C", cpp: "C++", python: "Python" })) {
  test(`${name}: each step is ticked off, nothing unfinished is red, and the end can be saved`, async (t) => {
    const board = guideOf(await open(t, `${site}/#mode=run`));
    await board.start(name);
    const stages = [undefined, BASE, [...BASE, ...TILE], [...BASE, ...TILE, ...CALLS]];
    for (const [done, body] of stages.entries()) {
      assert.equal(await board.ticks(body && programWith(language, body)), done);
      assert.equal(await board.count("[data-tone=bad], .line-suspect, .map"), 0);
      await board.shows(".guide .status", STATUSES[done]);
      await board.shows(".story", new RegExp(`covers ${[0, 0, 3, 57][done]} of`));
    }
    assert.equal(await board.ticks(programWith(language, [...BASE, "oops(;"])), 3);
    assert.match(await board.text(".line-error"), /oops/);
    await board.shows(".summary", language === "python" ? /syntax error/ : /does not compile/);
    if (language === "python") assert.doesNotMatch(await board.text(".verdict"), /compil/);

    const body = [...BASE, ...TILE, ...HOLES];
    assert.equal(await board.ticks(programWith(language, body)), 4);
    assert.equal(await board.count(".verdict[data-tone], .lab-report:visible"), 0);
    const comment = `${language === "python" ? "#" : "//"} </pre><script>alert(1)</script>${" long".repeat(30)}`;
    assert.equal(await board.ticks(`${programWith(language, body, true)}${comment}\n`), 5);

    const { bytes } = await downloaded(board.page, () => board.press("Save for a lab report"));
    await board.page.goto("about:blank");
    await board.page.setContent(`${bytes}`);
    const text = await board.page.locator("main").innerText();
    assert.match(text, /all 340 holes[^]*Lays the centre tile[^]*16\s+341\s+4 × 85 \+ 1 = 341/);
    assert.ok(text.includes(comment));
    await board.page.emulateMedia({ media: "print" });
    const isCut = (node) => node.scrollWidth > node.clientWidth;
    assert.equal(await board.page.locator("pre.code").evaluate(isCut), false);
    assert.equal(await board.page.locator("script, [src], [href]").count(), 0);
    assert.equal(await board.page.locator("svg:visible").count(), 1);
  });
}

test("the picture takes the student's names as they type, and hints come one at a time", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  await board.paste(renamed(programWith("python", [...BASE, ...TILE, ...CALLS])));
  await board.press("Centre tile: not yet");
  await eventually(async () => assert.match(await board.text(".call-picture"), /y0 \+ h - 1/));
  await board.element.locator('[data-cell="28"]').hover();
  assert.equal(await board.text(".call-picture > code"), "grid[y0 + h - 1][x0 + h]");
  await board.element.locator(".call-picture > div").press("ArrowLeft");
  assert.equal(await board.ticks(), 3);

  await board.press("Hint: the cell");
  await board.shows(".hints", /^With the hole here, .*y0 \+ h - 1, x0 \+ h - 1.*instead\.$/);
  assert.deepEqual([await board.count(".wanted"), await board.count(".line-hint")], [1, 0]);
  await board.press("Hint: the line");
  assert.match(await board.text(".line-hint"), /fill\(h, hy, hx, y0, x0\)/);
  assert.equal(await board.count(".hints pre"), 0);
  await board.press("Hint: the change");
  await board.shows(".hints pre", /fill\(h, y0 \+ h - 1, x0 \+ h - 1, y0, x0\)/);
  await assertAccessible(board.page);

  await board.click(6.5, 1.5);
  await eventually(async () => assert.match(await board.canvas.getAttribute("aria-label"), /6,.1/));
  await board.press("Step by step");
  await board.run();
  await board.shows(".verdict[data-tone=bad]", /wrong/i);
});

test("at the last step, what main printed and how it crashed are in sight", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  const whole = programWith("python", [...BASE, ...TILE, ...HOLES], true);
  for (const [print, shown] of [
    ['print("no board")', /^no board\n/],
    ["row.show()", /AttributeError/],
  ]) {
    assert.equal(await board.ticks(whole.replace(/print\(\*row.*/, print)), 4);
    await board.shows(".summary pre:visible", shown);
    assert.match(await board.text(".headline"), /^Its recursion is right/);
  }
});

test("a main that takes the column first does not finish the last step", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  const whole = programWith("python", [...BASE, ...TILE, ...HOLES], true);
  assert.equal(await board.ticks(whole.replace("cover(0, 0, dr, dc", "cover(0, 0, dc, dr")), 4);
  await board.shows(".headline", /if the column comes before the row/);
});

test("a wrong call that stops the run opens its own step, and has its hints", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  const calls = CALLS.with(2, CALLS[2].replace(", s)", ", size)"));
  const body = [...BASE, ...NUMBER, ...HALF, ...WRITES.flatMap((write, i) => [write, calls[i]])];
  await board.ticks(programWith("python", body));
  await board.shows(".steps [aria-current]", /Four calls/);
  for (const hint of ["cell", "line"]) await board.press(`Hint: the ${hint}`);
  assert.match(await board.text(".line-hint"), /cover\(tr \+ s, tc, dr, dc, size\)/);
});

test("at 360 × 640, a step that is ticked brings the next into sight, and a hint its picture", async (t) => {
  const phone = { ...PHONE, viewport: { width: 360, height: 640 } };
  const board = guideOf(await open(t, `${site}/#mode=run`, phone));
  await board.start("Python");
  const inSight = (css) =>
    eventually(async () => {
      const { y, height } = await board.element.locator(`.guide ${css}`).boundingBox();
      assert.ok(y >= 0 && y + height <= 640, `${css} is at ${y}`);
    });
  const scrollAway = () => board.page.evaluate(() => scrollTo(0, 500));
  await board.paste(programWith("python", BASE));
  await scrollAway();
  assert.equal(await board.ticks(), 1);
  for (const css of [".guide-title + p", ".status"]) await inSight(css);
  await scrollAway();
  await board.press("Hint: the cell");
  for (const css of [".call-picture svg", ".hints"]) await inSight(css);
});

test("a function that the steps cannot follow is not called wrong until the guide is off", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  const source = `g = [[0] * 64 for _ in range(64)]
def go(x, y, n):
    if n == 1:
        return
n, r, c = map(int, input().split())
g[r][c] = -1
go(0, 0, n)
for row in g[:n]:
    print(*row[:n])
`;
  assert.equal(await board.ticks(source), 0);
  await board.shows(".guide .status", /cannot be checked a step at a time/);
  assert.equal(await board.count("[data-tone=bad]"), 0);
  await board.press("Step by step");
  await board.press("Run on every hole");
  await board.element.locator(".verdict[data-tone=bad]").waitFor({ timeout: 120_000 });
});

test("an assignment gives its own starter, and can keep the last hint back", async (t) => {
  const assignment = { version: 1, rules: { format: "luogu-p1228" }, hideSolutions: true };
  const link = `${site}/#mode=run&assignment=${encodeURIComponent(JSON.stringify(assignment))}`;
  const board = guideOf(await open(t, link));
  await board.start("Python");
  assert.equal(await board.ticks(), 0);
  for (const hint of ["cell", "line"]) await board.press(`Hint: the ${hint}`);
  assert.equal(await board.button("Hint: the change").count(), 0);

  const { name, bytes } = await downloaded(board.page, () => board.press("Download"));
  const [body] = /(?<= 4\. .*\n)[^]*?(?=\n# 5)/.exec(
    programWith("python", [...BASE, ...TILE, ...HOLES]),
  );
  assert.equal(name, "main.py");
  assert.equal(await board.ticks(`${bytes}`.replace(/ 4\. .*\n/, `$&${body}`)), 5);
  await board.shows(".verdict[data-tone=good]", /100 of 100/);
});

test("the lesson leads to the guide, and the compiler comes only once it is asked for", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=learn&screen=program`, PHONE));
  await board.press("Write it step by step");
  await board.shows(".download", /downloads \d+ MB/);
  const { y, height } = await board.element.locator(".guide-offer").boundingBox();
  assert.ok(y + height < 640);
  await board.start("Python");
  await board.element.locator(".download").waitFor({ state: "hidden", timeout: 120_000 });
  await board.page.reload();
  await board.shows(".guide", /Base case/);
  await board.choose("Language", "C");
  await board.shows(".download", /downloads \d+ MB for C\./);
  await board.choose("Language", "Python");
  await board.element.locator(".download").waitFor({ state: "hidden" });
});

for (const [how, waits, press] of [
  ["pressed before its size is known", false, "click"],
  ["double-clicked", true, "dblclick"],
])
  test(`a language that is ${how} is downloaded`, async (t) => {
    let release;
    const gate = waits ? undefined : new Promise((resolve) => (release = resolve));
    const before = (page) =>
      page.context().route("**/manifest.json*", async (route) => (await gate, route.continue()));
    const board = guideOf(await open(t, `${site}/#mode=run`, { before }));
    const hasText = waits ? /^Python \d+ MB/ : /^Python\s*$/;
    await board.element.locator(".guide-offer button").filter({ hasText })[press]();
    await board.shows(".download", /Getting Python/);
    release?.();
    await board.element.locator(".download").waitFor({ state: "hidden", timeout: 120_000 });
    await board.choose("Examples", "A right program");
    await board.editor.press("ControlOrMeta+a");
    await board.editor.press("Delete");
    await board.shows(".guide-offer", /C\+\+\s+\d+ MB\s+Python\s*$/);
  });

test("code outlives its tab, until it is cleared", async (t) => {
  const first = guideOf(await open(t, `${site}/#mode=run`));
  const newTab = async () => {
    const page = await first.page.context().newPage();
    await page.goto(`${site}/#mode=run`);
    return guideOf(driver(page));
  };
  await first.editor.pressSequentially("int mine;");
  await first.page.close();
  const board = await newTab();
  await board.shows(".cm-content", /^int mine;$/);
  await board.editor.pressSequentially("//");
  const other = await newTab();
  await other.editor.pressSequentially("//");
  await board.press("Clear");
  await board.press("Remove it");
  for (const tab of [other, board]) {
    await tab.shows(".cm-content", /^Paste your/);
    await tab.editor.press("Control+z");
    await tab.shows(".cm-content", /^Paste your/);
  }
  assert.ok(await board.button("Run on every hole").getAttribute("data-why"));
  await board.page.reload();
  await board.shows(".cm-content", /^Paste your/);
  const stored = () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);
  assert.doesNotMatch(await board.page.evaluate(stored), /mine/);
});

for (const lang of ["en", "zh"]) {
  test(`at 390 × 664 in ${lang}, each step's sentence and picture are in sight together`, async (t) => {
    const phone = { ...PHONE, viewport: { width: 390, height: 664 } };
    const { element, drawn } = await open(t, `${site}/#mode=run&lang=${lang}`, phone);
    await element.locator(".guide-offer button").last().tap();
    await element.locator(".call-picture").waitFor();
    for (const step of await element.locator(".steps button").all()) {
      await step.tap();
      await drawn();
      for (const css of [".guide-title + p", ".call-picture svg"]) {
        const { y, height } = await element.locator(`.guide ${css}`).boundingBox();
        assert.ok(y >= 0 && y + height <= 664, `${css} ends at ${y + height}`);
      }
    }
  });
}

test("the ticks outlast a reload", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("Python");
  assert.equal(await board.ticks(programWith("python", [...BASE, ...TILE])), 2);
  await board.page.reload();
  await board.shows(".steps [aria-current]", /Four calls/);
  assert.equal(await board.count(".steps [data-done]"), 2);
  await board.element.locator(".cm-content").press("Control+End");
  await board.page.keyboard.type("\n");
  assert.equal(await board.ticks(), 2);
  await board.shows(".guide .status", /^Not yet\.$/);
});

test("the last step's change works when it is put where its hint says", async (t) => {
  const board = guideOf(await open(t, `${site}/#mode=run`));
  await board.start("C++");
  const unfinished = programWith("cpp", [...BASE, ...TILE, ...HOLES]);
  assert.equal(await board.ticks(unfinished), 4);
  for (const hint of ["an example", "the line", "the change"]) await board.press(`Hint: ${hint}`);
  await board.shows(".hints", /in place of all that follows the function/);
  const main = await board.element.locator(".hints pre").textContent();
  assert.equal(await board.ticks(unfinished.replace(/int main[^]*/, () => main)), 5);
});
