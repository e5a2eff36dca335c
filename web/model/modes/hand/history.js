// The positions that Undo and Redo walk through.
import { sameShape } from "../../../core/shapes.js";
import { covers, samePiece } from "../../../core/terms.js";
import { sameSize } from "../../shape.js";
import { decodePosition, encodePosition } from "./position.js";

/** @import { Extent, Shape } from "../../../core/terms.js" */
/** @import { Position } from "./position.js" */

const MAX_SAVED_EACH_WAY = 200;

export class History {
  /** @type {Position[]} */
  #positions;
  #index = 0;

  /** @param {Shape} board */
  constructor({ rows, cols, holes }) {
    this.#positions = [{ rows, cols, holes, tiles: [] }];
  }

  get position() {
    return this.#positions[this.#index];
  }

  /** The last position at a size, if it has tiles. @param {Extent} extent */
  workAt(extent) {
    const last = this.#positions
      .slice(0, this.#index + 1)
      .findLast((each) => sameSize(each, extent));
    return last?.tiles.length ? last : undefined;
  }

  /** How many tiles the change of board that led here took off. */
  get displaced() {
    const [before, now] = [this.#positions[this.#index - 1], this.position];
    if (!before || sameShape(before, now)) return 0;
    return before.tiles.length - (sameSize(before, now) ? now.tiles.length : 0);
  }

  /** @param {-1 | 1} direction Back, or forward. */
  canTravel(direction) {
    return this.#positions[this.#index + direction] !== undefined;
  }

  /** @param {-1 | 1} direction One in which it can. */
  travel(direction) {
    this.#index += direction;
  }

  /** @param {Position} position */
  push(position) {
    this.#positions.splice(++this.#index, Infinity, position);
  }

  /**
   * Moves to another board, with the tiles that were left there or that still fit.
   * @param {Shape} board
   * @param {boolean} losesHoles Then Undo must come back to this board, even if it is empty.
   */
  moveTo({ rows, cols, holes }, losesHoles) {
    const { position } = this;
    /** @type {Position} */
    const next = { rows, cols, holes, tiles: [] };
    if (sameShape(position, next)) return;
    const before = this.#positions[this.#index - 1];
    const from = sameSize(position, next) ? position : this.workAt(next);
    if (from && (from === position || sameShape(from, next)))
      next.tiles = from.tiles.filter((tile) => !holes.some((hole) => covers(tile, hole)));
    // An empty board that is only passed through takes no step of Undo, and costs no Redo.
    const passing = position.tiles.length === 0 && (!before || !sameShape(before, position));
    if (passing && before && sameShape(before, next)) this.#index--;
    else if (passing && !losesHoles) this.#positions[this.#index] = next;
    else this.push(next);
  }

  /** Gets to a position a tile at a time, so that Undo takes them off one by one. @param {Position} position */
  replay(position) {
    const { tiles } = position;
    const laid = this.position.tiles;
    const continues =
      sameShape(position, this.position) &&
      laid.every((tile, i) => tiles[i] && samePiece(tile, tiles[i]));
    if (!continues && !this.canTravel(-1) && !this.canTravel(1)) this.#index--;
    for (let count = continues ? laid.length + 1 : 0; count <= tiles.length; count++)
      this.push({ ...position, tiles: tiles.slice(0, count) });
  }

  save() {
    const start = Math.max(0, this.#index - MAX_SAVED_EACH_WAY);
    const kept = this.#positions.slice(start, this.#index + MAX_SAVED_EACH_WAY);
    return { codes: kept.map(encodePosition), index: this.#index - start };
  }

  /** Does nothing if it led to other tiles than these. @param {ReturnType<History["save"]>} saved */
  load({ codes, index }) {
    const positions = codes.map(decodePosition);
    const bothEmpty = positions[index].tiles.length + this.position.tiles.length === 0;
    if (bothEmpty || codes[index] === encodePosition(this.position))
      [this.#positions, this.#index] = [positions, index];
  }
}
