// One folder or zip of work, as it is entered in a gradebook: who is new, and whose work it replaces.
import { hasReplaced, isFromOnePlace } from "./gradebook.js";
import { safeName } from "./intake/file-names.js";
import { titleOf } from "./marks.js";

/** @import { Entry, Gradebook } from "./gradebook.js" */
/** @import { Result, Student } from "./result.js" */
/** @typedef {Student & { result: Result, exactDigest?: string }} Handed */
/** `earlier` is the same student's entry, if that is sure. @typedef {Student & { result: Result, origin: string, earlier?: Entry }} Arrival */

/** Of all the work that a student has handed in. @param {Entry} entry */
const digestsOf = ({ result, replaced = [] }) => [...replaced, result?.digest ?? []].flat();

/** @param {Gradebook} book @param {Handed[]} handed @param {string} origin @returns {Arrival[]} */
export function receive(book, handed, origin) {
  const known = new Set([...book.entries.values()].flatMap(digestsOf));
  const arrivals = handed.map(({ exactDigest = "", result, ...student }) => {
    // Some saved classes know work by its exact digest, and lack the files to work out the other.
    const digest = known.has(exactDigest) ? exactDigest : result.digest;
    return { ...student, origin, result: { ...result, digest } };
  });
  return book.match(arrivals).map((earlier, i) => ({ ...arrivals[i], earlier }));
}

/** @param {Gradebook} book @param {Arrival} arrival @param {string} options How it was tried. */
export function enter(book, { earlier, ...work }, options) {
  // To grade the class's zip again must not undo late work.
  if (earlier && hasReplaced(earlier, work)) return earlier;
  const stem = safeName(titleOf(work).replace(/[^\p{L}\p{M}\p{N}]+/gu, "_"));
  const page = earlier?.page ?? book.freePage(stem);
  const replaced = earlier && digestsOf(earlier).filter((each) => each !== work.result.digest);
  return book.put({ ...work, page, options, replaced, at: Date.now() });
}

/**
 * Enters all that a folder or zip holds, and notes who is no longer in it.
 * @param {Gradebook} book
 * @param {Handed[]} handed
 * @param {string} origin
 * @param {string} options
 * @returns {string[]} The pages of earlier work that it did not replace.
 */
export function deliver(book, handed, origin, options) {
  const { entries, edits } = book;
  const pages = receive(book, handed, origin).map((each) => enter(book, each, options).page);
  const others = [...entries.values()].filter(({ page }) => !pages.includes(page));
  for (const entry of others.filter((each) => isFromOnePlace(each, { origin }))) {
    // What was once read as a student may since have proved a section, or part of a submission.
    const isPart = handed.some(({ parts }) => parts.includes(entry.source));
    const isEdited = [...edits.values()].some(({ page }) => page === entry.page);
    if (isPart && !isEdited) entries.delete(entry.page);
    else if (entry.origin) entries.set(entry.page, { ...entry, isGone: true });
  }
  return others.map(({ page }) => page).filter((page) => entries.has(page));
}
