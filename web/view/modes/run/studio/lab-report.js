// A finished run as one page that stands alone, for a lab report.
import { describeChecks, describeCode } from "../../../../classroom/feedback-program.js";
import { Markup, markup, paragraph, section, toPage } from "../../../../classroom/html.js";
import { listingsOf } from "../../../../classroom/listing.js";
import { inBothThemes } from "../../../../classroom/picture.js";
import { conventionOf } from "../../../../core/terms.js";
import { countCalls } from "../../../../model/modes/run/studio/call-counts.js";
import { WEIGHTS } from "../../../../trial/checklist.js";
import { download } from "../../../controls/download.js";
import { titleOfTask } from "../../../task/index.js";
import { drawEndOfReplay } from "./draw.js";
import { fileNameOf } from "./keeping.js";

/** @import { StudioContext } from "./index.js" */
/** @typedef {{ size: number, calls: number }[]} Counts */

/** The recurrence starts from the smallest board's count, since a base case may be 1 or 2. @param {Counts} counts @param {StudioContext["own"]["labReport"]} say */
function describeCalls(counts, say) {
  if (counts.length < 2 || counts.some(({ size }, i) => size !== 2 << i))
    return paragraph(say.notCounted);
  const [{ calls: first }] = counts;
  const expected = counts.map(({ size }) => ((3 * first + 1) * (size / 2) ** 2 - 1) / 3);
  const rows = counts.map(({ size, calls }, i) => {
    const sum = i === 0 ? `T(2) = ${first}` : `4 × ${expected[i - 1]} + 1 = ${expected[i]}`;
    return markup`<tr><td>${size}</td><td>${calls}</td><td>${sum}</td></tr>\n`;
  });
  const agrees = counts.every(({ calls }, i) => calls === expected[i]);
  const factor = (3 * first + 1) / 4;
  return [
    markup`<table><tr><th>${say.side}</th><th>${say.measured}</th><th>T(n) = 4T(n/2) + 1</th></tr>\n${rows}</table>\n`,
    paragraph(agrees ? say.agrees(`(${factor === 1 ? "" : factor}n² − 1) / 3`) : say.differs),
  ];
}

/** @param {StudioContext} context */
function describeBoard({ studio, words, pairOf }) {
  const { shown, convention = conventionOf("zero") } = studio;
  if (!shown) return undefined;
  const { size, hole } = shown.replay;
  const { light, dark } = inBothThemes(shown.run.rows, convention, (drawing) =>
    drawEndOfReplay(drawing, shown.run),
  );
  return section(
    hole ? words.boardLabel(size, pairOf(hole, size)) : words.board,
    markup`<div class="light">${new Markup(light)}</div><div class="dark">${new Markup(dark)}</div>`,
  );
}

/** @param {StudioContext} context */
export async function saveLabReport(context) {
  const { studio, draft, assignment, words, own, lang } = context;
  const { tested, reports } = studio;
  const name = fileNameOf(draft);
  const counts = await countCalls(studio);
  if (!counts || !tested || !reports) return;
  const [report, say] = [reports[lang], own.labReport];
  // The summary counts runs, as suits the command.
  const isWhole = report.part === "program";
  const result = isWhole ? own.allRight(report.runs, report.proviso) : report.summary;
  const body = [
    markup`<p class="note">${new Date().toLocaleDateString(words.tag, { dateStyle: "long" })}</p>\n`,
    section(say.result, [result, report.convention?.description].map(paragraph)),
    describeChecks(report, {}, WEIGHTS, lang),
    describeBoard(context),
    section(say.calls, describeCalls(counts, say)),
    describeCode(listingsOf([{ name, text: tested.source }], report), lang, say.code),
  ];
  const title = assignment ? titleOfTask(assignment, lang) : words.productName;
  download(new Blob([toPage(title, lang, markup`${body}`)], { type: "text/html" }), say.file);
}
