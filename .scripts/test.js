// Builds dist/, then runs the tests, or those whose path contains an argument. The second tier runs
// alone, with --slow.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";

const SECOND_TIER = /^tests.(slow|hosts|sandbox)\b/;

const slow = process.argv.includes("--slow");
const filters = process.argv.slice(2).filter((word) => word !== "--slow");
const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" })
  .map((path) => join("tests", path))
  .filter((path) => path.endsWith(".test.js") && !path.includes("node_modules"))
  .filter((path) => SECOND_TIER.test(path) === slow)
  .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));

if (files.length === 0) {
  console.error(`No test file matches ${filters.join(" or ")}`);
  process.exit(1);
}
run(process.execPath, [".scripts/build.js"]);
if (slow) run(process.execPath, [".scripts/build-toolchains.js"]);
run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files.sort()]);
