// Independent answers for any board. Nothing here imports from web/.

/**
 * How many tilings a rectangle has with no hole, and with each cell as its hole. It counts the ways to
 * reach each cell from the start and to finish from it, so that one pass serves every hole.
 */
export function countsOfRectangle(rows, cols) {
  const cells = rows * cols;
  const states = 2 << cols;
  const tilesAt = (at) => {
    const [col, below] = [at % cols, 1 << cols];
    if (at + cols >= cells) return [];
    const right = col + 1 < cols ? [3 | below, 3 | (below << 1), 1 | below | (below << 1)] : [];
    return col > 0 ? [...right, 1 | below | (below >> 1)] : right;
  };
  const eachMove = (at, visit) => {
    const tiles = tilesAt(at);
    for (let mask = 0; mask < states; mask++) {
      if (mask & 1) visit(mask, mask >> 1);
      else for (const tile of tiles) if (!(mask & tile)) visit(mask, (mask | tile) >> 1);
    }
  };
  const table = () => Array.from({ length: cells + 1 }, () => new Float64Array(states));
  const [reach, finish] = [table(), table()];
  reach[0][0] = finish[cells][0] = 1;
  for (let at = 0; at < cells; at++)
    eachMove(at, (from, to) => (reach[at + 1][to] += reach[at][from]));
  for (let at = cells - 1; at >= 0; at--)
    eachMove(at, (from, to) => (finish[at][from] += finish[at + 1][to]));
  const withHole = Array.from({ length: cells }, (_, at) =>
    reach[at].reduce(
      (sum, ways, mask) => (mask & 1 ? sum : sum + ways * finish[at + 1][mask >> 1]),
      0,
    ),
  );
  return { whole: finish[0][0], withHole };
}

/** Whether 0 is on the holes alone, and the numbers from 1 each cover one L. */
export function tilesShape(cells, { rows, cols, holes }) {
  const tiles = (rows * cols - holes.length) / 3;
  const counts = new Uint32Array(tiles + 1);
  for (const number of cells) counts[number]++;
  const isCorner = new Uint8Array(tiles + 1);
  cells.forEach((number, at) => {
    const col = at % cols;
    const across =
      (col > 0 && cells[at - 1] === number) || (col + 1 < cols && cells[at + 1] === number);
    if (across && (cells[at - cols] === number || cells[at + cols] === number))
      isCorner[number] = 1;
  });
  return (
    cells.length === rows * cols &&
    holes.every(({ row, col }) => cells[row * cols + col] === 0) &&
    counts.every((count, number) => number === 0 || (count === 3 && isCorner[number]))
  );
}
