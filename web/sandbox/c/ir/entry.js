// The linker here accepts a program with no usable `main`, which would then crash at once.
import { argumentsOf } from "./syntax.js";

const USUAL = /^@__main_void = |^define .*@__main_argc_argv\(/m;
const OPERANDS = ["i32 %count", "ptr %args", "ptr %environment"];

/** Lets `main` take one argument or three. Gives nothing if it is missing or is not an `int`. @param {string} ir */
export function withEntry(ir) {
  if (USUAL.test(ir)) return ir;
  const header = /^define .*i32 @main\(.*/m.exec(ir)?.[0];
  if (!header) return undefined;
  return `${ir}
define i32 @__main_argc_argv(i32 %count, ptr %args) {
entry:
  %environment = getelementptr ptr, ptr %args, i32 %count
  %code = call i32 @main(${OPERANDS.slice(0, argumentsOf(header).length).join(", ")})
  ret i32 %code
}
`;
}
