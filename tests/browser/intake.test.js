// The page's intake, in a sub-folder over plain http, against the command's.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { INTAKE_FILES } from "../../web/teach/mark/intake-files.js";
import { findClass } from "../../web/classroom/intake/class.js";
import { readWork } from "../../web/classroom/intake/work.js";
import { listFolder } from "../../web/cli/grade/disk.js";
import { serve, useBrowser } from "../support/browser.js";
import { folderOf, RIGHT, zip } from "../support/classes.js";
import { docx, paragraphs, rar } from "../support/handed-in.js";
import { read, root } from "../support/helpers.js";

const open = useBrowser(after, "--no-proxy-server", "--host-resolver-rules=MAP lab.test 127.0.0.1");
const [script] = buildSync({
  stdin: {
    contents: 'export * from "./intake.js"; export * from "./words.js";',
    resolveDir: join(root, "web/teach/mark"),
  },
  bundle: true,
  globalName: "intake",
  write: false,
}).outputFiles;
const PAGE = `<script src="intake.js"></script>
<body style="height: 99vh" ondragover="return false" ondrop="window.dropped = intake.filesOfDrop(event.dataTransfer); return false">`;

async function openSite(t, names = INTAKE_FILES) {
  const built = names.map((name) => [`/course/teach/${name}`, read("dist/teach", name)]);
  const pages = { "/course/index.html": PAGE, "/course/intake.js": script.text };
  const address = await serve({ ...pages, ...Object.fromEntries(built) });
  return (await open(t, `${address.replace("127.0.0.1", "lab.test")}/course/`)).page;
}

/** Drops paths from the disk, and gives each student's work, or the error's messages. */
async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  await page.evaluate(() => delete window.dropped);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  await page.waitForFunction(() => "dropped" in window);
  return page.evaluate(async () => {
    const { readClass, MARK_WORDS } = window.intake;
    const { signal } = new AbortController();
    try {
      const { handed } = await readClass(await window.dropped, {}, signal, () => {});
      return JSON.parse(
        JSON.stringify(handed.map(({ result, exactDigest }) => ({ ...result, exactDigest }))),
      );
    } catch ({ message, code, details }) {
      return { en: message, zh: MARK_WORDS.zh.errors[code](details) };
    }
  });
}

const CLASS = {
  "2021001_ann.docx": docx(paragraphs(`My code:\n${RIGHT}`)),
  "2021002_bo.rar": rar({ "棋盘/a.c": RIGHT }),
  "2021003_cy/README.md": `\`\`\`\n${RIGHT}\`\`\``,
  "2021004_di.zip": zip([["a.c", RIGHT]]),
  "2021005_ed.png": "",
  "2021006_flo.zip": zip([["z", "", { zeros: 2 ** 27 }]]),
};

test("reads a dropped folder, zip or rar as the command does", async (t) => {
  const page = await openSite(t);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const folder = folderOf(CLASS);
  const expected = [];
  const whole = { name: "hw", list: () => listFolder(Buffer.from(folder)) };
  for (const { items } of await findClass(whole))
    expected.push(JSON.parse(JSON.stringify({ ...(await readWork(items)), sources: undefined })));
  assert.deepEqual(
    expected.map(({ files, reports }) => files?.[0].text ?? reports.en.reasonCode),
    [RIGHT, RIGHT, RIGHT, RIGHT, "only-pictures", "too-large"],
  );
  assert.deepEqual(await drop(page, folder), expected);
  const small = Object.entries(CLASS).slice(0, -1);
  const archives = folderOf({ "c.zip": zip(small), "c.rar": rar(Object.fromEntries(small)) });
  for (const name of ["c.zip", "c.rar"])
    assert.deepEqual(await drop(page, join(archives, name)), expected.slice(0, -1));
});

test("says what is wrong with an archive, or with the site", async (t) => {
  const folder = folderOf({ "torn.zip": "PK", "empty.zip": zip([]), ...CLASS });
  const page = await openSite(t, ["intake-worker.js"]);
  assert.match((await drop(page, join(folder, "torn.zip"))).zh, /torn\.zip.*损坏/);
  assert.match((await drop(page, join(folder, "empty.zip"))).en, /no submissions/);
  // A library that cannot be loaded is no fault of the student's, and stops no one else.
  const [bo, di] = await drop(page, join(folder, "2021002_bo.rar"), join(folder, "2021004_di.zip"));
  assert.deepEqual([bo.reports.en.reasonCode, di.language], ["failed", "c"]);
  assert.match((await drop(await openSite(t, []), folder)).en, /could not be loaded/);
});
