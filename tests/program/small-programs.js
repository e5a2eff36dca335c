// One small tiling in each language, for tests to vary.
import { changed, examined } from "../support/examine.js";

const BODY = `
  if (n == 1) return;
  int h = n / 2, t = ++tiles;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++) {
      int p = x + h - 1 + i, q = y + h - 1 + j;
      if ((a - x) / h == i && (b - y) / h == j) { p = a; q = b; }
      else board[p][q] = t;
      cover(x + i * h, y + j * h, p, q, h);
    }
`;
export const FUNCTION = `void cover(int x, int y, int a, int b, int n) {${BODY}}\n`;
export const C = `#include <stdio.h>\nint board[16][16], tiles;\n${FUNCTION}`;
export const MAIN = `int main(void) {
  int n = 8, a = 2, b = 5;
  scanf("%d %d %d", &n, &a, &b);
  board[a][b] = -1;
  cover(0, 0, a, b, n);
  for (int i = 0; i < n; i++, puts(""))
    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);
}
`;
export const FIXED_MAIN = MAIN.replace(/scanf.*/, "");
export const JAVA = `public class Main {\nstatic int[][] board = new int[16][16];\nstatic int tiles;\nstatic ${FUNCTION}}\n`;
export const JAVASCRIPT = `let board = [], tiles = 0;\n${FUNCTION}`
  .replace(/void cover.*/, "function cover(x, y, a, b, n) {")
  .replace(/\((\w - \w)\) \/ h/g, "Math.floor(($1) / h)")
  .replaceAll("int ", "let ");
export const PYTHON = `tiles = 0
def cover(board, x, y, a, b, n):
    global tiles
    if n == 1:
        return
    tiles += 1
    t, h = tiles, n // 2
    for i in (0, 1):
        for j in (0, 1):
            p, q = x + h - 1 + i, y + h - 1 + j
            if (a - x) // h == i and (b - y) // h == j:
                p, q = a, b
            else:
                board[p][q] = t
            cover(board, x + i * h, y + j * h, p, q, h)
`;

export const judged = (name, source, options) =>
  examined({ [name]: source }, { maxSize: 8, ...options });

export const UNCOUNTED = changed(C, [", t = ++tiles", ""]);
export const SEARCHING = `int board[16][16], tiles = 1;
int isClear(int x, int y, int n) {
  for (int at = 0; at < n * n; at++) if (board[x - 1 + at / n][y - 1 + at % n] != 0) return 0;
  return 1;
}
void cover(int x, int y, int n) {
  if (n == 1) return;
  int h = n / 2, t = tiles++;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++)
      if (isClear(x + i * h, y + h * j, h)) board[x + h - 2 + i][y + h - 2 + j] = t;
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++) cover(x + i * h, y + j * h, h);
}
`;
export const THREADING = `def cover(board, x, y, a, b, n, t):
    if n == 1:
        return t
    h, own = n // 2, t
    t = t + 1
    for i in (0, 1):
        for j in (0, 1):
            p, q = x + h - 1 + i, y + h - 1 + j
            if (a - x) // h == i and (b - y) // h == j:
                p, q = a, b
            else:
                board[p][q] = own
            t = cover(board, x + i * h, y + j * h, p, q, h, t)
    return t
board = [[0] * 16 for _ in range(16)]
cover(board, 0, 0, 2, 5, 16, 1)
for row in board:
    print(*row)
`;
