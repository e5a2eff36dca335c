import assert from "node:assert/strict";
import { test } from "node:test";
import { hashSources } from "../../.scripts/c-sources.js";
import * as generated from "../../web/core/generated.js";

test("the embedded module was built from today's C", () => {
  assert.equal(
    generated.sourceHash,
    hashSources(),
    "web/core/generated.js is stale: run ./build.sh",
  );
});
