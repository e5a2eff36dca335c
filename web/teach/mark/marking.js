// Takes work into the register, and tries it on all cores. It goes on while another step is shown.
import { languageRefusal, optionsKeyOf, trialOptionsOf } from "../../classroom/assignment.js";
import { enter, receive } from "../../classroom/delivery.js";
import { isSameWork } from "../../classroom/gradebook.js";
import {
  isConclusive,
  isCutShort,
  isUntried,
  refusal,
  resultOf,
  withTrial,
} from "../../classroom/result.js";
import { readSavedMarks } from "../../classroom/saved-marks.js";
import { unjudged } from "../../trial/trial.js";
import { readClass } from "./intake.js";
import { countLanes, Marker } from "./marker.js";
import { Register } from "./register.js";
import { markError } from "./words.js";

/** @import { Edit, Entry } from "../../classroom/gradebook.js" */
/** @import { Result } from "../../classroom/result.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Files } from "./intake.js" */
/** How to read the names. @typedef {{ lang: "en" | "zh", encoding?: string }} Reader */
/** `added` are the pages of its new students. @typedef {{ files: Files, added: string[], encoding?: string }} Last */

const MAX_SAVED_MEBIBYTES = 256;

/** @param {unknown} language @returns {language is "c" | "cpp" | "python"} */
const runsHere = (language) => language === "c" || language === "cpp" || language === "python";

/** @param {Entry} entry */
const isWaiting = ({ result }) => result?.reports.en.reasonCode === "waiting";

export class Marking {
  register = new Register();
  /** The pages still to try, with those in hand. @type {Set<string>} */
  queue = new Set();
  /** How many deliveries are being read. */
  reading = 0;
  /** How far the reading, or else a compiler's download, has come. @type {number | undefined} */
  share;
  /** Why the last thing that was asked for could not be done. @type {unknown} */
  problem;
  /** A delivery that would replace most of the class's work, and so may be another exercise. @type {{ count: number, agree: () => void } | undefined} */
  question;
  /** Whether the marks that were just opened gave way to later ones here. */
  keptLater = false;
  /** The last delivery, so that its names can be read in another encoding. @type {Last | undefined} */
  last;
  #desk;
  #stopper = new AbortController();
  /** @type {Set<string>} */
  #inHand = new Set();
  #marker = new Marker();
  /** Deliveries take turns. */
  #turn = this.register.loaded;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.register.addEventListener("clear", () => {
      this.last = undefined;
      this.dismiss();
      this.stop();
    });
    this.register.loaded.then(() => this.tryAll(this.#entries.filter(isWaiting)));
    addEventListener("beforeunload", (event) => {
      if (this.register.isAtRisk || this.reading > 0) event.preventDefault();
    });
  }

  get #entries() {
    return [...this.register.book.entries.values()];
  }

  get options() {
    return optionsKeyOf(this.#desk.assignment);
  }

  get isBusy() {
    return this.reading > 0 || this.queue.size > 0;
  }

  /** @param {"en" | "zh"} lang */
  rows = (lang) => this.register.book.rows(this.#desk.assignment.weights, this.options, lang);

  /** Whether it was not tried, or not to the end, or by other rules than today's. @param {Entry} entry */
  #isDue = ({ result, options, isStale }) => {
    if (!result?.files || !result.language) return false;
    // The command's verdict stays, but the assignment may since have allowed the language.
    if (!runsHere(result.language)) return options !== this.options && !isConclusive(result);
    return isStale || options !== this.options || isUntried(result) || isCutShort(result);
  };

  get due() {
    return this.#entries.filter(this.#isDue);
  }

  /** Takes away what was last said or asked. */
  dismiss() {
    [this.problem, this.question, this.keptLater] = [undefined, undefined, false];
    this.register.notify();
  }

  /** @param {Files} files Work, or saved marks. @param {Reader} reader */
  take(files, reader) {
    const { signal } = this.#stopper;
    const isSaved = files.length === 1 && /\.json$/i.test(files[0].path);
    this.reading++;
    this.dismiss();
    // Without it, a browser that is short of room may drop the marks.
    navigator.storage?.persist?.().catch(() => {});
    this.#turn = this.#turn
      .then(() => (isSaved ? this.#openSaved(files[0]) : this.#read(files, reader, signal)))
      .catch((error) => void (this.problem = signal.aborted ? undefined : error))
      .finally(() => {
        this.reading--;
        this.share = undefined;
        this.#fillLanes();
      });
  }

  /** Reads the last delivery again. Those whom the teacher has marked stay. @param {Reader} reader */
  retake(reader) {
    if (!this.last) return;
    const { files, added } = this.last;
    this.stop();
    const edited = new Set([...this.register.book.edits.values()].map(({ page }) => page));
    for (const page of added) if (!edited.has(page)) this.register.record({ removedEntry: page });
    this.take(files, reader);
  }

  /** @param {Files[0]} given */
  async #openSaved({ path, file }) {
    const { register } = this;
    if (file.size > MAX_SAVED_MEBIBYTES * 2 ** 20)
      throw markError("marks-too-large", { name: path });
    const saved = readSavedMarks(await file.text(), path);
    // A class that is already here keeps its own rules.
    if (register.book.entries.size === 0) {
      this.#desk.setAssignment(saved.assignment);
      register.record({ about: { name: saved.assignment.title } });
    }
    register.merge(saved);
    const theirs = new Set(saved.edits.map(({ id }) => id));
    const isOursLater = (/** @type {Edit} */ { id }) => {
      const { page, field, value } = /** @type {Edit} */ (register.book.edits.get(id));
      const [latest] = register.book.historyOf(page, field);
      return !theirs.has(latest.id) && latest.value !== value;
    };
    this.keptLater = saved.edits.some(isOursLater);
  }

  /** @param {Files} files @param {Reader} reader @param {AbortSignal} signal */
  async #read(files, { lang, encoding }, signal) {
    if (files.length === 1 && /\.(csv|xlsx?)$/i.test(files[0].path)) throw markError("is-sheet");
    // A few late names are too few to tell their encoding by, so the class's own are a guide.
    if (this.#entries.some(({ name }) => /\p{Script=Han}/u.test(name))) lang = "zh";
    const found = await readClass(files, { lang, encoding }, signal, (share) => this.#show(share));
    this.#enter(found, { files, encoding, added: [] }, false);
  }

  /** @param {number | undefined} share */
  #show(share) {
    this.share = share;
    this.register.notify();
  }

  /**
   * @param {Awaited<ReturnType<typeof readClass>>} found
   * @param {Last} last
   * @param {boolean} isAgreed The teacher wants it to replace earlier work, even if that is newer.
   */
  #enter(found, last, isAgreed) {
    const { register } = this;
    const arrivals = receive(register.book, found.handed, found.name);
    const count = arrivals.filter(
      (each) => each.earlier?.result?.digest && !isSameWork(each.earlier, each),
    ).length;
    if (!isAgreed && count > Math.max(2, register.book.entries.size / 2))
      return void (this.question = { count, agree: () => this.#enter(found, last, true) });

    [this.last, this.question] = [last, undefined];
    if (register.book.entries.size === 0) register.record({ about: { name: found.name } });
    const entries = arrivals.map((arrival) => {
      const { earlier, result, name, source, parts, rawName } = arrival;
      if (earlier?.result && isConclusive(earlier.result) && isSameWork(earlier, arrival))
        return { ...earlier, name, source, parts, rawName };
      if (earlier && isAgreed) arrival.earlier = { ...earlier, replaced: [] };
      arrival.result = this.#withoutRunning(result) ?? result;
      return enter(register.book, arrival, this.options);
    });
    last.added = entries.filter((_, i) => !arrivals[i].earlier).map(({ page }) => page);
    for (const entry of entries) register.record({ entry });
    this.tryAll(entries.filter(this.#isDue));
  }

  /** The result of a program that is not to be run here. @param {Result} work */
  #withoutRunning(work) {
    const { language, files } = work;
    const barred = language && languageRefusal(this.#desk.assignment, language, files);
    if (barred) return withTrial(work, resultOf(unjudged(barred)));
    if (language && !runsHere(language)) return withTrial(work, refusal({ code: "needs-command" }));
    return undefined;
  }

  /** @param {Entry[]} entries */
  tryAll(entries) {
    for (const { page } of entries) this.queue.add(page);
    this.#fillLanes();
  }

  #fillLanes() {
    for (const page of this.queue)
      if (this.#inHand.size < countLanes() && !this.#inHand.has(page)) this.#inLane(page);
    // The compilers hold hundreds of megabytes.
    if (this.queue.size === 0) this.#marker.close();
    this.register.notify();
  }

  /** @param {string} page */
  async #inLane(page) {
    const { signal } = this.#stopper;
    this.#inHand.add(page);
    try {
      if (await this.#try(page, signal)) this.queue.delete(page);
    } catch (error) {
      if (signal.aborted) return;
      // The other lanes then end too, and must not hide the cause.
      this.problem ??= error;
      this.queue.clear();
      this.share = undefined;
    }
    this.#inHand.delete(page);
    this.#fillLanes();
  }

  /** @param {string} page @param {AbortSignal} signal @returns {Promise<boolean>} False if other work took its place meanwhile. */
  async #try(page, signal) {
    const [{ options, register }, rules] = [this, trialOptionsOf(this.#desk.assignment)];
    const entry = register.book.entries.get(page);
    if (!entry || !this.#isDue(entry)) return true;
    const work = /** @type {Result & Parameters<Marker["mark"]>[0]} */ (entry.result);
    /** @param {number} done @param {number} total */
    const onDownload = (done, total) => this.#show(done < total ? done / total : undefined);
    const found =
      this.#withoutRunning(work) ?? (await this.#marker.mark(work, rules, { signal, onDownload }));
    signal.throwIfAborted();
    const now = register.book.entries.get(page);
    if (!now || now.result?.digest !== work.digest) return false;
    const tried = { options, isStale: undefined, at: Date.now(), result: withTrial(work, found) };
    register.record({ entry: register.book.put({ ...now, ...tried }) });
    return true;
  }

  stop() {
    this.#stopper.abort();
    [this.#stopper, this.#inHand, this.share] = [new AbortController(), new Set(), undefined];
    this.queue.clear();
    this.#fillLanes();
  }
}
