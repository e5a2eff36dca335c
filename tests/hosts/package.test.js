// The package as a programmer gets it: installed outside the checkout, with no Emscripten.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { eventually, serve, useBrowser } from "../support/browser.js";
import { mustRun, root, scratchFolder } from "../support/helpers.js";

const open = useBrowser(after);
const scratch = scratchFolder();
const tool = (name) => join(root, "tests/hosts/node_modules/.bin", name);

function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  return folder;
}

const brokenEmcc = write(join(scratch, "bin"), { emcc: "#!/bin/sh\nexit 1\n" });
const env = { ...process.env, PATH: brokenEmcc + delimiter + process.env.PATH };
const inFolder =
  (cwd) =>
  (program, ...args) =>
    mustRun(program, args, { cwd, env });

// A repository of the working tree, so that uncommitted changes are tested too.
const clone = join(scratch, "clone");
for (const path of inFolder(root)("git", "ls-files", "-co", "--exclude-standard")
  .trim()
  .split("\n")) {
  if (existsSync(join(root, path))) cpSync(join(root, path), join(clone, path));
}
const inClone = inFolder(clone);
inClone("git", "init", "--quiet");
inClone("git", "add", ".");
inClone(
  "git",
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.com",
  "commit",
  "--no-gpg-sign",
  "-qm",
  "test",
);
symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
const tarball = join(clone, inClone("npm", "pack", "--silent").trim().split("\n").at(-1));

const APP = `import { cover } from "tromino";
import "tromino/element";
document.title = cover({ k: 1, hole: { row: 0, col: 0 } }).cells().join(" ");`;
const pageFor = (script) =>
  `<!doctype html><html lang="en"><tromino-board></tromino-board><script type="module" src="${script}"></script>`;

function install(name, source) {
  const folder = write(join(scratch, name), {
    "package.json": '{ "private": true, "type": "module" }',
    "app.js": APP,
    "index.html": pageFor("./app.js"),
  });
  inFolder(folder)("npm", "install", "--prefer-offline", source);
  return folder;
}

async function assertAppWorks(t, address) {
  const board = await open(t, address);
  await board.press("Step");
  assert.match(await board.sentence(), /tile 1/);
  await eventually(async () => assert.equal(await board.page.title(), "0 1 1 1"));
}

const withEsbuild = async (folder) => {
  await esbuild.build({
    entryPoints: [join(folder, "app.js")],
    bundle: true,
    outfile: join(folder, "out/main.js"),
  });
  return serve({ "/index.html": pageFor("main.js") }, join(folder, "out"));
};

const packed = install("packed", tarball);

for (const [source, folderOf] of [
  ["a tarball", () => packed],
  ["a git URL", () => install("from-git", `git+file://${clone}`)],
]) {
  test(`installed from ${source}, the API, the element and the command work`, async (t) => {
    const folder = folderOf();
    const run = inFolder(folder);
    const use = 'console.log(solve("1 2 1", { format: "corners" }))';
    assert.equal(
      run(
        "node",
        "--input-type=module",
        "-e",
        `import "tromino/element"; import { solve } from "tromino"; ${use}`,
      ),
      "1 2\n\n",
    );
    assert.equal(
      run("node", "-e", `require("tromino/element"); const { solve } = require("tromino"); ${use}`),
      "1 2\n\n",
    );
    assert.equal(
      run(
        "node",
        "-p",
        'WebAssembly.validate(fs.readFileSync(require.resolve("tromino/tromino.wasm")))',
      ),
      "true\n",
    );
    assert.equal(
      run("node_modules/.bin/tromino", "solve", "1", "2", "1", "-f", "corners"),
      "1 2\n",
    );
    for (const name of ["index.html", "tromino.min.js", "types/index.d.ts"]) {
      assert.ok(existsSync(join(folder, "node_modules/tromino/dist", name)), name);
    }
    await assertAppWorks(t, await withEsbuild(folder));
  });
}

test("Vite's dev server and build, with no configuration", async (t) => {
  const options = { root: packed, configFile: false, logLevel: "error" };
  const server = await vite.createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await assertAppWorks(t, server.resolvedUrls.local[0]);
  await vite.build(options);
  await assertAppWorks(t, await serve({}, join(packed, "dist")));
});

test("webpack 5, with no configuration", async (t) => {
  const path = join(packed, "webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: packed,
    entry: "./app.js",
    output: { path },
  });
  // The element is one file, over webpack's 244 KiB before gzip. The benchmark holds its size.
  const aboutSize = /SizeLimitWarning|NoAsyncChunksWarning/;
  const warnings = stats.compilation.warnings.filter(({ name }) => !aboutSize.test(name));
  assert.deepEqual([stats.compilation.errors, warnings], [[], []]);
  await assertAppWorks(t, await serve({ "/index.html": pageFor("main.js") }, path));
});

test("importing cover alone pulls in only core", async () => {
  const stdin = { contents: 'export { cover } from "tromino";', resolveDir: packed };
  const { metafile } = await esbuild.build({
    stdin,
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const included = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([, input]) => input.bytesInOutput > 0,
  );
  const layers = included.map(([path]) => /\bweb\/(\w+)\//.exec(path)?.[1]);
  assert.deepEqual([...new Set(layers)], ["core"]);
});

test("a bundler takes one copy for import and require", async () => {
  const contents = 'export { cover } from "tromino"; export const all = require("tromino");';
  for (const platform of ["browser", "node"]) {
    const stdin = { contents, resolveDir: packed };
    const options = { stdin, platform, bundle: true, write: false, metafile: true };
    const paths = Object.keys((await esbuild.build(options)).metafile.inputs);
    const copies = paths.filter((path) => path.endsWith("core/error.js"));
    assert.deepEqual(
      copies.map((path) => path.split("/").at(-3)),
      ["web"],
    );
  }
});

test("import and require share their classes, whether or not Node can require an ES module", () => {
  const script = `
    const required = require("tromino");
    import("tromino").then(async (imported) => {
      assert.deepEqual(Object.keys(required).sort(), Object.keys(imported));
      assert.equal(required.TrominoError, imported.TrominoError);
      for (const [one, other] of [[required, imported], [imported, required]]) {
        assert.throws(() => one.cover({}), other.TrominoError);
        assert.match(other.toSvg(one.cover({ k: 1, hole: { row: 0, col: 0 } })), /^<svg/);
      }
      const { TrominoBoardElement } = await import("tromino/element");
      assert.equal(require("tromino/element").TrominoBoardElement, TrominoBoardElement);
      console.log(path.basename(path.dirname(require.resolve("tromino"))));
    });`;
  assert.equal(inFolder(packed)("node", "-e", script), "web\n");
  assert.equal(inFolder(packed)("node", "--no-experimental-require-module", "-e", script), "cjs\n");
});

for (const [environment, files] of [
  ["node", ["api.cjs"]],
  ["jsdom", ["api.cjs", "element.cjs"]],
]) {
  test(`Jest 30 requires the package in its ${environment} environment`, () => {
    const folder = join(packed, `jest-${environment}`);
    write(folder, { "package.json": "{}" });
    for (const file of files) {
      cpSync(join(root, "tests/hosts/jest", file), join(folder, file.replace(".cjs", ".test.js")));
    }
    const flags = ["--json", "--runInBand", `--env=${environment}`];
    const cache = `--cacheDirectory=${join(scratch, "jest-cache")}`;
    // A hang blocks Jest's own timeout.
    const output = mustRun(tool("jest"), [...flags, cache], { cwd: folder, env, timeout: 120_000 });
    assert.equal(JSON.parse(output).numPassedTestSuites, files.length);
  });
}

test("a strict TypeScript consumer gets full types", () => {
  cpSync(join(root, "tests/hosts/consumer.ts"), join(packed, "consumer.ts"));
  cpSync(join(root, "tests/hosts/consumer.ts"), join(packed, "consumer.cts"));
  for (const [module, resolution, ...files] of [
    ["nodenext", "nodenext", "consumer.ts"],
    ["esnext", "bundler", "consumer.ts"],
    // Both kinds of module in one program, where the element's global types must not clash.
    ["node16", "node16", "consumer.ts", "consumer.cts"],
  ]) {
    const flags = [
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
    ];
    inFolder(packed)(join(root, "node_modules/.bin/tsc"), ...flags, ...files);
  }
});

test("publint and arethetypeswrong pass", () => {
  inClone(tool("publint"), "run", "--strict", tarball);
  inClone(tool("attw"), tarball);
});
