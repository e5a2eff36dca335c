// What a repair of a recursive function shows: how to call it, where it is wrong, and what it does right.
import { uniqueBy } from "../core/group-by.js";
import { readAs } from "../program/find-recursion.js";
import { isMissed } from "../program/review.js";
import { CODES_FROM_ONE } from "../program/tiles.js";
import { bugMendedBy } from "./checklist.js";
import { Mender, numbered, recursionIn } from "./mender.js";
import { tryRecursion } from "./recursion-trial.js";

/** @import { Recursion, Way } from "../program/recursion.js" */
/** @import { Item } from "../program/review.js" */
/** @import { Mend } from "./mender.js" */
/** @import { Repaired } from "./repair.js" */
/** @import { Examination } from "./submission.js" */

const READINGS_TRIED = 2;
const RIVALS_TRIED = 3;
/** Three cells, with a number before them or not, and a corner with its code from 1 to 4. */
const PLAIN_LISTS = [
  { length: 6, pairs: [0, 2, 4] },
  { length: 7, pairs: [1, 3, 5] },
  { length: 3, pairs: [0], code: 2, missing: CODES_FROM_ONE },
];

/** A wrong list can look best under an odd reading of its numbers, so the plain ones come first. @param {Way} way @returns {Way[]} */
function withPlainLists({ reading, view }) {
  if (view.kind !== "list") return [{ reading, view }];
  const isAlike = (/** @type {{ length: number }} */ { length }) => Number(length === view.length);
  const views = [...PLAIN_LISTS]
    .sort((a, b) => isAlike(b) - isAlike(a))
    .map((plain) => ({ kind: view.kind, list: view.list, first: reading.first, ...plain }));
  return [...views, view].map((each) => ({ reading, view: each }));
}

/**
 * A function can be too wrong for any way of calling it to stand out. If one change makes it right on
 * every hole when it is called in some way, then that is the way.
 * @param {Examination} examination
 * @param {Recursion} recursion
 */
export async function readByRepair(examination, recursion) {
  const fits = [recursion.fit, ...recursion.rivals].flatMap((fit) =>
    fit && recursion.couldBeBlamed(fit) ? fit : [],
  );
  const byCost = [...fits].sort((a, b) => a.reading.cost - b.reading.cost);
  const likeliest = uniqueBy(byCost, ({ reading }) => `${reading.roles}`).slice(0, READINGS_TRIED);
  const options = likeliest.map(withPlainLists);
  const candidates = uniqueBy(
    [...options.map(([first]) => first), ...options.flat(), ...fits.slice(0, RIVALS_TRIED)],
    ({ reading, view }) => JSON.stringify([reading, view]),
  );
  const ways = [];
  for (const way of candidates) if (await examination.explainsOwnBoard(way)) ways.push(way);
  if (ways.length === 0) return false;
  examination.mend = await new Mender(examination, recursion, ways, likeliest[0].items).oneChange();
  if (examination.mend) await readAs(recursion, [examination.mend.way]);
  return Boolean(examination.mend);
}

/**
 * A wrong base case can end a run before its calls have shown what they do. They are judged with it mended.
 * @param {Examination} examination
 * @param {Item[]} items
 * @param {Mend} mend
 */
async function itemsPastBaseCase(examination, items, { parts, way }) {
  const isOfBaseCase = (/** @type {Item} */ item) => item.check === "base-case" && isMissed(item);
  for (const files of items.some(isOfBaseCase) ? parts : []) {
    const recursion = await recursionIn(examination, files, [way]);
    const tried = recursion?.fit && (await tryRecursion(recursion, examination.plan));
    if (tried && !tried.items.some(isOfBaseCase))
      return [...items.filter(isOfBaseCase), ...tried.items];
  }
  return items;
}

/** @param {Examination} examination @returns {Promise<Repaired | undefined>} */
export async function repairRecursion(examination) {
  const { recursion, ofRecursion } = examination;
  if (!recursion?.fit || !ofRecursion?.smallest) return undefined;
  const { fit } = recursion;
  const { smallest, items, wrong } = ofRecursion;
  const mender = new Mender(examination, recursion, [fit], items, smallest);
  const mend = examination.mend ?? (await mender.oneChange()) ?? (await mender.severalChanges());
  if (!mend) return undefined;
  const { repaired, changes } = mend;
  ofRecursion.items = await itemsPastBaseCase(examination, items, mend);
  if (!changes) return repaired;
  const bug = bugMendedBy(recursion.loops ? [] : items, changes, fit.reading, wrong);
  return { ...repaired, bug };
}

/**
 * A function whose tiles are all in place may mean its labels to repeat. It does not, and so fails,
 * if one change gives each tile its own.
 * @param {Examination} examination
 */
export async function failIfMiscounted(examination) {
  const { recursion, plan } = examination;
  if (!recursion?.fit || !recursion.inputs.isFaithful) return;
  const way = numbered(recursion.fit);
  const mend = await new Mender(examination, recursion, [way], []).oneChange();
  if (!mend) return;
  recursion.fit = way;
  examination.ofRecursion = await tryRecursion(recursion, plan);
  if (examination.ofRecursion.verdict === "fail")
    examination.repaired = { ...mend.repaired, bug: { code: "wrong-label" } };
}
