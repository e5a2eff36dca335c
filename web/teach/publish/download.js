// The card that downloads the whole site.
import { button, enable } from "../../view/controls/widgets.js";
import { h, setAttributes, setText } from "../../view/dom.js";
import { card, note, problemLine, row, saveFile, statusLine, warning } from "../widgets.js";
import { TEACH_WORDS } from "../words.js";
import { SITE_ZIP, siteZip } from "./site.js";
import { PUBLISH_WORDS } from "./words.js";

/** It goes on while the teacher is at another step. @type {{ stop?: AbortController, done?: number, total?: number, saved?: boolean, fault?: any }} */
let job = {};
let render = () => {};

/** @param {string} path @param {AbortSignal} signal */
async function fetchFile(path, signal) {
  // A cached file may be from an earlier release.
  const response = await fetch(path, { signal, cache: "no-cache" });
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || (isPage && !path.endsWith(".html"))) return undefined;
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const stop = new AbortController();
  /** @param {typeof job} state */
  function show(state) {
    stop.signal.throwIfAborted();
    job = state;
    render();
  }
  try {
    show({ stop });
    const zip = await siteZip(
      (path) => fetchFile(path, stop.signal),
      (done, total) => show({ stop, done, total }),
    );
    show({ saved: true });
    saveFile(zip, SITE_ZIP);
  } catch (fault) {
    if (!stop.signal.aborted) show({ fault });
  }
}

/** @param {"en" | "zh"} lang */
export function downloadCard(lang) {
  const words = PUBLISH_WORDS[lang];
  const fromDisk = location.protocol === "file:";
  const begin = button(words.download, start, { class: "primary" });
  const cancel = button(words.cancel, () => {
    job.stop?.abort();
    job = {};
    render();
  });
  const bar = h("progress", { "aria-label": words.download });
  const [status, problem] = [statusLine(), problemLine()];
  const megabytes = (bytes = 0) => Math.round(bytes / 1e6);

  render = () => {
    const { stop, done, total, saved, fault } = job;
    if (!stop && cancel.matches(":focus")) begin.focus();
    enable(begin, !stop && !fromDisk, fromDisk ? words.fromDisk : words.underWay);
    cancel.hidden = bar.hidden = !stop;
    setAttributes(bar, { max: total, value: done });
    const progress = total ? words.progress(megabytes(done), megabytes(total)) : "";
    setText(status, saved ? TEACH_WORDS[lang].saved(SITE_ZIP) : progress);
    const why = Reflect.get(words.errors, fault?.code)?.(fault.details) ?? words.failed(`${fault}`);
    setText(problem, fault ? why : "");
  };
  render();
  return card(
    words.site,
    h("p", {}, words.about),
    fromDisk && warning(words.fromDisk),
    row(begin, cancel, bar, status),
    problem,
    h("h2", {}, words.where),
    ...words.places.map(([place, how]) => h("p", {}, h("b", {}, place), h("br"), how)),
    note(words.doubleClick),
  );
}
