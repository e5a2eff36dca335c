// Makes Node a resident (see resident.js) for a harness, which exports what it does with an input.
const { readSync, writeSync } = require("node:fs");

const work = require(process.argv[2]);

/** @param {number} length */
function read(length) {
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length;) at += readSync(0, bytes, at, length - at, null) || process.exit();
  return bytes;
}

(async () => {
  for (;;) {
    const head = read(20);
    read(head.readUInt32BE(12));
    await work(`${read(head.readUInt32BE(16))}`);
    for (const stream of [1, 2]) writeSync(stream, "\0ready\0\0");
  }
})();
