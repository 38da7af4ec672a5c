// Shared with the benchmark, which takes it to six pieces.
#pragma once

#include <atomic>
#include <stdexcept>

#include "parallel/thread_pool.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::tables {

/// Throws unless the result table of a stored ending gives each position the result that the table
/// of distances does. Returns how many positions that was.
inline std::uint64_t compareKinds(const std::filesystem::path& distanceFolder,
                                  const std::filesystem::path& resultFolder, Material ending) {
  TableSet distances(distanceFolder);
  TableSet results(resultFolder);
  const SliceIndex index(ending);
  std::atomic<std::uint64_t> compared = 0;
  const auto compareSlice = [&](const Placements& placements, Side side) {
    std::uint64_t count = 0;
    for (std::size_t slot = 0; slot < slotsPerSlice; ++slot) {
      const auto position = positionAt(placements, SnailSquares::atSlot(slot), side);
      if (!position) continue;
      if (results.probe(*position) != Verdict{distances.probe(*position).value().result}) {
        throw std::runtime_error("the tables differ on " + position->fen());
      }
      ++count;
    }
    compared += count;
  };
  const Budget budget;
  ThreadPool(budget).forEachRange(index.size(), 16, [&](std::size_t i, std::size_t end) {
    for (; i < end; ++i) {
      const std::optional<Placements> placements = index.placementsAt(i);
      if (!placements) continue;
      for (const Side side : ending.storedSides()) compareSlice(*placements, side);
    }
  });
  return compared;
}

}  // namespace pounce::snails::tables
