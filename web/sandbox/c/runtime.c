// Linked into every program: what an operating system would do for it. machine.js is the host.
#include <stdint.h>
#include <stdio.h>

#define HOST(name) __attribute__((import_module("host"), import_name(#name)))
HOST(checkTime) void check_time(void);
HOST(badAddress) void bad_address(void);
HOST(outOfMemory) void out_of_memory(void);
HOST(abort) _Noreturn void host_abort(void);

enum { PAGE = 1 << 16, TICKS_PER_CHECK = 1 << 12, PIPE_BUFFER = 4096 };

// How far down the stack has been used.
uintptr_t tromino_lowest = UINTPTR_MAX;

void tromino_tick(void) {
  static unsigned ticks;
  uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  if (frame < tromino_lowest) tromino_lowest = frame;
  if (++ticks % TICKS_PER_CHECK == 0) check_time();
}

// In WebAssembly a null pointer is as good as any other.
void tromino_touch(const void *address) {
  if ((uintptr_t)address < PAGE) bad_address();
}

// The library's own would look like any other trap.
__attribute__((weak)) _Noreturn void abort(void) { host_abort(); }

void *sbrk(intptr_t bytes) {
  uintptr_t pages = __builtin_wasm_memory_grow(0, (uintptr_t)bytes / PAGE);
  if (pages == UINTPTR_MAX) out_of_memory();
  return (void *)(pages * PAGE);  // NOLINT(performance-no-int-to-ptr)
}

// As with a pipe, a crash loses what was not yet flushed.
__attribute__((constructor(101))) static void buffer_output(void) {
  static char buffer[PIPE_BUFFER];
  (void)setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}
