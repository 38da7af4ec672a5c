#pragma once

#include "snails/retrograde/kernel.hpp"
#include "snails/retrograde/phase.hpp"

namespace pounce::snails::retrograde {

/// The slab that is left when each of a column's pieces is captured.
struct Remnant {
  Square cell;
  Kind victim;
  Columns::Place place;
};
std::vector<Remnant> remnantsOf(PieceCounts army, const Column& column);

/// Finds where the defender, to move, is lost against the slabs of a phase.
class Defence {
 public:
  /// So many rows are searched at a time, which bounds the lists.
  static constexpr std::size_t rowsAtATime = 4096;

  /// What one thread needs.
  struct Scratch {
    std::array<SlabBuffer, 4> captures;
    std::vector<std::uint32_t> words = std::vector<std::uint32_t>(rowsAtATime * lineWords);
    std::vector<Bitboard> snails = std::vector<Bitboard>(words.size());
  };

  Defence(Material phase, const FinishedPhases& finished, const ThreadPool& pool);

  const Links& links() const { return links_; }
  /// `safe` is that slab of the phase. The lists last only for the call of `onLost`.
  /// Returns the new losses, over all images and times `lineWords`.
  std::uint64_t findLost(std::size_t slab, const Bitboard* safe, std::span<const std::uint32_t> due,
                         Bitboard* tallies, Scratch& scratch,
                         const std::function<void(const LostWords&)>& onLost) const;

 private:
  const Rows& rows_;
  Material material_;
  Links links_;
  std::shared_ptr<const Slabs> catTaken_;
  std::shared_ptr<const Slabs> rabbitTaken_;
};

}  // namespace pounce::snails::retrograde
