/* The WebAssembly module's exports. `reserve`, `fill` and `tile_at` are public (docs/wasm.md).
 * Those named internal_* serve web/core/ alone. Numbers past 32 bits cross as doubles,
 * so that no host needs 64-bit integers. */
#include <string.h>

#include "wasm_layout.h"

#define EXPORT(name) __attribute__((export_name(#name)))

enum { PAGE_BYTES = 65536, ALIGNMENT = 64, DEFAULT_ORDER = 1234 };

extern unsigned char __heap_base; /* NOLINT: the linker's name for the end of static data */

static tromino_scene scene; /* what the internal exports work on */
static tromino_plan plan;
static tromino_plan_scene planned; /* takes the place of `scene` while it has a plan */
static tromino_palette palette;

/* An internal export returns a status, and puts its results here. An obstacle's are the most. */
static double reply[3 + TROMINO_COUNT_CELLS + 5 * TROMINO_MAX_FORCED];

/* Writes some numbers at `out`, and gives their end. */
#define PUT(out, ...) put(out, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}))

static double *put(double *out, const double *numbers, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof *out; i++) out[i] = numbers[i];
  return out + bytes / sizeof *out;
}

static unsigned char *buffer(void) {
  return &__heap_base + (ALIGNMENT - (uintptr_t)&__heap_base % ALIGNMENT);
}

static uint64_t memory_bytes(void) { return (uint64_t)__builtin_wasm_memory_size(0) * PAGE_BYTES; }

/* An order is four digits, 1 to 4 for tl, tr, bl and br. */
static tromino_board board_of(uint32_t k, uint32_t row, uint32_t col, uint32_t order) {
  tromino_board board = {k, {row, col}, {0}};
  if (order == 0) order = DEFAULT_ORDER;
  if (order > 9999) return board;
  for (int turn = 3; turn >= 0; turn--, order /= 10) board.order[turn] = (uint8_t)(order % 10 - 1);
  return board;
}

/* Keeps the last board's templates, as callers fill one board in many bands. */
static const tromino_tiler *tiler_of(const tromino_board *board) {
  static tromino_tiler tiler;
  bool same = memcmp(&tiler.board, board, sizeof *board) == 0;
  return same || tromino_tiler_init(&tiler, board) == TROMINO_OK ? &tiler : NULL;
}

static uint64_t whole(double number) { return (uint64_t)(int64_t)number; }
static double real(uint64_t number) { return (double)(int64_t)number; }

EXPORT(reserve) void *wasm_reserve(uint32_t bytes) {
  uint64_t end = (uint64_t)(uintptr_t)buffer() + bytes;
  if (end <= memory_bytes()) return buffer();
  size_t pages = (size_t)((end - memory_bytes() + PAGE_BYTES - 1) / PAGE_BYTES);
  return __builtin_wasm_memory_grow(0, pages) == SIZE_MAX ? NULL : buffer();
}

EXPORT(fill)
tromino_status wasm_fill(uint32_t k, uint32_t row, uint32_t col, uint32_t *cells, uint32_t capacity,
                         uint32_t order) {
  tromino_board board = board_of(k, row, col, order);
  tromino_status status = k > TROMINO_MAX_FILL_K ? TROMINO_BAD_K : tromino_validate(&board);
  if (status) return status;
  uintptr_t address = (uintptr_t)cells;
  if (address < (uintptr_t)buffer() || address % sizeof *cells ||
      address + (uint64_t)capacity * sizeof *cells > memory_bytes()) {
    return TROMINO_BAD_BUFFER;
  }
  return tromino_fill(tiler_of(&board), (tromino_rect){0, 0, 1U << k, 1U << k}, cells, capacity);
}

EXPORT(tile_at)
double wasm_tile_at(uint32_t k, uint32_t hole_row, uint32_t hole_col, uint32_t row, uint32_t col,
                    uint32_t order) {
  tromino_board board = board_of(k, hole_row, hole_col, order);
  uint64_t number = 0;
  tromino_status status = tromino_tile_at(&board, (tromino_cell){row, col}, &number);
  return status ? -(double)status : real(number);
}

EXPORT(internal_reply) double *wasm_reply(void) { return reply; }

EXPORT(internal_palette) tromino_palette *wasm_palette(void) { return &palette; }

EXPORT(internal_select) void wasm_select(uint32_t k, uint32_t row, uint32_t col, uint32_t order) {
  scene.board = board_of(k, row, col, order);
  planned.plan = NULL;
}

/* The caller copies in a plan that internal_plan made earlier. */
EXPORT(internal_select_plan) tromino_plan *wasm_select_plan(void) {
  planned.plan = &plan;
  return &plan;
}

EXPORT(internal_select_scene)
void wasm_select_scene(tromino_pace pace, double step, tromino_coloring coloring) {
  scene.pace = pace;
  scene.step = whole(step);
  scene.coloring = planned.coloring = coloring;
  planned.step = (uint32_t)scene.step;
}

EXPORT(internal_fill_plain) tromino_status wasm_fill_plain(uint32_t *cells, uint32_t capacity) {
  return tromino_fill_plain(scene.board.k, scene.board.hole, cells, capacity);
}

EXPORT(internal_fill_rect)
tromino_status wasm_fill_rect(uint32_t row, uint32_t col, uint32_t rows, uint32_t cols, void *cells,
                              bool wide) {
  tromino_rect rect = {row, col, rows, cols};
  size_t count = (size_t)rows * cols;
  if (planned.plan) return tromino_plan_fill(&plan, rect, cells, count);
  const tromino_tiler *tiler = tiler_of(&scene.board);
  return wide ? tromino_fill_wide(tiler, rect, cells, count)
              : tromino_fill(tiler, rect, cells, count);
}

/* Writes tromino_laid_tile records, as internal_list_tiles does. */
EXPORT(internal_get_tiles)
tromino_status wasm_get_tiles(double first, uint32_t count, tromino_laid_tile *tiles) {
  tromino_status status = TROMINO_OK;
  for (uint32_t i = 0; i < count && !status; i++) {
    if (planned.plan) {
      tromino_plan_stack step;
      status = tromino_plan_step(&plan, (uint32_t)first + i, &step);
      if (!status) tiles[i].tile = step.tile;
    } else {
      status = tromino_get_tile(&scene.board, whole(first) + i, &tiles[i].tile);
    }
  }
  return status;
}

EXPORT(internal_list_tiles)
tromino_status wasm_list_tiles(uint32_t row, uint32_t col, uint32_t rows, uint32_t cols,
                               tromino_laid_tile *tiles, uint32_t capacity) {
  size_t count = 0;
  tromino_rect rect = {row, col, rows, cols};
  tromino_status status = planned.plan
                              ? tromino_plan_list_tiles(&planned, rect, tiles, capacity, &count)
                              : tromino_list_tiles(&scene, rect, tiles, capacity, &count);
  reply[0] = count;
  return status;
}

EXPORT(internal_step_count) tromino_status wasm_step_count(tromino_pace pace) {
  uint64_t count = 0;
  tromino_status status = tromino_step_count(&scene.board, pace, &count);
  reply[0] = real(count);
  return status;
}

EXPORT(internal_get_step) tromino_status wasm_get_step(tromino_pace pace, double index) {
  tromino_step step;
  tromino_status status = tromino_get_step(&scene.board, pace, whole(index), &step);
  if (status) return status;
  double *out = PUT(reply, step.kind, step.level, step.cell.row, step.cell.col, step.depth);
  for (const tromino_call *call = step.stack; call < step.stack + step.depth; call++) {
    out = PUT(out, call->origin.row, call->origin.col, 1U << call->level, call->hole.row,
              call->hole.col, real(call->tile));
  }
  return TROMINO_OK;
}

EXPORT(internal_call_span) tromino_status wasm_call_span(tromino_pace pace, double number) {
  tromino_span span = {0, 0};
  tromino_status status = tromino_call_span(&scene.board, pace, whole(number), &span);
  PUT(reply, real(span.first), real(span.last));
  return status;
}

EXPORT(internal_covering_step)
tromino_status wasm_covering_step(tromino_pace pace, uint32_t row, uint32_t col) {
  uint64_t index = 0;
  tromino_status status =
      tromino_covering_step(&scene.board, pace, (tromino_cell){row, col}, &index);
  reply[0] = real(index);
  return status;
}

/* Paints into the buffer, which it reserves itself. */
EXPORT(internal_raster)
tromino_status wasm_raster(double row, double col, double scale, double grain, uint32_t width,
                           uint32_t height) {
  tromino_viewport viewport = {row, col, scale, grain, width, height};
  size_t words = tromino_raster_words(&viewport);
  uint32_t *pixels = wasm_reserve(words * sizeof(uint32_t));
  return planned.plan ? tromino_plan_raster(&planned, &viewport, &palette, pixels, words)
                      : tromino_raster(&scene, &viewport, &palette, pixels, words);
}

/* runCheck() in validity.js lays out the buffer: pieces, working space, input, faults. */
static tromino_findings findings_in(uint32_t rows, uint32_t cols, uint8_t *faults) {
  uint32_t *words = (uint32_t *)buffer();
  size_t cells = (size_t)rows * cols;
  return (tromino_findings){cols, words, faults, words + cells, cells, 0, rows};
}

EXPORT(internal_check_labels)
tromino_status wasm_check_labels(uint32_t rows, uint32_t cols, const uint32_t *input,
                                 uint8_t *faults, tromino_labelling labelling) {
  tromino_findings findings = findings_in(rows, cols, faults);
  tromino_status status = tromino_check_labels(input, labelling, &findings);
  reply[0] = findings.faulty;
  return status;
}

EXPORT(internal_check_list)
tromino_status wasm_check_list(uint32_t size, const tromino_listed_tile *input, uint8_t *faults,
                               uint32_t count, uint32_t row, uint32_t col, bool shaped) {
  tromino_findings findings = findings_in(size, size, faults);
  tromino_status status = (shaped ? tromino_check_tiles : tromino_check_corners)(
      input, count, (tromino_cell){row, col}, &findings);
  reply[0] = findings.faulty;
  return status;
}

static tromino_counter counter; /* memory that is never touched costs nothing */

EXPORT(internal_count_begin) tromino_status wasm_count_begin(uint32_t rows, uint32_t cols) {
  return tromino_count_begin_rect(&counter, rows, cols, buffer(), TROMINO_COUNT_CELLS);
}

EXPORT(internal_count_run) tromino_status wasm_count_run(uint32_t cells) {
  uint32_t left = 0;
  tromino_status status = tromino_count_run(&counter, cells, &left);
  reply[0] = left;
  return status;
}

/* The buffer gets the count, which no double can hold, and the reply gets the tiles. */
EXPORT(internal_count_result) tromino_status wasm_count_result(void) {
  tromino_listed_tile tiles[TROMINO_COUNT_CELLS / 3];
  size_t count = 0;
  tromino_status status = tromino_count_result(&counter, (tromino_wide *)buffer(), tiles,
                                               TROMINO_COUNT_CELLS / 3, &count);
  double *out = PUT(reply, count);
  for (size_t i = 0; i < count; i++)
    out = PUT(out, tiles[i].corner.row, tiles[i].corner.col, tiles[i].shape);
  return status;
}

static tromino_status reply_obstacle(tromino_status status, const tromino_obstacle *found) {
  if (status) return status;
  double *out = PUT(reply, found->reason, found->choices);
  for (size_t at = 0; at < TROMINO_COUNT_CELLS; at++) *out++ = found->marks[at];
  *out++ = found->forced_count;
  for (size_t i = 0; i < found->forced_count; i++) {
    tromino_cell cell = found->forced[i].cell, corner = found->forced[i].tile.corner;
    out = PUT(out, cell.row, cell.col, corner.row, corner.col, found->forced[i].tile.shape);
  }
  return TROMINO_OK;
}

/* For these three, the buffer has the holes or the taken cells. */
EXPORT(internal_find_obstacle)
tromino_status wasm_find_obstacle(uint32_t rows, uint32_t cols, uint32_t holes) {
  tromino_shape shape = {rows, cols, (tromino_cell *)buffer(), holes};
  tromino_obstacle found;
  return reply_obstacle(tromino_find_obstacle(&shape, &counter, &found), &found);
}

EXPORT(internal_find_dead_end) tromino_status wasm_find_dead_end(uint32_t rows, uint32_t cols) {
  tromino_obstacle found;
  return reply_obstacle(tromino_find_dead_end(rows, cols, buffer(), TROMINO_COUNT_CELLS, &found),
                        &found);
}

EXPORT(internal_plan) tromino_status wasm_plan(uint32_t rows, uint32_t cols, uint32_t holes) {
  reply[0] = sizeof plan;
  return tromino_plan_init(&plan, &(tromino_shape){rows, cols, (tromino_cell *)buffer(), holes},
                           &counter);
}

static tromino_status reply_parts(const tromino_part *parts, uint32_t count) {
  double *out = PUT(reply, count);
  for (const tromino_part *part = parts; part < parts + count; part++) {
    tromino_rect rect = part->rect;
    out = PUT(out, rect.row, rect.col, rect.rows, rect.cols, part->first_tile, part->hole_count);
  }
  return TROMINO_OK;
}

EXPORT(internal_plan_step) tromino_status wasm_plan_step(uint32_t number) {
  tromino_plan_stack step;
  tromino_status status = tromino_plan_step(&plan, number, &step);
  return status ? status : reply_parts(step.parts, step.depth);
}

EXPORT(internal_cut)
tromino_status wasm_cut(uint32_t row, uint32_t col, uint32_t rows, uint32_t cols, uint32_t tile,
                        uint32_t holes) {
  tromino_part part = {{row, col, rows, cols}, tile, holes}, halves[2];
  return reply_parts(halves, tromino_cut(&plan, &part, halves) ? 2 : 0);
}

/* The buffer has the layout and then the values. The text follows them, in room reserved here. */
EXPORT(internal_print) tromino_status wasm_print(uint32_t rows, uint32_t cols) {
  tromino_layout *layout = (tromino_layout *)buffer();
  uint32_t *values = (uint32_t *)(layout + 1);
  char *text = (char *)(values + rows * cols);
  size_t capacity = tromino_print_capacity(layout, rows, cols), length = 0;
  if (!wasm_reserve((size_t)(text - (char *)layout) + capacity)) return TROMINO_BAD_BUFFER;
  tromino_status status = tromino_print(layout, values, rows, cols, text, capacity, &length);
  reply[0] = length;
  return status;
}
