// Runs a Python program. Every run starts from the same copy of the interpreter's memory.
import { withoutEncoding } from "../../text/source.js";
import { PROGRAM, Streams } from "./devices.js";
import { createInterpreter, MAX_MEBIBYTES, toggleFresh } from "./interpreter.js";

/** @import { File } from "../../program/outline.js" */
/** @import { Execution, Input } from "../../trial/runner.js" */
/** @import { Diagnostic, Files, Machine, Refusal } from "../contract.js" */
/** @import { Ending } from "./interpreter.js" */
/** What runtime/runner.py says of a run. @typedef {{ code?: number, error?: string, memory?: boolean, missing?: Missing }} Reply */
/** @typedef {{ module: string, line: number }} Missing */

const LOAD_SECONDS = 20;
const KEPT_OF_ERRORS = 1000;
const TOO_DEEP = "RecursionError: maximum recursion depth exceeded";
/** Inputs on which most programs get as far as their imports. */
const SAMPLES = ["2 1 1\n", "2\n1 1\n", "2\n1\n1\n"].map((stdin) => ({
  stdin,
  args: ["2", "1", "1"],
  maxOutput: 1 << 16,
}));
const SAMPLE_MS = 300;

/** A JSON string is a Python one too. @param {string} name @param {unknown} request */
const callOf = (name, request) =>
  `__import__("_tromino.runner").runner.serve("${name}", ${JSON.stringify(JSON.stringify(request))})`;

/** @param {string} message */
const relative = (message) => message.replaceAll(`${PROGRAM}/`, "");

/**
 * @param {Ending} ending
 * @param {Streams} streams
 * @param {Reply} reply
 * @returns {Execution}
 */
function toExecution(ending, streams, reply) {
  const output = streams.output.text;
  const said = new TextDecoder().decode(streams.errors);
  const error = relative(reply.error ?? said.slice(-KEPT_OF_ERRORS));
  const printed = { output, ...(error && { error }) };
  if (streams.output.isFlooded) return { ...printed, outcome: "too-much-output" };
  if (ending.kind === "timeout") return { ...printed, outcome: "timeout" };
  if (ending.kind === "stack-overflow") return { output, outcome: "crash", error: TOO_DEEP };
  if (ending.kind === "fault")
    return { output, outcome: "crash", error: ending.message.slice(-KEPT_OF_ERRORS) };
  if (reply.memory) printed.error += `\nThe page allows ${MAX_MEBIBYTES} MiB of memory.`;
  const exitCode = ending.kind === "exit" ? ending.code : reply.code;
  const hasCrashed = reply.error || (exitCode !== 0 && said.includes("Traceback (most recent"));
  return { ...printed, outcome: hasCrashed ? "crash" : "exited", exitCode };
}

/** @param {Files} files @returns {Promise<Machine>} */
export async function createMachine(files) {
  const python = await createInterpreter(files);
  const started = toggleFresh(files["snapshot.bin"].slice(), python.save());
  /** The memory once the program is loaded. @type {Uint8Array | undefined} */
  let program;
  /** @type {File[]} */
  let sources = [];

  /** @param {Input} input @param {number} timeout */
  function execute({ stdin, args, maxOutput }, timeout) {
    if (!program) throw new Error("No Python program is loaded");
    const streams = new Streams(stdin, maxOutput);
    python.restore(program, sources);
    const ending = python.call(callOf("run", { args }), streams, timeout);
    /** @type {Reply} */
    const reply = ending.kind === "returned" ? JSON.parse(streams.reply.text) : {};
    return { reply, execution: toExecution(ending, streams, reply) };
  }

  /** An import within a function or an `if` is a reason to refuse only if a run needs it. */
  function findMissing() {
    for (const input of SAMPLES) {
      const { missing } = execute(input, SAMPLE_MS).reply;
      if (missing) return missing;
    }
    return undefined;
  }

  /** @param {File[]} given @returns {Promise<Refusal | undefined>} */
  async function load(given) {
    program = undefined;
    sources = given.map(({ name, text }) => ({ name, text: withoutEncoding(text) }));
    const { name, text: source } = sources[sources.length - 1];
    const streams = new Streams();
    python.restore(started, sources);
    const request = callOf("load", { source, path: `${PROGRAM}/${name}` });
    const { kind } = python.call(request, streams, LOAD_SECONDS * 1000);
    if (kind === "timeout")
      return { reason: { code: "build-timeout", seconds: LOAD_SECONDS }, diagnostics: [] };
    /** @type {{ log?: string, diagnostics?: Diagnostic[], missing?: Missing, mayMiss?: boolean }} */
    const found =
      kind === "returned"
        ? JSON.parse(streams.reply.text)
        : { log: "The source is nested too deeply to compile." };
    const { log, diagnostics = [], mayMiss } = found;
    if (log) return { reason: { code: "compile-error", log: relative(log) }, diagnostics };
    program = python.save();
    const missing = found.missing ?? (mayMiss ? findMissing() : undefined);
    if (!missing) return undefined;
    program = undefined;
    const { module, line } = missing;
    return {
      reason: { code: "module-not-in-page", module },
      diagnostics: [{ line, message: module }],
    };
  }

  return { load, run: async (input, timeout) => execute(input, timeout).execution };
}
