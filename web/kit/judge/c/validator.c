/* ---- A Kattis input validator: 42 for a good input ---- */

int main(void) {
  static task tasks[MAX_CASES];
  if (read_input(stdin, tasks) > 0) return 42;
  fprintf(stderr, "%s\n", SAY_BAD_INPUT);
  return 43;
}
