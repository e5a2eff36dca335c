// Each is a right program with one line changed: `from` becomes `to`.
//
// `outcome` is that of the smallest failure, or a list if more than one is true of it. `bug` and
// `quadrant` are the mistake that was made. Without `bug`, the command has no name for it.
import { RIGHT } from "./right.js";

const fails = (outcome, bug, quadrant) => ({ verdict: "fail", outcome, bug, quadrant });
const wrong = (bug, quadrant) => fails("wrong", bug, quadrant);
const passes = { verdict: "pass" };
const broken = { verdict: "unjudged", compiles: false };
/** It never prints a board, so nothing shows that it was given the input that it expects. */
const noBoard = { noBoard: true, verdict: "unjudged" };
const impatient = { options: ["--timeout", "0.5"] };
/** Its boards show no hole, so nothing but the user can say how it reads one. */
const stated = (template) => ({ options: ["--template", template] });
const at16 = { maxSize: 16 };
const at8 = { maxSize: 8 };

// prettier-ignore
const CHANGES = [
  ["textbook", "no-call-bl", "chessBoard(tr + s, tc, tr + s, tc + s - 1, s);", "", wrong("missing-call", "bl"), at8],
  ["plain", "no-call-for-hole-tr", "cover(tr, tc + s, dr, dc, s);", ";", wrong("missing-call", "tr")],
  ["search", "no-call-br", "tile(h, x + h, y + h);", "", wrong("missing-call", "br")],
  ["luogu", "no-call-tr", "dfs(a,q,w==2?x:p-1,w==2?y:q,l);", "", wrong("missing-call", "tr")],
  ["python-lines", "no-call-tl", "chess(tr, tc, tr + half - 1, tc + half - 1, half)", "pass", wrong("missing-call", "tl")],
  ["no-input", "no-call-br", "cover(tr + s, tc + s, tr + s, tc + s, s);", "", wrong("missing-call", "br")],

  ["plain", "centre-tr", "B[tr + s - 1][tc + s] = t;", "B[tr + s][tc + s] = t;", wrong("wrong-centre", "tr")],
  ["arguments", "centre-bl", "B[tr + s][tc + s - 1] = t;", "B[tr + s - 1][tc + s - 1] = t;", wrong("wrong-centre", "bl")],
  ["pause", "centre-br", "qp[x + h][y + h] = t;", "qp[x + h][y + h - 1] = t;", wrong("wrong-centre", "br")],
  ["exit-ten", "no-centre-tl", "B[tr + s - 1][tc + s - 1] = t;", "", wrong("wrong-centre", "tl")],

  ["plain", "hole-br", "cover(tr + s, tc + s, tr + s, tc + s, s);", "cover(tr + s, tc + s, dr, dc, s);", wrong("wrong-hole", "br")],
  ["cases", "hole-bl", "solve(mr, c, mr, mc - 1, h);", "solve(mr, c, mr, c, h);", wrong("wrong-hole", "bl")],
  ["fixed-size", "hole-tr", "cover(tr, tc + s, tr + s - 1, tc + s, s);", "cover(tr, tc + s, tr, tc + s, s);", wrong("wrong-hole", "tr")],
  ["several-files", "hole-tr", "half, rows[1], cols[1]);", "half, rows[1], cols[1] + half - 1);", wrong("wrong-hole", "tr")],
  ["java-package", "hole-tl", "cover(tr, tc, tr + s - 1, tc + s - 1, s);", "cover(tr, tc, tr, tc, s);", wrong("wrong-hole", "tl")],

  ["plain", "origin-bl", "cover(tr + s, tc, dr, dc, s);", "cover(tr, tc, dr, dc, s);", wrong("wrong-origin", "bl")],
  ["menu", "origin-br", "cover(tr + s, tc + s, tr + s, tc + s, s);", "cover(tr + s, tc, tr + s, tc + s, s);", wrong("wrong-origin", "br")],
  ["arguments", "origin-tr-at-8", "cover(tr, tc + s, tr + s - 1, tc + s, s);", "cover(tr, tr + s, tr + s - 1, tc + s, s);", wrong("wrong-origin", "tr")],

  ["plain", "comparison-br", "if (dr >= tr + s && dc >= tc + s)", "if (dr > tr + s && dc >= tc + s)", wrong("wrong-comparison", "br")],
  ["exit-ten", "comparison-tl", "if (dr < tr + s && dc < tc + s)", "if (dr <= tr + s && dc < tc + s)", wrong("wrong-comparison", "tl")],
  ["shower", "comparison", "(drain.x >= corner.x + half)", "(drain.x > corner.x + half)", wrong("wrong-comparison")],
  ["javascript", "comparison", "hr >= r + h ===", "hr > r + h ===", wrong("wrong-comparison")],

  ["until-zero", "counter-late", "+ j] = me;", "+ j] = id;", wrong("counter-read-late")],
  ["plain", "counter-late-br", "B[tr + s][tc + s] = t;", "B[tr + s][tc + s] = tile;", wrong("counter-read-late", "br")],

  ["search", "stops-at-n", "i < x + n; i++) for (int j = y; j < y + n;", "i < n; i++) for (int j = y; j < n;", wrong("search-stops-early")],
  ["search", "stops-after-12-rows", "i < x + n; i++) for", "i < x + n && i < x + 12; i++) for", wrong("search-stops-early"), at16],

  ["plain", "small-array", "#define MAX 64", "#define MAX 10", fails(["wrong", "crash"], "small-array"), at16],
  ["python-lines", "small-array", "[[0] * n for _ in range(n)]", "[[0] * n for _ in range(min(n, 4))]", fails("crash", "small-array"), at8],

  ["plain", "no-base-case", "if (size == 1) return;", "", fails(["crash", "timeout"], "wrong-base-case"), { noBoard: true }],
  ["python-queue", "no-base-case", "if size == 1:", "if size == 0:", fails("crash"), noBoard],
  ["plain", "endless", "n = 1 << k;", "for (n = 1; k > 0; ) n *= 2;", fails("timeout"), { ...noBoard, ...impatient }],
  ["arguments", "endless-on-last-row", "cover(0, 0, row, col, n);", "do cover(0, 0, row, col, n); while (n > 4 && row == n - 1);", fails("timeout", "fault-in-main"), impatient],
  ["plain", "endless-printing", "for (i = 0; i < n; i++) {", "for (i = 0; i < n; j++) {", fails("too-much-output"), noBoard],
  ["plain", "last-row-not-printed", "for (i = 0; i < n; i++) {", "for (i = 0; i < n - 1; i++) {", { verdict: "fail", bug: "fault-in-main", noBoard: true }],
  ["search", "prints-one-row", 'printf("%d\\t", grid[i][j]);', 'printf("%d\\t", grid[0][j]);', wrong("fault-in-main"), stated("{size} {row} {col}")],
  ["luogu", "wrong-shape", 'printf("%d %d 3\\n",p-1,q);', 'printf("%d %d 2\\n",p-1,q);', wrong("wrong-centre")],

  ["plain", "no-semicolon", "s = size / 2;", "s = size / 2", broken],
  ["java-arguments", "unknown-name", "number = next++;", "number = count++;", broken],
  ["python-queue", "no-colon", "while todo:", "while todo", broken],

  ["plain", "counts-by-two", "t = ++tile;", "t = tile += 2;", passes],
  ["plain", "from-zero", "cover(0, 0, r - 1, c - 1, n);", "cover(0, 0, r, c, n);", passes, { firstIndex: 0 }],
  ["search", "transposed", 'printf("%d\\t", grid[i][j]);', 'printf("%d\\t", grid[j][i]);', passes, { input: "{size} {col} {row}" }],
  ["search", "echoes-input", "grid[a][b] = -1;", 'grid[a][b] = -1, printf("Board %d x %d, hole at (%d, %d)\\n", n, n, a, b);', passes],
  ["arguments", "prints-a-total", "return 0;", 'return !printf("Used %d tiles in 0.001 s\\n", tile);', passes],
  // A hole just outside its sub-board compares like the corner beside it.
  ["cases", "hole-outside", "solve(mr, c, mr, mc - 1, h);", "solve(mr, c, mr, mc, h);", passes],
];

export const VARIANTS = CHANGES.map(([base, change, from, to, expected, settings]) => ({
  ...RIGHT.find(({ name }) => name === base),
  name: `${base}-${change}`,
  from,
  to,
  ...expected,
  ...settings,
}));
