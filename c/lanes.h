/* The hot loop of both fills. Internal. */
#ifndef TROMINO_LANES_H
#define TROMINO_LANES_H

#include <stdint.h>
#include <string.h>

enum { LANES = 4 };
typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* `count` is a constant and a multiple of LANES, so that the loop unrolls. */
__attribute__((always_inline)) static inline void add_to_row(uint32_t *out, const uint32_t *pattern,
                                                             int count, uint32_t first_tile) {
#pragma GCC unroll 12
  for (int col = 0; col < count; col += LANES) {
    lanes numbers;
    memcpy(&numbers, pattern + col, sizeof numbers);
    numbers += first_tile;
    memcpy(out + col, &numbers, sizeof numbers);
  }
}

#endif
