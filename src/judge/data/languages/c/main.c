// Wraps a C solution in the headers that practice sites give it.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#include "harness.h"
// The build writes this file, which includes the solution.
#include "entry.h"
#undef int

static void pounceAnswer(struct PounceCall* pounceCall) {
#ifdef POUNCE_GAME_maze
  const bool pounceWins = canMouseWin((void*)pounceCall->strings, pounceCall->count,
                                      pounceCall->numbers[0], pounceCall->numbers[1]);
  pounceSend(pounceWins ? "true" : "false");
#else
  int pounceSize = 0;
  const void* pounceItems =
      playAnimalGame((void*)pounceCall->strings, pounceCall->count, &pounceSize);
  pounceSendList(pounceItems, pounceSize);
#endif
}

// The linker calls this in place of a leftover main.
int __wrap_main(int pounceCount, char** pounceWords) {
  pounceSend("ready");
  pounceServe(pounceWords, pounceAnswer);
  return pounceCount;
}
