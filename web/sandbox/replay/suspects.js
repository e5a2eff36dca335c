// Ranks the lines that may hold the bug.
import { groupBy } from "../../core/group-by.js";

/** @import { Note } from "../../text/check/notes.js" */
/** @import { Action, Call } from "./calls.js" */
/** @import { Wrong } from "./first-wrong.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Review, Slip } from "./review.js" */
/** @import { SourceLines } from "./source-lines.js" */
/** A line, and how strongly something points at it, up to 1. @typedef {[line: number | undefined, weight: number]} Vote */

const MAX_SUSPECTS = 3;
const MIN_SHARE_OF_BEST = 0.33;

const COMPARES = /[^<>-][<>][^<>]|[=!]=/;
const HALVES = /\/\s*\d|>>|<<|\*\*/;
const COUNTS = /\+\+|--|\+=|\b(\w+)\s*=\s*\1\s*\+/;

/** The last test that a call made before some point. @param {Action[]} actions @param {number} at */
const guardOf = (actions, at) =>
  actions.filter((action) => action.event.kind === "branch" && action.at < at).at(-1)?.event.line;

/** A line, and with less weight those that it takes its values from. @param {number | undefined} line @param {number} weight @param {Call} call @param {SourceLines} source @param {RegExp} [likely] @returns {Vote[]} */
const withFeeders = (line, weight, call, source, likely) => [
  [line, weight],
  ...source.feeding(line, call.event.defined).map((feeder) => {
    const share = likely && source.has(feeder, likely) ? 0.8 : 0.3;
    return /** @type {Vote} */ ([feeder, weight * share]);
  }),
];

/** @param {Slip} slip @param {Review} review @param {SourceLines} source @returns {Vote[]} */
function votesOfSlip({ kind, action }, { call, actions }, source) {
  const { defined } = call.event;
  const last = Math.max(defined, ...call.actions.map(({ event }) => event.line));
  if (kind === "half") return [[source.find(HALVES, defined + 1, last), 1.2]];
  if (kind === "counter") {
    const write = actions.find(({ event }) => event.kind === "write");
    const counter = source.find(COUNTS, defined + 1, last);
    return [
      [counter, 0.8],
      ...withFeeders(write?.event.line, counter ? 0.3 : 1, call, source, /=\s*\w+\s*[;,]?/),
    ];
  }
  if (kind === "base" || !action) {
    const start = source.find(/\w/, defined + 1, last);
    const guard = actions.find(({ event }) => event.kind === "branch")?.event;
    // It got past its base case and did nothing: the rest is not written yet.
    const isUnwritten = actions.length === 1 && guard?.kind === "branch" && !guard.taken;
    if (isUnwritten) return [[call.end?.event.line, 1]];
    const test = guard?.line;
    return [
      [start, 1],
      [test, test === start ? 0 : 0.7],
    ];
  }
  // What a helper writes is decided by the line that called it.
  let { line } = action.event;
  for (let helper = action.call; helper !== call && helper.parent; helper = helper.parent)
    line = helper.event.line;
  const guard = guardOf(actions, action.at);
  if (kind === "branch") return [...withFeeders(guard, 1, call, source, COMPARES), [line, 0.3]];
  if (kind === "gap")
    return [
      [line, 0.6],
      [guard, 0.3],
    ];
  return [
    ...withFeeders(line, 1, call, source),
    [action.event.line, line === action.event.line ? 0 : 0.5],
  ];
}

/**
 * How closely each way through a line goes with failure, by Ochiai's measure.
 * @param {{ actions: Action[], failed: boolean }[]} samples Calls, or whole runs.
 * @returns {Vote[]}
 */
function votesOfCoverage(samples) {
  const failing = samples.filter(({ failed }) => failed).length;
  if (failing === samples.length) return [];
  const visits = samples.flatMap(({ actions, failed }) => {
    const ways = new Map(
      actions.map(({ event }) => [
        `${event.line} ${event.kind === "branch" && event.taken}`,
        event.line,
      ]),
    );
    return [...ways].map(([way, line]) => ({ way, line, failed }));
  });
  return [...groupBy(visits, ({ way }) => way).values()].map((all) => {
    const failed = all.filter((visit) => visit.failed).length;
    return [all[0].line, failed && failed ** 2 / (failing * all.length)];
  });
}

/** For a run in which nothing went wrong before the printing. @param {Recording} run @param {SourceLines} source @returns {Vote[]} */
function votesOfPrinting({ trace }, source) {
  const read = trace.events.filter(({ kind }) => kind === "read").at(-1)?.line;
  const line = read ?? source.printing().at(0);
  return [
    [line, 0.7],
    ...source.feeding(line).map((feeder) => /** @type {Vote} */ ([feeder, 0.35])),
  ];
}

/** @param {Note} note */
const isBadIndex = ({ code }) => ["bad-index", "out-of-bounds", "bad-address"].includes(code);

/** What the wrong step says by itself. @param {Wrong} wrong @param {Recording} run @param {SourceLines} source @returns {Vote[]} */
function votesOfStep({ line, call, at, note }, run, source) {
  if (note.code === "shared-rows")
    return [[source.find(/\]\s*\*.*\]\s*\*/, 1, source.lines.length), 3]];
  if (note.code === "writes-are-right") {
    const [first] = run.writes;
    const looksEmpty = first?.event.value === 0;
    return looksEmpty
      ? withFeeders(first.event.line, 1, first.call, source, /=/)
      : votesOfPrinting(run, source);
  }
  if (!call) return [[line, 1]];
  if (note.code === "endless-loop") return withFeeders(line, 3, call, source);
  if (note.code === "stack-overflow")
    return [
      [source.find(/\w/, call.event.defined + 1, line), 1],
      [source.find(HALVES, call.event.defined + 1, line), 0.6],
      [line, 0.8],
    ];
  const lastWrite = run.writes.filter((write) => write.at < at).at(-1);
  const own =
    note.code === "never-written" && lastWrite ? lastWrite : { event: { line }, at, call };
  const declared = isBadIndex(note) ? source.declaring(line) : [];
  return [
    ...withFeeders(own.event.line, 1, own.call, source),
    [guardOf(own.call.actions, own.at), 0.5],
    [own.call.event.line, 0.4],
    ...declared.map((each) => /** @type {Vote} */ ([each, 1.5])),
  ];
}

/** Whether the calls' slips can be what went wrong, and do not only follow from it. @param {Wrong | undefined} wrong @param {Review[]} reviews */
function slipsExplain(wrong, reviews) {
  const slips = reviews.flatMap((review) => review.slips);
  if (!wrong) return slips.length > 0;
  if (["shared-rows", "endless-loop"].includes(wrong.note.code)) return false;
  if (!isBadIndex(wrong.note)) return slips.length > 0;
  return slips.some(({ kind, action }) => kind !== "gap" && action && action.at < wrong.at);
}

/** Each line's strongest vote. @param {Vote[]} votes @returns {Vote[]} */
const strongest = (votes) =>
  [...groupBy(votes, ([line]) => line)].map(([line, all]) => [
    line,
    Math.max(...all.map(([, weight]) => weight)),
  ]);

/** @param {Vote[]} votes @returns {Vote[]} */
const summed = (votes) =>
  [...groupBy(votes, ([line]) => line)].map(([line, all]) => [
    line,
    all.reduce((sum, [, weight]) => sum + weight, 0),
  ]);

/** @param {Vote[]} votes @param {number} factor @returns {Vote[]} */
const scaled = (votes, factor) => votes.map(([line, weight]) => [line, weight * factor]);

/**
 * @param {{ run: Recording, wrong: Wrong | undefined, reviews: Review[] }} shown The run in question.
 * @param {{ runs: Recording[], reviews: Review[] }} all The runs that were traced, and their calls.
 * @param {SourceLines} source
 */
export function rankSuspects({ run, wrong, reviews }, all, source) {
  /** @param {Review[]} some */
  const shares = (some) => {
    const faulty = some.filter(({ slips }) => slips.length > 0);
    const votes = faulty.flatMap((review) =>
      summed(review.slips.flatMap((slip) => strongest(votesOfSlip(slip, review, source)))).map(
        ([line, weight]) => /** @type {Vote} */ ([line, Math.min(weight, 1.2)]),
      ),
    );
    return scaled(votes, 1 / faulty.length);
  };
  const ofStep = strongest(wrong ? votesOfStep(wrong, run, source) : votesOfPrinting(run, source));
  const calls = all.reviews.map(({ actions, slips }) => ({ actions, failed: slips.length > 0 }));
  const runs = all.runs.map(({ tree, judged }) => ({
    actions: tree.actions,
    failed: judged.outcome !== "right",
  }));
  const votes = slipsExplain(wrong, wrong ? reviews : all.reviews)
    ? [
        ...shares(reviews),
        ...shares(all.reviews),
        ...strongest(votesOfCoverage(calls)),
        ...scaled(ofStep, wrong && isBadIndex(wrong.note) ? 0.8 : 0.2),
      ]
    : [...ofStep, ...strongest(votesOfCoverage(runs))];
  const totals = summed(votes)
    .flatMap(([line, total]) => (line ? [{ line, total }] : []))
    .sort((a, b) => b.total - a.total || a.line - b.line);
  return totals
    .filter(({ total }) => total > 0 && total >= MIN_SHARE_OF_BEST * totals[0].total)
    .slice(0, MAX_SUSPECTS)
    .map(({ line }) => line);
}
