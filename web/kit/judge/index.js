// A problem for an online judge.
import { solutionText } from "../../classroom/starter/index.js";
import { validChoice, validWhole } from "../../core/validate.js";
import { toSvg } from "../../figure/svg.js";
import { resolveFormat } from "../../text/formats.js";
import { STATEMENT } from "../../text/statement/index.js";
import { checkerSource } from "./checker.js";
import { testData } from "./data.js";
import { toHtml, toMarkdown } from "./statement.js";
import { SYSTEMS } from "./systems.js";
import { en } from "./words/en.js";
import { zh } from "./words/zh.js";

/** @import { KitFile } from "../files.js" */
/** @import { Test } from "./data.js" */
/** @import { Format, FormatOptions } from "../../text/formats.js" */
/**
 * @typedef {object} Problem
 * @property {Format} format
 * @property {number} maxK
 * @property {"en" | "zh"} lang
 * @property {typeof en} words
 * @property {typeof STATEMENT.en} say The statement's words.
 * @property {Test[]} samples
 * @property {Test[]} tests
 * @property {string} svg The first sample's board.
 * @property {Record<string, string>} sources
 */
/**
 * @typedef {Pick<FormatOptions, "format" | "sizeAs" | "cases">
 *   & { system: string, maxK?: number, lang?: "en" | "zh" }} JudgeSettings
 */

/** Some mistakes first show at 16 × 16. At the most, a test's output stays under 4 MB. */
export const MAX_K = { least: 4, usual: 6, most: 8 };

/**
 * @param {JudgeSettings} settings
 * @param {Record<string, string>} sources The text of each of checker.js's SOURCE_PATHS.
 * @returns {{ files: KitFile[], zips: { path: string, files: KitFile[] }[] }} The zips are still to be packed.
 */
export function judgeFiles({ system, maxK = MAX_K.usual, lang = "en", ...options }, sources) {
  const names = /** @type {(keyof typeof SYSTEMS)[]} */ (Object.keys(SYSTEMS));
  const name = validChoice(system, names, "--for");
  validWhole(maxK, MAX_K.least, MAX_K.most, "--max-k");
  const format = resolveFormat(options);
  const [words, say] = [{ en, zh }[lang], STATEMENT[lang]];
  const { samples, tests } = testData(format, maxK);
  const counted = format.firstIndex ? "one" : "zero";
  const svg = toSvg(samples[0].boards[0], {
    coords: format.origin === "top-left" ? counted : "xy",
  });
  /** @type {Problem} */
  const problem = { format, maxK, lang, words, say, samples, tests, svg, sources };

  const html = toHtml(problem);
  const checker = checkerSource(problem, SYSTEMS[name].protocol);
  const solution = solutionText({ rules: options, maxSize: 2 ** maxK }, "c", lang);
  const files = Object.entries({
    "README.txt": `${words.steps[name].join("\n")}\n`,
    "statement.html": html,
    "statement.md": `# ${say.title}\n\n${toMarkdown(problem, "figure.svg")}`,
    "figure.svg": svg,
    "checker.c": checker,
    "solution.c": solution,
    ...SYSTEMS[name].files(problem, { checker, solution, html }),
  }).map(([path, content]) => ({ path, content }));
  const zips = Object.entries(SYSTEMS[name].zips).map(([name, folder]) => ({
    path: name,
    files: files
      .filter(({ path }) => path.startsWith(folder))
      .map(({ path, content }) => ({ path: path.slice(folder.length), content })),
  }));
  return { files, zips };
}
