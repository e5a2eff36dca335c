/* The recursion as textbooks write it. The benchmark races it. */
#include "tromino.h"

typedef struct {
  uint32_t *cells;
  int size;
  uint32_t tiles; /* how many are numbered so far */
} Board;

static void put(Board *b, int row, int col, uint32_t tile) { b->cells[row * b->size + col] = tile; }

// clang-format off
static void cover(Board *b, int top, int left,
                  int row, int col, int size) {
  if (size == 1) return;
  uint32_t t = ++b->tiles;
  int s = size / 2;
  int r = top + s, c = left + s;

  /* top left */
  if (row < r && col < c) {
    cover(b, top, left, row, col, s);
  } else {
    put(b, r - 1, c - 1, t);
    cover(b, top, left, r - 1, c - 1, s);
  }

  /* top right */
  if (row < r && col >= c) {
    cover(b, top, c, row, col, s);
  } else {
    put(b, r - 1, c, t);
    cover(b, top, c, r - 1, c, s);
  }

  /* bottom left */
  if (row >= r && col < c) {
    cover(b, r, left, row, col, s);
  } else {
    put(b, r, c - 1, t);
    cover(b, r, left, r, c - 1, s);
  }

  /* bottom right */
  if (row >= r && col >= c) {
    cover(b, r, c, row, col, s);
  } else {
    put(b, r, c, t);
    cover(b, r, c, r, c, s);
  }
}
// clang-format on

tromino_status tromino_fill_plain(uint32_t k, tromino_cell hole, uint32_t *cells, size_t capacity) {
  if (k > TROMINO_MAX_FILL_K) return TROMINO_BAD_K;
  if (hole.row >> k || hole.col >> k) return TROMINO_BAD_HOLE;
  if (!cells || capacity < (size_t)1 << (2 * k)) return TROMINO_BAD_BUFFER;

  Board board = {.size = 1 << k};
  board.cells = cells;
  put(&board, (int)hole.row, (int)hole.col, 0);
  cover(&board, 0, 0, (int)hole.row, (int)hole.col, board.size);
  return TROMINO_OK;
}
