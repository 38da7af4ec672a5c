#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snails/tables/index/slice.hpp"
#include "snails/tables/index/value.hpp"

namespace pounce::snails::tables {

/// The legal positions of an ending with one side to move, counted with no symmetry folded.
struct TableStats {
  std::uint64_t legal = 0;
  /// Counts the positions by their plies to mate, so losses have even indices and wins odd ones.
  std::vector<std::uint64_t> mates;
  /// Slice * `slotsPerSlice` + slot of the first of the longest wins; 0 if there is no win.
  std::uint64_t longestWinAt = 0;

  std::uint64_t wins() const { return everyOther(1); }
  std::uint64_t losses() const { return everyOther(0); }
  std::uint64_t draws() const { return legal - wins() - losses(); }

  /// 0 if there is no win.
  int longestWinPlies() const {
    int longest = 0;
    for (int plies = 1; plies < std::ssize(mates); plies += 2) {
      if (mates[plies] != 0) longest = plies;
    }
    return longest;
  }

  void addMates(std::size_t plies, std::uint64_t count) {
    if (count == 0) return;
    if (plies >= mates.size()) mates.resize(plies + 1);
    mates[plies] += count;
  }

 private:
  std::uint64_t everyOther(std::size_t first) const {
    std::uint64_t sum = 0;
    for (std::size_t plies = first; plies < mates.size(); plies += 2) sum += mates[plies];
    return sum;
  }
};

}  // namespace pounce::snails::tables
