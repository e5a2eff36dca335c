import { cover } from "tromino";
import { instantiate } from "../../web/core/load.js";
import { recurse } from "../support/oracle.js";
import { bestRatio, cpuTime, figure, medianRatio, printTable, sample, targets } from "./measure.js";

// The band of web/core/tiler.js.
const BAND_CELLS = 2 ** 17;
const BAND_OFFSET = 16;

const best = (times) => Math.min(...times);
const c = instantiate();
const holeOf = (k) => ({ row: Math.floor(2 ** k * 0.3), col: Math.floor(2 ** k * 0.7) });

function succeed(status) {
  if (status !== 0) throw new Error(`status ${status}`);
}

function measureFill(k) {
  const hole = holeOf(k);
  const count = 4 ** k;
  const board = cover({ k, hole });
  const pointer = c.reserve(BAND_OFFSET + count * 4);
  const bytes = new Uint8Array(c.memory.buffer, pointer, count * 4);
  const into = new Uint32Array(count);
  const options = { repeat: Math.max(1, 4 ** (11 - k)), rounds: k === 12 ? 21 : 5, now: cpuTime };
  const inPlace = { ...options, rounds: 5 * options.rounds, collect: false };
  const plain = () => {
    c.internal_select(k, hole.row, hole.col, 0);
    succeed(c.internal_fill_plain(pointer, count));
  };
  const band = new Uint32Array(c.memory.buffer, pointer + BAND_OFFSET, Math.min(count, BAND_CELLS));
  const copy = () => {
    for (let at = 0; at < count; at += band.length) into.set(band, at);
  };
  const fill = () => succeed(c.fill(k, hole.row, hole.col, pointer, count));
  return {
    ...sample({ memset: () => bytes.fill(1), "fill in linear memory": fill }, inPlace),
    ...sample(
      {
        "into.fill(1)": () => into.fill(1),
        "cells(into)": () => board.cells(into),
        "its copying alone": copy,
      },
      inPlace,
    ),
    ...sample(
      { "allocate and fill": () => new Uint32Array(count).fill(1), "cells()": () => board.cells() },
      options,
    ),
    ...sample(
      {
        "plain recursion, wasm -O3": plain,
        "plain recursion, JavaScript": () => recurse({ k, hole }),
      },
      { ...options, rounds: 3 },
    ),
  };
}

const KS = [8, 10, 12, 13];
const results = KS.map(measureFill);
const at12 = results[KS.indexOf(12)];
const speedUp = (times) =>
  `${figure(best(times["plain recursion, wasm -O3"]) / best(times["fill in linear memory"]))}×`;
printTable("Filling a board, best ms of CPU", [
  ["", ...KS.map((k) => `k = ${k}`)],
  ...Object.keys(at12).map((name) => [name, ...results.map((times) => figure(best(times[name])))]),
  ["plain wasm ÷ fill", ...results.map(speedUp)],
]);
for (const [name, baseline, ratio, limit, aim] of [
  ["fill in linear memory", "memset", bestRatio, 1.5, 1.1],
  ["cells(into)", "into.fill(1)", bestRatio, 1.8, 1.3],
  // Page faults take most of this time. Their cost varies both ways, so a best round is luck.
  ["cells()", "allocate and fill", medianRatio, 1.4, 1.1],
]) {
  targets.push([`${name} ÷ ${baseline}, k = 12`, ratio(at12[name], at12[baseline]), limit, aim]);
}

const rectangle = cover({ rows: 4097, cols: 4097, holes: [holeOf(12)] });
const cells = new Uint32Array(4097 ** 2);
const odd = sample(
  { fill: () => cells.fill(1), tile: () => rectangle.cells(cells) },
  { rounds: 61, collect: false, now: cpuTime },
);
targets.push(["cells(into) ÷ into.fill(1), 4097 × 4097", bestRatio(odd.tile, odd.fill), 2.5, 1.5]);

const SPOTS = 4096;
function accessJobs(k) {
  const board = cover({ k, hole: holeOf(k) });
  const { length, step } = board.timeline();
  const spread = (i, turn, limit) => Math.floor(((i * turn) % 1) * limit);
  const cells = Array.from({ length: SPOTS }, (_, i) => ({
    row: spread(i, Math.SQRT2, board.size),
    col: spread(i, Math.PI, board.size),
  }));
  const steps = cells.map((_, i) => 1 + spread(i, Math.E, length));
  return {
    [`tileAt ${k}`]: (i) => board.tileAt(cells[i % SPOTS]),
    [`step(i) ${k}`]: (i) => step(steps[i % SPOTS]),
  };
}

const access = sample(
  { ...accessJobs(13), ...accessJobs(26) },
  { repeat: 8 * SPOTS, now: cpuTime },
);
const CALLS = ["tileAt", "step(i)"];
printTable("Random access, best ns of CPU", [
  ["", "k = 13", "k = 26"],
  ...CALLS.map((name) => [
    name,
    ...[13, 26].map((k) => figure(best(access[`${name} ${k}`]) * 1e6)),
  ]),
]);
for (const name of CALLS) {
  const ratio = medianRatio(access[`${name} 26`], access[`${name} 13`]);
  targets.push([`${name}, k = 26 ÷ k = 13`, ratio, 2.5]);
}
