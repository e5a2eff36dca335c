// The bubblewrap command that hides the machine from a program.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { release } from "node:os";
import { findProgram, isWithin, once } from "./toolchains.js";

/** @import { Note } from "../../text/check/notes.js" */
/** @typedef {{ bwrap: string, sized: boolean, canSwitchUser: boolean }} Abilities */
/** @typedef {{ readable: string[], writable?: string[], cwd?: string }} View */

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];
const SYSTEM_SETTINGS =
  /^(alternatives|ld\.so\..*|java.*|\.java|python.*|clang.*|localtime|fonts|crypto-policies)$/;
const WRITABLE_BYTES = 128 * 2 ** 20;
/** For a bubblewrap that may lack --perms, and so leaves these to root alone. */
const OPEN_MEMORY_FOLDERS = '/bin/chmod 1777 /tmp /dev/shm && exec "$@"';
/** Far above the ids of real users. */
const [FIRST_SPARE_USER, SPARE_USERS] = [2 ** 30, 2 ** 24];

const systemMounts = once(() => [
  ...SYSTEM.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind", path, path],
  ),
  ...["--dir", "/etc"],
  ...readdirSync("/etc")
    .filter((name) => SYSTEM_SETTINGS.test(name))
    .flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
]);

/**
 * @param {Abilities} abilities
 * @param {View} view
 * @param {boolean} switchesUser
 */
function bubblewrap({ bwrap, sized }, { readable, writable = [], cwd }, switchesUser) {
  const shown = [...new Set(readable)].filter(
    (path, _, all) =>
      ![...SYSTEM, ...all.filter((other) => other !== path)].some((other) => isWithin(path, other)),
  );
  const memoryFolder = (/** @type {string} */ path) =>
    sized ? ["--perms", "1777", "--size", `${WRITABLE_BYTES}`, "--tmpfs", path] : ["--tmpfs", path];
  // The agent keeps these to run programs as another user, and to clear up after them.
  const kept = switchesUser ? ["SETUID", "SETGID", "KILL", "DAC_OVERRIDE", "FOWNER"] : [];
  return [
    bwrap,
    ...["ipc", "pid", "net", "uts", "cgroup-try"].map((space) => `--unshare-${space}`),
    ...(switchesUser ? [] : ["--unshare-user-try"]),
    ...["--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...kept.flatMap((capability) => ["--cap-add", `CAP_${capability}`]),
    ...systemMounts(),
    ...["--proc", "/proc", "--dev", "/dev", ...memoryFolder("/dev/shm"), ...memoryFolder("/tmp")],
    // Without this, bubblewrap would copy the mode of a private folder on the way to a mount.
    ...[...shown, ...writable].flatMap((path) => ["--dir", path.replace(/[^/]*$/, "")]),
    ...(cwd ? ["--dir", cwd] : []),
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"],
    ...(switchesUser && !sized ? ["/bin/sh", "-c", OPEN_MEMORY_FOLDERS, "sh"] : []),
  ];
}

/** Whether this is the machine's own root, and not that of a container with a few ids. */
const isRoot = () =>
  process.getuid?.() === 0 &&
  (!existsSync("/proc/self/uid_map") ||
    /^\s*0\s+0\s+4294967295/.test(readFileSync("/proc/self/uid_map", "utf8")));

/** @type {() => { abilities: Abilities, problem?: undefined } | { problem: Note }} */
export const probeSandbox = once(() => {
  if (process.platform !== "linux") return { problem: { code: "sandbox-needs-linux" } };
  const bwrap = findProgram("bwrap");
  if (!bwrap) return { problem: { code: "sandbox-missing" } };
  // Older versions, such as 0.6.1, have no --size.
  const kinds = (isRoot() ? [true, false] : [false]).flatMap((canSwitchUser) =>
    [true, false].map((sized) => ({ sized, canSwitchUser })),
  );
  let detail = "";
  for (const kind of kinds) {
    const abilities = { bwrap, ...kind };
    const [, ...args] = bubblewrap(abilities, { readable: [] }, kind.canSwitchUser);
    const { status, stderr, error } = spawnSync(bwrap, [...args, "/bin/sh", "-c", ":"], {
      timeout: 30_000,
    });
    if (status === 0) return { abilities };
    detail = error?.message ?? `${stderr}`.trim().split("\n")[0];
  }
  return { problem: { code: "sandbox-refused", detail } };
});

/**
 * @param {View} view
 * @returns {{ prefix: string[], user: number, countsThreads: boolean }} The words to put before a command, the
 *   user to run programs as (0 for the same), and whether the kernel counts the sandbox's threads on their own.
 */
export function enclose(view) {
  const probed = probeSandbox();
  if (probed.problem) throw new Error(`there is no sandbox here: ${probed.problem.code}`);
  // The kernel does not limit root's processes. But a command in root's own folder needs root's files.
  const switchesUser = probed.abilities.canSwitchUser && !view.cwd;
  const [major, minor] = release().split(".").map(Number);
  return {
    prefix: bubblewrap(probed.abilities, view, switchesUser),
    user: switchesUser ? FIRST_SPARE_USER + Math.floor(Math.random() * SPARE_USERS) : 0,
    countsThreads: switchesUser || major > 5 || (major === 5 && minor >= 14),
  };
}
