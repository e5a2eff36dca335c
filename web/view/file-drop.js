import { whenLoaded } from "../model/late.js";
import { isSourceFile } from "../model/modes/run/index.js";

/**
 * Accepts a file that is dragged over the element, and opens it when it is dropped.
 * @param {DragEvent} event
 * @param {import("../model/session.js").Session} session
 * @param {boolean} onOwnPage There a mode that is a tab away may take it.
 */
export async function takeFile(event, session, onOwnPage) {
  const { modes, modeName } = session;
  // Without tabs there would be no way back from another mode.
  const hasTabs = session.controls === "full";
  const names = onOwnPage && hasTabs ? Object.keys(modes) : [modeName];
  const isWanted = names.some((name) => modes[name].openFile && session.canEnter(name));
  if (!isWanted || !event.dataTransfer?.types.includes("Files")) return;
  // Or the browser would leave the page to show the file.
  event.preventDefault();
  const [file] = event.type === "drop" ? event.dataTransfer.files : [];
  if (!file) return;
  if (hasTabs) session.enter((await isSourceFile(file)) ? "run" : "check");
  const taker = session.modeName;
  whenLoaded(() => modes[taker].openFile?.(file));
}
