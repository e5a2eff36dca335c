// The one way to read and print that an assignment's task shows, and that its starter files follow.
import { resolveFormat } from "../text/formats.js";
import { hasSizeLine } from "../text/statement/index.js";
import { readTemplate } from "../trial/convention.js";

/** The side of a board whose input gives none. */
export const FIXED_SIZE = 8;

/**
 * `template` is a whole input of one case, with `{size}` or `{k}`, and `{a}` and `{b}` for the hole.
 * @param {Pick<import("./assignment.js").Assignment, "rules">} assignment
 */
export function layoutOf({ rules }) {
  const format = resolveFormat(rules);
  if (rules.template !== undefined) {
    const { template, origin } = readTemplate(rules.template);
    return { format: { ...format, origin, cases: /** @type {const} */ ("one") }, template };
  }
  const size = format.sizeAs === "k" ? "{k}" : "{size}";
  const one = size + (hasSizeLine(format) ? "\n" : " ");
  const start = { one, counted: `1\n${one}`, "same-size": `1 ${size}\n` };
  return { format, template: `${start[format.cases]}{a} {b}` };
}
