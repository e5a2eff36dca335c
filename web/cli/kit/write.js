import { Output } from "../grade/output.js";

/**
 * Replaces only files that we wrote and nobody has edited. If another is in the way, it writes none.
 * @param {string} folder
 * @param {import("../../kit/files.js").KitFile[]} files
 */
export function writeFolder(folder, files) {
  const output = new Output(folder);
  for (const { path } of files) output.checkFree(path);
  for (const { path, content } of files) output.write(path, content);
}
