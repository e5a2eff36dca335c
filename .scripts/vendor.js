// Bundles the libraries into web/vendor/, so that the package runs as written and depends on nothing.
// Each NAME.d.ts there lists what is taken from a library, and is the entry of the NAME.js beside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { noticeOf, packagesIn } from "./notices.js";
import { root } from "./run.js";

const folder = join(root, "web/vendor");

const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

const PARSERS = { c: "cpp", java: "java", javascript: "javascript", python: "python" };
/** These build their tables as they load, and most pages and commands need few of them. @type {Record<string, string>} */
const ON_FIRST_USE = {
  "chardet.d.ts": 'export const analyse = (bytes) => require("chardet").analyse(bytes);',
  "tinyglobby.d.ts": `// For Node only.
    export const convertPathToPattern = (path) => require("tinyglobby").convertPathToPattern(path);
    export const globSync = (pattern, options) => require("tinyglobby").globSync(pattern, options);`,
  "lezer.d.ts": Object.entries(PARSERS)
    .map(
      ([name, grammar]) =>
        `export const ${name}Parser = { parse: (text) => require("@lezer/${grammar}").parser.parse(text) };`,
    )
    .join(""),
};

const LONG_TABLE = /\[(?:\d+(?:e\d)?,){63,}\d+(?:e\d)?\]/g;

/** chardet's tables mostly rise, so as differences they gzip 2.5 KB smaller. @param {string} code */
function withTablesAsDifferences(code) {
  const packed = code.replace(LONG_TABLE, (table) => {
    /** @type {number[]} */
    const numbers = JSON.parse(table);
    return ` runningSums([${numbers.map((number, i) => number - (numbers[i - 1] ?? 0))}])`;
  });
  return `const runningSums = (steps, sum = 0) => steps.map((step) => (sum += step));${packed}`;
}

/** @param {string} declaration */
async function bundle(declaration) {
  const isChardet = declaration === "chardet.d.ts";
  const contents = ON_FIRST_USE[declaration] ?? readFileSync(join(folder, declaration), "utf8");
  const forNode = contents.startsWith("// For Node only.");
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    stdin: { contents, loader: "ts", resolveDir: folder },
    bundle: true,
    minify: true,
    format: "esm",
    platform: forNode ? "node" : "browser",
    target: "es2022",
    legalComments: "none",
    // CommonJS libraries ask for Node's modules with require.
    banner: { js: forNode ? REQUIRE : "" },
    // 7-Zip then runs alike in both hosts, and cannot set the command's exit code.
    ...(declaration === "seven-zip.d.ts" && {
      define: { process: "undefined" },
      external: ["module"],
      loader: { ".wasm": "binary" },
    }),
    metafile: true,
    write: false,
    logLevel: "warning",
  });
  const notices = packagesIn(metafile).map(noticeOf).join("");
  const [{ text }] = outputFiles;
  const code = isChardet ? withTablesAsDifferences(text) : text;
  writeFileSync(join(folder, declaration.replace(/d\.ts$/, "js")), notices + code);
}

await Promise.all(
  readdirSync(folder)
    .filter((name) => name.endsWith(".d.ts"))
    .map(bundle),
);
