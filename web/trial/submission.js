// Tries a program's source in two parts: its recursive function, and the whole program.
import { excuseFor, readsInput } from "../program/excuses.js";
import { findRecursion } from "../program/find-recursion.js";
import { LANGUAGES } from "../program/languages/index.js";
import { withMacrosWrittenOut } from "../program/macros.js";
import { withMemoryChecks, withMemoryFault } from "../program/memory.js";
import { Outline } from "../program/outline.js";
import {
  isReadByPrinting,
  ownBoardOf,
  printingOf,
  printsAsLaid,
  withBoardsRight,
} from "./as-laid.js";
import { areAll } from "./assess.js";
import { Budget } from "./budget.js";
import { tryRecursion } from "./recursion-trial.js";
import { labelStandsStill, seemsRight } from "./suspicions.js";
import { MACHINE_FAULTS, MachineTrouble, runnerOf } from "./runner.js";
import { diagnosed, runTrial, unjudged } from "./trial.js";
import { verdictOf } from "./verdict.js";

/** @import { File } from "../program/outline.js" */
/** @import { Recursion, Way } from "../program/recursion.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Runner } from "./runner.js" */
/** @import { OnProgress, Plan, Trial } from "./trial.js" */
/** @typedef {keyof typeof LANGUAGES} LanguageName */
/** @typedef {{ runner: Runner } | { reason: Note }} Built */
/**
 * What the command and the page each give.
 * @typedef {object} Submission
 * @property {LanguageName} language
 * @property {File[]} files The program's own, with any headers first.
 * @property {(files: File[]) => Promise<Built>} build For those files, or for a harness.
 * @property {boolean} [isParallel] Whether there are cores to try the recursion beside the whole program.
 */
/** @typedef {{ signal?: AbortSignal, onProgress?: OnProgress }} Watcher */

/** Past this, a source is more than a tiling, and only the whole program is tried. */
const MAX_PARSED = 300_000;
const HARNESS_FILES = {
  c: "harness.c",
  cpp: "harness.cpp",
  java: "TrominoHarness.java",
  python: "harness.py",
  javascript: "harness.cjs",
};

/** @param {LanguageName} language @param {string} text @returns {File} */
export const harnessFile = (language, text) => ({
  name: HARNESS_FILES[language],
  text,
  isHarness: true,
});

/** A right program need not wait for these to load. */
const loadSearches = async () => ({
  ...(await import("./repair-program.js")),
  ...(await import("./repair-recursion.js")),
});

export class Examination {
  /** @type {Recursion | undefined} */
  recursion;
  /** @type {Awaited<ReturnType<typeof tryRecursion>> | undefined} */
  ofRecursion;
  /** How `main` prints what a wrong recursion lays, if that is known. @type {Awaited<ReturnType<typeof printingOf>>} */
  printing;
  /** @type {Trial} */
  ofProgram = unjudged({ code: "no-source" });
  /** The whole program's. @type {Runner | undefined} */
  runner;
  /** @type {import("./repair.js").Repaired | undefined} */
  repaired;
  /** The repair that showed how to call the function. @type {import("./mender.js").Mend | undefined} */
  mend;
  /** Why a program that does not build may still be judged. @type {Note | undefined} */
  excuse;
  /** Whether its boards seem wrong, or cannot be read, only because the recursion gives tiles that touch one label. */
  sharesLabels = false;

  /**
   * @param {Submission} submission
   * @param {Plan} plan
   * @param {Watcher} watcher
   */
  constructor(submission, plan, { signal, onProgress }) {
    const { files, language } = submission;
    this.submission = submission;
    this.budget = new Budget(submission.build, LANGUAGES[language].isDynamic);
    this.signal = signal;
    this.onProgress = onProgress;
    const isSmall = files.reduce((sum, { text }) => sum + text.length, 0) <= MAX_PARSED;
    this.outline = new Outline(isSmall ? files : [], LANGUAGES[language]);
    /** What the recursion is looked for in. */
    this.writtenOut = withMacrosWrittenOut(this.outline);
    this.plan = { ...plan, readsNothing: isSmall && !readsInput(this.outline) };
  }

  /** @param {File[]} files @returns {Promise<Built>} */
  async buildWhole(files) {
    const { build } = this.budget;
    const { outline } = this;
    if (outline.files.length === 0 || !/^c/.test(this.submission.language)) return build(files);
    const checked = withMemoryChecks(
      files === outline.files ? outline : new Outline(files, outline.language),
    );
    if (checked.every((file, i) => file === files[i])) return build(files);
    const built = await build(checked);
    // The student's errors are those of the source as it was written.
    if ("reason" in built) return MACHINE_FAULTS.includes(built.reason.code) ? built : build(files);
    const { run, concurrency } = built.runner;
    return { runner: { concurrency, run: (...given) => run(...given).then(withMemoryFault) } };
  }

  /** @type {import("../program/find-recursion.js").Build} */
  buildHarness = async (text) =>
    runnerOf(await this.budget.build([harnessFile(this.submission.language, text)]));

  /** Tries both parts. */
  async verdict() {
    const { outline, plan, signal, onProgress } = this;
    const building = this.buildWhole(this.submission.files);
    const find = () => findRecursion(this.writtenOut, this.buildHarness, signal);
    const finding = this.submission.isParallel ? find() : undefined;
    // If the program does not build, nothing waits for this.
    finding?.catch(() => {});
    const built = await building;
    if ("reason" in built) {
      this.ofProgram = unjudged(built.reason);
      this.excuse = excuseFor(built.reason, outline);
      if (!this.excuse) return this.trial;
    } else {
      this.runner = built.runner;
      this.ofProgram = await runTrial(built.runner, plan, { signal, onProgress, diagnoses: false });
    }
    try {
      await this.#tryRecursion(await (finding ?? find()));
      await this.#judgeLabels();
      if (this.recursion && this.ofRecursion?.verdict === "fail")
        this.printing = await printingOf(this.ofProgram, this.recursion);
      // Where nothing else shows a fault, a small change that mends the program does.
      const isInDoubt = this.ofProgram.verdict === "unjudged" && !this.sharesLabels;
      if (isInDoubt && this.trial.verdict !== "fail")
        this.repaired = await (await loadSearches()).repairProgram(this);
    } catch (error) {
      if (!(error instanceof MachineTrouble)) throw error;
      return unjudged(error.reason);
    }
    return this.trial;
  }

  /** @param {Recursion | undefined} recursion */
  async #tryRecursion(recursion) {
    if (!recursion) return;
    this.recursion = recursion;
    const isProgramRight = seemsRight(this.ofProgram);
    const { hasLikelierRival } = recursion;
    const isRead = recursion.isRead || (await isReadByPrinting(this.ofProgram, recursion));
    const isMended =
      !isProgramRight &&
      (!isRead || hasLikelierRival) &&
      (await (await loadSearches()).readByRepair(this, recursion));
    if (!isRead && !isMended) return;
    const onProgress = this.ofProgram.sizes.length > 0 ? undefined : this.onProgress;
    const tried = await tryRecursion(recursion, this.plan, onProgress);
    // If the program is right on the same holes, it calls the function in some way that was not found.
    const same = this.ofProgram.sizes.find(({ size }) => size === tried.smallest?.size);
    const isContradicted =
      (isProgramRight && same && areAll(same.runs, "right")) ||
      (tried.verdict === "fail" && !(await this.explainsOwnBoard(recursion.fit)));
    this.ofRecursion = isContradicted ? { ...tried, verdict: "unjudged" } : tried;
  }

  /** False if `main` rightly tiles a board of its own, which the function cannot when it is called in this way. @param {Way | undefined} way */
  async explainsOwnBoard(way) {
    const board = ownBoardOf(this.ofProgram);
    return !board || (way && this.recursion?.couldGive(board, way));
  }

  /** Reads the printed boards again, by what a right recursion laid, and asks why any labels repeat. */
  async #judgeLabels() {
    const { recursion, ofRecursion, ofProgram, plan } = this;
    // Where the labels' meaning was stated, the printout is held to it.
    const { hasJudge, labelling } = plan.rules.request;
    if (!recursion || ofRecursion?.verdict !== "pass" || hasJudge || labelling) return;
    const labels = await printsAsLaid(ofProgram, recursion);
    if (labels === "own-labels") this.ofProgram = withBoardsRight(ofProgram);
    const isStill = ofProgram.verdict !== "pass" && labelStandsStill(this);
    this.sharesLabels =
      labels === "shared-labels" ||
      (isStill && ofProgram.printed?.unreadable?.code === "labels-repeat");
    if (isStill || this.sharesLabels) await (await loadSearches()).failIfMiscounted(this);
  }

  /** Looks for the lines at fault. It can take longer than the verdict. */
  async repair() {
    const trial = this.trial;
    if (trial.verdict !== "fail" || this.outline.files.length === 0) return trial;
    const { repairProgram, repairRecursion } = await loadSearches();
    try {
      const isOfRecursion = this.ofRecursion?.verdict === "fail";
      if (isOfRecursion) this.repaired ??= await repairRecursion(this);
      // Only the whole program has the student's own macros to change.
      if (!isOfRecursion || this.writtenOut !== this.outline)
        this.repaired ??= await repairProgram(this);
    } catch (error) {
      if (!(error instanceof MachineTrouble)) throw error;
      this.budget.wasCutShort = true;
    }
    if (!this.repaired) this.ofProgram = diagnosed(this.ofProgram);
    return this.trial;
  }

  get trial() {
    return verdictOf(this);
  }
}
