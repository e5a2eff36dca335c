// Scratch folders, which go however the command ends.
import { spawn } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileError } from "../streams.js";

// A janitor waits for its input to close, which also happens when the command is killed. A program may
// have locked its folders, or may still be writing to them, hence the further tries.
const IN_SHELL = 'read _; rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }';
const IN_NODE = `process.stdin.resume().on("close", () =>
  fs.rm(process.argv[1], { recursive: true, force: true, maxRetries: 10 }, () => {}))`;

/** It is detached, so that what kills the command's whole group spares it. @param {string} folder */
function startJanitor(folder) {
  const [file, ...args] =
    process.platform === "win32"
      ? [process.execPath, "-e", IN_NODE]
      : ["/bin/sh", "-c", IN_SHELL, "sh"];
  return spawn(file, [...args, folder], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    windowsHide: true,
  });
}

export function createScratch() {
  let folder = "";
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "tromino-")));
  } catch (error) {
    throw fileError(error, { writing: true, path: tmpdir() });
  }
  const janitor = startJanitor(folder);
  const done = new Promise((resolve) => janitor.on("error", resolve).on("exit", resolve));
  janitor.unref();
  async function remove() {
    janitor.ref();
    janitor.stdin.destroy();
    await done;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { folder, remove };
}

/**
 * Whatever the umask, the files can be read by the user that programs run as. It gives their paths.
 * @param {string} folder
 * @param {{ name: string, text: string | Uint8Array }[]} files
 */
export function writeFiles(folder, files, mode = 0o644) {
  return files.map(({ name, text }) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    chmodSync(path, mode);
    for (let up = dirname(path); up.length >= folder.length; up = dirname(up)) chmodSync(up, 0o755);
    return path;
  });
}
