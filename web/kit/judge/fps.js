// A problem as FreeProblemSet XML, which HUSTOJ imports.
import { escapeText } from "../../figure/svg.js";
import { htmlParts } from "./statement.js";

/** @param {string} name @param {string} text @param {string} [attributes] */
const tag = (name, text, attributes = "") => `<${name}${attributes}>${escapeText(text)}</${name}>`;

/**
 * It has no solution, which HUSTOJ would submit at once, before the checker is built.
 * @param {import("./index.js").Problem} problem
 * @param {string} checker
 */
export function toFps(problem, checker) {
  const { say, samples, tests } = problem;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n<fps version="1.2"><item>',
    tag("title", say.title),
    tag("time_limit", "1", ' unit="s"'),
    tag("memory_limit", "256", ' unit="mb"'),
    ...Object.entries(htmlParts(problem)).map(([name, html]) => tag(name, html)),
    tag("sample_input", samples[0].input),
    tag("sample_output", samples[0].answer),
    ...tests.flatMap(({ input, answer }) => [tag("test_input", input), tag("test_output", answer)]),
    tag("spj", checker, ' language="C"'),
    "</item></fps>\n",
  ].join("\n");
}
