// Evidence against a line, as votes.
import { groupBy } from "../../core/group-by.js";

/** @import { Action, Call } from "./calls.js" */
/** @import { SourceLines } from "./source-lines.js" */
/** A line, and how strongly something points at it, up to about 1. @typedef {[line: number | undefined, weight: number]} Vote */

const MAX_HELPERS = 4;

export const HALVES = /\/\s*\d|>>|<<|\*\*/;
export const COUNTS = /\+\+|--|\+=|\b(\w+)\s*=\s*\1\s*\+/;

/** Each line's strongest vote. @param {Vote[]} votes @returns {Vote[]} */
export const strongest = (votes) =>
  [...groupBy(votes, ([line]) => line)].map(([line, all]) => [
    line,
    Math.max(...all.map(([, weight]) => weight)),
  ]);

/** @param {Vote[]} votes @returns {Vote[]} */
export const summed = (votes) =>
  [...groupBy(votes, ([line]) => line)].map(([line, all]) => [
    line,
    all.reduce((sum, [, weight]) => sum + weight, 0),
  ]);

/** @param {Vote[]} votes @param {number} factor @returns {Vote[]} */
export const scaled = (votes, factor) => votes.map(([line, weight]) => [line, weight * factor]);

/** The last test that a call made before some point. @param {Action[]} actions @param {number} at */
export const guardOf = (actions, at) =>
  actions.filter((action) => action.event.kind === "branch" && action.at < at).at(-1)?.event.line;

/**
 * A line, and with less weight those that it takes its values from.
 * @param {number | undefined} line @param {number} weight @param {Call} call @param {SourceLines} source @param {RegExp} [likely]
 * @returns {Vote[]}
 */
export const withFeeders = (line, weight, call, source, likely) => [
  [line, weight],
  ...source.feeding(line, call.event.defined).map((feeder) => {
    const share = likely && source.find(likely, feeder, feeder) ? 0.8 : 0.3;
    return /** @type {Vote} */ ([feeder, weight * share]);
  }),
];

/**
 * Where a step was taken, and where each helper round it was called, innermost first.
 * @param {number} line @param {Call} call @param {(call: Call) => boolean} isOutermost
 */
export function placesOf(line, call, isOutermost) {
  const places = [{ line, call }];
  for (
    let inner = call;
    !isOutermost(inner) && inner.parent && places.length < MAX_HELPERS;
    inner = inner.parent
  )
    places.push({ line: inner.event.line, call: inner.parent });
  return places;
}
