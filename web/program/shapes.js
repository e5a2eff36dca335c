// What kind of value a parameter or a variable holds, so that one can be made for it. Where a language
// declares types they say so, and otherwise its uses do.
import { isTarget, numberIn, passedBy, textOf, ungrouped } from "./syntax.js";

/** @import { Outline, Variable } from "./outline.js" */
/** @import { Slice } from "./slice.js" */
/** @import { Declared, Node } from "./syntax.js" */
/**
 * - `number` is a slot: a value that each run sets.
 * - `group` has parts: a pair, a small array, a struct. Its `type` makes one, if it has any.
 * - `board` and `instance` are made by the driver, and `list` starts empty.
 * - `counter` is a Python iterator, and `none` is never used.
 * @typedef {{ kind: "number", slot: number, type?: string }
 *   | { kind: "group", style: "tuple" | "array" | "record" | "object", type?: string, parts: Part[] }
 *   | { kind: "board", board: number, dimensions: number } | { kind: "instance", owner: Node }
 *   | { kind: "list" | "counter" | "none" }} Shape
 */
/** `name` is set if a parameter is taken apart into it. @typedef {{ key: string | number, shape: Shape, name?: string }} Part */
/**
 * @typedef {object} Context
 * @property {string} name Of the variable or its part, such as `hole.row`.
 * @property {Slice} slice
 * @property {(owner: Node) => boolean} isShared
 * @property {(name: string, type?: string) => Shape} newSlot
 */
/** @typedef {ReturnType<typeof usageOf>} Usage */

const NUMBER =
  /^(?:(?:un)?signed|long|short|int|char|bool(?:ean)?|byte|float|double|(?:std::)?(?:size_t|u?int\d+_t)|Integer|Long|\s)+$/;
const TEMPLATE = /^(?:std::)?(pair|array|vector)\s*<\s*([\w\s]+)[^<]*$/;
const MAX_PARTS = 6;
/** @type {Shape} */
const NONE = { kind: "none" };

/** A type without its typedefs. @param {{ type?: string, depth?: number }} declared @param {Outline} outline @returns {{ type: string, depth: number }} */
export function plainType({ type = "", depth = 0 }, outline) {
  const alias = outline.aliases.get(type);
  if (!alias?.type || alias.type === type || NUMBER.test(type)) return { type, depth };
  return plainType({ type: alias.type, depth: depth + (alias.depth ?? 0) }, outline);
}

/** @param {{ type?: string, depth?: number }} declared @param {Outline} outline */
export function isNumberType(declared, outline) {
  const { type, depth } = plainType(declared, outline);
  return depth === 0 && NUMBER.test(type);
}

/** The words in a variable's type. @param {Variable} variable @returns {string[]} */
export const typeWordsOf = ({ declared }) => declared[0].type?.match(/\w+/g) ?? [];

/** The pattern that takes a variable apart, as in `const [row, col] = hole`. @param {Node} use */
function patternFor(use) {
  const siblings = use.parent?.children ?? [];
  const at = siblings.indexOf(use);
  return siblings[at - 1]?.type === "Equals" ? siblings[at - 2] : undefined;
}

/** How many parts a variable must have, to be indexed, unpacked or compared as it is here. @param {Node} use */
function lengthAt(use) {
  const {
    kind,
    op,
    object,
    args = [],
    targets = [],
    values = [],
    children = [],
  } = use.parent ?? {};
  if (kind === "index" && object === use) return (numberIn(args[0]) ?? 1) + 1;
  if (values.length === 1 && values[0] === use && targets.length > 1) return targets.length;
  if (/^(\*|Spread)$/.test(children[children.indexOf(use) - 1]?.type)) return 2;
  const pattern = patternFor(use);
  if (pattern) return pattern.type === "ArrayPattern" ? pattern.children.length : 0;
  return /^[=!]=$/.test(`${op}`) ? Math.max(0, ...args.map(lengthOfTuple)) : 0;
}

/** @param {Node} node */
const lengthOfTuple = ({ kind, children }) => (kind === "tuple" ? children.length : 0);

/** The fields that are read of a variable here. @param {Node} use */
function keysAt(use) {
  const { kind, object, name, args = [] } = use.parent ?? {};
  if (kind === "member" && object === use && name) return name;
  if (kind === "index" && args[0]?.kind === "literal") return textOf(args[0]).slice(1, -1);
  return patternFor(use)?.keys ?? [];
}

/** What the source shows of a variable, under all its names. @param {Variable} variable @param {Slice} slice */
function usageOf(variable, { outline, candidate }) {
  const names = candidate.sameAs(variable);
  const uses = names.flatMap((each) => each.uses);
  const given = outline.nodes
    .flatMap(passedBy)
    .flatMap(({ param, arg }) =>
      names.some((each) => each === param.variable) ? ungrouped(arg) : [],
    );
  const length = Math.min(
    MAX_PARTS,
    Math.max(0, ...uses.map(lengthAt), ...given.map(lengthOfTuple)),
  );
  return { uses, given, length, keys: [...new Set(uses.flatMap(keysAt))] };
}

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/**
 * @param {Extract<Shape, { kind: "group" }>["style"]} style
 * @param {(string | number)[]} keys
 * @param {Context} context
 * @param {string} [type]
 * @param {string} [partType]
 * @returns {Shape}
 */
function numbers(style, keys, { name, newSlot }, type, partType) {
  const parts = keys.map((key) => ({ key, shape: newSlot(`${name}.${key}`, partType) }));
  return { kind: "group", style, type, parts };
}

/** Its fields are in the order that its constructor takes them. @param {Node} owner @param {Context} context @returns {Shape} */
function objectOf(owner, context, type = owner.name) {
  if (context.isShared(owner)) return { kind: "instance", owner };
  const { outline, otherNames } = context.slice;
  otherNames.add(`${owner.name}`);
  const makers = outline.functionsOf(owner).filter(({ isConstructor }) => isConstructor);
  const count = Math.max(0, ...makers.map(({ params = [] }) => params.length)) || Infinity;
  const fields = outline.fieldsOf(owner).slice(0, count);
  const parts = fields.map((field) => {
    const isOfItself = outline.classNamed(field.declared[0].type) === owner;
    const name = `${context.name}.${field.name}`;
    const shape = isOfItself ? NONE : shapeOf(field, { ...context, name });
    return { key: owner.type === "RecordDeclaration" ? `${field.name}()` : field.name, shape };
  });
  return { kind: "group", style: "object", type, parts };
}

/** @param {Declared} declared @param {Usage} usage @param {Context} context @returns {Shape} */
function byType(declared, { length }, context) {
  const { outline } = context.slice;
  const { type, depth } = plainType(declared, outline);
  const owner = outline.classNamed(type);
  if (owner) {
    const shape = objectOf(owner, context, declared.type);
    if (depth === 0 || shape.kind === "instance") return shape;
    return { kind: "group", style: "array", type: declared.type, parts: [{ key: 0, shape }] };
  }
  const indices = upTo(Math.max(1, length));
  if (NUMBER.test(type) || outline.aliases.get(type)?.node.type === "EnumSpecifier") {
    if (depth === 0) return context.newSlot(context.name, type);
    if (depth === 1) return numbers("array", indices, context, type, type);
  }
  const [, template, partType] = TEMPLATE.exec(type) ?? [];
  if (template === "pair") return numbers("object", ["first", "second"], context, type, partType);
  if (template) return numbers("tuple", indices, context, type, partType);
  if (type === "Point") return numbers("object", ["x", "y"], context, type, "int");
  return type === "AtomicInteger" ? { kind: "counter" } : NONE;
}

/** @param {Usage} usage @param {Context} context @returns {Shape} */
function byUse({ uses, given, length, keys }, context) {
  const { outline } = context.slice;
  const calls = uses.flatMap(({ parent }) =>
    parent?.parent?.kind === "call" ? parent.parent : [],
  );
  if (calls.some(({ name }) => name === "next")) return { kind: "counter" };
  const made = given.find(({ kind, name }) => kind === "call" && /^[A-Z]/.test(`${name}`));
  const methods = calls.flatMap(({ object, callees }) =>
    object && uses.includes(object) ? callees : [],
  );
  const owner =
    outline.classNamed(made?.name) ??
    methods.map((method) => outline.ownerOf(method)).find(Boolean) ??
    outline.classes.find(
      (each) => keys.length > 0 && keys.every((key) => outline.variableIn(each, key)),
    );
  if (owner) return objectOf(owner, context);
  if (made) return numbers("object", upTo(made.args?.length ?? 0), context, made.name);
  if (keys.length > 0)
    return numbers("record", given.find((arg) => arg.keys)?.keys ?? keys, context);
  if (length === 0) return context.newSlot(context.name);
  const isChanged = uses.some(({ parent }) => parent && isTarget(parent));
  const isList = isChanged || given.some(({ type }) => type === "ArrayExpression");
  return numbers(isList ? "array" : "tuple", upTo(length), context);
}

/** @param {Variable} variable @param {Context} context @returns {Shape} */
export function shapeOf(variable, context) {
  const { slice } = context;
  const { outline, candidate, variables } = slice;
  const board = candidate.boards.findIndex((group) => group.includes(variable));
  if (board >= 0) return { kind: "board", board, dimensions: slice.dimensionsOf(variable) };
  const usage = usageOf(variable, slice);
  if (candidate.additions.some(({ object }) => object && usage.uses.includes(object)))
    return { kind: "list" };
  if (outline.language.isDynamic) return byUse(usage, context);
  const [declared] = variable.declared;
  const isIdle = variable.isParam && !variables.has(variable) && !isNumberType(declared, outline);
  return isIdle && !candidate.kept?.includes(variable) ? NONE : byType(declared, usage, context);
}

/** A parameter that is taken apart, as in `function cover({ row, col })`. @param {Declared} param @param {Context} context @returns {Shape} */
export const shapeOfPattern = ({ node, parts = [] }, { newSlot }) => ({
  kind: "group",
  style: node.keys ? "record" : "array",
  parts: parts.map(({ name }, i) => ({ key: node.keys?.[i] ?? i, name, shape: newSlot(name) })),
});
