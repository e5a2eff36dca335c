/* ---- Reading the student's output a token at a time, in constant memory ---- */

enum { MAX_TOKEN = 16 };

typedef struct {
  FILE *file;
  int ahead;
  unsigned long line;
  char token[MAX_TOKEN + 4]; /* "\n" at a line's end, and "" at the file's */
  bool spaced;               /* whether blanks came before the token */
} reader;

static void read_byte(reader *in) {
  in->ahead = getc(in->file);
  if (in->ahead == '\r') {
    int next = getc(in->file);
    if (next == '\n' || next == EOF) in->ahead = '\n';
    if (in->ahead == '\r') ungetc(next, in->file);
  }
  if (in->ahead == EOF && ferror(in->file)) conclude(FAILED, SAY_NO_FILE);
}

static bool is_blank(int c) { return c == ' ' || c == '\t' || (OUTPUT_JSON && c == '\n'); }

static bool stands_alone(int c) {
  if (c == '\n' || COLORS) return true;
  return (COMMAS && c == ',') || (OUTPUT_JSON && (c == '[' || c == ']'));
}

static bool token_is(const reader *in, const char *text) { return strcmp(in->token, text) == 0; }

/* Bytes that are not printable ASCII become "?", so that a message can quote the token. */
static void advance(reader *in) {
  size_t length = 0;
  if (token_is(in, "\n")) in->line++;
  for (in->spaced = false; is_blank(in->ahead); read_byte(in)) {
    in->spaced = true;
    if (in->ahead == '\n') in->line++;
  }
  while (in->ahead != EOF && !is_blank(in->ahead) && length < MAX_TOKEN) {
    int c = in->ahead;
    if (length > 0 && stands_alone(c)) break;
    in->token[length++] = (char)(c == '\n' || (c > ' ' && c <= '~') ? c : '?');
    read_byte(in);
    if (stands_alone(c)) break;
  }
  snprintf(in->token + length, 4, "%s", length == MAX_TOKEN ? "..." : "");
}

static void start_reading(reader *in, FILE *file) {
  static const int byte_order_mark[] = {0xEF, 0xBB, 0xBF};
  size_t matched = 0;
  memset(in, 0, sizeof *in);
  in->file = file;
  in->line = 1;
  for (read_byte(in); matched < 3 && in->ahead == byte_order_mark[matched]; read_byte(in))
    matched++;
  if (matched == 1 || matched == 2) conclude(WRONG, SAY_NOT_TEXT);
  advance(in);
}

static void unexpected(const reader *in, const char *expected) {
  if (token_is(in, "")) conclude(WRONG, SAY_OUTPUT_ENDS, in->line, expected);
  if (token_is(in, "\n")) conclude(WRONG, SAY_LINE_ENDS, in->line, expected);
  conclude(WRONG, SAY_FOUND, in->line, expected, in->token);
}

static void take(reader *in, const char *text) {
  char quoted[8];
  snprintf(quoted, sizeof quoted, "\"%s\"", text);
  if (!token_is(in, text)) unexpected(in, quoted);
  advance(in);
}

static uint32_t take_number(reader *in, uint32_t min, uint32_t max) {
  size_t digits = strspn(in->token, "0123456789");
  bool plain = digits > 0 && digits < 10 && !in->token[digits];
  uint32_t number = plain ? (uint32_t)strtoul(in->token, NULL, 10) : 0;
  if (!plain || (digits > 1 && in->token[0] == '0') || number < min || number > max) {
    char expected[96];
    snprintf(expected, sizeof expected, SAY_A_NUMBER, min, max);
    unexpected(in, expected);
  }
  advance(in);
  return number;
}

static void skip_empty_lines(reader *in) {
  while (token_is(in, "\n")) advance(in);
}

static void end_line(const reader *in) {
  if (!token_is(in, "\n") && !token_is(in, "")) unexpected(in, SAY_LINE_END);
}
