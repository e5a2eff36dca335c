// A class: everyone's work and its result, and what the teacher has said of each. Nothing is taken out of
// it by late work, new weights or another copy of it.
import { groupBy } from "../core/group-by.js";
import { olderRow, titleOf, toRow } from "./marks.js";
import { isConclusive, isUntried } from "./result.js";

/** @import { Weights } from "../trial/mark.js" */
/** @import { OlderRow, Row } from "./marks.js" */
/** @import { Result, Student } from "./result.js" */
/**
 * @typedef {object} Kept
 * @property {string} page Its feedback page's path, which also names it in the book.
 * @property {string} [origin] Names the folder or zip that it came in.
 * @property {string} [options] How it was tried.
 * @property {number} at When, in milliseconds.
 * @property {Result} [result]
 * @property {OlderRow} [row] All that an older folder's marks.csv says of it.
 * @property {string[]} [replaced] The digests of the student's earlier work.
 * @property {boolean} [isStale] It could not be tried again, so its earlier result stands.
 * @property {boolean} [isGone] Its origin no longer holds it.
 */
/** @typedef {Student & Kept} Entry */
/** @typedef {Student & Pick<Kept, "origin" | "result" | "replaced">} Work */
/**
 * The latest edit of a field counts, and the others are kept. An empty `value` takes a mark back,
 * or puts a removed student back.
 * @typedef {object} Edit
 * @property {string} id
 * @property {string} page
 * @property {"mark" | "comment" | "removed"} field
 * @property {string} value
 * @property {number} at
 * @property {string} [digest] Of the work that the teacher saw.
 * @property {boolean} [isForGroup]
 */

/** A shorter number may be a year, a course's or a problem's. */
export const LONG_ID = /\d{5}/;

const { compare } = new Intl.Collator("zh", { numeric: true });

/** @param {Pick<Student, "id" | "name">} a @param {Pick<Student, "id" | "name">} b */
export const byIdAndName = (a, b) =>
  Number(!a.id) - Number(!b.id) || compare(a.id, b.id) || compare(a.name, b.name);

/** @param {Edit} a @param {Edit} b */
const latestFirst = (a, b) => b.at - a.at || (a.id > b.id ? 1 : -1);

/** Work that this machine could not try does not take the place of a result for the same work. @param {Entry} earlier @param {Entry} later */
function outlasts({ result, row }, later) {
  const [before, now] = [result?.digest, later.result?.digest];
  const hasVerdict = result ? isConclusive(result) : row?.mark !== undefined;
  return (
    hasVerdict && (!later.result || isUntried(later.result)) && (!before || !now || before === now)
  );
}

/** Whether some work is what a later delivery has since replaced. @param {Work} entry @param {Work} other */
export const hasReplaced = ({ replaced = [], origin }, other) =>
  origin !== other.origin && replaced.includes(`${other.result?.digest}`);

/** Of two copies of one student's entry, whether the other counts. @param {Entry} other @param {Entry} own */
function isBetter(other, own) {
  if (hasReplaced(own, other) !== hasReplaced(other, own)) return hasReplaced(other, own);
  return outlasts(other, own) || (other.at > own.at && !outlasts(own, other));
}

/** An older folder does not say where its work came from. @param {Work} own @param {Pick<Work, "origin">} other */
export const isFromOnePlace = (own, { origin }) => (own.origin ?? origin) === origin;

/** @param {Work} own @param {Work} other */
export const isSameWork = (own, { result }) =>
  result?.digest && result.digest === own.result?.digest;

/** In whichever encodings their names were read. @param {Work} own @param {Work} other */
const isNamesake = (own, other) =>
  titleOf(own) === titleOf(other) ||
  (own.rawName && own.rawName === other.rawName) ||
  (own.id === other.id &&
    LONG_ID.test(own.id) &&
    isFromOnePlace(own, other) &&
    isSameWork(own, other));

/** That two namesakes are one student. The surest comes first. @type {((own: Work, other: Work) => unknown)[]} */
const SIGNS = [
  (own, other) => own.source === other.source && isFromOnePlace(own, other),
  isSameWork,
  (own, other) => hasReplaced(own, other) || hasReplaced(other, own),
  // A name alone may be two people's, unless one folder has it each time.
  (own, other) => own.origin === other.origin || (own.id && own.name),
];

export class Gradebook {
  /** By their pages. @type {Map<string, Entry>} */
  entries = new Map();
  /** By their ids. @type {Map<string, Edit>} */
  edits = new Map();

  /** A path that is no one else's, even on a disk that ignores case. @param {string} stem */
  freePage(stem) {
    const taken = new Set([...this.entries.keys()].map((page) => page.toUpperCase()));
    let page = `feedback/${stem}.html`;
    for (let n = 2; taken.has(page.toUpperCase()); n++) page = `feedback/${stem}-${n}.html`;
    return page;
  }

  /** @param {Entry} entry @returns {Entry} The one that now has its page. */
  put(entry) {
    const earlier = this.entries.get(entry.page);
    const kept = earlier && outlasts(earlier, entry) ? { ...earlier, isStale: true } : entry;
    this.entries.set(entry.page, kept);
    return kept;
  }

  /** For each work, the same student's entry, if that is sure. None is given twice. @param {Work[]} works */
  match(works) {
    const unclaimed = new Set(this.entries.values());
    /** @type {(Entry | undefined)[]} */
    const found = works.map(() => undefined);
    for (const isSame of SIGNS) {
      for (const [i, work] of works.entries()) {
        const own = (found[i] ??= [...unclaimed].find(
          (each) => isSame(each, work) && isNamesake(each, work),
        ));
        if (own) unclaimed.delete(own);
      }
    }
    return found;
  }

  /** Takes in another copy, such as one from another computer. @param {{ entries: Entry[], edits: Edit[] }} other */
  merge({ entries, edits }) {
    /** @type {Map<string, string>} */
    const pages = new Map();
    for (const [i, own] of this.match(entries).entries()) {
      const entry = entries[i];
      const page =
        own?.page ?? this.freePage(entry.page.slice("feedback/".length, -".html".length));
      pages.set(entry.page, page);
      if (!own || isBetter(entry, own)) this.entries.set(page, { ...entry, page });
    }
    for (const edit of edits)
      if (edit.at > (this.edits.get(edit.id)?.at ?? -1))
        this.edits.set(edit.id, { ...edit, page: pages.get(edit.page) ?? edit.page });
  }

  /** The latest comes first. @param {string} page @param {Edit["field"]} field */
  historyOf = (page, field) =>
    [...this.edits.values()]
      .filter((edit) => edit.page === page && edit.field === field)
      .sort(latestFirst);

  /** It stays in the book, or the next delivery would bring it back. New work does bring it back. @param {Entry} entry */
  isRemoved = ({ page, result }) => {
    const [latest] = this.historyOf(page, "removed");
    return Boolean(latest?.value) && latest.digest === result?.digest;
  };

  /**
   * @param {Weights} weights
   * @param {string} options How work is tried now.
   * @param {"en" | "zh"} lang
   * @returns {Row[]}
   */
  rows(weights, options, lang) {
    const entries = [...this.entries.values()]
      .filter((entry) => !this.isRemoved(entry))
      .sort((a, b) => byIdAndName(a, b) || (a.page > b.page ? 1 : -1));
    const whoIs = (/** @type {Entry} */ { id, name }) => (id ? `id ${id}` : name.toUpperCase());
    const people = groupBy(entries, whoIs);
    const alike = groupBy(entries, ({ result }) => result?.likeness);
    return entries.map((entry) => {
      const { page, result } = entry;
      const row = result
        ? toRow(result, weights, lang)
        : olderRow(/** @type {OlderRow} */ (entry.row), lang);
      const [mark] = this.historyOf(page, "mark");
      const [comment] = this.historyOf(page, "comment");
      const isMarked = Boolean(mark?.value);
      const isOutdated = [mark, comment].some(
        (edit) => edit?.value && edit.digest && result?.digest && edit.digest !== result.digest,
      );
      const twins = (result?.likeness && alike.get(result.likeness)) || [];
      const flags = [
        ...row.flags.filter((flag) => !isMarked || flag !== "unjudged"),
        entry.late && "late",
        entry.isStale && "retry",
        Number(people.get(whoIs(entry))?.length) > 1 && (entry.id ? "sharesId" : "sharesName"),
        entry.isGone && "gone",
        (entry.options ?? options) !== options && "otherOptions",
        !result && row.verdict === "fail" && row.mark !== undefined && !row.shares && "olderRule",
        isMarked && "byTeacher",
        isOutdated && "newWork",
      ].filter((flag) => typeof flag === "string");
      return {
        ...row,
        ...entry,
        mark: isMarked ? Number(mark.value) : row.mark,
        ownMark: row.mark,
        comment: comment?.value ?? "",
        alike: twins.filter((each) => each !== entry).map(titleOf),
        flags: [...new Set(flags)],
      };
    });
  }
}
