import { sameCell } from "../core/terms.js";
import { escapeText } from "../figure/svg.js";
import { h, live, refresh, setText } from "../view/dom.js";
import { createCopyBox } from "../view/controls/copy-box.js";
import { download } from "../view/controls/download.js";
import { readBoard } from "../model/values.js";
import { CONTROLS } from "../model/settings.js";
import { button, field, labelledSelect } from "../view/controls/widgets.js";
import { scriptsOf, settingsTag } from "./copy.js";
import { showDialog } from "./dialog.js";
import { isLocal, linkTo, toParameters } from "./link.js";
import { teachersLink } from "./teachers-link.js";

/** @import { PageContext } from "./dialog.js" */

const FILE_NAME = "tromino.html";
const SCRIPT_NAME = "tromino.min.js";
const FRAME_HEIGHTS = { full: 720, compact: 640, none: 460 };

/** Settings with some changed. A change to nothing removes the setting. @param {Record<string, string>} settings @param {Record<string, string | false>} changes */
function changed(settings, changes) {
  const entries = Object.entries({ ...settings, ...changes });
  const kept = entries.filter(([name, value]) => value || !(name in changes));
  return /** @type {Record<string, string>} */ (Object.fromEntries(kept));
}

/** @param {string} name @param {Record<string, string | number>} attributes */
function tag(name, attributes) {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeText(`${value}`)}"`,
  );
  return `<${name}${written.join("")}></${name}>`;
}

/** @param {string} label @param {boolean} checked */
function tick(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return { box, element: h("label", { class: "tick" }, box, label) };
}

/** @param {string} title @param {string | false} note @param {Node} content */
const section = (title, note, content) =>
  h("section", {}, h("h3", {}, title), note && h("p", { class: "note" }, note), content);

/** The byte-order mark makes it UTF-8 in a host of any encoding. @param {HTMLElement} original */
function scriptFile(original) {
  // In one function, so that what the two scripts share is no global of the host's.
  const code = scriptsOf(original).map((script) => script.textContent);
  return new Blob([`\ufeff(()=>{${code.join("\n")}\n})();`], { type: "text/javascript" });
}

/** @param {HTMLElement} original @param {Record<string, string>} settings */
function fileWithSettings(original, settings) {
  settingsTag(original).content = toParameters(settings);
  return new Blob([`<!doctype html>\n${original.outerHTML}\n`], { type: "text/html" });
}

/** The seed and the lock of a Predict round. @param {PageContext} context */
function createRoundFields({ session, words, pageWords, settings }) {
  const { board } = session;
  const usual = readBoard({ k: board.k, seed: session.seed, attempt: session.attemptNumber });
  const isChosen = !sameCell(board.hole, usual.hole) || `${board.order}` !== `${usual.order}`;
  const seed = h("input", { value: session.seed ?? "", size: 10 });
  const lock = tick(pageWords.lock, "lock" in settings);
  const keep = tick(pageWords.keepBoard, isChosen);
  const typed = () => seed.value.trim();
  const isNew = () => typed() !== (session.seed ?? "").trim();
  live(keep.element, () => (keep.element.hidden = !isNew() || !typed()));

  /** The settings that the fields change. */
  function changes() {
    const text = typed();
    const locking = { lock: lock.box.checked && "true" };
    if (!isNew()) return locking;
    const keeps = !text || keep.box.checked;
    return {
      // Only a version 2 seed draws the order.
      seed: text && (text.startsWith("v2:") ? text : `v2:${text}`),
      attempt: "",
      hole: keeps && `${board.hole.row},${board.hole.col}`,
      order: keeps && `${board.order}`,
      ...locking,
    };
  }
  const outcome = h("p", { role: "status" }, () => {
    const { size, hole, order } = readBoard(changed(settings, changes()));
    const quadrants = words.list(order.map((quadrant) => words.quadrant[quadrant]));
    return pageWords.studentsGet(words.boardLabel(size, session.pairOf(hole)), quadrants);
  });
  return { fields: [field(pageWords.seed, seed), lock.element, keep.element], outcome, changes };
}

/** @param {PageContext} context @param {HTMLElement} original From copyOfPage. */
export function showShare(context, original) {
  const { session, words, pageWords } = context;
  const local = isLocal();
  const controls = labelledSelect(CONTROLS, pageWords.controlSets, () => {});
  controls.value = session.controls;
  const autoplay = tick(pageWords.autoplay, session.autoplay);
  const round = session.modeName === "predict" ? createRoundFields(context) : undefined;
  const restarts = () => autoplay.box.checked && "step" in context.settings;
  const settings = () =>
    changed(context.settings, {
      controls: controls.value !== "full" && controls.value,
      autoplay: autoplay.box.checked && "true",
      ...(restarts() && { step: false, view: false }),
      ...round?.changes(),
    });

  function frameTag() {
    const src = local ? `${FILE_NAME}#${toParameters(settings())}` : linkTo(settings());
    const size = { width: "100%", height: FRAME_HEIGHTS[CONTROLS[controls.selectedIndex]] };
    const title = words.productName;
    return tag("iframe", { src, title, ...size, style: "border:0", allowfullscreen: "" });
  }
  function elementTags() {
    const src = local ? SCRIPT_NAME : new URL(SCRIPT_NAME, location.href).href;
    // Unless the page names another folder, the script finds the one beside itself.
    const folder = original.querySelector("tromino-board")?.getAttribute("toolchains");
    const toolchains = folder && { toolchains: new URL(folder, location.href).href };
    return `${tag("script", { src })}\n${tag("tromino-board", { ...settings(), ...toolchains })}`;
  }
  /** @param {string} title @param {string | false} note @param {number} rows @param {() => string} text @param {Node[]} buttons */
  function snippet(title, note, rows, text, ...buttons) {
    const box = createCopyBox(words, title, rows);
    box.copy.after(...buttons);
    return live(section(title, note, box.element), () => box.show(text()));
  }
  const saved = h("span", { class: "note grow", role: "status" });
  function saveFile() {
    download(fileWithSettings(original, settings()), FILE_NAME);
    setText(saved, pageWords.saved(FILE_NAME));
  }
  const getFile = button(pageWords.downloadFile, saveFile, { class: local && "primary" });
  const getScript = button(pageWords.downloadScript, () =>
    download(scriptFile(original), SCRIPT_NAME),
  );
  const file = section(
    pageWords.file,
    pageWords.fileNote,
    h("div", { class: "row" }, getFile, saved),
  );
  const link = snippet(pageWords.link, local && pageWords.localLink, 2, () => linkTo(settings()));
  const fields = [field(pageWords.controls, controls), session.showsPlayer && autoplay.element];
  const isEmpty = () => controls.value === "none" && !autoplay.box.checked && !settings().step;
  /** A remark on the choices, which only a board that plays can need. @param {string} text @param {() => boolean} applies @param {string} [style] */
  const remark = (text, applies, style) =>
    session.showsPlayer && h("p", { class: style, role: "status", hidden: () => !applies() }, text);
  const teachers = teachersLink(words.lang);
  const dialog = showDialog(
    context,
    pageWords.share,
    local && h("p", { class: "warning" }, pageWords.localWarning),
    h("div", { class: "row fields" }, ...fields, ...(round?.fields ?? [])),
    round?.outcome,
    remark(pageWords.fromStart, restarts),
    h("p", { class: "note" }, round ? pageWords.roundNote : pageWords.roundHint),
    remark(pageWords.emptyWarning, isEmpty, "caution"),
    session.modeName === "run" && h("p", { class: "note" }, pageWords.runNote),
    local ? file : link,
    snippet(pageWords.frame, local ? pageWords.localFrameNote : pageWords.frameNote, 3, frameTag),
    snippet(pageWords.element, pageWords.elementNote, 3, elementTags, getScript),
    local ? link : file,
    teachers && h("p", { class: "note" }, teachers, pageWords.teachersNote),
  );
  dialog.addEventListener("input", () => refresh(dialog));
  refresh(dialog);
}
