// Keeps the class on this computer. Each entry and each edit is stored by itself, so that one tab never
// writes over another's.
import { isEdit } from "../../classroom/saved-marks.js";

/** @import { Edit, Entry } from "../../classroom/gradebook.js" */
/** `absent` are on the grade sheet, and handed in nothing. @typedef {{ name: string, absent?: { id: string, name: string }[] }} About */
/** @typedef {{ entry: Entry } | { edit: Edit } | { about: About } | { removedEntry: string } | { removedEdit: string } | { cleared: true }} Change */

export const NAME = "tromino-marks-1";
const ENTRIES = "entries";
/** Edits go to localStorage, whose writes end before a tab can close. */
const EDIT = `${NAME} edit `;
const ABOUT = `${NAME} about`;

const ownKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(NAME));

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** Settles when the request's transaction has. @template T @param {(entries: IDBObjectStore) => IDBRequest<T>} ask */
async function inDatabase(ask) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES, { keyPath: "page" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction(ENTRIES, "readwrite");
  const request = ask(transaction.objectStore(ENTRIES));
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

/** All that is kept, as the changes that would make it. */
export async function loadChanges() {
  /** @type {Change[]} */
  const changes = (await inDatabase((entries) => entries.getAll())).map((entry) => ({ entry }));
  for (const key of ownKeys()) {
    const value = JSON.parse(`${localStorage.getItem(key)}`);
    if (key === ABOUT) changes.push({ about: value });
    else if (isEdit(value)) changes.push({ edit: value });
  }
  return changes;
}

/** Rejects if the storage is full or blocked. @param {Change} change */
export async function saveChange(change) {
  if ("edit" in change) localStorage.setItem(EDIT + change.edit.id, JSON.stringify(change.edit));
  if ("about" in change) localStorage.setItem(ABOUT, JSON.stringify(change.about));
  if ("removedEdit" in change) localStorage.removeItem(EDIT + change.removedEdit);
  if ("entry" in change) await inDatabase((entries) => entries.put(change.entry));
  if ("removedEntry" in change) await inDatabase((entries) => entries.delete(change.removedEntry));
  if ("cleared" in change) {
    for (const key of ownKeys()) localStorage.removeItem(key);
    await inDatabase((entries) => entries.clear());
  }
}
