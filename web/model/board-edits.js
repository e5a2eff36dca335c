// The user's changes to the board: its holes and its size.
import { sameCell } from "../core/terms.js";
import { holesWithin, toggledHoles } from "./shape.js";

/** @import { Cell, Extent } from "../core/terms.js" */
/** @import { Session } from "./session.js" */

/** A finished board stays finished at its new size. @param {Session} session */
const stepAfterResize = ({ player }) => (player.step > 0 && player.atEnd ? "end" : 0);

/** @param {Session} session @param {readonly Cell[]} holes */
export function setHoles(session, holes) {
  const { rows, cols } = session.shape;
  session.edit(session.changesFor({ rows, cols, holes }));
}

/** @param {Session} session @param {Cell} cell */
export const toggleHole = (session, cell) => setHoles(session, toggledHoles(session.shape, cell));

/** @param {Session} session @param {Cell} hole @param {boolean} [sameDrag] Then it is undone with the last move. */
export function moveHole(session, hole, sameDrag = false) {
  const { holes } = session.shape;
  if (session.lock || (holes.length === 1 && sameCell(hole, holes[0]))) return;
  const earlier = sameDrag ? session.earlierHoles : [...session.earlierHoles, holes[0]];
  setHoles(session, [hole]);
  if (holes.length === 1) session.earlierHoles = earlier;
}

/** @param {Session} session */
export function undoHoleMove(session) {
  const earlier = session.earlierHoles;
  if (earlier.length === 0) return;
  setHoles(session, earlier.slice(-1));
  session.earlierHoles = earlier.slice(0, -1);
}

/** Asks for a rectangle, with the holes that it can keep. @param {Session} session @param {Extent} extent */
export function reshape(session, extent) {
  const holes = holesWithin(session.shape.holes, extent);
  session.edit({ ...extent, holes, step: stepAfterResize(session) });
}

/**
 * Goes back to work at that size, if there is some. Otherwise it keeps the hole where it is if
 * it fits, or else in the same part of the board.
 * @param {Session} session
 * @param {number} k
 */
export function resize(session, k) {
  const { row, col } = session.board.hole;
  const shift = (row | col) >> k ? session.board.k - k : 0;
  const hole = session.holeIsSeeded ? null : { row: row >> shift, col: col >> shift };
  const work = session.changesFor(session.mode.boardOfWork(k));
  session.edit({ k, hole, step: stepAfterResize(session), ...work });
}
