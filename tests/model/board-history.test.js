import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boardWithLostHoles,
  moveHole,
  reshape,
  resize,
  switchKind,
  toggleHole,
  undoBoardEdit,
} from "../../web/model/board-edits.js";
import { visitPlaying } from "../../web/model/modes/watch/visit.js";
import { revisit, saveDraft, saveSettings } from "../../web/model/saving.js";
import { migrated, opened } from "../support/sessions.js";

const FOUR_HOLES = { rows: "10", cols: "10", holes: "0,0;3,4;7,7;9,2" };
const reloaded = (session) =>
  opened(saveSettings(session), JSON.parse(JSON.stringify(saveDraft(session))));

test("every edit is undone after a reload, back to its step", () => {
  const session = opened({ ...FOUR_HOLES, step: "3" });
  const links = [
    () => reshape(session, { rows: 20, cols: 10 }),
    () => switchKind(session),
    () => resize(session, 1),
    () => moveHole(session, { row: 1, col: 0 }),
  ].map((edit) => [saveSettings(session), edit()][0]);
  let again = session;
  for (const link of links.reverse()) {
    undoBoardEdit((again = reloaded(again)));
    assert.deepEqual(saveSettings(again), link);
  }
});

test("each kind of board comes back as it was left, whatever the other passed through", () => {
  let session = opened({ k: "5", hole: "9,1", pace: "code", step: "77" });
  const square = saveSettings(session);
  switchKind(session);
  for (const cols of [4, 9]) reshape(session, { rows: 4, cols });
  const other = saveSettings(session);
  for (const link of [square, other, square]) {
    switchKind((session = reloaded(session)));
    assert.deepEqual(saveSettings(session), link);
  }
});

test("Watch keeps its board, step and view through other modes, a look, a reload and Back", () => {
  let session = opened({ mode: "hand", tiles: "1.2.0.17" });
  session.enter("watch");
  resize(session, 10);
  session.mode.goTo(123456);
  session.camera.zoom(2);
  const link = saveSettings(session);
  session.enter("hand");
  assert.equal(session.shape.rows, 4);
  visitPlaying(session);
  assert.equal(session.shape.rows, 4);
  session.enter("hand");
  session = reloaded(session);
  session.enter("watch");
  assert.deepEqual(saveSettings(session), link);
  session.enter("hand");
  revisit(session, link);
  undoBoardEdit(session);
  assert.equal(session.shape.rows, 4);
});

test("a mode with nothing of its own takes the board that shows, and a host's board is for all", () => {
  const session = opened({});
  for (const name of ["hand", "watch"]) session.enter(name);
  reshape(session, { rows: 7, cols: 10 });
  session.enter("hand");
  assert.equal(session.shape.cols, 10);
  session.apply({ k: 2 });
  session.enter("watch");
  assert.equal(session.shape.cols, 4);
});

test("a size that moves or drops holes says so, and Undo brings them back", () => {
  for (const mode of ["watch", "hand"]) {
    for (const [link, shrink] of [
      [FOUR_HOLES, (session) => reshape(session, { rows: 9, cols: 10 })],
      [{ rows: "7", holes: "6,6" }, (session) => reshape(session, { rows: 5, cols: 7 })],
      [{ k: "3", hole: "7,7" }, (session) => resize(session, 2)],
    ]) {
      const session = opened({ mode, ...link });
      const { holes } = session.shape;
      shrink(session);
      assert.deepEqual(boardWithLostHoles(session).holes, holes);
      if (mode === "hand") session.mode.travel(-1);
      else undoBoardEdit(session);
      assert.deepEqual([session.shape.holes, boardWithLostHoles(session)], [holes, undefined]);
    }
  }
  const session = opened(FOUR_HOLES);
  toggleHole(session, { row: 0, col: 0 });
  assert.equal(boardWithLostHoles(session), undefined);
});

test("the properties describe the board that shows", () => {
  for (const [link, ...expected] of [
    [{ rows: "7", cols: "10" }, null, null, null],
    [{ rows: "7", cols: "10", holes: "3,4" }, null, null, { row: 3, col: 4 }],
    [{ rows: "4", holes: "0,1" }, 2, 4, { row: 0, col: 1 }],
  ]) {
    const { k, size, hole } = opened(link).settings;
    assert.deepEqual([k.get(), size.get(), hole.get()], expected);
  }
});

test("a version 2 draft keeps the moves of its hole, on either kind of board", () => {
  for (const settings of [
    { k: "3", hole: "0,0" },
    { rows: "7", cols: "10", holes: "0,0" },
  ]) {
    const earlierHoles = [{ row: 1, col: 1 }];
    const old = { hole: { row: 0, col: 0 }, earlierHoles, showsMore: true };
    const draft = migrated(2, { settings, draft: { modes: {}, session: old } });
    const session = opened(settings, draft);
    assert.deepEqual([saveSettings(session), session.showsMore], [settings, true]);
    const { cols } = session.shape;
    undoBoardEdit(session);
    assert.deepEqual([session.shape.cols, session.shape.holes], [cols, earlierHoles]);
  }
});
