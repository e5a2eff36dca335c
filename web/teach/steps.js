// The steps of the teacher's page. Each is a folder, a line here and a title in words.js.
import { kit } from "./kit/index.js";
import { mark } from "./mark/index.js";
import { publish } from "./publish/index.js";
import { set } from "./set/index.js";

/**
 * What a step is given.
 * @typedef {object} Context
 * @property {"en" | "zh"} lang
 * @property {import("./desk.js").Desk} desk
 * @property {AbortSignal} signal Aborted when the step is left, or the language changes.
 * @property {(show: (assignment: import("../classroom/assignment.js").Assignment) => unknown) => void} watch
 *   Calls `show` now, and at each change of the desk until the step is left.
 * @property {HTMLElement} actions Its place in the header.
 */

/** A step is made anew each time that it is shown, so what must last lives outside it. @type {Record<string, (context: Context) => Node>} */
export const STEPS = { set, publish, mark, kit };
