// Chooses the command's language. English is all that a script waits for.
import { validChoice } from "../core/validate.js";
import { en } from "./words-en.js";

/** @typedef {typeof en} Words */

const { env } = process;
const locale = () =>
  env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;

/**
 * The locale counts only on a terminal, so that a script sees the same text everywhere.
 * @param {string} [lang] The flag's value.
 */
export async function wordsFor(lang) {
  if (lang === undefined && !process.stdout.isTTY) return en;
  const { supported } = await import("../text/words.js");
  const chosen = supported(lang ?? locale()) ?? validChoice(lang ?? "en", ["en", "zh"], "--lang");
  return chosen === "zh" ? (await import("./words-zh.js")).zh : en;
}
