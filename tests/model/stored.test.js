// What people have stored in their courses. If one of these fails, fix the code, never the test.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resize } from "../../web/model/board-edits.js";
import { decodePosition, encodePosition } from "../../web/model/modes/hand/position.js";
import { chooseQuestions } from "../../web/model/modes/predict/questions.js";
import { readBoard } from "../../web/model/values.js";
import { load, saveSettings } from "../../web/model/saving.js";
import { migrated, opened } from "../support/sessions.js";
import { assertRefused } from "../support/helpers.js";

test("version 1 seeds give these holes and questions", () => {
  for (const [seed, k, hole, tiles] of [
    ["ada", 3, { row: 5, col: 2 }, [1, 2, 5, 10, 12, 17, 18, 20]],
    ["student-17", 4, { row: 5, col: 13 }, [1, 2, 23, 30, 34, 47, 62, 74]],
    [
      "张三",
      26,
      { row: 33993833, col: 33299016 },
      [
        581999221509133, 581999221509138, 581999221509155, 581999221509212, 1321695975825354,
        1321695975825378, 1321695975825394, 1321695975825397,
      ],
    ],
  ]) {
    const board = readBoard({ k, seed });
    assert.deepEqual(
      [board.hole, chooseQuestions(board, seed).map(({ tile }) => tile)],
      [hole, tiles],
    );
  }
  assertRefused(() => readBoard({ seed: "v3:ada" }), "newer-version", /newer version/);
});

test("version 1 positions", () => {
  const position = {
    rows: 16,
    cols: 16,
    holes: [{ row: 2, col: 3 }],
    tiles: [
      { shape: "br", corner: { row: 15, col: 15 } },
      { shape: "tr", corner: { row: 0, col: 1 } },
    ],
  };
  assert.deepEqual(decodePosition("1.4.35.sf05"), position);
  assert.equal(encodePosition(position), "1.4.35.sf05");
  assertRefused(() => decodePosition("1.4.35.sf0"), "bad-tiles", /cut short/);
  assertRefused(() => decodePosition("1.4.35.sfsf"), "tile-overlap", /overlaps/);
  assertRefused(() => decodePosition("1.2.0.sf"), "off-board", /off the 4 × 4/);
  assertRefused(() => decodePosition("3.anything"), "newer-version", /newer version/);
});

test("version 2 positions", () => {
  const position = {
    rows: 5,
    cols: 16,
    holes: [
      { row: 0, col: 3 },
      { row: 2, col: 5 },
    ],
    tiles: [
      { shape: "br", corner: { row: 4, col: 15 } },
      { shape: "tr", corner: { row: 0, col: 1 } },
    ],
  };
  assert.deepEqual(decodePosition("2.5.16.0311.8v05"), position);
  assert.equal(encodePosition(position), "2.5.16.0311.8v05");
  for (const tiles of ["2.5.16.0311.8v05", "2.2.3..00", "2.4.4..00", "2.5.5.01.2r"]) {
    const session = opened({ mode: "hand", tiles });
    assert.deepEqual([saveSettings(session).tiles, session.errors.size], [tiles, 0]);
  }
  assert.equal(encodePosition(decodePosition("2.16.16.0z.sf05")), "1.4.35.sf05");
  for (const code of ["2.5.16.0311.8v0", "2.5.16.0311", "2.5.17..", "2.0.3.."])
    assertRefused(() => decodePosition(code), "bad-tiles", /cut short/);
  assertRefused(() => decodePosition("2.2.3.00.00"), "tile-overlap", /covers/);
  assertRefused(() => decodePosition("2.2.3.06."), "off-board", /off the 2 × 3/);
  assertRefused(() => decodePosition("2.2.3.0101."), "duplicate-hole", /hole/);
});

test("version 1 rounds", () => {
  const seeded = "1.3.5.2.1234.s6nm99.00r10r02s03a.4.0.1";
  const session = opened({ k: "3", seed: "ada", mode: "predict", round: seeded });
  const { questions, index, score, state, mistake } = session.mode.round;
  assert.deepEqual([index, score, state], [3, 1, "asking"]);
  assert.deepEqual(
    questions.slice(0, 4).map(({ tile, hints, slip, outcome }) => [tile, hints, slip, outcome]),
    [
      [1, 0, undefined, "right"],
      [2, 1, undefined, "right"],
      [5, 0, "off-centre", "shown"],
      [10, 0, "hole-quadrant", undefined],
    ],
  );
  assert.deepEqual(mistake.guess, { corner: { row: 4, col: 0 }, shape: "tl" });
  assert.equal(saveSettings(session).round, seeded);

  const two = opened({
    k: "1",
    hole: "0,1",
    order: "br,tl,tr,bl",
    round: "1.4.2.2.1234.rabc.00r_1.1.0.1.4123.rxyz.00rz",
  });
  two.enter("predict");
  assert.deepEqual([two.mode.round.state, two.mode.result.score], ["over", 1]);
  resize(two, 4);
  assert.deepEqual(
    two.mode.round.questions.map(({ tile }) => tile),
    [1, 2, 11, 12, 19, 44, 48, 81],
  );

  const other = opened({ k: "3", seed: "bob", mode: "predict", round: seeded });
  assert.deepEqual([other.mode.round.touched, other.errors.size], [false, 0]);
});

test("version 1 views, speeds, formats and panels", () => {
  const link = {
    k: "10",
    hole: "2,2",
    judge: "columns;firstIndex=1;order=br,bl,tr,tl;separator=%3B %25;trailing=false;width=4",
    "judge-input": "1024 3 3",
    format: "timus-1401",
    input: "3 1 1",
    labels: "numbers",
    speed: "0.5x",
    view: "1,100.25,7,48.5,follow",
    panels: "judge",
  };
  const session = opened(link);
  assert.deepEqual(session.camera.view, { row: 100.25, col: 7, rows: 48.5, cols: 48.5 });
  assert.deepEqual([session.camera.following, session.player.factor], [true, 0.5]);
  assert.deepEqual(session.mode.judge.options, {
    format: "columns",
    firstIndex: 1,
    order: ["br", "bl", "tr", "tl"],
    separator: "; %",
    trailing: false,
    width: 4,
  });
  assert.deepEqual(saveSettings(session), link);
});

test("the code's language", () => {
  for (const language of ["pseudocode", "cpp", "java", "python"])
    assert.equal(saveSettings(opened({ "code-language": language }))["code-language"], language);
  assert.equal(opened({}).mode.codeLanguage, "c");
  assert.match(opened({ "code-language": "go" }).errors.get("code-language").message, /python/);
});

test("rows, columns and holes", () => {
  for (const [given, saved = given] of [
    [{ rows: "7", cols: "13", holes: "3,4" }],
    [{ rows: "6", cols: "6" }],
    [{ rows: "8", cols: "8", holes: "1,5" }],
    [{ rows: "5", cols: "5", holes: "0,1", panels: "map" }],
    [
      { rows: "4", cols: "5", holes: "(3, 4) (0, 0)" },
      { rows: "4", cols: "5", holes: "0,0;3,4" },
    ],
    [
      { rows: "7", hole: "1,2" },
      { rows: "7", cols: "7", holes: "1,2" },
    ],
    [
      { k: "2", holes: "" },
      { rows: "4", cols: "4" },
    ],
  ]) {
    const session = opened(given);
    assert.deepEqual([saveSettings(session), session.errors.size], [saved, 0]);
  }
});

test("present is a switch, written as true", () => {
  for (const present of ["", "1", "true"])
    assert.deepEqual(saveSettings(opened({ present })), { k: "3", hole: "2,2", present: "true" });
  assert.deepEqual(saveSettings(opened({ present: "false" })), { k: "3", hole: "2,2" });
});

test("a code that is cut short, or from a later version, says so", () => {
  for (const [name, value, code] of [
    ["round", "1.3.5.2.1234.rabc.00", "bad-code"],
    ["round", "1.1.0.0.1234.rabc.00r00r", "bad-code"],
    ["round", "1.3.9.2.1234.rabc.00a", "off-board"],
    ["round", "2.anything", "newer-version"],
    ["view", "1,0,0", "bad-code"],
    ["view", "2,0,0,4", "newer-version"],
    ["format", "v2:textbook", "newer-version"],
    ["format", "textbook;colour=red", "unknown-option"],
    ["judge", "textbook;width=99", "out-of-range"],
  ])
    assert.equal(opened({ [name]: value }).errors.get(name)?.code, code, value);
});

test("version 1 and 2 drafts", () => {
  const judge = { options: { format: "columns" }, input: "2 0 0" };
  const work = { source: "0 1\n1 1", fileName: "a.txt", labels: "numbers", judge };
  const example = { source: "9", isExample: true, judge: { options: {}, input: "8 1 5" } };
  for (const old of [{ work }, { work: example, setAside: work }]) {
    const session = opened({});
    load(session, { mode: "check" }, migrated(1, old));
    assert.equal(session.mode.work.text.source, old.work.source);
    session.mode.work.restore();
    assert.deepEqual(session.mode.work.choices, { ...judge, labels: "numbers" });
    assert.equal(session.mode.examination.verdict, "valid");
  }

  const settings = { k: "3", hole: "0,0", mode: "hand" };
  const draft = {
    modes: {
      hand: { history: { codes: ["1.2.0.", "1.2.0.17", "1.3.0."], index: 2 } },
      check: { text: { source: "mine" }, setAside: { source: "older" }, caseIndex: 0 },
    },
    session: { hole: { row: 0, col: 0 }, earlierHoles: [{ row: 1, col: 1 }], showsMore: true },
  };
  const session = opened(settings, migrated(2, { settings, draft }));
  assert.deepEqual(
    [session.boardState.earlier.length, session.modes.check.work.text.source],
    [1, "mine"],
  );
  session.mode.travel(-1);
  assert.deepEqual([session.mode.code, session.board.k], ["1.2.0.17", 2]);
});

test("the lesson's screens", () => {
  const ids =
    "puzzle counting base-case split centre-tile induction program cost what-next other-boards";
  ids.split(" ").forEach((screen, index) => {
    const session = opened({ mode: "learn", screen });
    assert.deepEqual([session.mode.index, session.errors.size], [index, 0]);
    assert.equal(saveSettings(session).screen, index ? screen : undefined);
  });
});

test("version 2 seeds give these boards and questions", () => {
  for (const [attempt, ...expected] of [
    [1, { row: 7, col: 6 }, ["tr", "tl", "bl", "br"], [1, 2, 5, 7, 9, 10, 13, 17]],
    [2, { row: 5, col: 1 }, ["tr", "tl", "bl", "br"], [1, 3, 5, 7, 8, 12, 16, 19]],
  ]) {
    const { board, questions } = opened({ k: "3", seed: "v2:ada", attempt, mode: "predict" }).mode
      .round;
    assert.deepEqual([board.hole, board.order, questions.map(({ tile }) => tile)], expected);
  }
});
