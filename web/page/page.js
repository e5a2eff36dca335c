// The page makes the session, and gives it to its one element.
import { unknownOption, validChoice } from "../core/validate.js";
import { isLoaded, whenLoaded } from "../model/late.js";
import { load, saveSettings, sharedSettings } from "../model/saving.js";
import { Session } from "../model/session.js";
import { supported } from "../text/words.js";
import { createModeTabs } from "../view/controls/mode-tabs.js";
import { guardRepeats } from "../view/controls/repeat-guard.js";
import { button } from "../view/controls/widgets.js";
import { h, keyed, refresh, setAttributes } from "../view/dom.js";
import { TrominoBoardElement } from "../view/element.js";
import { schemeAround } from "../view/host-scheme.js";
import { browserLanguage, WORDS } from "../view/i18n/index.js";
import { addHandout } from "../view/modes/learn/handout.js"; // late
import { presentButton } from "../view/present.js";
import { keepAddress } from "./address.js";
import { copyOfPage, settingsTag } from "./copy.js";
import { startCourse } from "./course.js"; // late
import { showExport } from "./export.js"; // late
import { createResizer, forwardResults } from "./frame.js";
import { HEADER_WORDS } from "./header-words.js";
import { readLink } from "./link.js";
import { logo } from "./logo.js";
import { showShare } from "./share.js"; // late
import { addPageStyles } from "./styles.js";
import { teachersLink } from "./teachers-link.js";
import { PAGE_WORDS } from "./words.js"; // late

/** @import { Draft, Saved } from "../model/saving.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const framed = window.parent !== window;

/** A frame matches its host where it can see it. Most hosts are light, whatever the system prefers. */
function automaticTheme() {
  if (!framed) return prefersDark.matches ? "dark" : "light";
  return frameElement ? schemeAround(frameElement) : "light";
}

export function startPage() {
  const element = /** @type {HTMLElement} */ (document.querySelector("tromino-board"));
  const header = /** @type {HTMLElement} */ (document.querySelector("header"));
  const original = copyOfPage();
  document.querySelector("#loading")?.remove();
  const session = new Session();
  const fileSettings = settingsTag(document).content;
  const own = Object.fromEntries(new URLSearchParams(fileSettings));
  const inCourse = "scorm" in own;
  /** In a frame the header goes, and a slim footer keeps what a student may need of it. */
  const bar = framed ? h("footer") : header;
  const tabs = createModeTabs(session, () => WORDS[currentLanguage()]);

  /** Set by the link or the button; otherwise the page follows the browser. @type {"en" | "zh" | undefined} */
  let chosenLanguage;

  const currentLanguage = () => chosenLanguage ?? browserLanguage();

  /** @param {Saved} settings */
  const withLanguage = (settings) =>
    chosenLanguage ? { ...settings, lang: chosenLanguage } : settings;

  const dialogContext = () => ({
    session,
    words: WORDS[currentLanguage()],
    pageWords: PAGE_WORDS[currentLanguage()],
    settings: withLanguage(sharedSettings(session)),
  });
  /** The dialog that was last asked for, while it is still on its way. @type {string | undefined} */
  let awaited;
  /** @param {"share" | "export"} name @param {() => boolean} hidden @param {() => void} show */
  function dialogButton(name, hidden, show) {
    function arrive() {
      if (awaited !== name) return;
      awaited = undefined;
      refresh(bar);
      // The user may have gone on to a mode that has no such dialog.
      if (!hidden()) show();
    }
    function press() {
      awaited = name;
      whenLoaded(arrive);
      refresh(bar);
    }
    const label = () => HEADER_WORDS[currentLanguage()][name];
    return button(label, press, { hidden, "aria-busy": () => awaited === name && "true" });
  }
  // Share would give a link to the same board, without the lock.
  const isLocked = () => session.locked;
  const hasNoFigure = () => Boolean(session.failure) || session.loading || !session.showsPlayer;
  const shareButton = dialogButton("share", isLocked, () => showShare(dialogContext(), original));
  const exportButton = dialogButton("export", hasNoFigure, () => showExport(dialogContext()));

  keyed(bar, currentLanguage, (language) => {
    const { productName } = WORDS[language];
    const { label, tag } = HEADER_WORDS[language].otherLanguage;
    document.title = productName;
    function switchLanguage() {
      chosenLanguage = supported(tag);
      session.notify();
    }
    const isFree = !session.failure && !inCourse;
    const actions = h(
      "div",
      { class: "row actions" },
      !framed && teachersLink(language),
      button(label, switchLanguage, { lang: tag, "data-key": "language" }),
      isFree && presentButton(session, element, WORDS[language]),
      !inCourse && exportButton,
      isFree && !framed && shareButton,
    );
    return framed ? [actions] : [h("h1", {}, logo(), h("span", {}, productName)), tabs, actions];
  });

  /** @param {Saved} settings @param {Draft} [draft] */
  function open(settings, draft) {
    const { lang } = settings;
    chosenLanguage = lang ? supported(lang) : chosenLanguage;
    load(session, settings, draft);
    const known = Object.keys(session.settings);
    const unknown = Object.keys(settings).find((name) => settings[name] && !known.includes(name));
    if (unknown) session.report("link", unknownOption(unknown, known, "a link"));
    if (lang && !supported(lang))
      session.attempt("lang", () => validChoice(lang, ["en", "zh"], "lang"));
    render();
  }

  function render() {
    const { present, theme, mode } = session;
    setAttributes(document.documentElement, {
      lang: WORDS[currentLanguage()].tag,
      "data-theme": theme === "auto" ? automaticTheme() : theme,
    });
    const hasWindow = !framed && !inCourse && !session.loading && !present;
    document.body.classList.toggle("beside", hasWindow && !mode.isFigure && mode.fitsBeside);
    document.body.classList.toggle("presenting", present);
    bar.hidden = framed && (present || session.controls !== "full");
    refresh(bar);
  }

  addPageStyles();
  guardRepeats(bar);
  session.listeners.add(render);
  prefersDark.addEventListener("change", session.notify);
  addEventListener("beforeprint", () => {
    // A frame hears of its host's printing too, and is then a figure on the host's page.
    const isLesson = session.modeName === "learn" && session.controls === "full";
    if (isLesson && !framed && isLoaded()) addHandout(session, currentLanguage());
  });
  if (framed) {
    header.remove();
    document.body.append(bar);
    document.body.className = "framed";
    addEventListener("resize", session.notify);
    forwardResults(element);
  }

  /** @type {import("../view/shell.js").PageOptions} */
  const options = {
    ownsWindow: !framed,
    sharesHeight: framed || inCourse,
    // Keys work from the moment that the page opens, and after a click in the header.
    claims: ({ target }) => target !== element && !document.querySelector("dialog[open]"),
    onHeight: framed ? createResizer(session, bar) : undefined,
  };
  class PageElement extends TrominoBoardElement {
    constructor() {
      super(session, options);
    }
  }
  customElements.define("tromino-board", PageElement);

  const save = () => withLanguage(saveSettings(session));
  session.whenStarted(() => {
    if (inCourse) startCourse(session, own, open, () => PAGE_WORDS[currentLanguage()]);
    else keepAddress(session, { framed, fileSettings, save, load: open });
  });
  // A link's language counts even where the tiler cannot start, so that the reason is understood.
  chosenLanguage ??= supported(readLink(location, fileSettings).lang ?? "");
  render();
}
