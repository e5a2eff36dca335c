// Adds the host frame to a page, and waits until it is ready or says why it is not.
import { unavailable, unpackError } from "../failure.js";

/** A frame that has loaded answers at once, if it is ours. */
const ANSWER_MS = 3000;
const START_MS = 60_000;

/** @param {string | URL} address */
function hostAddress(address) {
  let folder;
  try {
    folder = new URL(address, document.baseURI);
  } catch {
    throw unavailable("missing", "it is not an address");
  }
  if (!/^https?:$/.test(folder.protocol)) throw unavailable("missing", "they need a web server");
  if (location.protocol === "https:" && folder.protocol === "http:" && !isLoopback(folder))
    throw unavailable("blocked", "an https page cannot load them over http");
  return new URL(`${folder.pathname.replace(/\/$/, "")}/host.html`, folder.origin);
}

/** @param {URL} url */
const isLoopback = ({ hostname }) => /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);

/** @param {string | URL} address @returns {Promise<{ port: MessagePort, frame: HTMLIFrameElement }>} */
export async function openHost(address) {
  const url = hostAddress(address);
  const frame = document.createElement("iframe");
  const { port1: port, port2 } = new MessageChannel();
  const listening = new AbortController();
  /** @type {ReturnType<typeof setTimeout>[]} */
  const timers = [];
  try {
    await new Promise((resolve, reject) => {
      /** @param {number} delay @param {Parameters<typeof unavailable>} why */
      const failAfter = (delay, ...why) =>
        timers.push(setTimeout(() => reject(unavailable(...why)), delay));
      let answered = false;
      port.onmessage = ({ data }) => {
        answered = true;
        if (data.error) reject(unpackError(data.error));
        else if (data.ready) resolve(undefined);
      };
      document.addEventListener(
        "securitypolicyviolation",
        ({ blockedURI, disposition, effectiveDirective }) => {
          const isOurs =
            /^(frame|child)-src/.test(effectiveDirective) && url.href.startsWith(blockedURI);
          if (isOurs && disposition === "enforce") reject(unavailable("blocked", "frame-src"));
        },
        { signal: listening.signal },
      );
      frame.onload = () => {
        frame.onload = null;
        // Only a frame of the page's own origin can be looked into.
        const inside = frame.contentDocument;
        const isForeign =
          inside && inside.URL !== "about:blank" && !inside.getElementById("tromino-host");
        if (isForeign) return reject(unavailable("missing", `${url} is some other page`));
        frame.contentWindow?.postMessage("tromino-connect", "*", [port2]);
        const silence =
          url.origin === location.origin
            ? unavailable("blocked", `${url} may not be framed, or may not run its script`)
            : unavailable("missing", `${url} does not answer`);
        timers.push(setTimeout(() => answered || reject(silence), ANSWER_MS));
      };
      failAfter(START_MS, "download", `${url} takes too long`);
      frame.style.setProperty("display", "none", "important");
      frame.src = url.href;
      // Outside the body, which frameworks replace.
      document.documentElement.append(frame);
    });
    return { port, frame };
  } catch (error) {
    port.close();
    frame.remove();
    throw error;
  } finally {
    listening.abort();
    timers.forEach(clearTimeout);
  }
}
