// From one student's files to the program in them, or to why there is nothing to try.
import { baseName } from "../../trial/c/plan.js";
import { ownFiles } from "../../trial/choose.js";
import { otherLanguageIn, otherLanguageOf } from "../../trial/other-languages.js";
import {
  kindOf,
  limitSources,
  NOT_SOURCE,
  sourceName,
  sourceText,
  withoutBuildOutput,
} from "../../trial/sources.js";
import { unjudged } from "../../trial/trial.js";
import { Unbuildable } from "../../trial/unbuildable.js";
import { failure, plainFiles, refusal, resultOf } from "../result.js";
import { isDocument, readDocument } from "./documents.js";
import { findCode } from "./find-code.js";
import { Fault } from "./tree.js";
import { unpack } from "./unpack.js";

/** @import { Source } from "../../trial/sources.js" */
/** @import { Result } from "../result.js" */
/** @import { FaultNote } from "../words/index.js" */
/** @import { Unpacked } from "./unpack.js" */
/**
 * What can be said before anything is run. A program to try has `sources`, which are all that there are.
 * @typedef {Result & { exactDigest?: string, sources?: Source[] }} Work
 */

const MAX_NAMED = 5;
const PICTURE = /\.(pdf|png|jpe?g|gif|bmp|webp|heic|tiff?)$/i;

/** @param {Unpacked[]} files @param {(path: string) => unknown} isWanted */
const select = (files, isWanted) => withoutBuildOutput(files.filter(({ path }) => isWanted(path)));

/** Notepad adds ".txt" to a name, and Windows hides it. @param {string} path */
const withoutTxt = (path) => path.replace(/\.txt$/i, "");

/** @param {Unpacked[]} files */
function readSources(files) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  limitSources(files.length, total);
  /** @type {Source[]} */
  const sources = files.flatMap(({ path, bytes }) => {
    const [name, text] = [sourceName(withoutTxt(path)), sourceText(bytes)];
    const from = kindOf(path) ? undefined : baseName(path);
    return text === undefined ? [] : { name, text, from, kind: kindOf(name), isChosen: true };
  });
  return sources.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** @param {Source[]} sources */
const hasProgram = (sources) => sources.some(({ kind, text }) => kind !== "header" && text.trim());

/**
 * @param {Unpacked[]} documents
 * @param {FaultNote[]} skipped Gains those that cannot be read.
 * @returns {Promise<Source[] | Result>} A result if there is code, but it is in doubt.
 */
async function searchDocuments(documents, skipped) {
  const found = [];
  for (const { path, bytes } of documents) {
    const from = baseName(path);
    const document = await readDocument(from, bytes);
    if (!document) skipped.push({ code: "bad-document", name: from });
    const code = document && findCode(document);
    if (code) found.push({ ...code, from });
  }
  // A report may quote a function of the program that is handed in beside it.
  const programs = found.filter(({ state }) => state !== "excerpt");
  const doubtful =
    programs.length > 0 ? programs.find(({ state }) => state === "unclear") : found[0];
  if (doubtful) {
    const { name, text, from } = doubtful;
    return { ...refusal({ code: "unclear-code", name: from }), files: [{ name, text, from }] };
  }
  if (new Set(programs.map(({ text }) => text.replace(/\s/g, ""))).size > 1) {
    const files = programs.slice(0, MAX_NAMED).map(({ from }) => from);
    throw new Unbuildable("several-programs", { count: programs.length, files });
  }
  return programs
    .slice(0, 1)
    .map(({ name, text, from }) => ({ name, text, from, kind: kindOf(name), isChosen: true }));
}

/** Source files win over any copy in a document. @param {Unpacked[]} all @param {FaultNote[]} skipped */
function findSources(all, skipped) {
  const files = all.filter(({ path }) => !path.split("/").some((name) => NOT_SOURCE.test(name)));
  const sources = readSources(select(files, kindOf));
  if (hasProgram(sources)) return sources;
  const other = otherLanguageIn(
    select(files, (path) => !isDocument(path) && otherLanguageOf(path)),
  );
  if (other) throw new Unbuildable(other.code, other);
  const renamed = readSources(select(files, (path) => kindOf(withoutTxt(path))));
  return hasProgram(renamed) ? renamed : searchDocuments(select(files, isDocument), skipped);
}

/** @param {Unpacked[]} files @returns {FaultNote} */
function whatWasThere(files) {
  const names = files.map(({ path }) => baseName(path));
  // Course sites add these to every submission.
  const own = names.filter((name) => !/^(receipt\.txt|onlinetext\.html)$/.test(name));
  return {
    code: own.length > 0 && own.every((name) => PICTURE.test(name)) ? "only-pictures" : "no-source",
    files: names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), "…"] : names,
  };
}

/** @param {Unpacked[]} files @param {FaultNote[]} skipped @returns {Promise<Work>} */
async function findProgram(files, skipped) {
  /** @type {Source[] | undefined} */
  let sources;
  try {
    const found = await findSources(files, skipped);
    if (!Array.isArray(found)) return { ...found, skipped };
    sources = found;
    if (sources.length === 0) return refusal(skipped[0] ?? whatWasThere(files));
    const { language, files: own, programs } = ownFiles(sources);
    const program = { language, files: plainFiles(own), programs, sources };
    return { ...refusal({ code: "waiting" }), ...program, skipped };
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    // Of several programs none is tried, so the teacher needs to read them all.
    return { ...resultOf({ ...unjudged(error.note), files: sources }), skipped };
  }
}

/**
 * It rejects only when it is aborted, so that one bad submission never stops the rest.
 * @param {import("./tree.js").Item[]} items
 * @param {{ lang?: "en" | "zh", signal?: AbortSignal }} [options]
 * @returns {Promise<Work>}
 */
export async function readWork(items, options = {}) {
  try {
    const { files, skipped, ...digests } = await unpack(items, options);
    const work = await findProgram(files, skipped);
    return { ...work, ...digests, skipped: work.skipped.slice(0, MAX_NAMED) };
  } catch (error) {
    options.signal?.throwIfAborted();
    return error instanceof Fault ? refusal(error.note) : failure(error);
  }
}
