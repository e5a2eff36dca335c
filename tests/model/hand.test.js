import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { cellsOf } from "../../web/core/terms.js";
import { toggleHole } from "../../web/model/board-edits.js";
import { saveDraft, saveSettings } from "../../web/model/saving.js";
import { seeded } from "../support/helpers.js";
import { bruteForceWays } from "../support/oracle.js";
import { opened } from "../support/sessions.js";

const byHand = (board) => opened({ mode: "hand", ...board });
const tap = (mode, row, col) => mode.placer.tap({ row: row + 0.5, col: col + 0.5 }, false);

/** The oracle counts on squares, so the rest of one is taken. */
function waysLeft({ rows, cols, holes, tiles }) {
  const taken = Array.from({ length: 49 }, (_, at) => +(at >= 7 * rows || at % 7 >= cols));
  for (const { row, col } of [...holes, ...tiles.flatMap(cellsOf)]) taken[7 * row + col]++;
  assert.ok(taken.every((count) => count < 2));
  return bruteForceWays(7, taken);
}

test("on any board the count is right, and the hints finish it if anything can", () => {
  const seen = new Set();
  const side = fc.noBias(fc.integer({ min: 1, max: 7 }));
  const cells = fc.uniqueArray(fc.noBias(fc.nat(48)), { maxLength: 4 });
  const holds = (rows, cols, holes, taps) => {
    const onBoard = (list) =>
      list
        .map((at) => ({ row: Math.floor(at / cols), col: at % cols }))
        .filter((c) => c.row < rows);
    const { mode, errors } = byHand({ rows, cols, holes: onBoard(holes) });
    assert.equal(errors.size, 0);
    const possible = waysLeft(mode.position) > 0n;
    for (const { row, col } of onBoard(taps)) tap(mode, row, col);
    assert.equal(mode.analysis.ways, waysLeft(mode.position));
    seen.add(`${possible} ${mode.analysis.ways > 0n}`);
    const { code } = mode;
    mode.leaveDeadEnd();
    if (!possible) return assert.equal(mode.code, code);
    while (mode.analysis.rest.length > 0) {
      mode.setHint(true);
      mode.placer.confirm();
    }
    const { position } = mode;
    assert.equal(3 * position.tiles.length + position.holes.length, rows * cols);
    assert.equal(waysLeft(position), 1n);
  };
  fc.assert(fc.property(side, side, cells, cells, holds), seeded(200));
  assert.equal(seen.size, 3);
});

test("a new hole takes off the tile under it, and Undo brings back the board too", () => {
  const session = byHand({ tiles: "2.4.6..002n" });
  const { mode } = session;
  toggleHole(session, { row: 0, col: 0 });
  assert.deepEqual([mode.code, mode.history.displaced], ["2.4.6.00.2n", 1]);
  const again = opened(saveSettings(session), JSON.parse(JSON.stringify(saveDraft(session))));
  for (const each of [session, again]) {
    each.mode.travel(-1);
    assert.deepEqual([each.mode.code, each.shape.holes], ["2.4.6..002n", []]);
  }
});

test("work comes back on its own board, after a visit to another", () => {
  for (const tiles of ["2.4.6..002n", "1.2.0.17"]) {
    for (const other of [{ k: 3 }, { rows: 20, cols: 30 }]) {
      const session = byHand({ tiles });
      session.edit({ mode: "watch", ...other });
      session.enter("hand");
      assert.deepEqual([session.mode.code, session.mode.fits], [tiles, true]);
    }
  }
});

test("a board with a side above 16 gives way to one that fits", () => {
  const { mode } = byHand({ rows: 3, cols: 20 });
  assert.equal(mode.fits, false);
  mode.useSmallerBoard();
  assert.equal(mode.fits, true);
});
