// The mode that runs a student's code. Only the draft is here: the rest is the studio, which is
// loaded on demand from beside the toolchains.
import { runOfMarks } from "../../../core/run.js";
import { allCells } from "../../../core/terms.js";
import { Mode } from "../../mode.js";

/** @import { Scene } from "../../../core/run.js" */
/** @import { Convention } from "../../../core/terms.js" */
/**
 * @typedef {object} Code
 * @property {string} source
 * @property {"c" | "cpp" | "python"} [language] It is guessed if absent.
 * @property {string} [fileName]
 * @property {"right" | "buggy" | "skeleton"} [example] Until it is edited.
 * @property {{ template?: string, firstIndex?: 0 | 1 }} [options] How it reads its input.
 * @property {boolean} [isGuided] Whether it is being written step by step.
 * @property {string[]} [doneSteps] Those of the guide that its last run ticked off.
 * @property {string} [key] Where it was last kept in `storage`.
 * @property {string} [rules] For input and output, of the assignment that it was kept for.
 * @property {string} [era] Which clearing of `storage` it was kept after.
 */
/**
 * What the mode asks of the studio.
 * @typedef {object} Studio
 * @property {Scene | undefined} scene
 * @property {Convention | undefined} convention
 * @property {() => void} sync
 * @property {(now: number) => boolean} tick
 * @property {{ openFile: (file: File) => unknown }} draft
 * @property {(lang: "en" | "zh") => Promise<object>} report Runs the code.
 * @property {() => void} release Ends what is running, and frees the toolchain.
 */

const EMPTY = runOfMarks(allCells(8), [], []);

export class RunMode extends Mode {
  draftOutlivesLink = true;
  fitsBeside = false;
  /** @type {Code} */
  code = { source: "" };
  /** The student's code that something else took the place of, latest first. @type {Code[]} */
  setAside = [];
  /** The element's attribute. It is no setting, since a link must not choose what script is loaded. @type {string | null} */
  toolchains = null;
  /** Where code outlives the tab. Only Tromino's own page gives one. @type {import("./studio/shelf.js").Items | undefined} */
  storage;
  /** As JSON. The studio reads it, which keeps that code out of the page. @type {string | undefined} */
  assignment;
  /** @type {Studio | undefined} */
  studio;
  /** Why the studio could not be loaded. @type {"missing" | "blocked" | undefined} */
  problem;
  /** A file that was dropped before the studio came. @type {File | undefined} */
  #file;

  /** @returns {Mode["settings"]} */
  get settings() {
    return {
      assignment: {
        set: (value) => {
          const text = value && typeof value === "object" ? JSON.stringify(value) : value;
          this.assignment = `${text ?? ""}` || undefined;
        },
        save: () => this.assignment,
      },
    };
  }

  get hidesSolutions() {
    return /"hideSolutions"\s*:\s*true/.test(`${this.assignment}`);
  }

  /** @returns {Scene} */
  get scene() {
    return this.studio?.scene ?? { run: EMPTY, step: 0, colors: "level" };
  }

  get extent() {
    return this.scene.run;
  }

  get convention() {
    return this.studio?.convention ?? super.convention;
  }

  get viewKey() {
    return this.studio ? `studio ${this.assignment}` : `${this.problem}`;
  }

  /** @param {Studio | undefined} studio @param {RunMode["problem"]} [problem] */
  attach(studio, problem) {
    Object.assign(this, { studio, problem });
    if (this.#file) this.openFile(this.#file);
    this.session.notify();
  }

  /** Shows some code, from any mode. What was there can be brought back. @param {Code} code */
  open(code) {
    const old = this.code;
    const source = code.source.replace(/\r\n?/g, "\n");
    if (old.source.trim() && !old.example && old.source !== source)
      this.setAside = [old, ...this.setAside.filter((each) => each.source !== old.source)];
    this.code = { ...code, source };
    this.session.enter("run");
    this.session.notify();
  }

  /** Goes to the guide, from any mode, with whatever code the student has. */
  openGuide() {
    const isAnswer = this.code.example && !this.code.isGuided;
    this.code = { ...(isAnswer ? { source: "" } : this.code), isGuided: true };
    this.session.enter("run");
  }

  /** @param {File} file */
  openFile = (file) => {
    this.#file = this.studio ? undefined : file;
    this.studio?.draft.openFile(file);
  };

  sync() {
    this.studio?.sync();
  }

  /** @param {number} now */
  tick(now) {
    return this.studio?.tick(now) ?? false;
  }

  saveDraft() {
    return { code: this.code, setAside: this.setAside };
  }

  /** @param {ReturnType<RunMode["saveDraft"]>} draft */
  loadDraft({ code = { source: "" }, setAside = [] }) {
    Object.assign(this, { code, setAside });
  }
}

/** Whether a file is source code, by its name or else by its start. @param {File} file */
export async function isSourceFile(file) {
  if (/\.(c|cc|cpp|cxx|h|hpp|pyw?|java)$/i.test(file.name)) return true;
  const start = await file
    .slice(0, 4096)
    .text()
    .catch(() => "");
  return /^[ \t]*(# *include *[<"]|def \w+\(.*:)/m.test(start);
}
