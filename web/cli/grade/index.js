// `tromino grade`.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { optionsKeyOf } from "../../classroom/assignment.js";
import { CSV_FILE } from "../../classroom/csv.js";
import { findClass } from "../../classroom/intake/class.js";
import { Fault } from "../../classroom/intake/tree.js";
import { describeClass } from "../../classroom/overview.js";
import { SAVED_FILE } from "../../classroom/saved-marks.js";
import { GRADE_WORDS } from "../../classroom/words/index.js";
import { printable } from "../../text/printable.js";
import { chooseAssignment } from "../assignment.js";
import { commandError } from "../error.js";
import { badFlag } from "../flags.js";
import { digestOf, Ledger } from "../ledger.js";
import { createProgress, fileError, print } from "../streams.js";
import { chooseSandbox, untilInterrupted } from "../try-program.js";
import { version } from "../version.js";
import { readWeights } from "../weights.js";
import { gradeClass, OVERVIEW_FILE } from "./class.js";
import { listFolder, openFile } from "./disk.js";
import { readSheet, withoutSheet } from "./sheet.js";

/** @import { Words } from "../words.js" */
/** @import { Submission } from "../../classroom/intake/submissions.js" */

const SHOWN_NAMES = 10;

/** @param {string} path @param {string} folder */
function checkApart(path, folder) {
  const places = [folder, join(folder, "feedback")].filter(existsSync);
  if (!existsSync(path) || places.every((each) => realpathSync(each) !== realpathSync(path)))
    return;
  throw commandError("output-is-input", { path });
}

/** @param {string} path A folder or an archive. @param {import("../../classroom/intake/file-names.js").Naming & { lang: Words["lang"] }} naming */
async function readSubmissions(path, naming) {
  try {
    const contents = statSync(path).isDirectory()
      ? { list: () => listFolder(Buffer.from(path), naming) }
      : { open: () => openFile(path) };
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

/** @type {import("../commands.js").Action} */
export async function run({ options, operands }, words) {
  const { output: folder, weights, assignment: path, ...ofTrial } = withoutSheet(options);
  const { encoding, timeout, sandbox: wanted, ...flags } = ofTrial;
  if (operands.length !== 1 || !folder) throw badFlag("tromino grade", "class");
  const { assignment, settings } = await chooseAssignment(path, flags, readWeights(weights));
  checkApart(operands[0], folder);
  const sheet = options.sheet === undefined ? undefined : await readSheet(options, words.lang);
  const sandbox = await chooseSandbox(wanted, words);
  const [{ lang }, { languages }] = [words, assignment];
  const decisive = { ...settings, languages, timeout, sandbox, version: version() };
  const own = GRADE_WORDS[lang];
  const progress = createProgress();

  /** @param {AbortSignal} signal @returns {Promise<string[]>} What to tell the teacher. */
  async function grade(signal) {
    const submissions = await readSubmissions(operands[0], { encoding, lang });
    if (!encoding) showGuessedNames(submissions, words);
    const ledger = new Ledger(folder, "grade");
    sheet?.check(submissions, ledger);
    const context = {
      setup: { settings, assignment, sandbox, timeoutMs: timeout },
      signal,
      lang,
      assignment,
      ledger,
      conditions: JSON.stringify(decisive, Object.keys(decisive).sort()),
      // The saved marks travel, and should not carry this machine's paths.
      origin: digestOf(realpathSync(operands[0])),
      options: optionsKeyOf(assignment, timeout),
      given: options,
    };
    const graded = await gradeClass(submissions, context, (done, total) =>
      progress.say(own.progress(done, total)),
    );
    const counts = /** @type {const} */ (["kept", "untried", "reused"]);
    const files = [CSV_FILE, SAVED_FILE, OVERVIEW_FILE, ...(sheet?.files ?? [])];
    return [
      describeClass(graded.summaries, lang),
      ...counts.filter((name) => graded[name] > 0).map((name) => own[name](graded[name])),
      ...((await sheet?.write(graded.marked, ledger)) ?? []),
      ...files.map((name) => join(folder, name)),
    ];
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
