import { LIGHT } from "../../figure/palette.js";
import { VIEWS } from "../modes/index.js";
import { watchCards } from "../modes/watch/cards/styles.js"; // late
import { playback } from "../playback/styles.js";
import { cards } from "./cards.js";
import { controls } from "./controls.js";
import { createStyler } from "./css.js";
import { layout } from "./layout.js";
import { present } from "./present.js"; // late
import { sideways } from "./sideways.js";
import { themeRules } from "./theme.js";

const colorClasses = Object.keys(LIGHT).map(
  (name) => `.${name}{color:var(--${name});--fill:var(--${name});--on:var(--on-${name})}`,
);

export const addStyles = createStyler(() => [
  themeRules(".root"),
  controls,
  layout,
  cards,
  playback,
  ...Object.values(VIEWS).map((view) => view.styles ?? ""),
  watchCards,
  sideways,
  present,
  ...colorClasses,
]);
