// Spoils each table of words in memory, and expects the type checker to object.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { root } from "../support/helpers.js";

const config = JSON.parse(readFileSync(join(root, "tsconfig.json"), "utf8"));
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);

/** The text of each file's type errors, once `edit` has changed those files. */
function errorsAfter(files, edit) {
  const host = ts.createCompilerHost(options);
  const edited = new Set(files.map((file) => resolve(file)));
  host.readFile = (file) =>
    edited.has(resolve(file)) ? edit(ts.sys.readFile(file)) : ts.sys.readFile(file);
  const program = ts.createProgram(fileNames, options, host);
  return files.map((file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))
      .join("\n"),
  );
}

/** Renames the first entry of a file's last table, so that one is missing and one unknown. */
function misspell(source) {
  const { statements } = ts.createSourceFile("words.js", source, ts.ScriptTarget.Latest, true);
  const { name } = statements
    .flatMap((statement) => statement.declarationList?.declarations ?? [])
    .map(({ initializer }) => initializer?.properties?.find(ts.isPropertyAssignment))
    .findLast(Boolean);
  return `${source.slice(0, name.getStart())}misspelt${source.slice(name.end)}`;
}

const CHINESE = fileNames.filter((file) => /[/-]zh\.js$/.test(file));

test("a Chinese entry with an unknown code is a type error, in every table", () => {
  assert.ok(CHINESE.length > 10);
  errorsAfter(CHINESE, misspell).forEach((text, i) => assert.match(text, /misspelt/, CHINESE[i]));
});

test("so is a missing one", () => {
  const files = ["core/errors-zh.js", "text/check/words/zh.js", "trial/words/zh.js"];
  const errors = errorsAfter(
    files.map((file) => join(root, "web", file)),
    (source) =>
      source.replace(/^ {2}"(missing-hole|more-problems|compile-error)":.*\n( {4}.*\n)*/m, ""),
  );
  for (const text of errors) assert.match(text, /Property '.+' is missing/);
});

test("so is an error or a note whose code no table has", () => {
  const files = ["core/shapes.js", "text/check/reading/account.js"];
  const errors = errorsAfter(
    files.map((file) => join(root, "web", file)),
    (source) => source.replace(/"(missing-hole|stray-line)"/, '"misspelt"'),
  );
  for (const text of errors) assert.match(text, /"misspelt"/);
});
