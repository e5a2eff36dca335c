/* Right boards pass, damaged ones fail, and noise stays inside its buffers. */
#include "expect.h"

static tromino_findings new_findings(uint32_t size) {
  size_t cells = (size_t)size * size;
  return (tromino_findings){
      size, allocate(cells, 4), allocate(cells, 1), allocate(cells, 4), cells, 0, 0};
}

static void free_findings(tromino_findings *found) {
  free(found->pieces);
  free(found->faults);
  free(found->work);
}

static void labels_are_judged(tromino_board board, tromino_labelling labelling) {
  tromino_findings found = new_findings(1U << board.k);
  uint32_t *labels = allocate(found.capacity, sizeof *labels);
  EXPECT(!tromino_fill_plain(board.k, board.hole, labels, found.capacity));
  for (size_t at = 0; at < found.capacity; at++) {
    tromino_tile tile = {0};
    if (labels[at] == 0) labels[at] = TROMINO_HOLE;
    if (labelling != TROMINO_SHAPES || tromino_get_tile(&board, labels[at], &tile)) continue;
    labels[at] = tile.shape;
  }
  EXPECT(!tromino_check_labels(labels, labelling, &found) && found.faulty == 0);
  labels[random_below((uint32_t)found.capacity)] = TROMINO_BLANK;
  EXPECT(!tromino_check_labels(labels, labelling, &found) && found.faulty > 0);
  labels[0] = (uint32_t)found.capacity;
  EXPECT(tromino_check_labels(labels, labelling, &found) == TROMINO_OUT_OF_RANGE);
  free(labels);
  free_findings(&found);
}

static void lists_are_judged(tromino_board board) {
  tromino_findings found = new_findings(1U << board.k);
  size_t count = found.capacity / 3;
  tromino_listed_tile *tiles = allocate(count, sizeof *tiles);
  for (size_t i = 0; i < count; i++) {
    tromino_tile tile;
    EXPECT(!tromino_get_tile(&board, i + 1, &tile));
    tiles[i] = (tromino_listed_tile){tile.corner, tile.shape};
  }
  EXPECT(!tromino_check_tiles(tiles, count, board.hole, &found) && found.faulty == 0);
  EXPECT(!tromino_check_corners(tiles, count, board.hole, &found) && found.faulty == 0);
  EXPECT(!tromino_check_tiles(tiles, count - 1, board.hole, &found) && found.faulty == 3);
  EXPECT(!tromino_check_corners(tiles, count - 1, board.hole, &found) && found.faulty >= 3);
  free(tiles);
  free_findings(&found);
}

static void noise_is_survived(uint32_t size) {
  tromino_findings found = new_findings(size);
  uint32_t *labels = allocate(found.capacity, sizeof *labels);
  tromino_listed_tile *tiles = allocate(found.capacity, sizeof *tiles);
  for (size_t at = 0; at < found.capacity; at++) {
    labels[at] = random_below(size < 6 ? size : 6);
    tiles[at] = (tromino_listed_tile){{random_below(size), random_below(size)}, random_below(4)};
  }
  size_t count = random_below((uint32_t)found.capacity);
  EXPECT(!tromino_check_labels(labels, (tromino_labelling)random_below(3), &found));
  EXPECT(!tromino_check_tiles(tiles, count, tiles[0].corner, &found));
  EXPECT(!tromino_check_corners(tiles, count, tiles[0].corner, &found));
  free(labels);
  free(tiles);
  free_findings(&found);
}

int main(void) {
  for (uint32_t i = 0; i < 300; i++) {
    tromino_board board = {1 + i % 5, random_board(1 + i % 5).hole, {0, 1, 2, 3}};
    labels_are_judged(board, (tromino_labelling)(i % 3));
    lists_are_judged(random_board(1 + i % 5));
  }
  for (uint32_t i = 0; i < 3000; i++) noise_is_survived(1 + i % 13);
  puts("ok");
}
