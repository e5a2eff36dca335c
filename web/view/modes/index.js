// Every mode's interface, under the name that model/modes/index.js gives it, in the tabs' order.
import * as check from "./check/index.js";
import * as hand from "./hand/index.js";
import * as learn from "./learn/index.js";
import * as predict from "./predict/index.js";
import * as run from "./run/index.js";
import * as watch from "./watch/index.js";

/** @type {Record<string, import("./contract.js").ModeView>} */
export const VIEWS = { learn, watch, predict, hand, check, run };
