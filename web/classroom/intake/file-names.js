// Files' names: from the bytes that hold them, and to a form that any disk takes.
import { decode, detectEncoding } from "../../text/decode.js";
import { bytesToHex } from "../../vendor/hashes.js";

const MAX_NAME_BYTES = 120;

/**
 * How to read the names that do not state their encoding.
 * @typedef {object} Naming
 * @property {string} [encoding] The one that the user gave.
 * @property {"en" | "zh"} [lang] The user's.
 */

/**
 * One name is too short to tell an encoding by, so those of a zip or a folder are read as one text.
 * @param {Uint8Array[]} names
 * @param {Naming} [naming]
 * @returns {import("./tree.js").Named[]}
 */
export function decodeNames(names, { encoding, lang } = {}) {
  const all = Uint8Array.from(names.flatMap((name) => [...name, 10]));
  // A few names in GBK are often guessed to be Korean or Big5.
  if (lang === "zh") encoding ??= decode(all, "utf-8").includes("\ufffd") ? "gb18030" : "utf-8";
  encoding ??= detectEncoding(all);
  return names.map((bytes) => ({
    name: decode(bytes, encoding).normalize(),
    rawName: bytes.some((byte) => byte > 127) ? bytesToHex(bytes) : undefined,
  }));
}

/** @param {string} name @returns {[string, string]} The extension has its dot. */
export function splitExtension(name) {
  const at = name.search(/(\.tar)?\.(7z|[a-z][a-z\d+]{0,4})$/i);
  return at > 0 ? [name.slice(0, at), name.slice(at)] : [name, ""];
}

/** One part of a path, which no system reads as another folder or a device. @param {string} name */
export function safeName(name) {
  const plain = name.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]|[. ]$/gu, "_");
  const [stem, extension] = splitExtension(plain);
  const kept = [...stem].slice(0, MAX_NAME_BYTES);
  while (new TextEncoder().encode(kept.join("")).length > MAX_NAME_BYTES) kept.pop();
  return `${kept.join("").replace(/^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|$)/i, "_$&")}${extension}`;
}
