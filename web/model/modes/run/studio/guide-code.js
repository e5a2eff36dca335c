// The textbook's lines, written with the student's own names and in their order of arguments.
import { listing, unindented } from "../../../../text/listings/index.js";

/** @import { Names } from "../../../../program/unfinished.js" */
/** @import { Role } from "../../../../text/listings/index.js" */
/** @typedef {ReturnType<typeof namesFrom>} AllNames */

/** In the order of its arguments. */
const TEXTBOOK = { top: "tr", left: "tc", row: "dr", col: "dc", side: "size" };
const ROLES = /** @type {(keyof typeof TEXTBOOK)[]} */ (Object.keys(TEXTBOOK));

/** Adds the names that the student has still to choose, clear of those that they have. @param {Names | undefined} own */
export function namesFrom(own) {
  const params = own?.params ?? Object.values(TEXTBOOK);
  const taken = [...params, own?.half, own?.number];
  const free = (/** @type {string[]} */ ...names) => `${names.find((n) => !taken.includes(n))}`;
  const task = own?.task ?? TEXTBOOK;
  const named = ROLES.map((role) => [role, task[role] ?? free(TEXTBOOK[role], role, `${role}_`)]);
  return {
    .../** @type {typeof TEXTBOOK} */ (Object.fromEntries(named)),
    params,
    name: own?.name ?? "cover",
    line: own?.line ?? 1,
    half: own?.half ?? free("s", "half", "mid"),
    number: own?.number ?? free("t", "number", "label"),
    board: own?.board ?? "board",
    counter: own?.counter ?? "tile",
    hasHalf: Boolean(own?.half),
    hasNumber: Boolean(own?.number),
    /** Whether any of the textbook's names stands in for one that they lack. */
    hasStandIns: ROLES.some((role) => !task[role]),
    /** Whether their function takes its square in some other way than as five numbers. */
    hasOwnForm: ROLES.some((role) => !params.includes(`${task[role]}`)),
  };
}

/** @param {string} code @param {AllNames} names */
function renamed(code, names) {
  const { name: cover, half: s, number: t, counter: tile, board } = names;
  const own = new Map(Object.entries({ cover, s, t, tile, board }));
  for (const role of ROLES) own.set(TEXTBOOK[role], names[role]);
  return code
    .replace(/(?:\\.|%\d*d)|\w+/g, (word) => own.get(word) ?? word)
    .replace(new RegExp(`\\b${cover}\\((.*)\\)`, "g"), (_, given) => {
      const args = given.split(", ");
      const argumentFor = (/** @type {string} */ param) =>
        args[ROLES.findIndex((role) => names[role] === param)] ?? param;
      return `${cover}(${names.params.map(argumentFor).join(", ")})`;
    });
}

/**
 * One way to write what a step lacks, for one quadrant. The textbook's lines would not fit a function
 * of another form, so they then keep the textbook's names.
 * @param {import("./guide.js").StepId} step
 * @param {import("../../../../trial/step-gaps.js").Gap} gap
 * @param {AllNames} given
 * @param {import("../../../../sandbox/contract.js").Language} language
 */
export function changeFor(step, { code, quadrant = "tl" }, given, language) {
  const names = given.hasOwnForm ? namesFrom(undefined) : given;
  const all = listing(language);
  /** @param {(Role | false)[]} roles */
  function linesOf(...roles) {
    const lines = all.filter(
      (line) => line.role && roles.includes(line.role) && (line.quadrant ?? quadrant) === quadrant,
    );
    return unindented(lines)
      .map(({ text }) => text)
      .join("\n");
  }
  const half = !names.hasHalf && "half";
  const number = (code === "label" || !names.hasNumber) && "number";
  const main = all.slice(all.findIndex(({ role }) => role === "end") + 3);
  const text = {
    "base-case": () => linesOf("base"),
    "centre-tile": () =>
      (code === "same-number" ? linesOf("number") : linesOf(number, half, "test", "write"))
        .replace(/^if \((.*)\)$/m, "if (!($1))")
        .replace(/^if (.*):$/m, "if not ($1):"),
    calls: () => linesOf(half, "call").replace(/^ +/gm, ""),
    holes: () => linesOf(half, "test", "call", "else", "else-call", "close"),
    "input-output": () => main.map((line) => line.text).join("\n"),
  }[step]();
  // A starter's counter starts at 0.
  return renamed(text.replace("tile++", "++tile"), names);
}
