import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, solve } from "tromino";
import { findProgram } from "../../web/cli/run/toolchains.js";
import { command, scratchFolder, tromino } from "../support/helpers.js";

const cwd = scratchFolder();
const files = {
  right: solve("8 1 5"),
  swapped: solve("8 5 1"),
  crashed: "Segmentation fault",
  huge: "",
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
truncateSync(join(cwd, "huge"), 65 * 2 ** 20);
const run = (args, input) => tromino(["check", ...args.split(" ")], input, { cwd });

test("a class's files get one line each", () => {
  const lines = run("right swapped crashed missing huge . --input 8,1,5")
    .stdout.trimEnd()
    .split("\n");
  const expected = [
    /^right: valid: .*visits tl, tr, bl, br, from 1/,
    /^swapped: invalid: .*should be at \(1, 5\).*Likely bug: .*swapped/,
    /^crashed: unreadable: No board/,
    /^missing: unreadable: .*no such file/,
    /^huge: unreadable: .*64 MiB/,
    /^\.: unreadable: cannot read/,
  ];
  assert.equal(lines.length, expected.length);
  lines.forEach((line, i) => assert.match(line, expected[i]));
});

test("the exit code is 1 for any invalid file, or else 2 for any unreadable one", () => {
  const codes = ["right", "right crashed", "crashed swapped right", "right --labels x"].map(
    (args) => run(`${args} --hole 1,5`).status,
  );
  assert.deepEqual(codes, [0, 2, 1, 2]);
});

test("--json gives check()'s results, and - is standard input", () => {
  assert.deepEqual(JSON.parse(run("right - --json -f columns", files.swapped).stdout), [
    { file: "right", ...check(files.right, { format: "columns" }) },
    { file: "-", ...check(files.swapped, { format: "columns" }) },
  ]);
});

test("--strict fails what the judge would reject", () => {
  const floats = solve("2 1 2", { format: "timus-1401" }).replace("2", "2.");
  const statuses = ["-f timus-1401", "-f timus-1401 --strict", "--strict"].map(
    (args) => run(args, floats).status,
  );
  assert.deepEqual(statuses, [0, 1, 2]);
  assert.equal(run("right -f textbook --strict").status, 0);
});

test("an input in another convention is offered its flags, which then make it valid", () => {
  for (const input of ["3,1,5", "8,2,6", "3,6,7"]) {
    const { stdout, stderr } = run(`right --input ${input}`);
    assert.doesNotMatch(stdout, /Likely bug|judge/);
    const [, flags] = /add (.*)\./.exec(stdout + stderr);
    if (input === "3,6,7") assert.equal(flags, "--size-as k");
    else assert.match(run(`right --input ${input} ${flags}`).stdout, /^right: valid: (?!.*judge)/);
  }
});

const inShell = (line) =>
  spawnSync("bash", ["-c", line.replace("tromino", `"${process.execPath}" "${command}"`)], {
    cwd,
    encoding: "utf8",
  });

test("output that is cut short is a failure, and so is a bad board that nobody reads about", () => {
  for (const args of [
    "solve 64 0 0",
    "draw 64 0 0",
    "draw 64 0 0 -o out.svg",
    "formats",
    "check --json swapped right right",
  ]) {
    const { status, stderr } = inShell(`ulimit -f 1; tromino ${args} > out`);
    assert.equal(status, 2, args);
    assert.match(stderr, /cannot write .*too large/);
  }
  for (const [names, status] of [
    ["right right swapped", 1],
    ["right right", 0],
  ])
    assert.equal(
      inShell(`set -o pipefail; tromino check ${names} --hole 1,5 | true`).status,
      status,
    );
});

test("no control character of a file or an argument reaches the terminal", () => {
  const name = "a\u009b2J\u202e.txt";
  writeFileSync(join(cwd, name), files.right.replace("21", "\u009b2J"));
  for (const args of [[name], [name, "--json"], ["--input", "\u009b"], ["--\u009b\u001b"]]) {
    const { stdout, stderr } = tromino(["check", ...args], "", { cwd });
    assert.match(stdout + stderr, /^[^\u007f-\u009f\u202e]+$/u);
    if (args.includes("--json")) assert.equal(JSON.parse(stdout)[0].file, name);
  }
});

test("Chinese sentences have no space between them, in JSON either", () => {
  const { stdout } = tromino(["check", "--json", "--lang", "zh"], files.right.repeat(2));
  const [{ reading }] = JSON.parse(stdout);
  assert.match(reading, /。./);
  assert.doesNotMatch(reading, /。 /);
});

test("--lang zh gives feedback and errors in Chinese, and the locale does only on a terminal", () => {
  assert.match(
    run("swapped missing --input 8,1,5 --lang zh").stdout,
    /^swapped: 不正确: .*特殊方格在 \(5, 1\).*\nmissing: 无法读取: 无法读取 missing/,
  );
  assert.match(tromino(["--lang=zh", "solve", "6", "0", "0"]).stderr, /边长 6 不是 2 的幂/);
  assert.match(run("--lang zh --input").stderr, /--input 后面需要一个值/);
  assert.match(run("--lang fr").stderr, /not one of en, zh/);
  const env = { LANG: "zh_CN.UTF-8" };
  assert.match(tromino(["check", "right"], "", { cwd, env }).stdout, /^right: valid/);
  const onTerminal = (env) => {
    const line = `"${process.execPath}" "${command}" check right`;
    return `${spawnSync(findProgram("script"), ["-qc", line, "/dev/null"], { cwd, env }).stdout}`;
  };
  assert.match(onTerminal(env), /^right: 正确/);
  assert.match(onTerminal({ ...env, LC_ALL: "C" }), /^right: valid/);
});
