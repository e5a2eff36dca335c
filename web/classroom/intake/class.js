// From what the teacher gave to the students in it, within a class's limits.
import { byIdAndName, LONG_ID } from "../gradebook.js";
import { listArchive } from "./archive.js";
import { readSiteNames } from "./site-names.js";
import * as who from "./submissions.js";
import { isArchive, isContainer, limitTo, OPENED, treeOf } from "./tree.js";

/** @import { Naming } from "./file-names.js" */
/** @import { Submission } from "./submissions.js" */
/** @import { Item, Open } from "./tree.js" */
/** A folder or an archive. @typedef {{ name: string } & ({ list(): Promise<Item[]> } | { open: Open })} Container */

const MAX_ITEMS = 200_000;
/** A zip can be made to hold itself. */
const MAX_DEPTH = 8;
/** In mebibytes of all that is held unpacked: archives that lie within archives, and the files of a rar or a 7z. */
const checkHeld = limitTo(1024);
/** What `tromino grade` and `tromino kit` leave in their output folders. */
const OUTPUT = /^(.+?\/)\.tromino-(grade|kit)\//;

/** @param {Container} whole @param {Naming} [naming] @throws {import("./tree.js").Fault} */
export async function findClass(whole, naming) {
  let held = 0;
  const hold = (/** @type {number} */ bytes) => checkHeld((held += bytes));

  /** @param {Container} container */
  async function itemsIn(container) {
    if ("list" in container) return container.list();
    const about = { name: container.name, maxItems: MAX_ITEMS, hold, naming };
    return listArchive(await container.open(hold), about);
  }

  /**
   * @param {Item} item
   * @param {boolean} isAlone
   * @param {number} depth
   * @returns {Promise<Submission[] | undefined>} Nothing if it is one student's.
   */
  async function studentsIn(item, isAlone, depth) {
    if (item.kind === "refused" || !isContainer(item) || depth > MAX_DEPTH) return undefined;
    const before = held;
    let found;
    try {
      const inside = await itemsIn(item);
      const mayWrapClass = isAlone && !LONG_ID.test(who.readPlainName(item).id);
      if (await who.holdsStudents(item, inside, isAlone))
        found = await collect(inside, isAlone, depth + 1);
      else if (inside.length === 1) found = await studentsIn(inside[0], mayWrapClass, depth + 1);
    } catch {
      // What cannot be opened counts as one submission, whose row then names the fault.
    }
    if (!found) held = before;
    return found?.map((each) => ({
      ...each,
      source: isAlone ? each.source : `${item.name}/${each.source}`,
      parts: [item.name, ...each.parts],
    }));
  }

  /**
   * @param {Item[]} items
   * @param {boolean} isWholeClass
   * @param {number} depth
   */
  async function collect(items, isWholeClass, depth) {
    const siteNames = await readSiteNames(items);
    const submissions = who.groupBySite(items, siteNames);
    const isAlone = isWholeClass && who.worksIn(items).length === 1;
    const plain = [];
    for (const item of items.filter((each) => !siteNames.has(each))) {
      const students = await studentsIn(item, isAlone, depth);
      if (students) submissions.push(...students);
      else plain.push(item);
    }
    return [...submissions, ...who.groupByStem(plain)];
  }

  return (await collect(who.asClass(whole.name, await itemsIn(whole)), true, 0)).sort(byIdAndName);
}

/**
 * @param {{ path: string, file: Blob }[]} files One archive, one folder's files, or loose files and folders.
 * @param {Naming} [naming]
 * @throws {import("./tree.js").Fault}
 */
export async function findClassInFiles(files, naming) {
  const outputs = [...new Set(files.flatMap(({ path }) => OUTPUT.exec(path)?.[1] ?? []))];
  const leaves = files
    .filter(({ path }) => !outputs.some((folder) => path.startsWith(folder)))
    .map(({ path, file }) => ({ path: path.normalize().split("/"), open: async () => file }));
  const top = treeOf(leaves, MAX_ITEMS);
  const [only] = top.length === 1 ? top : [];
  const isWhole = only && (only.kind === "folder" || isArchive(only));
  const whole = /** @type {Container} */ (isWhole ? only : { name: "", list: async () => top });
  return { name: whole.name.replace(OPENED, ""), submissions: await findClass(whole, naming) };
}
