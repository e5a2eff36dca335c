// The teacher's page: a header, and the step that the address names.
import { ready } from "../core/ready.js";
import { logo } from "../page/logo.js";
import { addPageStyles } from "../page/styles.js";
import { CATALOGUE, supported } from "../text/words.js";
import { h, setAttributes, setChildren } from "../view/dom.js";
import { browserLanguage } from "../view/i18n/index.js";
import { Desk } from "./desk.js";
import { STEPS } from "./steps.js";
import { styles } from "./styles.js";
import { TEACH_WORDS } from "./words.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const [header, main, desk] = [h("header"), h("main"), new Desk()];
let shown = new AbortController();

const showTheme = () =>
  setAttributes(document.documentElement, { "data-theme": prefersDark.matches ? "dark" : "light" });

function show() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const step = Object.hasOwn(STEPS, given.step) ? given.step : "set";
  const lang = supported(given.lang ?? "") ?? browserLanguage();
  const [words, other] = [TEACH_WORDS[lang], /** @type {const} */ ({ en: "zh", zh: "en" })[lang]];
  const focused = header.querySelector(":focus")?.id;
  /** @param {string} id @param {string} text @param {Record<string, string>} changes @param {import("../view/dom.js").Attributes} more */
  const link = (id, text, changes, more) =>
    h("a", { id, href: `#${new URLSearchParams({ ...given, step, ...changes })}`, ...more }, text);
  const links = Object.keys(STEPS).map((name) =>
    link(name, words.steps[name], { step: name }, { "aria-current": name === step && "page" }),
  );
  const asButton = { class: "button", lang: CATALOGUE[other].tag };
  const actions = h("div", { class: "row actions" });
  shown.abort();
  shown = new AbortController();
  document.documentElement.lang = CATALOGUE[lang].tag;
  document.documentElement.dataset.step = step;
  document.title = words.title;
  setChildren(header, [
    h("h1", {}, logo(), words.title),
    h("nav", { "aria-label": words.stepsLabel }, ...links),
    link("language", TEACH_WORDS[other].language, { lang: other }, asButton),
    actions,
  ]);
  main.className = `step-${step}`;
  const { signal } = shown;
  /** @type {import("./steps.js").Context["watch"]} */
  function watch(show) {
    desk.addEventListener("change", () => show(desk.assignment), { signal });
    show(desk.assignment);
  }
  main.replaceChildren(STEPS[step]({ lang, desk, signal, watch, actions }));
  if (focused) document.getElementById(focused)?.focus();
}

addPageStyles(styles);
document.body.append(header, main);
prefersDark.addEventListener("change", showTheme);
addEventListener("hashchange", show);
showTheme();
// Chromium before 115 cannot start the tiler at once.
ready().finally(show);
