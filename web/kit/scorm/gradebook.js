// One sitting's dealings with a course site, through the SCORM 1.2 run-time API.

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */
/**
 * What a later sitting goes on from.
 * @typedef {object} Progress
 * @property {Record<string, string>} place The settings that bring back the screen and the round.
 * @property {string[]} seen The lesson's screens.
 * @property {boolean} played Whether any round has been finished.
 * @property {number} [best] The best score, from 0 to 100.
 */

const VERSION = 1;
const MAX_SUSPEND_DATA = 4096;

/**
 * Looks in a window and those around it, and then in whichever opened them.
 * @param {any} start
 * @returns {Api | undefined}
 */
export function findApi(start) {
  const windows = new Set([start]);
  for (const each of windows) {
    try {
      if (each.API.LMSInitialize) return each.API;
    } catch {
      // It has none, or is another site's.
    }
    const next = each.parent === each ? each.opener : each.parent;
    if (next) windows.add(next);
  }
  return undefined;
}

/** @param {unknown} value */
const validScore = (value) =>
  typeof value === "number" && value >= 0 && value <= 100 ? value : undefined;

/** Junk, or another version's data, gives a fresh start. @param {string} text @returns {Progress} */
function readProgress(text) {
  try {
    const [version, { place, seen, played, best }] = JSON.parse(text);
    const texts = [...Object.values(place), ...seen.values()];
    if (version === VERSION && texts.every((each) => typeof each === "string"))
      return { place, seen, played: played === true, best: validScore(best) };
  } catch {
    // It is empty on the first visit.
  }
  return { place: {}, seen: [], played: false };
}

export class Gradebook {
  /** @type {"off" | "saved" | "failed"} */
  state = "off";
  #api;
  #open;
  #began = Date.now();
  /** What the last commit held, or tried to. @type {Record<string, string | number>} */
  #values = {};
  #status;

  /** @param {Api | undefined} api */
  constructor(api) {
    this.#api = api;
    this.#open = this.#call("LMSInitialize", "") === "true";
    /** @param {string} name */
    const get = (name) => (this.#open ? this.#call("LMSGetValue", `cmi.${name}`) : "");
    this.learner = get("core.student_id");
    this.progress = readProgress(get("suspend_data"));
    this.keepBest(validScore(parseFloat(get("core.score.raw"))));
    this.#status = get("core.lesson_status");
    // A site gives no credit for a preview or a review.
    if (this.#open && get("core.credit") !== "no-credit") this.state = "saved";
  }

  /** Some sites answer with booleans, and some throw. @param {string} method @param {string[]} args */
  #call(method, ...args) {
    try {
      return `${this.#api?.[method](...args) ?? ""}`;
    } catch {
      return "";
    }
  }

  /** @param {number | undefined} score */
  keepBest(score) {
    if (score !== undefined) this.progress.best = Math.max(score, this.progress.best ?? 0);
  }

  /** Commits the progress, if it has changed. @param {boolean} complete */
  record(complete) {
    const { best } = this.progress;
    if (!/^(completed|passed|failed)$/.test(this.#status))
      this.#status = complete ? "completed" : "incomplete";
    const data = JSON.stringify([VERSION, this.progress]);
    const values = {
      ...(best !== undefined && {
        "core.score.min": 0,
        "core.score.max": 100,
        "core.score.raw": best,
      }),
      "core.lesson_status": this.#status,
      // Even when complete, or the site may drop the attempt's number and repeat its questions.
      "core.exit": "suspend",
      ...(data.length <= MAX_SUSPEND_DATA && { suspend_data: data }),
    };
    if (JSON.stringify(values) === JSON.stringify(this.#values)) return;
    this.#values = values;
    this.commit();
  }

  commit() {
    if (this.state === "off") return;
    const seconds = Math.max(0, Math.round((Date.now() - this.#began) / 1000));
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
      .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
      .join(":");
    const answers = Object.entries({ ...this.#values, "core.session_time": time }).map(
      ([name, value]) => this.#call("LMSSetValue", `cmi.${name}`, `${value}`),
    );
    answers.push(this.#call("LMSCommit", ""));
    this.state = answers.every((answer) => answer === "true") ? "saved" : "failed";
  }

  finish() {
    this.commit();
    if (this.#open) this.#call("LMSFinish", "");
    this.#open = false;
    this.state = "off";
  }
}
