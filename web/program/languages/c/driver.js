import { MAX_DEPTH } from "../../driver.js";

// It comes before the student's macros, such as `#define int long long`, and names nothing that a student might.
// The hooks that a harness may not need are `inline`, since only then does GCC leave them uncompiled.
export const DRIVER = String.raw`
#include <stdio.h>
#include <stdlib.h>
typedef long long tromino__int;
static int tromino__deepest, tromino__extent, tromino__stride, tromino__detail, tromino__line;
static int tromino__depth, tromino__calls, tromino__open[${MAX_DEPTH + 1}], tromino__lines[${MAX_DEPTH + 1}];
static int tromino__slots[64], tromino__on[TROMINO__SITES];
static tromino__int tromino__steps, tromino__events, tromino__empty, *tromino__cells;
static tromino__int tromino__mark(tromino__int index);
static void tromino__start(void);
#ifdef __wasm__
__attribute__((import_module("host"), import_name("unwind"))) void tromino__unwind(void);
#else
#include <setjmp.h>
static jmp_buf tromino__next;
#endif

static void tromino__end(const char *how) {
  printf("\036e %d %s\n", tromino__line, how);
  fflush(stdout);
}
static void tromino__stop(const char *why) {
  tromino__end(why);
#ifdef __wasm__
  tromino__unwind();
#else
  longjmp(tromino__next, 1);
#endif
}
static void tromino__count(void) {
  if (tromino__detail > 1) fflush(stdout);
  if (--tromino__events < 0) tromino__stop("endless");
}
static int tromino__at(int line) {
  tromino__line = line;
  if (--tromino__steps < 0) tromino__stop("endless");
  if (tromino__detail > 1) printf("\036l %d\n", line), fflush(stdout);
  return 1;
}
static inline void tromino__prints(int line) {
  printf("\036l %d\n", tromino__line = line);
  tromino__count();
}
static int tromino__enter(int count, const tromino__int *values) {
  if (tromino__depth >= tromino__deepest) tromino__stop("too-deep");
  tromino__open[++tromino__depth] = ++tromino__calls;
  tromino__lines[tromino__depth] = tromino__line;
  if (tromino__detail) {
    printf("\036c %d", tromino__line);
    for (int i = 0; i < count; i++) printf(" %lld", values[i]);
    printf("\n");
  }
  tromino__count();
  return 0;
}
static void tromino__leave(tromino__int *frame) {
  (void)frame;
  if (tromino__detail) printf("\036r %d\n", tromino__line);
  tromino__line = tromino__lines[tromino__depth--];
}
static tromino__int *tromino__cell(int grid, tromino__int row, tromino__int col, int is_flat) {
  static tromino__int outside;
  tromino__int area = (tromino__int)tromino__extent * tromino__stride, at = is_flat ? row : row * tromino__stride + col;
  outside = tromino__empty;
  if (row < 0 || col < 0 || col >= tromino__extent || at >= area) return &outside;
  return &tromino__cells[grid * area + at];
}
/* printf would take most of a run's time. This writes backwards, and gives the number's start. */
static char *tromino__digits(char *end, tromino__int value) {
  unsigned long long left = value < 0 ? 0ULL - value : value;
  do *--end = '0' + left % 10; while (left /= 10);
  if (value < 0) *--end = '-';
  *--end = ' ';
  return end;
}
static tromino__int tromino__put(int grid, tromino__int row, tromino__int col, int is_flat, tromino__int label) {
  tromino__int values[] = {label, col, row, grid, tromino__open[tromino__depth], tromino__line};
  char text[136], *start = text + sizeof text;
  *--start = '\n';
  for (int i = 0; i < 6; i++) start = tromino__digits(start, values[i]);
  *--start = 'w', *--start = '\036';
  fwrite(start, 1, text + sizeof text - start, stdout);
  tromino__count();
  return *tromino__cell(grid, row, col, is_flat) = label;
}
static inline const char *tromino__put_text(int grid, tromino__int row, tromino__int col, int is_flat, const char *label) {
  printf("\036w %d %d %d %lld %lld %s\n", tromino__line, tromino__open[tromino__depth], grid, row, col, label);
  tromino__count();
  *tromino__cell(grid, row, col, is_flat) = (tromino__int)label;
  return label;
}
#ifdef __cplusplus
template <class Text> auto tromino__put(int grid, tromino__int row, tromino__int col, int is_flat, const Text &label)
    -> decltype(tromino__put_text(0, 0, 0, 0, &label[0])) {
  return tromino__put_text(grid, row, col, is_flat, &label[0]);
}
#endif
static int tromino__read(void) {
  int value;
  if (scanf("%d", &value) != 1) exit(0);
  return value;
}
static void tromino__job(void) {
  static int sites[16], changes;
  while (changes > 0) tromino__on[sites[--changes]] = 0;
  tromino__deepest = tromino__read(), tromino__extent = tromino__read(), tromino__stride = tromino__read();
  tromino__empty = tromino__mark(tromino__read());
  tromino__int mark = tromino__mark(tromino__read()), area = (tromino__int)tromino__extent * tromino__stride;
  int row = tromino__read(), col = tromino__read();
  tromino__detail = tromino__read(), tromino__steps = tromino__read(), tromino__events = tromino__read();
  for (int count = tromino__read(); changes < count; changes++) {
    sites[changes] = tromino__read();
    tromino__on[sites[changes]] = tromino__read();
  }
  for (int count = tromino__read(), i = 0; i < count; i++) tromino__slots[i] = tromino__read();
  tromino__cells = (tromino__int *)realloc(tromino__cells, (TROMINO__GRIDS * area + 1) * sizeof(tromino__int));
  for (tromino__int i = 0; i < TROMINO__GRIDS * area; i++) tromino__cells[i] = i % area == row * tromino__stride + col ? mark : tromino__empty;
  tromino__depth = tromino__calls = tromino__line = 0;
  tromino__start();
  tromino__end("returned");
}
#ifdef __wasm__
__attribute__((export_name("resume"))) void tromino__resume(void) {
  for (;;) tromino__job();
}
#endif
int main(void) {
#ifndef __wasm__
  setjmp(tromino__next);
#endif
  for (;;) tromino__job();
}
`;

/** Prints the numbers in whatever a C++ program adds to a list. Its own structs add overloads. */
export const LIST_HOOKS = String.raw`
#include <tuple>
#include <type_traits>
#include <utility>
template <class T, class = void> struct tromino__numbers {
  static void print(const T &) {}
};
template <class T> void tromino__print(const T &value) { tromino__numbers<T>::print(value); }
template <class T> struct tromino__numbers<T, std::enable_if_t<std::is_arithmetic<T>::value || std::is_enum<T>::value>> {
  static void print(T value) { printf(" %lld", (tromino__int)value); }
};
template <class T> struct tromino__numbers<T, std::void_t<decltype(std::begin(std::declval<const T &>()))>> {
  static void print(const T &parts) { for (const auto &part : parts) tromino__print(part); }
};
template <class A, class B> struct tromino__numbers<std::pair<A, B>> {
  static void print(const std::pair<A, B> &pair) { tromino__print(pair.first), tromino__print(pair.second); }
};
template <class... T> struct tromino__numbers<std::tuple<T...>> {
  static void print(const std::tuple<T...> &parts) { std::apply([](const T &...part) { (tromino__print(part), ...); }, parts); }
};
template <class T> void tromino__add(int list, const T &value) {
  printf("\036a %d %d", tromino__line, list);
  tromino__print(value);
  printf("\n");
  tromino__count();
}
`;

/** A whole program that reads its switches first. A change that loops for ever ends it. @param {string} text @param {number} last */
export const withSwitches = (text, last) => `#include <stdio.h>
static int tromino__on[${last + 1}];
static int tromino__switch(int site) {
  static int steps;
  if (++steps > 4000000 >> tromino__on[${last}]) __builtin_trap();
  return tromino__on[site];
}
__attribute__((constructor)) static void tromino__read(void) {
  setvbuf(stdin, 0, _IONBF, 0);
  for (int site = -1, number = 0, sign = 0; sign != 10 && sign != EOF;) {
    if ((sign = getchar()) >= 48) number = 10 * number + sign - 48;
    else if (site < 0) site = number, number = 0;
    else tromino__on[site] = number, site = -1, number = 0;
  }
}
${text}`;
