import { javaParser } from "../../../vendor/lezer.js";
import { childOf, printChildren, textOf } from "../../syntax.js";
import { textLikeC } from "../common.js";
import { DRIVER, withSwitches } from "./driver.js";
import { shapes } from "./shapes.js";

/** @import { Harness } from "../../harness.js" */
/** @import { File, Outline, Variable } from "../../outline.js" */
/** @import { Shape } from "../../shapes.js" */
/** @import { Node } from "../../syntax.js" */
/** @import { CellText, Language } from "../index.js" */

const PRIMITIVES = { Integer: "int", Long: "long", Character: "char" };

/** @param {Outline} outline */
const importsOf = ({ nodes }) => nodes.filter(({ kind }) => kind === "import");
/** @param {Node} node */
const isStandard = ({ name = "" }) => /^javax?\./.test(name);

/** @param {File} file */
const packageOf = ({ text }) => /^\s*package\s+([^;]+);/m.exec(text)?.[1];

/** @param {string} type @param {string} number */
const cast = (type, number) =>
  /^[bB]oolean$/.test(type)
    ? `(${number} != 0)`
    : `((${Reflect.get(PRIMITIVES, type) ?? type})${number})`;

/** @param {CellText} cell @param {Outline} outline */
function cellValue({ place, variable, field }, outline) {
  const [innermost] = /\w+(?=[\s>]*$)/.exec(`${variable.declared[0].type}`) ?? ["int"];
  const owner = outline.classNamed(innermost);
  const type = (owner && outline.variableIn(owner, field)?.declared[0].type) || innermost;
  const value = `Tromino__.get(${place})`;
  return /^[a-z]/.test(type) || type in PRIMITIVES
    ? cast(type, `Tromino__.number(${value})`)
    : `((${type})${value})`;
}

/** @param {Shape} shape @returns {string} */
function make(shape) {
  if (shape.kind === "number") return cast(`${shape.type}`, `Tromino__.slots[${shape.slot}]`);
  if (shape.kind === "instance") return `new ${shape.owner.name}()`;
  if (shape.kind === "list") return "new java.util.ArrayList<>()";
  if (shape.kind === "counter") return "new java.util.concurrent.atomic.AtomicInteger(1)";
  if (shape.kind !== "group") return "null";
  const parts = shape.parts.map((part) => make(part.shape)).join(", ");
  return shape.style === "array" ? `new ${shape.type}[] {${parts}}` : `new ${shape.type}(${parts})`;
}

/** @param {Node} node @param {Harness} harness */
function printFunction(node, harness) {
  /** @param {Node} each @returns {string} */
  function print(each) {
    const param = node.params?.find((one) => one.node === each);
    if (each === node.body || /Annotation$|^Throws$/.test(each.type)) return "";
    return param && harness.isDropped(param)
      ? `Object unused${param.node.from}`
      : printChildren(each, print);
  }
  const [header, body] = [printChildren(node, print), node.body ? harness.print(node.body) : ""];
  if (node !== harness.candidate.target) return header + body;
  // A call that is thrown out of has not returned.
  return `${header} { Tromino__.enter(${harness.argumentSlots.join(", ")}); boolean tromino__thrown = false;
try ${body} catch (Error | RuntimeException tromino__error) { tromino__thrown = true; throw tromino__error; }
finally { if (!tromino__thrown) Tromino__.leave(); } }`;
}

/** @param {Variable} variable @param {Harness} harness */
function declare(variable, { inputs }) {
  const [{ type, depth = 0, name, value, isStatic, isConstant }] = variable.declared;
  const hasValue = value && inputs.isClosed(value, variable);
  const modifiers = `${isStatic ? "static" : ""} ${isConstant && hasValue ? "final" : ""}`;
  return `${modifiers} ${type}${"[]".repeat(depth)} ${name}${hasValue ? ` = ${textOf(value)}` : ""};`;
}

/** @param {Node} owner @param {Harness} harness */
function printClass(owner, harness) {
  if (owner.isPinned)
    return `static ${textOf(owner).replace(/^(\s*(public|private|protected|static)\b)*/, "")}`;
  const methods = harness.methodsOf(owner).map((method) => printFunction(method, harness));
  if (!harness.inputs.shared.has(owner)) {
    const fields = (owner.body?.children ?? []).filter(({ declares }) => declares).map(textOf);
    return `static class ${owner.name} {\n${[...fields, ...methods].join("\n")}\n}`;
  }
  const settings = harness.settingsOf(owner).flatMap((setting) => {
    const { variable, value, shape } = setting;
    if (value && harness.isChangedTable(variable))
      return harness.tableChanges(variable.name, value);
    const [{ value: first, isConstant }] = variable.declared;
    const isFixed = value && value === first && (isConstant || value.kind === "tuple");
    return isFixed || shape?.kind === "board" ? [] : `${harness.assignment(setting)};`;
  });
  const fields = harness.variablesOf(owner).map((variable) => declare(variable, harness));
  return `static class ${owner.name} {\n${fields.join("\n")}\n${owner.name}() {\n${settings.join("\n")}\n}\n${methods.join("\n")}\n}`;
}

/** @param {Harness} harness */
function assemble(harness) {
  const { outline, inputs } = harness;
  const { target } = inputs.candidate;
  const classes = [...inputs.classes].map((owner) => printClass(owner, harness));
  const imports = new Set(importsOf(outline).filter(isStandard).map(textOf));
  // Two files may mean two things by `List`.
  if (imports.has("import java.util.*;") && !outline.classNamed("List"))
    imports.add("import java.util.List;");
  const values = [...inputs.classes].filter(
    (owner) => !inputs.shared.has(owner) && owner.type !== "InterfaceDeclaration",
  );
  const parts = values.map((owner) => {
    const fields = outline.fieldsOf(owner).map(({ name }) => `((${owner.name})value).${name}`);
    return `if (value instanceof ${owner.name}) return new Object[] {${fields}};`;
  });
  const objects = [...inputs.classes].filter((owner) => inputs.shared.has(owner));
  const marks = harness.marks((node) =>
    node.kind === "name" && node.variable
      ? `new ${node.variable.scope.name}().${node.name}`
      : textOf(node),
  );
  const call = `new ${outline.ownerOf(target)?.name}().${target.name}(${inputs.params.map(make).join(", ")})`;
  return `${[...imports].join("\n")}
public class TrominoHarness {
static final int GRIDS = ${harness.grids.length}, SITES = ${harness.sites + 1};
public static void main(String[] args) throws Exception { Tromino__.run(); }
${DRIVER}
${classes.join("\n")}
static Object[] partsOf(Object value) { ${parts.join("\n")} return new Object[0]; }
static Object[] marks() { return new Object[] {${marks}}; }
static void start() throws Throwable {
${objects.map((owner) => `new ${owner.name}();`).join("\n")}
${childOf(target, "void") || harness.grids.length > 0 ? call : `Tromino__.add(0, ${call})`};
}
}`;
}

/** @type {Language} */
export const java = {
  ...textLikeC("Tromino__."),
  parser: javaParser,
  shapes,
  isDynamic: false,
  isStrict: true,
  // A method may have 64 KB of code, which about this many changes fill.
  maxChanges: 2000,
  foreignImport: (outline) => importsOf(outline).find((node) => !isStandard(node))?.name,
  // Java knows that `while (true)` never ends, and may want no `return` after it.
  markTest: (line, test) => (test === "true" ? test : `Tromino__.at(${line}) && (${test})`),
  cellValue,
  addAll: (numbers) => `Tromino__.add(0, new Object[] {${numbers}})`,
  make,
  printFunction,
  // With the sleep inside it gone, a `catch` would be an error.
  rewrite: (node, harness) =>
    node.type === "TryStatement"
      ? harness.print(childOf(node, "Block") ?? node.children[0])
      : undefined,
  switches: {
    switchAt: (site) => `Tromino__Switches.at(${site})`,
    start: "Tromino__Switches.at(0);",
    isSharedWith: (file, home) => packageOf(file) === packageOf(home),
    withSwitches,
  },
  assemble,
};
