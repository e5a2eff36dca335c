import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { solve } from "tromino";
import { cellAt } from "../../web/core/terms.js";
import { moveHole, resize, undoBoardEdit } from "../../web/model/board-edits.js";
import { revisit, saveDraft, saveSettings, sharedSettings } from "../../web/model/saving.js";
import { formatNames } from "../../web/text/formats.js";
import { read, seeded } from "../support/helpers.js";
import { ORDERS } from "../support/oracle.js";
import { LATE_SETTINGS, modeTypes } from "../../web/model/modes/index.js";
import { Session } from "../../web/model/session.js";
import { opened } from "../support/sessions.js";
import { sweep } from "../support/sweep.js";

const pick = (list, n) => list[n % list.length];
const cellOf = ({ board }, n) => cellAt(n % board.size ** 2, board.size);
const pointOf = ({ camera: { target } }, n) => ({
  row: target.row + (target.rows * ((n % 97) + 0.5)) / 97,
  col: target.col + (target.cols * ((n % 89) + 0.5)) / 89,
});
const answerRight = ({ round }) =>
  round.state === "asking" && round.answer(round.board.tile(round.question.tile));
const TEXTS = ["", "8 1 5", "2 1 1", "4 9 9", "a;b%3B=&c", "1 3 2 2"];

/** What a user can do: in any mode, and in each. `n` picks the details. */
const ACTIONS = {
  any: [
    (session, n) => session.enter(pick(Object.keys(session.modes), n)),
    (session, n) => session.enter(pick(Object.keys(session.modes), n)),
    (session, n) => resize(session, pick([0, 1, 2, 3, 3, 5, 10, 26], n)),
    (session, n) => moveHole(session, cellOf(session, n)),
    (session) => undoBoardEdit(session),
    (session, n) => session.edit({ order: pick(ORDERS, n) }),
    (session, n) => session.edit(pick([{ colors: "three" }, { coords: "xy" }, { loop: true }], n)),
    (session, n) => session.camera.zoom(pick([0.3, 1.7, 9], n), pointOf(session, n)),
    (session, n) => session.camera.pan((n % 7) - 3.3, (n % 5) / 3),
    (session) => session.zoomIn(),
    (session, n) =>
      session.mode.panels[0] && session.setPanel(pick(session.mode.panels, n), n % 3 > 0),
  ],
  watch: [
    ({ mode, player }, n) => mode.goTo(n % (player.length + 1)),
    ({ mode, player }, n) => mode.scrubTo(n % (player.length + 1)),
    ({ mode }) => mode.toggleFollowing(),
    (session, n) => session.edit({ pace: pick(["proof", "code", "levels"], n) }),
    (session, n) => session.edit({ speed: pick(["0.25x", "4x", 3, null], n) }),
    (session, n) => {
      session.player.play();
      for (let frame = 0; frame < n % 20; frame++) session.tick(frame * 200);
      session.player.pause();
    },
    ({ mode }, n) => mode.judge.setOptions({ format: pick(formatNames(), n) }),
    ({ mode }, n) => mode.judge.setOptions({ format: "csv", heading: pick(TEXTS, n), width: 3 }),
    ({ mode }, n) => mode.judge.setInput(pick(TEXTS, n)),
  ],
  predict: [
    ({ mode }) => (answerRight(mode), mode.next()),
    ({ mode }) => answerRight(mode),
    (session, n) => session.mode.placer.tap(pointOf(session, n), false),
    ({ mode }) => mode.hint(),
    ({ mode }) => mode.giveUp(),
    ({ mode }) => mode.next(),
    ({ mode }) => mode.round.questions.forEach(() => (mode.giveUp(), mode.next())),
    ({ mode }) => mode.playAgain(),
    ({ mode }) => mode.round.question && mode.review(mode.round.question.tile),
  ],
  hand: [
    (session, n) => session.mode.placer.tap(pointOf(session, n), false),
    (session, n) => session.mode.placer.tap(pointOf(session, n), false),
    ({ mode }, n) => mode.travel(pick([-1, -1, 1], n)),
    ({ mode }) => (mode.setHint(true), mode.placer.confirm()),
    ({ mode }) => mode.finish(),
    ({ mode }) => mode.leaveDeadEnd(),
    ({ mode }) => mode.clear(),
  ],
  check: [
    ({ mode }, n) => mode.work.type(solve(`${pick([2, 8, 64], n)} 1 0`).repeat(1 + (n % 2))),
    ({ mode }) => mode.work.replace({ source: "junk", fileName: "a.txt" }),
    ({ mode }) => mode.work.showExample(),
    ({ mode }) => mode.work.restore(),
    ({ mode }, n) => mode.work.choose({ input: pick(TEXTS, n) }),
    ({ mode }, n) => mode.work.choose({ options: { format: pick(formatNames(), n) } }),
    ({ mode }, n) => mode.work.choose({ labels: pick(["colors", null], n) }),
    ({ mode }, n) =>
      mode.examination?.cases.length && mode.showCase(n % mode.examination.cases.length),
  ],
  learn: [({ mode }, n) => mode.advance(pick([1, 1, -1], n)), ({ mode }, n) => mode.goTo(n % 9)],
  run: [({ mode }, n) => mode.open({ source: pick(TEXTS, n), language: pick(["c", "python"], n) })],
};

/** What is on screen, read from the state itself and not from what it saves. */
function onScreen(session) {
  const { board, seed, modeName, colors, coords, player, camera, openPanels, mode } = session;
  const own = {
    watch: () => [mode.judge.options, mode.judge.input],
    predict: () => [{ ...mode.round }, mode.result],
    hand: () => [mode.fits && mode.position, mode.analysis?.ways],
    check: () => [
      mode.work.text.source,
      mode.work.choices,
      mode.examination?.verdict,
      mode.caseIndex,
    ],
    learn: () => [mode.screen.id],
    run: () => [mode.code, mode.setAside],
  };
  return {
    settings: [board, seed, modeName, colors, coords, [...openPanels].sort()],
    player: [player.pace, player.step, player.speed, player.loop],
    camera: [camera.view, camera.following],
    own: own[modeName](),
  };
}

const actions = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat()), {
  maxLength: 40,
  size: "max",
});

function perform(session, [general, which, n]) {
  pick(ACTIONS[general ? "any" : session.modeName], which)(session, n);
}

sweep("after any actions, loading what was saved gives the same state, in every mode", () => {
  const seen = new Set();
  const holds = (start, steps, later) => {
    const session = opened(start);
    for (const step of steps) perform(session, step);
    const link = Object.fromEntries(
      new URLSearchParams(`${new URLSearchParams(saveSettings(session))}`),
    );
    for (const name of Object.keys(link)) seen.add(name);
    if (!["check", "run"].includes(session.modeName))
      assert.deepEqual(onScreen(opened(link)), onScreen(session));

    const reloaded = opened(link, JSON.parse(JSON.stringify(saveDraft(session))));
    assert.deepEqual([reloaded.errors.size, onScreen(reloaded)], [0, onScreen(session)]);
    assert.deepEqual(saveSettings(reloaded), link);
    // What is out of sight shows when each mode is entered, and when its work is undone.
    for (const name of later) {
      const drawsAnew = session.seed === undefined && !session.modes[name].boardOfWork();
      if (name === "predict" && drawsAnew) continue;
      for (const each of [session, reloaded]) {
        each.enter(name);
        if (name === "hand") each.mode.travel(-1);
        else undoBoardEdit(each);
      }
      if (name === "predict" && session.seed === undefined && !session.mode.round.touched) return;
      assert.deepEqual(onScreen(reloaded), onScreen(session));
    }
  };
  const start = fc.record({ seed: fc.constantFrom(undefined, "ada", "a.b_c") });
  const later = fc.shuffledSubarray(["watch", "predict", "hand", "check", "run"], { minLength: 5 });
  fc.assert(fc.property(start, actions, later, holds), seeded(600));
  for (const name of [
    "tiles",
    "round",
    "view",
    "panels",
    "judge",
    "judge-input",
    "format",
    "speed",
  ])
    assert.ok(seen.has(name), name);
});

test("nothing that is done outside a mode costs its work", () => {
  const holds = (steps, seed) => {
    const session = opened({ mode: "predict", hole: "5,5", seed });
    session.mode.hint();
    const { round } = session.mode;
    session.enter("hand");
    session.mode.finish();
    const { code } = session.mode;
    session.enter("watch");
    for (const step of steps) {
      perform(session, step);
      if (session.modeName !== "check") session.enter("watch");
    }
    session.enter("hand");
    assert.equal(session.mode.code, code);
    session.enter("predict");
    assert.equal(session.mode.round, round);
  };
  fc.assert(fc.property(actions, fc.constantFrom(undefined, "ada"), holds), seeded(200));
});

test("actions change the state, with no view to do it for them", () => {
  const session = opened({ mode: "hand", tiles: "1.2.0.17" });
  session.apply({ k: 3 });
  assert.deepEqual([session.mode.code, session.mode.position.rows], [undefined, 8]);
  assert.equal(session.mode.analysis.ways, 30355n);
  session.apply({ mode: "predict", k: 5 });
  assert.deepEqual([session.mode.round.board.k, session.camera.span], [5, 16]);
});

test("a change of size and back loses nothing", () => {
  for (const mode of ["predict", "hand"]) {
    for (const sizes of [
      [4, 3],
      [2, 3],
      [2, 1, 2, 3],
    ]) {
      const session = opened({ mode, k: "3", hole: "5,5" });
      if (mode === "hand") session.mode.finish();
      else answerRight(session.mode);
      const before = onScreen(session);
      for (const k of sizes) resize(session, k);
      assert.deepEqual(onScreen(session), before);
    }
  }
});

test("a seeded student keeps their board, whatever they click before the first answer", () => {
  const session = opened({ seed: "ada" });
  const { hole } = session.board;
  resize(session, 4);
  moveHole(session, { row: 0, col: 0 });
  const reloaded = opened(saveSettings(session));
  reloaded.enter("predict");
  assert.deepEqual([reloaded.board.k, reloaded.board.hole], [3, hole]);
});

test("going back restores the place and keeps later work, and Share leaves attempts out", () => {
  const session = opened({ mode: "predict", seed: "ada" });
  const place = saveSettings(session);
  answerRight(session.mode);
  session.enter("hand");
  session.mode.finish();
  session.edit({ mode: "watch", k: 10, theme: "dark" });
  revisit(session, place);
  assert.deepEqual(
    [session.modeName, session.board.k, session.mode.round.score],
    ["predict", 3, 1],
  );
  assert.deepEqual(sharedSettings(session), {
    k: "3",
    seed: "ada",
    mode: "predict",
    theme: "dark",
  });
});

test("every setting is documented and typed", () => {
  for (const name of Object.keys(opened({}).settings)) {
    assert.match(read("docs/element.md"), new RegExp(`^\\|[^|]*\`${name}\``, "m"));
    if (name !== "lang")
      assert.match(
        read("web/element-globals.d.ts"),
        new RegExp(`get ${name.replace("-", "")}\\(`, "i"),
      );
  }
});

test("by hand, each size keeps its tiles, and passing another costs no Redo", () => {
  const session = opened({ mode: "hand", k: "3" });
  const { mode } = session;
  mode.finish();
  const { code } = mode;
  resize(session, 2);
  mode.finish();
  resize(session, 3);
  assert.equal(mode.code, code);

  const undone = opened({ mode: "hand", tiles: "1.2.0.17" });
  undone.mode.travel(-1);
  for (const k of [3, 2]) resize(undone, k);
  undone.mode.travel(1);
  assert.equal(undone.mode.code, "1.2.0.17");
});

test("Undo of the hole never takes a round away, and gives typed input back", () => {
  const session = opened({});
  session.mode.judge.setInput("8 2 2 oops");
  moveHole(session, { row: 5, col: 5 });
  assert.equal(session.mode.judge.input, "8 5 5");
  undoBoardEdit(session);
  assert.equal(session.mode.judge.input, "8 2 2 oops");

  session.enter("predict");
  moveHole(session, { row: 1, col: 1 });
  session.mode.giveUp();
  undoBoardEdit(session);
  assert.ok(session.mode.round.touched);
});

test("the settings that are named ahead of the late modes are theirs", () => {
  const { watch, run } = modeTypes();
  const early = new Session(() => ({ watch, run })).settings;
  const late = Object.keys(new Session().settings).filter((name) => !(name in early));
  assert.deepEqual(late, LATE_SETTINGS);
});
