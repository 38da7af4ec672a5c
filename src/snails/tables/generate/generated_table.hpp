// A solved ending in memory, before it is packed.
#pragma once

#include <optional>
#include <vector>

#include "base/zeroed_array.hpp"
#include "snails/tables/generate/graph.hpp"
#include "snails/tables/index/table_stats.hpp"

namespace pounce::snails::tables {

/// Holds a `Value` for each position of `nodes` slices. Each value takes one byte until `widen`
/// adds a second for longer mates.
class ValueStore {
 public:
  explicit ValueStore(std::size_t nodes) : nodes_(nodes), low_(nodes * slotsPerSlice) {}

  bool holds(Value value) const { return value <= 0xff || high_; }
  void widen() { high_.emplace(nodes_ * slotsPerSlice); }

  /// Threads may set different nodes at once.
  void set(Node node, Square blueSnail, Bitboard redSnails, Value value) {
    const std::size_t first = node * slotsPerSlice + numberOf(blueSnail) * cellCount;
    fill(&low_[first], redSnails, value & 0xff);
    if (high_ && value > 0xff) fill(&(*high_)[first], redSnails, value >> 8);
  }

  Value at(Node node, std::size_t slot) const {
    const std::size_t index = node * slotsPerSlice + slot;
    return high_ ? low_[index] | (*high_)[index] << 8 : low_[index];
  }

  /// Writes the values of these positions in the order of their slots, and returns their end.
  Value* copy(Node node, const SliceBits& positions, Value* out) const;

 private:
  static void fill(std::uint8_t* first, Bitboard cells, std::uint8_t byte) {
    for (const Square cell : Squares(cells)) first[numberOf(cell)] = byte;
  }

  std::size_t nodes_;
  ZeroedArray<std::uint8_t> low_;
  std::optional<ZeroedArray<std::uint8_t>> high_;
};

struct GeneratedTable {
  SliceGraph graph;
  /// The values by the side to move. For symmetric material they hold only the mates that Red
  /// gives, since Blue's are the same with the colours swapped.
  BySide<ValueStore> values;
  BySide<TableStats> stats;

  /// Writes the values of a slice's legal positions, in the order of their slots, and returns their
  /// end. For symmetric material, Red must be to move.
  Value* copySlice(std::uint64_t slice, Side toMove, Value* out) const;
};

}  // namespace pounce::snails::tables
