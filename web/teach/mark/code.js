// A student's code, with the line at fault and its repair.
import { listingsOf } from "../../classroom/listing.js";
import { GRADE_WORDS } from "../../classroom/words/index.js";
import { h } from "../../view/dom.js";
import { note } from "../widgets.js";

/** @import { Result } from "../../classroom/result.js" */
/** @import { Words } from "./words.js" */

/** @param {Result} result @param {string} why What its repair mends. @param {Words} words */
export function drawCode({ reports, files = [] }, why, words) {
  const { lang } = words;
  const report = reports[lang];
  return listingsOf(files, report).map(({ name, lines, isCut }) => {
    const rows = lines.flatMap(({ line, text, isSuspect }) => {
      const edit = report.repair.find((each) => each.line === line && (each.file ?? name) === name);
      const row = h("div", { class: isSuspect ? "line suspect" : "line", "data-line": line }, text);
      row.style.setProperty("--indent", `${text.replaceAll("\t", "    ").search(/\S|$/)}`);
      if (!edit) return row;
      const change = h("pre", {}, edit.to || words.deleteLine);
      return [row, h("div", { class: "stack repair" }, edit === report.repair[0] && why, change)];
    });
    const [heading, cut] = [files.length > 1 && h("h3", {}, name), GRADE_WORDS[lang].codeCut];
    return h("div", { "data-file": name }, heading, ...rows, isCut && note(cut));
  });
}
