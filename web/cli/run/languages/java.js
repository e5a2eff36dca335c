// Builds Java, whatever its files are called and wherever its packages lie.
import { readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { walk } from "../../folders.js";
import { codeOnly } from "../../../program/code-only.js";
import { findJdk, isBroad } from "../toolchains.js";
import { JAVA_MAIN } from "../../../trial/choose.js";
import { keepsToItself } from "./java-state.js";
import { Unbuildable } from "../../../trial/unbuildable.js";

/** For a quick start, and UTF-8 on every stream. */
const JVM_FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-Xshare:auto",
  "-XX:-UsePerfData",
  "-Xms16m",
  "-Xmx512m",
  ...["file", "stdout", "stderr", "sun.stdout", "sun.stderr"].map(
    (name) => `-D${name}.encoding=UTF-8`,
  ),
];
const JAVA_FLAGS = [...JVM_FLAGS, "-Djava.awt.headless=true"];
const JAVAC_FLAGS = [
  ...[...JVM_FLAGS, "-Duser.language=en"].map((flag) => `-J${flag}`),
  ...["-encoding", "UTF-8", "-nowarn", "-proc:none"],
];
const RESIDENT_PACKAGE = "tromino_resident";
const TIMEOUT_MS = 5000;
const NAME = String.raw`[\p{L}\p{N}_$]+`;
const TOKEN = new RegExp(
  String.raw`[{};]|\bpublic\b|(?<!\.)\b(?:class|interface|enum|record)\s+(${NAME})|${JAVA_MAIN.source}`,
  "gu",
);

/** A file's public class, and the full name of the class with its `main`. @param {string} text */
function outline(text) {
  const code = codeOnly(text, "java");
  /** For each open brace, the class that it opens. @type {(string | undefined)[]} */
  const open = [];
  const mains = [];
  let [isPublic, opening, publicClass] = [false, "", ""];
  for (const [token, name] of code.matchAll(TOKEN)) {
    if (name) {
      opening = name;
      if (isPublic && open.length === 0) publicClass ||= name;
    } else if (token === "public") isPublic = true;
    else if (token.startsWith("void")) mains.push(open.filter(Boolean).join("$"));
    else {
      if (token === "{") open.push(opening);
      if (token === "}") open.pop();
      [isPublic, opening] = [false, ""];
    }
  }
  const main = mains.find((name) => name === publicClass) ?? mains[0];
  const inPackage = /\bpackage\s+([^\s;]+)\s*;/.exec(code)?.[1];
  return { publicClass, main: main && (inPackage ? `${inPackage}.${main}` : main) };
}

/** @param {string} folder @returns {Buffer[]} The program's own class files. */
const classesIn = (folder) =>
  [...walk(folder, (name) => name === RESIDENT_PACKAGE)]
    .filter(({ isFile }) => isFile)
    .map(({ path }) => readFileSync(path));

/** @type {import("./language.js").Builder} */
export async function buildJava({ entry, sources, rivals }, tools) {
  const jdk = findJdk();
  if (!jdk) throw new Unbuildable("no-toolchain", { language: "java" });
  const needs = isBroad(jdk) ? [join(jdk, "bin"), join(jdk, "lib")] : [jdk];
  const javac = { path: join(jdk, "bin", "javac"), needs };
  // Course sites rename files, and javac wants each named after its public class.
  const files = sources
    .filter(({ name }) => posix.basename(name) !== "module-info.java")
    .map((source, i) => {
      const { publicClass, main } = outline(source.text);
      const name = `${i}/${publicClass.slice(0, 80) || "Source"}.java`;
      return { source, main, name, path: tools.write("java", [{ name, text: source.text }])[0] };
    });
  const residentSource = tools.install("tools", "Resident.java");
  const choices = [
    files.filter(({ source }) => !rivals.includes(source)),
    files,
    files.filter(({ source }) => source === entry),
  ];
  let firstLog;
  for (const [i, chosen] of choices.entries()) {
    if (choices.findIndex(({ length }) => length === chosen.length) < i) continue;
    const paths = [...chosen.map(({ path }) => path), residentSource];
    const { ok, log } = await tools.run(javac, [...JAVAC_FLAGS, "-d", tools.output, ...paths]);
    firstLog ??= log;
    if (!ok) continue;
    const main = files.find(({ source }) => source === entry)?.main;
    if (!main) throw new Unbuildable("no-main");
    const java = [join(jdk, "bin", "java"), ...JAVA_FLAGS, "-cp", tools.output];
    const resident = classesIn(tools.output).every(keepsToItself)
      ? { command: [...java, `${RESIDENT_PACKAGE}.Resident`, tools.output, main] }
      : undefined;
    return { command: [...java, main], resident, needs, timeMs: TIMEOUT_MS };
  }
  const log = files.reduce(
    (text, { source, name }) =>
      text.replaceAll(`java/${name}`.replaceAll("/", sep), () => source.name),
    firstLog ?? "",
  );
  throw new Unbuildable("compile-error", { log });
}
