/* ---- Giving the verdict in the way that the judge expects ---- */

typedef enum { ACCEPTED, WRONG, FAILED } verdict;

static const char *feedback_folder;
static uint32_t case_number; /* from 1, while one of several cases is being checked */

static void write_feedback(const char *name, const char *message) {
  if (!feedback_folder) return;
  char path[4096];
  if (snprintf(path, sizeof path, "%s/%s", feedback_folder, name) >= (int)sizeof path) return;
  FILE *file = fopen(path, "w");
  if (!file) return;
  fprintf(file, "%s\n", message);
  fclose(file);
}

/* Ends the program. The message is formatted as by printf. */
static void conclude(verdict result, const char *format, ...) {
  static const int codes[] = {EXIT_ACCEPTED, EXIT_WRONG, EXIT_FAILED};
  static const char *const prefixes[] = {"ok", "wrong answer", "FAIL"};
  char message[512];
  int used = case_number ? snprintf(message, sizeof message, SAY_CASE, case_number) : 0;
  va_list values;
  va_start(values, format);
  vsnprintf(message + used, sizeof message - (size_t)used, format, values);
  va_end(values);
  fprintf(stderr, "%s %s\n", prefixes[result], message);
  write_feedback(result == FAILED ? "judgeerror.txt" : "judgemessage.txt", message);
  if (result == WRONG) write_feedback("teammessage.txt", message);
  exit(codes[result]);
}
