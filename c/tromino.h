/* Tromino: divide-and-conquer tiling of a 2^k x 2^k board that has one hole, and of any other
 * rectangle that can be tiled.
 *
 * Every function takes the caller's memory and returns a status. None allocates, does I/O or
 * keeps state of its own. On failure, outputs are left as they were. Capacities count elements. */
#ifndef TROMINO_H
#define TROMINO_H

#include "tromino_check.h"
#include "tromino_types.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
  TROMINO_MAX_K = 26,      /* every tile and step number stays exact in a double */
  TROMINO_MAX_FILL_K = 14, /* a whole board of 32-bit cells is 1 GiB */
  TROMINO_BLOCK_LEVEL = 6,
  TROMINO_BLOCK_SIZE = 1 << TROMINO_BLOCK_LEVEL,
  TROMINO_COLOR_COUNT = 32
};

typedef struct {
  uint32_t row, col, rows, cols;
} tromino_rect;

typedef struct {
  uint32_t k;
  tromino_cell hole;
  uint8_t order[4]; /* each tromino_quadrant once, as the recursion visits them */
} tromino_board;

typedef struct {
  uint64_t number; /* from 1 */
  uint32_t level;
  tromino_quadrant shape;
  tromino_cell corner;
} tromino_tile;

/* Says what is wrong with a board. Every function that takes one checks it this way. */
tromino_status tromino_validate(const tromino_board *board);

/* ---- Filling: tile numbers row by row, 0 on the hole ---- */

/* The textbook recursion in the default order. Needs k <= TROMINO_MAX_FILL_K and 4^k cells. */
tromino_status tromino_fill_plain(uint32_t k, tromino_cell hole, uint32_t *cells, size_t capacity);

/* A board with its templates. The fields are private. */
typedef struct {
  tromino_board board;
  uint32_t templates[5][TROMINO_BLOCK_SIZE][TROMINO_BLOCK_SIZE];
} tromino_tiler;

tromino_status tromino_tiler_init(tromino_tiler *tiler, const tromino_board *board);

/* Fills a part of the board, or all of it. Needs k <= TROMINO_MAX_FILL_K and rows * cols cells. */
tromino_status tromino_fill(const tromino_tiler *tiler, tromino_rect rect, uint32_t *cells,
                            size_t capacity);

/* As tromino_fill, for any k. */
tromino_status tromino_fill_wide(const tromino_tiler *tiler, tromino_rect rect, double *cells,
                                 size_t capacity);

/* ---- Random access, each in O(k) ---- */

/* The number of the tile on a cell; 0 on the hole. */
tromino_status tromino_tile_at(const tromino_board *board, tromino_cell cell, uint64_t *number);

/* Tile `number`, from 1 to (4^k - 1) / 3. */
tromino_status tromino_get_tile(const tromino_board *board, uint64_t number, tromino_tile *tile);

/* ---- Steps, each in O(k) ---- */

typedef enum {
  TROMINO_PACE_PROOF, /* one step per tile, depth first */
  TROMINO_PACE_CODE,  /* five per tile: a call, three writes and a return */
  TROMINO_PACE_LEVELS /* one per level, largest first */
} tromino_pace;

typedef enum {
  TROMINO_STEP_PLACE,
  TROMINO_STEP_CALL,
  TROMINO_STEP_WRITE,
  TROMINO_STEP_RETURN,
  TROMINO_STEP_LEVEL
} tromino_step_kind;

/* One call of the recursion. */
typedef struct {
  uint64_t tile;      /* the number that it takes */
  uint64_t hole_tile; /* the tile that covers its hole; 0 for the board's own hole */
  tromino_cell origin, hole;
  uint32_t level;
} tromino_call;

typedef struct {
  tromino_step_kind kind;
  uint32_t level;
  tromino_cell cell; /* of a write */
  uint32_t depth;    /* 0 for a level */
  /* The open calls, outermost first. The last takes this step, and is listed even if it returns. */
  tromino_call stack[TROMINO_MAX_K];
} tromino_step;

typedef struct {
  uint64_t first, last;
} tromino_span;

tromino_status tromino_step_count(const tromino_board *board, tromino_pace pace, uint64_t *count);

/* Step `index`, from 1 to the step count. */
tromino_status tromino_get_step(const tromino_board *board, tromino_pace pace, uint64_t index,
                                tromino_step *step);

/* The steps taken by the call that lays tile `number`, with all the calls below it. */
tromino_status tromino_call_span(const tromino_board *board, tromino_pace pace, uint64_t number,
                                 tromino_span *span);

/* The step that covers a cell; 0 on the hole. */
tromino_status tromino_covering_step(const tromino_board *board, tromino_pace pace,
                                     tromino_cell cell, uint64_t *index);

/* ---- Pictures: the cost follows what is in view, never k ---- */

/* How a tile gets its colour index, which is below TROMINO_COLOR_COUNT. */
typedef enum {
  TROMINO_BY_LEVEL, /* its level */
  TROMINO_BY_SHAPE, /* its shape */
  TROMINO_BY_ORDER, /* its number, scaled to the whole range */
  TROMINO_BY_THREE  /* 0, 1 or 2, so that neighbours differ */
} tromino_coloring;

/* A board as it stands after `step` steps. */
typedef struct {
  tromino_board board;
  tromino_pace pace;
  uint64_t step;
  tromino_coloring coloring;
} tromino_scene;

typedef struct {
  tromino_tile tile;
  uint32_t covered; /* bit q: the cell in quadrant q of the tile's box is written */
  uint32_t color;
} tromino_laid_tile;

/* Lists, in tile order, the tiles begun so far whose 2 x 2 box meets `rect`.
 * Needs a capacity of (rows + 2) * (cols + 2) / 3. */
tromino_status tromino_list_tiles(const tromino_scene *scene, tromino_rect rect,
                                  tromino_laid_tile *tiles, size_t capacity, size_t *count);

/* Colours are four 8-bit channels, in whichever order the caller wants its pixels. */
typedef struct {
  uint32_t empty;
  uint32_t seam;   /* between tiles */
  uint32_t ground; /* tiles too small to tell apart */
  uint32_t tiles[TROMINO_COLOR_COUNT];
} tromino_palette;

typedef struct {
  double row, col;        /* the point of the board at the picture's top left, in cells */
  double scale;           /* pixels per cell, from 2^-32 to 2^16 */
  double grain;           /* the smallest square drawn, in pixels, from 2 to 256 */
  uint32_t width, height; /* in pixels, from 1 to 16384 */
} tromino_viewport;

/* The number of words that tromino_raster needs: width * height pixels, then working space.
 * 0 if the viewport is out of range. */
size_t tromino_raster_words(const tromino_viewport *viewport);

/* Paints a scene. Where a cell is smaller than the grain, the descent stops at sub-boards of that
 * size, which show their progress, and the larger calls' tiles are enlarged to match. */
tromino_status tromino_raster(const tromino_scene *scene, const tromino_viewport *viewport,
                              const tromino_palette *palette, uint32_t *words, size_t capacity);

/* ---- Counting every way to finish a board, by any tiling ---- */

enum {
  TROMINO_MAX_COUNT_K = 4,
  TROMINO_MAX_COUNT_SIDE = 1 << TROMINO_MAX_COUNT_K,
  TROMINO_COUNT_CELLS = 1 << (2 * TROMINO_MAX_COUNT_K),
  TROMINO_PROFILES = 1 << ((1 << TROMINO_MAX_COUNT_K) + 1)
};

typedef struct {
  uint64_t low, high;
} tromino_wide;

/* A count in progress: about 8 MiB, which need not be cleared first. The fields are private. */
typedef struct {
  uint32_t rows, cols, done;
  uint8_t taken[TROMINO_COUNT_CELLS];
  tromino_wide ways[2][TROMINO_PROFILES];
  uint64_t reached[TROMINO_COUNT_CELLS + 1][TROMINO_PROFILES / 64];
} tromino_counter;

/* `taken` has a byte for each of the 4^k cells, row by row: not 0 if it needs no covering. */
tromino_status tromino_count_begin(tromino_counter *counter, uint32_t k, const uint8_t *taken,
                                   size_t capacity);

/* As tromino_count_begin, for sides from 1 to TROMINO_MAX_COUNT_SIDE. */
tromino_status tromino_count_begin_rect(tromino_counter *counter, uint32_t rows, uint32_t cols,
                                        const uint8_t *taken, size_t capacity);

/* Works through up to `cells` more cells, and says how many are left. */
tromino_status tromino_count_run(tromino_counter *counter, uint32_t cells, uint32_t *left);

/* Call this once no cell is left. It gives the number of ways and, if there are any, the tiles of
 * one way in reverse reading order. Needs a capacity of a third of the cells. */
tromino_status tromino_count_result(const tromino_counter *counter, tromino_wide *ways,
                                    tromino_listed_tile *tiles, size_t capacity, size_t *count);

/* ---- Any rectangle: with at most one hole by construction, with more by the counter ---- */

enum {
  TROMINO_MAX_SIDE = 16384, /* with more than one hole, TROMINO_MAX_COUNT_SIDE */
  TROMINO_MAX_DEPTH = 40,
  TROMINO_PLAN_BLOCK = 96
};

typedef struct {
  uint32_t rows, cols;
  const tromino_cell *holes; /* all different */
  size_t hole_count;
} tromino_shape;

typedef enum {
  TROMINO_POSSIBLE,
  TROMINO_AREA, /* the free cells are no multiple of 3 */
  TROMINO_THIN, /* one row or column */
  TROMINO_THREE_BY_ODD,
  TROMINO_TWO_ROWS,   /* neither side of the hole can be left a multiple of 3 */
  TROMINO_NINE_CELLS, /* on 5 x 5, no tile takes two of the nine even cells, and there are 8 tiles
                       */
  TROMINO_CORNER,     /* on 5 x n, covering the cell beside the hole shuts in a corner */
  TROMINO_CELL,       /* no tile fits on the marked cell */
  TROMINO_REGION,     /* the marked cells are cut off, and cannot be covered */
  TROMINO_SPREAD,     /* no tile takes two marked cells, and they outnumber the tiles */
  TROMINO_SEARCHED,   /* a complete search found none */
  TROMINO_CHOICE /* each tile on the marked cell, with those that it forces, strands a cell: no tile
                    fits on that, or it lies in a cut-off region that is no multiple of 3 */
} tromino_reason;

enum { TROMINO_MARKED = 1, TROMINO_STRANDED = 2, TROMINO_MAX_FORCED = 12 };

/* The only tile that fits on a cell. */
typedef struct {
  tromino_cell cell;
  tromino_listed_tile tile;
} tromino_forced_tile;

/* A reason, which holds once the forced tiles are laid in order. */
typedef struct {
  tromino_reason reason;
  uint32_t choices; /* how many tiles fit on the marked cell of TROMINO_CHOICE */
  uint32_t forced_count;
  tromino_forced_tile forced[TROMINO_MAX_FORCED];
  uint8_t marks[TROMINO_COUNT_CELLS]; /* row by row: 0, TROMINO_MARKED or TROMINO_STRANDED */
} tromino_obstacle;

/* Looks for a short reason why the cells that are not taken cannot be covered: TROMINO_CELL,
 * TROMINO_REGION or TROMINO_CHOICE. Here TROMINO_POSSIBLE says only that it found none.
 * The board is given as for tromino_count_begin_rect. */
tromino_status tromino_find_dead_end(uint32_t rows, uint32_t cols, const uint8_t *taken,
                                     size_t capacity, tromino_obstacle *obstacle);

/* O(1) for at most one hole, and then `counter` may be null. Otherwise it is working space. */
tromino_status tromino_find_obstacle(const tromino_shape *shape, tromino_counter *counter,
                                     tromino_obstacle *obstacle);

/* One base case's tiling. */
typedef struct {
  uint8_t numbers[TROMINO_COUNT_CELLS];
  tromino_listed_tile tiles[TROMINO_COUNT_CELLS / 3];
} tromino_pattern;

/* The numbers of a part that recurs, less its first tile's. */
typedef struct {
  uint32_t rows, cols;
  uint32_t offsets[TROMINO_PLAN_BLOCK * TROMINO_PLAN_BLOCK / 2];
} tromino_block;

/* How to tile a shape. It holds no pointer, so it may be copied. The fields are private. */
typedef struct {
  uint32_t rows, cols, hole_count;
  tromino_cell hole;
  tromino_pattern patterns[5];
  tromino_block blocks[3];
} tromino_plan;

/* TROMINO_NO_TILING if the shape has an obstacle. `counter` is working space. */
tromino_status tromino_plan_init(tromino_plan *plan, const tromino_shape *shape,
                                 tromino_counter *counter);

/* As tromino_fill. For one cell it is O(log n), as each function below is for one tile. */
tromino_status tromino_plan_fill(const tromino_plan *plan, tromino_rect rect, uint32_t *cells,
                                 size_t capacity);

/* One call of the construction. */
typedef struct {
  tromino_rect rect;
  uint32_t first_tile, hole_count;
} tromino_part;

/* The two parts that a part of this plan is cut into. False for a base case. */
bool tromino_cut(const tromino_plan *plan, const tromino_part *part, tromino_part halves[2]);

/* Each step lays one tile, whose level is 1. */
typedef struct {
  tromino_tile tile;
  uint32_t depth;
  tromino_part parts[TROMINO_MAX_DEPTH]; /* the whole board first, and a base case last */
} tromino_plan_stack;

tromino_status tromino_plan_step(const tromino_plan *plan, uint32_t number,
                                 tromino_plan_stack *step);

/* By level, and in place of three colours, a tile shows its base case: 1 for 2 x 3, 2 for the one
 * with holes, and 3 for 5 x 9. */
typedef struct {
  const tromino_plan *plan;
  uint32_t step;
  tromino_coloring coloring;
} tromino_plan_scene;

/* As tromino_list_tiles and tromino_raster. */
tromino_status tromino_plan_list_tiles(const tromino_plan_scene *scene, tromino_rect rect,
                                       tromino_laid_tile *tiles, size_t capacity, size_t *count);
tromino_status tromino_plan_raster(const tromino_plan_scene *scene,
                                   const tromino_viewport *viewport, const tromino_palette *palette,
                                   uint32_t *words, size_t capacity);

/* ---- Printing rows of numbers as text ---- */

enum { TROMINO_MAX_TEXT = 64, TROMINO_MAX_SYMBOLS = 5 };

typedef struct {
  uint32_t length;
  char bytes[TROMINO_MAX_TEXT];
} tromino_text;

/* A value below `symbol_count` is printed as its symbol. Any other has `offset` added, and is
 * printed in decimal, right-aligned to `width`. */
typedef struct {
  uint32_t width, symbol_count;
  int32_t offset;
  tromino_text row_start, separator, row_end, symbols[TROMINO_MAX_SYMBOLS];
} tromino_layout;

/* The capacity that tromino_print needs. 0 if the layout is out of range, or `cols` is not from 1
 * to 65535. */
size_t tromino_print_capacity(const tromino_layout *layout, uint32_t rows, uint32_t cols);

/* Writes no NUL. A number of more than 8 digits is out of range, and leaves `text` part written. */
tromino_status tromino_print(const tromino_layout *layout, const uint32_t *values, uint32_t rows,
                             uint32_t cols, char *text, size_t capacity, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
