// The page inside a SCORM package. The course site takes the place of the address and the tab's
// draft, which could unlock the round or hold another learner's work.
import { Gradebook } from "../kit/scorm/gradebook.js";
import { findApi, Site } from "../kit/scorm/site.js";
import { pick } from "../model/board-state.js";
import { saveSettings } from "../model/saving.js";
import { randomSeed, seededDraws } from "../model/seed.js";
import { button } from "../view/controls/widgets.js";
import { h, setText } from "../view/dom.js";
import { tryStorage } from "./draft.js";

/** @import { Saved } from "../model/saving.js" */

/** @param {Saved} settings */
const placeIn = (settings) => pick(settings, ["mode", "screen", "seed", "attempt", "round"]);

/** Where a learner's tabs share their progress: one key for each package and learner. @param {string} learner @returns {import("../kit/scorm/gradebook.js").SharedNote} */
function sharedNote(learner) {
  // A digest, so that a shared computer holds no list of names and scores.
  const key = `tromino-course ${seededDraws(learner, location.pathname)(2 ** 32)}`;
  // With no storage, each tab is on its own, as on two devices.
  return {
    read: () => tryStorage(() => localStorage.getItem(key)) ?? "",
    write: (text) => tryStorage(() => localStorage.setItem(key, text)),
  };
}

/**
 * @param {import("../model/session.js").Session} session
 * @param {Saved} fileSettings The package's own settings.
 * @param {(settings: Saved) => void} load
 * @param {() => import("./dialog.js").PageContext["pageWords"]} currentWords
 */
export function startCourse(session, { scorm, ...fileSettings }, load, currentWords) {
  const site = new Site(findApi(window));
  const learner = site.read("core.student_id");
  const book = new Gradebook(site, scorm, sharedNote(learner));
  const { place, seen } = book.progress;
  const { learn: lesson, predict } = session.modes;
  // Watch opens once the round is over, to look again at its mistakes.
  const modes = [
    ...(scorm === "round" ? [] : ["learn"]),
    ...(scorm === "lesson" ? [] : ["predict", "watch"]),
  ];
  const assigned = {
    ...fileSettings,
    mode: modes[0],
    // A site does not say which attempt this is, so each new one draws a random seed.
    seed: Object.keys(place).length > 0 ? `v2:${learner}` : randomSeed(),
    lock: `${scorm !== "lesson"}`,
  };
  load({ ...assigned, ...placeIn(place) });
  if (session.errors.size > 0) load({ ...assigned, seed: randomSeed() });
  session.restrictModes(modes);
  for (const id of seen) lesson.seen.add(id);

  const message = h("span", { role: "status" });
  const tryAgain = () => (book.retry(), session.notify());
  const retry = button("", tryAgain);
  const line = h("p", {}, message, retry);
  document.querySelector("main")?.before(line);

  session.listeners.add(() => {
    if (session.failure) return;
    const { round } = predict;
    book.record({
      place: placeIn(saveSettings(session)),
      seen: [...lesson.seen],
      played: Boolean(round?.complete),
      best: round?.touched ? Math.round((100 * round.score) / round.questions.length) : undefined,
    });

    const { course } = currentWords();
    const { state, progress, left } = book;
    const isRecording = state === "saved" || state === "review";
    setText(message, isRecording ? course[state](progress.best, left) : course[state]);
    setText(retry, course.retry);
    retry.hidden = state !== "failed";
    line.className = `course ${isRecording ? "note" : "caution"}`;
  });
  addEventListener("online", tryAgain);
  addEventListener("storage", session.notify);
  addEventListener("pagehide", () => book.finish());
  // Back may bring the page out of the browser's cache, with its sitting finished.
  addEventListener("pageshow", session.notify);
}
