#pragma once

#include <cstdint>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// Hashes of the facts about a request that a mistake is likely to turn on.
struct Traits {
  explicit Traits(const Moment& moment);

  std::uint64_t journey;  ///< The piece, its offset, what it meets, and the ruling.
  std::uint64_t danger;   ///< The threats before and after, and the escapes that remain.
  std::uint64_t start;    ///< The piece, the ruling, and the cell that it starts on.
  std::uint64_t target;   ///< Likewise, with the cell that it is sent to.
};

}  // namespace pounce::judge
