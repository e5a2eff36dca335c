#!/usr/bin/env node
import { TrominoError } from "../core/error.js";
import { runCommand } from "./commands.js";
import { takeLanguage } from "./flags.js";
import { printable } from "../text/printable.js";
import { wordsFor } from "./words.js";

let words = await wordsFor();

// print() reports a failed write to its caller. Without a listener it would also end the process.
process.stdout.on("error", () => {});

try {
  const { lang, rest } = takeLanguage(process.argv.slice(2));
  words = await wordsFor(lang);
  process.exitCode = (await runCommand(rest, words)) ?? 0;
} catch (error) {
  console.error(
    error instanceof TrominoError ? `tromino: ${printable(words.error(error))}` : error,
  );
  // That a board has no tiling is an answer, and no fault in the call.
  process.exitCode = error instanceof TrominoError && error.code === "no-tiling" ? 1 : 2;
}
