import { pythonParser } from "../../../vendor/lezer.js";
import { childOf, functionOf, indentOf, printChildren, textOf } from "../../syntax.js";
import { textLikeC } from "../common.js";
import { DRIVER, withSwitches } from "./driver.js";
import { shapes } from "./shapes.js";

/** @import { Harness } from "../../harness.js" */
/** @import { Setting } from "../../inputs.js" */
/** @import { Outline } from "../../outline.js" */
/** @import { Shape } from "../../shapes.js" */
/** @import { Node } from "../../syntax.js" */
/** @import { Language } from "../index.js" */

/** The student's own, which times or counts the calls. */
const OWN_DECORATOR = /^@(?!\w+method|property).*/;

/** With its decorators. @param {Node} node */
const whole = (node) => (node.parent?.type === "DecoratedStatement" ? node.parent : node);
/** Keeps a definition's indentation wherever it came from. @param {Node} node @param {string} text */
const atTop = (node, text) => (indentOf(node) ? `if 1:\n${indentOf(node)}${text}` : text);
/** @param {Outline} outline */
const ownModules = ({ files }) => files.map(({ name }) => name.replace(/^.*\/|\.py$/g, ""));

/** None of these has anything that takes `[row, col]`. */
const PLAIN_MODULE = /^(sys|os|math|random|time|copy|typing)$/;

/** Whether a program makes a list of lists, and has nothing else that could be its board. @param {Outline} outline */
export const hasOnlyLists = ({ source, nodes }) =>
  /=\s*\[\s*\[/.test(source) &&
  !/dict|__[gs]etitem__/.test(source) &&
  nodes.every(({ type, kind, children }) =>
    kind === "import"
      ? PLAIN_MODULE.test(textOf(children[1])) &&
        (children[0].type === "from" || children.length === 2)
      : !type.startsWith("Dictionary"),
  );

/** @param {Shape} shape @returns {string} */
function make(shape) {
  if (shape.kind === "number") return `tromino__.slots[${shape.slot}]`;
  if (shape.kind === "instance") return `${shape.owner.name}()`;
  if (shape.kind === "board") return `tromino__.board(${shape.board}, ${shape.dimensions})`;
  if (shape.kind !== "group")
    return { list: "[]", counter: "iter(range(1, 10**9))", none: "None" }[shape.kind];
  const keyed = (/** @type {string | number} */ key) =>
    shape.style === "record" ? `${JSON.stringify(key)}: ` : "";
  const parts = shape.parts.map((part) => `${keyed(part.key)}${make(part.shape)}, `).join("");
  return {
    array: `[${parts}]`,
    record: `tromino__.Record({${parts}})`,
    tuple: `(${parts})`,
    object: `${shape.type}(${parts})`,
  }[shape.style];
}

/** @param {Node} node @param {Harness} harness */
function printFunction(node, harness) {
  if (!harness.slice.functions.has(node)) return textOf(node);
  const text = printChildren(node, (child) =>
    child === node.body ? harness.print(child) : textOf(child),
  );
  if (node !== harness.candidate.target) return text;
  const params = (node.params ?? []).map(({ name, value }) => (value ? `${name}=0` : name));
  const first = childOf(node, "ParamList")?.children[0];
  const values = harness.argumentSlots.map((slot) => `${slot}, `).join("");
  return `@tromino__.watch(lambda ${[...(first?.kind === "self" ? [first.name] : []), ...params]}: (${values}))\n${indentOf(node)}${text}`;
}

/** @param {Node} node @param {Harness} harness */
const definition = (node, harness) =>
  whole(node) === node
    ? printFunction(node, harness)
    : printChildren(whole(node), (child) =>
        child === node
          ? printFunction(node, harness)
          : textOf(child).replace(OWN_DECORATOR, "@(lambda f: f)"),
      );

/** Whether a field is given its value in the class's own body. @param {Setting} setting */
const isOfClass = ({ variable }) => variable.declared[0].node.kind === "name";

/** @param {Node} owner @param {Harness} harness */
function printClass(owner, harness) {
  if (!harness.inputs.shared.has(owner)) return atTop(owner, textOf(whole(owner)));
  const indent = indentOf(owner.body?.children.at(-1) ?? owner);
  const settings = harness.settingsOf(owner).filter((each) => !isOfClass(each));
  const lines = settings.map((setting) => `self.${harness.assignment(setting)}`);
  const members = [
    `def __init__(self): ${[...lines, "pass"].join("; ")}`,
    ...harness.methodsOf(owner).map((method) => definition(method, harness)),
  ];
  return `class ${owner.name}:\n${members.map((text) => indent + text).join("\n")}`;
}

/** @param {Harness} harness */
function assemble(harness) {
  const { outline, inputs } = harness;
  const { target } = inputs.candidate;
  const modules = ownModules(outline);
  const imports = outline.nodes
    .filter(
      ({ kind, name, children }) =>
        kind === "import" &&
        name !== "__future__" &&
        !(children[0].type === "from" && (!name || modules.includes(name))),
    )
    .map((node) => `try: ${textOf(node)}\nexcept ImportError: pass`);
  const globals = harness.settingsOf();
  const statics = [...inputs.classes].flatMap((owner) =>
    harness
      .settingsOf(owner)
      .filter(isOfClass)
      .map((setting) => `${owner.name}.${harness.assignment(setting)}`),
  );
  const owner = outline.ownerOf(target);
  const setUp = [
    ...globals.map(({ variable }) => `global ${variable.name}`),
    ...globals.map(harness.assignment),
    ...statics,
    ...(owner ? ["global self", `self = ${owner.name}()`] : []),
  ];
  const call = `${outline.isMethod(target) ? "self." : ""}${target.name}(${inputs.params.map(make).join(", ")})`;
  const constants = globals
    .filter(({ value }) => value)
    .map((setting) => `try: ${harness.assignment(setting)}\nexcept NameError: pass`);
  return `from __future__ import annotations
tromino__ = __import__("sys").modules["tromino__"] = type(__import__("sys"))("tromino__")
vars(tromino__).update(OWN_MODULES=${JSON.stringify(modules)}, ONLY_LISTS=${Number(hasOnlyLists(outline))}, on=[0] * ${harness.sites + 1})
exec(${JSON.stringify(DRIVER)}, vars(tromino__))
tromino__on = tromino__.on
${[...imports, ...constants].join("\n")}
${harness.classes.map((each) => printClass(each, harness)).join("\n")}
${harness.freeFunctions.map((node) => atTop(node, definition(node, harness))).join("\n")}
def tromino__start():
    ${[...setUp, `return ${call}`].join("\n    ")}
tromino__.run(tromino__start, lambda: [${harness.marks().replace(/\bself\./g, `${owner?.name}().`)}])
`;
}

/** @type {Language} */
export const python = {
  ...textLikeC("tromino__."),
  parser: pythonParser,
  shapes,
  isDynamic: true,
  isPython: true,
  foreignImport: ({ nodes }) =>
    nodes.find(({ kind, children }) => kind === "import" && children[0].type === "from")?.name,
  signs: { end: "", not: "not ", and: "and", divide: "//" },
  nothing: "pass",
  mark: ({ line }, text, hook) => `tromino__.${hook}(${line}); ${text}`,
  markTest: (line, test) => `(tromino__.at(${line}) and (${test}))`,
  make,
  printFunction,
  rewrite(node, { slice }) {
    // A function that has left the one it was in finds that one's variables among the globals.
    const host = node.outerNames && functionOf(functionOf(node) ?? node);
    return host && !slice.functions.has(host) ? `global ${node.outerNames}` : undefined;
  },
  switchAt: (site) => `tromino__on[${site}]`,
  switches: { switchAt: (site) => `tromino__switch(${site})`, withSwitches },
  assemble,
};
