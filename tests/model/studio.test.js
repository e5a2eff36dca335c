// The studio's state, over a client that answers when the test says so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Session } from "../../web/model/session.js";
import { countCalls } from "../../web/model/modes/run/studio/call-counts.js";
import { runOfReplay } from "../../web/model/modes/run/studio/replay-run.js";
import { Studio } from "../../web/model/modes/run/studio/studio.js";

const cell = (row, col) => ({ row, col });
const write = (row, col, tile) => ({
  kind: "write",
  line: 1,
  frame: 0,
  cell: cell(row, col),
  tile,
  text: `${tile}`,
});
const replayOf = (hole) => ({
  size: 2,
  hole,
  ofRecursion: true,
  frames: [{ name: "cover", line: 0, parent: -1, args: [] }],
  steps: [write(0, 1, 1), write(1, 0, 1), write(1, 0, 2), write(1, 2, 2)],
  wrong: { step: 3, cells: [cell(1, 0)] },
});
const report = {
  verdict: "fail",
  runs: 4,
  failed: 1,
  sizes: [{ size: 2, runs: 4, failed: 1, map: ["X.", ".."] }],
};
const RESULT = {
  reports: { en: report },
  diagnostics: [],
  replay: replayOf(cell(0, 0)),
};

function start(connect = async (client) => client) {
  const asked = [];
  const ask = (what, signal, onProgress) =>
    new Promise((resolve, reject) => {
      asked.push({ what, resolve, onProgress });
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  const client = {
    test: (what, { signal, onProgress }) => ask(what, signal, onProgress),
    replay: ask,
    download: (what, { signal, onProgress }) => ask(what, signal, onProgress),
    close() {},
  };
  const mode = new Session().modes.run;
  const studio = new Studio(mode, () => connect(client));
  mode.attach(studio);
  mode.open({ source: "int main() {}", language: "c" });
  return { studio, asked };
}

async function tested() {
  const { studio, asked } = start();
  const running = studio.run();
  await settle();
  asked.pop().resolve(RESULT);
  await running;
  return { studio, asked };
}

test("a replay's marks follow overwrites, and leave out what is off the board", () => {
  const run = runOfReplay(replayOf(cell(0, 0)));
  const marksAt = (step) => run.marks(undefined, step).map(({ number, cells }) => [number, cells]);
  assert.deepEqual(marksAt(2), [[1, [cell(0, 1), cell(1, 0)]]]);
  assert.deepEqual(marksAt(4), [
    [1, [cell(0, 1)]],
    [2, [cell(1, 0)]],
  ]);
  assert.equal(run.strays, true);
});

test("maps fill in as it runs, and a stopped run hears no more", async () => {
  const { studio, asked } = start();
  const running = studio.report("en");
  await settle();
  const hear = (hole) =>
    asked[0].onProgress({ stage: "running", runs: [{ size: 2, hole, outcome: "wrong" }] });
  hear(cell(1, 0));
  studio.stop();
  hear(cell(1, 1));
  await assert.rejects(running, { code: "run-stopped" });
  assert.deepEqual(Object.keys(studio.maps.get(2).places), ["2"]);
  assert.equal(studio.progress, undefined);
});

test("Stop ends the search, and keeps the verdict and its replays", async () => {
  const { studio, asked } = start();
  const running = studio.report("en");
  await settle();
  asked.pop().onProgress({ stage: "searching", result: RESULT });
  assert.deepEqual([studio.reports.en.verdict, studio.player.step], ["fail", 3]);
  studio.stop();
  assert.deepEqual(await running, report);
  assert.deepEqual([studio.error, studio.searchStopped], [undefined, true]);
  const board = { size: 2, hole: cell(1, 1) };
  studio.choose(board);
  await settle();
  assert.deepEqual(asked[0].what, board);
});

test("a repair that arrives leaves the replay where the student has it", async () => {
  const { studio, asked } = start();
  const running = studio.report("en");
  await settle();
  asked[0].onProgress({ stage: "searching", result: RESULT });
  studio.goTo(1);
  asked[0].resolve({ ...RESULT, reports: { en: { ...report, suspects: [1] } } });
  assert.deepEqual([(await running).suspects, studio.player.step], [[1], 1]);
});

test("a replay opens at its fault, and Play stops there", async () => {
  const { studio } = await tested();
  const { player } = studio;
  assert.equal(player.step, 3);
  studio.goTo(0);
  player.setSpeed({ fixedSpeed: 100, factor: 1 });
  player.play();
  for (const now of [0, 200, 400]) studio.tick(now);
  assert.deepEqual([player.step, player.playing], [3, false]);
});

test("of holes chosen quickly, the last is shown", async () => {
  const { studio, asked } = await tested();
  for (const hole of [cell(0, 1), cell(1, 0), cell(1, 1)]) {
    studio.choose({ size: 2, hole });
    await settle();
  }
  for (const { what, resolve } of asked) {
    resolve(replayOf(what.hole));
    await settle();
  }
  assert.deepEqual(
    asked.map(({ what }) => what.hole),
    [cell(0, 1), cell(1, 1)],
  );
  assert.deepEqual(studio.shown.replay.hole, cell(1, 1));
});

test("results are stale only while the program differs from the one that ran", async () => {
  const { studio } = await tested();
  const { source } = studio.tested;
  studio.draft.type(`\n${source}`, false);
  assert.equal(studio.stale, true);
  studio.draft.type(source, false);
  assert.equal(studio.stale, false);
  studio.draft.chooseOptions({ template: "{k} {row} {col}" });
  assert.deepEqual([studio.stale, studio.edited], [true, false]);
});

test("a run waits for toolchains that are being prepared", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let tries = 0;
  const { studio, asked } = start(async (client) => {
    if (tries++ === 0) throw Object.assign(new Error(), { code: "toolchains-preparing" });
    return client;
  });
  studio.run();
  await settle();
  assert.deepEqual([studio.toolchain.preparing, asked.length], [true, 0]);
  t.mock.timers.runAll();
  await settle();
  assert.deepEqual([studio.toolchain.preparing, asked.length], [false, 1]);
});

test("a download starts before its size is known, and a second press leaves it going", async () => {
  const { studio, asked } = start();
  const { toolchain } = studio;
  for (let press = 0; press < 2; press++) {
    toolchain.fetch("python");
    await settle();
  }
  assert.deepEqual(
    asked.map(({ what }) => what),
    ["python"],
  );
  asked[0].onProgress({ stage: "downloading", done: 1, total: 9 });
  assert.deepEqual([toolchain.fetching.done, toolchain.fetching.total], [1, 9]);
});

test("calls are counted from replays that leave the shown one alone, and not once stopped", async () => {
  const { studio, asked } = await tested();
  const counting = countCalls(studio);
  await settle();
  asked.pop().resolve({ ofRecursion: true, outcome: "right", calls: 5 });
  assert.deepEqual(await counting, [{ size: 2, calls: 5 }]);
  assert.equal(studio.shown.replay, RESULT.replay);
  const stopped = countCalls(studio);
  await settle();
  studio.stop();
  assert.deepEqual([await stopped, studio.error], [undefined, undefined]);
});

test("nothing is run under an assignment that cannot be read, until it is replaced", async () => {
  const { studio, asked } = start();
  studio.session.apply({ assignment: "{" });
  await assert.rejects(studio.report("en"), { code: "bad-assignment" });
  assert.deepEqual([asked, studio.progress], [[], undefined]);
  studio.session.apply({ assignment: { version: 1, maxSize: 4 } });
  studio.run();
  await settle();
  assert.deepEqual(asked[0].what.options, { maxSize: 4 });
});
