// Records how far the evaluation has lately been from the search's value, so that it can be
// corrected in similar positions. A position has three records, keyed by Red's pieces, by Blue's
// pieces, and by all pieces but the cats.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "snails/engine/gravity.hpp"
#include "snails/engine/value.hpp"

namespace pounce::snails {

class CorrectionHistory {
 public:
  /// What to add to the evaluation.
  Value of(const Position& position) const {
    int sum = 0;
    for (const std::size_t slot : slotsOf(position)) sum += records_[slot];
    return sum / 20;
  }

  /// `error` is what a search of this depth found, less the corrected evaluation.
  void update(const Position& position, Value error, int depth) {
    const int step = std::clamp(error * depth / 8, -limit / 4, limit / 4);
    for (const std::size_t slot : slotsOf(position)) updateWithGravity(records_[slot], step, limit);
  }

  void clear() { records_.fill(0); }

 private:
  static constexpr int limit = 1024;
  static constexpr int slotBits = 15;

  static std::array<std::size_t, 3> slotsOf(const Position& position) {
    const auto slot = [&](Bitboard one, Bitboard other) -> std::size_t {
      const std::uint64_t hash = one * 0x9e3779b97f4a7c15 + other * 0xd6e8feb86659fd93;
      return hash >> (64 - slotBits) ^ static_cast<std::size_t>(position.toMove());
    };
    const Bitboard red = position.pieces(Side::red);
    const Bitboard blue = position.pieces(Side::blue);
    const Bitboard cats = position.cats();
    return {slot(red, red & cats), slot(blue & cats, blue), slot(red & ~cats, blue & ~cats)};
  }

  std::array<std::int16_t, std::size_t{1} << slotBits> records_{};
};

}  // namespace pounce::snails
