// A snapshot as a file. Much of it is data that the wasm module brings anyway, and that is left out.

const BLOCK = 1024;

/** @param {Uint8Array} bytes @param {number} index */
const blockOf = (bytes, index) => bytes.subarray(index * BLOCK, (index + 1) * BLOCK);

/**
 * Its length, a byte for each block to say whether it is kept, and the kept blocks.
 * @param {Uint8Array} snapshot @param {Uint8Array} fresh The memory before Python has started.
 */
export function pack(snapshot, fresh) {
  const count = Math.ceil(snapshot.length / BLOCK);
  const file = new Uint8Array(4 + count + count * BLOCK);
  new DataView(file.buffer).setUint32(0, snapshot.length);
  let end = 4 + count;
  for (let index = 0; index < count; index++) {
    const [block, before] = [blockOf(snapshot, index), blockOf(fresh, index)];
    if (block.every((byte, at) => byte === before[at])) continue;
    file[4 + index] = 1;
    file.set(block, end);
    end += block.length;
  }
  return file.slice(0, end);
}

/** @param {Uint8Array} file @param {Uint8Array} fresh */
export function unpack(file, fresh) {
  const snapshot = new Uint8Array(new DataView(file.buffer, file.byteOffset).getUint32(0));
  snapshot.set(fresh.subarray(0, snapshot.length));
  const count = Math.ceil(snapshot.length / BLOCK);
  const blocks = file.subarray(4 + count);
  for (let index = 0, next = 0; index < count; index++) {
    if (file[4 + index]) snapshot.set(blockOf(blocks, next++), index * BLOCK);
  }
  return snapshot;
}
