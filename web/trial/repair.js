// A line is named only when changing it makes the program right, which is confirmed by building the change.
import { MAX_SUSPECTS } from "../program/repair/recursion.js";

/** @import { File } from "../program/outline.js" */
/** @import { Rewrite } from "../program/repair/rewrites.js" */
/** @import { Edit } from "../program/repair/edits.js" */
/** @import { Note } from "../text/check/notes.js" */
/** @import { Examination } from "./submission.js" */
/** `changes` counts those of the best repair. @typedef {{ suspects: number[], repair: Edit[], changes: number, bug: Note }} Repaired */

/** A repair must hold on all of these, whichever sizes were asked for. */
const SIZES = [2, 4, 8, 16];

/** The plan that a repair must pass. @param {Examination} examination */
export const fullPlan = ({ plan }) => ({
  ...plan,
  hole: undefined,
  sizes: plan.sizes.length > 1 ? plan.sizes : SIZES,
});

/**
 * @param {Edit[][]} repairs The best first.
 * @param {Note} bug
 * @param {number} changes
 * @returns {Repaired}
 */
export const repairedBy = (repairs, bug, changes = 1) => ({
  suspects: [...new Set(repairs.flat().map(({ line }) => line))].slice(0, MAX_SUSPECTS),
  repair: repairs[0],
  changes,
  bug,
});

/**
 * @template Proof
 * @param {Iterable<Pick<Rewrite, "code" | "files" | "edits">>} rewrites
 * @param {(files: File[]) => Promise<Proof | false | undefined>} isRight
 * @param {() => boolean} isOver
 */
export async function firstThatWorks(rewrites, isRight, isOver) {
  for (const { code, files, edits } of rewrites) {
    if (isOver()) break;
    const proof = await isRight(files);
    if (proof) return { proof, files, repaired: repairedBy([edits], { code }) };
  }
  return undefined;
}
