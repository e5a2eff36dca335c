// The page inside a SCORM package. The course site takes the place of the address and the tab's
// draft, which could unlock the round or hold another learner's work.
import { findApi, Gradebook } from "../kit/scorm/gradebook.js";
import { SCREENS } from "../model/modes/learn/screens.js";
import { saveSettings } from "../model/saving.js";
import { randomText } from "../model/seed.js";
import { button } from "../view/controls/widgets.js";
import { h, setText } from "../view/dom.js";

/** @import { LearnMode } from "../model/modes/learn/index.js" */
/** @import { PredictMode } from "../model/modes/predict/index.js" */
/** @import { Saved } from "../model/saving.js" */

/** @param {Saved} settings */
const placeIn = (settings) =>
  Object.fromEntries(
    Object.entries(settings).filter(([name]) => /^(mode|screen|attempt|round)$/.test(name)),
  );

/**
 * @param {import("../model/session.js").Session} session
 * @param {Saved} baked The package's own settings.
 * @param {(settings: Saved) => void} load
 * @param {() => import("./dialog.js").PageContext["pageWords"]} currentWords
 */
export function startCourse(session, { scorm, ...baked }, load, currentWords) {
  const book = new Gradebook(findApi(window));
  const { progress } = book;
  const lesson = /** @type {LearnMode} */ (session.modes.learn);
  const predict = /** @type {PredictMode} */ (session.modes.predict);
  // Watch opens once the round is over, to look again at its mistakes.
  const modes = [
    ...(scorm === "round" ? [] : ["learn"]),
    ...(scorm === "lesson" ? [] : ["predict", "watch"]),
  ];
  const assigned = {
    ...baked,
    mode: modes[0],
    seed: `v2:${book.learner || randomText()}`,
    lock: "true",
  };
  load({ ...assigned, ...placeIn(progress.place) });
  if (session.errors.size > 0) load(assigned);
  session.restrictModes(modes);
  for (const id of progress.seen) lesson.seen.add(id);

  const message = h("span", { role: "status" });
  const retry = button("", () => (book.commit(), session.notify()));
  const line = h("p", {}, message, retry);
  document.querySelector("main")?.before(line);

  session.listeners.add(() => {
    if (session.failure) return;
    const { round } = predict;
    if (round?.touched) book.keepBest(Math.round((100 * round.score) / round.questions.length));
    progress.played ||= Boolean(round?.complete);
    progress.place = placeIn(saveSettings(session));
    progress.seen = SCREENS.map(({ id }) => id).filter((id) => lesson.seen.has(id));
    const unseen = scorm === "round" ? 0 : SCREENS.length - progress.seen.length;
    book.record(unseen === 0 && (scorm === "lesson" || progress.played));

    const { course } = currentWords();
    setText(message, book.state === "saved" ? course.saved(progress.best) : course[book.state]);
    setText(retry, course.retry);
    retry.hidden = book.state !== "failed";
    line.className = `course ${book.state === "saved" ? "note" : "caution"}`;
  });
  addEventListener("pagehide", () => book.finish());
  // Back may bring the page out of the browser's cache, with its sitting finished.
  addEventListener("pageshow", session.notify);
}
