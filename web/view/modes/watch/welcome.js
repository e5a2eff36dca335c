import { button } from "../../controls/widgets.js";
import { h, rich } from "../../dom.js";
import { tilePicture } from "./legend.js";

/** For a newcomer: what a tile is, what the goal is, and the way to the lesson. @param {import("./index.js").WatchContext} context */
export const createWelcome = ({ session, words }) =>
  h(
    "div",
    { class: "card welcome", part: "panel welcome" },
    tilePicture(2),
    h(
      "div",
      {},
      h("p", {}, ...rich(words.welcome)),
      button(words.toLesson, () => session.enter("learn")),
    ),
  );
