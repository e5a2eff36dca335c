/* Seeded rectangles, held against the validity check, which shares no code with the construction.
 */
#include "expect.h"

static tromino_counter counter;
static tromino_plan plan;

static void expect_tiling(const tromino_shape *shape) {
  size_t count = (size_t)shape->rows * shape->cols;
  uint32_t *cells = allocate(count, sizeof *cells);
  EXPECT(!tromino_plan_fill(&plan, (tromino_rect){0, 0, shape->rows, shape->cols}, cells, count));
  for (size_t i = 0; i < shape->hole_count; i++) {
    uint32_t *hole = &cells[(size_t)shape->holes[i].row * shape->cols + shape->holes[i].col];
    EXPECT(*hole == 0);
    *hole = TROMINO_HOLE;
  }
  tromino_findings found = {
      shape->cols, allocate(count, 4), allocate(count, 1), allocate(count, 4), count,
      1,           shape->rows};
  EXPECT(!tromino_check_labels(cells, TROMINO_NUMBERS, &found) && found.faulty == 0);
  free(found.pieces);
  free(found.faults);
  free(found.work);
  free(cells);
}

static void expect_views(const tromino_shape *shape) {
  uint32_t tiles = (shape->rows * shape->cols - (uint32_t)shape->hole_count) / 3;
  tromino_plan_stack step;
  EXPECT(tromino_plan_step(&plan, tiles + 1, &step) == TROMINO_OUT_OF_RANGE);
  tromino_plan_scene scene = {&plan, 1 + random_below(tiles), (tromino_coloring)random_below(4)};
  EXPECT(!tromino_plan_step(&plan, scene.step, &step) && step.depth <= TROMINO_MAX_DEPTH - 8);

  tromino_rect corner = {step.tile.corner.row, step.tile.corner.col, 1, 1};
  uint32_t number = 0;
  tromino_laid_tile near[3];
  size_t count = 0;
  EXPECT(!tromino_plan_fill(&plan, corner, &number, 1) && number == scene.step);
  EXPECT(!tromino_plan_list_tiles(&scene, corner, near, 3, &count));
  EXPECT(count > 0 && near[count - 1].tile.number == number);

  double longest = shape->rows > shape->cols ? shape->rows : shape->cols;
  tromino_viewport view = {corner.row, corner.col, random_below(2) ? 5 : 60 / longest, 3, 61, 47};
  tromino_palette palette = {1, 2, 3, {0}};
  size_t words = tromino_raster_words(&view);
  uint32_t *pixels = allocate(words, sizeof *pixels);
  EXPECT(!tromino_plan_raster(&scene, &view, &palette, pixels, words));
  free(pixels);
}

/* Says whether the board that it drew could be tiled. */
static int try_board(uint32_t most_rows, uint32_t most_cols, size_t more_holes) {
  tromino_cell holes[4];
  tromino_shape shape = {2 + random_below(most_rows - 1), 2 + random_below(most_cols - 1), holes,
                         0};
  shape.hole_count = (shape.rows * shape.cols % 3 == 1 ? 1 : 0) + more_holes;
  for (size_t i = 0; i < shape.hole_count; i++)
    holes[i] = (tromino_cell){random_below(shape.rows), random_below(shape.cols)};
  tromino_status status = tromino_plan_init(&plan, &shape, &counter);
  EXPECT(status == TROMINO_OK || status == TROMINO_NO_TILING || status == TROMINO_BAD_HOLE);
  if (status || shape.hole_count == (size_t)shape.rows * shape.cols) return 0;
  if (shape.rows * shape.cols < 1U << 20) expect_tiling(&shape);
  expect_views(&shape);
  return 1;
}

int main(void) {
  int tiled = 0;
  for (int i = 0; i < 60; i++) {
    tiled += try_board(400, 400, 0) + try_board(7, TROMINO_MAX_SIDE, 0);
    tiled += try_board(TROMINO_MAX_SIDE, 7, 0) + try_board(12, 12, 3);
    tiled += try_board(TROMINO_MAX_SIDE, TROMINO_MAX_SIDE, 0);
  }
  EXPECT(tiled > 150);
  EXPECT(tromino_plan_init(&plan, &(tromino_shape){0, 3, NULL, 0}, &counter) ==
         TROMINO_OUT_OF_RANGE);
  puts("ok");
  return 0;
}
