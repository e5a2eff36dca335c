// What trying one submission gives, in the command and the teacher's page alike.
import { toReport } from "../trial/report.js";
import { MACHINE_FAULTS } from "../trial/runner.js";
import { unjudged } from "../trial/trial.js";
import { drawPictures } from "./picture.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Report } from "../trial/report.js" */
/** @import { Trial } from "../trial/trial.js" */
/** @import { FaultNote } from "./words/index.js" */
/**
 * @typedef {object} Student
 * @property {string} id Empty if the names give none.
 * @property {string} name
 * @property {string} source The path of their first file or folder in the class's.
 * @property {string[]} parts What their items are called, and the folders and zips round them.
 * @property {string} [rawName] The bytes of one of those names, if their encoding had to be guessed.
 * @property {boolean} [late]
 */
/** `from` is the document that its code was found in. @typedef {{ name: string, text: string, from?: string }} SourceFile */
/**
 * It is plain data in both languages, so that a change of language runs nothing again.
 * @typedef {object} Result
 * @property {Record<"en" | "zh", Report>} reports Worded for the student.
 * @property {Record<"en" | "zh", string | undefined>} [reasons] Why it is unjudged, worded for the teacher.
 * @property {SourceFile[]} [files] The program's.
 * @property {FaultNote[]} skipped Files that were left out.
 * @property {string[]} [programs] If there are several: the file that was tried, and then the others.
 * @property {string} [digest] Of the files, unless they could not be unpacked.
 * @property {ReturnType<typeof drawPictures>} [pictures]
 * @property {Trial["replay"]} [replay]
 * @property {string} [likeness] Failing programs that share it are the same code.
 * @property {Trial["language"]} [language]
 */

/** Whether it may yet get a verdict, here or with the command. @param {Result} result */
export const isUntried = ({ reports }) =>
  [...MACHINE_FAULTS, "waiting", "needs-command"].includes(reports.en.reasonCode ?? "");

/** Whether it says something of the work, and not only of this machine or the assignment. @param {Result} result */
export const isConclusive = (result) =>
  result.digest !== undefined &&
  !isUntried(result) &&
  result.reports.en.reasonCode !== "language-not-allowed";

/** Whether the search for a repair ended before it had tried everything. @param {Result} result */
export const isCutShort = ({ reports }) =>
  reports.en.remarks.some(({ code }) => code === "search-stopped");

/** @template T @param {(lang: "en" | "zh") => T} say */
const inBoth = (say) => ({ en: say("en"), zh: say("zh") });

/** @param {SourceFile[]} files */
export const plainFiles = (files) => files.map(({ name, text, from }) => ({ name, text, from }));

/** @param {Trial & { files?: SourceFile[] }} trial @returns {Result} */
export function resultOf(trial) {
  const checked = (trial.smallest ?? trial.printed)?.checked;
  return {
    reports: inBoth((lang) => toReport(trial, lang, GRADE_WORDS[lang].forStudent)),
    reasons: trial.reason && inBoth((lang) => toReport(trial, lang).reason),
    files: trial.files && plainFiles(trial.files),
    pictures: checked && trial.format && drawPictures(checked, trial.format),
    replay: trial.replay,
    likeness: trial.likeness,
    language: trial.language,
    skipped: [],
  };
}

/** What a trial found, with what was known of the work before. @param {Result} work @param {Result} tried @returns {Result} */
export function withTrial({ language, files, digest, skipped, programs }, tried) {
  return { ...tried, language, files, digest, skipped, programs };
}

/** For work that could not be opened. @param {FaultNote} note @returns {Result} */
export const refusal = (note) => ({
  reports: inBoth((lang) => toReport(unjudged(note), lang, GRADE_WORDS[lang].faults)),
  skipped: [],
});

/** For an error that may lie with this machine. @param {unknown} error */
export function failure(error) {
  const { code, message } = Object(error);
  return refusal({ code: "failed", reason: typeof code === "string" ? code : message });
}
