import { TrominoError } from "../core/error.js";
import { isClassic } from "../core/shapes.js";
import { toResult } from "../text/check/check.js";
import { otherReading, statesConvention } from "../text/check/conventions.js";
import { examine, MAX_TEXT_MIB, readRequest } from "../text/check/examine.js";
import { NOTES } from "../text/check/words/index.js";
import { toPair } from "../text/coordinates.js";
import { decode } from "../text/decode.js";
import { badFlag, toFlags } from "./flags.js";
import { expandPattern, isPattern } from "./glob.js";
import { printable, printableJson } from "../text/printable.js";
import { fileError, print, readBytes } from "./streams.js";

/** @import { CheckResult } from "../text/check/check.js" */
/** @import { Format } from "../text/formats.js" */
/** @import { Words } from "./words.js" */

const MAX_NAMED_HOLES = 4;

/**
 * @param {CheckResult} result
 * @param {Format} format
 * @param {Words} words
 */
function summarize({ verdict, reading, cases, otherReading }, format, words) {
  if (verdict === "unreadable") return reading;
  const index = Math.max(
    0,
    cases.findIndex((each) => each.verdict === "invalid"),
  );
  const shown = cases[index];
  const { rows, cols, holes, problems, likelyBug } = shown;
  const pairs = holes
    .slice(0, MAX_NAMED_HOLES + 1)
    .map((hole, i) => (i < MAX_NAMED_HOLES ? `(${toPair(hole, rows, format).join(", ")})` : "…"));
  const others = problems.length - 1;
  const parts = [
    cases.length > 1 &&
      (verdict === "valid" ? words.allCases(cases.length) : words.oneCase(index + 1, cases.length)),
    words.board(`${rows} × ${cols}`, pairs, shown.labels),
    problems[0]?.message ?? shown.numbering?.message ?? (isClassic(shown) && words.notRecursion),
    others > 0 && words.moreProblems(others, shown.moreProblems),
    ...shown.remarks.map(({ message }) => message),
    likelyBug && words.sentences([words.likelyBug, likelyBug.message]),
    otherReading?.message,
    otherReading && words.readItSo(toFlags(otherReading.settings)),
    shown.judge?.message,
  ];
  return words.sentences(parts.flatMap((part) => part || []));
}

/** An input that cannot be read may only be written another way. @param {Record<string, any>} options @param {Words} words */
function adviseOnInput(options, words) {
  const other =
    options.input !== undefined && !statesConvention(options) && otherReading(options.input);
  if (!other) return;
  const advice = [
    NOTES[words.lang][other.code](other, String),
    words.readItSo(toFlags(other.settings)),
  ];
  console.error(`tromino: ${words.sentences(advice)}`);
}

/** @type {import("./commands.js").Action} */
export async function run({ options: { json, strict, encoding, ...options }, operands }, words) {
  let request;
  try {
    request = readRequest(options);
  } catch (error) {
    if (error instanceof TrominoError && error.details.expected) adviseOnInput(options, words);
    throw error;
  }
  const { format, hasJudge } = request;
  if (strict && !hasJudge) throw badFlag("--strict", "format");
  if (operands.length === 0 && process.stdin.isTTY) console.error(words.paste);

  // It goes on after the output's reader has left, since the exit code is also an answer.
  const results = [];
  for (const file of operands.length > 0 ? operands.flatMap(expandPattern) : ["-"]) {
    /** @type {CheckResult} */
    let result;
    try {
      if (isPattern(file)) throw fileError(new Error(words.noMatch));
      const text = decode(await readBytes(file, MAX_TEXT_MIB), encoding);
      result = toResult(examine(text, request), format, NOTES[words.lang], words.sentences);
    } catch (error) {
      // One student's file must not stop the class's.
      if (!(error instanceof TrominoError)) throw error;
      result = { verdict: "unreadable", reading: words.error(error), cases: [] };
    }
    results.push({ file, ...result });
    const line = `${file}: ${words.verdicts[result.verdict]}: ${summarize(result, format, words)}`;
    if (!json) await print(`${printable(line)}\n`);
  }
  if (json) await print(`${printableJson(results)}\n`);
  const fails = results.some(
    ({ verdict, cases }) =>
      verdict === "invalid" || (strict && cases[0]?.judge?.accepted === false),
  );
  return fails ? 1 : results.some(({ verdict }) => verdict === "unreadable") ? 2 : 0;
}
