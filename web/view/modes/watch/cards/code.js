// The recursive function, with the current line, the lines that made the open calls, and the
// variables' values.
import { CODE_LANGUAGES } from "../../../../model/modes/watch/index.js";
import { listing, sourceOf, unindented } from "../../../../text/listings/index.js";
import { createCopyBox } from "../../../controls/copy-box.js";
import { button, labelledSelect, showing } from "../../../controls/widgets.js";
import { h, live, refiller, setAttributes, setText } from "../../../dom.js";
import { branchTo, callingLine, runs } from "./code-marks.js";

/** @import { Call } from "../../../../core/terms.js" */
/** @import { Line } from "../../../../text/listings/index.js" */

/** @param {Call} call */
const variablesOf = ({ row: tr, col: tc, rows: size, hole, tile: t }) =>
  Object.entries({ tr, tc, dr: hole.row, dc: hole.col, size, t, s: size / 2 });

/** Under the code: its language, and the ways to take the whole program elsewhere. @param {import("./index.js").CardContext} context */
function createProgramBox({ session, mode, words }) {
  const names = {
    c: "C",
    cpp: "C++",
    java: "Java",
    python: "Python",
    pseudocode: words.pseudocode,
  };
  const choice = labelledSelect(CODE_LANGUAGES, names, (name) =>
    session.edit({ "code-language": name }),
  );
  setAttributes(choice, { "aria-label": words.codeLanguage });
  const box = createCopyBox(words, words.wholeProgram, 6);
  setText(setAttributes(box.copy, { "aria-label": false }), words.copyProgram);
  function open() {
    const language = /** @type {"c" | "cpp" | "python"} */ (mode.codeLanguage);
    // An example is never set aside, so no number of them pushes out the student's own code.
    session.modes.run.open({ source: box.area.value, language, example: "right" });
  }
  const hidden = () =>
    ["java", "pseudocode"].includes(mode.codeLanguage) || !session.canEnter("run");
  box.copy.before(showing(choice, () => mode.codeLanguage));
  box.copy.after(button(words.openProgram, open, { hidden }));
  const isNotJava = () => mode.codeLanguage !== "java";
  box.element.append(h("p", { class: "note", hidden: isNotJava }, words.noJava));
  return box;
}

/** @param {import("./index.js").CardContext} context */
export function codeContents(context) {
  const { session, mode, words } = context;
  const { player } = session;
  const variables = h("p", { class: "row variables" });
  const rows = h("span", { class: "lines" });
  const source = h("pre", { tabindex: 0, role: "group", "aria-label": words.code }, rows);
  const [refillVariables, refillRows] = [refiller(variables), refiller(rows)];
  const box = createProgramBox(context);
  const countsAlike = () => session.coords === "zero";
  const fromZero = h("p", { class: "note from-zero", hidden: countsAlike }, words.fromZero);
  function toCodePace() {
    session.edit({ pace: "code" });
    source.focus({ preventScroll: true });
  }
  const differs = h("p", { class: "note grow" }, words.codeDiffers);
  const change = button(words.paces.code, toCodePace);
  const offer = h("div", { class: "row", hidden: () => player.pace === "code" }, differs, change);

  /** Not scrollIntoView, which would scroll the host page as well. @param {number} index */
  function reveal(index) {
    const { offsetTop, offsetHeight } = /** @type {HTMLElement} */ (rows.children[index]);
    const below = offsetTop - source.scrollTop;
    if (below >= 4 * offsetHeight && below <= source.clientHeight - 2 * offsetHeight) return;
    // By whole lines, or the one that is pinned at the top would hide half of another.
    const lineHeight = parseFloat(getComputedStyle(rows).lineHeight) || offsetHeight;
    const above = Math.round((source.clientHeight * 0.6) / lineHeight);
    source.scrollTop = offsetTop - above * lineHeight;
  }

  /**
   * @param {Line[]} lines
   * @param {Call[]} stack Down to the call that is explained.
   * @param {import("../../../../core/terms.js").Step} [step] What that call is doing.
   */
  function light(lines, stack, step) {
    const call = stack[stack.length - 1];
    const callers = stack.map((_, depth) => callingLine(lines, stack.slice(0, depth + 1)));
    const caller = callers.at(-1);
    // The branch that leads to a write, or else the one that made the call.
    const branch = step?.cell
      ? branchTo(call, step.cell)
      : caller && branchTo(stack[stack.length - 2], call);
    // The variables shown are not the caller's, and may give the other answer.
    const truth = step?.cell ? words.truth : words.truthInCaller;
    const current = lines.filter((line) => step && runs(line, step, call));
    const target = (!step?.cell && caller) || current[0];
    lines.forEach((line, i) => {
      const inBranch = branch && line.quadrant === branch.quadrant;
      const isTest = inBranch && line.role === "test";
      const made = stack.filter((_, depth) => callers[depth] === line);
      const sizes = made.slice(-3).map(({ rows: size }) => words.square(size));
      setAttributes(rows.children[i], {
        "aria-current": current.includes(line) && "step",
        "data-branch":
          inBranch && (isTest || line === target || (line.role === "else" && !branch.holds)),
        "data-note": isTest
          ? truth[Number(branch.holds)]
          : made.length > 0 && `→ ${made.length > 3 ? "… " : ""}${words.list(sizes)}`,
      });
    });
    if (target) reveal(lines.indexOf(target));
  }

  function render() {
    const { order } = session.board;
    const program = listing(mode.codeLanguage, order, words.lang);
    const lines = program.filter(({ role }) => role);
    // At the code's pace the last step is the first call's return. At the others it is over.
    const open = player.atEnd && player.pace !== "code" ? [] : player.steadyStack();
    const depth = open.findIndex(({ tile }) => tile === mode.lookedAt);
    const stack = depth < 0 ? open : open.slice(0, depth + 1);
    const call = stack.at(-1);
    const values = call ? variablesOf(call) : [];
    box.show(sourceOf(program));
    refillVariables(`${values}`, () =>
      values.map(([name, value]) => h("code", {}, `${name} = `, h("b", {}, `${value}`))),
    );
    refillRows(`${order} ${mode.codeLanguage}`, () =>
      unindented(lines).map(({ text, role }) => h("span", { "data-role": role }, text)),
    );
    if (player.rushing) light(lines, []);
    else light(lines, stack, stack.length === open.length && call ? player.current : undefined);
  }
  const parts = [source, variables, fromZero, box.element, offer];
  // Last, since scrolling to the current line needs the others' heights.
  live(offer, render);
  return [h("div", { class: "contents" }, ...parts)];
}
