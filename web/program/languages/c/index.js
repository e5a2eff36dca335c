// C and C++.
import { cParser } from "../../../vendor/lezer.js";
import { accessTo } from "../../harness.js";
import { isNumberType, typeWordsOf } from "../../shapes.js";
import { enclosing, holds, printChildren, textOf } from "../../syntax.js";
import { textLikeC } from "../common.js";
import { DRIVER, LIST_HOOKS, withSwitches } from "./driver.js";
import { clarify, clarifyCpp, shapes } from "./shapes.js";

/** @import { Harness } from "../../harness.js" */
/** @import { Outline, Variable } from "../../outline.js" */
/** @import { Shape } from "../../shapes.js" */
/** @import { Node } from "../../syntax.js" */
/** @import { Language } from "../index.js" */

const STANDARD =
  /^<(?:[a-z_]+|bits\/stdc\+\+\.h|(?:std\w+|math|string|time|limits|ctype|assert|float|inttypes|malloc|memory|unistd)\.h)>$/;
/** Headers that Visual Studio adds unasked, or that the builders stand in for entirely. */
const HARMLESS = /^["<](?:stdafx|pch|targetver|tchar|conio|iostream|iomanip|fstream)\.h/i;

/** @param {Outline} outline */
const includesOf = ({ nodes }) =>
  nodes.flatMap(({ kind, name }) => (kind === "import" && name) || []);

/** @param {Outline} outline */
function foreignImport(outline) {
  const own = outline.files.map(({ name }) => name.replace(/.*\//, "").toLowerCase());
  const names = includesOf(outline).filter(
    (name) => !STANDARD.test(name.replace(/"(.*)"/, "<$1>")) && !HARMLESS.test(name),
  );
  return names
    .map((name) => name.slice(1, -1))
    .find((name) => !own.includes(name.replace(/.*[/\\]/, "").toLowerCase()));
}

/** @param {Node} owner */
const idOf = (owner) => `tromino__object_${owner.from}`;

/** @param {Shape} shape @returns {string} */
function make(shape) {
  if (shape.kind === "number") return `((${shape.type})tromino__slots[${shape.slot}])`;
  if (shape.kind === "group") return `{${shape.parts.map((part) => make(part.shape)).join(", ")}}`;
  if (shape.kind === "instance") return `*${idOf(shape.owner)}()`;
  return shape.kind === "list" ? "{}" : "0";
}

/**
 * The text from a function's type to its body.
 * @param {Node} node
 * @param {Harness} harness
 * @param {boolean} isFirst Only its first mention has default values, and that one stands in its class.
 */
function headerOf(node, harness, isFirst) {
  /** @param {Node} each @returns {string} */
  function print(each) {
    const param = node.params?.find((one) => one.node === each);
    if (each === node.body) return "";
    if (!param) return printChildren(each, print);
    const [text, value] = harness.isDropped(param)
      ? [`int tromino__unused_${param.name}`, 0]
      : [textOf(each).split("=")[0], param.value && textOf(param.value)];
    return param.value && isFirst ? `${text} = ${value}` : text;
  }
  const header = printChildren(node, print).replace(/\b(?:override|virtual|inline)\b/g, "");
  return isFirst ? header.replace(/^([^(]*?)\b\w+\s*::\s*(?=~?\w+\s*\()/, "$1") : header;
}

/** A method that is defined after its class may use what is declared in between. @param {Node} method */
const isDefinedLater = ({ className, isConstructor }) => Boolean(className) && !isConstructor;

/** @param {Node} node @param {Harness} harness */
function printFunction(node, harness) {
  const body = node.body ? harness.print(node.body) : "";
  const values = harness.argumentSlots.map((text) => `(tromino__int)(${text}), `).join("");
  const enter = `tromino__int tromino__values[] = {${values}0};
tromino__int tromino__frame __attribute__((cleanup(tromino__leave))) = tromino__enter(${harness.argumentSlots.length}, tromino__values);`;
  const hasPrototype =
    isDefinedLater(node) || (node.type === "FunctionDefinition" && !harness.outline.isMethod(node));
  return `${headerOf(node, harness, !hasPrototype)} { ${node === harness.candidate.target ? enter : ""} ${body} }`;
}

/** The variable that a lambda is kept in. @param {Node} node @param {Outline} outline */
const holderOf = (node, outline) => outline.variableNamed(`${node.name}`, node);

/** A function in a variable stands outside `main` now, where it has nothing to capture. @param {Node} node @param {Harness} harness */
function printLambda(node, harness) {
  const type = holderOf(node, harness.outline)?.declared[0].type;
  return `${type} ${node.name} = ${printFunction(node, harness).replace(/^\[.*?\]/s, "[]")};`;
}

/** @param {Variable} variable @param {Harness} harness */
function declare(variable, harness) {
  const [{ node, type, value, isConstant, isStatic }] = variable.declared;
  if (node.kind === "macro") return "";
  const declarator = textOf(node.type === "InitDeclarator" ? node.children[0] : node);
  const hasValue = value && harness.inputs.isClosed(value, variable);
  const first = hasValue ? (value.type === "ArgumentList" ? "" : " = ") + textOf(value) : "";
  const storage = isStatic && variable.scope.kind === "class" ? "inline static " : "";
  return `${storage}${isConstant && hasValue && !harness.isChangedTable(variable) ? "const " : ""}${type} ${declarator.replace(/^&/, "")}${first};`;
}

/** The assignments that set variables before a run. @param {Harness} harness @param {Node} [owner] */
function setUp(harness, owner) {
  const prefix = owner ? "self->" : "";
  const assignments = harness.settingsOf(owner).flatMap((setting) => {
    const { variable, value, shape } = setting;
    const [{ isConstant, depth, value: first }] = variable.declared;
    const name = prefix + variable.name;
    if (value && harness.isChangedTable(variable)) return harness.tableChanges(name, value);
    const isFixed =
      value && value === first && (isConstant || depth || value.type === "ArgumentList");
    if (isFixed || shape?.kind === "board" || shape?.kind === "none") return [];
    if (shape?.kind === "instance") return `${name} = ${depth ? "&" : ""}${make(shape)};`;
    if (shape?.kind !== "group") return `${prefix}${harness.assignment(setting)};`;
    return shape.parts.map((part) => `${name}${accessTo(part)} = ${make(part.shape)};`);
  });
  return assignments.join("\n");
}

/** @param {Node} owner @param {Harness} harness */
function printClass(owner, harness) {
  const { outline, inputs, candidate } = harness;
  const { name, body } = owner;
  const methods = harness
    .methodsOf(owner)
    .map((method) =>
      isDefinedLater(method)
        ? `${headerOf(method, harness, true)};`
        : printFunction(method, harness),
    );
  if (inputs.shared.has(owner)) {
    const fields = harness.variablesOf(owner).map((variable) => declare(variable, harness));
    return `struct ${name} { ${[...fields, ...methods].join("\n")} char tromino__filler; };`;
  }
  const kept = (body?.children ?? []).filter(
    (each) => each.declares?.length || /=\s*default/.test(textOf(each)),
  );
  const parts = outline.variablesOf(owner).map((field) => `tromino__print(value.${field.name});`);
  const printer = `template <> struct tromino__numbers<${name}> { static void print(const ${name} &value) { ${parts.join(" ")} } };`;
  return `struct ${name} { ${[...kept.map(textOf), ...methods].join("\n")} };
${candidate.additions.length > 0 ? printer : ""}`;
}

/** @param {Harness} harness */
function printStart(harness) {
  const { inputs, outline } = harness;
  const { target } = inputs.candidate;
  const objects = [...inputs.classes].filter((owner) => inputs.shared.has(owner));
  const makers = objects.map((owner) => `static struct ${owner.name} *${idOf(owner)}(void)`);
  const args = inputs.params.map((shape, i) => {
    const { type, depth } = target.params?.[i] ?? {};
    const name = `tromino__argument_${i}`;
    if (shape.kind === "instance") return { text: `${depth ? "&" : ""}${make(shape)}` };
    if (shape.kind === "board" || shape.kind === "none") return { text: "0" };
    const isArray = shape.kind === "group" && shape.style === "array";
    return { text: name, declaration: `${type} ${name}${isArray ? "[]" : ""} = ${make(shape)};` };
  });
  const owner = outline.isMethod(target) ? outline.ownerOf(target) : undefined;
  const marks = harness.marks((node) => `(tromino__int)(${textOf(node)})`);
  return `${makers.map((maker) => `${maker};`).join("\n")}
${objects.map((each, i) => `${makers[i]} { static struct ${each.name} self[1];\n${setUp(harness, each)}\nreturn self; }`).join("\n")}
static tromino__int tromino__mark(tromino__int index) { tromino__int marks[] = {${marks}}; return marks[index]; }
static void tromino__start(void) {
${setUp(harness)}
${args.map(({ declaration = "" }) => declaration).join("\n")}
${owner ? `${idOf(owner)}()->` : ""}${target.name}(${args.map(({ text }) => text).join(", ")});
}`;
}

/** What the kept code names that is neither the program's own nor the driver's. @param {Harness} harness */
function libraryNames({ slice, outline, candidate }) {
  const holders = [...slice.functions].flatMap((node) => holderOf(node, outline) ?? []);
  const types = [...slice.variables, ...holders]
    .filter((each) => !slice.boards.has(each) && !isNumberType(each.declared[0], outline))
    .flatMap(typeWordsOf);
  const boardTypes = [...slice.boards].flatMap(typeWordsOf);
  const isOwn = (/** @type {string} */ name) =>
    /^(struct|auto|int|char|long|size|at|printf|puts)$/.test(name) ||
    outline.classNamed(name) ||
    outline.functions.some((each) => each.name === name) ||
    (outline.aliases.has(name) &&
      !boardTypes.includes(name) &&
      isNumberType({ type: name }, outline));
  const added = candidate.additions.map(({ name }) => `${name}`);
  return [...added, ...[...slice.otherNames, ...types].filter((name) => !isOwn(name))];
}

/** A definition, and its place among the others. @typedef {{ at: number, text: string }} Definition */

/** A `typedef`, `using` or `enum`, if it is needed or harmless. @param {Node} node @param {Harness} harness @param {boolean} hasLibrary @returns {Definition | []} */
function printAlias(node, { outline, inputs, slice }, hasLibrary) {
  const [{ name, type = "", depth = 0 }] = node.declares ?? [];
  const owner = outline.classNamed(type);
  if (owner) {
    const text = `typedef struct ${owner.name} ${"*".repeat(depth)}${name};`;
    const at = holds(node, owner) ? owner.from - 0.5 : node.from;
    return inputs.classes.has(owner) ? { at, text } : [];
  }
  const isNeeded =
    slice.otherNames.has(name) ||
    /enum/.test(textOf(node)) ||
    [...slice.variables].some(
      (each) => !slice.boards.has(each) && each.declared[0].type?.includes(name),
    );
  const isKept = isNeeded ? hasLibrary || !type.includes("<") : !depth && /^[a-z ]+$/.test(type);
  // A class's own names for types stand before it.
  return isKept ? { at: (outline.ownerOf(node) ?? node).from - 0.5, text: `${textOf(node)};` } : [];
}

/** @param {Harness} harness @param {boolean} isCpp */
function assemble(harness, isCpp) {
  const { outline, inputs, slice, candidate, freeFunctions } = harness;
  const library = libraryNames(harness);
  const hasLibrary = library.length > 0;
  const functions = freeFunctions.filter(({ type }) => type === "FunctionDefinition");
  const lambdas = freeFunctions.filter((node) => !functions.includes(node));
  const methods = harness.classes.flatMap(harness.methodsOf).filter(isDefinedLater);
  const types = outline.nodes.flatMap((node) => {
    if (enclosing(node, (each) => slice.functions.has(each))) return [];
    if (node.kind === "macro") return { at: node.from, text: `${textOf(node)}\n` };
    if (inputs.classes.has(node)) return { at: node.from, text: printClass(node, harness) };
    const isAlias = node.kind === "alias" && node.parent?.kind !== "alias";
    return isAlias ? printAlias(node, harness, hasLibrary) : [];
  });
  const variables = harness
    .variablesOf()
    .map((each) => ({ at: each.declared[0].node.from, text: declare(each, harness) }));
  // A method may call a function that stands before its class. Other prototypes wait for all the types.
  const prototypes = functions.map((node) => ({
    at: node.from + (harness.classes.some(({ from }) => node.from < from) ? 0 : node.source.length),
    text: `${headerOf(node, harness, true)};`,
  }));
  const definitions = [
    ...[...types, ...variables, ...prototypes].sort((a, b) => a.at - b.at).map(({ text }) => text),
    ...lambdas.map((node) => printLambda(node, harness)),
    ...[...functions, ...methods].map((node) => printFunction(node, harness)),
    printStart(harness),
  ];
  const onlyPrints = isCpp && hasLibrary && library.every((name) => /^(std|cout|endl)$/.test(name));
  const standard = onlyPrints
    ? ["<iostream>"]
    : includesOf(outline).filter((name) => STANDARD.test(name));
  // The library's headers take longer to compile than all the rest.
  const headers = hasLibrary
    ? [...standard, "<string.h>", ...(slice.otherNames.has("pow") ? ["<math.h>"] : [])]
    : standard.filter((name) => name === "<stdbool.h>" && !isCpp);
  if (slice.nodes.some(({ type }) => type === "ForRangeLoop")) headers.push("<initializer_list>");
  const usings = outline.nodes.filter(
    (node) => hasLibrary && node.type === "UsingDeclaration" && /\bstd\b/.test(textOf(node)),
  );
  return [
    ...new Set(headers.map((name) => `#include ${name}`)),
    `#define TROMINO__GRIDS ${harness.grids.length}`,
    `#define TROMINO__SITES ${harness.sites + 1}`,
    DRIVER,
    candidate.additions.length > 0 ? LIST_HOOKS : "",
    ...usings.map(textOf),
    ...definitions,
  ].join("\n");
}

/** @param {boolean} isCpp @returns {Language} */
export const c = (isCpp) => ({
  ...textLikeC("tromino__"),
  parser: cParser,
  shapes,
  clarify: isCpp ? clarifyCpp : clarify,
  isDynamic: false,
  hasReferences: isCpp,
  foreignImport,
  cellValue: ({ place }) => `(+*tromino__cell(${place}))`,
  add: (isCall, list, text, object) =>
    isCall ? `(${text}, tromino__add(${list}, ${object}.back()))` : text,
  addAll: (numbers) =>
    `printf("\\036a %d 0${" %lld".repeat(numbers.length)}\\n", tromino__line, ${numbers.map((each) => `(tromino__int)(${each})`)})`,
  make,
  printFunction,
  switches: {
    switchAt: (site) => `tromino__switch(${site})`,
    isSharedWith: ({ name }) => /\.h\w*$/.test(name),
    withSwitches,
  },
  assemble: (harness) => assemble(harness, isCpp),
});
