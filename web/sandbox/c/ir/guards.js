// Makes a program stop at its time limit and at a null pointer. runtime.c has the functions called.
import { addressOf, calleeOf, instructionsIn, rewriteFunctions, targetsOf } from "./syntax.js";

const LIBRARY = /^@"?_ZZ?N?K?S[tsaiod]/;
/** A harness spends most of its time in these, which count their own steps. */
const DRIVER = /^@(?:_ZL\d+)?tromino__(?:at|cell|count|digits|enter|job|leave|put)(?:$|[iPv])/;
/** A call of scanf that is given a variable's value, where it needs its address. */
const SCANS_INTO_NUMBER = /@[fs]?scanf\(.*, i(?:32|64) noundef %/;
const TICK = "  call void @tromino_tick()";

/** @param {string} body */
function guard(body) {
  const labels = new Set();
  const locals = new Set();
  const lines = [];
  for (const instruction of instructionsIn(body)) {
    const { text, opcode, result } = instruction;
    if (opcode === "alloca") locals.add(result);
    if (opcode === "br" && targetsOf(instruction).some((name) => labels.has(name)))
      lines.push(TICK);
    const address = addressOf(instruction);
    if (address && address[0] !== "@" && !locals.has(address)) {
      lines.push(`  call void @tromino_touch(ptr ${address})`);
    }
    if (SCANS_INTO_NUMBER.test(text)) lines.push("  call void @tromino_touch(ptr null)");
    lines.push(text);
    // Recursion can take too long with no loop at all.
    if (opcode === "label" && labels.add(result).size === 1) lines.push(TICK);
  }
  return lines.join("\n");
}

/** @param {string} name */
const isTrusted = (name) => LIBRARY.test(name) || DRIVER.test(name);

/** @param {string} ir */
export const addGuards = (ir) =>
  `${rewriteFunctions(ir, (header, body) => (isTrusted(calleeOf(header)) ? body : guard(body)))}
declare void @tromino_tick()
declare void @tromino_touch(ptr)
`;
