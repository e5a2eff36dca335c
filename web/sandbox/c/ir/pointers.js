// What the pointers in one function point at: an element of an array, or a plain variable.
import { accessOf, argumentsOf, calleeOf, isCall, operandsOf, sizeOf, valueOf } from "./syntax.js";

/** @import { Instruction } from "./syntax.js" */
/** A call to the recorder: its name, and then operands with their types. @typedef {[string, ...string[]]} Hook */

const VECTOR_INDEX = /^@"?_ZNK?St3__26vectorI[^b].*E(?:ix|2at)B\w+Em"?$/;
const ARRAY_INDEX = /^@"?_ZNK?St3__25arrayI.*Lm(\d+)EE(?:ix|2at)B\w+Em"?$/;
const REFERENCE = /align (\d+) dereferenceable\((\d+)\) ptr @/;

/** @param {string} text What follows `getelementptr`. */
function readStep(text) {
  const operands = operandsOf(text.replace(/^(?:(?:inbounds|nuw|nusw|inrange\(.*?\)) )*\(?/, ""));
  const [type, base, ...indices] = operands.filter((operand) => operand[0] !== "!");
  const isField = indices.length > 1 && type[0] !== "[";
  return { type, base: valueOf(base), indices: indices.map(valueOf), isField };
}

/** @param {Instruction[]} instructions @param {Map<string, string>} globals Their types. */
export function readPointers(instructions, globals) {
  const definitions = new Map(instructions.map((instruction) => [instruction.result, instruction]));
  /** @param {string} pointer */
  function stepOf(pointer) {
    if (pointer.startsWith("getelementptr ")) return readStep(pointer.replace(/^\w+ /, ""));
    const definition = definitions.get(pointer);
    return definition?.opcode === "getelementptr" ? readStep(definition.rest) : undefined;
  }
  /** The type of the variable, if the pointer is one. @param {string} pointer */
  function variableOf(pointer) {
    const definition = definitions.get(pointer);
    return definition?.opcode === "alloca" ? operandsOf(definition.rest)[0] : globals.get(pointer);
  }
  /** The type of the array's elements, if the pointer is a field of one. @param {string} pointer @returns {string | undefined} */
  function recordOf(pointer) {
    const step = stepOf(pointer);
    if (!step?.isField) return undefined;
    const outer = stepOf(step.base);
    if (outer?.isField) return recordOf(step.base);
    const call = definitions.get(step.base);
    return outer || (call && isCall(call) && REFERENCE.test(call.rest)) ? step.type : undefined;
  }
  /** The distance to the next element, unless it is known to be none. @param {string} pointer @param {string} type */
  function widthOf(pointer, type) {
    if (stepOf(pointer)?.isField) {
      const record = recordOf(pointer);
      return record && sizeOf(record);
    }
    const variable = variableOf(pointer);
    return variable && !/^(?:<\{ )?\[/.test(variable) ? undefined : sizeOf(type);
  }
  /** @param {string} pointer */
  const isPlain = (pointer) =>
    stepOf(pointer)?.isField
      ? !recordOf(pointer)
      : /^i\d+$/.test(variableOf(pointer) ?? "") && !pointer.startsWith("%vla");

  // Taking the address just past an array is no mistake, so only what is used is checked.
  const used = new Set();
  for (const instruction of instructions) {
    let pointer = accessOf(instruction)?.address;
    if (isCall(instruction) && indexedLength(instruction))
      [pointer] = argumentsOf(instruction.rest);
    for (; pointer; pointer = stepOf(pointer)?.base) used.add(pointer);
  }

  /** @param {Instruction} call @returns {{ length?: string, width?: number } | undefined} */
  function indexedLength({ rest }) {
    const length = ARRAY_INDEX.exec(calleeOf(rest))?.[1];
    if (length) return { length };
    const [, align, size] = (VECTOR_INDEX.test(calleeOf(rest)) && REFERENCE.exec(rest)) || [];
    return size ? { width: Math.ceil(Number(size) / Number(align)) * Number(align) } : undefined;
  }
  /** A variable-length row is reached by multiplying. @param {string} offset */
  function rowOf(offset) {
    const product = definitions.get(offset);
    if (product?.opcode !== "mul" || !product.result.match(/^%\d+$/)) return undefined;
    const [index, length] = operandsOf(product.rest).map(valueOf);
    return { index, length };
  }

  /** @param {string} pointer @returns {Hook[]} */
  function checksOfStep(pointer) {
    const step = stepOf(pointer);
    if (!step || step.isField) return [];
    const { type, base, indices } = step;
    const outer = base.startsWith("getelementptr ") ? checksOfStep(base) : [];
    if (indices.length > 1) {
      const length = /^\[([1-9]\d*) x/.exec(type)?.[1];
      const isDecay = pointer.startsWith("%arraydecay");
      return length && !isDecay
        ? [...outer, ["index", `i32 ${indices[1]}`, `i32 ${length}`]]
        : outer;
    }
    const row = rowOf(indices[0]);
    const within = rowOf(stepOf(base)?.indices[0] ?? "");
    if (within && !row) return [["index", `i32 ${indices[0]}`, `i32 ${within.length}`]];
    const [index, count] = row ? [row.index, row.length] : [indices[0], "1"];
    return [
      ...outer,
      ["indexBlock", `ptr ${base}`, `i32 ${index}`, `i32 ${sizeOf(type)}`, `i32 ${count}`],
    ];
  }

  /** The checks of bounds that go before an instruction. @param {Instruction} instruction @returns {Hook[]} */
  function checksOf(instruction) {
    const address = accessOf(instruction)?.address;
    if (address) return address[0] === "%" ? [] : checksOfStep(address);
    const { opcode, result, rest } = instruction;
    if (opcode === "getelementptr") return used.has(result) ? checksOfStep(result) : [];
    const indexed = isCall(instruction) && used.has(result) && indexedLength(instruction);
    if (!indexed) return [];
    const [container, index] = argumentsOf(rest);
    return indexed.length
      ? [["index", `i32 ${index}`, `i32 ${indexed.length}`]]
      : [["indexVector", `ptr ${container}`, `i32 ${index}`, `i32 ${indexed.width}`]];
  }
  return { widthOf, isPlain, checksOf };
}
