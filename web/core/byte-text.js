// Bytes as text. A byte is one character, after a prefix if it is 86 or more. Unlike base64, that writes
// the same bytes the same way wherever they fall, so that gzip finds their repeats.

const BASE = 86;
const FIRST_PREFIX = 32;
const FIRST_DIGIT = 40;

/** @param {number} byte */
const codesOf = (byte) => [
  ...(byte < BASE ? [] : [FIRST_PREFIX + Math.floor(byte / BASE)]),
  FIRST_DIGIT + (byte % BASE),
];

/** @param {Uint8Array} bytes */
export const bytesToText = (bytes) =>
  Array.from(bytes, (byte) => String.fromCharCode(...codesOf(byte))).join("");

/** A plain loop, since `Uint8Array.from` with a callback delays the first board. @param {string} text */
export function textToBytes(text) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < FIRST_DIGIT) bytes[length] = (code - FIRST_PREFIX) * BASE;
    else bytes[length++] += code - FIRST_DIGIT;
  }
  return bytes.slice(0, length);
}
