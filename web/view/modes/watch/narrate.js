import { quadrantOf } from "../../../core/terms.js";

/** What the current step did, and why. @param {import("./index.js").WatchContext} context */
export function narrate({ session, words }) {
  const { board, player } = session;
  const { say } = words;
  const step = player.current;
  if (board.k === 0) return words.baseCase;
  if (!step) return say.start(session.pairOf(board.hole));
  // The smallest board has only one step to explain, so there the conclusion follows it.
  if (player.atEnd && player.length > 1) return say.covered(board.tileCount);

  const steady = player.steadyStack().at(-1);
  const size = steady?.rows ?? 2 ** (step.level ?? 0);
  if (steady && player.rushing) return say.rushing(size, session.pairOf(steady));
  let sentence = say.level((board.size / size) ** 2, size);
  if (steady) {
    const { tile, hole } = steady;
    const where = words.quadrant[quadrantOf(steady, step.cell ?? hole)];
    if (step.cell) sentence = say.write(tile, session.pairOf(step.cell), where, size);
    else if (step.kind === "call") sentence = say.call(tile, size, session.pairOf(steady), where);
    else if (step.kind === "return") sentence = say.return(tile, size);
    else sentence = words.whyThere(tile, size, board.tileAt(hole), where);
  }
  return player.atEnd ? words.sentences([sentence, say.covered(board.tileCount)]) : sentence;
}
