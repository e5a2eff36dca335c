// The page's scripts are also the element's: Share hands them out as tromino.min.js.
import { startLoading, whenLoaded } from "../model/late.js";
import { LATE_SETTINGS } from "../model/modes/index.js";
import { WATCH_PANELS } from "../model/modes/watch/index.js";
import { splitWords } from "../text/input.js";
import { defineElement } from "../view/define.js"; // late
import { isNewEnough } from "../view/old-browsers.js";
import { settingsTag } from "./copy.js";
import { hasDraft } from "./draft.js";
import { readLink } from "./link.js";
import { startPage } from "./page.js";

/** Only Watch's plain links can do without the second script. A draft may hold any mode's work. */
function opensOnWatch() {
  const fileSettings = settingsTag(document).content;
  const link = readLink(location, fileSettings);
  const { mode = "watch", panels = "" } = link;
  const needsMore = [...LATE_SETTINGS, "seed", "lock", "present"].some((name) => name in link);
  const hasOwnCards = splitWords(panels).every((name) => WATCH_PANELS.includes(name));
  const inCourse = new URLSearchParams(fileSettings).has("scorm");
  return mode === "watch" && hasOwnCards && !needsMore && !inCourse && !hasDraft();
}

startLoading();
if (document.currentScript?.id !== "tromino-page") whenLoaded(() => defineElement());
else if (isNewEnough()) {
  if (opensOnWatch()) startPage();
  else whenLoaded(startPage);
  whenLoaded(() => document.documentElement.removeAttribute("data-loading"));
}
