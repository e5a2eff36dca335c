/* Why a board cannot be tiled. The theorems on rectangles are Chu and Johnsonbaugh's for no hole,
 * and Ash and Golomb's for one. With more holes, the reasons that are easy to check are tried
 * first, and the counter has the last word. */
#include <string.h>

#include "part.h"
#include "shape.h"

enum { MAX_SIDE = TROMINO_MAX_COUNT_SIDE, CELLS = TROMINO_COUNT_CELLS };

tromino_reason tromino_rect_reason(uint32_t rows, uint32_t cols, const tromino_cell *hole) {
  uint32_t width = smaller(rows, cols), length = larger(rows, cols);
  if (rows * cols % 3 != (hole ? 1 : 0)) return TROMINO_AREA;
  if (width == 1) return length == 1 ? TROMINO_POSSIBLE : TROMINO_THIN;
  if (!hole) return width == 3 && length % 2 ? TROMINO_THREE_BY_ODD : TROMINO_POSSIBLE;

  uint32_t across = rows <= cols ? hole->row : hole->col;
  uint32_t along = rows <= cols ? hole->col : hole->row;
  if (width == 2 && along % 3 == 2) return TROMINO_TWO_ROWS;
  if (width != 5) return TROMINO_POSSIBLE;
  if (length == 5) return (across | along) % 2 ? TROMINO_NINE_CELLS : TROMINO_POSSIBLE;
  return across == 2 && (along == 1 || along == length - 2) ? TROMINO_CORNER : TROMINO_POSSIBLE;
}

static void mark_holes(const tromino_shape *shape, uint8_t taken[CELLS]) {
  memset(taken, 0, CELLS);
  for (size_t i = 0; i < shape->hole_count; i++)
    taken[shape->holes[i].row * shape->cols + shape->holes[i].col] = 1;
}

bool tromino_search(const tromino_shape *shape, tromino_counter *counter,
                    tromino_listed_tile *tiles, size_t *count) {
  uint8_t taken[CELLS];
  uint32_t left = 0;
  tromino_wide ways = {0, 0};
  mark_holes(shape, taken);
  tromino_count_begin_rect(counter, shape->rows, shape->cols, taken, CELLS);
  tromino_count_run(counter, CELLS, &left);
  tromino_count_result(counter, &ways, tiles, CELLS / 3, count);
  return ways.low || ways.high;
}

typedef struct {
  uint32_t cols, cells;
  uint8_t taken[CELLS];
} small_board;

/* Gives each cell the least index among the cells that a chain of overlapping tiles links it to. */
static void link_cells(const small_board *board, uint32_t regions[CELLS]) {
  for (uint32_t at = 0; at < board->cells; at++) regions[at] = at;
  for (uint32_t at = 0; at < board->cells; at++) {
    for (uint32_t shape = 0; shape < 4; shape++) {
      uint32_t second = at + second_offset(board->cols, shape);
      uint32_t third = at + third_offset(board->cols, shape);
      if (!shape_fits(board->cols, board->cells, at, shape) ||
          (board->taken[at] | board->taken[second] | board->taken[third])) {
        continue;
      }
      uint32_t a = regions[at], b = regions[second], c = regions[third];
      for (uint32_t each = 0; each < board->cells; each++) {
        if (regions[each] == a || regions[each] == b || regions[each] == c)
          regions[each] = smaller(a, smaller(b, c));
      }
    }
  }
}

/* Marks the smallest region whose area is no multiple of 3, and gives that area, or 0. */
static uint32_t mark_odd_region(const small_board *board, uint8_t *marked) {
  uint32_t regions[CELLS] = {0}, areas[CELLS] = {0};
  link_cells(board, regions);
  for (uint32_t at = 0; at < board->cells; at++) areas[regions[at]] += board->taken[at] ? 0 : 1;
  uint32_t area = 0, best = CELLS;
  for (uint32_t at = 0; at < board->cells; at++) {
    if (areas[at] % 3 == 0 || (area && areas[at] >= area)) continue;
    area = areas[at];
    best = at;
  }
  for (uint32_t at = 0; at < board->cells; at++) marked[at] = regions[at] == best;
  return area;
}

/* A tile fits in 2 x 2, so it takes at most one cell from every other row and column. */
static bool mark_spread(const small_board *board, uint32_t tiles, uint8_t *marked) {
  for (uint32_t parity = 0; parity < 4; parity++) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < board->cells; at++) {
      marked[at] = !board->taken[at] && at / board->cols % 2 * 2 + at % board->cols % 2 == parity;
      count += marked[at];
    }
    if (count > tiles) return true;
  }
  memset(marked, 0, CELLS);
  return false;
}

static tromino_reason examine(const tromino_shape *shape, tromino_counter *counter,
                              uint8_t *marked) {
  small_board board = {.cols = shape->cols, .cells = shape->rows * shape->cols};
  mark_holes(shape, board.taken);
  uint32_t area = mark_odd_region(&board, marked);
  if (area) return area == 1 ? TROMINO_CELL : TROMINO_REGION;
  if (mark_spread(&board, (board.cells - (uint32_t)shape->hole_count) / 3, marked))
    return TROMINO_SPREAD;
  tromino_listed_tile tiles[CELLS / 3];
  size_t count = 0;
  return tromino_search(shape, counter, tiles, &count) ? TROMINO_POSSIBLE : TROMINO_SEARCHED;
}

tromino_status tromino_validate_shape(const tromino_shape *shape) {
  if (!shape || (shape->hole_count && !shape->holes)) return TROMINO_BAD_BUFFER;
  uint32_t longest = shape->hole_count > 1 ? MAX_SIDE : TROMINO_MAX_SIDE;
  if (shape->rows - 1 >= longest || shape->cols - 1 >= longest) return TROMINO_OUT_OF_RANGE;
  for (size_t i = 0; i < shape->hole_count; i++) {
    tromino_cell hole = shape->holes[i];
    if (hole.row >= shape->rows || hole.col >= shape->cols) return TROMINO_BAD_HOLE;
    for (size_t j = 0; j < i; j++) {
      if (shape->holes[j].row == hole.row && shape->holes[j].col == hole.col)
        return TROMINO_BAD_HOLE;
    }
  }
  return TROMINO_OK;
}

tromino_status tromino_find_obstacle(const tromino_shape *shape, tromino_counter *counter,
                                     tromino_obstacle *obstacle) {
  tromino_status status = tromino_validate_shape(shape);
  if (status) return status;
  if (!obstacle || (shape->hole_count > 1 && !counter)) return TROMINO_BAD_BUFFER;
  *obstacle = (tromino_obstacle){.reason = TROMINO_AREA};
  if (shape->hole_count <= 1) {
    const tromino_cell *hole = shape->hole_count ? shape->holes : NULL;
    obstacle->reason = tromino_rect_reason(shape->rows, shape->cols, hole);
  } else if (((size_t)shape->rows * shape->cols - shape->hole_count) % 3 == 0) {
    obstacle->reason = examine(shape, counter, obstacle->marked);
  }
  return TROMINO_OK;
}
