// It comes before the student's macros, and names nothing that a student might.
export const DRIVER = String.raw`
#include <stdio.h>
#include <stdlib.h>
typedef long long tromino_int;
enum { TROMINO_DEPTH = 300 };
static int tromino_side, tromino_extent, tromino_stride, tromino_detail, tromino_line;
static int tromino_depth, tromino_calls, tromino_open[TROMINO_DEPTH + 1], tromino_lines[TROMINO_DEPTH + 1];
static int tromino_slots[64], tromino_on[TROMINO_SITES];
static tromino_int tromino_steps, tromino_events, tromino_empty, *tromino_cells;
static tromino_int tromino_mark(int index);
static void tromino_start(void);
#ifdef __wasm__
__attribute__((import_module("host"), import_name("unwind"))) void tromino_unwind(void);
#else
#include <setjmp.h>
static jmp_buf tromino_next;
#endif

static void tromino_end(const char *how) {
  printf("\036e %d %s\n", tromino_line, how);
  fflush(stdout);
}
static void tromino_stop(const char *why) {
  tromino_end(why);
#ifdef __wasm__
  tromino_unwind();
#else
  longjmp(tromino_next, 1);
#endif
}
static void tromino_count(void) {
  if (tromino_detail > 1) fflush(stdout);
  if (--tromino_events < 0) tromino_stop("endless");
}
static int tromino_at(int line) {
  tromino_line = line;
  if (--tromino_steps < 0) tromino_stop("endless");
  if (tromino_detail > 1 || TROMINO_PRINTS) printf("\036l %d\n", line);
  if (tromino_detail > 1) fflush(stdout);
  return 1;
}
static int tromino_enter(int count, const tromino_int *values) {
  if (tromino_depth >= TROMINO_DEPTH || tromino_depth >= 32 + tromino_side * tromino_side) tromino_stop("too-deep");
  tromino_open[++tromino_depth] = ++tromino_calls;
  tromino_lines[tromino_depth] = tromino_line;
  if (tromino_detail) {
    printf("\036c %d", tromino_line);
    for (int i = 0; i < count; i++) printf(" %lld", values[i]);
    printf("\n");
  }
  tromino_count();
  return 0;
}
static void tromino_leave(int *frame) {
  (void)frame;
  if (tromino_detail) printf("\036r %d\n", tromino_line);
  tromino_line = tromino_lines[tromino_depth--];
}
static tromino_int *tromino_cell(int grid, tromino_int row, tromino_int col, int is_flat) {
  static tromino_int outside;
  tromino_int area = (tromino_int)tromino_extent * tromino_stride, at = is_flat ? row : row * tromino_stride + col;
  outside = tromino_empty;
  if (row < 0 || col < 0 || col >= tromino_extent || at >= area) return &outside;
  return &tromino_cells[grid * area + at];
}
/* printf would take most of a run's time. This writes backwards, and gives the number's start. */
static char *tromino_digits(char *end, tromino_int value) {
  unsigned long long left = value < 0 ? 0ULL - value : value;
  do *--end = '0' + left % 10; while (left /= 10);
  if (value < 0) *--end = '-';
  *--end = ' ';
  return end;
}
static tromino_int tromino_put(int grid, tromino_int row, tromino_int col, int is_flat, tromino_int label) {
  tromino_int values[] = {label, col, row, grid, tromino_open[tromino_depth], tromino_line};
  char text[136], *start = text + sizeof text;
  *--start = '\n';
  for (int i = 0; i < 6; i++) start = tromino_digits(start, values[i]);
  *--start = 'w', *--start = '\036';
  fwrite(start, 1, text + sizeof text - start, stdout);
  tromino_count();
  return *tromino_cell(grid, row, col, is_flat) = label;
}
static int tromino_read(void) {
  int value;
  if (scanf("%d", &value) != 1) exit(0);
  return value;
}
static void tromino_job(void) {
  static int sites[16], changes;
  while (changes > 0) tromino_on[sites[--changes]] = 0;
  tromino_side = tromino_read(), tromino_extent = tromino_read(), tromino_stride = tromino_read();
  tromino_empty = tromino_mark(tromino_read());
  tromino_int mark = tromino_mark(tromino_read()), area = (tromino_int)tromino_extent * tromino_stride;
  int row = tromino_read(), col = tromino_read();
  tromino_detail = tromino_read(), tromino_steps = tromino_read(), tromino_events = tromino_read();
  for (int count = tromino_read(); changes < count; changes++) {
    sites[changes] = tromino_read();
    tromino_on[sites[changes]] = tromino_read();
  }
  for (int count = tromino_read(), i = 0; i < count; i++) tromino_slots[i] = tromino_read();
  tromino_cells = (tromino_int *)realloc(tromino_cells, (TROMINO_GRIDS * area + 1) * sizeof(tromino_int));
  for (tromino_int i = 0; i < TROMINO_GRIDS * area; i++) tromino_cells[i] = i % area == row * tromino_stride + col ? mark : tromino_empty;
  tromino_depth = tromino_calls = tromino_line = 0;
  tromino_start();
  tromino_end("returned");
}
#ifdef __wasm__
__attribute__((export_name("resume"))) void tromino_resume(void) {
  for (;;) tromino_job();
}
#endif
int main(void) {
#ifndef __wasm__
  setjmp(tromino_next);
#endif
  for (;;) tromino_job();
}
`;

/** Prints the numbers in whatever a C++ program adds to a list. Its own structs add overloads. */
export const LIST_HOOKS = String.raw`
#include <tuple>
#include <type_traits>
#include <utility>
template <class T, class = void> struct tromino_numbers {
  static void print(const T &) {}
};
template <class T> void tromino_print(const T &value) { tromino_numbers<T>::print(value); }
template <class T> struct tromino_numbers<T, std::enable_if_t<std::is_arithmetic<T>::value || std::is_enum<T>::value>> {
  static void print(T value) { printf(" %lld", (tromino_int)value); }
};
template <class T> struct tromino_numbers<T, std::void_t<decltype(std::begin(std::declval<const T &>()))>> {
  static void print(const T &parts) { for (const auto &part : parts) tromino_print(part); }
};
template <class A, class B> struct tromino_numbers<std::pair<A, B>> {
  static void print(const std::pair<A, B> &pair) { tromino_print(pair.first), tromino_print(pair.second); }
};
template <class... T> struct tromino_numbers<std::tuple<T...>> {
  static void print(const std::tuple<T...> &parts) { std::apply([](const T &...part) { (tromino_print(part), ...); }, parts); }
};
template <class T> void tromino_add(int list, const T &value) {
  printf("\036a %d %d", tromino_line, list);
  tromino_print(value);
  printf("\n");
  tromino_count();
}
`;

/** A whole program that reads its switches first. A change that loops for ever ends it. @param {string} text @param {number} last */
export const withSwitches = (text, last) => `#include <stdio.h>
static int tromino_on[${last + 1}];
static int tromino_switch(int site) {
  static int steps;
  if (++steps > 4000000 >> tromino_on[${last}]) __builtin_trap();
  return tromino_on[site];
}
__attribute__((constructor)) static void tromino_read(void) {
  setvbuf(stdin, 0, _IONBF, 0);
  for (int site = -1, number = 0, sign = 0; sign != 10 && sign != EOF;) {
    if ((sign = getchar()) >= 48) number = 10 * number + sign - 48;
    else if (site < 0) site = number, number = 0;
    else tromino_on[site] = number, site = -1, number = 0;
  }
}
${text}`;
