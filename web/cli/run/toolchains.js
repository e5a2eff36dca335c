// Finds the machine's compilers and interpreters, and the folders that they need.
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, parse, relative, sep } from "node:path";

/** @template T @param {() => T} make @returns {() => T} */
export function once(make) {
  /** @type {[T] | undefined} */
  let made;
  return () => (made ??= [make()])[0];
}

/** @param {string} path */
export const realPath = (path) => (existsSync(path) ? realpathSync(path) : path);

/** @param {string} path @param {string} folder */
export function isWithin(path, folder) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Whether a folder holds far more than one program or toolchain, as the home folder does. @param {string} folder */
export const isBroad = (folder) =>
  [
    homedir(),
    join(homedir(), ".local"),
    tmpdir(),
    "/tmp",
    "/var/tmp",
    "/home",
    "/run",
    "/etc",
  ].some((path) => isWithin(realPath(path), realPath(folder)));

/** @param {string} path As it is written, or with an ending that Windows adds. */
export const asProgram = (path) =>
  (process.platform === "win32" ? [`${path}.exe`, path] : [path]).find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });

/** Every match on PATH, best first. @param {string[]} names */
export function findPrograms(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return names.flatMap((name) => folders.flatMap((folder) => asProgram(join(folder, name)) ?? []));
}

/** @param {string[]} names @returns {string | undefined} */
export const findProgram = (...names) => findPrograms(...names)[0];

/**
 * Runs one of the machine's own tools, on nothing that a student wrote.
 * @param {string} tool
 * @param {string[]} args
 * @returns {string | undefined} All that it printed, or nothing if it failed.
 */
export function ask(tool, args) {
  const options = { cwd: parse(tool).root, timeout: 60_000, windowsHide: true };
  const { status, stdout, stderr } = spawnSync(tool, args, options);
  return status === 0 ? `${stdout}${stderr}` : undefined;
}

/** What to show in the sandbox so that a tool runs: `/opt/jdk` for `/opt/jdk/bin/java`. @param {string} tool */
export const installationOf = (tool) =>
  [tool, realPath(tool)].map((path) => {
    const prefix = dirname(dirname(path));
    return basename(dirname(path)) === "bin" && !isBroad(prefix) ? prefix : path;
  });

// A launcher such as pyenv's is slow, and needs the home folder, so Python is asked where it really is.
const WHERE_IS_PYTHON = `import sys
assert sys.version_info[0] == 3
for path in [sys.executable, sys.prefix, sys.base_prefix] + [p for p in sys.path if p.endswith("-packages")]:
    sys.stdout.buffer.write(("path:" + path + "\\n").encode())`;

/** @typedef {{ path: string, needs: string[], env?: Record<string, string> }} Tool */

/** @param {string} launcher @returns {Tool | undefined} */
export function describePython(launcher) {
  const said = ask(launcher, ["-c", WHERE_IS_PYTHON]);
  const [path, ...folders] = said?.match(/(?<=^path:).+/gm) ?? [];
  if (!path) return undefined;
  const needs = [...installationOf(path), ...folders.filter((folder) => !isBroad(folder))];
  const userPackages = folders
    .slice(2)
    .filter((folder) => !folders.slice(0, 2).some((prefix) => isWithin(folder, prefix)));
  return { path, needs, env: { PYTHONPATH: userPackages.join(delimiter) } };
}

export const findPython = once(() => {
  for (const launcher of findPrograms("python3", "python", "py")) {
    const python = describePython(launcher);
    if (python) return python;
  }
  return undefined;
});

/** The folder of a JDK, which has `bin/java` and `bin/javac`. */
export const findJdk = once(() => {
  const { JAVA_HOME } = process.env;
  const homes = findPrograms("javac").map((javac) => dirname(dirname(realPath(javac))));
  const isJdk = (/** @type {string} */ home) =>
    existsSync(join(home, "release")) && asProgram(join(home, "bin", "javac"));
  const found = [...homes.slice(0, 1), ...(JAVA_HOME ? [JAVA_HOME] : []), ...homes].find(isJdk);
  if (found) return realPath(found);
  // On macOS, and under version managers, the java on PATH only passes the call on.
  const java = findProgram("java");
  const said = java && ask(java, ["-XshowSettings:properties", "-version"]);
  const home = /java\.home = (.+)/.exec(said ?? "")?.[1];
  return home && [home, dirname(home)].find((folder) => asProgram(join(folder, "bin", "javac")));
});
