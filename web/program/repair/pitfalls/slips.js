// Slips of the pen, and idioms from another language.
import { LANGUAGES } from "../../languages/index.js";
import { functionOf, textOf } from "../../syntax.js";
import { respelt } from "../rewrites.js";

/** @import { Kind } from "../rewrites.js" */

/** What one language lets pass, though it means something else. @type {Kind} */
export function meansOtherwise(node, outline) {
  const { kind, type, name, op, parent, args = [] } = node;
  const isAlone = parent?.statement === "simple" && parent.kind !== "assign";
  const self = outline.language.isPython
    ? "self."
    : outline.language.hasReferences
      ? "this->"
      : "this.";
  return [
    isAlone && /^==/.test(`${op}`) && respelt(node, /===?/, "="),
    isAlone &&
      kind === "binary" &&
      respelt(node, /^([\w.[\]]+\s*(?:[-+]|\/\/?|>>(?=\s*\d)))\s*(?=\d+$)/, "$1= "),
    isAlone &&
      /^(name|member)$/.test(`${kind}`) &&
      outline.functions.some((each) => each.name === name) &&
      `${textOf(node)}()`,
    kind === "assign" && op === "=" && respelt(node, /^([^=]*)=([-+]) /, "$1$2= "),
    kind === "unary" && respelt(node, /^\*(\w+)\+\+$/, "++*$1"),
    type === "ForInSpec" && respelt(node, /\bin\b/, "of"),
    // In Java, a number and a character add up to a number.
    op === "+" && outline.language === LANGUAGES.java && respelt(node, /'(\\[tn]|[ ,|])'$/, '"$1"'),
    op === "=" &&
      functionOf(node)?.isConstructor &&
      respelt(node, /^(\w+\b)\s*=\s*\1$/, `${self}$&`),
    name === "join" &&
      outline.language.isPython &&
      args.length === 1 && { ...args[0], text: `map(str, ${textOf(args[0])})` },
    parent?.op === "==" && respelt(node, /^(["'])_?main_?\1$/, "$1__main__$1"),
    kind === "call" && name === "reserve" && respelt(node, /reserve\(/, "resize("),
    name === "map" && respelt(node, /\(parseInt\)$/, "(Number)"),
  ];
}

/** A name in small letters, whole and with each letter left out. Two that share one are a slip of a key apart. @param {string} name */
const spellingsOf = (name) =>
  Array.from({ length: name.length + 1 }, (_, i) =>
    (name.slice(0, i) + name.slice(i + 1)).toLowerCase(),
  );

/** A name that nothing defines, wherever it stands, for one that is spelt nearly so. @type {Kind} */
export function misspelt(node, outline) {
  const { kind, name = "", variable } = node;
  if (kind !== "name" || variable || name.length < 3 || !outline.language.isDynamic) return [];
  const own = spellingsOf(name);
  const near = [...new Set([outline.scopeOf(node), outline.root])]
    .flatMap(outline.variablesOf)
    .filter((other) => spellingsOf(other.name).some((each) => own.includes(each)));
  if (near.length === 0) return [];
  const uses = outline.nodes.filter(
    (each) => each.kind === kind && each.name === name && !each.variable,
  );
  return near.map((other) => uses[0] === node && uses.map((use) => ({ ...use, text: other.name })));
}
