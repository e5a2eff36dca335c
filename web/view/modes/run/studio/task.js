// The assignment's task, which folds away to make room for the guide, or for a run's results.
import { h, live } from "../../../dom.js";
import { createTask } from "../../../task/index.js";
import { TASK_WORDS } from "../../../task/words.js";

/** @param {import("./index.js").StudioContext} context */
export function createTaskPanel({ studio, draft, assignment, lang }) {
  if (!assignment) return undefined;
  const summary = h("summary", {}, TASK_WORDS[lang].task);
  createTask(assignment, lang).then((task) => summary.after(task));
  /** @type {boolean | undefined} */
  let wasFolded;
  const panel = h("details", { class: "custom assignment", part: "task" }, summary);
  return live(panel, () => {
    const folds = studio.tested !== undefined || (draft.isGuided && !draft.isEmpty);
    if (folds !== wasFolded) panel.open = !folds;
    wasFolded = folds;
  });
}
