// Runs every section, or those named as arguments, and exits 1 if a target is missed.
import { cpus } from "node:os";
import { root, run } from "../../.scripts/run.js";
import { figure, printTable, targets } from "./measure.js";

const SECTIONS = ["tiler", "command", "check", "count", "trial", "sandbox", "sizes", "frames"];

run(process.execPath, [".scripts/build.js"], { cwd: root });
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : SECTIONS) {
  await import(`./${name}.js`);
}

const verdict = (value, limit, aim) =>
  value > limit ? "MISSED" : value > aim ? "short of the aim" : "met";
printTable("Targets", [
  ["measure", "result", "must", "aim", ""],
  ...targets.map(([measure, value, limit, aim, unit = "×"]) => [
    measure,
    figure(value) + unit,
    ...[limit, aim].map((bound) => (bound ? `≤ ${bound}${unit}` : "")),
    verdict(value, limit, aim),
  ]),
]);
process.exitCode = targets.some(([, value, limit]) => value > limit) ? 1 : 0;
