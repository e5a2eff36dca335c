// Work as it is handed in: in documents, and in rar and 7z.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findClassInFiles } from "../../web/classroom/intake/class.js";
import { readWork } from "../../web/classroom/intake/work.js";
import { listFolder } from "../../web/cli/grade/disk.js";
import { folderOf, gbk, grade, LAST_ROW_WRONG, RIGHT, zip } from "../support/classes.js";
import { docx, escaped, paragraphs, rar, sevenZip } from "../support/handed-in.js";
import { needs } from "../support/tools.js";

const has = (program) => needs(!spawnSync(program, ["--help"]).error, program);
const workOf = async (files) => readWork(await listFolder(Buffer.from(folderOf(files))));
const reasonOf = async (files) => (await workOf(files)).reports.en;
const LINES = RIGHT.trimEnd().split("\n");
const PYTHON = "def f(n):\n    if n:\n        f(n - 1)\n        print(n)\nf(int(input()))\n";
const REPORT = `# Report\n\nIt's below.\n\n\`\`\`c\n${RIGHT}\`\`\`\n\nIt prints:\n\n\`\`\`\n1 1\n1 0\n\`\`\`\n`;
const cell = (text) => `<w:tc>${paragraphs(text)}</w:tc>`;
const html = (line) => escaped(line).replaceAll("  ", "&nbsp; ");

const DOCUMENTS = [
  ["report.md", REPORT],
  ["unfenced.md", RIGHT.replace("\n    int t", "\n\n    int t")],
  ["代码.txt", gbk(`实验一\u3000棋盘覆盖的源代码如下：\r\n${RIGHT.replaceAll("\n", "\r\n")}`)],
  [
    "onlinetext.html",
    `<!DOCTYPE html><html><body><p>Hi!</p>\n${LINES.map((line) => `<p><span>${html(line)}</span></p>`).join("\n")}`,
  ],
  ["onlinetext.html", `<p>${LINES.map(html).join("<br />\n")}</p>Thanks`],
  ["text.html", `Mine:<pre><code>${escaped(RIGHT)}</code></pre>`],
  [
    "rows.docx",
    docx(
      `<w:tbl>${LINES.map((line, i) => `<w:tr>${cell(`${i + 1}`)}${cell(line)}</w:tr>`).join("")}</w:tbl>`,
    ),
  ],
  [
    "form.docx",
    docx(`<w:tbl><w:tr>${cell("源代码")}${cell(RIGHT)}</w:tr><w:tr>${cell("心得")}</w:tr></w:tbl>`),
  ],
  [
    "tracked.docx",
    docx(
      paragraphs(RIGHT).replace(
        "</w:r>",
        "</w:r><w:del><w:r><w:delText>x</w:delText></w:r></w:del>",
      ),
    ),
  ],
];
for (const [name, content] of DOCUMENTS) {
  test(`finds the code in ${name}`, async () => {
    const [file] = (await workOf({ [name]: content, "run.png": "" })).files;
    assert.deepEqual(
      [file.name, file.from, file.text.split("\n").filter(Boolean)],
      ["main.c", name, LINES],
    );
  });
}

test("finds the code in a report that Pandoc wrote", has("pandoc"), async () => {
  const { stdout } = spawnSync("pandoc", ["-t", "docx", "-o", "-"], { input: REPORT });
  assert.equal((await workOf({ "a.docx": stdout })).files[0].text, RIGHT);
});

test("takes a notebook's code cells, without the lines for Jupyter", async () => {
  const cells = [
    { cell_type: "code", source: ["%matplotlib inline\n", "!pip install numpy"] },
    { cell_type: "markdown", source: "print(1)" },
    { cell_type: "code", source: PYTHON.split(/^/m), outputs: [{ text: "print(2)" }] },
  ];
  const { language, files } = await workOf({ "a.ipynb": JSON.stringify({ cells }) });
  assert.deepEqual([language, files[0].text], ["python", PYTHON]);
});

test("source files win over a report, in any language", async () => {
  const { files } = await workOf({ "a.c": LAST_ROW_WRONG, "report.md": REPORT });
  assert.deepEqual(
    files.map(({ text }) => text),
    [LAST_ROW_WRONG],
  );
  assert.equal((await reasonOf({ "a.go": "x", "report.md": REPORT })).reasonCode, "other-language");
  assert.equal(
    (await workOf({ "a.c.txt": LAST_ROW_WRONG, "report.md": REPORT })).files[0].from,
    "a.c.txt",
  );
});

test("says why there is nothing to try", async () => {
  const indented = paragraphs(PYTHON.replace("        print", "    print")).replace(
    /<w:p>(?=<w:r><[^>]*> +print)/,
    '<w:p><w:pPr><w:ind w:firstLine="420"/></w:pPr>',
  );
  const cases = [
    [{ "a.pdf": "", "b.JPG": "" }, "only-pictures", /a\.pdf, b\.JPG/],
    [{ "a.pdf": "", "b.doc": "", "c.txt": "Sorry." }, "no-source", /a\.pdf, b\.doc, c\.txt/],
    [{ "a.docx": "words" }, "bad-document", /a\.docx/],
    [{ "a.ipynb": "{" }, "bad-document", /a\.ipynb/],
    [
      { "a.docx": zip([["word/document.xml", "", { zeros: 2 ** 25 + 1 }]]) },
      "bad-document",
      /too long/,
    ],
    [{ "a.docx": docx(indented) }, "unclear-code", /a\.docx/],
    [{ "task.md": REPORT, "mine.txt": RIGHT.slice(0, -2) }, "unclear-code", /mine\.txt/],
    [{ "a.md": REPORT, "b.txt": LAST_ROW_WRONG }, "several-programs", /a\.md, b\.txt/],
    [{ "a.rar": rar({ "a.c": RIGHT }).subarray(0, 200) }, "corrupt", /a\.rar/],
    [{ "a.rar": rar({ "a.c": RIGHT }, 9) }, "corrupt", /a\.rar/],
    [{ "a.rar": rar({ "a.c": "x" }, 2 ** 27 + 1) }, "too-large", /128 MiB/],
    [{ "a.rar": rar({ "../a.c": RIGHT }) }, "outside", /a\.c/],
    [{ "a.tar.gz": "" }, "not-zip", /a\.tar\.gz/],
  ];
  for (const [files, code, message] of cases) {
    const { reasonCode, reason } = await reasonOf(files);
    assert.equal(reasonCode, code, reason);
    assert.match(reason, message);
  }
});

test("a 7z's links and junk are left out, and its password is named", has("7zz"), async () => {
  const folder = folderOf({ ".vs/big": "junk", "empty.h": "", "棋盘/a.c": RIGHT, "z.txt": "z" });
  symlinkSync("z.txt", join(folder, "link.c"));
  const { files, skipped } = await workOf({ "a.zip": sevenZip({}, ["-snl"], folder) });
  assert.deepEqual([files.at(-1).name, files.at(-1).text], ["a.zip/棋盘/a.c", RIGHT]);
  assert.deepEqual(skipped, [{ code: "link", name: "link.c" }]);
  for (const flags of [["-px"], ["-px", "-mhe"]])
    assert.equal(
      (await reasonOf({ "a.7z": sevenZip({ "a.c": RIGHT }, flags) })).reasonCode,
      "encrypted",
    );
});

test("a dropped folder gives the same work as on disk, without an output folder", async () => {
  const files = {
    "1_ann/a.c": RIGHT,
    "2_bo.c": RIGHT,
    "out/.tromino-grade/written": "",
    "out/index.html": "",
  };
  const dropped = Object.entries(files).map(([path, text]) => ({
    path: `hw/${path}`,
    file: new Blob([text]),
  }));
  const { name, submissions } = await findClassInFiles(dropped);
  assert.deepEqual([name, submissions.map(({ name }) => name)], ["hw", ["ann", "bo"]]);
  assert.equal(
    (await readWork(submissions[0].items)).digest,
    (await workOf({ "1_ann/a.c": RIGHT })).digest,
  );
});

test("grades a class's 7z of reports and rars, and says where the code was", has("7zz"), () => {
  const archive = sevenZip({
    "作业/2021001_张三.docx": docx(paragraphs(`源代码：\n${RIGHT}完`)),
    "作业/2021002_李四.rar": rar({ "棋盘/a.c": LAST_ROW_WRONG }),
    "作业/2021003_王五.pdf": "",
  });
  const { rows, read, stderr } = grade(join(folderOf({ "c.7z": archive }), "c.7z"));
  assert.deepEqual(
    rows?.map(({ name, mark }) => `${name} ${mark}`),
    ["张三 100", "李四 95", "王五 "],
    stderr,
  );
  assert.match(read(rows[0].feedback), /found in [^ ]*2021001_张三\.docx/);
});
