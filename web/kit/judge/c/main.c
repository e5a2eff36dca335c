/* ---- Checking each case ---- */

enum { MAX_CELLS = 1 << (2 * MAX_K) };

static uint32_t labels[MAX_CELLS], pieces[MAX_CELLS], work[MAX_CELLS];
static uint8_t faults[MAX_CELLS];
static tromino_listed_tile listed[MAX_CELLS / 3];

/* A cell gets the coordinates that the statement would give it. */
static void reject_cell(const task *board, uint32_t at, const char *reason) {
  uint32_t row = at / board->size;
  uint32_t col = at % board->size;
  conclude(WRONG, SAY_CELL, (X_AND_Y ? col : row) + FIRST_INDEX,
           (X_AND_Y ? board->size - 1 - row : col) + FIRST_INDEX, reason);
}

static uint32_t tile_count(const task *board) { return board->size * board->size / 3; }

static uint32_t take_mark(reader *in, const task *board, uint32_t at) {
  bool is_hole = at == board->hole.row * board->size + board->hole.col;
  if (token_is(in, "") || token_is(in, "\n")) unexpected(in, SAY_A_CELL);
  if (COLORS && in->spaced) conclude(WRONG, SAY_SPACED, in->line);
  if (token_is(in, HOLE_MARK)) {
    if (!is_hole) reject_cell(board, at, SAY_FALSE_HOLE);
    advance(in);
    return TROMINO_HOLE;
  }
  uint32_t mark = 0;
  if (COLORS) {
    if (in->token[0] < 'a' || in->token[0] > 'c') unexpected(in, SAY_A_COLOR);
    mark = (uint32_t)(in->token[0] - 'a');
    advance(in);
  } else {
    mark = take_number(in, 1, tile_count(board) > LAST_TILE ? tile_count(board) : LAST_TILE);
  }
  if (is_hole) reject_cell(board, at, SAY_HOLE_COVERED);
  return mark;
}

static void read_grid(reader *in, const task *board) {
  if (OUTPUT_JSON) take(in, "[");
  for (uint32_t row = 0; row < board->size; row++) {
    skip_empty_lines(in);
    if (OUTPUT_JSON && row > 0) take(in, ",");
    if (OUTPUT_JSON) take(in, "[");
    for (uint32_t col = 0; col < board->size; col++) {
      uint32_t at = row * board->size + col;
      if (COMMAS && col > 0) take(in, ",");
      labels[at] = take_mark(in, board, at);
    }
    if (OUTPUT_JSON) take(in, "]");
    if (!OUTPUT_JSON) end_line(in);
  }
  if (OUTPUT_JSON) take(in, "]");
}

/* The check wants labels below the number of cells, so this numbers them as they first appear. */
static void renumber(const task *board) {
  static uint32_t renamed[MAX_CELLS + LAST_TILE];
  uint32_t count = 0;
  memset(renamed, 0, sizeof renamed);
  for (uint32_t at = 0; at < board->size * board->size; at++) {
    if (labels[at] == TROMINO_HOLE) continue;
    if (!renamed[labels[at]]) renamed[labels[at]] = ++count;
    if (READING_ORDER && renamed[labels[at]] != labels[at]) reject_cell(board, at, SAY_ORDER);
    labels[at] = renamed[labels[at]];
  }
}

static void read_list(reader *in, const task *board) {
  for (uint32_t i = 0; i < tile_count(board); i++) {
    skip_empty_lines(in);
    uint32_t a = take_number(in, FIRST_INDEX, board->size - 1 + FIRST_INDEX);
    uint32_t b = take_number(in, FIRST_INDEX, board->size - 1 + FIRST_INDEX);
    listed[i].corner = cell_named(a, b, board->size);
    listed[i].shape = OUTPUT_TILES ? 4 - take_number(in, 1, 4) : 0;
    end_line(in);
  }
}

static tromino_status find_faults(reader *in, const task *board, tromino_findings *found) {
  if (OUTPUT_TILES || OUTPUT_CORNERS) {
    read_list(in, board);
    return OUTPUT_TILES ? tromino_check_tiles(listed, tile_count(board), board->hole, found)
                        : tromino_check_corners(listed, tile_count(board), board->hole, found);
  }
  read_grid(in, board);
  renumber(board);
  return tromino_check_labels(labels, COLORS ? TROMINO_COLORS : TROMINO_NUMBERS, found);
}

static void check_case(reader *in, const task *board) {
  /* One for each tromino_fault. */
  static const char *const reasons[] = {"",         SAY_UNCOVERED,     SAY_NOT_AN_L,
                                        SAY_REUSED, SAY_COVERED_TWICE, SAY_HOLE_COVERED};
  tromino_findings found = {board->size, pieces, faults, work, MAX_CELLS, 0, 0};
  if (find_faults(in, board, &found) != TROMINO_OK) conclude(FAILED, SAY_CHECK_FAILED);
  /* Bare corners do not say which cells they cover, so no one cell is to blame. */
  if (OUTPUT_CORNERS && found.faulty > 0) conclude(WRONG, SAY_NO_ARMS);
  for (uint32_t at = 0; at < board->size * board->size; at++) {
    if (faults[at]) reject_cell(board, at, reasons[faults[at]]);
  }
}

static FILE *open_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) conclude(FAILED, SAY_NO_FILE);
  return file;
}

/* The judge's own answer is never read: it is only one of the right ones. */
int main(int argc, char **argv) {
  static task tasks[MAX_CASES];
  static reader in;
  if (argc < 4) conclude(FAILED, SAY_USAGE, USAGE);
  if (FEEDBACK_ARGUMENT > 0) feedback_folder = argv[FEEDBACK_ARGUMENT];
  FILE *input = open_file(argv[1]);
  uint32_t count = read_input(input, tasks);
  fclose(input);
  if (count == 0) conclude(FAILED, SAY_BAD_INPUT);

  start_reading(&in, OUTPUT_ARGUMENT > 0 ? open_file(argv[OUTPUT_ARGUMENT]) : stdin);
  for (uint32_t i = 0; i < count; i++) {
    case_number = count > 1 ? i + 1 : 0;
    check_case(&in, &tasks[i]);
  }
  case_number = 0;
  skip_empty_lines(&in);
  if (!token_is(&in, "")) unexpected(&in, SAY_OUTPUT_END);
  conclude(ACCEPTED, SAY_RIGHT);
}
