// The engine's handle on one worker in the isolated frame. Nothing that the worker says is trusted.
import { unavailable } from "../failure.js";

/** @import { Files } from "../contract.js" */
/** A call's value, or why its worker was ended. @typedef {{ value: unknown } | { failure: "overran" | "broke", message: string }} Answer */

const START_MS = 120_000;
/** An aborted call may be about to answer, and a new worker takes seconds to start. */
const GRACE_MS = 100;

/** The isolated frame, which makes and ends the workers. */
export class IsolatedFrame {
  #port;
  #lastId = 0;
  /** @type {Map<number, (message: string) => void>} */
  #onError = new Map();

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => this.#onError.get(data.id)?.(data.error);
  }

  /** @param {Uint8Array} script @param {(message: string) => void} onError */
  spawn(script, onError) {
    const id = ++this.#lastId;
    const { port1: port, port2 } = new MessageChannel();
    this.#onError.set(id, onError);
    this.#port.postMessage({ id, script }, [port2]);
    const terminate = () => {
      port.onmessage = port.onmessageerror = null;
      port.close();
      this.#onError.delete(id);
      this.#port.postMessage({ id });
    };
    return { port, terminate };
  }
}

export class Isolate {
  #worker;
  #lastId = 0;
  /** @type {((answer: Answer) => void) | undefined} */
  #settle;
  ended = false;

  /** @param {IsolatedFrame} frame @param {Uint8Array} script */
  constructor(frame, script) {
    this.#worker = frame.spawn(script, (message) => this.end("broke", message));
    this.#worker.port.onmessageerror = () => this.end("broke", "Its answer could not be read.");
    this.#worker.port.onmessage = ({ data }) => {
      if (!this.#settle || data?.id !== this.#lastId) this.end("broke", "It spoke out of turn.");
      else if (typeof data.error === "string") this.end("broke", data.error.slice(0, 1000));
      else this.#settle({ value: data.value });
    };
  }

  /** @param {IsolatedFrame} frame @param {Files} given */
  static async start(frame, { "worker.js": script, ...files }) {
    const isolate = new Isolate(frame, script);
    const transfer = Object.values(files).map(({ buffer }) => buffer);
    const answer = await isolate.call("start", [files], { limit: START_MS, transfer });
    if ("failure" in answer) throw unavailable("unsupported", answer.message);
    return isolate;
  }

  /** @param {"overran" | "broke"} [failure] */
  end(failure = "broke", message = "It was ended.") {
    this.ended = true;
    this.#worker.terminate();
    this.#settle?.({ failure, message });
  }

  /**
   * One call at a time. The worker is ended if it fails, passes the limit, or goes on after an abort.
   * @param {string} method
   * @param {unknown[]} args
   * @param {{ limit: number, signal?: AbortSignal, transfer?: Transferable[] }} options
   * @returns {Promise<Answer>}
   */
  call(method, args, { limit, signal, transfer = [] }) {
    signal?.throwIfAborted();
    if (this.ended) return Promise.resolve({ failure: "broke", message: "It was ended." });
    return new Promise((resolve, reject) => {
      const overrun = () => this.end("overran", "It took too long.");
      const timers = [setTimeout(overrun, limit)];
      const onAbort = () => timers.push(setTimeout(overrun, GRACE_MS));
      signal?.addEventListener("abort", onAbort);
      this.#settle = (answer) => {
        this.#settle = undefined;
        timers.forEach(clearTimeout);
        signal?.removeEventListener("abort", onAbort);
        if (signal?.aborted) reject(signal.reason);
        else resolve(answer);
      };
      this.#worker.port.postMessage({ id: ++this.#lastId, method, args }, transfer);
    });
  }
}
