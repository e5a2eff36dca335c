/* Whether a list of tiles, or of their corners alone, is a tiling. In `pieces`, a tile is known by
 * the index of its corner cell. */
#include <string.h>

#include "findings.h"

static uint32_t index_of(const tromino_findings *found, tromino_cell cell) {
  return cell.row * found->size + cell.col;
}

static tromino_status begin(const tromino_listed_tile *tiles, size_t count, tromino_cell hole,
                            tromino_findings *found) {
  tromino_status status = validate_findings(found);
  if (status) return status;
  if (!tiles) return TROMINO_BAD_BUFFER;
  if (hole.row >= row_count(found) || hole.col >= found->size) return TROMINO_BAD_HOLE;
  for (size_t i = 0; i < count; i++) {
    bool on_board = tiles[i].corner.row < row_count(found) && tiles[i].corner.col < found->size;
    if (!on_board || tiles[i].shape > TROMINO_BR) return TROMINO_OUT_OF_RANGE;
  }
  memset(found->pieces, 0xFF, cell_count(found) * sizeof *found->pieces);
  memset(found->faults, TROMINO_SOUND, cell_count(found));
  return TROMINO_OK;
}

static void cover_cell(tromino_findings *found, uint32_t at, uint32_t corner) {
  if (at == NOWHERE) {
    found->faults[corner] = TROMINO_NOT_AN_L;
  } else if (found->pieces[at] == NOWHERE) {
    found->pieces[at] = corner;
  } else {
    found->faults[at] = TROMINO_COVERED_TWICE;
  }
}

static void finish(tromino_findings *found, uint32_t hole) {
  for (uint32_t at = 0; at < cell_count(found); at++) {
    if (found->pieces[at] == NOWHERE) found->faults[at] = TROMINO_UNCOVERED;
  }
  found->faults[hole] = found->pieces[hole] == NOWHERE ? TROMINO_SOUND : TROMINO_HOLE_COVERED;
  count_faults(found);
}

tromino_status tromino_check_tiles(const tromino_listed_tile *tiles, size_t count,
                                   tromino_cell hole, tromino_findings *findings) {
  tromino_status status = begin(tiles, count, hole, findings);
  if (status) return status;
  for (size_t i = 0; i < count; i++) {
    uint32_t corner = index_of(findings, tiles[i].corner);
    cover_cell(findings, corner, corner);
    cover_cell(findings, neighbor(findings, corner, horizontal_arm(tiles[i].shape)), corner);
    cover_cell(findings, neighbor(findings, corner, vertical_arm(tiles[i].shape)), corner);
  }
  finish(findings, index_of(findings, hole));
  return TROMINO_OK;
}

/* Finding shapes for bare corners is a matching problem. Each corner needs a horizontal arm (the
 * cell to its left or right) and a vertical arm (the cell above or below). Every other cell, except
 * the hole, must be exactly one arm.
 *
 * A choice is forced when an arm has only one free cell left, or when only one arm can still reach
 * a cell. Forced choices are made first. If a tiling exists, each remaining arm then has two cells
 * and each remaining cell has two arms, so they link up in closed loops. A loop can be matched in
 * either direction, so any choice in it is safe, and no choice ever has to be undone. */
typedef struct {
  tromino_findings *found;
  uint32_t hole;
  uint32_t pending; /* how many cells wait in found->work to be checked for forced choices */
} matching;

/* During the matching, each byte of `faults` also holds these flags in its high bits. */
enum { FAULT_BITS = 0x0F, NEEDS_HORIZONTAL = 0x10, NEEDS_VERTICAL = 0x20, PENDING = 0x40 };

static uint8_t need_for(uint32_t direction) {
  return direction < 2 ? NEEDS_HORIZONTAL : NEEDS_VERTICAL;
}

static bool is_free(const matching *state, uint32_t at) {
  return at != NOWHERE && at != state->hole && state->found->pieces[at] == NOWHERE;
}

/* Whether the cell in a direction from `corner` could still be its arm. */
static bool can_reach(const matching *state, uint32_t corner, uint32_t direction) {
  return corner != NOWHERE && (state->found->faults[corner] & need_for(direction)) &&
         is_free(state, neighbor(state->found, corner, direction));
}

static void revisit(matching *state, uint32_t at) {
  if (at == NOWHERE || state->found->faults[at] & PENDING) return;
  state->found->faults[at] |= PENDING;
  state->found->work[state->pending++] = at;
}

static void attach(matching *state, uint32_t corner, uint32_t direction) {
  tromino_findings *found = state->found;
  uint32_t arm = neighbor(found, corner, direction);
  found->pieces[arm] = corner;
  found->faults[corner] &= (uint8_t)~need_for(direction);
  revisit(state, neighbor(found, corner, direction ^ 1));
  for (uint32_t way = 0; way < 4; way++) revisit(state, neighbor(found, arm, way));
}

static void make_forced_choices(matching *state) {
  while (state->pending > 0) {
    uint32_t at = state->found->work[--state->pending];
    state->found->faults[at] &= (uint8_t)~PENDING;
    uint32_t offers = 0;
    uint32_t offered = 0;
    for (uint32_t way = 0; way < 4; way++) {
      if (can_reach(state, at, way) && !can_reach(state, at, way ^ 1)) attach(state, at, way);
      if (!can_reach(state, neighbor(state->found, at, way), way ^ 1)) continue;
      offers++;
      offered = way;
    }
    if (offers == 1) attach(state, neighbor(state->found, at, offered), offered ^ 1);
  }
}

tromino_status tromino_check_corners(const tromino_listed_tile *tiles, size_t count,
                                     tromino_cell hole, tromino_findings *findings) {
  tromino_status status = begin(tiles, count, hole, findings);
  if (status) return status;
  matching state = {findings, index_of(findings, hole), 0};
  for (size_t i = 0; i < count; i++) {
    uint32_t corner = index_of(findings, tiles[i].corner);
    cover_cell(findings, corner, corner);
    findings->faults[corner] |= NEEDS_HORIZONTAL | NEEDS_VERTICAL;
  }
  for (uint32_t at = 0; at < cell_count(findings); at++) revisit(&state, at);
  for (uint32_t i = 0; i < 4 * cell_count(findings); i++) {
    make_forced_choices(&state);
    if (can_reach(&state, i / 4, i % 4)) attach(&state, i / 4, i % 4);
  }
  for (uint32_t at = 0; at < cell_count(findings); at++) {
    uint8_t flags = findings->faults[at];
    bool lacks_arm = flags & (NEEDS_HORIZONTAL | NEEDS_VERTICAL) && !(flags & FAULT_BITS);
    findings->faults[at] = lacks_arm ? (uint8_t)TROMINO_NOT_AN_L : flags & FAULT_BITS;
  }
  finish(findings, state.hole);
  return TROMINO_OK;
}
