// Writes web/core/generated.js from the two modules named on the command line: without SIMD, then with.
import { readFileSync, writeFileSync } from "node:fs";
import { bytesToText } from "../web/core/byte-text.js";
import { hashSources } from "./c-sources.js";
import { makePatch } from "./make-patch.js";

const [portable, simd] = process.argv.slice(2).map((path) => readFileSync(path));
const values = {
  sourceHash: hashSources(),
  wasmText: bytesToText(portable),
  simdPatchText: bytesToText(makePatch(portable, simd)),
};
const lines = Object.entries(values).map(
  ([name, value]) => `/** @type {string} */\nexport const ${name} = ${JSON.stringify(value)};\n`,
);
writeFileSync(
  new URL("../web/core/generated.js", import.meta.url),
  `// Written by ./build.sh from c/. Do not edit.\n${lines.join("")}`,
);
