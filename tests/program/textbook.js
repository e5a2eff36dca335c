// The textbook's program in C, with a line for each quadrant, for tests to vary.
import { examined } from "../support/examine.js";

export const FUNCTION = `int board[32][32], tile;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tile, s = size / 2;
  if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
  else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
  if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
  else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
  if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
  else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
  if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
  else { board[tr + s][tc + s] = t; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
`;
export const MAIN = `#include <stdio.h>
int main(void) {
  int n = 8, r = 2, c = 5;
  scanf("%d %d %d", &n, &r, &c);
  cover(0, 0, r, c, n);
  for (int i = 0; i < n; i++, puts(""))
    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);
}
`;
export const WHOLE = FUNCTION + MAIN;
export const FIXED = WHOLE.replace(/scanf.*/, "");

export const inC = (source, options) => examined({ "main.c": source }, options);
export const shares = ({ checks }) => checks.map(({ share }) => share);
