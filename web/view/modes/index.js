// Every mode's interface, under the name that model/modes/index.js gives it, in the tabs' order.
import * as check from "./check/index.js"; // late
import * as hand from "./hand/index.js"; // late
import * as learn from "./learn/index.js"; // late
import * as predict from "./predict/index.js"; // late
import * as run from "./run/index.js"; // late
import * as watch from "./watch/index.js";

/** @import { ModeView } from "./contract.js" */

/** @type {Record<string, ModeView>} */
export const VIEWS = { learn, watch, predict, hand, check, run };
