// `tromino grade`.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { optionsKeyOf } from "../../classroom/assignment.js";
import { deliver } from "../../classroom/delivery.js";
import { markedStudents } from "../../classroom/feedback.js";
import { findClass } from "../../classroom/intake/class.js";
import { Fault } from "../../classroom/intake/tree.js";
import { describeClass } from "../../classroom/overview.js";
import { GRADE_WORDS } from "../../classroom/words/index.js";
import { printable } from "../../text/printable.js";
import { chooseAssignment } from "../assignment.js";
import { commandError } from "../error.js";
import { badFlag } from "../flags.js";
import { digestOf, Ledger } from "../ledger.js";
import { createProgress, fileError, print } from "../streams.js";
import { chooseSandbox, untilInterrupted } from "../try-program.js";
import { readWeights } from "../weights.js";
import { assessAll } from "./assess.js";
import { listFolder, openFile } from "./disk.js";
import { CLASS_FILES, openClass, writeClass } from "./output.js";
import { readSheet, withoutSheet } from "./sheet.js";

/** @import { Assignment } from "../../classroom/assignment.js" */
/** @import { Words } from "../words.js" */
/** @import { Submission } from "../../classroom/intake/submissions.js" */

const SHOWN_NAMES = 10;

/** @param {string} path @param {string} folder */
function checkApart(path, folder) {
  const places = [folder, join(folder, "feedback")].filter(existsSync);
  if (existsSync(path) && places.some((each) => realpathSync(each) === realpathSync(path)))
    throw commandError("output-is-input", { path });
}

/** @param {string} path A folder or an archive. @param {import("../../classroom/intake/file-names.js").Naming & { lang: Words["lang"] }} naming */
async function readSubmissions(path, naming) {
  try {
    const contents = statSync(path).isDirectory()
      ? { list: () => listFolder(Buffer.from(path), naming) }
      : { open: () => openFile(realpathSync(path)) };
    const submissions = await findClass({ name: basename(resolve(path)), ...contents }, naming);
    if (submissions.length > 0) return submissions;
  } catch (error) {
    if (!(error instanceof Fault)) throw fileError(/** @type {Error} */ (error), { path });
    const why = GRADE_WORDS[naming.lang].faults[error.note.code](error.note);
    throw commandError("bad-archive", { why });
  }
  throw commandError("no-submissions", { path });
}

/** Their encoding is a guess, which only the teacher can check. @param {Submission[]} submissions @param {Words} words */
function showGuessedNames(submissions, words) {
  const names = submissions.map(({ name }) => name).filter((name) => /\P{ASCII}/u.test(name));
  if (names.length === 0) return;
  const shown = names.slice(0, SHOWN_NAMES).join(", ") + (names[SHOWN_NAMES] ? ", …" : "");
  console.error(`tromino: ${printable(shown)}\ntromino: ${words.checkNames}`);
}

/**
 * Late work must not change the marks of the rest unasked, nor show them repairs that were hidden.
 * @param {Assignment} earlier
 * @param {Assignment} given
 * @param {unknown} hasWeights
 * @returns {Assignment}
 */
function forLateWork(earlier, { rules, maxSize, languages, weights }, hasWeights) {
  return { ...earlier, rules, maxSize, languages, weights: hasWeights ? weights : earlier.weights };
}

/** @type {import("../commands.js").Action} */
export async function run({ options, operands: [input, ...extra] }, words) {
  const { output: folder, weights, assignment: path, ...ofTrial } = withoutSheet(options);
  const { encoding, timeout, sandbox: wanted, ...flags } = ofTrial;
  if (input === undefined || extra.length > 0 || !folder) throw badFlag("tromino grade", "class");
  const { assignment: given, settings } = await chooseAssignment(path, flags, readWeights(weights));
  checkApart(input, folder);
  const { lang } = words;
  const sheet = options.sheet === undefined ? undefined : await readSheet(options, lang);
  const sandbox = await chooseSandbox(wanted, words);
  const setup = { settings, assignment: given, sandbox, timeoutMs: timeout };
  const [own, progress] = [GRADE_WORDS[lang], createProgress()];
  const optionsKey = optionsKeyOf(given, timeout);

  /** @param {AbortSignal} signal @returns {Promise<string[]>} What to tell the teacher. */
  async function grade(signal) {
    const submissions = await readSubmissions(input, { encoding, lang });
    if (!encoding) showGuessedNames(submissions, words);
    // The saved marks travel, and should not carry this machine's paths.
    const origin = digestOf(realpathSync(input));
    const ledger = new Ledger(folder, "grade");
    sheet?.check(submissions, ledger);
    // Once to stop early, and again afterwards, since the teacher may save marks meanwhile.
    openClass(ledger);
    const { handed, reused } = await assessAll(
      submissions,
      { setup, ledger, lang, signal },
      (done) => progress.say(own.progress(done, submissions.length)),
    );
    const { book, earlier } = openClass(ledger);
    const kept = deliver(book, handed, origin, optionsKey);
    const assignment =
      kept.length > 0 && earlier && !path ? forLateWork(earlier, given, weights) : given;
    const rows = book.rows(assignment.weights, optionsKey, lang);
    writeClass(ledger, { book, rows, assignment, kept }, lang);
    const untried = rows.filter(({ flags }) => flags.includes("retry")).length;
    return [
      describeClass(rows, lang),
      kept.length > 0 && own.kept(kept.length),
      untried > 0 && own.untried(untried),
      reused > 0 && own.reused(reused),
      ...((await sheet?.write(markedStudents(rows, assignment, lang), ledger)) ?? []),
      ...[...CLASS_FILES, ...(sheet?.files ?? [])].map((name) => join(folder, name)),
    ].filter((line) => line !== false);
  }

  return untilInterrupted(async (signal) => {
    const lines = await grade(signal).finally(() => {
      progress.clear();
      if (signal.aborted) console.error(`tromino: ${own.interrupted}`);
    });
    await print(`${lines.map((line) => printable(line)).join("\n")}\n`);
    return 0;
  });
}
