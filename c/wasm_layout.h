/* What web/core/ assumes about the C types whose memory it reads and writes directly. If one of
 * these fails, change the JavaScript to match. Internal. */
#ifndef TROMINO_WASM_LAYOUT_H
#define TROMINO_WASM_LAYOUT_H

#include "tromino.h"

#define ASSUME(condition) _Static_assert(condition, "web/core/ assumes that " #condition)

/* Sizes and offsets are in 32-bit words. */
#define ASSUME_SIZE(type, words) ASSUME(sizeof(type) == (words) * sizeof(uint32_t))
#define ASSUME_FIELD(type, field, offset, words)                \
  ASSUME(offsetof(type, field) == (offset) * sizeof(uint32_t)); \
  ASSUME(sizeof((type){0}.field) == (words) * sizeof(uint32_t))

/* TILE_WORDS and readTiles() */
ASSUME_SIZE(tromino_laid_tile, 8);
ASSUME_FIELD(tromino_laid_tile, tile.number, 0, 2);
ASSUME_FIELD(tromino_laid_tile, tile.level, 2, 1);
ASSUME_FIELD(tromino_laid_tile, tile.shape, 3, 1);
ASSUME_FIELD(tromino_laid_tile, tile.corner.row, 4, 1);
ASSUME_FIELD(tromino_laid_tile, tile.corner.col, 5, 1);
ASSUME_FIELD(tromino_laid_tile, covered, 6, 1);
ASSUME_FIELD(tromino_laid_tile, color, 7, 1);

/* checkList() */
ASSUME_SIZE(tromino_listed_tile, 3);
ASSUME_FIELD(tromino_listed_tile, corner.row, 0, 1);
ASSUME_FIELD(tromino_listed_tile, corner.col, 1, 1);
ASSUME_FIELD(tromino_listed_tile, shape, 2, 1);

/* countWays() */
ASSUME_FIELD(tromino_wide, low, 0, 2);
ASSUME_FIELD(tromino_wide, high, 2, 2);

/* readObstacle() */
ASSUME(TROMINO_COUNT_CELLS == 256);
ASSUME(TROMINO_AREA == 1 && TROMINO_NINE_CELLS == 5 && TROMINO_CHOICE == 11);
ASSUME(TROMINO_MARKED == 1 && TROMINO_STRANDED == 2);

/* printRows() */
ASSUME_SIZE(tromino_text, 17);
ASSUME_SIZE(tromino_layout, 3 + 8 * 17);
ASSUME_FIELD(tromino_layout, symbol_count, 1, 1);
ASSUME_FIELD(tromino_layout, offset, 2, 1);
ASSUME_FIELD(tromino_layout, separator, 3 + 17, 17);
ASSUME_FIELD(tromino_layout, symbols, 3 + 3 * 17, 5 * 17);

/* The palette of raster() */
ASSUME_SIZE(tromino_palette, 3 + 32);
ASSUME_FIELD(tromino_palette, empty, 0, 1);
ASSUME_FIELD(tromino_palette, seam, 1, 1);
ASSUME_FIELD(tromino_palette, ground, 2, 1);
ASSUME_FIELD(tromino_palette, tiles, 3, 32);

/* HOLE_LABEL and BLANK_LABEL */
ASSUME(TROMINO_HOLE == 0xFFFFFFFF);
ASSUME(TROMINO_BLANK == 0xFFFFFFFE);

/* Each enum crosses as an index into a list: STEP_KINDS, or one in terms.js. */
ASSUME(TROMINO_STEP_PLACE == 0 && TROMINO_STEP_CALL == 1 && TROMINO_STEP_WRITE == 2 &&
       TROMINO_STEP_RETURN == 3 && TROMINO_STEP_LEVEL == 4);
ASSUME(TROMINO_TL == 0 && TROMINO_TR == 1 && TROMINO_BL == 2 && TROMINO_BR == 3);
ASSUME(TROMINO_PACE_PROOF == 0 && TROMINO_PACE_CODE == 1 && TROMINO_PACE_LEVELS == 2);
ASSUME(TROMINO_BY_LEVEL == 0 && TROMINO_BY_SHAPE == 1 && TROMINO_BY_ORDER == 2 &&
       TROMINO_BY_THREE == 3);
ASSUME(TROMINO_NUMBERS == 0 && TROMINO_COLORS == 1 && TROMINO_SHAPES == 2);

/* The faults of a check cross as their numbers. */
ASSUME(TROMINO_SOUND == 0 && TROMINO_UNCOVERED == 1 && TROMINO_NOT_AN_L == 2 &&
       TROMINO_REUSED == 3 && TROMINO_COVERED_TWICE == 4 && TROMINO_HOLE_COVERED == 5);

#endif
