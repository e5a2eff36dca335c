// Ranks the lines that may hold the bug.
import { groupBy } from "../../core/group-by.js";

/** @import { Action, Call } from "./calls.js" */
/** @import { Wrong } from "./first-wrong.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Review, Slip } from "./review.js" */
/** A line, and how strongly something points at it, up to 1. @typedef {[line: number | undefined, weight: number]} Vote */

const MAX_SUSPECTS = 3;
const MIN_SHARE_OF_BEST = 0.25;

const COMPARES = /[^<>-][<>][^<>]|[=!]=/;
const HALVES = /\/\s*\d|>>|<<|\*\*/;
const COUNTS = /\+\+|--|\+=|\b(\w+)\s*=\s*\1\s*\+/;
const LOOPS = /^\W*(?:for|while|do)\b/;

/** The student's lines, for what a trace leaves out: the plain variables. */
export class SourceLines {
  /** @param {string} source */
  constructor(source) {
    this.lines = ["", ...source.split(/\r\n?|\n/).map((line) => line.replace(/\/\/ .*|#\s.*/, ""))];
  }

  /** The lines above, nearest first, that set a name which a line uses. @param {number | undefined} line @param {number} from */
  feeding(line = 0, from = 1) {
    const names = new Set(this.lines[line]?.match(/[A-Za-z_]\w*/g));
    const found = [];
    for (let above = line - 1; above >= from; above--) {
      const targets = this.lines[above]?.match(
        /\w+(?=(?:\[\d*\]|\s*,\s*\w+)*\s*(?:[-+*/]|>>)?=(?!=))/g,
      );
      if (targets?.filter((name) => names.delete(name)).length) found.push(above);
    }
    return found;
  }

  /** The first line in a range that matches, and is no loop's head. @param {RegExp} pattern @param {number} from @param {number} to */
  find(pattern, from, to) {
    for (let line = from; line <= to; line++)
      if (this.has(line, pattern) && !this.has(line, LOOPS)) return line;
    return undefined;
  }

  /** @param {number} line @param {RegExp} pattern */
  has(line, pattern) {
    return pattern.test(this.lines[line] ?? "");
  }
}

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
    const test = actions.find(({ event }) => event.kind === "branch")?.event.line;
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

/** How closely running each line goes with a call going wrong, by Ochiai's measure. @param {Review[]} reviews @returns {Vote[]} */
function votesOfCoverage(reviews) {
  const failing = reviews.filter(({ slips }) => slips.length > 0).length;
  const visits = reviews.flatMap(({ actions, slips }) => {
    const ways = new Map(
      actions.map(({ event }) => [
        `${event.line} ${event.kind === "branch" && event.taken}`,
        event.line,
      ]),
    );
    return [...ways].map(([way, line]) => ({ way, line, failed: slips.length > 0 }));
  });
  return [...groupBy(visits, ({ way }) => way).values()].map((all) => {
    const failed = all.filter((visit) => visit.failed).length;
    return [all[0].line, failed && (failed / Math.sqrt(failing * all.length)) ** 2];
  });
}

/** What the wrong step says by itself, for a program whose calls are not understood. @param {Wrong} wrong @param {Recording} run @param {SourceLines} source @returns {Vote[]} */
function votesOfStep({ line, call, at, note }, run, source) {
  if (note.code === "shared-rows")
    return [[source.find(/\]\s*\*.*\]\s*\*/, 1, source.lines.length), 1]];
  if (note.code === "writes-are-right") {
    const read = run.trace.events.filter(({ kind }) => kind === "read").at(-1)?.line;
    const printing = read ?? source.lines.map((text) => /print|cout/.test(text)).lastIndexOf(true);
    return [
      [printing, 1],
      ...source.feeding(printing).map((feeder) => /** @type {Vote} */ ([feeder, 0.5])),
    ];
  }
  if (!call) return [[line, 1]];
  const isIndex = ["bad-index", "out-of-bounds", "bad-address"].includes(note.code);
  const array = isIndex && /(\w+)\s*\[/.exec(source.lines[line] ?? "")?.[1];
  const declared = array ? source.find(new RegExp(`\\b${array}\\s*[[=(]`), 1, line - 1) : undefined;
  const lastWrite = run.writes.filter((write) => write.at < at).at(-1);
  const isEnd = note.code === "never-written";
  const own = isEnd && lastWrite ? lastWrite : { event: { line }, at, call };
  return [
    ...withFeeders(own.event.line, 1, own.call, source),
    [guardOf(own.call.actions, own.at), 0.5],
    [own.call.event.line, 0.4],
    [declared, 0.9],
  ];
}

/** Each line's strongest vote. @param {Vote[]} votes @returns {Vote[]} */
const strongest = (votes) =>
  [...groupBy(votes, ([line]) => line)].map(([line, all]) => [
    line,
    Math.max(...all.map(([, weight]) => weight)),
  ]);

/** @param {Vote[]} votes @param {number} factor @returns {Vote[]} */
const scaled = (votes, factor) => votes.map(([line, weight]) => [line, weight * factor]);

/**
 * @param {{ run: Recording, wrong: Wrong | undefined, reviews: Review[] }} shown The run in question.
 * @param {Review[]} others The calls of all the runs that were traced.
 * @param {SourceLines} source
 */
export function rankSuspects({ run, wrong, reviews }, others, source) {
  /** @param {Review[]} some */
  const shares = (some) => {
    const faulty = some.filter(({ slips }) => slips.length > 0);
    const votes = faulty.flatMap((review) =>
      strongest(review.slips.flatMap((slip) => votesOfSlip(slip, review, source))),
    );
    return scaled(votes, 1 / faulty.length);
  };
  const blamed = shares(reviews);
  const understood = blamed.length > 0 && wrong?.note.code !== "shared-rows";
  const votes = [
    ...(understood ? [...blamed, ...shares(others), ...strongest(votesOfCoverage(others))] : []),
    ...scaled(strongest(wrong ? votesOfStep(wrong, run, source) : []), understood ? 0.2 : 1),
  ];
  const totals = [...groupBy(votes, ([line]) => line)]
    .flatMap(([line, all]) =>
      line && line > 0 ? [{ line, total: all.reduce((sum, [, weight]) => sum + weight, 0) }] : [],
    )
    .sort((a, b) => b.total - a.total || a.line - b.line);
  return totals
    .filter(({ total }) => total > 0 && total >= MIN_SHARE_OF_BEST * totals[0].total)
    .slice(0, MAX_SUSPECTS)
    .map(({ line }) => line);
}
