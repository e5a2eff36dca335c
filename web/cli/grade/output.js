// The class in the output folder: what earlier runs and the teacher left there, and its files.
import { CSV_FILE, fromCsv, toCsv } from "../../classroom/csv.js";
import { feedbackPage } from "../../classroom/feedback.js";
import { Gradebook } from "../../classroom/gradebook.js";
import { overviewPage } from "../../classroom/overview.js";
import { readSavedMarks, SAVED_FILE, writeSavedMarks } from "../../classroom/saved-marks.js";

/** @import { Assignment } from "../../classroom/assignment.js" */
/** @import { Row } from "../../classroom/marks.js" */
/** @import { Ledger } from "../ledger.js" */

const OVERVIEW_FILE = "index.html";
export const CLASS_FILES = [CSV_FILE, SAVED_FILE, OVERVIEW_FILE];
/** The command's own copy of the saved marks, since the teacher may put another in their place. */
const STATE_FILE = "class";

/** Everyone who was ever graded into the folder. Throws if the class could not be written back. @param {Ledger} ledger */
export function openClass(ledger) {
  for (const name of [CSV_FILE, OVERVIEW_FILE]) ledger.checkFree(name);
  const book = new Gradebook();
  const [stored, text] = [ledger.recall(STATE_FILE), ledger.read(SAVED_FILE)];
  const saved = text === undefined ? undefined : readSavedMarks(text, SAVED_FILE);
  for (const copy of [stored, saved]) if (copy?.entries) book.merge(copy);
  // An older folder has its class only in marks.csv.
  for (const entry of stored?.entries ? [] : fromCsv(ledger.read(CSV_FILE) ?? ""))
    if (!book.entries.has(entry.page)) book.put(entry);
  // One whose marks were taken away lists it only in the overview.
  const overview = book.entries.size === 0 && ledger.read(OVERVIEW_FILE);
  if (overview) ledger.write("index-earlier.html", overview);
  return { book, earlier: /** @type {Assignment | undefined} */ ((saved ?? stored)?.assignment) };
}

/**
 * @param {Ledger} ledger
 * @param {{ book: Gradebook, rows: Row[], assignment: Assignment, kept: string[] }} graded `kept` are the pages of earlier work.
 * @param {"en" | "zh"} lang
 */
export function writeClass(ledger, { book, rows, assignment, kept }, lang) {
  const saved = writeSavedMarks(book, assignment);
  ledger.store(STATE_FILE, saved);
  ledger.replace(SAVED_FILE, saved);
  for (const row of rows)
    if (row.result && (!kept.includes(row.page) || ledger.isFree(row.page)))
      ledger.write(row.page, feedbackPage(row, assignment, lang));
  ledger.write(CSV_FILE, toCsv(rows, lang));
  ledger.write(OVERVIEW_FILE, overviewPage(rows, assignment.weights, lang));
}
