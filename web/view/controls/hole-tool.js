// Dragging the hole, moving it by keyboard, and taking a move back.
import { moved, nearestCell, regionOf } from "../../core/terms.js";
import { holeSide } from "../../figure/tiles.js";
import { moveHole, undoBoardEdit } from "../../model/board-edits.js";
import { h, setAttributes, setText } from "../dom.js";
import { ARROWS, historyDirection } from "../keys.js";
import { button } from "./widgets.js";

/** @import { Point } from "../../core/terms.js" */
/** @import { Context } from "../modes/contract.js" */

const FINGER_WIDTH = 36;

/** @param {Context} context @param {Point} point @param {boolean} [touch] */
export function isOnHole({ session, boardCanvas }, point, touch = false) {
  const { viewport } = boardCanvas;
  const { holes } = session.shape;
  if (session.lock || holes.length !== 1) return false;
  const [{ row, col }] = holes;
  const reach =
    Math.max(viewport.scale, holeSide(viewport), touch ? FINGER_WIDTH : 0) / 2 / viewport.scale;
  return Math.abs(point.row - row - 0.5) <= reach && Math.abs(point.col - col - 0.5) <= reach;
}

/** @param {Context} context @param {Point | undefined} point */
export function showGrabCursor(context, point) {
  setAttributes(context.boardCanvas.canvas, {
    "data-cursor": point && isOnHole(context, point) && "grab",
  });
}

/** @param {Context} context @param {Point} point @param {boolean} touch */
export function grabHole(context, point, touch) {
  const { session } = context;
  if (!isOnHole(context, point, touch)) return undefined;
  const movesBefore = session.earlierHoles.length;
  return {
    move: (/** @type {Point} */ to) =>
      moveHole(session, nearestCell(to, session.shape), session.earlierHoles.length > movesBefore),
  };
}

/** Shift and an arrow move the hole far enough to see. @param {Context} context @param {KeyboardEvent} event */
export function nudgeHole({ session }, event) {
  const direction = event.shiftKey && ARROWS[event.key];
  const { shape, camera } = session;
  if (!direction || shape.holes.length !== 1) return false;
  moveHole(
    session,
    moved(shape.holes[0], direction, shape, Math.ceil(camera.span / 64)),
    event.repeat,
  );
  camera.reveal(regionOf(session.shape.holes[0]));
  return true;
}

/** A row that shows once the hole has been moved, or several holes have gone at once. @param {Context} context */
export function createHoleUndo({ session, words, boardCanvas }) {
  function undo() {
    undoBoardEdit(session);
    if (!lastChange()) boardCanvas.focus();
  }
  function lastChange() {
    const [from, board] = [session.earlierHoles.at(-1), session.earlierBoards.at(-1)];
    if (from) return words.holeMoved(session.pairOf(from));
    const count = board?.holes.length ?? 0;
    return count > session.shape.holes.length + 1 ? words.holesWent(count) : "";
  }
  const note = h("span", { class: "note" });
  const element = h("div", { class: "row undo" }, note, button(words.undo, undo));
  return {
    element,
    render() {
      const change = lastChange();
      element.hidden = !change;
      setText(note, change);
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      const changes = session.earlierHoles.length + session.earlierBoards.length;
      const used = historyDirection(event) === -1 && changes > 0;
      if (used) undoBoardEdit(session);
      return used;
    },
  };
}
