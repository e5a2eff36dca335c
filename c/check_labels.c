/* Whether a grid of labels is a tiling. */
#include <string.h>

#include "findings.h"
#include "shape.h"

static bool is_tile_label(uint32_t label) { return label < TROMINO_BLANK; }

/* Whether the tile of a shape that starts at `first` has one label. `rest` gets its other cells. */
static bool starts_shape(const uint32_t *labels, const tromino_findings *found, uint32_t first,
                         uint32_t shape, uint32_t rest[2]) {
  rest[0] = first + second_offset(found->size, shape);
  rest[1] = first + third_offset(found->size, shape);
  return shape_fits(found->size, cell_count(found), first, shape) &&
         labels[rest[0]] == labels[first] && labels[rest[1]] == labels[first];
}

static bool starts_any_shape(const uint32_t *labels, const tromino_findings *found,
                             uint32_t first) {
  uint32_t rest[2];
  uint32_t shape = 0;
  while (shape < 4 && !starts_shape(labels, found, first, shape, rest)) shape++;
  return shape < 4;
}

static void check_numbers(const uint32_t *labels, tromino_findings *found) {
  /* of_label first counts each label's cells. A label is judged at its first cell, and from then
   * on its entry holds the `judged` bit and its fault. */
  const uint32_t judged = 1U << 31;
  uint32_t *of_label = found->work;
  uint32_t cells = cell_count(found);
  memset(of_label, 0, cells * sizeof *of_label);
  for (uint32_t at = 0; at < cells; at++) {
    if (is_tile_label(labels[at])) of_label[labels[at]]++;
  }
  for (uint32_t at = 0; at < cells; at++) {
    if (!is_tile_label(labels[at])) continue;
    uint32_t *entry = &of_label[labels[at]];
    if (*entry < judged) {
      tromino_fault fault = *entry > 3 && *entry % 3 == 0 ? TROMINO_REUSED : TROMINO_NOT_AN_L;
      if (*entry == 3 && starts_any_shape(labels, found, at)) fault = TROMINO_SOUND;
      *entry = judged | fault;
    }
    found->pieces[at] = labels[at];
    found->faults[at] = (uint8_t)*entry;
  }
}

static void check_colors(const uint32_t *labels, tromino_findings *found) {
  uint32_t *patch = found->work;
  for (uint32_t first = 0; first < cell_count(found); first++) {
    if (!is_tile_label(labels[first]) || found->pieces[first] != NOWHERE) continue;
    uint32_t count = 0;
    found->pieces[patch[count++] = first] = first;
    for (uint32_t i = 0; i < 4 * count; i++) {
      uint32_t next = neighbor(found, patch[i / 4], i % 4);
      if (next == NOWHERE || labels[next] != labels[first]) continue;
      if (found->pieces[next] == NOWHERE) found->pieces[patch[count++] = next] = first;
    }
    if (count == 3 && starts_any_shape(labels, found, first)) continue;
    for (uint32_t i = 0; i < count; i++) found->faults[patch[i]] = TROMINO_NOT_AN_L;
  }
}

/* Cuts each label's cells into tiles of that label's shape, and counts the cells left over. There
 * is only one way to cut: the first cell not yet in a tile must be the first cell of the next. */
static void cut_into(const uint32_t *labels, const uint32_t shapes[4], tromino_findings *found,
                     uint32_t left_over[4]) {
  uint32_t *pieces = found->pieces;
  memset(pieces, 0xFF, cell_count(found) * sizeof *pieces);
  for (uint32_t at = 0; at < cell_count(found); at++) {
    uint32_t label = labels[at];
    uint32_t rest[2];
    if (!is_tile_label(label) || pieces[at] != NOWHERE) continue;
    pieces[at] = at;
    if (label < 4 && starts_shape(labels, found, at, shapes[label], rest) &&
        pieces[rest[0]] == NOWHERE && pieces[rest[1]] == NOWHERE) {
      pieces[rest[0]] = pieces[rest[1]] = at;
      found->faults[at] = found->faults[rest[0]] = found->faults[rest[1]] = TROMINO_SOUND;
    } else {
      found->faults[at] = TROMINO_NOT_AN_L;
      if (label < 4) left_over[label]++;
    }
  }
}

/* The labels do not say which shape each stands for. This tries all 24 ways to pair them, and
 * keeps the one that leaves the fewest cells over. */
static void check_shapes(const uint32_t *labels, tromino_findings *found) {
  uint32_t left_over[4][4] = {{0}};
  for (uint32_t shape = 0; shape < 4; shape++) {
    const uint32_t alike[4] = {shape, shape, shape, shape};
    cut_into(labels, alike, found, left_over[shape]);
  }
  uint32_t best[4] = {0};
  uint32_t least = UINT32_MAX;
  for (uint32_t choice = 0; choice < 256; choice++) {
    uint32_t shapes[4];
    uint32_t used = 0;
    uint32_t total = 0;
    for (uint32_t label = 0; label < 4; label++) {
      shapes[label] = choice >> (2 * label) & 3;
      used |= 1U << shapes[label];
      total += left_over[shapes[label]][label];
    }
    if (used != 0xF || total >= least) continue;
    least = total;
    memcpy(best, shapes, sizeof best);
  }
  cut_into(labels, best, found, left_over[0]);
}

tromino_status tromino_check_labels(const uint32_t *labels, tromino_labelling labelling,
                                    tromino_findings *findings) {
  tromino_status status = validate_findings(findings);
  if (status) return status;
  if (!labels) return TROMINO_BAD_BUFFER;
  if ((uint32_t)labelling > TROMINO_SHAPES) return TROMINO_OUT_OF_RANGE;
  uint32_t cells = cell_count(findings);
  for (uint32_t at = 0; at < cells; at++) {
    if (is_tile_label(labels[at]) && labels[at] >= cells) return TROMINO_OUT_OF_RANGE;
  }

  for (uint32_t at = 0; at < cells; at++) {
    findings->pieces[at] = NOWHERE;
    findings->faults[at] = labels[at] == TROMINO_BLANK ? TROMINO_UNCOVERED : TROMINO_SOUND;
  }
  if (labelling == TROMINO_NUMBERS) check_numbers(labels, findings);
  if (labelling == TROMINO_COLORS) check_colors(labels, findings);
  if (labelling == TROMINO_SHAPES) check_shapes(labels, findings);
  count_faults(findings);
  return TROMINO_OK;
}
