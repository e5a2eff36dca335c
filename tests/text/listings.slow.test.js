// Each listing is built by its real compiler, and run on every hole against the oracle.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CODE_LANGUAGES } from "../../web/model/modes/watch/index.js";
import { listing, sourceOf } from "../../web/text/listings/index.js";
import { mustRun, scratchFolder } from "../support/helpers.js";
import { everyCell, ORDERS, recurse, toRows } from "../support/oracle.js";

const cwd = scratchFolder();
const BOARDS = [0, 1, 2, 3].flatMap((k) => [...everyCell(2 ** k)].map((hole) => ({ k, hole })));
const input = BOARDS.map(({ k, hole }) => `${2 ** k} ${hole.row} ${hole.col}\n`).join("");
const SOME_ORDERS = [ORDERS[0], ORDERS[9], ORDERS[22]];

// Java and Python start slowly, so one process loads each program afresh for every input.
const JAVA_DRIVER = `import java.io.*; import java.net.*;
public class Driver {
  public static void main(String[] folders) throws Exception {
    String[] inputs = new String(System.in.readAllBytes()).split("\\n");
    for (String folder : folders)
      if (javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, folder + "/Main.java") != 0) System.exit(1);
    for (String folder : folders) for (String input : inputs) {
      System.setIn(new ByteArrayInputStream(input.getBytes()));
      try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()})) {
        loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      }
    }
  }
}`;
const PYTHON_DRIVER = `import io, sys
inputs = sys.stdin.readlines()
for path in sys.argv[1:]:
    program = compile(open(path, "rb").read(), path, "exec")
    for line in inputs:
        sys.stdin = io.StringIO(line)
        exec(program, {})`;

function write(language, order, name) {
  mkdirSync(join(cwd, `${order}`), { recursive: true });
  writeFileSync(join(cwd, `${order}`, name), sourceOf(listing(language, order)));
  return `${order}/${name}`;
}

const native = (compiler, language) => (orders) =>
  orders
    .map((order) => {
      const path = write(language, order, `main.${language}`);
      mustRun(compiler, ["-Wall", "-Werror", path, "-o", "program"], { cwd });
      const loop = 'while read -r line; do echo "$line" | ./program || exit; done';
      return mustRun("sh", ["-c", loop], { cwd, input });
    })
    .join("");

function java(orders) {
  for (const order of orders) write("java", order, "Main.java");
  writeFileSync(join(cwd, "Driver.java"), JAVA_DRIVER);
  return mustRun("java", ["-XX:TieredStopAtLevel=1", "Driver.java", ...orders.map(String)], {
    cwd,
    input,
  });
}

function python(orders) {
  const paths = orders.map((order) => write("python", order, "main.py"));
  return mustRun("python3", ["-c", PYTHON_DRIVER, ...paths], { cwd, input });
}

for (const [language, run, orders] of [
  ["c", native("cc", "c"), SOME_ORDERS],
  ["cpp", native("c++", "cpp"), SOME_ORDERS],
  ["java", java, SOME_ORDERS],
  ["python", python, ORDERS],
]) {
  test(`${language}: the whole program tiles every hole up to 8 × 8`, () => {
    const rows = run(orders).trim().split("\n");
    assert.deepEqual(
      rows.map((row) => row.trim().split(/\s+/).map(Number)),
      orders.flatMap((order) =>
        BOARDS.flatMap((board) => toRows(recurse({ ...board, order }), 2 ** board.k)),
      ),
    );
  });
}

test("the pseudocode's branches are Python's, in other signs", () => {
  const branches = (language) =>
    listing(language, ORDERS[9])
      .filter(({ quadrant, role }) => quadrant && role !== "comment")
      .map(({ text }) => text.trim().replace(/:$| then$/, ""));
  assert.deepEqual(
    branches("pseudocode").map((text) => text.replaceAll("≥", ">=").replace("←", "=")),
    branches("python"),
  );
});

test("in every language, each quadrant has each of its lines, in the chosen order", () => {
  for (const language of CODE_LANGUAGES)
    for (const role of ["test", "call", "else", "write", "else-call"]) {
      const lines = listing(language, ORDERS[9]).filter((line) => line.role === role);
      assert.deepEqual(
        lines.map(({ quadrant }) => quadrant),
        ORDERS[9],
      );
    }
});
