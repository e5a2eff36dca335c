// Writes dist/ from the JavaScript and the embedded wasm. Needs no Emscripten.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { simdModule } from "../web/core/modules.js";
import { elementBundle, intakeBundle, smallPageBundle, teachBundle } from "./bundles.js";
import { root } from "./run.js";
import "./vendor.js";

// The types are written on another core while the scripts are bundled.
rmSync(join(root, "dist/types"), { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const tscArguments = [tsc, "--project", ".scripts/tsconfig.types.json"];
const typesWritten = once(
  spawn(process.execPath, tscArguments, { cwd: root, stdio: "inherit" }),
  "exit",
);

await Promise.all([
  build(smallPageBundle),
  build(elementBundle),
  build(teachBundle),
  build(intakeBundle),
]);
writeFileSync(join(root, "dist/tromino.wasm"), simdModule());

const ENTRIES = ["index", "element"];
const COMMONJS = '{ "type": "commonjs" }\n';
// Jest's jsdom environment hides Node's codecs. Only a file's first statement can make it strict.
const NODE_CODECS = `"use strict";
const { TextDecoder, TextEncoder } = globalThis.TextDecoder ? globalThis : process.getBuiltinModule("util");`;

// For loaders that cannot require an ES module, such as Jest's. File by file, so that both entries
// share their classes.
const cjs = join(root, "dist/cjs");
rmSync(cjs, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: [
    ...ENTRIES.map((name) => `web/${name}.js`),
    ...["core", "text", "figure", "model", "view"].map((layer) => `web/${layer}/**/*.js`),
    "web/vendor/chardet.js",
  ],
  outdir: cjs,
  format: "cjs",
  banner: { js: NODE_CODECS },
  logLevel: "warning",
});
writeFileSync(join(cjs, "package.json"), COMMONJS);
// Such a loader's `import` gets the same copy as its `require`.
for (const name of ENTRIES) {
  const names = Object.keys(await import(`../web/${name}.js`)).join(", ");
  writeFileSync(
    join(cjs, `${name}.mjs`),
    `import entry from "./${name}.js";\n\nexport const { ${names} } = entry;\n`,
  );
}

const [status] = await typesWritten;
if (status !== 0) process.exit(1);
// Of the model and the view, only the element and the modes' names are public.
const types = join(root, "dist/types");
const element = readFileSync(join(types, "view/element.d.ts"), "utf8")
  .replace(/ *\/\*\*\s+\* Only Tromino's own page[^]*?constructor\(.*\n/, "")
  .replace(/^import .*\n/gm, "");
const { modeTypes } = await import("../web/model/modes/index.js");
const modeNames = Object.keys(modeTypes()).map((name) => `"${name}"`);
for (const folder of ["model", "view"]) rmSync(join(types, folder), { recursive: true });
for (const [path, text] of [
  ["view/element.d.ts", element],
  ["model/modes/index.d.ts", `export type ModeName = ${modeNames.join(" | ")};\n`],
]) {
  mkdirSync(dirname(join(types, path)), { recursive: true });
  writeFileSync(join(types, path), text);
}
// JSDoc cannot add to global types.
appendFileSync(
  join(root, "dist/types/element.d.ts"),
  readFileSync(join(root, "web/element-globals.d.ts")),
);
// The types are declared once, as CommonJS, which TypeScript lets both kinds of module import.
writeFileSync(join(types, "package.json"), COMMONJS);
for (const name of ENTRIES) {
  writeFileSync(join(types, `${name}.d.mts`), `export * from "./${name}.js";\n`);
}
copyFileSync(join(root, "web/wasm-exports.d.ts"), join(types, "wasm-exports.d.ts"));
