// The host frame. It shares the toolchains' origin, so they need no CORS header. It starts the
// engine and the isolated frame, joins them to the page, and then has no more to do.
import { messageOf, packError, unavailable } from "../failure.js";
import { openIsolatedFrame } from "./isolated.js";

/** @import { Manifest } from "../engine/store.js" */

/** @returns {Promise<Manifest>} */
async function fetchManifest() {
  const response = await fetch("manifest.json", { cache: "no-cache" }).catch((error) => {
    throw unavailable("download", messageOf(error));
  });
  if (response.status >= 500) throw unavailable("download", `status ${response.status}`);
  const manifest = await response.json().catch(() => undefined);
  if (manifest?.preparing) throw unavailable("preparing", "try again in a minute");
  if (!manifest?.engine) throw unavailable("missing", "there is no manifest.json");
  return manifest;
}

/** @param {string} script @returns {Promise<Worker>} */
const startEngine = (script) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(script);
    worker.onmessage = () => resolve(worker);
    worker.onerror = ({ message }) =>
      reject(message ? unavailable("unsupported", message) : unavailable("download", script));
  });

/** @param {MessagePort} page */
async function start(page) {
  for (const name of ["WebAssembly", "Worker", "DecompressionStream"]) {
    if (!(name in globalThis)) throw unavailable("unsupported", `it has no ${name}`);
  }
  if (origin === "null") throw unavailable("blocked", "the page is in a sandboxed frame");
  /** @type {Promise<never>} */
  const violation = new Promise((_, reject) => {
    document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
      if (disposition === "enforce") reject(unavailable("blocked", effectiveDirective));
    });
  });
  const manifest = await Promise.race([violation, fetchManifest()]);
  const starting = Promise.all([openIsolatedFrame(), startEngine(manifest.engine)]);
  const [isolated, engine] = await Promise.race([violation, starting]);
  engine.postMessage(manifest, [page, isolated]);
}

addEventListener("message", function onConnect({ data, source, ports: [page] }) {
  if (data !== "tromino-connect" || source !== parent) return;
  removeEventListener("message", onConnect);
  page.postMessage({ starting: true });
  start(page).catch((error) => page.postMessage({ error: packError(error) }));
});
