// Patterns that a language lets pass, though they are seldom meant. None changes how a program expects its input.
import { nodesIn } from "../../syntax.js";
import { rewrites } from "../rewrites.js";
import * as calls from "./calls.js";
import * as input from "./input.js";
import * as jumps from "./jumps.js";
import * as punctuation from "./punctuation.js";
import * as sharing from "./sharing.js";
import * as slips from "./slips.js";

/** @import { Kind } from "../rewrites.js" */

/** Whoever makes such a slip once often makes it all through a function. @param {Kind} kind @returns {Kind} */
const throughout = (kind) => (node, outline) => {
  const found = (node.body && node.params ? nodesIn(node) : []).flatMap((each) => {
    const [other] = kind(each, outline);
    return typeof other === "string" ? { ...each, text: other } : other || [];
  });
  const apart = found.filter(({ from }, i) => found.slice(0, i).every(({ to }) => to <= from));
  return [
    apart.some(({ from }) => outline.lineAt(from) !== outline.lineAt(apart[0].from)) && apart,
  ];
};

/** Each with its bug, in the order in which they are tried. @type {[string, Kind][]} */
const PITFALLS = [
  ["caret-for-power", punctuation.caretForPower],
  ["assigns-in-test", punctuation.assignsInTest],
  ["lacks-address", punctuation.lacksAddress],
  ["lacks-address", throughout(punctuation.lacksAddress)],
  ["wrong-value", punctuation.wrongFormat],
  ["wrong-value", punctuation.wrongSign],
  ["wrong-value", punctuation.bitsForLogic],
  ["wrong-value", throughout(punctuation.bitsForLogic)],
  ["wrong-value", punctuation.pairForIndex],
  ["chained-test", punctuation.chainedTest],
  ["stray-semicolon", punctuation.strayEnd],
  ["lacks-braces", punctuation.lacksBraces],
  ["lacks-braces", throughout(punctuation.lacksBraces)],
  ["lacks-break", jumps.fallsThrough],
  ["lacks-break", throughout(jumps.fallsThrough)],
  ["returns-too-soon", jumps.returnsCall],
  ["returns-too-soon", throughout(jumps.returnsCall)],
  ["wrong-value", slips.meansOtherwise],
  ["wrong-value", input.unconverted],
  ["made-too-early", input.madeTooEarly],
  ["wrong-value", slips.misspelt],
  ["wrong-value", calls.missingValue],
  ["wrong-value", calls.lostResult],
  ["wrong-value", calls.takesNothing],
  ["declared-for-called", calls.declaredForCalled],
  ["wrong-value", input.readTwice],
  ["wrong-value", input.lostInput],
  ["shared-rows", sharing.sharedRows],
  ["passed-by-value", sharing.passedByValue],
  ["hidden-variable", sharing.hiddenVariable],
  ["shared-variable", sharing.sharedVariable],
];

/** @param {import("../../outline.js").Outline} outline */
export const likelyRewrites = (outline) => rewrites(outline, PITFALLS);
