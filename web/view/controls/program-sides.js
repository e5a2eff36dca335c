import { h } from "../dom.js";
import { button } from "./widgets.js";

/** The modes that share the tab "My program", which has the first one's title. */
export const PROGRAM_SIDES = /** @type {const} */ (["run", "check"]);

/** The switch between them. @param {import("../modes/contract.js").Context} context */
export function createProgramSides({ session, words, full }) {
  const buttons = PROGRAM_SIDES.map((name) => {
    const state = { "aria-pressed": `${name === session.modeName}`, "data-keeps-focus": name };
    return button(words.sides[name], () => session.enter(name), state);
  });
  return full && h("div", { class: "row sides" }, ...buttons);
}
