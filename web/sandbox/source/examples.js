// The programs that the editor offers. Each reads "size row col", counted from 0.

/** @import { Language } from "../contract.js" */
/** @typedef {"right" | "buggy" | "skeleton"} Kind */
/** @typedef {typeof COMMENTS.en} Comments */

const COMMENTS = {
  en: {
    reads: 'Reads "size row col", counted from 0.',
    covers: "Covers the square whose top left is (tr, tc),",
    except: "all but its hole at (dr, dc).",
    quadrants: ["Top left", "Top right", "Bottom left", "Bottom right"],
    toDo: [
      "To do, for each of the four s-by-s quadrants:",
      "if the hole is in it, cover it. If not, write",
      "t on its cell at the centre, and cover it",
      "with that cell as its hole.",
    ],
  },
  zh: {
    reads: "读入“边长 行号 列号”，从 0 开始计数。",
    covers: "覆盖左上角为 (tr, tc) 的棋盘，",
    except: "特殊方格在 (dr, dc)。",
    quadrants: ["左上", "右上", "左下", "右下"],
    toDo: [
      "请补全：依次处理四个边长为 s 的子棋盘。",
      "特殊方格在其中，就直接递归覆盖它；",
      "否则先在它靠近中心的方格写上 t，",
      "再把这一格当作特殊方格递归覆盖。",
    ],
  },
};

/** @param {Comments} say */
const cQuadrants = ({ quadrants }) => `\
  // ${quadrants[0]}
  if (dr < tr + s && dc < tc + s)
    cover(tr, tc, dr, dc, s);
  else {
    board[tr + s - 1][tc + s - 1] = t;
    cover(tr, tc, tr + s - 1, tc + s - 1, s);
  }
  // ${quadrants[1]}
  if (dr < tr + s && dc >= tc + s)
    cover(tr, tc + s, dr, dc, s);
  else {
    board[tr + s - 1][tc + s] = t;
    cover(tr, tc + s, tr + s - 1, tc + s, s);
  }
  // ${quadrants[2]}
  if (dr >= tr + s && dc < tc + s)
    cover(tr + s, tc, dr, dc, s);
  else {
    board[tr + s][tc + s - 1] = t;
    cover(tr + s, tc, tr + s, tc + s - 1, s);
  }
  // ${quadrants[3]}
  if (dr >= tr + s && dc >= tc + s)
    cover(tr + s, tc + s, dr, dc, s);
  else {
    board[tr + s][tc + s] = t;
    cover(tr + s, tc + s, tr + s, tc + s, s);
  }`;

/** @param {Comments} say @param {boolean} isWhole */
const cCover = (say, isWhole) => `\
int board[64][64], tile = 1;

// ${say.covers}
// ${say.except}
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = tile++, s = size / 2;
${isWhole ? cQuadrants(say) : say.toDo.map((line) => `  // ${line}`).join("\n")}
}`;

/** @param {Comments} say @param {boolean} isWhole */
const c = (say, isWhole) => `\
#include <stdio.h>

${cCover(say, isWhole)}

// ${say.reads}
int main(void) {
  int size, dr, dc;
  if (scanf("%d %d %d", &size, &dr, &dc) != 3) return 1;
  cover(0, 0, dr, dc, size);
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++)
      printf("%5d", board[i][j]);
    printf("\\n");
  }
  return 0;
}
`;

/** @param {Comments} say @param {boolean} isWhole */
const cpp = (say, isWhole) => `\
#include <iostream>
using namespace std;

${cCover(say, isWhole)}

// ${say.reads}
int main() {
  int size, dr, dc;
  if (!(cin >> size >> dr >> dc)) return 1;
  cover(0, 0, dr, dc, size);
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++)
      cout << board[i][j] << '\\t';
    cout << '\\n';
  }
  return 0;
}
`;

/** @param {Comments} say */
const pythonQuadrants = ({ quadrants }) => `\
    # ${quadrants[0]}
    if dr < tr + s and dc < tc + s:
        cover(tr, tc, dr, dc, s)
    else:
        board[tr + s - 1][tc + s - 1] = t
        cover(tr, tc, tr + s - 1, tc + s - 1, s)
    # ${quadrants[1]}
    if dr < tr + s and dc >= tc + s:
        cover(tr, tc + s, dr, dc, s)
    else:
        board[tr + s - 1][tc + s] = t
        cover(tr, tc + s, tr + s - 1, tc + s, s)
    # ${quadrants[2]}
    if dr >= tr + s and dc < tc + s:
        cover(tr + s, tc, dr, dc, s)
    else:
        board[tr + s][tc + s - 1] = t
        cover(tr + s, tc, tr + s, tc + s - 1, s)
    # ${quadrants[3]}
    if dr >= tr + s and dc >= tc + s:
        cover(tr + s, tc + s, dr, dc, s)
    else:
        board[tr + s][tc + s] = t
        cover(tr + s, tc + s, tr + s, tc + s, s)`;

/** @param {Comments} say @param {boolean} isWhole */
const python = (say, isWhole) => `\
# ${say.covers}
# ${say.except}
def cover(tr, tc, dr, dc, size):
    global tile
    if size == 1:
        return
    tile += 1
    t = tile
    s = size // 2
${isWhole ? pythonQuadrants(say) : say.toDo.map((line) => `    # ${line}`).join("\n")}


# ${say.reads}
size, dr, dc = map(int, input().split())
board = [[0] * size for _ in range(size)]
tile = 0
cover(0, 0, dr, dc, size)
for row in board:
    print(*row, sep="\\t")
`;

/**
 * @param {(say: Comments, isWhole: boolean) => string} write
 * @param {string} right A piece of one line. @param {string} wrong What the buggy program has instead.
 * @returns {Record<Kind, (lang: "en" | "zh") => string>}
 */
const kinds = (write, right, wrong) => ({
  right: (lang) => write(COMMENTS[lang], true),
  buggy: (lang) => write(COMMENTS[lang], true).replace(right, wrong),
  skeleton: (lang) => write(COMMENTS[lang], false),
});

/** @type {Record<Language, ReturnType<typeof kinds>>} */
export const EXAMPLES = {
  c: kinds(c, "(tr + s, tc + s, tr + s, tc + s, s)", "(tr + s, tc + s, dr, dc, s)"),
  cpp: kinds(cpp, "(tr + s, tc, tr + s, tc + s - 1, s)", "(tr + s, tc, tr + s, tc, s)"),
  python: kinds(python, "cover(tr, tc + s, dr, dc, s)", "cover(tr, tc, dr, dc, s)"),
};
