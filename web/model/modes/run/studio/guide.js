// "Write it step by step": which steps work, which one is open, and how many of its hints show.
import { changeFor, namesFrom } from "./guide-code.js";

/** @import { Cell } from "../../../../core/terms.js" */
/** @import { Names } from "../../../../program/unfinished.js" */
/** @import { Result } from "../../../../sandbox/contract.js" */
/** @import { Gap, Step } from "../../../../trial/step-gaps.js" */
/** @import { Studio } from "./studio.js" */
/** @typedef {(typeof STEPS)[number]} StepId */

export const STEPS = /** @type {const} */ ([
  "base-case",
  "centre-tile",
  "calls",
  "holes",
  "input-output",
]);
/** What the hints are about until a run has found something else. @type {Gap} */
const FIRST_GAP = { size: 8, hole: { row: 1, col: 6 }, code: "missing", quadrant: "tl" };

export class Guide {
  /** As the last run that built found them. @type {Partial<Record<StepId, Step>>} */
  steps;
  /** The one that is open. @type {StepId} */
  step;
  /** The one that was open, if the last run ticked it off and opened another. @type {StepId | undefined} */
  justDone;
  /** How many hints show: the cell, the line, and then the change. */
  hints = 0;
  /** The call in the picture. @type {{ size: number, hole: Cell }} */
  call = FIRST_GAP;
  /** From the source as it is typed. @type {Names | undefined} */
  #typed;
  /** From the last run, which is surer of what each argument is. @type {Names | undefined} */
  #tried;
  /** The source whose names were last asked for. */
  #asked = "";
  #isAsking = false;
  #studio;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    const { doneSteps = [] } = studio.draft.code;
    this.steps = Object.fromEntries(doneSteps.map((id) => [id, { isDone: true }]));
    this.step = this.next ?? "input-output";
  }

  /** The first step that does not work yet. */
  get next() {
    return STEPS.find((id) => !this.steps[id]?.isDone);
  }

  get gap() {
    return this.steps[this.step]?.gap ?? FIRST_GAP;
  }

  get names() {
    const [typed, tried] = [this.#typed, this.#tried];
    const isSame = tried && `${tried.params}` === `${typed?.params}`;
    return namesFrom(typed && isSame ? { ...typed, task: tried.task } : (typed ?? tried));
  }

  /** A finished function that fails has the ordinary search for its line instead. */
  get mostHints() {
    const { rules, reports, result } = this.#studio;
    if (result?.isUnfollowed || result?.diagnostics.length) return 0;
    // Unless a wrong line was seen first, the hints would be about what the call never reached.
    if (result?.unfinished?.stopped?.code === "crash" && !this.gap.line) return 0;
    if (this.steps[this.step]?.isDone || reports?.en.verdict === "fail") return 0;
    // These hints know only the textbook's input. An assignment's starter has its own ready.
    if (rules.options && this.step === "input-output") return 0;
    return rules.assignment?.hideRepairs || rules.assignment?.hideSolutions ? 2 : 3;
  }

  /** Where the second hint points. A run's lines hold only until the code is edited. @returns {{ line: number, is: "wrong" | "comment" | "main" | "function" }} */
  get place() {
    const { draft, edited } = this.#studio;
    if (this.gap.line && !edited) return { line: this.gap.line, is: "wrong" };
    const comment = new RegExp(`^\\s*(//|#) ${STEPS.indexOf(this.step) + 1}\\. `);
    const line = draft.code.source.split("\n").findIndex((text) => comment.test(text)) + 1;
    if (line && !this.gap.line && this.gap.code !== "same-number") return { line, is: "comment" };
    if (this.step === "input-output") return { line: 0, is: "main" };
    return { line: this.names.line, is: "function" };
  }

  get change() {
    return changeFor(this.step, this.gap, this.names, this.#studio.draft.language);
  }

  /** @param {Result} result */
  take({ unfinished, isUnfollowed, reports, diagnostics }) {
    // A typing error takes back no tick, and is all that there is to look at.
    if (diagnostics.length > 0) return this.open(this.step);
    const about = () => JSON.stringify([this.step, this.gap.code, this.gap.quadrant]);
    const before = about();
    const { checks = [], verdict, proviso } = reports?.en ?? {};
    const ticked = checks.map(({ id, passed }) => [
      id,
      { isDone: Boolean(passed) && (id !== "input-output" || (verdict === "pass" && !proviso)) },
    ]);
    this.steps = unfinished?.steps ?? Object.fromEntries(ticked);
    this.#studio.draft.keepSteps(STEPS.filter((id) => this.steps[id]?.isDone));
    this.#tried = unfinished?.names ?? this.#tried;
    if (isUnfollowed) this.#typed = this.#tried = undefined;
    // A wrong line can stop the run before it gets to the lines of an earlier step.
    const cause = unfinished?.stopped && STEPS.find((id) => this.steps[id]?.gap?.line);
    const last = this.step;
    this.step = cause ?? this.next ?? "input-output";
    this.justDone = last !== this.step && this.steps[last]?.isDone ? last : undefined;
    if (about() !== before || this.mostHints === 0) this.hints = 0;
    this.call = this.hints > 0 ? this.gap : FIRST_GAP;
  }

  /** @param {StepId} step */
  open(step) {
    Object.assign(this, { step, justDone: undefined, hints: 0, call: FIRST_GAP });
    this.#studio.session.notify();
  }

  showHint() {
    this.hints = Math.min(this.hints + 1, this.mostHints);
    this.call = this.gap;
    this.#studio.session.notify();
  }

  /** The hints are about one hole, so they close. @param {Cell} hole */
  moveHole(hole) {
    Object.assign(this, { hints: 0, call: { size: this.call.size, hole } });
    this.#studio.session.notify();
  }

  /** Keeps the names in step with the typing. A line that is half written leaves the last ones. */
  async followNames() {
    const { draft, toolchain, session } = this.#studio;
    const { source } = draft.code;
    if (this.#isAsking || source === this.#asked || toolchain.error) return;
    [this.#asked, this.#isAsking] = [source, true];
    try {
      const client = await toolchain.client();
      this.#typed = (await client.names({ language: draft.language, source })) ?? this.#typed;
    } catch {
      // A run meets the same fault, and reports it.
    }
    this.#isAsking = false;
    session.notify();
  }
}
