// C++ exceptions, which this toolchain's library lacks. unwinding.js has the other half.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <typeinfo>

// The layout of the library's own type descriptions.
struct Catcher : std::type_info {
  virtual void unused1() const;
  virtual void unused2() const;
  virtual bool can_catch(const std::type_info *thrown, void *&object) const;
};

// It lies just before the thrown object. Neither is ever freed.
struct alignas(16) Header {
  const std::type_info *type;
  void *adjusted;
  Header *outer;
};

static Header *handled;
static Header *header_of(void *object) { return static_cast<Header *>(object) - 1; }

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler calls these.
extern "C" {
// The exception on its way up the stack, if any.
void *tromino_thrown;
// Defined only in a program that was rewritten to unwind.
__attribute__((weak)) extern const char tromino_unwinds;

bool tromino_catches(const std::type_info *type, void *object) {
  Header *header = header_of(object);
  header->adjusted = object;
  return type == nullptr ||
         static_cast<const Catcher *>(type)->can_catch(header->type, header->adjusted);
}

void tromino_check_uncaught() {
  void *object = tromino_thrown;
  if (object == nullptr) return;
  tromino_thrown = nullptr;
  (void)fputs("terminate called after throwing an exception", stderr);
  if (tromino_catches(&typeid(std::exception), object)) {
    auto *exception = static_cast<std::exception *>(header_of(object)->adjusted);
    (void)fprintf(stderr, ": %s", exception->what());
  }
  abort();
}

void *__cxa_allocate_exception(size_t size) noexcept {
  auto *header = static_cast<Header *>(calloc(1, sizeof(Header) + size));
  if (header == nullptr) abort();
  return header + 1;
}
void __cxa_free_exception(void *object) noexcept { free(header_of(object)); }

void __cxa_throw(void *object, const std::type_info *type, void *(* /*destroy*/)(void *)) {
  header_of(object)->type = type;
  tromino_thrown = object;
  if (&tromino_unwinds == nullptr) tromino_check_uncaught();
}

void __cxa_rethrow() {
  if (handled == nullptr) abort();
  tromino_thrown = handled + 1;
}

void *__cxa_get_exception_ptr(void *object) noexcept { return header_of(object)->adjusted; }

void *__cxa_begin_catch(void *object) noexcept {
  Header *header = header_of(object);
  header->outer = handled;
  handled = header;
  return header->adjusted;
}
void __cxa_end_catch() { handled = handled != nullptr ? handled->outer : nullptr; }
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
