// A trial as plain data, worded in one language.
import { speaker } from "../text/check/check.js";
import { resolveFormat } from "../text/formats.js";
import { NOTES } from "../text/check/words/index.js";
import { OF_A_CALL, plainCheck, WEIGHTS } from "./checklist.js";
import { publicTemplate } from "./convention.js";
import { BLOCKS } from "./holes.js";
import { TRIAL_WORDS } from "./words/index.js";

/** @import { Cell, Quadrant } from "../core/terms.js" */
/** @import { Case } from "../text/check/examine.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Outcome } from "./assess.js" */
/** @import { CheckId } from "./checklist.js" */
/** @import { Edit } from "../program/repair/edits.js" */
/** @import { Execution } from "./runner.js" */
/** @import { SizeResult, Trial } from "./trial.js" */
/** @typedef {{ code: string, message: string }} Finding */
/** @typedef {Finding & { cells: Cell[] }} Problem */
/**
 * @typedef {object} Report
 * @property {Trial["verdict"]} verdict
 * @property {string} summary The verdict in a sentence or two, with what was not tried.
 * @property {string} [reason] Why it is unjudged, and what to do.
 * @property {string} [reasonCode]
 * @property {string} [proviso] What a pass depends on, such as "if the column comes before the row".
 * @property {string} [log] What the compiler said.
 * @property {ReturnType<typeof reportConvention> | null} convention
 * @property {number} runs
 * @property {number} failed Runs that were not right.
 * @property {number} unreadable Those of them that may be right, since no board could be read.
 * @property {ReturnType<typeof reportSize>[]} sizes
 * @property {{ size: number, hole: Cell, input: string, outcome: Outcome, problems: Problem[], output: string, error?: string }} [smallest]
 * @property {{ verdict: "valid" | "invalid" | "unreadable", input?: string, problems: Problem[], likelyBug?: Finding, output: string, error?: string }} [printed]
 *   What an unjudged program printed, or a `main` that gave no board.
 * @property {Finding} [pattern] What the maps have in common.
 * @property {Finding & { quadrant?: Quadrant }} [likelyBug]
 * @property {Finding[]} remarks
 * @property {"program" | "recursion"} part Whose runs `sizes` and `smallest` are.
 * @property {{ verdict: Trial["verdict"], name: string, line: number, file?: string, runs: number, failed: number } | null} recursion
 * @property {{ id: CheckId, passed: boolean | null, share: number | null, message: string }[]} checks
 * @property {Finding & { line: number }} [firstWrong] The first step that cannot be part of a tiling, or a misuse of memory.
 * @property {number[]} suspects Lines that a confirmed repair changes.
 * @property {Edit[]} repair The best of those.
 * @property {number} changes How many changes it makes.
 */

/** A map's character for each outcome. A space is a hole that was not run. @type {Record<Outcome, string>} */
export const MAP_MARKS = {
  right: ".",
  wrong: "X",
  unreadable: "?",
  crash: "C",
  timeout: "T",
  "too-much-output": "O",
};
const MAX_MAP_SIDE = 16;
export const MAX_QUOTED_OUTPUT = 4096;

/** On the map of a larger board, a character stands for a block of cells. @param {SizeResult} result */
function drawMap({ size, runs }) {
  const side = size > MAX_MAP_SIDE ? BLOCKS : size;
  const rows = Array.from({ length: side }, () => Array(side).fill(" "));
  for (const { hole, outcome } of runs) {
    const [row, col] = [hole.row, hole.col].map((n) => Math.floor((n * side) / size));
    if (outcome !== "right" || rows[row][col] === " ") rows[row][col] = MAP_MARKS[outcome];
  }
  return rows.map((row) => row.join(""));
}

/** @param {SizeResult} result */
function reportSize(result) {
  const { size, planned, runs } = result;
  const failures = runs
    .filter(({ outcome }) => outcome !== "right")
    .map(({ hole, outcome }) => ({ ...hole, outcome }));
  return {
    size,
    planned,
    runs: runs.length,
    failed: failures.length,
    unreadable: failures.filter(({ outcome }) => outcome === "unreadable").length,
    sampled: planned < size ** 2,
    map: drawMap(result),
    failures,
  };
}

/** @param {NonNullable<Trial["found"]>} found */
const defiesPrompt = ({ source, convention, prompted }) =>
  source === "probed" && prompted === 1 - convention.firstIndex;

/** @param {NonNullable<Trial["found"]>} found @param {(note: Note) => string} say */
function reportConvention(found, say) {
  const { convention, source } = found;
  const { via, firstIndex, origin, swapped, fixedSize, list } = convention;
  const template = publicTemplate(convention);
  const sizeAs = template.includes("{k}") ? "k" : "side";
  const defiance = defiesPrompt(found) && { defiesPrompt: true };
  const facts = { source, via, template, firstIndex, origin, swapped, list, ...defiance };
  return {
    ...facts,
    ...(fixedSize ? { fixedSize } : { sizeAs }),
    description: say({ code: "convention", ...facts }),
  };
}

/**
 * A program that swaps or flips its coordinates by mistake looks like one that means to. A list of
 * corners is x and y by its own format.
 * @param {NonNullable<Trial["found"]>} found
 * @param {"en" | "zh"} lang
 */
function provisoOf(found, lang) {
  const { origin, swapped, list, firstIndex } = found.convention;
  const { provisos } = TRIAL_WORDS[lang];
  if (found.source === "given") return undefined;
  if (defiesPrompt(found)) return { proviso: provisos.countedFrom(firstIndex) };
  if (origin === "top-left") return swapped ? { proviso: provisos.columnFirst } : undefined;
  if (swapped) return { proviso: provisos.fromBottom };
  return list === "corners" ? undefined : { proviso: provisos.both };
}

/** @param {Execution} execution */
const quoteRun = ({ output, error }) => ({
  output: output.slice(0, MAX_QUOTED_OUTPUT),
  ...(error && { error }),
});

/** @param {ReturnType<typeof reportSize>[]} sizes */
const countsOf = (sizes) => ({
  runs: sizes.reduce((sum, { runs }) => sum + runs, 0),
  failed: sizes.reduce((sum, { failed }) => sum + failed, 0),
  unreadable: sizes.reduce((sum, { unreadable }) => sum + unreadable, 0),
});

/** @param {Trial["recursion"]} recursion */
function countsOfRecursion(recursion) {
  const sizes = recursion?.sizes.map(reportSize) ?? [];
  return { ...countsOf(sizes), sampled: sizes.some(({ sampled }) => sampled) };
}

/** @param {NonNullable<Trial["recursion"]>} recursion */
function reportRecursion(recursion) {
  const { verdict, name, line, file } = recursion;
  const { runs, failed } = countsOfRecursion(recursion);
  return { verdict, name, line, ...(file && { file }), runs, failed };
}

/**
 * @param {Trial} trial
 * @param {Pick<Report, "reason" | "proviso" | "sizes">} report
 * @param {"en" | "zh"} lang
 */
function summarize(trial, { reason, proviso, sizes }, lang) {
  const { verdict, programVerdict = verdict, recursion, excuse, smallest, remarks } = trial;
  const { provided, tally, program: own } = TRIAL_WORDS[lang];
  const whole = provided(tally(countsOf(sizes)), proviso);
  const counts = countsOfRecursion(recursion);
  const isRight = recursion?.verdict === "pass";
  const ofMain =
    excuse && own.mainNotTried(own.excuses[excuse.code](excuse, String), Boolean(trial.found));
  if (verdict === "unjudged" && ofMain && !isRight)
    return own.joined([own.recursionUnknown, ofMain]);
  if (verdict === "unjudged")
    return own.joined([...(isRight ? [own.recursionRight(counts)] : []), `${reason}`]);
  if (!recursion || recursion.verdict === "unjudged")
    return sizes.length > 0 ? whole : own.rightOnceChanged;
  const isInPlace = trial.checks?.slice(0, OF_A_CALL.length).every(({ passed }) => passed);
  const ofFault =
    isInPlace && trial.bug?.code === "wrong-label" ? own.oneLabel : own.recursionWrong(counts);
  const ofRecursion = isRight ? own.recursionRight(counts) : ofFault;
  if (programVerdict === "unjudged" && ofMain) return own.joined([ofRecursion, ofMain]);
  if (!isRight && (programVerdict === "pass" || trial.part === "recursion")) return ofRecursion;
  if (programVerdict === "pass")
    return countsOf(sizes).runs < counts.runs
      ? own.joined([own.sentence(whole), ofRecursion])
      : whole;
  if (!isRight) return own.joined([own.sentence(whole), own.recursionAtFault]);
  // The labels that the recursion repeats may be just what spoils the printed board.
  if (smallest && remarks.some(({ code }) => code === "labels-reused")) return whole;
  return own.joined([...(smallest ? [own.sentence(whole)] : []), ofRecursion, own.mainAtFault]);
}

/** @param {Trial} trial @param {"en" | "zh"} lang @returns {Report["checks"]} */
function reportChecks({ checks, verdict, recursion }, lang) {
  const own = TRIAL_WORDS[lang].program;
  const ids = /** @type {CheckId[]} */ (Object.keys(WEIGHTS));
  // A program that is ready to run has no source to look into.
  const known =
    checks ??
    ids.map((id) =>
      plainCheck(id, id === "every-hole" && verdict !== "unjudged" ? verdict === "pass" : null),
    );
  const isApart = verdict === "fail" && recursion?.verdict === "pass";
  return known.map(({ id, passed, share, quadrants = [] }) => {
    const name = (isApart && own.checksApart[id]) || own.checks[id];
    const hasSpareCall = id === "calls" && quadrants.length === 0;
    const failure = hasSpareCall ? own.callsTooOften(name) : own.failedIn(name, quadrants);
    const message = passed ? name : passed === null ? own.notJudged(name) : failure;
    return { id, passed, share, message };
  });
}

/** @param {Trial} trial @param {"en" | "zh"} lang */
function reportFirstWrong({ verdict, wrong, smallest, printed, placeOf, format }, lang) {
  const { fault } = (smallest ?? printed)?.execution ?? {};
  const note = wrong ?? (fault && { ...fault, ...placeOf?.(fault.line) });
  if (verdict !== "fail" || !note) return undefined;
  const say = speaker(
    TRIAL_WORDS[lang].program.faults,
    format ?? resolveFormat({}),
    smallest?.size,
  );
  return {
    code: note.code,
    line: note.line,
    message: say(note) + (note.cause ? say(note.cause) : ""),
  };
}

/**
 * @param {Trial} trial
 * @param {"en" | "zh"} lang
 * @param {import("../text/check/words/phrases.js").Phrases} [reworded] Notes that this reader needs in other words.
 * @returns {Report}
 */
export function toReport(trial, lang, reworded) {
  const { verdict, reason, found, smallest, printed, pattern, bug } = trial;
  const phrases = { ...NOTES[lang], ...TRIAL_WORDS[lang].notes, ...reworded };
  const size = (smallest ?? printed)?.checked?.printed.size;
  const { format = resolveFormat({}) } = trial;
  const say = speaker(phrases, format, size);
  const finding = (/** @type {Note} */ note) => ({ code: note.code, message: say(note) });
  const bugFinding = (/** @type {Note} */ note) => ({ ...finding(note), quadrant: note.quadrant });
  const firstWrong = reportFirstWrong(trial, lang);
  /** @param {{ execution: Execution, checked?: Case, unreadable?: Note, rejection?: Note }} run @returns {Problem[]} */
  function problemsOf({ execution: { outcome, signal, fault }, checked, unreadable, rejection }) {
    const ending = outcome === "exited" || fault ? [] : [{ code: outcome, signal }];
    /** @type {Note[]} */
    const notes = [ending, checked?.problems, unreadable, rejection].flatMap((each) => each ?? []);
    const problems = notes.map((note) => ({ ...finding(note), cells: note.cells ?? [] }));
    if (!fault || !firstWrong) return problems;
    return [{ code: firstWrong.code, message: firstWrong.message, cells: [] }, ...problems];
  }
  const sizes = trial.sizes.map(reportSize);
  const said = {
    ...(reason && { reason: say(reason), reasonCode: reason.code }),
    ...(verdict === "pass" && found && provisoOf(found, lang)),
  };
  return {
    verdict,
    summary: summarize(trial, { ...said, sizes }, lang),
    ...said,
    ...(reason?.log && { log: reason.log }),
    convention: found ? reportConvention(found, say) : null,
    recursion: trial.recursion ? reportRecursion(trial.recursion) : null,
    part: trial.part ?? "program",
    ...countsOf(sizes),
    sizes,
    checks: reportChecks(trial, lang),
    ...(firstWrong && { firstWrong }),
    suspects: trial.suspects ?? [],
    repair: trial.repair ?? [],
    changes: trial.changes ?? 0,
    ...(smallest && {
      smallest: {
        size: smallest.size,
        hole: { ...smallest.hole },
        input: smallest.input,
        outcome: smallest.outcome,
        problems: problemsOf(smallest),
        ...quoteRun(smallest.execution),
      },
    }),
    ...(printed && {
      printed: {
        verdict: printed.checked?.verdict ?? "unreadable",
        ...(printed.input?.stdin &&
          !trial.readsNothing && { input: printed.input.stdin.trimEnd() }),
        problems: problemsOf(printed),
        ...(printed.checked?.bug && { likelyBug: bugFinding(printed.checked.bug) }),
        ...quoteRun(printed.execution),
      },
    }),
    ...(pattern && { pattern: finding(pattern) }),
    ...(bug && { likelyBug: bugFinding(bug) }),
    remarks: trial.remarks.map(finding),
  };
}
