// The rows of one pair of armies, in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/zeroed_array.hpp"
#include "snails/proof/dense/kernel/kernel.hpp"

namespace pounce::snails::proof {

/// Positions with the attacker to move. In its `Material`, Red is the defender.
class Phase {
 public:
  /// Holds no position yet. The rows must be canonical placements of the defender, in order.
  Phase(Material material, std::vector<Placement> rows);

  static std::uint64_t bytesFor(Material material, std::size_t rows);

  Material material() const { return material_; }
  const Columns& columns() const { return columns_; }
  const std::vector<Placement>& rows() const { return rows_; }
  /// The placement must be canonical.
  std::optional<std::uint32_t> find(const Placement& placement) const {
    const auto found = numbers_.find(placement);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }

  Bitboard* words(std::size_t row) { return &words_[row * columns_.rowWords()]; }
  const Bitboard* words(std::size_t row) const { return &words_[row * columns_.rowWords()]; }
  /// By block, the stripes that may have a bit.
  Stripes* live(std::size_t row) { return &live_[row * columns_.blocks->size()]; }
  const Stripes* live(std::size_t row) const { return &live_[row * columns_.blocks->size()]; }
  /// Brings `live` up to date with words that were set from outside the kernel.
  void findLive(std::size_t row);

  /// The position must have this material, with the side to move as the attacker.
  bool covers(const Position& position) const;
  bool covers(std::size_t row, const Placement& attacker) const {
    return contains(words(row)[columns_.wordOf(attacker.cats, attacker.rabbits)], attacker.snail);
  }
  std::uint64_t countCovered(std::size_t row) const;

 private:
  Material material_;
  const Columns& columns_;
  std::vector<Placement> rows_;
  std::unordered_map<Placement, std::uint32_t, PlacementHash> numbers_;
  ZeroedArray<Bitboard> words_;
  std::vector<Stripes> live_;
};

}  // namespace pounce::snails::proof
