/** Marks a string as a style sheet, which Prettier then formats and the build minifies. */
export const css = String.raw;

/** Makes a sheet's lengths multiples of --px, which the page raises on a large screen. @param {string} sheet */
export const scalable = (sheet) =>
  sheet.replace(/@media[^{]*|--px:[^;}]*|(-?[\d.]+)px/g, (all, length) =>
    Math.abs(length) > 3 ? `calc(${length}*var(--px,1px))` : all,
  );
