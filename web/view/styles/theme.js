// The palette as custom properties.
import { DARK, inkOn, LIGHT, mix } from "../../figure/palette.js";
import { FONT } from "../../figure/pen.js";

/** @import { Theme } from "../../figure/palette.js" */

/** Colours that are one of the theme's with a share of another. @type {Record<string, [keyof Theme, keyof Theme, number]>} */
const BLENDS = {
  "button-line": ["border", "text", 0.14],
  "field-line": ["border", "text", 0.42],
  pressed: ["surface", "text", 0.12],
  lit: ["surface", "tile-2", 0.18],
};

/** Each colour as a private property, which the host's public one overrides. @param {Theme} theme */
const declare = (theme) =>
  [
    ...Object.entries(theme).map(
      ([name, color]) => `--${name}:var(--tromino-${name},${color});--on-${name}:${inkOn(color)}`,
    ),
    ...Object.entries(BLENDS).map(
      ([name, [a, b, share]]) => `--${name}:${mix(theme[a], theme[b], share)}`,
    ),
    `--scheme:${theme === DARK ? "dark" : "light"}`,
  ].join(";");

/** Where the browser can blend, the blends follow a host's colours too. */
const LIVE_BLENDS = Object.entries(BLENDS)
  .map(
    ([name, [a, b, share]]) =>
      `--${name}:color-mix(in srgb,var(--${a}),var(--${b}) ${Math.round(share * 100)}%)`,
  )
  .join(";");

/** The themes, for whatever a selector names. Its `data-theme` chooses, and paper is light. @param {string} root */
export const themeRules = (root) =>
  `${root}{${declare(LIGHT)};--font:var(--tromino-font,${FONT});--screen:100vh;--px:var(--tromino-unit,1px)}` +
  `@media screen{${root}[data-theme=dark]{${declare(DARK)}}}` +
  `@supports(color:color-mix(in srgb,red,red)){${root}[data-theme]{${LIVE_BLENDS}}}` +
  `@supports(height:1svh){${root}{--screen:100svh}}`;
