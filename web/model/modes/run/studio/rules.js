// What a program is held to, where the student has no say: an assignment, or the `format` setting.
import { readAssignment, trialOptionsOf } from "../../../../classroom/assignment.js";

/** @import { CheckMode } from "../../check/index.js" */

export class Rules {
  /** @type {import("../../../../classroom/assignment.js").Assignment | undefined} */
  assignment;
  /** Why the assignment cannot be read. Nothing is then run, since a pass would mean nothing. @type {import("../../../../core/error.js").TrominoError | undefined} */
  error;
  #session;

  /** @param {import("../index.js").RunMode} mode */
  constructor({ assignment: text = "", session }) {
    this.text = text;
    this.#session = session;
    try {
      if (text) this.assignment = readAssignment(text);
    } catch (error) {
      this.error = /** @type {Rules["error"]} */ (error);
    }
  }

  /** The trial's options, if any are laid down. An assignment outranks the format. */
  get options() {
    if (this.assignment) return trialOptionsOf(this.assignment);
    const { options } = /** @type {CheckMode} */ (this.#session.modes.check).work.own;
    return Object.keys(options).length > 0 ? options : undefined;
  }
}
