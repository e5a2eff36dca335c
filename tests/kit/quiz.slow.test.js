import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { quizFiles } from "../../web/kit/quiz/index.js";
import { readRoster, studentsOf } from "../../web/kit/quiz/roster.js";
import { scratchFolder, tromino } from "../support/helpers.js";
import { everyCell, recurse, trace } from "../support/oracle.js";

const make = (students, seed = "1", lang = "en") =>
  quizFiles({ students, seed, lang, page: "p.html" }).map(({ content }) =>
    content.replaceAll("\xa0", "").split("<section>").slice(1),
  );
const items = (html) => html.split("<ol><li>")[1].split("</ol>")[0].split("<li>");
const at = ({ row, col }) => `(${row},${col})`;
const cellIn = (text) => {
  const [, row, col] = /\((\d),(\d)\)/.exec(text).map(Number);
  return { row, col };
};
const NAMES = { 左上: "tl", 右上: "tr", 左下: "bl", 右下: "br" };

/** What a student can read on a sheet. */
function asked(sheet) {
  const turns = /<b>([^<]*→[^<]*)</.exec(sheet)[1].split(" → ");
  const order = turns.map((name) => NAMES[name] ?? name.replace(/(\w)\w* ?/g, "$1"));
  const [, drawn, , stacked, counted] = items(sheet).map((text) => Number(/\d+/.exec(text)));
  return { hole: cellIn(sheet), order, drawn, cell: cellIn(items(sheet)[2]), stacked, counted };
}

for (const lang of ["en", "zh"]) {
  test(`200 sheets differ, and each key answers its sheet (${lang})`, () => {
    const [sheets, keys] = make(Array(200).fill("Li Wei"), lang, lang);
    assert.equal(new Set(sheets.map((sheet) => JSON.stringify(asked(sheet)))).size, 200);
    sheets.forEach((sheet, i) => {
      const { hole, order, drawn, cell, stacked, counted } = asked(sheet);
      const spec = { k: 3, hole, order };
      const [cells, steps] = [recurse(spec), trace(spec)];
      const tileAt = ({ row, col }) => cells[row * 8 + col];
      const start = (n) => steps.findIndex(({ kind, tile }) => kind === "call" && tile === n);
      const calls = steps.slice(0, start(counted) + 1).reduce((sum, { kind, stack }) => {
        return sum + (kind === "call") + 4 * (kind === "return" && stack.at(-1).rows === 2);
      }, 0);
      const answers = items(keys[i]);
      const tile = [...everyCell(8)].filter((each) => tileAt(each) === drawn);
      assert.equal(answers[1], `${drawn}: ${tile.map(at).join(" ")}`);
      assert.equal(answers[2], `${at(cell)}: ${tileAt(cell)}`);
      assert.deepEqual(
        answers[3].split("<br>").slice(1),
        steps[start(stacked)].stack.map((call) => `${at(call)}, ${call.rows}, ${at(call.hole)}`),
      );
      assert.equal(answers[4], `${calls}`);
      assert.ok(keys[i].includes(`hole=${hole.row},${hole.col}&#38;order=${order}&`));
      const turns = [drawn, tileAt(cell), stacked].map((n) => Math.floor((n - 2) / 5));
      assert.deepEqual(turns.sort(), [1, 2, 3], "each question has a quadrant of its own");
    });
  });
}

test("a seed keeps its sheets", () => {
  assert.deepEqual(make(["007 张三", ""])[0].map(asked), [
    {
      hole: { row: 6, col: 4 },
      order: ["br", "tr", "bl", "tl"],
      drawn: 16,
      cell: { row: 1, col: 5 },
      stacked: 20,
      counted: 17,
    },
    {
      hole: { row: 2, col: 0 },
      order: ["tl", "br", "bl", "tr"],
      drawn: 17,
      cell: { row: 4, col: 7 },
      stacked: 16,
      counted: 10,
    },
  ]);
  assert.notDeepEqual(asked(make(["Ann"], "2")[0][0]), asked(make(["Ann"])[0][0]));
});

const ROSTERS = [
  "300",
  "Ann Lee\nKing, Jr.\n张三\nAnn Lee",
  "Name\nLee, Ann\nKim, Bo",
  "序号,姓名,学号,班级\n1,张三,007,1班\n2,李四,008,1班",
  "First name,Last name,ID number,Email address\nAnn,Lee,007,a@b.c\nZoe\u0308,Kim,,z@b.c",
  'Student,ID,SIS User ID,SIS Login ID,Section\n  Points Possible,,,,\n"Lee, Ann",12,007,alee,A',
  "Last Name\tFirst Name\tUsername\tStudent ID\tTotal\nLee\tAnn\talee\t007\t9",
  "学号,姓名,,学号,姓名\n1,张三,,3,王五\n2,李四,,,",
];

test("rosters give the questions that the released version gave", () => {
  const digests = ROSTERS.map((roster) => {
    const sheets = ["1", "期中"].flatMap((seed) => make(studentsOf(readRoster(roster)), seed)[0]);
    return createHash("sha256")
      .update(JSON.stringify(sheets.map(asked)))
      .digest("hex")
      .slice(0, 8);
  });
  // From b4c1fab.
  assert.deepEqual(digests, [
    "70ddc139",
    "912759ee",
    "94b3fe38",
    "4f34f4bf",
    "6f88532e",
    "8a4c8a4b",
    "f9b76ce9",
    "822092d4",
  ]);
});

test("a new student changes nobody's questions", () => {
  const students = Array.from({ length: 40 }, (_, i) => `Student ${i}`);
  const [before, after] = [students, ["New", ...students]].map((all) => make(all)[0].map(asked));
  assert.deepEqual(after.slice(1), before);
});

test("a key bears a sheet's code only if it answers that sheet", () => {
  const codeIn = (html) => /Code (\w{5})\b/.exec(html)[1];
  const [sheets, keys] = make(["Ann", "Bo", "Cy", ""]);
  assert.deepEqual(keys.map(codeIn), sheets.map(codeIn));
  // A respelt name, and a blank sheet that has moved.
  const others = make(["New", "Ann", "Bo Li", "Cy", ""])[1].slice(1);
  assert.deepEqual(
    others.map((key, i) => codeIn(key) === codeIn(sheets[i])),
    [true, false, true, false],
  );
  assert.notEqual(codeIn(make(["Ann"], "2")[1][0]), codeIn(sheets[0]));
  assert.equal(new Set(make(Array(200).fill(""))[0].map(codeIn)).size, 200);
});

test("names and seeds stay text", () => {
  const files = quizFiles({ students: ["<img>"], seed: "<img>", lang: "en", page: '"><img>' });
  for (const { content } of files) {
    assert.ok(content.includes("&#60;img&#62;") && !content.includes("<img"));
  }
});

/** Runs the command, and gives what it printed, and the sheets if it wrote any. */
function quiz(roster, flags = [], folder = scratchFolder()) {
  const result = tromino(
    ["kit", "quiz", "-", "-o", folder, "--page", "https://example.org/", ...flags],
    roster,
  );
  const path = join(folder, "sheets.html");
  return { ...result, folder, sheets: existsSync(path) ? readFileSync(path, "utf8") : undefined };
}

test("the command draws a seed, prints it, and keeps the one that a folder has", () => {
  const [first, second] = [quiz("Ann\nBo"), quiz("Ann\nBo")];
  assert.notEqual(first.sheets, second.sheets);
  const [, seed] = /^Seed: (\w{8})$/m.exec(first.stdout);
  assert.ok(!first.sheets.includes(seed));
  assert.equal(quiz("Ann\nBo", ["--seed", seed]).sheets, first.sheets);
  const named = quiz("Ann\nBo", ["--seed", "<期中> & 1: a"], first.folder);
  assert.notEqual(named.sheets, first.sheets);
  assert.equal(quiz("Ann\nBo", [], first.folder).sheets, named.sheets);
});

test("the command asks which columns to print, and writes nothing until it is told", () => {
  const roster = "Klasse 3\nKennung;Person;Post;Note\n007;Ann Lee;ann@example.org;1,7\n";
  const asking = quiz(roster);
  assert.deepEqual([asking.status, asking.sheets], [2, undefined]);
  assert.match(asking.stderr, /2: Person, Ann Lee[^]*--columns/);
  assert.match(quiz(roster, ["--columns", "1,5", "--lang", "zh"]).stderr, /没有“5”这一列/);
  const namesOnly = quiz("ID,Name\n007,Ann Lee\n", ["--seed", "1"]);
  for (const flags of [
    ["--columns", "kennung, Person"],
    ["--columns", "1,2", "--header-row", "2"],
  ]) {
    const { stdout, sheets } = quiz(roster, [...flags, "--seed", "1"]);
    assert.match(stdout, /^#1 007 Ann Lee\nSheets: 1\./);
    assert.equal(sheets, namesOnly.sheets, "the address and the mark are not printed");
  }
});

test("the command shows the names, in the encoding that is guessed or given", () => {
  const western = quiz(Buffer.from("ID,Name\n1,Anna M\xfcller\n", "latin1"));
  assert.match(western.stdout, /^#1 1 Anna Müller\n.*--encoding/);
  assert.match(quiz(Buffer.from("d6a3ceb0", "hex"), ["--encoding", "gbk"]).sheets, /郑伟/);
});

test("the command writes the page for the keys, and spares an edited file", () => {
  const folder = scratchFolder();
  const run = (...args) => tromino(["kit", "quiz", "-", "-o", folder, ...args], "Ann\nBo");
  assert.match(run("--page", "https://example.org/").stdout, /#2 Bo\nSheets: 2/);
  assert.ok(!existsSync(join(folder, "tromino.html")));
  assert.match(run("--lang", "zh").stdout, /共 2 份/);
  assert.ok(existsSync(join(folder, "tromino.html")));
  writeFileSync(join(folder, "keys.html"), "mine");
  assert.match(run().stderr, /keys.html was made or edited/);
  assert.equal(readFileSync(join(folder, "keys.html"), "utf8"), "mine");
});
