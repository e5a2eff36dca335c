import assert from "node:assert/strict";
import { test } from "node:test";
import { cover } from "tromino";
import { assertRefused } from "../support/helpers.js";

const hole = { row: 0, col: 0 };
const small = cover({ k: 2, hole });
const huge = cover({ k: 26, hole });

const REFUSALS = [
  [() => cover(), "bad-options", /takes an object/],
  [
    () => cover({ size: 6, hole }),
    "bad-size",
    /^size 6 is not a power of two; try 4 or 8, or give rows and cols/,
  ],
  [() => cover({ size: 0, hole }), "bad-size", /size 0/],
  [() => cover({ size: 2 ** 27, hole }), "bad-size", /to 67108864/],
  [() => cover({ k: -1, hole }), "bad-k", /k -1 .* 0 to 26/],
  [() => cover({ k: 2.5, hole }), "bad-k", /k 2.5/],
  [() => cover({ k: NaN, hole }), "bad-k", /k NaN/],
  [() => cover({ k: 27, hole }), "bad-k", /k 27/],
  [() => cover({ k: 2 ** 32 + 3, hole }), "bad-k", /k 4294967299/],
  [() => cover({ k: "3", hole }), "bad-k", /k "3"/],
  [() => cover({ k: 3n, hole }), "bad-k", /k 3n/],
  [() => cover({ k: 64, hole }), "bad-k", /a side of 64 is k = 6/],
  [() => cover({ k: 3, size: 4, hole }), "size-mismatch", /disagree/],
  [() => cover({ hole }), "missing-size", /k or size/],
  [() => cover({ k: 3 }), "missing-hole", /needs a hole/],
  [() => cover({ k: 3, hole: [2, 2] }), "bad-cell", /hole \[2,2\] is not { row, col }/],
  [() => cover({ k: 3, hole: { row: NaN, col: 1 } }), "bad-cell", /row: NaN/],
  [() => cover({ k: 3, hole: { row: 8, col: 0 } }), "off-board", /\(8, 0\) is off .* 0 to 7/],
  [() => cover({ k: 3, hole: { row: 0, col: 2 ** 32 } }), "off-board", /4294967296/],
  [() => cover({ k: 3, hole, oder: [] }), "unknown-option", /"oder".*order/],
  [() => cover({ k: 3, hole, order: ["tl", "tl", "bl", "br"] }), "bad-order", /each once/],
  [() => small.cells(new Uint32Array(17)), "bad-buffer", /length 16 .* length 17/],
  [() => small.cells(new Int32Array(16)), "bad-buffer", /Int32Array/],
  [() => small.cells(null), "bad-buffer", /not null/],
  [() => huge.cells(), "too-large", /region\(\)/],
  [() => huge.region({ ...hole, rows: 4097, cols: 4096 }), "region-too-large", /16777216/],
  [() => small.region({ row: 1, col: 0, rows: 4, cols: 1 }), "out-of-range", /rows 4 .* to 3/],
  [() => small.tileAt({ row: -1, col: 0 }), "off-board", /cell \(-1, 0\)/],
  [() => small.tile(0), "out-of-range", /1 to 5/],
  [() => cover({ k: 0, hole }).tile(1), "out-of-range", /none on this board/],
  [() => small.timeline("fast"), "bad-choice", /proof, code, levels/],
  [() => small.timeline().step(6), "out-of-range", /step 6/],
];

for (const [action, code, message] of REFUSALS) {
  test(`${code}: ${action.toString().slice(6)}`, () => {
    assertRefused(action, code, message);
    assert.deepEqual([...cover({ k: 1, hole }).cells()], [0, 1, 1, 1]);
  });
}
