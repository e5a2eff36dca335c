// The verdict, and the problems that lead to the player.
import { NOTES } from "../../../text/check/words/index.js";
import { allCells, contains } from "../../../core/terms.js";
import { button, field, icon, select, showing } from "../../controls/widgets.js";
import { h, keyed } from "../../dom.js";

/** @import { Cell } from "../../../core/terms.js" */
/** @import { Case, Examination } from "../../../text/check/examine.js" */
/** @import { Note } from "../../../text/check/notes.js" */

const MAX_LISTED_CASES = 200;

/** @param {import("./index.js").CheckContext} context */
export function createReport({ session, mode, words, boardCanvas }) {
  /** @param {Note} note */
  const say = (note) =>
    NOTES[words.lang][note.code](
      note,
      (cell) => `(${session.pairOf(cell, mode.shownCase && mode.extent.rows)})`,
    );

  /** The earliest call that covers any of some cells. @param {NonNullable<Case["right"]>} board @param {Cell[]} cells */
  function firstTileOn(board, cells) {
    const tiles = cells
      .filter((cell) => contains(allCells(board.size), cell))
      .map((cell) => board.tileAt(cell));
    return Math.min(...tiles.filter(Boolean), board.tileCount);
  }

  /**
   * @param {Case} checked
   * @param {Note} note
   * @param {number} [tile]
   */
  function item({ right, printed }, note, tile) {
    const cells = note.cells ?? [];
    const comparable =
      right && right.size === printed.size && right.k > 0 && (tile || cells.length > 0);
    if (!comparable) return h("li", { class: "plain" }, say(note));
    const [enter, leave] = [() => mode.pick(cells), () => mode.pick([])];
    const target =
      tile ?? (note.code === "hole-misplaced" ? mode.shownCase?.departure?.tile : undefined);
    const watch = () => mode.watch(right, target ?? firstTileOn(right, cells));
    const content = [
      h("span", {}, say(note)),
      h("span", { class: "note" }, words.watchCall, icon("forward")),
    ];
    const pointing = {
      onpointerenter: enter,
      onfocus: enter,
      onpointerleave: leave,
      onblur: leave,
    };
    return h("li", {}, button(content, watch, { part: false, ...pointing }));
  }

  /** @param {Case[]} cases */
  function caseChooser(cases) {
    const wrong = [...cases.keys()].filter((index) => cases[index].verdict === "invalid");
    const listed = (
      cases.length > MAX_LISTED_CASES && wrong.length > 0 ? wrong : [...cases.keys()]
    ).slice(0, MAX_LISTED_CASES);
    const list = select(
      listed.map((index) => [`${index}`, `${index + 1}: ${words.verdicts[cases[index].verdict]}`]),
      (index) => mode.showCase(Number(index)),
      { "data-key": "case" },
    );
    return field(
      words.cases(cases.length, wrong.length),
      showing(list, () => mode.caseIndex),
    );
  }

  /** @param {string} label @param {boolean} accepted */
  const answer = (label, accepted) =>
    button(label, () => (mode.answerOtherReading(accepted), boardCanvas.focus()), {
      class: accepted && "primary",
    });

  /** What stands in for a verdict while there is none. */
  function describeWaiting() {
    if (mode.stale) return words.checking;
    if (mode.textError) return words.error(mode.textError);
    if (mode.inputError) return mode.otherReading ? "" : words.fixInput;
    return mode.asked.length > 0 ? words.inputAlone : words.checkIntro;
  }

  /** @param {Examination} result @param {Case | undefined} checked */
  function describeVerdict(result, checked) {
    const numbering =
      checked?.verdict === "valid" && !checked.printed.shape
        ? [checked.numbering ?? { code: "other-tiling" }]
        : [];
    const notes = checked ? [...numbering, ...checked.remarks] : result.reading;
    const verdict = mode.otherReading
      ? words.dependsOnInput
      : words.verdicts[checked?.verdict ?? result.verdict];
    return [
      h("p", {}, h("b", {}, verdict), " ", words.sentences(notes.map(say))),
      checked?.bug && h("p", {}, h("b", {}, words.likelyBug), " ", say(checked.bug)),
      result.judge && h("p", { class: "judged" }, say(result.judge)),
    ];
  }

  function summarize() {
    const { examination, shownCase, otherReading, stale } = mode;
    const parts =
      stale || !examination
        ? [h("p", {}, describeWaiting())]
        : describeVerdict(examination, shownCase);
    if (stale || !otherReading) return parts;
    const answers = [answer(words.readItSo, true), answer(words.keepReading, false)];
    return [...parts, h("p", {}, say(otherReading)), h("div", { class: "row" }, ...answers)];
  }

  function detail() {
    const { examination: result, shownCase: checked } = mode;
    if (!mode.verdict || !result || !checked) return [];
    const { problems, more, departure, printed } = checked;
    const items = [
      departure && item(checked, { code: "departure", call: departure }, departure.tile),
      ...problems.map((problem) => item(checked, problem)),
      more && h("li", { class: "plain note" }, say({ code: "more-problems" })),
    ];
    return [
      result.cases.length > 1 && caseChooser(result.cases),
      h("p", { class: "note" }, words.sentences([printed.reading, ...result.reading].map(say))),
      items.some(Boolean) && h("ul", { class: "problems" }, ...items),
    ];
  }

  const key = () => [mode.examination, mode.shownCase, mode.asked, mode.stale, session.coords];
  const tone = () => mode.verdict && (mode.verdict === "valid" ? "good" : "bad");
  return h(
    "div",
    { class: "card sentence report", part: "sentence", "data-tone": tone },
    keyed(h("div", { role: "status" }), key, summarize),
    keyed(h("div"), key, detail),
  );
}
