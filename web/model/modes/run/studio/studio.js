// The state of mode=run: a test of the student's code, and the replay of one of its runs.
import { forStudent } from "../../../../classroom/standing.js";
import { runOfMarks } from "../../../../core/run.js";
import { allCells, contains, regionOf, specOf } from "../../../../core/terms.js";
import { Player } from "../../../player.js";
import { Draft } from "./draft.js";
import { Guide } from "./guide.js";
import { HoleMap } from "./hole-map.js";
import { runOfReplay } from "./replay-run.js";
import { Rules } from "./rules.js";
import { Toolchain } from "./toolchain.js";

/** @import { Scene } from "../../../../core/run.js" */
/** @import { Cell } from "../../../../core/terms.js" */
/** @import { RunMode } from "../index.js" */
/** @import { Client, Progress, Replay, Result } from "../../../../sandbox/contract.js" */
/** @typedef {Parameters<Client["test"]>[0]} Program */
/** @typedef {{ size: number, hole: Cell }} Board */

/** On a larger board, one cell is too small to find without help. */
const MAX_UNAIDED_SIZE = 32;
const NO_RUN = runOfMarks(allCells(8), [], []);

/** @param {string} code @param {string} message */
const failure = (code, message) => Object.assign(new Error(message), { code });

export class Studio {
  /** The program that the results are of. @type {Program | undefined} */
  tested;
  /** Set while a test runs. @type {Progress | { stage: "starting" } | undefined} */
  progress;
  /** Set from the verdict on. @type {Result | undefined} */
  result;
  /** @type {Map<number, HoleMap>} */
  maps = new Map();
  /** Why the last test or replay did not end. @type {(Error & { code?: string }) | undefined} */
  error;
  /** @type {{ replay: Replay, run: import("./replay-run.js").ReplayRun } | undefined} */
  shown;
  /** The board whose replay is on its way. @type {Board | undefined} */
  wanted;
  showsOptions = false;
  /** Whether the student is being asked if all their code should go. */
  asksToClear = false;
  /** Whether the student has asked to see the change itself. */
  showsRepair = false;
  /** Whether the search for a repair was stopped. */
  searchStopped = false;

  #job = new AbortController();
  /** Whether the client still has the tested program. */
  #loaded = false;

  /** @param {RunMode} mode @param {() => Promise<Client>} connect */
  constructor(mode, connect) {
    this.mode = mode;
    this.session = mode.session;
    this.rules = new Rules(mode);
    this.draft = new Draft(mode, () => this.#forget());
    this.toolchain = new Toolchain(connect, this.session.notify);
    this.player = new Player(NO_RUN, this.session.notify);
    this.#followRules();
    this.guide = new Guide(this);
  }

  #followRules() {
    this.draft.resume(this.rules);
    if (this.rules.error) this.session.emit("error", this.rules.error);
  }

  /** Drops all that is known of the last program. */
  #forget() {
    this.tested = undefined;
    this.asksToClear = false;
    this.guide = new Guide(this);
    this.#dropResults();
  }

  #dropResults() {
    this.#endJob();
    this.result = undefined;
    this.showsRepair = this.searchStopped = this.#loaded = false;
    this.maps = new Map();
    this.#show(undefined);
  }

  /** @returns {Scene | undefined} */
  get scene() {
    return this.shown && { run: this.shown.run, step: this.player.step, colors: "level" };
  }

  get reports() {
    return this.result?.reports;
  }

  /** The program's own. */
  get convention() {
    return this.result?.numbering;
  }

  /** @returns {Program} */
  get #program() {
    const { code, writtenIn, isGuided } = this.draft;
    // The client answers Java and JavaScript with what to do instead.
    const language = /** @type {Program["language"]} */ (writtenIn);
    const { assignment, options = code.options } = this.rules;
    return { language, source: code.source, options, assignment, isGuided };
  }

  /** Whether the results' line numbers are of another text. */
  get edited() {
    return this.tested !== undefined && this.tested.source !== this.draft.code.source;
  }

  /** Whether a new run could give other results. */
  get stale() {
    const { language, options } = this.#program;
    const { tested } = this;
    if (!tested) return false;
    const sameOptions = JSON.stringify(tested.options) === JSON.stringify(options);
    return this.edited || tested.language !== language || !sameOptions;
  }

  /** The board that the maps point at. @returns {Partial<Board> | undefined} */
  get chosen() {
    return this.wanted ?? this.shown?.replay;
  }

  /** The step that the player has just done. */
  get current() {
    return this.shown?.replay.steps[this.player.step - 1];
  }

  get atWrong() {
    return this.shown?.replay.wrong?.step === this.player.step;
  }

  sync() {
    this.draft.sync();
    if (this.rules.text !== (this.mode.assignment ?? "")) {
      this.rules = new Rules(this.mode);
      this.#followRules();
      this.#forget();
    }
    if (this.tested && this.tested.isGuided !== this.draft.isGuided) this.#forget();
    if (!this.mode.showing) this.player.pause();
  }

  /** @param {number} now */
  tick(now) {
    const { player, session, shown } = this;
    const before = player.step;
    player.animated = session.player.animated;
    const moving = player.tick(now);
    const wrong = shown?.replay.wrong?.step ?? -1;
    // Play stops at the fault. It starts from there too, and then goes on.
    if (before < wrong && player.step >= wrong) this.goTo(wrong);
    return moving;
  }

  /** @param {"showsOptions" | "asksToClear" | "showsRepair"} name */
  toggle(name) {
    this[name] = !this[name];
    this.session.notify();
  }

  #endJob() {
    this.#job.abort();
    this.#job = new AbortController();
    this.progress = this.wanted = this.error = undefined;
    this.session.notify();
  }

  /**
   * Does some work with the toolchains, in place of the job in hand. It resolves to nothing if it
   * fails or is stopped.
   * @template T
   * @param {(client: Client, signal: AbortSignal) => Promise<T>} work
   */
  async #startJob(work) {
    this.#endJob();
    const { signal } = this.#job;
    try {
      if (this.rules.error) throw this.rules.error;
      const client = await this.toolchain.client();
      signal.throwIfAborted();
      return await work(client, signal);
    } catch (error) {
      if (!signal.aborted) this.error = /** @type {Error} */ (error);
      return undefined;
    } finally {
      if (!signal.aborted) this.progress = this.wanted = undefined;
      this.session.notify();
    }
  }

  /** Tests the code on every hole. It resolves to nothing if it fails, or is stopped before its verdict. */
  async run() {
    this.#dropResults();
    const program = (this.tested = this.#program);
    if (this.toolchain.fetching?.language !== program.language) this.toolchain.stopFetching();
    const job = this.#startJob(async (client, signal) => {
      const onProgress = (/** @type {Progress} */ progress) =>
        signal.aborted || this.#hear(progress);
      const result = await client.test(program, { signal, onProgress });
      signal.throwIfAborted();
      this.#take(result);
      return result;
    });
    if (!this.error) this.progress = { stage: "starting" };
    const result = await job;
    this.toolchain.forgetSizes();
    return this.searchStopped && this.tested === program ? this.result : result;
  }

  /** Runs, and tells the host. @param {"en" | "zh"} lang */
  async report(lang) {
    const running = this.run();
    const { signal } = this.#job;
    const result = await running;
    if (!result) {
      if (signal.aborted) throw failure("run-stopped", "the run was stopped before it ended");
      const { code, message } = this.error ?? {};
      throw failure(typeof code === "string" ? code : "run-failed", `${message}`);
    }
    if (!result.reports) return {};
    // A copy, as the host may change it.
    const report = structuredClone(forStudent(result.reports[lang], this.rules.assignment));
    this.session.emit("result", {
      type: "tromino:result",
      version: 1,
      mode: "run",
      score: report.runs - report.failed,
      maxScore: report.runs,
      seed: null,
      board: specOf(this.session.board),
      report,
    });
    return report;
  }

  /** @param {number} size */
  #mapOf(size) {
    const map = this.maps.get(size) ?? new HoleMap(size);
    this.maps.set(size, map);
    return map;
  }

  /** @param {Progress} progress */
  #hear(progress) {
    this.progress = progress;
    if (progress.stage === "running")
      for (const { size, hole, outcome } of progress.runs) this.#mapOf(size).add(hole, outcome);
    if (progress.stage === "searching") this.#take(progress.result);
    this.session.notify();
  }

  /** The search's result adds only the repair, so the replay stays where the student has it. @param {Result} result */
  #take(result) {
    const isFirst = !this.result;
    this.result = result;
    if (!isFirst) return;
    this.#loaded = true;
    this.guide.take(result);
    // The report may be of the recursion, and have other sizes than the runs that were heard.
    const sizes = result.reports?.en.sizes ?? [];
    this.maps = new Map(sizes.map(({ size }) => [size, this.#mapOf(size)]));
    for (const each of sizes) this.#mapOf(each.size).settle(each);
    this.#show(result.replay);
  }

  stop() {
    const stage = this.progress?.stage;
    this.#endJob();
    if (stage === "searching") this.searchStopped = true;
    else if (stage) this.error = failure("run-stopped", "stopped");
  }

  release() {
    this.stop();
    this.player.pause();
    this.toolchain.close();
    this.#loaded = false;
  }

  get canChoose() {
    const { progress, result, maps } = this;
    return !progress && result !== undefined && (maps.size > 0 || Boolean(result.unfinished));
  }

  /**
   * A job that replays the tested program.
   * @template T
   * @param {(replayOf: (board: Board) => Promise<Replay>) => Promise<T>} work
   */
  async withReplays(work) {
    const { tested } = this;
    if (!tested || !this.canChoose) return undefined;
    return this.#startJob(async (client, signal) => {
      if (!this.#loaded) await client.test(tested, { signal });
      signal.throwIfAborted();
      this.#loaded = true;
      return work((board) => client.replay(board, signal).finally(() => signal.throwIfAborted()));
    });
  }

  /** Replays a hole. Of those chosen while another is traced, only the last is. @param {Board} board */
  choose(board) {
    if (!this.canChoose || !contains(allCells(board.size), board.hole)) return;
    if (!this.wanted)
      this.withReplays(async (replayOf) => {
        for (let asked = this.wanted; asked; asked = this.wanted) {
          const replay = await replayOf(asked);
          if (this.wanted === asked) return this.#show(replay);
        }
      });
    this.wanted = board;
    this.session.notify();
  }

  /** @param {Replay | undefined} replay */
  #show(replay) {
    this.shown = replay && { replay, run: runOfReplay(replay) };
    this.player.run = this.shown?.run ?? NO_RUN;
    if (this.mode.showing) this.session.resetCamera();
    this.goTo(replay?.wrong?.step ?? this.player.length);
  }

  /** @param {number} step */
  goTo(step) {
    const { player, session } = this;
    player.pause();
    player.seek(step, step === player.step + 1);
    const { current, shown } = this;
    if (!shown || !this.mode.showing || current?.kind !== "write") return;
    if (!contains(allCells(shown.run.rows), current.cell)) session.camera.fit();
    else if (this.atWrong && shown.run.rows > MAX_UNAIDED_SIZE)
      session.camera.show(regionOf(current.cell));
    else session.camera.reveal(regionOf(current.cell), true);
  }
}
