// Makes a judge's problem with the command, and builds and runs its programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mustRun, tromino } from "./helpers.js";

export const WARNINGS = ["-O2", "-Wall", "-Wextra", "-pedantic", "-Werror"];

export function makeProblem(folder, system, ...options) {
  const { status, stderr } = tromino(["kit", "judge", "--for", system, "-o", folder, ...options]);
  assert.equal(status, 0, stderr);
  return folder;
}

export function build(source, compiler = "cc", ...flags) {
  const program = `${source}.${compiler}.run`;
  mustRun(compiler, [...WARNINGS, ...flags, source, "-o", program]);
  return program;
}

export const testsIn = (folder, ending = ".out") =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".in"))
    .sort()
    .map((name) => ({
      input: readFileSync(join(folder, name), "utf8"),
      answer: readFileSync(join(folder, name.replace(".in", ending)), "utf8"),
    }));

/** Calls a checker as testlib's are called. */
export function runChecker(checker, input, output) {
  writeFileSync(`${checker}.in`, input);
  writeFileSync(`${checker}.out`, output);
  return spawnSync(checker, [`${checker}.in`, `${checker}.out`, "unread"], { encoding: "utf8" });
}
