// One verdict from two parts: the recursive function's trial, and the whole program's.
import { sameCell } from "../core/terms.js";
import { fullWidthSign } from "../program/excuses.js";
import { storesAt } from "../program/find.js";
import { likenessOf } from "../program/likeness.js";
import { promptedFirstIndex } from "../program/prompts.js";
import { hasError } from "../program/syntax.js";
import { checksOfCalls, plainCheck } from "./checklist.js";
import { isWrongBoard, missesK, printsOneCell, refusesHoles } from "./suspicions.js";
import { hasOwnMistake, needsWindow, runsOutside } from "./symptoms.js";
import { unjudged } from "./trial.js";

/** @import { Outline } from "../program/outline.js" */
/** @import { Examination } from "./submission.js" */
/** @import { Plan, Trial } from "./trial.js" */

/** Why `main` was not tried, for each reason that it was unjudged. @type {Record<string, string>} */
const NOT_TRIED = {
  "ignores-input": "ignores-input",
  "ignores-hole": "chooses-hole",
  sleeps: "sleeps",
  differs: "differs",
  "prints-no-board": "no-board",
  "some-unreadable": "no-board",
  "labels-shared": "labels-repeat",
  "never-ends-well": "breaks-down",
};

/** @param {Trial} program An unjudged one. @param {Plan} plan */
function whyNotTried({ reason, printed, sizes }, { readsNothing }) {
  if (reason?.code === "needs-window") return reason;
  if (readsNothing) return { code: "reads-nothing" };
  if (printed?.unreadable?.code === "labels-repeat") return { code: "labels-repeat" };
  if (reason?.code === "prints-no-board" && printed?.execution.output === "")
    return { code: "prints-nothing" };
  if (sizes.some(({ runs }) => runs.some(({ outcome }) => outcome === "right")))
    return { code: "some-boards" };
  if (reason?.code === "unknown-input" && printed?.checked?.verdict === "invalid")
    return { code: "wrong-boards" };
  return {
    code: NOT_TRIED[`${reason?.code}`] ?? (printed?.unreadable ? "no-board" : "other-input"),
  };
}

/** A program that waits between its steps, to show them, runs out of time with no fault. @param {Outline} outline */
const sleeps = ({ nodes }) =>
  nodes.some(({ kind, name = "" }) => kind === "call" && /sleep|^pause$|^delay$/i.test(name));

/** The whole program's part, with what the source and the recursion add to it. @param {Examination} examination @returns {Trial} */
function programPart(examination) {
  const { ofProgram, ofRecursion, outline, plan, excuse, repaired } = examination;
  const { verdict, reason, printed, sizes, found } = ofProgram;
  if (reason?.code === "compile-error" && !excuse) {
    const sign = fullWidthSign(outline, examination.submission.language);
    return sign ? { ...ofProgram, reason: { ...reason, sign } } : ofProgram;
  }
  const outcomes = sizes.flatMap(({ runs }) => runs.map(({ outcome }) => outcome));
  /** @param {...string} faults */
  const hasOnly = (...faults) => outcomes.every((each) => ["right", ...faults].includes(each));
  const isOnlySlow = verdict === "fail" && hasOnly("timeout");
  if (isOnlySlow && sleeps(outline)) return { ...unjudged({ code: "sleeps" }), found };
  const { execution: seen } = printed ?? ofProgram.smallest ?? {};
  if (examination.sharesLabels && !repaired && seen && hasOnly("wrong", "unreadable"))
    return {
      ...unjudged({ code: "labels-shared" }),
      found,
      printed: { execution: seen, input: printed?.input },
    };
  // Two faults can make any input seem to be the program's.
  if (verdict === "fail" && examination.printing === "differs" && found?.source === "probed")
    return unjudged({ code: "differs" });
  if (verdict !== "unjudged" || !printed) return ofProgram;

  const { execution, checked } = printed;
  if (needsWindow(execution) && !repaired)
    return { ...ofProgram, reason: { code: "needs-window" } };
  const worksNothingOut = () =>
    outline.files.length > 0 &&
    !hasError(outline.root) &&
    examination.writtenOut.nodes.every(
      (node) => storesAt(node).length === 0 && (node.kind !== "function" || node.name === "main"),
    );
  if (reason?.code === "ignores-input" && worksNothingOut())
    return { ...ofProgram, reason: { code: "no-algorithm" }, printed: { execution }, remarks: [] };
  const isOwnBoardWrong =
    plan.readsNothing &&
    (isWrongBoard(checked) || runsOutside(execution) || hasOwnMistake(execution));
  const isAtFault =
    ofRecursion?.verdict === "pass"
      ? isOwnBoardWrong || repaired
      : repaired && ofRecursion?.verdict !== "fail";
  if (!isAtFault) return ofProgram;
  return {
    ...ofProgram,
    verdict: "fail",
    reason: undefined,
    // A right board, for some odd input, shows nothing of the fault.
    printed: missesK(examination) ?? (checked?.verdict === "valid" ? undefined : printed),
  };
}

/** Whether an unjudged `main` may be wrong, so that a right recursion is not enough. @param {Trial} program @param {Examination} examination */
function isInDoubt(program, examination) {
  const { writtenOut: outline, recursion, plan, sharesLabels } = examination;
  const { reason, printed } = program;
  const { fault, outcome, error = "" } = printed?.execution ?? {};
  const { reached = [] } = recursion?.inputs.candidate ?? {};
  // An input that the program did not expect can send its recursion astray, but not its own loops.
  const isInRecursion = reached.some(
    ({ line, to }) => line <= fault?.line && fault?.line <= outline.lineAt(to),
  );
  // Python and Java refuse an input that they cannot read, so one that gets as far as the recursion was taken.
  const isNamed = reached.some(
    ({ name }) => error.includes(` in ${name}\n`) || error.includes(`.${name}(`),
  );
  const breaksDown =
    reason?.code === "never-ends-well" && (outcome === "crash" ? isNamed : !sleeps(outline));
  return (
    plan.candidates.stated === "input" ||
    sharesLabels ||
    recursion?.lacksMark ||
    isWrongBoard(printed?.checked) ||
    refusesHoles(program) ||
    printsOneCell(examination) ||
    (printed && hasOwnMistake(printed.execution)) ||
    (fault && !isInRecursion) ||
    breaksDown
  );
}

/** @param {Examination} examination */
const isOtherMethod = ({ writtenOut: outline, recursion }) =>
  outline.files.length > 0 && (recursion?.searches || !outline.functions.some(outline.isRecursive));

/** @param {Trial["verdict"]} own The recursion's. @param {Trial["verdict"]} whole The program's. @param {Examination["printing"]} printing */
function checksOfBoard(own, whole, printing) {
  const isEveryHoleRight =
    own === "unjudged" ? (whole === "unjudged" ? null : whole === "pass") : own === "pass";
  // With no verdict on the recursion, a wrong board may be the fault of either part.
  const readsAndPrints = {
    pass: true,
    unjudged: null,
    fail: { pass: false, fail: (printing && printing !== "differs") || null, unjudged: null }[own],
  }[whole];
  return [plainCheck("every-hole", isEveryHoleRight), plainCheck("input-output", readsAndPrints)];
}

/** Whether the two parts first fail on different boards. @param {Trial} program @param {Trial} [recursion] */
function failApart({ smallest: one }, recursion) {
  const other = recursion?.smallest;
  return one && other && (one.size !== other.size || !sameCell(one.hole, other.hole));
}

/** @param {Examination} examination @returns {Trial} */
export function verdictOf(examination) {
  const { ofRecursion, recursion, outline, plan, printing, repaired } = examination;
  const program = programPart(examination);
  const [own, whole] = [ofRecursion?.verdict ?? "unjudged", program.verdict];
  const standsAlone = own === "pass" && whole === "unjudged" && !isInDoubt(program, examination);
  const verdict = own === "fail" || standsAlone ? own : whole;

  // The maps are the whole program's, unless only the recursion has any that show the verdict.
  // The first wrong step is shown under the smallest failure, so both must be of one run.
  const isOtherRun = (printing && printing !== "as-laid") || failApart(program, ofRecursion);
  const decides = ofRecursion && (verdict !== whole || (own === "fail" && isOtherRun));
  const lendsMaps = ofRecursion && whole === "fail" && !program.smallest;
  const shown = decides
    ? ofRecursion
    : { ...program, ...(lendsMaps && { sizes: ofRecursion.sizes }) };
  const isOther = verdict === "pass" && isOtherMethod(examination);
  const remarks = [
    ...shown.remarks.filter(({ code }) => code !== "fixed-size" || own !== "pass"),
    // A program that lists its tiles may keep a board only to see which cells are taken.
    ...(decides || !ofRecursion || program.found?.convention.list
      ? []
      : ofRecursion.remarks.filter(({ code }) => code === "labels-reused")),
    ...(isOther ? [{ code: "other-method" }] : []),
    ...(examination.budget.wasCutShort && !repaired ? [{ code: "search-stopped" }] : []),
  ];
  const target = recursion?.inputs.candidate.target;
  const whyNot = decides && whole === "unjudged" ? whyNotTried(program, plan) : undefined;
  // A student whose main gave no board needs to see what it did instead.
  const showsMain =
    standsAlone && /^(no-board|some-boards|labels-repeat|breaks-down)$/.test(`${whyNot?.code}`);
  const ofCalls = checksOfCalls(
    own === "fail" ? !recursion?.loops && ofRecursion?.items : own === "pass" && !isOther,
  );
  // The maps can point at a quadrant by chance, where the calls show that none is wrong.
  const isBranchCleared =
    shown.pattern?.code === "fails-by-quadrant" && !ofCalls.some((each) => each.quadrants?.length);
  return {
    ...shown,
    ...(showsMain && { printed: program.printed }),
    ...(own !== "unjudged" && isBranchCleared && { pattern: undefined }),
    verdict,
    remarks,
    found: program.found && { ...program.found, prompted: promptedFirstIndex(outline) },
    part: decides || lendsMaps ? "recursion" : "program",
    programVerdict: whole,
    readsNothing: plan.readsNothing,
    excuse: examination.excuse ?? whyNot,
    recursion: target && {
      verdict: own,
      name: `${target.name}`,
      ...outline.placeOf(target.line),
      sizes: own === "unjudged" ? [] : (ofRecursion?.sizes ?? []),
    },
    wrong: own === "fail" ? ofRecursion?.wrong : undefined,
    // A right run would hide a fault in `main`.
    replay: own === verdict && own !== "unjudged" ? ofRecursion?.replay : undefined,
    language: examination.submission.language,
    likeness: verdict === "fail" && recursion ? likenessOf(outline) : undefined,
    checks: [...ofCalls, ...checksOfBoard(own, whole, printing)],
    placeOf: (line) => outline.placeOf(line),
    ...repaired,
  };
}
