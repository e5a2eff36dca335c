// Brings the style sheet's colours, which a host may override, to the canvas.
import { LIGHT, toHex } from "../../figure/palette.js";
import { h } from "../dom.js";
import { contextOf } from "./pen.js";

/** @import { Theme } from "../../figure/palette.js" */

/** @type {CanvasRenderingContext2D} */
let converter;

/** Any CSS colour, as it looks on a backdrop. @param {string} color @param {string} backdrop */
export function resolveColor(color, backdrop) {
  if (color === "rgba(0, 0, 0, 0)") return backdrop;
  const plain = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color);
  if (plain) return toHex(plain.slice(1).map(Number));
  converter ??= contextOf(h("canvas", { width: 1, height: 1 }), { willReadFrequently: true });
  for (const layer of [backdrop, color]) {
    converter.fillStyle = layer;
    converter.fillRect(0, 0, 1, 1);
  }
  return toHex([...converter.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

/**
 * No event reports a change of a custom property, but a transition's end does. So each colour has
 * an invisible probe with a transition on it.
 * @param {() => void} onChange
 */
export function createThemeProbe(onChange) {
  const names = /** @type {(keyof Theme)[]} */ (Object.keys(LIGHT));
  const probes = names.map((name) => h("i", { class: name }));
  /** @type {Theme | undefined} */
  let theme;
  const forget = () => {
    theme = undefined;
    onChange();
  };
  const element = h("div", { class: "probes", ontransitionend: forget }, ...probes);
  function measure() {
    const backdrop = getComputedStyle(element).color;
    const colors = probes.map((probe) => resolveColor(getComputedStyle(probe).color, backdrop));
    return /** @type {Theme} */ (Object.fromEntries(names.map((name, i) => [name, colors[i]])));
  }
  return { element, forget, read: () => (theme ??= measure()) };
}
