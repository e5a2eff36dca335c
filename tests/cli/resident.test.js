// Runs that share an interpreter, against the same programs in processes of their own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { probeSandbox } from "../../web/cli/run/sandbox.js";
import { findJdk, findProgram, findPython } from "../../web/cli/run/toolchains.js";
import { mustRun, scratchFolder } from "../support/helpers.js";

const root = scratchFolder();
chmodSync(root, 0o755);
const hasSandbox = !probeSandbox().problem;
const [python, jdk] = [findPython().path, findJdk()];
const INPUT = "棋 1\n2";

const withoutCompiler = join(root, "bin");
mkdirSync(withoutCompiler);
symlinkSync(python, join(withoutCompiler, "python3"));
if (hasSandbox) symlinkSync(findProgram("bwrap"), join(withoutCompiler, "bwrap"));
const SETTINGS = {
  "by default": { sandbox: hasSandbox },
  "with no sandbox": { sandbox: false },
  "with no C compiler": { sandbox: hasSandbox, env: { PATH: withoutCompiler, JAVA_HOME: jdk } },
};

function folderOf(files) {
  const folder = mkdtempSync(join(root, "work-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs a program on one lane, once with each act as its first argument. */
function runEach(path, acts, { sandbox, env, timeoutMs = 20_000 }) {
  const script = `import { prepareProgram } from "${new URL("../support/runners.js", import.meta.url)}";
    const [program, options, acts, stdin] = JSON.parse(process.argv[1]);
    const { runner, close } = await prepareProgram(program, options);
    const runs = [];
    for (const act of acts) runs.push(await runner.run({ stdin, args: [act, "", "b c"], maxOutput: 999 }));
    await close();
    console.log(JSON.stringify(runs));`;
  const given = JSON.stringify([
    { paths: [path] },
    { sandbox, timeoutMs, concurrency: 1 },
    acts,
    INPUT,
  ]);
  return JSON.parse(
    mustRun(process.execPath, ["--input-type=module", "-e", script, given], { env }),
  );
}

const PYTHON = `import atexit, os, random, sys, threading, time
act = sys.argv[1]
sys.runs = getattr(sys, "runs", 0) + 1
def depth():
    try: return depth() + 1
    except RecursionError: return 1
if act == "host": print(os.getsid(0), random.random()); sys.exit()
print(__name__, sys.argv[1:], sys.runs, os.listdir(), depth(), sys.getrecursionlimit(), flush=True)
if act == "read": print(ascii(sys.stdin.read()))
if act == "read-part": print(ascii(input()))
if act == "change": sys.setrecursionlimit(99); open("left", "w"); sys.stdout.close()
if act == "exit": sys.exit(75)
if act == "late": atexit.register(print, "last"); threading.Timer(0.01, print, ["late"]).start()
if act == "raise": int("x")
if act == "abort": os.abort()
if act == "daemon" and not os.fork(): time.sleep(600)
if act == "flood": print("x" * 9999)
if act == "memory": kept = b"x" * (2200 << 20); time.sleep(600)
if act == "nap": time.sleep(0.4)
while act == "loop": pass
`;
const JAVA = `import java.util.*;
public class Main {
  static int runs;
  static int[] large;
  static int deep(int n) { return deep(n + 1) + 1; }
  public static void main(String[] args) throws Exception {
    String act = args[0];
    if (act.equals("host")) { System.out.print(System.class.hashCode() + " " + new Object().hashCode()); return; }
    System.out.println(Arrays.toString(args) + ++runs);
    if (act.equals("read")) System.out.println(System.in.readAllBytes().length);
    if (act.equals("read-part")) try (Scanner in = new Scanner(System.in, "UTF-8")) { System.out.println(in.next().length()); }
    if (act.equals("change")) { new java.io.PrintStream("left").close(); System.out.write('x'); System.out.close(); }
    if (act.equals("exit")) System.exit(75);
    if (act.equals("raise")) throw new IllegalStateException(new Exception("cause"));
    if (act.equals("abort")) deep(0);
    if (act.equals("memory")) large = new int[200_000_000];
    if (act.equals("flood")) System.out.print("x".repeat(9999));
    while (act.equals("loop"));
  }
}`;
const ACTS = ["read-part", "read", "change", "read", "exit", "late", "raise", "abort", "read"];

const pythonFolder = folderOf({ "main.py": PYTHON });
const javaFolder = folderOf({ "Main.java": JAVA });
mustRun(join(jdk, "bin", "javac"), [join(javaFolder, "Main.java")]);
const LANGUAGES = {
  Python: { folder: pythonFolder, command: [python, "-Xutf8", join(pythonFolder, "main.py")] },
  Java: { folder: javaFolder, command: [join(jdk, "bin", "java"), "-cp", javaFolder, "Main"] },
};

for (const [language, { folder, command }] of Object.entries(LANGUAGES)) {
  const fresh = ACTS.map((act) =>
    spawnSync(command[0], [...command.slice(1), act, "", "b c"], {
      input: INPUT,
      encoding: "utf8",
      cwd: folderOf({}),
    }),
  );
  for (const [where, settings] of Object.entries(SETTINGS)) {
    test(`${language} starts once, and each run is as in a new process, ${where}`, () => {
      const acts = ["host", "host", "flood", "memory", ...ACTS];
      const [first, second, flood, memory, ...runs] = runEach(folder, acts, settings);
      // A new Python has a new session, and a new JVM repeats the same hash codes.
      const [a, b] = [first, second].map(({ output }) => output.split(" "));
      assert.equal(a[0], b[0]);
      assert.notEqual(a[1], b[1]);
      assert.deepEqual([flood.outcome, memory.outcome], ["too-much-output", "crash"]);
      assert.deepEqual(
        runs.map(({ output, exitCode, signal }) => [output, exitCode ?? signal]),
        fresh.map(({ stdout, status, signal }) => [stdout, status ?? signal]),
      );
      const at = ACTS.indexOf("raise");
      assert.equal(runs[at].outcome, "crash");
      const trace = fresh[at].stderr.replace(`${folder}/`, "").replace(/^Traceback.*/, "");
      assert.equal(runs[at].error.trim(), trace.trim());
    });
  }
}

for (const [where, settings] of Object.entries(SETTINGS)) {
  test(`time is counted for each run, and a hang costs one, ${where}`, () => {
    const acts = ["nap", "nap", "nap", "daemon", "loop", "read"];
    const runs = runEach(pythonFolder, acts, { ...settings, timeoutMs: 1000 });
    assert.deepEqual(
      runs.map(({ outcome }) => outcome),
      acts.map((act) => (act === "loop" ? "timeout" : "exited")),
    );
  });
}

test("a Python file hides the library's module of its name", () => {
  const folder = folderOf({
    "main.py": "import dataclasses as d\nprint(d.x)",
    "dataclasses.py": "x = 7",
  });
  assert.equal(runEach(folder, [""], SETTINGS["by default"])[0].output, "7\n");
});

const BEYOND_ITS_CLASSES = [
  'System.out.print(System.setProperty("a", "b") == null);',
  "System.out.print(Locale.getDefault() != Locale.KOREA); Locale.setDefault(Locale.KOREA);",
  'new Thread(() -> System.out.print(Thread.currentThread().getName().equals("Thread-0"))).start();',
  "System.out.print(new java.io.FileInputStream(java.io.FileDescriptor.in).read() == 0xe6);",
];
for (const body of BEYOND_ITS_CLASSES) {
  test(`Java gets a JVM for each run of ${body}`, () => {
    const source = `import java.util.*; class A { public static void main(String[] a) throws Exception { ${body} } }`;
    const runs = runEach(folderOf({ "A.java": source }), ["", ""], SETTINGS["by default"]);
    assert.deepEqual(
      runs.map(({ output }) => output),
      ["true", "true"],
    );
  });
}

test("Java's static arrays go with their run", () => {
  const source = `class A { static int[] all = new int[75_000_000];
    public static void main(String[] a) { System.out.print(++all[9]); } }`;
  const runs = runEach(folderOf({ "A.java": source }), ["", "", ""], SETTINGS["by default"]);
  assert.deepEqual(
    runs.map(({ output }) => output),
    ["1", "1", "1"],
  );
});
