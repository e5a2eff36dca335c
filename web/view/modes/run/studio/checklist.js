// What each call of the student's function does right, check by check.
import { h } from "../../../dom.js";

const SIGNS = { true: "✓", false: "✗", null: "–" };

/** @param {import("./index.js").StudioContext} context */
export function createChecklist({ studio, own, lang }) {
  const checks = () => studio.reports?.[lang].checks ?? [];
  const hidden = () => checks().every(({ passed }) => passed === null);
  const items = () =>
    checks().map(({ passed, message }) => {
      // The other messages say how they fared.
      const spoken = passed
        ? { role: "img", "aria-label": own.checkPassed }
        : { "aria-hidden": "true" };
      const sign = h("span", spoken, SIGNS[`${passed}`]);
      return h("li", { "data-passed": `${passed}` }, sign, message);
    });
  const attributes = { class: "checklist", part: "checklist", "aria-label": own.checklist, hidden };
  return h("ul", attributes, items);
}
