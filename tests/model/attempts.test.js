import assert from "node:assert/strict";
import { test } from "node:test";
import { resize } from "../../web/model/board-edits.js";
import { saveSettings } from "../../web/model/saving.js";
import { opened } from "../support/sessions.js";

const LINK = { k: "3", seed: "v2:ada", lock: "true", mode: "predict" };

test("a locked round holds the board and Watch, resumes, and moves on to a new board", () => {
  const session = opened({ ...LINK, mode: "watch" });
  const { mode, board } = session;
  session.player.animated = false;
  resize(session, 1);
  session.enter("watch");
  assert.deepEqual(saveSettings(session), LINK);
  while (mode.round.state !== "over") {
    mode.giveUp();
    mode.next();
  }
  assert.ok(session.canEnter("watch"));
  mode.playAgain();
  assert.deepEqual(saveSettings(session), { ...LINK, attempt: "2" });
  assert.notEqual(session.board.tile(1).shape, board.tile(1).shape);
  assert.ok(session.locked);
  mode.giveUp();
  const resumed = opened(saveSettings(session)).mode;
  assert.deepEqual(resumed.progress, mode.progress);
  assert.deepEqual(mode.progress.answers, [{ tile: 1, answer: "shown", right: false, hints: 0 }]);
});
