// The element's shadow tree: the canvas and the notices, around whichever mode is showing.
import { textError } from "../text/error.js";
import { isLoaded, whenLoaded } from "../model/late.js";
import { BoardCanvas } from "./canvas/board-canvas.js";
import { listenForGestures } from "./canvas/gestures.js";
import { createModeTabs } from "./controls/mode-tabs.js";
import { createNotices } from "./controls/notices.js";
import { guardRepeats } from "./controls/repeat-guard.js";
import { h, refresh, setAttributes, setChildren, setText } from "./dom.js";
import { takeFile } from "./file-drop.js";
import { schemeAround } from "./host-scheme.js";
import { languageOf, watchLanguage, WORDS } from "./i18n/index.js";
import { handleKey, isClickerKey } from "./keys.js";
import { createLayoutProbe } from "./layout-probe.js";
import { VIEWS } from "./modes/index.js";
import { createPresentBar } from "./present.js";
import { addStyles } from "./styles/index.js";

/** @import { Session } from "../model/session.js" */
/** @import { Language } from "./i18n/index.js" */
/** @import { View } from "./modes/contract.js" */
/**
 * What Tromino's own page asks of its element.
 * @typedef {object} PageOptions
 * @property {boolean} [ownsWindow] The wheel and one finger have nothing else to scroll.
 * @property {(event: Event) => boolean} [claims] Whether a key or a drop elsewhere in the
 *   document is meant for the element.
 * @property {boolean} [sharesHeight] The page has rows of its own, so the board cannot have the whole screen.
 * @property {(height: number) => void} [onHeight] Told after each render how tall it would like
 *   to be.
 */

const GAP = 10; // between the parts, as in styles/layout.js

export class Shell {
  /** @type {View | undefined} */
  #view;
  #viewKey = "";
  /** @type {AbortController | undefined} */
  #connection;

  /** Once drawing has thrown, trying again would only throw again. */
  #broken = false;
  #page;
  #layoutProbe;
  #notices;
  #tabs;
  #presentBar;
  #overlay = h("div", { class: "overlay" });
  #below = h("div", { class: "below", part: "controls" });
  #side = h("div", { class: "side", part: "side" });
  #loadingNote = h("p", { class: "note loading", role: "status" });
  #keyHelp = h("p", { id: "key-help", hidden: true });

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   * @param {PageOptions} [page]
   */
  constructor(host, session, page = {}) {
    this.#page = page;
    this.host = host;
    this.session = session;
    this.boardCanvas = new BoardCanvas(session, host);
    this.#tabs = createModeTabs(session, () => this.#words);
    this.#notices = createNotices(
      session,
      () => this.#words,
      () => this.boardCanvas.focus(),
    );
    this.#presentBar = createPresentBar(session, this.boardCanvas);
    const { canvas, probe } = this.boardCanvas;
    const board = h("div", { class: "board" }, canvas, this.#overlay);
    this.layout = h(
      "div",
      { class: "layout" },
      h("div", { class: "main" }, board, this.#below),
      this.#side,
    );
    this.root = h(
      "div",
      { id: "root", class: "root", part: "root" },
      probe.element,
      this.#tabs,
      this.#notices,
      this.layout,
      this.#presentBar.element,
      this.#keyHelp,
    );
    this.#layoutProbe = createLayoutProbe(this.root, session);
    // It inherits the host's text colour, and the end of its transition tells when that changes.
    // A host may hide itself while it changes theme, so an animation also tells when it is shown.
    const follow = () => this.#followHost();
    const textProbe = h("i", {
      class: "text-probe",
      ontransitionend: follow,
      onanimationend: follow,
    });
    host.attachShadow({ mode: "open" }).append(this.#layoutProbe.element, textProbe, this.root);

    this.boardCanvas.draw = (drawing, pane) => this.#guard(() => this.#view?.draw(drawing, pane));
    const toolOf = () => (session.mode.isFigure ? undefined : this.#view?.tool);
    listenForGestures(this.boardCanvas, toolOf, Boolean(page.ownsWindow));
    guardRepeats(this.root);
    this.#listen(this.root, () => true);
    session.listeners.add(() => this.#render());
    if (!isLoaded()) whenLoaded(session.notify);
  }

  /**
   * Takes keys and dropped files.
   * @param {HTMLElement | Document} target
   * @param {(event: Event) => boolean} claims
   * @param {AbortSignal} [signal]
   */
  #listen(target, claims, signal) {
    /** @param {Event} event */
    const listener = (event) => {
      if (!claims(event)) return;
      if (event.type !== "keydown")
        takeFile(/** @type {DragEvent} */ (event), this.session, Boolean(this.#page.claims));
      else if (this.#view)
        handleKey(/** @type {KeyboardEvent} */ (event), this.session, this.#view);
    };
    for (const type of ["keydown", "dragover", "drop"])
      target.addEventListener(type, listener, { signal });
  }

  get #words() {
    return WORDS[languageOf(this.host)];
  }

  /** The height at which, at this width, nothing would have to shrink or scroll. */
  get #naturalHeight() {
    if (this.session.present) return Math.ceil((this.root.offsetWidth * 9) / 16);
    if (this.#view?.height) return this.layout.offsetTop + this.#view.height() + GAP;
    const { canvas } = this.boardCanvas;
    const full = this.session.controls === "full";
    const cards = [...this.#side.children].filter((card) => card.clientHeight > 0);
    const side = cards.reduce((sum, card) => sum + card.getBoundingClientRect().height + GAP, 0);
    const wide = getComputedStyle(this.layout).display === "grid";
    const main =
      Math.min(canvas.clientWidth / this.boardCanvas.panes, full ? 640 : 520) +
      this.#below.offsetHeight +
      GAP;
    return Math.ceil(this.layout.offsetTop + (wide ? Math.max(main, side) : main + side) + GAP);
  }

  /** @param {() => void} action */
  #guard(action) {
    try {
      if (!this.#broken) action();
    } catch (error) {
      this.#broken = true;
      const reason = error instanceof Error ? error.message : `${error}`;
      this.session.report("view", textError("view-failed", { reason }));
    }
  }

  connect() {
    const { signal } = (this.#connection = new AbortController());
    this.#guard(() => this.#watchPage(signal));
  }

  /** @param {AbortSignal} signal */
  #watchPage(signal) {
    addStyles(/** @type {ShadowRoot} */ (this.host.shadowRoot));
    this.#layoutProbe.connect(signal);
    this.boardCanvas.connect(signal);
    watchLanguage(this.session.notify, signal);
    const { claims = (/** @type {Event} */ event) => this.#claimsClicker(event) } = this.#page;
    this.#listen(this.host.ownerDocument, claims, signal);
    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    const follow = () => this.session.setAnimated(!stillness.matches);
    stillness.addEventListener("change", follow, { signal });
    follow();
  }

  /** In someone else's page, a presentation that is in sight takes a clicker's keys. @param {Event} event */
  #claimsClicker(event) {
    const { session, boardCanvas, host } = this;
    const path = /** @type {HTMLElement[]} */ (event.composedPath());
    const typing = path[0].isContentEditable || path[0].matches?.("input, textarea, select");
    return isClickerKey(event, session) && boardCanvas.inSight && !path.includes(host) && !typing;
  }

  disconnect() {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #followHost() {
    const { theme } = this.session;
    const scheme = theme === "auto" ? schemeAround(this.host) : theme;
    if (this.root.dataset.theme !== scheme) this.boardCanvas.probe.forget();
    this.root.dataset.theme = scheme;
  }

  #render() {
    if (!this.#connection) return;
    const { session } = this;
    const language = languageOf(this.host);
    const hasView = "createView" in VIEWS[session.modeName];
    const usable = hasView && !session.failure && !session.loading && !this.#broken;
    if (hasView) this.#loadingNote.remove();
    else this.#awaitView(language);
    setAttributes(this.root, { lang: WORDS[language].tag });
    refresh(this.#notices);
    refresh(this.#tabs);
    this.#presentBar.render(WORDS[language]);
    this.layout.hidden = !usable;
    this.#guard(() => {
      // Reading the host's styles at every step of a fast play would cost frames.
      if (session.theme !== "auto" || !session.player.playing || !this.#view) this.#followHost();
      this.#layoutProbe.measureOnce();
      if (usable) this.#renderMode(language);
      this.#page.onHeight?.(this.#naturalHeight);
    });
  }

  /** The last mode's view goes, or it would take keys that are not meant for it. @param {Language} language */
  #awaitView(language) {
    [this.#view, this.#viewKey] = [undefined, ""];
    setText(this.#loadingNote, WORDS[language].loading);
    this.layout.before(this.#loadingNote);
  }

  /** @param {Language} language */
  #renderMode(language) {
    const { session } = this;
    const { modeName, controls, shape } = session;
    const key = `${modeName} ${controls} ${language} ${session.mode.viewKey}`;
    if (key !== this.#viewKey) this.#build(language);
    this.#viewKey = key;
    // Its styles come with the second script.
    if (session.present) addStyles(/** @type {ShadowRoot} */ (this.host.shadowRoot));
    setAttributes(this.root, {
      "data-mode": modeName,
      "data-controls": controls,
      "data-present": session.present,
      "data-panels": this.#presentBar.offer(this.#view?.slidePanels?.() ?? {}, WORDS[language]),
      // Whether it has anything to put beside the board on a phone that is held sideways.
      "data-beside":
        !session.mode.isFigure &&
        session.mode.fitsBeside &&
        !(this.#page.sharesHeight && controls === "full"),
      "data-layout": this.#view?.layout?.(),
    });
    setAttributes(this.boardCanvas.canvas, {
      "aria-label": WORDS[language].shapeLabel(
        shape,
        shape.holes.map((hole) => `(${session.pairOf(hole, shape.rows)})`),
      ),
    });
    this.boardCanvas.panes = this.#view?.panes?.() ?? 1;
    this.#view?.render();
    this.boardCanvas.invalidate();
  }

  /** @param {Language} language */
  #build(language) {
    const { session, boardCanvas } = this;
    const { mode, modeName, controls } = session;
    const hadFocus = this.layout.matches(":focus-within");
    const kept = this.layout.querySelector(":focus")?.getAttribute("data-keeps-focus");
    const own = VIEWS[modeName];
    addStyles(/** @type {ShadowRoot} */ (this.host.shadowRoot));
    const view = own.createView({
      session,
      mode,
      words: { ...WORDS[language], ...own.WORDS[language] },
      boardCanvas,
      full: controls === "full",
    });
    const figure = mode.isFigure;
    setChildren(this.#overlay, [view.overlay]);
    setChildren(this.#below, figure ? [] : view.below);
    setChildren(this.#side, figure ? [] : view.side);
    this.layout[view.sideFirst ? "prepend" : "append"](this.#side);
    this.#keyHelp.textContent = view.keyHelp;
    setAttributes(boardCanvas.canvas, {
      role: figure ? "img" : "application",
      tabindex: !figure && 0,
      "aria-describedby": !figure && "key-help",
      "data-cursor": false,
    });
    this.#view = view;
    if (hadFocus) boardCanvas.focus();
    /** @type {HTMLElement | null} */ (
      this.layout.querySelector(`[data-keeps-focus=${kept}]`)
    )?.focus();
  }
}
