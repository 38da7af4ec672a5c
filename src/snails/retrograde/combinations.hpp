#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "snails/retrograde/placement.hpp"

namespace pounce::snails::retrograde {

/// Every way to place so many pieces of one kind, numbered in the order of their bitboards.
struct Combinations {
  static const Combinations& of(Kind kind, int count);

  std::size_t size() const { return cells.size(); }
  std::size_t numberOf(Bitboard pieces) const {
    if (pieces == 0) return 0;
    const std::size_t low = ordinals[lowest(pieces).index];
    if (!moreThanOne(pieces)) return low;
    const std::size_t high = ordinals[lowest(pieces & (pieces - 1)).index];
    return high * (high - 1) / 2 + low;
  }

  std::vector<Bitboard> cells;
  /// `images[s][n]` is the number of combination `n` after symmetry `s`.
  std::array<std::vector<std::uint16_t>, Symmetry::count> images;
  std::array<std::uint8_t, squareIndexCount> ordinals{};
};

}  // namespace pounce::snails::retrograde
