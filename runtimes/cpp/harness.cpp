// harness.h for a program in the page, whose worker calls it once for each case. It uses only the C
// library, since it is compiled with every solution.
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_WORKER(name) __attribute__((import_module("pounce"), import_name(name)))

extern "C" {

FROM_WORKER("say") void pounceSay(const char* text, size_t length, bool isItem);
/// Never returns, and leaves the program as it is.
FROM_WORKER("serve") void pounceAwaitCalls();
FROM_WORKER("readLine") void pounceReadLine(char* line);

static void (*answerCall)(PounceCall*);

/// What was printed before a crash must not be lost with it.
__attribute__((constructor(101))) static void printAtOnce() { setvbuf(stdout, nullptr, _IONBF, 0); }

void pounceSend(const char* message) { pounceSay(message, strlen(message), false); }

void pounceSendList(const char* const* items, int count) {
  pounceSend("list");
  for (int i = 0; i < count; ++i) pounceSay(items[i], strlen(items[i]), true);
}

void pounceServe(char**, void (*answer)(PounceCall*)) {
  answerCall = answer;
  pounceAwaitCalls();
}

__attribute__((export_name("answer"))) void pounceAnswer(size_t length, int count) {
  char* const line = static_cast<char*>(calloc(length + 1, 1));
  pounceReadLine(line);
  PounceCall call{static_cast<char**>(calloc(count, sizeof(char*))), count, {0, 0}};
  char* rest = line;
  sscanf(strsep(&rest, "\t"), "%d %d", &call.numbers[0], &call.numbers[1]);
  for (int i = 0; i < count; ++i) call.strings[i] = strsep(&rest, "\t");
  answerCall(&call);
  free(call.strings);
  free(line);
}

/// The start of what the compiler passes to each handler below.
struct PounceLocation {
  const char* file;
  unsigned line;
};

static void fail(const PounceLocation* at, const char* words) {
  const char* const slash = strrchr(at->file, '/');
  fprintf(stderr, "%s:%u: runtime error: %s\n", slash ? slash + 1 : at->file, at->line, words);
  abort();
}

void __ubsan_handle_missing_return(PounceLocation* at) {
  fail(at, "execution reached the end of a value-returning function without returning a value");
}
void __ubsan_handle_out_of_bounds_abort(PounceLocation* at, long index) {
  char words[40];
  snprintf(words, sizeof words, "index %ld out of bounds", index);
  fail(at, words);
}
void __ubsan_handle_divrem_overflow_abort(PounceLocation* at, long, long) {
  fail(at, "division by zero");
}
#define OVERFLOW_HANDLER(operation, ...)                                              \
  void __ubsan_handle_##operation##_overflow_abort(PounceLocation* at, __VA_ARGS__) { \
    fail(at, "signed integer overflow (here a long has 32 bits, a long long 64)");    \
  }
OVERFLOW_HANDLER(add, long, long)
OVERFLOW_HANDLER(sub, long, long)
OVERFLOW_HANDLER(mul, long, long)
OVERFLOW_HANDLER(negate, long)

// This library has no exceptions. Code that could throw one is compiled, and ends if it does.
void* __cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_throw(void*, void* type, void*) {
  fprintf(stderr, "an exception was thrown: %s\n", static_cast<const char**>(type)[1]);
  abort();
}

}  // extern "C"
