// What the command does when the machine lacks something, fails, or kills it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { probeSandbox } from "../../web/cli/run/sandbox.js";
import { findProgram } from "../../web/cli/run/toolchains.js";
import { programNamed, writeProgram } from "../programs/index.js";
import { command, scratchFolder, tromino } from "../support/helpers.js";

const root = scratchFolder();
fs.chmodSync(root, 0o755);

function folderOf(files = {}) {
  const folder = fs.mkdtempSync(join(root, "files-"));
  for (const [name, text] of Object.entries(files))
    fs.writeFileSync(join(folder, name), text, { mode: 0o755 });
  return folder;
}
/** An environment in which a shell script stands in for a tool. */
const withTool = (name, script) => ({
  ...process.env,
  PATH: `${folderOf({ [name]: `#!/bin/sh\n${script}` })}:${process.env.PATH}`,
});
const report = (args, env) => JSON.parse(tromino(["test", "--json", ...args], "", { env }).stdout);

const compilerThat = (act) => withTool("c++", `[ "$1" = -v ] && exit 0\n${act}\nexit 1`);
const COMPILERS = {
  "kill -9 $$": "toolchain-failed",
  ":": "toolchain-failed",
  "echo 'a.cpp:1:5: internal compiler error: Segmentation fault'": "toolchain-failed",
  "echo 'g++: fatal error: Killed signal terminated program cc1plus'": "toolchain-failed",
  "echo '/usr/bin/ld: final link failed: No space left on device'": "toolchain-failed",
  "echo 'a.cpp:1:5: error: #error out of memory'; echo '  1 | out of memory'": "compile-error",
};
for (const [act, code] of Object.entries(COMPILERS)) {
  test(`a compiler that does ${act} gives ${code}`, () => {
    const work = folderOf({ "a.cpp": "int main() {}" });
    const { verdict, reasonCode } = report([work, "--no-sandbox"], compilerThat(act));
    assert.deepEqual([verdict, reasonCode], ["unjudged", code]);
  });
}

test("a compiler that fails during the search for a repair is said to have cut it short", () => {
  const work = folderOf();
  writeProgram(programNamed("plain-hole-br"), work);
  // Only the source with every change in it is this large.
  const script = `for a; do [ -f "$a" ] && [ $(wc -c <"$a") -gt 50000 ] && kill -9 $$; done
exec ${findProgram("gcc")} "$@"`;
  const { verdict, repair, remarks } = report([work, "--no-sandbox"], withTool("cc", script));
  assert.deepEqual([verdict, repair], ["fail", []]);
  assert.ok(remarks.some(({ code }) => code === "search-stopped"));
});

test("grade does not keep the result of a compiler that failed", () => {
  const marks = join(folderOf(), "marks");
  const args = [
    "grade",
    folderOf({ "li.cpp": "int main() { oops }" }),
    "-o",
    marks,
    "--no-sandbox",
  ];
  const grade = (env) => {
    tromino(args, "", { env });
    return fs.readFileSync(join(marks, "marks.csv"), "utf8");
  };
  assert.match(grade(compilerThat("kill -9 $$")), /does not show a mistake/);
  assert.match(grade(process.env), /does not compile/);
});

const REFUSING = withTool(
  "bwrap",
  "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1",
);
function telltale() {
  const mark = join(folderOf(), "ran");
  return { mark, work: folderOf({ "a.py": `open(${JSON.stringify(mark)}, "w")` }) };
}

test("with no sandbox, nothing runs, and the cure is named", () => {
  const { mark, work } = telltale();
  for (const args of [["test"], ["test", "--lang", "zh"], ["grade", "-o", join(root, "none")]]) {
    const { status, stderr } = tromino([...args, work], "y\n", { env: REFUSING });
    assert.equal(status, 2);
    assert.match(stderr, /AppArmor.*bwrap-userns-restrict.*--no-sandbox/);
  }
  assert.equal(fs.existsSync(mark), false);
});

test("at a terminal, only a yes runs it", { skip: process.platform !== "linux" }, () => {
  for (const [input, runs] of Object.entries({ "\n": false, "no\n": false, "Y\n": true })) {
    const { mark, work } = telltale();
    const line = `"${process.execPath}" "${command}" test "${work}" --lang en --size 2`;
    const { stdout } = spawnSync("script", ["-qc", line, "/dev/null"], { input, env: REFUSING });
    assert.match(`${stdout}`, /Run it anyway/);
    assert.equal(fs.existsSync(mark), runs);
  }
});

const skip = (process.getuid?.() !== 0 || probeSandbox().problem) && "needs root and a sandbox";
test("under a bubblewrap with no --size, root's runs are not root", { skip }, () => {
  const env = withTool(
    "bwrap",
    `for word; do [ "$word" = --size ] && exit 1; done; exec ${findProgram("bwrap")} "$@"`,
  );
  const source = `import os\nopen("/tmp/a", "a")\nraise Exception("user %d." % os.getuid())`;
  assert.match(JSON.stringify(report([folderOf({ "a.py": source })], env)), /user \d{10}\./);
});

for (const name of ["test", "grade"]) {
  for (const whole of [false, true]) {
    const title = `SIGKILL of ${name}${whole ? " and its group" : ""} leaves no source behind`;
    test(title, { timeout: 60_000 }, async () => {
      const { mark, work } = telltale();
      fs.appendFileSync(join(work, "a.py"), "\nimport time\ntime.sleep(600)");
      const output = name === "grade" ? ["-o", join(folderOf(), "marks")] : [];
      const TMPDIR = folderOf();
      const child = spawn(
        process.execPath,
        [command, name, work, ...output, "--no-sandbox", "--timeout", "600"],
        { env: { ...process.env, TMPDIR }, stdio: "ignore", detached: true },
      );
      while (!fs.existsSync(mark)) await sleep(20);
      assert.notDeepEqual(fs.readdirSync(TMPDIR), []);
      process.kill(whole ? -child.pid : child.pid, "SIGKILL");
      while (fs.readdirSync(TMPDIR).length > 0) await sleep(20);
    });
  }
}
