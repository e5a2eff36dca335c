// The mode that checks a program's output.
import { TrominoError } from "../../../core/error.js";
import { recursionRun } from "../../../core/recursion.js";
import { runOfMarks } from "../../../core/run.js";
import { allCells, LABELLINGS, longerSide, regionOf, wholeBoard } from "../../../core/terms.js";
import { otherReading, statesConvention } from "../../../text/check/conventions.js";
import { examine, MAX_TEXT_MIB, readRequest } from "../../../text/check/examine.js";
import { checkTextLength, toText } from "../../../text/decode.js";
import { resolveFormat } from "../../../text/formats.js";
import { decodeFormat, encodeFormat } from "../../judge-format.js";
import { Mode } from "../../mode.js";
import { readChoice } from "../../values.js";
import { visitTile } from "../watch/visit.js";
import { LONG_TEXT, Work } from "./work.js";

/** @import { Board } from "../../../core/board.js" */
/** @import { Scene } from "../../../core/run.js" */
/** @import { Cell } from "../../../core/terms.js" */
/** @import { Examination } from "../../../text/check/examine.js" */
/** @import { Setting } from "../../settings.js" */

// Long enough for the notice to be painted, and for typing in another field to pause.
const LONG_CHECK_DELAY_MS = 250;
const EMPTY_SIZE = 8;
/** On a larger board, a problem's cells are too small to find without help. */
const MAX_UNAIDED_SIZE = 32;

export class CheckMode extends Mode {
  panels = ["expected"];
  draftOutlivesLink = true;
  work = new Work(() => this.#recheck());
  /** @type {Examination | undefined} */
  examination;
  /** @type {TrominoError | undefined} */
  inputError;
  /** @type {TrominoError | undefined} */
  textError;
  /** Why the last file was not taken. @type {{ name: string, empty?: boolean, error?: TrominoError } | undefined} */
  refusedFile;
  /** The boards that the input asks for. @type {Board[]} */
  asked = [];
  /** Another way to read the input, which suits it better. @type {import("../../../text/check/notes.js").Note | undefined} */
  otherReading;
  caseIndex = 0;
  /** The cells of the problem that is pointed at. @type {Cell[]} */
  picked = [];
  /** Whether the examination is older than the work. */
  stale = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @returns {Record<string, Setting>} */
  get settings() {
    const { work } = this;
    return {
      format: {
        set: (value) => work.choose({ options: decodeFormat(value) }),
        save: () => encodeFormat(work.own.options),
      },
      input: {
        set: (value) => work.choose({ input: `${value ?? ""}` }),
        save: () => work.own.input || undefined,
      },
      labels: {
        set: (value) =>
          work.choose({ labels: value ? readChoice(value, LABELLINGS, "labels") : null }),
        save: () => work.own.labels ?? undefined,
      },
    };
  }

  get shownCase() {
    return this.examination?.cases[this.caseIndex];
  }

  /** There is none while the text is being checked, or the input is in question. */
  get verdict() {
    return this.stale || this.otherReading ? undefined : this.examination?.verdict;
  }

  /** @returns {Board | undefined} */
  get expected() {
    return this.shownCase ? this.shownCase.right : this.asked[0];
  }

  /** The judge's or the student's own, once it is known. */
  get convention() {
    const { options } = this.work.choices;
    return statesConvention(options) ? resolveFormat(options) : super.convention;
  }

  get extent() {
    const { shape, size = this.asked[0]?.size ?? EMPTY_SIZE } = this.shownCase?.printed ?? {};
    return shape ? wholeBoard(shape) : allCells(size);
  }

  /** The board that was expected. @returns {Scene} */
  get scene() {
    const right = this.expected;
    const run = right ? recursionRun(right) : runOfMarks(this.extent, [], []);
    return { run, step: run.length, colors: "level" };
  }

  sync() {
    this.picked = [];
    if (this.stale) this.#recheck();
  }

  #recheck() {
    this.stale = true;
    this.refusedFile = undefined;
    this.session.notify();
    clearTimeout(this.#timer);
    if (!this.showing) return;
    if (this.work.text.source.length <= LONG_TEXT) this.#examine();
    else this.#timer = setTimeout(() => this.#examine(), LONG_CHECK_DELAY_MS);
  }

  #examine() {
    const { source } = this.work.text;
    const { options, input, labels } = this.work.choices;
    this.examination = this.inputError = this.textError = undefined;
    this.stale = false;
    let request;
    try {
      request = readRequest({
        ...options,
        input: input.trim() || undefined,
        labels: labels ?? undefined,
      });
      if (source.length > 0) this.examination = examine(source, request);
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      this[request ? "textError" : "inputError"] = error;
    }
    this.asked = request?.boards ?? [];
    this.otherReading = this.examination?.otherReading;
    if (this.inputError && source.length <= LONG_TEXT && !statesConvention(options)) {
      const printed =
        source.length > 0 ? examine(source, readRequest({})).cases[0]?.printed : undefined;
      this.otherReading = otherReading(input, printed);
    }
    const cases = this.examination?.cases ?? [];
    const firstWrong = cases.findIndex(({ verdict }) => verdict === "invalid");
    this.showCase(Math.max(0, firstWrong));
  }

  /** Either answer states a convention, so it is not asked again. @param {boolean} accepted */
  answerOtherReading(accepted) {
    const settings = accepted ? this.otherReading?.settings : { sizeAs: "side" };
    if (settings) this.work.choose({ options: settings });
  }

  /** A file that cannot be used leaves the text as it was. @param {File} file */
  openFile = async (file) => {
    const { name } = file;
    try {
      checkTextLength(file.size, MAX_TEXT_MIB);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const source = bytes.length > LONG_TEXT ? bytes : toText(bytes, "file");
      if (typeof source === "string" && !source.trim()) this.refusedFile = { name, empty: true };
      else this.work.replace({ source, fileName: name });
    } catch (error) {
      this.refusedFile = { name, error: error instanceof TrominoError ? error : undefined };
    }
    this.session.notify();
  };

  /** @param {number} index */
  showCase(index) {
    this.caseIndex = index;
    this.picked = [];
    this.session.keepCameraOnBoard();
    this.session.notify();
  }

  /** @param {Cell[]} cells */
  pick(cells) {
    this.picked = cells;
    if (cells.length > 0 && longerSide(this.extent) > MAX_UNAIDED_SIZE)
      this.session.camera.show(regionOf(cells[0]));
    this.session.notify();
  }

  /** @param {Board} board @param {number} tile */
  watch(board, tile) {
    visitTile(this.session, board, tile, this.session.player.pace === "code" ? "code" : "proof");
  }

  saveDraft() {
    return { ...this.work.save(), caseIndex: this.caseIndex };
  }

  /** @param {ReturnType<CheckMode["saveDraft"]>} draft */
  loadDraft(draft) {
    this.work.load(draft);
    if (this.examination?.cases[draft.caseIndex]) this.showCase(draft.caseIndex);
  }
}
