#include "expect.h"

enum { MOST_TILES = TROMINO_COUNT_CELLS / 3 };

/* Counts in slices, and has the checker confirm the completion. */
static uint64_t count_with_hole(tromino_counter *counter, uint32_t k, tromino_cell hole) {
  uint32_t size = 1U << k;
  uint8_t taken[TROMINO_COUNT_CELLS] = {0};
  tromino_listed_tile tiles[MOST_TILES];
  tromino_wide ways;
  size_t count = 0;
  taken[hole.row * size + hole.col] = 1;
  EXPECT(!tromino_count_begin(counter, k, taken, sizeof taken));
  EXPECT(tromino_count_result(counter, &ways, tiles, MOST_TILES, &count) == TROMINO_OUT_OF_RANGE);
  for (uint32_t left = 1; left > 0;) EXPECT(!tromino_count_run(counter, 7, &left));
  EXPECT(!tromino_count_result(counter, &ways, tiles, MOST_TILES, &count));

  uint32_t pieces[TROMINO_COUNT_CELLS];
  uint32_t work[TROMINO_COUNT_CELLS];
  uint8_t faults[TROMINO_COUNT_CELLS];
  tromino_findings found = {size, pieces, faults, work, TROMINO_COUNT_CELLS, 0, 0};
  EXPECT(!tromino_check_tiles(tiles, count, hole, &found) && found.faulty == 0);
  return ways.low;
}

int main(void) {
  tromino_counter *counter = allocate(1, sizeof *counter);
  uint32_t left = 0;
  EXPECT(tromino_count_run(counter, 1, &left) == TROMINO_BAD_BUFFER);
  EXPECT(tromino_count_begin(counter, 5, (uint8_t[1]){0}, 1) == TROMINO_BAD_K);
  EXPECT(tromino_count_begin(counter, 1, (uint8_t[3]){0}, 3) == TROMINO_BAD_BUFFER);
  uint64_t sum = 0;
  for (uint32_t at = 0; at < 64; at++)
    sum += count_with_hole(counter, 3, (tromino_cell){at / 8, at % 8});
  EXPECT(sum == 943096);
  for (uint32_t k = 0; k <= TROMINO_MAX_COUNT_K; k++)
    EXPECT(count_with_hole(counter, k, random_board(k).hole) > 0);
  free(counter);
  puts("ok");
}
