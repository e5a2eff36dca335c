import assert from "node:assert/strict";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { cached } from "../../web/cli/run/agent/cache.js";

const skip = process.platform === "win32";

test("a cached file is reused, unless another user could have written it", { skip }, (t) => {
  const base = (process.env.XDG_CACHE_HOME = mkdtempSync(join(tmpdir(), "cache-")));
  t.after(() => rmSync(base, { recursive: true }));
  let made = 0;
  const get = (name) => `${cached(name, () => Buffer.from(`${++made}`))}`;
  assert.deepEqual([get("a"), get("a"), get("b")], ["1", "1", "2"]);
  for (const path of [join(base, "tromino/a"), join(base, "tromino"), base]) {
    const expected = `${made + 1}`;
    chmodSync(path, 0o777);
    assert.equal(get("a"), expected, path);
    chmodSync(path, 0o700);
  }
});
