// The sizes of C's structs. c/wasm_layout.h asserts them, and the offsets that this folder reads.
// Change the two together.

export const TILE_WORDS = 8; // a tromino_laid_tile
export const LISTED_TILE_WORDS = 3; // a tromino_listed_tile
export const WIDE_BYTES = 16; // a tromino_wide
export const COUNT_BYTES = WIDE_BYTES + 85 * LISTED_TILE_WORDS * 4; // a count, then one way's tiles
export const PART_WORDS = 6; // a tromino_part
export const STACK_HEAD_WORDS = 7; // a tromino_plan_stack, before its parts
export const STACK_WORDS = STACK_HEAD_WORDS + 40 * PART_WORDS;
export const COUNT_CELLS = 256;
export const STEP_FIELDS = 5;
export const CALL_FIELDS = 6;
export const REPLY_LENGTH = STEP_FIELDS + CALL_FIELDS * 26;
