// The line to change and the kind of slip. The change itself takes another click.
import { suspectsSentence } from "../../../../trial/suspects.js";
import { button } from "../../../controls/widgets.js";
import { h } from "../../../dom.js";

/** @import { Report } from "../../../../trial/report.js" */
/** @import { Child } from "../../../dom.js" */
/** @import { StudioContext } from "./index.js" */

/** A line's number, which leads to it while the code is as it was run. @param {StudioContext} context @param {number} line */
export const lineLink = ({ studio, own, editor }, line) =>
  studio.edited
    ? own.line(line)
    : button(own.line(line), () => editor.goTo(line), { class: "link", part: false });

/** @param {StudioContext} context @param {Report} report @returns {Child[]} */
function nameLines(context, report) {
  const { own, lang } = context;
  const sentence = suspectsSentence(report, lang);
  const anyLine = new RegExp(own.line(0).replace("0", "(\\d+)"));
  return sentence.split(anyLine).map((part, i) => (i % 2 ? lineLink(context, Number(part)) : part));
}

/** @param {StudioContext} context @param {Report["repair"][0]} edit */
const showEdit = ({ own }, { line, from, to }) =>
  h(
    "div",
    { class: "edit" },
    h("span", { class: "note" }, own.line(line)),
    from && h("del", {}, h("code", {}, from)),
    to && h("ins", {}, h("code", {}, to)),
  );

/** @param {StudioContext} context */
export function createRepair(context) {
  const { studio, assignment, words, own, lang } = context;
  /** @returns {Child[]} */
  function describe() {
    const report = studio.reports?.[lang];
    if (report?.verdict !== "fail" || studio.progress) return [];
    const { repair, likelyBug = report.printed?.likelyBug } = report;
    const bug = likelyBug ? `${words.likelyBug} ${likelyBug.message}` : "";
    const none = studio.searchStopped ? own.searchStopped : own.noRepair;
    if (repair.length === 0) return [!studio.error && h("p", {}, words.sentences([none, bug]))];
    const lines = h("b", {}, ...nameLines(context, report));
    const toggle = button(
      () => (studio.showsRepair ? own.hideRepair : own.showRepair),
      () => studio.toggle("showsRepair"),
      { class: "link", "aria-expanded": () => `${studio.showsRepair}` },
    );
    const edits = () => (studio.showsRepair ? repair.map((edit) => showEdit(context, edit)) : []);
    return [
      h("p", {}, lines, " ", bug, " ", !assignment?.hideRepairs && toggle),
      h("div", {}, edits),
    ];
  }
  return h("div", { class: "repair", part: "repair", role: "status" }, describe);
}
