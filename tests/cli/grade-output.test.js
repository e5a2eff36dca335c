// An output folder that is used more than once, by `grade` and by `kit`.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { USUAL_ASSIGNMENT } from "../../web/classroom/assignment.js";
import { assess } from "../../web/cli/grade/assess.js";
import { Lane } from "../../web/cli/grade/lane.js";
import { toRow } from "../../web/classroom/marks.js";
import { Ledger } from "../../web/cli/ledger.js";
import { toReport } from "../../web/trial/report.js";
import { folderOf, grade, LAST_ROW_WRONG, newFolder, RIGHT, zip } from "../support/classes.js";
import { tromino } from "../support/helpers.js";

const brief = ({ rows, stderr }) =>
  rows?.map((row) => Object.values(row).slice(0, 5).join("|")) ?? stderr;
const quiz = (folder, seed) =>
  tromino(["kit", "quiz", "3", "-o", folder, "--seed", seed, "--page", "https://example.org/"]);
const contents = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith(".") && statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), "utf8")]);
function assertKept(before, folder) {
  for (const [name, text] of before) assert.equal(readFileSync(join(folder, name), "utf8"), text);
}
/** As version 1 left it: one ledger for both commands, and no list of the class. */
function olderFolder(files) {
  const lines = Object.entries(files).map(
    ([name, text]) => `${createHash("sha256").update(text).digest("hex")} ${name}`,
  );
  return folderOf({ ...files, ".tromino-grade/written": lines.join("\n") });
}

test("grade and kit share a folder, and leave each other's files and the teacher's", () => {
  const output = folderOf({ "notes.txt": "mine", "feedback/mine.html": "mine" });
  assert.equal(quiz(output, "1").status, 0);
  const sheets = contents(output);
  assert.equal(grade(folderOf({ "ann.rar": "" }), { output }).status, 0);
  assertKept(sheets, output);
  const marks = contents(output).filter(([name]) => !/^(sheets|keys)/.test(name));
  assert.equal(quiz(output, "2").status, 0);
  assertKept(marks, output);
});

test("an older kit's folder loses nothing to grade, and is still kit's", () => {
  const output = olderFolder({ "sheets.html": "old", "keys.html": "old" });
  const before = contents(output);
  assert.equal(grade(folderOf({ "ann.rar": "" }), { output }).status, 0);
  assertKept(before, output);
  assert.equal(quiz(output, "1").status, 0);
  assert.notEqual(readFileSync(join(output, "keys.html"), "utf8"), "old");
});

test("a late student joins the class, and one who hands in again has one row", () => {
  const first = grade(folderOf({ "001_ann.c": RIGHT, "003_cy.c": LAST_ROW_WRONG }));
  const { output } = first;
  const pages = contents(output).filter(([name]) => name.startsWith("feedback"));
  // The teacher has taken the marks away to edit them.
  renameSync(join(output, "marks.csv"), join(output, "mine.csv"));
  const late = grade(folderOf({ "002_bo.c": RIGHT }), { output });
  assert.deepEqual([late.rows[0], late.rows[2]], first.rows);
  assert.match(late.stdout, /^3 submissions.*\n2 submissions kept/);
  assert.match(late.read("index.html"), /003 cy.*001 ann.*002 bo/s);
  assertKept(pages, output);
  assert.deepEqual(
    brief(grade(folderOf({ "003-cy/a.c": RIGHT }), { output, flags: ["--lang", "zh"] })),
    ['="001"|ann|100|通过|', '="002"|bo|100|通过|', '="003"|cy|100|通过|'],
  );
});

test("a namesake from another folder takes no one's row or page, but a moved class does", () => {
  const first = grade(folderOf({ "ann.c": LAST_ROW_WRONG }));
  const [{ output }, page] = [first, first.read("feedback/ann.html")];
  assert.deepEqual(grade(folderOf({ "ann.c": LAST_ROW_WRONG }), { output }).rows, first.rows);
  const second = grade(folderOf({ "ann.c": RIGHT }), { output, flags: ["--timeout", "9"] });
  assert.deepEqual(brief(second).sort(), [
    "|ann|100|pass|name occurs more than once",
    "|ann|95|fail|name occurs more than once; graded with other options",
  ]);
  assert.equal(second.read("feedback/ann.html"), page);
});

test("work that has left the submissions keeps its row, with a flag", () => {
  const input = folderOf({ "ann.rar": "", "bo.rar": "" });
  const { output } = grade(input);
  rmSync(join(input, "bo.rar"));
  const flags = grade(input, { output }).rows.map((row) => row.flags.includes("no longer among"));
  assert.deepEqual(flags, [false, true]);
});

test("an older folder's class is read from its marks", () => {
  const lines = [
    "\ufeffid,name,mark,verdict,flags,runs,failed,smallest failing input,finding,submission,feedback",
    `"=""001""",'=ann,88,fail,"input convention assumed; late",20,4,4 3 0,"Wrong, at ""x"".",001_=ann.c,feedback/001_ann.html`,
    "2,张三,,unjudged,needs marking by hand,,,,No source.,2_张三.rar,feedback/2_张三.html",
    ",section1,100,pass,,20,0,,,section1,feedback/section1.html",
  ];
  const pages = { "feedback/001_ann.html": "a", "feedback/2_张三.html": "b" };
  const output = olderFolder({ "marks.csv": `${lines.join("\r\n")}\r\n`, ...pages });
  const late = grade(folderOf({ "3_cy.rar": "" }), { output });
  assert.deepEqual(late.read("marks.csv").split("\r\n").toSpliced(3, 1), [
    `${lines[0]},base-case,centre-tile,calls,holes,every-hole,input-output,comment`,
    ...lines
      .slice(1)
      .map((line) => `${line.replace("late", "late; marked by counting holes")},,,,,,,`),
    "",
  ]);
  assertKept(Object.entries(pages), output);
  const again = grade(folderOf({ "2_张三.rar": "", "section1/di.rar": "" }), { output });
  assert.deepEqual(
    again.rows.map(({ name }) => name),
    ["'=ann", "张三", "cy", "di"],
  );
});

test("names and flags each program that could be meant", () => {
  const { rows, read } = grade(
    folderOf({
      "a/main.c": RIGHT,
      "a/final.c": LAST_ROW_WRONG,
      "b/one.c": RIGHT,
      "b/two.c": RIGHT,
      "c/one.c": RIGHT,
      "c/two.c": LAST_ROW_WRONG,
    }),
  );
  assert.deepEqual(
    rows.map(({ mark }) => mark),
    ["100", "100", ""],
  );
  for (const [i, names] of [/main\.c.*final\.c/, /one\.c.*two\.c/, /one\.c.*two\.c/].entries()) {
    assert.match(rows[i].flags, /more than one program/);
    assert.match(rows[i].finding, names);
    assert.match(read(rows[i].feedback), names);
  }
});

test("a machine without a compiler takes no mark away", () => {
  const input = folderOf({ "ann.c": RIGHT });
  const { output } = grade(input);
  const env = { ...process.env, PATH: newFolder() };
  const broken = grade(input, { output, env, flags: ["--timeout", "9"] });
  assert.match(brief(broken)[0], /^\|ann\|100\|pass\|could not be tried here/);
  assert.match(broken.stdout, /1 submission could not be tried/);
  assert.deepEqual(brief(grade(input, { output })), ["|ann|100|pass|"]);
});

test("a fault of the machine is flagged as that, and is not stored", async () => {
  const full = Object.assign(new Error("full"), { code: "ENOSPC", syscall: "write" });
  const file = (name, open) => ({ items: [{ kind: "file", name, open }] });
  const failing = (name) => file(name, () => Promise.reject(full));
  const readable = file("a.c", () => new Blob(["x"]));
  const report = (code) =>
    toReport({ verdict: "unjudged", reason: { code }, sizes: [], remarks: [] }, "en");
  const unjudged = (code) => async () => ({ reports: { en: report(code), zh: report(code) } });
  const cases = [
    [failing("a.c")],
    [failing("a.zip")],
    [readable, () => Promise.reject(full)],
    ...["toolchain-failed", "command-not-runnable", "build-timeout", "build-too-large"].map(
      (code) => [readable, unjudged(code)],
    ),
  ];
  const output = newFolder();
  const context = {
    ledger: new Ledger(output, "grade"),
    signal: new AbortController().signal,
    setup: { assignment: USUAL_ASSIGNMENT },
  };
  for (const [submission, trySources] of cases) {
    const [{ result }] = await assess(submission, { trySources }, context);
    assert.deepEqual(toRow(result, USUAL_ASSIGNMENT.weights, "en").flags, ["unjudged", "retry"]);
  }
  assert.deepEqual(readdirSync(join(output, ".tromino-grade")), []);
});

test("a lane's heap has a limit, or its garbage would grow with the class", async (t) => {
  const assignment = { ...USUAL_ASSIGNMENT, languages: ["c"] };
  const lane = new Lane({ settings: {}, assignment, sandbox: false });
  t.after(() => lane.close());
  const source = { name: "a.py", text: "print(1)", kind: "python", isChosen: true };
  const started = once(process, "worker");
  const { reports } = await lane.trySources([source], new AbortController().signal);
  const [{ resourceLimits }] = await started;
  assert.equal(reports.en.reasonCode, "language-not-allowed");
  assert.ok(resourceLimits.maxOldGenerationSizeMb <= 1024);
});

test("a late student's own zip or folder is that student's", () => {
  const files = {
    "2021001_ann.zip": zip([["a.rar"]]),
    "2021002_bo/main.rar": "",
    "2021002_bo/b.rar": "",
  };
  const [around, output] = [folderOf(files), newFolder()];
  grade(join(around, "2021001_ann.zip"), { output });
  const { rows } = grade(join(around, "2021002_bo"), { output });
  assert.deepEqual(
    rows.map(({ id, name }) => `${id} ${name}`),
    ["2021001 ann", "2021002 bo"],
  );
});

test("an older folder whose marks were taken away keeps its overview", () => {
  const output = olderFolder({ "index.html": "the class" });
  const { read } = grade(folderOf({ "cy.rar": "" }), { output });
  assert.equal(read("index-earlier.html"), "the class");
});

test("a rerun keeps the teacher's marks and comments, and says when the work has changed since", () => {
  const input = folderOf({ "1_ann.c": LAST_ROW_WRONG, "2_bo.c": RIGHT });
  const { output, read } = grade(input);
  const saved = JSON.parse(read("marks.json"));
  const { page, result } = saved.entries.find(({ id }) => id === "1");
  const edit = { page, at: 1, digest: result.digest };
  saved.edits = [
    { ...edit, id: "a", field: "mark", value: "77.5" },
    { ...edit, id: "b", field: "comment", value: "=See <b>line 4</b>" },
  ];
  folderOf({ "marks.json": JSON.stringify(saved) }, output);
  const facts = ({ rows: [{ mark, comment, flags }] }) => [mark, comment, flags];
  assert.deepEqual(facts(grade(input, { output })), [
    "77.5",
    "'=See <b>line 4</b>",
    "marked by you",
  ]);
  assert.match(read(page), /77\.5 \/ 100.*=See &#60;b&#62;line 4/s);

  // Not even a copy from before the edits takes them away.
  folderOf({ "marks.json": JSON.stringify({ ...saved, edits: [] }) }, output);
  const [mark, , flags] = facts(grade(folderOf({ "1_ann.c": RIGHT }), { output }));
  assert.deepEqual([mark, flags], ["77.5", "marked by you; new work since your mark or comment"]);

  const cut = read("marks.json").slice(0, 500);
  folderOf({ "marks.json": cut }, output);
  const { status, stderr } = grade(input, { output });
  assert.deepEqual([status, read("marks.json")], [2, cut]);
  assert.match(stderr, /marks\.json is damaged/);
});

/** Saves edits into the folder, as the teacher's page would. Each is [id, field, value]. */
function saveEdits({ output, read }, ...edits) {
  const saved = JSON.parse(read("marks.json"));
  for (const [id, field, value] of edits) {
    const { page, result } = saved.entries.find((entry) => entry.id === id);
    const at = saved.edits.length;
    saved.edits.push({ id: `${at}`, page, field, value, at, digest: result.digest });
  }
  folderOf({ "marks.json": JSON.stringify(saved) }, output);
}

test("a removed student stays out, until they are put back or hand in new work", () => {
  const input = folderOf({ "1_ann.png": "", "2_bo.png": "", "3_cy.png": "" });
  const first = grade(input);
  const names = () => grade(input, first).rows.map(({ name }) => name);
  saveEdits(first, ["2", "removed", "yes"], ["3", "removed", "yes"]);
  assert.deepEqual(names(), ["ann"]);
  assert.equal(JSON.parse(first.read("marks.json")).version, 2);
  saveEdits(first, ["2", "removed", ""]);
  folderOf({ "3_cy.png": "new" }, input);
  assert.deepEqual(names(), ["ann", "bo", "cy"]);
});

test("work is not new because its names were read in another encoding", () => {
  const own = zip(["作业.png", "报告.pdf"].map((name) => [name, name, { encoding: "gbk" }]));
  const archive = zip([["2021001_张三.zip", own, { encoding: "gbk" }]]);
  const input = join(folderOf({ "c.zip": archive }), "c.zip");
  const first = grade(input, { flags: ["--encoding", "latin1"] });
  saveEdits(first, ["2021001", "mark", "50"]);
  assert.deepEqual(brief(grade(input, { output: first.output, flags: ["--lang", "zh"] })), [
    "2021001|张三|50|无法评判|教师已改分",
  ]);
});

test("a student with no id keeps their row and mark when their name is read in another encoding", () => {
  // All hand in the same bytes, and the order of their names changes with the encoding.
  const paths = ["张三.png", "李四/a.png", "王五_7_assignsubmission_file/a.png"];
  const archive = zip(paths.map((path) => [path, "x", { encoding: "gbk" }]));
  const input = join(folderOf({ "c.zip": archive }), "c.zip");
  const { output, read } = grade(input, { flags: ["--encoding", "latin1"] });
  const saved = JSON.parse(read("marks.json"));
  const marks = { ÕÅÈý: "30", ÀîËÄ: "40", ÍõÎå: "50" };
  saved.edits = saved.entries.map(({ name, page }) => ({
    id: name,
    page,
    field: "mark",
    value: marks[name],
    at: 1,
  }));
  folderOf({ "marks.json": JSON.stringify(saved) }, output);
  const { rows } = grade(input, { output, flags: ["--encoding", "gbk"] });
  assert.deepEqual(
    rows.map(({ name, mark }) => `${name} ${mark}`),
    ["王五 50", "李四 40", "张三 30"],
  );
});

test("a class that was saved with a digest of its names has no new work", () => {
  const input = folderOf({ "1_张三.png": "x" });
  const { output, read } = grade(input);
  const hash = (text) => createHash("sha256").update(text).digest("hex");
  const saved = JSON.parse(read("marks.json"));
  saved.entries[0].result.digest = hash(`["1_张三.png","${hash("x")}"][]`);
  rmSync(join(output, ".tromino-grade/class"));
  saveEdits({ output, read: () => JSON.stringify(saved) }, ["1", "mark", "50"]);
  assert.equal(grade(input, { output }).rows[0].flags, "marked by you");
});

test("late work without the assignment leaves its title, and its repairs hidden", () => {
  const assignment = { version: 1, title: "Lab 2", maxSize: 4, hideRepairs: true };
  const path = join(folderOf({ "a.json": JSON.stringify(assignment) }), "a.json");
  const input = folderOf({ "ann.c": RIGHT.replace("size == 1", "size == 2") });
  const { output, read } = grade(input, { flags: ["--assignment", path] });
  const page = read("feedback/ann.html");
  assert.equal(grade(folderOf({ "bo.png": "" }), { output }).status, 0);
  assert.equal(read("feedback/ann.html"), page);
  assert.equal(JSON.parse(read("marks.json")).assignment.title, "Lab 2");
});
