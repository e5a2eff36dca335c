// Finding the students in a class's files, and unpacking their work.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { findClass } from "../../web/classroom/intake/class.js";
import { safeName } from "../../web/classroom/intake/file-names.js";
import { deliver } from "../../web/classroom/delivery.js";
import { Gradebook } from "../../web/classroom/gradebook.js";
import { listFolder } from "../../web/cli/grade/disk.js";
import { LIMITS, unpack } from "../../web/classroom/intake/unpack.js";
import { folderOf, gbk, newFolder, zip } from "../support/classes.js";
import { read } from "../support/helpers.js";

const linuxOnly = { skip: process.platform !== "linux" && "needs raw names and links" };
const listed = (folder, encoding) => listFolder(Buffer.from(folder), { encoding });
const unpackFiles = async (files) => unpack(await listed(folderOf(files)));
const pathsOf = (files) => files.map(({ path }) => path);

/** Each student as "id|name|files". */
async function rosterOfClass(whole, naming) {
  const lines = [];
  for (const { id, name, items: own } of await findClass({ name: "", ...whole }, naming)) {
    const files = pathsOf((await unpack(own)).files).map((path) => basename(path));
    lines.push(`${id}|${name}|${files.sort()}`);
  }
  return lines.sort();
}
const rosterOf = (items) => rosterOfClass({ list: () => items });
const rosterOfZip = (entries, encoding, lang) =>
  rosterOfClass({ open: () => new Blob([zip(entries)]) }, { encoding, lang });

const CLASSES = {
  Moodle: [
    [
      "Li Wei_12_assignsubmission_file_/a.c",
      "Li Wei_12_assignsubmission_onlinetext_/t.html",
      "Li Wei_34_assignsubmission_file/a.c",
    ],
    ["12|Li Wei|a.c,t.html", "34|Li Wei|a.c"],
  ],
  "flat Moodle": [
    [
      "张三_12_assignsubmission_file_a.c",
      "张三_12_assignsubmission_file_my_b.h",
      "José_7_assignsubmission_file_a.c",
    ],
    ["12|张三|a.c,my_b.h", "7|José|a.c"],
  ],
  Canvas: [
    [
      "liwei_LATE_123_456_main-1.cpp",
      "liwei_LATE_123_457_my_b-2.h",
      "liwei_124_458_a.c",
      "liwei_124_459_a-1.c",
    ],
    ["123|liwei|main.cpp,my_b.h", "124|liwei|a-1.c,a.c"],
  ],
  "a Chinese class in a wrapper, with junk": [
    [
      "作业/00123-郑伟/a.c",
      "作业/张三 2021001.cpp",
      "作业/张三 2021001.docx",
      "作业/B2021002张三.c",
      "作业/李四（007）.c",
      "作业/.DS_Store",
      "__MACOSX/作业/._a.c",
    ],
    [
      "00123|郑伟|a.c",
      "007|李四|李四（007）.c",
      "2021001|张三|张三 2021001.cpp,张三 2021001.docx",
      "B2021002|张三|B2021002张三.c",
    ],
  ],
  "one student": [["00123_张三/main.c", "00123_张三/b.c"], ["00123|张三|b.c,main.c"]],
  "numbered homework": [
    ["hw_1_2021001_ann.c", "hw_1_2021002_bo.c"],
    ["2021001|hw_1 ann|hw_1_2021001_ann.c", "2021002|hw_1 bo|hw_1_2021002_bo.c"],
  ],
};

const BB = "_attempt_2024-03-01-09-30-00";
/** Their names are ASCII, so one folder of each will do. */
const LAYOUTS = {
  "Canvas's rarer names": [
    "3li_11_501_a.c _bo_12_502_a.c cy_de_LATE_13_503_a.c _14_504_a.c ed_7_8_a.c ed_7_9_b_1_2_c.h 2021001_15_505_a.c flo_16_text.html",
    "11|3li|a.c 12|_bo|a.c 13|cy_de|a.c 14||a.c 15|2021001|a.c 16|flo|text.html 7|ed|a.c,b_1_2_c.h",
  ],
  "anonymous Canvas": [
    "anon_aB3xZ_501_a.c anon_aB3xZ_502_b.h LATE_anon_9kq2M_503_a.c LATE_anon_12345_504_a.c",
    "12345|anon|a.c 9kq2M|anon|a.c aB3xZ|anon|a.c,b.h",
  ],
  "numbers that are not Canvas's": [
    "2021001_3_1_a.c 2021002_3_1_a.c lab_10_2021003_cy.c",
    "2021001|3_1_a|2021001_3_1_a.c 2021002|3_1_a|2021002_3_1_a.c 2021003|lab_10 cy|lab_10_2021003_cy.c",
  ],
  "Moodle's groups": [
    "Team2024_5_assignsubmission_file/a.c Default_assignsubmission_file_a.c Default_assignsubmission_file_b.h A-Li_31__assignsubmission_file_a.c",
    "31|A-Li|a.c 5|Team2024|a.c |Default|a.c,b.h",
  ],
  "Blackboard, with a second attempt": [
    `HW_2_li_wei${BB}.txt HW_2_li_wei${BB}_a.c HW_2_li_wei${BB}_b.h HW_2_bo${BB}_a.c HW_2_bo${BB.replace("09", "11")}_b.c`,
    "bo||a.c bo||b.c li_wei||a.c,b.h,receipt.txt",
  ],
  "named sections": [
    "section1/ann.c section1/bo/main.c section2/ann.c",
    "|ann|ann.c |ann|ann.c |bo|main.c",
  ],
  "sections that their students show": [
    "mon/001_ann/a.c mon/002_bo/a.c tue/cy_3_44_a.c tue/di_4_45_a.c wed/Ed_5_assignsubmission_file/a.c",
    "001|ann|a.c 002|bo|a.c 3|cy|a.c 4|di|a.c 5|Ed|a.c",
  ],
  "students whose files have numbers": [
    "ann/1.c ann/2.c bo/P1228.c bo/P1911.c cy/t_256.c cy/t_512.c di/board_8_8_a.c 2021001_ed/101_a.c 2021001_ed/102_b.c",
    "2021001|ed|101_a.c,102_b.c |ann|1.c,2.c |bo|P1228.c,P1911.c |cy|t_256.c,t_512.c |di|board_8_8_a.c",
  ],
  "one late student with a short id": ["003_cy/a.c 003_cy/b.c", "003|cy|a.c,b.c"],
  "one late program, built": ["ann/a.c ann/a.o ann/a.out", "|ann|a.c,a.o,a.out"],
  "a class named by its year": ["2024_hw/ann.c 2024_hw/bo.rar", "|ann|ann.c |bo|"],
  "reports in a wrapper": [
    "hw/2021001_ann.docx hw/2021002_bo.txt hw/2021003_cy.c hw/2021003_cy_report.docx",
    "2021001|ann|2021001_ann.docx 2021002|bo|2021002_bo.txt 2021003|cy|2021003_cy.c,2021003_cy_report.docx",
  ],
  "reports with no ids": ["hw/ann.docx hw/bo.docx", "|ann|ann.docx |bo|bo.docx"],
  "students with data files": [
    "ann/a.c ann/in_16384.txt ann/out_65536.txt bo/a.docx bo/b.docx",
    "|ann|a.c,in_16384.txt,out_65536.txt |bo|a.docx,b.docx",
  ],
  "one late project": ["ann/main.c ann/cover.c", "|ann|cover.c,main.c"],
  "one late student with an id": ["2021001_ann/a.c 2021001_ann/b.c", "2021001|ann|a.c,b.c"],
};
for (const [title, [paths, expected]] of Object.entries(LAYOUTS)) {
  test(`finds the students of ${title}`, async () => {
    const folder = folderOf(Object.fromEntries(paths.split(" ").map((path) => [path, "x"])));
    assert.equal((await rosterOf(await listed(folder))).join(" "), expected);
  });
}

test("takes a Blackboard student's name and id from the receipt", async () => {
  const folder = folderOf({
    [`HW_li_wei${BB}.txt`]: "Name: Li Wei (li_wei)\r\nAssignment: HW\r\n",
    [`HW_li_wei${BB}_a.c`]: "x",
  });
  assert.deepEqual(await rosterOf(await listed(folder)), ["li_wei|Li Wei|a.c,receipt.txt"]);
});

test("opens the zips that hold a class or a section, and no student's", async () => {
  const zipOf = (...names) => zip(names.map((name) => [name, "x"]));
  const cases = [
    [{ "class.zip": zipOf("ann.c", "bo.c") }, "|ann|ann.c |bo|bo.c"],
    [{ "a/hw.zip": zipOf("hw/ann.c", "hw/bo.c") }, "|ann|ann.c |bo|bo.c"],
    [{ "CS1-hw-45678.zip": zipOf("Ed_5_assignsubmission_file/a.c") }, "5|Ed|a.c"],
    [
      {
        "all.zip": zip([
          ["mon.zip", zipOf("001_ann.c", "002_bo.c")],
          ["cy.zip", zipOf("a.c", "b.c")],
        ]),
      },
      "001|ann|001_ann.c 002|bo|002_bo.c |cy|a.c,b.c",
    ],
    [{ "ann.zip": zipOf("p/main.c", "p/cover.c") }, "|ann|cover.c,main.c"],
    [{ "torn.zip": "PK" }, "|torn|"],
  ];
  for (const [files, expected] of cases)
    assert.equal((await rosterOf(await listed(folderOf(files)))).join(" "), expected);
});

for (const [title, [paths, expected]] of Object.entries(CLASSES)) {
  test(`finds the students of ${title}, in a folder and in each kind of zip`, async () => {
    const folder = folderOf(Object.fromEntries(paths.map((path) => [path, "x"])));
    assert.deepEqual(await rosterOf(await listed(folder)), expected);
    for (const more of [{}, { encoding: "utf-8" }, { encoding: "gbk" }]) {
      const slash = more.encoding === "gbk" ? "\\" : "/";
      const entries = paths.map((path) => [path.replaceAll("/", slash), "x", more]);
      assert.deepEqual(await rosterOfZip(entries, more.encoding), expected, more.encoding);
    }
  });
}

test("reads the names in a zip as one text, unless they state their encoding", async () => {
  // Alone, 郑伟 is valid UTF-8, and 王昞 holds a backslash's byte.
  assert.ok(gbk("王昞").includes("\\"));
  const entries = ["王昞", "郑伟", "李四"].map((name) => [
    `第一次作业/${name}/a.c`,
    "x",
    { encoding: "gbk" },
  ]);
  entries.push(["第一次作业/Zoë/a.c", "x"]);
  const expected = ["|Zoë|a.c", "|李四|a.c", "|王昞|a.c", "|郑伟|a.c"];
  for (const encoding of [undefined, "gbk"])
    assert.deepEqual(await rosterOfZip(entries, encoding), expected);
});

test("for a Chinese teacher, names that are not UTF-8 are GBK", async () => {
  for (const name of ["张三", "李四", "王五", "陈晨"])
    for (const encoding of ["gbk", "utf-8"])
      assert.deepEqual(await rosterOfZip([[`${name}.c`, "x", { encoding }]], undefined, "zh"), [
        `|${name}|${name}.c`,
      ]);
  const given = await rosterOfZip([["김민수.c", "x", { encoding: "euc-kr" }]], "euc-kr", "zh");
  assert.deepEqual(given, ["|김민수|김민수.c"]);
});

test("reads the names in a folder as one text, or in the encoding given", linuxOnly, async () => {
  const namesIn = async (names, encoding) => {
    const folder = newFolder();
    for (const name of names) mkdirSync(Buffer.concat([Buffer.from(`${folder}/`), name]));
    return (await listed(folder, encoding)).map(({ name }) => name);
  };
  const western = ["Anna Müller", "José García", "René Martin"];
  for (const saved of ["latin1", "utf8"])
    assert.deepEqual(await namesIn(western.map((name) => Buffer.from(name, saved))), western);
  assert.deepEqual(await namesIn([gbk("郑伟")], "gbk"), ["郑伟"]);
});

test("gives each student a page of their own, under a name that Windows takes", () => {
  const names = ["Ann", "ann", "ann", "../..", "CON", "", "长".repeat(200)];
  const students = names.map((name, i) => ({ id: "", name, source: `${i}/${name}` }));
  const book = new Gradebook();
  deliver(
    book,
    students.map((student) => ({ ...student, result: {} })),
    "class",
    "",
  );
  const pages = [...book.entries.keys()];
  assert.equal(new Set(pages.map((page) => page.toLowerCase())).size, names.length);
  for (const page of pages) {
    assert.match(page, /^feedback\/(?!con\.)[\p{L}\d_-]+\.html$/iu);
    assert.ok(Buffer.byteLength(page) < 255);
  }
  assert.deepEqual(["..", "a:b.c", "nul.c"].map(safeName), ["._", "a_b.c", "_nul.c"]);
});

test("a zip has no path outside its folder, and makes no link", async () => {
  const around = newFolder();
  const archive = zip([
    ["../../../up.c", "x"],
    ["..\\..\\..\\back.c", "x"],
    [join(around, "absolute.c"), "x"],
    ["door", around, { link: true }],
    ["door/through.c", "x"],
  ]);
  const { files, skipped } = await unpackFiles({ "a.zip": archive });
  assert.deepEqual(
    skipped.map(({ code, name }) => `${code} ${name}`),
    ["outside back.c", "link door", "outside up.c"],
  );
  assert.equal(files.length, 2);
  for (const path of pathsOf(files))
    assert.ok(join(around, path).startsWith(join(around, "a.zip/")), path);
  assert.deepEqual(readdirSync(around), []);
});

test("does not follow a link on disk", linuxOnly, async () => {
  const [outside, folder] = [folderOf({ "secret.c": "x" }), folderOf({ "a.c": "x" })];
  symlinkSync(join(outside, "secret.c"), join(folder, "file.c"));
  symlinkSync(outside, join(folder, "folder"));
  const unpacked = await unpack(await listed(folder));
  assert.deepEqual(pathsOf(unpacked.files), ["a.c"]);
  assert.equal(unpacked.skipped.length, 2);
});

test("stops at the limits, which count all the zips of a submission", async () => {
  const half = zip([["z", "", { zeros: LIMITS.mebibytes * 2 ** 19 }]]);
  await assert.rejects(unpackFiles({ "a.zip": half, "b.zip": half }), /too-large/);
  const many = zip(Array.from({ length: LIMITS.items + 1 }, (_, i) => [`${i}`]));
  await assert.rejects(unpackFiles({ "a.zip": many }), /too-many-files/);

  let nested = zip([["a.c", "deep"]]);
  for (let depth = 1; depth < LIMITS.depth; depth++) nested = zip([["in.zip", nested]]);
  const { files } = await unpackFiles({ "a.zip": nested });
  assert.equal(`${Buffer.from(files[0].bytes)}`, "deep");
  await assert.rejects(unpackFiles({ "a.zip": zip([["in.zip", nested]]) }), /too-deep/);
  assert.match(
    read("docs/grading.md"),
    RegExp(`${LIMITS.mebibytes} MiB.*${LIMITS.items} files.*${LIMITS.depth} deep`, "s"),
  );
});

test("names what is wrong with an archive, and keeps none of it", async () => {
  /** Changes the first entry's record in the zip's directory. */
  function patched(archive, offset, value) {
    archive.writeUInt16LE(value, archive.indexOf("PK\x01\x02") + offset);
    return archive;
  }
  const good = () =>
    zip([
      ["b.c", "int x;"],
      ["a.c", "int y;"],
    ]);
  const cases = [
    ["encrypted", patched(good(), 8, 1)],
    ["zip-method", patched(good(), 10, 14)],
    ["corrupt", patched(good(), 16, 0)], // The checksum.
    ["corrupt", patched(zip([["z", "", { zeros: 60000 }]]), 24, 10)], // It claims to be small.
    ["corrupt", good().subarray(0, 60)],
    ["corrupt", ""],
    ["corrupt", "Rar!\x1a\x07\x00"],
  ];
  for (const [code, archive] of cases) {
    const { files, skipped } = await unpackFiles({ "a.zip": archive });
    assert.deepEqual([skipped, files], [[{ code, name: "a.zip" }], []]);
  }
});
