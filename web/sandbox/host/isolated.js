// The frame in which untrusted code's workers are made. They inherit its opaque origin and its policy.
import { unavailable } from "../failure.js";

/** No source here reaches a network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  "worker-src blob:",
  "connect-src blob: data:",
].join("; ");
const ANSWER_MS = 10_000;

/**
 * The frame's whole script, so it can use nothing outside itself. It never listens to a worker:
 * each talks to the engine on a port of its own.
 */
function keepWorkers() {
  /** @param {BlobPart} script */
  const spawn = (script) => {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return { url, worker: new Worker(url) };
  };
  onmessage = ({ source, ports: [engine] }) => {
    if (source !== parent) return;
    onmessage = null;
    /** @type {Map<number, ReturnType<typeof spawn>>} */
    const workers = new Map();
    engine.onmessage = ({ data: { id, script }, ports }) => {
      if (script) {
        const { url, worker } = spawn(script);
        workers.set(id, { url, worker });
        worker.onerror = (event) => {
          event.preventDefault();
          worker.onerror = (later) => later.preventDefault();
          engine.postMessage({ id, error: String(event.message).slice(0, 200) });
        };
        worker.postMessage(null, [...ports]);
      } else {
        workers.get(id)?.worker.terminate();
        URL.revokeObjectURL(workers.get(id)?.url ?? "");
        workers.delete(id);
      }
    };
    // A site's own policy applies here too, and may forbid workers or WebAssembly.
    try {
      const { worker } = spawn(
        "new WebAssembly.Module(new Uint8Array([0,97,115,109,1,0,0,0]));postMessage(0);close()",
      );
      worker.onmessage = () => engine.postMessage(true);
      worker.onerror = (event) => (event.preventDefault(), engine.postMessage(false));
    } catch {
      engine.postMessage(false);
    }
  };
}

/** @returns {Promise<MessagePort>} Takes `{ id, script }` with a port to start a worker, and `{ id }` to end it. */
export function openIsolatedFrame() {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${keepWorkers})()</script>`;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const refuse = () => reject(unavailable("blocked", "it forbids workers or WebAssembly"));
    frame.onload = () => {
      frame.contentWindow?.postMessage(null, "*", [port2]);
      setTimeout(refuse, ANSWER_MS);
    };
    port1.onmessage = ({ data }) => (data ? resolve(port1) : refuse());
    // The isolated frame inherits this one's policy, so a refused inline script shows here first.
    document.body.append(Object.assign(document.createElement("script"), { text: ";" }), frame);
  });
}
