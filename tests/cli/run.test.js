import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { probeSandbox } from "../../web/cli/run/sandbox.js";
import { prepareProgram } from "../support/runners.js";
import { readSources } from "../../web/cli/run/sources.js";
import { TRIAL_WORDS } from "../../web/trial/words/index.js";
import { gbk } from "../support/classes.js";
import { scratchFolder, tromino } from "../support/helpers.js";

const root = scratchFolder();
const sandbox = !probeSandbox().problem;

function submission(files) {
  const folder = mkdtempSync(join(root, "work-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function runOnce(program) {
  const prepared = await prepareProgram(program, { sandbox });
  if (prepared.reason) return prepared;
  return prepared.runner.run({ stdin: "21\n", args: [], maxOutput: 4096 }).finally(prepared.close);
}
const runFiles = (files) => runOnce({ paths: [submission(files)] });

const TWICE = 'int n; scanf("%d", &n); printf("%d", 2 * n);';
const C = `#include <stdio.h>\nint main() { ${TWICE} }`;
const JAVA =
  "public static void main(String[] a) { System.out.print(2 * new java.util.Scanner(System.in).nextInt()); }";
const latin1 = (text) => Buffer.from(text, "latin1");
// Ten characters or fewer are too few for chardet.
const GBK_COMMENT = gbk("读入一个整数，输出它的两倍").toString("latin1");

const DOUBLERS = {
  "old C": { "a.C": `main() { ${TWICE} getch(); return 10; }` },
  "Visual C++": {
    "a.CPP": `#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>
      void main() { int n; scanf_s("%d", &n); Sleep(99999); system("echo shell");
      SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED); printf("%d", 2 * n); _getch(); return; }`,
  },
  "a counter that outlives its loop, as in Visual C++ 6": {
    "a.cpp": `#include <stdio.h>
int last() {
  int i;
  for (i = 0; i < 2; i++);
  return i;
}
int main() {
  int n = 0;
  for (int i = 0; i < 20; i++) n++;
  for (i = 0; i < 20; i++) n++;
  printf("%d", n + last());
}`,
  },
  "std::system": {
    "a.cc": `#include <cstdlib>\n#include <cstdio>\nint main() { std::system("echo shell"); ${TWICE} }`,
  },
  "clashing globals, and no return": {
    "a.cpp": `#include <bits/stdc++.h>\nusing namespace std; int y1, index, size, data[2], count; vector<int> v(2);
      int f() { data[0] = size * v.size() + y1 + index + count; }\nint main() { cin >> size; f(); cout << data[0]; }`,
  },
  "clashing globals in C": {
    "a.c": `#include <string.h>\n#include <math.h>\nint index, y1;\n${C}`,
  },
  "C++ in a .c file": {
    "a.c":
      '#include <stdio.h>\nvoid f(int &n) { n *= 2; }\nint main() { int n = 21; f(n); printf("%d", n); }',
  },
  "GBK that ends a comment with a backslash": {
    "a.c": latin1(`#include <stdio.h>\n// ${GBK_COMMENT}\xd5\x5c\nint main() { ${TWICE} }`),
  },
  "a NUL after the last line": { "a.c": `${C}\n\0` },
  "NULs that pad Java": { "A.java": `class A { ${JAVA} }${"\0".repeat(4096)}` },
  "a NUL in a Python comment": { "a.py": "# a\0b\nprint(2 * int(input()))\n\0" },
  "a NUL as a character": { "a.c": `${C}\nint zero['\0' == 0 ? 1 : -1];` },
  "source beside a binary that is named like it": { "a.c": C, "b.py": "\x7fELF\x02\x01\x01\0" },
  "UTF-16 with no byte-order mark": { "a.c": Buffer.from(C, "utf16le") },
  "UTF-16": { "a.c": Buffer.from(`\ufeff${C}`, "utf16le") },
  "several files, among clutter": {
    "p/a.cpp": '#include "F.H"\n#include "g.cpp"\nint main() { g(f()); }',
    "p/inc/f.h": "int f();",
    "p/f.cpp": "int f() { return 42; }",
    "p/g.cpp": '#include <cstdio>\nvoid g(int n) { printf("%d", n); }',
    "__MACOSX/p/a.cpp": "int main() {}",
    "p/build/probe.c": "int main() {}",
    "report.docx": "",
  },
  "the main among several": { "main.c": C, "draft.c": "int main() { oops }" },
  "a renamed Java class in a package": {
    "li_12_Board-1.java": `package a.b;\nclass Other {}\npublic class Board { ${JAVA} }`,
  },
  "Python in GBK, with a module": {
    "a.py": latin1(
      `# coding: gbk\n# ${GBK_COMMENT}\nimport b\nprint(b.twice(int(input())) * len('\xc6\xe5'))`,
    ),
    "b.py": "def twice(n): return 2 * n",
  },
  CommonJS: { "a.js": 'console.log(`${2 * require("fs").readFileSync("/dev/stdin", "utf8")}`)' },
  "an await at the top": { "a.js": "console.log(await 42)" },
  "a JavaScript module": {
    "a.js": 'import fs from "fs";\nconsole.log(2 * fs.readFileSync(0, "utf8"))',
  },
};
for (const [name, files] of Object.entries(DOUBLERS)) {
  test(`builds and runs ${name}`, async () => {
    const { output, outcome, reason, error } = await runFiles(files);
    assert.deepEqual(
      [reason, outcome, output?.trim()],
      [undefined, "exited", "42"],
      reason?.log ?? error,
    );
  });
}

const REFUSED = [
  [{ "src/a.c": "int main() { oops }" }, "compile-error", /^src\/a\.c:1:/m],
  [{ "x-1.java": "public class A { oops }" }, "compile-error", /^x-1\.java:1:/],
  [{ "a.py": "print 1" }, "compile-error", /File "a\.py", line 1/],
  [{ "a.js": "let let" }, "compile-error", /^a\.js:1[^]*SyntaxError/],
  [{ "b.js": 'import "fs";\nlet let' }, "compile-error", /^b\.js:2[^]*SyntaxError/],
  [{ "a.py": "import absent_module" }, "missing-module", /absent_module/],
  [{ "a.js": 'const a = require("absent-module");' }, "missing-module", /absent-module/],
  [{ "A.java": "class A {}" }, "no-main", /main/],
  [{ "report.pdf": "" }, "no-source", /Python/],
  [{ "main.go": "package main", "go.mod": "" }, "other-language", /main\.go.* Go\b/],
  [{ "p/Program.CS": "class P {}", "p/obj/a.vb": "generated at length" }, "other-language", /C#/],
  [{ "src/main.rs": "" }, "other-language", /Rust/],
  [{ "a.pas": "" }, "other-language", /Pascal/],
  [{ "a.m": "", "a.h": "" }, "other-language", /MATLAB/],
  [{ "a.c": C, "b.py": "print(1)" }, "several-programs", /a\.c.*b\.py/],
  [{ "a.c": " ".repeat(5 * 2 ** 20) }, "source-too-large", /4 MiB/],
];
for (const [files, code, pattern] of REFUSED) {
  test(`${Object.keys(files)}: ${code}`, async () => {
    const { reason } = await runFiles(files);
    assert.equal(reason.code, code);
    for (const { notes } of Object.values(TRIAL_WORDS))
      assert.match(reason.log ?? notes[code](reason), pattern);
  });
}

const CRASHES = [
  [{ "a.c": "int main() { return *(int *)0; }" }, /SIGSEGV/],
  [{ "a.cpp": '#include <string>\nint main() { std::stoi("x"); }' }, /invalid_argument/],
  [{ "a.py": "import sys\nprint('x' * 9000, file=sys.stderr)\nint('x')" }, /ValueError/],
  [{ "a.js": "null.x" }, /^TypeError/],
  [
    { "A.java": "class A { public static void main(String[] a) { main(a); } }" },
    /StackOverflowError/,
  ],
];
for (const [files, pattern] of CRASHES) {
  test(`${Object.keys(files)} crashes with ${pattern.source}`, async () => {
    const { outcome, error, signal } = await runFiles(files);
    assert.equal(outcome, "crash");
    assert.match(error ?? signal, pattern);
  });
}

test("an exit code is no crash, even with a complaint", async () => {
  const { outcome, exitCode } = await runFiles({
    "a.py": "raise SystemExit('Error: no more input')",
  });
  assert.deepEqual([outcome, exitCode], ["exited", 1]);
});

test("links in a submission are not followed", async () => {
  const [outside, folder] = [submission({ "a.c": C }), submission({})];
  symlinkSync(outside, join(folder, "folder"));
  symlinkSync(join(outside, "a.c"), join(folder, "a.c"));
  assert.equal((await runOnce({ paths: [folder] })).reason.code, "no-source");
});

test("a file brings the files beside it that it asks for, and no others", async () => {
  const folder = submission({ "a.c": '#include "b.h"', "b.h": C, "c.h": C });
  const paths = [join(folder, "a.c")];
  assert.deepEqual(
    readSources(paths).map(({ name }) => name),
    ["a.c", "b.h"],
  );
  assert.equal((await runOnce({ paths })).output, "42");
});

test("what is missing is named", async () => {
  await assert.rejects(runOnce({ paths: [join(root, "absent.c")] }), {
    code: "bad-file",
    message: /absent\.c: no such file/,
  });
  assert.equal((await runOnce({ command: ["absent-command"] })).reason.code, "command-not-found");
  const { stdout, status } = tromino(["test", submission({ "a.cpp": C }), "--no-sandbox"], "", {
    env: { PATH: root },
  });
  assert.equal(status, 2);
  assert.match(stdout, /needs a C\+\+ compiler/);
});
