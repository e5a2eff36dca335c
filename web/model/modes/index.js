// Every mode's state. The first is the default. view/modes/index.js has their views.
import { CheckMode } from "./check/index.js"; // late
import { HandMode } from "./hand/index.js"; // late
import { LearnMode } from "./learn/index.js"; // late
import { PredictMode } from "./predict/index.js"; // late
import { RunMode } from "./run/index.js";
import { WatchMode } from "./watch/index.js";

/** A late one is undefined until it has come. */
export const modeTypes = () => ({
  watch: WatchMode,
  predict: PredictMode,
  hand: HandMode,
  check: CheckMode,
  run: RunMode,
  learn: LearnMode,
});

/** The late modes' settings. The page's element must name its attributes before those have come. */
export const LATE_SETTINGS = ["round", "tiles", "format", "input", "labels", "screen"];

/** @typedef {keyof ReturnType<typeof modeTypes>} ModeName */
/** A session's modes, each with its own type. @typedef {{ [Name in ModeName]: InstanceType<ReturnType<typeof modeTypes>[Name]> }} Modes */
