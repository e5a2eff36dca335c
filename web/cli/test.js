import { forStudent, standingOf } from "../classroom/standing.js";
import { toReport } from "../trial/report.js";
import { planTrial } from "../trial/trial.js";
import { chooseAssignment, contradiction } from "./assignment.js";
import { badFlag } from "./flags.js";
import { expandPattern } from "./glob.js";
import { printableJson } from "../text/printable.js";
import { createProgress, print } from "./streams.js";
import { describeCause, describeVerdict } from "./test-report.js";
import { chooseSandbox, tryProgram, untilInterrupted } from "./try-program.js";

/** @import { Trial } from "../trial/trial.js" */

const EXIT_CODES = { pass: 0, fail: 1, unjudged: 2 };

/** @param {string} word */
function quoteForShell(word) {
  if (/^[\p{L}\p{N}_.,/:=+@%-]+$/u.test(word)) return word;
  if (process.platform === "win32") return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * The command that runs one hole again.
 * @param {string[]} own The arguments before any `--`.
 * @param {string[]} command
 * @param {{ size: number, hole: import("../core/terms.js").Cell }} failure
 */
function repeatCommand(own, command, { size, hole }) {
  const isDropped = (/** @type {string} */ arg) => /^--(json|size|hole|max-size)(=|$)/.test(arg);
  const kept = own.filter(
    (arg, i) => !isDropped(arg) && !/^--(size|hole|max-size)$/.test(own[i - 1]),
  );
  const only = ["--size", `${size}`, "--hole", `${hole.row},${hole.col}`];
  const rest = command.length > 0 ? ["--", ...command] : [];
  return ["tromino", "test", ...kept, ...only, ...rest].map(quoteForShell).join(" ");
}

/** @type {import("./commands.js").Action} */
export async function run({ options, operands, args }, words) {
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  const [own, command] = [args.slice(0, dashes), args.slice(dashes + 1)];
  const files = operands.slice(0, operands.length - command.length);
  const { json, showRepair, encoding, timeout, sandbox: wanted, ...ofTrial } = options;
  const { assignment: path, ...flags } = ofTrial;
  if (files.length > 0 === command.length > 0) throw badFlag("tromino test", "program");
  if (flags.hole && !flags.size) throw badFlag("--hole", "size");
  const { assignment, settings } = await chooseAssignment(path, flags);
  if (showRepair && assignment.hideRepairs) throw contradiction("showRepair", true);
  const plan = planTrial(settings);

  const sandbox = await chooseSandbox(wanted, words);
  const program = command.length > 0 ? { command } : { paths: files.flatMap(expandPattern) };
  const progress = createProgress();
  return untilInterrupted(async (signal) => {
    /** A failure, from before the search for its repair. @type {Trial | undefined} */
    let early;
    /** @param {Trial} trial */
    async function showVerdict(trial) {
      progress.clear();
      if (!json) await print(describeVerdict(trial, toReport(trial, words.lang), words));
    }
    const last = await tryProgram(program, plan, {
      sandbox,
      timeoutMs: timeout,
      encoding,
      assignment,
      signal,
      onProgress: (done, total) => progress.say(words.holesTried(done, total)),
      async onVerdict(trial) {
        await showVerdict((early = trial));
        progress.sayNow(words.searching);
      },
    }).finally(progress.clear);
    // Ctrl+C also ends the search's programs, which is no sign that there is no repair.
    signal.throwIfAborted();
    if (!early) await showVerdict(last);
    // If the machine fails during the search, the verdict stands.
    const trial = early && last.verdict !== "fail" ? early : last;
    const report = toReport(trial, words.lang);
    const repeat = trial.smallest && repeatCommand(own, command, trial.smallest);
    const shown = {
      ...forStudent(report, assignment),
      ...(repeat && { smallest: { ...report.smallest, repeat } }),
    };
    const { hideRepairs } = assignment;
    // One size or one hole says nothing of the mark.
    const standing = path && !flags.size ? standingOf(report, assignment, words.lang).message : "";
    await print(
      json
        ? `${printableJson(shown)}\n`
        : describeCause(
            report,
            {
              files: last.files,
              showRepair,
              hideRepairs,
              standing,
              repeat,
              shown: early && toReport(early, words.lang).checks,
            },
            words,
          ),
    );
    return EXIT_CODES[report.verdict];
  });
}
