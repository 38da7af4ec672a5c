#pragma once

#include <cstdint>
#include <initializer_list>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// Each fact must fit in a byte.
inline std::uint64_t hashOf(std::uint64_t hash, std::initializer_list<int> facts) {
  hash = mixBits(hash);
  for (const int fact : facts) hash = 257 * hash + static_cast<std::uint8_t>(fact);
  return mixBits(hash);
}

/// Hashes of the facts about a request that a mistake is likely to depend on.
struct Features {
  explicit Features(const Transition& transition);

  std::uint64_t path;     ///< The piece, its offset, what it meets, and the ruling.
  std::uint64_t threats;  ///< The threats before and after, and the escapes that remain.
  std::uint64_t start;    ///< The piece, the ruling, and the cell that it starts on.
  std::uint64_t target;   ///< Likewise, with the cell that it is sent to.
};

}  // namespace pounce::judge
