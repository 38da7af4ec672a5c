// Wraps a C++ solution. The build defines POUNCE_FUNCTION, the function's name, and
// POUNCE_NAMESPACE if the solution is in one. It also writes entry.h, which includes the solution.
#include "adapter.hpp"

#ifndef POUNCE_PLAIN
#include "site.hpp"
#endif

#define main leftoverMain
#include "entry.h"
#undef main
#undef int

#ifdef POUNCE_NAMESPACE
using namespace POUNCE_NAMESPACE;
#endif

int main(int, char** pounceWords) {
  // Each lambda is checked only if it is called, so either form of the solution may be absent.
  // The word `class` declares a Solution if there is none.
  pounce_harness::serve<class Solution>(
      pounceWords,
      [](auto& pounceObject,
         auto&... pounceArguments) -> decltype(pounceObject.POUNCE_FUNCTION(pounceArguments...)) {
        return pounceObject.POUNCE_FUNCTION(pounceArguments...);
      },
      [](auto&... pounceArguments) -> decltype(POUNCE_FUNCTION(pounceArguments...)) {
        return POUNCE_FUNCTION(pounceArguments...);
      });
}
