/* Tiles a rectangle by cutting it in two, so that both parts can be tiled, until no such cut is
 * left. That leaves 2 x 3, 5 x 9, and a board of at most 7 x 7 or 5 x 11 round the hole, and the
 * counter finds a pattern for each. Tiles are numbered part by part, depth first. */
#include <string.h>

#include "part.h"

static bool can_tile(const tromino_plan *plan, tromino_part *part) {
  tromino_rect rect = part->rect;
  tromino_cell hole = {plan->hole.row - rect.row, plan->hole.col - rect.col};
  if (!rect_has(rect, plan->hole)) part->hole_count = 0;
  return tromino_rect_reason(rect.rows, rect.cols, part->hole_count ? &hole : NULL) ==
         TROMINO_POSSIBLE;
}

static bool try_cut(const tromino_plan *plan, const tromino_part *part, bool between_rows,
                    uint32_t at, tromino_part halves[2]) {
  tromino_part first = *part, second = *part;
  if (between_rows) {
    first.rect.rows = at;
    second.rect.row += at;
    second.rect.rows -= at;
  } else {
    first.rect.cols = at;
    second.rect.col += at;
    second.rect.cols -= at;
  }
  if (!can_tile(plan, &first) || !can_tile(plan, &second)) return false;
  second.first_tile += tiles_in_part(&first);
  halves[0] = first;
  halves[1] = second;
  return true;
}

/* Takes the cut nearest the middle. On a long side one works within a few cells of it. */
static bool cut_side(const tromino_plan *plan, const tromino_part *part, bool between_rows,
                     tromino_part halves[2]) {
  uint32_t side = between_rows ? part->rect.rows : part->rect.cols;
  uint32_t blocks = side / (2 * BLOCK_SIDE) * BLOCK_SIDE;
  if (blocks && (try_cut(plan, part, between_rows, blocks, halves) ||
                 try_cut(plan, part, between_rows, side - blocks, halves))) {
    return true;
  }
  for (uint32_t less = side / 2; less > 0; less--) {
    if (try_cut(plan, part, between_rows, side - less, halves) ||
        try_cut(plan, part, between_rows, less, halves)) {
      return true;
    }
  }
  return false;
}

bool tromino_cut(const tromino_plan *plan, const tromino_part *part, tromino_part halves[2]) {
  if (part->hole_count > 1 || part->rect.rows * part->rect.cols <= 6) return false;
  /* Large parts are kept wide, since long rows of blocks fill fastest. */
  uint32_t stretch = part->rect.rows >= 2 * BLOCK_SIDE ? 8 : 1;
  bool is_tall = part->rect.rows * stretch > part->rect.cols;
  return cut_side(plan, part, is_tall, halves) || cut_side(plan, part, !is_tall, halves);
}

/* Says whether there is one. */
static bool find_pattern(const tromino_shape *shape, tromino_counter *counter,
                         tromino_pattern *pattern) {
  tromino_listed_tile found[TROMINO_COUNT_CELLS / 3];
  size_t count = 0;
  if (!tromino_search(shape, counter, found, &count)) return false;
  for (size_t i = 0; i < count; i++) {
    tromino_listed_tile tile = pattern->tiles[i] = found[count - 1 - i];
    uint32_t corner = tile.corner.row * shape->cols + tile.corner.col;
    uint32_t beside = tile.shape & 1 ? corner - 1 : corner + 1;
    uint32_t above_or_below = tile.shape & 2 ? corner - shape->cols : corner + shape->cols;
    pattern->numbers[corner] = pattern->numbers[beside] = pattern->numbers[above_or_below] =
        (uint8_t)(i + 1);
  }
  return true;
}

static void find_patterns(tromino_plan *plan, tromino_counter *counter) {
  static const uint8_t sides[ROUND_HOLES][2] = {{2, 3}, {3, 2}, {5, 9}, {9, 5}};
  for (size_t i = 0; i < ROUND_HOLES; i++)
    find_pattern(&(tromino_shape){sides[i][0], sides[i][1], NULL, 0}, counter, &plan->patterns[i]);
  if (plan->hole_count != 1) return;

  tromino_part part = whole_part(plan), halves[2];
  while (tromino_cut(plan, &part, halves)) part = halves[halves[1].hole_count];
  tromino_cell hole = {plan->hole.row - part.rect.row, plan->hole.col - part.rect.col};
  tromino_shape last = {part.rect.rows, part.rect.cols, &hole, 1};
  find_pattern(&last, counter, &plan->patterns[ROUND_HOLES]);
}

/* What is left of a side once it has lost its blocks. */
static uint32_t rest_of(uint32_t side) {
  return side < BLOCK_SIDE ? side : BLOCK_SIDE + side % BLOCK_SIDE;
}

static void draw_blocks(tromino_plan *plan) {
  const tromino_rect rects[] = {{0, 0, BLOCK_SIDE, BLOCK_SIDE},
                                {0, 0, BLOCK_SIDE, rest_of(plan->cols)},
                                {0, 0, rest_of(plan->rows), BLOCK_SIDE}};
  for (size_t i = 0; i < sizeof rects / sizeof *rects; i++) {
    tromino_rect rect = rects[i];
    if (!rect_on_plan(plan, rect) || rect.cols < BLOCK_SIDE) continue;
    tromino_fill_part(plan, &(tromino_part){rect, 0, 0}, rect, plan->blocks[i].offsets);
    plan->blocks[i].rows = rect.rows;
    plan->blocks[i].cols = rect.cols;
  }
}

tromino_status tromino_plan_init(tromino_plan *plan, const tromino_shape *shape,
                                 tromino_counter *counter) {
  if (!plan || !counter) return TROMINO_BAD_BUFFER;
  tromino_status status = tromino_validate_shape(shape);
  if (status) return status;
  /* A board with several holes is one pattern, and the search for that decides. */
  tromino_pattern whole = {0};
  const tromino_cell *hole = shape->hole_count ? shape->holes : NULL;
  bool possible = shape->hole_count > 1
                      ? find_pattern(shape, counter, &whole)
                      : tromino_rect_reason(shape->rows, shape->cols, hole) == TROMINO_POSSIBLE;
  if (!possible) return TROMINO_NO_TILING;

  memset(plan, 0, sizeof *plan);
  plan->rows = shape->rows;
  plan->cols = shape->cols;
  plan->hole_count = (uint32_t)shape->hole_count;
  if (hole) plan->hole = *hole;
  plan->patterns[ROUND_HOLES] = whole;
  find_patterns(plan, counter);
  draw_blocks(plan);
  return TROMINO_OK;
}
