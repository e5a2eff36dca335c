// Loads the studio's script, once for each address.

/** @import { RunMode, Studio } from "../../../model/modes/run/index.js" */
/** @import { Context, View } from "../contract.js" */
/**
 * What studio.js leaves on its own script element.
 * @typedef {object} Bundle
 * @property {(mode: RunMode, address: () => string) => Studio} createStudio
 * @property {(context: Context<RunMode, any>, sides: Node | false) => View} createView
 */

// Empty for the page, whose script is inline, and for a module.
const OWN_SCRIPT = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)
  ?.src;

/** @type {Map<string, Promise<Bundle>>} */
const scripts = new Map();
/** @type {WeakMap<RunMode, Bundle>} */
export const bundles = new WeakMap();

/** The toolchains' folder. @param {RunMode} mode */
export const addressOf = ({ toolchains }) =>
  toolchains
    ? new URL(toolchains.replace(/\/?$/, "/"), document.baseURI).href
    : new URL("toolchains/", OWN_SCRIPT || document.baseURI).href;

/** @param {string} src @returns {Promise<Bundle>} */
const loadScript = (src) =>
  new Promise((resolve, reject) => {
    const script = document.createElement("script");
    /** @param {SecurityPolicyViolationEvent} event */
    const onViolation = ({ blockedURI, disposition }) => {
      if (disposition === "enforce" && blockedURI && src.startsWith(blockedURI)) reject("blocked");
    };
    document.addEventListener("securitypolicyviolation", onViolation);
    script.onload = script.onerror = () => {
      const bundle = Reflect.get(script, "trominoStudio1");
      if (bundle) resolve(bundle);
      script.remove();
      // A policy's report may come just after the error.
      setTimeout(() => {
        document.removeEventListener("securitypolicyviolation", onViolation);
        reject("missing");
      }, 50);
    };
    try {
      script.src = src;
      document.head.append(script);
    } catch {
      reject("blocked"); // Trusted Types
    }
  });

/** Gives a mode its studio, or the reason why it has none. @param {RunMode} mode */
export async function loadStudio(mode) {
  if (mode.studio) return;
  const { toolchains } = mode;
  let address = "";
  try {
    address = addressOf(mode);
    const loading = scripts.get(address) ?? loadScript(`${address}studio.js`);
    scripts.set(address, loading);
    const bundle = await loading;
    if (mode.studio) return;
    bundles.set(mode, bundle);
    mode.attach(bundle.createStudio(mode, () => addressOf(mode)));
  } catch (problem) {
    scripts.delete(address);
    if (mode.toolchains !== toolchains) await loadStudio(mode);
    else if (!mode.studio) mode.attach(undefined, problem === "blocked" ? problem : "missing");
  }
}
