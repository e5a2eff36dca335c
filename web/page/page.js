// The page makes the session, and gives it to its one element.
import { unknownOption, validChoice } from "../core/validate.js";
import { isLoaded, whenLoaded } from "../model/late.js";
import { load, saveSettings, sharedSettings } from "../model/saving.js";
import { Session } from "../model/session.js";
import { supported } from "../text/words.js";
import { createModeTabs } from "../view/controls/mode-tabs.js";
import { guardRepeats } from "../view/controls/repeat-guard.js";
import { button } from "../view/controls/widgets.js";
import { h, refiller, refresh, setAttributes } from "../view/dom.js";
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
  const refillBar = refiller(bar);

  /** Set by the link or the button; otherwise the page follows the browser. @type {"en" | "zh" | undefined} */
  let chosenLanguage;

  const currentLanguage = () => chosenLanguage ?? browserLanguage();

  /** @param {Saved} settings */
  const withLanguage = (settings) => ({
    ...settings,
    ...(chosenLanguage && { lang: chosenLanguage }),
  });

  const dialogContext = () => ({
    session,
    words: WORDS[currentLanguage()],
    pageWords: PAGE_WORDS[currentLanguage()],
    settings: withLanguage(sharedSettings(session)),
  });
  /** The button whose dialog is still on its way. @type {HTMLButtonElement | undefined} */
  let pressed;
  /** @param {() => void} show */
  function dialogButton(show) {
    const self = button("", () => {
      pressed?.removeAttribute("aria-busy");
      pressed = setAttributes(self, { "aria-busy": "true" });
      whenLoaded(() => {
        if (pressed !== self) return;
        pressed = undefined;
        self.removeAttribute("aria-busy");
        // The user may have gone on to a mode that has no such dialog.
        if (!self.hidden) show();
      });
    });
    return self;
  }
  const shareButton = dialogButton(() => showShare(dialogContext(), original));
  const exportButton = dialogButton(() => showExport(dialogContext()));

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
    const language = currentLanguage();
    const words = HEADER_WORDS[language];
    const { failure, present } = session;
    setAttributes(document.documentElement, {
      lang: WORDS[language].tag,
      "data-theme": session.theme === "auto" ? automaticTheme() : session.theme,
    });
    const { isFigure, fitsBeside } = session.mode;
    document.body.classList.toggle(
      "beside",
      !framed && !inCourse && !session.loading && !isFigure && fitsBeside && !present,
    );
    document.body.classList.toggle("presenting", present);
    bar.hidden = framed && (present || session.controls !== "full");
    refresh(tabs);
    exportButton.hidden = Boolean(failure) || session.loading || !session.showsPlayer;
    // Share would give a link to the same board, without the lock.
    shareButton.hidden = session.locked;
    refillBar(language, () => {
      const { productName } = WORDS[language];
      document.title = productName;
      const { label, tag } = words.otherLanguage;
      const switchLanguage = () => {
        chosenLanguage = supported(tag);
        session.notify();
      };
      exportButton.textContent = words.export;
      shareButton.textContent = words.share;
      const actions = h(
        "div",
        { class: "row actions" },
        !framed && teachersLink(language),
        button(label, switchLanguage, { lang: tag, "data-key": "language" }),
        !failure && !inCourse && presentButton(session, element, WORDS[language]),
        !inCourse && exportButton,
        !failure && !framed && !inCourse && shareButton,
      );
      return framed ? [actions] : [h("h1", {}, logo(), h("span", {}, productName)), tabs, actions];
    });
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

  customElements.define(
    "tromino-board",
    class extends TrominoBoardElement {
      constructor() {
        super(session, {
          ownsWindow: !framed,
          sharesHeight: framed || inCourse,
          // Keys work from the moment that the page opens, and after a click in the header.
          claims: ({ target }) => target !== element && !document.querySelector("dialog[open]"),
          onHeight: framed ? createResizer(session, bar) : undefined,
        });
      }
    },
  );

  session.whenStarted(() =>
    inCourse
      ? startCourse(session, own, open, () => PAGE_WORDS[currentLanguage()])
      : keepAddress(session, {
          framed,
          fileSettings,
          save: () => withLanguage(saveSettings(session)),
          load: open,
        }),
  );
  // A link's language counts even where the tiler cannot start, so that the reason is understood.
  chosenLanguage ??= supported(readLink(location, fileSettings).lang ?? "");
  render();
}
