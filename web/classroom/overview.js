// The teacher's page: the class, grouped by the kind of repair.
import { groupBy } from "../core/group-by.js";
import { excerpt } from "../text/cut.js";
import { ONE_SLIP_MARK } from "../trial/mark.js";
import { TRIAL_WORDS } from "../trial/words/index.js";
import { markup, toPage } from "./html.js";
import { flagsInWords, titleOf } from "./marks.js";
import { GRADE_WORDS } from "./words/index.js";

/** @import { Row } from "./marks.js" */

const QUOTED = { lines: 2, columns: 100 };

/** @param {Row[]} rows @param {"en" | "zh"} lang */
export function describeClass(rows, lang) {
  const count = (/** @type {string} */ verdict) =>
    rows.filter((each) => each.verdict === verdict).length;
  return GRADE_WORDS[lang].totals({
    all: rows.length,
    pass: count("pass"),
    fail: count("fail"),
    unjudged: count("unjudged"),
    flagged: rows.filter(({ flags }) => flags.length > 0).length,
  });
}

/**
 * @param {Row[]} rows
 * @param {import("../trial/mark.js").Weights} weights
 * @param {"en" | "zh"} lang
 */
export function overviewPage(rows, weights, lang) {
  const [own, { program, labelled }] = [GRADE_WORDS[lang], TRIAL_WORDS[lang]];
  /** @param {Row} student */
  function entry(student) {
    const link = student.page.split("/").map(encodeURIComponent).join("/");
    const hasNamesake = rows.filter((other) => titleOf(other) === titleOf(student)).length > 1;
    const { repair = [] } = student.result?.reports.en ?? {};
    const flags = student.flags.filter((flag) => flag !== "unjudged");
    const notes = [
      hasNamesake && student.source,
      ...repair.map(
        ({ line, file, to }) => `${program.place(line, file)} → ${excerpt(to, QUOTED).join(" ")}`,
      ),
      flags.length > 0 && `⚑ ${flagsInWords(flags, lang).join("; ")}`,
      student.result?.programs && own.programs(student.result.programs),
      student.alike.length > 0 && own.alike(student.alike),
      student.comment,
    ];
    return markup`<li><a href="${link}">${titleOf(student)}</a><span>${student.mark}</span>${notes.map((note) => note && markup`<small>${note}</small>`)}</li>\n`;
  }
  const sections = /** @type {const} */ (["fail", "unjudged", "pass"]).map((verdict) => {
    const students = rows.filter((each) => each.verdict === verdict);
    const kinds = [...groupBy(students, ({ kind }) => kind)];
    const groups = kinds
      .sort(([, a], [, b]) => b.length - a.length)
      .map(
        ([kind, members]) =>
          markup`${kind && markup`<h3>${kind} <small>× ${members.length}</small></h3>`}<ul class="people">${members.map(entry)}</ul>\n`,
      );
    const heading = markup`<h2 class="${verdict}">${TRIAL_WORDS[lang].verdicts[verdict]} · ${students.length}</h2>`;
    return students.length > 0 && markup`<section>${heading}\n${groups}</section>\n`;
  });
  const table = Object.entries(weights).map(
    ([id, weight]) =>
      markup`<li>${labelled(program.checks[/** @type {keyof typeof weights} */ (id)], `${weight}`)}</li>`,
  );
  return toPage(
    own.overview,
    lang,
    markup`<p>${describeClass(rows, lang)} <a href="marks.csv">marks.csv</a></p>\n${sections}<p class="note">${own.rule(ONE_SLIP_MARK)}</p><ul class="note">${table}</ul>`,
  );
}
