import { TrominoError } from "../core/error.js";

const MESSAGES = {
  missing: "the toolchains are not at this address",
  preparing: "the toolchains are still being built",
  blocked: "a security policy stops the toolchains from starting",
  unsupported: "this browser cannot run the toolchains",
  download: "the toolchains could not be downloaded",
};

/** Why no program can be run here. @param {keyof typeof MESSAGES} kind @param {string} reason */
export const unavailable = (kind, reason) =>
  new TrominoError(`toolchains-${kind}`, `${MESSAGES[kind]}: ${reason}`, { reason });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** An error as data, since a message would drop its code. @param {unknown} error */
export function packError(error) {
  const { code, details } = error instanceof TrominoError ? error : { code: "", details: {} };
  return { code, message: messageOf(error), details };
}

/** @param {ReturnType<typeof packError>} packed */
export const unpackError = ({ code, message, details }) =>
  code ? new TrominoError(code, message, details) : new Error(message);
