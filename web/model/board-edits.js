// The user's changes to the board: its holes and its size.
import { sameCell } from "../core/terms.js";
import { holesWithin, toggledHoles } from "./shape.js";

/** @import { Cell, Extent } from "../core/terms.js" */
/** @import { Session } from "./session.js" */
/** @import { Changes } from "./settings.js" */

/** The smallest square beyond 2^k on which every hole works. */
const FIRST_OTHER = { rows: 7, cols: 7 };

/** A finished board stays finished at its new size. @param {Session} session */
const stepAfterResize = ({ player }) => (player.step > 0 && player.atEnd ? "end" : 0);

/** The settings that put holes on the board that shows. @param {Session} session @param {readonly Cell[]} holes */
const withHoles = (session, holes) =>
  session.changesFor({ rows: session.shape.rows, cols: session.shape.cols, holes });

/** Makes a change that can be taken back, if it is to an other board. @param {Session} session @param {Changes} changes */
function editOther(session, changes) {
  const { other, shape, earlierBoards } = session;
  session.edit(changes);
  if (other && session.shape !== shape) session.earlierBoards = [...earlierBoards, other];
}

/** @param {Session} session @param {readonly Cell[]} holes */
export const setHoles = (session, holes) => editOther(session, withHoles(session, holes));

/** @param {Session} session @param {Cell} cell */
export const toggleHole = (session, cell) => setHoles(session, toggledHoles(session.shape, cell));

/** @param {Session} session @param {Cell} hole @param {boolean} [sameDrag] Then it is undone with the last move. */
export function moveHole(session, hole, sameDrag = false) {
  const { holes } = session.shape;
  if (holes.length !== 1) return setHoles(session, [hole]);
  if (session.lock || sameCell(hole, holes[0])) return;
  const { earlierHoles, earlierBoards } = session;
  session.edit(withHoles(session, [hole]));
  session.earlierHoles = sameDrag ? earlierHoles : [...earlierHoles, holes[0]];
  session.earlierBoards = earlierBoards;
}

/** Takes back the hole's last move, or else the last change to an other board. @param {Session} session */
export function undoBoardEdit(session) {
  const { earlierHoles, earlierBoards } = session;
  const [hole, board] = [earlierHoles.at(-1), earlierBoards.at(-1)];
  if (hole) session.edit(withHoles(session, [hole]));
  else if (board) session.edit(session.changesFor(board));
  session.earlierHoles = earlierHoles.slice(0, -1);
  session.earlierBoards = hole ? earlierBoards : earlierBoards.slice(0, -1);
}

/** Goes back to the last other board, or starts a first. @param {Session} session */
export function openOther(session) {
  if (!session.lastOther) return reshape(session, FIRST_OTHER);
  const { rows, cols, holes } = session.lastOther;
  session.edit({ rows, cols, holes, step: stepAfterResize(session) });
}

/** Asks for a rectangle, with the holes that it can keep. @param {Session} session @param {Extent} extent */
export function reshape(session, extent) {
  const holes = holesWithin(session.shape.holes, extent);
  editOther(session, { ...extent, holes, step: stepAfterResize(session) });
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
