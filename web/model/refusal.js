import { TrominoError } from "../core/error.js";

/** Runs an action, and gives the TrominoError that it throws, if any. Any other error is a bug, and goes on. @param {() => unknown} action */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof TrominoError) return error;
    throw error;
  }
}
