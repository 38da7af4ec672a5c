// What must hold of any input at all. A broken promise aborts, which the fuzzer reports.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "pounce/errors.hpp"

namespace pounce::fuzz {

inline void require(bool promise) {
  if (!promise) std::abort();
}

/// Only the library's own errors may come out, as one short line with no control character.
template <class Work>
void readOrRefuse(Work work) {
  const auto checkMessage = [](std::string_view message) {
    require(!message.empty() && message.size() < 1500);
    require(std::none_of(message.begin(), message.end(),
                         [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }));
  };
  try {
    work();
  } catch (const InputError& error) {
    checkMessage(error.what());
  } catch (const ResourceError& error) {
    checkMessage(error.what());
  }
}

}  // namespace pounce::fuzz
