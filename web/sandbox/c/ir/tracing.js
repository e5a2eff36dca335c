// Puts calls to the recorder into the student's own functions. Each is given its line.
import { readDebugInfo } from "./debug-info.js";
import { readPointers } from "./pointers.js";
import {
  accessOf,
  argumentsOf,
  calleeOf,
  instructionsIn,
  isCall,
  NAME,
  operandsOf,
  rewriteFunctions,
  sizeOf,
  targetsOf,
  valueOf,
} from "./syntax.js";

/** @import { DebugInfo, Parameter } from "./debug-info.js" */
/** @import { Hook } from "./pointers.js" */
/** @import { Instruction } from "./syntax.js" */
/** The hooks name these by their index. @typedef {{ functions: { name: string, defined: number }[], parameters: Parameter[] }} Symbols */
/**
 * @typedef {object} Unit
 * @property {DebugInfo} debug
 * @property {Symbols} symbols
 * @property {Map<string, string>} globals
 * @property {string[]} lines Of the source.
 * @property {Set<string>} unsigned The narrow types that the program only widens without a sign.
 * @property {(hook: Hook) => string} call
 */

const GLOBAL = new RegExp(`^(${NAME}) = [\\w ]*?(?:global|constant) (<\\{ \\[|\\S+)`, "gm");
const FREES = /^ {2}call void @(?:free|_Zd[al]Pv\w*)\(ptr (?:noundef )?(%[\w.]+).*/gm;
/** Which arguments multiply to the size of the block. @type {Record<string, number[]>} */
const ALLOCATORS = { "@malloc": [0], "@calloc": [0, 1], "@realloc": [1], "@_Znam": [0] };

/** What arriving at a label says of a whole test: 1 if it held, 0 if not, -1 if it is not over. @param {string} label */
const verdictAt = (label) =>
  /^%(?:if\.then|cond\.true)/.test(label) ? 1 : /^%(?:if\.e|cond\.false)/.test(label) ? 0 : -1;

class FunctionTracer {
  /** @type {string[]} */
  output = [];
  labels = new Set();
  /** The line on which a test began, by the labels that it leads to. @type {Map<string, number>} */
  testLines = new Map();
  /** What must follow an `invoke`, by the label where it goes on. @type {Map<string, Hook[]>} */
  deferred = new Map();
  block = "";
  line = 0;

  /** @param {Unit} unit @param {string} body */
  constructor(unit, body) {
    this.unit = unit;
    this.instructions = instructionsIn(body);
    this.pointers = readPointers(this.instructions, unit.globals);
  }

  /** @param {Hook} hook */
  emit(...hook) {
    this.output.push(this.unit.call(hook));
  }

  /** @param {Hook} hook */
  emitHere(...[name, ...operands]) {
    this.emit(name, `i32 ${this.line}`, ...operands);
  }

  /** @param {string} expression */
  compute(expression) {
    const name = `%trace.${this.output.length}`;
    this.output.push(`  ${name} = ${expression}`);
    return name;
  }

  /** @param {number} id @param {number} defined */
  rewrite(id, defined) {
    this.line = defined;
    this.deferred.set(this.instructions[0].result, [["enter", `i32 ${id}`]]);
    for (const instruction of this.instructions) {
      const { line, column } = this.unit.debug.placeOf(instruction.text);
      this.line = line || this.line;
      for (const check of this.pointers.checksOf(instruction)) this.emitHere(...check);
      this.before(instruction, column);
      this.output.push(instruction.text);
      this.after(instruction);
    }
    return this.output.join("\n");
  }

  /** @param {Instruction} instruction @param {number} column */
  before(instruction, column) {
    const { opcode, rest, result } = instruction;
    const access = accessOf(instruction);
    if (access) {
      if (!this.pointers.isPlain(access.address)) this.emitHere("reach");
      if (opcode === "store" && access.type === "ptr") this.notePlain([access.value]);
      if (opcode === "store") this.traceAccess("write", access);
    } else if (isCall(instruction)) {
      this.emitHere("reach");
      if (calleeOf(rest).startsWith("@llvm.stackrestore")) this.emit("dropArrays");
      if (calleeOf(rest) === "@realloc") this.emit("free", `ptr ${argumentsOf(rest)[0]}`);
      this.notePlain(argumentsOf(rest));
    } else if (/^[su](?:div|rem)$/.test(opcode)) this.emitHere("reach");
    else if (opcode === "ret") this.emitHere("leave");
    else if (opcode === "br") this.traceJump(instruction, column);
    else if (opcode === "switch" && !rest.includes("%cleanup.dest")) this.traceSwitch(rest);
    else if (opcode === "select" && result.startsWith("%cond")) {
      this.traceTest(this.line, valueOf(operandsOf(rest)[0]), [1, 0]);
    }
  }

  /** @param {Instruction} instruction */
  after(instruction) {
    const { opcode, rest, result } = instruction;
    const access = accessOf(instruction);
    if (access && opcode === "load") this.traceAccess("read", access);
    else if (opcode === "label") {
      this.block = result;
      this.labels.add(result);
      for (const hook of this.deferred.get(result) ?? []) this.emit(...hook);
    } else if (opcode === "#dbg_declare") {
      const [address, variable] = operandsOf(rest.slice(1));
      const parameter = this.unit.debug.parameterOf(variable);
      if (parameter)
        this.emit("argument", `i32 ${this.unit.symbols.parameters.push(parameter) - 1}`, address);
    } else if (opcode === "alloca" && result.startsWith("%vla")) {
      const [type, count] = operandsOf(rest);
      this.emit(
        "array",
        `ptr ${result}`,
        count.startsWith("i32") ? count : "i32 1",
        `i32 ${sizeOf(type)}`,
      );
    } else if (isCall(instruction) && calleeOf(rest) in ALLOCATORS && / ?ptr @/.test(rest)) {
      const values = argumentsOf(rest);
      const [count, size = "1"] = ALLOCATORS[calleeOf(rest)].map((index) => values[index]);
      /** @type {Hook} */
      const hook = ["allocate", `ptr ${result}`, `i32 ${count}`, `i32 ${size}`];
      if (opcode === "call") this.emit(...hook);
      else this.deferred.set(targetsOf(instruction)[0], [hook]);
    }
  }

  /** Through a pointer or reference, a plain variable would look like an element. @param {string[]} values */
  notePlain(values) {
    for (const value of values.filter(this.pointers.isPlain)) this.emit("plain", `ptr ${value}`);
  }

  /** @param {"read" | "write"} kind @param {{ type: string, value: string, address: string }} access */
  traceAccess(kind, { type, value, address }) {
    const width = /^i(?:8|16|32|64)$/.test(type) && this.pointers.widthOf(address, type);
    if (!width) return;
    const convert = this.unit.unsigned.has(type) ? "uitofp" : "sitofp";
    const number = this.compute(`${convert} ${type} ${value} to double`);
    this.emitHere(kind, `ptr ${address}`, `i32 ${width}`, `double ${number}`);
  }

  /** @param {number} line @param {string} condition @param {number[]} verdicts If it is true, and if false. */
  traceTest(line, condition, [ifTrue, ifFalse]) {
    const verdict = this.compute(`select i1 ${condition}, i32 ${ifTrue}, i32 ${ifFalse}`);
    this.emit("branch", `i32 ${line}`, `i32 ${verdict}`);
  }

  /** It counts as taken if a `case` matches. @param {string} text */
  traceSwitch(text) {
    const [subject] = operandsOf(text);
    let matched = "false";
    for (const [, value] of text.matchAll(/^ {4}i\d+ (-?\d+),/gm)) {
      matched = this.compute(`or i1 ${matched}, ${this.compute(`icmp eq ${subject}, ${value}`)}`);
    }
    this.traceTest(this.line, matched, [1, 0]);
  }

  /** @param {Instruction} jump @param {number} column */
  traceJump(jump, column) {
    const targets = targetsOf(jump);
    if (targets.some((label) => this.labels.has(label))) {
      this.emit("repeat", `i32 ${this.unit.debug.loopLineOf(jump.text) || this.line}`);
    }
    if (targets.length === 1) {
      // All of a function's returns meet at its closing brace, so the jump there has the line.
      const bytes = new TextEncoder().encode(this.unit.lines[this.line - 1]);
      const statement = column > 0 ? new TextDecoder().decode(bytes.subarray(column - 1)) : "";
      if (/^return\b/.test(statement)) this.emitHere("willLeave");
      return;
    }
    const begun = /^%(?:land|lor)\.lhs/.test(this.block) && this.testLines.get(this.block);
    const line = begun || this.line;
    for (const label of targets) this.testLines.set(label, line);
    const verdicts = targets.map(verdictAt);
    if (Math.max(...verdicts) >= 0)
      this.traceTest(line, valueOf(operandsOf(jump.rest)[0]), verdicts);
  }
}

/** @param {{ name: string, defined: number }} found @param {string[]} lines */
function nameLambda({ name, defined }, lines) {
  const start =
    name === "operator()" && /(?:(\w+)\s*=\s*)?\[[^[\]]*\]\s*[({]/.exec(lines[defined - 1]);
  return { name: start ? (start[1] ?? "lambda") : name, defined };
}

/**
 * @param {string} plain With debug information.
 * @param {string} source
 * @param {number} lastLine What follows it is not the student's.
 */
export function addTracing(plain, source, lastLine) {
  const debug = readDebugInfo(plain);
  const declarations = new Set();
  let ownCode = "";
  rewriteFunctions(plain, (header, body) => {
    if (debug.functionOf(header)) ownCode += body;
    return body;
  });
  /** @type {Unit} */
  const unit = {
    debug,
    symbols: { functions: [], parameters: [] },
    globals: new Map([...plain.matchAll(GLOBAL)].map(([, name, type]) => [name, type])),
    lines: source.split("\n"),
    unsigned: new Set(
      ["i8", "i16"].filter(
        (type) => ownCode.includes(`zext ${type} `) && !ownCode.includes(`sext ${type} `),
      ),
    ),
    call([name, ...operands]) {
      const types = operands.map((operand) => operand.split(" ")[0]);
      declarations.add(
        `declare void @tromino.${name}(${types}) "wasm-import-module"="trace" "wasm-import-name"="${name}"`,
      );
      return `  call void @tromino.${name}(${operands.join(", ")})`;
    },
  };
  const traced = rewriteFunctions(plain, (header, body) => {
    const found = debug.functionOf(header);
    if (!found || found.defined > lastLine) return body;
    const id = unit.symbols.functions.push(nameLambda(found, unit.lines)) - 1;
    return new FunctionTracer(unit, body).rewrite(id, found.defined);
  })
    // The library's templates free the student's blocks too.
    .replace(FREES, (text, block) => `${unit.call(["free", `ptr ${block}`])}\n${text}`)
    // LLVM drops debug information of an unknown version, which saves compiling it.
    .replace('"Debug Info Version", i32 3', '"Debug Info Version", i32 0');
  // `leave` is also called while unwinding.
  unit.call(["leave", "i32 0"]);
  return { ir: [traced, ...declarations, ""].join("\n"), symbols: unit.symbols };
}
