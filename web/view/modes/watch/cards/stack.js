// The call stack, from the first call down to the current one.
import { listing } from "../../../../text/listings/index.js";
import { button } from "../../../controls/widgets.js";
import { h, live, refiller, setAttributes } from "../../../dom.js";
import { dimensions } from "../../../i18n/en.js";
import { callKey, colorAsTile } from "./calls.js";
import { callingLine } from "./code-marks.js";

/** @import { Call } from "../../../../core/terms.js" */

const MAX_VISIBLE_FRAMES = 4;

/** @param {import("./index.js").CardContext} context */
export function stackContents({ session, mode, words }) {
  const { player } = session;
  const list = h("ol", { class: "frames" });
  const refill = refiller(list);

  /** Shows the innermost frame, with room after it so that the top row is whole. */
  function scrollToEnd() {
    const rows = /** @type {HTMLElement[]} */ ([...list.children]);
    if (rows.length < 2) return;
    const last = rows[rows.length - 1];
    last.style.paddingBottom = "";
    const hidden = list.scrollHeight - list.clientHeight;
    const top = (rows.find((row) => row.offsetTop >= hidden) ?? last).offsetTop;
    if (hidden > 0) last.style.paddingBottom = `${top - hidden}px`;
    list.scrollTop = top;
  }
  new ResizeObserver(scrollToEnd).observe(list);

  /** What a call is doing. @param {Call} call @param {Call | undefined} inner The call that it waits for. */
  function statusOf(call, inner) {
    const { calls, cuts } = player.run;
    if (!inner && player.rushing) return cuts ? "" : words.frameStatus.rush(call.tile);
    if (!inner)
      return words.frameStatus[player.current?.kind ?? "place"](cuts ? player.step : call.tile);
    const children = calls?.childrenOf(call) ?? [];
    const turn = children.findIndex(({ tile }) => tile === inner.tile) + 1;
    return cuts ? words.inPart(turn) : words.inQuadrant(call.tile, turn, children.length);
  }

  /** The line that made the last of some open calls. @param {Call[]} stack */
  function originOf(stack) {
    const line = callingLine(listing(mode.codeLanguage), stack);
    return line ? words.madeBy(line.text.trim()) : words.firstCall;
  }

  /** @param {Call} call @param {number} depth @param {Call[]} stack */
  function frameOf(call, depth, stack) {
    const origin = mode.hasCode ? originOf(stack.slice(0, depth + 1)) : "";
    const text = words.frame(call, session.pairOf(call), call.hole && session.pairOf(call.hole));
    return { call, text, status: statusOf(call, stack[depth + 1]), origin };
  }

  /** @param {ReturnType<typeof frameOf>} frame @param {number} depth @param {unknown[]} frames */
  function itemOf({ call, text, status, origin }, depth, frames) {
    const swatch = colorAsTile(h("i", { class: "swatch" }), player.run, call, session.colors);
    const content = [swatch, h("code", {}, text), h("span", { class: "note" }, status)];
    // Asked when pressed, since a change of pace keeps the frame and renumbers its steps.
    const open = () => mode.goTo(player.run.calls?.spanOf(call).first ?? 0);
    const frame = button(content, open, {
      part: false,
      title: origin,
      onpointermove: () => mode.lookAt(call.tile),
      onfocus: () => mode.lookAt(call.tile),
      onpointerleave: () => mode.lookAt(undefined),
      onblur: () => mode.lookAt(undefined),
      "data-key": callKey(player.run, call),
      "aria-current": depth === frames.length - 1 && "step",
    });
    return h("li", {}, frame);
  }

  function whyEmpty() {
    if (player.pace === "levels") return words.noStackByLevel;
    return player.step > 0 ? words.allReturned : words.firstCallWaits(dimensions(session.shape));
  }

  function render() {
    const deepest = player.run.calls?.depth || 1;
    const frames = player.atEnd ? [] : player.steadyStack().map(frameOf);
    // A steady height keeps the cards below from jumping at every step.
    const rows = Math.min(deepest, MAX_VISIBLE_FRAMES) + (deepest > 9 ? 1 : 0);
    list.style.setProperty("--rows", `${rows}`);
    setAttributes(list, { "data-whole": deepest <= MAX_VISIBLE_FRAMES });
    const changed = refill(JSON.stringify([frames, whyEmpty(), session.colors]), () =>
      frames.length > 0 ? frames.map(itemOf) : [h("li", { class: "note" }, whyEmpty())],
    );
    if (changed) scrollToEnd();
  }
  return [live(list, render)];
}
