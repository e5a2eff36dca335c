// marks.json: a gradebook and its assignment, as one file that the command and the page both write.
import { errorsFrom } from "../core/error.js";
import { readAssignment } from "./assignment.js";
import { feedbackPage } from "./feedback.js";
import { Gradebook } from "./gradebook.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Edit, Entry } from "./gradebook.js" */
/** @typedef {{ assignment: Assignment, entries: Entry[], edits: Edit[] }} Saved */

export const SAVED_FILE = "marks.json";
const FORMAT = "tromino-marks";
/** Version 2 adds removals. A class with none is written as version 1, which more can open. */
const VERSION = 2;
/** The command writes there, so it must not lead out of its folder. */
const PAGE = /^feedback\/[\p{L}\p{M}\p{N}_-]+\.html$/u;

/** From 0 to 100, with up to two decimals. @param {string} text */
export const isMark = (text) => /^\d{1,3}(\.\d\d?)?$/.test(text) && Number(text) <= 100;

/** @param {Gradebook} book @param {Assignment} assignment */
export const writeSavedMarks = ({ entries, edits }, assignment) =>
  JSON.stringify({
    format: FORMAT,
    version: [...edits.values()].some(({ field }) => field === "removed") ? VERSION : 1,
    assignment,
    entries: [...entries.values()],
    edits: [...edits.values()],
  });

const marksError = errorsFrom(GRADE_WORDS.en.badMarks);

/** @param {any} entry */
const isEntry = ({ id, name, source, parts, page, at, result, row }) =>
  [id, name, source, ...parts].every((text) => typeof text === "string") &&
  PAGE.test(page) &&
  Number.isFinite(at) &&
  Boolean(result ?? row);

/** @param {any} edit */
export const isEdit = ({ id, page, field, value, at }) =>
  [id, page, value].every((text) => typeof text === "string") &&
  Number.isFinite(at) &&
  (field === "mark" ? value === "" || isMark(value) : field === "comment" || field === "removed");

/** Throws unless all that is made from it can be made. @param {Saved} saved */
function tryOut(saved) {
  if (!saved.entries.every(isEntry) || !saved.edits.every(isEdit)) throw new TypeError();
  const book = new Gradebook();
  book.merge(saved);
  for (const lang of /** @type {const} */ (["en", "zh"]))
    for (const row of book.rows(saved.assignment.weights, "", lang))
      feedbackPage(row, saved.assignment, lang);
}

/**
 * @param {string} text
 * @param {string} name The file's, for an error.
 * @returns {Saved}
 */
export function readSavedMarks(text, name) {
  let data;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw marksError(text.includes(FORMAT) ? "marks-damaged" : "not-marks", { name });
  }
  if (data?.format !== FORMAT) throw marksError("not-marks", { name });
  if (data.version > VERSION) throw marksError("marks-too-new", { name });
  try {
    const saved = { ...data, assignment: readAssignment(data.assignment) };
    tryOut(saved);
    return saved;
  } catch {
    throw marksError("marks-damaged", { name });
  }
}
