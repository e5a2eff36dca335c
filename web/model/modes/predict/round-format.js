// Rounds as links hold them, joined by _. People store these, so version 1 must never change.
//
//   1.<k>.<hole's row>.<hole's column>.<order>.<questions>.<answers>[.<row>.<column>.<shape>]
//
// order      four digits, 1 to 4 for tl, tr, bl and br
// questions  r and the random seed that drew them, or s and a fingerprint of the link's seed
//            and attempt
// answers    for each question reached: its hints, its first slip (0 for none), and then a, r or s
//            for asked, right or shown. A last z means that the score is showing.
// The last three are the corner and the shape (1 to 4) of the wrong tile that is showing.
import { cover } from "../../../core/board.js";
import { QUADRANTS } from "../../../core/terms.js";
import { attemptSeed, seededDraws } from "../../seed.js";
import { unreadableCode } from "../../stored.js";
import { Round, SLIPS } from "./round.js";

const ROUND =
  /^1\.(\d\d?)\.(\d+)\.(\d+)\.([1-4]{4})\.([rs])([0-9a-z]*)\.((?:[0-2][0-3][rs])*(?:[0-2][0-3]a|z)?)(?:\.(\d+)\.(\d+)\.([1-4]))?$/;

/** @param {string} seed */
const fingerprint = (seed) => seededDraws(seed, "round")(36 ** 5).toString(36);

/** @param {import("../../../core/terms.js").Quadrant} quadrant */
const digitOf = (quadrant) => QUADRANTS.indexOf(quadrant) + 1;

/** @param {Round} round */
function encodeRound({ board, seed, draw, questions, index, mistake }) {
  const answers = questions
    .slice(0, index + 1)
    .map(
      ({ hints, slip, outcome }) =>
        `${hints}${slip ? SLIPS.indexOf(slip) + 1 : 0}${outcome?.[0] ?? "a"}`,
    );
  const guess = mistake?.guess;
  return [
    1,
    board.k,
    board.hole.row,
    board.hole.col,
    board.order.map(digitOf).join(""),
    seed === undefined ? `r${draw}` : `s${fingerprint(draw)}`,
    answers.join("") + (index < questions.length ? "" : "z"),
    ...(guess ? [guess.corner.row, guess.corner.col, digitOf(guess.shape)] : []),
  ].join(".");
}

/** @param {Round[]} rounds */
export const encodeRounds = (rounds) => rounds.map(encodeRound).join("_");

/**
 * @param {string} code
 * @param {string | undefined} seed
 * @param {number} attempt
 * @returns {Round[]}
 */
function decodeRound(code, seed, attempt) {
  const [, k, row, col, order, kind, draw, answers, ...guess] = ROUND.exec(code) ?? [];
  if (!k) throw unreadableCode("round", code);
  const isOwn =
    seed === undefined
      ? kind === "r"
      : kind + draw === `s${fingerprint(attemptSeed(seed, attempt))}`;
  if (!isOwn) return [];
  const board = cover({
    k: Number(k),
    hole: { row: Number(row), col: Number(col) },
    order: [...order].map((digit) => QUADRANTS[Number(digit) - 1]),
  });
  const round = new Round(board, seed, attempt, seed ? undefined : draw);
  const records = answers.match(/\d\d./g) ?? [];
  const { length } = round.questions;
  const over = answers.endsWith("z");
  if (over ? records.length !== length : records.length === 0 || records.length > length)
    throw unreadableCode("round", code);

  records.forEach(([hints, slip, outcome], i) => {
    if (i > 0) round.next(false);
    Object.assign(round.question, { hints: Number(hints), slip: SLIPS[Number(slip) - 1] });
    if (outcome === "r") round.answer(board.tile(round.question.tile));
    if (outcome === "s") round.giveUp();
  });
  if (over && length > 0) round.next(false);
  if (guess[0] && round.state === "asking" && round.question.slip) {
    const [row, col, shape] = guess.map(Number);
    round.answer({ corner: { row, col }, shape: QUADRANTS[shape - 1] });
  }
  return [round];
}

/**
 * Rounds that were played under another seed are another learner's, and are left out.
 * @param {string} code
 * @param {string | undefined} seed
 * @param {number} attempt
 */
export const decodeRounds = (code, seed, attempt = 1) =>
  code.split("_").flatMap((each) => decodeRound(each, seed, attempt));
