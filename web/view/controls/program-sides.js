import { h } from "../dom.js";
import { button } from "./widgets.js";

/** The modes that share the tab "My program", which has the first one's title. */
export const PROGRAM_SIDES = /** @type {const} */ (["run", "check"]);

/** The switch between them. @param {import("../modes/contract.js").Context} context */
export const createProgramSides = ({ session, words, full }) =>
  full &&
  h(
    "div",
    { class: "row sides" },
    ...PROGRAM_SIDES.map((name) =>
      button(words.sides[name], () => session.enter(name), {
        "aria-pressed": `${name === session.modeName}`,
        "data-keeps-focus": name,
      }),
    ),
  );
