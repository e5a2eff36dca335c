// The system calls of one run: its input, its output, and an empty folder in memory.
import * as shim from "@bjorn3/browser_wasi_shim";
import { Sink } from "../bytes.js";

const { File, OpenFile, wasi: constants } = shim;

const MAX_FILE_BYTES = 64 << 20;
const MAX_OPENINGS = 1024;
/** These could make a file of any size in one step. */
const WITHHELD = ["fd_allocate", "fd_filestat_set_size", "fd_pwrite"];

class Pipe extends shim.ConsoleStdout {
  /** The C library would take a character device for a terminal. */
  fd_fdstat_get() {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_filetype = constants.FILETYPE_UNKNOWN;
    return status;
  }
}

/**
 * @param {import("../../trial/runner.js").Input} input
 * @param {{ memory: WebAssembly.Memory, onFlood: () => void, pass: (milliseconds: number) => void }} process
 *   `pass` counts time against the limit, and throws once that is reached.
 */
export function createSystem({ stdin, args, maxOutput }, { memory, onFlood, pass }) {
  const [stdout, stderr] = [new Sink(maxOutput), new Sink(Math.max(maxOutput, 1 << 20))];
  /** @param {Sink} sink */
  const pipeTo = (sink) =>
    new Pipe((chunk) => {
      sink.write(chunk);
      if (sink.isFlooded) onFlood();
    });
  const input = new OpenFile(new File(new TextEncoder().encode(stdin)));
  const files = [input, pipeTo(stdout), pipeTo(stderr), new shim.PreopenDirectory(".", new Map())];
  const wasi = new shim.WASI(["main", ...args], [], files, { debug: false });
  const { fd_write: write, path_open: open, clock_time_get: getTime } = wasi.wasiImport;
  const view = () => new DataView(memory.buffer);
  let [fileBytes, slept] = [0, 0n];

  for (const name of WITHHELD) wasi.wasiImport[name] = () => constants.ERRNO_NOSYS;
  Object.assign(wasi.wasiImport, {
    /** @type {(...values: number[]) => unknown} */
    fd_write(descriptor, parts, count, written) {
      pass(0);
      const file = wasi.fds[descriptor];
      if (file instanceof OpenFile) {
        const lengths = constants.Ciovec.read_bytes_array(view(), parts, count);
        const end = lengths.reduce((sum, part) => sum + part.buf_len, Number(file.file_pos));
        const growth = Math.max(0, end - file.file.data.length);
        if (fileBytes + growth > MAX_FILE_BYTES) return constants.ERRNO_NOSPC;
        fileBytes += growth;
      }
      return write(descriptor, parts, count, written);
    },
    /** @param {unknown[]} values */
    path_open: (...values) =>
      wasi.fds.length > MAX_OPENINGS ? constants.ERRNO_MFILE : open(...values),
    /** A sleep takes no real time, but the clocks move on. @type {(...values: number[]) => number} */
    poll_oneoff(request, event, _count, done) {
      const { eventtype, timeout } = constants.Subscription.read_bytes(view(), request);
      if (eventtype !== constants.EVENTTYPE_CLOCK) return constants.ERRNO_NOTSUP;
      slept += timeout;
      pass(Number(timeout) / 1e6);
      new constants.Event(0n, constants.ERRNO_SUCCESS, eventtype).write_bytes(view(), event);
      view().setUint32(done, 1, true);
      return constants.ERRNO_SUCCESS;
    },
    /** @type {(clock: number, precision: bigint, time: number) => unknown} */
    clock_time_get(clock, precision, time) {
      const status = getTime(clock, precision, time);
      view().setBigUint64(time, view().getBigUint64(time, true) + slept, true);
      return status;
    },
  });
  return { wasi, stdout, stderr };
}
