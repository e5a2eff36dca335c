import { isLoaded, whenLoaded } from "../../model/late.js";
import { h } from "../dom.js";

/** Marks a string as a style sheet, which Prettier then formats and the build minifies. */
export const css = String.raw;

/** Makes a sheet's lengths multiples of --px, which the page raises on a large screen. @param {string} sheet */
export const scalable = (sheet) =>
  sheet.replace(/@media[^{]*|--px:[^;}]*|(-?[\d.]+)px/g, (all, length) =>
    Math.abs(length) > 3 ? `calc(${length}*var(--px,1px))` : all,
  );

/**
 * Makes a function that gives a shadow root these styles. A strict Content-Security-Policy refuses
 * a style element, so a sheet is adopted where that can be done, as it cannot in Safari before 16.4.
 * @param {() => string[]} parts Asked again once the late imports have come.
 */
export function createStyler(parts) {
  /** @type {WeakMap<Node, { sheet: CSSStyleSheet | HTMLStyleElement, isWhole: boolean }>} */
  const made = new WeakMap();
  /* eslint-disable tscompat/tscompat, no-restricted-properties -- it falls back to a <style> */
  return function addStyles(/** @type {ShadowRoot} */ shadow) {
    if (!isLoaded()) whenLoaded(() => addStyles(shadow));
    const { adoptedStyleSheets: adopted, ownerDocument } = shadow;
    // A sheet serves one document, and a style element one root.
    const owner = adopted ? ownerDocument : shadow;
    const { CSSStyleSheet } = ownerDocument.defaultView ?? window;
    const old = made.get(owner);
    const sheet = old?.sheet ?? (adopted ? new CSSStyleSheet() : shadow.appendChild(h("style")));
    if (old?.isWhole !== isLoaded()) {
      const text = scalable(parts().join(""));
      if ("replaceSync" in sheet) sheet.replaceSync(text);
      else sheet.textContent = text;
      made.set(owner, { sheet, isWhole: isLoaded() });
    }
    if ("replaceSync" in sheet && !adopted.includes(sheet))
      shadow.adoptedStyleSheets = [...adopted, sheet];
  };
}
