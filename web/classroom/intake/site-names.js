// The names that course sites give to students' files.
import { bytesOf, limitTo } from "./tree.js";

/** @import { File, Item } from "./tree.js" */
/**
 * @typedef {object} SiteName
 * @property {"moodle" | "canvas" | "blackboard"} site
 * @property {string} id
 * @property {string} name
 * @property {string[]} files What to call the item within the submission, best first.
 * @property {string} [attempt] Tells apart one student's submissions.
 * @property {boolean} [late]
 */

/** NAME_ID_assignsubmission_PLUGIN[_FILE]. A group has its own id, and the default group has none. */
const MOODLE = /^(.*?)(?:_(\d+))?_{1,2}assignsubmission_[a-z\d]+(?:_(.*))?$/s;
/** What ends each of Canvas's names: FILEID_FILE, or the page for a typed answer or a link. */
const CANVAS_FILE = /(?:[1-9]\d*_(?<file>.+)|(?<page>text|link)\.html)$/.source;
/** NAME_[LATE_]ID_…. A name may hold digits and `_`, but Canvas takes any `_NUMBER_` out of it. */
const CANVAS = RegExp(
  `^(?<name>(?:(?!_\\d+_).)*?)_(?<late>LATE_|late_)?(?<id>[1-9]\\d*)_${CANVAS_FILE}`,
  "s",
);
const CANVAS_ANONYMOUS = RegExp(
  `^(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z\\d]+)_${CANVAS_FILE}`,
  "s",
);
/** Canvas numbers a file whose name the student has used before. */
const CANVAS_SUFFIX = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]+$)/;
/** Students' own `hw_1_2021001_ann.c` has the shape of Canvas's names. */
const ASSIGNMENT =
  /^(hw|homework|lab|ex|exercise|assignment|task|project|problem|week|tromino|作业|实验)$/i;
/** ASSIGNMENT_USER_attempt_TIME_FILE, and a receipt for each attempt: …_TIME.txt. */
const BLACKBOARD = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
/** A receipt starts "Name: Li Wei (lwei)", with the label in the teacher's language. */
const RECEIPT = /^[^:：\n]*[:：][ \t]*(.*?) ?\(([^()\n]+)\)[ \t]*\r?\n/;
const MAX_RECEIPT_MEBIBYTES = 8;

/** @param {Item} item @returns {SiteName | undefined} */
function readMoodle(item) {
  const [found, name, id = "", file] = MOODLE.exec(item.name) ?? [];
  return found ? { site: "moodle", id, name, files: [file || "files"] } : undefined;
}

/** @param {Item} item @returns {SiteName | undefined} */
function readCanvas(item) {
  const found = (CANVAS_ANONYMOUS.exec(item.name) ?? CANVAS.exec(item.name))?.groups;
  if (!found || item.kind === "folder" || ASSIGNMENT.test(found.name)) return undefined;
  const { name, id, late, page, file = `${page}.html` } = found;
  const files = [file.replace(CANVAS_SUFFIX, ""), file];
  return { site: "canvas", id, name, late: Boolean(late), files };
}

/** @param {File} file */
async function readReceipt(file) {
  try {
    const receipt = await file.open(limitTo(MAX_RECEIPT_MEBIBYTES));
    return RECEIPT.exec(new TextDecoder().decode(await bytesOf(receipt, 0, 500)));
  } catch {
    // The student's own row will say why it cannot be read.
  }
}

/** @param {Item[]} items @returns {Promise<Map<Item, SiteName>>} */
async function readBlackboard(items) {
  const matches = items.flatMap((item) => {
    const [found, prefix, attempt, file] = BLACKBOARD.exec(item.name) ?? [];
    return found ? { item, prefix, attempt, file } : [];
  });
  /** @type {Map<string, { id: string, name: string }>} */
  const people = new Map();
  for (const { item, prefix, file } of matches) {
    const [, name, id] = (!file && item.kind === "file" && (await readReceipt(item))) || [];
    if (id && prefix.endsWith(`_${id}`)) people.set(prefix, { id, name });
  }
  // Both the assignment and the user may hold `_`. Without a receipt, the assignment is what all share.
  const upToLastPart = (/** @type {string} */ text) => text.replace(/[^_]*_?$/, "");
  let assignment = upToLastPart(matches[0]?.prefix ?? "");
  for (const { prefix } of matches)
    while (!prefix.startsWith(assignment)) assignment = upToLastPart(assignment);
  return new Map(
    matches.map(({ item, prefix, attempt, file = "receipt.txt" }) => {
      const user = prefix.slice((assignment || upToLastPart(prefix)).length);
      const { id, name } = people.get(prefix) ?? { id: user, name: "" };
      return [item, { site: "blackboard", id, name, attempt: prefix + attempt, files: [file] }];
    }),
  );
}

/** @param {Item[]} items One folder's. @returns {Promise<Map<Item, SiteName>>} Those that a site named. */
export async function readSiteNames(items) {
  const names = await readBlackboard(items);
  /** The names that go with each of Canvas's ids. @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const item of items) {
    const read = readMoodle(item) ?? names.get(item) ?? readCanvas(item);
    if (read) names.set(item, read);
    if (read?.site === "canvas")
      holders.set(read.id, (holders.get(read.id) ?? new Set()).add(read.name));
  }
  // Canvas gives an id to one person, so a shared number is a date or an exercise's.
  for (const [item, { site, id }] of names)
    if (site === "canvas" && holders.get(id)?.size !== 1) names.delete(item);
  return names;
}
