// A command that is ready to run, and the files that it needs to see.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { Unbuildable } from "../../trial/unbuildable.js";
import {
  asProgram,
  describePython,
  findJdk,
  findProgram,
  installationOf,
  isBroad,
  realPath,
} from "./toolchains.js";

const CODE = /\.(py|[cm]?js|class|jar)$|^package\.json$/;

/** A program's folder; or, if that is as broad as the home folder, only the code that lies in it. @param {string} folder */
function codeIn(folder) {
  if (!isBroad(folder)) return [folder];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && CODE.test(entry.name) && !entry.name.startsWith("."))
    .map(({ name }) => join(folder, name));
}

/** What an argument names: a file, a class path, or a class or module in a package. @param {string} word */
function namedBy(word) {
  const parts = [
    word,
    ...word.replace(/^-[^=]*=/, "").split(delimiter),
    /^(\w+)\.[\w.]+$/.exec(word)?.[1] ?? "",
  ];
  const paths = parts.filter(Boolean).map((part) => resolve(part.replace(/\*$/, "")));
  return paths
    .filter((path) => existsSync(path) && !/^\/(dev|proc|sys)\b/.test(path))
    .flatMap((path) => {
      if (statSync(path).isDirectory()) return codeIn(path);
      return statSync(path).isFile()
        ? [path, realPath(path), ...(CODE.test(path) ? codeIn(dirname(path)) : [])]
        : [];
    });
}

/** @param {string[]} command @returns {import("./languages/language.js").Built} */
export function describeCommand([name, ...args]) {
  const isPath = basename(name) !== name;
  let path = isPath ? asProgram(resolve(name)) : findProgram(name);
  if (!path) {
    const code = isPath && existsSync(name) ? "command-not-runnable" : "command-not-found";
    throw new Unbuildable(code, { command: name });
  }
  const tool = basename(path).replace(/\.exe$/, "");
  const python = /^(python[\d.]*|pypy3?)$/.test(tool) ? describePython(path) : undefined;
  const jdk = tool === "java" && !isPath && /shims/.test(path) && findJdk();
  path = python?.path ?? (jdk ? join(jdk, "bin", "java") : path);
  const cwd = process.cwd();
  // A script may start any of these by name.
  const helpers = isPath ? ["node", "java"].flatMap((helper) => findProgram(helper) ?? []) : [];
  return {
    command: [path, ...args],
    cwd,
    needs: [
      ...[path, ...helpers].flatMap(installationOf),
      ...(python?.needs ?? []),
      ...codeIn(cwd),
      ...args.flatMap(namedBy),
    ],
    env: python?.env,
    timeMs: /^(java|kotlin|scala|dotnet)/.test(tool) ? 5000 : undefined,
  };
}
