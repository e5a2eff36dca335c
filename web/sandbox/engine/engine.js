// Takes a program from its source to its verdict and its replays.
import { resultOf } from "../../classroom/result.js";
import { validChoice } from "../../core/validate.js";
import { LANGUAGES as SYNTAXES } from "../../program/languages/index.js";
import { Outline } from "../../program/outline.js";
import { namesOf, readUnfinished } from "../../program/unfinished.js";
import { toText } from "../../text/decode.js";
import { MAX_SOURCE, tidySource } from "../../text/source.js";
import { isSurelyCpp } from "../../trial/c/plan.js";
import { toReport } from "../../trial/report.js";
import { withSecondChance } from "../../trial/runner.js";
import { trySteps } from "../../trial/steps.js";
import { Examination } from "../../trial/submission.js";
import { planTrial, unjudged } from "../../trial/trial.js";
import { refusalOf } from "./refusals.js";
import { firstReplay, laidSoFar, replayHole } from "./replays.js";
import { Toolchain } from "./toolchain.js";

/** @import { File } from "../../program/outline.js" */
/** @import { Board } from "../../program/tiles.js" */
/** @import { Input } from "../../trial/runner.js" */
/** @import { Submission } from "../../trial/submission.js" */
/** @import { Trial } from "../../trial/trial.js" */
/** @import { Client, Diagnostic, Language, Progress, Replay, Result } from "../contract.js" */
/** @import { IsolatedFrame } from "./isolate.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ signal: AbortSignal, report: (progress: Progress) => void, beat: () => void }} Job */

/** @type {Language[]} */
const LANGUAGES = ["c", "cpp", "python"];
/** The command takes these, so they get a reason, not an error. */
const COMMAND_ONLY = /** @type {const} */ (["java", "javascript"]);

const PULSE_MS = 1000;

/** @param {unknown} language */
const validLanguage = (language) => validChoice(language, LANGUAGES, "language");

/** @param {Trial} trial */
const reportsOf = (trial) => ({ en: toReport(trial, "en"), zh: toReport(trial, "zh") });

/**
 * @param {string} text
 * @param {Language} stated
 * @param {Submission["build"]} build
 * @returns {Submission}
 */
export function submissionOf(text, stated, build) {
  const language = stated === "c" && isSurelyCpp(text) ? "cpp" : stated;
  const name = `main.${language === "python" ? "py" : language}`;
  return { language, files: [{ name, text }], build };
}

export class Engine {
  #store;
  #frame;
  /** @type {Map<Language, Toolchain>} */
  #toolchains = new Map();
  /** Replays the last program that has a result. @type {((board: Board, signal: AbortSignal) => Promise<Replay>) | undefined} */
  #replay;
  /** The signal of the job in hand. Jobs take turns, and a program outlives the one that built it. */
  #signal = AbortSignal.abort();

  /** @param {Store} store @param {IsolatedFrame} frame */
  constructor(store, frame) {
    this.#store = store;
    this.#frame = frame;
  }

  /** @param {Language} language */
  #toolchain(language) {
    const toolchain =
      this.#toolchains.get(language) ?? new Toolchain(language, this.#store, this.#frame);
    this.#toolchains.set(language, toolchain);
    return toolchain;
  }

  /** @param {Language | Language[]} languages */
  bytesToFetch = (languages) => this.#store.bytesToFetch([languages].flat().map(validLanguage));

  /** @param {Language} language @param {Job} job */
  async download(language, { signal, report }) {
    await this.#store.download(validLanguage(language), signal, (done, total) =>
      report({ stage: "downloading", done, total }),
    );
    return this.#store.held;
  }

  /** @param {Language} language */
  async warmUp(language) {
    if ((await this.bytesToFetch(language)) === 0) await this.#toolchain(language).start();
  }

  /** @param {Parameters<Client["names"]>[0]} program */
  names({ language, source }) {
    const files = [{ name: "main", text: source.slice(0, MAX_SOURCE) }];
    const read = readUnfinished(new Outline(files, SYNTAXES[validLanguage(language)]));
    return read && namesOf(read.inputs, read.readings[0]);
  }

  /** @param {Parameters<Client["test"]>[0]} program @param {Job} job @returns {Promise<Result>} */
  async test(program, job) {
    const { signal, report } = job;
    this.#replay = undefined;
    this.#signal = signal;
    const named = COMMAND_ONLY.find((each) => each === String(program.language));
    const source = tidySource(toText(program.source, "source"));
    const plan = planTrial(program.options ?? {});
    const refusal = refusalOf(source, named ?? validLanguage(program.language), program.assignment);
    if (refusal) return { reports: reportsOf(unjudged(refusal)), diagnostics: [] };
    const { language } = program;

    await this.download(language, job);
    report({ stage: "compiling" });
    // Each toolchain holds hundreds of megabytes.
    for (const [other, toolchain] of this.#toolchains) if (other !== language) toolchain.end();
    const toolchain = this.#toolchain(language);
    await toolchain.start();

    /** @type {Diagnostic[]} */
    let diagnostics = [];
    /** The steps and the verdict need the same builds. @type {Map<string, import("../../trial/submission.js").Built & { diagnostics?: Diagnostic[] }>} */
    const builds = new Map();
    /** @type {Submission["build"]} */
    const build = async (files) => {
      const [{ text }] = files;
      const built = builds.get(text) ?? (await this.#build(toolchain, files));
      builds.set(text, built);
      if ("diagnostics" in built && text === source) diagnostics = built.diagnostics ?? [];
      return built;
    };
    const examination = new Examination(submissionOf(source, language, build), plan, {
      signal,
      onProgress: (done, total, run) => report({ stage: "running", done, total, runs: [run] }),
    });
    const unfinished = program.isGuided && (await trySteps(examination));
    if (unfinished) {
      const { found, recursion } = unfinished;
      const replay = await laidSoFar(recursion);
      this.#replay = (board, later) =>
        laidSoFar(Object.assign(recursion, { signal: later }), board);
      return { unfinished: found, diagnostics: [], replay };
    }
    const trial = await examination.verdict();
    // Where the steps cannot follow a function, nothing tells a wrong one from an unfinished one.
    const passes = [trial, examination.ofRecursion].some((each) => each?.verdict === "pass");
    if (program.isGuided && examination.runner && !passes && !readUnfinished(examination.outline))
      return { isUnfollowed: true, diagnostics: [] };
    const { firstIndex = 0, origin = "top-left" } = trial.format ?? {};
    // The verdict stands even if its replay fails.
    const replay = await firstReplay(examination).catch((error) => {
      signal.throwIfAborted();
      console.error(error);
      return undefined;
    });
    const result = {
      reports: reportsOf(trial),
      // What the recursion can do without is no error.
      diagnostics: trial.verdict === "unjudged" ? diagnostics : [],
      numbering: { firstIndex, origin },
      replay,
    };
    this.#replay = (board, later) => {
      examination.signal = later;
      if (examination.recursion) examination.recursion.signal = later;
      return replayHole(examination, board);
    };
    if (trial.verdict !== "fail") return result;
    report({ stage: "searching", result });
    return { ...result, reports: reportsOf(await examination.repair()) };
  }

  /** One submission of a class. @param {Parameters<Client["mark"]>[0]} work @param {Job} job */
  async mark({ language, files, options, held }, { signal, beat }) {
    this.#replay = undefined;
    this.#signal = signal;
    this.#store.held = held;
    const pulse = setInterval(beat, PULSE_MS);
    try {
      const toolchain = await this.#toolchainForClass(language);
      const build = (/** @type {File[]} */ given) => this.#build(toolchain, given);
      const submission = { language, files, build };
      const examination = new Examination(submission, planTrial(options), { signal });
      await examination.verdict();
      return resultOf({ ...(await examination.repair()), files });
    } finally {
      clearInterval(pulse);
    }
  }

  /** A class mixes languages, so toolchains are kept, and that of C++ serves C too. @param {Language} language */
  async #toolchainForClass(language) {
    if (language === "cpp") this.#toolchains.get("c")?.end();
    const toolchain = this.#toolchain(
      language === "c" && this.#toolchains.has("cpp") ? "cpp" : language,
    );
    // Each C program has a memory of its own, but Python can change its interpreter's files, and read its memory.
    await (language === "python" ? toolchain.renewMachine() : toolchain.start());
    return toolchain;
  }

  /** @param {Toolchain} toolchain @param {File[]} files */
  async #build(toolchain, files) {
    const built = await toolchain.compile(files, this.#signal);
    if ("reason" in built) return built;
    const run = (/** @type {Input} */ input) => toolchain.run(built, input, this.#signal);
    // With a second run in hand, the machine works while the last one is judged.
    const runner = withSecondChance({ concurrency: 2, run });
    return (await toolchain.load(built, this.#signal)) ?? { runner };
  }

  /** @param {Board} board @param {Job} job */
  replay(board, { signal }) {
    if (!this.#replay) throw new Error("no program has been run, so there is nothing to replay");
    this.#signal = signal;
    return this.#replay(board, signal);
  }
}
