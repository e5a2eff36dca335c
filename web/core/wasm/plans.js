// Rectangles: why one has no tiling, or else the plan of its construction.
import { borrowCounter } from "./count.js";
import { c, load, memory, reply, reserve, succeed } from "./instance.js";
import { COUNT_CELLS } from "./layout.js";

/** @import { Shape } from "../terms.js" */

/** Making a plan may take a whole count, so each is kept. @type {WeakMap<Shape, Uint8Array>} */
const plans = new WeakMap();

/** Puts the holes at the start of the buffer, and gives the address of some room after them. @param {Shape} shape */
function passHoles({ holes }) {
  const pointer = reserve(8 * holes.length + 4 + COUNT_CELLS);
  new Uint32Array(memory.buffer, pointer).set(holes.flatMap(({ row, col }) => [row, col]));
  return pointer + 8 * holes.length;
}

/** @param {Shape} shape */
export function selectPlan(shape) {
  const pointer = c.internal_select_plan();
  const kept = plans.get(shape);
  if (kept) return new Uint8Array(memory.buffer, pointer).set(kept);
  passHoles(shape);
  borrowCounter();
  const [bytes] = reply(c.internal_plan(shape.rows, shape.cols, shape.holes.length));
  plans.set(shape, new Uint8Array(memory.buffer, pointer, bytes).slice());
}

/** As tromino_obstacle. @param {Shape} shape */
export function findObstacle(shape) {
  load();
  const pointer = passHoles(shape);
  if (shape.holes.length > 1) borrowCounter();
  succeed(c.internal_find_obstacle(shape.rows, shape.cols, shape.holes.length, pointer));
  const [reason] = new Uint32Array(memory.buffer, pointer, 1);
  return { reason, marked: [...new Uint8Array(memory.buffer, pointer + 4, COUNT_CELLS)] };
}
