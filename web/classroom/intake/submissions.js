// Who handed in what, by the names alone: which folders and zips are one student's, and which hold several students.
import { groupBy } from "../../core/group-by.js";
import { LONG_ID } from "../gradebook.js";
import { kindOf } from "../../trial/sources.js";
import { splitExtension } from "./file-names.js";
import { readSiteNames } from "./site-names.js";
import { isArchive, OPENED } from "./tree.js";

/** @import { Item } from "./tree.js" */
/** @typedef {import("../result.js").Student & { items: Item[] }} Submission */

/** An id may start with two letters. A longer word is matched first, so that its end is not taken for them. */
const ID = /[A-Za-z]{3,}|([A-Za-z]{0,2}\d{3,}(?:[A-Z]{1,2}\d+)*|^\d+(?![\dA-Za-z]))/g;
const SEPARATORS = /[\s_+\-—–.,，、]/.source;
const COMPANION = /\.(docx?|pdf|pptx?|xlsx?|csv|txt|md|png|jpe?g|exe|h|hpp)$/i;
const PROJECT_PART = /^(main\.\w+|src|makefile|CMakeLists\.txt|.*\.(sln|vcxproj|cbp|dev|iml))$/i;
const SECTION =
  /^((section|sec|class|period|cohort)([\s_-]*\d+[a-z]?|[\s_-]+[a-z])?|submissions|late|第?[\d一二三四五六七八九十]+班)$/i;

/** @param {Item} item */
const stemOf = ({ kind, name }) => (kind === "folder" ? name : splitExtension(name)[0]);

/** A report or a header, which is no program by itself. @param {Item} item */
const isCompanion = (item) => item.kind === "file" && COMPANION.test(item.name);

/** @param {Item} item */
const isReport = ({ name }) => /\.docx$/i.test(name);

/** The longest number is the id, and the rest is the name. @param {Item} item */
export function readPlainName(item) {
  const stem = stemOf(item).replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const [found] = [...stem.matchAll(ID)]
    .filter(([, id]) => id)
    .sort((a, b) => b[0].length - a[0].length);
  if (!found) return { id: "", name: stem };
  const before = stem.slice(0, found.index).replace(RegExp(`(${SEPARATORS}|[(（[])+$`), "");
  const after = stem
    .slice(found.index + found[0].length)
    .replace(RegExp(`^(${SEPARATORS}|[)）\\]])+`), "");
  return { id: found[0], name: `${before} ${after}`.trim() };
}

/** @param {{ id: string, name: string }} read */
const isPersonal = ({ id, name }) => LONG_ID.test(id) && name !== "";

/** An id alone could be a date, so one name must hold the other. @param {Item} a @param {Item} b */
function isSamePerson(a, b) {
  const [one, other] = [a, b].map(readPlainName);
  const names = [one.name, other.name].sort((x, y) => x.length - y.length);
  return one.id === other.id && names[1].includes(names[0]);
}

/** @param {string[]} values */
const countDistinct = (values) => new Set(values.filter(Boolean)).size;

/** Whether the names show two people or more, and not a student's own 1.c and 2.c. @param {Item[]} works */
function namesPeople(works) {
  const people = works.map(readPlainName).filter(({ id }) => /\d{3}/.test(id));
  const ids = people.map(({ id }) => id);
  return (
    countDistinct(ids.filter((id) => LONG_ID.test(id))) > 1 ||
    (countDistinct(ids) > 1 && countDistinct(people.map(({ name }) => name)) > 1)
  );
}

/** What may each be a student's work. Documents are, if they bear several people's names or are all there is. @param {Item[]} items */
export function worksIn(items) {
  const works = items.filter((item) => !isCompanion(item));
  const companions = items.filter(isCompanion);
  // A program's own test_65536.txt has a shorter number.
  const named = companions.filter((item) => /\d{6}/.test(readPlainName(item).id));
  const people = [...works, ...named].map(readPlainName).filter(isPersonal);
  const [ids, names] = [people.map(({ id }) => id), people.map(({ name }) => name)];
  if (countDistinct(ids) > 1 && countDistinct(names) > 1) return [...works, ...named];
  return works.length > 0 ? works : companions.filter(isReport);
}

/** Whether the items look like the parts of one program. @param {Item[]} inside */
function isProject(inside) {
  const stems = inside.filter((item) => !isCompanion(item)).map(stemOf);
  const isOwnHeader = (/** @type {Item} */ item) =>
    /\.(h|hpp)$/i.test(item.name) && stems.includes(stemOf(item));
  return inside.some((item) => PROJECT_PART.test(item.name) || isOwnHeader(item));
}

/**
 * Whether a folder or zip holds students, and is not one student's. Where that is in doubt it is one
 * student's, whose row then names each program in it.
 * @param {Item} container
 * @param {Item[]} inside
 * @param {boolean} isAlone Nothing lies beside it, as is usual for a class.
 */
export async function holdsStudents(container, inside, isAlone) {
  const own = readPlainName(container);
  const isPerson = isPersonal(own);
  const works = worksIn(inside);
  const fromSites = [...(await readSiteNames(inside)).values()];
  const count = countDistinct(fromSites.map(({ name, id }) => name + id));
  // A student's board_8_8_test.c could be Canvas's, so one such name is not enough.
  const isSure = fromSites.some(({ site }) => site !== "canvas");
  if (isSure ? count > 1 || isAlone || !isPerson : count > 1 && !isProject(inside)) return true;
  if (works.length === 0 || (isProject(inside) && (isPerson || !namesPeople(works)))) return false;
  const ids = works.map((item) => readPlainName(item).id);
  if (isPerson) return namesPeople(works) && ids.some((id) => id.length >= own.id.length);
  if (SECTION.test(stemOf(container)) || namesPeople(works)) return true;
  if (!isAlone) return false;
  if (fromSites.length > 0 || ids.some(Boolean)) return true;
  // With nothing beside it, it is the class, unless it is 003_cy or has one program among other files.
  const isNumbered =
    /^(?!20\d\d)\d/.test(own.id) && container.name.startsWith(own.id) && own.name !== "";
  const programs = works.filter(
    (item) =>
      item.kind !== "file" ||
      kindOf(item.name) ||
      isArchive(item) ||
      isReport(item) ||
      /\.ipynb$/i.test(item.name),
  );
  return !isNumbered && programs.length > 1;
}

/** @param {Item[]} items @returns {Pick<Submission, "source" | "parts" | "rawName">} */
const whereFrom = (items) => ({
  source: items[0].name,
  parts: items.map(({ name }) => name),
  // The order of the items may change with the encoding.
  rawName: items.map(({ rawName }) => rawName).sort()[0],
});

/** @param {Item[]} items @param {Map<Item, import("./site-names.js").SiteName>} siteNames @returns {Submission[]} */
export function groupBySite(items, siteNames) {
  const named = items.flatMap((item) => {
    const read = siteNames.get(item);
    return read ? { ...read, item } : [];
  });
  const groups = groupBy(named, ({ id, name, attempt }) => JSON.stringify([id, name, attempt]));
  return [...groups.values()].map((group) => {
    const [{ id, name }] = group;
    /** @type {Item[]} */
    const own = [];
    const isFree = (/** @type {string} */ file) => own.every((item) => item.name !== file);
    for (const { item, files } of group)
      own.push({ ...item, name: files.find(isFree) ?? item.name });
    const late = group.some((each) => each.late);
    return { id, name, late, ...whereFrom(group.map(({ item }) => item)), items: own };
  });
}

/** A companion goes with the work of the same name, or else of the same long id, if there is only one such. @param {Item[]} items @returns {Submission[]} */
export function groupByStem(items) {
  const groups = items.filter((item) => !isCompanion(item)).map((item) => [item]);
  for (const item of items.filter(isCompanion)) {
    const { id } = readPlainName(item);
    let owners = groups.filter(([work]) => stemOf(work) === stemOf(item));
    if (owners.length === 0 && LONG_ID.test(id))
      owners = groups.filter(([work]) => work.name.includes(id) && isSamePerson(work, item));
    if (owners.length === 1) owners[0].push(item);
    else groups.push([item]);
  }
  return groups.map((items) => ({ ...readPlainName(items[0]), ...whereFrom(items), items }));
}

/**
 * The folder or zip that the teacher gave may be one late student's own.
 * @param {string} path Its last part.
 * @param {Item[]} inside
 * @returns {Item[]} Itself if so, and otherwise what it holds.
 */
export function asClass(path, inside) {
  /** @type {Item} */
  const whole = { kind: "folder", name: path.replace(OPENED, ""), list: async () => inside };
  const works = worksIn(inside);
  // Course sites wrap a class in folders and zips, and never in a rar.
  const mayWrapClass = (/** @type {Item} */ { kind, name }) =>
    kind === "folder" || /\.zip$/i.test(name);
  const isOneWork = isProject(inside) || (works.length === 1 && !mayWrapClass(works[0]));
  const namesNoOne = works.every((item) => !readPlainName(item).id);
  return isPersonal(readPlainName(whole)) && isOneWork && namesNoOne ? [whole] : inside;
}
