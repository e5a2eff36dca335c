import { javascriptParser } from "../../../vendor/lezer.js";
import { printChildren, textOf } from "../../syntax.js";
import { textLikeC } from "../common.js";
import { DRIVER, withSwitches } from "./driver.js";
import { shapes } from "./shapes.js";

/** @import { Harness } from "../../harness.js" */
/** @import { Shape } from "../../shapes.js" */
/** @import { Node } from "../../syntax.js" */
/** @import { Language } from "../index.js" */

/** @param {Shape} shape @returns {string} */
function make(shape) {
  if (shape.kind === "number") return `tromino__.slots[${shape.slot}]`;
  if (shape.kind === "instance") return `new ${shape.owner.name}()`;
  if (shape.kind === "board") return `tromino__.board(${shape.board}, ${shape.dimensions})`;
  if (shape.kind !== "group") return shape.kind === "list" ? "[]" : "null";
  const parts = shape.parts.map((part) => make(part.shape));
  if (shape.style === "record")
    return `{${shape.parts.map(({ key }, i) => `${JSON.stringify(key)}: ${parts[i]}`)}}`;
  return shape.style === "object" ? `new ${shape.type}(${parts})` : `[${parts}]`;
}

/** @param {Node} node @param {Harness} harness */
function printFunction(node, harness) {
  const body = /** @type {Node} */ (node.body);
  const kept = harness.slice.functions.has(node) ? harness.print(body) : textOf(body);
  // A call that is thrown out of has not returned.
  const watched = `{ tromino__.enter(${harness.argumentSlots}); let tromino__thrown = false;
try ${body.isBlock ? kept : `{ return ${kept}; }`} catch (tromino__error) { tromino__thrown = true; throw tromino__error; }
finally { if (!tromino__thrown) tromino__.leave(); } }`;
  return printChildren(node, (child) =>
    child !== body ? textOf(child) : node === harness.candidate.target ? watched : kept,
  );
}

/** A function under its name, wherever it was defined. @param {Node} node @param {Harness} harness */
const definition = (node, harness) =>
  /Declaration$/.test(node.type)
    ? printFunction(node, harness)
    : `${node.name} = ${printFunction(node, harness)};`;

/** @param {Node} owner @param {Harness} harness */
function printClass(owner, harness) {
  if (!harness.inputs.shared.has(owner)) return textOf(owner);
  const { target } = harness.candidate;
  const objectFor = (/** @type {unknown} */ isStatic) => (isStatic ? owner.name : "this");
  const settings = harness
    .settingsOf(owner)
    .map((each) => `${objectFor(each.variable.declared[0].isStatic)}.${harness.assignment(each)};`);
  const fields = harness.outline
    .variablesOf(owner)
    .filter(({ name, declared }) => name.startsWith("#") && declared[0].value?.kind !== "function")
    .map(({ name }) => `${name};`);
  const methods = harness.methodsOf(owner).map((method) => definition(method, harness));
  // The recursion may be private, so the call is made from inside its class.
  if (harness.outline.ownerOf(target) === owner)
    methods.push(
      `tromino__call(args) { return ${objectFor(/^static/.test(textOf(target)))}.${target.name}(...args); }`,
    );
  return [
    `class ${owner.name} {`,
    ...fields,
    "constructor() {",
    ...settings,
    "}",
    ...methods,
    "}",
  ].join("\n");
}

/** @param {Harness} harness */
function assemble(harness) {
  const { outline, inputs } = harness;
  const { target } = inputs.candidate;
  const globals = harness.settingsOf();
  const args = inputs.params.map(make);
  const setUp = globals.map((setting) => `${harness.assignment(setting)};`);
  const constants = setUp.filter((_, i) => globals[i].value);
  return `const tromino__ = ${DRIVER};
tromino__.on = Array(${harness.sites + 1}).fill(0);
{
const setTimeout = (action, _delay, ...args) => action(...args);
${[...new Set(globals.map(({ variable }) => `let ${variable.name};`))].join("\n")}
${harness.classes.map((owner) => printClass(owner, harness)).join("\n")}
${harness.freeFunctions.map((node) => `${node.type.endsWith("Declaration") ? "" : "const "}${definition(node, harness)}`).join("\n")}
${constants.join("\n")}
tromino__.run(() => {
${setUp.join("\n")}
return ${outline.isMethod(target) ? `new ${outline.ownerOf(target)?.name}().tromino__call([${args}])` : `${target.name}(${args})`};
}, () => [${harness.marks()}]);
}`;
}

/** @type {Language} */
export const javascript = {
  ...textLikeC("tromino__."),
  parser: javascriptParser,
  shapes,
  isDynamic: true,
  // A page's script may call any library's functions without importing them.
  foreignImport: () => undefined,
  nothing: ";",
  make,
  printFunction,
  switches: { switchAt: (site) => `tromino__switch(${site})`, withSwitches },
  assemble,
};
