// The inside of an isolated worker: it makes one object, and answers the engine's calls to it.
import { messageOf } from "../failure.js";

/** @import { Files } from "../contract.js" */

/** Ways to flood the frame's thread, which may be the page's, or to start more threads. */
const WITHHELD = ["postMessage", "Worker", "SharedWorker", "BroadcastChannel", "importScripts"];

/** @param {(files: Files) => any} create */
export function serve(create) {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WITHHELD) Reflect.deleteProperty(scope, name);
  }
  /** @type {Record<string, (...args: any[]) => unknown>} */
  let served = { start: async (files) => void (served = await create(files)) };
  /** @param {MessageEvent} event */
  function onPort({ ports: [port] }) {
    const answer = port.postMessage.bind(port);
    port.onmessage = async ({ data: { id, method, args } }) => {
      try {
        answer({ id, value: await served[method](...args) });
      } catch (error) {
        answer({ id, error: messageOf(error) });
      }
    };
  }
  addEventListener("message", onPort, { once: true });
}
