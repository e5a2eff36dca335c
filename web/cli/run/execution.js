// From what an agent saw of a run to its outcome.
import { constants } from "node:os";
import { wholeLines } from "../../text/cut.js";
import { decode } from "../../text/decode.js";
import { Unbuildable } from "../../trial/unbuildable.js";
import { LIMITS } from "./guards.js";

/** @import { Execution } from "../../trial/runner.js" */

const KEPT_OF_ERRORS = 1000;
/** Windows reports a crash as an exit code from here up. */
const FIRST_WINDOWS_FAULT = 0xc0000000;
const OVER_LIMIT = {
  memory: `Stopped for using over ${LIMITS.mebibytes} MiB of memory.`,
  processes: `Stopped for having over ${LIMITS.processes} processes.`,
};

const JAVA =
  /^Exception in thread ".*|^Error: (?:Could not find or load main class|Main method).*/m;
const PYTHON =
  /Traceback \(most recent call last\):|^ {2}File ".*", line \d+\r?\n[^]{0,2000}^\w+Error\b/m;
const NODE = /^Node\.js v\d+/m;
const CPP = /terminate called|terminating (?:with|due to) uncaught/;

/** @param {object} table Of numbers, by name. @param {number} number */
const nameIn = (table, number) => Object.entries(table).find((entry) => entry[1] === number)?.[0];

/** An uncaught exception's report, cut so that its name survives a long trace. @param {string} text */
function findException(text) {
  const from = (/** @type {RegExp} */ start) =>
    text.slice(Math.max(0, text.search(start))).slice(0, KEPT_OF_ERRORS);
  if (PYTHON.test(text)) {
    const name = [...text.matchAll(/^ {2}.*\r?\n(\S.*)/gm)].at(-1);
    const lines = text.slice(0, name ? name.index + name[0].length : undefined).split("\n");
    return lines
      .slice(-4)
      .map((line) => line.slice(0, KEPT_OF_ERRORS / 4))
      .join("\n");
  }
  if (NODE.test(text)) return from(/^\w*(?:Error|Exception)\b/m);
  // A prompt on standard error may stand before it on the line.
  const start = [JAVA, /Exception in thread "/, CPP].find((pattern) => pattern.test(text));
  return start && from(start);
}

/**
 * @param {import("./agent/connection.js").Result | undefined} result
 * @param {number} maxOutput
 * @param {(text: string) => string} tidy Takes the scratch folder out of paths.
 * @param {string} [encoding]
 * @returns {Execution}
 */
export function toExecution(result, maxOutput, tidy, encoding) {
  if (!result)
    return { output: "", outcome: "crash", error: "The program ended the process that ran it." };
  const { stop, code, stdout, stderr } = result;
  if (stop === "not-started")
    throw new Unbuildable("toolchain-failed", {
      log: `cannot start the program: ${nameIn(constants.errno, code) ?? code}`,
    });
  const kept = stdout.length > maxOutput ? wholeLines(stdout.subarray(0, maxOutput)) : stdout;
  const output = decode(kept, encoding);
  const said = tidy(decode(stderr, encoding));
  const signal = result.signal > 0 && nameIn(constants.signals, result.signal);
  const exception = (code !== 0 || signal) && findException(said);
  const error = exception || said.slice(-KEPT_OF_ERRORS);
  const printed = { output, ...(error && { error }) };
  if (stop === "output") return { ...printed, outcome: "too-much-output" };
  if (stop === "time" || signal === "SIGXCPU") return { ...printed, outcome: "timeout" };
  if (stop === "memory" || stop === "processes")
    return { output, outcome: "crash", error: OVER_LIMIT[stop] };
  if (signal) return { ...printed, outcome: "crash", signal };
  return {
    ...printed,
    outcome: exception || code >= FIRST_WINDOWS_FAULT ? "crash" : "exited",
    exitCode: code,
  };
}
