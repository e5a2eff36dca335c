// Repairs a program by running all of it: outside its recursion, or anywhere if that could not be read.
import { candidateFor, findCandidates } from "../program/find.js";
import { Inputs } from "../program/inputs.js";
import { MainChanges } from "../program/repair/main.js";
import { likelyRewrites } from "../program/repair/pitfalls/index.js";
import { MAX_SUSPECTS } from "../program/repair/recursion.js";
import {
  clearingsAt,
  largerArrays,
  marksOfHole,
  otherRewrites,
} from "../program/repair/rewrites.js";
import { MAX_SIZES } from "../program/repair/switches.js";
import { inputFor } from "./convention.js";
import { ProgramSearch, tellingFailure } from "./program-search.js";
import { repairedBy } from "./repair.js";
import { runnerOf } from "./runner.js";
import { scopeOfSearch } from "./search-scope.js";
import { hasSymptom, missesK, printsOneCell } from "./suspicions.js";
import { runsOutside } from "./symptoms.js";

/** @import { Repaired } from "./repair.js" */
/** @import { Examination } from "./submission.js" */

/** @param {Examination} examination @returns {Promise<Repaired | undefined>} */
export async function repairProgram(examination) {
  const { outline, ofProgram, ofRecursion, recursion, plan } = examination;
  const { printed, found, verdict } = ofProgram;
  const failure = tellingFailure(ofProgram);
  const { execution } = failure ?? printed ?? {};
  const input =
    failure && found ? inputFor(found.convention, failure.size, failure.pair) : printed?.input;
  const meantSide = missesK(examination)?.side;
  const isSuspect = hasSymptom(ofProgram) || printsOneCell(examination) || meantSide !== undefined;
  if (!execution || !input || (plan.readsNothing && !isSuspect)) return undefined;
  const search = new ProgramSearch(examination, execution, input, failure, meantSide);
  const first = ofProgram.smallest?.execution ?? execution;
  const { fault } = first;
  const clearings = fault?.code === "never-set" ? clearingsAt(outline, fault.line) : [];
  const pitfall = await search.rewritten([...clearings, ...likelyRewrites(outline)]);
  if (pitfall || !isSuspect) return pitfall;

  // A function whose tiles all get one label passes, but its program may need the counter.
  const lacksLabels =
    verdict === "fail" && ofRecursion?.remarks.some(({ code }) => code === "labels-reused");
  const isSound = ofRecursion?.verdict === "pass" && !lacksLabels;
  // The recursion may have been read with its macros written out.
  const { name, line } = recursion?.inputs.candidate.target ?? {};
  const target = outline.functions.find((each) => each.name === name && each.line === line);
  const [candidate] = target ? [candidateFor(target, outline)] : findCandidates(outline);
  const unread = !isSound && candidate ? new Inputs(outline, candidate) : undefined;
  const scope = scopeOfSearch(ofProgram, candidate, isSound);
  const { mayChange, mayChangeTest } = scope;
  const main = new MainChanges(outline, scope, unread);
  const others = [...otherRewrites(outline)].filter(
    ({ node }) => mayChange(node) && (node.statement === "simple" || mayChangeTest(node)),
  );
  const rewritten = await search.rewritten([
    ...(fault?.code === "bad-index" ? main.largerAllocations : []),
    ...(runsOutside(first) ? largerArrays(outline) : []),
    ...(isSound && candidate && recursion?.inputs.marks ? marksOfHole(outline, candidate) : []),
    // These cost less than the search where nothing is compiled.
    ...(outline.language.isDynamic ? others.splice(0) : []),
  ]);
  if (rewritten) return rewritten;

  const code = isSound ? "fault-in-main" : "wrong-value";
  for (const maxSize of main.singles.length > 0 ? MAX_SIZES : []) {
    const changes = maxSize === Infinity ? main : new MainChanges(outline, scope, unread, maxSize);
    const runner = runnerOf(await examination.buildWhole(changes.files));
    if (!runner) continue;
    for (const [i, moves] of [changes.singles, changes.pairs].entries()) {
      const repairs = await search.working(changes, runner, moves, i === 0 ? MAX_SUSPECTS : 1);
      if (repairs.length > 0) return repairedBy(repairs, { code }, i + 1);
    }
    break;
  }
  return search.rewritten(others);
}
